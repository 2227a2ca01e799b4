//! The one reader of estimates, on tables as people type and save them.

use pathstep::formats::{ReadError, Remark, read_estimates, read_estimates_text};
use pathstep::world::Graph;
use proptest::prelude::*;

fn graph(names: &[&str]) -> Graph {
    let mut graph = Graph::new(false);
    for name in names {
        graph.add_node(name).unwrap();
    }
    graph
}

fn values(text: &str, names: &[&str]) -> Result<Vec<f64>, ReadError> {
    let table = read_estimates_text(text, &graph(names))?.table;
    Ok((0..names.len() as u32).map(|node| table.get(node).unwrap_or(-1.0)).collect())
}

#[track_caller]
fn assert_all_give(texts: &[&str], names: &[&str], wanted: &[f64]) {
    let read = texts.iter().map(|text| (text, values(text, names)));
    let wrong: Vec<_> = read.filter(|(_, read)| read.as_deref() != Ok(wanted)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_spelling_gives_the_same_table() {
    let texts = [
        "S=5,A=2.5,H=1,G=0",
        "s = 5; a = 2,5; h = 1; g = 0",
        "S=5,A=2,5,H=1,G=0",
        "S:5 A:2.5 H:1 G:0",
        "S 5, A 2.5, H 1, G 0",
        "S,5,A,2.5,H,1,G,0",
        "H(1) S(5) A(2.5) G(0)",
        "S＝5，A＝2.5，H＝1，G＝0",
        "h(S) = 5\nh(A) = 2,5\nh(H) = 1\nh(G) = 0\n",
        "h(S)=5, h(A)=2.5, h(H)=1, h(G)=0",
        "h: S=5, A=2.5, H=1, G=0",
        "h['S'] = 5\nh['A'] = 2.5\nh['H'] = 1\nh['G'] = 0",
        "h = dict(S=5, A=2.5, H=1, G=0)",
        "heuristic = {'S': 5, 'A': 2.5,  # close\n  'H': 1, 'G': 0}",
        "{S=5, A=2.5, H=1, G=0}",
        r#"{"estimates": {"S": 5, "A": 2.5, "H": 1, "G": 0}}"#,
        r#"[{"node":"S","h":5},{"node":"A","h":2.5},{"node":"H","h":1},{"node":"G","h":0}]"#,
        "[('S', 5), ('A', 2.5), ('H', 1), ('G', 0)]",
        "[estimates]\nS = 5\nA = 2.5\nH = 1\nG = 0",
        "estimates:\n  - S: 5\n  - A: 2.5\n  - H: 1\n  - G: 0",
        "S -> 5\nA->2.5\nH → 1\nG - 0",
        "S\t5\r\nA\t2,5\r\nH\t1\r\nG\t0\r\n",
        "S,5\rA,\"2,5\"\rH,1\rG,0",
        "Exercise 3\n\nnode,h\nS,5\nA,2.5\nH,1\nG,0\n,\nSource: the book",
        "Exercise 3\nS,5\nA,2.5\nH,1\nG,0",
        "A star estimates\nS 5 km\nA 2.5 km\nH 1 km\nG 0 km",
        "sep=;\nNó;Estimativa;\nS;5;\nA;2,500;\nH;1;\nG;0;",
        "| n | h(n) |\n|---|---|\n| S | 5 |\n| A | 2.5 |\n| H | 1 |\n| G | 0 |",
        "h,node\n5,S\n2.5,A\n1,H\n0,G",
        ",node,x,y,h\n0,S,1,1,5\n1,A,2,2,2.5\n2,H,3,3,1\n3,G,4,4,0",
        "City,h,City,h\nS,5,H,1\nA,2.5,G,0",
        "S,A,H,G\n5,2.5,1,0",
        "Table 2\nn\tS\tA\tH\tG\nh(n)\t5\t2,5\t1\t0",
        "   S  A    H  G\nh  5  2.5  1  0",
        ";S;A;H;G\nh;5;2,5;1;0",
        "```\nS 5\nA 2.5\nH 1\nG 0\n```",
    ];
    assert_all_give(&texts, &["S", "A", "H", "G"], &[5.0, 2.5, 1.0, 0.0]);
}

#[test]
fn names_may_hold_spaces_commas_and_numbers() {
    let names =
        ["Rimnicu Vilcea", "Washington, DC", "Gate", "Gate 5", "Frankfurt (Oder)", "L'Aquila"];
    let texts = [
        "rimnicu vilcea=1,Washington, DC=2,Gate=3,Gate 5=4,Frankfurt (Oder)=5,L'Aquila=6",
        "Rimnicu Vilcea 1\nWashington, DC 2\nGate 3\nGate 5 4\nFrankfurt (Oder) 5\nL'Aquila 6",
        "Rîmnicu Vîlcea,1\n\"Washington, DC\",2\nGate,3\nGate 5,4\nFrankfurt (Oder),5\nL'Aquila,6",
    ];
    assert_all_give(&texts, &names, &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0]);
}

#[test]
fn nodes_may_be_numbers() {
    let texts = [
        "0=3,1=2,2=1,3=0",
        "0 3\n1 2\n2 1\n3 0",
        "node,h\n0,3\n1,2\n2,1\n3,0",
        "0,1,2,3\n3,2,1,0",
        "h(0)=3 h(1)=2 h(2)=1 h(3)=0",
        "h = [3, 2, 1, 0]",
        "{0: 3, 1: 2, 2: 1, 3: 0}",
    ];
    assert_all_give(&texts, &["0", "1", "2", "3"], &[3.0, 2.0, 1.0, 0.0]);
}

#[test]
fn what_is_left_out_is_remarked_on() {
    let text = "Week 5\nnode,x,h\nS,1,5\nG,2,\n";
    let reading = read_estimates_text(text, &graph(&["S", "G"])).unwrap();
    assert_eq!(reading.table.entries().collect::<Vec<_>>(), [(0, 5.0)]);
    let skipped = [Remark::ColumnsSkipped(vec!["x".into()]), Remark::Skipped("Week 5".into())];
    assert_eq!(reading.remarks, skipped);
}

#[test]
fn a_file_may_be_in_any_encoding() {
    let utf16 = "\u{feff}Caicó\t7\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, b"Munic\xedpio;Dist\xe2ncia\r\nCaic\xf3;7\r\n".to_vec()] {
        assert_eq!(read_estimates(&bytes, &graph(&["Caicó"])).unwrap().table.get(0), Some(7.0));
    }
}

