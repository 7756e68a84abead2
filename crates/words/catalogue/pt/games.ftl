games-title = { $white } – { $black }
games-title-unreadable = Registro ilegível
games-title-analysis = Análise
games-title-unnamed = Partida sem nome
games-event-rated = Partida valendo rating
games-event-casual = Partida amistosa
games-scope-everything = Tudo
games-scope-namesake = “{ $name }” (coleção)
games-scope-own = Minhas partidas
games-order = { $order ->
   *[added] Recém-incluídas
    [newest] Mais recentes
    [oldest] Mais antigas
    [longest] Mais longas
    [opening] Por abertura
}
games-show = { $show ->
   *[all] Todas
    [played] Jogadas aqui
    [imported] Importadas
    [analysis] Análises
    [won] Minhas vitórias
    [drawn] Empates
    [lost] Minhas derrotas
    [unreviewed] Não revisadas
}
games-time-class = { $class ->
    [bullet] Bullet
    [blitz] Blitz
    [rapid] Rápida
    [classical] Clássica
   *[daily] Diária
}
games-filter-me = { $side ->
    [white] Você de brancas
    [black] Você de pretas
   *[either] Você
}
games-filter-player = { $side ->
    [white] { $name } de brancas
    [black] { $name } de pretas
   *[either] { $name }
}
games-filter-since = desde { $date }
games-filter-until = até { $date }
games-spellings = Considerados um só jogador: { $spellings }
games-date-unreadable = “{ $text }” não é uma data. Escreva ano, mês e dia, como 2026-03-09
games-date-ambiguous = Em “{ $text }”, tanto o dia quanto o mês podem vir primeiro. Escreva ano, mês e dia, como 2026-03-09
games-date-backwards = { $until } é anterior a { $since }
games-braces-changed = O PGN não admite { "}" } dentro de um comentário, por isso a exportação traz ) no lugar.

games-paste-fetching = Buscando no lichess…
games-paste-empty = Primeiro, cole uma partida, uma posição ou um link.
games-paste-fen = Não é possível ler este FEN: { $fault }.
games-paste-no-game = Não há nenhuma partida aqui: o texto não é PGN, FEN nem link.
games-paste-chess-com = O chess.com não deixa outros sites lerem uma partida pelo link. Copie o PGN na opção Compartilhar de lá e cole-o aqui, ou busque as suas partidas pelo nome de usuário em Importar, na biblioteca.
games-paste-other-link = Só é possível abrir links de partidas, de estudos e do tabuleiro de análise do lichess. Copie o PGN da partida nessa página e cole-o aqui, ou busque as suas partidas pelo nome de usuário em Importar, na biblioteca.
games-paste-not-public = O lichess não tem nada público neste link. Se for um estudo privado, baixe o PGN por lá e importe-o.
games-paste-no-answer = O lichess não respondeu. Verifique a conexão e tente de novo.

# After “d”, it reads “deste site” or “do lichess”.
games-service = { $service ->
    [site] este site
   *[other] o { $service }
}
games-fetch-no-connection = A conexão com { games-service } falhou. Verifique se você está online.
games-fetch-too-many = Solicitações demais para { games-service }. Espere um minuto e tente de novo.
games-fetch-status = A resposta d{ games-service } foi o erro { $status }. Tente de novo mais tarde.
games-fetch-unreadable = Não foi possível ler a resposta d{ games-service }. Tente de novo mais tarde.
games-fetch-timed-out = A resposta d{ games-service } não chegou a tempo. Tente de novo mais tarde.

