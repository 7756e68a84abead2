//! Tools that are compiled from crates.io.

use std::path::PathBuf;
use std::process::Command;
use std::slice;

use anyhow::Result;

use super::cache;
use crate::process::{find_in, run};

/// Installs a program in the cache, unless it is there already, and returns its folder.
pub fn install(package: &str, program: &str, version: &str) -> Result<PathBuf> {
    install_with(package, program, version, "")
}

/// The same, with some of the package's features.
pub fn install_with(package: &str, program: &str, version: &str, features: &str) -> Result<PathBuf> {
    let root = cache()?.join(format!("{program}-{version}"));
    let bin = root.join("bin");
    let install = |options: &[&str]| {
        let mut cargo = Command::new("cargo");
        cargo.args(["install", package, "--version", version, "--bin", program, "--features", features]).args(options);
        // Light optimisation builds much sooner, and these tools run for only seconds.
        cargo.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1").env("CARGO_PROFILE_RELEASE_LTO", "off");
        cargo.env_remove("CARGO_TARGET_DIR").arg("--root").arg(&root);
        run(&format!("Installing {program} {version} in {} (once; a few minutes)", root.display()), &mut cargo)
    };
    if find_in(slice::from_ref(&bin), program).is_none() {
        // A registry mirror may lack the exact versions that the tool was published with.
        install(&["--locked"]).or_else(|_| install(&[]))?;
    }
    Ok(bin)
}
