//! Joins the style sheets, one for each component, into the one that the page loads.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::checkout::Checkout;

/// Writes the file that index.html names.
pub fn join(checkout: &Checkout) -> Result<()> {
    let mut joined = String::new();
    for file in files_under(&checkout.path("web/styles"))? {
        joined += &fs::read_to_string(file)?;
    }
    fs::create_dir_all(checkout.path("target"))?;
    Ok(fs::write(checkout.path("target/styles.css"), joined)?)
}

/// In the order of their names, so that `_layers.css` comes first.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_under(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "css") {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
