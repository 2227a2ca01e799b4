## The ways in

do-edit = Editar este mundo
do-own-problem = Meu próprio problema…
do-draw-map = Desenhar um mapa novo
do-draw-graph = Desenhar um grafo novo

## The editor's keys. The help and the menu share these.

edit-move = Mover o cursor
edit-paint = Pintar ou apagar a célula
edit-draw = Ligar ou desligar o desenho ao mover o cursor
edit-floor = Pincel: piso
edit-wall = Pincel: parede
edit-cost = Pincel: terra com esse custo de entrada
edit-cost-of = Pincel: terra de custo { $cost }
edit-water = Pincel: água
edit-air = Pincel: ar
edit-add = Adicionar um nó…
edit-join = Começar ou terminar uma aresta
edit-carry = Mover o nó
edit-rename = Renomear o nó…
edit-estimate = Dar uma estimativa (h) ao nó…
edit-delete = Excluir o nó, ou a aresta começada
edit-start = Pôr a origem aqui
edit-goal = Pôr o destino aqui, ou tirá-lo
edit-undo = Desfazer
edit-redo = Refazer
edit-zoom-in = Ampliar
edit-zoom-out = Reduzir
edit-search = Mostrar toda a busca, ou só o caminho
edit-save = Salvar
edit-menu = Menu
edit-escape = Voltar à busca
edit-help = Ajuda
edit-quit = Sair
help-grid = Com o mouse, arraste para pintar, ou arraste a origem ou o destino. O menu redimensiona, preenche e salva.
help-graph = Para mudar ou excluir uma aresta, comece-a em um nó e vá ao outro. Com o mouse, arraste um nó para movê-lo. O menu torna as arestas direcionadas e salva.

## The rest of its menu

edit-run = Percorrer passo a passo
edit-resize = Redimensionar…
edit-fill = Preencher com o pincel a área sob o cursor
edit-clear = Limpar o mapa
edit-go-to = Levar o cursor a…
edit-join-by-name = Adicionar uma aresta daqui até…
edit-one-way = Tornar as arestas direcionadas
edit-two-way = Tornar as arestas não direcionadas
edit-arrange = Dispor os nós automaticamente
edit-edge-cost = Mudar o custo de { $edge }…
edit-edge-delete = Excluir a aresta { $edge }

## Its screen. The names of the tools share one row, and so do the hints.

editor-title = Editor
editor-new = um mundo novo
editor-unsaved = não salvo
tool-floor = piso
tool-wall = parede
tool-cost = custo
tool-water = água
tool-air = ar
tool-add = nó
tool-join = aresta
tool-carry = mover
tool-rename = nome
tool-delete = apagar
tool-start = origem
tool-goal = destino
hint-paint = pintar
hint-draw = traçar
hint-stop-drawing = parar
hint-undo = desfazer
hint-run = rodar
hint-drop = soltar
hint-join = ligar
hint-new-node = novo nó
hint-delete-edge = apagar aresta

draft-path = { $length }.
draft-no-path = Não há caminho.
draft-no-goal = Ainda não há destino. Aperte g para pô-lo no cursor.
draft-searching = Buscando…
cursor-cell = { $kind ->
    [wall] { $cell } é parede.
    [water] { $cell } é água.
    [air] { $cell } é ar.
   *[land] { $cost ->
        [1] { $cell } é piso.
       *[other] Entrar em { $cell } custa { $cost }.
    }
}
cursor-node = O cursor está em { $node }.
cursor-estimate = O cursor está em { $node }, com h = { $h }.
draft-no-estimate = { $node } ainda não tem estimativa. Vá até ele e aperte h.
table-lost-goal = As estimativas eram para esse nó, então não são mais usadas. Aperte u para desfazer.
hand-drawing = Desenhando: toda célula em que o cursor entra é pintada.
hand-moving = Movendo { $node }: use as setas.
hand-joining = Aresta a partir de { $node }: vá à outra ponta e aperte Espaço.

ask-size = Quantas colunas e linhas? Digite como 41x21.
ask-place = Levar o cursor aonde? Digite o nome de um nó ou uma célula, como 3,4.
ask-new-node = Como se chama o novo nó?
ask-name = Como este nó vai se chamar?
ask-other-end = A que nó a aresta leva?
ask-new-cost = Quanto custa a nova aresta?
ask-edge-cost = Quanto custa esta aresta?
ask-estimate = Qual é a estimativa deste nó até o destino? Um traço a remove.
expected-cost = Esperava-se um número, como 12 ou 2.5.
name-taken = Já existe um nó chamado "{ $name }".
last-node = Um grafo precisa de pelo menos um nó.
no-such-edge = Nenhuma aresta leva até lá.
no-wall-on-end = Uma parede não pode cobrir a origem nem o destino. Mova-os antes, com s ou g.
cannot-carry = Só se pode mover nós com o grafo inteiro na tela. Uma janela maior mostra mais.
cannot-run-yet = Ainda não dá para executar.
nothing-to-undo = Não há nada a desfazer.
nothing-to-redo = Não há nada a refazer.
room-grid = Aqui uma grade pode ter no máximo { $cells } células, como { $side } × { $side }.
room-graph = Aqui um grafo pode ter no máximo { $nodes } nós e { $edges } arestas.

