//! Splits the page's wasm into chunks, so that a game does not wait for the code of the other screens.
//!
//! Trunk has no such step, and it must come before wasm-bindgen. So Trunk's two files for the page are made again here,
//! under the names that Trunk gave them. Those names hold the build's hash, and each chunk's name starts with them, so
//! that no cache can mix two builds.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::files_in;
use crate::checkout::Checkout;
use crate::process::run;
use crate::tools::crates;
use crate::tools::wasm::{TARGET, WasmTools};

const SPLITTER_VERSION: &str = "0.2.4";
/// What the splitter calls the script that loads the chunks.
const LOADER: &str = "__wasm_split.js";
/// Streaming fails on a host that does not know wasm's media type.
const STREAMED: &str = "WebAssembly.instantiateStreaming(src, imports)";
const BUFFERED: &str = "WebAssembly.instantiate(await (await src).arrayBuffer(), imports)";

pub fn split_page(checkout: &Checkout, tools: &WasmTools, dist: &Path) -> Result<()> {
    let page = page_name(dist)?;
    let target = checkout.target().join("wasm");
    let work = target.join("split");
    if work.exists() {
        fs::remove_dir_all(&work)?;
    }

    let folder = crates::install_with("wasm_split_cli_support", "wasm-split-cli", SPLITTER_VERSION, "build-binary")?;
    let mut splitter = checkout.command(folder.join("wasm-split-cli"));
    splitter.arg(target.join(TARGET).join("page/outpost-ui.wasm")).arg(&work).args(["--out-name", &page]);
    run("Splitting the page's wasm", &mut splitter)?;
    let is_chunk = |name: &String| name.ends_with(".wasm") && !name.starts_with(&page);
    let chunks: Vec<_> = files_in(&work)?.into_keys().filter(is_chunk).collect();

    let mut bindgen = tools.command(checkout, "wasm-bindgen")?;
    bindgen.args(["--target", "web", "--no-typescript", "--no-demangle", "--keep-lld-exports", "--out-dir"]);
    run("Binding the page's wasm", bindgen.arg(&work).arg(work.join(format!("{page}.wasm"))))?;

    let shrink = |from: &str, to: &str| tools.shrink(checkout, &work.join(from), &dist.join(to));
    let main = format!("{page}_bg.wasm");
    shrink(&main, &main)?;
    let mut loader_text = replace(&fs::read_to_string(work.join(LOADER))?, STREAMED, BUFFERED)?;
    for chunk in chunks {
        let renamed = format!("{page}_{chunk}");
        shrink(&chunk, &renamed)?;
        loader_text = loader_text.replace(&format!("./{chunk}"), &format!("./{renamed}"));
    }

    let loader = format!("{page}_loader.js");
    fs::write(dist.join(&loader), loader_text)?;
    let script = format!("{page}.js");
    let script_text = fs::read_to_string(work.join(&script))?;
    fs::write(dist.join(script), replace(&script_text, &format!("from \"./{LOADER}"), &format!("from \"./{loader}"))?)?;
    let preload = format!("<link rel=\"modulepreload\" href=\"./{loader}\" crossorigin=\"anonymous\"></head>");
    let index = dist.join("index.html");
    Ok(fs::write(&index, replace(&fs::read_to_string(&index)?, "</head>", &preload)?)?)
}

/// Such as `outpost-ui-1f2e3d4c`.
fn page_name(dist: &Path) -> Result<String> {
    let files = files_in(dist)?;
    let name =
        files.keys().filter(|file| file.starts_with("outpost-ui-")).find_map(|file| file.strip_suffix("_bg.wasm"));
    Ok(name.context("Trunk wrote no wasm for the page")?.into())
}

fn replace(text: &str, old: &str, new: &str) -> Result<String> {
    ensure!(text.contains(old), "a tool's output has changed, and no longer contains {old}");
    Ok(text.replace(old, new))
}
