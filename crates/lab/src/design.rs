//! An engine as the command line names it: a network, and any parameters of the search.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use outpost_engine::lab::Params;
use outpost_engine::{Engine, Network};

use crate::support::{clock, read_weights};

#[derive(Clone)]
pub struct Design {
    network: Arc<Network>,
    params: Params,
}

impl Design {
    pub fn is_named_by(text: &str) -> bool {
        matches!(text.split(',').next(), Some("small" | "large")) || text.starts_with("net=")
    }

    /// Reads `small`, `large` or `net=FILE`, then any number of `,parameter=number`.
    pub fn parse(text: &str) -> Result<Design> {
        let mut parts = text.split(',');
        let network = match parts.next().unwrap_or_default() {
            "small" => Network::small(),
            "large" => Network::strongest(),
            name => {
                let path =
                    name.strip_prefix("net=").with_context(|| format!("“{name}” is not small, large or net=FILE"))?;
                Network::new(read_weights(Path::new(path))?)
            }
        };
        let mut design = Design { network, params: Params::TUNED };
        for part in parts {
            let (name, value) = part.split_once('=').with_context(|| format!("“{part}” is not name=value"))?;
            design.set(name, value.parse().with_context(|| format!("“{value}” is not a number"))?)?;
        }
        Ok(design)
    }

    pub fn set(&mut self, name: &str, value: i32) -> Result<()> {
        *self.params.by_name(name).with_context(|| format!("the search has no parameter “{name}”"))? = value;
        Ok(())
    }

    pub fn engine(&self) -> Engine {
        let mut engine = Engine::new(self.network.clone(), clock);
        engine.set_params(self.params);
        engine
    }
}
