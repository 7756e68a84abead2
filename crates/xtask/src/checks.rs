use std::env::consts::EXE_SUFFIX;

use anyhow::Result;

use crate::checkout::Checkout;
use crate::node::{BROWSERS, npm, set_up_browser};
use crate::process::run;
use crate::site::{self, Profile};
use crate::wasm::{TARGET, WasmTools};

/// The page's crate runs only in a browser, so it is linted for wasm and tested there.
const NATIVE_CRATES: [&str; 3] = ["--workspace", "--exclude", "outpost-ui"];
const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

/// Runs every check, the quickest first, and stops at the first that fails.
pub fn run_all(checkout: &Checkout, tools: &WasmTools) -> Result<()> {
    let browsers = BROWSERS.iter().map(|it| Ok((it.variable, set_up_browser(it)?))).collect::<Result<Vec<_>>>()?;
    let cargo = || checkout.command("cargo");
    run("Checking the formatting", cargo().args(["fmt", "--all", "--check"]))?;
    run("Linting the JavaScript", npm(checkout)?.args(["run", "lint"]))?;
    run("Checking the JavaScript's types", npm(checkout)?.args(["run", "typecheck"]))?;
    run(
        "Linting the Rust",
        cargo().args(["clippy", "--locked", "--all-targets"]).args(NATIVE_CRATES).args(DENY_WARNINGS),
    )?;

    let mut wasm_clippy = tools.command(checkout, "cargo")?;
    wasm_clippy.args(["clippy", "--target", TARGET, "--package", "outpost-ui", "--package", "outpost-worker"]);
    run("Linting the Rust for wasm", wasm_clippy.args(DENY_WARNINGS))?;

    run("Running the native tests", cargo().arg("test").args(NATIVE_CRATES))?;
    site::build(checkout, tools, Profile::Release)?;

    // The native tests have just built the program, which the browser tests compare with the worker.
    let program = checkout.target().join(format!("debug/outpost{EXE_SUFFIX}"));
    run("Running the browser tests", npm(checkout)?.arg("test").envs(browsers).env("OUTPOST_PROGRAM", program))
}
