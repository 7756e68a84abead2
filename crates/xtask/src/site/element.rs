//! Builds `<outpost-board>` as one script that holds its wasm, styles and pieces. So it works as a module or a plain
//! script, from any host, and through any bundler.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::{Profile, budget, languages, styles};
use crate::checkout::Checkout;
use crate::process::run;
use crate::tools::npm;
use crate::tools::wasm::{TARGET, WasmTools};

pub const PACKAGE: &str = "outpost-element";
pub const SCRIPT: &str = "outpost-board.js";

const BANNER: &str = "/*! <outpost-board>: MIT OR Apache-2.0. Classic pieces by Cburnett and Rfc1394, adapted by shaack: \
    CC BY-SA 3.0. The notices.txt beside this file has the other licences. */";

pub fn build(checkout: &Checkout, tools: &WasmTools, profile: Profile, dist: &Path) -> Result<()> {
    let work = checkout.target().join("wasm/element");
    compile(checkout, tools, profile, &work)?;
    styles::write_for_element(checkout, &work.join("styles.css"))?;
    fs::write(work.join("words.json"), languages::write_for_element(checkout, dist)?)?;

    // The script imports what is made here as `built/…`.
    let mut bundler = npm::command(checkout, "web")?;
    bundler.args([
        "exec",
        "--no",
        "--",
        "esbuild",
        "element/element.js",
        "--bundle",
        "--minify",
        "--log-level=warning",
    ]);
    bundler.args(["--target=es2022", "--loader:.gz=base64"]);
    bundler.args(["css", "svg"].map(|extension| format!("--loader:.{extension}=text")));
    bundler.arg(format!("--alias:built={}", work.display()));
    run("Bundling the element", bundler.arg(format!("--outfile={}", work.join(SCRIPT).display())))?;

    let script = format!("{BANNER}\n{}", fs::read_to_string(work.join(SCRIPT))?);
    if profile == Profile::Release {
        budget::check_element(script.as_bytes())?;
    }
    Ok(fs::write(dist.join(SCRIPT), script)?)
}

/// Writes `drawing.js` and `drawing.wasm.gz`. Packed first, the wasm costs little more as text than as a file.
fn compile(checkout: &Checkout, tools: &WasmTools, profile: Profile, work: &Path) -> Result<()> {
    let (name, folder) = if profile == Profile::Release { ("page", "page") } else { ("dev", "debug") };
    let mut cargo = tools.command(checkout, "cargo")?;
    // With the page's package named too, the libraries get the page's features, and so are not compiled again.
    cargo.args(["build", "--target", TARGET, "--profile", name, "--package", "outpost-ui", "--package", PACKAGE]);
    run("Compiling the element", cargo.args(["--bin", PACKAGE]))?;

    let mut bindgen = tools.command(checkout, "wasm-bindgen")?;
    bindgen.args(["--target", "web", "--no-typescript", "--omit-default-module-path", "--out-name", "drawing"]);
    let program = checkout.target().join(format!("wasm/{TARGET}/{folder}/{PACKAGE}.wasm"));
    if profile == Profile::Quick {
        bindgen.arg("--remove-name-section");
    }
    run("Binding the element's wasm", bindgen.arg("--out-dir").arg(work).arg(program))?;

    let wasm = work.join("drawing_bg.wasm");
    if profile == Profile::Release {
        tools.shrink(checkout, &wasm, &wasm)?;
    }
    Ok(fs::write(work.join("drawing.wasm.gz"), budget::gzipped(&fs::read(wasm)?)?)?)
}
