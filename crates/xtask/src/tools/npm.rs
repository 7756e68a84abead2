//! The npm packages: the pieces in `web/`, and the test tools in `tests/`.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::checkout::Checkout;
use crate::process::{find_any, run};

/// npm, to be run in a folder of the checkout.
pub fn command(checkout: &Checkout, folder: impl AsRef<Path>) -> Result<Command> {
    let mut npm = checkout.command(find_any(&["npm"]).context("npm is missing; install Node 20 or later")?);
    npm.current_dir(checkout.path(folder));
    Ok(npm)
}

/// Installs a folder's packages, unless its lock file is the one that they were last installed from.
pub fn install(checkout: &Checkout, folder: &str) -> Result<()> {
    let lock_file = checkout.read(&format!("{folder}/package-lock.json"))?;
    let installed = checkout.path(folder).join("node_modules/.installed");
    if fs::read_to_string(&installed).is_ok_and(|installed| installed == lock_file) {
        return Ok(());
    }
    let step = format!("Installing the npm packages of {folder}/");
    run(&step, command(checkout, folder)?.args(["ci", "--no-audit", "--no-fund"]))?;
    Ok(fs::write(installed, lock_file)?)
}
