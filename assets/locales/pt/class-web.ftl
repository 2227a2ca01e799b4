manual-serve-web = Deixa entrar também pelo navegador. O padrão é a porta 2223 do endereço em que o SSH escuta
manual-serve-web-url = O endereço que vai no link e no QR code, se os navegadores chegam por um proxy
serve-bad-url = --web-url: "{ $given }" não é o endereço de um site. Escreva como https://example.org/aula.

## The join screen

do-invite-browsers = Turma: deixar celulares entrarem, por QR code
hint-open-web = abrir a celulares
hint-qr-code = QR code
hint-large-letters = letras grandes
join-scan = Aponte a câmera do celular, ou abra
join-no-room = A janela é pequena demais para um QR code. No navegador, abra
join-web-apart = Os navegadores e o ssh entram por endereços diferentes.
join-unencrypted = O link da web não é criptografado.

## The page

hint-follow = seguir
poll-tap = Votação: toque na sua resposta.
page-joining = Entrando na aula…
page-reconnecting = Conectando de novo…
page-unreachable = Não foi possível alcançar a aula. Talvez ela tenha terminado, ou você esteja em outra rede. Ainda tentando…
page-join-again = Entrar de novo
page-type-here = Digite aqui
page-needs-script = Esta página precisa de JavaScript.
page-fault = Algo deu errado na sua tela.
page-other-tab = A aula agora está aberta em outra aba.
farewell-wrong-code = Esse não é o código de entrada. Leia o QR code de novo, ou confira o final do endereço.
