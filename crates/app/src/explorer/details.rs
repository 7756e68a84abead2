use outpost_rules::{ByColor, Color, GameResult, pgn};
use outpost_tutor::Clocks;
use serde::{Deserialize, Serialize};

use crate::games::{Candidate, Date, FileGame, TimeClass, read_rating};

const DAY_SECONDS: u32 = 86_400;
/// A game's length is reckoned at so many moves, as lichess does.
const USUAL_MOVES: u32 = 40;

/// What a game's tags say, in the form that is counted and filtered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    pub ratings: ByColor<Option<u16>>,
    pub date: Option<Date>,
    /// White's half points, if the game has a result.
    half_points: Option<u8>,
    /// The seconds at the start, and those added with each move.
    pub clock: Option<(u32, u16)>,
}

fn by_post(event: &str) -> Option<(u32, u16)> {
    event.to_lowercase().contains("correspondence").then_some((DAY_SECONDS, 0))
}

impl Details {
    pub fn of(game: &pgn::Game) -> Details {
        let tags = &game.tags;
        let rating = |color: Color| read_rating(tags.get(color.pick("WhiteElo", "BlackElo"))?);
        Details {
            ratings: ByColor::from_fn(rating),
            date: Date::of_game(tags),
            half_points: game.result().map(|result| result.half_points(Color::White) as u8),
            clock: Clocks::time_control(game).or_else(|| by_post(tags.get("Event")?)),
        }
    }

    pub(crate) fn of_skimmed(game: &pgn::Skimmed<'_>) -> Details {
        let Some(move_text) = game.strict_move_text() else { return Details::of(game.whole()) };
        let clock = game.tag("TimeControl").and_then(|tag| Clocks::time_control_in(tag, move_text));
        Details { clock: clock.or_else(|| by_post(game.tag("Event")?)), ..Details::without_clock(&FileGame::new(game)) }
    }

    /// All but the clock, which only a game's moves can settle.
    pub fn without_clock(game: &impl Candidate) -> Details {
        Details {
            ratings: ByColor::from_fn(|color| game.rating(color)),
            date: game.date(),
            half_points: game.result().map(|result| result.half_points(Color::White) as u8),
            clock: None,
        }
    }

    pub fn half_points(&self, color: Color) -> Option<u8> {
        self.half_points.map(|white| color.pick(white, 2u8.saturating_sub(white)))
    }

    pub fn result(&self) -> Option<GameResult> {
        let winner = Color::ALL.into_iter().find(|&color| self.half_points(color) == Some(2));
        self.half_points.map(|_| GameResult::won_by(winner))
    }

    pub fn time_class(&self) -> Option<TimeClass> {
        let (base, increment) = self.clock?;
        Some(match base.saturating_add(USUAL_MOVES * u32::from(increment)) {
            ..180 => TimeClass::Bullet,
            180..480 => TimeClass::Blitz,
            480..1500 => TimeClass::Rapid,
            1500..DAY_SECONDS => TimeClass::Classical,
            DAY_SECONDS.. => TimeClass::Daily,
        })
    }
}
