live-contacts =
    { $count ->
        [one] Nachrichten laufen über das Relay { $relays }, das nicht mitlesen kann.
       *[other] Nachrichten laufen über die Relays { $relays }, die nicht mitlesen können.
    }
live-other-relays = Andere Relays verwenden
live-relays = Relays
live-relays-advice = Eine Adresse pro Zeile. Bleibt das Feld leer, gelten die üblichen.
live-bad-relays = Diese Relays lassen sich nicht verwenden: { $cause }.
live-connecting = Verbindung wird hergestellt …
live-offline = Kein Relay antwortet. Neuer Versuch …
live-refused = Die Relays lehnen die Nachrichten ab. Prüfe Datum und Uhrzeit dieses Geräts.
live-other-tab = Das ist schon in einem anderen Tab geöffnet
live-go-on-here = Hier weitermachen
live-bad-code = Dieser Link funktioniert nicht
live-code-damaged = Er wurde unterwegs abgeschnitten oder verändert. Lass ihn dir noch einmal schicken.

live-play = Live spielen
live-play-card = Lade jemanden ein, der woanders ist
live-play-lead = Verschicke einen einzigen Link, und ihr spielt mit Uhr. Ganz ohne Konto.
live-invite = Jemanden einladen
live-inviting = Lade dein Gegenüber ein
live-inviting-lead = Verschicke den Link oder lass den Code scannen. Die Partie beginnt hier, sobald dein Gegenüber beitritt.
live-you-play = Du spielst mit { side-name }.
live-waiting-for-guest = Warten auf dein Gegenüber …
live-by-link-instead = Lieber per Link spielen
live-invited = Du bist zu einer Partie eingeladen
live-invited-by = { $name } lädt dich zu einer Partie ein
live-join = Beitreten
live-first-plays = Wer zuerst beitritt, spielt. Alle anderen schauen zu.
live-joining = Du trittst der Partie bei
live-waiting-for-host = Warten auf die Person, die dich eingeladen hat. Sie muss die Einladung geöffnet haben.
live-here = { $name } ist da
live-away = { $name } ist gerade weg
live-doubt = Was { name-nom } sendet, passt nicht zu deiner Partie. { $reason }
live-that-was-me = Das war ich
live-ask-take-back = Deinen letzten Zug zurücknehmen, wenn dein Gegenüber zustimmt
live-take-back = Zug zurück
live-offers-rematch = { $name } bietet eine Revanche an
live-accept-rematch = Revanche annehmen
live-rematch-offered = Revanche angeboten
live-on-another-device = Diese Live-Partie wurde auf einem anderen Gerät begonnen. Spiel dort weiter: Dort kommen die Züge deines Gegenübers an.
live-still-on = Diese Partie läuft noch
live-no-engine-yet = Für die Spieler einer Live-Partie ist die Engine aus. Du kannst die Partie analysieren, sobald sie beendet ist.
live-watching = Du schaust zu
live-players-away = Die Spieler sind gerade weg

class-lead = Deine Schüler treten per Link oder QR-Code bei. Während sie arbeiten, füllt sich deine Tabelle, auch mit den falschen Zügen, die sie probiert haben.
class-begin = Unterricht starten
class-back-to-lesson = Zurück zur Lektion
class-cannot-open = Diese Lektion lässt sich nicht live unterrichten
class-too-large = Sie ist zu groß für den Versand über ein Relay. Teile sie auf, oder gib sie als Datei weiter und sammle die Codes ein.
class-attendance =
    { $count ->
        [0] Noch ist niemand da
        [one] 1 Gerät ist dabei
       *[other] { $count } Geräte sind dabei
    }
