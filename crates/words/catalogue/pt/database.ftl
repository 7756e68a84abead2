database-query-keyword = “{ $word }” não tem nenhuma palavra-chave que o Outpost conheça. As palavras-chave são { $keywords }. Para buscar como texto, use aspas.
database-query-no-value = Falta algo depois de “{ $word }”.
database-query-no-range = “{ $word }” não admite comparação. Escreva dois-pontos depois da palavra-chave.
database-query-backwards = “{ $word }” termina antes de começar.
database-query-fault = Não é possível ler “{ $word }”: { $fault }.
database-query-value = { $keyword ->
    [result] “{ $word }” não é um resultado. Escreva 1-0, 0-1, 1/2-1/2 ou *.
    [eco] “{ $word }” não é um código ECO. Escreva um código, como eco:B90, ou um intervalo, como eco:B90-B99.
    [year] “{ $word }” não é um ano. Escreva um ano, como year:1990, ou um intervalo, como year:1990-1999.
    [elo] “{ $word }” não é uma faixa de rating. Escreva algo como elo>2600 ou elo:2000-2200.
    [material] “{ $word }” não é uma relação de material. Escreva as peças de cada lado com as letras inglesas, como material:KRPvKR.
   *[other] “{ $word }” não tem um nome para buscar.
}
database-query-pawns = “{ $word }” não é uma estrutura de peões. Escreva as casas das brancas e das pretas, como pawns:d4,e5/d5,e6, ou um destes nomes: { $names }.

database-more = Mais
database-form-title = Buscar partidas
database-search = Busca
database-player = Jogador (qualquer cor)
database-white = Brancas
database-black = Pretas
database-event = Evento
database-years = Anos
database-codes = Códigos ECO
database-least-rating = Rating mínimo de ambos
database-material = Material
database-result = Resultado
database-any-result = Qualquer resultado
database-pawns = Estrutura de peões
database-any-structure = Qualquer estrutura
database-structure = { $name ->
    [benoni] Benoni
    [carlsbad] Carlsbad
    [dragon] Dragão
    [french] Cadeia da Francesa
    [hanging] Peões colgantes
    [hedgehog] Ouriço
    [isolani] Peão da dama isolado
    [kings-indian] Cadeia da Índia do Rei
    [maroczy] Formação Maróczy
    [scheveningen] Scheveningen
    [stonewall] Stonewall
   *[other] { $name }
}
database-find = Buscar
database-drop-filter = Remover o filtro

database-masters = Mestres
database-club = Amadores
database-estimate = Estimativa
database-estimated-moves = Lances estimados
database-estimate-note = Palpite de um modelo, e não contagem de partidas.
database-counts-source = { $players ->
   *[masters] Com base em { GROUPED($games) } partidas de mestres, reunidas pelo PGN Mentor.
    [club] Com base em { GROUPED($games) } partidas do lichess, de jogadores com rating de 1000 a 2200.
}
database-counts-end = { $players ->
   *[masters] As estatísticas terminam aqui: elas só seguem linhas com pelo menos { $fewest } partidas de mestres.
    [club] As estatísticas terminam aqui: elas só seguem linhas com pelo menos { $fewest } partidas de amadores.
}
database-counts-loading = Baixando as estatísticas…
database-counts-missing = Não foi possível baixar as estatísticas. Verifique a conexão; depois de baixadas, elas funcionam offline.
database-move-share = { $san } ({ $percent }%)
database-theory-ends = A teoria termina com { $played }, jogado em { GROUPED($same) } de { GROUPED($games) } partidas de mestres.
database-theory-left = { $same ->
    [0] { $played } saiu da teoria. Os mestres jogam { $usual }.
   *[other] { $played } saiu da teoria: o lance aparece em { GROUPED($same) } de { GROUPED($games) } partidas de mestres. Os mestres preferem { $usual }.
}
database-gaps-lead = Lances que os { $players ->
   *[masters] mestres
    [club] amadores
} jogam e para os quais você não tem resposta. Os mais comuns vêm primeiro. Onde há poucas partidas, as frequências são estimadas para jogadores com rating { $rating }.
database-help-masters = Usa as estatísticas incluídas de partidas de mestres, sem arquivo
database-help-club = Usa as estatísticas incluídas de partidas de amadores, sem arquivo

database-their-speed = Partidas do adversário, por ritmo
database-speed-games = { $speed } · { games-count }
database-their-games = Listar as partidas
database-latest-games = As linhas vêm { $count ->
    [1] da partida mais recente
   *[other] das { GROUPED($count) } partidas mais recentes
}.

