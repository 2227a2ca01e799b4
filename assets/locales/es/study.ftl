## Answers that could not be read

answer-empty = La respuesta no nombra ningún nodo. Escribe una lista, como "A B C" o "(0,0) (0,1)".
answer-one-node = Indica un solo nodo.
answer-number = Escribe un número.
answer-yes-or-no = Responde sí o no.
answer-input-taken = El mundo y la respuesta no pueden venir ambos de la entrada estándar. Pon uno de ellos en un archivo.
answer-yes = sí
answer-no = no
answer-class = Responde árbol, retroceso, avance o cruce.
class-tree = árbol
class-back = retroceso
class-forward = avance
class-cross = cruce

## Marking homework

mark-right = Correcto.
mark-order-right = El orden de los nodos es correcto.
mark-wrong = El elemento { $entry }, { $node }, es incorrecto.
mark-wrong-cost = El número del elemento { $entry } es incorrecto: el costo de { $node } es { $right }, no { $typed }.
mark-wrong-depth = El número del elemento { $entry } es incorrecto: la profundidad de { $node } es { $right }, no { $typed }.
mark-wrong-total = El número del elemento { $entry } es incorrecto: el costo de { $node } es { $right }, o { $total } con la estimación, no { $typed }.
mark-wrong-estimate = La entrada { $entry } tiene mal el número: el costo de { $node } es { $right }, y su estimación { $total }, no { $typed }.
mark-wrong-cell = El número de { $node } es incorrecto.
mark-stops-early = La respuesta está incompleta. Hasta aquí es correcta, pero falta el elemento { $entry }.
mark-runs-on = A la respuesta le sobran elementos. La búsqueda termina antes del elemento { $entry }, { $node }.
mark-could = En esa posición podría ir { $nodes }.
mark-must = En esa posición debería ir { $node }.
listing-entered = Se leyó como los nodos en el orden en que se visitan.
listing-walk = Se leyó como los nodos visitados, con cada nodo al que retrocede la búsqueda.
listing-turns = Se leyó como los nodos visitados, con el nodo desde el que sigue la búsqueda tras retroceder.
listing-paths = Se leyó como los caminos, en el orden en que se encuentran.
listing-enqueued = Se leyó como los nodos en el orden en que entran en la cola.
listing-expanded = Se leyó como los nodos en el orden en que salen de la cola.
listing-expanded-then-goal = Se leyó como los nodos en el orden en que salen de la cola, y luego el destino.
listing-spread = Se leyó como los nodos en el orden en que la onda los numera.
listing-descent = Se leyó como el descenso por la onda.
listing-measured = Se leyó como las celdas en el orden en que se miden.
listing-labels = Se leyó como la tabla de números, desde la fila de arriba.
note-departs-sorted = Deja de seguir el orden alfabético en el elemento { $entry }: si al corregir se desempata por nombre, se espera { $node }.
note-departs-directions = Deja de seguir el orden { $order } en el elemento { $entry }: si al corregir se usa ese orden, se espera { $node }.
note-is-a-path = Tu respuesta es un camino del origen al destino, pero se piden todos los nodos que visita la búsqueda, en orden.
note-passes-goal = Sigue más allá del destino, { $goal }, y es correcta para una búsqueda sin destino.
note-restarts = Vuelve a empezar en cada parte del grafo que quedó fuera de alcance, como hacen algunos libros.
note-numbers-ignored = Algunos números no se comprobaron. Solo se comprueba el costo o la profundidad después del nodo, como en "B (3)".

## The rule that an answer breaks. $node is the node that was named, or asked about.

