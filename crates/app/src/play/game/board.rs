use super::Game;
use crate::board::{BoardView, Control, premove};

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
