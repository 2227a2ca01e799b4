use super::*;
use crate::formats::ReadOptions;
use crate::lesson::Lesson;

fn difference(text: &str) -> Difference<'_> {
    let reading = formats::read_text(text, &ReadOptions::default());
    let lesson = Lesson::of_reading(reading.unwrap_or_else(|error| panic!("{text}: {error}")));
    compare(text, &lesson.problem, lesson.source.format)
}

#[test]
fn our_own_text_does_not_differ() {
    for text in ["S.#\n..G\n", "graph {\n    A\n    B\n    A -- B\n}"] {
        assert_eq!(difference(text), Difference::None, "{text}");
    }
}

#[test]
fn a_world_alone_differs_only_in_spelling() {
    for text in [
        "#####\n#S  #\n### #\n#G  #\n#####\n",
        "+---+\n|S  |\n+-- |\n|G  |\n+---+\n",
        "S #\n\n # G\n",
        "5 5\nXXXXX\nXA..X\nXXX.X\nXB..X\nXXXXX\n",
        "0.0, 1.0, 0.0, 0.0\n0.0, 0.0, 0.0, 2.0\n",
        "type octile\nheight 2\nwidth 3\nmap\n.T.\n@..\n",
        "A B 5\nB C 2.50\n",
        "A -> B\nB -> C\n",
        "3\n2\nA B\nB C\n",
        "4 3\n1 2 7\n2 3 7\n3 4 1\n",
        "origem;destino;distância\nSanta Cruz;Caicó;2,5\nCaicó;Natal;8\n",
        "北京，上海，12\n上海，广州，14\n",
        "A: B(5) C(2)\nB: C(1.5)\n",
        r#"{"A": {"B": 5}, "B": {"A": 5}}"#,
        ",A,B,C\nA,0,5,-1\nB,5,0,2.0\nC,inf,2,0\n",
        "digraph G { a [pos=\"1,2\"]; a -> {b c} [weight=5]; b -> c [label=\"2\"] }",
    ] {
        assert_eq!(difference(text), Difference::Spelling, "{text}");
    }
}

#[test]
fn the_line_that_holds_more_is_found() {
    for (above, line, below) in [
        ("", "graph = {'A': ['B'], 'B': ['A']}", "print(graph)"),
        ("", "int map[2][3] = {0,1,0, 0,0,2};", ""),
        ("", "Maze1", "#####\n#S  #\n### #\n#G  #\n#####"),
        ("0 1 0 0\n", "0 0 0 2 // the door", ""),
        ("S.#\n..G\n\n", "G goal", ""),
        ("", "Roads of the north", "A B 5\nB C 2"),
        ("", "# from,to", "A,B\nB,C"),
        ("", "A B 5 # closed in winter", "B C 2"),
        ("A B 5\n", "# A C 1", "B C 2"),
        ("from,to,km,road\n", "A,B,5,BR-101", "B,C,2,BR-304"),
        ("from,to,cost,lanes\nA,B,5,2\n", "B,C,2,5", ""),
        ("from,to,cost,toll\n", "A,B,5,*", "B,C,2,"),
        ("", "from,to,cost,notes", "A,B,5,\nB,C,2,"),
        ("", "A B {'weight': 5, 'colour': 'red'}", "B C {'weight': 2}"),
        ("", "digraph Romania {", "a -> b }"),
        ("digraph {\n", "a -> b [color=red]", "}"),
        ("digraph {\n", "a -> b [label=5, weight=5]", "}"),
        ("digraph {\n", "a -> b /* b */", "}"),
    ] {
        let text = format!("{above}{line}\n{below}");
        assert_eq!(difference(&text), Difference::Extra(line), "{text}");
    }
}
