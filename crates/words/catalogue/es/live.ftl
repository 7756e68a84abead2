live-contacts =
    { $count ->
        [one] Los mensajes pasan por el repetidor { $relays }, que no puede leerlos.
       *[other] Los mensajes pasan por varios repetidores ({ $relays }), que no pueden leerlos.
    }
live-other-relays = Usar otros repetidores
live-relays = Repetidores
live-relays-advice = Una dirección por línea. Déjalo vacío para usar los habituales.
live-bad-relays = No se pueden usar estos repetidores: { $cause }.
live-connecting = Conectando…
live-offline = Ningún repetidor responde. Reintentando…
live-refused = Los repetidores rechazan los mensajes. Comprueba la fecha y la hora de este dispositivo.
live-other-tab = Ya está abierto en otra pestaña
live-go-on-here = Seguir aquí
live-bad-code = Este enlace no funciona
live-code-damaged = Se ha cortado o alterado por el camino. Pídelo de nuevo.

live-play = Jugar en directo
live-play-card = Invita a un amigo, esté donde esté
live-play-lead = Basta con enviar un enlace a tu amigo para jugar con reloj. No hace falta cuenta.
live-invite = Invitar a un amigo
live-inviting = Invita a tu amigo
live-inviting-lead = Envíale el enlace o deja que escanee el código. La partida empezará aquí cuando se una.
live-you-play = Juegas con { side-plural }.
live-waiting-for-guest = Esperando a que se una tu amigo…
live-by-link-instead = Prefiero jugar por enlace
live-invited = Te han invitado a una partida
live-invited-by = { $name } te invita a una partida
live-join = Unirse
live-first-plays = Juega quien se una primero; los demás miran.
live-joining = Entrando en la partida
live-waiting-for-host = Esperando a quien te ha invitado. Debe tener abierta la invitación.
live-here = { $who ->
    [white] Las blancas están aquí
    [black] Las negras están aquí
   *[other] { $name } está aquí
}
live-away = { $who ->
    [white] Las blancas no están
    [black] Las negras no están
   *[other] { $name } no está
}
live-doubt = La información enviada por { player-object } no coincide con tu partida. { $reason }
live-that-was-me = Fui yo
live-ask-take-back = Deshacer tu última jugada, si tu amigo acepta
live-take-back = Deshacer
live-offers-rematch = { $who ->
    [you] Propones la revancha
    [white] Las blancas proponen la revancha
    [black] Las negras proponen la revancha
   *[other] { $name } propone la revancha
}
live-accept-rematch = Aceptar revancha
live-rematch-offered = Revancha propuesta
live-on-another-device = Esta partida en directo se empezó en otro dispositivo. Continúala allí, que es donde llegan las jugadas de tu rival.
live-still-on = Esta partida sigue en juego
live-no-engine-yet = El motor está apagado para quienes juegan una partida en directo. Podrás analizarla cuando termine.
live-watching = Sigues la partida en directo
live-players-away = Los jugadores no están

class-lead = Los alumnos entran con un enlace o un código QR. Mientras trabajan, tu tabla se va llenando con sus resultados y las jugadas erróneas que han probado.
class-begin = Abrir la clase
class-back-to-lesson = Volver a la lección
class-cannot-open = Esta lección no se puede dar como clase
class-too-large = Es demasiado grande para enviarla por un repetidor. Divídela, o repártela como archivo y recoge los códigos.
class-attendance =
    { $count ->
        [0] Aún no hay nadie
        [one] 1 dispositivo conectado
       *[other] { $count } dispositivos conectados
    }
class-invite = Invita a tus alumnos
class-keep-open = Deja esta página abierta para recibir su trabajo. El enlace será el mismo cuando vuelvas.
class-renew-warning = El enlace anterior dejará de funcionar y el trabajo que aún no haya llegado no contará. Quien vuelva a unirse empezará de cero, en una fila nueva.
class-keep-link = Conservar este enlace
class-renew = Crear otro enlace
class-show = Mostrar una posición
class-showing = Todos ven este tablero
class-any-position = O pega un FEN y pulsa Intro
class-stop-showing = Dejar de mostrar
class-shown = El tablero de tu profesor
class-to-move = Juegan las { side-plural }
class-after = Tras { $played }. Juegan las { side-plural }
class-invited = Únete a la clase
class-needs-name = Escribe tu nombre para que tu profesor sepa de quién es el trabajo.
class-go-on-as = Seguir como { $name }
class-teacher-sees = Tu profesor verá tu nombre, tus resultados y tus jugadas erróneas.
class-joining = Entrando en la clase
class-waiting-for-teacher = Esperando la lección. Tu profesor debe tener abierta la clase.
class-counted = Tu profesor ya tiene tu trabajo
class-sending = Enviando tu trabajo…
class-not-counted = Tu trabajo está guardado y se enviará

devices-title = Tus dispositivos
devices-lead = Los dispositivos vinculados intercambian tus partidas, tu entrenamiento y tus lecciones siempre que Outpost esté abierto en ambos.
devices-pair = Vincular un dispositivo
devices-pair-lead = Los dos dispositivos tendrán todas tus partidas, tu entrenamiento y tus lecciones. Lo que elimines en uno desaparecerá también del otro.
devices-name = Nombre de este dispositivo
devices-name-example = Teléfono
devices-unnamed = Dispositivo sin nombre
devices-stun = Tus datos van directamente de un dispositivo al otro. Para encontrarse, cada uno consulta su propia dirección en { $server }.
devices-one-network = Tus datos van directamente de un dispositivo al otro. Con estos repetidores, los dos deben estar en la misma red.
devices-invite = Mostrar el código de vinculación
devices-go-on = Continuar
devices-scan = Escanea este código con tu otro dispositivo, o abre allí el enlace.
devices-waiting = Esperando al otro dispositivo…
devices-ask = ¿Vincular con «{ $name }»?
devices-compare = Vincúlalos solo si el otro dispositivo es tuyo y muestra este mismo número.
devices-confirm = Vincular
devices-cancel = Cancelar
devices-confirm-there = Ahora confirma en el otro dispositivo.
devices-taken = Otro dispositivo ya ha respondido a este enlace. Si no era tuyo, cancela donde lo creaste y crea un enlace nuevo.
devices-unpair = Desvincular
devices-level = Al día
devices-away = Ahora no está abierto.
devices-no-relay = Ningún repetidor responde.
devices-unreachable = Está abierto, pero no se logra una conexión directa. Pon los dos en la misma red, o pasa una copia de seguridad.
devices-exchanging = Sincronizando cambios…
devices-failing-here = El almacenamiento de este dispositivo está lleno o falla, así que no puede recibir los cambios del otro.
devices-failing-there = Su almacenamiento está lleno o falla, así que no puede recibir los cambios de este dispositivo.
devices-last-level = { $state } Última sincronización: { $when }.
devices-never-level = { $state } Aún no se ha sincronizado.

folder-choose = Mantener una copia en una carpeta
folder-writing = Guardando una copia de seguridad en «{ $folder }»…
folder-written = En «{ $folder }» se mantiene al día una copia de seguridad, { $file }. Último guardado: { $when }.
folder-failed = La copia de seguridad de «{ $folder }» no se está actualizando. Puede que el navegador necesite de nuevo tu permiso.
folder-stopped = No se ha podido guardar la copia de seguridad en tu carpeta. Ve a Ajustes.
folder-allow = Permitir y reintentar
folder-stop = Dejar de mantenerla
