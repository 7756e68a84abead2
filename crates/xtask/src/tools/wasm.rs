//! The tools that build for the browser: Rust's wasm target, Trunk, wasm-bindgen and wasm-opt.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use directories::ProjectDirs;

use super::{Version, cache, crates, trunk};
use crate::checkout::Checkout;
use crate::process::{find_any, find_in, output, run, system_path};

pub const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_PACKAGES: [&str; 4] = ["rust=1.96", "rust-std-wasm32-unknown-unknown=1.96", "trunk=0.21", "binaryen>=110"];
/// An older wasm-opt, such as Debian 12's, succeeds and makes a site that does not start.
const LEAST_WASM_OPT: u32 = 110;
/// The release of wasm-opt that Trunk downloads, if none here will do.
const WASM_OPT_RELEASE: &str = "version_121";

pub struct WasmTools {
    /// The `PATH` on which they are found.
    path: Vec<PathBuf>,
}

impl WasmTools {
    /// Uses what is there, if its version will do, and installs the rest.
    pub fn set_up(checkout: &Checkout) -> Result<WasmTools> {
        let mut tools = WasmTools { path: system_path() };
        if !trunk::is_on(&tools.path) {
            let folder = install_conda_tools()
                .or_else(|_| trunk::download())
                .or_else(|_| crates::install("trunk", "trunk", trunk::VERSION))
                .with_context(|| format!("Trunk is missing; put version {} on the PATH", trunk::VERSION))?;
            tools.prefer(folder);
        }

        let rustc = find_in(&tools.path, "rustc").context("rustc is missing")?;
        if !has_target(&rustc) && add_target().is_err() {
            let advice = format!("Rust's {TARGET} target is missing; add it with `rustup target add {TARGET}`");
            tools.prefer(install_conda_tools().context(advice)?);
        }

        let lock_file = checkout.read("Cargo.lock")?;
        let version = locked_version(&lock_file, "wasm-bindgen").context("Cargo.lock does not list wasm-bindgen")?;
        if tools.version_of("wasm-bindgen") != Version::find(version) {
            tools.prefer(crates::install("wasm-bindgen-cli", "wasm-bindgen", version)?);
        }
        Ok(tools)
    }

    /// A command that sees these tools. It builds in a folder of its own, as its compiler may not be the native one.
    pub fn command(&self, checkout: &Checkout, program: &str) -> Result<Command> {
        let program = find_in(&self.path, program).with_context(|| format!("{program} is missing"))?;
        let mut command = checkout.command(program);
        command.env("PATH", env::join_paths(&self.path)?).env_remove("CARGO");
        command.env("CARGO_TARGET_DIR", checkout.target().join("wasm"));
        Ok(command)
    }

    pub fn trunk_build(&self, checkout: &Checkout) -> Result<Command> {
        let mut trunk = self.command(checkout, "trunk")?;
        trunk.arg("build");
        if self.has_sound_wasm_opt() {
            trunk.arg("--offline");
        } else {
            // Asked for a version, Trunk passes over any other on the PATH.
            trunk.env("TRUNK_TOOLS_WASM_OPT", WASM_OPT_RELEASE);
        }
        Ok(trunk)
    }

    /// Writes a program again, as small as it can be.
    pub fn shrink(&self, checkout: &Checkout, from: &Path, to: &Path) -> Result<()> {
        let mut optimiser = self.wasm_opt(checkout)?;
        optimiser.args(["-Oz", "--enable-simd", "--enable-bulk-memory", "--enable-nontrapping-float-to-int"]);
        // Functions that are alike compress better side by side, and when none is swallowed by its one caller.
        optimiser.args(["--reorder-functions-by-name", "--one-caller-inline-max-function-size", "30"]);
        // So do tables with their zeros left in.
        optimiser.arg("--skip-pass=memory-packing");
        let step = format!("Shrinking {}", to.file_name().unwrap_or_default().display());
        run(&step, optimiser.arg(from).arg("--output").arg(to))
    }

