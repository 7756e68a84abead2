step-punishes = Agora { $move } { prize-wins }.
step-punishes-promotion = Agora, com { $move }, as { side-lower } conseguem uma nova dama.
step-punishes-mate =
    { $count ->
        [1] Agora há mate em 1 com { $move }.
        [2] Agora { $move } força o mate em 2.
        [3] Agora { $move } força o mate em 3.
       *[other] Agora { $move } leva a um mate forçado.
    }
step-misses = Deixa passar { $move }, que { prize-wins }.
step-misses-promotion = Deixa passar { $move }, que leva a uma nova dama.
step-misses-mate =
    { $count ->
        [1] Deixa passar o xeque-mate com { $move }.
        [2] Deixa passar { $move }, que força o mate em 2.
        [3] Deixa passar { $move }, que força o mate em 3.
       *[other] Deixa passar { $move }, que leva a um mate forçado.
    }
step-wins = { $move } { prize-wins }.
step-wins-promotion = { $move } leva a uma nova dama.
step-wins-mate =
    { $count ->
        [1] { $move } é xeque-mate.
        [2] { $move } força o mate em 2.
        [3] { $move } força o mate em 3.
       *[other] { $move } leva a um mate forçado.
    }
step-threatens = As { side-lower } ameaçam { prize-to-win } com { $move }.
step-threatens-promotion = As { side-lower } ameaçam fazer uma nova dama a partir de { $move }.
step-threatens-mate = { $count ->
    [1] As { side-lower } ameaçam mate com { $move }.
   *[other] As { side-lower } ameaçam um mate forçado que começa com { $move }.
}
step-allows = Permite { $move }.
step-allows-attack = Agora { $move } dá às { side-lower } um ataque decisivo.
step-misses-attack = Deixa passar { $move }, que inicia um ataque decisivo.
step-resists = As { side-lower } já estavam muito mal, mas { $move } oferecia mais resistência.
step-allows-capture = Permite às { side-lower } capturar { review-piece } com { $move }.
step-misses-capture = Perde a oportunidade de capturar { review-piece } com { $move }.
step-better-capture = Era melhor capturar { review-piece } com { $move }.
step-answers-capture = As { side-lower } podem capturar { review-piece } com { $move }.
step-answers = As { side-lower } podem responder { $move }.
step-escapes = Após o lance jogado, as { side-lower } dispõem de { $move }.
step-misses-idea = Deixa passar o forte lance { $move }.
step-better = Era melhor { $move }.
step-way-to-hold = Para segurar a posição, era preciso jogar { $move }.
step-way-to-win = Para manter a vantagem, era preciso jogar { $move }.
step-gains = Depois de { $line }, as { side-lower } { prize-they-win }.
step-gains-promotion = Depois de { $line }, as { side-lower } têm uma nova dama.
step-goes-on = O ataque prossegue com { $line }.
step-if = Se { $move }, segue { $line }.
step-fails = Se { $move }, segue { $line }, e as { review-opponent } { prize-they-win }.
step-fails-mate = Se { $move }, segue { $line }.
step-holds = Depois de { $move } não há ganho forçado, e a melhor resposta é { $line }.
step-then = Uma continuação possível é { $line }.
step-draws =
    { $draw ->
        [stalemate] Joga a vitória fora por afogamento: { $line }.
        [repetition] Permite o empate por repetição: { $line }.
        [perpetual] Permite o empate por xeque perpétuo: { $line }.
        [fifty] Permite o empate pela regra dos 50 lances: { $line }.
       *[material] Não sobra material para dar mate, e a partida termina empatada: { $line }.
    }
step-saves =
    { $draw ->
        [stalemate] Deixa escapar o empate por afogamento: { $line }.
        [repetition] Deixa escapar o empate por repetição: { $line }.
        [perpetual] Deixa escapar o empate por xeque perpétuo: { $line }.
        [fifty] Deixa escapar o empate pela regra dos 50 lances: { $line }.
       *[material] Deixa escapar o empate por material insuficiente: { $line }.
    }
