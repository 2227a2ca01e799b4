//! Lines of text: the sample that shows their shape, and their comments.

/// How many lines show the shape of a text. The rest must follow suit.
pub const SAMPLE: usize = 500;

const CELL_ERRORS: [&str; 6] = ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];

pub fn sample<T>(lines: &[T]) -> &[T] {
    &lines[..lines.len().min(SAMPLE)]
}

/// Like [`sample`], with only the [`beginning`] of each line.
pub fn beginnings<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    sample(lines).iter().copied().map(beginning).collect()
}

/// A line, cut short at a space or a comma if it is very long.
pub fn beginning(line: &str) -> &str {
    const LONGEST: usize = 2000;
    match &line[..line.floor_char_boundary(LONGEST)] {
        _ if line.len() <= LONGEST => line,
        cut => cut.rsplit_once([' ', '\t', ',']).map_or(cut, |(words, _)| words),
    }
}

/// The first lines of a text that are not blank, trimmed and cut short. They say what it is.
pub fn opening(text: &str) -> impl Iterator<Item = &str> + Clone {
    const BYTES: usize = 1 << 16;
    let text = text.trim_start();
    let lines = text[..text.floor_char_boundary(BYTES)].lines();
    lines.map(|line| beginning(line).trim()).filter(|line| !line.is_empty()).take(SAMPLE)
}

/// Whether at least half of the items pass the test, and one does.
pub fn mostly<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    !items.is_empty() && items.iter().filter(|item| test(item)).count() * 2 >= items.len()
}

pub fn is_chinese(c: char) -> bool {
    ('\u{3400}'..='\u{9fff}').contains(&c)
}

/// Whether a line is a comment, or a rule such as `-----` or `|---|---|`.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    match line.as_bytes() {
        // A spreadsheet's error, such as `#DIV/0!`, is a cell to correct.
        [b'#', ..] if CELL_ERRORS.iter().any(|error| line.starts_with(error)) => false,
        [b'#' | b'%', ..] | [b'/', b'/', ..] => true,
        [b'-' | b'=' | b'+' | b'|' | b':', ..] => {
            ["---", "===", ":-", "-|-"].iter().any(|run| line.contains(run))
                && line.chars().all(|c| "-=+|: ".contains(c))
        }
        _ => false,
    }
}

/// The lines that are neither blank nor comments, without the comments at their ends.
pub fn without_comments(mut lines: Vec<&str>) -> Vec<&str> {
    // Where `#2` is a name further along a line, it is one at the start too.
    let is_hash_name = |word: &str| {
        word.strip_prefix('#').is_some_and(|name| name.starts_with(char::is_alphanumeric))
    };
    let has_hash_names = beginnings(&lines).iter().any(|line| {
        let mut words = line.trim().split([' ', '\t', ',', ';', '|']);
        words.next().is_some_and(|first| !is_comment(first) || is_hash_name(first))
            && words.find(|word| !word.is_empty()).is_some_and(is_hash_name)
    });
    let is_row = hash_cells(&beginnings(&lines));
    lines.retain(|line| {
        let line = line.trim_start();
        !line.is_empty()
            && (!is_comment(line) || has_hash_names && is_hash_name(line) || is_row(line))
    });
    let marks = |line: &str| line.bytes().filter(|byte| b",;\t|".contains(byte)).count();
    let mut usual: Vec<usize> = beginnings(&lines).iter().map(|line| marks(line)).collect();
    usual.sort_unstable();
    let usual = usual.get(usual.len().saturating_sub(1) / 2).copied().unwrap_or(0);
    for line in lines.iter_mut().filter(|line| line.contains(['#', '/']) && !is_row(line)) {
        // In `A,Gate # 5,70` the row goes on, so that is no comment.
        let data = uncommented(line);
        if marks(data) >= usual || marks(line) != usual {
            *line = data;
        }
    }
    lines
}

/// Tells the rows of a spaced grid in which `#` is a wall. They are as wide as those without one.
fn hash_cells(lines: &[&str]) -> impl Fn(&str) -> bool + use<> {
    fn width(line: &str) -> Option<usize> {
        let mut cells = line.split([' ', '\t', ',', ';']).filter(|cell| !cell.is_empty());
        let is_cell = |cell: &str| cell.len() == 1 || cell.parse::<f64>().is_ok();
        cells
            .try_fold(0, |count, cell| is_cell(cell).then_some(count + 1))
            .filter(|&count| count > 2)
    }
    let has_wall_inside =
        |line: &&&str| line.trim_start().get(1..).is_some_and(|rest| rest.contains('#'));
    let mut widths: Vec<usize> = lines.iter().filter_map(|line| width(line)).collect();
    widths.sort_unstable();
    let usual = widths.get(widths.len() / 2).copied().filter(|&usual| {
        let rows = widths.iter().filter(|&&width| width == usual).count();
        rows > 1 && rows * 2 >= lines.iter().filter(|line| !line.trim().is_empty()).count()
    });
    let usual = usual.filter(|&usual| {
        usual > 3 || lines.iter().filter(has_wall_inside).any(|line| width(line) == Some(usual))
    });
    move |line| usual.is_some() && width(line) == usual
}

/// A line without the comment at its end.
pub fn uncommented(line: &str) -> &str {
    let starts_comment = |at: usize| {
        let (before, after) = line.split_at(at);
        (after.starts_with("//") || after.starts_with("# ")) && before.ends_with([' ', '\t'])
    };
    let mut quoted = false;
    let start = line.bytes().enumerate().position(|(at, byte)| {
        quoted ^= byte == b'"';
        matches!(byte, b'#' | b'/') && !quoted && starts_comment(at)
    });
    start.map_or(line, |at| line[..at].trim_end())
}
