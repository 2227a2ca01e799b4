help-brief =
    Percorra buscas em grafos passo a passo, para a frente e para trás.

      pathstep                       o menu de lições
      pathstep bfs                   um algoritmo
      pathstep dijkstra roads.csv    no seu próprio grafo ou labirinto
help-commands = Comandos, como em "pathstep quiz bfs":
help-other-commands = {"  "}e { $commands }
help-algorithms = Algoritmos: { $algorithms }
help-more = Para as opções: pathstep --help-all, ou pathstep COMANDO --help
manual-option-help-all = Mostra todos os comandos e opções