step-win-to-draw = Este lance transforma um final ganho em empate.
step-win-to-loss = Este lance transforma um final ganho em perdido.
step-draw-to-loss = Este lance perde um final que era possível empatar.
step-subtle = Os motivos são profundos, e só um motor consegue ver o quanto isso pesa.
step-slight = Numa análise mais profunda, o Outpost vê menos diferença entre os dois lances: trata-se de uma sutileza.

flaw-ignores-threat = As { review-opponent } ameaçavam { $move }, e este lance não resolve o problema.
flaw-leaves-attacked = Deixa { review-piece } sob ataque.
flaw-hangs = Coloca { piece-with-article } em { $square }, onde { review-other } pode capturá-l{ piece-ending } de graça.
flaw-meets-lesser = Coloca { piece-with-article } em { $square }, sob o ataque d{ review-other }.
flaw-outnumbered = Coloca { piece-with-article } em { $square }, onde fica sem defensores suficientes.
flaw-takes-defended = { review-piece-capital } estava defendid{ piece-ending } pel{ review-other }.
flaw-abandons = { piece-with-article-capital } precisava ficar em { $square } para defender { review-other }.
flaw-unguards = { piece-with-article-capital } precisava ficar em { $square } para defender { $to }.
flaw-blocks-guard = Impede { review-piece } de continuar defendendo { $to }.
flaw-opens-line = Abre uma linha para { piece-ending } { piece-of-opponent } de { $square }.
flaw-enters-pin = Deixa { review-piece } cravad{ piece-ending } contra { review-other }.
flaw-wrong-capturer = Captura em { $square } com a peça errada.
flaw-loosens-king = Enfraquece os peões que protegem o rei { side-masculine }.
flaw-gives-up-castling = Abre mão do direito ao roque.
flaw-trades-queens = Troca as damas, mas convinha às { side-lower } mantê-las.
flaw-enters-pawn-ending = Simplifica para um final de peões, mas convinha às { side-lower } manter as peças.
flaw-gives-bishop = Troca um bispo pel{ review-piece } e, com isso, cede o par de bispos.
flaw-trade-helps = Esta troca ajuda as { review-opponent }, que põem { piece-with-article } em jogo ao recapturar.
flaw-trades-active = Troca { piece-ending } forte { piece-name } das { side-lower } em { $square } por uma peça menos ativa.
flaw-loses-time = { piece-with-article-capital } pode ser expuls{ piece-ending } de { $square } em seguida, o que custa tempo.
flaw-helps-king = Este xeque só ajuda o rei { opponent-masculine } a avançar.
flaw-shuts-in = As { side-lower } trancam { piece-ending } própri{ piece-ending } { piece-name } de { $square }.
flaw-retreats = Este recuo deixa { piece-with-article } passiv{ piece-ending } em { $square }.
flaw-knight-on-rim = Deixa o cavalo fora de jogo em { $square }, na borda do tabuleiro.
flaw-king-strays = Afasta o rei do peão passado de { $square }.
flaw-neglects-development = Perde um tempo quando as { side-lower } ainda têm peças a desenvolver.
flaw-enters-lost-pawn-ending = Simplifica para um final de peões perdido para as { side-lower }.
flaw-blocks-pawn = Põe uma peça na frente do peão de { $square }, que precisava avançar.
flaw-passive-king = Deixa o rei passivo, mas o final pede um rei ativo.
flaw-king-comes-out = Expõe o rei quando as { review-opponent } ainda têm a dama.
flaw-counterattacks = Deixa { review-piece } sob ataque e aposta num contra-ataque que não funciona.
flaw-trades-wedge = Abre mão do peão de { $square }, que restringia a posição das { review-opponent }.
flaw-opens-diagonal = Abre a diagonal d{ review-piece }, bem ao lado do rei { side-masculine }.
flaw-offers-hook = Dá ao peão de { $square } um ponto de contato, e assim as { review-opponent } podem abrir linhas contra o rei { side-masculine }.
flaw-opens-centre = As { side-lower } abrem o centro com o próprio rei ainda ali.
flaw-empty-check = Este xeque é fácil de neutralizar e não leva a nada.
flaw-empty-threat = Ataca { review-piece }, mas a ameaça é fácil de neutralizar.
flaw-too-slow = É lento demais.
flaw-chases-to-better = Só empurra { review-piece } para uma casa melhor.
flaw-blocks-piece = As { side-lower } atrapalham { piece-ending } própri{ piece-ending } { piece-name } de { $square }.
flaw-takes-retreat = As { side-lower } tiram uma casa de recuo d{ piece-ending } própri{ piece-ending } { piece-name } de { $square }.
flaw-steps-into-line = Coloca { piece-with-article } numa linha em que { review-other } pode vir enfrentá-l{ piece-ending }.
flaw-releases-tension = O avanço desfaz a tensão entre os peões, e as { side-lower } já não podem abrir linhas nesse setor.
flaw-leaves-post = Tira { piece-with-article } da sua ótima posição em { $square }.
flaw-leaves-file = Tira a torre da coluna aberta “{ $file }”.
flaw-trades-when-behind = Com material a menos, as { side-lower } trocam peças, o que ajuda as { review-opponent } a fazer valer o material a mais.
flaw-opens-file = Abre a coluna “{ $file }” para a torre das { review-opponent }, bem perto do rei { side-masculine }.
flaw-trade-posts = Esta troca leva { piece-with-article } das { review-opponent } a uma casa forte, de onde nenhum peão pode expulsá-l{ piece-ending }.
flaw-takes-knights-square = Tira a melhor casa do cavalo de { $square } e não desenvolve nada.
flaw-faces-slider = Coloca { piece-with-article } na mesma linha d{ review-other }.
flaw-weakens-kingside = Enfraquece de vez a ala do rei, e as { side-lower } já não podem rocar com segurança desse lado.
flaw-does-not-take-back = Perde o momento de recapturar em { $to }.
flaw-wrong-order = A ideia é certa, mas a ordem dos lances está errada.
flaw-wrong-square = { piece-with-article-capital } estava sob ataque, mas { $square } não é a casa certa.
flaw-wrong-defence = Impede { $move }, mas da maneira errada.
flaw-leaves-hole = Deixa uma casa fraca em { $to }, que nenhum peão poderá mais defender.
flaw-queen-wanders = Perde tempo com a dama quando as { side-lower } ainda têm peças a desenvolver.

