//! Holds each language of the catalogue level with the code and with the English.

mod calls;
mod check;
mod messages;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::{Context, Result, ensure};

use self::calls::{Calls, calls_in};
use self::messages::Messages;
use crate::checkout::{Checkout, files_in};

const FOLDER: &str = "crates/words/catalogue";
pub const ENGLISH: &str = "en";
/// What `<outpost-board>` carries of each language.
pub const ELEMENT_FILES: [&str; 4] = ["board-view.ftl", "chess.ftl", "element.ftl", "language.ftl"];

/// Each language's tag, which is its folder's name.
pub fn languages(checkout: &Checkout) -> Result<BTreeSet<String>> {
    let files = files_in(&checkout.path(FOLDER))?;
    Ok(files.keys().filter_map(|name| Some(name.split_once('/')?.0.to_string())).collect())
}

/// The texts of a language's files, by their names.
pub fn files(checkout: &Checkout, tag: &str) -> Result<BTreeMap<String, String>> {
    let files = files_in(&checkout.path(FOLDER).join(tag)).with_context(|| format!("{FOLDER} has no folder {tag}"))?;
    let files = files.into_iter().filter(|(name, _)| name.ends_with(".ftl"));
    files.map(|(name, path)| Ok((name, fs::read_to_string(path)?))).collect()
}

/// All that a language is checked against.
struct Standard {
    english: Messages,
    calls: Calls,
    element_calls: Calls,
}

impl Standard {
    fn read(checkout: &Checkout) -> Result<Standard> {
        let english = Messages::read(&files(checkout, ENGLISH)?);
        let mut calls = calls_in(checkout, &["words/src", "board/src", "element/src", "ui/src", "cli/src"])?;
        // Scripts say these, where the Rust cannot run.
        let by_scripts = english.by_id.keys().filter(|id| id.starts_with("page-") || id.starts_with("language-"));
        for id in by_scripts.cloned().chain(["element-cannot-start".into()]) {
            calls.insert(id, vec![BTreeSet::new()]);
        }
        let element =
            ["board/src", "element/src", "words/src/chess.rs", "words/src/element.rs", "words/src/notation.rs"];
        Ok(Standard { english, calls, element_calls: calls_in(checkout, &element)? })
    }

    fn faults(&self, tag: &str, files: &BTreeMap<String, String>) -> Vec<String> {
        let messages = Messages::read(files);
        let faults = [
            check::against_code(&messages, &self.calls),
            if tag == ENGLISH { check::idle_arguments(&messages, &self.calls) } else { Vec::new() },
            check::against_english(&messages, &self.english, &self.calls),
            check::plurals(&messages, tag),
            check::plain_messages(&messages),
            check::carried(&messages, &self.element_calls, &ELEMENT_FILES),
        ];
        faults.concat()
    }
}

/// Checks one language, or all, and prints each fault.
pub fn check(checkout: &Checkout, only: Option<String>) -> Result<()> {
    let standard = Standard::read(checkout)?;
    let mut count = 0;
    for tag in only.map_or_else(|| languages(checkout), |tag| Ok([tag].into()))? {
        let faults = standard.faults(&tag, &files(checkout, &tag)?);
        faults.iter().for_each(|fault| println!("{tag}: {fault}"));
        println!("==> {tag}: {} faults", faults.len());
        count += faults.len();
    }
    ensure!(count == 0, "the catalogue has {count} faults");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_is_level_with_the_code_and_the_english() {
        check(&Checkout::find().unwrap(), None).unwrap();
    }

    #[test]
    fn each_kind_of_fault_is_found() {
        let checkout = Checkout::find().unwrap();
        let (standard, english) = (Standard::read(&checkout).unwrap(), files(&checkout, ENGLISH).unwrap());
        // Each is the English under another tag, with one change to chess.ftl.
        let cases = [
            ("de", "due-now = now", "", "due-now is missing"),
            ("de", "due-now = now", "due-now = now\nspare = x", "spare is never used"),
            ("de", "due-now = now", "due-now = now\ndue-now = x", "due-now is defined twice"),
            ("de", "due-now = now", "due-now = { now", "chess.ftl, line"),
            ("de", "due-now = now", "due-now = { $days }", "due-now uses $days, but is given nothing"),
            ("de", "due-now = now", "due-now = { soon }", "includes soon, which is missing"),
            ("de", "due-now = now", "due-now = { site-name }", "site-name is said by the element"),
            ("de", "{ $text } is not legal", "that is not legal", "san-illegal does not show $text"),
            ("de", "[knight] knight", "[horse] knight", "piece-name has no variant [knight] for $piece"),
            ("de", "[knight] knight", "[horse] knight", "[horse] for $piece, which is never that"),
            ("fr", "", "", "games-count writes 1 in [one], which is also chosen for 0"),
            ("ru", "[one] 1 game", "[one] { $count } game", "games-count has no variant [few]"),
        ];
        assert_eq!(standard.faults("de", &english), [""; 0]);
        for (tag, old, new, expected) in cases {
            let mut files = english.clone();
            files.entry("chess.ftl".into()).and_modify(|text| *text = text.replacen(old, new, 1));
            let faults = standard.faults(tag, &files);
            assert!(faults.iter().any(|fault| fault.contains(expected)), "{expected}: {faults:?}");
        }
    }
}
