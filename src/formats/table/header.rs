//! The header of an edge list, in each of our languages.

use super::{Field, Row, Separator, Table, filled, shape};
use crate::formats::Remark;
use crate::formats::number::{is_digits, is_number};
use crate::formats::prose::{PREAMBLE, Style, is_chinese};
use crate::formats::source::shortened;
use crate::world::fold;

const FROM: &str = "from source src origin orig start tail parent begin departure origem origen \
    fonte fuente inicio inicial partida saida salida desde 起 源 出发 始 从";
const TO: &str = "to target dst dest destination tgt end head child finish sink arrival \
    neighbor neighbour destino alvo fim fin final chegada llegada para ate hasta hacia objetivo \
    vizinho vecino 终 目 到 止 至";
/// In the order in which they are preferred.
const COST: &str = "weight cost distance dist length wt len km miles time minutes duration value \
    price peso custo costo coste distancia comprimento longitud tempo tiempo valor preco precio \
    权 代价 成本 费 距离 长度 时间 里程 w label";
const KIND: &str = "type tipo directed direction 类型";
/// Headings of numbers that are not costs.
const OTHER: &str = "id index idx key no n unnamed year date timestamp timeset edge 序号 编号";
/// Headings too short to mean anything except side by side.
const PAIRS: [[&str; 2]; 7] =
    [["de", "a"], ["u", "v"], ["x", "y"], ["a", "b"], ["i", "j"], ["s", "t"], ["s", "d"]];

const MOST_COLUMNS: usize = 100;

/// Which column holds what.
pub(super) struct Columns {
    pub from: usize,
    pub to: usize,
    pub cost: Option<usize>,
    /// Gephi's `Type`, which says whether the edge is directed.
    pub kind: Option<usize>,
    /// How many columns the header names. Without one, it is `None`.
    pub named: Option<usize>,
    /// How many columns come before those that the header names.
    unnamed: usize,
}

impl Default for Columns {
    fn default() -> Self {
        Self { from: 0, to: 1, cost: Some(2), kind: None, named: None, unnamed: 0 }
    }
}

