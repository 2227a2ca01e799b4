# Pseudocode. Each line is "tags|text", and lights up at the steps that its tags name.
# Keep the text within 27 columns, and each listing within 13 lines (8 for all-paths).

code-dfs =
    |dfs(here):
    visit|  mark here; add it to path
    |  if here is the goal:
    found|    report the path; stop
    survey|  for each neighbour next:
    |    if next is not marked:
    |      dfs(next)
    backtrack|  take here off the path
    end|if all return: no path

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
    |  for each neighbour next:
    blocked|    skip it if blocked
    refuse|    skip it if marked
    enqueue|    mark it; enqueue it
    found|    if it is the goal: stop
    ring|  head = head + 1
    end|if it runs dry: no path

code-bfs-dequeue =
    first|enqueue and mark the start
    ring|while head < tail:
    visit|  here = queue[head]
    found|  if here is the goal: stop
    |  for each neighbour next:
    blocked|    skip it if blocked
    refuse|    skip it if marked
    enqueue|    mark it; enqueue it
    ring|  head = head + 1
    end|if it runs dry: no path

code-wavefront =
    mesh cells|lay a mesh over the world
    zeros|write 0 in free cells
    ones|write 1 in obstacles
    first|goal = 2; enqueue it
    ring|while any cell waits:
    spread.visit|  here = dequeue
    wave|  each neighbour with a 0
    wave|    gets here + 1; enqueue
    descend.stage end|if start holds 0: no path
    descend.visit|from the start, move to a
    descend.visit|  neighbour with one less
    found|until the number is 2

code-brushfire =
    stage|every obstacle gets 0
    stage|enqueue them all
    ring|while any cell waits:
    visit|  here = dequeue
    wave|  each free neighbour with
    wave|  no number yet:
    wave|    gets here + 1; enqueue
    end|each number is a distance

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
    refuse|    skip if marked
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
    found|  if here is the goal: stop
    blocked|  for each neighbour next:
    refuse|    c = cost[here] + move
    enqueue|    if next is new:
    enqueue|      enqueue it at c
    improve refuse|    if c < cost[next]:
    improve|      lower its cost to c
    end|if it runs dry: no path

code-astar =
    first|enqueue the start at 0
    |while any node waits:
    visit|  here = the one with the
    visit|    least cost + estimate
    found|  if here is the goal: stop
    blocked|  for each neighbour next:
    refuse|    c = cost[here] + move
    enqueue|    if next is new:
    enqueue|      enqueue it at c
    improve refuse|    if c < cost[next]:
    improve|      lower its cost to c
    end|if it runs dry: no path
