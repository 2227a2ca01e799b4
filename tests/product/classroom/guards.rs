use std::net::{TcpListener, TcpStream};

use super::Class;
use crate::pty::{END, LEFT, RIGHT, Terminal};

#[test]
fn nobody_gets_in_without_the_code_or_the_password() {
    let class = Class::open(&["bfs", "--headless"]);
    for user in ["2222-2222", "root", &class.password()] {
        let mut stranger = class.ssh(user, "C", (120, 24));
        assert_eq!(stranger.wait_for("not the join code").finish().exit_code(), 255);
    }
    class.presenter(&class.code).wait_for("Permission denied");
    class.student().wait_for("step 0");

    let local = Class::open(&["bfs"]);
    local.ssh("presenter", "C", (120, 24)).wait_for("not the join code");
}

#[test]
fn a_connection_gets_this_program_and_nothing_else() {
    let class = Class::open(&["bfs", "--headless"]);
    let bait = TcpListener::bind("127.0.0.1:0").unwrap();
    bait.set_nonblocking(true).unwrap();
    let target = bait.local_addr().unwrap().to_string();
    let (back, strict) = (format!("127.0.0.1:0:{target}"), "ExitOnForwardFailure=yes");
    let refusals: [(&[&str], &[&str], &str); 6] = [
        (&[], &["echo", "hello"], "exec request failed"),
        (&["-tt"], &["echo", "hello"], "exec request failed"),
        (&["-s"], &["sftp"], "subsystem request failed"),
        (&["-W", &target], &[], "administratively prohibited"),
        (&["-N", "-o", strict, "-R", &back], &[], "remote port forwarding failed"),
        (
            &["-N", "-o", strict, "-R", &format!("/no/such/socket:{target}")],
            &[],
            "forwarding failed",
        ),
    ];
    for (options, command, complaint) in refusals {
        let output = class.request(options, command);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(said.contains(complaint) && output.stdout.is_empty(), "{options:?}: {said}");
        assert_eq!(output.status.code(), Some(255));
    }
    assert!(bait.accept().is_err());

    let piped = class.request(&["-T"], &[]);
    let hint = String::from_utf8_lossy(&piped.stdout);
    assert!(
        hint.contains("needs a terminal") && hint.lines().count() == 1 && !hint.contains('\x1b')
    );
    assert_eq!(piped.status.code(), Some(1));
}

#[test]
fn nobody_over_ssh_sees_a_path_or_touches_a_file() {
    let folder = tempfile::Builder::new().prefix("private").tempdir().unwrap();
    let map = folder.path().join("map.txt");
    std::fs::write(&map, "S..\n.#.\n..G\n").unwrap();
    let class = Class::open(&["bfs", map.to_str().unwrap(), "--headless"]);
    let mut presenter = class.presenter(&class.password());
    presenter.wait_for("step 0");
    for mut viewer in [class.student(), presenter] {
        viewer.press("\rcommand line\r").wait_for("pathstep bfs map.txt").press(" ");
        viewer.press("\rwas read\r").wait_for("3 rows").press(" ");
        for entry in ["open a file", "save", "export"] {
            viewer
                .press("\r")
                .press(entry)
                .wait_for(&format!("{entry}_"))
                .wait_for("Nothing matches");
            viewer.press(&"\x7f".repeat(entry.len())).press(LEFT);
        }
        assert!(!String::from_utf8_lossy(&viewer.output).contains("private"));
    }
    let mut student = class.student();
    student.press("\rLessons\rwavefront\r").wait_for("Wavefront").press("q").finish();
    assert!(!class.server.home.path().join(".local/state/pathstep/progress.toml").exists());
}

#[test]
fn a_standing_server_prints_no_secret() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("secrets.toml");
    let arguments = ["bfs", "--headless", "--secrets", file.to_str().unwrap()];
    let mut class = Class::open(&arguments);
    let secrets: toml::Table = std::fs::read_to_string(&file).unwrap().parse().unwrap();
    let [code, password] = ["code", "password"].map(|key| secrets[key].as_str().unwrap());
    class.code = code.to_owned();
    class.student().wait_for("step 0");
    class.presenter(password).wait_for("step 0");
    class.server.signal("TERM").finish();
    let log = String::from_utf8_lossy(&class.server.output);
    assert!(!log.contains(code) && !log.contains(password));

    for (text, complaint) in [
        ("code = \"short\"\npassword = \"hidden-hidden\"", "8 to 24"),
        ("code = \"hidden-code\"\npassword = \"hidden\"", "12 characters"),
        ("password = hidden", "two lines"),
    ] {
        std::fs::write(&file, text).unwrap();
        let mut server =
            Terminal::pathstep(&[&["serve", "--listen", "127.0.0.1:0"], &arguments[..]].concat());
        assert_eq!(server.finish().exit_code(), 2);
        let said = String::from_utf8_lossy(&server.output);
        assert!(said.contains(complaint) && !said.contains("hidden"), "{said}");
    }
}

#[test]
fn a_port_in_use_gets_a_clear_message() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    let mut server = Terminal::pathstep(&["serve", "--listen", &address.to_string()]);
    server.wait_for(&format!("Port {} is in use", address.port()));
    assert_eq!(server.finish().exit_code(), 2);
}

#[test]
fn a_stalled_viewer_skips_to_the_newest_frame() {
    let mut class = Class::open(&["bfs"]);
    let (mut stalled, mut quick) = (class.student(), class.student());
    stalled.signal("STOP");
    for _ in 0..40 {
        for (key, step) in [(END, "step 91/"), ("\x1b[H", "step 0/")] {
            class.server.press(key);
            quick.wait_for(step);
        }
    }
    class.server.press("g7\r");
    quick.wait_for("step 7/");
    stalled.signal("CONT").wait_for("step 7/");
    assert!(stalled.output.len() < 20_000 && quick.output.len() > 100_000);
}

#[test]
fn no_student_can_hold_up_another() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("open.txt");
    std::fs::write(&map, format!("S{0}\n{1}{0}G\n", ".".repeat(11), "............\n".repeat(10)))
        .unwrap();
    let mut class = Class::open(&["all-paths", map.to_str().unwrap()]);
    let address = format!("127.0.0.1:{}", class.port);
    let _unfinished: Vec<_> = (0..50).map(|_| TcpStream::connect(&address).unwrap()).collect();
    let (mut endless, mut flooding, mut quiet) =
        (class.student(), class.student(), class.student());
    endless.press(END).wait_for("On the way");
    flooding.press(&format!("{RIGHT}{LEFT}\t?\x1b]0;x\x07").repeat(500)).press("\x1b[200~");
    flooding.press(&"\x1b[31mq".repeat(5000));
    for step in 1..=5 {
        class.server.press(RIGHT);
        quiet.wait_for(&format!("step {step} "));
    }
    class.server.press("r");
    endless.wait_for("called everyone back").wait_for("step 5 ");
}
