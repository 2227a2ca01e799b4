help-brief =
    Step through graph searches, forwards and backwards.

      pathstep                       the menu of lessons
      pathstep bfs                   one algorithm
      pathstep dijkstra roads.csv    on your own graph or maze
help-commands = Commands, as in "pathstep quiz bfs":
help-other-commands = {"  "}and { $commands }
help-algorithms = Algorithms: { $algorithms }
help-more = For the options: pathstep --help-all, or pathstep COMMAND --help
manual-option-help-all = Print every command and option
