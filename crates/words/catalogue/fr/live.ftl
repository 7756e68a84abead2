live-contacts =
    { $count ->
        [one] Les messages passent par le relais { $relays }, qui ne peut pas les lire.
       *[other] Les messages passent par les relais { $relays }, qui ne peuvent pas les lire.
    }
live-other-relays = Changer de relais
live-relays = Relais
live-relays-advice = Une adresse par ligne. Laisse vide pour garder les relais habituels.
live-bad-relays = Impossible d’utiliser ces relais : { $cause }.
live-connecting = Connexion…
live-offline = Aucun relais ne répond. Nouvel essai…
live-refused = Les relais refusent les messages. Vérifie la date et l’heure de cet appareil.
live-other-tab = Déjà ouvert dans un autre onglet
live-go-on-here = Continuer ici
live-bad-code = Ce lien ne fonctionne pas
live-code-damaged = Il a été tronqué ou modifié en route. Redemande-le.

live-play = Jouer en direct
live-play-card = Invite un ami à distance
live-play-lead = Envoie un seul lien à ton ami, et jouez à la pendule. Pas besoin de compte.
live-invite = Inviter un ami
live-inviting = Invite ton ami
live-inviting-lead = Envoie-lui le lien, ou fais-lui scanner le code. La partie commence ici dès son arrivée.
live-you-play = Tu as les { side-name }.
live-waiting-for-guest = En attente de ton ami…
live-by-link-instead = Jouer plutôt par lien
live-invited = On t’invite à jouer une partie
live-invited-by = { $name } t’invite à jouer une partie
live-join = Rejoindre
live-first-plays = La première personne arrivée joue, les suivantes regardent.
live-joining = Connexion à la partie
live-waiting-for-host = En attente de la personne qui t’invite. Elle doit garder l’invitation ouverte.
live-here =
    { $who ->
        [you] Tu es là
        [white] Les Blancs sont là
        [black] Les Noirs sont là
       *[other] { $name } est là
    }
live-away =
    { $who ->
        [you] Tu n’es pas là
        [white] Les Blancs ne sont pas là
        [black] Les Noirs ne sont pas là
       *[other] { $name } n’est pas là
    }
live-doubt = Les données envoyées par { name-within } ne correspondent pas à ta partie. { $reason }
live-that-was-me = C’était moi
live-ask-take-back = Reprendre ton dernier coup, si ton ami accepte
live-take-back = Reprendre
live-offers-rematch =
    { $who ->
        [you] Tu proposes une revanche
        [white] Les Blancs proposent une revanche
        [black] Les Noirs proposent une revanche
       *[other] { $name } propose une revanche
    }
live-accept-rematch = Accepter la revanche
live-rematch-offered = Revanche proposée
live-on-another-device = Cette partie en direct a commencé sur un autre appareil. Continue-la sur cet appareil-là, où arrivent les coups de ton adversaire.
live-still-on = Cette partie est encore en cours
live-no-engine-yet = Le moteur est coupé pour les joueurs d’une partie en direct. Tu pourras l’analyser quand elle sera terminée.
live-watching = Tu regardes la partie
live-players-away = Les joueurs sont absents

class-lead = Les élèves te rejoignent par un lien ou un code QR. Ton tableau se remplit à mesure qu’ils travaillent, avec les mauvais coups qu’ils ont essayés.
class-begin = Ouvrir la classe
class-back-to-lesson = Retour à la leçon
class-cannot-open = Cette leçon ne peut pas être donnée en direct
class-too-large = Elle est trop volumineuse pour passer par un relais. Scinde-la, ou distribue-la sous forme de fichier et ramasse les codes.
class-attendance =
    { $count ->
        [0] Il n’y a encore personne
        [one] { $count } appareil connecté
       *[other] { $count } appareils connectés
    }
