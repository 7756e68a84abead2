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
    rung("rung-01", "Pebble", loose(1, 80, 900), None, "Knows how the pieces move, and forgets where they are."),
    off_ladder(rung("warm-up", "Warm-Up Bot", loose(1, 65, 500), None, "A friendly game to get your eye in.")),
    rung("rung-02", "Acorn", loose(1, 55, 300), None, "Grabs what it sees and hopes for the best."),
    off_ladder(rung("flashlight", "Flashlight", Bot::Flashlight, None, "Lights up a few short futures and follows the brightest.")),
    rung("rung-03", "Fern", loose(2, 35, 180), None, "Develops nicely, then wanders off."),
    rung("rung-04", "Birch", steady(3, 18, 110), None, "Takes back what you take, and finishes the job."),
    rung("rung-05", "Flint", steady(4, 7, 60), None, "Leave a piece loose and it strikes."),
    rung("rung-06", "Summit", steady(9, 0, 0), None, "Calculates to the end and gives nothing away."),
    rung("boss", "The Boss", Bot::Boss, None, "The engine at full strength."),
];
