// Has the service worker store the site, and offers a newer build between games.
"use strict";

/** @param {string} folder that of the build which this page is running */
function brinkmanshipKeepOffline(folder) {
  const offer = document.getElementById("update");
  offer.querySelector("button").addEventListener("click", () => location.reload());
  let watching = 0;

  /** @param {MessageEvent<{folder: string}>} message in which a service worker names its build */
  function hear({ data }) {
    clearInterval(watching);
    offer.hidden = true;
    if (data.folder === folder) return;
    watching = setInterval(() => {
      const status = window.brinkmanship?.status();
      if (status) offer.hidden = status.screen !== "title";
    }, 250);
  }

  async function register() {
    navigator.serviceWorker.onmessage = hear;
    // A newer build may have taken over before anything here was listening.
    navigator.serviceWorker.controller?.postMessage("which build?");
    const registration = await navigator.serviceWorker.register("sw.js");
    // An installed app can stay open for weeks, and a browser looks for updates only as a page loads.
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  }

  // Plain HTTP and some private windows allow no service worker. The game plays without one.
  register().catch((error) => console.info(`Brinkmanship is not stored for offline play: ${error.message}`));
}
