//! The limits, and the inputs that reach each.

use std::io::Write;

use image::ExtendedColorType::{L8, Rgba8};

use crate::files::{
    MOST_BYTES, NODES, SIDE, edges, matrix, netpbm, padded, png, repeated, rows, text,
};

pub struct Limit {
    /// As a refusal names it.
    pub name: &'static str,
    /// The largest size that opens, in the unit that its cases take.
    pub most: usize,
    /// What `info` prints at that size.
    pub proof: &'static str,
    /// A size that all but fills the largest file.
    pub far: Option<usize>,
    pub cases: &'static [Case],
}

pub struct Case {
    pub name: &'static str,
    pub arguments: &'static str,
    pub write: fn(usize) -> Vec<u8>,
    pub goes_far: bool,
}

const fn case(name: &'static str, write: fn(usize) -> Vec<u8>) -> Case {
    Case { name, arguments: "world.dat", write, goes_far: true }
}

impl Case {
    const fn with(self, arguments: &'static str) -> Self {
        Self { arguments, ..self }
    }

    /// For a picture, which is judged by its header however large it is.
    const fn only_near(self) -> Self {
        Self { goes_far: false, ..self }
    }
}

pub const LIMITS: [&Limit; 6] = [&BYTES, &ROWS, &CELLS, &PIXELS, &NODE_COUNT, &EDGE_COUNT];

const BYTES: Limit = Limit {
    name: "256 MiB",
    most: MOST_BYTES,
    proof: "\"kind\"",
    far: None,
    cases: &[
        case("edges, then comments", |n| padded("A B\n", "# Only a line of comment.\n", n)),
        case("edges, then empty lines", |n| padded("A B\n", "\n", n)),
        case("DOT on standard input", |n| padded("graph { a }", " ", n)).with("-"),
        case("lesson", |n| padded("format = 1\nmap = 'S.G'\n#", " ", n)),
        case("a lesson's world", |n| padded("graph { a }", " ", n)).with("lesson.toml"),
        case("a ROS map's picture", |n| padded("P5 1 1 255\n", " ", n)).with("ros.yaml"),
    ],
};

/// One past is one more row.
const ROWS: Limit = Limit {
    name: "4096 × 4096",
    most: SIDE,
    proof: "\"rows\":4096,\"columns\":4096",
    far: Some(65_000),
    cases: &[
        case("text map", |n| rows("", "*\n", ".#", n, "")),
        case("spaced text map", |n| rows("", "*\n", ". # ", n, "")),
        case("CSV", |n| rows("", "*\n", "1,0,", n, "")),
        case("nested array", |n| rows("maze = [\n", "[*],\n", "1,0,", n, "]")),
        case("flat C array", |n| rows("int map[][4096] = {\n", "*\n", "1,0,", n, "};")),
        case("Moving AI", |n| {
            rows(&format!("type octile\nheight {n}\nwidth {SIDE}\nmap\n"), "*\n", ".@", n, "")
        }),
        case("PNG", |n| png(SIDE, n, L8)).only_near(),
        case("ROS map with a PGM", |n| netpbm(SIDE, n, 8)).with("ros.yaml"),
        case("a lesson's `map`", |n| rows("format = 1\nmap = \"\"\"\n", "*\n", ".#", n, "\"\"\"")),
        case("a lesson's `generate`", |n| {
            format!("format = 1\ngenerate = {{ size = '{SIDE}x{n}', seed = 1 }}").into()
        }),
    ],
};

const CELLS: Limit = Limit {
    name: "4096 × 4096",
    most: SIDE * SIDE,
    proof: "\"free\":16777216",
    far: Some(MOST_BYTES),
    cases: &[
        case("text map of one row", |n| repeated("", ".", n, "")),
        case("text map of one column", |n| repeated("", ".\n", n, "")),
        case("CSV of one row", |n| repeated("0", ",0", n - 1, "")),
    ],
};