/// The words of a heading such as `from_node`, `FromNodeId` or `Distância (km)`.
fn words(heading: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in heading.chars().take(60) {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    let folded = fold(&spaced);
    folded
        .split(|c: char| !c.is_alphanumeric())
        .filter(|w| !w.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Where the first word that a heading has stands in a list.
fn rank(words: &[String], list: &str) -> Option<usize> {
    let is_in = |known: &str, word: &String| {
        word == known || known.starts_with(is_chinese) && word.contains(known)
    };
    list.split(' ').position(|known| words.iter().any(|word| is_in(known, word)))
}

/// The value whose key names a cost best.
pub(in crate::formats) fn cost_among<'k, T>(
    pairs: impl Iterator<Item = (&'k str, T)>,
) -> Option<T> {
    let ranked = pairs.filter(|pair| pair.0 != "label").filter_map(|(key, value)| {
        Some((if key == "weight" { 0 } else { rank(&words(key), COST)? }, value))
    });
    ranked.min_by_key(|pair| pair.0).map(|pair| pair.1)
}

/// The columns whose words say that they hold an edge's two ends.
fn named_ends(headings: &[Vec<String>]) -> Option<(usize, usize)> {
    let best = |list: &str, taken: Option<usize>| {
        let free = (0..headings.len()).filter(|&column| Some(column) != taken);
        free.filter_map(|c| Some((rank(&headings[c], list)?, c))).min().map(|(_, column)| column)
    };
    let to = best(TO, None)?;
    best(FROM, Some(to)).or_else(|| best("de", Some(to))).map(|from| (from, to))
}

/// Two columns that make a pair, such as `u,v`, `node1,node2` or `city_a,city_b`.
fn paired_ends(headings: &[Vec<String>]) -> Option<(usize, usize)> {
    let whole: Vec<String> = headings.iter().map(|words| words.concat()).collect();
    let column = |word: &str| whole.iter().position(|heading| heading == word);
    let twins = |(from, heading): (usize, &String)| {
        [['1', '2', '3'], ['a', 'b', 'c']].iter().find_map(|&[first, second, third]| {
            let stem = heading.strip_suffix(first)?;
            // With a third, they are the nodes of a matrix.
            column(&format!("{stem}{third}"))
                .is_none()
                .then_some((from, column(&format!("{stem}{second}"))?))
        })
    };
    let pair = PAIRS.iter().find_map(|[from, to]| column(from).zip(column(to)));
    pair.filter(|_| whole.len() <= 4).or_else(|| whole.iter().enumerate().find_map(twins))
}

fn headings<'n>(names: impl Iterator<Item = &'n str>) -> Vec<Vec<String>> {
    names.take(MOST_COLUMNS).map(words).collect()
}

/// Whether these names are the headings of an edge's ends.
pub(in crate::formats) fn is_header(names: &[&str]) -> bool {
    named_ends(&headings(names.iter().copied())).is_some()
}

/// Whether one of the lines above the first hyphen is the header of a table.
pub(in crate::formats) fn has_header(lines: &[&str]) -> bool {
    let mut top = lines.iter().take(PREAMBLE).take_while(|line| !line.contains('-'));
    top.any(|line| {
        let headings = headings(line.split([',', ';', '\t', '|']));
        named_ends(&headings).or_else(|| paired_ends(&headings)).is_some()
    })
}

/// A first row that may be a header, with the rows below it.
struct Header<'r, 'a> {
    names: Vec<&'r Field<'a>>,
    headings: Vec<Vec<String>>,
    body: &'r [Row<'a>],
    unnamed: usize,
}

impl<'r, 'a> Header<'r, 'a> {
    fn of(table: &Table, rows: &'r [Row<'a>]) -> Option<Self> {
        let (first, body) = rows.split_first()?;
        let is_spaced = table.separator == Separator::Space;
        let is_unit = |name: &&Field| is_spaced && name.starts_with('(');
        let names: Vec<&Field> = filled(first).iter().filter(|name| !is_unit(name)).collect();
        // "From Natal to Caicó" is a title.
        let is_sentence = is_spaced && body.last().is_some_and(|row| row.len() < names.len());
        let is_data = |name: &&Field| is_number(name) || name.starts_with('{');
        if names.len() > MOST_COLUMNS || is_sentence || names.iter().any(is_data) {
            return None;
        }
        // pandas prints no heading over its index, and R writes none.
        let has_index =
            body.iter().all(|row| filled(row).len() == names.len() + 1 && is_digits(&row[0]))
                && body.windows(2).all(|two| two[0][0] != two[1][0])
                && (table.line(0).starts_with(' ') || names.len() > 2);
        let headings = headings(names.iter().map(|name| &***name));
        Some(Self { names, headings, body, unnamed: usize::from(has_index && !body.is_empty()) })
    }

    fn values(&self, column: usize) -> impl Iterator<Item = &'r Field<'a>> {
        self.body.iter().filter_map(move |row| row.get(self.unnamed + column))
    }

    fn is_numeric(&self, column: usize) -> bool {
        self.values(column).take(3).any(|value| is_number(value))
    }

    /// The column that is named as a cost, else the only one of numbers that could be one.
    fn cost(&self, others: &[usize]) -> Option<usize> {
        let rank = |column: usize, list| rank(&self.headings[column], list);
        let is_cost = |&&column: &&usize| {
            self.headings[column] != ["label"] || self.values(column).all(|value| is_number(value))
        };
        let named = others
            .iter()
            .filter(is_cost)
            .filter_map(|&c| Some((!self.is_numeric(c), rank(c, COST)?, c)));
        let could_be = |&&c: &&usize| {
            !self.headings[c].is_empty() && rank(c, OTHER).is_none() && self.is_numeric(c)
        };
        let unnamed: Vec<usize> = others.iter().filter(could_be).copied().collect();
        named
            .min()
            .map(|(.., column)| column)
            .or(unnamed.first().copied().filter(|_| unnamed.len() == 1))
    }

    /// `u v`, `start end` and `n1 n2` are as good an edge as any, where the nodes look like that.
    fn is_an_edge(&self, ends: [usize; 2]) -> bool {
        let stem = |name: &'r Field| name.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_letter = |name: &Field| Style::of(name) == Style::Letter;
        let mut nodes = ends.into_iter().flat_map(|column| self.values(column));
        nodes.any(|node| {
            ends.iter()
                .map(|&end| self.names[end])
                .any(|name| stem(node) == stem(name) || is_letter(node) && is_letter(name))
        })
    }

    /// Whether there are names down the side too, as in a matrix.
    fn labels_a_matrix(&self) -> bool {
        let side: Vec<&Field> = self.body.iter().take(2).filter_map(|row| row.first()).collect();
        let has_corner = self.names[0].is_empty() && !side.iter().all(|name| is_digits(name));
        has_corner || self.names.len() > 2 && self.names.windows(2).take(2).any(|two| two == side)
    }
}

impl Columns {
    /// The columns that the first row names, if it is a header.
    pub fn named_by(table: &Table, rows: &[Row]) -> Option<Self> {
        let header = Header::of(table, rows)?;
        let named = named_ends(&header.headings);
        let (from, to) =
            named.or_else(|| paired_ends(&header.headings).filter(|_| rows.len() > 1))?;
        let others: Vec<usize> =
            (0..header.names.len()).filter(|c| ![from, to].contains(c)).collect();
        let cost = header.cost(&others);
        // A word above numbers settles it, and so do the keys of a program's records.
        let is_named =
            |cost: usize| named.is_some() || rank(&header.headings[cost], COST).is_some();
        let is_certain = cost.is_some_and(|cost| header.is_numeric(cost) && is_named(cost))
            || named.is_some() && table.is_code();
        let is_square = header.names.len() == header.body.len()
            && shape::has_clear_diagonal(header.body)
            && named.is_none();
        if header.labels_a_matrix() || is_square || !is_certain && header.is_an_edge([from, to]) {
            return None;
        }
        let kind =
            others.into_iter().find(|&column| rank(&header.headings[column], KIND).is_some());
        let unnamed = header.unnamed;
        Some(Self {
            from: unnamed + from,
            to: unnamed + to,
            cost: cost.map(|column| unnamed + column),
            kind: kind.map(|column| unnamed + column),
            named: Some(unnamed + rows[0].len()),
            unnamed,
        })
    }

    /// Says which of the header's columns are used.
    pub fn remark(&self, header: &Row) -> Remark {
        let name =
            |column: usize| shortened(header.get(column - self.unnamed).map_or("", |name| name));
        Remark::Columns { from: name(self.from), to: name(self.to), cost: self.cost.map(name) }
    }
}
