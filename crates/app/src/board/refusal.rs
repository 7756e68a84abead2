use outpost_rules::MoveError;

/// Why a move that was typed, or sent by a host page, is not played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveRefusal {
    #[error("The game is over")]
    GameOver,
    #[error("It is not your move")]
    NotYourMove,
    #[error(transparent)]
    BadMove(#[from] MoveError),
}
