//! Files of a given size, in the units of each limit.

use std::io::{self, Write};

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

pub const MOST_BYTES: usize = 256 << 20;
pub const SIDE: usize = 4096;
pub const NODES: usize = 1_000_000;

/// A head, `count` items and a tail. It stops short where the file would pass its own limit.
pub fn text(
    head: &str,
    count: usize,
    tail: &str,
    item: impl Fn(&mut Vec<u8>, usize) -> io::Result<()>,
) -> Vec<u8> {
    let mut bytes = head.as_bytes().to_vec();
    for index in 0..count {
        let before = bytes.len();
        item(&mut bytes, index).unwrap();
        if bytes.len() + tail.len() > MOST_BYTES {
            bytes.truncate(before);
            break;
        }
    }
    bytes.extend(tail.bytes());
    bytes
}

pub fn repeated(head: &str, item: &str, count: usize, tail: &str) -> Vec<u8> {
    text(head, count, tail, |out, _| out.write_all(item.as_bytes()))
}

/// Rows of [`SIDE`] cells: `pair` gives two of them, and `line` has `*` in their place.
pub fn rows(head: &str, line: &str, pair: &str, count: usize, tail: &str) -> Vec<u8> {
    repeated(head, &line.replace('*', &pair.repeat(SIDE / 2)), count, tail)
}

/// A small file, filled up to an exact length.
pub fn padded(start: &str, filler: &str, length: usize) -> Vec<u8> {
    start.bytes().chain(filler.bytes().cycle()).take(length).collect()
}

/// A white picture.
pub fn png(width: usize, height: usize, colour: ExtendedColorType) -> Vec<u8> {
    let pixels = vec![u8::MAX; width * height * usize::from(colour.bits_per_pixel() / 8)];
    let mut bytes = Vec::new();
    PngEncoder::new(&mut bytes).write_image(&pixels, width as u32, height as u32, colour).unwrap();
    bytes
}

/// A Netpbm picture: PGM, or PBM for one bit to a pixel.
pub fn netpbm(width: usize, height: usize, bits: usize) -> Vec<u8> {
    let head = if bits == 1 {
        format!("P4 {width} {height}\n")
    } else {
        format!("P5 {width} {height} 255\n")
    };
    [head.into_bytes(), vec![0; (width * bits).div_ceil(8) * height]].concat()
}

/// An edge of a graph with [`NODES`] nodes, in which no two edges join the same nodes.
pub struct Edge {
    pub from: usize,
    pub to: usize,
    /// The node that has the like edge to `from`.
    pub back: usize,
    /// Whether the edge before it starts at another node. Edges come ten to a node.
    pub opens_row: bool,
}

pub fn edges(
    head: &str,
    count: usize,
    tail: &str,
    item: fn(&mut Vec<u8>, Edge) -> io::Result<()>,
) -> Vec<u8> {
    text(head, count, tail, |out, index| {
        let (from, round) = (index / 10 % NODES, index / 10 / NODES);
        let reach = 1 + round + index % 10 * 49_999;
        let (to, back) = ((from + reach) % NODES, (from + NODES - reach) % NODES);
        item(out, Edge { from, to, back, opens_row: index % 10 == 0 })
    })
}

/// The smallest matrix with so many edges, or the largest that fits a file. If it is symmetric, it
/// gives each edge twice.
pub fn matrix(count: usize, is_symmetric: bool) -> Vec<u8> {
    let side = ((count << usize::from(is_symmetric)).isqrt() + 2).min(11_000);
    let pairs =
        (0..side).flat_map(|a| (0..if is_symmetric { a } else { side }).map(move |b| (a, b)));
    let mut bytes = ("0,".repeat(side - 1) + "0\n").repeat(side).into_bytes();
    for (a, b) in pairs.filter(|(a, b)| a != b).take(count) {
        bytes[2 * (a * side + b)] = b'1';
        if is_symmetric {
            bytes[2 * (b * side + a)] = b'1';
        }
    }
    bytes
}
