//! PNG and PGM pictures, in which dark pixels are obstacles.

use std::io::Cursor;
use std::sync::Arc;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

use super::number::is_digits;
use super::{Fault, Format, ReadError, ReadOptions, Reading, Remark};
use crate::world::{Cell, Grid, Limit, Mesh, Node, Picture, World};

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

/// A decoded picture, with 8 bits to a channel.
pub(super) struct Pixels {
    width: usize,
    channels: usize,
    bytes: Vec<u8>,
    pub cell_size: usize,
}

impl Pixels {
    /// Decodes a picture, unless its header shows that it is past a limit.
    pub fn decode(bytes: &[u8], options: &ReadOptions) -> Result<Self, Fault> {
        let broken = |error: ImageError| match error {
            ImageError::Limits(_) => Limit::PictureSide.into(),
            _ => Fault::Picture(error.to_string()),
        };
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
        let decoder =
            reader.map_err(|error| broken(error.into()))?.into_decoder().map_err(broken)?;
        let (width, height) = (decoder.dimensions().0 as usize, decoder.dimensions().1 as usize);
        options.room.check(Limit::PictureSide, width.max(height))?;
        let fits =
            |size: usize| Limit::Cells.check(width.div_ceil(size) * height.div_ceil(size)).is_ok();
        let cell_size = options.cell_size.unwrap_or(1).max(1);
        if !fits(cell_size) {
            return Err(Fault::CellSize(
                (cell_size..).find(|&size| fits(size)).unwrap_or(cell_size),
            ));
        }
        if width * height == 0 {
            return Err(Fault::Empty);
        }
        let image = DynamicImage::from_decoder(decoder).map_err(broken)?;
        let color = image.color();
        let (channels, bytes) = match color.bytes_per_pixel() == color.channel_count() {
            true => (color.channel_count().into(), image.into_bytes()),
            false if color.channel_count() == 1 => (1, image.into_luma8().into_raw()),
            false => (4, image.into_rgba8().into_raw()),
        };
        Ok(Self { width, channels, bytes, cell_size })
    }

    /// Each pixel's red, green, blue and opacity, row by row.
    pub fn colours(&self) -> impl Iterator<Item = [u8; 4]> {
        self.bytes.chunks_exact(self.channels).map(|pixel| match *pixel {
            [grey] => [grey, grey, grey, u8::MAX],
            [grey, opacity] => [grey, grey, grey, opacity],
            [red, green, blue] => [red, green, blue, u8::MAX],
            _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
        })
    }

    /// The grid in which a cell with any `blocked` pixel is a wall, and a remark on the mesh.
    pub fn mesh(&self, blocked: Vec<bool>) -> Result<(Grid, Remark), Limit> {
        let (picture, cell_size) = (Picture::new(self.width, blocked), self.cell_size);
        let remark = Remark::Picture { width: self.width, height: picture.height(), cell_size };
        Ok((Mesh { picture: Arc::new(picture), cell_size }.into_grid()?, remark))
    }

    /// The x and y of the middle of the pixels of one colour, if they make a single small spot.
    fn spot(&self, has_colour: fn([u8; 4]) -> bool) -> Option<(usize, usize)> {
        let indices = self.colours().enumerate().filter(|&(_, colour)| has_colour(colour));
        let (mut count, mut low, mut high) = (0, (usize::MAX, usize::MAX), (0, 0));
        for (x, y) in indices.map(|(index, _)| (index % self.width, index / self.width)) {
            (count, low, high) =
                (count + 1, (low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)));
        }
        let area = (high.0.checked_sub(low.0)? + 1) * (high.1 - low.1 + 1);
        let is_spot = count * 2 > area && area * 8 <= self.bytes.len() / self.channels;
        is_spot.then_some((low.0.midpoint(high.0), low.1.midpoint(high.1)))
    }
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
        (pixels.channels > 2).then(|| pixels.spot(is_green).zip(pixels.spot(is_red))).flatten();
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