rule-begins-at = La lista empieza por { $other }.
rule-obstacle = No se puede ocupar { $node }: es un obstáculo, o la unidad no cabe ahí.
rule-corner = Ir de { $other } a { $node } cortaría una esquina. En diagonal, las dos celdas de al lado deben estar libres.
rule-not-a-neighbour = La búsqueda está ahora en { $other }, y ningún movimiento lleva de ahí a { $node }.
rule-visited = Ya se visitó { $node }.
rule-queued = { $node } ya entró en la cola, y ningún nodo entra dos veces.
rule-tried = Ya se probó { $node } desde { $other }.
rule-no-dead-end = Aún falta probar un vecino de { $other }, así que la búsqueda no retrocede.
rule-backs-up = La búsqueda no puede avanzar desde { $other }, así que retrocede un paso, hasta { $back }.
rule-out-of-order = En el orden indicado, { $other } va antes que { $node }.
rule-path-order = La búsqueda agota los caminos que empiezan igual antes de probar otros, y el siguiente pasa por { $other }.
rule-not-waiting = { $node } aún no está en la cola.
rule-behind = { $other } entró en la cola antes que { $node }, así que va delante.
rule-missing = { $node } también debe estar en la cola.
rule-not-cheapest = { $node } está en la cola con valor { $total }, pero { $other } tiene solo { $lowest }, y el menor sale primero.
rule-not-one-less = { $other } vale { $number }, así que el siguiente nodo debe valer { $lower }, y no es el caso de { $node }.
rule-ring-open = { $other } recibe { $number }, así que se numera antes que { $node }.
rule-unreached = Ninguna onda llega a { $node }, que conserva su 0.
rule-source = La onda empieza en { $node }, que vale { $number }.
rule-one-more = El vecino de menor valor de { $node } es { $other }, con { $lower }, así que { $node } recibe { $number }.
rule-square = El mayor cuadrado libre con { $node } en la esquina superior izquierda es de { $number } × { $number }.
rule-cheaper = El camino por { $other } cuesta { $new }. Es menos que { $old }, así que { $node } pasa a costar { $new }.
rule-no-cheaper = El camino por { $other } cuesta { $new }. No es menos que { $old }, así que { $node } conserva su costo.
rule-adds = El camino hasta { $node } cuesta g = { $cost }, así que f = { $formula } = { $total }.
rule-finishes = Un solo reloj avanza en cada entrada y cada salida. Marcaba { $lower }, así que { $node } termina en { $number }.

## Misconceptions: a short name, and what to understand

diagnosis-first = Parece una confusión habitual: { $name }.
diagnosis-other-search = Parece otro tipo de búsqueda: { $name }.
diagnosis-second = También puede ser: { $name }.
misconception-wrong-order = otro orden de vecinos
misconception-stack-for-queue = pila en vez de cola
misconception-queue-for-stack = cola en vez de pila
misconception-mark-on-push = marcar al apilar
misconception-mark-late = marcar demasiado tarde
misconception-never-unmarks = olvidar desmarcar
misconception-unmarks = desmarcar al volver
misconception-jump-to-start = saltar al origen
misconception-cuts-corner = cortar una esquina
misconception-wave-from-start = onda desde el origen
misconception-first-sight = parar al ver el destino
misconception-ignores-estimate = omitir la estimación
misconception-estimate-alone = guiarse solo por la estimación
misconception-adds-costs = sumar el costo acumulado
misconception-ignores-costs = ignorar los costos
misconception-ignores-size = ignorar el tamaño de la unidad
misconception-brushfire-for-clearance = brushfire en vez de holgura
advice-wrong-order = El método es correcto, pero este ejercicio dice en qué orden probar los vecinos.
advice-stack-for-queue = La búsqueda en anchura saca el nodo que más ha esperado, no el más reciente.
advice-queue-for-stack = La búsqueda en profundidad sigue desde el nodo más reciente y deja a sus hermanos para después.
advice-mark-on-push = Muchos cursos apilan y marcan todos los vecinos a la vez. La búsqueda recursiva de aquí solo marca un nodo al entrar en él.
advice-mark-late = Marca el nodo cuando entra en la cola, no cuando sale; si no, puede entrar dos veces.
advice-never-unmarks = Desmarca el nodo al salir de él, para que otros caminos puedan usarlo.
advice-unmarks = Cuando basta un camino, el nodo sigue marcado después de retroceder.
advice-jump-to-start = Desde un callejón sin salida, retrocede de nodo en nodo y busca una salida en cada uno.
advice-cuts-corner = Para moverse en diagonal, las dos celdas de al lado deben estar libres.
advice-wave-from-start = La onda sale del destino, para que los números bajen hasta él desde cualquier lugar.
advice-first-sight = Aún puede aparecer un camino más barato, así que detente solo cuando el destino salga de la cola.
advice-ignores-estimate = La estimación h también decide. Guiarse solo por el costo acumulado es Dijkstra.
advice-estimate-alone = A* toma el menor f = g + h. Solo por h, es la búsqueda voraz.
advice-adds-costs = La búsqueda voraz toma el menor h, cueste lo que cueste llegar. Sumando g, es A*.
advice-ignores-costs = De una cola de prioridad sale el menor elemento, no el más antiguo.
advice-ignores-size = Todas las celdas bajo la unidad deben estar libres, no solo la superior izquierda.
advice-brushfire-for-clearance = La holgura no es la distancia a un obstáculo. Es el lado del cuadrado libre que se abre hacia abajo y a la derecha.

