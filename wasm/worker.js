// A Web Worker that runs cmd/botworker, so that the page never waits for a bot. The build puts
// Go's runtime in front of this file. loader.js sends the compiled program once that has arrived, or
// {missing: string} to say why it will not. Each string is a request from game/thinker, may come
// before the program, and gets exactly one reply. Before that, the review of a game posts its
// drafts as {draft: string}.
"use strict";

/** @typedef {{move: string, note: string} | {error: string}} Reply */

/**
 * @param {Program | {missing: string}} program as unpack.js gives it
 * @returns {Promise<(request: string) => Reply | undefined>} its answering function
 */
async function start(program) {
  if (program.missing) throw new Error(program.missing);
  const go = new Go();
  const instance = await WebAssembly.instantiate(program.code, go.importObject);
  for (const { address, bytes } of program.memory) new Uint8Array(instance.exports.mem.buffer).set(bytes, address);
  return new Promise((resolve, reject) => {
    self.botsReady = resolve;
    go.run(instance).then(() => reject(new Error("it exited as it started")), reject);
  });
}

let receiveProgram;
const started = new Promise((resolve) => (receiveProgram = resolve)).then(start);
// A failure is told in the reply to a request.
started.catch(() => {});

self.onmessage = async ({ data }) => {
  if (typeof data !== "string") return receiveProgram(data);
  try {
    const answer = await started;
    self.postMessage(answer(data) ?? { error: "the bot's worker stopped: it exited while thinking" });
  } catch (error) {
    self.postMessage({ error: `the bot's worker stopped: ${error.message}` });
  }
};
