# Pseudocode. Each line is "tags|text", and lights up at the steps that its tags name. A line with
# +fact is there only if that holds of the run, and one with -fact only if it does not.
# Keep the text within 27 columns, and what one run shows within 13 lines (8 for all-paths).

code-dfs =
    |dfs(here):
    visit|  mark here; add it to path
    +goal|  if here is the goal:
    +goal found|    report the path; stop
    +limit cut-off|  if depth < { $limit }:
    +limit survey|    for each neighbour:
    +limit|      if it is not marked:
    +limit|        dfs(neighbour)
    +limit backtrack|  take here off; unmark it
    -limit survey|  for each neighbour next:
    -limit|    if next is not marked:
    -limit|      dfs(next)
    -limit backtrack|  take here off the path
    +goal end|if all return: no path
    -goal -whole end|all in reach are visited

code-explicit-stack =
    -on-push first|push the start
    +on-push first|push and mark the start
    |while the stack has nodes:
    visit skip|  here = pop
    -on-push skip|  skip it if marked
    -on-push visit|  mark here
    +goal found|  if here is the goal: stop
    blocked|  for each neighbour next:
    seen|    skip it if marked
    -on-push enqueue|    push it
    +on-push enqueue|    mark it; push it
    +goal end|if it runs dry: no path
    -goal -whole end|all in reach are visited
    +whole tree end|again from any new node

code-times =
    tree end|for each node not reached:
    tree|  dfs(that node)
    |dfs(here):
    visit|  discovery[here] = ++time
    survey|  for each edge to next:
    |    new: tree; dfs(next)
    back|    on the stack: back
    +one-way forward|    a descendant: forward
    +one-way cross|    else: cross
    backtrack|  finish[here] = ++time

code-topological =
    tree end|for each node not reached:
    tree|  dfs(that node)
    |dfs(here):
    visit|  mark here
    survey|  for each edge to next:
    |    new: dfs(next)
    back|    on the stack: a cycle
    forward cross|    finished: skip it
    backtrack|  put here first in order

code-iddfs =
    deepen|for limit = 0, 1, 2, ...:
    deepen|  dfs(start)
    end|  none cut off: no path
    |dfs(here):
    visit|  mark here; add it to path
    found|  if here is the goal: stop
    cut-off|  if depth < limit:
    survey|    for each neighbour:
    |      if it is not marked:
    |        dfs(neighbour)
    backtrack|  take here off; unmark it

code-all-paths =
    |paths(here):
    visit|  mark here; add it to path
    |  if here is the goal:
    found|    report the path
    survey|  else for each neighbour:
    |    if it is not marked:
    |      paths(neighbour)
    backtrack|  take here off; unmark it

code-bfs =
    first|enqueue and mark the start
    ring|while head < tail:
    visit|  here = queue[head]
    +goal +late found|  if here is the goal: stop
    |  for each neighbour next:
    blocked|    skip it if blocked
    seen|    skip it if marked
    enqueue|    mark it; enqueue it
    +goal -late found|    if it is the goal: stop
    ring|  head = head + 1
    +goal end|if it runs dry: no path
    -goal -whole end|all in reach are visited
    +whole tree end|again from any new node

code-wavefront =
    mesh cells|lay a mesh over the world
    +zeros zeros|write 0 in free cells
    +zeros ones|write 1 in obstacles
    first|goal = { $first }; enqueue it
    ring|while any cell waits:
    spread.visit|  here = dequeue
    +zeros wave|  each neighbour with a 0
    -zeros wave|  each blank neighbour
    wave|    gets here + 1; enqueue
    +zeros descend.stage end|if start holds 0: no path
    -zeros descend.stage end|if start is blank: no path
    descend.visit|from the start, move to a
    descend.visit|  neighbour with one less
    found|until the number is { $first }

code-brushfire =
    stage|every obstacle gets { $first }
    stage|enqueue them all
    +border first|cells at the edge get { $second }
    +border first|enqueue those too
    ring|while any cell waits:
    visit|  here = dequeue
    wave|  each free neighbour with
    wave|  no number yet:
    wave|    gets here + 1; enqueue
    end|the fronts met on the ridge

code-clearance =
    measure.ring|from the bottom right,
    measure.ring|for each free cell:
    wave|  size = 1 + the least of
    wave|    right, below, diagonal
    breadth.stage breadth.first|enqueue the start
    breadth.ring|while any cell waits:
    visit|  here = dequeue
    |  for each neighbour next:
    blocked|    skip if size < the unit
    seen|    skip if marked
    enqueue|    mark it; enqueue it
    found|    if it is the goal: stop

code-connect =
    |sweep(here):
    visit|  mark here as visited
    survey|  for each unvisited
    survey|  neighbour next:
    |    sweep(next)
    backtrack|  return
    |
    |sweep(start)
    end|while a cell was missed:
    pocket|  find the nearest pocket
    open|  open the cut to it
    |  sweep(the cut)

code-dijkstra =
    first|enqueue the start at 0
    |while any node waits:
    visit|  here = the cheapest one
    +goal found|  if here is the goal: stop
    blocked|  for each neighbour next:
    seen|    skip it if finished
    refuse|    c = cost[here] + move
    enqueue|    if next is new:
    enqueue|      enqueue it at c
    improve refuse|    if c < cost[next]:
    improve|      lower its cost to c
    +goal end|if it runs dry: no path
    -goal end|every cost is the lowest

code-astar =
    first|enqueue the start at g = 0
    |while any node waits:
    -weight visit|  here = least f = g + h
    +weight visit|  here = least g + { $weight }×h
    +goal found|  if here is the goal: stop
    blocked|  for each neighbour next:
    -reopen seen|    skip it if finished
    refuse|    c = g[here] + move
    enqueue|    if next is new:
    enqueue|      enqueue it at g = c
    -reopen improve refuse|    if c < g[next]:
    +reopen improve reopen refuse seen|    if c < g[next]:
    improve reopen|      lower its g to c
    +reopen reopen|      if finished: reopen
    +goal end|if it runs dry: no path
    -goal end|every cost is the lowest

code-greedy =
    first|enqueue and mark the start
    |while any node waits:
    visit|  here = the one of least h
    found|  if here is the goal: stop
    blocked|  for each neighbour next:
    seen|    skip it if marked
    enqueue|    mark it; enqueue it
    +goal end|if it runs dry: no path
