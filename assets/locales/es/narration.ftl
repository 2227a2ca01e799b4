## Names

algorithm-dfs = Búsqueda en profundidad
algorithm-all-paths = Todos los caminos
algorithm-bfs = Búsqueda en anchura
algorithm-wavefront = Frente de onda
algorithm-brushfire = Brushfire
algorithm-clearance = Holgura
algorithm-connect = Reparación del mapa
algorithm-dijkstra = Dijkstra
algorithm-astar = A*
direction-right = derecha
direction-down = abajo
direction-left = izquierda
direction-up = arriba
direction-down-right = abajo-derecha
direction-down-left = abajo-izquierda
direction-up-left = arriba-izquierda
direction-up-right = arriba-derecha
order-sorted = por nombre
order-as-given = el de la lista de aristas
unit = unidad
list-more = { $count } más
list-semicolon = {"; "}
ends-no-goal = desde { $start }, sin destino
length = { $moves ->
    [1] 1 movimiento
   *[other] { $moves } movimientos
}, costo { $cost }
world-grid = { $rows ->
    [1] 1 fila
   *[other] { $rows } filas
} por { $columns ->
    [1] 1 columna
   *[other] { $columns } columnas
}, con celdas escritas como { $coords }
world-directed = { $nodes ->
    [1] 1 nodo
   *[other] { $nodes } nodos
} y { $edges ->
    [1] 1 arista dirigida
   *[other] { $edges } aristas dirigidas
}
world-undirected = { $nodes ->
    [1] 1 nodo
   *[other] { $nodes } nodos
} y { $edges ->
    [1] 1 arista no dirigida
   *[other] { $edges } aristas no dirigidas
}
read-as = Leído como: { $format }. Tiene { $world }.

## Before the first step. $aim is "goal" or "none".

opening-dfs = { $aim ->
   *[goal] Buscamos un camino de { $start } a { $goal }: ir lo más hondo posible y retroceder si no hay salida.
    [none] Exploramos desde { $start }: ir lo más hondo posible y retroceder si no hay salida.
}
opening-all-paths = Buscamos todos los caminos de { $start } a { $goal } que no repiten ningún nodo.
opening-bfs = { $aim ->
   *[goal] Buscamos el mínimo de movimientos de { $start } a { $goal }: primero todo lo que está a un movimiento, luego a dos, etc.
    [none] Exploramos desde { $start }: primero todo lo que está a un movimiento, luego a dos, etc.
}
opening-wavefront = Una onda de números se propagará desde el destino, { $goal }. Luego bajaremos por los números desde { $start }.
opening-brushfire = Cada obstáculo emitirá una onda, para que cada celda sepa a qué distancia está el obstáculo más cercano.
opening-clearance = Cada celda recibirá el lado del mayor cuadrado libre que la tiene como esquina superior izquierda.
opening-connect = ¿Se llega a toda celda libre desde { $start }? Barremos en profundidad y abrimos paso a lo que falte.
opening-dijkstra = { $aim ->
   *[goal] Buscamos el camino de menor costo de { $start } a { $goal }: seguir siempre desde el nodo más barato hasta ahora.
    [none] Buscamos el menor costo de { $start } a todos los nodos: seguir siempre desde el nodo más barato hasta ahora.
}
opening-astar = { $aim ->
   *[goal] Buscamos el camino de menor costo de { $start } a { $goal }: seguir siempre donde el costo acumulado más la estimación del resto sea menor.
    [none] Sin destino no hay nada que estimar, así que A* se extiende desde { $start } igual que Dijkstra.
}

## Stages

