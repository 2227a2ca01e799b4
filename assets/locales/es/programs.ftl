# Código real: su vista, sus entradas del menú y `pathstep code`.

manual-code = Imprime la búsqueda como un programa en Python, C, Java o C#
manual-code-code-language = El lenguaje de programación. Por defecto, el último elegido en pantalla, o Python
view-program = Código real
do-program = Mostrar el código real…
do-export-program = Exportar el programa en { $language }…
pane-variables = Variables

program-no-algorithm = No hay código real para { $algorithm }, solo para { $others }.
program-no-setting = El código real no cubre { $setting }. Quita esa opción para obtenerlo.
program-no-ties = En una cuadrícula, el código real no cubre { $setting }. Elige oldest o newest.
program-no-metres = Un programa no cubre { $setting }. Elige --coords x-y o row-col.
program-no-mistake = No hay código real para una ejecución que se equivoca a propósito.
program-no-json = Un programa no es JSON. Quita --json.
program-choices = Esta ejecución tiene elecciones hechas a mano. El programa no las hace, y puede ir por otro camino.
program-limit-side = Este mapa mide { $count } celdas de lado, y en un programa caben como mucho { $most } filas o columnas.
program-limit-depth = Este mapa tiene { $count } celdas libres, y un programa recursivo solo es seguro con un máximo de { $most }.
program-limit-cost-table = Este mapa tiene { $count } celdas, y en un programa con costos mayores que 9 caben como mucho { $most }.
program-limit-nodes = Este grafo tiene { $count } nodos, y en un programa caben como mucho { $most }.
program-limit-arcs = Este grafo tiene { $count } aristas, contando cada sentido, y en un programa caben como mucho { $most }.
program-limit-name = El nombre de un nodo ocupa { $count } bytes, y en un programa caben como mucho { $most }.
program-smaller = Exporta un mundo más pequeño, o usa "pathstep solve".