# The commonest effects have a first sentence of their own, so that “O lance” does not open every one.
effect-it =
    { $mention ->
       *[first] O lance
        [again] O lance também
        [follow-up] Esse lance
    }
effect-mates = É xeque-mate.
effect-threatens-mate =
    { $mention ->
       *[first] A ameaça é mate com { $line }.
        [again] O lance também ameaça mate com { $line }.
        [follow-up] Esse lance ameaça mate com { $line }.
    }
effect-threatens-promotion =
    { $mention ->
       *[first] A ameaça é fazer uma nova dama com { $line }.
        [again] O lance também ameaça fazer uma nova dama com { $line }.
        [follow-up] Esse lance ameaça fazer uma nova dama com { $line }.
    }
effect-threatens =
    { $mention ->
       *[first] A ameaça é { $line }, { prize-winning }.
        [again] O lance também ameaça { $line }, { prize-winning }.
        [follow-up] Esse lance ameaça { $line }, { prize-winning }.
    }
effect-threatens-fork =
    { $mention ->
       *[first] A ameaça é { $move }, com garfo n{ review-piece } e n{ review-other }.
        [again] O lance também ameaça { $move }, com garfo n{ review-piece } e n{ review-other }.
        [follow-up] Esse lance ameaça { $move }, com garfo n{ review-piece } e n{ review-other }.
    }
effect-attacks = { effect-it } ataca { review-piece }.
effect-attacks-both =
    { $mention ->
       *[first] É um ataque duplo, contra { review-piece } e { review-other }.
        [again] O lance também ataca ao mesmo tempo { review-piece } e { review-other }.
        [follow-up] Esse lance ataca ao mesmo tempo { review-piece } e { review-other }.
    }
