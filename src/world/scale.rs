//! Where the cells of a robot's map lie, in metres.

use std::ops::RangeInclusive;

/// The sizes of a pixel that are taken, in metres. With the origin's limit, a float then tells any
/// two pixels apart.
const RESOLUTIONS: RangeInclusive<f64> = 1e-4..=1e4;
const FARTHEST_ORIGIN: f64 = 1e8;
/// The share of a pixel by which a typed place may fall short of its edge, since 0.15 / 0.05 is
/// less than 3 in floats.
const SLACK: f64 = 1e-6;

/// The size and the pose of a map, as its ROS description gives them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MapScale {
    /// The side of a pixel, in metres.
    resolution: f64,
    /// The x and y of the picture's bottom left corner.
    origin: (f64, f64),
    /// How far the picture is turned anticlockwise about that corner, in radians.
    yaw: f64,
    /// The picture's height in pixels. Cells are laid from its top.
    pub(super) height: i64,
    /// The side of a cell, in pixels.
    pub(crate) cell_size: usize,
}

impl MapScale {
    /// The scale of a picture of this height, unless the numbers are out of all proportion.
    pub fn new(
        resolution: f64,
        [x, y, yaw]: [f64; 3],
        height: usize,
        cell_size: usize,
    ) -> Option<Self> {
        let is_near = [x, y, yaw].iter().all(|number| number.abs() <= FARTHEST_ORIGIN);
        let scale = Self { resolution, origin: (x, y), yaw, height: height as i64, cell_size };
        (RESOLUTIONS.contains(&resolution) && is_near).then_some(scale)
    }

    /// The side of a cell, in metres.
    pub fn cell(&self) -> f64 {
        self.resolution * self.cell_size as f64
    }

    /// Whether its rows do not run along the x axis.
    pub fn is_turned(&self) -> bool {
        self.yaw != 0.0
    }

    /// The x and y of the centre of a cell.
    pub fn centre(&self, row: i64, column: i64) -> (f64, f64) {
        let right = (column as f64 + 0.5) * self.cell();
        let up = self.height as f64 * self.resolution - (row as f64 + 0.5) * self.cell();
        let (sin, cos) = self.yaw.sin_cos();
        (self.origin.0 + right * cos - up * sin, self.origin.1 + right * sin + up * cos)
    }

    /// The row and the column of the cell that holds a point, even beyond the map's edge.
    pub fn cell_at(&self, (x, y): (f64, f64)) -> (i64, i64) {
        let ((x, y), (sin, cos)) = ((x - self.origin.0, y - self.origin.1), self.yaw.sin_cos());
        let pixel = |metres: f64| (metres / self.resolution + SLACK).floor() as i64;
        let (right, up) = (pixel(x * cos + y * sin), pixel(y * cos - x * sin));
        let size = self.cell_size as i64;
        ((self.height - 1).saturating_sub(up).div_euclid(size), right.div_euclid(size))
    }

    /// A length, to a tenth of a cell or finer.
    pub fn rounded(&self, metres: f64) -> f64 {
        round_within(metres, self.cell() / 10.0)
    }

    /// The centre of a cell, as users write it. Unless the map is turned, it is usually exact.
    pub(super) fn name(&self, row: i64, column: i64) -> String {
        let (x, y) = self.centre(row, column);
        let step = self.cell() / if self.is_turned() { 10.0 } else { 100.0 };
        format!("{},{}", round_within(x, step), round_within(y, step))
    }
}

/// A number with the fewest decimals whose last counts for at most `step`.
fn round_within(number: f64, step: f64) -> f64 {
    let power = 10_f64.powf((-step.log10() - SLACK).ceil().max(0.0));
    // Adding 0 turns -0 into 0.
    (number * power).round() / power + 0.0
}

/// The point in `-1.5,2`, `(-1.5 m, 2 m)` or `-1,5; 2`. The text is folded.
pub(super) fn parse_point(text: &str) -> Option<(f64, f64)> {
    let text = text.replace('−', "-");
    let parts = text.split([';', ' ', '(', ')', '[', ']', 'm']).map(|part| part.trim_matches(','));
    let (x, y) = match parts.filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
        [both] => both.split_once(',').filter(|(_, y)| !y.contains(','))?,
        [x, y] => (x, y),
        _ => return None,
    };
    let number = |part: &str| part.replace(',', ".").parse().ok().filter(|n: &f64| n.is_finite());
    number(x).zip(number(y))
}
