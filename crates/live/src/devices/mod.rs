//! A player's own devices. Two are paired once, in a [`Meeting`]. From then on a [`Call`] uses their room only to set up a
//! direct connection, over which an [`Exchange`] brings their records level.

mod call;
mod device;
mod errand;
mod exchange;
mod inventory;
mod meeting;
mod message;
mod pieces;

pub use call::{Call, CallEffect, CallEvent};
pub use device::{Device, DeviceState, PairingInvitation, Standing};
pub use errand::{Errand, Outcome};
pub use exchange::{Exchange, ExchangeEffect, ExchangeEvent};
pub use meeting::{Meeting, MeetingEffect, MeetingEvent, MeetingStage};
pub use pieces::{Pieces, cut};