## Questions, and the two hints for each

ask-move = La búsqueda está en { $node }. ¿A qué nodo va ahora, avanzando o retrocediendo?
ask-joins = La búsqueda examina los vecinos de { $node }. ¿Cuál entra ahora en la cola?
ask-queue = { $node } acaba de salir de la cola. ¿Cómo queda la cola, de principio a fin, tras examinar sus vecinos?
ask-leaves = ¿Qué nodo sale ahora de la cola?
ask-settles = ¿Qué nodo sale ahora de la cola de prioridad?
ask-cost = La búsqueda examina { $node } desde { $other }. ¿Con qué costo queda { $node }?
ask-wave = ¿Qué número dará la onda a { $node }?
ask-down = El descenso está en { $node }. ¿Adónde va ahora?
ask-clearance = ¿Cuál es la holgura de { $node }?
ask-fits = ¿Cabe una unidad de { $size } × { $size } con su esquina superior izquierda en { $node }?
ask-root = Ese árbol está completo. ¿Dónde empieza de nuevo la búsqueda?
ask-finish = No quedan aristas en { $node }. ¿Cuál es su tiempo de fin?
ask-class = La siguiente arista es { $other } → { $node }. ¿Es de árbol, de retroceso, de avance o de cruce?
ask-total = { $other } (g = { $others }) alcanza { $node } (h = { $estimate }) por una arista de { $edge }. ¿Cuál es el f de { $node }?
ask-cost-g = { $other } (g = { $others }) mira { $node } (g = { $own }), a una arista de { $edge }. ¿Cuál es el g de { $node } después?
ask-pushed = { $node } está mirando sus vecinos. ¿Cuál se apila ahora?
ask-popped = ¿Qué nodo sale de la pila ahora?
clue-move = Sigue a un vecino sin marcar. Si no hay, o si este es el destino, vuelve al nodo del que viniste.
clue-joins = Un vecino entra si es transitable y nunca ha estado en la cola.
clue-queue = Los que esperaban conservan su lugar. Los vecinos nuevos entran al final.
clue-leaves = El primero en entrar es el primero en salir.
clue-settles = El menor total sale primero, sin importar cuándo entró.
clue-cost = Suma el costo del movimiento al de { $other } y quédate con el menor entre eso y el costo anterior.
clue-wave = Parte de una celda numerada y suma 1 por cada movimiento, por el camino más corto.
clue-down = Ve a un vecino cuyo número sea uno menos.
clue-clearance = Toma el menor valor entre las celdas de la derecha, de abajo y de la diagonal, y suma 1. Un obstáculo o el borde vale 0.
clue-fits = Cada celda bajo la unidad debe estar dentro del mapa y ser transitable para ella.
clue-root = Empieza de nuevo en el primer nodo que no está en ningún árbol.
clue-finish = Un solo reloj da los dos tiempos. Busca el mayor número hasta ahora y suma uno.
clue-class = Si { $node } no tiene tiempo de fin, es de retroceso. Si se descubrió después de { $other }, de avance. Si no, de cruce.
clue-total = Suma la arista al g de { $other } para obtener su g. Luego, f = { $formula }.
clue-cost-g = { clue-cost }
clue-pushed = Un vecino se apila si se puede entrar en él y no está marcado.
clue-popped = El último en entrar es el primero en salir.
clue-look-at = Fíjate en { $nodes }.
clue-waiting = En la cola, sin un orden concreto: { $nodes }.
reply-right = Correcto.
reply-also = También habría sido correcto: { $nodes }.
reply-wrong = La respuesta no es { $reply }.
reply-wrong-fits = No es correcto.
reply-answer = Respuesta correcta: { $replies }.

## Worksheets

