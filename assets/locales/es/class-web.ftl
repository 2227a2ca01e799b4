manual-serve-web = Permite entrar también con un navegador. Por defecto, el puerto 2223 de la dirección en la que escucha SSH
manual-serve-web-url = La dirección que va en el enlace y en el código QR, si los navegadores llegan por un proxy
serve-bad-url = --web-url: "{ $given }" no es la dirección de un sitio. Escríbela como https://example.org/clase.

## The join screen

do-invite-browsers = Clase: dejar entrar a los móviles, con un código QR
hint-open-web = abrir a móviles
hint-qr-code = código QR
hint-large-letters = letras grandes
join-scan = Escanéalo con el móvil, o abre
join-no-room = La ventana es demasiado pequeña para un código QR. En un navegador, abre
join-web-apart = Los navegadores y ssh entran por direcciones distintas.
join-unencrypted = El enlace web no está cifrado.

## The page

hint-follow = seguir
poll-tap = Votación: toca tu respuesta.
page-joining = Entrando en la clase…
page-reconnecting = Conectando de nuevo…
page-unreachable = No se puede llegar a la clase. Quizá haya terminado, o estés en otra red. Seguimos intentándolo…
page-join-again = Volver a entrar
page-type-here = Escribe aquí
page-needs-script = Esta página necesita JavaScript.
page-fault = Algo falló en tu pantalla.
page-other-tab = La clase está abierta ahora en otra pestaña.
farewell-wrong-code = Ese no es el código de entrada. Vuelve a escanear el código QR, o revisa el final de la dirección.
