// A Web Worker that runs the bots, so that the page never waits for one. loader.js puts
// Go's runtime in front of this file, and first sends it the page's compiled program.
// Each later message is a request from game/thinker and gets exactly one reply. Before that,
// the review of a game posts its drafts as {draft: string}.
"use strict";

/** @typedef {{move: string, note: string} | {error: string}} Reply */

/**
 * @param {WebAssembly.Module} program
 * @returns {Promise<(request: string) => Reply | undefined>} its answering function
 */
async function start(program) {
  const go = new Go();
  const instance = await WebAssembly.instantiate(program, go.importObject);
  return new Promise((resolve, reject) => {
    self.botsReady = resolve;
    go.run(instance).then(() => reject(new Error("it exited as it started")), reject);
  });
}

// The program contains Ebitengine, which sets up a canvas as it is loaded, though it never
// runs here. It gets a document of which every part exists and does nothing.
const inert = new Proxy(() => {}, { get: () => inert, set: () => true, apply: () => inert });
Object.assign(self, { window: inert, document: inert, Document: class { get hidden() { return true; } } });

let started;

self.onmessage = async ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    // A failure is told in the reply to a request.
    (started = start(data)).catch(() => {});
    return;
  }
  try {
    const answer = await started;
    self.postMessage(answer(data) ?? { error: "the bot's worker stopped: it exited while thinking" });
  } catch (error) {
    self.postMessage({ error: `the bot's worker stopped: ${error.message}` });
  }
};
