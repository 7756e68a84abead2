use anyhow::Result;

use crate::checkout::Checkout;
use crate::package;
use crate::process::run;
use crate::wasm::WasmTools;

pub fn build(checkout: &Checkout, tools: &WasmTools) -> Result<()> {
    let mut trunk = tools.command(checkout, "trunk")?;
    trunk.args(["build", "--release"]);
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
