//! Where things are.

use std::env;
use std::ffi::OsStr;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

pub struct Checkout {
    root: PathBuf,
}

impl Checkout {
    pub fn find() -> Result<Checkout> {
        let manifest = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?);
        Ok(Checkout { root: manifest.ancestors().nth(2).context("xtask is not in crates/")?.to_owned() })
    }

    pub fn path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.root.join(relative)
    }

    /// Where Cargo builds.
    pub fn target(&self) -> PathBuf {
        self.path(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.root);
        // Cargo describes this crate in its variables. Build scripts that watch them would rerun, rebuilding everything.
        let inherited = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
        for name in inherited.filter(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")) {
            command.env_remove(name);
        }
        command
    }

    /// A short name for a file's contents.
    pub fn digest(&self, path: &str) -> Result<String> {
        let mut hasher = DefaultHasher::new();
        fs::read(self.path(path)).with_context(|| format!("cannot read {path}"))?.hash(&mut hasher);
        Ok(format!("{:016x}", hasher.finish()))
    }
}

/// The user's folder for Outpost's tools, which all checkouts share.
pub fn cache() -> Result<PathBuf> {
    let named = ["XDG_CACHE_HOME", "LOCALAPPDATA"].into_iter().filter_map(env::var_os).find(|path| !path.is_empty());
    let base = named.map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(base.context("there is no folder for the tools: set HOME or XDG_CACHE_HOME")?.join("outpost"))
}
