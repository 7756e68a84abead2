//! Holds what a game link fetches before its first move to a budget.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::files_in;

const MOST_BYTES: usize = 900_000;

/// Counts the page and every file that it names. The workers and the other chunks are asked for later, by code.
pub fn check(dist: &Path) -> Result<()> {
    let page = fs::read_to_string(dist.join("index.html"))?;
    let is_named = |name: &str| page.split('"').any(|value| value.trim_start_matches("./") == name);
    let mut total = 0;
    for (name, path) in files_in(dist)? {
        if name == "index.html" || is_named(&name) {
            total += gzipped_size(&fs::read(path)?)?;
        }
    }
    eprintln!("==> A game link fetches {} KB gzipped, of {} KB allowed", total / 1000, MOST_BYTES / 1000);
    ensure!(total <= MOST_BYTES, "the first load is over its budget; move code to a chunk in crates/ui/src/frame");
    Ok(())
}

fn gzipped_size(bytes: &[u8]) -> Result<usize> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?.len())
}

#[cfg(test)]
mod tests {
    use std::env;

    use sha2::{Digest, Sha256};

    use super::*;

    #[test]
    fn only_the_files_that_the_page_names_count() {
        let dist = env::temp_dir().join(format!("outpost-budget-{}", std::process::id()));
        fs::create_dir_all(&dist).unwrap();
        let noise: Vec<u8> = (0..14_375_u32).flat_map(|seed| Sha256::digest(seed.to_le_bytes())).collect();
        for name in ["first.wasm", "second.wasm"] {
            fs::write(dist.join(name), &noise).unwrap();
        }
        fs::write(dist.join("index.html"), r#"<link href="./first.wasm">"#).unwrap();
        check(&dist).expect("460 KB fits");
        fs::write(dist.join("index.html"), r#"<link href="./first.wasm"><link href="second.wasm">"#).unwrap();
        check(&dist).expect_err("920 KB does not");
        fs::remove_dir_all(dist).unwrap();
    }
}
