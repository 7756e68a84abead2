repertoire-all = Todas as aberturas

repertoire-next-line = Próxima linha
repertoire-play-on = Continuar contra { player-object }
repertoire-due = A repetir
repertoire-to-learn = A aprender
repertoire-moves-in-all = Total de lances
repertoire-see-lines = Ver as linhas

repertoire-list = Aberturas
repertoire-new = Novo repertório
repertoire-import-pgn = Importar PGN
repertoire-import-title = Importar um repertório
repertoire-yours = Seus repertórios
repertoire-named = Aberturas por nome
repertoire-search = Buscar por nome em inglês ou ECO
repertoire-none-named = Nenhuma abertura tem esse nome.
repertoire-ready = Repertórios prontos
repertoire-as-side = De { side-lower }
repertoire-unnamed = Meu repertório de { side-lower }
repertoire-standing = De { side-lower } · { $total ->
    [0] Nenhum lance ainda
   *[other] Aprendidos: { GROUPED($learned) } de { GROUPED($total) } · { GROUPED($due) } a repetir
}
repertoire-moves = { $count ->
    [1] 1 lance
   *[other] { GROUPED($count) } lances
}
repertoire-size = De { side-lower } · { repertoire-moves }
repertoire-start = Começar
repertoire-recall = Repetir
repertoire-learn = Aprender
repertoire-practise = Treinar
repertoire-open = Abrir
repertoire-delete = Excluir

repertoire-name = Nome
repertoire-you-play = Você joga de
repertoire-start-on-board = Começar no tabuleiro
repertoire-from-games = Criar com as minhas partidas
repertoire-too-few-games = Sua biblioteca tem poucas partidas suas de { side-lower }. Importe algumas e indique qual dos jogadores é você.
repertoire-pgn = PGN, com variantes
repertoire-import = Importar
repertoire-choose-file = Escolher arquivo
repertoire-too-large = Um repertório exportado pode ocupar até { $megabytes } MB, e um capítulo, o mesmo que qualquer partida. Este passaria do limite, então divida-o em dois.
repertoire-faulty = O PGN tem um erro na { $fault }.
repertoire-no-move = O PGN não contém nenhum lance das { side-lower }.
repertoire-no-chapter = Este capítulo não está mais no repertório.
repertoire-quoted = “{ $name }”
repertoire-idle = Não há lances das { side-lower } para treinar em { $chapters }.

repertoire-cannot-open = Não é possível abrir este repertório
repertoire-missing = Não há nenhum repertório “{ $id }” salvo neste navegador.
repertoire-edit = Editar no tabuleiro
repertoire-export = Exportar PGN
repertoire-rename = Renomear
repertoire-save = Salvar
repertoire-chapters = Capítulos
repertoire-chapter = Capítulo { $number }
repertoire-chapter-size = { $count ->
    [0] Nenhum lance das { side-lower } ainda
   *[other] { repertoire-moves }
} · { $line }
repertoire-gaps = Lacunas
repertoire-gaps-looking = Procurando lacunas…
repertoire-gaps-none = Nenhum lance comum está sem resposta.
repertoire-gaps-lead = Uma estimativa dos lances que as pessoas de rating { $rating } jogam e para os quais você não tem resposta. Os mais comuns vêm primeiro.
repertoire-fill = Cobrir
repertoire-share = { $percent }% das partidas
repertoire-one-in = 1 em cada { $games } partidas
repertoire-engines-view = A opinião do motor
repertoire-doubtful = Lances duvidosos
repertoire-see = Ver
repertoire-checking = Verificando os seus lances: { $done } de { $all }…
repertoire-nothing-to-check = Ainda não há lances para verificar.
repertoire-checked = { $doubtful ->
    [0] Ele verificou { repertoire-moves } e não tem nenhuma objeção.
   *[other] Ele verificou { repertoire-moves } e não gostou de { $doubtful }.
}
repertoire-engine-prefers = O motor prefere { $san }.

repertoire-past-its-end = Repertório “{ $name }”: seguido até o fim; { $played } é o primeiro lance fora dele.
repertoire-you-left = Repertório “{ $name }”: você saiu dele com { $played }; o previsto era { $known }.
repertoire-opponent-left = Repertório “{ $name }”: o adversário saiu dele com { $played }.
