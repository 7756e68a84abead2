//! What was really played in the opening, counted in the games of masters and of club players.

mod exit;
mod file;

use outpost_rules::Move;

pub use self::exit::TheoryExit;
pub use self::file::Theory;

/// Whose games were counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Players {
    Masters,
    Club,
}

/// The games that went on from a position with one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TheoryMove {
    pub mv: Move,
    pub white: u32,
    pub draws: u32,
    pub black: u32,
    /// The mean of those who played it, to the nearest ten.
    pub rating: Option<u16>,
    pub last_year: Option<u16>,
}

impl TheoryMove {
    pub fn games(&self) -> u32 {
        self.white.saturating_add(self.draws).saturating_add(self.black)
    }
}

impl Players {
    /// Club games are those of players under this rating.
    pub const LEAST_MASTER_RATING: u16 = 2200;

    /// Those whom a player of this rating meets.
    pub fn around(rating: u16) -> Players {
        if rating >= Players::LEAST_MASTER_RATING { Players::Masters } else { Players::Club }
    }

    /// Where the site has their counts. The address changes whenever the counts do.
    pub fn address(self) -> String {
        const MASTERS: u32 = file::stated_checksum(include_bytes!("counts/masters.bin"));
        const CLUB: u32 = file::stated_checksum(include_bytes!("counts/club.bin"));
        let edition = if self == Players::Masters { MASTERS } else { CLUB };
        format!("counts/{}.bin?edition={edition:08x}", <&str>::from(self))
    }

    /// The counts that come with the program. A page fetches them from their [`address`](Players::address).
    #[cfg(not(target_family = "wasm"))]
    pub fn shipped(self) -> Theory {
        let bytes: &[u8] = match self {
            Players::Masters => include_bytes!("counts/masters.bin"),
            Players::Club => include_bytes!("counts/club.bin"),
        };
        Theory::from_bytes(bytes.into()).expect("the shipped counts are sound")
    }
}
