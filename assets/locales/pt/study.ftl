## Answers that could not be read

answer-empty = A resposta não cita nenhum nó. Escreva uma lista, como "A B C" ou "(0,0) (0,1)".
answer-one-node = Indique só um nó.
answer-number = Digite um número.
answer-yes-or-no = Responda sim ou não.
answer-input-taken = O mundo e a resposta não podem vir ambos da entrada padrão. Coloque um deles em um arquivo.
answer-yes = sim
answer-no = não
answer-class = Responda árvore, retorno, avanço ou cruzada.
class-tree = árvore
class-back = retorno
class-forward = avanço
class-cross = cruzada

## Marking homework

mark-right = Certo.
mark-order-right = A ordem dos nós está certa.
mark-wrong = O item { $entry }, { $node }, está errado.
mark-wrong-cost = O número do item { $entry } está errado: o custo de { $node } é { $right }, e não { $typed }.
mark-wrong-depth = O número do item { $entry } está errado: a profundidade de { $node } é { $right }, e não { $typed }.
mark-wrong-total = O número do item { $entry } está errado: o custo de { $node } é { $right }, ou { $total } com a estimativa, e não { $typed }.
mark-wrong-estimate = A entrada { $entry } tem o número errado: o custo de { $node } é { $right }, e a estimativa, { $total }, não { $typed }.
mark-wrong-cell = O número em { $node } está errado.
mark-stops-early = A resposta está incompleta. Até aqui está certa, mas falta o item { $entry }.
mark-runs-on = A resposta tem itens a mais. A busca termina antes do item { $entry }, { $node }.
mark-could = Nessa posição poderia estar { $nodes }.
mark-must = Nessa posição deveria estar { $node }.
listing-entered = A resposta foi lida como os nós na ordem em que são visitados.
listing-walk = A resposta foi lida como os nós visitados, com cada nó ao qual a busca retrocede.
listing-turns = A resposta foi lida como os nós visitados, com o nó de onde a busca segue após retroceder.
listing-paths = A resposta foi lida como os caminhos, na ordem em que são encontrados.
listing-enqueued = A resposta foi lida como os nós na ordem em que entram na fila.
listing-expanded = A resposta foi lida como os nós na ordem em que saem da fila.
listing-expanded-then-goal = A resposta foi lida como os nós na ordem em que saem da fila, e depois o destino.
listing-spread = A resposta foi lida como os nós na ordem em que a onda os numera.
listing-descent = A resposta foi lida como a descida pela onda.
listing-measured = A resposta foi lida como as células na ordem em que são medidas.
listing-labels = A resposta foi lida como a tabela de números, a partir da linha de cima.
note-departs-sorted = Ela deixa de seguir a ordem alfabética no item { $entry }: se a correção desempatar pelo nome, o esperado é { $node }.
note-departs-directions = Ela deixa de seguir a ordem { $order } no item { $entry }: se a correção usar essa ordem, o esperado é { $node }.
note-is-a-path = Sua resposta é um caminho da origem ao destino, mas o exercício pede todos os nós que a busca visita, em ordem.
note-passes-goal = Ela continua depois do destino, { $goal }, e está certa para uma busca sem destino.
note-restarts = Ela recomeça em cada parte do grafo que ficou fora de alcance, como fazem alguns livros.
note-numbers-ignored = Alguns números não foram conferidos. Só se confere o custo ou a profundidade depois do nó, como em "B (3)".

## The rule that an answer breaks. $node is the node that was named, or asked about.

