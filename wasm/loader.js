// Downloads and starts the game, and says why if it cannot start or stops.
// It runs before the rest of the page has arrived, so that the download waits for nothing.
"use strict";

/** @type {{folder: string, packedSize: number, game: Sizes, bots: Sizes} | null} written by cmd/release/build/page.go */
const brinkmanshipBuild = JSON.parse(document.getElementById("build").textContent);
/** @type {() => Worker} starts a worker for the bots; game/thinker calls it */
var brinkmanshipWorker;
/** @type {Worker} held here so that the browser cannot collect it while it compiles */
var brinkmanshipUnpacker;

(async () => {
  const build = brinkmanshipBuild;
  let loading, text, bar;
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)).then(() => {
    [loading, text, bar] = ["loading", "loading-text", "loading-bar"].map((id) => document.getElementById(id));
  });

  const programs = "programs.bin";
  const barPause = 200;
  /** The milliseconds after which loader.css shows the loading screen, unless the download has ended. */
  const loadingScreenDelay = 600;
  /** The milliseconds for which storing the site and compiling the bots are put off, so that they do not compete with the first picture. */
  const afterFirstPicture = 1000;
  /** The bytes of memory that the program starts with. They hold any game on a usual screen, and cost nothing until they are used. */
  const room = 96 * 2 ** 20;
  const wasmPage = 2 ** 16;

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

  /** Downloads both programs, and moves the bar. @param {Worker} unpacker is sent each part as it arrives */
  async function download(unpacker) {
    const reader = (await request(programs)).body.getReader();
    let received = 0;
    const moveBar = () => parsed.then(() => (bar.value = received / build.packedSize));
    // Each move of the bar repaints the page, so a move for each chunk would slow a quick download.
    const mover = setInterval(moveBar, barPause);
    for (let chunk; (chunk = await reader.read().then(({ value }) => value, () => null)); ) {
      received += chunk.length;
      unpacker.postMessage(chunk, [chunk.buffer]);
    }
    unpacker.postMessage(null);
    clearInterval(mover);
    document.documentElement.classList.toggle("quick-download", performance.now() < loadingScreenDelay);
    if (received === build.packedSize) return;
    // The browser may have kept the damaged copy, which would fail the next visit too.
    fetch(build.folder + programs, { cache: "reload" }).then((response) => response.blob()).catch(() => {});
    throw downloadFailed(programs, "it was cut short or damaged");
  }

  /**
   * Has unpack.js compile the programs. The bots' waits until it is asked for, and is compiled once for all workers.
   * @returns {{game: Promise<Program>, bots: () => Promise<Program>}}
   */
  function compile() {
    const unpacker = (brinkmanshipUnpacker = new Worker(build.folder + "unpack.js", { type: "module" }));
    /** @param {"game" | "bots"} program */
    const order = (program) => new Promise((resolve, reject) => {
      unpacker.onerror = () => reject(downloadFailed("unpack.js", "it did not arrive"));
      unpacker.onmessage = ({ data }) =>
        data[program] ? resolve(data[program]) : reject(new Error(`${programs} could not be unpacked (${data.error})`));
      unpacker.postMessage({ program, sizes: build[program] });
    });
    const game = order("game");
    // A download that fails also fails to unpack, and is the better thing to report.
    game.catch(() => {});
    let bots;
    return {
      game: download(unpacker).then(() => game),
      bots: () => (bots ??= order("bots").finally(() => unpacker.terminate())),
    };
  }

  /** Holds the worker's script in memory, so that neither an update nor a lost server can part it from this page. */
  async function workerAddress() {
    const script = await (await request("worker.js")).text();
    return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  }

  /** @param {string} script the address of the worker's script @param {Promise<Program>} bots */
  function startWorker(script, bots) {
    const worker = new Worker(script);
    for (const type of ["message", "error"]) worker.addEventListener(type, brinkmanshipInput.wake);
    bots.catch((error) => ({ missing: error.message })).then((program) => worker.postMessage(program));
    return worker;
  }

  function checkPage() {
    if (!build) throw new Obstacle("this is its source, not the built site. Run “make run” and open the address that it prints.");
    if (location.protocol === "file:") {
      throw new Obstacle("a browser will not load it from a file. Put this folder on a web server, or run “brink serve” on it, and open that address.");
    }
    if (!window.WebAssembly) {
      throw new Obstacle("this browser is too old, or has WebAssembly switched off. Use a current browser, or the desktop program.");
    }
  }

  /** The browser's stores open while the programs are unpacked. If they will not, the game says so. */
  async function openStores() {
    await parsed;
    Promise.all([brinkmanshipStorage.keys(), (async () => localStorage.length)()]).catch(() => {});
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
    const { game, bots } = compile();
    const [program, script] = await Promise.all([game, workerAddress(), openStores()]);
    brinkmanshipWorker = () => startWorker(script, bots());
    const output = overhear();
    const go = new Go();
    const instance = await WebAssembly.instantiate(program.code, go.importObject);
    const { mem } = instance.exports;
    mem.grow((room - mem.buffer.byteLength) / wasmPage);
    // The pieces are taken out of their list, so that the browser can free them.
    for (const { address, bytes } of program.memory.splice(0)) new Uint8Array(mem.buffer).set(bytes, address);
    const running = go.run(instance);
    setTimeout(brinkmanshipKeepOffline, afterFirstPicture, build.folder);
    // A failure is told when a bot is wanted.
    setTimeout(() => bots().catch(() => {}), afterFirstPicture);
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
