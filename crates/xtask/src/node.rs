//! The npm packages, and the browser that the tests drive.

use std::env;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::checkout::Checkout;
use crate::process::{find_any, output, run};

const BROWSERS: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const MAC_CHROME: &str = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

pub fn npm(checkout: &Checkout) -> Result<Command> {
    let mut npm = checkout.command(find_any(&["npm"]).context("npm is missing; install Node 20 or later")?);
    npm.current_dir(checkout.path("tests"));
    Ok(npm)
}

pub fn install_packages(checkout: &Checkout) -> Result<()> {
    let wanted = checkout.digest("tests/package-lock.json")?;
    let stamp = checkout.path("tests/node_modules/.installed");
    if fs::read_to_string(&stamp).ok().as_ref() != Some(&wanted) {
        run("Installing the npm packages", npm(checkout)?.args(["ci", "--no-audit", "--no-fund"]))?;
        fs::write(stamp, wanted)?;
    }
    Ok(())
}

pub fn set_up_browser() -> Result<PathBuf> {
    let find = || {
        let named = env::var_os("OUTPOST_CHROMIUM").map(PathBuf::from);
        named.or_else(|| find_any(&BROWSERS)).or_else(|| Some(PathBuf::from(MAC_CHROME)).filter(|path| path.is_file()))
    };
    let missing = "the browser tests need Chromium or Chrome: install one, or set OUTPOST_CHROMIUM to its path";
    if find().is_none() {
        apt("Updating the list of system packages", &["update"]).context(missing)?;
        apt("Installing Chromium", &["install", "--yes", "--no-install-recommends", "chromium"]).context(missing)?;
    }
    find().context(missing)
}

/// Never asks for a password.
fn apt(step: &str, arguments: &[&str]) -> Result<()> {
    let apt = find_any(&["apt-get"]).context("apt-get is not available")?;
    let is_root = output(Command::new("id").arg("-u")).as_deref() == Some("0");
    let mut command = if is_root { Command::new(&apt) } else { Command::new("sudo") };
    if !is_root {
        command.arg("--non-interactive").arg(&apt);
    }
    run(step, command.env("DEBIAN_FRONTEND", "noninteractive").arg("-qq").args(arguments))
}
