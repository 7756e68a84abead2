use anyhow::Result;

use crate::checkout::Checkout;
use crate::process::run;
use crate::wasm::WasmTools;

/// All that decides what the worker does. The page puts their digest in the worker's address.
const WORKER_SOURCES: [&str; 6] = [
    "Cargo.lock",
    "crates/rules/src",
    "crates/protocol/src",
    "crates/engine/src",
    "crates/worker/src",
    "web/outpost-uci.js",
];

pub fn build(checkout: &Checkout, tools: &WasmTools) -> Result<()> {
    let mut trunk = tools.command(checkout, "trunk")?;
    trunk.args(["build", "--release"]).env("OUTPOST_BUILD", checkout.digest(&WORKER_SOURCES)?);
    // Trunk reads this as a flag of its own, and refuses the usual value of 1.
    if std::env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    // Trunk needs the network only to fetch a wasm-opt.
    if tools.has("wasm-opt") {
        trunk.arg("--offline");
    }
    run("Building the site in dist/", &mut trunk)
}
