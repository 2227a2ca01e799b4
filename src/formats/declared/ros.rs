//! ROS occupancy maps, read as nav2's map server reads them.

use rustc_hash::FxHashMap;
use yaml_rust2::parser::{Event, Parser};

use crate::formats::common::lines::SAMPLE;
use crate::formats::common::number::{entry, number};
use crate::formats::common::pixels::Pixels;
use crate::formats::common::source::Source;
use crate::formats::error::DEEPEST;
use crate::formats::{Fault, Format, ReadError, Reading, Remark, Wanted};
use crate::world::{Coords, MapScale, World};

/// What map savers write for unknown ground, whatever thresholds they write beside it.
pub const UNKNOWN_GREY: u8 = 205;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Occupancy {
    Free,
    Occupied,
    Unknown,
}

/// Whether the text is the YAML that describes a map.
pub fn fits(text: &str) -> bool {
    let pairs = || text.lines().take(SAMPLE).filter_map(|line| line.split_once(':'));
    let value = |key: &str| pairs().find(|pair| pair.0.trim_matches([' ', '"', '\'']) == key);
    let names_file = value("image").is_some_and(|(_, image)| image.contains('.'));
    names_file || value("resolution").and(value("occupied_thresh")).is_some()
}

/// The plain values at the top of a YAML document, each with its line.
struct Settings<'s> {
    source: &'s Source<'s>,
    values: FxHashMap<String, (String, usize)>,
    /// The items of `origin`, which is the one list.
    origin: Option<Vec<String>>,
    text: &'s str,
}

impl<'s> Settings<'s> {
    /// Reads events rather than a tree, so that aliases are never expanded.
    fn parse(source: &'s Source, text: &'s str) -> Result<Self, ReadError> {
        let mut settings = Self { source, values: FxHashMap::default(), origin: None, text };
        let (mut parser, mut depth, mut key) = (Parser::new_from_str(text), 0, None);
        let mut is_origin = false;
        loop {
            let (event, at) = parser.next_token().map_err(|error| {
                // The library looks ahead, and can reach its own, deeper limit first.
                let is_deep = error.info().contains("recursion");
                settings.error(
                    error.marker().line(),
                    if is_deep { Fault::Nesting } else { Wanted::Yaml.into() },
                )
            })?;
            match event {
                Event::StreamEnd | Event::DocumentEnd => return Ok(settings),
                Event::Scalar(text, ..) if depth == 1 => match key.take() {
                    Some(key) => drop(settings.values.insert(key, (text, at.line()))),
                    None => key = Some(text),
                },
                Event::Scalar(text, ..) if is_origin => {
                    settings.origin.get_or_insert_default().push(text)
                }
                Event::MappingStart(..) | Event::SequenceStart(..) if depth == DEEPEST => {
                    return Err(settings.error(at.line(), Fault::Nesting));
                }
                Event::MappingStart(..) | Event::SequenceStart(..) => {
                    is_origin = key.take().is_some_and(|key| key == "origin");
                    depth += 1;
                }
                Event::MappingEnd | Event::SequenceEnd => (depth, is_origin) = (depth - 1, false),
                _ => key = None,
            }
        }
    }

    fn error(&self, line: usize, fault: impl Into<Fault>) -> ReadError {
        self.source.error(self.text.lines().take(line).last().unwrap_or(self.text), fault)
    }

    /// The x, the y and the yaw of the picture's bottom left corner, if they are stated.
    fn origin(&self) -> Option<[f64; 3]> {
        let numbers = self.origin.as_ref()?.iter().map(|text| number(text.trim()));
        match numbers.collect::<Option<Vec<f64>>>()?[..] {
            [x, y] => Some([x, y, 0.0]),
            [x, y, yaw] => Some([x, y, yaw]),
            _ => None,
        }
    }

    /// The value of a key, or `default` if it has none.
    fn get<T>(
        &self,
        key: &'static str,
        default: T,
        parse: fn(&str) -> Option<T>,
    ) -> Result<T, ReadError> {
        let Some((value, line)) = self.values.get(key) else { return Ok(default) };
        parse(value.trim()).ok_or_else(|| self.error(*line, Fault::RosValue(key)))
    }
}

