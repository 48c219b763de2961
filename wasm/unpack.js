// A Web Worker that unpacks and compiles the site's two programs, which cmd/release/build/programs.go packed.
// It is sent the download part by part as that arrives, and then null. It answers each Order with {game} or {bots},
// or with {error}. The page then ends it, which frees the memory that unpacking took.
import { ZSTDDecoder } from "./zstddec.js";

/** @typedef {{program: "game" | "bots", size: number}} Order asks for the next program in the download */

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
/** What is unpacked and not yet compiled. */
let piece = new Uint8Array();

/** Compiles the next program while it is being unpacked. @param {number} size */
function compile(size) {
  const bytes = new ReadableStream({
    async pull(stream) {
      while (!piece.length) {
        // The decoder cannot wait, and may want a part for any piece.
        if (!parts.length) await new Promise((resolve) => (arrived = resolve));
        const next = pieces.next();
        if (next.done || (!next.value.length && emptyPiecesLeft-- === 0)) throw new Error("it is damaged");
        piece = next.value;
      }
      const taken = Math.min(size, piece.length);
      stream.enqueue(piece.subarray(0, taken));
      piece = piece.subarray(taken);
      if ((size -= taken) === 0) stream.close();
    },
  });
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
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
    self.postMessage({ [data.program]: await compile(data.size) });
  } catch (error) {
    self.postMessage({ error: error.message });
  }
};
