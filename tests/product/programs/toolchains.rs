//! Builds programs with each language's own tools, with warnings as errors. A Java or C# compiler is
//! slow to start, so it gets all the programs at once, each in a namespace of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// What the program with this index prints.
pub type Built = Box<dyn Fn(usize) -> String>;

/// Under the plainest locale, where a wrong encoding shows.
fn output(folder: &Path, line: &str) -> String {
    let words: Vec<&str> = line.split(' ').collect();
    let mut command = Command::new(words[0]);
    let done = command.args(&words[1..]).current_dir(folder).env("LC_ALL", "C").output();
    let done = done.unwrap_or_else(|error| panic!("{}: {error}", words[0]));
    let (out, error) =
        (String::from_utf8(done.stdout).unwrap(), String::from_utf8_lossy(&done.stderr));
    assert!(done.status.success() && error.is_empty(), "{line}\n{error}\n{out}");
    out
}

/// Writes each source where `name` says, and returns the names with spaces between.
fn write_all(
    folder: &Path,
    sources: impl Iterator<Item = String>,
    name: impl Fn(usize) -> String,
) -> String {
    let write = |(index, source)| {
        let path = folder.join(name(index));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, source).unwrap();
        name(index)
    };
    sources.enumerate().map(write).collect::<Vec<_>>().join(" ")
}

fn started_by(folder: &Path, line: impl Fn(usize) -> String + 'static) -> Built {
    let folder = PathBuf::from(folder);
    Box::new(move |index| output(&folder, &line(index)))
}

pub fn build_python(folder: &Path, sources: &[String]) -> Built {
    write_all(folder, sources.iter().cloned(), |index| format!("case{index}.py"));
    started_by(folder, |index| format!("python3 -W error case{index}.py"))
}

pub fn build_c(folder: &Path, sources: &[String]) -> Built {
    write_all(folder, sources.iter().cloned(), |index| format!("case{index}.c"));
    for (index, source) in sources.iter().enumerate() {
        // Only a program that asks for the maths library gets it. Strict C99 reads trigraphs.
        let libraries = if source.lines().next().unwrap().contains("-lm") { " -lm" } else { "" };
        let options = "-std=c99 -pedantic -Wall -Wextra -Werror";
        output(folder, &format!("gcc {options} case{index}.c -o case{index}{libraries}"));
    }
    let absolute = folder.display().to_string();
    started_by(folder, move |index| format!("{absolute}/case{index}"))
}

pub fn build_java(folder: &Path, sources: &[String]) -> Built {
    let packaged = (0..).zip(sources).map(|(index, code)| format!("package case{index};\n{code}"));
    let files = write_all(folder, packaged, |index| format!("case{index}/Search.java"));
    output(folder, &format!("javac -Xlint:all -Werror {files}"));
    started_by(folder, |index| format!("java -XX:TieredStopAtLevel=1 case{index}.Search"))
}

pub fn build_csharp(folder: &Path, sources: &[String]) -> Built {
    const STARTER: &str = r#"using System; using System.Reflection;
        class Starter { static void Main(string[] words) {
            var flags = BindingFlags.Static | BindingFlags.NonPublic;
            Type.GetType(words[0] + ".Search").GetMethod("Main", flags).Invoke(null, null);
        } }"#;
    let wrapped =
        (0..).zip(sources).map(|(index, code)| format!("namespace Case{index} {{\n{code}}}"));
    let files =
        write_all(folder, wrapped.chain([STARTER.to_owned()]), |index| format!("Case{index}.cs"));
    output(folder, &format!("mcs -warnaserror -main:Starter -out:all.exe {files}"));
    started_by(folder, |index| format!("mono all.exe Case{index}"))
}
