//! The tools that build for the browser: Rust's wasm target, Trunk, wasm-bindgen and wasm-opt.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::checkout::{Checkout, cache};
use crate::process::{find_any, find_in, output, run, system_path};

pub const TARGET: &str = "wasm32-unknown-unknown";
const TRUNK_VERSION: &str = "0.21.14";
const CONDA_PACKAGES: [&str; 4] = ["rust=1.96", "rust-std-wasm32-unknown-unknown=1.96", "trunk", "binaryen"];

pub struct WasmTools {
    /// The `PATH` on which they are found.
    path: Vec<PathBuf>,
}

impl WasmTools {
    /// Uses what is there, and gets the rest from rustup, crates.io and conda-forge.
    pub fn set_up(checkout: &Checkout) -> Result<WasmTools> {
        let mut tools = WasmTools { path: system_path() };
        let conda = cache()?.join("conda");
        // Trunk takes many minutes to compile, while conda-forge has it ready made, with all the rest.
        if !tools.has("trunk") && tools.use_conda(&conda).is_err() {
            tools
                .use_crate("trunk", "trunk", TRUNK_VERSION)
                .context("Trunk is missing; install it with `cargo install trunk`")?;
        }
        let rustc = find_in(&tools.path, "rustc").context("rustc is missing")?;
        if !has_target(&rustc) && add_target().is_err() {
            tools.use_conda(&conda).with_context(|| {
                format!("Rust's {TARGET} target is missing; add it with `rustup target add {TARGET}`")
            })?;
        }
        let lock_file = fs::read_to_string(checkout.path("Cargo.lock"))?;
        let version = locked_version(&lock_file, "wasm-bindgen").context("Cargo.lock does not list wasm-bindgen")?;
        let found = tools.command(checkout, "wasm-bindgen").ok().and_then(|mut tool| output(tool.arg("--version")));
        if found.as_deref().and_then(|found| found.split(' ').nth(1)) != Some(version) {
            tools.use_crate("wasm-bindgen-cli", "wasm-bindgen", version)?;
        }
        Ok(tools)
    }

    pub fn has(&self, program: &str) -> bool {
        find_in(&self.path, program).is_some()
    }

    /// A command that sees these tools. It builds in a folder of its own, as its compiler may not be the native one.
    pub fn command(&self, checkout: &Checkout, program: &str) -> Result<Command> {
        let mut command =
            checkout.command(find_in(&self.path, program).with_context(|| format!("{program} is missing"))?);
        command.env("PATH", env::join_paths(&self.path)?).env_remove("CARGO");
        command.env("CARGO_TARGET_DIR", checkout.target().join("wasm"));
        Ok(command)
    }

    fn use_conda(&mut self, prefix: &Path) -> Result<()> {
        let bin = [prefix.join("bin")];
        if !has_target(&bin[0].join("rustc")) || find_in(&bin, "trunk").is_none() {
            let installer = find_any(&["micromamba", "mamba", "conda"]).context("micromamba is not installed")?;
            let mut create = Command::new(installer);
            create.args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix"]);
            let step = format!("Installing Rust for wasm, Trunk and wasm-opt from conda-forge in {}", prefix.display());
            run(&step, create.arg(prefix).args(CONDA_PACKAGES))?;
        }
        self.path.splice(0..0, bin);
        Ok(())
    }

    fn use_crate(&mut self, package: &str, program: &str, version: &str) -> Result<()> {
        let root = cache()?.join(format!("{program}-{version}"));
        let bin = [root.join("bin")];
        let install = |options: &[&str]| {
            let mut cargo = Command::new("cargo");
            cargo.args(["install", package, "--version", version, "--bin", program]).args(options);
            // Light optimisation builds much sooner, and these tools run for only seconds.
            cargo.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1").env("CARGO_PROFILE_RELEASE_LTO", "off");
            cargo.env_remove("CARGO_TARGET_DIR").arg("--root").arg(&root);
            run(&format!("Installing {program} {version} in {} (once; a few minutes)", root.display()), &mut cargo)
        };
        if find_in(&bin, program).is_none() {
            // A registry mirror may lack the exact versions that the tool was published with.
            install(&["--locked"]).or_else(|_| install(&[]))?;
        }
        self.path.splice(0..0, bin);
        Ok(())
    }
}

fn has_target(rustc: &Path) -> bool {
    let libraries = output(Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]));
    libraries.is_some_and(|folder| Path::new(&folder).is_dir())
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
    #[test]
    fn the_locked_version_is_that_of_the_exact_name() {
        let lock_file = "name = \"a-b\"\nversion = \"1.0.0\"\n\nname = \"a\"\r\nversion = \"0.2.3\"\r\n";
        assert_eq!(super::locked_version(lock_file, "a"), Some("0.2.3"));
        assert_eq!(super::locked_version(lock_file, "b"), None);
    }
}
