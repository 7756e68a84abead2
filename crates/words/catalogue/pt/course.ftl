course-title = Aprenda a jogar
course-bad-link = Este link não funciona
course-no-such-exercise = O curso não tem um exercício chamado “{ $id }”.
course-lead-start = Passo a passo, do primeiro lance à sua primeira partida.
course-lead-begun = Você já fez { $done } de { $all } exercícios.
course-lead-done = Você já sabe as regras. Hora de jogar!
course-start = Começar
course-keep-going = Continuar
course-first-game = Jogue sua primeira partida
course-progress = Exercícios feitos
course-done-of = { $done } de { $all }
course-done = concluído
course-real-game = Uma partida de verdade
course-real-game-against = Contra { player-object }, que também está começando
course-place = Exercício { $number } de { $all }
course-next-chapter = A seguir: { $chapter }
course-skip = Pular este
course-all = Todos os exercícios
course-star = Estrela em { $square }
course-stepped = Brancas: { piece-name } de { $from } para { $to }

course-good = Boa
course-well-done = Muito bem!
course-try-again = Tente de novo
course-not-allowed = Assim não pode
course-move-piece-on = Mova a peça que está no círculo, em { $square }.
course-follow-arrow = Siga a seta, de { $from } até { $to }.
course-can-be-done-in = Dá para fazer em { $count ->
    [1] 1 lance
   *[other] { $count } lances
}.
course-checkmate = Xeque-mate.
course-not-your-piece = Você joga com as peças brancas.
course-sentence = { $text }.
course-castling-right-lost = Para fazer o roque, o rei e a torre não podem ter se movido.
course-castling-blocked = Para fazer o roque, as casas entre o rei e a torre têm de estar vazias.
course-castling-attacked = No roque, o rei não pode estar em xeque, nem passar ou parar numa casa atacada.
course-king-into-attack = Ali, { piece-with-article } pret{ piece-ending } poderia capturar o seu rei.
course-still-in-check = { piece-with-article-capital } está dando xeque no seu rei. Salve o rei primeiro.
course-king-exposed = Assim, { piece-with-article } pret{ piece-ending } poderia capturar o seu rei.
course-illegal = Esse lance não é permitido.
course-cannot-finish = Daí não dá para terminar.
course-stalemates = O rei ficou afogado: as pretas não estão em xeque e não podem jogar. É só empate.
course-checker-is-taken = É xeque, mas não é mate. As pretas podem capturar { $piece ->
    [rook] a sua
    [queen] a sua
   *[other] o seu
} { piece-name }.
course-king-steps-away = É xeque, mas não é mate. O rei pode fugir.
course-check-is-blocked = É xeque, mas não é mate. As pretas podem pôr uma peça na frente.
course-no-check = Esse lance não ataca o rei.
course-check-is-no-stalemate = Isso é xeque. No afogamento não há xeque.
course-can-still-move = As pretas ainda podem jogar.
course-loses = Assim, as pretas capturam { $piece ->
    [rook] a sua
    [queen] a sua
   *[other] o seu
} { piece-name }.
course-not-the-one = Esse lance é permitido, mas não é o certo. Leia a tarefa de novo.

