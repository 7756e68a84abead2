//! What an exercise has to say, as values. Moves are in SAN.

use outpost_rules::{Color, Role, Square};

use outpost_tutor::Verdict;
use outpost_tutor::explain::{Explanation, Hint};
use outpost_tutor::idea::{Idea, Proof};

use crate::board::OutOfReach;
use crate::play::{Ending, Opponent};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Feedback {
    pub headline: Option<Headline>,
    /// Whole sentences, which follow each other.
    pub details: Vec<Detail>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Right,
    Wrong,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Headline {
    OneMoment,
    YourMove,
    Checking,
    Hint,
    TheMove,
    Right,
    Solved,
    /// In place of `Solved`, once a move has been given away.
    AsShown,
    Checkmate,
    WorksToo,
    NotThatOne,
    Not(String),
    MoveOfTheGame,
    QuickerWay,
    NoMoveToFind,
    TimeIsUp,
    WhatIsThreatened,

    // A move that is checked before it is played.
    IsItSafe(String),
    /// Each of these two says whether the player thought so.
    Safe(bool),
    Unsafe(bool),

    // A game whose moves are guessed.
    Points(u8),
    EndOfGame,

    // A line of a repertoire.
    OpponentBegins,
    NewMove(String),
    WhatHere,
    RightToo(String),
    EndOfLine,

    // A position that is played out.
    ToMove(Color),
    WinAgainst(Opponent),
    HoldAgainst(Opponent),
    FightOnAgainst(Opponent),
    BackInTheGame,
    BossIsThinking,
    SolvingEnding,
    Won,
    Held,
    WinIsGone,
    DrawIsGone,
    Ended(Ending),
    NotThisTime,
    BotGaveNoMove,

    // The middlegame course.
    Playable(String),
    RightIdea,

    // The course.
    Good,
    WellDone,
    TryAgain,
    NotAllowed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Detail {
    /// An author's words.
    Text(String),
    FindBestMove(Color),
    FindBetterMove {
        played: String,
        side: Color,
    },
    FindStrongMove(Color),
    FindMovePlayed(Color),
    Hint(Hint),
    /// What a solution does.
    Explanation(Box<Explanation>),
    /// What a move is for, where nothing else names it.
    Purpose(Box<Explanation>),
    /// Why a move is an error, or why it is praised.
    Remark(Box<Verdict>),
    /// What is wrong with a move, without the better one.
    Objection(Box<Verdict>),
    InTheGame {
        played: String,
        explanation: Box<Detail>,
    },
    /// That the game's move was an error, and what it allowed.
    GameErred(Box<Verdict>),
    BetterWas(String),
    FirstChoice(String),
    MateIn(usize),
    KeepGoing,
    LookForAnother,
    TryAgain,
    GameIsOver,
    NotThisLessonsMove,

    // A finding's drill. The side is the one that the player moves for.
    NameTheThreat(Color),
    LookAtReplies(Color),
    Refute(Color),
    WasBestMove(String),
    ChooseInTime(Color),
    ChooseInOpening(Color),

    // A game whose moves are guessed.
    GuessTheMove(Color),
    AsInTheGame(String),
    HelpCostsPoints,
    GameHad(String),
    GameHadBetter(String),
    /// That this guess is an error.
    GuessErred(String),

    // A line of a repertoire.
    RepertoireHas(String),
    LineHasAnotherMove,

    // A position that is played out.
    GiveMate,
    WinAgainstBestDefence,
    /// For so many more moves, or with none until the position is safe.
    HoldFor(usize),
    Percent(u8),
    Ended(Ending),
    RestIsBasicMate,
    NothingToMateWith,
    BossGotNowhere(usize),
    BotGotNowhere(Opponent, usize),
    BringItHome(Color),
    BotResigns(Opponent),
    SeeWhere,
    /// Within so many more moves.
    GetBackIn(usize),
    ChancesAreLevel,
    LostNoGround(usize),
    LostGround,
    LookingBack,
    ThrewItAway {
        played: String,
        better: String,
    },
    NoSingleMove,
    StartAgain,

    // The middlegame course.
    FindIdea(Idea),
    IdeaClue(Idea),
    IdeaShown(Box<Proof>),
    StrongerWithIdea,
    MasterPlayed(String),

    // The course.
    Slip(Slip),
    MovePieceOn(Square),
    FollowArrow(Square, Square),
    CanBeDoneIn(usize),
    Checkmate,
    /// The last word of the course's exercise with this id.
    Moral(&'static str),
}

/// What is wrong with a beginner's move, who has the white pieces.
#[derive(Clone, Debug, PartialEq)]
pub enum Slip {
    NotYourPiece,
    OutOfReach(OutOfReach),
    CastlingRightLost,
    CastlingBlocked,
    CastlingAttacked,
    /// Each of these three names the attacker.
    KingIntoAttack(Role),
    StillInCheck(Role),
    KingExposed(Role),
    Illegal,
    CannotFinish,
    Stalemates,
    CheckerIsTaken(Role),
    KingStepsAway,
    CheckIsBlocked,
    NoCheck,
    CheckIsNoStalemate,
    CanStillMove,
    Loses(Role),
    NotTheOne,
}

impl Feedback {
    pub fn tone(&self) -> Tone {
        use Headline::*;
        match self.headline {
            Some(Right | Solved | Checkmate | WorksToo | EndOfLine | Won | Held | Good | WellDone) => Tone::Right,
            Some(NotThatOne | Not(_) | MoveOfTheGame | QuickerWay | NoMoveToFind | TryAgain | NotAllowed)
            | Some(WinIsGone | DrawIsGone | Ended(_) | NotThisTime | BotGaveNoMove) => Tone::Wrong,
            Some(Safe(true) | Unsafe(true) | BackInTheGame | EndOfGame | Points(8..)) => Tone::Right,
            Some(Safe(false) | Unsafe(false) | TimeIsUp | Points(..=4)) => Tone::Wrong,
            _ => Tone::Plain,
        }
    }
}

impl Detail {
    /// `None` if there are no words.
    pub(crate) fn text(words: impl Into<String>) -> Option<Detail> {
        Some(words.into()).filter(|words| !words.is_empty()).map(Detail::Text)
    }
}
