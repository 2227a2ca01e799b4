## Keys. The help and the menu share these.

do-forward = One stride on
do-back = One stride back
do-longer = Longer strides
do-shorter = Shorter strides
do-first = The first step
do-last = The last step
do-go-to = Go to a step…
do-play = Play or pause
do-faster = Play faster
do-slower = Play slower
do-cursor = Cursor: choose, inspect, pan and zoom
do-next-view = Next view
do-menu = Menu
do-escape = Back
do-help = Help
do-quit = Quit
help-title = Keys
help-strides = A stride is one step, one node, or one landmark (a ring, a backtrack, a path). Everything else is in the menu: press Enter and type to search it.
help-cursor = With the cursor out, the arrows move it, Enter chooses a node that can be next, Space steps on, and + and - zoom.

## The menu

menu-type-to-search = Type to search
menu-search = Search: { $text }
menu-nothing = Nothing matches.
do-lessons = Lessons…
do-built-in = Built-in worlds…
do-open = Open a file…
do-language = Language…
do-view = View…
do-compare = Compare with…
do-change-first = Change the first run
do-change-second = Change the second run
do-stop-comparing = Stop comparing
do-keep-looking = Keep looking for other paths
do-jump = Jump to step { $step }, when { $node } was reached
do-start-here = Start at { $node }
do-goal-here = Put the goal at { $node }
do-new-map = New random map
do-zoom-in = Zoom in
do-zoom-out = Zoom out
do-follow = Follow the action when zoomed in
do-hold = Hold the picture still when zoomed in
do-show-notes = Show the lesson's notes
do-hide-notes = Hide the lesson's notes
do-command-line = Show the command line for this run
pick-goal = { $algorithm } needs a goal. Move the cursor to it with the arrows, and press Enter.
do-about = How this world was read
do-reread = Read the file another way…
do-legend = Say what its symbols are…
do-no-edge = The number for "no edge"…
do-literal = Take it literally
do-interpret = Stop taking it literally
do-svg = Export the picture as SVG…
do-markdown = Export the trace as Markdown…
do-csv = Export the trace as CSV…
do-other-size = Another size…
do-other-number = Another number…

view-everything = Everything
view-picture = The picture alone
view-tree = Search tree
view-table = The exam's table
view-list = Adjacency list
view-matrix = Adjacency matrix

## Settings and their values

setting-algorithm = Algorithm
setting-cell-size = Cell size in pixels
setting-coords = Coordinates
setting-count-from = Count from
setting-moves = Moves
setting-unit = Unit
setting-terrain = Terrain
setting-from = Start
setting-to = Goal
setting-order = Neighbour order
setting-goal-test = Goal test
setting-variant = Recursion or stack
setting-whole = Search every node
setting-depth-limit = Depth limit
setting-estimates = Estimates (h)
setting-weight = Weight of the estimate
setting-reopen = Reopen finished nodes
setting-ties = Ties in the queue
setting-wave-start = The wave's first number
setting-border = The map's edge
usual-value = usual: { $value }
no-end = none
moves-4 = straight only
moves-8 = diagonals too
moves-8-cut = diagonals, cutting corners
goal-test-enqueue = on joining the queue
goal-test-dequeue = on leaving the queue
variant-recursive = recursive
variant-stack = stack, marking on pop
variant-mark-on-push = stack, marking on push
whole-yes = start again until none is left
whole-no = from one start only
estimates-table = a table
estimates-own = the world's own table
do-type-estimates = Type a list…
do-open-estimates = Read a file…
estimates-positions = straight lines
estimates-manhattan = Manhattan
estimates-octile = octile
estimates-euclidean = Euclidean
estimates-chebyshev = Chebyshev
estimates-zero = always 0
reopen-yes = reopens
reopen-no = never reopens
ties-oldest = oldest first
ties-newest = newest first
ties-name = by name
border-open = no obstacle
border-wall = a wall

## Prompts and cards

ask-step = Go to which step?
ask-from = Start where? Type a node's name, or a cell such as 3,4.
ask-to = Where is the goal? Type a node's name, a cell such as 3,4, or "none".
ask-order = In what order? Type names, or right, down, left and up, with commas between. Or type "sorted" or "default".
ask-unit = How many cells wide is the unit?
ask-depth-limit = How many moves deep may the search go? Type a number, or "none".
ask-weight = How many times does the estimate count? Plain A* has 1.
ask-estimates = Type each node with its estimate, such as S=5, A=6.
ask-estimates-file = Which file has the estimates?
ask-wave-start = Which number does the wave start with?
ask-cell-size = How many pixels wide is a cell?
ask-file = Open which file?
ask-legend = What are its symbols? Type entries such as 0=wall,m=start. Each is wall, floor, water, air, start, goal or a cost.
ask-no-edge = Which number means "no edge"? Type 0 if every other number is a cost.
ask-export = Save it under what name?
ask-yes-no = Type y for yes, or n for no.
ask-replace = { $name } exists. Replace it?
saved = Saved { $name }.
saved-part = Saved the first { $count } steps in { $name }. "pathstep trace --table" prints a run of any length.
about-title = This world
command-title = Command line
command-json = This prints its answer as JSON:
command-needs-file = This world is in no file yet. Save it as a lesson, and open that.
command-omits-choices = The choices made on the way are not part of it. A saved lesson keeps them.
needs-terminal = The screen needs a terminal. Without one, use "pathstep solve" for the answer or "pathstep trace" for every step.
