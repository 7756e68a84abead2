//! A fixed search whose node count is the same on every platform, and changes whenever the Boss's play does.

use std::sync::Arc;

use outpost_protocol::Limits;
use outpost_rules::History;

use crate::goal::Goal;
use crate::{Clock, Engine, Network};

const DEPTH: u32 = 13;
const POSITIONS: [&str; 10] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r2q1rk1/3nbppp/p2pbn2/1p2p3/4P1P1/1NN1BP2/PPPQ3P/2KR1B1R w - - 0 12",
    "r1bqr1k1/pp1nbppp/2p2n2/3p2B1/3P4/2NBP3/PPQ1NPPP/R3K2R w KQ - 7 10",
    "r1bq1rk1/pppnn1bp/3p4/3Pp1p1/2P1Pp2/2N2P2/PP2BBPP/R2QNRK1 w - - 0 13",
    "r1b1kb1r/ppp2ppp/2p5/4Pn2/8/2N2N2/PPP2PPP/R1B2RK1 w - - 2 10",
    "rnb1k1r1/ppq1np1Q/4p3/3pP3/3p4/P1P5/2P2PPP/R1B1KBNR w KQq - 0 10",
    "2r2rk1/1b2qppp/p3pn2/1p6/3P4/1BN1Q3/PP3PPP/3RR1K1 w - - 0 19",
    "6k1/1q3pp1/4p2p/3n4/3P4/1B3QP1/5P1P/6K1 b - - 0 34",
    "8/5pk1/r5p1/P6p/7P/6P1/5PK1/R7 w - - 0 42",
    "8/2k2p2/1p2p1p1/pP1pP1P1/P2P1P2/3BK1n1/8/8 w - - 0 50",
];

pub(super) async fn run(network: Arc<Network>, clock: Clock, say: &dyn Fn(String)) {
    let mut engine = Engine::new(network, clock);
    let (limits, signals) = (Limits::depth(DEPTH), Arc::default());
    let (mut nodes, mut elapsed_ms) = (0, 0);
    for position in POSITIONS.iter().flat_map(|fen| fen.parse()) {
        let report = engine.search(&History::new(position), Goal::BestMove, &limits, &signals, &mut |_| ()).await;
        say(format!("{position}: {}", report.nodes));
        nodes += report.nodes;
        elapsed_ms += report.elapsed_ms;
    }
    say(format!("{nodes} nodes {} nps", nodes * 1000 / elapsed_ms.max(1)));
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_position_is_legal() {
        for fen in super::POSITIONS {
            assert_eq!(fen.parse::<outpost_rules::Position>().map(|position| position.to_string()), Ok(fen.into()));
        }
    }
}
