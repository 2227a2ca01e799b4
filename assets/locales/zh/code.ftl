# Pseudocode. Each line is "tags|text", and lights up at the steps that its tags name. A line with
# +fact is there only if that holds of the run, and one with -fact only if it does not.
# Keep the text within 27 columns, and what one run shows within 13 lines (8 for all-paths).

code-dfs =
    |dfs(u):
    visit|  标记 u; 加入路径
    +goal|  若 u 是终点:
    +goal found|    输出路径; 结束
    +limit cut-off|  若深度 < { $limit }:
    +limit survey|    对每个邻居 v:
    +limit|      若 v 未标记:
    +limit|        dfs(v)
    +limit backtrack|  把 u 移出路径; 取消标记
    -limit survey|  对每个邻居 v:
    -limit|    若 v 未标记:
    -limit|      dfs(v)
    -limit backtrack|  把 u 移出路径
    +goal end|全部返回: 没有路径
    -goal -whole end|可达的节点都已访问

code-explicit-stack =
    -on-push first|起点入栈
    +on-push first|起点入栈并标记
    |当栈非空时:
    visit skip|  u = 出栈
    -on-push skip|  若已标记则跳过
    -on-push visit|  标记 u
    +goal found|  若 u 是终点: 结束
    blocked|  对每个邻居 v:
    seen|    若已标记则跳过
    -on-push enqueue|    v 入栈
    +on-push enqueue|    标记 v; v 入栈
    +goal end|若栈已空: 没有路径
    -goal -whole end|可达的节点都已访问
    +whole tree end|换一个未到达的节点再开始

code-times =
    tree end|对每个未到达的节点 u:
    tree|  dfs(u)
    |dfs(u):
    visit|  发现时间[u] = ++time
    survey|  对每条通向 v 的边:
    |    v 是新的: 树边; dfs(v)
    back|    v 在栈中: 后向边
    +one-way forward|    v 是后代: 前向边
    +one-way cross|    否则: 横向边
    backtrack|  完成时间[u] = ++time

code-topological =
    tree end|对每个未到达的节点 u:
    tree|  dfs(u)
    |dfs(u):
    visit|  标记 u
    survey|  对每条通向 v 的边:
    |    v 是新的: dfs(v)
    back|    v 在栈中: 有环
    forward cross|    v 已完成: 跳过
    backtrack|  把 u 放到列表最前

code-iddfs =
    deepen|对 limit = 0, 1, 2, ...:
    deepen|  dfs(起点)
    end|  若没有截断: 没有路径
    |dfs(u):
    visit|  标记 u; 加入路径
    found|  若 u 是终点: 结束
    cut-off|  若深度 < limit:
    survey|    对每个邻居 v:
    |      若 v 未标记:
    |        dfs(v)
    backtrack|  把 u 移出路径; 取消标记

code-all-paths =
    |paths(u):
    visit|  标记 u; 加入路径
    |  若 u 是终点:
    found|    输出路径
    survey|  否则对每个邻居 v:
    |    若 v 未标记:
    |      paths(v)
    backtrack|  把 u 移出路径; 取消标记

code-bfs =
    first|起点入队并标记
    ring|当 head < tail 时:
    visit|  u = queue[head]
    +goal +late found|  若 u 是终点: 结束
    |  对每个邻居 v:
    blocked|    若走不通则跳过
    seen|    若已标记则跳过
    enqueue|    标记 v; v 入队
    +goal -late found|    若 v 是终点: 结束
    ring|  head = head + 1
    +goal end|若队列已空: 没有路径
    -goal -whole end|可达的节点都已访问
    +whole tree end|换一个未到达的节点再开始

code-wavefront =
    mesh cells|把世界划分成网格
    +zeros zeros|空格写 0
    +zeros ones|障碍物写 1
    first|终点 = { $first }; 终点入队
    ring|当队列非空时:
    spread.visit|  u = 出队
    +zeros wave|  每个为 0 的邻居
    -zeros wave|  每个还没有数字的邻居
    wave|    写入 u 的值 + 1; 入队
    +zeros descend.stage end|若起点为 0: 没有路径
    -zeros descend.stage end|若起点无数字: 没有路径
    descend.visit|从起点出发, 每次走到
    descend.visit|  数字小 1 的邻居
    found|直到数字为 { $first }

code-brushfire =
    stage|每个障碍物写 { $first }
    stage|全部入队
    +border first|靠边的格子写 { $second }
    +border first|它们也入队
    ring|当队列非空时:
    visit|  u = 出队
    wave|  每个还没有数字的相邻空格
    wave|    写入 u 的值 + 1; 入队
    end|波前相遇处就是脊线

code-clearance =
    measure.ring|从右下角起, 对每个空格:
    wave|  净空 = 1 + 最小值(
    wave|    右, 下, 右下)
    breadth.stage breadth.first|起点入队
    breadth.ring|当队列非空时:
    visit|  u = 出队
    |  对每个邻居 v:
    blocked|    净空 < 单位边长则跳过
    seen|    若已标记则跳过
    enqueue|    标记 v; v 入队
    found|    若 v 是终点: 结束

code-connect =
    |sweep(u):
    visit|  把 u 标记为已访问
    survey|  对每个未访问的邻居 v:
    |    sweep(v)
    backtrack|  返回
    |
    |sweep(起点)
    end|当还有格子未访问时:
    pocket|  找到最近的封闭区域
    open|  打通到那里的通道
    |  sweep(通道)

code-dijkstra =
    first|起点入队, 代价为 0
    |当队列非空时:
    visit|  u = 取出代价最小者
    +goal found|  若 u 是终点: 结束
    blocked|  对每个邻居 v:
    seen|    若 v 已完成则跳过
    refuse|    c = 代价[u] + 边权
    enqueue|    若 v 是新节点:
    enqueue|      v 以代价 c 入队
    improve refuse|    若 c < 代价[v]:
    improve|      代价[v] = c
    +goal end|若队列已空: 没有路径
    -goal end|每个代价都是最小的

code-astar =
    first|起点入队, g = 0
    |当队列非空时:
    -weight visit|  u = 取出 f = g+h 最小者
    +weight visit|  u = 取出 g+{ $weight }×h 最小者
    +goal found|  若 u 是终点: 结束
    blocked|  对每个邻居 v:
    -reopen seen|    若 v 已完成则跳过
    refuse|    c = g[u] + 边权
    enqueue|    若 v 是新节点:
    enqueue|      v 以 g = c 入队
    -reopen improve refuse|    若 c < g[v]:
    +reopen improve reopen refuse seen|    若 c < g[v]:
    improve reopen|      g[v] = c
    +reopen reopen|      若 v 已完成: 重新入队
    +goal end|若队列已空: 没有路径
    -goal end|每个代价都是最小的

code-greedy =
    first|起点入队并标记
    |当队列非空时:
    visit|  u = 取出 h 最小者
    found|  若 u 是终点: 结束
    blocked|  对每个邻居 v:
    seen|    若已标记则跳过
    enqueue|    标记 v; v 入队
    +goal end|若队列已空: 没有路径