effect-bars-castling = { effect-it } controla { $to }, de modo que as { review-opponent } não podem rocar e o rei fica no centro.
effect-drives-offside = { effect-it } ataca { review-piece }, que só tem casas ruins para onde ir.
effect-piles-on =
    { $mention ->
       *[first] Cresce a pressão sobre { review-piece }, que fica sem defensores suficientes.
        [again] O lance também aumenta a pressão sobre { review-piece }, que fica sem defensores suficientes.
        [follow-up] Esse lance aumenta a pressão sobre { review-piece }, que fica sem defensores suficientes.
    }
effect-takes-with-check =
    { $mention ->
       *[first] A captura vem com xeque, o que ganha um tempo.
        [again] O lance também captura com xeque, ganhando um tempo.
        [follow-up] Esse lance captura com xeque, ganhando um tempo.
    }
effect-checks = { effect-it } dá xeque.
effect-is-forced = É o único lance legal.
effect-flees-check = O rei sai do xeque.
effect-blocks-check = O lance cobre o xeque.
effect-drives-king =
    { $mention ->
       *[first] O rei é obrigado a se mover.
        [again] O lance também obriga o rei a se mover.
        [follow-up] Esse lance obriga o rei a se mover.
    }
effect-stops-castling =
    { $mention ->
       *[first] O rei é obrigado a se mover, e as { review-opponent } perdem o direito ao roque.
        [again] O lance também obriga o rei a se mover, e as { review-opponent } perdem o direito ao roque.
        [follow-up] Esse lance obriga o rei a se mover, e as { review-opponent } perdem o direito ao roque.
    }
effect-takes = { effect-it } captura { review-piece }.
effect-takes-back = { effect-it } recaptura em { $square }.
effect-trades-queens = { effect-it } troca as damas.
effect-trades =
    { $mention ->
       *[first] A ideia é trocar { review-piece }.
        [again] O lance também troca { review-piece }.
        [follow-up] Esse lance troca { review-piece }.
    }
effect-trades-attacker =
    { $mention ->
       *[first] A troca elimina { piece-with-article } de { $square }, uma peça ativa das { review-opponent }.
        [again] O lance também troca { piece-with-article } de { $square }, uma peça ativa das { review-opponent }.
        [follow-up] Esse lance troca { piece-with-article } de { $square }, uma peça ativa das { review-opponent }.
    }
effect-offers-queens = { effect-it } propõe a troca de damas.
effect-keeps-queens = { effect-it } mantém as damas no tabuleiro.
effect-breaks-cover = { effect-it } entrega material para destruir a proteção do rei.
effect-joins-attack = { effect-it } traz { piece-with-article } para o ataque ao rei { opponent-masculine }.
effect-storms-king =
    { $mention ->
       *[first] O alvo é o peão de { $square }, para abrir linhas contra o rei.
        [again] O lance também ataca o peão de { $square }, para abrir linhas contra o rei.
        [follow-up] Esse lance ataca o peão de { $square }, para abrir linhas contra o rei.
    }
effect-saves =
    { $mention ->
       *[first] Assim, { piece-with-article } fica fora de perigo.
        [again] O lance também põe { piece-with-article } a salvo.
        [follow-up] Esse lance põe { piece-with-article } a salvo.
    }
effect-avoids-trade = { effect-it } preserva o bispo, que estava prestes a ser trocado por um cavalo.
effect-defends =
    { $mention ->
       *[first] Assim, { review-piece } fica defendid{ piece-ending }.
        [again] O lance também defende { review-piece }.
        [follow-up] Esse lance defende { review-piece }.
    }
effect-keeps-guard =
    { $mention ->
       *[first] Assim, a casa { $to } continua defendida.
        [again] O lance também mantém a defesa de { $to }.
        [follow-up] Esse lance mantém a defesa de { $to }.
    }
effect-covers = { effect-it } assume o controle de { $to }.
effect-stops =
    { $mention ->
       *[first] O lance impede { $move }.
        [again] O lance também impede { $move }.
        [follow-up] Esse lance impede { $move }.
    }
effect-unpins = { effect-it } livra { review-piece } da cravada.
effect-castles =
    { $mention ->
       *[first] O rei fica em segurança, e uma torre entra em jogo.
        [again] O lance também põe o rei em segurança e traz uma torre para o jogo.
        [follow-up] Esse lance põe o rei em segurança e traz uma torre para o jogo.
    }
