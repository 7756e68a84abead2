//! Writes each translation as one file for the page to fetch, with the manifest of an app that is installed in it,
//! and as a script for the element.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::checkout::Checkout;
use crate::words::{self, ELEMENT_FILES, ENGLISH};

/// The service worker keeps only those of its files that the page has asked for.
pub const FOLDER: &str = "words/";
pub const ELEMENT_PREFIX: &str = "words/board-";

/// Without the notes to translators.
fn joined(files: &BTreeMap<String, String>) -> String {
    let lines = files.values().flat_map(|text| text.lines());
    lines.filter(|line| !line.is_empty() && !line.starts_with('#')).flat_map(|line| [line, "\n"]).collect()
}

/// For a message that is one line of plain text.
fn plain<'a>(messages: &'a str, id: &str) -> Option<&'a str> {
    messages.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "))
}

/// Gives each language's own name by its tag, as JSON.
pub fn write(checkout: &Checkout, dist: &Path) -> Result<String> {
    let (folder, mut names) = (dist.join(FOLDER), BTreeMap::new());
    fs::create_dir_all(&folder)?;
    for tag in words::languages(checkout)? {
        let messages = joined(&words::files(checkout, &tag)?);
        let name = plain(&messages, "language-name").with_context(|| format!("{tag} has no language-name"))?;
        names.insert(tag.clone(), name.to_string());
        if tag != ENGLISH {
            let manifest = manifest(&checkout.read("web/manifest.webmanifest")?, &tag, &messages)?;
            fs::write(folder.join(format!("{tag}.webmanifest")), manifest)?;
            fs::write(folder.join(format!("{tag}.ftl")), messages)?;
        }
    }
    Ok(serde_json::to_string(&names)?)
}

/// Writes a script for each translation, and gives what the element's own script holds, as JSON.
pub fn write_for_element(checkout: &Checkout, dist: &Path) -> Result<String> {
    let messages = |tag: &str| -> Result<String> {
        let mut files = words::files(checkout, tag)?;
        files.retain(|name, _| ELEMENT_FILES.contains(&name.as_str()));
        Ok(joined(&files))
    };
    let mut tags = words::languages(checkout)?;
    tags.remove(ENGLISH);
    fs::create_dir_all(dist.join(FOLDER))?;
    for tag in &tags {
        // In ASCII, since a plain script is read in the encoding of the page that loads it.
        let escaped = |unit: u16| if unit < 128 { char::from(unit as u8).into() } else { format!("\\u{unit:04x}") };
        let text: String = json!(messages(tag)?).to_string().encode_utf16().map(escaped).collect();
        let script = format!("(globalThis.outpostBoardWords ??= {{}})[{tag:?}] = {text};\n");
        fs::write(dist.join(format!("{ELEMENT_PREFIX}{tag}.js")), script)?;
    }
    Ok(json!({ "english": messages(ENGLISH)?, "translations": tags }).to_string())
}

/// It lies one folder down, and names the same app.
fn manifest(english: &str, tag: &str, messages: &str) -> Result<String> {
    let mut manifest: Value =
        serde_json::from_str(&english.replace("\"./", "\"../").replace("\"icons/", "\"../icons/"))?;
    let translate = |text: &mut Value, id: &str| plain(messages, id).into_iter().for_each(|own| *text = own.into());
    manifest["lang"] = tag.into();
    translate(&mut manifest["description"], "page-description");
    for shortcut in manifest["shortcuts"].as_array_mut().into_iter().flatten() {
        let page = shortcut["url"].as_str().and_then(|url| url.rsplit('/').next()).unwrap_or_default().to_string();
        translate(&mut shortcut["name"], &format!("page-shortcut-{page}"));
    }
    Ok(manifest.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_manifest_takes_its_languages_words_and_keeps_its_addresses() {
        let english = include_str!("../../../../web/manifest.webmanifest");
        let messages = "page-description = Ein Schachklub\npage-shortcut-puzzles = Aufgaben\n";
        let own: Value = serde_json::from_str(&manifest(english, "de", messages).unwrap()).unwrap();
        let values = [&own["description"], &own["shortcuts"][0]["name"], &own["start_url"], &own["icons"][0]["src"]];
        assert_eq!(values, ["Ein Schachklub", "Aufgaben", "../", "../icons/192.png"]);
    }
}
