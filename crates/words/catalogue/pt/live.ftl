live-contacts = { $count ->
    [1] As mensagens passam pelo retransmissor { $relays }, que não consegue lê-las.
   *[other] As mensagens passam pelos retransmissores ({ $relays }), que não conseguem lê-las.
}
live-other-relays = Usar outros retransmissores
live-relays = Retransmissores
live-relays-advice = Um endereço por linha. Deixe em branco para usar os de sempre.
live-bad-relays = Não é possível usar estes retransmissores: { $cause }.
live-connecting = Conectando…
live-offline = Nenhum retransmissor responde. Tentando de novo…
live-refused = Os retransmissores recusam as mensagens. Verifique a data e a hora deste dispositivo.
live-other-tab = Esta página está aberta em outra aba
live-go-on-here = Continuar aqui
live-bad-code = Este link não funciona
live-code-damaged = Ele chegou incompleto ou alterado. Peça que o enviem de novo.

live-play = Jogar ao vivo
live-play-card = Convide um amigo que está longe
live-play-lead = Envie um só link ao seu amigo e joguem com relógio. Não é preciso ter conta.
live-invite = Convidar um amigo
live-inviting = Convide o seu amigo
live-inviting-lead = Envie o link ou mostre o código para ele escanear. A partida começa aqui quando ele entrar.
live-you-play = Você joga de { side-lower }.
live-waiting-for-guest = Esperando o seu amigo entrar…
live-by-link-instead = Prefiro jogar por link
live-invited = Você tem um convite para jogar
live-invited-by = { $name } convida você para uma partida
live-join = Entrar
live-first-plays = Quem entrar primeiro joga, e os demais assistem.
live-joining = Entrando na partida
live-waiting-for-host = Esperando quem convidou você. Essa pessoa precisa estar com o convite aberto.
live-here = { player-subject } { $who ->
    [white] estão
    [black] estão
   *[other] está
} online
live-away = { player-subject } { $who ->
    [white] estão ausentes
    [black] estão ausentes
   *[other] está ausente
}
live-doubt = O que { player-object } { $who ->
    [white] enviam
    [black] enviam
   *[other] envia
} não corresponde à sua partida. { $reason }
live-that-was-me = Fui eu
live-ask-take-back = Voltar o seu último lance, se o seu amigo concordar
live-take-back = Voltar lance
live-offers-rematch = { player-subject } { $who ->
    [white] propõem
    [black] propõem
   *[other] propõe
} revanche
live-accept-rematch = Aceitar revanche
live-rematch-offered = Revanche proposta
live-on-another-device = Esta partida ao vivo começou em outro dispositivo. Continue nele, que é onde chegam os lances do adversário.
live-still-on = Esta partida ainda está em andamento
live-no-engine-yet = O motor fica desligado para quem joga uma partida ao vivo. Você poderá analisá-la quando ela terminar.
live-watching = Você está assistindo
live-players-away = Os jogadores estão ausentes

class-lead = Os alunos entram por um link ou código QR. Enquanto eles resolvem os exercícios, você vê numa tabela os resultados e os lances errados.
class-begin = Abrir a aula
class-back-to-lesson = Voltar à lição
class-cannot-open = Esta lição não pode ser dada ao vivo
class-too-large = Ela é grande demais para passar por um retransmissor. Divida-a, ou distribua-a como arquivo e recolha os códigos.
class-attendance =
    { $count ->
        [0] Ninguém chegou ainda
        [1] 1 dispositivo conectado
       *[other] { $count } dispositivos conectados
    }
class-invite = Convide os seus alunos
class-keep-open = As respostas chegam enquanto esta página estiver aberta. Quando você voltar, o link será o mesmo.
class-renew-warning = O link antigo deixa de funcionar, e as respostas que ainda não chegaram não serão contadas. Quem entrar de novo começa do zero, em uma nova linha.
class-keep-link = Manter este link
class-renew = Criar novo link
class-show = Mostrar uma posição
class-showing = Todos veem este tabuleiro
class-any-position = Ou cole um FEN e pressione Enter
class-stop-showing = Parar de mostrar
class-shown = O professor está mostrando
class-to-move = Jogam as { side-lower }
class-after = Depois de { $played }. Jogam as { side-lower }
class-invited = Entre na aula
class-needs-name = Informe o seu nome, para o professor saber de quem são as respostas.
class-go-on-as = Continuar como { $name }
class-teacher-sees = O professor verá o seu nome, os seus resultados e os seus lances errados.
class-joining = Entrando na aula
class-waiting-for-teacher = Esperando a lição. O professor precisa estar com a aula aberta.
class-counted = O professor recebeu as suas respostas
class-sending = Enviando as suas respostas…
class-not-counted = Suas respostas estão guardadas e serão enviadas

devices-title = Seus dispositivos
devices-lead = Os dispositivos pareados sincronizam suas partidas, treinos e lições sempre que o Outpost está aberto nos dois.
devices-pair = Parear dispositivo
devices-pair-lead = Os dois terão todas as suas partidas, treinos e lições. O que você excluir em um também será excluído no outro.
devices-name = Nome deste dispositivo
devices-name-example = Celular
devices-unnamed = Dispositivo sem nome
devices-stun = Seus dados vão direto de um dispositivo para o outro. Para achar o caminho, cada um consulta o próprio endereço em { $server }.
devices-one-network = Seus dados vão direto de um dispositivo para o outro. Com estes retransmissores, os dois precisam estar na mesma rede.
devices-invite = Mostrar o código de pareamento
devices-go-on = Continuar
devices-scan = Escaneie com o seu outro dispositivo ou abra o link nele.
devices-waiting = Esperando o outro dispositivo…
devices-ask = Parear com “{ $name }”?
devices-compare = Só confirme se o outro dispositivo for seu e mostrar este mesmo número.
devices-confirm = Parear
devices-cancel = Cancelar
devices-confirm-there = Agora confirme no outro dispositivo.
devices-taken = Outro dispositivo já respondeu a este link. Se não foi um dos seus, cancele no dispositivo que criou o link e crie um novo.
devices-unpair = Desparear
devices-level = Sincronizado
devices-away = Não está aberto no momento.
devices-no-relay = Nenhum retransmissor responde.
devices-unreachable = Está aberto, mas não é possível fazer uma conexão direta. Ponha os dois na mesma rede ou transfira um backup.
devices-exchanging = Sincronizando…
devices-failing-here = O armazenamento deste dispositivo está cheio ou com falhas, por isso ele não recebe as alterações do outro.
devices-failing-there = O armazenamento dele está cheio ou com falhas, por isso ele não recebe as alterações deste dispositivo.
devices-last-level = { $state } Última sincronização: { $when }.
devices-never-level = { $state } Ainda não sincronizado.

folder-choose = Manter um backup numa pasta
folder-writing = Gravando um backup em “{ $folder }”…
folder-written = Um backup é mantido atualizado em “{ $folder }”, como { $file }. Última gravação: { $when }.
folder-failed = O backup em “{ $folder }” não está sendo atualizado. O navegador pode precisar da sua permissão de novo.
folder-stopped = Não foi possível gravar o backup na sua pasta. Veja em Ajustes.
folder-allow = Permitir e tentar de novo
folder-stop = Parar de atualizar
