# Código real: a vista, as entradas do menu e `pathstep code`.

manual-code = Imprime a busca como um programa em Python, C, Java ou C#
manual-code-code-language = A linguagem de programação. O padrão é a última escolhida na tela, ou Python
view-program = Código real
do-program = Mostrar o código real…
do-export-program = Exportar o programa em { $language }…
pane-variables = Variáveis

program-no-algorithm = Não há código real para { $algorithm }, só para { $others }.
program-no-setting = O código real não cobre { $setting }. Retire essa opção para obtê-lo.
program-no-ties = Em uma grade, o código real não cobre { $setting }. Escolha oldest ou newest.
program-no-metres = Um programa não cobre { $setting }. Escolha --coords x-y ou row-col.
program-no-mistake = Não há código real para uma execução que erra de propósito.
program-no-json = Um programa não é JSON. Retire --json.
program-choices = Esta execução tem escolhas feitas à mão. O programa não as faz, e pode seguir outro caminho.
program-limit-side = Este mapa tem { $count } células de lado, e um programa comporta no máximo { $most } linhas ou colunas.
program-limit-depth = Este mapa tem { $count } células livres, e um programa recursivo só é seguro com até { $most }.
program-limit-cost-table = Este mapa tem { $count } células, e um programa com custos acima de 9 comporta no máximo { $most }.
program-limit-nodes = Este grafo tem { $count } nós, e um programa comporta no máximo { $most }.
program-limit-arcs = Este grafo tem { $count } arestas, contando cada sentido, e um programa comporta no máximo { $most }.
program-limit-name = O nome de um nó tem { $count } bytes, e um programa comporta no máximo { $most }.
program-smaller = Exporte um mundo menor, ou use "pathstep solve".