sheet-title = Hoja de ejercicios
sheet-title-key = Soluciones
sheet-student = Estudiante { $number }
sheet-name = Nombre:
sheet-seed = Semilla { $seed }
sheet-from-to = Empieza en { $start }. El destino es { $goal }.
sheet-from = Empieza en { $start } y recorre todo lo alcanzable.
sheet-cells = Escribe cada celda como { $coords }.
sheet-moves-4 = No te muevas en diagonal.
sheet-moves-8 = Se permiten diagonales cuando las dos celdas de al lado están libres.
sheet-moves-8-cut = Se permiten diagonales, incluso cortando una esquina.
sheet-unit = La unidad cubre { $size } × { $size } celdas, y su posición es su celda superior izquierda.
sheet-costs = Entrar en una celda cuesta el número pequeño escrito en ella, o 1 si no lo hay. En diagonal, multiplica por √2.
sheet-walls = No se puede entrar en las celdas marcadas con #.
sheet-order-grid = Prueba los vecinos en este orden: { $order }.
sheet-order-table = Prueba los vecinos de cada nodo en el orden de la tabla.
sheet-estimate-manhattan = La estimación h es el número de filas más el de columnas hasta el destino.
sheet-estimate-octile = La estimación h es el costo hasta el destino en terreno abierto, con diagonales.
sheet-estimate-euclidean = La estimación h es la línea recta hasta el destino.
sheet-estimate-chebyshev = La estimación h es el número de filas o de columnas hasta el destino, el que sea mayor.
sheet-estimate-zero = La estimación h es siempre 0.
sheet-task-dfs = Enumera los nodos en el orden en que los visita la búsqueda en profundidad recursiva, hasta que termine.
sheet-task-all-paths = Enumera los caminos al destino en el orden en que los encuentra el backtracking.
sheet-task-first-paths = Enumera los primeros { $count } caminos al destino en el orden en que los encuentra el backtracking.
sheet-task-bfs = Enumera los nodos en el orden en que entran en la cola. La búsqueda termina cuando entra el destino.
sheet-task-wavefront = Escribe { $first } en el destino y numera todo lo que alcanza la onda.
sheet-task-brushfire = Cada obstáculo vale { $first }. Escribe en cada celda libre uno más que en su menor vecino.
sheet-border-open = El borde del mapa no es un obstáculo.
sheet-border-wall = El mapa está rodeado por una pared.
sheet-task-clearance = Escribe en cada celda libre el lado del mayor cuadrado libre que la tiene en la esquina superior izquierda.
sheet-task-connect = Enumera las celdas en el orden en que las visita un barrido en profundidad, antes de abrir ningún muro.
sheet-task-dijkstra = Enumera los nodos en el orden en que salen de la cola de prioridad, cada uno con su costo.
sheet-task-astar = Enumera los nodos en el orden en que salen de la cola de prioridad por f = { $formula }, cada uno con su costo g.
sheet-task-greedy = Enumera los nodos en el orden en que salen de la cola de prioridad solo por h, cada uno con su costo g. Cada nodo conserva el primer camino hasta él.
sheet-task-iddfs = Enumera los nodos en el orden en que entra en ellos la profundización iterativa, ronda a ronda desde el límite 0. Solo evita los nodos del camino.
sheet-task-topological = Da un orden de los nodos en el que toda arista apunte hacia delante, o un ciclo que lo impida.
sheet-task-times = Da a cada nodo sus tiempos de descubrimiento y de fin, como en A 1/8. El reloj empieza en 1.
sheet-task-classes = Clasifica cada arista: de árbol, de retroceso, de avance o de cruce.
sheet-task-limited = Enumera los nodos en el orden en que entra en ellos la búsqueda en profundidad, hasta la profundidad { $limit }. Solo evita los nodos del camino.
sheet-task-stack = Busca con una pila: apila en orden los vecinos sin marca, y marca cada nodo al salir. Enumera los nodos según se marcan.
sheet-task-mark-on-push = Busca con una pila: apila en orden los vecinos sin marca, marcando cada uno al entrar. Enumera los nodos según salen.
sheet-task-whole = Enumera los nodos en el orden en que entran en la cola.
sheet-task-late = Enumera los nodos en el orden en que salen de la cola. El destino termina la búsqueda al salir.
sheet-ties-oldest = En un empate, toma el que recibió su costo primero.
sheet-ties-newest = En un empate, toma el que recibió su costo al final.
sheet-ties-name = En un empate, toma el primero por nombre.
sheet-reopen-yes = Un nodo terminado que se abarata vuelve a la cola.
sheet-reopen-no = Un nodo terminado nunca vuelve a la cola.
sheet-any-sorted = { $order }. Cualquier otro orden así también es correcto.
sheet-cycle = No lo hay, por el ciclo { $cycle }.
sheet-from-whole = Empieza en { $start }, y luego otra vez en el primer nodo que quede, hasta que no quede ninguno.
sheet-task-path = Indica el camino encontrado, o di que no existe.
sheet-task-way-down = Indica el descenso desde el origen, o di que no existe.
sheet-task-route = Indica una ruta para la unidad con el mínimo de movimientos, o di que no existe.
sheet-task-open = ¿Qué celdas podrían abrirse para unir el resto, siempre por el paso más corto?
sheet-at-node = La búsqueda está en { $node }.
sheet-at-end = La búsqueda ha terminado.
sheet-no-path = No hay camino.
sheet-one-of-several = { $path }. Cualquier ruta igual de corta también es correcta.
sheet-opened = { $cells }. Cualquier paso igual de corto también es correcto.
sheet-none-opened = Ninguna: se llega a toda celda libre.
sheet-column-node = Nodo
sheet-column-neighbours = Vecinos
sheet-column-costs = Vecinos (costo)
sheet-column-estimate = Estimación
sheet-column-number = Número
sheet-large-map = Un mapa de { $columns } × { $rows } celdas es demasiado grande para resolverlo a mano. Una hoja admite hasta { $side } × { $side }.
sheet-large-graph = Este grafo es demasiado grande para resolverlo a mano (nodos: { $nodes }, aristas: { $edges }). Una hoja admite hasta { $most_nodes } nodos y { $most_edges } aristas.
sheet-long-answer = La respuesta es demasiado larga para hacerla a mano: tiene más de { $most } entradas.
sheet-smaller = Indica un mundo más pequeño, o ninguno para obtener mundos nuevos y pequeños.
sheet-too-many = Eso supera el límite de { $most } ejercicios en total.

