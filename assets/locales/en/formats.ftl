## The formats

format-grid = grid
format-matrix = adjacency matrix
format-edges = edge list
format-adjacency = adjacency list
format-dot = Graphviz DOT
format-movingai = Moving AI map
format-picture = picture
format-ros = ROS map

read-unknown = This is not a map or a graph in any known format. Name its format with --as.
remark-title = "{ $title }" was taken as a title and skipped.
loss-ends = The start and the goal are not kept.
