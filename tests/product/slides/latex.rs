//! Beamer frames in a real TeX. `cargo test -- --ignored in_latex` needs what `docs/slides.md` lists,
//! and `pdftotext`.

use std::fs;
use std::process::Command;

use super::{AWKWARD_NAMES, chain, output_of, pdf_pages, squeezed};
use crate::command::{run, run_on};

/// The text of each page, from the engine that the document's first line names.
fn compile(document: &str, engine: &str) -> Vec<String> {
    assert_eq!(document.lines().next(), Some(&*format!("% !TEX program = {engine}")));
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("slides.tex"), document).unwrap();
    let options = ["-interaction=nonstopmode", "-halt-on-error", "slides.tex"];
    output_of(Command::new(engine).args(options).current_dir(folder.path()));
    let log = fs::read(folder.path().join("slides.log")).unwrap();
    let log = String::from_utf8_lossy(&log);
    let is_fault = |line: &&str| line.contains("Overfull") || line.contains("Missing character");
    assert_eq!(log.lines().find(is_fault), None);
    pdf_pages(&folder.path().join("slides.pdf"))
}

#[test]
#[ignore = "needs TeX Live"]
fn a_graph_a_grid_and_a_comparison_compile_in_latex() {
    for (line, count, words) in [
        ("astar romania --steps 14-16", 3, "Rimnicu Vilcea"),
        ("meshing --steps 0-2 --lang pt", 4, "Pergunta"),
        ("dfs-against-bfs --steps 20-21 --lang es", 2, "Búsqueda en anchura"),
    ] {
        let pages = compile(&run(&format!("slides {line} --format beamer")).out, "pdflatex");
        assert_eq!(pages.len(), count, "{line}");
        assert!(pages.concat().contains(&squeezed(words)), "{pages:?}");
    }
}

#[test]
#[ignore = "needs TeX Live"]
fn the_largest_grid_that_is_left_to_pdflatex_compiles_in_latex() {
    let document = |side: usize| {
        let map = format!("{}\n", ".".repeat(side)).repeat(side);
        let line = format!("slides wavefront - --from 0,0 --to {0},{0}", side - 1);
        run_on(map, &format!("{line} --steps {} --format beamer", 2 * side * side)).out
    };
    assert!(document(64).starts_with("% !TEX program = lualatex"));
    let mut documents = (40..64).rev().map(document);
    compile(&documents.find(|text| !text.contains("lualatex")).unwrap(), "pdflatex");
}

#[test]
#[ignore = "needs TeX Live"]
fn chinese_compiles_in_latex() {
    let pages = compile(&run("slides bfs --steps 0-1 --lang zh --format beamer").out, "xelatex");
    assert!(pages[0].contains("广度优先搜索") && pages[1].contains("先进先出"), "{pages:?}");
}

#[test]
#[ignore = "needs TeX Live"]
fn awkward_names_stay_text_in_latex() {
    for (others, engine) in [(&["a_b"][..], "pdflatex"), (&["北京_1", "Москва", "αβ"], "xelatex")]
    {
        let names = [&AWKWARD_NAMES, others].concat();
        let document = run_on(chain(&names), "slides dfs - --steps 9 --format beamer").out;
        let page = compile(&document, engine).concat();
        for name in names {
            assert!(page.contains(&squeezed(name)), "{engine}: {name} in {page}");
        }
    }
}

#[test]
#[ignore = "needs TeX Live"]
fn every_letter_that_is_left_to_pdflatex_compiles_in_latex() {
    let document = |letters: &[char]| {
        let names: Vec<String> =
            letters.iter().map(|letter| format!("x{letter}{}", u32::from(*letter))).collect();
        let names: Vec<&str> = names.iter().map(String::as_str).chain(["end"]).collect();
        run_on(chain(&names), "slides dfs - --steps 0 --format beamer").out
    };
    let mut letters: Vec<char> =
        ('¡'..='ž').chain("ȘșȚț–—‘’“”…→←↑↓↖↗↘↙►◄◆✓√∞−≤≥≠".chars()).collect();
    letters.retain(|&letter| document(&[letter]).starts_with("% !TEX program = pdflatex"));
    assert!(letters.len() > 200, "{letters:?}");
    compile(&document(&letters), "pdflatex");
}
