help-brief =
    Recorre búsquedas en grafos paso a paso, hacia delante y hacia atrás.

      pathstep                       el menú de lecciones
      pathstep bfs                   un algoritmo
      pathstep dijkstra roads.csv    en tu propio grafo o laberinto
help-commands = Órdenes, como en "pathstep quiz bfs":
help-other-commands = {"  "}y { $commands }
help-algorithms = Algoritmos: { $algorithms }
help-more = Para las opciones: pathstep --help-all, o pathstep ORDEN --help
manual-option-help-all = Muestra todas las órdenes y opciones