#[test]
fn a_mistake_names_its_node_and_its_line() {
    for (text, parts) in [
        ("Arad,5\nSibiu,-2", &["line 2", "Sibiu", "negative"][..]),
        ("Arad=far", &["Arad", "\"far\"", "number"]),
        ("Arad=inf,Sibiu=1", &["Arad", "finite"]),
        ("Arad,NaN\nSibiu,1", &["line 1", "Arad", "finite"]),
        ("Arad 1\nSibiu #DIV/0!", &["line 2", "Sibiu", "#DIV/0!"]),
        ("Sibiu=1e16", &["Sibiu", "at most"]),
        ("Arad 1\nSibiu 2\narad 3", &["line 3", "Arad has two estimates, 1 and 3"]),
        ("Ard 1\nSibiu 2", &["line 1", "Ard", "Arad"]),
        ("city,h\nArad,1\nSibu,2", &["line 3", "Sibu", "Sibiu"]),
        ("{'Arad': 1,\n 'Sibiu': -2}", &["line 2", "Sibiu", "negative"]),
        ("Arad,Sibiu,Iasi\n1,x,3", &["line 2", "Sibiu", "\"x\""]),
        ("Ard=1,Iasi=2\nSibiu=3", &["line 1", "Ard", "Arad"]),
        ("Arad;1 200 000 000 000 000,5", &["1 200 000 000 000 000,5", "at most"]),
        ("Arad=1,250", &["1,250", "thousands"]),
        ("Arad,2,5\nSibiu,1", &["line 1", "not a node with its estimate"]),
        ("[1, 2, 3]", &["which node"]),
        ("", &["no estimates"]),
    ] {
        let message = values(text, &["Arad", "Sibiu", "Iasi"]).unwrap_err().to_string();
        assert!(parts.iter().all(|part| message.contains(part)), "{text:?}: {message}");
    }
}

/// With a scan for each name, this would take hours.
#[test]
fn a_large_table_in_another_case_is_read() {
    let names: Vec<String> = (0..100_000).map(|node| format!("Town{node}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let text: String = (0..names.len()).map(|node| format!("TOWN{node}={node},")).collect();
    assert!(values(&text, &names).unwrap().into_iter().eq((0..100_000).map(f64::from)));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(13), ..Default::default() })]

    #[test]
    fn no_text_makes_it_panic(text in r#"([SAh0-9é估,;=:.'"(){}\[\]>|# \t\n-]|dict|km){0,30}"#) {
        if let Ok(values) = values(&text, &["S", "A", "h", "1", "A 1"]) {
            prop_assert!(values.iter().any(|&value| value >= 0.0));
        }
    }
}