effect-shelters-king =
    { $mention ->
       *[first] O rei vai para uma casa mais segura.
        [again] O lance também leva o rei para uma casa mais segura.
        [follow-up] Esse lance leva o rei para uma casa mais segura.
    }
effect-gives-king-air =
    { $mention ->
       *[first] O rei ganha uma casa de fuga.
        [again] O lance também abre uma casa de fuga para o rei.
        [follow-up] Esse lance abre uma casa de fuga para o rei.
    }
effect-develops =
    { $mention ->
       *[first] { piece-with-article-capital } entra em jogo.
        [again] O lance também desenvolve { piece-with-article }.
        [follow-up] Esse lance desenvolve { piece-with-article }.
    }
effect-takes-open-file =
    { $mention ->
       *[first] A torre ocupa a coluna aberta “{ $file }”.
        [again] O lance também coloca a torre na coluna aberta “{ $file }”.
        [follow-up] Esse lance coloca a torre na coluna aberta “{ $file }”.
    }
effect-reaches-seventh =
    { $mention ->
       *[first] A torre chega à sétima fileira.
        [again] O lance também leva a torre à sétima fileira.
        [follow-up] Esse lance leva a torre à sétima fileira.
    }
effect-takes-outpost =
    { $mention ->
       *[first] O cavalo se instala em { $square }, de onde nenhum peão pode expulsá-lo.
        [again] O lance também instala o cavalo em { $square }, de onde nenhum peão pode expulsá-lo.
        [follow-up] Esse lance instala o cavalo em { $square }, de onde nenhum peão pode expulsá-lo.
    }
effect-centralises = { effect-it } centraliza { piece-with-article }.
effect-activates =
    { $mention ->
       *[first] { piece-with-article-capital } ganha atividade.
        [again] O lance também deixa { piece-with-article } mais ativ{ piece-ending }.
        [follow-up] Esse lance deixa { piece-with-article } mais ativ{ piece-ending }.
    }
effect-heads-for = { piece-with-article-capital } está a caminho de { $square }.
effect-prepares =
    { $mention ->
       *[first] O lance prepara { $move }.
        [again] O lance também prepara { $move }.
        [follow-up] Esse lance prepara { $move }.
    }
effect-frees = { effect-it } abre uma linha para { review-piece }.
effect-challenges = { effect-it } pressiona o peão de { $square }.
effect-undermines = { effect-it } ataca o peão de { $square }, para minar o apoio d{ review-other }.
effect-sells-itself = Como já está sob ataque, { piece-with-article } aproveita para fazer uma captura, e só depois vem a captura em { $to }.
effect-simplifies = Com menos peças no tabuleiro, fica mais fácil para as { side-lower } fazer valer o material a mais.
effect-opens-centre =
    { $mention ->
       *[first] É um golpe no centro, enquanto o rei { opponent-masculine } ainda está ali.
        [again] O lance também golpeia o centro enquanto o rei { opponent-masculine } ainda está ali.
        [follow-up] Esse lance golpeia o centro enquanto o rei { opponent-masculine } ainda está ali.
    }
effect-takes-centre = { effect-it } disputa o centro.
effect-gains-space = { effect-it } ganha espaço.
effect-doubles-pawns = Ao recapturar, as { review-opponent } ficam com peões dobrados.
effect-makes-passed-pawn =
    { $mention ->
       *[first] Surge um peão passado.
        [again] O lance também cria um peão passado.
        [follow-up] Esse lance cria um peão passado.
    }
effect-pushes-passed-pawn =
    { $mention ->
       *[first] O peão passado fica mais perto da promoção.
        [again] O lance também aproxima o peão passado da promoção.
        [follow-up] Esse lance aproxima o peão passado da promoção.
    }
