## Lists

list-comma = 、
list-and = { $others } 和 { $last }
list-or = { $others } 或 { $last }

## Words and nodes that were not understood

unknown-word = 无法识别“{ $given }”。
did-you-mean = 你是指“{ $word }”吗？
allowed-words = 请使用 { $words }。
unknown-node = 没有名为“{ $given }”的节点。
ambiguous-node = “{ $given }”可能是 { $names }。请输入准确的名称。
not-a-cell = “{ $given }”不是格子。请按“{ $coords }”书写，例如 3,4。
not-a-point = “{ $given }”不是位置。请写成以米为单位的 x,y，例如 -1.5,2。
needs-metres = “{ $given }”不是格子，格子是两个整数。要用米表示位置，请加上 --coords metres，或在菜单的“坐标”中选择米。
cell-outside = { $given } 在地图之外，地图的范围是 { $first } 到 { $last }（{ $coords }）。
coords-row-col = 行,列
coords-x-y = x,y
coords-x-y-up = x,y，y 轴向上
coords-metres = x,y，单位为米

## Limits

limit-cells = 网格超过了总共 4096 × 4096 个格子的上限。
limit-picture = 图片超过了 16384 × 16384 像素的上限。
limit-nodes = 图超过了 1,000,000 个节点的上限。
limit-edges = 图超过了 10,000,000 条边的上限。
limit-cost = 代价必须是 -10^15 到 10^15 之间的数。
