//! The licence notices that ship with the compiled code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::checkout::Checkout;
use crate::process::output;
use crate::tools::wasm::TARGET;

pub const OWN_LICENCES: [&str; 2] = ["LICENSE-MIT", "LICENSE-APACHE"];

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Crate>,
}

#[derive(Deserialize)]
struct Crate {
    name: String,
    version: String,
    authors: Vec<String>,
    license: Option<String>,
    /// `None` for Outpost's own crates.
    source: Option<String>,
    manifest_path: PathBuf,
}

pub fn of_site(checkout: &Checkout, packages: &[String]) -> Result<String> {
    let mut notices = checkout.read("web/credits.txt")?;
    for name in OWN_LICENCES {
        notices += &section(&format!("Outpost: {name}"), &checkout.read(name)?);
    }
    Ok(notices + &of_crates(checkout, packages)?)
}

/// Lists the crates that are compiled into the packages, then each of their licence texts once.
pub fn of_crates(checkout: &Checkout, packages: &[String]) -> Result<String> {
    let mut list = String::from("The Rust standard library, under MIT OR Apache-2.0, by the Rust Project Developers\n");
    let mut users_by_text: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for used in compiled_crates(checkout, packages)? {
        let texts = licence_texts(&used.manifest_path.with_file_name(""))?;
        ensure!(used.license.is_some() || !texts.is_empty(), "the crate {} has no licence", used.name);
        let licence = used.license.as_deref().unwrap_or("the licence below");
        list += &format!("{} {}, under {licence}", used.name, used.version);
        if !used.authors.is_empty() {
            list += &format!(", by {}", used.authors.join(", "));
        }
        list.push('\n');
        for text in texts {
            users_by_text.entry(text).or_default().insert(used.name.clone());
        }
    }
    let mut notices = section("Rust libraries", &list);
    for (text, users) in users_by_text {
        notices += &section(&Vec::from_iter(users).join(", "), &text);
    }
    Ok(notices)
}

fn section(title: &str, text: &str) -> String {
    let rule = "=".repeat(80);
    format!("\n{rule}\n{title}\n{rule}\n\n{}\n", text.trim_matches('\n'))
}

/// `cargo metadata` knows the licences, and `cargo tree` which crates end up in the wasm.
fn compiled_crates(checkout: &Checkout, packages: &[String]) -> Result<Vec<Crate>> {
    let mut tree = checkout.command("cargo");
    tree.args(["tree", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none"]);
    for package in packages {
        tree.args(["--package", package]);
    }
    let tree = output(&mut tree)?;
    let is_compiled = |used: &Crate| {
        let version = format!("v{}", used.version);
        tree.lines().any(|line| line.split(' ').take(2).eq([used.name.as_str(), &version]))
    };
    let metadata =
        output(checkout.command("cargo").args(["metadata", "--format-version=1", "--filter-platform", TARGET]))?;
    let mut crates = serde_json::from_str::<Metadata>(&metadata)?.packages;
    crates.retain(|used| used.source.is_some() && is_compiled(used));
    Ok(crates)
}

fn licence_texts(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        if entry.path().is_file() && ["LICEN", "COPY", "NOTICE"].iter().any(|start| name.starts_with(start)) {
            texts.push(String::from_utf8_lossy(&fs::read(entry.path())?).replace("\r\n", "\n").trim_end().into());
        }
    }
    Ok(texts)
}
