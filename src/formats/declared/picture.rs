//! PNG, PGM and BMP pictures, in which dark pixels are obstacles.

use super::ros::UNKNOWN_GREY;
use crate::formats::common::number::is_digits;
use crate::formats::common::pixels::Pixels;
use crate::formats::{Format, ReadError, ReadOptions, Reading, Remark};
use crate::world::{Cell, Grid, Node, World};

pub fn fits(bytes: &[u8]) -> bool {
    // `P1 P2` could begin an edge list, but a picture goes on with its width and height.
    let is_netpbm = matches!(bytes, [b'P', b'1'..=b'6', b' ' | b'\t' | b'\r' | b'\n', ..]) && {
        let header = String::from_utf8_lossy(&bytes[2..bytes.len().min(4096)]);
        let words = header
            .split(['\n', '\r'])
            .flat_map(|line| line.split('#').take(1))
            .flat_map(str::split_whitespace);
        words.take(2).filter(|word| is_digits(word)).count() == 2
    };
    let is_bmp = matches!(bytes, [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..]);
    is_netpbm || is_bmp || bytes.starts_with(b"\x89PNG")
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

pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let pixels = Pixels::decode(bytes, options)?;
    let spots =
        pixels.has_colour().then(|| pixels.spot(is_green).zip(pixels.spot(is_red))).flatten();
    let is_spot = |colour| spots.is_some() && (is_green(colour) || is_red(colour));
    let is_grey = |colour: [u8; 4], grey: u8| colour == [grey, grey, grey, u8::MAX];
    let ros_greys = [0, UNKNOWN_GREY, 254];
    let is_ros = pixels.colours().all(|colour| ros_greys.iter().any(|&grey| is_grey(colour, grey)))
        && ros_greys[1..].iter().all(|&grey| pixels.colours().any(|colour| is_grey(colour, grey)));
    let greys = is_ros.then_some(if options.literal { Remark::Literal } else { Remark::RosGreys });
    let is_unknown = |colour| is_ros && !options.literal && is_grey(colour, UNKNOWN_GREY);
    let is_blocked = |colour| is_dark(colour) && !is_spot(colour) || is_unknown(colour);
    let (grid, remark) = pixels.mesh(pixels.colours().map(is_blocked).collect())?;
    let cell = |(x, y): (usize, usize)| grid.node(y / pixels.cell_size, x / pixels.cell_size);
    let marked = spots.map(|(start, goal)| ([cell(start), cell(goal)], Remark::Spots));
    let (ends, how) = marked.or_else(|| Some((openings(&grid)?, Remark::Openings))).unzip();
    Ok(Reading {
        start: ends.map(|[start, _]| start),
        goal: ends.map(|[_, goal]| goal),
        remarks: std::iter::once(remark).chain(greys).chain(how).collect(),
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
