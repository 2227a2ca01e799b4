## The ways in

do-edit = Editar este mundo
do-own-problem = Mi propio problema…
do-draw-map = Dibujar un mapa nuevo
do-draw-graph = Dibujar un grafo nuevo

## The editor's keys. The help and the menu share these.

edit-move = Mover el cursor
edit-paint = Pintar o borrar la celda
edit-draw = Activar o desactivar el dibujo al mover el cursor
edit-floor = Pincel: suelo
edit-wall = Pincel: muro
edit-cost = Pincel: tierra con ese costo de entrada
edit-cost-of = Pincel: tierra de costo { $cost }
edit-water = Pincel: agua
edit-air = Pincel: aire
edit-add = Añadir un nodo…
edit-join = Empezar o terminar una arista
edit-carry = Mover el nodo
edit-rename = Renombrar el nodo…
edit-estimate = Dar una estimación (h) al nodo…
edit-delete = Eliminar el nodo, o la arista empezada
edit-start = Poner el origen aquí
edit-goal = Poner el destino aquí, o quitarlo
edit-undo = Deshacer
edit-redo = Rehacer
edit-zoom-in = Acercar
edit-zoom-out = Alejar
edit-search = Mostrar toda la búsqueda, o solo su camino
edit-save = Guardar
edit-menu = Menú
edit-escape = Volver a la búsqueda
edit-help = Ayuda
edit-quit = Salir
help-grid = Con el ratón, arrastra para pintar, o arrastra el origen o el destino. El menú cambia el tamaño, rellena y guarda.
help-graph = Para cambiar o eliminar una arista, empiézala en un nodo y ve al otro. Con el ratón, arrastra un nodo para moverlo. El menú hace dirigidas las aristas y guarda.

## The rest of its menu

edit-run = Recorrer paso a paso
edit-resize = Cambiar el tamaño…
edit-fill = Rellenar con el pincel el área bajo el cursor
edit-clear = Vaciar el mapa
edit-go-to = Llevar el cursor a…
edit-join-by-name = Añadir una arista de aquí a…
edit-one-way = Hacer dirigidas las aristas
edit-two-way = Hacer no dirigidas las aristas
edit-arrange = Colocar los nodos automáticamente
edit-edge-cost = Cambiar el costo de { $edge }…
edit-edge-delete = Eliminar la arista { $edge }

## Its screen. The names of the tools share one row, and so do the hints.

editor-title = Editor
editor-new = un mundo nuevo
editor-unsaved = sin guardar
tool-floor = suelo
tool-wall = muro
tool-cost = costo
tool-water = agua
tool-air = aire
tool-add = nodo
tool-join = arista
tool-carry = mover
tool-rename = nombre
tool-delete = borrar
tool-start = origen
tool-goal = meta
hint-paint = pintar
hint-draw = trazar
hint-stop-drawing = parar
hint-undo = deshacer
hint-run = correr
hint-drop = soltar
hint-join = unir
hint-new-node = nuevo nodo
hint-delete-edge = borrar arista

draft-path = { $length }.
draft-no-path = No hay camino.
draft-no-goal = Aún no hay destino. Pulsa g para ponerlo en el cursor.
draft-searching = Buscando…
cursor-cell = { $kind ->
    [wall] { $cell } es un muro.
    [water] { $cell } es agua.
    [air] { $cell } es aire.
   *[land] { $cost ->
        [1] { $cell } es suelo.
       *[other] Entrar en { $cell } cuesta { $cost }.
    }
}
cursor-node = El cursor está en { $node }.
cursor-estimate = El cursor está en { $node }, con h = { $h }.
draft-no-estimate = { $node } aún no tiene estimación. Ve hasta él y pulsa h.
table-lost-goal = Las estimaciones eran para ese nodo, así que ya no se usan. Pulsa u para deshacer.
hand-drawing = Dibujando: se pinta cada celda en la que entra el cursor.
hand-moving = Moviendo { $node }: usa las flechas.
hand-joining = Arista desde { $node }: ve al otro extremo y pulsa Espacio.

ask-size = ¿Cuántas columnas y filas? Escríbelas como 41x21.
ask-place = ¿Adónde llevar el cursor? Escribe el nombre de un nodo o una celda, como 3,4.
ask-new-node = ¿Cómo se llama el nuevo nodo?
ask-name = ¿Cómo se llamará este nodo?
ask-other-end = ¿A qué nodo lleva la arista?
ask-new-cost = ¿Cuánto cuesta la nueva arista?
ask-edge-cost = ¿Cuánto cuesta esta arista?
ask-estimate = ¿Cuál es la estimación de este nodo al destino? Un guion la quita.
expected-cost = Se esperaba un número, como 12 o 2.5.
name-taken = Ya hay un nodo llamado "{ $name }".
last-node = Un grafo necesita al menos un nodo.
no-such-edge = Ninguna arista lleva ahí.
no-wall-on-end = Un muro no puede tapar el origen ni el destino. Muévelos antes, con s o g.
cannot-carry = Solo se pueden mover nodos con todo el grafo en pantalla. Una ventana mayor muestra más.
cannot-run-yet = Aún no se puede ejecutar.
nothing-to-undo = No hay nada que deshacer.
nothing-to-redo = No hay nada que rehacer.
room-grid = Aquí una cuadrícula puede tener como máximo { $cells } celdas, como { $side } × { $side }.
room-graph = Aquí un grafo puede tener como máximo { $nodes } nodos y { $edges } aristas.