pub fn read(source: &Source, text: &str) -> Result<Reading, ReadError> {
    let settings = Settings::parse(source, text)?;
    let share = |text: &str| number(text).filter(|share| (0.0..=1.0).contains(share));
    let occupied_above = settings.get("occupied_thresh", 0.65, share)?;
    let free_below = settings.get("free_thresh", 0.196, share)?;
    let is_negated = settings.get("negate", false, |text| {
        entry(text).filter(|value| value.is_finite()).map(|value| value != 0.0)
    })?;
    let is_raw = settings.get("mode", false, |mode| {
        ["trinary", "scale", "raw"]
            .iter()
            .position(|known| known.eq_ignore_ascii_case(mode))
            .map(|index| index == 2)
    })?;
    let image = settings.values.get("image").filter(|(image, _)| !image.is_empty());
    let (image, line) = image.ok_or(Wanted::Yaml)?;
    let bytes = source
        .sibling
        .ok_or(Fault::NoFolder)
        .and_then(|open| open(image).map_err(|error| Fault::Sibling(error.into())));
    let pixels = bytes.and_then(|bytes| Pixels::decode(&bytes, source.options));
    let pixels = pixels.map_err(|fault| settings.error(*line, fault))?;

    // nav2 compares in single precision, and a pixel that is at a threshold is past it.
    let by_nav2 = |value: f32| {
        let occupancy = if is_negated { value / 255.0 } else { 1.0 - value / 255.0 };
        match occupancy {
            _ if value == f32::from(UNKNOWN_GREY) => Occupancy::Unknown,
            _ if occupancy <= free_below as f32 => Occupancy::Free,
            _ if occupancy >= occupied_above as f32 => Occupancy::Occupied,
            _ => Occupancy::Unknown,
        }
    };
    let by_thresholds = |value: f64| {
        let shade = if is_negated { value } else { 255.0 - value };
        match if is_raw { value / 100.0 } else { shade / 255.0 } {
            occupancy if occupancy > 1.0 => Occupancy::Unknown,
            occupancy if occupancy > occupied_above => Occupancy::Occupied,
            occupancy if occupancy < free_below => Occupancy::Free,
            _ => Occupancy::Unknown,
        }
    };
    // For each sum of red, green and blue.
    let sums = || (0..=3 * 255_u16).map(|sum| f64::from(sum) / 3.0);
    let mut kinds: Vec<Occupancy> = sums().map(by_thresholds).collect();
    let usual: Vec<Occupancy> = sums().map(|value| by_nav2(value as f32)).collect();
    if !is_raw && usual != kinds && source.may_interpret() {
        kinds = usual;
    }
    let mut counts = [0; 3];
    let is_blocked = |colour: [u8; 4]| {
        let [red, green, blue, opacity] = colour.map(usize::from);
        let kind = if opacity < 255 { Occupancy::Unknown } else { kinds[red + green + blue] };
        counts[kind as usize] += 1;
        kind != Occupancy::Free
    };
    let (mut grid, remark) = pixels.mesh(pixels.colours().map(is_blocked).collect())?;
    grid.coords = Coords::XyUp;
    let [free, occupied, unknown] = counts;
    let mut remarks = vec![remark, Remark::Occupancy { free, occupied, unknown }];
    // No search depends on it, so a map with an unusable resolution still opens.
    let metres = settings.get("resolution", 0.0, number).ok().filter(|&metres| metres > 0.0);
    remarks.extend(metres.map(|metres| Remark::Resolution { metres, cell_size: pixels.cell_size }));
    let (origin, mesh) = (settings.origin(), grid.mesh.as_ref());
    grid.scale = metres.zip(mesh).and_then(|(metres, mesh)| {
        MapScale::new(metres, origin.unwrap_or_default(), mesh.picture.height(), mesh.cell_size)
    });
    remarks.extend(grid.scale.and(match origin {
        Some([.., yaw]) => (yaw != 0.0).then_some(Remark::Yaw(yaw)),
        None => Some(Remark::NoOrigin),
    }));
    Ok(Reading { remarks, ..Reading::new(World::Grid(grid), Format::Ros) })
}
