fn main() {
    // The assets are embedded, and the compiler alone would not notice a new file among them.
    println!("cargo::rerun-if-changed=assets");
}