    /// The one that Trunk has used: from the `PATH`, or else from Trunk's downloads.
    fn wasm_opt(&self, checkout: &Checkout) -> Result<Command> {
        if self.has_sound_wasm_opt() {
            return self.command(checkout, "wasm-opt");
        }
        let trunk = ProjectDirs::from("dev", "trunkrs", "trunk").context("Trunk's cache is not to be found")?;
        let folder = trunk.cache_dir().join(format!("wasm-opt-{WASM_OPT_RELEASE}/bin"));
        Ok(checkout.command(find_in(&[folder], "wasm-opt").context("wasm-opt is missing; put it on the PATH")?))
    }

    fn has_sound_wasm_opt(&self) -> bool {
        self.version_of("wasm-opt").is_some_and(|found| found >= Version(vec![LEAST_WASM_OPT]))
    }

    fn version_of(&self, program: &str) -> Option<Version> {
        Version::of(&find_in(&self.path, program)?)
    }

    fn prefer(&mut self, folder: PathBuf) {
        self.path.insert(0, folder);
    }
}

/// conda-forge has Trunk ready made, with wasm-opt and a Rust for wasm. Returns their folder.
fn install_conda_tools() -> Result<PathBuf> {
    let prefix = cache()?.join("conda");
    let bin = prefix.join("bin");
    let is_installed = || has_target(&bin.join("rustc")) && trunk::is_on(std::slice::from_ref(&bin));
    if !is_installed() {
        let installer = find_any(&["micromamba", "mamba", "conda"]).context("micromamba is not installed")?;
        let mut create = Command::new(installer);
        create.args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix"]);
        let step = format!("Installing Rust for wasm, Trunk and wasm-opt from conda-forge in {}", prefix.display());
        run(&step, create.arg(&prefix).args(CONDA_PACKAGES))?;
        ensure!(is_installed(), "conda-forge's tools do not run from {}", bin.display());
    }
    Ok(bin)
}

fn has_target(rustc: &Path) -> bool {
    let libraries = output(Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]));
    libraries.is_ok_and(|folder| Path::new(&folder).is_dir())
}

fn add_target() -> Result<()> {
    run("Adding Rust's wasm target with rustup", Command::new("rustup").args(["target", "add", TARGET]))?;
    ensure!(has_target(Path::new("rustc")), "rustup does not manage this Rust");
    Ok(())
}

fn locked_version<'a>(lock_file: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    lock_file.lines().skip_while(|&line| line != name).nth(1)?.strip_prefix("version = \"")?.strip_suffix('"')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locked_version_is_that_of_the_exact_name() {
        let lock_file = "name = \"a-b\"\nversion = \"1.0.0\"\n\nname = \"a\"\r\nversion = \"0.2.3\"\r\n";
        assert_eq!(locked_version(lock_file, "a"), Some("0.2.3"));
        assert_eq!(locked_version(lock_file, "b"), None);
    }

    #[cfg(unix)]
    #[test]
    fn an_old_wasm_opt_is_passed_over() {
        let folder = env::temp_dir().join(format!("outpost-wasm-opt-{}", std::process::id()));
        std::fs::create_dir_all(&folder).unwrap();
        let tools = WasmTools { path: vec![folder.clone()] };
        assert!(!tools.has_sound_wasm_opt());
        for (version, is_sound) in [(108, false), (110, true)] {
            // Written by a shell, as a file that this process has had open may be too busy to run.
            let script = format!("printf '#!/bin/sh\\necho wasm-opt version {version}' > wasm-opt; chmod +x wasm-opt");
            output(Command::new("sh").args(["-c", &script]).current_dir(&folder)).unwrap();
            assert_eq!(tools.has_sound_wasm_opt(), is_sound, "{version}");
        }
        std::fs::remove_dir_all(folder).unwrap();
    }
}
