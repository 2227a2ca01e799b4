# Pseudocode. Each line is "tags|text", and lights up at the steps that its tags name. A line with
# +fact is there only if that holds of the run, and one with -fact only if it does not.
# Keep the text within 27 columns, and what one run shows within 13 lines (8 for all-paths).

code-dfs =
    |dfs(u):
    visit|  marca u; põe no caminho
    +goal|  se u é o destino:
    +goal found|    informa o caminho; sai
    +limit cut-off|  se profundidade < { $limit }:
    +limit survey|    para cada vizinho v:
    +limit|      se v não tem marca:
    +limit|        dfs(v)
    +limit backtrack|  tira u; desmarca u
    -limit survey|  para cada vizinho v:
    -limit|    se v não está marcado:
    -limit|      dfs(v)
    -limit backtrack|  tira u do caminho
    +goal end|tudo retornou: sem caminho
    -goal -whole end|o alcançável foi visitado

code-explicit-stack =
    -on-push first|empilha a origem
    +on-push first|empilha e marca a origem
    |enquanto pilha não vazia:
    visit skip|  u = desempilha
    -on-push skip|  pula se marcado
    -on-push visit|  marca u
    +goal found|  se u é o destino: sai
    blocked|  para cada vizinho v:
    seen|    pula se marcado
    -on-push enqueue|    empilha v
    +on-push enqueue|    marca v; empilha v
    +goal end|pilha vazia: sem caminho
    -goal -whole end|o alcançável foi visitado
    +whole tree end|repete de cada nó novo

code-times =
    tree end|para cada nó u não visto:
    tree|  dfs(u)
    |dfs(u):
    visit|  descoberta[u] = ++tempo
    survey|  para cada aresta até v:
    |    novo: árvore; dfs(v)
    back|    na pilha: retorno
    +one-way forward|    descendente: avanço
    +one-way cross|    senão: cruzada
    backtrack|  término[u] = ++tempo

code-topological =
    tree end|para cada nó u não visto:
    tree|  dfs(u)
    |dfs(u):
    visit|  marca u
    survey|  para cada aresta até v:
    |    novo: dfs(v)
    back|    na pilha: há um ciclo
    forward cross|    terminado: pula
    backtrack|  põe u na frente da lista

code-iddfs =
    deepen|para limite = 0, 1, 2...:
    deepen|  dfs(origem)
    end|  sem corte: sem caminho
    |dfs(u):
    visit|  marca u; põe no caminho
    found|  se u é o destino: sai
    cut-off|  se profundidade < limite:
    survey|    para cada vizinho v:
    |      se v não tem marca:
    |        dfs(v)
    backtrack|  tira u; desmarca u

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
    +goal +late found|  se u é o destino: sai
    |  para cada vizinho v:
    blocked|    pula se bloqueado
    seen|    pula se marcado
    enqueue|    marca v; enfileira v
    +goal -late found|    se v é o destino: sai
    ring|  início = início + 1
    +goal end|fila vazia: sem caminho
    -goal -whole end|o alcançável foi visitado
    +whole tree end|repete de cada nó novo

code-wavefront =
    mesh cells|cobre o mundo com a malha
    +zeros zeros|escreve 0 nas livres
    +zeros ones|escreve 1 nos obstáculos
    first|destino = { $first }; enfileira
    ring|enquanto fila não vazia:
    spread.visit|  u = desenfileira
    +zeros wave|  cada vizinho com 0 recebe
    -zeros wave|  cada vizinho vazio recebe
    wave|    u + 1; enfileira
    +zeros descend.stage end|origem com 0: sem caminho
    -zeros descend.stage end|origem vazia: sem caminho
    descend.visit|da origem, vai a um
    descend.visit|  vizinho com um a menos
    found|até o número ser { $first }

code-brushfire =
    stage|todo obstáculo recebe { $first }
    stage|enfileira todos
    +border first|a borda recebe { $second }
    +border first|enfileira também a borda
    ring|enquanto fila não vazia:
    visit|  u = desenfileira
    wave|  cada vizinho livre ainda
    wave|  sem número recebe
    wave|    u + 1; enfileira
    end|frentes se unem na crista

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
    seen|    pula se marcado
    enqueue|    marca v; enfileira v
    found|    se v é o destino: sai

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
    +goal found|  se u é o destino: sai
    blocked|  para cada vizinho v:
    seen|    pula se terminado
    refuse|    c = custo[u] + aresta
    enqueue|    se v é novo:
    enqueue|      enfileira v com c
    improve refuse|    se c < custo[v]:
    improve|      custo[v] = c
    +goal end|fila vazia: sem caminho
    -goal end|todo custo é o menor

code-astar =
    first|enfileira a origem, g = 0
    |enquanto fila não vazia:
    -weight visit|  u = menor f = g + h
    +weight visit|  u = menor g + { $weight }×h
    +goal found|  se u é o destino: sai
    blocked|  para cada vizinho v:
    -reopen seen|    pula se terminado
    refuse|    c = g[u] + aresta
    enqueue|    se v é novo:
    enqueue|      enfileira v, g = c
    -reopen improve refuse|    se c < g[v]:
    +reopen improve reopen refuse seen|    se c < g[v]:
    improve reopen|      g[v] = c
    +reopen reopen|      se terminado: reabre
    +goal end|fila vazia: sem caminho
    -goal end|todo custo é o menor

code-greedy =
    first|enfileira e marca a origem
    |enquanto fila não vazia:
    visit|  u = o de menor h
    found|  se u é o destino: sai
    blocked|  para cada vizinho v:
    seen|    pula se marcado
    enqueue|    marca v; enfileira v
    +goal end|fila vazia: sem caminho
