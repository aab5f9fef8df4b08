// Starts the service worker, and tells the app what it has cached.

const workers = navigator.serviceWorker;
let registration;

function announce(news, holds) {
  if (html.hasAttribute(`data-${news}`) === holds) return;
  html.toggleAttribute(`data-${news}`, holds);
  document.dispatchEvent(new Event("mouche"));
}

async function stayOffline() {
  registration = await workers.register("sw.js");
  workers.onmessage = ({ data }) => announce("offline-ready", data === "whole");
  const look = () => {
    if (registration.waiting && registration.active && workers.controller) announce("update-ready", true);
    workers.controller?.postMessage("refill"); // the user or the browser may have emptied the cache
  };
  const watch = () => registration.installing?.addEventListener("statechange", look);
  const ask = () => registration.update().catch(() => {}); // it fails offline
  registration.addEventListener("updatefound", watch);
  workers.addEventListener("controllerchange", look);
  addEventListener("online", look);
  addEventListener("focus", look);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    ask();
    look();
  });
  if (registration.active) ask();
  registration.active?.postMessage("claim"); // a forced reload leaves the page without its worker
  watch();
  look();
}

function upgrade() {
  if (!registration.waiting) return location.reload(); // another tab has switched already
  workers.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take over");
}
