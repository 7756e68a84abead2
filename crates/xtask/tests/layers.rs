//! Holds each crate to the crates that it may use.

use std::process::Command;

use serde_json::Value;

const LIBRARIES: &[&str] = &["rules", "protocol", "engine", "tutor", "app", "words"];
const MAY_USE: [(&str, &[&str]); 15] = [
    ("rules", &[]),
    ("protocol", &["rules"]),
    ("engine", &["rules", "protocol"]),
    ("tutor", &["rules", "protocol"]),
    ("app", &["rules", "protocol", "tutor"]),
    ("words", &["rules", "protocol", "tutor", "app"]),
    ("live", &["rules", "app"]),
    ("board", &["rules", "app", "words"]),
    ("element", &["rules", "app", "words", "board"]),
    // Never the engine: the page must not be able to search on its own thread.
    ("ui", &["rules", "protocol", "tutor", "app", "words", "live", "board"]),
    ("worker", &["protocol", "engine"]),
    ("bulk", &["app"]),
    ("cli", LIBRARIES),
    ("lab", LIBRARIES),
    ("xtask", &[]),
];
const IN_THE_BROWSER: [&str; 5] = ["board", "bulk", "element", "ui", "worker"];
const BROWSER_CRATES: [&str; 4] = ["leptos", "wasm-bindgen", "web-sys", "js-sys"];

fn short_name(package: &Value) -> &str {
    package["name"].as_str().unwrap().trim_start_matches("outpost-")
}

#[test]
fn crates_use_only_the_layers_below_them() {
    let output = Command::new(env!("CARGO")).args(["metadata", "--format-version=1", "--no-deps"]).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    assert!(packages.iter().any(|package| short_name(package) == "engine"));

    for package in packages {
        let user = short_name(package);
        let (_, allowed) = MAY_USE.iter().find(|row| row.0 == user).unwrap_or_else(|| panic!("{user} has no row"));
        for dependency in package["dependencies"].as_array().unwrap().iter().filter(|used| used["kind"] != "dev") {
            let used = short_name(dependency);
            assert!(dependency["path"].is_null() || allowed.contains(&used), "{user} may not use {used}");
            assert!(!BROWSER_CRATES.contains(&used) || IN_THE_BROWSER.contains(&user), "{user} may not use {used}");
        }
    }
}
