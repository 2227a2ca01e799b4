## Starting the server

serve-bad-address = { $option }: "{ $given }" não é um endereço com porta. Escreva como 0.0.0.0:2222.
serve-port-in-use = A porta { $port } está em uso, talvez por outra aula. Encerre esse programa ou acrescente { $other }.
serve-port-denied = Só um administrador pode escutar na porta { $port }. Tente { $other }.
serve-not-our-address = { $option }: { $address } não é um endereço deste computador. Omita a opção para escutar em todos.
serve-needs-terminal = A tela de quem apresenta precisa de um terminal. Para servir sem ele, acrescente --headless.
serve-no-home = O servidor precisa de uma pasta para guardar a chave de host. Aponte XDG_STATE_HOME para uma em que se possa escrever.
serve-secrets-in = O código de entrada e a senha de quem apresenta estão em { $name }.
host-key-damaged = Isto não é uma chave de host. Restaure o arquivo, ou apague-o para gerar uma chave nova, sobre a qual o ssh dos alunos dará um aviso.
secrets-unreadable = São necessárias duas linhas: code = "…" e password = "…". Apague o arquivo para obter valores aleatórios.
secrets-weak-code = O código precisa de 8 a 24 letras e dígitos, com hifens simples entre eles, se quiser.
secrets-weak-password = A senha precisa de pelo menos 12 caracteres e deve ser diferente do código.

## Getting in

join-say-yes = Digite isto em um terminal e responda yes à pergunta.
join-language = Para mudar de idioma, depois de entrar tecle Enter e escolha "{ $entry }"
join-fingerprint = Chave de host: { $fingerprint }
join-loopback = Só este computador pode entrar. Para uma turma, reinicie sem --listen.
join-no-network = Só este computador pode entrar: ele está sem rede. Conecte-o e reinicie.
join-one-address = O servidor escuta só neste endereço.
join-everywhere = O servidor escuta em todos os endereços deste computador.
join-other-addresses = O servidor escuta em todos os endereços, inclusive { $addresses }.
join-advice = Ninguém conectou ainda. Confira se o firewall libera a porta TCP { $port } e se os alunos estão na mesma rede. O Wi-Fi de campus e de visitantes costuma isolar os clientes: use um ponto de acesso próprio ou um servidor que todos alcancem.
join-closed = A entrada está fechada. Abra-a no menu.
join-count = presentes: { $count }
# Shown by ssh itself, always in English and in ASCII.
class-wrong-code = Permissão negada: esse não é o código de entrada. Confira o que vem antes do @.

## The presenter's screen. Keep the counts short: they share a row with the keys.

class-empty = ninguém ainda
class-unreached = ninguém conectou
class-count = { $following } seguindo
class-count-exploring = { $following } seguindo · { $exploring } explorando
class-count-locked = travados: { $following }
class-door-closed = A entrada está fechada.
class-code-changed = O código antigo não vale mais. Quem já entrou continua.
hint-invite = como entrar
hint-advice = o que conferir
hint-recall = chamar
hint-next-address = outro endereço
do-invite = Aula: mostrar em letras grandes como entrar
do-recall = Aula: chamar todos de volta
do-lock = Aula: travar todos na lição, ou destravar
do-close-door = Aula: fechar a entrada
do-open-door = Aula: abrir a entrada
do-new-code = Aula: trocar o código de entrada
ask-end-class = { $count ->
    [1] Há um aluno aqui. Encerrar a aula?
   *[other] Há { $count } alunos aqui. Encerrar a aula?
}

## A student's screen

class-following = Seguindo a aula
class-locked = Travado na aula
class-no-presenter = Sem apresentador
class-exploring = Por conta · f seguir
hint-explore = explorar
do-rejoin = Seguir quem apresenta
do-resume = Voltar ao meu trabalho
class-recalled = Quem apresenta chamou todos de volta. O seu trabalho fica guardado no menu.
class-is-locked = Quem apresenta travou a turma na lição.
class-no-memory = O servidor não tem mais memória para uma execução sua neste mundo. Tente um menor, ou mais tarde.
class-journey-cut = Em um servidor compartilhado, uma tecla só leva até aqui.

## The last line of a connection

farewell-left = Você saiu da aula.
farewell-class-over = A aula terminou: o servidor foi encerrado.
farewell-replaced = Quem apresenta entrou de outro lugar.
farewell-link-lost = Sua conexão travou. Execute o mesmo comando para entrar de novo.
farewell-fault = Algo deu errado na sua tela. Execute o mesmo comando para entrar de novo.
farewell-no-terminal = O pathstep precisa de um terminal: execute ssh -t, sem comando e sem pipe.
farewell-closed = Quem apresenta fechou a entrada. Peça que a abra.
farewell-full = A aula está cheia: tem 1.000 alunos.

do-ask-class = Turma: perguntar a todos, ou revelar os votos
hint-ask = perguntar à turma
hint-ask-next = próxima pergunta
hint-watch-mistake = ver o erro
poll-title = Votação
poll-answer = A resposta
poll-answered = respostas: { $answered } de { $count }
poll-voted = Sua resposta foi enviada: { $reply }. Você pode mudá-la até a revelação.
poll-pick = Votação: aperte a letra da sua resposta.
poll-picked = Resposta enviada: { $reply }. Você pode mudá-la até a revelação.
poll-wait = Isso precisa esperar até que a resposta seja revelada.
poll-mistake-back = Esc volta aos votos.
poll-not-open = A votação desta pergunta ainda não foi aberta.
poll-reveal-first = A pergunta ainda está aberta. Aperte a para revelar os votos, ou Esc para cancelá-la.
poll-nothing-left = Não há mais nada para prever a partir deste passo.
poll-score = { $count ->
    [0] Ninguém respondeu.
   *[other] Acertos: { $right } de { $count }.
}
poll-mistake = A confusão mais comum, com { $count ->
    [one] um voto
   *[other] { $count } votos
}: { $name }.
