//! The large network, which the native program has built in and a worker has to be brought.

use std::sync::Arc;

use crate::{Network, Shape};

#[derive(Default)]
pub(super) enum LargeNetwork {
    /// Built in, or else not asked for since the start or the last failure.
    #[default]
    Unasked,
    /// The host has yet to hear of it.
    Wanted,
    OnItsWay,
    Here(Arc<Network>),
}

impl LargeNetwork {
    pub fn ask(&mut self) {
        if matches!(self, LargeNetwork::Unasked) {
            *self = Network::built_in(Shape::Large).map_or(LargeNetwork::Wanted, LargeNetwork::Here);
        }
    }

    pub fn is_awaited(&self) -> bool {
        matches!(self, LargeNetwork::Wanted | LargeNetwork::OnItsWay)
    }

    pub fn get(&self) -> Option<Arc<Network>> {
        if let LargeNetwork::Here(network) = self { Some(network.clone()) } else { None }
    }

    /// Takes its file, or why there is none. Gives the cause of a failure.
    pub fn receive(&mut self, file: Result<&[u8], &str>) -> Result<(), String> {
        *self = LargeNetwork::Unasked;
        let network = Network::from_bytes(file?).filter(|network| network.shape() == Shape::Large);
        *self = LargeNetwork::Here(network.ok_or("its file is cut short or damaged")?);
        Ok(())
    }
}
