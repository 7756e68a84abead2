storage-cause =
    { $cause ->
        [denied] Der Browser lässt diese Seite nichts speichern
        [blocked] In einem anderen Tab ist eine ältere Version von Outpost geöffnet. Schließe ihn oder lade ihn neu, dann geht es hier weiter
        [outdated] In einem anderen Tab wurde eine neuere Version von Outpost geöffnet. Lade diesen Tab neu
       *[failed] Der Speicher des Browsers ist voll oder defekt
    }
storage-unreachable = Deine Partien und dein Fortschritt lassen sich gerade nicht lesen: { storage-cause }.
storage-unsaved = Dein Fortschritt wird nicht gespeichert: { storage-cause }.
storage-full = Dein Fortschritt wird nicht gespeichert: Der Speicher des Browsers ist voll oder defekt. Mit einer Sicherung in den Optionen bleibt alles erhalten.
storage-damaged = Der gespeicherte Eintrag „{ $key }“ ist beschädigt ({ $detail }). Er wurde nicht verändert.
storage-other-version = Der gespeicherte Eintrag „{ $key }“ hat das Format { $version }, das diese Version von Outpost nicht lesen kann. Er wurde nicht verändert.
storage-no-game = In der Bibliothek dieses Browsers gibt es keine Partie „{ $id }“. Mit „Teilen“ schickst du eine Partie an ein anderes Gerät.
storage-no-chapter = Dieses Kapitel ist in diesem Browser nicht gespeichert oder wurde gelöscht.
storage-game-deleted = Diese Partie wurde gelöscht.
storage-game-unreachable = Das Lesen ist gerade nicht möglich: { storage-cause }.
