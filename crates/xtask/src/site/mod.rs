//! Builds the site: Trunk compiles it, the page is split, and the element, the notices and the service worker are added.

mod budget;
pub mod element;
mod finish;
pub mod languages;
pub mod notices;
mod split;
mod styles;

use std::{env, fs};

use anyhow::Result;

use crate::checkout::{Checkout, files_in};
use crate::process::run;
use crate::tools::npm;
use crate::tools::wasm::WasmTools;

pub const FOLDER: &str = "dist";
pub const LARGE_NETWORK: &str = "outpost-large.net";
/// What other sites show for a link to this one.
const PREVIEW: &str = "icons/preview.png";

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    Release,
    /// A debug build without LTO or wasm-opt: large, but soon rebuilt.
    Quick,
}

pub fn build(checkout: &Checkout, profile: Profile) -> Result<()> {
    npm::install(checkout, "web")?;
    styles::write_for_page(checkout)?;
    let tools = WasmTools::set_up(checkout)?;
    let mut trunk = tools.trunk_build(checkout)?;
    if profile == Profile::Release {
        trunk.arg("--release");
    }
    // Trunk reads this as a flag of its own, and refuses the usual value of 1.
    if env::var_os("NO_COLOR").is_some() {
        trunk.env("NO_COLOR", "true");
    }
    run("Building the site in dist/", &mut trunk)?;

    let dist = checkout.path(FOLDER);
    if profile == Profile::Release {
        split::split_page(checkout, &tools, &dist)?;
    }
    element::build(checkout, &tools, profile, &dist)?;
    fs::write(dist.join("notices.txt"), notices::of_site(checkout, &packages(checkout)?)?)?;
    finish::finish(&dist, &languages::write(checkout, &dist)?, &checkout.read("web/service-worker.js")?)?;
    if profile == Profile::Release {
        budget::check_game_link(&dist)?;
    }
    Ok(())
}

/// The Cargo packages of the page and its workers, which `index.html` has Trunk compile, and of the element.
pub fn packages(checkout: &Checkout) -> Result<Vec<String>> {
    let page = checkout.read("index.html")?;
    let folders = page.split('"').filter_map(|value| value.strip_prefix("crates/")?.strip_suffix("/Cargo.toml"));
    Ok(folders.map(|folder| format!("outpost-{folder}")).chain([element::PACKAGE.into()]).collect())
}
