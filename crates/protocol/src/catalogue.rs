//! The bots that have a name. docs/bots.md gives the method behind the ratings.

use crate::{Bot, Rung, TermWeights};

/// A measured strength on an engine scale, with its 95% margin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub elo: i32,
    pub margin: u32,
}

/// A named bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Profile {
    /// What links, the command line and UCI call it.
    pub id: &'static str,
    pub name: &'static str,
    pub character: &'static str,
    pub bot: Bot,
    /// `None` for a bot that has not been measured.
    pub rating: Option<Rating>,
    /// Whether it is a rung of the ladder, which ends with the Boss.
    pub ladder: bool,
}

impl Profile {
    pub const BOSS: &Profile = &CATALOGUE[CATALOGUE.len() - 1];
    pub const WARM_UP_ID: &str = "warm-up";

    /// Every named bot, weakest first.
    pub fn all() -> &'static [Profile] {
        CATALOGUE
    }

    pub fn find(id: &str) -> Option<&'static Profile> {
        CATALOGUE.iter().find(|profile| profile.id == id)
    }

    /// The rung whose rating is nearest to `elo`.
    pub fn nearest_rung(elo: i32) -> &'static Profile {
        let distance = |profile: &&Profile| profile.rating.map_or(u32::MAX, |rating| rating.elo.abs_diff(elo));
        CATALOGUE.iter().filter(|profile| profile.ladder).min_by_key(distance).unwrap_or(Profile::BOSS)
    }
}

const fn loose(depth: u8, error_percent: u8, slip_window: u16) -> Bot {
    Bot::Rung(Rung { depth, error_percent, slip_window, steady: false, weights: TermWeights::TUNED })
}

const fn steady(depth: u8, error_percent: u8, slip_window: u16) -> Bot {
    Bot::Rung(Rung { depth, error_percent, slip_window, steady: true, weights: TermWeights::TUNED })
}

const fn rung(
    id: &'static str,
    name: &'static str,
    bot: Bot,
    rating: Option<Rating>,
    character: &'static str,
) -> Profile {
    Profile { id, name, character, bot, rating, ladder: true }
}

const fn off_ladder(profile: Profile) -> Profile {
    Profile { ladder: false, ..profile }
}

#[rustfmt::skip]
const CATALOGUE: &[Profile] = &[
    rung("rung-01", "Pebble", loose(1, 65, 420), None, "Knows how the pieces move, and forgets where they stand."),
    rung("rung-02", "Clover", loose(1, 60, 350), None, "Pushes on cheerfully and trusts to luck."),
    off_ladder(rung("warm-up", "Warm-Up Bot", loose(2, 65, 380), None, "A friendly game to get your eye in.")),
    rung("rung-03", "Acorn", loose(1, 55, 300), None, "Grabs what it sees and hopes for the best."),
    rung("rung-04", "Thistle", loose(1, 50, 250), None, "Prickly when poked, careless when left alone."),
    rung("rung-05", "Brook", loose(2, 52, 300), None, "Starts with a plan and drifts away from it."),
    off_ladder(rung("flashlight", "Flashlight", Bot::Flashlight, None, "Lights up a few short futures and follows the brightest.")),
    rung("rung-06", "Fern", loose(2, 45, 240), None, "Develops nicely, then drops a pawn or two."),
    rung("rung-07", "Heather", loose(2, 40, 210), None, "Keeps its big pieces safe, if not its small ones."),
    rung("rung-08", "Birch", steady(2, 35, 180), None, "Takes back what you take, and finishes the job."),
    rung("rung-09", "Rowan", steady(2, 28, 155), None, "A club regular who never misses a free piece."),
    rung("rung-10", "Juniper", steady(3, 18, 110), None, "Spots a fork and enjoys it."),
    rung("rung-11", "Cedar", steady(3, 10, 80), None, "Solid, patient and seldom careless."),
    rung("rung-12", "Flint", steady(4, 7, 60), None, "Leave something loose and it strikes."),
    rung("rung-13", "Slate", steady(5, 12, 70), None, "Lays one small advantage on another."),
    rung("rung-14", "Granite", steady(5, 4, 45), None, "Hard to crack, and it knows its endings."),
    rung("rung-15", "Crag", steady(6, 7, 55), None, "Calculates a move further than you would like."),
    rung("rung-16", "Ridge", steady(7, 10, 55), None, "Walks a narrow line without looking down."),
    rung("rung-17", "Glacier", steady(7, 4, 40), None, "Squeezes slowly and does not let go."),
    rung("rung-18", "Spire", steady(8, 6, 45), None, "Sees your threat before you have thought of it."),
    rung("rung-19", "Summit", steady(9, 6, 40), None, "A master's game, with the rarest of lapses."),
    rung("boss", "The Boss", Bot::Boss, None, "The engine at full strength."),
];
