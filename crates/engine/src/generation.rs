use outpost_protocol::TermWeights;

use crate::eval::Evaluation;
use crate::eval::network::Network;
use crate::search::Params;

/// An evaluation and a set of search parameters: fixed data that the one search reads.
#[derive(Clone, Copy)]
pub struct Generation {
    pub(crate) evaluation: Evaluation,
    pub(crate) params: Params,
}

impl Generation {
    /// Oldest first.
    pub const NAMES: [&str; 2] = ["classic", "network"];

    /// The tuned evaluation in named terms. The ladder is built on it, so it never changes.
    pub fn classic() -> Generation {
        Generation::classic_with(TermWeights::TUNED)
    }

    /// The neural evaluation.
    pub fn network() -> Generation {
        Generation { evaluation: Evaluation::Network(Network::shipped()), params: Params::NETWORK }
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

    pub(crate) fn classic_with(weights: TermWeights) -> Generation {
        Generation { evaluation: Evaluation::Classic(weights), params: Params::CLASSIC }
    }
}

#[cfg(feature = "lab")]
#[doc(hidden)]
impl Generation {
    pub fn with_network(self, network: &'static Network) -> Generation {
        Generation { evaluation: Evaluation::Network(network), ..self }
    }

    /// `None` if the search has no parameter of this name.
    pub fn with_param(mut self, name: &str, value: i32) -> Option<Generation> {
        *self.params.by_name(name)? = value;
        Some(self)
    }
}