rule-begins-at = A lista começa com { $other }.
rule-obstacle = Não dá para ocupar { $node }: é um obstáculo, ou a unidade não cabe ali.
rule-corner = Ir de { $other } a { $node } cortaria uma quina. Na diagonal, as duas células ao lado precisam estar livres.
rule-not-a-neighbour = A busca está agora em { $other }, e nenhum movimento leva dali a { $node }.
rule-visited = O nó { $node } já foi visitado.
rule-queued = { $node } já entrou na fila, e nenhum nó entra duas vezes.
rule-tried = O nó { $node } já foi tentado a partir de { $other }.
rule-no-dead-end = Ainda falta tentar um vizinho de { $other }, então a busca não retrocede.
rule-backs-up = A busca não tem como avançar a partir de { $other }, então volta um passo, para { $back }.
rule-out-of-order = Na ordem indicada, { $other } vem antes de { $node }.
rule-path-order = A busca esgota os caminhos que começam da mesma forma antes de tentar outros, e o próximo passa por { $other }.
rule-not-waiting = { $node } ainda não está na fila.
rule-behind = { $other } entrou na fila antes de { $node }, então está na frente.
rule-missing = { $node } também deve estar na fila.
rule-not-cheapest = { $node } está na fila com valor { $total }, mas { $other } tem só { $lowest }, e o menor sai primeiro.
rule-not-one-less = { $other } vale { $number }, então o próximo nó deve valer { $lower }, o que não é o caso de { $node }.
rule-ring-open = { $other } recebe { $number }, então a onda chega lá antes de chegar a { $node }.
rule-unreached = Nenhuma onda alcança { $node }, que fica com 0.
rule-source = A onda começa em { $node }, que vale { $number }.
rule-one-more = O vizinho de menor valor de { $node } é { $other }, com { $lower }, então { $node } recebe { $number }.
rule-square = O maior quadrado livre com { $node } no canto superior esquerdo é { $number } × { $number }.
rule-cheaper = O caminho por { $other } custa { $new }. É menos que { $old }, então { $node } passa a custar { $new }.
rule-no-cheaper = O caminho por { $other } custa { $new }. Não é menos que { $old }, então { $node } mantém o custo.
rule-adds = O caminho até { $node } custa g = { $cost }, então f = { $formula } = { $total }.
rule-finishes = Um só relógio avança a cada entrada e a cada saída. Ele marcava { $lower }, então { $node } termina em { $number }.

## Misconceptions: a short name, and what to understand

diagnosis-first = Parece ser uma confusão comum: { $name }.
diagnosis-other-search = Parece ser outro tipo de busca: { $name }.
diagnosis-second = Também pode ser: { $name }.
misconception-wrong-order = outra ordem de vizinhos
misconception-stack-for-queue = pilha em vez de fila
misconception-queue-for-stack = fila em vez de pilha
misconception-mark-on-push = marcar ao empilhar
misconception-mark-late = marcar tarde demais
misconception-never-unmarks = esquecer de desmarcar
misconception-unmarks = desmarcar na volta
misconception-jump-to-start = saltar para a origem
misconception-cuts-corner = cortar uma quina
misconception-wave-from-start = onda a partir da origem
misconception-first-sight = parar ao avistar o destino
misconception-ignores-estimate = omitir a estimativa
misconception-estimate-alone = guiar-se só pela estimativa
misconception-adds-costs = somar o custo até aqui
misconception-ignores-costs = ignorar os custos
misconception-ignores-size = ignorar o tamanho da unidade
misconception-brushfire-for-clearance = brushfire em vez de folga
advice-wrong-order = O método está certo, mas este exercício diz em que ordem tentar os vizinhos.
advice-stack-for-queue = A busca em largura retira o nó que espera há mais tempo, não o mais recente.
advice-queue-for-stack = A busca em profundidade continua do nó mais recente e deixa os irmãos dele para depois.
advice-mark-on-push = Muitos cursos empilham e marcam todos os vizinhos de uma vez. A busca recursiva usada aqui só marca um nó ao entrar nele.
advice-mark-late = Marque o nó quando ele entra na fila, não quando sai; senão, ele pode entrar duas vezes.
advice-never-unmarks = Desmarque o nó ao sair dele, para que outros caminhos possam usá-lo.
advice-unmarks = Quando basta um caminho, o nó continua marcado depois que a busca retrocede.
advice-jump-to-start = Em um beco sem saída, volte um nó por vez e veja se dá para avançar a partir de cada um.
advice-cuts-corner = Para andar na diagonal, as duas células ao lado precisam estar livres.
advice-wave-from-start = A onda parte do destino, para que os números desçam até ele de qualquer lugar.
advice-first-sight = Ainda pode surgir um caminho mais barato, então só pare quando o destino sair da fila.
advice-ignores-estimate = A estimativa h também decide. Guiar-se só pelo custo até aqui é Dijkstra.
advice-estimate-alone = O A* pega o menor f = g + h. Só por h, é a busca gulosa.
advice-adds-costs = A busca gulosa pega o menor h, custe o que custar chegar lá. Somando g, é o A*.
advice-ignores-costs = De uma fila de prioridade sai o menor item, não o mais antigo.
advice-ignores-size = Todas as células sob a unidade devem estar livres, não só a superior esquerda.
advice-brushfire-for-clearance = Folga não é a distância a um obstáculo. É o lado do quadrado livre que se abre para baixo e para a direita.

