// Downloads and starts the game, and says why if it cannot start or stops.
// It runs before the rest of the page has arrived, so that the download waits for nothing.
"use strict";

/** @type {() => Worker} starts a worker for the bots; game/thinker calls it */
var brinkmanshipWorker;

(async () => {
  /** @type {{folder: string, sizes: Record<string, number>} | null} written by cmd/release/build/site.go */
  const build = JSON.parse(document.getElementById("build").textContent);
  let loading, text, bar;
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)).then(() => {
    [loading, text, bar] = ["loading", "loading-text", "loading-bar"].map((id) => document.getElementById(id));
  });

  const barPause = 200;
  /** The milliseconds for which other downloads are put off, so that they do not compete with the first picture. */
  const afterFirstPicture = 1000;
  /** The bytes of memory that the program starts with. They hold any game on a usual screen, and cost nothing until they are used. */
  const room = 96 * 2 ** 20;
  const wasmPage = 2 ** 16;

  /** A failure that comes with its own advice. */
  class Obstacle extends Error {}

  /** @param {string} name @param {string} cause */
  const downloadFailed = (name, cause) =>
    new Obstacle(`the download of ${name} failed (${cause}). Check the connection and reload the page. Saved games are safe.`);

  /** @param {string} name a file of this build @param {RequestCache} cache */
  async function request(name, cache = "default") {
    const response = await fetch(build.folder + name, { cache }).catch(() => Promise.reject(downloadFailed(name, "no answer")));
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

  /** Streaming compilation refuses any other type, and not every host knows this one. @param {ReadableStream<Uint8Array>} bytes */
  const compile = (bytes) => WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));

  /** Compiles the game as it downloads, and moves the bar. */
  async function compileGame() {
    const name = "brinkmanship.wasm.gz";
    const { body } = await request(name);
    const size = build.sizes[name];
    let received = 0;
    const moveBar = () => parsed.then(() => (bar.value = received / size));
    // Each move of the bar repaints the page, so a move for each chunk would slow a quick download.
    const mover = setInterval(moveBar, barPause);
    const counter = new TransformStream({
      transform(chunk, stream) {
        received += chunk.length;
        if (received === size) moveBar();
        stream.enqueue(chunk);
      },
    });
    try {
      return await compile((await unzipped(body)).pipeThrough(counter));
    } catch (error) {
      throw received < size ? downloadFailed(name, "it was cut short or damaged") : error;
    } finally {
      clearInterval(mover);
    }
  }

  /** Holds the worker's script in memory, so that neither an update nor a lost server can part it from this page. */
  async function workerAddress() {
    const scripts = await Promise.all(["wasm_exec.js", "worker.js"].map(async (name) => (await request(name)).text()));
    return URL.createObjectURL(new Blob([scripts.join("\n")], { type: "text/javascript" }));
  }

  /** @type {Promise<WebAssembly.Module> | null} */
  let bots = null;
  /** @type {RequestCache} the browser may have kept a damaged copy, so a second try goes past it */
  let botsCache = "default";

  /** Compiles the bots' program once for all workers, and holds it like their script. After a failure, the next call tries again. */
  function compileBots() {
    const name = "botworker.wasm.gz";
    bots ??= request(name, botsCache).then(({ body }) => unzipped(body)).then(compile).catch((error) => {
      [bots, botsCache] = [null, "reload"];
      throw error instanceof Obstacle ? error : downloadFailed(name, "it was cut short or damaged");
    });
    return bots;
  }

  /** @param {string} script the address of the worker's script */
  function startWorker(script) {
    const worker = new Worker(script);
    for (const type of ["message", "error"]) worker.addEventListener(type, brinkmanshipInput.wake);
    compileBots().catch((error) => ({ missing: error.message })).then((program) => worker.postMessage(program));
    return worker;
  }

  function checkPage() {
    if (!build) throw new Obstacle("this is its source, not the built site. Run “make run” and open the address that it prints.");
    if (location.protocol === "file:") {
      throw new Obstacle("a browser will not load it from a file. Put this folder on a web server, or run “brink serve” on it, and open that address.");
    }
    if (!window.WebAssembly || !window.DecompressionStream) {
      throw new Obstacle("this browser is too old, or has WebAssembly switched off. Use a current browser, or the desktop program.");
    }
  }

  async function checkParts() {
    await parsed;
    if (brinkmanshipMissing.length) throw downloadFailed(brinkmanshipMissing[0], "it did not arrive");
  }

  /** Asked only after a failure, because making a context delays every start. */
  function missingGraphics() {
    if (document.createElement("canvas").getContext("webgl2")) return null;
    return new Obstacle("this browser has no WebGL 2, or it is switched off. Turn on graphics acceleration in its settings, or use another browser or the desktop program.");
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
    const [program, script] = await Promise.all([compileGame(), workerAddress(), checkParts()]);
    brinkmanshipWorker = () => startWorker(script);
    const output = overhear();
    const go = new Go();
    const instance = await WebAssembly.instantiate(program, go.importObject);
    const { mem } = instance.exports;
    mem.grow((room - mem.buffer.byteLength) / wasmPage);
    text.textContent = "Starting…";
    const running = go.run(instance);
    // A failure is told when a bot is needed, if it fails again then.
    setTimeout(() => compileBots().catch(() => {}), afterFirstPicture);
    setTimeout(brinkmanshipKeepOffline, afterFirstPicture, build.folder);
    await running;
    // Its listeners outlive it, and each would throw.
    go._resume = () => {};
    throw missingGraphics() ?? new Error(output.join("").split("\n")[0] || "the program ended");
  } catch (error) {
    await parsed;
    const advice = error instanceof Obstacle ? "" : ". Saved games are safe. Reload the page to try again.";
    text.textContent = `The game cannot run: ${error.message}${advice}`;
    bar.hidden = true;
    loading.hidden = false;
  }
})();
