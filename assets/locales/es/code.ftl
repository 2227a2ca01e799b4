# Pseudocode. Each line is "tags|text", and lights up at the steps that its tags name. A line with
# +fact is there only if that holds of the run, and one with -fact only if it does not.
# Keep the text within 27 columns, and what one run shows within 13 lines (8 for all-paths).

code-dfs =
    |dfs(u):
    visit|  marca u; añade al camino
    +goal|  si u es el destino:
    +goal found|    informa el camino; fin
    +limit cut-off|  si profundidad < { $limit }:
    +limit survey|    para cada vecino v:
    +limit|      si v no tiene marca:
    +limit|        dfs(v)
    +limit backtrack|  quita u; desmarca u
    -limit survey|  para cada vecino v:
    -limit|    si v no está marcado:
    -limit|      dfs(v)
    -limit backtrack|  quita u del camino
    +goal end|todo volvió: no hay camino
    -goal -whole end|lo alcanzable ya se visitó

code-explicit-stack =
    -on-push first|apila el origen
    +on-push first|apila y marca el origen
    |mientras pila no vacía:
    visit skip|  u = desapila
    -on-push skip|  omite si marcado
    -on-push visit|  marca u
    +goal found|  si u es el destino: fin
    blocked|  para cada vecino v:
    seen|    omite si marcado
    -on-push enqueue|    apila v
    +on-push enqueue|    marca v; apila v
    +goal end|pila vacía: no hay camino
    -goal -whole end|lo alcanzable ya se visitó
    +whole tree end|repite desde un nodo nuevo

code-times =
    tree end|por cada nodo u no visto:
    tree|  dfs(u)
    |dfs(u):
    visit|  descubierto[u] = ++tiempo
    survey|  por cada arista hacia v:
    |    nuevo: árbol; dfs(v)
    back|    en la pila: retroceso
    +one-way forward|    descendiente: avance
    +one-way cross|    si no: cruce
    backtrack|  fin[u] = ++tiempo

code-topological =
    tree end|por cada nodo u no visto:
    tree|  dfs(u)
    |dfs(u):
    visit|  marca u
    survey|  por cada arista hacia v:
    |    nuevo: dfs(v)
    back|    en la pila: hay ciclo
    forward cross|    terminado: omite
    backtrack|  pon u primero en la lista

code-iddfs =
    deepen|para límite = 0, 1, 2...:
    deepen|  dfs(origen)
    end|  sin corte: no hay camino
    |dfs(u):
    visit|  marca u; añade al camino
    found|  si u es el destino: fin
    cut-off|  si profundidad < límite:
    survey|    para cada vecino v:
    |      si v no tiene marca:
    |        dfs(v)
    backtrack|  quita u; desmarca u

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
    +goal +late found|  si u es el destino: fin
    |  para cada vecino v:
    blocked|    omite si bloqueado
    seen|    omite si marcado
    enqueue|    marca v; encola v
    +goal -late found|    si v es el destino: fin
    ring|  frente = frente + 1
    +goal end|cola vacía: no hay camino
    -goal -whole end|lo alcanzable ya se visitó
    +whole tree end|repite desde un nodo nuevo

code-wavefront =
    mesh cells|cubre el mundo con la malla
    +zeros zeros|escribe 0 en las libres
    +zeros ones|escribe 1 en los obstáculos
    first|destino = { $first }; encólalo
    ring|mientras cola no vacía:
    spread.visit|  u = desencola
    +zeros wave|  cada vecino con 0 recibe
    -zeros wave|  cada vecino vacío recibe
    wave|    u + 1; encólalo
    +zeros descend.stage end|origen con 0: no hay camino
    -zeros descend.stage end|origen vacío: no hay camino
    descend.visit|desde el origen, ve a un
    descend.visit|  vecino con uno menos
    found|hasta llegar al { $first }

code-brushfire =
    stage|cada obstáculo recibe { $first }
    stage|encólalos todos
    +border first|el borde recibe { $second }
    +border first|encola también el borde
    ring|mientras cola no vacía:
    visit|  u = desencola
    wave|  cada vecino libre aún
    wave|  sin número recibe
    wave|    u + 1; encólalo
    end|frentes unidos: la cresta

code-clearance =
    measure.ring|desde abajo a la derecha,
    measure.ring|para cada celda libre:
    wave|  holgura = 1 + el menor de
    wave|  derecha, abajo, diagonal
    breadth.stage breadth.first|encola el origen
    breadth.ring|mientras cola no vacía:
    visit|  u = desencola
    |  para cada vecino v:
    blocked|    omite si holgura < lado
    seen|    omite si marcado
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
    |mientras cola no vacía:
    visit|  u = el de menor costo
    +goal found|  si u es el destino: fin
    blocked|  para cada vecino v:
    seen|    omite si terminado
    refuse|    c = costo[u] + arista
    enqueue|    si v es nuevo:
    enqueue|      encola v con c
    improve refuse|    si c < costo[v]:
    improve|      costo[v] = c
    +goal end|cola vacía: no hay camino
    -goal end|cada costo es el menor

code-astar =
    first|encola el origen, g = 0
    |mientras cola no vacía:
    -weight visit|  u = menor f = g + h
    +weight visit|  u = menor g + { $weight }×h
    +goal found|  si u es el destino: fin
    blocked|  para cada vecino v:
    -reopen seen|    omite si terminado
    refuse|    c = g[u] + arista
    enqueue|    si v es nuevo:
    enqueue|      encola v con g = c
    -reopen improve refuse|    si c < g[v]:
    +reopen improve reopen refuse seen|    si c < g[v]:
    improve reopen|      g[v] = c
    +reopen reopen|      si terminado: reabre
    +goal end|cola vacía: no hay camino
    -goal end|cada costo es el menor

code-greedy =
    first|encola y marca el origen
    |mientras cola no vacía:
    visit|  u = el de menor h
    found|  si u es el destino: fin
    blocked|  para cada vecino v:
    seen|    omite si marcado
    enqueue|    marca v; encola v
    +goal end|cola vacía: no hay camino
