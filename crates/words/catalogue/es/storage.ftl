storage-cause =
    { $cause ->
        [denied] el navegador no deja que esta página guarde nada
        [blocked] hay una versión anterior de Outpost abierta en otra pestaña. Ciérrala o recárgala, y esta continuará
        [outdated] se ha abierto una versión más reciente de Outpost en otra pestaña. Recarga esta
       *[failed] el almacenamiento del navegador está lleno o falla
    }
storage-unreachable = Ahora no se pueden leer tus partidas ni tu progreso: { storage-cause }.
storage-unsaved = Tu progreso no se está guardando: { storage-cause }.
storage-full = Tu progreso no se está guardando: el almacenamiento del navegador está lleno o falla. Una copia de seguridad, desde Ajustes, lo conservaría todo.
storage-damaged = El registro guardado «{ $key }» está dañado ({ $detail }). Se ha dejado como estaba.
storage-other-version = El registro guardado «{ $key }» tiene el formato { $version }, que esta versión de Outpost no puede leer. Se ha dejado como estaba.
storage-no-game = La partida «{ $id }» no está en la biblioteca de este navegador. Para enviar una partida a otro dispositivo, usa Compartir.
storage-no-chapter = Este capítulo no está guardado en este navegador, o se ha eliminado.
storage-game-deleted = Esta partida se ha eliminado.
storage-game-unreachable = Ahora no se puede leer: { storage-cause }.
