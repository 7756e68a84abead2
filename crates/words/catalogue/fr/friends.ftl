play-two-players = Deux joueurs
play-two-players-lead = Jouez à deux sur cet échiquier. Le score se cumule d’une revanche à l’autre.
play-white = Blancs
play-black = Noirs
play-whites-name = Nom des Blancs
play-blacks-name = Nom des Noirs
play-face-to-face-about = Posez l’appareil à plat entre vous. Les pièces se tournent vers le joueur au trait.
play-start-game = Commencer
play-by-link = Jouer par lien
play-by-link-lead = Après chaque coup, tu envoies à ton ami un lien qui contient la partie. Sans pendule et sans compte.
play-your-name = Ton nom
play-friends-name = Le nom de ton ami
play-your-side = Ta couleur
play-i-play = J’ai les { side-name }
play-match-cannot-go-on = Ce match ne peut pas continuer
play-bad-link = Le lien de cette partie ne fonctionne pas
play-link-damaged = Il a été tronqué ou modifié en route. Demande à ton ami de le renvoyer.
play-link-too-long = Il dépasse { GROUPED($most) } caractères, ce qui n’arrive avec aucun lien de partie.
play-link-newer = Il vient d’une version plus récente d’Outpost. Connecte-toi à Internet, recharge la page, puis rouvre-le.
play-link-own = C’est ton propre lien. Envoie-le { name-to }.
play-link-old = Ce lien est ancien. Voici où en est la partie.
play-link-already-ended = Cette partie est terminée, mais { name-within } { $who ->
        [white] ne le savaient
        [black] ne le savaient
       *[other] ne le savait
    } pas encore.
play-link-unknown-move = D’après ce lien, tu as joué { $played }, mais ce navigateur n’en a aucune trace.
play-link-unknown-offer = D’après ce lien, tu as proposé la nulle, mais ce navigateur n’en a aucune trace.
play-link-unknown-decision = Il t’attribue une décision qui n’a pas été prise dans ce navigateur.
play-link-impossible = Il annule des coups ou des décisions toujours valables dans ta partie.
play-link-other-start = Il désigne une de tes parties, mais avec une autre position de départ ou une autre cadence.
play-link-other-move = Il contient { $sent } là où ta partie contient { $known }.
play-link-mismatch = Ce lien ne correspond pas à ta partie
play-link-changed-nothing = Ta partie n’a pas été modifiée.
play-open-my-game = Ouvrir ma partie
play-that-was-me = C’était moi, sur un autre appareil

home-game-with = Ta partie contre { name-within }
home-own-move = À toi de jouer, au coup { $number }
home-friends-move = À l’adversaire de jouer, au coup { $number }
