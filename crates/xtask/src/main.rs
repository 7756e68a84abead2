//! `cargo xtask`: given Rust and Node, installs whatever else is missing, then builds, serves, packs or tests.

mod checkout;
mod checks;
mod format;
mod pack;
mod process;
mod serve;
mod site;
mod tools;
mod words;

use anyhow::Result;
use clap::{Args, Parser};

use crate::checkout::Checkout;
use crate::site::Profile;

/// Builds, serves, packs and tests Outpost, and installs the tools that this needs.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the site and serve it on this machine
    Serve {
        /// The port, if not the first free one from 8080
        #[arg(long)]
        port: Option<u16>,
        #[command(flatten)]
        options: BuildOptions,
    },
    /// Write the site to dist/
    Build(BuildOptions),
    /// Write the npm packages of the engine and the board, and a zip of the site to packages/
    Pack(BuildOptions),
    /// Format the Rust, with its Leptos views
    Format,
    /// Check the catalogue of messages against the code, and each translation against the English
    Words {
        /// One language's tag, if not all
        language: Option<String>,
    },
    /// Run the lints, the native tests and the browser tests
    Test,
}

#[derive(Args)]
struct BuildOptions {
    /// Make a debug build: much larger and slower, but rebuilt in seconds
    #[arg(long)]
    quick: bool,
}

impl BuildOptions {
    fn profile(&self) -> Profile {
        if self.quick { Profile::Quick } else { Profile::Release }
    }
}

fn main() -> Result<()> {
    let task = Task::parse();
    let checkout = Checkout::find()?;
    match task {
        Task::Build(options) => site::build(&checkout, options.profile()),
        Task::Serve { port, options } => {
            site::build(&checkout, options.profile())?;
            serve::serve(&checkout.path(site::FOLDER), port)
        }
        Task::Pack(options) => {
            site::build(&checkout, options.profile())?;
            pack::write_packages(&checkout)
        }
        Task::Format => format::rewrite(&checkout),
        Task::Words { language } => words::check(&checkout, language),
        Task::Test => checks::run_all(&checkout),
    }
}
