## Lists

list-comma = {", "}
list-and = { $others } y { $last }
list-or = { $others } o { $last }

## Words and nodes that were not understood

unknown-word = No se conoce "{ $given }".
did-you-mean = ¿Quisiste decir "{ $word }"?
allowed-words = Usa { $words }.
unknown-node = Ningún nodo se llama "{ $given }".
ambiguous-node = "{ $given }" puede ser { $names }. Escribe el nombre exacto.
not-a-cell = "{ $given }" no es una celda. Escríbela como { $coords }, por ejemplo 3,4.
not-a-point = "{ $given }" no es un lugar. Escríbelo como x,y en metros, por ejemplo -1.5,2.
needs-metres = "{ $given }" no es una celda, que son dos números enteros. Para un lugar en metros, añade --coords metres o elige metros en Coordenadas, en el menú.
cell-outside = { $given } está fuera del mapa, que va de { $first } a { $last } ({ $coords }).
coords-row-col = fila,columna
coords-x-y = x,y
coords-x-y-up = x,y con y hacia arriba
coords-metres = x,y en metros

## Limits

limit-cells = La cuadrícula supera el límite de 4096 × 4096 celdas en total.
limit-picture = La imagen supera el límite de 16384 × 16384 píxeles.
limit-nodes = El grafo supera el límite de 1 000 000 de nodos.
limit-edges = El grafo supera el límite de 10 000 000 de aristas.
limit-cost = Un costo debe ser un número entre -10^15 y 10^15.
