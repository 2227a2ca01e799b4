## The ways in

do-edit = 编辑这个世界
do-own-problem = 我自己的题目…
do-draw-map = 画一张新地图
do-draw-graph = 画一个新图

## The editor's keys. The help and the menu share these.

edit-move = 移动光标
edit-paint = 涂画或擦除格子
edit-draw = 开始或停止随光标连续涂画
edit-floor = 画笔：地面
edit-wall = 画笔：墙
edit-cost = 画笔：进入代价为该数字的陆地
edit-cost-of = 画笔：代价为 { $cost } 的陆地
edit-water = 画笔：水域
edit-air = 画笔：空域
edit-add = 添加节点…
edit-join = 开始或完成一条边
edit-carry = 移动节点
edit-rename = 重命名节点…
edit-estimate = 设置节点的估价（h）…
edit-delete = 删除节点，或正在画的边
edit-start = 把起点放在这里
edit-goal = 把终点放在这里，或移除终点
edit-undo = 撤销
edit-redo = 重做
edit-zoom-in = 放大
edit-zoom-out = 缩小
edit-search = 显示整个搜索，或只显示路径
edit-save = 保存
edit-menu = 菜单
edit-escape = 返回搜索
edit-help = 帮助
edit-quit = 退出
help-grid = 拖动鼠标可以涂画，也可以拖动起点或终点。调整大小、填充和保存都在菜单里。
help-graph = 要修改或删除一条边，先从一端开始画，再移到另一端。用鼠标拖动可移动节点。改为有向边和保存都在菜单里。

## The rest of its menu

edit-run = 逐步运行
edit-resize = 调整大小…
edit-fill = 用画笔填充光标所在的区域
edit-clear = 清空地图
edit-go-to = 把光标移到…
edit-join-by-name = 从这里添加一条边到…
edit-one-way = 改为有向边
edit-two-way = 改为无向边
edit-arrange = 自动排列节点
edit-edge-cost = 修改 { $edge } 的代价…
edit-edge-delete = 删除边 { $edge }

## Its screen. The names of the tools share one row, and so do the hints.

editor-title = 编辑器
editor-new = 新世界
editor-unsaved = 未保存
tool-floor = 地面
tool-wall = 墙
tool-cost = 代价
tool-water = 水域
tool-air = 空域
tool-add = 添加
tool-join = 连边
tool-carry = 移动
tool-rename = 改名
tool-delete = 删除
tool-start = 起点
tool-goal = 终点
hint-paint = 涂画
hint-draw = 连画
hint-stop-drawing = 停止
hint-undo = 撤销
hint-run = 运行
hint-drop = 放下
hint-join = 连接
hint-new-node = 新节点
hint-delete-edge = 删除边

draft-path = { $length }。
draft-no-path = 没有路径。
draft-no-goal = 还没有终点。按 g 把它放在光标处。
draft-searching = 正在搜索…
cursor-cell = { $kind ->
    [wall] { $cell } 是墙。
    [water] { $cell } 是水域。
    [air] { $cell } 是空域。
   *[land] { $cost ->
        [1] { $cell } 是地面。
       *[other] 进入 { $cell } 的代价是 { $cost }。
    }
}
cursor-node = 光标位于 { $node }。
cursor-estimate = 光标在 { $node } 上，h = { $h }。
draft-no-estimate = { $node } 还没有估价。请移到该节点并按 h。
table-lost-goal = 估价是针对该节点的，因此不再使用。按 u 撤销。
hand-drawing = 连续涂画：光标经过的格子都会被涂上。
hand-moving = 正在移动 { $node }：请用方向键。
hand-joining = 从 { $node } 画边：移到另一端，再按空格键。

ask-size = 多少列、多少行？请按 41x21 的形式输入。
ask-place = 把光标移到哪里？请输入节点名称，或 3,4 这样的格子。
ask-new-node = 新节点叫什么？
ask-name = 这个节点改叫什么？
ask-other-end = 这条边通向哪个节点？
ask-new-cost = 新边的代价是多少？
ask-edge-cost = 这条边的代价是多少？
ask-estimate = 从该节点到终点的估价是多少？输入短横线可将其删除。
expected-cost = 这里应该是一个数字，例如 12 或 2.5。
name-taken = 已经有名为“{ $name }”的节点了。
last-node = 图至少要保留一个节点。
no-such-edge = 没有通向那里的边。
no-wall-on-end = 墙不能盖住起点或终点。请先用 s 或 g 把它移开。
cannot-carry = 只有整个图都显示在屏幕上时才能移动节点。把窗口调大可以显示更多。
cannot-run-yet = 现在还不能运行。
nothing-to-undo = 没有可撤销的操作。
nothing-to-redo = 没有可重做的操作。
room-grid = 这里的网格最多可有 { $cells } 个格子，例如 { $side } × { $side }。
room-graph = 这里的图最多可有 { $nodes } 个节点和 { $edges } 条边。

