// Downloads and starts the game, and says why if it cannot start or stops.
"use strict";

/** The address of a script that runs this build's bots as a Web Worker. game/thinker reads it. */
var brinkmanshipWorker = "";

(async () => {
  /** @type {{folder: string, sizes: Record<string, number>} | null} written by release/site.go */
  const build = JSON.parse(document.getElementById("build").textContent);
  const [loading, text, bar] = ["loading", "loading-text", "loading-bar"].map((id) => document.getElementById(id));

  /** A failure that comes with its own advice. */
  class Obstacle extends Error {}

  /** @param {string} name @param {string} cause */
  const downloadFailed = (name, cause) =>
    new Obstacle(`the download of ${name} failed (${cause}). Check the connection and reload the page. Saved games are safe.`);

  /** @param {string} name a file of this build */
  async function request(name) {
    const response = await fetch(build.folder + name).catch(() => Promise.reject(downloadFailed(name, "no answer")));
    if (!response.ok) throw downloadFailed(name, `HTTP ${response.status}`);
    return response;
  }

  /**
   * Passes a stream on, unzipped. Some hosts have the browser do that, and then it is left alone.
   * @param {ReadableStream<Uint8Array>} body
   */
  async function unzipped(body) {
    const [probe, whole] = body.tee();
    const reader = probe.getReader();
    const { value } = await reader.read();
    reader.cancel().catch(() => {});
    return value?.[0] === 0x1f ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
  }

  /**
   * Downloads a program, moving the bar as it comes. The response has the type that
   * streaming compilation insists on, which not every host knows.
   * @template T
   * @param {string} name @param {(response: Response) => Promise<T>} use
   */
  async function download(name, use) {
    const { body } = await request(name);
    let received = 0;
    const counter = new TransformStream({
      transform(chunk, stream) {
        received += chunk.length;
        bar.value += chunk.length;
        stream.enqueue(chunk);
      },
    });
    const result = unzipped(body).then((stream) =>
      use(new Response(stream.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } })));
    await result.catch(() => {});
    if (received !== build.sizes[name]) throw downloadFailed(name, "it was cut short or damaged");
    return result;
  }

  /** Holds the bots in memory, so that neither an update nor a lost server can part them from this page. */
  async function holdBots() {
    const source = async (name) => (await request(name)).text();
    const [program, ...scripts] = await Promise.all([
      download("botworker.wasm.gz", (response) => response.blob()), source("wasm_exec.js"), source("worker.js"),
    ]);
    const parts = [`self.program = ${JSON.stringify(URL.createObjectURL(program))};`, ...scripts];
    brinkmanshipWorker = URL.createObjectURL(new Blob([parts.join("\n")], { type: "text/javascript" }));
  }

  function checkPage() {
    if (!build) throw new Obstacle("this is its source, not the built site. Run “make run” and open the address that it prints.");
    if (location.protocol === "file:") {
      throw new Obstacle("a browser will not load it from a file. Put this folder on a web server, or run “brink serve” on it, and open that address.");
    }
    if (brinkmanshipMissing.length) throw downloadFailed(brinkmanshipMissing[0], "it did not arrive");
    if (!window.WebAssembly || !window.DecompressionStream) {
      throw new Obstacle("this browser is too old, or has WebAssembly switched off. Use a current browser, or the desktop program.");
    }
  }

  async function checkGraphics() {
    if (!document.createElement("canvas").getContext("webgl2")) {
      throw new Obstacle("this browser has no WebGL 2, or it is switched off. Turn on graphics acceleration in its settings, or use another browser or the desktop program.");
    }
  }

  /** Keeps what Go writes to the console, which says why it stopped. @returns {string[]} */
  function overhear() {
    const output = [];
    const write = fs.writeSync;
    fs.writeSync = function (file, bytes) {
      output.push(new TextDecoder().decode(bytes));
      return write.call(this, file, bytes);
    };
    return output;
  }

  try {
    checkPage();
    bar.max = Object.values(build.sizes).reduce((a, b) => a + b);
    const output = overhear();
    const go = new Go();
    const [{ instance }] = await Promise.all([
      download("brinkmanship.wasm.gz", (response) => WebAssembly.instantiateStreaming(response, go.importObject)),
      holdBots(), checkGraphics(),
    ]);
    text.textContent = "Starting…";
    const running = go.run(instance);
    brinkmanshipKeepOffline(build.folder);
    await running;
    throw new Error(output.join("").split("\n")[0] || "the program ended");
  } catch (error) {
    const advice = error instanceof Obstacle ? "" : ". Saved games are safe. Reload the page to try again.";
    text.textContent = `The game cannot run: ${error.message}${advice}`;
    bar.hidden = true;
    loading.hidden = false;
  }
})();
