//! The `outpost` program.

mod bots;
mod clock;
mod describe;
mod explore;
mod find;
mod games;
mod input;
mod insights;
mod language;
mod perft;
mod pgn;
mod play;
mod review;
mod uci;
mod visible;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use outpost_engine::Uci;
use outpost_words::t;

#[derive(Parser)]
#[command(name = "outpost", version, about = t!("terminal-help-program"))]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, value_name = "TAG", help = t!("terminal-help-language", languages = language::tags()))]
    lang: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = t!("terminal-help-uci"))]
    Uci,
    #[command(about = t!("terminal-help-play"))]
    Play(Box<play::Options>),
    #[command(about = t!("terminal-help-perft"))]
    Perft {
        #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(Uci::DEEPEST_PERFT)), help = t!("terminal-help-depth"))]
        depth: u32,
        #[arg(long, help = t!("terminal-help-fen"))]
        fen: Option<String>,
    },
    #[command(about = t!("terminal-help-bench"))]
    Bench,
    #[command(about = t!("terminal-help-bots"))]
    Bots {
        #[arg(long, help = t!("terminal-help-json-array"))]
        json: bool,
    },
    #[command(about = t!("terminal-help-describe"))]
    Describe {
        #[arg(required = true, help = t!("terminal-help-position"))]
        fen: Vec<String>,
    },
    #[command(about = t!("terminal-help-pgn"))]
    Pgn {
        #[arg(help = t!("terminal-help-file"))]
        file: PathBuf,
        #[arg(long, help = t!("terminal-help-json-lines"))]
        json: bool,
    },
    #[command(about = t!("database-help-find"))]
    Find(find::Options),
    #[command(about = t!("terminal-help-explore"))]
    Explore(explore::Options),
    #[command(about = t!("terminal-help-insights"))]
    Insights(insights::Options),
    #[command(about = t!("terminal-help-review"))]
    Review {
        #[arg(help = t!("terminal-help-file"))]
        file: PathBuf,
        #[arg(long, help = t!("terminal-help-json-lines"))]
        json: bool,
    },
}

fn main() -> ExitCode {
    match run() {
        Err(error) if !is_closed_pipe(&error) => {
            games::warn(&format!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run() -> anyhow::Result<()> {
    language::choose(std::env::args_os())?;
    let arguments = Arguments::from_arg_matches(&language::with_own_headings(Arguments::command()).get_matches())?;
    let out = &mut io::stdout().lock();
    match arguments.command.unwrap_or(Command::Uci) {
        Command::Uci => uci::converse(out),
        Command::Play(options) => play::run(*options, out),
        Command::Perft { depth, fen } => perft::run(depth, fen.as_deref(), out),
        Command::Bench => uci::bench(out),
        Command::Bots { json } => bots::list(json, out),
        Command::Describe { fen } => describe::run(&fen.join(" "), out),
        Command::Pgn { file, json } => pgn::run(&file, json, out),
        Command::Find(options) => find::run(&options, out),
        Command::Explore(options) => explore::run(&options, out),
        Command::Insights(options) => insights::run(&options, out),
        Command::Review { file, json } => review::run(&file, json, out),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
