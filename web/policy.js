// Sets the content security policy, before the page starts and shows anything of the user's.
(() => {
  // In a sandboxed frame Safari has taken 'self' for the frame's origin, which is none. Only a script can name the site's.
  const site = window.origin === "null" ? `'self' ${location.origin}` : "'self'";
  const policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = [
    `default-src ${site}`,
    `script-src ${site} 'wasm-unsafe-eval'`,
    `worker-src ${site} blob:`,
    `img-src ${site} data:`,
    // A link may name any relay.
    `connect-src ${site} https://lichess.org https://api.chess.com wss: ws:`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  document.head.append(policy);
})();
