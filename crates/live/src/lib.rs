//! The encrypted channel between browsers, and what is said over it. Like `outpost-app` it knows no browser: sockets,
//! time and random bytes come in as events.
//!
//! A [`Channel`](channel::Channel) carries messages and may lose any of them. So whoever uses it says all that they
//! know each time, and says it again until the answer shows that it has arrived.

mod beat;
pub mod channel;
pub mod class;
pub mod code;
pub mod devices;
pub mod game;
pub mod notes;
