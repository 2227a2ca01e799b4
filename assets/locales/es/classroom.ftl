## Starting the server

serve-bad-address = { $option }: "{ $given }" no es una dirección con puerto. Escríbela como 0.0.0.0:2222.
serve-port-in-use = El puerto { $port } está en uso, quizá por otra clase. Detén ese programa o añade { $other }.
serve-port-denied = Solo un administrador puede escuchar en el puerto { $port }. Prueba { $other }.
serve-not-our-address = { $option }: { $address } no es una dirección de este equipo. Omite la opción para escuchar en todas.
serve-needs-terminal = La pantalla de quien presenta necesita una terminal. Para servir sin ella, añade --headless.
serve-no-home = El servidor necesita una carpeta donde guardar su clave de host. Apunta XDG_STATE_HOME a una en la que se pueda escribir.
serve-secrets-in = El código de acceso y la contraseña de quien presenta están en { $name }.
host-key-damaged = Esto no es una clave de host. Restaura el archivo, o bórralo para obtener una clave nueva, de la que avisará el ssh de los estudiantes.
secrets-unreadable = Hacen falta dos líneas: code = "…" y password = "…". Borra el archivo para obtener valores al azar.
secrets-weak-code = El código necesita de 8 a 24 letras y dígitos, con guiones sueltos entre ellos si quieres.
secrets-weak-password = La contraseña necesita al menos 12 caracteres y debe ser distinta del código.

## Getting in

join-say-yes = Escribe esto en una terminal y responde yes a la pregunta.
join-language = Para cambiar de idioma, una vez dentro pulsa Enter y elige "{ $entry }"
join-fingerprint = Clave de host: { $fingerprint }
join-loopback = Solo este equipo puede entrar. Para una clase, reinicia sin --listen.
join-no-network = Solo este equipo puede entrar: no tiene red. Conéctalo y reinicia.
join-one-address = El servidor escucha solo en esta dirección.
join-everywhere = El servidor escucha en todas las direcciones de este equipo.
join-other-addresses = El servidor escucha en todas las direcciones, también en { $addresses }.
join-advice = Nadie ha conectado aún. Comprueba que el cortafuegos permite el puerto TCP { $port } y que los estudiantes están en la misma red. El wifi de campus o de invitados suele aislar a los clientes: usa un punto de acceso propio o un servidor al alcance de todos.
join-closed = La entrada está cerrada. Ábrela desde el menú.
join-count = presentes: { $count }
# Shown by ssh itself, always in English and in ASCII.
class-wrong-code = Permiso denegado: ese no es el código de acceso. Revisa lo que va antes de la @.

## The presenter's screen. Keep the counts short: they share a row with the keys.

class-empty = nadie aún
class-unreached = nadie conectó
class-count = { $following } siguiendo
class-count-exploring = { $following } siguiendo · { $exploring } explorando
class-count-locked = fijados: { $following }
class-door-closed = La entrada está cerrada.
class-code-changed = El código anterior ya no sirve. Quien ya entró sigue dentro.
hint-invite = cómo entrar
hint-advice = qué revisar
hint-recall = llamar
hint-next-address = otra dirección
do-invite = Clase: mostrar en letras grandes cómo entrar
do-recall = Clase: llamar a todos de vuelta
do-lock = Clase: fijar a todos en la lección, o soltarlos
do-close-door = Clase: cerrar la entrada
do-open-door = Clase: abrir la entrada
do-new-code = Clase: cambiar el código de acceso
ask-end-class = { $count ->
    [1] Hay un estudiante. ¿Terminar la clase?
   *[other] Hay { $count } estudiantes. ¿Terminar la clase?
}

## A student's screen

class-following = Siguiendo la clase
class-locked = Fijado a la clase
class-no-presenter = Sin presentador
class-exploring = Por tu cuenta · f seguir
hint-explore = explorar
do-rejoin = Seguir a quien presenta
do-resume = Volver a mi trabajo
class-recalled = Quien presenta ha llamado a todos de vuelta. Tu trabajo queda guardado en el menú.
class-is-locked = Quien presenta ha fijado la clase en la lección.
class-no-memory = Al servidor no le queda memoria para una ejecución tuya en este mundo. Prueba uno menor, o más tarde.
class-journey-cut = En un servidor compartido, una tecla solo llega hasta aquí.

## The last line of a connection

farewell-left = Has salido de la clase.
farewell-class-over = La clase ha terminado: se detuvo el servidor.
farewell-replaced = Quien presenta ha entrado desde otro lugar.
farewell-link-lost = Tu conexión se atascó. Ejecuta el mismo comando para volver a entrar.
farewell-fault = Algo falló en tu pantalla. Ejecuta el mismo comando para volver a entrar.
farewell-no-terminal = pathstep necesita una terminal: ejecuta ssh -t, sin comando ni tubería.
farewell-closed = Quien presenta ha cerrado la entrada. Pide que la abra.
farewell-full = La clase está llena: tiene 1000 estudiantes.

do-ask-class = Clase: preguntar a todos, o revelar los votos
hint-ask = preguntar a la clase
hint-ask-next = otra pregunta
hint-watch-mistake = ver el error
poll-title = Votación
poll-answer = La respuesta
poll-answered = respuestas: { $answered } de { $count }
poll-voted = Tu respuesta se envió: { $reply }. Puedes cambiarla hasta que se revele.
poll-pick = Votación: pulsa la letra de tu respuesta.
poll-picked = Respuesta enviada: { $reply }. Puedes cambiarla hasta que se revele.
poll-wait = Eso debe esperar a que se revele la respuesta.
poll-mistake-back = Esc vuelve a los votos.
poll-not-open = La votación de esta pregunta aún no se ha abierto.
poll-reveal-first = La pregunta sigue abierta. Pulsa a para revelar los votos, o Esc para cancelarla.
poll-nothing-left = No queda nada que predecir a partir de este paso.
poll-score = { $count ->
    [0] Nadie respondió.
   *[other] Aciertos: { $right } de { $count }.
}
poll-mistake = La confusión más común, con { $count ->
    [one] un voto
   *[other] { $count } votos
}: { $name }.
