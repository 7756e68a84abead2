page-loading = Das Brett wird aufgebaut …
page-not-loaded = Outpost konnte nicht geladen werden. Prüfe deine Verbindung und lade die Seite neu.
page-needs-browser = Outpost braucht einen neueren Browser. Es läuft ab Chrome 111, Firefox 121 und Safari 16.4.
page-needs-simd = Outpost braucht WebAssembly mit SIMD. Es läuft ab Chrome 111, Firefox 121 und Safari 16.4.
page-description = Ein Schachklub im Browser-Tab: spielen, auswerten und trainieren, auch offline.
page-shortcut-puzzles = Aufgaben
page-shortcut-mistakes = Deine Fehler
page-shortcut-analysis = Analyse