database-already-in = { $count ->
    [1] 1 partida continua em “{ $collection }”. Para movê-la
   *[other] { games-count } continuam em “{ $collection }”. Para movê-las
}, abra essa coleção e use Selecionar e depois Mover.
database-repertoire-known = Você já tem estes lances em “{ $name }”, por isso nada foi adicionado. Na página desse repertório há a opção Renomear.

database-reference = { $name } (referência)
database-import-options = Opções para arquivos grandes
database-import-query = Só as partidas que atendem a esta busca
database-keeping-label = Guardar como
database-keeping = { $keeping ->
   *[automatic] Conforme a quantidade
    [editable] Partidas para revisar e editar
    [reference] Coleção de referência
}
database-keeping-note = Uma coleção de referência comporta até milhões de partidas, para buscar e explorar. Arquivos com cerca de 20.000 partidas ou mais viram uma coleção dessas.
database-job-passed-over = { GROUPED($count) } { $count ->
    [1] descartada
   *[other] descartadas
} pela busca
database-kept-as-reference = Elas estão na coleção de referência “{ $name }”, para buscar, ordenar e explorar. Se você editar uma partida, ela será salva como cópia.
database-resume = Para continuar, importe o mesmo arquivo de novo. Nenhuma partida entra duas vezes.
database-reading = Lendo a coleção…
database-no-reference = Este navegador não tem a coleção de referência “{ $name }”.
database-unreadable = Não foi possível ler a coleção.
database-damaged = { games-count } desta coleção { $count ->
    [1] está danificada e ficou
   *[other] estão danificadas e ficaram
} de fora. Restaure um backup, ou exclua a coleção e importe-a de novo.
database-fault-damaged = Algumas partidas de “{ $name }” estão danificadas e ficaram de fora.
database-listed-most = { games-count }; a lista mostra as primeiras { GROUPED($listed) }
database-look-in = Procurar em “{ $name }”
database-opponents-copy = Estas páginas não leem coleções de referência. Procure o jogador em uma delas e use “{ database-copy }” para trazer as partidas para cá.
database-explore = Explorar
database-copy = Copiar
database-copy-title = Copiar para
database-copy-there = Copiar para lá
database-copy-most = É possível copiar no máximo { GROUPED($count) } partidas por vez. Refine a busca primeiro.
database-delete-title = Excluir a coleção inteira?
database-delete-text = “{ $name }” tem { games-count } e ocupa { GROUPED($megabytes) } MB. A exclusão não pode ser desfeita. As partidas que você copiou ou editou serão mantidas.
database-delete-failed = Não foi possível excluir a coleção: { storage-cause }.
database-keep = Manter
database-back-up = Incluir “{ $name }” no backup
database-back-up-note = { games-count }, cerca de { GROUPED($megabytes) } MB. Não é sincronizada com os dispositivos pareados.

database-column = { $column ->
    [result] Result.
    [white] Brancas
    [black] Pretas
    [date] Data
    [moves] Lances
    [event] Evento
    [opening] Abertura
   *[elo] Elo
}
database-sort-by = { $column ->
    [result] Ordenar por resultado
    [white] Ordenar pelo nome das brancas
    [whiteelo] Ordenar pelo Elo das brancas
    [black] Ordenar pelo nome das pretas
    [blackelo] Ordenar pelo Elo das pretas
    [date] Ordenar por data
    [moves] Ordenar por número de lances
    [event] Ordenar por evento
   *[opening] Ordenar por abertura
}
database-preview = Prévia

database-puzzles-title = Quais problemas?
database-puzzles-lead = Este arquivo pode ter mais problemas do que é possível guardar. O Outpost fica com os primeiros que atenderem aos critérios.
database-puzzles-least = Rating mínimo
database-puzzles-most = Rating máximo
database-puzzles-themes = Com algum destes temas; para incluir todos, não marque nenhum
database-puzzles-bad-ratings = Escreva os ratings como números inteiros, o menor primeiro.

database-file-chessbase = Esta é uma base do ChessBase, que o Outpost não consegue ler. Abra-a no ChessBase, selecione as partidas e exporte-as para um arquivo de texto em PGN.
database-file-scid = Esta é uma base do Scid, que o Outpost não consegue ler. Abra-a no Scid e exporte as partidas do filtro para um arquivo PGN.

database-help-find = Escreve em PGN as partidas que atendem a uma consulta
database-help-query = Palavras e qualquer um destes: player:Tal white: black: event: result:1-0 eco:B90-B99 year:1990-1999 date: elo>2600 fen:"…" material:KRPvKR pawns:isolani. Todos devem ser atendidos
database-help-count = Mostra só quantas partidas atendem à consulta
