//! The npm packages, and the browsers that the tests drive.

use std::env;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::checkout::Checkout;
use crate::process::{find_any, output, run};

/// A browser that the tests drive.
pub struct Browser {
    /// Names its path, for the user and for the tests.
    pub variable: &'static str,
    /// The first is also Debian's package.
    programs: &'static [&'static str],
    on_macos: &'static str,
}

pub const BROWSERS: [Browser; 2] = [
    Browser {
        variable: "OUTPOST_CHROMIUM",
        programs: &["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
        on_macos: "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    },
    Browser {
        variable: "OUTPOST_FIREFOX",
        programs: &["firefox-esr", "firefox"],
        on_macos: "/Applications/Firefox.app/Contents/MacOS/firefox",
    },
];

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

pub fn set_up_browser(&Browser { variable, programs, on_macos }: &Browser) -> Result<PathBuf> {
    let find = || {
        let named = env::var_os(variable).map(PathBuf::from);
        named.or_else(|| find_any(programs)).or_else(|| Some(PathBuf::from(on_macos)).filter(|path| path.is_file()))
    };
    let package = programs[0];
    let missing = || format!("the browser tests need {package}: install it, or set {variable} to its path");
    if find().is_none() {
        apt("Updating the list of system packages", &["update"]).with_context(missing)?;
        apt(&format!("Installing {package}"), &["install", "--yes", "--no-install-recommends", package])
            .with_context(missing)?;
    }
    find().with_context(missing)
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
