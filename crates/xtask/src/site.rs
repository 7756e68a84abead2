use anyhow::Result;

use crate::checkout::Checkout;
use crate::package;
use crate::process::run;
use crate::styles;
use crate::wasm::WasmTools;

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Release,
    /// A debug build without LTO or wasm-opt: large, but soon rebuilt.
    Quick,
}

pub fn build(checkout: &Checkout, tools: &WasmTools, profile: Profile) -> Result<()> {
    styles::join(checkout)?;
    let mut trunk = tools.command(checkout, "trunk")?;
    trunk.arg("build");
    if profile == Profile::Release {
        trunk.arg("--release");
    }
    // Trunk reads this as a flag of its own, and refuses the usual value of 1.
    if std::env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    // Trunk needs the network only to fetch a wasm-opt.
    if tools.has("wasm-opt") {
        trunk.arg("--offline");
    }
    run("Building the site in dist/", &mut trunk)?;
    package::finish(&checkout.path("dist"), &std::fs::read_to_string(checkout.path("web/service-worker.js"))?)
}
