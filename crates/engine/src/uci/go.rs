//! The words of `go`.

use outpost_protocol::{Limits, TimeLeft};
use outpost_rules::{ByColor, Position, Square};

use super::error::UciError;
use super::options::Options;
use super::{Uci, number};

#[derive(Default)]
pub(super) struct Go {
    pub limits: Limits,
    pub infinite: bool,
    pub ponder: bool,
    pub perft: Option<u32>,
    /// Words that mean nothing here. The protocol has an engine pass over them.
    pub ignored: Vec<String>,
    /// Why some of the `searchmoves` are left out.
    pub refused_moves: Vec<UciError>,
}

impl Go {
    pub fn parse(words: &[&str], position: &Position, options: &Options) -> Result<Go, UciError> {
        let mut go = Go::default();
        let mut times = ByColor::from_fn(|_| None);
        let mut increments = ByColor::from_fn(|_| 0);
        let mut moves_to_go = None;
        let mut words = words.iter().copied().peekable();
        while let Some(word) = words.next() {
            let mut number = || amount(word, words.next());
            let small = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
            match word {
                "wtime" => times.white = Some(number()?),
                "btime" => times.black = Some(number()?),
                "winc" => increments.white = number()?,
                "binc" => increments.black = number()?,
                "movestogo" => moves_to_go = Some(small(number()?)).filter(|&moves| moves > 0),
                "movetime" => go.limits.move_time_ms = Some(number()?),
                "depth" => go.limits.depth = Some(small(number()?)),
                "nodes" => go.limits.nodes = Some(number()?),
                "mate" => go.limits.mate = Some(small(number()?)),
                "perft" => go.perft = Some(small(number()?)),
                "infinite" => go.infinite = true,
                "ponder" => go.ponder = true,
                "searchmoves" => {
                    while let Some(text) = words.next_if(|word| starts_with_square(word)) {
                        match position.parse_uci(text) {
                            Ok(mv) => go.limits.root_moves.push(mv),
                            Err(cause) => go.refused_moves.push(UciError::SearchMove(cause)),
                        }
                    }
                }
                _ => go.ignored.push(word.into()),
            }
        }
        if go.perft.is_some_and(|depth| depth > Uci::DEEPEST_PERFT) {
            return Err(UciError::PerftTooDeep);
        }

        // A client that sends only the opponent's clock still expects an answer.
        let turn = position.turn();
        go.limits.clock = times[turn].or(times[!turn]).filter(|_| !go.infinite).map(|remaining_ms| TimeLeft {
            remaining_ms,
            increment_ms: increments[turn],
            moves_to_go,
            overhead_ms: options.overhead_ms.into(),
        });
        // The hunt for a mate that is not there ends well past the depth at which it would show.
        go.limits.depth = go.limits.depth.or(go.limits.mate.map(|moves| moves.saturating_mul(4).saturating_add(12)));
        Ok(go)
    }
}

/// A number, with anything below zero read as zero.
fn amount(keyword: &str, text: Option<&str>) -> Result<u64, UciError> {
    let text = text.ok_or_else(|| UciError::NoNumber(keyword.into()))?;
    let number =
        number::parse(text).ok_or_else(|| UciError::NotANumber { keyword: keyword.into(), text: text.into() })?;
    Ok(number.max(0) as u64)
}

fn starts_with_square(word: &str) -> bool {
    word.get(..2).and_then(Square::parse).is_some()
}