## My own problem

sheet-invitation = 输入或粘贴迷宫、边列表、矩阵、代码里的数组或 DOT。图形会随着输入显示在这里。
sheet-example-maze = 迷宫
sheet-example-edges = 边列表
sheet-example-list = 邻接表
sheet-run = 逐步运行
sheet-check = 用它检查我的答案
sheet-edit = 用画图的方式修改
sheet-read-as = 读作：{ $format }
sheet-format = 格式：
sheet-any-format = 自动判断
sheet-one-is-floor = 把 1 读作地面，0 读作墙
sheet-one-is-wall = 把 1 读作墙，0 读作地面
sheet-clear = 全部清除
sheet-doubt = 这段内容有两种读法。按 Ctrl-D 查看并选择。
sheet-too-long = 文本最多 { $size } KiB，所以这部分没有加入。
hint-done = 完成
hint-new-line = 换行
hint-keep-typing = 继续输入

## Saving

do-save = 保存 { $name }
do-save-lesson = 保存为课程…
do-save-map = 保存为文本地图…
do-save-graph = 把图保存为文本…
new-file-name = my-world
ask-save-anyway = 仍要保存吗？
doubt-exists = { $name } 已存在，将被替换。
doubt-changed = { $name } 在打开之后被修改过，那些修改将会丢失。
doubt-comments = { $name } 中的注释不会保留。
doubt-spelling = { $name } 将按 pathstep 自己的写法保存：原有的符号、排版和列标题不会保留。
doubt-map-text = { $name } 中的地图将被重写，“{ $text }”这样的文字不会保留。
holds-more = { $name } 除了世界还有其他内容（如“{ $text }”），所以不会被替换。请使用新的文件名。
holds-comments = { $name } 中的注释会因此丢失，所以它不会被替换。请使用新的文件名。
holds-other = { $name } 中有 pathstep 无法写入的内容，所以不会被替换。请使用新的文件名。
holds-source = 当前世界是从 { $name } 打开的，所以该文件不会被替换。请使用新的文件名。
omits-moments = 有 { $count } 条讲解或问题不会保留，因为对应的时刻（如 { $moments }）不再发生。
omits-guide = 课程的任务、引言或要点不会保留。
omits-rival = 用于对比的搜索无法在这个世界中运行，将被去掉。
omits-rival-choices = 第二个搜索中的选择不会保留。
omits-lesson = 只保留世界本身。保存为课程还能保留设置、选择和讲解。
saved-cannot-run = 在它能运行之前，只能用“pathstep edit”打开。
cannot-be-a-lesson = 课程文件无法完全重现这次搜索，所以没有保存。请改为把世界保存为文本。
cannot-write-kind = { $name }：无法写入这种文件。请使用以 .txt、.dot 或 .toml 结尾的文件名。
not-a-file = { $name } 不是文件。请输入文件名。
no-files-here = 这里不能保存文件。

unsaved-title = 你的内容还没有保存
unsaved-keep-text = 保留输入的文本，下次继续
unsaved-save = 先保存
unsaved-never = 放弃
unsaved-stay = 继续编辑
do-kept = 上次未保存的内容…
kept-notice = 上次未保存的内容在菜单里。
kept-recover = 继续编辑“{ $name }”
kept-later = 以后再说
kept-forget = 全部删除
kept-text-name = 输入的文本
kept-sheet-in-use = “我自己的题目”里还有未保存的文本。请先保存它的世界，或把它清除。
kept-elsewhere = 未保存的内容无法放入通常的文件夹，现存放在 { $name }。下次启动时可以继续编辑。系统会清理那个文件夹，请尽快保存。
kept-nowhere = 未保存的内容无法存入任何文件夹，已显示在上方。请把它复制到文件里。
