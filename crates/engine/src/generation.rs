use outpost_protocol::TermWeights;

use crate::{frozen, search};

/// A search, an evaluation and a set of parameters.
#[derive(Clone, Copy)]
pub struct Generation(pub(crate) Kind);

#[derive(Clone, Copy)]
#[allow(clippy::large_enum_variant, reason = "a generation is `Copy`, and is made once for each engine")]
pub(crate) enum Kind {
    Frozen(frozen::Settings),
    Newest(search::Settings),
}

impl Generation {
    /// The first two generations. Its length is part of its type, so [`names`](Generation::names) lists them all.
    pub const NAMES: [&str; 2] = ["classic", "network"];

    /// Every generation's name, oldest first.
    pub fn names() -> &'static [&'static str] {
        &["classic", "network", "pairwise"]
    }

    /// The tuned evaluation in named terms. The ladder is built on it, so it never changes.
    pub fn classic() -> Generation {
        Generation(Kind::Frozen(frozen::Settings::classic(TermWeights::TUNED)))
    }

    /// The first neural evaluation, with one hidden layer.
    pub fn network() -> Generation {
        Generation(Kind::Frozen(frozen::Settings::network()))
    }

    /// The larger network, whose widest layer is multiplied in pairs, with a search of its own.
    pub fn pairwise() -> Generation {
        Generation(Kind::Newest(search::Settings { network: None, params: search::Params::TUNED }))
    }

    /// What the Boss, analysis and review use.
    pub fn newest() -> Generation {
        Generation::pairwise()
    }

    /// The generation with one of the [`names`](Generation::names).
    pub fn named(name: &str) -> Option<Generation> {
        match name {
            "classic" => Some(Generation::classic()),
            "network" => Some(Generation::network()),
            "pairwise" => Some(Generation::pairwise()),
            _ => None,
        }
    }
}

#[cfg(feature = "lab")]
#[doc(hidden)]
impl Generation {
    /// The newest search with this network.
    pub fn with_network(self, network: &'static std::sync::Arc<crate::lab::Network>) -> Generation {
        let params = if let Kind::Newest(settings) = self.0 { settings.params } else { search::Params::TUNED };
        Generation(Kind::Newest(search::Settings { network: Some(network), params }))
    }

    /// `None` if the search has no parameter of this name.
    pub fn with_param(mut self, name: &str, value: i32) -> Option<Generation> {
        let parameter = match &mut self.0 {
            Kind::Frozen(settings) => settings.params.by_name(name),
            Kind::Newest(settings) => settings.params.by_name(name),
        };
        *parameter? = value;
        Some(self)
    }
}
