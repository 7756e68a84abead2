//! The chances that `UCI_ShowWDL` reports.

use outpost_protocol::Score;

/// The score at which half of all games are taken to be won.
const EVEN_WIN: f64 = 100.0;
/// Chosen so that the expected result near equality follows the curve by which reviews are graded.
const SPREAD: f64 = 140.0;

/// A win, a draw and a loss for the side to move, in thousandths.
pub(super) fn chances(score: Score, is_exact: bool) -> [u32; 3] {
    let win = |centipawns: f64| (1000.0 / (1.0 + ((EVEN_WIN - centipawns) / SPREAD).exp())).round() as u32;
    match score {
        Score::Mate(1..) => [1000, 0, 0],
        Score::Mate(_) => [0, 0, 1000],
        Score::Centipawns(_) if is_exact => [0, 1000, 0],
        Score::Centipawns(centipawns) => {
            let won = win(centipawns.into());
            let lost = win(-f64::from(centipawns)).min(1000 - won);
            [won, 1000 - won - lost, lost]
        }
    }
}