## The quiz on screen

do-predict = Predecir los próximos pasos
do-check = Comprobar mi respuesta
do-mistakes = Ver un error en acción…
quiz-question = Pregunta { $number }
quiz-summary = Resumen
quiz-any-order = empates: vale cualquier orden
quiz-stated-order = empates: solo el orden de arriba
quiz-fresh-title = problema { $seed }
quiz-hint = Dame una pista
quiz-reveal = Mostrar la respuesta
quiz-finish = Parar y ver el resumen
quiz-fix-order = En los empates, exigir el orden de vecinos
quiz-free-order = En los empates, aceptar cualquier orden
quiz-go-on = Seguir
quiz-watch = Ver el error
quiz-edit = Cambiar la respuesta
quiz-settings = Ajustes
quiz-to-answer = Volver a mi respuesta
quiz-fresh = Otro problema
quiz-again = Repetir este
quiz-leave = Volver a la búsqueda
quiz-homework = Escribe o pega los nodos en el orden que obtuviste, o elígelos en la imagen.
quiz-homework-table = También sirve una tabla con todos los números, con / o un salto de línea entre filas.
quiz-homework-terms = Se corrige como: { $algorithm }. En el menú puedes cambiar eso, el origen y el destino.
quiz-too-long = Es demasiado largo para esta pantalla. "pathstep check" acepta respuestas de cualquier longitud.
quiz-add-first = La lista aún está vacía. Espacio añade el nodo señalado.
quiz-nothing-asked = No se respondió ninguna pregunta.
quiz-score = Aciertos: { $right } de { $asked }{ $hints ->
    [0] {""}
    [1] , con una pista
   *[other] , con { $hints } pistas
}.
quiz-topic-score = { $topic }: { $right } de { $asked }.
quiz-work-on = Para repasar: { $name }.
topic-next = El siguiente nodo
topic-back = Retroceso
topic-queue = La cola
topic-number = Números
topic-fits = Dónde cabe la unidad
topic-class = Clases de aristas
hint-add = añadir
hint-hint = pista
hint-reveal = revelar
hint-type = escribir
hint-leave-quiz = cerrar
hint-point-or-type = señalar o escribir
legend-lit = mira aquí
legend-lit-right = correcto
legend-lit-wrong = incorrecto
mistake-right = Correcto: { $name }
mistake-wrong = INCORRECTO: { $name }
mistake-other = OTRA BÚSQUEDA: { $name }
mistake-back = Esc vuelve a tu respuesta.
mistake-hidden = En este mundo, el error no llega a cambiar el resultado.
