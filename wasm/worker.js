// A Web Worker that runs the bots, so that the page never waits for one.
// Each message is a request from game/thinker and gets exactly one reply.
// loader.js puts Go's runtime in front of this file, and the address of botworker.wasm in self.program.
"use strict";

/** @typedef {{move: string} | {error: string}} Reply */

/**
 * Starts botworker.wasm. It is fetched as bytes because streaming compilation
 * fails on a host that does not know the application/wasm type.
 * @returns {Promise<(request: string) => Reply | undefined>} the program's answering function
 */
async function start() {
  const response = await fetch(self.program);
  if (!response.ok) throw new Error(`botworker.wasm: HTTP ${response.status}`);
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
  return new Promise((resolve, reject) => {
    self.botsReady = resolve;
    go.run(instance).then(() => reject(new Error("it exited as it started")), reject);
  });
}

const started = start();

self.onmessage = async ({ data }) => {
  try {
    const answer = await started;
    self.postMessage(answer(data) ?? { error: "the bot's worker stopped: it exited while thinking" });
  } catch (error) {
    self.postMessage({ error: `the bot's worker stopped: ${error.message}` });
  }
};