games-import-games = Importar partidas
games-import-position = Isso é uma posição, não uma partida. Abra-a em Analisar.
games-import-paste = Cole um PGN ou um link do lichess
games-collection = Coleção
games-import-no-collection = Nenhuma: as partidas são minhas
games-import-text = Importar o texto
games-import-file = Escolher arquivo
games-import-account = Da conta de um jogador
games-import-service = Site
games-import-username = Nome de usuário
games-import-how-many = Quantas
games-import-fetch = Buscar
games-import-own = Estas partidas são minhas
games-import-privacy = O Outpost só se conecta ao lichess e ao chess.com quando você pede.
games-review-these = Revisar todas
games-export = Exportar PGN
games-move = Mover
games-delete = Excluir
games-select-all = Marcar todas
games-done = Pronto
games-select = Selecionar
games-move-title = Mover para uma coleção
games-no-collection = Sem coleção
games-new-collection = Uma nova coleção
games-collection-example = Campeonato do clube
games-move-there = Mover para lá
games-at-position = Partidas que chegam a esta posição
games-any-position = Qualquer posição
games-search = Buscar nomes, aberturas, ECO ou FEN
games-show-label = Mostrar
games-order-label = Ordem
games-list = Partidas
games-no-match = Nenhuma partida encontrada.
games-look-everywhere = Buscar em todas as coleções
games-accuracy = Precisão
games-resume = Retomar
games-none-yet = Nenhuma partida ainda
games-none-yet-text = Traga as suas partidas do lichess, do chess.com ou de um arquivo PGN para serem revisadas. Todas as que você jogar também ficam guardadas aqui.
games-play = Jogar uma partida
games-heading = Biblioteca
games-import = Importar
games-names = Nomes, separados por ponto e vírgula
games-is-me = Sim, sou eu
games-is-not-me = Não
games-all-reviewed = Suas últimas partidas estão revisadas.
games-see-why = Veja por que você perde
games-review-background = A revisão é feita em segundo plano e continua se você recarregar a página.
games-review-them = Revisar
games-reviews = Revisões
games-import-study = É um estudo ou uma série de exercícios?
games-import-as-lesson = Abra como lição, com as respostas ocultas.
games-import-all = Todas
games-import-last = Últimas { GROUPED($count) }
games-bad-username = “{ $name }” não é um nome de usuário: use letras, algarismos, _ e -.
games-delete-most = É possível excluir no máximo { GROUPED($count) } partidas por vez.
games-selected = { games-count } { $count ->
    [1] selecionada
   *[other] selecionadas
}
games-select-one = Selecionar { $title }
games-moves = { $count ->
    [1] 1 lance
   *[other] { GROUPED($count) } lances
}
games-copy = Cópia
games-version = Versão { $n }
games-version-comment = Versão { $n }, com “{ $text }”
games-version-move = Versão { $n }, com { $move }
games-version-mark = Versão { $n }, com uma marca em { $move }
games-version-first-mark = Versão { $n }, com uma marca no início
games-in = Em { $collections }
games-also-in = Também em { $collections }
games-are-you = Você é { $name }?
games-name-found = O nome aparece em { GROUPED($games) } de { games-count } da última importação.
games-playing-like = Seus lances são os de um jogador com rating de cerca de { $rating } no lichess.
games-rated-about = Seu rating é de cerca de { $rating }.
games-review-offer = Quer revisar { $count ->
    [1] 1 partida recente sua
   *[other] { GROUPED($count) } partidas recentes suas
}, para ver por que você perde?
games-reviewing = Revisando em segundo plano: { $count ->
    [1] falta
   *[other] faltam
} { games-count }