class-invite = Lade deine Schüler ein
class-keep-open = Ergebnisse kommen an, solange diese Seite geöffnet ist. Der Link bleibt derselbe, wenn du wiederkommst.
class-renew-warning = Der alte Link funktioniert dann nicht mehr, und Ergebnisse, die noch nicht angekommen sind, zählen nicht. Wer erneut beitritt, beginnt von vorn, in einer neuen Zeile.
class-keep-link = Diesen Link behalten
class-renew = Neuen Link erstellen
class-show = Stellung zeigen
class-showing = Alle sehen dieses Brett
class-any-position = Oder eine FEN einfügen und Enter drücken
class-stop-showing = Nicht mehr zeigen
class-shown = Das Brett deiner Lehrkraft
class-to-move = { side-name } am Zug
class-after = Nach { $played }. { side-name } am Zug
class-invited = Am Unterricht teilnehmen
class-needs-name = Gib deinen Namen an, damit deine Lehrkraft weiß, von wem die Ergebnisse sind.
class-go-on-as = Weiter als { $name }
class-teacher-sees = Deine Lehrkraft sieht deinen Namen, deine Ergebnisse und deine falschen Züge.
class-joining = Du trittst dem Unterricht bei
class-waiting-for-teacher = Warten auf die Lektion. Deine Lehrkraft muss den Unterricht geöffnet haben.
class-counted = Deine Ergebnisse sind angekommen
class-sending = Deine Ergebnisse werden gesendet …
class-not-counted = Deine Ergebnisse sind gespeichert und werden später gesendet

devices-title = Deine Geräte
devices-lead = Gekoppelte Geräte gleichen deine Partien, dein Training und deine Lektionen ab, sobald Outpost auf beiden geöffnet ist.
devices-pair = Gerät koppeln
devices-pair-lead = Beide haben dann alle deine Partien, Trainingsdaten und Lektionen. Was du auf dem einen löschst, verschwindet auch auf dem anderen.
devices-name = Name dieses Geräts
devices-name-example = Handy
devices-unnamed = Unbenanntes Gerät
devices-stun = Deine Daten gehen direkt von einem Gerät zum anderen. Um den Weg zu finden, fragt jedes bei { $server } nach seiner eigenen Adresse.
devices-one-network = Deine Daten gehen direkt von einem Gerät zum anderen. Mit diesen Relays müssen beide im selben Netzwerk sein.
devices-invite = Kopplungscode zeigen
devices-go-on = Weiter
devices-scan = Scanne den Code mit deinem anderen Gerät oder öffne dort den Link.
devices-waiting = Warten auf das andere Gerät …
devices-ask = Mit „{ $name }“ koppeln?
devices-compare = Kopple die Geräte nur, wenn das andere dir gehört und dieselbe Zahl zeigt.
devices-confirm = Koppeln
devices-cancel = Abbrechen
devices-confirm-there = Bestätige jetzt auf dem anderen Gerät.
devices-taken = Ein anderes Gerät hat schon auf diesen Link geantwortet. Wenn es nicht deins war, brich dort ab und erstelle einen neuen Link.
devices-unpair = Entkoppeln
devices-level = Auf dem neuesten Stand
devices-away = Outpost ist dort gerade nicht geöffnet.
devices-no-relay = Kein Relay antwortet.
devices-unreachable = Outpost ist dort geöffnet, aber es kommt keine direkte Verbindung zustande. Bring beide ins selbe Netzwerk oder übertrage eine Sicherung.
devices-failing-here = Der Speicher dieses Geräts ist voll oder defekt, deshalb kann es die Änderungen des anderen nicht übernehmen.
devices-failing-there = Der Speicher des anderen Geräts ist voll oder defekt, deshalb kann es die Änderungen dieses Geräts nicht übernehmen.
devices-exchanging = Änderungen werden abgeglichen …
devices-last-level = { $state } Zuletzt abgeglichen: { $when }.
devices-never-level = { $state } Noch nicht abgeglichen.

folder-choose = Laufend in einen Ordner sichern
folder-writing = Die Sicherung in „{ $folder }“ wird geschrieben …
folder-written = In „{ $folder }“ wird die Sicherung { $file } aktuell gehalten. Zuletzt geschrieben: { $when }.
folder-failed = Die Sicherung in „{ $folder }“ wird nicht aktuell gehalten. Vielleicht braucht der Browser erneut deine Erlaubnis.
folder-stopped = Die Sicherung in deinem Ordner konnte nicht geschrieben werden. Mehr dazu in den Optionen.
folder-allow = Erlauben und erneut versuchen
folder-stop = Nicht mehr sichern
