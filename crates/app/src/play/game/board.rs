use outpost_protocol::{Bot, Likelihood};
use outpost_rules::Color;

use super::{Game, Thought};
use crate::board::{BoardView, Brush, Control, Shape, premove};

const SCENARIOS_SHOWN: usize = 3;

impl Game {
    /// Whether one of the players is Flashlight.
    pub fn has_scenarios(&self) -> bool {
        Color::ALL.into_iter().any(|color| self.is_flashlight(color))
    }

    /// The scenarios behind Flashlight's move: its choice in green, others in blue, the replies it expects in red.
    pub fn scenarios(&self) -> Vec<Shape> {
        let Some(thought) = self.flashlight_thought() else { return Vec::new() };
        if let Some(mv) = thought.report.best_move().filter(|_| !thought.report.likely.is_empty()) {
            let replies = likeliest_replies(thought).map(|reply| Shape::of_move(reply.mv, Brush::Red));
            return std::iter::once(Shape::of_move(mv, Brush::Green)).chain(replies).collect();
        }
        let mut arrows = Vec::new();
        for (rank, line) in thought.report.lines.iter().take(SCENARIOS_SHOWN).enumerate() {
            let brushes: &[Brush] =
                if rank == 0 { &[Brush::Green, Brush::Red, Brush::Green] } else { &[Brush::Blue, Brush::Red] };
            for (&mv, &brush) in line.moves.iter().zip(brushes) {
                let arrow = Shape::of_move(mv, brush);
                if !arrows.contains(&arrow) {
                    arrows.push(arrow);
                }
            }
        }
        arrows
    }

    /// The replies that Flashlight II, playing `color`, expects to the move that it has just made, with their chances.
    pub fn expected_replies(&self, color: Color) -> Vec<Likelihood> {
        let thought = self.flashlight_thought().filter(|it| it.by == color && it.ply + 1 == self.plies().len());
        let replies = thought.into_iter().flat_map(likeliest_replies).copied();
        replies.filter(|reply| self.position().is_legal(reply.mv)).collect()
    }

    fn flashlight_thought(&self) -> Option<&Thought> {
        self.thought().filter(|thought| thought.ply + 1 >= self.plies().len() && self.is_flashlight(thought.by))
    }

    fn is_flashlight(&self, color: Color) -> bool {
        let bot = self.terms().players[color].bot().map(|opponent| opponent.bot());
        matches!(bot, Some(Bot::Flashlight | Bot::SecondFlashlight { .. }))
    }
}

fn likeliest_replies(thought: &Thought) -> impl Iterator<Item = &Likelihood> {
    thought.report.likely.iter().take(SCENARIOS_SHOWN)
}

impl BoardView {
    /// The game as it stands, to play in.
    pub fn of_game(game: &Game) -> BoardView {
        let mut view = BoardView::of_history(game.history(), usize::MAX);
        let takes_premoves = game.is_live() || !game.terms().is_between_people();
        if game.awaits_person() {
            view.control = Control::Move(*game.position());
        } else if let Some(person) = game.own_side().filter(|_| takes_premoves && game.ending().is_none()) {
            view.control = Control::Premove(person);
        }
        for &intent in game.premoves() {
            // Its piece may have been taken since; the queue ends there when its turn comes.
            if !view.can_pick(intent.from) {
                break;
            }
            premove::project(&mut view.setup, intent);
            view.premoves |= intent.from.bit() | intent.to.bit();
        }
        view
    }
}
