//! The options, and the words of `setoption`.

use outpost_protocol::{Bot, Profile};

use crate::Engine;

const IN_BROWSER: bool = cfg!(target_family = "wasm");

const HASH: Spin = Spin::new("Hash", Engine::DEFAULT_TABLE_MB as u32, 1, if IN_BROWSER { 1024 } else { 65_536 });
const THREADS: Spin = Spin::new("Threads", 1, 1, if IN_BROWSER { 1 } else { 256 });
const LINES: Spin = Spin::new("MultiPV", 1, 1, 256);
const OVERHEAD: Spin = Spin::new("Move Overhead", 10, 0, 5000);
const ELO: Spin = Spin::new("UCI_Elo", 1500, 0, 4000);
const SEED: Spin = Spin::new("Seed", 0, 0, i32::MAX as u32);
const CHECKS: [&str; 3] = ["Ponder", "UCI_Chess960", "UCI_LimitStrength"];

struct Spin {
    name: &'static str,
    default: u32,
    least: u32,
    most: u32,
}

impl Spin {
    const fn new(name: &'static str, default: u32, least: u32, most: u32) -> Spin {
        Spin { name, default, least, most }
    }

    fn read(&self, value: &str) -> Result<u32, String> {
        let Spin { name, least, most, .. } = *self;
        let number = value.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| format!("{name} takes a number from {least} to {most}, not \"{value}\""))
    }
}

pub(super) struct Options {
    pub lines: u32,
    pub overhead_ms: u32,
    pub chess960: bool,
    pub seed: u32,
    limit_strength: bool,
    elo: u32,
    bot: Bot,
}

/// A change that has to wait until the engine is free.
pub(super) enum EngineChange {
    TableSize(u32),
    Threads(u32),
    NewGame,
}

impl EngineChange {
    /// Returns a line to send if the change fails.
    pub fn apply(&self, engine: &mut Engine) -> Option<String> {
        match *self {
            EngineChange::TableSize(megabytes) => {
                return (!engine.set_table_size(megabytes as usize))
                    .then(|| format!("info string there is not enough memory for a Hash of {megabytes} MB"));
            }
            EngineChange::Threads(threads) => engine.set_threads(threads as usize),
            EngineChange::NewGame => engine.new_game(),
        }
        None
    }
}

impl Default for Options {
    fn default() -> Options {
        Options {
            lines: LINES.default,
            overhead_ms: OVERHEAD.default,
            chess960: false,
            seed: SEED.default,
            limit_strength: false,
            elo: ELO.default,
            bot: Bot::Boss,
        }
    }
}

impl Options {
    pub fn declarations() -> impl Iterator<Item = String> {
        let spins = [HASH, THREADS, LINES, OVERHEAD, ELO, SEED].map(|Spin { name, default, least, most }| {
            format!("option name {name} type spin default {default} min {least} max {most}")
        });
        let checks = CHECKS.map(|name| format!("option name {name} type check default false"));
        let ids: Vec<_> = Profile::all().iter().map(|profile| profile.id).collect();
        let bots = format!("option name Bot type combo default {} var {}", Profile::BOSS.id, ids.join(" var "));
        spins.into_iter().chain(checks).chain([bots, "option name Clear Hash type button".into()])
    }

    /// Who is to play. A limit on strength comes before the choice of a bot.
    pub fn bot(&self) -> Bot {
        if self.limit_strength { Profile::nearest_rung(self.elo as i32).bot } else { self.bot }
    }

    pub fn set(&mut self, words: &[&str]) -> Result<Option<EngineChange>, String> {
        let ["name", words @ ..] = words else {
            return Err("setoption takes \"name\" and a name, then \"value\" and a value".into());
        };
        let mut parts = words.splitn(2, |&word| word == "value").map(|part| part.join(" "));
        let (name, value) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        let lowered = value.to_ascii_lowercase();
        let check = || lowered.parse::<bool>().map_err(|_| format!("{name} takes true or false, not \"{value}\""));
        match name.to_ascii_lowercase().as_str() {
            "hash" => return Ok(Some(EngineChange::TableSize(HASH.read(&value)?))),
            "threads" => return Ok(Some(EngineChange::Threads(THREADS.read(&value)?))),
            "clear hash" => return Ok(Some(EngineChange::NewGame)),
            "multipv" => self.lines = LINES.read(&value)?,
            "move overhead" => self.overhead_ms = OVERHEAD.read(&value)?,
            "uci_elo" => self.elo = ELO.read(&value)?,
            "seed" => self.seed = SEED.read(&value)?,
            // The option only tells the client that `go ponder` is understood.
            "ponder" => _ = check()?,
            "uci_chess960" => self.chess960 = check()?,
            "uci_limitstrength" => self.limit_strength = check()?,
            "bot" => self.bot = Profile::find(&lowered).ok_or_else(|| format!("there is no Bot \"{value}\""))?.bot,
            _ => return Err(format!("there is no option \"{name}\"")),
        }
        Ok(None)
    }
}
