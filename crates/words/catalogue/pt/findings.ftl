findings-heading = Onde você perde pontos
findings-looking = Examinando as suas partidas…
findings-failed = Não foi possível examinar as suas partidas. Recarregue a página para tentar de novo.
findings-train-today = Treinar hoje
findings-usual = É praticamente o mesmo.
findings-more-than-usual = A diferença pode ser obra do acaso.
findings-less-than-usual = Ou seja, nisso você se sai melhor do que eles.
findings-practise = Treinar isso
findings-take = Focar nisso
findings-reviewing = Suas partidas estão sendo revisadas, e as conclusões vêm em seguida.

findings-games = { $games ->
    [1] 1 partida
   *[other] { GROUPED($games) } partidas
}
findings-errors = { $count ->
    [1] 1 erro sério
   *[other] { GROUPED($count) } erros sérios
}
findings-too-few = São poucas partidas para distinguir hábito de acaso: você tem { findings-games }, e são necessárias { $fewest }.
findings-too-few-reviewed = Com base em { findings-games }, { $reviewed } com revisão. São necessárias { $fewest } partidas revisadas para comparar os seus lances com os de jogadores na faixa de { $rating }.
findings-none = { $all ->
    [yes] Com base em { findings-games }.
   *[no] Com base em { findings-games }, { $reviewed } com revisão.
} Nada distingue você claramente dos jogadores na faixa de { $rating }.
findings-compared = { $all ->
    [yes] Com base em { findings-games }, em comparação com jogadores na faixa de { $rating }.
   *[no] Com base em { findings-games } ({ $reviewed } com revisão), em comparação com jogadores na faixa de { $rating }.
}
findings-with-unclear = { $summary } Os itens com número cinza podem ser obra do acaso, e estão ordenados por quantos casos você teve a mais do que os outros teriam.
findings-counted-in = Erros e erros graves de causa comprovada, em { $games ->
    [1] 1 partida revisada
   *[other] { GROUPED($games) } partidas revisadas
}.
findings-with-estimate = { $summary } Esse nível foi estimado pelos seus lances, na escala do lichess.

