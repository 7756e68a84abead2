storage-cause =
    { $cause ->
        [denied] le navigateur interdit à cette page d’enregistrer des données
        [blocked] une ancienne version d’Outpost est ouverte dans un autre onglet. Ferme-le ou recharge-le, et celui-ci reprendra
        [outdated] une version plus récente d’Outpost a été ouverte dans un autre onglet. Recharge celui-ci
       *[failed] le stockage du navigateur est plein ou défaillant
    }
storage-unreachable = Impossible de lire tes parties et ta progression pour le moment : { storage-cause }.
storage-unsaved = Ta progression n’est pas enregistrée : { storage-cause }.
storage-full = Ta progression n’est pas enregistrée : le stockage du navigateur est plein ou défaillant. Fais une sauvegarde dans les Réglages pour tout conserver.
storage-damaged = L’enregistrement « { $key } » est endommagé ({ $detail }). Il a été laissé tel quel.
storage-other-version = L’enregistrement « { $key } » est au format { $version }, que cette version d’Outpost ne sait pas lire. Il a été laissé tel quel.
storage-no-game = Il n’y a pas de partie « { $id } » dans la bibliothèque de ce navigateur. Pour envoyer une partie à un autre appareil, utilise Partager.
storage-no-chapter = Ce chapitre n’est pas enregistré dans ce navigateur, ou a été supprimé.
storage-game-deleted = Cette partie a été supprimée.
storage-game-unreachable = Lecture impossible pour le moment : { storage-cause }.
