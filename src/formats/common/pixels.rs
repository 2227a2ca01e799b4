//! A picture's pixels, and the grid that is laid over them.

use std::io::Cursor;
use std::sync::Arc;

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader};

use crate::formats::{Fault, ReadOptions, Remark};
use crate::world::{Grid, Limit, Mesh, Picture};

/// A decoded picture, with 8 bits to a channel.
pub struct Pixels {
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

    pub fn has_colour(&self) -> bool {
        self.channels > 2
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
    pub fn spot(&self, has_colour: fn([u8; 4]) -> bool) -> Option<(usize, usize)> {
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
