//! Finishes Trunk's output: no inline script, a name for the build, and a service worker that knows every file.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use super::{LARGE_NETWORK, PREVIEW, files_in, languages};

const INLINE_SCRIPT: &str = "<script type=\"module\">";
const CHARSET: &str = "<meta charset=\"utf-8\" />";

pub fn finish(dist: &Path, languages: &str, service_worker: &str) -> Result<()> {
    let build = short_digest(format!("{:?}{service_worker}", integrities(dist)?).as_bytes());
    rewrite_page(dist, &build, languages)?;
    let mut files = integrities(dist)?;
    // The page fetches these if the user wants them, and keeps them from build to build.
    files.retain(|address, _| address != LARGE_NETWORK && !address.starts_with("counts/"));
    files.remove(PREVIEW);
    let words: BTreeMap<_, _> = files.extract_if(.., |name, _| name.starts_with(languages::FOLDER)).collect();
    let worker =
        format!("const BUILD = {build:?};\nconst FILES = {files:#?};\nconst WORDS = {words:#?};\n{service_worker}");
    Ok(fs::write(dist.join("service-worker.js"), worker)?)
}

/// Moves Trunk's start-up script to a file, as the content security policy allows no inline one.
fn rewrite_page(dist: &Path, build: &str, languages: &str) -> Result<()> {
    let mut page = fs::read_to_string(dist.join("index.html"))?;
    if let Ok(site) = env::var("OUTPOST_SITE_URL") {
        page = with_whole_preview_address(&page, &site)?;
    }
    let (top, rest) = page.split_once(CHARSET).context("the page names no character set")?;
    let (head, rest) = rest.split_once(INLINE_SCRIPT).context("Trunk's page has no start-up script")?;
    let (script, rest) = rest.split_once("</script>").context("Trunk's start-up script has no end")?;
    let (preloads, body) = rest.split_once("</head>").context("the page has no head")?;

    let start = format!("start-{}.js", short_digest(script.as_bytes()));
    fs::write(dist.join(&start), format!("{}\ndispatchEvent(new Event(\"outpost-started\"));\n", script.trim()))?;

    let network = fs::read(dist.join(LARGE_NETWORK))?;
    let network = format!("{} {}", network.len(), hexadecimal(&Sha256::digest(&network)));
    let tag = |(name, content): (&str, &str)| format!("<meta name=\"outpost-{name}\" content=\"{content}\" />");
    let languages = languages.replace('&', "&amp;").replace('"', "&quot;");
    let meta = [("build", build), ("languages", &languages), ("large-network", &network)].map(tag).concat();
    // The page's wasm is most of the wait, so it is asked for before the style sheets.
    let page =
        format!("{top}{CHARSET}{meta}{preloads}{head}<script type=\"module\" src=\"./{start}\"></script></head>{body}");
    Ok(fs::write(dist.join("index.html"), page)?)
}

/// Most messengers take a link's picture only from a whole address, and the page runs no script for them.
fn with_whole_preview_address(page: &str, site: &str) -> Result<String> {
    let is_address = site.starts_with("http") && site.contains("://") && !site.contains(['"', '<', '?', '#', ' ']);
    ensure!(is_address, "OUTPOST_SITE_URL must be the site's folder, such as https://example.org/chess/, not {site:?}");
    Ok(page.replace(&format!("\"{PREVIEW}\""), &format!("\"{}/{PREVIEW}\"", site.trim_end_matches('/'))))
}

fn short_digest(bytes: &[u8]) -> String {
    hexadecimal(&Sha256::digest(bytes)[..8])
}

fn hexadecimal(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Each file's address within the site, and its hash as `fetch` takes it.
fn integrities(dist: &Path) -> Result<BTreeMap<String, String>> {
    let mut hashes = BTreeMap::new();
    for (address, path) in files_in(dist)? {
        let hash = BASE64_STANDARD.encode(Sha256::digest(fs::read(path)?));
        hashes.insert(address, format!("sha256-{hash}"));
    }
    Ok(hashes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_preview_picture_takes_the_sites_address() {
        let page = include_str!("../../../../index.html");
        for site in ["https://example.org/chess", "https://example.org/chess/"] {
            let tag = r#"<meta property="og:image" content="https://example.org/chess/icons/preview.png" />"#;
            assert!(with_whole_preview_address(page, site).unwrap().contains(tag));
        }
        assert!(with_whole_preview_address(page, "example.org").is_err());
    }
}
