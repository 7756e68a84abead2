exercise-show-the-move = Mostrar o lance
exercise-explore = Explorar
exercise-analyse = Analisar
exercise-again = De novo
exercise-start-again = Recomeçar
exercise-next = Próximo
exercise-continue = Continuar
exercise-safe = Seguro
exercise-unsafe = Não é seguro

exercise-one-moment = Um momento…
exercise-your-move = Sua vez
exercise-checking = Verificando o lance…
exercise-hint = Dica
exercise-the-move = O lance
exercise-right = Certo
exercise-solved = Resolvido
exercise-as-shown = É esse o lance
exercise-checkmate = Xeque-mate
exercise-works-too = Esse também funciona
exercise-not-that-one = Não é esse
exercise-not = Não é { $san }
exercise-move-of-the-game = Esse foi o lance da partida
exercise-quicker-way = Há um caminho mais rápido
exercise-no-move-to-find = Não há lance a encontrar
exercise-time-is-up = O tempo acabou
exercise-what-is-threatened = Qual é a ameaça?
exercise-is-it-safe = { $played } é seguro?
exercise-safe-indeed = Isso mesmo, é seguro
exercise-safe-after-all = Na verdade, esse é seguro
exercise-unsafe-indeed = Isso mesmo, não é seguro
exercise-unsafe-after-all = Na verdade, não é seguro
exercise-points = { $points } de { $most } pontos
exercise-end-of-game = Fim da partida
exercise-fight-on-against = Continue lutando contra { player-object }
exercise-back-in-the-game = De volta ao jogo
exercise-opponent-begins = O adversário começa
exercise-new-move = Lance novo: jogue { $san }
exercise-what-here = O que você joga aqui?
exercise-right-too = { $san } também está certo
exercise-end-of-line = Fim da linha
exercise-to-move = Jogam as { side-lower }
exercise-win-against = Vença { player-object }
exercise-hold-against = Segure o empate contra { player-object }
exercise-boss-is-thinking = O Chefão está pensando…
exercise-solving-ending = Resolvendo o final…
exercise-won = Vitória
exercise-held = Empate garantido
exercise-win-is-gone = A vitória escapou
exercise-draw-is-gone = O empate escapou
exercise-not-this-time = Não foi desta vez
exercise-bot-gave-no-move = O bot não jogou

exercise-find-best-move = Encontre o melhor lance para as { side-lower }.
exercise-find-better-move = Aqui foi jogado { $played }. Encontre um lance melhor para as { side-lower }.
exercise-find-strong-move = As { side-lower } encontraram um lance forte aqui. Qual foi?
exercise-find-move-played = Encontre o lance que as { side-lower } jogaram.
exercise-in-the-game = O que havia de errado com { $played }, o lance da partida? { $explanation }
exercise-game-erred = { $grade ->
    [inaccuracy] Na partida foi jogado { $played }, uma imprecisão.
    [mistake] Na partida foi jogado { $played }, um erro.
    [blunder] Na partida foi jogado { $played }, um erro grave.
   *[other] Na partida foi jogado { $played }.
}
exercise-allowed = { $took ->
   *[nothing] O lance permitiu
    [pawn] O lance capturou um peão, mas permitiu
    [knight] O lance capturou um cavalo, mas permitiu
    [bishop] O lance capturou um bispo, mas permitiu
    [rook] O lance capturou uma torre, mas permitiu
    [queen] O lance capturou a dama, mas permitiu
} { $outcome ->
    [checkmate] { $reply }.
    [mate] { $reply }, que força o mate.
    [promotion] { $reply }, que leva a uma nova dama.
   *[material] { $reply }, que { prize-wins }.
}
exercise-better-was = Era melhor { $better }.
exercise-first-choice = A primeira opção era { $line }.
exercise-mate-in = Esse também ganha, mas você tem mate em { $moves }.
exercise-keep-going = Continue.
exercise-look-for-another = Procure outro.
exercise-try-again = Tente de novo.
exercise-game-is-over = Nesta posição a partida já terminou.
exercise-not-this-lessons-move = Não é o lance que esta lição pede. Tente outro.
exercise-repertoire-has = No seu repertório consta { $san }. Jogue esse lance para continuar.
exercise-line-has-another-move = Aqui, esta linha treina outro lance seu.
exercise-give-mate = Dê xeque-mate.
exercise-win-against-best-defence = Vença contra a melhor defesa.
exercise-hold-for = { $moves ->
    [0] Segure o empate até o perigo passar.
    [1] Segure o empate por mais 1 lance.
   *[other] Segure o empate por mais { $moves } lances.
}
exercise-rest-is-basic-mate = O resto é um mate básico.
exercise-nothing-to-mate-with = O adversário já não tem material para dar mate.
exercise-boss-got-nowhere = O Chefão não conseguiu nada em { $moves } lances.
exercise-bot-got-nowhere = { player-subject } não conseguiu nada em { $moves } lances.
exercise-looking-back = Procurando o lance responsável…
exercise-threw-it-away = { $played } pôs tudo a perder. O certo era { $better }.
exercise-no-single-move = A culpa não foi de um lance só. Leia a lição e tente de novo.
exercise-please-start-again = Comece de novo.
exercise-name-the-threat = Imagine que você passa a vez. Jogue o lance que as { side-lower } querem fazer.
exercise-look-at-replies = Antes de jogá-lo, veja cada xeque, captura e ameaça que as { side-lower } teriam.
exercise-refute = Jogue o lance com que as { side-lower } castigam o erro.
exercise-was-best-move = { $played } é o melhor lance aqui.
exercise-choose-in-time = Foi aqui que você mais pensou numa partida que perdeu no apuro de tempo. Escolha um lance correto para as { side-lower } antes que o tempo acabe.
exercise-choose-in-opening = Você perdeu pontos a partir desta posição de abertura. Escolha um lance correto para as { side-lower }.
exercise-guess-the-move = O que você jogaria com as { side-lower }?
exercise-as-in-the-game = { $played }, como na partida.
exercise-help-costs-points = Com dica, você ganha metade dos pontos; se pedir para ver o lance, nenhum.
exercise-game-had = Na partida foi jogado { $played }.
exercise-game-had-better = Na partida foi jogado { $played }, que é melhor.
exercise-guess-erred = O seu lance, { $guess }, é um erro.
exercise-bring-it-home = As { side-lower } estão ganhando. Corte o contrajogo e converta a vantagem.
exercise-bot-resigns = { player-subject } desiste.
exercise-see-where = O motor já não vê vantagem clara para você. Explore a partida para ver onde ela escapou.
exercise-get-back-in = Você está perdendo. Crie dificuldades e não ceda terreno por mais { $moves ->
    [1] 1 lance
   *[other] { $moves } lances
}.
exercise-chances-are-level = Você já não está perdendo.
exercise-lost-no-ground = Você não cedeu terreno em { $moves } lances.
exercise-lost-ground = A posição já não tem salvação.
