### What the page says before its program has started, and what a phone shows of the installed app.
### Each is one line of plain text, with no braces.

page-loading = Setting up the board…
page-not-loaded = Outpost could not be loaded. Check your connection, then reload the page.
page-needs-browser = Outpost needs a newer browser. It runs in Chrome 111, Firefox 121, Safari 16.4 and later.
page-needs-simd = Outpost needs WebAssembly with SIMD. It runs in Chrome 111, Firefox 121, Safari 16.4 and later.
page-description = A chess club in a browser tab: play, review and train, offline.
page-shortcut-puzzles = Puzzles
page-shortcut-mistakes = Your mistakes
page-shortcut-analysis = Analysis