## Questions, and the two hints for each

ask-move = A busca está em { $node }. Para que nó ela vai agora, avançando ou voltando?
ask-joins = A busca examina os vizinhos de { $node }. Qual é o próximo a entrar na fila?
ask-queue = { $node } acaba de sair da fila. Como fica a fila, do início ao fim, depois de examinar seus vizinhos?
ask-leaves = Qual é o próximo nó a sair da fila?
ask-settles = Qual é o próximo nó a sair da fila de prioridade?
ask-cost = A busca examina { $node } a partir de { $other }. Com que custo { $node } fica?
ask-wave = Que número a onda dará a { $node }?
ask-down = A descida está em { $node }. Para onde vai agora?
ask-clearance = Qual é a folga de { $node }?
ask-fits = Uma unidade { $size } × { $size } cabe com o canto superior esquerdo em { $node }?
ask-root = Essa árvore está pronta. Onde a busca recomeça?
ask-finish = Não resta aresta em { $node }. Qual é o seu tempo de término?
ask-class = A próxima aresta é { $other } → { $node }. É de árvore, de retorno, de avanço ou cruzada?
ask-total = { $other } (g = { $others }) alcança { $node } (h = { $estimate }) por uma aresta de { $edge }. Qual é o f de { $node }?
ask-cost-g = { $other } (g = { $others }) olha { $node } (g = { $own }), a uma aresta de { $edge }. Qual é o g de { $node } depois?
ask-pushed = { $node } está olhando seus vizinhos. Qual é empilhado agora?
ask-popped = Qual nó sai da pilha agora?
clue-move = Siga para um vizinho não marcado. Se não houver, ou se este for o destino, volte ao nó de onde veio.
clue-joins = Um vizinho entra se for transitável e nunca tiver estado na fila.
clue-queue = Quem esperava mantém o lugar. Os vizinhos novos entram no fim.
clue-leaves = O primeiro a entrar é o primeiro a sair.
clue-settles = O menor total sai primeiro, não importa quando entrou.
clue-cost = Some o custo do movimento ao custo de { $other } e fique com o menor entre isso e o custo antigo.
clue-wave = Parta de uma célula numerada e some 1 a cada movimento, pelo caminho mais curto.
clue-down = Vá para um vizinho cujo número seja um a menos.
clue-clearance = Pegue o menor valor entre as células à direita, abaixo e na diagonal, e some 1. Obstáculo ou borda vale 0.
clue-fits = Toda célula sob a unidade deve estar dentro do mapa e ser transitável para ela.
clue-root = Ela recomeça no primeiro nó que não está em nenhuma árvore.
clue-finish = Um só relógio dá os dois tempos. Ache o maior número até agora e some um.
clue-class = Se { $node } não tem tempo de término, é de retorno. Se foi descoberto depois de { $other }, de avanço. Senão, cruzada.
clue-total = Some a aresta ao g de { $other } para obter o g dele. Depois, f = { $formula }.
clue-cost-g = { clue-cost }
clue-pushed = Um vizinho é empilhado se dá para entrar nele e não está marcado.
clue-popped = O último a entrar é o primeiro a sair.
clue-look-at = Observe { $nodes }.
clue-waiting = Na fila, em ordem qualquer: { $nodes }.
reply-right = Certo.
reply-also = Também estaria certo: { $nodes }.
reply-wrong = A resposta não é { $reply }.
reply-wrong-fits = Não está certo.
reply-answer = Resposta certa: { $replies }.

## Worksheets