findings-opening = De { side-lower }, você vai mal nesta abertura: { $opening }
findings-name = { $topic ->
    [hanging_pieces] Peças penduradas
    [ignored_threats] Ameaças não vistas
    [forks] Garfos sofridos
    [pins] Cravadas e espetos sofridos
    [combinations] Combinações sofridas
    [missed_tactics] Ganhos de material não vistos
    [missed_mates] Mates não vistos
    [king_safety] Segurança do rei
    [positional_play] Posições tranquilas
    [opening] Erros na abertura
    [middlegame] Erros no meio-jogo
    [endgame] Erros no final
    [thrown_wins] Vitórias que escaparam
    [lost_positions] Salvar posições ruins
    [time_trouble] Apuro de tempo
    [hasty_moves] Lances precipitados
    [opening_results] Uma abertura
   *[repeated_position] Uma posição recorrente
}
findings-title = { $topic ->
    [hanging_pieces] Você deixa peças penduradas
    [ignored_threats] Você não vê as ameaças
    [forks] Você permite garfos
    [pins] Você cai em cravadas e espetos
    [combinations] Você permite combinações
    [missed_tactics] Você perde chances de ganhar material
    [missed_mates] Você deixa passar mates
    [king_safety] Seu rei sofre ataques
    [positional_play] Você se perde em posições tranquilas
    [opening] Você erra na abertura
    [middlegame] Você erra no meio-jogo
    [endgame] Você erra no final
    [thrown_wins] Você deixa escapar partidas ganhas
    [lost_positions] Você raramente salva uma posição ruim
    [time_trouble] Você entra em apuro de tempo
    [hasty_moves] Você joga depressa demais na hora decisiva
    [opening_results] Você vai mal numa abertura
   *[repeated_position] Você sempre tropeça na mesma posição
}
findings-evidence = { $topic ->
    [thrown_wins] Você teve posição ganha em { findings-games } e deixou de vencer { $count } delas.
    [lost_positions] Você teve posição perdida em { findings-games } e perdeu { $count } delas.
    [time_trouble] Em { $count } de { findings-games } com relógio, você perdeu quando lhe restavam dez segundos ou menos.
    [hasty_moves] Em { findings-games }, você cometeu { findings-errors } ao jogar em poucos segundos, mesmo com tempo de sobra.
    [opening] Você cometeu { findings-errors } em { GROUPED($games) } aberturas.
    [middlegame] Você cometeu { findings-errors } em { GROUPED($games) } meios-jogos.
    [endgame] Você cometeu { findings-errors } em { GROUPED($games) } finais.
   *[other] Essa foi a causa de { findings-errors } em { findings-games }.
}
findings-others = { $expected ->
    [0] Com outros jogadores do seu rating, isso quase não aconteceria.
   *[other] Para outros jogadores do seu rating, o número seria cerca de { $expected }.
}
findings-scored = Sua pontuação foi { $scored } em { findings-games }, quando o esperado era cerca de { $foretold }.
findings-repeated = Você errou na mesma posição, no lance { $number }, em { findings-games }.
findings-cost = { $wins ->
    [0] Isso custou a você menos de uma vitória
    [1] Isso custou a você cerca de 1 vitória
   *[other] Isso custou a você cerca de { $wins } vitórias
}
findings-cost-beyond = { $wins ->
    [0] Isso custou a você menos de uma vitória além do que custaria a outros
    [1] Isso custou a você cerca de 1 vitória a mais do que custaria a outros
   *[other] Isso custou a você cerca de { $wins } vitórias a mais do que custaria a outros
}
findings-advice = { $topic ->
    [hanging_pieces] Antes de soltar a peça, pergunte-se o que pode capturá-la e o que ela estava defendendo.
    [ignored_threats] A cada lance do adversário, pergunte-se o que ele jogaria se você passasse a vez.
    [forks] Mantenha as peças defendidas e examine todos os xeques do adversário.
    [pins] Repare quando o seu rei ou a sua dama estiver na mesma linha de outra peça, e saia dela a tempo.
    [combinations] Antes de jogar, calcule até o fim os xeques e as capturas do adversário.
    [missed_tactics] A cada lance, veja primeiro os seus xeques, capturas e ameaças.
    [missed_mates] Quando o rei adversário tiver poucas casas, examine todos os xeques.
    [king_safety] Antes de jogar, veja todos os xeques que o adversário teria e para onde o seu rei poderia fugir.
    [positional_play] Quando não houver nada forçado, descubra a sua pior peça e melhore-a.
    [opening] Desenvolva cada peça com um só lance e faça o roque antes de começar qualquer ação.
    [middlegame] Escolha entre dois ou três lances e encontre a melhor resposta a cada um.
    [endgame] Ative o rei e saiba de cor os finais básicos.
    [thrown_wins] Em vantagem, primeiro neutralize as ameaças do adversário e troque peças.
    [lost_positions] Em desvantagem, mantenha as peças no tabuleiro e crie ameaças.
    [time_trouble] Jogue rápido a abertura e os lances forçados, e guarde um terço do tempo para o fim.
    [hasty_moves] Sempre que houver uma captura ou um xeque possível, pense dez segundos antes de jogar.
    [opening_results] Reveja estas partidas a partir de onde a teoria termina e defina um plano.
   *[repeated_position] Aprenda o lance certo aqui, pois esta posição vai aparecer de novo.
}
findings-trend = { $change ->
    [rarer] Ficou mais raro
   *[unclear] Ainda sem mudança clara
    [commoner] Ficou mais frequente
}: { $lately } a cada 10 partidas nas suas últimas { $games }, contra { $earlier } antes.
findings-method = { $method ->
    [safety_check] Verifique se cada lance é seguro antes de jogá-lo.
    [name_threat] Identifique a ameaça antes de pensar no seu lance.
    [win_it] Jogue a posição ganha até o fim contra alguém do seu rating.
    [save_it] Continue lutando na posição ruim contra alguém do seu rating.
    [against_clock] Escolha um lance correto com o relógio correndo.
    [opening] Volte ao ponto em que as suas partidas desandaram e aprenda as linhas.
   *[better_move] Corrija os seus erros e depois reconheça os mesmos em outras partidas.
}

findings-focus-since = { $days ->
    [0] Seu foco, desde hoje
    [1] Seu foco, desde ontem
   *[other] Seu foco, há { $days } dias
}
findings-focus-start = Quando você começou, a média era de { $rate }, com base em { findings-games }.
findings-focus-before = Antes, em { findings-games }
findings-focus-after = Depois, em { findings-games }
findings-focus-rate = { $topic ->
    [opening_results] { $rate } pontos perdidos a cada 10 partidas
   *[other] { $rate } a cada 10 partidas
}
findings-focus-wait = { $games ->
    [0] Jogue ou importe novas partidas e revise-as. Depois de { $fewest }, você verá aqui se isso ficou mais raro.
   *[other] Você tem { $games } das { $fewest } novas partidas necessárias para saber se isso ficou mais raro.
} Só contam as partidas em que isso podia acontecer.
findings-focus-verdict = { $change ->
    [rarer] Isso ficou mais raro nas suas { $games } novas partidas.
   *[unclear] Ainda não há mudança clara nas suas { $games } novas partidas. Persista.
    [commoner] Isso ficou mais frequente nas suas { $games } novas partidas.
}
findings-focus-next = A seguir: { $weakness }

findings-help-file = O arquivo, ou - para a entrada padrão
findings-help-player = O nome do jogador nas partidas, com qualquer grafia
findings-help-rating = O rating para comparação, se as partidas não trouxerem nenhum
findings-help-games = Quantas das últimas partidas revisar
findings-help-json = Escreve JSON
findings-no-games = “{ $player }” não joga em nenhuma partida de { $file }
findings-latest-only = revisando as últimas { $latest } de { $games } partidas; --games define quantas
findings-usual-follow = É aqui que você perde pontos:
findings-example = Partida { $number }: { $line }
findings-text = { $title }. { $evidence }