class-invite = Invite tes élèves
class-keep-open = Les réponses arrivent tant que cette page est ouverte. Le lien sera le même à ton retour.
class-renew-warning = L’ancien lien ne fonctionnera plus, et le travail qui n’est pas encore arrivé ne sera pas compté. Les élèves qui reviennent repartent de zéro, sur une nouvelle ligne.
class-keep-link = Garder ce lien
class-renew = Créer un autre lien
class-show = Montrer une position
class-showing = Tout le monde voit cet échiquier
class-any-position = Ou colle une FEN, puis appuie sur Entrée
class-stop-showing = Arrêter
class-shown = L’échiquier du professeur
class-to-move = Trait aux { side-name }
class-after = Après { $played }. Trait aux { side-name }
class-invited = Rejoindre la classe
class-needs-name = Donne ton nom, pour que ton professeur reconnaisse ton travail.
class-go-on-as = Continuer sous le nom { $name }
class-teacher-sees = Ton professeur verra ton nom, tes résultats et tes mauvais coups.
class-joining = Connexion à la classe
class-waiting-for-teacher = En attente de la leçon. Ton professeur doit garder la classe ouverte.
class-counted = Ton professeur a reçu ton travail
class-sending = Envoi de ton travail…
class-not-counted = Ton travail est conservé et sera envoyé

devices-title = Tes appareils
devices-lead = Les appareils associés échangent tes parties, ton entraînement et tes leçons dès qu’Outpost est ouvert sur les deux.
devices-pair = Associer un appareil
devices-pair-lead = Tes parties, ton entraînement et tes leçons seront sur les deux. Ce que tu supprimes sur l’un disparaît aussi de l’autre.
devices-name = Nom de cet appareil
devices-name-example = Téléphone
devices-unnamed = Appareil sans nom
devices-stun = Tes données passent directement d’un appareil à l’autre. Pour trouver le chemin, chacun demande sa propre adresse à { $server }.
devices-one-network = Tes données passent directement d’un appareil à l’autre. Avec ces relais, les deux doivent être sur le même réseau.
devices-invite = Afficher le code d’association
devices-go-on = Continuer
devices-scan = Sur ton autre appareil, scanne ce code ou ouvre le lien.
devices-waiting = En attente de l’autre appareil…
devices-ask = Associer à « { $name } » ?
devices-compare = Ne les associe que si l’autre appareil est à toi et affiche le même nombre.
devices-confirm = Associer
devices-cancel = Annuler
devices-confirm-there = Confirme maintenant sur l’autre appareil.
devices-taken = Un autre appareil a déjà répondu à ce lien. Si ce n’était pas le tien, annule sur l’appareil d’origine et crée un autre lien.
devices-unpair = Dissocier
devices-level = À jour
devices-away = Outpost n’y est pas ouvert en ce moment.
devices-no-relay = Aucun relais ne répond.
devices-unreachable = Outpost y est ouvert, mais la connexion directe est impossible. Mets les deux sur le même réseau, ou transfère une sauvegarde.
devices-exchanging = Synchronisation…
devices-failing-here = Le stockage de cet appareil est plein ou défaillant : il ne peut pas recevoir les modifications de l’autre.
devices-failing-there = Son stockage est plein ou défaillant : il ne peut pas recevoir les modifications de cet appareil.
devices-last-level = { $state } Dernière synchronisation : { $when }.
devices-never-level = { $state } Pas encore synchronisé.

folder-choose = Sauvegarder dans un dossier
folder-writing = Écriture d’une sauvegarde dans « { $folder } »…
folder-written = Une sauvegarde est tenue à jour dans « { $folder } », sous le nom { $file }. Dernière écriture : { $when }.
folder-failed = La sauvegarde dans « { $folder } » n’est plus tenue à jour. Le navigateur a peut-être de nouveau besoin de ton autorisation.
folder-stopped = Impossible d’écrire la sauvegarde dans ton dossier. Va voir dans les Réglages.
folder-allow = Autoriser et réessayer
folder-stop = Ne plus sauvegarder
