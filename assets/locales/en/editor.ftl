## The ways in

do-edit = Edit this world
do-own-problem = My own problem…
do-draw-map = Draw a new map
do-draw-graph = Draw a new graph

## The editor's keys. The help and the menu share these.

edit-move = Move the cursor
edit-paint = Paint the cell, or rub it out
edit-draw = Start or stop drawing as the cursor moves
edit-floor = Brush: floor
edit-wall = Brush: wall
edit-cost = Brush: land that costs so much to enter
edit-cost-of = Brush: land that costs { $cost }
edit-water = Brush: water
edit-air = Brush: air
edit-add = Add a node…
edit-join = Begin an edge, or finish it
edit-carry = Move the node about
edit-rename = Rename the node…
edit-estimate = Give the node an estimate (h)…
edit-delete = Delete the node, or the edge that was begun
edit-start = Put the start here
edit-goal = Put the goal here, or take it away
edit-undo = Undo
edit-redo = Redo
edit-zoom-in = Zoom in
edit-zoom-out = Zoom out
edit-search = Show all that the search did, or only its path
edit-save = Save
edit-menu = Menu
edit-escape = Back to the run
edit-help = Help
edit-quit = Quit
help-grid = With the mouse, drag to paint, or drag the start or the goal. The menu resizes, fills and saves.
help-graph = To change or delete an edge, begin it at one node and go to the other. With the mouse, drag a node to move it. The menu makes edges one-way, and saves.

## The rest of its menu

edit-run = Step through it
edit-resize = Resize…
edit-fill = Fill the area under the cursor with the brush
edit-clear = Clear the map
edit-go-to = Move the cursor to…
edit-join-by-name = Add an edge from here to…
edit-one-way = Make the edges one-way
edit-two-way = Make the edges two-way
edit-arrange = Arrange the nodes automatically
edit-edge-cost = Change the cost of { $edge }…
edit-edge-delete = Delete the edge { $edge }

## Its screen. The names of the tools share one row, and so do the hints.

editor-title = Editor
editor-new = a new world
editor-unsaved = not saved
tool-floor = floor
tool-wall = wall
tool-cost = cost
tool-water = water
tool-air = air
tool-add = add
tool-join = edge
tool-carry = move
tool-rename = name
tool-delete = delete
tool-start = start
tool-goal = goal
hint-paint = paint
hint-draw = draw
hint-stop-drawing = stop
hint-undo = undo
hint-run = run
hint-drop = put down
hint-join = join
hint-new-node = new node
hint-delete-edge = delete edge

draft-path = { $length }.
draft-no-path = There is no path.
draft-no-goal = There is no goal yet. Press g to put it at the cursor.
draft-searching = Searching…
cursor-cell = { $kind ->
    [wall] { $cell } is a wall.
    [water] { $cell } is water.
    [air] { $cell } is air.
   *[land] { $cost ->
        [1] { $cell } is floor.
       *[other] { $cell } costs { $cost } to enter.
    }
}
cursor-node = The cursor is on { $node }.
cursor-estimate = The cursor is on { $node }, with h = { $h }.
draft-no-estimate = { $node } has no estimate yet. Go to it and press h.
table-lost-goal = The estimates were for that node, so they are no longer used. Press u to undo.
hand-drawing = Drawing: every cell that the cursor enters is painted.
hand-moving = Moving { $node }: the arrows carry it.
hand-joining = An edge from { $node }: go to its other end, and press Space.

ask-size = How many columns and rows? Type them as 41x21.
ask-place = Move the cursor where? Type a node's name, or a cell such as 3,4.
ask-new-node = What is the new node called?
ask-name = What is this node to be called?
ask-other-end = Which node does the edge lead to?
ask-new-cost = What does the new edge cost?
ask-edge-cost = What does this edge cost?
ask-estimate = What is the estimate from this node to the goal? A dash removes it.
expected-cost = A number was expected, such as 12 or 2.5.
name-taken = There is a node called "{ $name }" already.
last-node = A graph keeps at least one node.
no-such-edge = No edge leads there.
no-wall-on-end = A wall cannot cover the start or the goal. Move it first, with s or g.
cannot-carry = Nodes can be moved only while the whole graph is on screen. A larger window shows more.
cannot-run-yet = It cannot run yet.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
room-grid = Here a grid may have { $cells } cells at the most, such as { $side } × { $side }.
room-graph = Here a graph may have { $nodes } nodes and { $edges } edges at the most.

