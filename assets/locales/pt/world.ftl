## Lists

list-comma = {", "}
list-and = { $others } e { $last }
list-or = { $others } ou { $last }

## Words and nodes that were not understood

unknown-word = Não se conhece "{ $given }".
did-you-mean = Você quis dizer "{ $word }"?
allowed-words = Use { $words }.
unknown-node = Nenhum nó se chama "{ $given }".
ambiguous-node = "{ $given }" pode ser { $names }. Digite o nome exato.
not-a-cell = "{ $given }" não é uma célula. Escreva-a como { $coords }, por exemplo 3,4.
not-a-point = "{ $given }" não é um lugar. Escreva como x,y em metros, por exemplo -1.5,2.
needs-metres = "{ $given }" não é uma célula, que são dois números inteiros. Para um lugar em metros, acrescente --coords metres ou escolha metros em Coordenadas, no menu.
cell-outside = { $given } está fora do mapa, que vai de { $first } a { $last } ({ $coords }).
coords-row-col = linha,coluna
coords-x-y = x,y
coords-x-y-up = x,y com y para cima
coords-metres = x,y em metros

## Limits

limit-cells = A grade passa do limite de 4096 × 4096 células no total.
limit-picture = A imagem passa do limite de 16384 × 16384 pixels.
limit-nodes = O grafo passa do limite de 1.000.000 de nós.
limit-edges = O grafo passa do limite de 10.000.000 de arestas.
limit-cost = Um custo deve ser um número entre -10^15 e 10^15.
