middlegame-title = O meio-jogo
middlegame-about = Planos para quando não há nada pendurado.
middlegame-lead = O que fazer quando não há tática. Cada ideia traz uma lição curta e posições de partidas de mestres para você aplicá-la.
middlegame-ideas-learned = Ideias aprendidas: { $done } de { $all }
middlegame-found = Resolvidas: { $done } de { $all }
middlegame-learned = Aprendida
middlegame-all-ideas = Todas as ideias
middlegame-next-idea = A seguir: { $idea }
middlegame-back-to-lesson = Voltar à lição
middlegame-place = Posição { $number } de { $count }. { $game }.
middlegame-comes-again = Se você errar ou pedir para ver o lance, a posição não conta como resolvida. Tente de novo amanhã.
middlegame-wait = { $count ->
    [1] A que você errou hoje pode ser resolvida
   *[other] As { $count } que você errou hoje podem ser resolvidas
} a partir de amanhã.
middlegame-threatens-mate = { $reason } A ameaça é mate com { $mate }.
middlegame-no-such-position = Esta ideia não tem a posição “{ $number }”.
middlegame-no-such-idea = O curso não tem uma ideia chamada “{ $id }”.
middlegame-source = { $white } contra { $black }, { $year }
middlegame-playable = { $san } é jogável
middlegame-right-idea = A ideia é essa, mas há um jeito melhor
middlegame-stronger-with-idea = Há um lance mais forte, que aplica esta lição.
middlegame-master-played = Na partida foi jogado { $san }.
middlegame-family =
    { $family ->
       *[pieces] Melhorar as peças
        [pawns] Jogo de peões
        [trades] Trocas boas e más
        [king] Os reis
    }

middlegame-idea =
    { $idea ->
       *[development] Complete o desenvolvimento
        [worst-piece] Sua pior peça
        [open-file] Colunas abertas
        [doubled-rooks] Dobrar as torres
        [seventh-rank] A sétima fileira
        [long-diagonal] A grande diagonal
        [outpost] Postos avançados
        [weak-squares] Casas fracas
        [space] Ganhar espaço
        [pawn-break] Rupturas de peões
        [weak-pawn] Peões fracos
        [minority-attack] O ataque de minoria
        [passed-pawn] Peões passados
        [blockade] O bloqueio
        [bishop-pair] O par de bispos
        [bad-bishop] O bispo mau
        [best-piece] Troque a melhor peça adversária
        [damaging-trade] Trocas que estragam a estrutura
        [keep-queens] Trocas a evitar
        [defensive-trade] Trocar para se defender
        [trade-when-ahead] Converter a vantagem
        [castling] Primeiro, a segurança do rei
        [more-attackers] Traga mais atacantes
        [rook-lift] A torre pela terceira fileira
        [pawn-storm] A avalanche de peões
        [break-cover] Destruir a proteção do rei
        [active-king] O rei entra em jogo
    }

