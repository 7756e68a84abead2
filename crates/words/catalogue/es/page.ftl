page-loading = Colocando las piezas…
page-not-loaded = No se ha podido cargar Outpost. Comprueba tu conexión y recarga la página.
page-needs-browser = Outpost necesita un navegador más reciente. Funciona en Chrome 111, Firefox 121, Safari 16.4 y posteriores.
page-needs-simd = Outpost necesita WebAssembly con SIMD. Funciona en Chrome 111, Firefox 121, Safari 16.4 y posteriores.
page-description = Un club de ajedrez en tu navegador: juega, revisa tus partidas y entrena, sin conexión.
page-shortcut-puzzles = Problemas
page-shortcut-mistakes = Tus errores
page-shortcut-analysis = Análisis