sheet-title = Lista de exercícios
sheet-title-key = Gabarito
sheet-student = Estudante { $number }
sheet-name = Nome:
sheet-seed = Semente { $seed }
sheet-from-to = Comece em { $start }. O destino é { $goal }.
sheet-from = Comece em { $start } e percorra tudo o que for alcançável.
sheet-cells = Escreva uma célula como { $coords }.
sheet-moves-4 = Não ande na diagonal.
sheet-moves-8 = Pode-se andar na diagonal quando as duas células ao lado estão livres.
sheet-moves-8-cut = Pode-se andar na diagonal, mesmo cortando uma quina.
sheet-unit = A unidade cobre { $size } × { $size } células, e sua posição é a célula superior esquerda.
sheet-costs = Entrar em uma célula custa o número pequeno escrito nela, ou 1 se não houver. Na diagonal, multiplique por √2.
sheet-walls = Não se entra nas células marcadas com #.
sheet-order-grid = Tente os vizinhos nesta ordem: { $order }.
sheet-order-table = Tente os vizinhos de cada nó na ordem da tabela.
sheet-estimate-manhattan = A estimativa h é o número de linhas mais o de colunas até o destino.
sheet-estimate-octile = A estimativa h é o custo até o destino em terreno aberto, com diagonais.
sheet-estimate-euclidean = A estimativa h é a linha reta até o destino.
sheet-estimate-chebyshev = A estimativa h é o número de linhas ou de colunas até o destino, o que for maior.
sheet-estimate-zero = A estimativa h é sempre 0.
sheet-task-dfs = Liste os nós na ordem em que a busca em profundidade recursiva os visita, até ela terminar.
sheet-task-all-paths = Liste os caminhos até o destino na ordem em que o backtracking os encontra.
sheet-task-first-paths = Liste os primeiros { $count } caminhos até o destino na ordem em que o backtracking os encontra.
sheet-task-bfs = Liste os nós na ordem em que entram na fila. A busca termina quando o destino entra.
sheet-task-wavefront = Escreva { $first } no destino e numere tudo o que a onda alcança.
sheet-task-brushfire = Cada obstáculo vale { $first }. Escreva em cada célula livre um a mais que no seu menor vizinho.
sheet-border-open = A borda do mapa não é obstáculo.
sheet-border-wall = O mapa é cercado por uma parede.
sheet-task-clearance = Escreva em cada célula livre o lado do maior quadrado livre que a tem no canto superior esquerdo.
sheet-task-connect = Liste as células na ordem em que uma varredura em profundidade as visita, antes de abrir qualquer parede.
sheet-task-dijkstra = Liste os nós na ordem em que saem da fila de prioridade, cada um com o seu custo.
sheet-task-astar = Liste os nós na ordem em que saem da fila de prioridade por f = { $formula }, cada um com o seu custo g.
sheet-task-greedy = Liste os nós na ordem em que saem da fila de prioridade só por h, cada um com o seu custo g. Cada nó fica com o primeiro caminho até ele.
sheet-task-iddfs = Liste os nós na ordem em que o aprofundamento iterativo entra neles, rodada por rodada desde o limite 0. Ele só evita os nós do caminho.
sheet-task-topological = Dê uma ordem dos nós em que toda aresta aponta para a frente, ou um ciclo que a impeça.
sheet-task-times = Dê a cada nó os tempos de descoberta e de término, como em A 1/8. O relógio começa em 1.
sheet-task-classes = Classifique cada aresta: de árvore, de retorno, de avanço ou cruzada.
sheet-task-limited = Liste os nós na ordem em que a busca em profundidade entra neles, até a profundidade { $limit }. Ela só evita os nós do caminho.
sheet-task-stack = Busque com uma pilha: empilhe em ordem os vizinhos sem marca, e marque o nó quando ele sai. Liste os nós na ordem em que são marcados.
sheet-task-mark-on-push = Busque com uma pilha: empilhe em ordem os vizinhos sem marca, marcando cada um ao entrar. Liste os nós na ordem em que saem.
sheet-task-whole = Liste os nós na ordem em que entram na fila.
sheet-task-late = Liste os nós na ordem em que saem da fila. O destino encerra a busca ao sair.
sheet-ties-oldest = Num empate, pegue o que recebeu o custo primeiro.
sheet-ties-newest = Num empate, pegue o que recebeu o custo por último.
sheet-ties-name = Num empate, pegue o primeiro por nome.
sheet-reopen-yes = Um nó terminado que fica mais barato volta para a fila.
sheet-reopen-no = Um nó terminado nunca volta para a fila.
sheet-any-sorted = { $order }. Qualquer outra ordem assim também está certa.
sheet-cycle = Não há, por causa do ciclo { $cycle }.
sheet-from-whole = Comece em { $start }, e depois de novo no primeiro nó que restar, até não restar nenhum.
sheet-task-path = Indique o caminho encontrado, ou diga que não existe.
sheet-task-way-down = Indique a descida a partir da origem, ou diga que não existe.
sheet-task-route = Indique uma rota para a unidade com o mínimo de movimentos, ou diga que não existe.
sheet-task-open = Que células poderiam ser abertas para ligar o resto, sempre pela passagem mais curta?
sheet-at-node = A busca está em { $node }.
sheet-at-end = A busca terminou.
sheet-no-path = Não há caminho.
sheet-one-of-several = { $path }. Qualquer rota igualmente curta também está certa.
sheet-opened = { $cells }. Qualquer passagem igualmente curta também está certa.
sheet-none-opened = Nenhuma: toda célula livre é alcançada.
sheet-column-node = Nó
sheet-column-neighbours = Vizinhos
sheet-column-costs = Vizinhos (custo)
sheet-column-estimate = Estimativa
sheet-column-number = Número
sheet-large-map = Um mapa de { $columns } × { $rows } células é grande demais para resolver à mão. Uma lista aceita até { $side } × { $side }.
sheet-large-graph = Este grafo é grande demais para resolver à mão (nós: { $nodes }, arestas: { $edges }). Uma lista aceita até { $most_nodes } nós e { $most_edges } arestas.
sheet-long-answer = A resposta é longa demais para fazer à mão: tem mais de { $most } entradas.
sheet-smaller = Indique um mundo menor, ou nenhum para receber mundos novos e pequenos.
sheet-too-many = Isso passa do limite de { $most } exercícios no total.

