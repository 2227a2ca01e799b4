## Keys. The help and the menu share these.

do-forward = 前进
do-back = 后退
do-longer = 加大步幅
do-shorter = 减小步幅
do-first = 回到开头
do-last = 跳到最后
do-go-to = 跳到某一步…
do-play = 播放或暂停
do-faster = 加快播放
do-slower = 减慢播放
do-cursor = 光标：选择、查看、平移和缩放
do-next-view = 下一个视图
do-menu = 菜单
do-escape = 返回
do-help = 帮助
do-quit = 退出
help-title = 按键
help-strides = 步幅可以是单步、一个节点或一个阶段（一圈、一次回溯、一条路径）。其他功能都在菜单里：按 Enter，输入文字即可查找。
help-cursor = 调出光标后，方向键移动光标，Enter 选择可走的节点，空格键前进，+ 和 - 缩放。

## The menu

menu-type-to-search = 输入文字查找
menu-search = 查找：{ $text }
menu-nothing = 没有匹配项。
do-lessons = 课程…
do-built-in = 内置世界…
do-open = 打开文件…
do-language = 语言…
do-view = 视图…
do-compare = 对比算法…
do-change-first = 修改第一个搜索
do-change-second = 修改第二个搜索
do-stop-comparing = 停止对比
do-keep-looking = 继续寻找其他路径
do-jump = 跳到步骤 { $step }，即到达 { $node } 时
do-start-here = 把起点设在 { $node }
do-goal-here = 把终点设在 { $node }
do-new-map = 新的随机地图
do-zoom-in = 放大
do-zoom-out = 缩小
do-follow = 放大时跟随搜索
do-hold = 放大时固定画面
do-show-notes = 显示课程讲解
do-hide-notes = 隐藏课程讲解
do-command-line = 显示本次搜索的命令行
pick-goal = “{ $algorithm }”需要终点。请用方向键把光标移到终点，再按 Enter。
do-about = 这个世界是如何读取的
do-reread = 换一种方式读取文件…
do-legend = 说明各符号的含义…
do-no-edge = 表示“没有边”的数…
do-literal = 按字面读取
do-interpret = 不再按字面读取
do-svg = 把画面导出为 SVG…
do-markdown = 把执行过程导出为 Markdown…
do-csv = 把执行过程导出为 CSV…
do-other-size = 其他大小…
do-other-number = 其他数字…

view-everything = 全部
view-picture = 只看图
view-tree = 搜索树
view-table = 考试用的表格
view-list = 邻接表
view-matrix = 邻接矩阵

## Settings and their values

setting-algorithm = 算法
setting-cell-size = 格子边长（像素）
setting-coords = 坐标
setting-count-from = 起始编号
setting-moves = 移动方式
setting-unit = 单位
setting-terrain = 地形
setting-from = 起点
setting-to = 终点
setting-order = 邻居顺序
setting-goal-test = 目标检测
setting-variant = 递归或栈
setting-whole = 遍历所有节点
setting-depth-limit = 深度限制
setting-estimates = 估价 (h)
setting-weight = 估价的权重
setting-reopen = 重新打开已完成的节点
setting-ties = 队列中的平局
setting-wave-start = 波的起始数字
setting-border = 地图边界
usual-value = 默认：{ $value }
no-end = 无
moves-4 = 只走上下左右
moves-8 = 允许斜向
moves-8-cut = 斜向且可切过墙角
goal-test-enqueue = 入队时
goal-test-dequeue = 出队时
variant-recursive = 递归
variant-stack = 栈，出栈时标记
variant-mark-on-push = 栈，入栈时标记
whole-yes = 重新开始，直到遍历完
whole-no = 只从一个起点出发
estimates-table = 估价表
estimates-own = 世界自带的表
do-type-estimates = 输入列表…
do-open-estimates = 读取文件…
estimates-positions = 直线距离
estimates-manhattan = 曼哈顿距离
estimates-octile = 八方向距离
estimates-euclidean = 欧几里得距离
estimates-chebyshev = 切比雪夫距离
estimates-zero = 总是 0
reopen-yes = 重新打开
reopen-no = 不重新打开
ties-oldest = 先入队的优先
ties-newest = 后入队的优先
ties-name = 按名称
border-open = 不算障碍物
border-wall = 算作墙

## Prompts and cards

ask-step = 跳到哪一步？
ask-from = 从哪里开始？请输入节点名称，或 3,4 这样的格子。
ask-to = 终点在哪里？请输入节点名称或 3,4 这样的格子；输入 none 表示没有终点。
ask-order = 按什么顺序？请输入节点名称，或 右、下、左、上，用逗号分隔。也可输入 sorted（按名称）或 default（默认）。
ask-unit = 单位的边长是几格？
ask-depth-limit = 搜索最多深入几步？输入一个数字，或 "none"。
ask-weight = 估价乘以多少？普通的 A* 是 1。
ask-estimates = 请输入每个节点及其估价，例如 S=5, A=6。
ask-estimates-file = 估价在哪个文件中？
ask-wave-start = 波从哪个数字开始？
ask-cell-size = 格子的边长是几个像素？
ask-file = 打开哪个文件？
ask-legend = 各符号是什么？请输入类似 0=wall,m=start 的条目。含义可以是 wall、floor、water、air、start、goal 或代价。
ask-no-edge = 哪个数表示“没有边”？如果其他数都是代价，请输入 0。
ask-export = 保存为什么文件名？
ask-yes-no = 输入 y 表示是，n 表示否。
ask-replace = { $name } 已存在。要替换吗？
saved = 已保存 { $name }。
saved-part = 已把前 { $count } 步保存到 { $name }。“pathstep trace --table”可以输出任意长度的执行过程。
about-title = 这个世界
command-title = 命令行
command-json = 下面的命令以 JSON 输出答案：
command-needs-file = 这个世界还没有存入文件。请把它保存为课程，再打开那个文件。
command-omits-choices = 命令行不包含途中所做的选择。保存为课程可以保留它们。
needs-terminal = 交互界面需要终端。没有终端时，可用“pathstep solve”得到答案，或用“pathstep trace”列出每一步。
