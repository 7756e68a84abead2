use crate::{Move, MoveError, Outcome, Position, Variant};

/// A start position and the legal moves played from it: all that the rules need to know about a game.
///
/// ```
/// use outpost_rules::{History, Outcome};
///
/// let mut game = History::default();
/// for san in ["Nf3", "Nf6", "Ng1", "Ng8"].repeat(2) {
///     game.play(game.position().parse_move(san)?)?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Repetition));
/// # Ok::<(), outpost_rules::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// The start, then the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl Default for History {
    fn default() -> History {
        History::new(Position::default())
    }
}

impl History {
    /// A game in which no move has been played yet.
    pub fn new(start: Position) -> History {
        History { positions: vec![start], moves: Vec::new() }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves played, from the first on.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Each move with the position in which it was played.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = (&Position, Move)> {
        self.positions.iter().zip(self.moves.iter().copied())
    }

    /// Plays a move if it is legal.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        if !self.position().is_legal(mv) {
            return Err(MoveError::Illegal(mv.uci(Variant::Chess960)));
        }
        self.positions.push(self.position().after(mv));
        self.moves.push(mv);
        Ok(())
    }

    /// Takes back the last move.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        Some(mv)
    }

    /// How the rules end the game here, if they do. Threefold repetition and fifty moves need no claim.
    pub fn outcome(&self) -> Option<Outcome> {
        outcome_after(&self.positions)
    }
}

/// The outcome at the last of a run of positions.
pub(crate) fn outcome_after(positions: &[Position]) -> Option<Outcome> {
    let now = positions.last()?;
    let reversible = positions.iter().rev().take((now.quiet_plies() as usize).saturating_add(1));
    let occurrences = reversible.filter(|earlier| earlier.hash() == now.hash()).count();
    now.outcome().or((occurrences >= 3).then_some(Outcome::Repetition))
}
