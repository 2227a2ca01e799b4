## Answers that could not be read

answer-empty = 答案里没有任何节点。请写一个列表，例如“A B C”或“(0,0) (0,1)”。
answer-one-node = 请只写一个节点。
answer-number = 请输入一个数字。
answer-yes-or-no = 请回答是（y）或否（n）。
answer-input-taken = 标准输入不能同时提供世界和答案。请把其中一个放进文件。
answer-yes = 是
answer-no = 否
answer-class = 请回答树边、后向边、前向边或横向边。
class-tree = 树边
class-back = 后向边
class-forward = 前向边
class-cross = 横向边

## Marking homework

mark-right = 正确。
mark-order-right = 节点的顺序正确。
mark-wrong = 第 { $entry } 项 { $node } 错了。
mark-wrong-cost = 第 { $entry } 项的数字错了：{ $node } 的代价是 { $right }，不是 { $typed }。
mark-wrong-depth = 第 { $entry } 项的数字错了：{ $node } 的深度是 { $right }，不是 { $typed }。
mark-wrong-total = 第 { $entry } 项的数字错了：{ $node } 的代价是 { $right }（加上估计值是 { $total }），不是 { $typed }。
mark-wrong-estimate = 第 { $entry } 项的数字不对：{ $node } 的代价是 { $right }，估价是 { $total }，不是 { $typed }。
mark-wrong-cell = { $node } 的数字错了。
mark-stops-early = 答案没有写完。已写的部分都对，但缺少第 { $entry } 项。
mark-runs-on = 答案写多了。搜索在第 { $entry } 项 { $node } 之前就已结束。
mark-could = 那里可以是 { $nodes }。
mark-must = 那里应该是 { $node }。
listing-entered = 答案按“进入各节点的顺序”理解。
listing-walk = 答案按“进入的节点，加上每次回溯到的节点”理解。
listing-turns = 答案按“进入的节点，加上回溯后重新出发的节点”理解。
listing-paths = 答案按“找到各条路径的顺序”理解。
listing-enqueued = 答案按“节点入队的顺序”理解。
listing-expanded = 答案按“节点出队的顺序”理解。
listing-expanded-then-goal = 答案按“节点出队的顺序，最后加上终点”理解。
listing-spread = 答案按“波给节点写数的顺序”理解。
listing-descent = 答案按“沿数字下降的路径”理解。
listing-measured = 答案按“测量各格子的顺序”理解。
listing-labels = 答案按“从最上一行开始的数字表”理解。
note-departs-sorted = 第 { $entry } 项不符合按名称排序的顺序：如果评分时按名称取舍，那里应是 { $node }。
note-departs-directions = 第 { $entry } 项不符合“{ $order }”的顺序：如果评分时用这个顺序，那里应是 { $node }。
note-is-a-path = 你的答案是一条从起点到终点的路径，而题目要的是搜索依次访问的所有节点。
note-passes-goal = 答案越过了终点 { $goal }；对于不设终点的搜索，它是对的。
note-restarts = 答案在图中每个不可达的部分重新开始，有些教材就是这样做的。
note-numbers-ignored = 有些数字没有检查。只检查写在节点后面的代价或深度，例如“B (3)”。

## The rule that an answer breaks. $node is the node that was named, or asked about.

