use outpost_protocol::TermWeights;

use crate::frozen::Settings;

/// An evaluation and a set of search parameters: fixed data that the one search reads.
#[derive(Clone, Copy)]
pub struct Generation(pub(crate) Settings);

impl Generation {
    /// Oldest first.
    pub const NAMES: [&str; 2] = ["classic", "network"];

    /// The tuned evaluation in named terms. The ladder is built on it, so it never changes.
    pub fn classic() -> Generation {
        Generation(Settings::classic(TermWeights::TUNED))
    }

    /// The neural evaluation.
    pub fn network() -> Generation {
        Generation(Settings::network())
    }

    /// What the Boss and analysis use.
    pub fn newest() -> Generation {
        Generation::network()
    }

    /// The generation with one of the [`NAMES`](Generation::NAMES).
    pub fn named(name: &str) -> Option<Generation> {
        match name {
            "classic" => Some(Generation::classic()),
            "network" => Some(Generation::network()),
            _ => None,
        }
    }
}

#[cfg(feature = "lab")]
#[doc(hidden)]
impl Generation {
    pub fn with_network(self, network: &'static crate::lab::Network) -> Generation {
        Generation(Settings { evaluation: crate::frozen::eval::Evaluation::Network(network), ..self.0 })
    }

    /// `None` if the search has no parameter of this name.
    pub fn with_param(mut self, name: &str, value: i32) -> Option<Generation> {
        *self.0.params.by_name(name)? = value;
        Some(self)
    }
}
