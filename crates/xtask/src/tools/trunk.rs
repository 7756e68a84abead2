//! Trunk's own release binary. Compiling Trunk takes many minutes, and fails with some C compilers.

use std::env::consts::{ARCH, OS};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, bail, ensure};

use super::{Version, cache};
use crate::process::{find_in, run};

pub const VERSION: &str = "0.21.14";
const RELEASES: &str = "https://github.com/trunk-rs/trunk/releases/download";

/// Whether the Trunk on a path is this version or a later patch of it. Another series may write its page differently.
pub fn is_on(path: &[PathBuf]) -> bool {
    find_in(path, "trunk").and_then(|trunk| Version::of(&trunk)).is_some_and(is_suitable)
}

fn is_suitable(found: Version) -> bool {
    Version::find(VERSION).is_some_and(|wanted| found.0.starts_with(&wanted.0[..2]) && found >= wanted)
}

/// Downloads Trunk to the cache, unless it is there already, and returns its folder.
pub fn download() -> Result<PathBuf> {
    // `cargo install` uses the same folder, so a Trunk that had to be compiled is found here too.
    let folder = cache()?.join(format!("trunk-{VERSION}/bin"));
    let releases = env::var("OUTPOST_TRUNK_RELEASES").unwrap_or_else(|_| RELEASES.into());
    download_from(&releases, &folder)?;
    Ok(folder)
}

fn download_from(releases: &str, folder: &Path) -> Result<()> {
    let is_installed = || is_on(&[folder.into()]);
    if is_installed() {
        return Ok(());
    }
    let name = archive_name()?;
    let archive = folder.join(&name);
    fs::create_dir_all(folder)?;
    let mut curl = Command::new("curl");
    curl.args(["--fail", "--location", "--silent", "--show-error", "--connect-timeout", "20", "--output"]);
    run("Downloading Trunk", curl.arg(&archive).arg(format!("{releases}/v{VERSION}/{name}")))?;
    run("Unpacking Trunk", Command::new("tar").args(["-xf", &name]).current_dir(folder))?;
    fs::remove_file(archive)?;
    if !is_installed() {
        // Left there, it would pass for a compiled one.
        fs::remove_dir_all(folder)?;
    }
    ensure!(is_installed(), "Trunk's release binary does not run on this system");
    Ok(())
}

fn archive_name() -> Result<String> {
    let platform = match OS {
        "linux" => "unknown-linux-gnu.tar.gz",
        "macos" => "apple-darwin.tar.gz",
        "windows" => "pc-windows-msvc.zip",
        _ => bail!("Trunk has no release binary for {OS}"),
    };
    Ok(format!("trunk-{ARCH}-{platform}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_series_of_trunk_is_used() {
        let suitable = ["0.17.5", "0.21.9", "0.21.14", "0.21.20", "0.22.0"]
            .map(|version| is_suitable(Version::find(version).unwrap()));
        assert_eq!(suitable, [false, false, true, true, false]);
    }

    #[cfg(unix)]
    #[test]
    fn a_release_is_unpacked_and_kept_only_if_it_runs() {
        use std::os::unix::fs::PermissionsExt;

        let root = env::temp_dir().join(format!("outpost-trunk-{}", std::process::id()));
        let release = root.join(format!("v{VERSION}"));
        let folder = root.join("bin");
        fs::create_dir_all(&release).unwrap();
        let publish = |script: &str| {
            fs::write(release.join("trunk"), format!("#!/bin/sh\n{script}\n")).unwrap();
            fs::set_permissions(release.join("trunk"), fs::Permissions::from_mode(0o755)).unwrap();
            let mut tar = Command::new("tar");
            run("Packing", tar.args(["-czf", &archive_name().unwrap(), "trunk"]).current_dir(&release)).unwrap();
        };
        let download = || download_from(&format!("file://{}", root.display()), &folder);

        assert!(download().is_err(), "nothing is published");
        publish("exit 1");
        assert!(download().is_err());
        assert!(!folder.join("trunk").exists());
        publish(&format!("echo trunk {VERSION}"));
        download().unwrap();
        fs::remove_dir_all(&release).unwrap();
        download().expect("the second time needs no download");
        fs::remove_dir_all(root).unwrap();
    }
}