rule-begins-at = 列表应从 { $other } 开始。
rule-obstacle = { $node } 不能停留：它是障碍物，或者放不下该单位。
rule-corner = 从 { $other } 到 { $node } 会切过墙角。斜着走要求两侧的格子都是空的。
rule-not-a-neighbour = 搜索现在位于 { $other }，从那里一步到不了 { $node }。
rule-visited = { $node } 已经访问过了。
rule-queued = { $node } 已经入过队，而节点不会重复入队。
rule-tried = 已经从 { $other } 试过 { $node } 了。
rule-no-dead-end = { $other } 还有邻居可试，所以现在还不回溯。
rule-backs-up = 从 { $other } 无法继续，所以退一步，回到 { $back }。
rule-out-of-order = 按规定的顺序，{ $other } 排在 { $node } 之前。
rule-path-order = 搜索会先走完开头相同的所有路径再试别的，下一条经过 { $other }。
rule-not-waiting = { $node } 还不在队列中。
rule-behind = { $other } 比 { $node } 先入队，所以排在前面。
rule-missing = 队列里还应该有 { $node }。
rule-not-cheapest = { $node } 的值是 { $total }，而 { $other } 只有 { $lowest }，最小的先出队。
rule-not-one-less = { $other } 是 { $number }，所以下一个节点必须是 { $lower }，而 { $node } 不是。
rule-ring-open = { $other } 得到的是 { $number }，所以它比 { $node } 先写数。
rule-unreached = 波到不了 { $node }，所以它仍是 0。
rule-source = 波从 { $node } 出发，它的数字是 { $number }。
rule-one-more = { $node } 的邻居中最小的是 { $other }，为 { $lower }，所以 { $node } 得到 { $number }。
rule-square = 以 { $node } 为左上角的最大空正方形是 { $number } × { $number }。
rule-cheaper = 经过 { $other } 的代价是 { $new }，小于 { $old }，所以 { $node } 的代价改为 { $new }。
rule-no-cheaper = 经过 { $other } 的代价是 { $new }，不小于 { $old }，所以 { $node } 的代价不变。
rule-adds = 到 { $node } 的代价 g = { $cost }，所以 f = { $formula } = { $total }。
rule-finishes = 每次进入和离开节点，同一个时钟都走一格。它刚走到 { $lower }，所以 { $node } 的完成时间是 { $number }。

## Misconceptions: a short name, and what to understand

diagnosis-first = 这符合一种常见的误解：{ $name }。
diagnosis-other-search = 这符合另一种搜索方式：{ $name }。
diagnosis-second = 也可能是：{ $name }。
misconception-wrong-order = 用了别的邻居顺序
misconception-stack-for-queue = 把队列当成栈
misconception-queue-for-stack = 把栈当成队列
misconception-mark-on-push = 入栈时就标记
misconception-mark-late = 标记得太晚
misconception-never-unmarks = 忘记取消标记
misconception-unmarks = 回溯时取消了标记
misconception-jump-to-start = 直接跳回起点
misconception-cuts-corner = 切过墙角
misconception-wave-from-start = 让波从起点出发
misconception-first-sight = 一见终点就停
misconception-ignores-estimate = 漏掉了估价
misconception-estimate-alone = 只看估价
misconception-adds-costs = 加上了已花的代价
misconception-ignores-costs = 忽略了代价
misconception-ignores-size = 忽略了单位的大小
misconception-brushfire-for-clearance = 把野火法的距离当成净空
advice-wrong-order = 方法没错，但这道题规定了尝试邻居的顺序。
advice-stack-for-queue = 广度优先搜索取的是等得最久的节点，而不是最新的。
advice-queue-for-stack = 深度优先搜索从最新的节点继续，它的兄弟节点留到以后。
advice-mark-on-push = 许多课程把所有邻居一次入栈并标记。这里用的递归搜索只在进入节点时才标记它。
advice-mark-late = 要在入队时标记节点，而不是出队时，否则它可能重复入队。
advice-never-unmarks = 退出节点时要取消标记，别的路径才能再用它。
advice-unmarks = 只需一条路径时，退出节点后它仍保持已访问。
advice-jump-to-start = 遇到死路时一次只退一个节点，每退一步都看看有没有别的路。
advice-cuts-corner = 斜着走要求两侧的格子都是空的。
advice-wave-from-start = 波从终点出发，这样从任何地方沿数字下降都能到达终点。
advice-first-sight = 后面可能还有更便宜的走法，所以要等终点出队才停止。
advice-ignores-estimate = 估价 h 也起作用。只看已花的代价，那是 Dijkstra。
advice-estimate-alone = A* 取 f = g + h 最小的节点。只看 h 就成了贪婪搜索。
advice-adds-costs = 贪婪搜索取 h 最小的节点，不管已花多少代价。加上 g 就成了 A*。
advice-ignores-costs = 优先队列先取出最小的元素，而不是最早的。
advice-ignores-size = 单位占据的每个格子都必须是空的，而不只是左上角那一格。
advice-brushfire-for-clearance = 净空不是到障碍物的距离，而是向右下方展开的空正方形的边长。