middlegame-lesson =
    { $idea ->
       *[development] Uma peça na casa inicial não faz nada e ainda separa as suas torres. Antes de começar qualquer ação, desenvolva o último cavalo ou bispo. Assim as torres se defendem uma à outra, e qualquer delas pode ocupar a coluna que se abrir.
        [worst-piece] Quando não houver ameaças, pergunte-se qual das suas peças faz menos. Ela pode estar na borda ou atrás dos próprios peões. Leve-a para uma casa de onde tenha mais alcance. Muitas vezes, toda a diferença entre duas posições está numa peça ociosa.
        [open-file] A torre precisa de uma coluna sem peões. Quem chega primeiro pode invadir a posição do outro, que tem de vigiar todas as casas do caminho. Se as duas torres podem ocupar a coluna, pense para onde irá a segunda.
        [doubled-rooks] Duas torres na mesma coluna se defendem uma à outra e dobram a pressão. Se o adversário opuser uma torre e trocar, você recaptura e continua com a coluna. Avance um pouco uma das torres e ponha a outra atrás.
        [seventh-rank] A coluna aberta é uma estrada que leva à sétima fileira, ou à segunda, se você joga de pretas. Ali os peões não podem ser defendidos por outros peões, e o rei fica preso atrás deles. Uma torre que invade amarra várias peças à defesa.
        [long-diagonal] Na grande diagonal livre, o bispo atravessa o centro e alcança o canto oposto sem sair da segurança do seu campo. Ele é mais forte quando nenhum bispo o enfrenta ali. Ocupe a diagonal e mantenha os seus peões fora dela.
        [outpost] Posto avançado é uma casa no campo adversário que um peão seu defende e nenhum peão inimigo pode atacar. Por ter curto alcance, o cavalo é a peça que mais ganha com essa casa. Dali ninguém o expulsa, e o adversário tem de levá-lo em conta em todos os planos.
        [weak-squares] Um peão que avança na frente do rei deixa casas que nenhum peão voltará a defender. Enquanto existir o bispo daquela cor, ele cuida delas. Quando ele sai de cena, a sua dama ou o seu bispo podem entrar, e as ameaças de mate surgem com facilidade.
        [space] Um peão central no campo adversário tira boas casas das peças inimigas e dá espaço às suas, atrás dele. A melhor hora de avançar é quando o peão também expulsa um cavalo. Depois, mantenha-o defendido e evite as trocas que aliviariam o aperto.
        [pawn-break] Quando os peões centrais se bloqueiam, as peças sozinhas não chegam a lugar nenhum. Ataque o peão bloqueado com outro peão. Como ele não pode avançar, o adversário tem de trocá-lo ou conviver com a pressão. Nos dois casos, as suas peças ganham linhas ou um alvo.
        [weak-pawn] Um peão sem vizinhos de nenhum dos lados tem de ser defendido por peças. Ataque-o com uma peça após a outra. Talvez ele não caia logo, mas os defensores ficam passivos, enquanto as suas peças continuam livres.
        [minority-attack] Com dois peões contra três na ala da dama, avance os seus. O peão “b” ataca o peão “c”, que sustenta o centro adversário. Depois da troca, o adversário fica com um peão atrasado ou isolado, e as suas torres ganham colunas para atacá-lo.
        [passed-pawn] Nenhum peão consegue deter um peão passado, então a tarefa sobra para uma peça. A cada passo ele fica mais perigoso e amarra mais peças. Avance-o quando a casa seguinte for segura, antes que o adversário se instale na frente dele.
        [blockade] Para deter um peão passado, fique bem na frente dele. O cavalo é o melhor bloqueador: dali ele ataca tanto quanto de qualquer outra casa, e o próprio peão o protege das torres na coluna. Um peão imobilizado pode virar alvo mais tarde.
        [bishop-pair] Dois bispos cobrem as duas cores e ganham força à medida que os peões saem do tabuleiro. A menos que o centro esteja fechado, costuma valer a pena dar um cavalo por um dos bispos do adversário. As casas daquela cor passam a ser suas.
        [bad-bishop] O bispo é mau quando os seus próprios peões centrais estão fixos em casas da cor dele. O bispo adversário dessa cor costuma ser, então, o bispo bom. Proponha a troca, mesmo que leve alguns lances: você perde uma peça travada, e o adversário, uma peça livre.
        [best-piece] A troca é boa quando a peça que você captura fazia mais do que a que você entrega. É o caso de um cavalo num posto avançado no seu campo, que nenhum peão jamais vai expulsar. Capture-o antes que o adversário monte um ataque em torno dele.
        [damaging-trade] Antes de trocar, veja como o adversário vai recapturar. Se só um peão puder fazer isso, e ele ficar dobrado e isolado, o estrago dura até o fim da partida. Esses peões não se defendem entre si, e a casa na frente deles é sua.
        [keep-queens] Uma troca pode ser igual em pontos e, mesmo assim, ruim. Um rei exposto só é uma fraqueza enquanto houver uma dama para atacá-lo. Se o seu rei é o mais seguro, evite a troca de damas e deixe a preocupação com o adversário.
        [defensive-trade] Um ataque ao seu rei raramente sobrevive à troca de damas. Quando as peças inimigas se aproximam e a sua proteção é frágil, ponha a sua dama no caminho da outra, numa casa defendida. O adversário terá de trocar ou ceder terreno.
        [trade-when-ahead] Com vantagem material, troque peças e conserve os peões. A sua força extra pesa mais num tabuleiro mais vazio, e o adversário tem menos meios de complicar. O que mais importa são as damas: sem elas, há poucos mates e poucos xeques perpétuos.
        [castling] O rei pode esperar no meio enquanto o centro estiver fechado. Quando uma coluna central se abre, os xeques e as cravadas chegam depressa, e um tempo perdido pode deixá-lo ali para sempre. Faça o roque primeiro e só depois comece o seu jogo.
        [more-attackers] A dama e um só ajudante raramente vencem um rei rocado. Conte os atacantes e os defensores e, antes de sacrificar qualquer coisa, traga mais uma peça. Aí as ameaças aparecem sozinhas.
        [rook-lift] Muitas vezes, são os seus próprios peões que separam as suas torres do rei inimigo. Suba uma delas para a sua terceira fileira e leve-a para o lado, pela frente deles. Junto com a dama, ela pode transformar uma leve pressão num ataque de mate.
        [pawn-storm] Com roques opostos, você pode lançar os peões contra o rei adversário sem desproteger o seu. Eles expulsam os defensores e abrem colunas para as suas torres. É uma corrida, então não gaste nenhum tempo com lances lentos.
        [break-cover] Quando as suas peças estão perto do rei e os defensores não, os peões na frente dele podem valer mais do que uma peça. Capture um deles e calcule os xeques que vêm depois. É preciso que sobrem atacantes suficientes, e a dama entre eles.
        [active-king] Depois de trocadas as damas e mais algumas peças, o mate é improvável, e o rei tem mais ou menos a força de um cavalo. Leve-o para o centro, de onde ele alcança as duas alas. O rei que chega primeiro muitas vezes decide o final.
    }

