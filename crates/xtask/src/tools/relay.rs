//! The relay that the browser tests start on loopback: rust-nostr's, as it comes ready built in `nostr-sdk` for Python.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use super::cache;
use crate::process::{find_any, run};

const VERSION: &str = "0.45.1";

/// Installs it in the cache, unless it is there already. Returns the variables by which the tests find it.
pub fn set_up() -> Result<[(&'static str, PathBuf); 2]> {
    let python = find_any(&["python3", "python"]).context("the tests' relay needs Python 3.9 or later, with pip")?;
    let folder = cache()?.join(format!("nostr-sdk-{VERSION}"));
    if !folder.join("nostr_sdk").is_dir() {
        let mut pip = Command::new(&python);
        pip.args(["-m", "pip", "install", "--quiet", "--only-binary=:all:", &format!("nostr-sdk=={VERSION}")]);
        run(&format!("Installing a Nostr relay in {}", folder.display()), pip.arg("--target").arg(&folder))?;
    }
    Ok([("OUTPOST_PYTHON", python), ("OUTPOST_RELAY", folder)])
}
