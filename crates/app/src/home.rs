//! Where the player stands, and Home's main action: the game left unfinished, or else the training that is due, or else
//! the rules, or else a game.

use std::sync::Arc;

use outpost_rules::{Board, Color, Position};
use outpost_tutor::insights::Weakness;

use crate::course::CourseExercise;
use crate::games::Entry;
use crate::play::{Challenge, Game, GameId, Opponent, PlayerName, RatingHistory, Side};
use crate::route::{FriendPage, Route, Source, Subject};
use crate::settings::{Experience, Preferences};
use crate::storage::Library;
use crate::training::Day;

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub occasion: Occasion,
    pub to: Route,
    pub board: Board,
    pub bottom: Color,
    pub opponent: Option<Opponent>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Occasion {
    /// Two players at one device have no rival.
    Resume {
        rival: Option<PlayerName>,
        move_number: u32,
    },
    Train {
        mistakes: usize,
    },
    WorkOn(Box<Weakness>),
    StartCourse,
    ContinueCourse(&'static CourseExercise),
    Play {
        opponent: Opponent,
        challenge: Box<Challenge>,
        /// No bot is, for a player below the weakest.
        is_close: bool,
    },
}

/// What Home offers beside its invitation.
#[derive(Clone, Debug, PartialEq)]
pub struct Suggestions {
    pub course: Option<Route>,
    pub has_training: bool,
    /// Unless a game is the main action.
    pub next_opponent: Option<(Opponent, Challenge)>,
    /// The days in a row on which the training was finished, once the player's level is known.
    pub streak: Option<usize>,
}

impl Suggestions {
    /// `main` is the invitation's.
    pub fn of(library: &Library, preferences: &Preferences, main: Option<&Occasion>, now: u64) -> Suggestions {
        let (rating, day) = (library.rating(), Day::of(library, now));
        let has_played = !rating.games().is_empty();
        let is_newcomer = preferences.experience == Some(Experience::New) && !has_played;
        let is_known = has_played || preferences.experience.is_some();
        let is_training = matches!(main, Some(Occasion::Train { .. } | Occasion::WorkOn(_)));
        let is_playing = matches!(main, None | Some(Occasion::Play { .. } | Occasion::Resume { .. }));
        let opponent = Opponent::Named(rating.fair_opponent());
        Suggestions {
            course: Invitation::rest_of_course(library, preferences),
            has_training: !is_newcomer
                && !is_training
                && (is_known || day.is_begun() || !library.shared_cards().is_empty()),
            next_opponent: (!is_playing).then(|| (opponent, preferences.usual_challenge(opponent))),
            streak: (is_known && !is_newcomer || day.streak() > 0).then(|| day.streak()),
        }
    }
}

/// An unfinished game against a friend at another device, other than the one that Home's main action resumes.
#[derive(Clone, Debug, PartialEq)]
pub struct FriendlyGame {
    pub friend: PlayerName,
    pub is_own_move: bool,
    pub move_number: u32,
    pub to: Route,
}

impl FriendlyGame {
    /// The library lists any others.
    const MOST_SHOWN: usize = 4;

    pub fn all(library: &Library) -> Vec<FriendlyGame> {
        let of = |(id, game): (GameId, &Game)| {
            Some(FriendlyGame {
                friend: game.player(!game.own_side()?),
                is_own_move: game.awaits_person(),
                move_number: game.position().move_number(),
                to: Route::Friend(FriendPage::Game(id)),
            })
        };
        library.games_with_friends().into_iter().filter_map(of).take(FriendlyGame::MOST_SHOWN).collect()
    }
}

/// The player's latest finished game, wherever it was played.
#[derive(Clone, Debug, PartialEq)]
pub struct LastGame {
    pub entry: Arc<Entry>,
    pub side: Color,
}

impl LastGame {
    pub fn of(library: &Library) -> Option<LastGame> {
        library.latest_own(1).pop().map(|(entry, side)| LastGame { entry, side })
    }

    pub fn opponent(&self) -> PlayerName {
        match &self.entry.names[!self.side] {
            name if name.is_empty() => PlayerName::Side(!self.side),
            name if self.entry.is_played_here() => PlayerName::from_tag(name),
            name => PlayerName::Person(name.clone()),
        }
    }

    pub fn review(&self) -> Route {
        let (source, ply) = (Source::Saved(self.entry.id.clone()), self.entry.accuracy.map(|_| 0));
        Route::Analysis(Subject { source, ply, review: true, bottom: Some(self.side), ..Subject::default() })
    }
}

impl Invitation {
    /// Whether its board is a position in which the player went wrong.
    pub fn shows_an_error(&self) -> bool {
        self.to == Route::Today && self.board != *Position::default().board()
    }

    /// `None` for a stranger, who is first asked how well they play.
    pub fn most_pressing(library: &Library, preferences: &Preferences, now: u64) -> Option<Invitation> {
        if let Some((id, game)) = library.last_unfinished() {
            return Some(Invitation::to_resume(id, game));
        }
        let is_open = !Day::of(library, now).is_finished();
        let deck = library.deck(now);
        let due: Vec<_> = deck.iter().filter(|card| is_open && card.due() <= now).collect();
        if let Some(focus) = library.focus().filter(|_| is_open) {
            let shown = due.first().copied().or(deck.first()).map(|card| *card.position());
            let shown = focus.weakness.position.or(shown).unwrap_or_default();
            return Some(Invitation::to_train(Occasion::WorkOn(Box::new(focus.weakness.clone())), &shown));
        }
        if let Some(first) = due.first() {
            return Some(Invitation::to_train(Occasion::Train { mistakes: due.len() }, first.position()));
        }
        let has_played = !library.rating().games().is_empty();
        match (preferences.experience, CourseExercise::next_for(&library.training())) {
            (Some(Experience::New), Some(exercise)) if !has_played => Some(Invitation::to_learn(exercise)),
            (None, _) if !has_played => None,
            _ => Some(Invitation::to_play(&library.rating(), preferences)),
        }
    }

    /// Where a beginner who has already played a game goes on with the course, which is then no longer the main action.
    pub fn rest_of_course(library: &Library, preferences: &Preferences) -> Option<Route> {
        let is_playing_beginner =
            preferences.experience == Some(Experience::New) && !library.rating().games().is_empty();
        let exercise = CourseExercise::next_for(&library.training()).filter(|_| is_playing_beginner)?;
        Some(Route::Learn(Some(exercise.id.into())))
    }

    fn to_resume(id: GameId, game: &Game) -> Invitation {
        let rival = game.own_side().map(|own| game.player(!own));
        Invitation {
            occasion: Occasion::Resume { rival, move_number: game.position().move_number() },
            to: Route::Game(id),
            board: *game.position().board(),
            bottom: game.own_side().unwrap_or(Color::White),
            opponent: game.terms().person_and_bot().map(|(_, bot)| bot),
        }
    }

    fn to_train(occasion: Occasion, first: &Position) -> Invitation {
        Invitation { occasion, to: Route::Today, board: *first.board(), bottom: first.turn(), opponent: None }
    }

    fn to_learn(exercise: &'static CourseExercise) -> Invitation {
        let is_first = CourseExercise::all().first() == Some(exercise);
        Invitation {
            occasion: if is_first { Occasion::StartCourse } else { Occasion::ContinueCourse(exercise) },
            to: Route::Learn(Some(exercise.id.into())),
            board: if is_first { *Position::default().board() } else { exercise.start.board },
            bottom: Color::White,
            opponent: None,
        }
    }

    fn to_play(rating: &RatingHistory, preferences: &Preferences) -> Invitation {
        let (opponent, is_close) =
            (Opponent::Named(rating.fair_opponent()), rating.is_close_to(rating.fair_opponent()));
        let challenge = preferences.usual_challenge(opponent);
        Invitation {
            occasion: Occasion::Play { opponent, challenge: Box::new(challenge), is_close },
            to: Route::Play(challenge),
            board: *Position::default().board(),
            bottom: if challenge.side == Some(Side::Black) { Color::Black } else { Color::White },
            opponent: Some(opponent),
        }
    }
}
