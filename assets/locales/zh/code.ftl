# Pseudocode. Each line is "tags|text", and lights up at the steps that its tags name.
# Keep the text within 27 columns, and each listing within 13 lines (8 for all-paths).

code-dfs =
    |dfs(u):
    visit|  标记 u; 加入路径
    |  若 u 是终点:
    found|    输出路径; 结束
    survey|  对每个邻居 v:
    |    若 v 未标记:
    |      dfs(v)
    backtrack|  把 u 移出路径
    end|全部返回: 没有路径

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
    |  对每个邻居 v:
    blocked|    若走不通则跳过
    refuse|    若已标记则跳过
    enqueue|    标记 v; v 入队
    found|    若 v 是终点: 结束
    ring|  head = head + 1
    end|队列已空

code-bfs-dequeue =
    first|起点入队并标记
    ring|当 head < tail 时:
    visit|  u = queue[head]
    found|  若 u 是终点: 结束
    |  对每个邻居 v:
    blocked|    若走不通则跳过
    refuse|    若已标记则跳过
    enqueue|    标记 v; v 入队
    ring|  head = head + 1
    end|队列已空

code-wavefront =
    mesh cells|把世界划分成网格
    zeros|空格写 0
    ones|障碍物写 1
    first|终点 = 2; 终点入队
    ring|当队列非空时:
    spread.visit|  u = 出队
    wave|  每个为 0 的邻居
    wave|    写入 u 的值 + 1; 入队
    descend.stage end|若起点为 0: 没有路径
    descend.visit|从起点出发, 每次走到
    descend.visit|  数字小 1 的邻居
    found|直到数字为 2

code-brushfire =
    stage|每个障碍物写 0
    stage|全部入队
    ring|当队列非空时:
    visit|  u = 出队
    wave|  每个还没有数字的空邻居
    wave|    写入 u 的值 + 1; 入队
    end|每个数字都是距离

code-clearance =
    measure.ring|从右下角起, 对每个空格:
    wave|  净空 = 1 + 最小值(
    wave|    右, 下, 右下)
    breadth.stage breadth.first|起点入队
    breadth.ring|当队列非空时:
    visit|  u = 出队
    |  对每个邻居 v:
    blocked|    净空 < 单位边长则跳过
    refuse|    若已标记则跳过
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
    found|  若 u 是终点: 结束
    blocked|  对每个邻居 v:
    refuse|    c = 代价[u] + 边权
    enqueue|    若 v 是新节点:
    enqueue|      v 以代价 c 入队
    improve refuse|    若 c < 代价[v]:
    improve|      代价[v] = c
    end|队列已空

code-astar =
    first|起点入队, 代价为 0
    |当队列非空时:
    visit|  u = 取出代价+估价最小者
    found|  若 u 是终点: 结束
    blocked|  对每个邻居 v:
    refuse|    c = 代价[u] + 边权
    enqueue|    若 v 是新节点:
    enqueue|      v 以代价 c 入队
    improve refuse|    若 c < 代价[v]:
    improve|      代价[v] = c
    end|队列已空
