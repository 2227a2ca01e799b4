//! No folder imports from one below it.

use std::path::{Path, PathBuf};

const LAYERS: [&[&str]; 11] = [
    &["world"],
    &["search"],
    &["timeline"],
    &["layout", "generate"],
    &["formats", "lesson"],
    &["study"],
    &["text"],
    &["app"],
    &["view", "export"],
    &["store"],
    &["terminal", "classroom", "cli"],
];

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries =
        std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

#[test]
fn imports_point_one_way() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut wrong = Vec::new();
    for (level, folders) in LAYERS.iter().enumerate() {
        for file in folders.iter().flat_map(|folder| files(&source.join(folder))) {
            let name = file.strip_prefix(&source).unwrap().to_string_lossy().into_owned();
            let text = std::fs::read_to_string(&file).unwrap();
            let product = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let is_test = ["tests", "driver", "monkey"].iter().any(|word| name.contains(word));
            let lower = LAYERS[level + 1..].concat().into_iter().filter(|_| !is_test);
            wrong.extend(
                lower
                    .filter(|other| product.contains(&format!("crate::{other}")))
                    .map(|other| format!("{name} uses {other}")),
            );
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn readers_call_each_other_one_way() {
    let formats = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/formats");
    let order = ["common", "bare", "program", "declared", "detect"];
    for (level, folder) in order.iter().enumerate() {
        for file in files(&formats.join(folder)) {
            let text = std::fs::read_to_string(&file).unwrap();
            let is_used = |later: &&&str| text.contains(&format!("formats::{later}"));
            assert_eq!(order[level + 1..].iter().find(is_used), None, "{file:?}");
        }
    }
}
