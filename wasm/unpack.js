// A Web Worker that unpacks and compiles the site's two programs, which cmd/release/build/programs.go packed.
// It is sent the download part by part as that arrives, and then null. It answers each Order with {game} or {bots},
// or with {error}. The page then ends it, which frees the memory that unpacking took.
// The build puts zstddec.js in front of this file.

/** @typedef {{code: number, memory: number}} Sizes the bytes of a program's two parts, which follow one another */
/** @typedef {{program: "game" | "bots", sizes: Sizes}} Order asks for the next program in the download */
/** @typedef {{code: WebAssembly.Module, memory: {address: number, bytes: Uint8Array}[]}} Program needs its memory filled before it runs */

const decoder = new ZSTDDecoder();
const ready = decoder.init();

/** @type {(Uint8Array | null)[]} the parts that the decoder has not taken yet */
const parts = [];
let arrived = () => {};
/** The decoder answers a fault with empty pieces, without end. Sound data gives at most one for each part. */
let emptyPiecesLeft = 0;

const pieces = decoder.decodeStreaming((function* () {
  while (parts[0]) yield parts.shift();
})());
/** What is unpacked and not yet taken. */
let piece = new Uint8Array();

/** Unpacks some bytes, into a buffer of their own. @param {number} most @returns {Promise<Uint8Array>} */
async function take(most) {
  while (!piece.length) {
    // The decoder cannot wait, and may want a part for any piece.
    if (!parts.length) await new Promise((resolve) => (arrived = resolve));
    const next = pieces.next();
    if (next.done || (!next.value.length && emptyPiecesLeft-- === 0)) throw new Error("it is damaged");
    piece = next.value;
  }
  const taken = piece.length > most ? piece.slice(0, most) : piece;
  piece = piece.slice(taken.length);
  return taken;
}

/** Unpacks the next program, and compiles its code meanwhile. @param {Sizes} sizes @returns {Promise<Program>} */
async function unpack(sizes) {
  let stream;
  const source = new ReadableStream({ start: (controller) => (stream = controller) });
  const code = WebAssembly.compileStreaming(new Response(source, { headers: { "Content-Type": "application/wasm" } }));
  for (let left = sizes.code; left > 0; ) {
    const bytes = await take(left);
    left -= bytes.length;
    stream.enqueue(bytes);
  }
  stream.close();
  const memory = [];
  for (let address = 0; address < sizes.memory; address += memory.at(-1).bytes.length) {
    memory.push({ address, bytes: await take(sizes.memory - address) });
  }
  return { code: await code, memory };
}

/** @param {MessageEvent<Order | Uint8Array | null>} message */
self.onmessage = async ({ data }) => {
  if (!data?.program) {
    parts.push(data);
    emptyPiecesLeft++;
    return arrived();
  }
  try {
    await ready;
    const program = await unpack(data.sizes);
    self.postMessage({ [data.program]: program }, program.memory.map(({ bytes }) => bytes.buffer));
  } catch (error) {
    self.postMessage({ error: error.message });
  }
};
