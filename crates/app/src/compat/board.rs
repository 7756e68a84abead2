use crate::board::{BoardInput, BoardView};

#[deprecated(note = "renamed to `BoardInput`")]
pub type Hand = BoardInput;

#[deprecated(note = "renamed to `BoardView`")]
pub type Scene = BoardView;
