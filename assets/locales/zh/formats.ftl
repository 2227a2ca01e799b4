## The formats

format-grid = 网格
format-matrix = 邻接矩阵
format-edges = 边列表
format-adjacency = 邻接表
format-dot = Graphviz DOT
format-movingai = Moving AI 地图
format-picture = 图片
format-ros = ROS 地图

## Why a file was not read

read-line = 第 { $line } 行，“{ $text }”：
read-empty = 内容为空：既没有地图，也没有边。
read-binary = 它既不是文本，也不是 PNG 或 PGM 图片。请另存为 CSV、纯文本或 PNG。
read-unknown = 这不是已知格式的地图或图。应为迷宫、矩阵、边列表、邻接表或 DOT。
read-scenarios = 其中是 Moving AI 场景，而不是世界。请用“pathstep solve”运行它们，或打开 .map 文件。
read-ambiguous = 它有两种读法：{ $one }或{ $other }。请用 --as { $one_word } 或 --as { $other_word } 指定。
read-nesting = 嵌套超过了 100 层的上限。
read-bulk = 行数或条目数超过了 { $millions }00 万的上限。一个世界最多可有 4096 × 4096 个格子，或 1,000,000 个节点和 10,000,000 条边。
read-unclosed = 有一个 { $open } 没有闭合。文件可能不完整。
read-symbol = 符号“{ $symbol }”含义不明。应以 # 表示墙，. 表示地面，再用 S 和 G 这样的一对标记。
read-entry = “{ $entry }”含义不明。应以 0 表示地面，1 表示墙，唯一的 2 表示终点，或者用 S 和 G。如果是图，请用 --as matrix 或 --as edges。
read-repeated-mark = “{ $mark }”标出了第二个起点或终点。一张地图最多各有一个。
read-row-length = 这一行应有 { $expected } 项，实际有 { $found } 项。
read-row-count = 应有 { $expected } 行，实际有 { $found } 行。
read-size = 这里应是下方表格的大小，即 { $rows } 行 { $columns } 列。
read-count = 这个数目与下方的列表不符（节点：{ $nodes }，边：{ $edges }）。请改正或删除。
read-not-a-cost = 代价应为数字，实际是“{ $text }”。
read-doubtful-number = “{ $text }”既可能是小数，也可能带千位分隔符。小数请写成 1.25 或 1,25，整数不要加分隔符。
read-repeated-name = 名称“{ $name }”出现了两次。每个节点应只有一行和一列。
read-unknown-row = 没有名为“{ $name }”的列。行和列的名称应当一致。
read-picture = 无法作为 PNG 或 PGM 图片读取：{ $cause }。
read-cell-size = 图片超过了总共 4096 × 4096 个格子的上限。请用 --cell-size { $size } 或更大的值。
read-ros-value = “{ $key }”的值无效。阈值应在 0 到 1 之间，negate 应为 0 或 1，mode 应为 trinary、scale 或 raw。
read-no-folder = ROS 地图需要同一文件夹中的图片。请按文件名打开它的 YAML 文件。
read-expected-edge = 这里应是一条边：两个名称，可再加一个代价，例如“A B 5”。含空格的名称要加引号；如果还有别的列，请加上“from,to,cost”这样的表头。
read-expected-link = 这里应是一条边，例如“A -> B”“A - B”或“A -> B 5”。
read-expected-neighbours = 这里应是一个节点和它的邻居，例如“A: B, C”。
read-expected-cost = 这里应和其他行一样有代价。文件可能不完整。
read-expected-row = 这一行应和其他行一样写在括号里。
read-expected-opening = 这里的右括号没有对应的左括号。
read-expected-dot-start = 这里应是“graph {"{"}”或“digraph {"{"}”。
read-expected-dot-name = 这里应是节点名称。含空格或符号的名称要加英文双引号。
read-expected-dot-attribute = 这里应是 label="5" 这样的属性，或结尾的 ]。
read-expected-dot-operator = digraph 中应使用 ->，graph 中应使用 --。
read-expected-dot-end = 图的右花括号之后，文件应当结束。
read-expected-map-header = 这里应有“type octile”“height N”“width N”和“map”这几行。
read-expected-scenario = 这里应依次是分组、地图、地图的宽和高、起点的 x 和 y、终点的 x 和 y，以及长度。
read-expected-yaml = 这里应是 YAML，并含有“image: map.pgm”这样的一行。

## How a file was read

remark-title = “{ $text }”被当作标题。
remark-skipped = 已略过“{ $text }”。
remark-count = “{ $text }”被当作后续内容的数目。
remark-lone-edge = “{ $text }”被读作一条边。如果它是标题，请在前面加 #。
remark-letter-pairs = AB 这样的字母对被读作 A 与 B 之间的边。如果它们是名称，请在上方加一行 from,to。
remark-columns = 边从“{ $from }”列指向“{ $to }”列。没有表示代价的列。
remark-columns-cost = 边从“{ $from }”列指向“{ $to }”列，代价取自“{ $cost }”列。
remark-walls = 墙用 { $symbols } 表示。
remark-start = “{ $mark }”表示起点。
remark-goal = “{ $mark }”表示终点。
remark-dots = 共有 { $count } 个点，所以它们都不是终点。
remark-padded = 较短的行已用地面补齐。
remark-spaced = 每隔一列只是用作间隔。
remark-numbered = 节点从 { $first } 开始编号。
remark-default-cost = 有 { $count } 条边没有给出代价，按 1 计算。
remark-repeats = 有 { $count } 条边与前面的重复，只算一次。
remark-not-symmetric = 按有向图读取，因为并非每条边在两端都写得一致。
remark-costs-differ = 按有向图读取，因为有两个节点之间往返的代价不同。
remark-text-labels = 有 { $count } 个边标签（例如“{ $text }”）不是数字，已略去。这些边的代价取其 weight 属性，没有则为 1。
remark-dir = dir 属性只影响 Graphviz 如何画边，已忽略。
remark-picture = 图片为 { $width } × { $height } 像素，每格 { $size } × { $size }。格子里只要有障碍物就算墙。
remark-spots = 绿点是起点，红点是终点。
remark-openings = 边界上的两个开口分别是起点和终点。
remark-occupancy = 像素：空闲 { $free }，占用 { $occupied }，未知 { $unknown }。未知的按不可通行处理。
remark-resolution = 分辨率为每像素 { $pixel } 米，因此一个格子宽 { $cell } 米。位置和代价都以格子计，而不是米。

## What saving in a format would lose

loss-ends = 起点和终点不能都保留。
loss-cells = 有些格子会丢失地形或代价。
loss-coords = 格子的编号方式不会保留。
loss-picture = 网格背后的图片不会保留。
loss-nodes = 有些节点会丢失或改名。
loss-edges = 有些边会丢失，或代价会改变。
loss-direction = 边是否有向不会保留。
loss-order = 节点或其邻居的顺序会改变。
loss-labels = 节点的标签不会保留。
loss-positions = 节点的位置不会保留。
