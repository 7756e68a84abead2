//! The model of people's moves: fitting it, and measuring it and its bots.

mod book;
mod estimate;
mod fit;
mod games;
mod measure;
mod trainer;

/// The first network, the second, and the book.
const FILE_NAMES: [&str; 3] = ["glance.net", "calculation.net", "openings.book"];

#[derive(clap::Subcommand)]
pub enum Command {
    /// Fit the model to rated games
    Fit(fit::Options),
    /// Give the share of people's moves that the shipped model guesses, and its bots' loss beside theirs
    Measure(measure::Options),
    /// Give the error of the strength estimate on single games
    Estimate(estimate::Options),
}

pub fn run(command: &Command) -> anyhow::Result<()> {
    match command {
        Command::Fit(options) => fit::run(options),
        Command::Measure(options) => measure::run(options),
        Command::Estimate(options) => estimate::run(options),
    }
}