/// No PGM of this size fits in a file.
const PIXELS: Limit = Limit {
    name: "16384 × 16384",
    most: 4 * SIDE,
    proof: "\"rows\":4096,\"columns\":4096",
    far: None,
    cases: &[
        case("grey PNG", |n| png(4 * SIDE, n, L8)).with("world.dat --cell-size 4"),
        case("RGBA PNG", |n| png(n, 4 * SIDE, Rgba8)).with("world.dat --cell-size 4"),
        case("ROS map with a PBM", |n| netpbm(n, 4 * SIDE, 1)).with("ros.yaml --cell-size 4"),
    ],
};

/// Each graph is a path.
const NODE_COUNT: Limit = Limit {
    name: "1,000,000 nodes",
    most: NODES,
    proof: "\"nodes\":1000000,",
    far: Some(100 * NODES),
    cases: &[
        case("CSV edges", |n| {
            text("from,to\n", n - 1, "", |out, i| writeln!(out, "n{i},n{}", i + 1))
        }),
        case("edges under a count", |n| {
            text(&format!("{n} {}\n", n - 1), n - 1, "", |out, i| writeln!(out, "{i} {} 7", i + 1))
        }),
        case("arrows", |n| text("", n - 1, "", |out, i| writeln!(out, "n{i} -> n{}", i + 1))),
        case("adjacency list", |n| text("", n - 1, "", |out, i| writeln!(out, "n{i}: n{}", i + 1))),
        case("JSON lists", |n| {
            text("{\n", n - 1, "}", |out, i| writeln!(out, "\"n{i}\": [\"n{}\"],", i + 1))
        }),
        case("node-link JSON", |n| {
            text("{\"links\": [], \"nodes\": [\n", n, "]}", |out, i| {
                writeln!(out, "{{\"id\": {i}}},")
            })
        }),
        case("DOT", |n| {
            text("graph {\n", n - 1, "}", |out, i| writeln!(out, "n{i} -- n{}", i + 1))
        }),
    ],
};

/// All but the matrices have the most nodes too.
const EDGE_COUNT: Limit = Limit {
    name: "10,000,000 edges",
    most: 10 * NODES,
    proof: "\"edges\":10000000,",
    far: Some(100 * NODES),
    cases: &[
        case("CSV edges", |n| {
            edges("from,to,cost\n", n, "", |out, e| writeln!(out, "n{},n{},7", e.from, e.to))
        }),
        case("CSV edges, unnumbered names", |n| {
            edges("from,to\n", n, "", |out, e| writeln!(out, "x{:x}z,x{:x}z", e.from, e.to))
        }),
        case("DIMACS", |n| {
            edges(&format!("p sp {NODES} {n}\n"), n, "", |out, e| {
                writeln!(out, "a {} {} 7", e.from + 1, e.to + 1)
            })
        }),
        case("arrows", |n| edges("", n, "", |out, e| writeln!(out, "{} -> {}", e.from, e.to))),
        case("one-way adjacency list", |n| {
            edges("", n, "", |out, e| match e.opens_row {
                true => write!(out, "\nn{}: n{}", e.from, e.to),
                false => write!(out, " n{}", e.to),
            })
        }),
        case("two-way adjacency list", |n| {
            edges("", n, "", |out, e| match e.opens_row {
                true => write!(out, "\n{}: {} {}", e.from, e.to, e.back),
                false => write!(out, " {} {}", e.to, e.back),
            })
        }),
        case("networkx's adjacency list", |n| {
            edges("# GMT ", n, "", |out, e| match e.opens_row {
                true => write!(out, "\n{} {}", e.from, e.to),
                false => write!(out, " {}", e.to),
            })
        }),
        case("one-way matrix", |n| matrix(n, false)).with("world.dat --as matrix"),
        case("symmetric matrix", |n| matrix(n, true)).with("world.dat --as matrix"),
        case("JSON edges", |n| {
            edges("[\n", n, "]", |out, e| writeln!(out, "[{},{},7],", e.from, e.to))
        }),
        case("two-way JSON lists", |n| {
            edges("{\"0\": [", n, "]}", |out, e| match e.opens_row {
                true => write!(out, "],\n\"{}\": [{},{}", e.from, e.to, e.back),
                false => write!(out, ",{},{}", e.to, e.back),
            })
        }),
        case("DOT", |n| {
            edges("digraph {\n", n, "}", |out, e| writeln!(out, "n{} -> n{}", e.from, e.to))
        }),
    ],
};
