## Keys. The help and the menu share these.

do-forward = Avançar
do-back = Recuar
do-longer = Avanços maiores
do-shorter = Avanços menores
do-first = Primeiro passo
do-last = Último passo
do-go-to = Ir a um passo…
do-play = Animar ou pausar
do-faster = Animar mais rápido
do-slower = Animar mais devagar
do-cursor = Cursor: escolher, inspecionar, deslocar e ampliar
do-next-view = Próxima vista
do-menu = Menu
do-escape = Voltar
do-help = Ajuda
do-quit = Sair
help-title = Teclas
help-strides = Um avanço é um passo, um nó ou um marco (um anel, um retrocesso, um caminho). O resto está no menu: aperte Enter e digite para procurar.
help-cursor = Com o cursor à vista, as setas o movem, Enter escolhe um nó candidato, Espaço avança, e + e - mudam o zoom.

## The menu

menu-type-to-search = Digite para procurar
menu-search = Procurar: { $text }
menu-nothing = Nada encontrado.
do-lessons = Lições…
do-built-in = Mundos incluídos…
do-open = Abrir um arquivo…
do-language = Idioma…
do-view = Vista…
do-compare = Comparar com…
do-change-first = Alterar a primeira execução
do-change-second = Alterar a segunda execução
do-stop-comparing = Parar de comparar
do-keep-looking = Procurar outros caminhos
do-jump = Saltar ao passo { $step }, quando se chegou a { $node }
do-start-here = Começar em { $node }
do-goal-here = Pôr o destino em { $node }
do-new-map = Novo mapa aleatório
do-zoom-in = Ampliar
do-zoom-out = Reduzir
do-follow = Acompanhar a ação quando ampliado
do-hold = Manter a imagem parada quando ampliada
do-show-notes = Mostrar as notas da lição
do-hide-notes = Ocultar as notas da lição
do-command-line = Mostrar a linha de comando desta execução
pick-goal = "{ $algorithm }" precisa de um destino. Leve o cursor até ele com as setas e aperte Enter.
do-about = Como este mundo foi lido
do-reread = Ler o arquivo de outro jeito…
do-legend = Dizer o que são os símbolos…
do-no-edge = O número para "sem aresta"…
do-literal = Ler ao pé da letra
do-interpret = Deixar de ler ao pé da letra
do-svg = Exportar a imagem como SVG…
do-markdown = Exportar o rastreio como Markdown…
do-csv = Exportar o rastreio como CSV…
do-other-size = Outro tamanho…
do-other-number = Outro número…

view-everything = Tudo
view-picture = Só a imagem
view-tree = Árvore de busca
view-table = A tabela da prova
view-list = Lista de adjacência
view-matrix = Matriz de adjacência

## Settings and their values

setting-algorithm = Algoritmo
setting-cell-size = Tamanho da célula em pixels
setting-coords = Coordenadas
setting-count-from = Contar a partir de
setting-moves = Movimentos
setting-unit = Unidade
setting-terrain = Terreno
setting-from = Origem
setting-to = Destino
setting-order = Ordem dos vizinhos
setting-goal-test = Teste de objetivo
setting-variant = Recursão ou pilha
setting-whole = Percorrer todos os nós
setting-depth-limit = Limite de profundidade
setting-estimates = Estimativas (h)
setting-weight = Peso da estimativa
setting-reopen = Reabrir nós terminados
setting-ties = Empates na fila
setting-wave-start = Primeiro número da onda
setting-border = Borda do mapa
usual-value = padrão: { $value }
no-end = nenhum
moves-4 = sem diagonais
moves-8 = também diagonais
moves-8-cut = diagonais, cortando quinas
goal-test-enqueue = ao entrar na fila
goal-test-dequeue = ao sair da fila
variant-recursive = recursiva
variant-stack = pilha, marca ao desempilhar
variant-mark-on-push = pilha, marca ao empilhar
whole-yes = recomeça até não restar nenhum
whole-no = só de uma origem
estimates-table = uma tabela
estimates-own = a tabela do próprio mundo
do-type-estimates = Digitar uma lista…
do-open-estimates = Ler um arquivo…
estimates-positions = linhas retas
estimates-manhattan = Manhattan
estimates-octile = octil
estimates-euclidean = euclidiana
estimates-chebyshev = Chebyshev
estimates-zero = sempre 0
reopen-yes = reabre
reopen-no = nunca reabre
ties-oldest = o mais antigo primeiro
ties-newest = o mais novo primeiro
ties-name = por nome
border-open = não é obstáculo
border-wall = é parede

## Prompts and cards

ask-step = Ir a qual passo?
ask-from = Onde começar? Digite o nome de um nó ou uma célula, como 3,4.
ask-to = Onde fica o destino? Digite o nome de um nó, uma célula como 3,4 ou "none" para nenhum.
ask-order = Em que ordem? Digite nomes, ou direita, baixo, esquerda e cima, separados por vírgulas. Ou digite "sorted" (por nome) ou "default" (padrão).
ask-unit = Quantas células de largura tem a unidade?
ask-depth-limit = Até quantos movimentos a busca pode descer? Digite um número, ou "none".
ask-weight = Quantas vezes a estimativa conta? No A* comum, 1.
ask-estimates = Digite cada nó com sua estimativa, como S=5, A=6.
ask-estimates-file = Qual arquivo tem as estimativas?
ask-wave-start = Com que número a onda começa?
ask-cell-size = Quantos pixels de largura tem uma célula?
ask-file = Abrir qual arquivo?
ask-legend = O que são os símbolos? Digite entradas como 0=wall,m=start. Cada um é wall, floor, water, air, start, goal ou um custo.
ask-no-edge = Que número significa "sem aresta"? Digite 0 se todos os outros forem custos.
ask-export = Salvar com que nome?
ask-yes-no = Digite s para sim ou n para não.
ask-replace = { $name } já existe. Substituir?
saved = Salvo em { $name }.
saved-part = Os primeiros { $count } passos foram salvos em { $name }. "pathstep trace --table" imprime uma execução de qualquer tamanho.
about-title = Este mundo
command-title = Linha de comando
command-json = Isto mostra a resposta em JSON:
command-needs-file = Este mundo ainda não está em um arquivo. Salve-o como lição e abra-a.
command-omits-choices = As escolhas feitas no percurso não entram nela. Uma lição salva as guarda.
needs-terminal = A tela precisa de um terminal. Sem ele, use "pathstep solve" para a resposta ou "pathstep trace" para cada passo.
