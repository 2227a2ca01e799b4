//! What the headings of an edge list mean, in each of our languages.

use super::lines::is_chinese;
use crate::world::fold;

const FROM: &str = "from source src origin orig start tail parent begin departure origem origen \
    fonte fuente inicio inicial partida saida salida desde 起 源 出发 始 从";
const TO: &str = "to target dst dest destination tgt end head child finish sink arrival \
    neighbor neighbour destino alvo fim fin final chegada llegada para ate hasta hacia objetivo \
    vizinho vecino 终 目 到 止 至";
/// In the order in which they are preferred.
pub const COST: &str = "weight cost distance dist length wt len km miles time minutes duration value \
    price peso custo costo coste distancia comprimento longitud tempo tiempo valor preco precio \
    权 代价 成本 费 距离 长度 时间 里程 w label";
pub const KIND: &str = "type tipo directed direction oneway 类型";
/// Headings of numbers that are not costs.
pub const OTHER: &str = "id index idx key no n unnamed year date timestamp timeset edge 序号 编号";
/// Headings too short to mean anything except side by side.
const PAIRS: [[&str; 2]; 7] =
    [["de", "a"], ["u", "v"], ["x", "y"], ["a", "b"], ["i", "j"], ["s", "t"], ["s", "d"]];

pub const MOST_COLUMNS: usize = 100;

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
pub fn rank(words: &[String], list: &str) -> Option<usize> {
    let is_in = |known: &str, word: &String| {
        word == known || known.starts_with(is_chinese) && word.contains(known)
    };
    list.split(' ').position(|known| words.iter().any(|word| is_in(known, word)))
}

/// The value whose key names a cost best.
pub fn cost_among<'k, T>(pairs: impl Iterator<Item = (&'k str, T)>) -> Option<T> {
    let ranked = pairs.filter(|pair| pair.0 != "label").filter_map(|(key, value)| {
        Some((if key == "weight" { 0 } else { rank(&words(key), COST)? }, value))
    });
    ranked.min_by_key(|pair| pair.0).map(|pair| pair.1)
}

/// The columns whose words say that they hold an edge's two ends.
pub fn named_ends(headings: &[Vec<String>]) -> Option<(usize, usize)> {
    let best = |list: &str, taken: Option<usize>| {
        let free = (0..headings.len()).filter(|&column| Some(column) != taken);
        free.filter_map(|c| Some((rank(&headings[c], list)?, c))).min().map(|(_, column)| column)
    };
    let to = best(TO, None)?;
    best(FROM, Some(to)).or_else(|| best("de", Some(to))).map(|from| (from, to))
}

/// Two columns that make a pair, such as `u,v`, `node1,node2` or `city_a,city_b`.
pub fn paired_ends(headings: &[Vec<String>]) -> Option<(usize, usize)> {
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
    // Behind a name, `x,y` is a position.
    pair.filter(|&(from, _)| whole.len() <= 4 && (whole[from] != "x" || from == 0))
        .or_else(|| whole.iter().enumerate().find_map(twins))
}

pub fn headings<'n>(names: impl Iterator<Item = &'n str>) -> Vec<Vec<String>> {
    names.take(MOST_COLUMNS).map(words).collect()
}

/// Whether these names are the headings of an edge's ends.
pub fn is_header(names: &[&str]) -> bool {
    named_ends(&headings(names.iter().copied())).is_some()
}
