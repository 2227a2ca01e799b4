## Keys. The help and the menu share these.

do-forward = Avanzar
do-back = Retroceder
do-longer = Avances más largos
do-shorter = Avances más cortos
do-first = Primer paso
do-last = Último paso
do-go-to = Ir a un paso…
do-play = Animar o pausar
do-faster = Animar más rápido
do-slower = Animar más despacio
do-cursor = Cursor: elegir, inspeccionar, desplazar y ampliar
do-next-view = Siguiente vista
do-menu = Menú
do-escape = Volver
do-help = Ayuda
do-quit = Salir
help-title = Teclas
help-strides = Un avance es un paso, un nodo o un hito (un anillo, un retroceso, un camino). Lo demás está en el menú: pulsa Enter y escribe para buscar.
help-cursor = Con el cursor a la vista, las flechas lo mueven, Enter elige un nodo candidato, Espacio avanza, y + y - cambian el zoom.

## The menu

menu-type-to-search = Escribe para buscar
menu-search = Buscar: { $text }
menu-nothing = No hay coincidencias.
do-lessons = Lecciones…
do-built-in = Mundos incluidos…
do-open = Abrir un archivo…
do-language = Idioma…
do-view = Vista…
do-compare = Comparar con…
do-change-first = Cambiar la primera ejecución
do-change-second = Cambiar la segunda ejecución
do-stop-comparing = Dejar de comparar
do-keep-looking = Buscar otros caminos
do-jump = Saltar al paso { $step }, cuando se llegó a { $node }
do-start-here = Empezar en { $node }
do-goal-here = Poner el destino en { $node }
do-new-map = Nuevo mapa al azar
do-zoom-in = Acercar
do-zoom-out = Alejar
do-follow = Seguir la acción al acercar
do-hold = Dejar fija la imagen al acercar
do-show-notes = Mostrar las notas de la lección
do-hide-notes = Ocultar las notas de la lección
do-command-line = Mostrar la línea de comandos de esta ejecución
pick-goal = "{ $algorithm }" necesita un destino. Lleva el cursor hasta él con las flechas y pulsa Enter.
do-about = Cómo se leyó este mundo
do-reread = Leer el archivo de otra forma…
do-legend = Decir qué son sus símbolos…
do-no-edge = El número para "sin arista"…
do-literal = Leerlo al pie de la letra
do-interpret = Dejar de leerlo al pie de la letra
do-svg = Exportar la imagen como SVG…
do-markdown = Exportar la traza como Markdown…
do-csv = Exportar la traza como CSV…
do-other-size = Otro tamaño…
do-other-number = Otro número…

view-everything = Todo
view-picture = Solo la imagen
view-tree = Árbol de búsqueda
view-table = La tabla del examen
view-list = Lista de adyacencia
view-matrix = Matriz de adyacencia

## Settings and their values

setting-algorithm = Algoritmo
setting-cell-size = Tamaño de celda en píxeles
setting-coords = Coordenadas
setting-count-from = Contar desde
setting-moves = Movimientos
setting-unit = Unidad
setting-terrain = Terreno
setting-from = Origen
setting-to = Destino
setting-order = Orden de vecinos
setting-goal-test = Prueba de objetivo
setting-variant = Recursión o pila
setting-whole = Recorrer todos los nodos
setting-depth-limit = Límite de profundidad
setting-estimates = Estimaciones (h)
setting-weight = Peso de la estimación
setting-reopen = Reabrir nodos terminados
setting-ties = Empates en la cola
setting-wave-start = Primer número de la onda
setting-border = Borde del mapa
usual-value = habitual: { $value }
no-end = ninguno
moves-4 = sin diagonales
moves-8 = también diagonales
moves-8-cut = diagonales, cortando esquinas
goal-test-enqueue = al entrar en la cola
goal-test-dequeue = al salir de la cola
variant-recursive = recursiva
variant-stack = pila, marca al desapilar
variant-mark-on-push = pila, marca al apilar
whole-yes = repite hasta que no quede ninguno
whole-no = solo desde un origen
estimates-table = una tabla
estimates-own = la tabla del propio mundo
do-type-estimates = Escribir una lista…
do-open-estimates = Leer un archivo…
estimates-positions = líneas rectas
estimates-manhattan = Manhattan
estimates-octile = octil
estimates-euclidean = euclídea
estimates-chebyshev = Chebyshev
estimates-zero = siempre 0
reopen-yes = reabre
reopen-no = nunca reabre
ties-oldest = el más antiguo primero
ties-newest = el más nuevo primero
ties-name = por nombre
border-open = no es obstáculo
border-wall = es pared

## Prompts and cards

ask-step = ¿A qué paso ir?
ask-from = ¿Dónde empezar? Escribe el nombre de un nodo o una celda, como 3,4.
ask-to = ¿Dónde está el destino? Escribe el nombre de un nodo, una celda como 3,4 o "none" para ninguno.
ask-order = ¿En qué orden? Escribe nombres, o derecha, abajo, izquierda y arriba, separados por comas. O escribe "sorted" (por nombre) o "default" (el habitual).
ask-unit = ¿Cuántas celdas de ancho tiene la unidad?
ask-depth-limit = ¿Hasta cuántos movimientos puede bajar la búsqueda? Escribe un número, o "none".
ask-weight = ¿Cuántas veces cuenta la estimación? En el A* normal, 1.
ask-estimates = Escribe cada nodo con su estimación, como S=5, A=6.
ask-estimates-file = ¿Qué archivo tiene las estimaciones?
ask-wave-start = ¿Con qué número empieza la onda?
ask-cell-size = ¿Cuántos píxeles de ancho tiene una celda?
ask-file = ¿Qué archivo abrir?
ask-legend = ¿Qué son sus símbolos? Escribe entradas como 0=wall,m=start. Cada uno es wall, floor, water, air, start, goal o un costo.
ask-no-edge = ¿Qué número significa "sin arista"? Escribe 0 si todos los demás son costos.
ask-export = ¿Con qué nombre guardarlo?
ask-yes-no = Escribe s para sí o n para no.
ask-replace = { $name } ya existe. ¿Reemplazarlo?
saved = Guardado en { $name }.
saved-part = Se guardaron los primeros { $count } pasos en { $name }. "pathstep trace --table" imprime una ejecución de cualquier longitud.
about-title = Este mundo
command-title = Línea de comandos
command-json = Esto muestra la respuesta en JSON:
command-needs-file = Este mundo aún no está en un archivo. Guárdalo como lección y ábrela.
command-omits-choices = No incluye las elecciones hechas por el camino. Una lección guardada las conserva.
needs-terminal = La pantalla necesita una terminal. Sin ella, usa "pathstep solve" para la respuesta o "pathstep trace" para cada paso.
