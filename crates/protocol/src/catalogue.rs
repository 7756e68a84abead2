//! The bots that have a name. docs/bots.md gives the method behind the ratings.

use crate::{Bot, Rung, TermWeights};

/// A measured strength on the scale of lichess's rapid games, with its 95% margin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub elo: i32,
    pub margin: u32,
}

/// A named bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub const ECHO_ID: &str = "echo";

    /// Every named bot, weakest first. Echo, which has no one strength, comes before all.
    pub fn all() -> &'static [Profile] {
        CATALOGUE
    }

    pub fn find(id: &str) -> Option<&'static Profile> {
        CATALOGUE.iter().find(|profile| profile.id == id)
    }

    /// The rung whose rating is nearest to `elo`.
    pub fn nearest_rung(elo: i32) -> &'static Profile {
        Profile::nearest(elo, |profile| profile.ladder)
    }

    /// The bot that plays like people whose rating is nearest to `elo`.
    pub fn nearest_human(elo: i32) -> &'static Profile {
        Profile::nearest(elo, Profile::is_human)
    }

    /// Whether it plays like people of its rating.
    pub fn is_human(&self) -> bool {
        matches!(self.bot, Bot::Human(_))
    }

    fn nearest(elo: i32, is_wanted: impl Fn(&Profile) -> bool) -> &'static Profile {
        let distance = |profile: &&Profile| profile.rating.map_or(u32::MAX, |rating| rating.elo.abs_diff(elo));
        CATALOGUE.iter().filter(|profile| is_wanted(profile)).min_by_key(distance).unwrap_or(Profile::BOSS)
    }
}

const fn loose(depth: u8, error_percent: u8, slip_window: u16) -> Bot {
    Bot::Rung(Rung { depth, error_percent, slip_window, steady: false, weights: TermWeights::TUNED })
}

const fn steady(depth: u8, error_percent: u8, slip_window: u16) -> Bot {
    Bot::Rung(Rung { depth, error_percent, slip_window, steady: true, weights: TermWeights::TUNED })
}

const fn rated(elo: i32, margin: u32) -> Option<Rating> {
    Some(Rating { elo, margin })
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

/// These bots define the scale, so their margin is only how far they may be from the people whom they play like.
const fn human(id: &'static str, name: &'static str, rating: u16, character: &'static str) -> Profile {
    off_ladder(rung(id, name, Bot::Human(rating), rated(rating as i32, 100), character))
}

const fn off_ladder(profile: Profile) -> Profile {
    Profile { ladder: false, ..profile }
}

#[rustfmt::skip]
const CATALOGUE: &[Profile] = &[
    off_ladder(rung("echo", "Echo", Bot::Echo, None, "Finds your level as you play, and keeps the game close.")),
    human("human-600", "Milo", 600, "Has just learned the moves, and wants the queen out at once."),
    rung("rung-01", "Pebble", loose(1, 65, 420), rated(658, 47), "Knows how the pieces move, and forgets where they stand."),
    human("human-700", "Poppy", 700, "Gives every check there is, to see what happens."),
    human("human-800", "Theo", 800, "Takes back what you take, and sometimes spots a free piece."),
    rung("rung-02", "Clover", loose(1, 60, 350), rated(812, 47), "Pushes on cheerfully and trusts to luck."),
    off_ladder(rung("warm-up", "Warm-Up Bot", loose(2, 65, 380), rated(856, 51), "A friendly game to get your eye in.")),
    human("human-900", "Amara", 900, "Knows an opening trap or two, and falls for others."),
    human("human-1000", "Jonas", 1000, "Gets the pieces out, then loses sight of one."),
    rung("rung-03", "Acorn", loose(1, 55, 300), rated(1014, 49), "Grabs what it sees and hopes for the best."),
    rung("rung-04", "Thistle", loose(1, 50, 250), rated(1096, 49), "Prickly when poked, careless when left alone."),
    human("human-1100", "Priya", 1100, "Sees your threat, if it is only one move away."),
    rung("rung-05", "Brook", loose(2, 49, 275), rated(1195, 46), "Starts with a plan and drifts away from it."),
    human("human-1200", "Mateo", 1200, "Attacks first and counts the defenders later."),
    rung("rung-06", "Fern", loose(2, 45, 240), rated(1295, 46), "Develops nicely, then drops a pawn or two."),
    human("human-1300", "Hana", 1300, "Plays sensibly until the position gets busy."),
    human("human-1400", "Felix", 1400, "Has a pet opening and an eye for a fork."),
    rung("rung-07", "Heather", loose(2, 40, 210), rated(1454, 46), "Keeps its big pieces safe, if not its small ones."),
    human("human-1500", "Nadia", 1500, "A keen regular: sound plans, and a slip or two a game."),
    rung("rung-08", "Birch", steady(2, 35, 180), rated(1581, 53), "Takes back what you take, and finishes the job."),
    human("human-1600", "Kwame", 1600, "Seldom leaves a piece loose, and notices when you do."),
    off_ladder(rung("flashlight", "Flashlight", Bot::Flashlight, rated(1603, 52), "Lights up a few short futures and follows the brightest.")),
    human("human-1700", "Ingrid", 1700, "Knows the main lines, and trades down when ahead."),
    rung("rung-09", "Rowan", steady(2, 28, 155), rated(1716, 44), "A club regular who never misses a free piece."),
    human("human-1800", "Rafael", 1800, "Calculates before committing, most of the time."),
    off_ladder(rung("flashlight-2", "Flashlight II", Bot::SecondFlashlight { predicts: true }, rated(1851, 51), "Learns how you play, and steers for where you will slip.")),
    rung("rung-10", "Juniper", steady(3, 18, 110), rated(1874, 51), "Spots a fork and enjoys it."),
    human("human-1900", "Mei", 1900, "Improves piece by piece, and waits for your mistake."),
    human("human-2000", "Tomas", 2000, "A strong club player who makes you earn everything."),
    rung("rung-11", "Cedar", steady(3, 10, 80), rated(2007, 47), "Solid, patient and seldom careless."),
    human("human-2100", "Leila", 2100, "Turns a small initiative into a long evening."),
    rung("rung-12", "Flint", steady(4, 7, 60), rated(2131, 40), "Leave something loose and it strikes."),
    rung("rung-13", "Slate", steady(5, 12, 70), rated(2198, 48), "Lays one small advantage on another."),
    human("human-2200", "Anders", 2200, "Well prepared, and hard to surprise."),
    human("human-2300", "Sofia", 2300, "Finds the quiet move at the end of the line."),
    human("human-2400", "Viktor", 2400, "Plays like a master, and errs as rarely."),
    rung("rung-14", "Granite", steady(6, 20, 85), rated(2412, 46), "Hard to crack, and it knows its endings."),
    rung("rung-15", "Crag", steady(6, 7, 55), rated(2491, 67), "Calculates a move further than you would like."),
    rung("rung-16", "Ridge", steady(7, 21, 85), rated(2593, 84), "Walks a narrow line without looking down."),
    rung("rung-17", "Glacier", steady(7, 4, 40), rated(2779, 100), "Squeezes slowly and does not let go."),
    rung("rung-18", "Spire", steady(8, 17, 75), rated(2865, 112), "Sees your threat before you have thought of it."),
    rung("rung-19", "Cornice", steady(8, 4, 40), rated(2994, 123), "Lets you think that you are safe."),
    rung("rung-20", "Summit", steady(9, 14, 65), rated(3099, 133), "A master's game, with the rarest of lapses."),
    rung("boss", "The Boss", Bot::Boss, rated(3858, 340), "The engine at full strength."),
];
