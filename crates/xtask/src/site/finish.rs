//! Finishes Trunk's output: no inline script, a name for the build, and a service worker that knows every file.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use super::{LARGE_NETWORK, files_in};

const INLINE_SCRIPT: &str = "<script type=\"module\">";
const CHARSET: &str = "<meta charset=\"utf-8\" />";

pub fn finish(dist: &Path, service_worker: &str) -> Result<()> {
    let build = short_digest(format!("{:?}{service_worker}", integrities(dist)?).as_bytes());
    rewrite_page(dist, &build)?;
    let mut files = integrities(dist)?;
    // The page fetches it if the user wants it, and keeps it from build to build.
    files.remove(LARGE_NETWORK);
    let worker = format!("const BUILD = {build:?};\nconst FILES = {files:#?};\n{service_worker}");
    Ok(fs::write(dist.join("service-worker.js"), worker)?)
}

/// Moves Trunk's start-up script to a file, as the content security policy allows no inline one.
fn rewrite_page(dist: &Path, build: &str) -> Result<()> {
    let page = fs::read_to_string(dist.join("index.html"))?;
    let (top, rest) = page.split_once(CHARSET).context("the page names no character set")?;
    let (head, rest) = rest.split_once(INLINE_SCRIPT).context("Trunk's page has no start-up script")?;
    let (script, rest) = rest.split_once("</script>").context("Trunk's start-up script has no end")?;
    let (preloads, body) = rest.split_once("</head>").context("the page has no head")?;

    let start = format!("start-{}.js", short_digest(script.as_bytes()));
    fs::write(dist.join(&start), format!("{}\ndispatchEvent(new Event(\"outpost-started\"));\n", script.trim()))?;

    let network = fs::read(dist.join(LARGE_NETWORK))?;
    let network = format!("{} {}", network.len(), hexadecimal(&Sha256::digest(&network)));
    let tag = |(name, content): (&str, &str)| format!("<meta name=\"outpost-{name}\" content=\"{content}\" />");
    let meta = [("build", build), ("large-network", &network)].map(tag).concat();
    // The page's wasm is most of the wait, so it is asked for before the style sheets.
    let page =
        format!("{top}{CHARSET}{meta}{preloads}{head}<script type=\"module\" src=\"./{start}\"></script></head>{body}");
    Ok(fs::write(dist.join("index.html"), page)?)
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
