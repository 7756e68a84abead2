//! Packs the built site for other people: the engine as an npm package, and all of it as a zip. Nothing is published.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::checkout::Checkout;
use crate::process::run;
use crate::site::{self, notices};
use crate::tools::npm;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const ENGINE_FILES: [&str; 4] = ["outpost-uci.js", "outpost-worker.js", "outpost-worker_bg.wasm", site::LARGE_NETWORK];

pub fn write_packages(checkout: &Checkout) -> Result<()> {
    let destination = checkout.path("packages");
    empty_folder(&destination)?;
    pack_engine(checkout, &destination)?;
    zip_site(checkout, &destination.join(format!("outpost-site-{VERSION}.zip")))?;
    for name in site::files_in(&destination)?.keys() {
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

fn pack_engine(checkout: &Checkout, destination: &Path) -> Result<()> {
    let package = checkout.target().join("npm-package");
    empty_folder(&package)?;
    for (name, path) in site::files_in(&checkout.path("web/engine-package"))? {
        fs::copy(path, package.join(name))?;
    }
    for name in ENGINE_FILES {
        let built = checkout.path(site::FOLDER).join(name);
        fs::copy(built, package.join(name)).with_context(|| format!("the site has no {name}"))?;
    }
    for name in notices::OWN_LICENCES {
        fs::copy(checkout.path(name), package.join(name))?;
    }
    fs::write(package.join("notices.txt"), notices::of_crates(checkout, &["outpost-worker".into()])?)?;

    // Edited as text, since the order of its `exports` decides which file Node takes.
    let manifest = checkout.read("web/engine-package/package.json")?.replace("0.0.0-set-by-pack", VERSION);
    fs::write(package.join("package.json"), manifest)?;

    let mut npm = npm::command(checkout, package)?;
    run("Packing the engine for npm", npm.args(["pack", "--silent", "--pack-destination"]).arg(destination))
}

fn zip_site(checkout: &Checkout, destination: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(File::create(destination)?);
    for (name, path) in site::files_in(&checkout.path(site::FOLDER))? {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(&fs::read(path)?)?;
    }
    zip.finish()?;
    Ok(())
}
