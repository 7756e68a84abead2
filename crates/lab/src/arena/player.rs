//! Who can play in a match, and how each is named on the command line.

use std::panic::{AssertUnwindSafe, catch_unwind};

use anyhow::{Context, Result, bail};
use outpost_engine::{Engine, bot_move};
use outpost_protocol::{Bot, Limits, Profile, Report, Rung, Score, TermWeights};
use outpost_rules::{History, Move, Random, Variant};

use super::control::Turn;
use super::outside::Outside;
use crate::design::Design;

pub const SYNTAX: &str = "A player is one of these, optionally after NAME::
  small, large, net=FILE        the live search with a network, then any of ,threads=N ,PARAMETER=N
  rung-03, flashlight, ...      a bot from the catalogue
  rung:DEPTH/ERROR%/WINDOW      an unnamed rung; add /steady for a steady one
  flashlight-2/blind            Flashlight II without its prediction
  random                        any legal move
  uci:COMMAND[,Option=value]    an outside engine";

/// Why a game was forfeited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Crash,
    IllegalMove,
    Time,
}

pub struct Choice {
    pub mv: Move,
    pub score: Option<Score>,
}

#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Engine { design: Box<Design>, threads: usize },
    Bot(Bot),
    Random,
    Outside { command: String, options: Vec<(String, String)> },
}

pub enum Player {
    Engine(Box<Engine>),
    Bot(Bot),
    Random,
    Outside(Outside),
}

impl Entrant {
    pub fn parse(text: &str) -> Result<Entrant> {
        let (name, spec) = text.split_once("::").unwrap_or((text, text));
        let kind = if let Some(spec) = spec.strip_prefix("uci:") {
            let (command, options) = spec.split_once(',').unwrap_or((spec, ""));
            let option = |text: &str| {
                let (name, value) = text.split_once('=').with_context(|| format!("“{text}” is not Option=value"))?;
                Ok((name.to_owned(), value.to_owned()))
            };
            Kind::Outside {
                command: command.into(),
                options: options.split_terminator(',').map(option).collect::<Result<_>>()?,
            }
        } else if let Some(settings) = spec.strip_prefix("rung:") {
            Kind::Bot(Bot::Rung(
                parse_rung(settings).with_context(|| format!("“{settings}” is not DEPTH/ERROR%/WINDOW"))?,
            ))
        } else if spec == "flashlight-2/blind" {
            Kind::Bot(Bot::SecondFlashlight { predicts: false })
        } else if spec == "random" {
            Kind::Random
        } else if spec == Profile::BOSS.id {
            Kind::Engine { design: Box::new(Design::parse("large")?), threads: 1 }
        } else if let Some(profile) = Profile::find(spec) {
            Kind::Bot(profile.bot)
        } else if Design::is_named_by(spec) {
            let (threads, rest): (Vec<&str>, Vec<&str>) =
                spec.split(',').partition(|part| part.starts_with("threads="));
            let threads = threads
                .last()
                .map_or(Ok(1), |part| part["threads=".len()..].parse())
                .context("threads is not a number")?;
            Kind::Engine { design: Box::new(Design::parse(&rest.join(","))?), threads }
        } else {
            bail!("“{spec}” is no player. {SYNTAX}")
        };
        Ok(Entrant { name: name.into(), kind })
    }

    pub fn start(&self, variant: Variant) -> Result<Player> {
        Ok(match &self.kind {
            Kind::Engine { design, threads } => {
                let mut engine = design.engine();
                engine.set_threads(*threads)?;
                Player::Engine(Box::new(engine))
            }
            Kind::Bot(bot) => Player::Bot(*bot),
            Kind::Random => Player::Random,
            Kind::Outside { command, options } => Player::Outside(Outside::start(command, options, variant)?),
        })
    }
}

fn parse_rung(settings: &str) -> Option<Rung> {
    let numbers = settings.strip_suffix("/steady").unwrap_or(settings);
    let [depth, error_percent, slip_window] = numbers.split('/').collect::<Vec<_>>()[..] else { return None };
    Some(Rung {
        depth: depth.parse().ok()?,
        error_percent: error_percent.parse().ok()?,
        slip_window: slip_window.parse().ok()?,
        steady: numbers != settings,
        weights: TermWeights::TUNED,
    })
}

impl Player {
    pub fn new_game(&mut self) -> Result<(), Fault> {
        match self {
            Player::Engine(engine) => engine.new_game(),
            Player::Outside(engine) => engine.new_game()?,
            Player::Bot(_) | Player::Random => (),
        }
        Ok(())
    }

    pub fn choose(&mut self, game: &History, turn: &Turn, seed: u32) -> Result<Choice, Fault> {
        match self {
            Player::Engine(engine) => choice(|| engine.best_move(game, &turn.limits())),
            // A bot is rated as it plays with time to spare.
            Player::Bot(bot) => choice(|| bot_move(*bot, game, seed, &Limits::default())),
            Player::Outside(engine) => engine.choose(game, turn),
            Player::Random => {
                let mut random = Random::new(u64::from(seed) << 32 | game.moves().len() as u64);
                Ok(Choice {
                    mv: *random.choose(&game.position().legal_moves()).ok_or(Fault::IllegalMove)?,
                    score: None,
                })
            }
        }
    }
}

fn choice(think: impl FnOnce() -> Report) -> Result<Choice, Fault> {
    let report = catch_unwind(AssertUnwindSafe(think)).map_err(|_| Fault::Crash)?;
    Ok(Choice { mv: report.best_move().ok_or(Fault::IllegalMove)?, score: report.score() })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::arena::Control;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_player_or_clock_is_read_or_refused_in_words(text in "(uci:|rung:|small,|a::)?[a-z0-9/=,.+é-]{0,12}") {
            for error in [Entrant::parse(&text).err(), Control::parse_clock(&text).err()].into_iter().flatten() {
                prop_assert!(error.to_string().contains("not") || error.to_string().contains(" no "), "{error}");
            }
        }
    }
}
