## Answers that could not be read

answer-empty = The answer names no node. Write a list, such as "A B C" or "(0,0) (0,1)".
answer-one-node = Name just one node.
answer-number = Type a number.
answer-yes-or-no = Answer yes or no.
answer-input-taken = Standard input cannot hold both the world and the answer. Put one of them in a file.
answer-yes = yes
answer-no = no
answer-class = Answer tree, back, forward or cross. The first letter will do.
class-tree = tree
class-back = back
class-forward = forward
class-cross = cross

## Marking homework

mark-right = Right.
mark-order-right = The order of the nodes is right.
mark-wrong = Entry { $entry }, { $node }, is wrong.
mark-wrong-cost = Entry { $entry } has the wrong number: the cost of { $node } is { $right }, not { $typed }.
mark-wrong-depth = Entry { $entry } has the wrong number: the depth of { $node } is { $right }, not { $typed }.
mark-wrong-total = Entry { $entry } has the wrong number: the cost of { $node } is { $right }, or { $total } with the estimate, not { $typed }.
mark-wrong-estimate = Entry { $entry } has the wrong number: the cost of { $node } is { $right }, and its estimate { $total }, not { $typed }.
mark-wrong-cell = The number at { $node } is wrong.
mark-stops-early = The answer stops early. It is right as far as it goes, but entry { $entry } is missing.
mark-runs-on = The answer runs on too long. The search has ended before entry { $entry }, { $node }.
mark-could = What could have come there is { $nodes }.
mark-must = What comes there is { $node }.
listing-entered = It was read as the nodes in the order that they are entered.
listing-walk = It was read as the nodes entered, with each node that the search backs up to.
listing-turns = It was read as the nodes entered, with the node where the search goes on after backing up.
listing-paths = It was read as the paths, in the order that they are found.
listing-enqueued = It was read as the nodes in the order that they join the queue.
listing-expanded = It was read as the nodes in the order that they leave the queue.
listing-expanded-then-goal = It was read as the nodes in the order that they leave the queue, and then the goal.
listing-spread = It was read as the nodes in the order that the wave numbers them.
listing-descent = It was read as the way down the wave.
listing-measured = It was read as the cells in the order that they are measured.
listing-labels = It was read as the table of numbers, top row first.
note-departs-sorted = It departs from sorted order at entry { $entry }: a grader who takes ties by name expects { $node } there.
note-departs-directions = It departs from the order { $order } at entry { $entry }: a grader who uses that order expects { $node } there.
note-is-a-path = Your answer is a path from the start to the goal. What is asked for is every node that the search visits, in order.
note-passes-goal = It goes on past the goal, { $goal }, and is right for a search that has no goal.
note-restarts = It starts again in each part of the graph that was out of reach, as some textbooks do.
note-numbers-ignored = Some numbers were not checked. Only a cost or depth after its node is, as in "B (3)".

## The rule that an answer breaks. $node is the node that was named, or asked about.

rule-begins-at = The list begins with { $other }.
rule-obstacle = Nothing can stand on { $node }: it is an obstacle, or too tight for the unit.
rule-corner = The move from { $other } to { $node } would cut a corner. A diagonal needs both cells beside it free.
rule-not-a-neighbour = The search is at { $other } now, and no move leads from there to { $node }.
rule-visited = { $node } has been visited already.
rule-queued = { $node } has joined the queue once already, and no node joins twice.
rule-tried = { $node } has been tried from { $other } already.
rule-no-dead-end = { $other } still has a neighbour to try, so the search does not back up yet.
rule-backs-up = The search cannot go on from { $other }, so it backs up one move, to { $back }.
rule-out-of-order = In the order that was stated, { $other } comes before { $node }.
rule-path-order = The search finishes all paths that begin alike before it tries others, and the next one goes by { $other }.
rule-not-waiting = { $node } is not in the queue yet.
rule-behind = { $other } joined the queue before { $node }, so it is ahead.
rule-missing = { $node } belongs in the queue too.
rule-not-cheapest = { $node } waits at { $total }, but { $other } waits at only { $lowest }, and the lowest leaves first.
rule-not-one-less = { $other } holds { $number }, so the next node must hold { $lower }. { $node } does not.
rule-ring-open = { $other } gets { $number }, so it is numbered before { $node }.
rule-unreached = No wave reaches { $node }, so it keeps its 0.
rule-source = The wave begins at { $node }, which holds { $number }.
rule-one-more = The lowest neighbour of { $node } is { $other }, which holds { $lower }, so { $node } gets { $number }.
rule-square = The largest free square with { $node } at its top left is { $number } × { $number }.
rule-cheaper = The way through { $other } costs { $new }. That beats { $old }, so { $node } now costs { $new }.
rule-no-cheaper = The way through { $other } costs { $new }. That does not beat { $old }, so { $node } keeps its cost.
rule-adds = The way to { $node } costs g = { $cost }, so f = { $formula } = { $total }.
rule-finishes = One clock ticks at every entering and every leaving. Its last tick was { $lower }, so { $node } finishes at { $number }.

