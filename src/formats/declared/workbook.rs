//! Excel workbooks, which open as the CSV of one of their sheets.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetVisible, Xlsx};

use crate::formats::common::number::is_number;
use crate::formats::common::source::shortened;
use crate::formats::{Fault, ReadError, Reading, Remark};

/// The most that a workbook may unpack to, and the most CSV that its sheets may make.
const MOST_BYTES: usize = 256 << 20;

/// Whether the bytes are a zip archive, as a workbook is.
pub fn fits(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Reads the first sheet that has the header of an edge list, or else the first that is a world.
pub fn read(
    bytes: &[u8],
    read_csv: impl Fn(&str) -> Result<Reading, ReadError>,
) -> Result<Reading, ReadError> {
    let mut sheets = sheets(bytes)?;
    sheets.sort_by_cached_key(|(_, text)| !super::csv::fits(text));
    let mut first_error = None;
    for (name, text) in &sheets {
        match read_csv(text) {
            Ok(reading) => {
                let others = sheets.iter().filter(|other| other.0 != *name);
                let skipped = others.map(|other| Remark::SheetSkipped(shortened(&other.0)));
                let which = (sheets.len() > 1).then(|| Remark::Sheet(shortened(name)));
                return Ok(reading.after(which.into_iter().chain(skipped).collect()));
            }
            // Notes are passed over, but a world with a mistake in it is not.
            Err(error) if is_notes(text) => first_error = first_error.or(Some(error)),
            Err(error) => return Err(error),
        }
    }
    Err(first_error.unwrap_or(Fault::Empty.into()))
}

/// Whether a sheet has no header, and no field that is a number or a single symbol.
fn is_notes(text: &str) -> bool {
    let is_data = |field: &str| is_number(field) || field.chars().count() == 1;
    !super::csv::fits(text) && !text.split([',', '\n']).any(is_data)
}

/// The name and the CSV of each sheet that holds anything.
pub fn sheets(bytes: &[u8]) -> Result<Vec<(String, String)>, Fault> {
    let broken = |error: &dyn std::error::Error| Fault::Workbook(error.to_string());
    let archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|error| broken(&error))?;
    if archive.index_for_name("[Content_Types].xml").is_none() {
        let is_open_document = archive.index_for_name("mimetype").is_some();
        return Err(Fault::Foreign(if is_open_document { "OpenDocument" } else { "zip" }));
    } else if archive.index_for_name("word/document.xml").is_some() {
        return Err(Fault::Foreign("Word"));
    } else if archive.decompressed_size().is_none_or(|size| size > MOST_BYTES as u128) {
        return Err(Fault::LargeWorkbook);
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|error| broken(&error))?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);

    let (mut texts, mut room) = (Vec::new(), MOST_BYTES);
    for sheet in sheets {
        // A sheet may be a chart.
        let Ok(mut reader) = workbook.worksheet_cells_reader(&sheet.name) else { continue };
        let mut cells = Vec::new();
        while let Some(cell) = reader.next_cell().map_err(|error| broken(&error))? {
            let text = text_of(cell.get_value());
            if !text.is_empty() {
                cells.push((cell.get_position(), text));
            }
        }
        if !cells.is_empty() {
            let text = csv_of(cells, room)?;
            room = room.saturating_sub(text.len());
            texts.push((sheet.name, text));
        }
    }
    Ok(texts)
}

fn text_of(value: &DataRef) -> String {
    match value {
        DataRef::Int(number) => number.to_string(),
        // Excel shows and exports 15 digits, so 0.1 + 0.2 is 0.3.
        DataRef::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Bool(truth) => truth.to_string(),
        DataRef::DateTime(moment) => moment.as_f64().to_string(),
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    }
}

/// The rows from the first to the last that hold anything, each as wide as the widest.
fn csv_of(mut cells: Vec<((u32, u32), String)>, room: usize) -> Result<String, Fault> {
    cells.sort_by_key(|cell| cell.0);
    let rows = cells[0].0.0..=cells[cells.len() - 1].0.0;
    let width = cells.iter().map(|cell| cell.0.1 as usize + 1).max().unwrap_or(1);
    let text: usize = cells.iter().map(|cell| cell.1.len()).sum();
    if width.saturating_mul(rows.clone().count()).saturating_add(text) > room {
        return Err(Fault::LargeWorkbook);
    }
    let (mut writer, mut cells) = (csv::Writer::from_writer(Vec::new()), cells.iter().peekable());
    for row in rows {
        let mut fields = vec![""; width];
        while let Some(((_, column), text)) = cells.next_if(|cell| cell.0.0 == row) {
            fields[*column as usize] = text;
        }
        writer.write_record(fields).map_err(|error| Fault::Workbook(error.to_string()))?;
    }
    let bytes = writer.into_inner().map_err(|error| Fault::Workbook(error.to_string()))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
