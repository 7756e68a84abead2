// Installs the service worker, and tells the page when a newer build waits. The page decides when to offer it.
(() => {
  const CHECK_EVERY_MS = 3_600_000;

  function announce() {
    document.documentElement.dataset.update = "";
    dispatchEvent(new Event("outpost-update"));
  }

  async function start() {
    const workers = navigator.serviceWorker;
    let isControlled = Boolean(workers.controller);
    let isWanted = false;
    const registration = await workers.register("service-worker.js");
    const announceIfWaiting = () => registration.waiting && registration.active && announce();
    const watch = () => registration.installing?.addEventListener("statechange", announceIfWaiting);
    registration.addEventListener("updatefound", watch);
    watch();
    announceIfWaiting();
    // Being offline is no fault.
    setInterval(() => registration.update().catch(() => {}), CHECK_EVERY_MS);

    workers.addEventListener("controllerchange", () => {
      if (isWanted) location.reload();
      // Another tab has updated. This one keeps its build until its user agrees.
      else if (isControlled) announce();
      isControlled = true;
    });
    addEventListener("outpost-apply-update", () => {
      isWanted = true;
      if (registration.waiting) registration.waiting.postMessage("update");
      else location.reload();
    });
  }

  // An embed leaves nothing behind. Elsewhere the site works on without a service worker, where it may not have one.
  if (new URLSearchParams(location.hash.split("?")[1]).get("embed") === "1") return;
  addEventListener("outpost-started", () => setTimeout(() => start().catch(() => {}), 1000));
})();
