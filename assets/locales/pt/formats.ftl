## The formats

format-grid = grade
format-matrix = matriz de adjacência
format-edges = lista de arestas
format-adjacency = lista de adjacência
format-dot = Graphviz DOT
format-movingai = mapa Moving AI
format-picture = imagem
format-ros = mapa ROS

## Why a file was not read

read-line = linha { $line }, "{ $text }":
read-empty = Está vazio: não tem mapa nem arestas.
read-binary = Não é texto nem imagem PNG ou PGM. Salve como CSV, texto simples ou PNG.
read-unknown = Isto não é um mapa nem um grafo em formato conhecido. Esperava-se um labirinto, uma matriz, uma lista de arestas ou de vizinhos, ou DOT.
read-scenarios = Contém cenários Moving AI, não um mundo. Execute-os com "pathstep solve" ou abra o arquivo .map.
read-ambiguous = Pode ser lido de dois jeitos: { $one } ou { $other }. Escolha com --as { $one_word } ou --as { $other_word }.
read-nesting = O aninhamento passa do limite de 100 níveis.
read-bulk = Passa do limite de { $millions } milhões de linhas ou entradas. Um mundo pode ter 4096 × 4096 células, ou 1.000.000 de nós e 10.000.000 de arestas.
read-unclosed = Um { $open } nunca é fechado. O arquivo pode estar truncado.
read-symbol = O símbolo "{ $symbol }" não é explicado. Esperava-se # para parede, . para piso e um par de marcas como S e G.
read-entry = O valor "{ $entry }" não é explicado. Esperava-se 0 para piso, 1 para parede, um único 2 para o destino, ou S e G. Para um grafo, use --as matrix ou --as edges.
read-repeated-mark = "{ $mark }" marca uma segunda origem ou um segundo destino. Um mapa tem no máximo um de cada.
read-row-length = Esta linha devia ter { $expected } valores, mas tem { $found }.
read-row-count = Esperavam-se { $expected } linhas, mas há { $found }.
read-size = Esperava-se o tamanho da tabela abaixo, que é { $rows } por { $columns }.
read-count = Esta contagem não bate com a lista abaixo (nós: { $nodes }, arestas: { $edges }). Corrija-a ou remova-a.
read-not-a-cost = Esperava-se um número como custo, mas há "{ $text }".
read-doubtful-number = "{ $text }" pode ter decimais ou milhares. Escreva decimais como 1.25 ou 1,25, e milhares sem separador.
read-repeated-name = O nome "{ $name }" aparece duas vezes. Esperava-se uma linha e uma coluna para cada nó.
read-unknown-row = Nenhuma coluna se chama "{ $name }". As linhas e as colunas devem ter os mesmos nomes.
read-picture = Não pode ser lido como imagem PNG ou PGM: { $cause }.
read-cell-size = A imagem passa do limite de 4096 × 4096 células no total. Use --cell-size { $size } ou mais.
read-ros-value = O valor de "{ $key }" não é válido. Esperavam-se limiares de 0 a 1, negate como 0 ou 1 e mode como trinary, scale ou raw.
read-no-folder = Um mapa ROS precisa da imagem ao lado dele. Abra o arquivo YAML pelo nome.
read-expected-edge = Esperava-se uma aresta: dois nomes e um custo opcional, como "A B 5". Ponha aspas em nomes com espaços, e um cabeçalho como "from,to,cost" se houver mais colunas.
read-expected-link = Esperava-se uma aresta como "A -> B", "A - B" ou "A -> B 5".
read-expected-neighbours = Esperava-se um nó e seus vizinhos, como "A: B, C".
read-expected-cost = Esperava-se um custo, como nas outras linhas. O arquivo pode estar truncado.
read-expected-row = Esperava-se uma linha entre colchetes, como as outras.
read-expected-opening = Aqui se fecha um colchete que nunca foi aberto.
read-expected-dot-start = Esperava-se "graph {"{"}" ou "digraph {"{"}".
read-expected-dot-name = Esperava-se o nome de um nó. Ponha aspas duplas em nomes com espaços ou símbolos.
read-expected-dot-attribute = Esperava-se um atributo como label="5", ou o ] final.
read-expected-dot-operator = Esperava-se -> em um digraph e -- em um graph.
read-expected-dot-end = Esperava-se o fim do arquivo depois da chave que fecha o grafo.
read-expected-map-header = Esperavam-se as linhas "type octile", "height N", "width N" e "map".
read-expected-scenario = Esperava-se um grupo, um mapa, sua largura e altura, x e y da origem, x e y do destino e um comprimento.
read-expected-yaml = Esperava-se YAML com uma linha como "image: map.pgm".

## How a file was read

remark-title = "{ $text }" foi tomado como título.
remark-skipped = "{ $text }" foi ignorado.
remark-count = "{ $text }" foi tomado como contagem do que vem depois.
remark-lone-edge = "{ $text }" foi lido como aresta. Se for um título, ponha # antes.
remark-letter-pairs = Um par de letras como AB foi lido como uma aresta entre A e B. Se os pares forem nomes, ponha a linha from,to acima deles.
remark-columns = As arestas vão da coluna "{ $from }" à coluna "{ $to }". Nenhuma coluna dá o custo.
remark-columns-cost = As arestas vão da coluna "{ $from }" à coluna "{ $to }", com o custo em "{ $cost }".
remark-walls = As paredes são escritas como { $symbols }.
remark-start = "{ $mark }" marca a origem.
remark-goal = "{ $mark }" marca o destino.
remark-dots = Há { $count } pontos, então nenhum deles é o destino.
remark-padded = As linhas curtas foram completadas com piso.
remark-spaced = Uma coluna a cada duas é só espaçamento.
remark-numbered = Os nós são numerados a partir de { $first }.
remark-default-cost = { $count ->
    [1] Uma aresta não tem custo, então custa 1.
   *[other] { $count } arestas não têm custo, então custam 1.
}
remark-repeats = { $count ->
    [1] Uma aresta repete outra anterior e conta uma vez só.
   *[other] { $count } arestas repetem outras anteriores e contam uma vez só.
}
remark-not-symmetric = As arestas são direcionadas, pois nem todas aparecem iguais nas duas pontas.
remark-costs-differ = As arestas são direcionadas, pois dois nós se ligam nos dois sentidos com custos diferentes.
remark-text-labels = { $count ->
    [one] O rótulo de aresta "{ $text }" não é um número, e foi deixado de fora. Essa aresta custa o seu atributo weight, ou 1.
   *[other] { $count } rótulos de aresta, como "{ $text }", não são números, e foram deixados de fora. Essas arestas custam o seu atributo weight, ou 1.
}
remark-dir = O atributo dir só muda como o Graphviz desenha uma aresta, e foi ignorado.
remark-picture = A imagem tem { $width } × { $height } pixels, e cada célula, { $size } × { $size }. Célula com qualquer obstáculo é parede.
remark-spots = O ponto verde é a origem, e o vermelho é o destino.
remark-openings = As duas aberturas na borda são a origem e o destino.
remark-occupancy = Pixels: { $free } livres, { $occupied } ocupados, { $unknown } desconhecidos. Os desconhecidos ficam bloqueados.
remark-resolution = A resolução é de { $pixel } m por pixel, então uma célula tem { $cell } m de lado. Posições e custos são em células, não em metros.

## What saving in a format would lose

loss-ends = A origem e o destino não são ambos mantidos.
loss-cells = Algumas células perdem o terreno ou o custo.
loss-coords = O modo de numerar as células não é mantido.
loss-picture = A imagem por trás da grade não é mantida.
loss-nodes = Alguns nós se perdem ou mudam de nome.
loss-edges = Algumas arestas se perdem ou mudam de custo.
loss-direction = Não se mantém se as arestas são direcionadas.
loss-order = A ordem dos nós ou dos seus vizinhos muda.
loss-labels = Os rótulos dos nós não são mantidos.
loss-positions = As posições dos nós não são mantidas.
