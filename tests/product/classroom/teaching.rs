use super::{Class, join_line};
use crate::pty::{END, LEFT, RIGHT};

#[test]
fn students_follow_explore_and_are_called_back() {
    let mut class = Class::open(&["bfs"]);
    let mut early = class.student();
    class.server.press(&RIGHT.repeat(3));
    early.wait_for("step 3/").wait_for("Following");
    let mut late = class.student();
    late.wait_for("step 3/");
    class.server.wait_for("2 following");

    early.press(LEFT).wait_for("step 2/").wait_for("On your own");
    class.server.wait_for("1 following · 1 exploring").press(RIGHT);
    late.wait_for("step 4/");
    early.press(LEFT).wait_for("step 1/").press("f").wait_for("step 4/");

    late.press(END).wait_for("step 91/");
    class.server.wait_for("1 exploring").press("l");
    late.wait_for("step 4/").press(RIGHT).wait_for("has locked the class").wait_for("step 4/");

    // A menu of their own does not hold a follower back.
    early.press("\r").wait_for("Follow the presenter");
    class.server.press(RIGHT);
    early.wait_for("step 5/").press(LEFT).wait_for("Locked");

    class.server.press("\rLessons\rwavefront\r");
    early.wait_for("Wavefront");
    assert!(late.press("q").finish().success() && late.is_restored());
    class.server.wait_for("1 locked");
}

#[test]
fn each_student_has_their_own_window_and_language() {
    let mut class = Class::open(&["bfs", "--lang", "es"]);
    let code = class.code.to_uppercase();
    let mut chinese = class.ssh(&code, "zh_CN.UTF-8", (120, 40));
    let mut unspoken = class.ssh(&code, "C", (80, 24));
    let mut english = class.ssh(&code, "en_GB.UTF-8", (80, 24));
    chinese.wait_for("广度优先");
    unspoken.wait_for("anchura");
    english.wait_for("Breadth-first");
    english.resize(100, 30).wait_until("the timeline in row 29", |terminal| {
        terminal.text().lines().nth(28).is_some_and(|row| row.contains("step 0/"))
    });
    for (columns, rows) in [(2, 2), (900, 300), (80, 24)] {
        english.resize(columns, rows);
    }
    class.server.press(RIGHT);
    english.wait_for("step 1/");
}

#[test]
fn the_presenter_closes_the_door_and_changes_the_code() {
    let mut class = Class::open(&["bfs"]);
    let mut inside = class.student();
    class.server.press("\rclose the door\r").wait_for("The door is closed");
    let mut outside = class.ssh(&class.code, "C", (80, 24));
    assert_eq!(outside.wait_for("closed the door").finish().exit_code(), 1);

    class.server.press("\ropen the door\r\rchange the join\r").wait_for("no longer works");
    class.ssh(&class.code, "C", (120, 24)).wait_for("not the join code");
    class.code = join_line(&class.server).1;
    class.student().wait_for("step 0");
    class.server.press(RIGHT);
    inside.wait_for("step 1/");
}

#[test]
fn ending_the_class_asks_first_and_tells_everyone() {
    let mut class = Class::open(&["bfs"]);
    let mut student = class.student();
    class.server.wait_for("1 following").press("q").wait_for("End the class?").press("n\r");
    class.server.press(RIGHT);
    student.wait_for("step 1/");
    assert!(class.server.press("qy\r").finish().success() && class.server.is_restored());
    assert!(student.wait_for("The class has ended").finish().success() && student.is_restored());
}

#[test]
fn a_headless_class_outlasts_its_presenter_and_its_students() {
    let mut class = Class::open(&["bfs", "--headless"]);
    let (port, code, password) = (&class.port, &class.code, class.password());
    let lines = format!(
        "join: ssh -p {port} {code}@127.0.0.1\npresent: ssh -p {port} presenter@127.0.0.1\npassword: {password}\n"
    );
    assert!(class.server.text().starts_with(&lines), "{}", class.server.text());

    let mut presenter = class.presenter(&password);
    presenter.wait_for("step 0").press("g9\r").wait_for("step 9/");
    assert!(!String::from_utf8_lossy(&presenter.output).contains(&password));
    presenter.signal("KILL");
    class.student().wait_for("No presenter").wait_for("step 9/").press("q").finish();

    let mut first = class.presenter(&password);
    first.wait_for("step 9/");
    class.presenter(&password).wait_for("step 9/").press("q").finish();
    first.wait_for("logged in from somewhere else");

    let mut student = class.student();
    student.press("\rLessons\rwavefront\r").wait_for("Wavefront");
    assert!(class.server.signal("TERM").finish().success());
    assert!(student.wait_for("The class has ended").finish().success() && student.is_restored());
}

