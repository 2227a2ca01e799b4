//! The words that answers hold besides names, in the four languages. All are folded, and Chinese
//! ones that are compared as tokens are single signs.

use super::Total;
use crate::search::EdgeClass;
use crate::world::{World, fold};

/// Words that say nothing in a list of distances, parents, times or edges.
const FILLERS: &str = "d f p g pi π dist distance distancia cost custo costo coste parent prev \
    pred predecessor pai padre from via to of is de do desde para and e y node vertex no nodo \
    vertice edge edges aresta arestas arista aristas \
    的 父 节 结 点 是 为 从 到 来 自 边 向 叉 跨 祖 和 距 离";
/// Words that lead from a node's distance to its parent.
pub(super) const BEFORE_PARENT: &str = "from via de desde por";
/// What stands for no distance, or no parent.
pub(super) const NOTHING: [&str; 20] = [
    "∞",
    "∅",
    "infinity",
    "infinito",
    "inf",
    "oo",
    "unreachable",
    "inalcancavel",
    "inalcanzable",
    "none",
    "null",
    "nil",
    "nulo",
    "nenhuma",
    "nenhum",
    "ninguna",
    "ninguno",
    "无穷大",
    "不可达",
    "无",
];
const NO_PATH: &str = "no path,there is no path,no path found,no path exists,path not found,\
    not found,no route,no solution,unreachable,not reachable,impossible,failure,cutoff,none,null,\
    no,-1,∞,nao ha caminho,nao existe caminho,sem caminho,nenhum caminho,impossivel,no hay camino,\
    no existe camino,sin camino,ningun camino,imposible,没有路径,无路径,不存在路径,无解,不可达,无";
/// What means the same in a sentence, such as "There is no path from A to B".
const NO_PATH_IN_A_SENTENCE: &str = "no path,no route,no way,there is none,is unreachable,not reachable,\
    cannot be reached,can't be reached,not possible,nao ha caminho,nao existe,inalcancavel,no hay camino,\
    no existe,inalcanzable,没有路径,不可达,无法到达";
/// In words.
const LONGEST_SENTENCE: usize = 12;
const NO_ORDER: &str = "no order,no topological order,there is no topological order,not a dag,\
    impossible,none,no,-1,nao ha ordem,nao ha ordem topologica,impossivel,no hay orden,\
    no hay orden topologico,imposible,不存在拓扑序,无解,无";
pub(super) const CYCLE: &str = "cycle cycles cyclic ciclo ciclos ciclico 环";
pub(super) const NEGATION: &str = "no not without sem sin 无";
pub(super) const PATH: &str = "path caminho camino 路径";
pub(super) const DISTANCE: &str = "dist distance distances distancia distancias 离";
/// Words between the name of a total and its number.
pub(super) const LINKS: [&str; 8] = ["is", "of", "de", "es", "e", "é", "为", "是"];
const TOTALS: [(Total, &str); 3] = [
    (Total::Cost, "cost costs weight km custo peso costo coste 代价 成本 费用"),
    (
        Total::Moves,
        "moves move steps hops edges movimentos movimento passos arestas movimientos \
        movimiento pasos aristas 步数 步",
    ),
    (Total::Length, "length distance total comprimento distancia longitud 长度 距离"),
];
/// The first word of each is its letter.
const CLASSES: [(EdgeClass, &str); 4] = [
    (EdgeClass::Tree, "t tree arvore arbol discovery 树"),
    (EdgeClass::Back, "b back backward backwards retorno retroceso tras atras 后 返 回 反"),
    (EdgeClass::Forward, "f forward forwards avanco avance adelante frente direta diretas 前"),
    (EdgeClass::Cross, "c cross cruzada cruzadas cruce cruzamento 横 交"),
];

/// Whether `word` is among the words of `list`.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    let word = fold(word);
    list.split_whitespace().any(|known| known == word)
}

pub(super) fn is_filler(word: &str) -> bool {
    is_among(word, FILLERS)
}

pub(super) fn class_named(word: &str) -> Option<EdgeClass> {
    CLASSES.iter().find(|(_, names)| is_among(word, names)).map(|&(class, _)| class)
}

/// Each word for a total of a path.
pub(super) fn total_words() -> impl Iterator<Item = (Total, &'static str)> {
    TOTALS.iter().flat_map(|&(total, words)| words.split_whitespace().map(move |w| (total, w)))
}

pub(super) fn says_no_path(text: &str, world: &World) -> bool {
    let is_a_sentence = text.split_whitespace().count() <= LONGEST_SENTENCE
        && !text.contains(['>', '→', '\n', '=', ';'])
        && text.matches(", ").count() <= 1;
    let has_phrase =
        |folded: String| NO_PATH_IN_A_SENTENCE.split(',').any(|own| folded.contains(own));
    let has_numbers = world.graph().is_some()
        && text
            .split([' ', ','])
            .any(|word| word.parse::<f64>().is_ok() && world.find(word).is_err());
    says(text, NO_PATH, world)
        || is_a_sentence && !has_numbers && !text.contains(':') && has_phrase(fold(text))
}

pub(super) fn says_no_order(text: &str, world: &World) -> bool {
    says(text, NO_ORDER, world)
}

/// Whether the first sentence is one of the phrases, and no node's name.
fn says(text: &str, phrases: &str, world: &World) -> bool {
    let sentence = text.split(['.', '。', '!']).next().unwrap_or_default();
    let sentence = sentence.rsplit([':', '：']).next().unwrap_or_default().trim();
    let is_phrase = |folded: String| phrases.split(',').any(|phrase| phrase == folded);
    // A list of distances may end in such a word too.
    text.trim().lines().count() == 1
        && text.matches([':', '：']).count() <= 1
        && is_phrase(fold(sentence))
        && world.find(sentence).is_err()
}