## Questions, and the two hints for each

ask-move = 搜索位于 { $node }。下一步（前进或回溯）去哪个节点？
ask-joins = { $node } 正在检查邻居。下一个入队的是谁？
ask-queue = { $node } 刚刚出队。处理完 { $node } 后，队列里从队首起依次是什么？
ask-leaves = 下一个出队的是哪个节点？
ask-settles = 下一个离开优先队列的是哪个节点？
ask-cost = { $other } 正在检查 { $node }。之后 { $node } 的代价是多少？
ask-wave = 波会给 { $node } 写上几？
ask-down = 现在走到了 { $node }。下一步去哪里？
ask-clearance = { $node } 的净空是多少？
ask-fits = 以 { $node } 为左上角，放得下 { $size } × { $size } 的单位吗？
ask-root = 这棵树完成了。搜索从哪里重新开始？
ask-finish = { $node } 没有边可查了。它的完成时间是多少？
ask-class = 下一条边是 { $other } → { $node }。它是树边、后向边、前向边还是横向边？
ask-total = { $other }（g = { $others }）经过代价为 { $edge } 的边到达 { $node }（h = { $estimate }）。{ $node } 的 f 是多少？
ask-cost-g = { $other }（g = { $others }）查看 { $node }（g = { $own }），边的代价是 { $edge }。之后 { $node } 的 g 是多少？
ask-pushed = { $node } 正在查看邻居。下一个入栈的是谁？
ask-popped = 下一个出栈的是哪个节点？
clue-move = 走向未标记的邻居。如果没有，或者这里就是终点，就退回来时的节点。
clue-joins = 能进入且从未入过队的邻居才会入队。
clue-queue = 原来在等待的位置不变，新邻居排到队尾。
clue-leaves = 先进先出。
clue-settles = 总值最小的先出队，与等了多久无关。
clue-cost = 把这一步的代价加到 { $other } 的代价上，再与原来的代价比较，取较小者。
clue-wave = 从已有数字的格子沿最短路线数过来，每走一步加 1。
clue-down = 走向数字小 1 的邻居。
clue-clearance = 取右、下、右下三格的最小值再加 1。障碍物和边界算 0。
clue-fits = 单位占据的每个格子都必须在地图内，并且是它能进入的。
clue-root = 从第一个不在任何树中的节点重新开始。
clue-finish = 两种时间共用一个时钟。找到目前最大的数，再加一。
clue-class = { $node } 没有完成时间，就是后向边；它比 { $other } 晚发现，就是前向边；否则是横向边。
clue-total = 把边的代价加到 { $other } 的 g 上，得到它的 g。然后 f = { $formula }。
clue-cost-g = { clue-cost }
clue-pushed = 能进入且未标记的邻居才入栈。
clue-popped = 后进先出。
clue-look-at = 看看 { $nodes }。
clue-waiting = 正在等待的有（不分先后）：{ $nodes }。
reply-right = 正确。
reply-also = 答 { $nodes } 也对。
reply-wrong = { $reply } 不对。
reply-wrong-fits = 不对。
reply-answer = 答案：{ $replies }。

## Worksheets

