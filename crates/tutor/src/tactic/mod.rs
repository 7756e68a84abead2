//! What a line of play proves: a mate or a gain of material, and the patterns that bring it about.

mod detect;
mod gain;
mod motif;
mod pattern;

use outpost_protocol::{Line, Score};
use outpost_rules::{History, Move, Position, Role, Square};

pub(crate) use self::gain::Prize;
pub use self::motif::Motif;
pub use self::pattern::Pattern;
use crate::material::is_mate;

/// More would crowd the sentence.
const NAMED_PATTERNS: usize = 2;
/// A promotion within so many plies is a trick, and a later one a passed pawn's work.
pub(crate) const NEAR_PLIES: usize = 5;

/// What the opponent's last move captured, so that taking back does not count as winning.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LastCapture {
    pub role: Role,
    /// Where the capturing piece stands, if that is known.
    pub square: Option<Square>,
}

impl LastCapture {
    pub fn of(before: &Position, mv: Move) -> Option<LastCapture> {
        Some(LastCapture { role: before.victim(mv)?, square: Some(mv.to()) })
    }
}

/// Something that the side to move wins, with the moves that show it.
#[derive(Clone, Debug)]
pub struct Tactic {
    pub(crate) proof: History,
    /// In pawns; `None` for a mate.
    gain: Option<i32>,
    pub(crate) prize: Prize,
    /// Each with the ply of the move that makes it.
    pub(crate) patterns: Vec<(usize, Pattern)>,
}

/// The line as far as it is legal.
pub(crate) fn replay(position: &Position, line: &[Move]) -> History {
    let mut history = History::new(*position);
    for &mv in line {
        if history.play(mv).is_err() {
            break;
        }
    }
    history
}

/// The game's first so many plies.
pub(crate) fn game_until(game: &History, plies: usize) -> History {
    let mut game = game.clone();
    while game.moves().len() > plies {
        game.undo();
    }
    game
}

impl Tactic {
    /// `just_lost` is what the opponent's last move captured, so that taking back does not count as winning.
    pub fn find(position: &Position, line: &[Move], just_lost: Option<Role>) -> Option<Tactic> {
        let lost = just_lost.map(|role| LastCapture { role, square: None });
        let proof = replay(position, line);
        if is_mate(proof.position()) && proof.position().turn() != position.turn() {
            let moves = proof.moves().len().div_ceil(2);
            return Some(Tactic::new(proof, None, Prize::Mate(moves), lost));
        }
        Tactic::material(position, line, lost)
    }

    /// The mate that the line's score promises, even if the line stops short of it.
    pub(crate) fn mate(position: &Position, line: &Line, lost: Option<LastCapture>) -> Option<Tactic> {
        let Score::Mate(moves @ 1..) = line.score else { return None };
        let proof = replay(position, &line.moves);
        (!proof.moves().is_empty()).then(|| Tactic::new(proof, None, Prize::Mate(moves as usize), lost))
    }

    /// The material that the line wins, whether or not it goes on to mate.
    pub(crate) fn material(position: &Position, line: &[Move], lost: Option<LastCapture>) -> Option<Tactic> {
        let just_lost = lost.map(|lost| lost.role);
        let gain = gain::lasting(&replay(position, line), just_lost)?;
        let proof = replay(position, &line[..gain.plies]);
        let prize = if gain.is_whole { gain::prize(&proof, just_lost) } else { Prize::Material };
        Some(Tactic::new(proof, Some(gain.pawns), prize, lost))
    }

    fn new(proof: History, gain: Option<i32>, prize: Prize, lost: Option<LastCapture>) -> Tactic {
        Tactic { patterns: detect::patterns(&proof, &prize, lost), proof, gain, prize }
    }

    pub fn line(&self) -> &[Move] {
        self.proof.moves()
    }

    /// The material won, in pawns; `None` for a mate.
    pub fn gain(&self) -> Option<i32> {
        self.gain
    }

    /// Earliest first.
    pub fn motifs(&self) -> impl Iterator<Item = Motif> {
        let named = || self.named_patterns().iter().filter_map(|(_, pattern)| pattern.motif());
        // Where nothing else brings a promotion about, that is the motif.
        let is_near = self.line().iter().take(NEAR_PLIES).step_by(2).any(|mv| mv.promotion().is_some());
        let promotes = self.prize == Prize::Promotion && is_near && named().next().is_none();
        named().chain(promotes.then_some(Motif::Promotion))
    }

    /// Whether the two start alike or win the same man.
    pub(crate) fn is_same_loss(&self, other: &Tactic) -> bool {
        self.line()[0] == other.line()[0] || self.victim() == other.victim()
    }

    pub(crate) fn named_patterns(&self) -> &[(usize, Pattern)] {
        &self.patterns[..self.patterns.len().min(NAMED_PATTERNS)]
    }

    /// The first piece or pawn that the winner takes and that is not merely traded, where it stands at the start.
    pub(crate) fn victim(&self) -> Option<Square> {
        let captures = self.proof.steps().enumerate().step_by(2);
        let greatest_first = |&(ply, (before, mv)): &(usize, (&Position, Move))| {
            let is_prize = match (&self.prize, before.victim(mv)) {
                (Prize::Pieces { won, .. }, Some(role)) => won.contains(&role),
                _ => false,
            };
            (!is_prize, -before.victim(mv).map_or(0, Role::points), ply)
        };
        let (ply, (before, capture)) = captures.min_by_key(greatest_first)?;
        before.victim(capture)?;
        let earlier = self.line()[..ply].iter().rev().step_by(2);
        Some(earlier.fold(capture.to(), |square, mv| if mv.to() == square { mv.from() } else { square }))
    }
}
