page-loading = Mise en place de l’échiquier…
page-not-loaded = Impossible de charger Outpost. Vérifie ta connexion, puis recharge la page.
page-needs-browser = Outpost a besoin d’un navigateur plus récent. Il fonctionne à partir de Chrome 111, Firefox 121 et Safari 16.4.
page-needs-simd = Outpost a besoin de WebAssembly avec SIMD. Il fonctionne à partir de Chrome 111, Firefox 121 et Safari 16.4.
page-description = Un club d’échecs dans un onglet : joue, analyse et entraîne-toi, même hors ligne.
page-shortcut-puzzles = Problèmes
page-shortcut-mistakes = Tes erreurs
page-shortcut-analysis = Analyse