## The quiz on screen

do-predict = Prever os próximos passos
do-check = Conferir minha resposta
do-mistakes = Ver um erro em ação…
quiz-question = Pergunta { $number }
quiz-summary = Resumo
quiz-any-order = empates: vale qualquer ordem
quiz-stated-order = empates: só a ordem acima
quiz-fresh-title = problema { $seed }
quiz-hint = Quero uma dica
quiz-reveal = Mostrar a resposta
quiz-finish = Parar e ver o resumo
quiz-fix-order = Nos empates, exigir a ordem dos vizinhos
quiz-free-order = Nos empates, aceitar qualquer ordem
quiz-go-on = Seguir
quiz-watch = Ver o erro
quiz-edit = Mudar a resposta
quiz-settings = Ajustes
quiz-to-answer = Voltar à minha resposta
quiz-fresh = Novo problema
quiz-again = Repetir este
quiz-leave = Voltar à busca
quiz-homework = Digite ou cole os nós na ordem que você obteve, ou escolha-os no desenho.
quiz-homework-table = Também serve uma tabela com todos os números, com / ou uma quebra entre as linhas.
quiz-homework-terms = Será conferida como: { $algorithm }. No menu, mude isso, a origem e o destino.
quiz-too-long = Isso é longo demais para esta tela. "pathstep check" aceita respostas de qualquer tamanho.
quiz-add-first = A lista ainda está vazia. Espaço inclui o nó apontado.
quiz-nothing-asked = Nenhuma pergunta foi respondida.
quiz-score = Acertos: { $right } de { $asked }{ $hints ->
    [0] {""}
    [1] , com uma dica
   *[other] , com { $hints } dicas
}.
quiz-topic-score = { $topic }: { $right } de { $asked }.
quiz-work-on = Para treinar: { $name }.
topic-next = O próximo nó
topic-back = Retrocesso
topic-queue = A fila
topic-number = Números
topic-fits = Onde a unidade cabe
topic-class = Classes de arestas
hint-add = incluir
hint-hint = dica
hint-reveal = revelar
hint-type = digitar
hint-leave-quiz = fechar
hint-point-or-type = apontar ou digitar
legend-lit = olhe aqui
legend-lit-right = certo
legend-lit-wrong = errado
mistake-right = Correto: { $name }
mistake-wrong = ERRADO: { $name }
mistake-other = OUTRA BUSCA: { $name }
mistake-back = Esc volta à sua resposta.
mistake-hidden = Neste mundo, o erro acaba não fazendo diferença.
