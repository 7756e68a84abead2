//! Joins the English catalogue into two texts, without its notes to translators: what a game needs, and the rest.

use std::path::Path;
use std::{env, fs, io};

/// The files of the screens that come in later chunks of the page, and of the terminal.
const LATER: &[&str] = &[
    "course",
    "database",
    "element",
    "exercise",
    "explorer",
    "findings",
    "friends",
    "lessons",
    "live",
    "middlegame",
    "repertoire",
    "review",
    "review-reasons",
    "share",
    "terminal",
    "training",
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=catalogue/en");
    let mut paths = fs::read_dir("catalogue/en")?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    let (mut first, mut later) = (String::new(), String::new());
    for path in paths {
        let is_later = path.file_stem().is_some_and(|name| LATER.iter().any(|later| name == *later));
        let joined = if is_later { &mut later } else { &mut first };
        let text = fs::read_to_string(path)?;
        joined.extend(text.lines().filter(|line| !line.starts_with('#')).flat_map(|line| [line, "\n"]));
    }
    let folder = env::var_os("OUT_DIR").unwrap_or_default();
    fs::write(Path::new(&folder).join("first.ftl"), first)?;
    fs::write(Path::new(&folder).join("later.ftl"), later)
}