effect-stops-pawn = { effect-it } serve para deter o peão passado de { $square }.
effect-gets-behind-pawn = { effect-it } coloca a torre atrás do peão passado de { $square }.
effect-backs-pawn = { effect-it } coloca a torre atrás do peão passado de { $square }, para apoiar o avanço.
effect-king-hunts = O rei vai buscar o peão de { $square }.
effect-king-supports = O rei vem apoiar o peão passado de { $square }.
effect-king-centralises =
    { $mention ->
       *[first] O rei se aproxima do centro, que é o lugar dele no final.
        [again] O lance também aproxima o rei do centro, que é o lugar dele no final.
        [follow-up] Esse lance aproxima o rei do centro, que é o lugar dele no final.
    }
effect-takes-opposition = { effect-it } ganha a oposição.
effect-gains-tempo = { effect-it } usa um tempo de reserva com o peão e mantém o rei onde está.
effect-supports = { effect-it } apoia { review-piece }.
effect-eyes =
    { $mention ->
       *[first] O lance pressiona { review-piece }.
        [again] O lance também pressiona { review-piece }.
        [follow-up] Esse lance pressiona { review-piece }.
    }
effect-parries =
    { $mention ->
       *[first] O lance neutraliza a ameaça de { $move }.
        [again] O lance também neutraliza a ameaça de { $move }.
        [follow-up] Esse lance neutraliza a ameaça de { $move }.
    }
effect-cuts-off = { effect-it } prende { review-piece }, que não tem como voltar.
effect-intends = A ideia é seguir com { $move }.
effect-evicts = { effect-it } expulsa { piece-with-article } da sua ótima posição em { $square }.
effect-corners = { effect-it } ataca { review-piece }, que quase não tem casas seguras.
effect-entombs = { effect-it } tranca { review-piece }.
effect-offers-trade = { effect-it } enfrenta { review-piece }, propondo a troca.
effect-hunts =
    { $mention ->
       *[first] O alvo é o peão de { $square }.
        [again] O lance também mira o peão de { $square }.
        [follow-up] Esse lance mira o peão de { $square }.
    }
effect-sacrifices =
    { $mention ->
       *[first] É um sacrifício de { piece-name }.
        [again] O lance também oferece { piece-with-article } em sacrifício.
        [follow-up] Esse lance oferece { piece-with-article } em sacrifício.
    }
tactic-forks =
    { $mention ->
       *[first] É um garfo n{ review-piece } e n{ review-other }.
        [again] O lance também dá um garfo n{ review-piece } e n{ review-other }.
        [follow-up] Esse lance dá um garfo n{ review-piece } e n{ review-other }.
    }
tactic-takes-undefended = { review-piece-capital } está sem defesa.
tactic-skewers =
    { $mention ->
       *[first] É um espeto, que atinge { review-piece } e, por trás, { review-other }.
        [again] O lance também aplica um espeto: ataca { review-piece } e, por trás, { review-other }.
        [follow-up] Esse lance aplica um espeto: ataca { review-piece } e, por trás, { review-other }.
    }
tactic-discovers-check =
    { $mention ->
       *[first] É um xeque descoberto, dado pel{ review-piece }.
        [again] O lance também dá xeque descoberto com { review-piece }.
        [follow-up] Esse lance dá xeque descoberto com { review-piece }.
    }
tactic-discovers-attack =
    { $mention ->
       *[first] É um ataque descoberto d{ review-piece } contra { review-other }.
        [again] O lance também cria um ataque descoberto d{ review-piece } contra { review-other }.
        [follow-up] Esse lance cria um ataque descoberto d{ review-piece } contra { review-other }.
    }
tactic-clears-line = Capturar essa peça abre a linha d{ review-piece } até { review-other }.
tactic-pins =
    { $mention ->
       *[first] { review-piece-capital } fica cravad{ piece-ending } contra { review-other }.
        [again] O lance também crava { review-piece } contra { review-other }.
        [follow-up] Esse lance crava { review-piece } contra { review-other }.
    }
