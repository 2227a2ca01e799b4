## The formats

format-grid = grid
format-matrix = adjacency matrix
format-edges = edge list
format-adjacency = adjacency list
format-dot = Graphviz DOT
format-movingai = Moving AI map
format-picture = picture
format-ros = ROS map

## Why a file was not read

read-line = line { $line }, "{ $text }":
read-empty = It is empty: there is no map and no edge in it.
read-binary = It is neither text nor a PNG or PGM picture. Save it as CSV, plain text or PNG.
read-unknown = This is not a map or a graph in a known format. Expected a maze, a matrix, a list of edges or neighbours, or DOT.
read-scenarios = It holds Moving AI scenarios, not a world. Run them with "pathstep solve", or open the .map file.
read-ambiguous = It can be read in two ways: { $one } or { $other }. Choose with --as { $one_word } or --as { $other_word }.
read-nesting = The nesting is past the limit of 100 deep.
read-bulk = It is past the limit of { $millions } million lines or entries. A world may have 4096 × 4096 cells, or 1,000,000 nodes and 10,000,000 edges.
read-unclosed = A { $open } is never closed. The file may have been cut off.
read-symbol = The symbol "{ $symbol }" is not explained. Expected # for a wall, . for floor, and a pair of marks such as S and G.
read-entry = The entry "{ $entry }" is not explained. Expected 0 for floor, 1 for a wall, a single 2 for the goal, or S and G. For a graph, use --as matrix or --as edges.
read-repeated-mark = "{ $mark }" marks a second start or goal. A map has at most one of each.
read-row-length = Expected { $expected } entries in this row, but it has { $found }.
read-row-count = Expected { $expected } rows, but found { $found }.
read-size = Expected the size of the table below, which is { $rows } by { $columns }.
read-count = This count does not match the list below (nodes: { $nodes }, edges: { $edges }). Correct it or remove it.
read-not-a-cost = Expected a number as the cost, but found "{ $text }".
read-doubtful-number = "{ $text }" could have decimals or thousands. Write decimals as 1.25 or 1,25, and thousands with no mark.
read-repeated-name = The name "{ $name }" comes twice. Expected one row and one column for each node.
read-unknown-row = No column is called "{ $name }". Expected the rows and the columns to have the same names.
read-picture = It cannot be read as a PNG or PGM picture: { $cause }.
read-cell-size = The picture is past the limit of 4096 × 4096 cells in all. Use --cell-size { $size } or more.
read-ros-value = The value of "{ $key }" is not valid. Expected thresholds from 0 to 1, negate as 0 or 1, and mode as trinary, scale or raw.
read-no-folder = A ROS map needs the picture beside it. Open its YAML file by name.
read-expected-edge = Expected an edge: two names and an optional cost, such as "A B 5". Put quotes around a name with spaces, and a header such as "from,to,cost" above any further columns.
read-expected-link = Expected an edge such as "A -> B", "A - B" or "A -> B 5".
read-expected-neighbours = Expected a node and its neighbours, such as "A: B, C".
read-expected-cost = Expected a cost, as on the other lines. The file may have been cut off.
read-expected-row = Expected a row in brackets, like the others.
read-expected-opening = A bracket closes here that was never opened.
read-expected-dot-start = Expected "graph {"{"}" or "digraph {"{"}".
read-expected-dot-name = Expected the name of a node. Put double quotes around a name with spaces or signs.
read-expected-dot-attribute = Expected an attribute such as label="5", or the closing ].
read-expected-dot-operator = Expected -> in a digraph, and -- in a graph.
read-expected-dot-end = Expected the end of the file after the graph's closing brace.
read-expected-map-header = Expected the lines "type octile", "height N", "width N" and "map".
read-expected-scenario = Expected a bucket, a map, its width and height, the start's x and y, the goal's x and y, and a length.
read-expected-yaml = Expected YAML with a line such as "image: map.pgm".

## How a file was read

remark-title = "{ $text }" was taken as a title.
remark-skipped = "{ $text }" was left out.
remark-count = "{ $text }" was taken as a count of what follows.
remark-lone-edge = "{ $text }" was read as an edge. If it is a title, put # before it.
remark-letter-pairs = A pair of letters such as AB was read as an edge between A and B. If the pairs are names, put the line from,to above them.
remark-columns = Edges go from the column "{ $from }" to the column "{ $to }". No column gives a cost.
remark-columns-cost = Edges go from the column "{ $from }" to the column "{ $to }", and cost "{ $cost }".
remark-walls = Walls are written as { $symbols }.
remark-start = "{ $mark }" marks the start.
remark-goal = "{ $mark }" marks the goal.
remark-dots = There are { $count } dots, so none of them is the goal.
remark-padded = Short rows were filled with floor.
remark-spaced = Every second column is only spacing.
remark-numbered = The nodes are numbered from { $first }.
remark-default-cost =
    { $count ->
        [one] One edge gives no cost, so it costs 1.
       *[other] { $count } edges give no cost, so they cost 1.
    }
remark-repeats =
    { $count ->
        [one] One edge repeats an earlier one, and counts once.
       *[other] { $count } edges repeat earlier ones, and count once.
    }
remark-not-symmetric = Edges are one-way, because not all are given alike from both ends.
remark-costs-differ = Edges are one-way, because two nodes are joined both ways at different costs.
remark-text-labels = { $count ->
    [one] The edge label "{ $text }" is not a number, so it was left out. That edge costs its weight attribute, or 1.
   *[other] { $count } edge labels, such as "{ $text }", are not numbers, so they were left out. Those edges cost their weight attribute, or 1.
}
remark-dir = The dir attribute only changes how Graphviz draws an edge, and was ignored.
remark-picture = The picture has { $width } × { $height } pixels, and a cell is { $size } × { $size }. A cell with any obstacle in it is a wall.
remark-spots = The green spot is the start, and the red spot is the goal.
remark-openings = The two openings in the border are the start and the goal.
remark-occupancy = Pixels: { $free } free, { $occupied } occupied, { $unknown } unknown. Unknown ones are blocked.
remark-resolution = The resolution is { $pixel } m a pixel, so a cell is { $cell } m wide. Places and costs are in cells, not metres.

## What saving in a format would lose

loss-ends = The start and the goal are not both kept.
loss-cells = Some cells lose their terrain or their cost.
loss-coords = The way that cells are numbered is not kept.
loss-picture = The picture behind the grid is not kept.
loss-nodes = Some nodes are lost or renamed.
loss-edges = Some edges are lost, or change their cost.
loss-direction = Whether the edges are one-way is not kept.
loss-order = The order of the nodes or of their neighbours changes.
loss-labels = The labels of the nodes are not kept.
loss-positions = The positions of the nodes are not kept.