middlegame-task =
    { $idea ->
       *[development] Desenvolva a sua última peça.
        [worst-piece] Melhore a sua pior peça.
        [open-file] Ponha uma torre no lugar certo.
        [doubled-rooks] Faça as suas torres trabalharem juntas.
        [seventh-rank] Invada a posição com uma torre.
        [long-diagonal] Dê a um bispo uma diagonal melhor.
        [outpost] Encontre uma casa forte para um cavalo.
        [weak-squares] Aproveite uma casa fraca perto do rei.
        [space] Ganhe terreno no centro.
        [pawn-break] Rompa o centro bloqueado.
        [weak-pawn] Pressione um peão fraco.
        [minority-attack] Crie uma fraqueza na ala da dama.
        [passed-pawn] Use o seu peão passado.
        [blockade] Detenha o peão passado.
        [bishop-pair] Faça a troca que deixa você com as melhores peças menores.
        [bad-bishop] Livre-se do seu bispo mau.
        [best-piece] Neutralize a melhor peça do adversário.
        [damaging-trade] Faça uma troca que estrague a estrutura de peões.
        [keep-queens] Decida o destino das damas.
        [defensive-trade] Tire a força do ataque.
        [trade-when-ahead] Você está em vantagem. Simplifique para vencer.
        [castling] Cuide do seu rei.
        [more-attackers] Traga mais uma peça para o ataque.
        [rook-lift] Traga uma torre para o ataque.
        [pawn-storm] Os reis estão em alas opostas. Ataque.
        [break-cover] Abra caminho até o rei.
        [active-king] As damas já saíram. Use todas as peças.
    }

middlegame-clue =
    { $idea ->
       *[development] Que cavalo ou bispo ainda não se moveu? Encontre uma casa útil para ele.
        [worst-piece] Conte os lances seguros de cada peça. Qual tem menos?
        [open-file] Procure uma coluna sem peões.
        [doubled-rooks] Uma torre já tem uma boa coluna. De onde a outra pode ajudá-la?
        [seventh-rank] Em que fileira começam os peões do adversário?
        [long-diagonal] Olhe as duas diagonais que vão de canto a canto. Alguma está livre?
        [outpost] Que casa do campo adversário nunca poderá ser atacada por um peão?
        [weak-squares] De que cor é o bispo que falta ao adversário? Olhe as casas dessa cor perto do rei.
        [space] Algum peão central pode avançar e fazer uma peça recuar?
        [pawn-break] Que peão central está bloqueado, e qual dos seus peões pode atacá-lo?
        [weak-pawn] Que peão do adversário não tem um vizinho que o defenda?
        [minority-attack] Você tem menos peões na ala da dama. Avance um deles contra a cadeia.
        [passed-pawn] Qual dos seus peões não pode ser detido por nenhum peão?
        [blockade] Olhe a casa na frente do peão passado do adversário.
        [bishop-pair] Algum cavalo seu pode capturar um bispo?
        [bad-bishop] Que bispo anda na cor dos seus peões centrais? Ofereça-o em troca.
        [best-piece] Que peça adversária está no seu campo, onde nenhum peão pode expulsá-la?
        [damaging-trade] Que peça adversária é defendida só por um peão?
        [keep-queens] Quem tem o rei mais seguro? Esse lado quer manter as damas.
        [defensive-trade] Qual é o atacante mais perigoso? Proponha a troca dele.
        [trade-when-ahead] Que peça dá mais chances ao adversário? Troque-a.
        [castling] Há uma coluna aberta no centro. Onde está o seu rei?
        [more-attackers] Qual das suas peças ainda não aponta para o rei?
        [rook-lift] A torre pode primeiro subir e depois ir para o lado.
        [pawn-storm] Os seus peões na ala do rei adversário não fazem falta à defesa do seu rei.
        [break-cover] Olhe os peões na frente do rei. O que acontece se um deles desaparecer?
        [active-king] Que peça passou a partida inteira escondida?
    }