tactic-attacks-pinned = { effect-it } ataca { review-piece }, que está cravad{ piece-ending } contra { review-other }.
tactic-cannot-be-taken = { review-piece-capital } poderia capturar essa peça, mas está cravad{ piece-ending } contra { review-other }.
tactic-cannot-be-blocked = { review-piece-capital } está cravad{ piece-ending } e não pode cobrir o xeque.
tactic-traps =
    { $mention ->
       *[first] { review-piece-capital } fica pres{ piece-ending }, sem nenhuma casa segura.
        [again] O lance também prende { review-piece }, que não tem nenhuma casa segura.
        [follow-up] Esse lance prende { review-piece }, que não tem nenhuma casa segura.
    }
tactic-deflects = A ideia é desviar { review-piece } da defesa de { $to }.
tactic-attracts = A ideia é atrair { piece-with-article } para { $to }.
tactic-removes-guard = { effect-it } elimina { review-piece }, que defendia { $to }.
tactic-comes-between = É um lance intermediário: a captura em { $to } pode esperar.
tactic-mates-on-back-rank = É o mate do corredor.
tactic-promotes = O peão é promovido.
tactic-chases-guard = { effect-it } ataca { review-piece }, responsável pela defesa de { $to }.
tactic-overloads = { review-piece-capital } está sobrecarregad{ piece-ending }: não pode recapturar e continuar defendendo { $to }.
tactic-costs-piece = Deter o peão vai custar uma peça.

feature-promotion = As { side-lower } fazem uma nova dama.
feature-material = Nessa variante, as { side-lower } { prize-they-win }.
feature-two-pieces-for-rook = As { side-lower } ficam com duas peças pela torre, o que vale a pena mesmo à custa de mais um peão.
feature-attack = As { side-lower } ficam no ataque: { review-piece } e { review-other } miram o rei.
feature-exposed-king = O rei { opponent-masculine } fica com pouca proteção de peões, e as damas continuam no tabuleiro.
feature-king-in-centre = O rei { opponent-masculine } fica preso no centro, sem poder rocar.
feature-king-held = O rei { opponent-masculine } fica retido no centro, pois não pode rocar passando por uma casa atacada.
feature-passed-pawn = As { side-lower } ficam com um forte peão passado em { $square }.
feature-development = As { side-lower } ficam com grande vantagem de desenvolvimento.
feature-doubled-pawns = As { review-opponent } ficam com peões dobrados na coluna “{ $file }”.
feature-isolated-pawn = As { review-opponent } ficam com um peão isolado em { $square }.
feature-bishop-pair = As { side-lower } ficam com o par de bispos.
feature-outpost = O cavalo { side-masculine } ganha um posto avançado em { $square }, onde nenhum peão pode atacá-lo.
feature-seventh = As { side-lower } ficam com a torre em { $square }, na sétima fileira.
feature-open-file = A torre das { side-lower } passa a controlar a coluna aberta “{ $file }”.
feature-shut-in = { piece-article-capital } { piece-of-opponent } de { $square } fica fora de jogo.
feature-pinned = { piece-article-capital } { piece-of-opponent } de { $square } fica pres{ piece-ending } numa cravada.
feature-active-king = O rei { side-masculine } passa a ser o mais ativo, o que conta muito no final.
feature-centre = Os peões das { side-lower } passam a dominar o centro.
feature-wedge = O peão { side-masculine } de { $square } passa a restringir a posição das { review-opponent }.
feature-king-raid = O rei { side-masculine } acaba chegando ao peão de { $square }.
feature-runner = O peão de { $square } acaba chegando à promoção.
feature-wins-race = As { side-lower } vencem a corrida, e o peão de { $square } é promovido primeiro.
feature-posted = O cavalo { side-masculine } fica muito bem colocado em { $square }.
feature-target = A partir daí, as { side-lower } vão atrás do peão de { $square }.
feature-falls = As { review-opponent } terão dificuldade para salvar { review-piece }.
feature-ahead = As { review-opponent } não conseguem defender tudo e acabam tendo de entregar material.
feature-king-hunt = O rei { opponent-masculine } foi arrastado para { $square } e está exposto, com as damas ainda no tabuleiro.
feature-compensation = Isso vale mais do que o material entregue.
feature-checks = Com esses xeques, as { side-lower } têm contrajogo suficiente para segurar a partida.
feature-simplified = Sem as damas, fica bem mais fácil para as { side-lower } fazer valer o material a mais.