## Misconceptions: a short name, and what to understand

diagnosis-first = This fits a known mix-up: { $name }.
diagnosis-other-search = This fits another kind of search: { $name }.
diagnosis-second = It also fits: { $name }.
misconception-wrong-order = another neighbour order
misconception-stack-for-queue = a stack for a queue
misconception-queue-for-stack = a queue for a stack
misconception-mark-on-push = marking on push
misconception-mark-late = marking too late
misconception-never-unmarks = forgetting to unmark
misconception-unmarks = unmarking on the way back
misconception-jump-to-start = jumping to the start
misconception-cuts-corner = cutting a corner
misconception-wave-from-start = a wave from the start
misconception-first-sight = stopping at first sight
misconception-ignores-estimate = leaving out the estimate
misconception-estimate-alone = going by the estimate alone
misconception-adds-costs = adding the cost so far
misconception-ignores-costs = ignoring the costs
misconception-ignores-size = ignoring the unit's size
misconception-brushfire-for-clearance = brushfire for clearance
advice-wrong-order = The method is sound, but this exercise says in which order to try the neighbours.
advice-stack-for-queue = Breadth-first search takes the node that has waited longest, not the newest.
advice-queue-for-stack = Depth-first search goes on from the newest node, and leaves its siblings for later.
advice-mark-on-push = Many courses push and mark all neighbours at once. The recursive search used here marks a node only when it enters it.
advice-mark-late = Mark a node as it joins the queue, not as it leaves, or it can join twice.
advice-never-unmarks = Unmark a node when you back out of it, so that other paths can use it.
advice-unmarks = When one path is enough, a node stays visited after you back out of it.
advice-jump-to-start = From a dead end, back up one node at a time, and look for a way on at each.
advice-cuts-corner = A diagonal move needs both cells beside it free.
advice-wave-from-start = The wave spreads from the goal, so that the numbers lead down to it from anywhere.
advice-first-sight = A cheaper way may still turn up, so stop only when the goal leaves the queue.
advice-ignores-estimate = The estimate h decides too. Going by the cost so far alone is Dijkstra.
advice-estimate-alone = A* takes the lowest f = g + h. By h alone it is greedy search.
advice-adds-costs = Greedy search takes the lowest h, whatever the way there cost. With g added it is A*.
advice-ignores-costs = A priority queue gives up its lowest entry, not its oldest.
advice-ignores-size = Every cell under the unit must be free, not just the one at its top left.
advice-brushfire-for-clearance = Clearance is not the distance to an obstacle. It is the side of the free square that opens down and to the right.

## Questions, and the two hints for each

