//! Small views that screens share. They take props, and no context.

mod bots;
mod buttons;
mod choices;
mod copying;
mod dialog;
mod fields;
mod graph;
mod lines;
mod menu;
mod paper;
mod qr;
mod states;

pub use bots::{Avatar, BotPicker};
pub use buttons::{Button, Card, Icon, Link, Tool};
pub use choices::{Segments, Select, Switch};
pub use copying::{Copied, CopyField, copier};
pub use dialog::Dialog;
pub use fields::{Field, FileButton, TextField};
pub use graph::graph;
pub use lines::LineRow;
pub use menu::{Anchor, Menu, MenuGroup, MenuItem, MenuLink};
pub use paper::{Paper, PaperDiagram};
pub use qr::qr_code;
pub use states::{Blank, Progress, Screen, dead_end, in_place_of, when_loaded};
