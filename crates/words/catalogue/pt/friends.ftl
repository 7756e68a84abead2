play-two-players = Dois jogadores
play-two-players-lead = Joguem neste mesmo tabuleiro. O placar continua nas revanches.
play-white = Brancas
play-black = Pretas
play-whites-name = Nome (brancas)
play-blacks-name = Nome (pretas)
play-face-to-face-about = Deixem o dispositivo na mesa, entre vocês. As peças giram para o lado de quem tem a vez.
play-start-game = Começar
play-by-link = Jogar por link
play-by-link-lead = A cada lance, você envia ao seu amigo um link com a partida. Sem relógio e sem conta.
play-your-name = Seu nome
play-friends-name = Nome do seu amigo
play-your-side = Você joga de
play-i-play = De { side-lower }
play-match-cannot-go-on = Este match não pode continuar
play-bad-link = O link desta partida não funciona
play-link-damaged = Ele chegou incompleto ou alterado. Peça ao seu amigo que o envie de novo.
play-link-too-long = Ele tem mais de { GROUPED($most) } caracteres, e nenhum link de partida é tão longo.
play-link-newer = Ele foi criado por uma versão mais recente do Outpost. Conecte-se à internet, recarregue a página e abra-o de novo.
play-link-own = Esse é o seu próprio link. Envie-o para { player-object }.
play-link-old = Esse link é antigo. Esta é a partida como está agora.
play-link-already-ended = Esta partida terminou, mas { player-object } ainda não { $who ->
    [white] sabiam
    [black] sabiam
   *[other] sabia
}.
play-link-unknown-move = Segundo o link, você jogou { $played }, mas isso não foi feito neste navegador.
play-link-unknown-offer = Segundo o link, você propôs empate, mas isso não foi feito neste navegador.
play-link-unknown-decision = O link contém uma decisão sua que não foi tomada neste navegador.
play-link-impossible = O link desfaz lances ou decisões que ainda valem na sua partida.
play-link-other-start = O link indica uma partida sua, mas com outra posição inicial ou outro ritmo.
play-link-other-move = O link traz { $sent } onde a sua partida tem { $known }.
play-link-mismatch = Este link não corresponde à sua partida
play-link-changed-nothing = Sua partida não foi alterada.
play-open-my-game = Abrir minha partida
play-that-was-me = Fui eu, em outro dispositivo

home-game-with = Sua partida com { player-object }
home-own-move = Sua vez, no lance { $number }
home-friends-move = Vez do adversário, no lance { $number }
