// A Web Worker that unpacks and compiles the site's two programs, which cmd/release/build/programs.go packed.
// It is sent one Download. It answers with {game}, and later with {bots}, or at any time with {error}.
// The page then ends it, which frees the memory that unpacking took.
import { ZSTDDecoder } from "./zstddec.js";

/** @typedef {{packed: Uint8Array[], gameSize: number, botsSize: number}} Download */

const decoder = new ZSTDDecoder();
const ready = decoder.init();

/** @type {Iterator<Uint8Array>} */
let pieces;
/** What is unpacked and not yet compiled. */
let piece = new Uint8Array();
/** The decoder answers a fault with empty pieces, without end. Sound data gives at most one for each part of the download. */
let emptyPiecesLeft = 0;

/** Compiles the next program while it is being unpacked. @param {number} size */
function compile(size) {
  const bytes = new ReadableStream({
    pull(stream) {
      while (!piece.length) {
        const next = pieces.next();
        if (next.done || (!next.value.length && emptyPiecesLeft-- === 0)) throw new Error("it is damaged");
        piece = next.value;
      }
      const taken = Math.min(size, piece.length);
      const [ours, rest] = taken === piece.length ? [piece, new Uint8Array()] : [piece.slice(0, taken), piece.slice(taken)];
      piece = rest;
      stream.enqueue(ours);
      if ((size -= taken) === 0) stream.close();
    },
  });
  return WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
}

/** @param {MessageEvent<Download>} message */
self.onmessage = async ({ data: { packed, gameSize, botsSize } }) => {
  try {
    await ready;
    [pieces, emptyPiecesLeft] = [decoder.decodeStreaming(packed), packed.length];
    self.postMessage({ game: await compile(gameSize) });
    self.postMessage({ bots: await compile(botsSize) });
  } catch (error) {
    self.postMessage({ error: error.message });
  }
};