middlegame-reason =
    { $idea ->
       *[development] { $san } desenvolve a última peça menor e conecta as torres.
        [worst-piece] De todas as suas peças, { piece-with-article } era a que tinha menos lances. Depois de { $san }, tem { $count }.
        [open-file] { $san } ocupa a coluna aberta “{ $file }” antes do adversário.
        [doubled-rooks] { $san } dobra as torres na coluna “{ $file }”, onde uma apoia a outra.
        [seventh-rank] { $san } invade a fileira inicial dos peões e ataca o de { $square } pela lateral.
        [long-diagonal] { $san } ocupa a grande diagonal. A ação do bispo atravessa o centro e chega a { $square }.
        [outpost] { $san } ocupa um posto avançado: o peão de { $square } defende o cavalo, e nenhum peão pode expulsá-lo.
        [weak-squares] { $san } ocupa a casa fraca { $square }, perto do rei. Nenhum peão ou bispo adversário pode atacar essa casa.
        [space] { $san } ganha espaço no centro e expulsa o cavalo de { $square }.
        [pawn-break] { $san } ataca o peão de { $square }, que está bloqueado e não pode avançar.
        [weak-pawn] { $san } aumenta a pressão sobre o peão isolado de { $square }. Agora { $count } peças o atacam, e nenhum peão pode defendê-lo.
        [minority-attack] { $san } lança a minoria contra o peão de { $square }. Uma troca ali deixa o adversário com um peão fraco.
        [passed-pawn] { $count ->
            [1] { $san } deixa o peão passado a um passo de { $square }.
           *[other] { $san } avança o peão passado antes que seja bloqueado. Ele está a { $count } passos de { $square }.
        }
        [blockade] { $san } bloqueia o peão passado de { $square }, e o cavalo continua ativo na frente dele.
        [bishop-pair] { $san } troca um cavalo por um bispo. Você conserva os dois bispos, e o adversário fica só com um.
        [bad-bishop] { $san } propõe trocar o seu bispo mau, travado por { $count } peões seus em casas da mesma cor, pelo bispo bom de { $square }.
        [best-piece] { $san } troca o cavalo de { $square }, que ocupava um posto avançado de onde nenhum peão podia expulsá-lo.
        [damaging-trade] { $san } obriga a recapturar de peão, o que deixa peões dobrados e isolados na coluna “{ $file }”.
        [keep-queens] { $san } evita a troca de damas. O rei de { $square } está menos protegido que o seu, e é preciso ter a dama para explorar isso.
        [defensive-trade] { $san } propõe a troca da dama de { $square }, que comanda o ataque ao seu rei.
        [trade-when-ahead] Você tem vantagem material, e { $san } busca a troca de damas. Sem a dama, o adversário tem poucas chances de reagir.
        [castling] { $san } tira o rei do centro, onde a coluna “{ $file }” está aberta, e traz uma torre para o jogo.
        [more-attackers] { $san } traz { piece-with-article } para o ataque. Agora { $count } peças suas miram as casas em volta do rei.
        [rook-lift] { $san } sobe a torre, pronta para passar a { $square } e se juntar à dama.
        [pawn-storm] { $san } lança um peão contra o rei de { $square }. O seu rei, na outra ala, não perde nenhuma proteção com isso.
        [break-cover] { $san } oferece { piece-with-article } por um peão, para destruir a proteção do rei de { $square }.
        [active-king] Sem as damas, { $san } aproxima o rei do centro, onde ele pode lutar.
    }
