//! Joins the style sheets, one for each component, into the one that the page loads.

use std::fs;

use anyhow::Result;

use super::files_in;
use crate::checkout::Checkout;

/// Writes the file that index.html names. The sheets go in order of name, so `_layers.css` comes first.
pub fn join(checkout: &Checkout) -> Result<()> {
    let mut joined = String::new();
    for (name, path) in files_in(&checkout.path("web/styles"))? {
        if name.ends_with(".css") {
            // Indentation and comments would be 3 KB of a game link's budget.
            let text = fs::read_to_string(path)?;
            let is_comment = |line: &str| line.starts_with("/*") && line.find("*/") == Some(line.len() - 2);
            joined.extend(text.lines().map(str::trim).filter(|line| !is_comment(line)).flat_map(|line| [line, "\n"]));
        }
    }
    fs::create_dir_all(checkout.path("target"))?;
    Ok(fs::write(checkout.path("target/styles.css"), joined)?)
}