course-chapter = { $id ->
    [the-rook] A torre
    [the-bishop] O bispo
    [the-queen] A dama
    [the-king] O rei
    [the-knight] O cavalo
    [the-pawn] O peão
    [taking-pieces] Capturar peças
    [keeping-pieces-safe] Proteger as peças
    [check] Xeque
    [out-of-check] Sair do xeque
    [checkmate] Xeque-mate
    [stalemate] Rei afogado
    [castling] Roque
    [en-passant] En passant
    [promotion] Promoção
    [what-pieces-are-worth] O valor das peças
    [first-tricks] Primeiros truques
    [first-mates] Primeiros mates
    [starting-a-game] Começar a partida
   *[other] { "" }
}
course-prompt = { $id ->
    [rook-1] A torre anda em linha reta. Toque na torre e depois na estrela.
    [rook-2] Ela vai para cima, para baixo e para os lados. Pegue as duas estrelas.
    [rook-3] Ela anda quantas casas quiser. Pegue todas as estrelas.
    [rook-4] A torre não pula peças. Dê a volta.
    [rook-5] Você começa a partida com duas torres. Use as duas.
    [bishop-1] O bispo anda na diagonal, passando pelos cantinhos das casas.
    [bishop-2] O bispo fica sempre na mesma cor. Pegue as estrelas.
    [bishop-3] Um bispo anda nas casas claras, e o outro, nas escuras.
    [bishop-4] O bispo não pula peças. Ache outro caminho.
    [queen-1] A dama anda como a torre ou como o bispo.
    [queen-2] Ela é a sua peça mais forte. Pegue as estrelas.
    [queen-3] Para algumas estrelas, você precisa de dois lances.
    [king-1] O rei anda uma casa de cada vez.
    [king-2] Ele pode ir em qualquer direção.
    [king-3] O rei nunca pode ir para onde seria capturado. Leve o rei para uma casa segura.
    [knight-1] O cavalo anda em L: duas casas em linha reta e uma para o lado.
    [knight-2] Pule de estrela em estrela.
    [knight-3] Só o cavalo pode pular outras peças.
    [knight-4] A cada pulo, ele cai numa casa da outra cor.
    [knight-5] Tão perto! Mas são três pulos até esta estrela.
    [pawn-1] O peão anda uma casa para a frente. Ele nunca volta.
    [pawn-2] No primeiro lance dele, o peão pode andar duas casas.
    [pawn-3] O peão captura uma casa à frente, na diagonal. Capture o peão preto.
    [pawn-4] Capture os três peões pretos.
    [pawn-5] O peão não captura o que está bem na frente dele. Chegue até a estrela.
    [take-1] Para capturar uma peça, vá para a casa dela. Capture os dois peões.
    [take-2] Capture o cavalo e depois o peão.
    [take-3] Capture todas as peças pretas com a sua dama.
    [take-4] O cavalo só captura na casa onde cai. Capture todos os peões.
    [take-5] Numa partida, as pretas podem capturar de volta. Capture a peça que ninguém defende.
    [safe-1] Um peão ataca o seu cavalo. Leve o cavalo para um lugar seguro.
    [safe-2] A torre ataca o seu peão. Use o outro peão para defendê-lo.
    [safe-3] O bispo ataca a sua torre. Capture o bispo.
    [check-1] Atacar o rei é dar xeque. Dê xeque com a torre.
    [check-2] Dê xeque com o bispo.
    [check-3] Dê xeque com o cavalo.
    [check-4] Até um peão pode dar xeque.
    [escape-1] Seu rei está em xeque. Você tem de salvá-lo agora. Saia da frente.
    [escape-2] Seu rei não pode fugir. Ponha o bispo ao lado dele, para bloquear a torre.
    [escape-3] Capture a peça que está dando xeque.
    [escape-4] O rei também captura, se a peça estiver sem defesa.
    [mate-1] Um xeque sem saída é xeque-mate. Quem dá mate ganha a partida. Ache o mate.
    [mate-2] Uma torre prende o rei. Dê xeque-mate com a outra.
    [mate-3] O seu rei ajuda. Dê xeque-mate com a dama.
    [mate-4] Os reis estão frente a frente. Dê xeque-mate com a torre.
    [mate-5] O rei preto está sem espaço. Dê xeque-mate com o cavalo.
    [mate-6] A sua dama e o seu bispo miram o mesmo peão. Dê xeque-mate.
    [stalemate-1] Sem xeque, mas sem nenhum lance: isso é afogamento. Tire as últimas casas do rei preto.
    [stalemate-2] Afogue o rei preto com um lance do seu rei.
    [stalemate-3] Agora ganhe! Dê xeque-mate, sem afogar o rei.
    [stalemate-4] Cuidado de novo. Dê xeque-mate.
    [castle-1] Mova o rei duas casas na direção da torre. A torre pula por cima dele.
    [castle-2] Faça o roque do outro lado. O rei anda duas casas de novo.
    [castle-3] O caminho tem de estar livre. Tire o cavalo que está perto do rei e depois faça o roque.
    [castle-4] No roque, o rei não pode passar por uma casa atacada. Faça o roque do lado seguro.
    [passant-1] Um peão que anda duas casas e para ao lado do seu pode ser capturado como se tivesse andado uma. Capture esse peão.
    [passant-2] Isso só vale no lance seguinte. Capture o peão que acabou de andar.
    [passant-3] Saia do xeque capturando en passant.
    [promote-1] O peão que chega ao outro lado vira outra peça. Faça uma dama.
    [promote-2] Capture a torre, faça uma dama e dê xeque-mate, tudo num lance só.
    [promote-3] Você também pode escolher torre, bispo ou cavalo. Faça um cavalo e depois capture a dama.
    [value-1] O peão vale 1 ponto, e a dama, 9. Capture o que vale mais.
    [value-2] A torre vale 5 pontos, e o cavalo, 3. Capture o que vale mais.
    [value-3] O bispo vale 3 pontos, como o cavalo. Capture o que vale mais.
    [value-4] Dar 3 pontos para ganhar 5 é uma boa troca. Faça essa troca.
    [value-5] Dar 9 pontos para ganhar 5 é uma troca ruim. Capture a peça que está de graça.
    [trick-1] Com o cavalo, ataque o rei e a torre ao mesmo tempo. Depois capture a torre.
    [trick-2] Com um peão, dê um garfo nos dois cavalos. Depois capture um deles.
    [trick-3] Com a dama, dê um garfo no rei e na torre.
    [trick-4] A dama está na frente do rei dela. Com a torre, ataque a dama por essa linha.
    [trick-5] Dê xeque para o rei ter de sair da frente da dama. Depois capture a dama.
    [trick-6] O seu bispo está entre a sua torre e a dama preta. Tire o bispo dando xeque.
    [finish-1] Um dos peões pretos só é defendido pelo rei. Dê xeque-mate.
    [finish-2] As pretas abriram um caminho até o rei. Dê xeque-mate.
    [finish-3] As duas torres sobem como numa escadinha. Dê xeque com a de baixo e depois dê mate.
    [finish-4] Duas torres podem mais que uma. Dê xeque-mate em dois lances.
    [finish-5] Ponha a dama na fileira 7, para prender o rei. Depois dê xeque-mate.
    [start-1] As brancas começam, e depois cada um joga uma vez. Avance duas casas com um peão do meio.
    [start-2] Traga um cavalo na direção do centro.
    [start-3] Saia com o bispo e depois faça o roque.
   *[other] { "" }
}
course-moral = { $id ->
    [king-3] A torre preta vigia toda a fileira na frente dele.
    [take-5] O bispo estava de graça. O cavalo era defendido por um peão.
    [safe-2] Agora, se a torre capturar, você captura a torre.
    [safe-3] Fugir, defender ou capturar: três jeitos de salvar uma peça.
    [escape-3] Fugir, bloquear ou capturar: três jeitos de sair do xeque.
    [mate-1] O rei ficou preso pelos próprios peões.
    [mate-6] O rei não pode capturar a sua dama, porque o bispo a defende.
    [stalemate-1] Rei afogado é empate. Ninguém ganha.
    [stalemate-2] As pretas não estão em xeque e não podem jogar. É empate.
    [castle-1] Isso é o roque. Ele só vale se o rei e a torre ainda não se moveram.
    [passant-1] Isso se chama en passant, que quer dizer “de passagem”.
    [trick-1] Quando uma peça ataca duas, é um garfo.
    [trick-4] Ela não podia sair da frente. Isso é uma cravada.
    [trick-5] Isso é um espeto.
    [trick-6] Isso é um ataque descoberto.
    [finish-1] Cuidado: vão tentar fazer isso com você.
    [start-3] Peões no centro, peças em jogo, rei seguro. Você já pode jogar.
   *[other] { "" }
}
