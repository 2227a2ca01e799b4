//! A workbook opens as its CSV does.

use std::io::{Cursor, Write};

use pathstep::formats::{Fault, ReadOptions, Remark};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::spellings::{read, summary};

fn archive(files: &[(String, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A sheet for each text, whose cells are parted by `|` and begin at B2.
pub fn workbook(sheets: &[&str]) -> Vec<u8> {
    let (mut files, mut list, mut links) = (Vec::new(), String::new(), String::new());
    for (text, id) in sheets.iter().zip(1..) {
        let mut rows = String::new();
        for (line, row) in text.lines().zip(2..) {
            let cells =
                line.split('|').zip('B'..).map(|(cell, column)| match cell.parse::<f64>() {
                    Ok(_) => format!("<c r='{column}{row}'><v>{cell}</v></c>"),
                    Err(_) => {
                        format!("<c r='{column}{row}' t='inlineStr'><is><t>{cell}</t></is></c>")
                    }
                });
            rows += &format!("<row r='{row}'>{}</row>", cells.collect::<String>());
        }
        let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
        files.push((format!("xl/worksheets/sheet{id}.xml"), sheet));
        list += &format!("<sheet name='Sheet {id}' sheetId='{id}' r:id='r{id}'/>");
        links += &link(&format!("r{id}"), "worksheet", &format!("worksheets/sheet{id}.xml"));
    }
    let book = format!("<workbook xmlns:r='{RELATIONS}'><sheets>{list}</sheets></workbook>");
    let all = |links: String| format!("<Relationships>{links}</Relationships>");
    files.extend([
        ("[Content_Types].xml".into(), "<Types/>".into()),
        ("_rels/.rels".into(), all(link("r", "officeDocument", "xl/workbook.xml"))),
        ("xl/workbook.xml".into(), book),
        ("xl/_rels/workbook.xml.rels".into(), all(links)),
    ]);
    archive(&files)
}

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn link(id: &str, kind: &str, target: &str) -> String {
    format!("<Relationship Id='{id}' Type='{RELATIONS}/{kind}' Target='{target}'/>")
}

#[test]
fn edges_matrices_and_mazes_open() {
    for (sheet, wanted) in [
        ("Roads\nFrom|To|km\nA|Gate #2, north|0.30000000000000004", "edges A-Gate #2, north:0.3"),
        ("|A|B|C\nA||4|\nB|4||2\nC||2|", "matrix A-B:4 B-C:2"),
        ("S|0|1|0\n1|0|0|G", "grid S.#./#..G"),
    ] {
        assert_eq!(summary(&read(&workbook(&[sheet]), &ReadOptions::default())), wanted);
    }
}

#[test]
fn estimates_come_from_the_sheet_that_has_them() {
    let book = workbook(&["from|to|km\nS|A|2\nA|G|3", "Estimates\nnode|h\nS|4\nA|2.5\nG|0"]);
    let world = read(&book, &ReadOptions::default()).unwrap().world;
    let table = pathstep::formats::read_estimates(&book, world.graph().unwrap()).unwrap().table;
    assert_eq!(table.entries().collect::<Vec<_>>(), [(0, 4.0), (1, 2.5), (2, 0.0)]);
}

#[test]
fn a_second_sheet_is_remarked_on() {
    let book = workbook(&["", "from|to\nA|B", "from|to\nC|D"]);
    let reading = read(&book, &ReadOptions::default()).unwrap();
    let [taken, left] = ["Sheet 2", "Sheet 3"].map(str::to_owned);
    assert_eq!(reading.remarks[..2], [Remark::Sheet(taken), Remark::SheetSkipped(left)]);
}

#[test]
fn notes_and_tables_of_nodes_are_passed_over() {
    let open = |sheets: &[&str]| summary(&read(&workbook(sheets), &ReadOptions::default()));
    let (notes, towns) = ("Use these roads in week 7", "Town|People\nYork|200\nHull|260");
    assert_eq!(open(&[notes, towns, "From|To|km\nYork|Hull|60"]), "edges York-Hull:60");
    assert_eq!(open(&[notes, "S|0|1|0\n1|0|0|G"]), "grid S.#./#..G");
    assert!(open(&["From|To|km\nYork|Hull|far", "S|0|1|0\n1|0|0|G"]).starts_with("error"));
}

#[test]
fn another_archive_is_refused_by_name() {
    let error = read(&archive(&[("mimetype".into(), "".into())]), &ReadOptions::default());
    assert_eq!(error.unwrap_err().fault, Fault::Foreign("OpenDocument"));
}
