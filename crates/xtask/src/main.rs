//! `cargo xtask`: given Rust and Node, installs whatever else is missing, then builds, serves or tests.

mod checkout;
mod checks;
mod node;
mod package;
mod process;
mod serve;
mod site;
mod wasm;

use anyhow::Result;
use clap::Parser;

use crate::checkout::Checkout;
use crate::wasm::WasmTools;

/// Builds, serves and tests Outpost, and installs the tools that this needs.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the site and serve it on this machine
    Serve {
        /// The port, if not the first free one from 8080
        #[arg(long)]
        port: Option<u16>,
    },
    /// Write the site to dist/
    Build,
    /// Run the lints, the native tests and the browser tests
    Test,
}

fn main() -> Result<()> {
    let task = Task::parse();
    let checkout = Checkout::find()?;
    node::install_packages(&checkout)?;
    let tools = WasmTools::set_up(&checkout)?;
    match task {
        Task::Build => site::build(&checkout, &tools),
        Task::Serve { port } => {
            site::build(&checkout, &tools).and_then(|()| serve::serve(&checkout.path("dist"), port))
        }
        Task::Test => checks::run_all(&checkout, &tools),
    }
}
