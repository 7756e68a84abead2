//! The `outpost` program.

mod bots;
mod clock;
mod describe;
mod explore;
mod games;
mod input;
mod insights;
mod perft;
mod pgn;
mod play;
mod review;
mod uci;
mod visible;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use outpost_engine::Uci;

/// A chess engine and opponent. With no command, it speaks UCI.
#[derive(Parser)]
#[command(name = "outpost", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Speak UCI on standard input and output
    Uci,
    /// Play a game in the terminal
    Play(Box<play::Options>),
    /// Count the move sequences of a given length, for each first move
    Perft {
        /// The length, in plies
        #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(Uci::DEEPEST_PERFT)))]
        depth: u32,
        /// The position, if not the usual start
        #[arg(long)]
        fen: Option<String>,
    },
    /// Run a fixed search, and print its nodes and speed
    Bench,
    /// List the opponents, weakest first
    Bots {
        /// Print a JSON array
        #[arg(long)]
        json: bool,
    },
    /// Print the facts about a position as JSON, each from 0 to 1
    Describe {
        /// The position
        #[arg(required = true)]
        fen: Vec<String>,
    },
    /// Read any PGN, and write it in the export format
    Pgn {
        /// The file, or - for standard input
        file: PathBuf,
        /// Write one line of JSON for each game
        #[arg(long)]
        json: bool,
    },
    /// Count the moves that were played from a position, with their results
    Explore(explore::Options),
    /// Find what costs a player the most points, against others of their rating
    Insights(insights::Options),
    /// Grade and explain every move, and write annotated PGN
    Review {
        /// The file, or - for standard input
        file: PathBuf,
        /// Write one line of JSON for each game
        #[arg(long)]
        json: bool,
    },
}

fn main() -> ExitCode {
    let out = &mut io::stdout().lock();
    let result = match Arguments::parse().command.unwrap_or(Command::Uci) {
        Command::Uci => uci::converse(out),
        Command::Play(options) => play::run(*options, out),
        Command::Perft { depth, fen } => perft::run(depth, fen.as_deref(), out),
        Command::Bench => uci::bench(out),
        Command::Bots { json } => bots::list(json, out),
        Command::Describe { fen } => describe::run(&fen.join(" "), out),
        Command::Pgn { file, json } => pgn::run(&file, json, out),
        Command::Explore(options) => explore::run(&options, out),
        Command::Insights(options) => insights::run(&options, out),
        Command::Review { file, json } => review::run(&file, json, out),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            games::warn(&format!("{error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
