//! Excel workbooks, which open as the CSV of their first sheet that holds anything.

use std::io::Cursor;

use calamine::{DataRef, Reader, SheetVisible, Xlsx};

use crate::formats::common::source::shortened;
use crate::formats::{Fault, Remark};

/// The most that a workbook may unpack to, and the most CSV that a sheet may make.
const MOST_BYTES: usize = 256 << 20;

/// Whether the bytes are a zip archive, as a workbook is.
pub fn fits(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The text, and which sheets were and were not read.
pub fn as_csv(bytes: &[u8]) -> Result<(String, Vec<Remark>), Fault> {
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

    let (mut read, mut skipped) = (None, Vec::new());
    for sheet in sheets {
        // A sheet may be a chart.
        let Ok(mut reader) = workbook.worksheet_cells_reader(&sheet.name) else { continue };
        let mut cells = Vec::new();
        while (read.is_none() || cells.is_empty())
            && let Some(cell) = reader.next_cell().map_err(|error| broken(&error))?
        {
            let text = text_of(cell.get_value());
            if !text.is_empty() {
                cells.push((cell.get_position(), text));
            }
        }
        match &read {
            _ if cells.is_empty() => {}
            None => read = Some((sheet.name, csv_of(cells)?)),
            Some(_) => skipped.push(Remark::SheetSkipped(shortened(&sheet.name))),
        }
    }
    let (name, text) = read.ok_or(Fault::Empty)?;
    let which = (!skipped.is_empty()).then(|| Remark::Sheet(shortened(&name)));
    Ok((text, which.into_iter().chain(skipped).collect()))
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
fn csv_of(mut cells: Vec<((u32, u32), String)>) -> Result<String, Fault> {
    cells.sort_by_key(|cell| cell.0);
    let rows = cells[0].0.0..=cells[cells.len() - 1].0.0;
    let width = cells.iter().map(|cell| cell.0.1 as usize + 1).max().unwrap_or(1);
    let text: usize = cells.iter().map(|cell| cell.1.len()).sum();
    if width.saturating_mul(rows.clone().count()).saturating_add(text) > MOST_BYTES {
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
