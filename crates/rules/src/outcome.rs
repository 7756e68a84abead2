use crate::{Bitboard, Color, Position, Role};

/// How the rules end a game.
///
/// ```
/// use outpost_rules::{Outcome, Position};
///
/// let position: Position = "7k/8/5KQ1/8/8/8/8/8 b".parse()?;
/// assert_eq!(position.outcome(), Some(Outcome::Stalemate));
/// # Ok::<(), outpost_rules::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The side to move is in check and has no move.
    Checkmate {
        /// The side that gave mate.
        winner: Color,
    },
    /// The side to move is not in check and has no move.
    Stalemate,
    /// The same position for the third time.
    Repetition,
    /// Each side has made fifty moves with no capture and no pawn move.
    FiftyMoves,
    /// Neither side could mate, even with help.
    InsufficientMaterial,
}

impl Outcome {
    /// The side that won, or `None` for a draw.
    pub fn winner(self) -> Option<Color> {
        match self {
            Outcome::Checkmate { winner } => Some(winner),
            Outcome::Stalemate | Outcome::Repetition | Outcome::FiftyMoves | Outcome::InsufficientMaterial => None,
        }
    }

    /// The reason as a stable identifier, such as `fifty_moves`.
    pub fn id(self) -> &'static str {
        match self {
            Outcome::Checkmate { .. } => "checkmate",
            Outcome::Stalemate => "stalemate",
            Outcome::Repetition => "repetition",
            Outcome::FiftyMoves => "fifty_moves",
            Outcome::InsufficientMaterial => "insufficient_material",
        }
    }
}

impl Position {
    /// The outcome that the position shows by itself. Repetition needs a [`History`](crate::History).
    pub fn outcome(&self) -> Option<Outcome> {
        if self.count_moves() == 0 {
            Some(if self.in_check() { Outcome::Checkmate { winner: !self.turn() } } else { Outcome::Stalemate })
        } else if self.has_insufficient_material() {
            Some(Outcome::InsufficientMaterial)
        } else {
            (self.quiet_plies() >= 100).then_some(Outcome::FiftyMoves)
        }
    }

    /// Whether neither side has the material to mate.
    #[inline]
    pub fn has_insufficient_material(&self) -> bool {
        !self.has_mating_material(Color::White) && !self.has_mating_material(Color::Black)
    }

    /// Whether `color` could mate with the opponent's help, judged by material. If not, the opponent's flag fall
    /// or resignation is a draw.
    #[inline]
    pub fn has_mating_material(&self, color: Color) -> bool {
        let board = self.board();
        let own = board.side(color) & !board.role(Role::King);
        let knights = board.role(Role::Knight);
        let bishops = board.role(Role::Bishop);
        let pawns = board.role(Role::Pawn);
        if (own & !knights & !bishops).any() {
            true
        } else if (own & knights).any() {
            // A lone knight needs an enemy piece to hem the king in, and a queen could always take the knight.
            own.has_several() || (board.side(!color) & !board.role(Role::King) & !board.role(Role::Queen)).any()
        } else {
            let on_both_colours = (bishops & Bitboard::LIGHT).any() && (bishops & !Bitboard::LIGHT).any();
            own.any() && (on_both_colours || (knights | pawns).any())
        }
    }
}
