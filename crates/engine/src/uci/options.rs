//! The options, and the words of `setoption`.

use outpost_protocol::{Bot, Profile, Task};

use super::error::UciError;
use super::large::LargeNetwork;
use super::number;
use crate::bots::Boss;
use crate::{Engine, Network, SettingError, Shape};

const IN_BROWSER: bool = cfg!(target_family = "wasm");

const HASH: Spin = Spin::new("Hash", Engine::DEFAULT_TABLE_MB as u32, 1, if IN_BROWSER { 1024 } else { 65_536 });
const THREADS: Spin = Spin::new("Threads", 1, 1, if IN_BROWSER { 32 } else { Engine::MOST_THREADS as u32 });
const LINES: Spin = Spin::new("MultiPV", 1, 1, 500);
const OVERHEAD: Spin = Spin::new("Move Overhead", 10, 0, 5000);
const SKILL: Spin = Spin::new("Skill Level", 20, 0, 20);
/// What is accepted. The range that is declared is the ladder's, which lies within it.
const ELO: Spin = Spin::new("UCI_Elo", 1500, 0, 4000);
const SEED: Spin = Spin::new("Seed", 0, 0, i32::MAX as u32);
const CHECKS: [&str; 4] = ["Ponder", "UCI_Chess960", "UCI_LimitStrength", "UCI_ShowWDL"];
/// Options of Stockfish, old and new, and of the protocol, which pages set without asking. They change nothing here.
const IGNORED: &str = "analysis contempt, contempt, debug log file, evalfile, evalfilesmall, king safety, \
    min split depth, minimum thinking time, nodestime, numapolicy, ownbook, skill level maximum error, \
    skill level probability, slow mover, syzygy50moverule, syzygypath, syzygyprobedepth, syzygyprobelimit, \
    uci_analysemode, uci_opponent, use nnue, write debug log";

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

    fn read(&self, value: &str) -> Result<u32, UciError> {
        let Spin { name, least, most, .. } = *self;
        let number = number::parse(value)
            .and_then(|number| u32::try_from(number).ok())
            .filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| UciError::OutOfRange { name, least, most, text: value.into() })
    }
}

pub(super) struct Options {
    pub lines: u32,
    pub overhead_ms: u32,
    pub chess960: bool,
    /// `None` until it is set.
    seed: Option<u32>,
    pub show_wdl: bool,
    skill: u32,
    limit_strength: bool,
    elo: u32,
    bot: Bot,
}

/// A change that has to wait until the engine is free.
pub(super) enum EngineChange {
    TableSize(u32),
    Threads(u32),
    Network(Shape),
    NewGame,
}

impl EngineChange {
    pub fn apply(&self, boss: &mut Boss, large: &LargeNetwork) -> Result<(), SettingError> {
        match *self {
            EngineChange::TableSize(megabytes) => boss.engine().set_table_size(megabytes as usize)?,
            EngineChange::Threads(threads) => boss.engine().set_threads(threads as usize)?,
            // A large network that did not come has been reported already.
            EngineChange::Network(Shape::Large) => boss.set_network(large.get().unwrap_or_else(Network::small)),
            EngineChange::Network(Shape::Small) => boss.set_network(Network::small()),
            EngineChange::NewGame => boss.new_game(),
        }
        Ok(())
    }
}

impl Default for Options {
    fn default() -> Options {
        Options {
            lines: LINES.default,
            overhead_ms: OVERHEAD.default,
            chess960: false,
            seed: None,
            show_wdl: false,
            skill: SKILL.default,
            limit_strength: false,
            elo: ELO.default,
            bot: Bot::Boss,
        }
    }
}

