//! Finishes Trunk's output: no inline script, a content security policy, and a service worker that knows every file.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; \
    img-src 'self' data:; connect-src 'self' https://lichess.org https://api.chess.com; object-src 'none'; \
    base-uri 'none'; form-action 'none'";
const INLINE_SCRIPT: &str = "<script type=\"module\">";
const CHARSET: &str = "<meta charset=\"utf-8\" />";

pub fn finish(dist: &Path, service_worker: &str) -> Result<()> {
    let page = fs::read_to_string(dist.join("index.html"))?;
    let (head, rest) = page.split_once(INLINE_SCRIPT).context("Trunk's page has no start-up script")?;
    let (script, tail) = rest.split_once("</script>").context("Trunk's start-up script has no end")?;
    let (top, head) = head.split_once(CHARSET).context("the page names no character set")?;

    let build = short_digest(format!("{:?}{service_worker}{POLICY}", integrities(dist, "")?).as_bytes());
    let start = format!("start-{}.js", short_digest(script.as_bytes()));
    fs::write(dist.join(&start), format!("{}\ndispatchEvent(new Event(\"outpost-started\"));\n", script.trim()))?;
    let meta = format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\" /><meta name=\"outpost-build\" content=\"{build}\" />"
    );
    // The page's wasm is most of the wait, so it is asked for before the style sheets.
    let (preloads, body) = tail.split_once("</head>").context("the page has no head")?;
    let page =
        format!("{top}{CHARSET}{meta}{preloads}{head}<script type=\"module\" src=\"./{start}\"></script></head>{body}");
    fs::write(dist.join("index.html"), page)?;

    let files = integrities(dist, "")?;
    let worker = format!("const BUILD = {build:?};\nconst FILES = {files:#?};\n{service_worker}");
    Ok(fs::write(dist.join("service-worker.js"), worker)?)
}

fn short_digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Each file's address within the site, and its hash as `fetch` takes it.
fn integrities(folder: &Path, address: &str) -> Result<BTreeMap<String, String>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let address = format!("{address}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            files.extend(integrities(&entry.path(), &format!("{address}/"))?);
        } else {
            files
                .insert(address, format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(fs::read(entry.path())?))));
        }
    }
    Ok(files)
}