ask-move = The search is at { $node }. Which node does it move to next, onward or back?
ask-joins = { $node } is looking at its neighbours. Which joins the queue next?
ask-queue = { $node } has just left the queue. What does the queue hold, front first, once { $node } is finished?
ask-leaves = Which node leaves the queue next?
ask-settles = Which node leaves the priority queue next?
ask-cost = { $other } is looking at { $node }. What does { $node } cost afterwards?
ask-wave = Which number will the wave give { $node }?
ask-down = The walk is at { $node }. Where does it go next?
ask-clearance = What is the clearance of { $node }?
ask-fits = Does a unit of { $size } × { $size } fit with its top left corner on { $node }?
ask-root = That tree is finished. Where does the search start again?
ask-finish = { $node } has no edge left. What is its finish time?
ask-class = The next edge is { $other } → { $node }. Is it a tree, back, forward or cross edge?
ask-total = { $other } (g = { $others }) reaches { $node } (h = { $estimate }) by a move of { $edge }. What is the f of { $node }?
ask-cost-g = { $other } (g = { $others }) looks at { $node } (g = { $own }), a move of { $edge } away. What is the g of { $node } afterwards?
ask-pushed = { $node } is looking at its neighbours. Which is pushed next?
ask-popped = Which node comes off the stack next?
clue-move = Go on to a neighbour that is not marked. If there is none, or this is the goal, back up to the node that you came from.
clue-joins = A neighbour joins if it can be entered and has never been in the queue.
clue-queue = Those that were waiting keep their places. New neighbours join at the back.
clue-leaves = First in, first out.
clue-settles = The lowest total leaves first, however long it has waited.
clue-cost = Add the move's cost to the cost of { $other }, and keep the lower of that and the old cost.
clue-wave = Count moves from a numbered cell by the shortest way, adding one for each.
clue-down = Move to a neighbour whose number is one less.
clue-clearance = Take the least of the cells to the right, below and between them, and add one. An obstacle or the edge counts as 0.
clue-fits = Every cell under the unit must be inside the map, and one that it can enter.
clue-root = It starts again at the first node that no tree holds.
clue-finish = One clock serves both times. Find the highest number so far, and add one.
clue-class = If { $node } has no finish time, it is back. If it was discovered after { $other }, forward. Otherwise cross.
clue-total = Add the move to the g of { $other } to get its g. Then f = { $formula }.
clue-cost-g = { clue-cost }
clue-pushed = A neighbour is pushed if it can be entered and is not marked.
clue-popped = Last in, first out.
clue-look-at = Look at { $nodes }.
clue-waiting = Waiting, in no special order: { $nodes }.
reply-right = Right.
reply-also = { $nodes } would have been right too.
reply-wrong = { $reply } is not right.
reply-wrong-fits = That is not right.
reply-answer = The answer: { $replies }.

## Worksheets

sheet-title = Worksheet
sheet-title-key = Answer key
sheet-student = Student { $number }
sheet-name = Name:
sheet-seed = Seed { $seed }
sheet-from-to = Start at { $start }. The goal is { $goal }.
sheet-from = Start at { $start }, and cover all that can be reached.
sheet-cells = Write a cell as { $coords }.
sheet-moves-4 = Move straight only.
sheet-moves-8 = Diagonal moves are allowed where both cells beside them are free.
sheet-moves-8-cut = Diagonal moves are allowed, even past a corner.
sheet-unit = The unit covers { $size } × { $size } cells, and its position is its top left cell.
sheet-costs = A move costs the small number of the cell that it enters, or 1, and √2 times that if it is diagonal.
sheet-walls = Cells marked # cannot be entered.
sheet-order-grid = Try neighbours in this order: { $order }.
sheet-order-table = Try each node's neighbours in the order of the table.
sheet-estimate-manhattan = The estimate h is the number of rows plus the number of columns to the goal.
sheet-estimate-octile = The estimate h is the cost to the goal over open land, with diagonals.
sheet-estimate-euclidean = The estimate h is the straight line to the goal.
sheet-estimate-chebyshev = The estimate h is the number of rows or of columns to the goal, whichever is larger.
sheet-estimate-zero = The estimate h is always 0.
sheet-task-dfs = List the nodes in the order that recursive depth-first search enters them, until it ends.
sheet-task-all-paths = List the paths to the goal in the order that backtracking finds them.
sheet-task-first-paths = List the first { $count } paths to the goal in the order that backtracking finds them.
sheet-task-bfs = List the nodes in the order that they join the queue. A goal ends the search as it joins.
sheet-task-wavefront = Write { $first } in the goal, and number all that the wave reaches.
sheet-task-brushfire = Each obstacle holds { $first }. Write in each free cell one more than in its lowest neighbour.
sheet-border-open = The edge of the map is no obstacle.
sheet-border-wall = The map has a wall all round.
sheet-task-clearance = Write in each free cell the side of the largest free square that has it at its top left.
sheet-task-connect = List the cells in the order that a depth-first sweep enters them, before any wall is opened.
sheet-task-dijkstra = List the nodes in the order that they leave the priority queue, each with its cost.
sheet-task-astar = List the nodes in the order that they leave the priority queue by f = { $formula }, each with its cost g.
sheet-task-greedy = List the nodes in the order that they leave the priority queue by h alone, each with its cost g. A node keeps the first way to it.
sheet-task-iddfs = List the nodes in the order that iterative deepening enters them, round by round from the limit 0. It avoids only the nodes on its path.
sheet-task-topological = Give an order of the nodes in which every edge points forwards, or a cycle that prevents one.
sheet-task-times = Give each node its discovery and finish time, as in A 1/8. The clock starts at 1.
sheet-task-classes = Class each edge as tree, back, forward or cross.
sheet-task-limited = List the nodes in the order that depth-first search enters them, to a depth of { $limit } at the most. It avoids only the nodes on its path.
sheet-task-stack = Search with a stack: push the unmarked neighbours in order, and mark a node as it comes off. List the nodes as they are marked.
sheet-task-mark-on-push = Search with a stack: push the unmarked neighbours in order, marking each as it goes on. List the nodes as they come off.
sheet-task-whole = List the nodes in the order that they join the queue.
sheet-task-late = List the nodes in the order that they leave the queue. A goal ends the search as it leaves.
sheet-ties-oldest = At a tie, take the one that got its cost first.
sheet-ties-newest = At a tie, take the one that got its cost last.
sheet-ties-name = At a tie, take the first by name.
sheet-reopen-yes = A finished node that gets cheaper joins the queue again.
sheet-reopen-no = A finished node never joins the queue again.
sheet-any-sorted = { $order }. Any other such order is right too.
sheet-cycle = There is none, because of the cycle { $cycle }.
sheet-from-whole = Start at { $start }, and then again at the first node that is left, until none is.
sheet-task-path = Give the path that it finds, or say that there is none.
sheet-task-way-down = Give the way down from the start, or say that there is none.
sheet-task-route = Give a route for the unit with the fewest moves, or say that there is none.
sheet-task-open = Which cells could be opened to join the rest, by the shortest cut each time?
sheet-at-node = The search is at { $node }.
sheet-at-end = The search has ended.
sheet-no-path = There is no path.
sheet-one-of-several = { $path }. Any route that is as short is right too.
sheet-opened = { $cells }. Any cut that is as short is right too.
sheet-none-opened = None: every free cell is reached.
sheet-column-node = Node
sheet-column-neighbours = Neighbours
sheet-column-costs = Neighbours (cost)
sheet-column-estimate = Estimate
sheet-column-number = Number
sheet-large-map = A map of { $columns } × { $rows } cells is too large to work by hand. A worksheet takes up to { $side } × { $side }.
sheet-large-graph = This graph is too large to work by hand (nodes: { $nodes }, edges: { $edges }). A worksheet takes up to { $most_nodes } nodes and { $most_edges } edges.
sheet-long-answer = The answer is too long to work by hand: it has more than { $most } entries.
sheet-smaller = Name a smaller world, or none to get fresh small ones.
sheet-too-many = That is past the limit of { $most } exercises in all.