stage-picture = El mundo es una imagen de { $width }×{ $height } píxeles. Una búsqueda necesita celdas, así que lo cubriremos con una malla.
stage-mesh = Cada celda de la malla cubre { $size }×{ $size } píxeles, lo que da { $columns }×{ $rows } celdas.
stage-cells = Una celda con cualquier parte de un obstáculo es obstáculo. Las celdas grandes aceleran la búsqueda, pero pueden cerrar un paso estrecho.
stage-zeros = Escribe 0 en cada celda libre. Significa que la onda aún no ha pasado por ahí.
stage-zeros-graph = Escribe 0 en cada nodo. Significa que la onda aún no ha pasado por ahí.
stage-ones = Escribe 1 en cada obstáculo. La onda solo escribe sobre un 0, así que nunca entra en ellos.
stage-descend = La cola está vacía, así que la onda terminó. Ahora mira el número del origen.
stage-burn = Todo obstáculo está a 0 movimientos de un obstáculo. Todos entran a la vez en la cola, y las ondas empiezan juntas.
stage-route = Para { $unit } { $size }×{ $size } sirven las celdas con holgura { $size } o más. Haz en ellas una búsqueda en anchura.

## Depth-first search

arrive-start = Empieza en { $node }: pon el nodo en el camino y márcalo como visitado.
arrive-again = El paso está abierto, y el barrido sigue desde { $node }.
arrive = Ve de { $from } a { $node }: añade el nodo al camino y márcalo como visitado.
survey = { $count ->
    [0] { $node } no tiene salida.
    [1] Desde { $node } solo se puede ir a { $options }.
   *[other] Desde { $node } podemos ir a { $options }, en ese orden.
}
survey-refused = No hay más: { $reasons }.
survey-visited = ya visitamos { $nodes }
survey-on-path = { $count ->
    [1] { $nodes } está en el camino
   *[other] { $nodes } están en el camino
}
backtrack-marked = No queda nada en { $node }, que conserva la marca, así que vuelve a { $back }.
backtrack-unmarked = Vuelve a { $back } y desmarca { $node }, para que otro camino pueda pasar por ahí.
backtrack-goal = Un camino acaba en el destino, así que desmárcalo y vuelve a { $back }.
backtrack-options = { $count ->
    [0] Ahí no queda vecino por probar.
   *[other] Falta probar: { $options }.
}
backtrack-last = No queda nada en { $node }, donde empezamos, así que la pila está vacía.
found-another = El camino { $number } llega al destino en { $moves ->
    [1] 1 movimiento
   *[other] { $moves } movimientos
}, con costo { $cost }.
found-cheapest = Es el más barato hasta ahora.
found-more = Anótalo y sigue buscando.

## What stops a move. These are clauses inside other sentences.

blocked-outside = { $cell } está fuera del mapa
blocked-wall = { $cell } es un muro
blocked-land = { $cell } es tierra, intransitable para { $unit }
blocked-water = { $cell } es agua, intransitable para { $unit }
blocked-air = { $cell } solo se cruza volando, imposible para { $unit }
blocked-tight = no hay espacio en { $cell } para { $unit } { $size }×{ $size }
blocked-corner = ir a { $cell } cortaría una esquina

## Queues

enqueue-start = Pon el origen, { $node }, en la cola y márcalo.
enqueue = El nodo { $node } es nuevo y entra al final de la cola. Se marca ya, para que no entre dos veces.
enqueue-plain = { $node } se suma a los que esperan.
enqueue-goal = Es el destino.
enqueue-goal-waits = Es el destino, pero debe esperar su turno.
expand-breadth = { $node } está al frente de la cola: es quien más ha esperado. Prueba cada uno de sus vecinos.
expand-stack = { $node } está en la cima de la pila: llegó el último. Prueba cada uno de sus vecinos.
refuse-blocked = Desde { $from } no hay paso ({ $direction }): { $reason }.
refuse-queued = { $node } ya está o ya estuvo en la cola, así que se omite.
ring-breadth = El anillo { $number } está completo: la cola contiene justo los nodos a { $number ->
    [1] 1 movimiento
   *[other] { $number } movimientos
} del origen, { $count } en total.

## Costs

enqueue-start-best = Pon el origen, { $node }, en la cola de prioridad con costo 0.
enqueue-by-cost = El nodo { $node } es nuevo. Por { $via } cuesta { $number }, y entra en la cola con ese costo.
enqueue-by-total = El nodo { $node } es nuevo. Por { $via }, su costo más la estimación del resto es { $sum }.
expand-by-cost = { $node } tiene el menor costo de la cola, { $number }. Cualquier otro camino pasa por un nodo más caro, así que ese costo es definitivo.
expand-by-total = { $node } tiene el menor costo más estimación de la cola: { $sum }. Su costo ya es definitivo.
improve = Un camino más barato a { $node }: { $new } por { $via }, cuando el mejor era { $old }. El nodo sube en la cola.
refuse-settled = { $node } ya tiene su costo definitivo, { $number }, así que se omite.
refuse-no-cheaper = Por { $via }, { $node } costaría { $new }. Ya tiene { $old }, así que nada cambia.

