//! The browsers that the tests drive.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use super::{cache, npm};
use crate::checkout::Checkout;
use crate::process::{find_any, output, run};

pub struct Browser {
    /// Names its path, for the user and for the tests.
    pub variable: &'static str,
    debian_package: &'static str,
    on_path: &'static [&'static str],
    /// Under `/Applications`.
    on_macos: &'static str,
    /// Under one of the folders for programs.
    on_windows: &'static str,
    download: fn(&Checkout) -> Result<PathBuf>,
}

pub const CHROMIUM: Browser = Browser {
    variable: "OUTPOST_CHROMIUM",
    // It draws no window around each page, which saves the tests two fifths of their work.
    debian_package: "chromium-headless-shell",
    on_path: &["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    on_macos: "Google Chrome.app/Contents/MacOS/Google Chrome",
    on_windows: r"Google\Chrome\Application\chrome.exe",
    download: download_chromium,
};

pub const FIREFOX: Browser = Browser {
    variable: "OUTPOST_FIREFOX",
    debian_package: "firefox-esr",
    on_path: &["firefox-esr", "firefox"],
    on_macos: "Firefox.app/Contents/MacOS/firefox",
    on_windows: r"Mozilla Firefox\firefox.exe",
    download: download_firefox,
};

impl Browser {
    /// Finds the browser or installs it, and returns its path. Never asks for more rights than it has.
    pub fn set_up(&self, checkout: &Checkout) -> Result<PathBuf> {
        if let Some(found) = self.find() {
            let is_best = env::var_os(self.variable).is_some() || find_any(&[self.debian_package]).is_some();
            return Ok(if is_best || !is_root_on_debian() { found } else { self.install_with_apt().unwrap_or(found) });
        }
        // A bare container lacks the libraries that a downloaded browser needs, and Debian's package brings them.
        let installed = if is_root_on_debian() { self.install_with_apt() } else { (self.download)(checkout) };
        let Browser { debian_package: name, variable, .. } = self;
        installed.with_context(|| format!("the browser tests need {name}: install it, or set {variable} to its path"))
    }

    fn find(&self) -> Option<PathBuf> {
        if let Some(named) = env::var_os(self.variable) {
            return Some(named.into());
        }
        let windows_folders = ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"].into_iter().filter_map(env::var_os);
        let mut usual_places: Vec<_> = windows_folders.map(|folder| Path::new(&folder).join(self.on_windows)).collect();
        usual_places.push(Path::new("/Applications").join(self.on_macos));
        find_any(self.on_path).or_else(|| usual_places.into_iter().find(|path| path.is_file()))
    }

    fn install_with_apt(&self) -> Result<PathBuf> {
        let apt = |step: &str, arguments: &[&str]| {
            run(step, Command::new("apt-get").env("DEBIAN_FRONTEND", "noninteractive").arg("-qq").args(arguments))
        };
        let package = self.debian_package;
        apt("Updating the list of system packages", &["update"])?;
        apt(&format!("Installing {package}"), &["install", "--yes", "--no-install-recommends", package])?;
        self.find().with_context(|| format!("{package} is not on the PATH"))
    }
}

fn is_root_on_debian() -> bool {
    let is_debian =
        fs::read_to_string("/etc/os-release").is_ok_and(|text| text.lines().any(|line| line == "ID=debian"));
    is_debian && output(Command::new("id").arg("-u")).is_ok_and(|user| user == "0")
}

fn download_chromium(checkout: &Checkout) -> Result<PathBuf> {
    let install = ["exec", "--no", "--", "playwright", "install", "--no-shell", "chromium"];
    run("Downloading Playwright's Chromium", npm::command(checkout, "tests")?.args(install))?;
    let mut node = checkout.command("node");
    node.current_dir(checkout.path("tests"));
    Ok(output(node.args(["--print", "require('@playwright/test').chromium.executablePath()"]))?.into())
}

/// Playwright's Firefox is a patched one, so the test drives an ordinary one with Puppeteer.
fn download_firefox(checkout: &Checkout) -> Result<PathBuf> {
    eprintln!("==> Downloading Firefox");
    let mut npm = npm::command(checkout, "tests")?;
    npm.args(["exec", "--no", "--", "browsers", "install", "firefox@stable", "--format", "{{path}}", "--path"]);
    let printed = output(npm.arg(cache()?.join("browsers")))?;
    Ok(printed.lines().last().context("the download named no path")?.into())
}