sheet-title = 练习题
sheet-title-key = 参考答案
sheet-student = 学生 { $number }
sheet-name = 姓名：
sheet-seed = 随机种子 { $seed }
sheet-from-to = 起点是 { $start }，终点是 { $goal }。
sheet-from = 从 { $start } 出发，遍历所有可达的位置。
sheet-cells = 格子写作“{ $coords }”。
sheet-moves-4 = 只能上下左右移动。
sheet-moves-8 = 两侧的格子都为空时可以斜着走。
sheet-moves-8-cut = 可以斜着走，也可以切过墙角。
sheet-unit = 单位占 { $size } × { $size } 个格子，其位置以左上角的格子为准。
sheet-costs = 每一步的代价是所进入格子里的小数字，没有则为 1；斜着走再乘以 √2。
sheet-walls = 标有 # 的格子不能进入。
sheet-order-grid = 按此顺序尝试邻居：{ $order }。
sheet-order-table = 按表中的顺序尝试每个节点的邻居。
sheet-estimate-manhattan = 估价 h 是到终点相差的行数加列数。
sheet-estimate-octile = 估价 h 是在空地上（可斜走）到终点的代价。
sheet-estimate-euclidean = 估价 h 是到终点的直线距离。
sheet-estimate-chebyshev = 估价 h 是到终点相差的行数和列数中较大的那个。
sheet-estimate-zero = 估价 h 总是 0。
sheet-task-dfs = 按递归的深度优先搜索进入各节点的顺序列出节点，直到搜索结束。
sheet-task-all-paths = 按回溯法找到的顺序，列出通往终点的所有路径。
sheet-task-first-paths = 按回溯法找到的顺序，列出通往终点的前 { $count } 条路径。
sheet-task-bfs = 按入队的顺序列出节点。终点一入队，搜索就结束。
sheet-task-wavefront = 在终点写 { $first }，再给波能到达的每个位置编号。
sheet-task-brushfire = 每个障碍物是 { $first }。在每个空格写上比它最小的邻居大 1 的数。
sheet-border-open = 地图边界不算障碍物。
sheet-border-wall = 地图四周都是墙。
sheet-task-clearance = 在每个空格里写出以它为左上角的最大空正方形的边长。
sheet-task-connect = 在打通任何墙之前，按深度优先遍历进入的顺序列出格子。
sheet-task-dijkstra = 按离开优先队列的顺序列出节点，并写出各自的代价。
sheet-task-astar = 按 f = { $formula } 出队的顺序列出节点，并写出各自的代价 g。
sheet-task-greedy = 只按 h 出队，依次列出节点，并写出各自的代价 g。每个节点保留最先找到的走法。
sheet-task-iddfs = 从限制 0 开始，逐轮列出迭代加深搜索进入的节点。它只避开当前路径上的节点。
sheet-task-topological = 给出一个让每条边都朝前的节点顺序；如果没有，给出一个环。
sheet-task-times = 写出每个节点的发现时间和完成时间，例如 A 1/8。时钟从 1 开始。
sheet-task-classes = 给每条边分类：树边、后向边、前向边或横向边。
sheet-task-limited = 按进入顺序列出深度优先搜索的节点，深度最多为 { $limit }。它只避开当前路径上的节点。
sheet-task-stack = 用栈搜索：未标记的邻居按顺序入栈，节点出栈时才标记。按标记的顺序列出节点。
sheet-task-mark-on-push = 用栈搜索：未标记的邻居按顺序入栈，入栈时就标记。按出栈的顺序列出节点。
sheet-task-whole = 按入队的顺序列出节点。
sheet-task-late = 按出队的顺序列出节点。终点出队时搜索结束。
sheet-ties-oldest = 平局时，取先得到代价的节点。
sheet-ties-newest = 平局时，取后得到代价的节点。
sheet-ties-name = 平局时，取名称靠前的节点。
sheet-reopen-yes = 已完成的节点如果变得更便宜，就再次入队。
sheet-reopen-no = 已完成的节点不再入队。
sheet-any-sorted = { $order }。其他满足条件的顺序也对。
sheet-cycle = 不存在，因为有环 { $cycle }。
sheet-from-whole = 从 { $start } 开始，之后每次从剩下的第一个节点重新开始，直到没有剩余。
sheet-task-path = 写出找到的路径，或说明没有路径。
sheet-task-way-down = 写出从起点沿数字下降的路径，或说明没有路径。
sheet-task-route = 为该单位写出一条步数最少的路线，或说明没有路线。
sheet-task-open = 每次都取最短的通道，打通哪些格子可以连通其余部分？
sheet-at-node = 搜索进行到 { $node }。
sheet-at-end = 搜索已结束。
sheet-no-path = 没有路径。
sheet-one-of-several = { $path }。同样短的其他路线也正确。
sheet-opened = { $cells }。同样短的其他通道也正确。
sheet-none-opened = 不需要：所有空格都可达。
sheet-column-node = 节点
sheet-column-neighbours = 邻居
sheet-column-costs = 邻居（代价）
sheet-column-estimate = 估价
sheet-column-number = 数字
sheet-large-map = { $columns } × { $rows } 个格子的地图太大，不适合手算。练习题最多支持 { $side } × { $side }。
sheet-large-graph = 这个图太大，不适合手算（节点：{ $nodes }，边：{ $edges }）。练习题最多支持 { $most_nodes } 个节点和 { $most_edges } 条边。
sheet-long-answer = 答案太长，不适合手算：超过了 { $most } 项。
sheet-smaller = 请指定更小的世界；不指定则会生成新的小世界。
sheet-too-many = 超过了总共 { $most } 道题的上限。