## My own problem

sheet-invitation = Type or paste a maze, a list of edges, a matrix, an array from your code, or DOT. It is drawn here as you type.
sheet-example-maze = A maze
sheet-example-edges = Edges
sheet-example-list = Neighbours
sheet-run = Step through it
sheet-check = Check my answer on it
sheet-edit = Change it by drawing
sheet-read-as = Read it as: { $format }
sheet-format = Format:
sheet-any-format = as it looks
sheet-one-is-floor = Read 1 as floor, 0 as wall
sheet-one-is-wall = Read 1 as wall, 0 as floor
sheet-clear = Erase it all
sheet-doubt = This can be read in two ways. Press Ctrl-D to see both, and pick one.
sheet-too-long = The text may have { $size } KiB at the most, so that was not added.
hint-done = done
hint-new-line = new line
hint-keep-typing = keep typing

## Saving

do-save = Save { $name }
do-save-lesson = Save as a lesson…
do-save-map = Save as a text map…
do-save-graph = Save the graph as text…
new-file-name = my-world
ask-save-anyway = Save all the same?
doubt-exists = { $name } exists, and will be replaced.
doubt-changed = { $name } has changed since it was opened, and those changes will be lost.
doubt-comments = The comments in { $name } are not kept.
doubt-spelling = { $name } will be written in pathstep's own way: its symbols, layout and column headings are not kept.
doubt-map-text = The map in { $name } is written afresh, so text such as "{ $text }" is not kept.
holds-more = { $name } holds more than the world, such as "{ $text }", so it is not replaced. Use a new name.
holds-comments = { $name } has comments that would be lost, so it is not replaced. Use a new name.
holds-other = { $name } holds something that pathstep cannot write, so it is not replaced. Use a new name.
holds-source = The world was opened from { $name }, so it is not replaced. Use a new name.
omits-moments = { $count ->
    [one] The note or question at { $moments } is not kept, since that no longer happens.
   *[other] { $count } notes or questions are not kept, since their moments no longer happen, such as { $moments }.
}
omits-guide = The lesson's task, or its opening and closing words, are not kept.
omits-rival = The compared run is dropped, since it cannot run in this world.
omits-rival-choices = The choices in the second run are not kept.
omits-lesson = Only the world is kept. A lesson would also keep settings, choices and notes.
saved-cannot-run = Until it can run, only "pathstep edit" will open it.
cannot-be-a-lesson = No lesson file would give this very run, so nothing was saved. Save the world as text instead.
cannot-write-kind = { $name }: That kind of file cannot be written. Use a name that ends in .txt, .dot or .toml.
not-a-file = { $name } is not a file. Type a file's name.
no-files-here = Nothing can be saved from here.

unsaved-title = Your work is not saved
unsaved-keep-text = Keep the typed text for next time
unsaved-save = Save it first
unsaved-never = Give it up
unsaved-stay = Keep working on it
do-kept = Unsaved work from last time…
kept-notice = Unsaved work from last time is in the menu.
kept-recover = Go on with "{ $name }"
kept-later = Not now
kept-forget = Delete all of this work
kept-text-name = typed
kept-sheet-in-use = "My own problem" has other text that is not saved. Save its world or erase it first.
kept-elsewhere = Your unsaved work could not go into its usual folder, so it is in { $name }. The next start offers it. Save it soon, since the system clears that folder.
kept-nowhere = Your unsaved work could not be kept in any folder, so it is printed above. Copy it into a file.
