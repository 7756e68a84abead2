use outpost_protocol::Bot;
use outpost_rules::Color;

use super::Game;
use crate::board::{BoardView, Brush, Control, Shape, premove};

const SCENARIOS_SHOWN: usize = 3;

impl Game {
    /// Whether one of the players is Flashlight.
    pub fn has_scenarios(&self) -> bool {
        Color::ALL.into_iter().any(|color| self.is_flashlight(color))
    }

    /// The scenarios behind Flashlight's move: its choice in green, others in blue, the replies it expects in red.
    pub fn scenarios(&self) -> Vec<Shape> {
        let latest = self.thought().filter(|thought| thought.ply + 1 >= self.plies().len());
        let Some(thought) = latest.filter(|thought| self.is_flashlight(thought.by)) else { return Vec::new() };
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

    fn is_flashlight(&self, color: Color) -> bool {
        self.terms().players[color].bot().is_some_and(|opponent| opponent.bot() == Bot::Flashlight)
    }
}

impl BoardView {
    /// The game as it stands, to play in.
    pub fn of_game(game: &Game) -> BoardView {
        let mut view = BoardView::of_history(game.history(), usize::MAX);
        if game.awaits_person() {
            view.control = Control::Move(*game.position());
        } else if let Some((person, _)) = game.terms().person_and_bot().filter(|_| game.ending().is_none()) {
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
