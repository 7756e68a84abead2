//! Everything that `cargo xtask test` checks.

use std::env::consts::EXE_SUFFIX;
use std::{panic, thread};

use anyhow::Result;

use crate::checkout::Checkout;
use crate::process::run;
use crate::site::{self, Profile};
use crate::tools::browsers::{CHROMIUM, FIREFOX};
use crate::tools::wasm::{TARGET, WasmTools};
use crate::tools::{npm, relay};
use crate::{format, pack};

/// The crates of views run only in a browser, so they are linted for wasm and tested there.
const NATIVE_CRATES: [&str; 4] =
    ["--workspace", "--exclude=outpost-board", "--exclude=outpost-element", "--exclude=outpost-ui"];
const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

/// Runs every check, the quickest first, and stops after one that fails.
pub fn run_all(checkout: &Checkout) -> Result<()> {
    npm::install(checkout, "tests")?;
    // The element's types are checked against the libraries that it imports.
    npm::install(checkout, "web")?;
    let browsers = [(CHROMIUM.variable, CHROMIUM.set_up(checkout)?), (FIREFOX.variable, FIREFOX.set_up(checkout)?)];
    let relay = relay::set_up()?;
    let npm = || npm::command(checkout, "tests");

    format::check(checkout)?;
    run("Linting the JavaScript and the Python", npm()?.args(["run", "lint"]))?;
    run("Checking their types", npm()?.args(["run", "typecheck"]))?;
    // The site's build keeps only one core busy.
    thread::scope(|scope| {
        let native = scope.spawn(|| check_natively(checkout));
        let site = lint_for_wasm(checkout).and_then(|()| site::build(checkout, Profile::Release));
        native.join().unwrap_or_else(|fault| panic::resume_unwind(fault)).and(site)
    })?;
    pack::write_packages(checkout)?;

    // The native tests have just built the program, which the browser tests compare with the worker.
    let program = checkout.target().join(format!("debug/outpost{EXE_SUFFIX}"));
    run("Running the browser tests", npm()?.arg("test").envs(browsers).envs(relay).env("OUTPOST_PROGRAM", program))
}

fn check_natively(checkout: &Checkout) -> Result<()> {
    let cargo = || checkout.command("cargo");
    run(
        "Linting the Rust",
        cargo().args(["clippy", "--locked", "--all-targets"]).args(NATIVE_CRATES).args(DENY_WARNINGS),
    )?;
    run("Running the native tests", cargo().arg("test").args(NATIVE_CRATES))?;
    run("Packaging the crates", cargo().args(["package", "--quiet", "--allow-dirty", "--no-verify"]))
}

fn lint_for_wasm(checkout: &Checkout) -> Result<()> {
    let mut clippy = WasmTools::set_up(checkout)?.command(checkout, "cargo")?;
    clippy.args(["clippy", "--target", TARGET]);
    for package in site::packages(checkout)? {
        clippy.args(["--package", &package]);
    }
    run("Linting the Rust for wasm", clippy.args(DENY_WARNINGS))
}
