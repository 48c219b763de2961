// Keeps saves and settings in IndexedDB, for engine/store. A write is on disk when its promise is kept.
"use strict";

window.brinkmanshipStorage = (() => {
  /** @type {Function | undefined} made at the first use, since a browser may refuse even that */
  let opened;
  const database = () => (opened ??= idbKeyval.createStore("brinkmanship", "files"));

  return {
    /** @param {string[]} keys @returns {Promise<(Uint8Array | undefined)[]>} */
    get: async (keys) => idbKeyval.getMany(keys, database()),
    /** @param {string} key @param {Uint8Array} value */
    put: async (key, value) => idbKeyval.set(key, value, database()),
    /** @param {string} key */
    delete: async (key) => idbKeyval.del(key, database()),
    /** @returns {Promise<string[]>} */
    keys: async () => idbKeyval.keys(database()),

    /**
     * Takes a lock that lasts until it is given up or the page closes. A page on plain HTTP has no locks, and always gets one.
     * @param {string} name
     * @returns {Promise<(() => Promise<void>) | null>} the way to give it up, or null if another tab has it
     */
    lock: (name) => new Promise((answer) => {
      const request = navigator.locks?.request(`brinkmanship/${name}`, { ifAvailable: true }, (lock) =>
        lock ? new Promise((release) => answer(() => (release(), request))) : answer(null));
      if (request) request.catch(() => answer(async () => {}));
      else answer(async () => {});
    }),

    /** @returns {Promise<boolean>} whether the browser has promised to keep the site's storage */
    promised: async () => (await navigator.storage?.persisted?.()) ?? false,

    /** Asks for that promise, which some browsers put to the player. @param {(granted: boolean) => void} tell */
    async askForPromise(tell) {
      tell(await navigator.storage?.persist?.().catch(() => false) ?? false);
      brinkmanshipInput.wake();
    },
  };
})();