## The quiz on screen

do-predict = 预测后面的步骤
do-check = 检查我的答案
do-mistakes = 观看错误做法…
quiz-question = 第 { $number } 题
quiz-summary = 小结
quiz-any-order = 并列时任何顺序都算对
quiz-stated-order = 并列时只认上面的顺序
quiz-fresh-title = 题目 { $seed }
quiz-hint = 给我提示
quiz-reveal = 显示答案
quiz-finish = 结束并小结
quiz-fix-order = 并列时只认邻居顺序
quiz-free-order = 并列时任何顺序都算对
quiz-go-on = 继续
quiz-watch = 观看这种错误
quiz-edit = 修改答案
quiz-settings = 设置
quiz-to-answer = 回到我的答案
quiz-fresh = 换一道题
quiz-again = 再做一遍
quiz-leave = 返回搜索
quiz-homework = 按你算出的顺序输入或粘贴节点，也可以在图上点选。
quiz-homework-table = 也可以给出完整的数字表，各行之间用 / 或换行分隔。
quiz-homework-terms = 按{ $algorithm }批改。可在菜单中更改算法、起点和终点。
quiz-too-long = 内容太长，这个界面放不下。“pathstep check”可以检查任意长度的答案。
quiz-add-first = 列表还是空的。按空格键加入所指的节点。
quiz-nothing-asked = 没有回答任何问题。
quiz-score = { $asked } 题中答对 { $right } 题{ $hints ->
    [0] {""}
   *[other] ，用了 { $hints } 次提示
}。
quiz-topic-score = { $topic }：{ $right }/{ $asked }。
quiz-work-on = 需要注意：{ $name }。
topic-next = 下一个节点
topic-back = 回溯
topic-queue = 队列
topic-number = 数字
topic-fits = 单位是否放得下
topic-class = 边的分类
hint-add = 添加
hint-hint = 提示
hint-reveal = 看答案
hint-type = 输入
hint-leave-quiz = 结束
hint-point-or-type = 点选或输入
legend-lit = 看这里
legend-lit-right = 正确
legend-lit-wrong = 错误
mistake-right = 正确：{ $name }
mistake-wrong = 错误：{ $name }
mistake-other = 另一种搜索：{ $name }
mistake-back = 按 Esc 回到你的答案。
mistake-hidden = 在这个世界里，这种错误碰巧不影响结果。