## My own problem

sheet-invitation = Digite ou cole um labirinto, uma lista de arestas, uma matriz, um array do seu código ou DOT. O desenho aparece aqui enquanto você digita.
sheet-example-maze = Labirinto
sheet-example-edges = Arestas
sheet-example-list = Vizinhos
sheet-run = Percorrer passo a passo
sheet-check = Conferir minha resposta nele
sheet-edit = Alterar desenhando
sheet-read-as = Ler como: { $format }
sheet-format = Formato:
sheet-any-format = automático
sheet-one-is-floor = Ler 1 como piso e 0 como parede
sheet-one-is-wall = Ler 1 como parede e 0 como piso
sheet-clear = Apagar tudo
sheet-doubt = Isto pode ser lido de dois jeitos. Aperte Ctrl-D para ver os dois e escolher.
sheet-too-long = O texto pode ter no máximo { $size } KiB, então isso não foi incluído.
hint-done = pronto
hint-new-line = nova linha
hint-keep-typing = continuar digitando

## Saving

do-save = Salvar { $name }
do-save-lesson = Salvar como lição…
do-save-map = Salvar como mapa de texto…
do-save-graph = Salvar o grafo como texto…
new-file-name = meu-mundo
ask-save-anyway = Salvar mesmo assim?
doubt-exists = { $name } já existe e será substituído.
doubt-changed = { $name } mudou desde que foi aberto, e essas mudanças serão perdidas.
doubt-comments = Os comentários de { $name } não são mantidos.
doubt-spelling = { $name } será escrito à maneira do pathstep: seus símbolos, sua disposição e seus cabeçalhos de coluna não são mantidos.
doubt-map-text = O mapa de { $name } é reescrito, então textos como "{ $text }" não são mantidos.
holds-more = { $name } contém mais do que o mundo, como "{ $text }", então não será substituído. Use um novo nome.
holds-comments = { $name } tem comentários que seriam perdidos, então não será substituído. Use um novo nome.
holds-other = { $name } contém algo que o pathstep não sabe gravar, então não será substituído. Use um novo nome.
holds-source = O mundo foi aberto de { $name }, então o arquivo não será substituído. Use um novo nome.
omits-moments = { $count ->
    [1] A nota ou pergunta em { $moments } não é mantida, pois isso já não acontece.
   *[other] { $count } notas ou perguntas não são mantidas, pois seus momentos já não acontecem, como { $moments }.
}
omits-guide = A tarefa da lição, ou seus textos de abertura e fechamento, não são mantidos.
omits-rival = A execução comparada é descartada, pois não funciona neste mundo.
omits-rival-choices = As escolhas da segunda execução não são mantidas.
omits-lesson = Só o mundo é mantido. Uma lição guardaria também ajustes, escolhas e notas.
saved-cannot-run = Até que possa ser executado, só "pathstep edit" o abrirá.
cannot-be-a-lesson = Nenhum arquivo de lição daria exatamente esta execução, então nada foi salvo. Salve o mundo como texto.
cannot-write-kind = { $name }: não se pode gravar esse tipo de arquivo. Use um nome terminado em .txt, .dot ou .toml.
not-a-file = { $name } não é um arquivo. Digite o nome de um arquivo.
no-files-here = Daqui não se pode salvar nada.

unsaved-title = Seu trabalho não foi salvo
unsaved-keep-text = Guardar o texto digitado para a próxima vez
unsaved-save = Salvar antes
unsaved-never = Descartar
unsaved-stay = Continuar trabalhando nele
do-kept = Trabalho não salvo da última vez…
kept-notice = O trabalho não salvo da última vez está no menu.
kept-recover = Continuar com "{ $name }"
kept-later = Agora não
kept-forget = Excluir todo esse trabalho
kept-text-name = digitado
kept-sheet-in-use = "Meu próprio problema" tem outro texto não salvo. Salve o mundo dele ou apague-o antes.
kept-elsewhere = Seu trabalho não salvo não pôde ir para a pasta de costume, então está em { $name }. Ele será oferecido na próxima vez. Salve-o logo, pois o sistema limpa essa pasta.
kept-nowhere = Seu trabalho não salvo não pôde ser guardado em nenhuma pasta, então está impresso acima. Copie-o para um arquivo.