games-progress = Progresso
games-stop = Parar
games-dismiss = Fechar
games-download-failed = O navegador não conseguiu criar o arquivo.
games-job-busy = Há outra importação ou exportação em andamento. Espere que termine ou interrompa-a.
games-job-waiting = Começa assim que nenhuma outra aba estiver importando ou fazendo backup…
games-job-checking = Verificando o backup…
games-job-importing = Importando…
games-job-exporting = Exportando…
games-job-backing-up = Fazendo backup… { games-records }
games-job-restoring = Restaurando…
games-job-stopped = Interrompido.
games-records = { $count ->
    [1] 1 registro
   *[other] { GROUPED($count) } registros
}
games-records-restored = { games-records } { $count ->
    [1] restaurado
   *[other] restaurados
}
games-added = { $kind ->
    [puzzles] { $count ->
        [1] 1 problema adicionado
       *[other] { GROUPED($count) } problemas adicionados
    }
   *[games] { $count ->
        [1] 1 partida adicionada
       *[other] { GROUPED($count) } partidas adicionadas
    }
}
games-job-added = { games-added }.
games-job-added-and = { games-added }; { $others }.
games-job-duplicates = { GROUPED($count) } já { $count ->
    [1] estava
   *[other] estavam
} aqui
games-job-cut-short = { GROUPED($count) } com leitura parcial
games-job-refused = { GROUPED($count) } { $kind ->
    [puzzles] { $count ->
        [1] recusado
       *[other] recusados
    }
   *[games] { $count ->
        [1] recusada
       *[other] recusadas
    }
}
games-job-none-found = { $kind ->
    [puzzles] Nenhum problema foi encontrado.
   *[games] Nenhuma partida foi encontrada.
}
games-job-exported = { games-count } { $count ->
    [1] exportada
   *[other] exportadas
}.
games-job-not-exported = Nada foi exportado.
games-job-backed-up = Backup feito, com { games-records }.
games-job-not-backed-up = O backup não foi feito.
games-job-restored = { games-records-restored }. O que já estava aqui foi mantido.
games-job-part-restored = { games-records-restored }, e nada daqui se perdeu. Restaure de novo para adicionar o restante.
games-job-not-restored = Nada foi alterado.
games-job-cut = { $kind ->
    [restore] Uma restauração parou depois de { games-records }, quando a aba foi fechada ou recarregada. Nada se perdeu. Restaure o mesmo backup de novo para adicionar o restante.
    [fetch] Uma busca parou depois de { games-count }, quando a aba foi fechada ou recarregada. Busque de novo para adicionar o restante; nenhuma partida entra duas vezes.
    [puzzles] Uma importação de problemas parou quando a aba foi fechada ou recarregada. Importe o mesmo arquivo de novo; nenhum problema entra duas vezes.
   *[games] Uma importação parou depois de { games-count }, quando a aba foi fechada ou recarregada. Importe as mesmas partidas de novo para adicionar o restante; nenhuma entra duas vezes.
}
games-job-cut-at = A leitura estava em cerca de { $percent }%.

games-no-player = Não existe o jogador “{ $name }” no { $service }.
games-gone = Estas partidas não estão mais disponíveis no { $service }.
games-no-month = O chess.com lista as partidas deste jogador, mas não enviou nenhuma.
games-file-unreadable = Não foi possível ler o arquivo. Talvez ele tenha sido movido ou alterado.
games-worker-broken = A parte do Outpost que lê e grava arquivos falhou. Verifique a conexão e tente de novo.
games-store-unreadable = Não é possível ler a biblioteca agora: { storage-cause }.
games-unsaved = A operação parou porque { storage-cause }.
games-backup-none = Este arquivo não é um backup do Outpost.
games-backup-newer = Este backup está no formato { $format }, de uma versão mais recente do Outpost. Atualize e tente de novo.
games-backup-line = A linha { $line } deste backup está danificada.
games-backup-checksum = Este backup está incompleto ou foi alterado.

games-fault-in-file = { $file }: { $fault }
games-fault-game = Partida { $number }, { $fault }.
games-fault-row = Linha { $number }: { $fault }.
games-fault-puzzle-limit = O limite de { GROUPED($count) } problemas importados foi atingido.
games-fault-too-long = Só os primeiros { $megabytes } MB do arquivo foram lidos.
games-fault-month = Não foi possível obter do chess.com as partidas de { $month }.
games-fault-set-aside = O registro “{ $key }” não pôde ser lido e foi posto de lado.
games-fault-damaged-game = A partida “{ $id }” está danificada e ficou de fora.
games-file-lost-letters = Algumas letras não puderam ser lidas e aparecem como �. Salve o arquivo em UTF-8.
games-file-not-text = O arquivo não é de texto nem está compactado como .gz, .zst ou .zip. Descompacte-o ou salve-o em UTF-8.
games-file-damaged = O arquivo compactado está danificado ou incompleto e não pôde ser lido até o fim.
games-file-too-dense = Descompactado, o arquivo fica mais de { $ratio } vezes maior, por isso a leitura parou. Descompacte-o antes.
games-file-zip-unsupported = O arquivo zip tem senha ou um tipo raro de compressão. Descompacte-o antes.
games-file-zip-empty = O arquivo é uma planilha ou um zip sem nada para ler. As partidas devem estar em arquivos .pgn, e os problemas, em arquivos .csv.
games-puzzle-missing = a linha não tem { $column }
games-puzzle-too-long = a linha tem mais de { $count } bytes
games-puzzle-fen = FEN inválido: { $fault }
games-puzzle-length = os lances devem ser o do adversário e, em seguida, uma solução que termine com um lance de quem resolve
games-puzzle-rating = “{ $text }” não é um rating
