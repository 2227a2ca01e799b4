## Lists

list-comma = {", "}
list-and = { $others } and { $last }
list-or = { $others } or { $last }

## Words and nodes that were not understood

unknown-word = "{ $given }" is not known.
did-you-mean = Did you mean "{ $word }"?
allowed-words = Use { $words }.
unknown-node = No node is called "{ $given }".
ambiguous-node = "{ $given }" could be { $names }. Type the name exactly.
not-a-cell = "{ $given }" is not a cell. Write it as { $coords }, counted in whole cells, such as 3,4.
not-a-point = "{ $given }" is not a place. Write it as x,y in metres, such as -1.5,2.
needs-metres = "{ $given }" is not a cell, which is two whole numbers. For a place in metres, add --coords metres, or pick metres under Coordinates in the menu.
cell-outside = { $given } is outside the map, which runs from { $first } to { $last } ({ $coords }).
coords-row-col = row,column
coords-x-y = x,y
coords-x-y-up = x,y with y upwards
coords-metres = x,y in metres

## Limits

limit-cells = The grid is past the limit of 4096 × 4096 cells in all.
limit-picture = The picture is past the limit of 16384 × 16384 pixels.
limit-nodes = The graph is past the limit of 1,000,000 nodes.
limit-edges = The graph is past the limit of 10,000,000 edges.
limit-cost = A cost must be a number between -10^15 and 10^15.
