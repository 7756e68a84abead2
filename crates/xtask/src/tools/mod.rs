//! Finds the programs that the tasks need, and installs those that are missing.

pub mod browsers;
pub mod crates;
pub mod npm;
pub mod relay;
mod trunk;
pub mod wasm;

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::output;

/// The user's folder for Outpost's tools, which all checkouts share.
fn cache() -> Result<PathBuf> {
    let named = ["XDG_CACHE_HOME", "LOCALAPPDATA"].into_iter().filter_map(env::var_os).find(|path| !path.is_empty());
    let base = named.map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(base.context("there is no folder for the tools: set HOME or XDG_CACHE_HOME")?.join("outpost"))
}

/// The numbers of a version, which compare as versions do.
#[derive(Debug, PartialEq, PartialOrd)]
struct Version(Vec<u32>);

impl Version {
    /// The first version in a text, such as `trunk 0.21.14` or `wasm-opt version 121 (version_121)`.
    fn find(text: &str) -> Option<Version> {
        let word = text.split_whitespace().find(|word| word.starts_with(|first: char| first.is_ascii_digit()))?;
        Some(Version(word.split(['.', '-']).map_while(|number| number.parse().ok()).collect()))
    }

    fn of(program: &Path) -> Option<Version> {
        Version::find(&output(Command::new(program).arg("--version")).ok()?)
    }
}

#[cfg(test)]
mod tests {
    use super::Version;

    #[test]
    fn versions_are_found_in_what_tools_print_and_compare_by_number() {
        assert_eq!(Version::find("wasm-opt version 108 (version_108)"), Some(Version(vec![108])));
        assert_eq!(Version::find("trunk 0.22.0-beta.1"), Some(Version(vec![0, 22, 0])));
        assert_eq!(Version::find("no such command"), None);
        assert!(Version::find("trunk 0.21.9") < Version::find("0.21.14"));
    }
}
