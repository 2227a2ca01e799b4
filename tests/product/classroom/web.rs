//! Opening the door for browsers, and the QR code.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use vt100::Color;

use super::{Class, word_after};
use crate::pty::{BINARY, Terminal};

/// The pixels of a character in the screenshot.
const CELL: (usize, usize) = (6, 12);

/// What the QR code says in a screenshot of a terminal with this background.
fn scanned(terminal: &Terminal, background: u8) -> String {
    let screen = terminal.screen.screen();
    let rows: Vec<String> = screen.rows(0, u16::MAX).collect();
    let columns = (0..).take_while(|&column| screen.cell(0, column).is_some()).count();
    let pixel = |x: usize, y: usize| {
        let cell = screen.cell((y / CELL.1) as u16, (x / CELL.0) as u16).unwrap();
        let is_ink = cell.contents() == "▄" && y % CELL.1 >= CELL.1 / 2;
        match if is_ink { cell.fgcolor() } else { cell.bgcolor() } {
            Color::Idx(0 | 16) => 0,
            Color::Idx(15 | 231) => 255,
            _ => background,
        }
    };
    let (width, height) = (columns * CELL.0, rows.len() * CELL.1);
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(width, height, pixel);
    let codes = picture.detect_grids();
    assert_eq!(codes.len(), 1, "{}", terminal.text());
    codes[0].decode().unwrap().1
}

fn fetch(link: &str) -> String {
    let (site, code) = link.trim_start_matches("http://").split_once('/').unwrap();
    let (mut stream, mut answer) = (TcpStream::connect(site).unwrap(), String::new());
    write!(stream, "GET /{code} HTTP/1.1\r\nHost: {site}\r\n\r\n").unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

/// How many TCP ports the program listens on.
#[cfg(target_os = "linux")]
fn open_ports(terminal: &Terminal) -> usize {
    let own = format!("/proc/{}", terminal.child.process_id().unwrap());
    let files = std::fs::read_dir(format!("{own}/fd")).unwrap();
    let files: Vec<_> = files.filter_map(|file| file.ok()?.path().read_link().ok()).collect();
    let sockets = std::fs::read_to_string(format!("{own}/net/tcp")).unwrap();
    let is_listening = |line: &&str| {
        let fields: Vec<&str> = line.split_whitespace().collect();
        fields[3] == "0A" && files.contains(&format!("socket:[{}]", fields[9]).into())
    };
    sockets.lines().filter(is_listening).count()
}

#[test]
fn one_key_opens_the_port_and_shows_a_code_that_leads_to_the_page() {
    let mut class = Class::open(&["bfs"]);
    class.server.press("j").wait_for("w let phones join");
    #[cfg(target_os = "linux")]
    assert_eq!(open_ports(&class.server), 1);
    class.server.press("w").wait_for("w large letters").wait_for("not encrypted");
    let link = scanned(&class.server, 0);
    assert!(link.ends_with(&class.code) && class.server.text().contains(&link), "{link}");
    assert!(class.server.text().contains(&format!("ssh -p {}", class.port)));
    assert!(fetch(&link).contains("<canvas"));

    class.server.press("w").wait_for("w QR code").press("w").wait_for("w large letters");
    #[cfg(target_os = "linux")]
    assert_eq!(open_ports(&class.server), 2);
    class.server.press(" \rchange the join\r").wait_for("no longer works");
    class.server.wait_until("the run", |server| !server.text().contains("w large letters"));
    class.server.press("j").wait_for("w large letters");
    assert_ne!(scanned(&class.server, 0), link);
}

#[test]
fn the_longest_ordinary_link_scans_in_every_kind_of_terminal() {
    let site = "http://192.168.100.200:22223";
    for (size, variable, option) in [
        ((80, 24), ("TERM", "xterm-256color"), "--lang=zh"),
        ((80, 24), ("TERM", "xterm"), "--lang=es"),
        ((80, 24), ("NO_COLOR", "1"), "--lang=pt"),
        ((120, 40), ("TERM", "xterm-256color"), "--ascii"),
        ((200, 50), ("TERM", "xterm-256color"), "--lang=en"),
    ] {
        let arguments =
            ["serve", "bfs", "--listen=127.0.0.1:0", "--web=0", "--web-url", site, option];
        let mut server = Terminal::start(BINARY, &arguments, &[variable], size);
        let (_, code) = super::join_line(server.wait_for("@127.0.0.1"));
        server.press("j").wait_until("the last row", |server| {
            server.text().lines().last().is_some_and(|row| row.contains("Esc"))
        });
        for background in [20, 255] {
            assert_eq!(scanned(&server, background), format!("{site}/{code}"));
        }
    }
}

#[test]
fn a_headless_server_prints_its_link_unless_the_code_is_secret() {
    let class = Class::open(&["--web", "0", "--headless"]);
    let link = word_after(&class.server, "web:");
    assert!(link.starts_with("http://127.0.0.1:") && link.ends_with(&format!("/{}", class.code)));
    assert!(fetch(&link).starts_with("HTTP/1.1 200"));
    let standing = Class::open(&["--web", "0", "--headless", "--secrets", "secrets.toml"]);
    assert!(word_after(&standing.server, "web:").ends_with("/CODE"));
}

#[test]
fn a_web_address_that_cannot_be_used_is_an_error_that_names_the_option() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    for (options, cure) in [
        (&["--web", &port][..], "--web 127.0.0.1:"),
        (&["--web", "127.0.0.1:70000"], "--web: "),
        (&["--web", "0", "--web-url", "example.org"], "--web-url: "),
    ] {
        let arguments = [&["serve", "--headless", "--listen", "127.0.0.1:0"], options].concat();
        let mut server = Terminal::start(BINARY, &arguments, &[], (200, 24));
        assert_eq!(server.wait_for(cure).finish().exit_code(), 2);
    }
}
