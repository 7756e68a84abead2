//! What a player may spend on a move.

use std::time::Duration;

use anyhow::{Context, Result};
use outpost_protocol::{Limits, TimeLeft};
use outpost_rules::{ByColor, Color};

/// Lateness that is put down to the operating system.
pub const GRACE: Duration = Duration::from_millis(100);
/// The longest wait for a move that has no clock.
const UNTIMED_PATIENCE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Clock { base: Duration, increment: Duration },
    Nodes(u64),
}

impl Control {
    /// Reads seconds and an optional increment, such as `2+0.02`.
    pub fn parse_clock(text: &str) -> Result<Control> {
        let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
        let seconds = |part: &str| {
            let number = part.parse().ok().filter(|&seconds: &f64| seconds < 1e9);
            number
                .and_then(|it| Duration::try_from_secs_f64(it).ok())
                .with_context(|| format!("“{part}” is not a number of seconds"))
        };
        Ok(Control::Clock { base: seconds(base)?, increment: seconds(increment)? })
    }
}

/// The state of the control as one side is to move.
pub struct Turn {
    pub control: Control,
    pub clocks: ByColor<Duration>,
    pub side: Color,
}

impl Turn {
    pub fn first(control: Control, side: Color) -> Turn {
        let base = if let Control::Clock { base, .. } = control { base } else { Duration::ZERO };
        Turn { control, clocks: ByColor::from_fn(|_| base), side }
    }

    /// Charges a move and passes the turn. Returns false if the flag fell.
    pub fn spend(&mut self, taken: Duration) -> bool {
        let in_time = taken <= self.patience();
        if let Control::Clock { increment, .. } = self.control {
            self.clocks[self.side] = self.clocks[self.side].saturating_sub(taken) + increment;
        }
        self.side = !self.side;
        in_time
    }

    pub fn patience(&self) -> Duration {
        match self.control {
            Control::Clock { .. } => self.clocks[self.side] + GRACE,
            Control::Nodes(_) => UNTIMED_PATIENCE,
        }
    }

    pub fn limits(&self) -> Limits {
        match self.control {
            Control::Nodes(nodes) => Limits::nodes(nodes),
            Control::Clock { increment, .. } => Limits::clock(TimeLeft {
                remaining_ms: self.clocks[self.side].as_millis() as u64,
                increment_ms: increment.as_millis() as u64,
                moves_to_go: None,
                overhead_ms: 2,
            }),
        }
    }

    pub fn uci_limits(&self) -> String {
        match self.control {
            Control::Nodes(nodes) => format!("nodes {nodes}"),
            Control::Clock { increment, .. } => {
                let [white, black, increment] =
                    [self.clocks.white, self.clocks.black, increment].map(|it| it.as_millis());
                format!("wtime {white} btime {black} winc {increment} binc {increment}")
            }
        }
    }
}
