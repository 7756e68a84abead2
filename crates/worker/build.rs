fn main() {
    // The script adds two functions to the table, which reach the memory that helpers share.
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg-bins=--growable-table");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
