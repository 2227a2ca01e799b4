## The formats

format-grid = cuadrícula
format-matrix = matriz de adyacencia
format-edges = lista de aristas
format-adjacency = lista de adyacencia
format-dot = Graphviz DOT
format-movingai = mapa de Moving AI
format-picture = imagen
format-ros = mapa de ROS

## Why a file was not read

read-line = línea { $line }, "{ $text }":
read-empty = Está vacío: no contiene ningún mapa ni aristas.
read-binary = No es texto ni una imagen PNG o PGM. Guárdalo como CSV, texto plano o PNG.
read-unknown = Esto no es un mapa ni un grafo en un formato conocido. Se esperaba un laberinto, una matriz, una lista de aristas o de vecinos, o DOT.
read-scenarios = Contiene escenarios de Moving AI, no un mundo. Ejecútalos con "pathstep solve" o abre el archivo .map.
read-ambiguous = Se puede leer de dos formas: { $one } o { $other }. Elige con --as { $one_word } o --as { $other_word }.
read-nesting = El anidamiento supera el límite de 100 niveles.
read-bulk = Supera el límite de { $millions } millones de líneas o entradas. Un mundo puede tener 4096 × 4096 celdas, o 1 000 000 de nodos y 10 000 000 de aristas.
read-unclosed = Un { $open } nunca se cierra. Puede que el archivo esté truncado.
read-symbol = El símbolo "{ $symbol }" no se explica. Se esperaba # para muro, . para suelo y un par de marcas como S y G.
read-entry = El valor "{ $entry }" no se explica. Se esperaba 0 para suelo, 1 para muro, un único 2 para el destino, o S y G. Para un grafo, usa --as matrix o --as edges.
read-repeated-mark = "{ $mark }" marca un segundo origen o destino. Un mapa tiene como máximo uno de cada.
read-row-length = Esta fila debería tener { $expected } valores, pero tiene { $found }.
read-row-count = Se esperaban { $expected } filas, pero hay { $found }.
read-size = Se esperaba el tamaño de la tabla de abajo, que es { $rows } por { $columns }.
read-count = Este recuento no coincide con la lista de abajo (nodos: { $nodes }, aristas: { $edges }). Corrígelo o quítalo.
read-not-a-cost = Se esperaba un número como costo, pero hay "{ $text }".
read-doubtful-number = "{ $text }" puede tener decimales o miles. Escribe los decimales como 1.25 o 1,25, y los miles sin separador.
read-repeated-name = El nombre "{ $name }" aparece dos veces. Se esperaba una fila y una columna por nodo.
read-unknown-row = Ninguna columna se llama "{ $name }". Las filas y las columnas deben tener los mismos nombres.
read-picture = No se puede leer como imagen PNG o PGM: { $cause }.
read-cell-size = La imagen supera el límite de 4096 × 4096 celdas en total. Usa --cell-size { $size } o más.
read-ros-value = El valor de "{ $key }" no es válido. Se esperaban umbrales de 0 a 1, negate como 0 o 1 y mode como trinary, scale o raw.
read-no-folder = Un mapa de ROS necesita la imagen que lo acompaña. Abre su archivo YAML por su nombre.
read-expected-edge = Se esperaba una arista: dos nombres y un costo opcional, como "A B 5". Pon entre comillas los nombres con espacios, y un encabezado como "from,to,cost" si hay más columnas.
read-expected-link = Se esperaba una arista como "A -> B", "A - B" o "A -> B 5".
read-expected-neighbours = Se esperaba un nodo y sus vecinos, como "A: B, C".
read-expected-cost = Se esperaba un costo, como en las otras líneas. Puede que el archivo esté truncado.
read-expected-row = Se esperaba una fila entre corchetes, como las demás.
read-expected-opening = Aquí se cierra un corchete que nunca se abrió.
read-expected-dot-start = Se esperaba "graph {"{"}" o "digraph {"{"}".
read-expected-dot-name = Se esperaba el nombre de un nodo. Pon entre comillas dobles los nombres con espacios o signos.
read-expected-dot-attribute = Se esperaba un atributo como label="5", o el ] de cierre.
read-expected-dot-operator = Se esperaba -> en un digraph y -- en un graph.
read-expected-dot-end = Se esperaba el fin del archivo tras la llave que cierra el grafo.
read-expected-map-header = Se esperaban las líneas "type octile", "height N", "width N" y "map".
read-expected-scenario = Se esperaba un grupo, un mapa, su ancho y alto, x e y del origen, x e y del destino y una longitud.
read-expected-yaml = Se esperaba YAML con una línea como "image: map.pgm".

## How a file was read

remark-title = "{ $text }" se tomó como título.
remark-skipped = Se omitió "{ $text }".
remark-count = "{ $text }" se tomó como recuento de lo que sigue.
remark-lone-edge = "{ $text }" se leyó como arista. Si es un título, pon # delante.
remark-letter-pairs = Un par de letras como AB se leyó como una arista entre A y B. Si los pares son nombres, pon encima la línea from,to.
remark-columns = Las aristas van de la columna "{ $from }" a la columna "{ $to }". Ninguna columna da el costo.
remark-columns-cost = Las aristas van de la columna "{ $from }" a la columna "{ $to }", con el costo en "{ $cost }".
remark-walls = Los muros se escriben como { $symbols }.
remark-start = "{ $mark }" marca el origen.
remark-goal = "{ $mark }" marca el destino.
remark-dots = Hay { $count } puntos, así que ninguno es el destino.
remark-padded = Las filas cortas se completaron con suelo.
remark-spaced = Una de cada dos columnas es solo espaciado.
remark-numbered = Los nodos se numeran desde { $first }.
remark-default-cost = { $count ->
    [1] Una arista no indica costo, así que cuesta 1.
   *[other] { $count } aristas no indican costo, así que cuestan 1.
}
remark-repeats = { $count ->
    [1] Una arista repite otra anterior y cuenta una sola vez.
   *[other] { $count } aristas repiten otras anteriores y cuentan una sola vez.
}
remark-not-symmetric = Las aristas son dirigidas, pues no todas aparecen igual desde ambos extremos.
remark-costs-differ = Las aristas son dirigidas, pues dos nodos se unen en ambos sentidos con costos distintos.
remark-text-labels = { $count ->
    [one] La etiqueta de arista "{ $text }" no es un número, así que se omitió. Esa arista cuesta su atributo weight, o 1.
   *[other] { $count } etiquetas de arista, como "{ $text }", no son números, así que se omitieron. Esas aristas cuestan su atributo weight, o 1.
}
remark-dir = El atributo dir solo cambia cómo dibuja Graphviz una arista, y se ignoró.
remark-picture = La imagen tiene { $width } × { $height } píxeles, y cada celda, { $size } × { $size }. Una celda con cualquier obstáculo es un muro.
remark-spots = El punto verde es el origen y el rojo es el destino.
remark-openings = Las dos aberturas del borde son el origen y el destino.
remark-occupancy = Píxeles: { $free } libres, { $occupied } ocupados, { $unknown } desconocidos. Los desconocidos quedan bloqueados.
remark-resolution = La resolución es de { $pixel } m por píxel, así que una celda mide { $cell } m de lado. Las posiciones y los costos van en celdas, no en metros.

## What saving in a format would lose

loss-ends = No se conservan a la vez el origen y el destino.
loss-cells = Algunas celdas pierden su terreno o su costo.
loss-coords = No se conserva la forma de numerar las celdas.
loss-picture = No se conserva la imagen que hay tras la cuadrícula.
loss-nodes = Algunos nodos se pierden o cambian de nombre.
loss-edges = Algunas aristas se pierden o cambian de costo.
loss-direction = No se conserva si las aristas son dirigidas.
loss-order = Cambia el orden de los nodos o de sus vecinos.
loss-labels = No se conservan las etiquetas de los nodos.
loss-positions = No se conservan las posiciones de los nodos.
