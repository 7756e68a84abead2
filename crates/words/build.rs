//! Joins the catalogue's files, and leaves out their comments, which the page need not fetch.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The files of the screens that come in later chunks of the page, and of the terminal.
const LATER: &[&str] = &[
    "analysis",
    "course",
    "database",
    "element",
    "exercise",
    "explorer",
    "findings",
    "friends",
    "games",
    "lessons",
    "live",
    "middlegame",
    "page",
    "repertoire",
    "review",
    "review-reasons",
    "share",
    "terminal",
    "training",
];

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn joined(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> io::Result<String> {
    let mut joined = String::new();
    for path in entries(folder)? {
        if path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")).is_some_and(&is_wanted) {
            let text = fs::read_to_string(path)?;
            joined.extend(text.lines().filter(|line| !line.starts_with('#')).flat_map(|line| [line, "\n"]));
        }
    }
    Ok(joined)
}

fn main() -> io::Result<()> {
    let (english, out) = (Path::new("catalogue/en"), PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()));
    fs::write(out.join("first.ftl"), joined(english, |name| !LATER.contains(&name))?)?;
    fs::write(out.join("later.ftl"), joined(english, |name| LATER.contains(&name))?)?;

    // The page fetches its language, and so need not be compiled again when one changes.
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rerun-if-changed=catalogue/en");
        return Ok(());
    }
    println!("cargo::rerun-if-changed=catalogue");
    let mut translations = Vec::new();
    for folder in entries(Path::new("catalogue"))?.into_iter().filter(|folder| folder.is_dir() && folder != english) {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        translations.push(format!("({tag:?}, {:?})", joined(&folder, |_| true)?));
    }
    fs::write(out.join("translations.rs"), format!("&[{}]", translations.join(", ")))
}
