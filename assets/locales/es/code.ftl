# Pseudocode. Each line is "tags|text", and lights up at the steps that its tags name.
# Keep the text within 27 columns, and each listing within 13 lines (8 for all-paths).

code-dfs =
    |dfs(u):
    visit|  marca u; añade al camino
    |  si u es el destino:
    found|    informa el camino; fin
    survey|  para cada vecino v:
    |    si v no está marcado:
    |      dfs(v)
    backtrack|  quita u del camino
    end|todo volvió: no hay camino

code-all-paths =
    |caminos(u):
    visit|  marca u; añade al camino
    |  si u es el destino:
    found|    informa el camino
    survey|  si no, por cada vecino v:
    |    si v no está marcado:
    |      caminos(v)
    backtrack|  quita u; desmarca u

code-bfs =
    first|encola y marca el origen
    ring|mientras frente < final:
    visit|  u = cola[frente]
    |  para cada vecino v:
    blocked|    omite si bloqueado
    refuse|    omite si marcado
    enqueue|    marca v; encola v
    found|    si v es el destino: fin
    ring|  frente = frente + 1
    end|la cola se vació

code-bfs-dequeue =
    first|encola y marca el origen
    ring|mientras frente < final:
    visit|  u = cola[frente]
    found|  si es el destino: fin
    |  para cada vecino v:
    blocked|    omite si bloqueado
    refuse|    omite si marcado
    enqueue|    marca v; encola v
    ring|  frente = frente + 1
    end|la cola se vació

code-wavefront =
    mesh cells|cubre el mundo con la malla
    zeros|escribe 0 en las libres
    ones|escribe 1 en los obstáculos
    first|destino = 2; encólalo
    ring|mientras haya cola:
    spread.visit|  u = desencola
    wave|  cada vecino con 0 recibe
    wave|    u + 1; encólalo
    descend.stage end|origen con 0: no hay camino
    descend.visit|desde el origen, ve a un
    descend.visit|  vecino con uno menos
    found|hasta llegar al 2

code-brushfire =
    stage|cada obstáculo recibe 0
    stage|encólalos todos
    ring|mientras haya cola:
    visit|  u = desencola
    wave|  cada vecino libre aún
    wave|  sin número recibe
    wave|    u + 1; encólalo
    end|los números son distancias

code-clearance =
    measure.ring|desde abajo a la derecha,
    measure.ring|para cada celda libre:
    wave|  holgura = 1 + el menor de
    wave|  derecha, abajo, diagonal
    breadth.stage breadth.first|encola el origen
    breadth.ring|mientras haya cola:
    visit|  u = desencola
    |  para cada vecino v:
    blocked|    omite si holgura < lado
    refuse|    omite si marcado
    enqueue|    marca v; encola v
    found|    si v es el destino: fin

code-connect =
    |barre(u):
    visit|  marca u
    survey|  para cada vecino v
    survey|  no visitado:
    |    barre(v)
    backtrack|  vuelve
    |
    |barre(origen)
    end|mientras falte una celda:
    pocket|  busca la zona más cercana
    open|  abre el paso hasta ella
    |  barre(el paso)

code-dijkstra =
    first|encola el origen con 0
    |mientras haya cola:
    visit|  u = el de menor costo
    found|  si u es el destino: fin
    blocked|  para cada vecino v:
    refuse|    c = costo[u] + arista
    enqueue|    si v es nuevo:
    enqueue|      encola v con c
    improve refuse|    si c < costo[v]:
    improve|      costo[v] = c
    end|la cola se vació

code-astar =
    first|encola el origen con 0
    |mientras haya cola:
    visit|  u = el de menor
    visit|    costo + estimación
    found|  si u es el destino: fin
    blocked|  para cada vecino v:
    refuse|    c = costo[u] + arista
    enqueue|    si v es nuevo:
    enqueue|      encola v con c
    improve refuse|    si c < costo[v]:
    improve|      costo[v] = c
    end|la cola se vació