impl Options {
    pub fn declarations() -> impl Iterator<Item = String> {
        let rating = |profile: &Profile| profile.rating.map_or(0, |rating| rating.elo.unsigned_abs());
        let elo = Spin { least: rating(Profile::nearest_rung(0)), most: rating(Profile::BOSS), ..ELO };
        let spins = [HASH, THREADS, LINES, OVERHEAD, SKILL, elo, SEED].map(|Spin { name, default, least, most }| {
            format!("option name {name} type spin default {default} min {least} max {most}")
        });
        let checks = CHECKS.map(|name| format!("option name {name} type check default false"));
        let ids: Vec<_> = Profile::all().iter().map(|profile| profile.id).collect();
        let bots = format!("option name Bot type combo default {} var {}", Profile::BOSS.id, ids.join(" var "));
        let first_network = if IN_BROWSER { "small" } else { "large" };
        let networks = format!("option name Network type combo default {first_network} var small var large");
        spins.into_iter().chain(checks).chain([bots, networks, "option name Clear Hash type button".into()])
    }

    /// Who is to play: by `UCI_Elo` if strength is limited, else by `Bot` unless that is the Boss, else by skill.
    pub fn bot(&self) -> Bot {
        if self.limit_strength {
            return Profile::nearest_rung(self.elo as i32).bot;
        }
        if self.bot != Bot::Boss || self.skill == SKILL.most {
            return self.bot;
        }
        let mut ladder = Profile::all().iter().filter(|profile| profile.ladder);
        ladder.nth(self.skill as usize).map_or(Bot::Boss, |profile| profile.bot)
    }

    /// The bot's move. A page that sets `Skill Level` knows of no `Seed`, and expects a different game each time.
    pub fn move_task(&self, now_ms: u64) -> Task {
        let bot = self.bot();
        let is_by_skill = !self.limit_strength && bot != self.bot;
        match self.seed {
            None if is_by_skill => Task::Move { bot, seed: now_ms as u32, vary_opening: true },
            seed => Task::Move { bot, seed: seed.unwrap_or(SEED.default), vary_opening: false },
        }
    }

    pub fn set(&mut self, words: &[&str]) -> Result<Option<EngineChange>, UciError> {
        let ["name", words @ ..] = words else {
            return Err(UciError::NoOptionName);
        };
        let mut parts = words.splitn(2, |&word| word == "value").map(|part| part.join(" "));
        let name = parts.next().unwrap_or_default();
        let value = parts.next().unwrap_or_default();
        let lowered = value.to_ascii_lowercase();
        let check = || {
            lowered.parse::<bool>().map_err(|_| UciError::NotTrueOrFalse { name: name.clone(), text: value.clone() })
        };
        match name.to_ascii_lowercase().as_str() {
            "hash" => return Ok(Some(EngineChange::TableSize(HASH.read(&value)?))),
            "threads" => return Ok(Some(EngineChange::Threads(THREADS.read(&value)?))),
            "network" if lowered == "small" => return Ok(Some(EngineChange::Network(Shape::Small))),
            "network" if lowered == "large" => return Ok(Some(EngineChange::Network(Shape::Large))),
            "network" => return Err(UciError::UnknownNetwork(value)),
            "clear hash" => return Ok(Some(EngineChange::NewGame)),
            "multipv" => self.lines = LINES.read(&value)?,
            "move overhead" => self.overhead_ms = OVERHEAD.read(&value)?,
            "uci_elo" => self.elo = ELO.read(&value)?,
            "skill level" => self.skill = SKILL.read(&value)?,
            "uci_showwdl" => self.show_wdl = check()?,
            "seed" => self.seed = Some(SEED.read(&value)?),
            // The option only tells the client that `go ponder` is understood.
            "ponder" => _ = check()?,
            "uci_chess960" => self.chess960 = check()?,
            "uci_limitstrength" => self.limit_strength = check()?,
            "bot" => self.bot = Profile::find(&lowered).ok_or(UciError::UnknownBot(value))?.bot,
            "uci_variant" if lowered == "chess" => {}
            "uci_variant" => return Err(UciError::UnknownVariant(value)),
            other if IGNORED.split(", ").any(|ignored| ignored == other) => {}
            _ => return Err(UciError::UnknownOption(name)),
        }
        Ok(None)
    }
}
