page-loading = Arrumando o tabuleiro…
page-not-loaded = Não foi possível carregar o Outpost. Verifique a conexão e recarregue a página.
page-needs-browser = O Outpost precisa de um navegador mais recente. Ele funciona a partir do Chrome 111, do Firefox 121 e do Safari 16.4.
page-needs-simd = O Outpost precisa de WebAssembly com SIMD. Ele funciona a partir do Chrome 111, do Firefox 121 e do Safari 16.4.
page-description = Um clube de xadrez no navegador: jogue, revise e treine, mesmo offline.
page-shortcut-puzzles = Problemas
page-shortcut-mistakes = Seus erros
page-shortcut-analysis = Análise
