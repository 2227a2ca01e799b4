# 真实代码：视图、菜单项和 `pathstep code`。

manual-code = 把搜索输出为 Python、C、Java 或 C# 程序
manual-code-code-language = 编程语言。默认是上次在屏幕上选的那种，否则是 Python
view-program = 真实代码
do-program = 显示真实代码…
do-export-program = 导出 { $language } 程序…
pane-variables = 变量

program-no-algorithm = { $algorithm } 没有真实代码，只有 { $others } 有。
program-no-setting = 真实代码不支持 { $setting }。去掉这项设置即可。
program-no-ties = 在网格上，真实代码不支持 { $setting }。请选 oldest 或 newest。
program-no-metres = 程序不支持 { $setting }。请选 --coords x-y 或 row-col。
program-no-mistake = 故意出错的执行过程没有真实代码。
program-no-json = 程序不是 JSON。请去掉 --json。
program-choices = 这次执行含有手动做出的选择。程序不做这些选择，所以可能走另一条路。
program-limit-side = 这张地图的边长是 { $count } 格，而程序最多容纳 { $most } 行或列。
program-limit-depth = 这张地图有 { $count } 个空格子，而递归程序最多只能安全地处理 { $most } 个。
program-limit-cost-table = 这张地图有 { $count } 个格子，而代价超过 9 时程序最多容纳 { $most } 个。
program-limit-nodes = 这个图有 { $count } 个节点，而程序最多容纳 { $most } 个。
program-limit-arcs = 这个图有 { $count } 条边（每个方向各算一条），而程序最多容纳 { $most } 条。
program-limit-name = 有一个节点的名字长 { $count } 字节，而程序最多容纳 { $most } 字节。
program-smaller = 请导出小一些的世界，或改用“pathstep solve”。
