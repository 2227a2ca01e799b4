//! PNG and PGM pictures, in which dark pixels are obstacles.

use super::number::is_digits;
use super::pixels::Pixels;
use super::{Format, ReadError, ReadOptions, Reading, Remark};
use crate::world::{Cell, Grid, Node, World};

/// Whether the bytes are to be read as a picture.
pub(super) fn is_meant(bytes: &[u8], options: &ReadOptions) -> bool {
    // `P1 P2` could begin an edge list, but a picture goes on with its width and height.
    let is_netpbm = matches!(bytes, [b'P', b'1'..=b'6', b' ' | b'\t' | b'\r' | b'\n', ..]) && {
        let header = String::from_utf8_lossy(&bytes[2..bytes.len().min(4096)]);
        let words = header
            .split(['\n', '\r'])
            .flat_map(|line| line.split('#').take(1))
            .flat_map(str::split_whitespace);
        words.take(2).filter(|word| is_digits(word)).count() == 2
    };
    is_netpbm || bytes.starts_with(b"\x89PNG") || options.format == Some(Format::Picture)
}

/// Whether one channel is far brighter than the other two.
fn stands_out(channel: u8, others: [u8; 2], opacity: u8) -> bool {
    opacity > 127 && others.iter().all(|&other| channel.saturating_sub(other) > 80)
}

fn is_green([red, green, blue, opacity]: [u8; 4]) -> bool {
    stands_out(green, [red, blue], opacity)
}

fn is_red([red, green, blue, opacity]: [u8; 4]) -> bool {
    stands_out(red, [green, blue], opacity)
}

/// Whether a pixel is darker than middle grey, when laid on white.
fn is_dark(colour: [u8; 4]) -> bool {
    let [red, green, blue, opacity] = colour.map(u32::from);
    let darkness = 255_000 - (299 * red + 587 * green + 114 * blue);
    darkness * opacity * 2 > 255_000 * 255
}

pub(super) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let pixels = Pixels::decode(bytes, options)?;
    let spots =
        pixels.has_colour().then(|| pixels.spot(is_green).zip(pixels.spot(is_red))).flatten();
    let is_spot = |colour| spots.is_some() && (is_green(colour) || is_red(colour));
    let (grid, remark) =
        pixels.mesh(pixels.colours().map(|c| is_dark(c) && !is_spot(c)).collect())?;
    let cell = |(x, y): (usize, usize)| grid.node(y / pixels.cell_size, x / pixels.cell_size);
    let marked = spots.map(|(start, goal)| ([cell(start), cell(goal)], Remark::Spots));
    let (ends, how) = marked.or_else(|| Some((openings(&grid)?, Remark::Openings))).unzip();
    Ok(Reading {
        start: ends.map(|[start, _]| start),
        goal: ends.map(|[_, goal]| goal),
        remarks: std::iter::once(remark).chain(how).collect(),
        ..Reading::new(World::Grid(grid), Format::Picture)
    })
}

/// The middle of each gap in a wall that runs round the border, if it has just two.
fn openings(grid: &Grid) -> Option<[Node; 2]> {
    let (bottom, right) = (grid.rows() - 1, grid.columns() - 1);
    let mut border: Vec<Node> = (0..right)
        .map(|column| grid.node(0, column))
        .chain((0..bottom).map(|row| grid.node(row, right)))
        .chain((1..=right).rev().map(|column| grid.node(bottom, column)))
        .chain((1..=bottom).rev().map(|row| grid.node(row, 0)))
        .collect();
    let is_wall = |node: &Node| grid.cell(*node) == Cell::WALL;
    let first_wall = border.iter().position(is_wall)?;
    border.rotate_left(first_wall);
    let gaps: Vec<&[Node]> = border.split(is_wall).filter(|gap| !gap.is_empty()).collect();
    let [one, other] = gaps[..] else { return None };
    let mut ends = [one, other].map(|gap| gap[gap.len() / 2]);
    ends.sort_unstable();
    ((one.len() + other.len()) * 2 < border.len()).then_some(ends)
}
