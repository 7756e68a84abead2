storage-cause =
    { $cause ->
        [denied] o navegador não deixa esta página guardar nada
        [blocked] há uma versão mais antiga do Outpost aberta em outra aba. Feche ou recarregue aquela aba, e esta continuará
        [outdated] uma versão mais recente do Outpost foi aberta em outra aba. Recarregue esta
       *[failed] o armazenamento do navegador está cheio ou com falhas
    }
storage-unreachable = Não é possível ler as suas partidas e o seu progresso agora: { storage-cause }.
storage-unsaved = Seu progresso não está sendo salvo: { storage-cause }.
storage-full = Seu progresso não está sendo salvo: o armazenamento do navegador está cheio ou com falhas. Um backup, em Ajustes, guardaria tudo.
storage-damaged = O registro salvo “{ $key }” está danificado ({ $detail }). Ele foi mantido como está.
storage-other-version = O registro salvo “{ $key }” está no formato { $version }, que este Outpost não consegue ler. Ele foi mantido como está.
storage-no-game = Não há nenhuma partida “{ $id }” na biblioteca deste navegador. Para enviar uma partida a outro dispositivo, use Compartilhar.
storage-no-chapter = Este capítulo não está salvo neste navegador ou foi excluído.
storage-game-deleted = Esta partida foi excluída.
storage-game-unreachable = Não é possível fazer a leitura agora: { storage-cause }.