## Waves

wave-goal = Escribe 2 en el destino, { $node }, pues 0 y 1 están ocupados. La onda empieza aquí.
wave = { $node } está a un movimiento de { $from }, que tiene { $lower }, así que recibe { $number }.
wave-touches = { $node } toca el obstáculo de { $from }, así que recibe 1.
expand-spread = Saca de la cola { $node }, que tiene { $number }. Cada vecino que aún tiene 0 recibe uno más.
expand-burn = Saca de la cola { $node }, que tiene { $number }. Cada vecino al que no llegó ninguna onda recibe uno más.
expand-obstacle = El obstáculo de { $node } se propaga a cada vecino libre al que no llegó ninguna onda.
ring-spread = La onda creció un anillo: ya está escrito cada { $number }, { $count } en total. Ese es el nuevo frente.
ring-burn = Ya está escrito cada { $number }, { $count } en total. Donde se juntan dos frentes, ninguno avanza.
descend-start = El origen tiene { $number }: eso da { $moves ->
    [1] 1 movimiento
   *[other] { $moves } movimientos
}, pues el destino empieza en 2.
descend = Ve a { $node }, que tiene { $number }.
descend-options = { $count ->
    [0] Este es el destino.
    [1] Solo { $options } tiene { $lower }.
   *[other] Da igual ir a { $options }, con { $lower }.
}

## Clearance and repair

measure = A la derecha de { $node } hay { $right }, abajo { $below } y en diagonal { $diagonal }. El menor más uno da { $size }: cabe un cuadrado de { $size }×{ $size }.
ring-measure = La fila { $row } está medida. Cada celda solo depende de las de su derecha y de abajo, por eso partimos de la esquina inferior derecha.
pocket = El barrido acabó, pero no llegó a la zona aislada de { $node }. El paso más corto hasta ella abre { $count ->
    [1] 1 celda
   *[other] { $count } celdas
}.
open = Abre { $node }. { $left ->
    [0] La zona queda unida al resto.
    [1] Falta 1.
   *[other] Faltan { $left }.
}

## Endings

end-found = Camino encontrado: { $length }.
promise-some-path = No siempre es el más corto ni el más barato.
promise-fewest-moves = Ninguno tiene menos movimientos.
promise-lowest-cost = Ninguno tiene menor costo.
end-all-paths = { $count ->
    [1] Hay 1 camino: { $length }.
   *[other] Hay { $count } caminos en total. El más barato tiene { $length }.
}
no-path-depth = No hay camino. Se probaron todas las salidas desde { $start }, y ninguna llega a { $goal }.
no-path-breadth = No hay camino. La cola se vació: se vio todo lo alcanzable desde { $start }, y { $goal } quedó fuera.
no-path-best = { no-path-breadth }
no-path-descend = No hay camino. { $start } sigue en 0, así que la onda de { $goal } nunca llegó ahí.
end-depth = La búsqueda terminó. Visitó todo lo alcanzable desde { $start }, { $count } en total.
end-breadth = La cola está vacía. La búsqueda visitó todo lo alcanzable desde { $start }, { $count } en total.
end-best = La cola está vacía. Todo lo alcanzable desde { $start } tiene su menor costo, { $count } en total.
end-burn = Las ondas se han juntado en todas partes. Cada número es la distancia, en movimientos, al obstáculo más cercano.
end-measure = Todas las celdas están medidas. Una unidad cabe donde el número es al menos su tamaño.
end-connect = { $count ->
    [0] Toda celda libre ya era alcanzable, así que no se abrió nada.
    [1] Toda celda libre es ahora alcanzable. Hubo que abrir 1 celda.
   *[other] Toda celda libre es ahora alcanzable. Hubo que abrir { $count } celdas.
}
