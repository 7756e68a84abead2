//! Packs the built site for other people: the engine and the board as npm packages, and all of it as a zip.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::checkout::{Checkout, files_in};
use crate::process::run;
use crate::site::{self, element, languages, notices};
use crate::tools::npm;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const ENGINE_FILES: [&str; 4] = ["outpost-uci.js", "outpost-worker.js", "outpost-worker_bg.wasm", site::LARGE_NETWORK];

pub fn write_packages(checkout: &Checkout) -> Result<()> {
    let destination = checkout.path("packages");
    empty_folder(&destination)?;
    let engine_notices = notices::of_crates(checkout, &["outpost-worker".into()])?;
    pack_for_npm(checkout, "engine", &ENGINE_FILES, &engine_notices, &destination)?;
    let board_notices = notices::of_site(checkout, &[element::PACKAGE.into()])?;
    let built = files_in(&checkout.path(site::FOLDER))?;
    let words = built.keys().map(String::as_str).filter(|name| name.starts_with(languages::ELEMENT_PREFIX));
    pack_for_npm(checkout, "board", &Vec::from_iter(words.chain([element::SCRIPT])), &board_notices, &destination)?;
    zip_site(checkout, &destination.join(format!("outpost-site-{VERSION}.zip")))?;
    for name in files_in(&destination)?.keys() {
        println!("packages/{name}");
    }
    Ok(())
}

fn empty_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}

/// Joins the files of `web/PART-package` and some of the site's.
fn pack_for_npm(checkout: &Checkout, part: &str, built: &[&str], notices: &str, destination: &Path) -> Result<()> {
    let source = format!("web/{part}-package");
    let package = checkout.target().join("npm-package");
    empty_folder(&package)?;
    for (name, path) in files_in(&checkout.path(&source))? {
        fs::copy(path, package.join(name))?;
    }
    for name in built {
        let path = checkout.path(site::FOLDER).join(name);
        fs::create_dir_all(package.join(name).with_file_name(""))?;
        fs::copy(path, package.join(name)).with_context(|| format!("the site has no {name}"))?;
    }
    for name in notices::OWN_LICENCES {
        fs::copy(checkout.path(name), package.join(name))?;
    }
    fs::write(package.join("notices.txt"), notices)?;

    // Edited as text, since the order of its `exports` decides which file Node takes.
    let manifest = checkout.read(&format!("{source}/package.json"))?.replace("0.0.0-set-by-pack", VERSION);
    fs::write(package.join("package.json"), manifest)?;

    let mut npm = npm::command(checkout, package)?;
    run(&format!("Packing the {part} for npm"), npm.args(["pack", "--silent", "--pack-destination"]).arg(destination))
}

fn zip_site(checkout: &Checkout, destination: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(File::create(destination)?);
    for (name, path) in files_in(&checkout.path(site::FOLDER))? {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&fs::read(path)?)?;
    }
    zip.finish()?;
    Ok(())
}
