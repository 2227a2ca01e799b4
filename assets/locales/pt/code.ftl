# Pseudocode. Each line is "tags|text", and lights up at the steps that its tags name.
# Keep the text within 27 columns, and each listing within 13 lines (8 for all-paths).

code-dfs =
    |dfs(u):
    visit|  marca u; põe no caminho
    |  se u é o destino:
    found|    informa o caminho; pare
    survey|  para cada vizinho v:
    |    se v não está marcado:
    |      dfs(v)
    backtrack|  tira u do caminho
    end|tudo retornou: sem caminho

code-all-paths =
    |caminhos(u):
    visit|  marca u; põe no caminho
    |  se u é o destino:
    found|    informa o caminho
    survey|  senão, a cada vizinho v:
    |    se v não está marcado:
    |      caminhos(v)
    backtrack|  tira u; desmarca u

code-bfs =
    first|enfileira e marca a origem
    ring|enquanto início < fim:
    visit|  u = fila[início]
    |  para cada vizinho v:
    blocked|    pula se bloqueado
    refuse|    pula se marcado
    enqueue|    marca v; enfileira v
    found|    se v é o destino: pare
    ring|  início = início + 1
    end|a fila esvaziou

code-bfs-dequeue =
    first|enfileira e marca a origem
    ring|enquanto início < fim:
    visit|  u = fila[início]
    found|  se é o destino: pare
    |  para cada vizinho v:
    blocked|    pula se bloqueado
    refuse|    pula se marcado
    enqueue|    marca v; enfileira v
    ring|  início = início + 1
    end|a fila esvaziou

code-wavefront =
    mesh cells|cobre o mundo com a malha
    zeros|escreve 0 nas livres
    ones|escreve 1 nos obstáculos
    first|destino = 2; enfileira
    ring|enquanto fila não vazia:
    spread.visit|  u = desenfileira
    wave|  cada vizinho com 0 recebe
    wave|    u + 1; enfileira
    descend.stage end|origem com 0: sem caminho
    descend.visit|da origem, vai a um
    descend.visit|  vizinho com um a menos
    found|até o número ser 2

code-brushfire =
    stage|todo obstáculo recebe 0
    stage|enfileira todos
    ring|enquanto fila não vazia:
    visit|  u = desenfileira
    wave|  cada vizinho livre ainda
    wave|  sem número recebe
    wave|    u + 1; enfileira
    end|cada número é uma distância

code-clearance =
    measure.ring|do canto inferior direito,
    measure.ring|para cada célula livre:
    wave|  folga = 1 + o menor de
    wave|  direita, abaixo, diagonal
    breadth.stage breadth.first|enfileira a origem
    breadth.ring|enquanto fila não vazia:
    visit|  u = desenfileira
    |  para cada vizinho v:
    blocked|    pula se folga < tamanho
    refuse|    pula se marcado
    enqueue|    marca v; enfileira v
    found|    se v é o destino: pare

code-connect =
    |varre(u):
    visit|  marca u
    survey|  para cada vizinho v
    survey|  não visitado:
    |    varre(v)
    backtrack|  retorna
    |
    |varre(origem)
    end|enquanto faltar célula:
    pocket|  acha o bolsão mais perto
    open|  abre a passagem até ele
    |  varre(a passagem)

code-dijkstra =
    first|enfileira a origem com 0
    |enquanto fila não vazia:
    visit|  u = o de menor custo
    found|  se u é o destino: pare
    blocked|  para cada vizinho v:
    refuse|    c = custo[u] + aresta
    enqueue|    se v é novo:
    enqueue|      enfileira v com c
    improve refuse|    se c < custo[v]:
    improve|      custo[v] = c
    end|a fila esvaziou

code-astar =
    first|enfileira a origem com 0
    |enquanto fila não vazia:
    visit|  u = o de menor
    visit|    custo + estimativa
    found|  se u é o destino: pare
    blocked|  para cada vizinho v:
    refuse|    c = custo[u] + aresta
    enqueue|    se v é novo:
    enqueue|      enfileira v com c
    improve refuse|    se c < custo[v]:
    improve|      custo[v] = c
    end|a fila esvaziou
