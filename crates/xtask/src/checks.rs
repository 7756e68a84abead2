//! Everything that `cargo xtask test` checks.

use std::env::consts::EXE_SUFFIX;

use anyhow::Result;

use crate::checkout::Checkout;
use crate::process::run;
use crate::site::{self, Profile};
use crate::tools::browsers::{CHROMIUM, FIREFOX};
use crate::tools::npm;
use crate::tools::wasm::{TARGET, WasmTools};
use crate::{format, pack};

/// The page's crate runs only in a browser, so it is linted for wasm and tested there.
const NATIVE_CRATES: [&str; 3] = ["--workspace", "--exclude", "outpost-ui"];
const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

/// Runs every check, the quickest first, and stops at the first that fails.
pub fn run_all(checkout: &Checkout) -> Result<()> {
    npm::install(checkout, "tests")?;
    let browsers = [(CHROMIUM.variable, CHROMIUM.set_up(checkout)?), (FIREFOX.variable, FIREFOX.set_up(checkout)?)];
    let cargo = || checkout.command("cargo");
    let npm = || npm::command(checkout, "tests");

    format::check(checkout)?;
    run("Linting the JavaScript and the Python", npm()?.args(["run", "lint"]))?;
    run("Checking their types", npm()?.args(["run", "typecheck"]))?;
    run(
        "Linting the Rust",
        cargo().args(["clippy", "--locked", "--all-targets"]).args(NATIVE_CRATES).args(DENY_WARNINGS),
    )?;
    lint_for_wasm(checkout)?;
    run("Running the native tests", cargo().arg("test").args(NATIVE_CRATES))?;
    run("Packaging the crates", cargo().args(["package", "--quiet", "--allow-dirty", "--no-verify"]))?;
    site::build(checkout, Profile::Release)?;
    pack::write_packages(checkout)?;

    // The native tests have just built the program, which the browser tests compare with the worker.
    let program = checkout.target().join(format!("debug/outpost{EXE_SUFFIX}"));
    run("Running the browser tests", npm()?.arg("test").envs(browsers).env("OUTPOST_PROGRAM", program))
}

fn lint_for_wasm(checkout: &Checkout) -> Result<()> {
    let mut clippy = WasmTools::set_up(checkout)?.command(checkout, "cargo")?;
    clippy.args(["clippy", "--target", TARGET]);
    for package in site::packages(checkout)? {
        clippy.args(["--package", &package]);
    }
    run("Linting the Rust for wasm", clippy.args(DENY_WARNINGS))
}