## The quiz on screen

do-predict = Predict the next steps
do-check = Check my answer
do-mistakes = Watch a mistake…
quiz-question = Question { $number }
quiz-summary = Summary
quiz-any-order = ties: any order is accepted
quiz-stated-order = ties: only the order above
quiz-fresh-title = problem { $seed }
quiz-hint = Give me a hint
quiz-reveal = Show the answer
quiz-finish = Stop, and sum up
quiz-fix-order = At ties, accept only the neighbour order
quiz-free-order = At ties, accept any order
quiz-go-on = Go on
quiz-watch = Watch the mistake
quiz-edit = Change my answer
quiz-settings = Settings
quiz-to-answer = Back to my answer
quiz-fresh = A fresh problem
quiz-again = This one again
quiz-leave = Back to the run
quiz-homework = Type or paste the nodes in the order that you worked out, or pick them on the picture.
quiz-homework-table = A table of all the numbers will do too, with / or a new line between its rows.
quiz-homework-terms = It is marked as: { $algorithm }. The menu changes that, the start and the goal.
quiz-too-long = That is too long for this screen. "pathstep check" takes an answer of any length.
quiz-add-first = The list is still empty. Space adds the node that you point at.
quiz-nothing-asked = No question was answered.
quiz-score = { $right } of { $asked } right{ $hints ->
    [0] {""}
    [one] , with one hint
   *[other] , with { $hints } hints
}.
quiz-topic-score = { $topic }: { $right } of { $asked }.
quiz-work-on = To work on: { $name }.
topic-next = The next node
topic-back = Backing up
topic-queue = The queue
topic-number = Numbers
topic-fits = Fitting the unit
topic-class = Edge classes
hint-add = add
hint-hint = hint
hint-reveal = show answer
hint-type = type
hint-leave-quiz = leave
hint-point-or-type = point, or type
legend-lit = look here
legend-lit-right = right
legend-lit-wrong = wrong
mistake-right = Correct: { $name }
mistake-wrong = WRONG: { $name }
mistake-other = ANOTHER SEARCH: { $name }
mistake-back = Esc goes back to your answer.
mistake-hidden = On this world, the mistake happens to change nothing that matters.