## My own problem

sheet-invitation = Escribe o pega un laberinto, una lista de aristas, una matriz, un arreglo de tu código o DOT. Se dibuja aquí mientras escribes.
sheet-example-maze = Laberinto
sheet-example-edges = Aristas
sheet-example-list = Vecinos
sheet-run = Recorrer paso a paso
sheet-check = Comprobar mi respuesta en él
sheet-edit = Cambiarlo dibujando
sheet-read-as = Leer como: { $format }
sheet-format = Formato:
sheet-any-format = automático
sheet-one-is-floor = Leer 1 como suelo y 0 como muro
sheet-one-is-wall = Leer 1 como muro y 0 como suelo
sheet-clear = Borrarlo todo
sheet-doubt = Esto se puede leer de dos formas. Pulsa Ctrl-D para ver ambas y elegir.
sheet-too-long = El texto puede tener como máximo { $size } KiB, así que eso no se añadió.
hint-done = listo
hint-new-line = nueva línea
hint-keep-typing = seguir escribiendo

## Saving

do-save = Guardar { $name }
do-save-lesson = Guardar como lección…
do-save-map = Guardar como mapa de texto…
do-save-graph = Guardar el grafo como texto…
new-file-name = mi-mundo
ask-save-anyway = ¿Guardar de todos modos?
doubt-exists = { $name } ya existe y se reemplazará.
doubt-changed = { $name } cambió desde que se abrió, y esos cambios se perderán.
doubt-comments = No se conservan los comentarios de { $name }.
doubt-spelling = { $name } se escribirá a la manera de pathstep: no se conservan sus símbolos, su disposición ni sus encabezados de columna.
doubt-map-text = El mapa de { $name } se escribe de nuevo, así que no se conservan textos como "{ $text }".
holds-more = { $name } contiene más que el mundo, como "{ $text }", así que no se reemplaza. Usa un nombre nuevo.
holds-comments = { $name } tiene comentarios que se perderían, así que no se reemplaza. Usa un nombre nuevo.
holds-other = { $name } contiene algo que pathstep no sabe escribir, así que no se reemplaza. Usa un nombre nuevo.
holds-source = El mundo se abrió desde { $name }, así que no se reemplaza. Usa un nombre nuevo.
omits-moments = { $count ->
    [1] No se conserva la nota o pregunta de { $moments }, pues eso ya no ocurre.
   *[other] No se conservan { $count } notas o preguntas, pues sus momentos ya no ocurren, como { $moments }.
}
omits-guide = No se conservan la tarea de la lección o sus textos de apertura y cierre.
omits-rival = Se descarta la ejecución comparada, pues no funciona en este mundo.
omits-rival-choices = No se conservan las elecciones de la segunda ejecución.
omits-lesson = Solo se conserva el mundo. Una lección guardaría también ajustes, elecciones y notas.
saved-cannot-run = Hasta que se pueda ejecutar, solo lo abrirá "pathstep edit".
cannot-be-a-lesson = Ningún archivo de lección daría justo esta ejecución, así que no se guardó nada. Guarda el mundo como texto.
cannot-write-kind = { $name }: no se puede escribir ese tipo de archivo. Usa un nombre que acabe en .txt, .dot o .toml.
not-a-file = { $name } no es un archivo. Escribe el nombre de un archivo.
no-files-here = Desde aquí no se puede guardar nada.

unsaved-title = Tu trabajo no está guardado
unsaved-keep-text = Conservar el texto escrito para la próxima vez
unsaved-save = Guardarlo antes
unsaved-never = Descartarlo
unsaved-stay = Seguir trabajando en él
do-kept = Trabajo sin guardar de la última vez…
kept-notice = El trabajo sin guardar de la última vez está en el menú.
kept-recover = Seguir con "{ $name }"
kept-later = Ahora no
kept-forget = Eliminar todo este trabajo
kept-text-name = escrito
kept-sheet-in-use = "Mi propio problema" tiene otro texto sin guardar. Guarda su mundo o bórralo antes.
kept-elsewhere = Tu trabajo sin guardar no pudo ir a su carpeta habitual, así que está en { $name }. Se ofrecerá la próxima vez. Guárdalo pronto, pues el sistema vacía esa carpeta.
kept-nowhere = Tu trabajo sin guardar no se pudo conservar en ninguna carpeta, así que está impreso arriba. Cópialo a un archivo.
