//! Keeping users' text as text in LaTeX, with any of its engines.

use unicode_width::UnicodeWidthChar;

/// Characters that pdfLaTeX has no font for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Script {
    /// Chinese, Japanese or Korean.
    Cjk,
    /// Greek, Cyrillic, rare signs and all the rest.
    Other,
}

impl Script {
    pub fn of(letter: char) -> Option<Self> {
        let is_latin = matches!(letter, ' '..='~' | '¡'..='ž' | 'Ș'..='ț' | '–' | '—')
            || "‘’“”".contains(letter);
        if command(letter).is_some() || is_latin && !"ĦħĸĿŀŉŦŧ\u{ad}".contains(letter) {
            None
        } else if letter.width() == Some(2) && !('\u{1f000}'..='\u{1faff}').contains(&letter) {
            Some(Self::Cjk)
        } else {
            Some(Self::Other)
        }
    }

    /// The name of the command that switches to its font, which a document must define.
    pub fn font(self) -> &'static str {
        match self {
            Self::Cjk => "\\pscjk",
            Self::Other => "\\psother",
        }
    }
}

/// Text that LaTeX shows as it is.
pub fn latex_text(text: &str) -> String {
    let letters: Vec<char> = text.chars().collect();
    let mut latex = String::new();
    for alike in letters.chunk_by(|&a, &b| Script::of(a) == Script::of(b)) {
        if let Some(script) = Script::of(alike[0]) {
            latex += &format!("{{{} {}}}", script.font(), String::from_iter(alike));
            continue;
        }
        for (index, &letter) in alike.iter().enumerate() {
            match command(letter) {
                Some(command) => latex += command,
                None => latex.push(letter),
            }
            // Fonts join such pairs as -- and << into other signs.
            let is_sign = |letter: &char| "-–,<>!?‘’".contains(*letter);
            if is_sign(&letter) && alike.get(index + 1).is_some_and(is_sign) {
                latex += "\\/";
            }
        }
    }
    latex
}

fn command(letter: char) -> Option<&'static str> {
    Some(match letter {
        '#' => "\\#",
        '$' => "\\$",
        '%' => "\\%",
        '&' => "\\&",
        '_' => "\\_",
        '{' => "\\{",
        '}' => "\\}",
        '\\' => "\\textbackslash{}",
        '^' => "\\textasciicircum{}",
        '~' => "\\textasciitilde{}",
        '`' => "\\textasciigrave{}",
        '\'' => "\\textquotesingle{}",
        '"' => "\\textquotedbl{}",
        '\u{a0}' => "~",
        '·' => "$\\cdot$",
        '…' => "\\dots{}",
        '→' => "$\\rightarrow$",
        '←' => "$\\leftarrow$",
        '↑' => "$\\uparrow$",
        '↓' => "$\\downarrow$",
        '↖' => "$\\nwarrow$",
        '↗' => "$\\nearrow$",
        '↘' => "$\\searrow$",
        '↙' => "$\\swarrow$",
        '►' => "$\\blacktriangleright$",
        '◄' => "$\\blacktriangleleft$",
        '◆' => "$\\blacklozenge$",
        '✓' => "$\\checkmark$",
        '√' => "$\\surd$",
        '∞' => "$\\infty$",
        '−' => "$-$",
        '≤' => "$\\leq$",
        '≥' => "$\\geq$",
        '≠' => "$\\neq$",
        _ => return None,
    })
}