#[test]
fn with_no_lesson_students_get_the_course() {
    let class = Class::open(&["--headless"]);
    let (mut waiting, mut eager) = (class.student(), class.student());
    eager.wait_for("Lessons").press("wavefront\r").wait_for("step 0");
    class.presenter(&class.password()).wait_for("Lessons").press("dijkstra\r").wait_for("step 0");
    waiting.wait_for("Dijkstra").wait_for("step 0");
    eager.press(RIGHT).wait_for("step 1/").wait_for("Wavefront");
}

#[test]
fn a_restart_keeps_the_host_key_and_on_the_same_port_the_code() {
    use std::os::unix::fs::PermissionsExt;
    let state = tempfile::tempdir().unwrap();
    let variables = [("XDG_STATE_HOME", state.path().to_str().unwrap())];
    let open = |port: &str| Class::open_on(port, &["--headless"], &variables);
    let end = |mut class: Class| {
        class.server.signal("INT").finish();
        (class.code.clone(), super::word_after(&class.server, "key:"), class.password())
    };
    let (class, beside) = (open("0"), open("0"));
    let port = class.port.clone();
    let (first, other) = (end(class), end(beside));
    assert_ne!(first.0, other.0);
    let second = end(open(&port));
    assert_eq!((&first.0, &first.1), (&second.0, &second.1));
    assert_ne!(first.2, second.2);

    let key = state.path().join("pathstep/host-key");
    assert_eq!(key.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    let listed = std::process::Command::new("ssh-keygen").arg("-lf").arg(&key).output().unwrap();
    assert!(String::from_utf8_lossy(&listed.stdout).contains(&first.1));
}

#[test]
fn the_class_votes_on_a_question_from_the_teachers_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lesson.toml");
    let lesson = r#"format = 1
        map = "A B"
        [[questions]]
        at = "start"
        ask = "Which comes first?"
        answers = ["The goal", "The start"]
        right = 2
        because = "It is at depth 0."
    "#;
    std::fs::write(&path, lesson).unwrap();
    let mut class = Class::open(&[path.to_str().unwrap()]);
    let [mut right, mut wrong] = [(); 2].map(|()| class.student());
    class.server.press("a").wait_for("0 of 2 answered");
    for (student, vote) in [(&mut right, "b"), (&mut wrong, "1")] {
        student.wait_for("press the letter").press(vote).wait_for("Your answer is in");
    }
    assert!(!class.server.wait_for("2 of 2 answered").text().contains("depth 0"));
    class.server.press("a").wait_for("1 of 2 had it right");
    right.wait_for("─ Right");
    wrong.wait_for("No. The answer is").wait_for("It is at depth 0.");
}

#[test]
fn the_class_votes_in_secret_until_the_reveal() {
    let mut class = Class::open(&["bfs"]);
    let [mut right, mut wrong, mut gone] = [(); 3].map(|()| class.student());
    wrong.press(END).wait_for("step 91/");
    class.server.press("g6\ra").wait_for("0 of 3 answered");
    for (student, vote) in [(&mut right, "0,1\r"), (&mut wrong, "0,1\r1,0\r"), (&mut gone, "1,0\r")]
    {
        student.wait_for("leaves the queue next?").press(vote).wait_for("Your answer is in");
    }
    wrong.wait_for("is in: 1,0").press("\t").wait_for("has to wait");
    class.server.wait_for("3 of 3 answered").press(END).wait_for("still open");
    gone.press("\x03").finish();
    assert!(!class.server.wait_for("2 of 2 answered").text().contains("1,0"));

    class.server.press("a").wait_for("1 of 2 had it right").wait_for("a stack for a queue");
    right.wait_for("Right.");
    wrong.wait_for("1,0 is not right");
    class.server.press(RIGHT);
    wrong.wait_for("step 8/");
}
