//! Stand-ins for our own symbols under `--ascii`. Letters are left alone.

/// The ASCII character that stands for `symbol`, which is itself if there is none.
pub fn ascii_symbol(symbol: char) -> char {
    match symbol {
        '→' | '▶' | '►' | '▸' | '›' => '>',
        '←' | '◀' | '◄' | '‹' => '<',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '↘' | '↖' => '\\',
        '↙' | '↗' => '/',
        '─' | '–' | '—' | '−' | '╌' | '┄' => '-',
        '━' | '═' => '=',
        '│' | '┃' | '║' | '▌' | '▏' | '┆' => '|',
        '·' | '…' => '.',
        '×' | '✗' => 'x',
        '●' | '◆' | '•' | '✓' => '*',
        '○' | '◇' | '↻' => 'o',
        '█' | '▀' | '▄' | '▒' | '▓' | '■' => '#',
        '◂' => '<',
        '▴' => '^',
        '▾' => 'v',
        '◤' | '◢' => '\\',
        '◥' | '◣' => '/',
        '░' => ':',
        '⌂' => '$',
        '★' => '%',
        '√' => 'V',
        '∞' => '-',
        '≥' => '>',
        '≤' => '<',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '\u{2500}'..='\u{257f}' => '+',
        _ => symbol,
    }
}

/// Text with stand-ins, for output where an arrow may take two columns.
pub fn ascii_text(text: &str) -> String {
    text.replace('∞', "inf")
        .replace('→', "->")
        .replace('…', "...")
        .chars()
        .map(ascii_symbol)
        .collect()
}
