// Runs before any script of the page, and watches its frames, drawing and memory.
"use strict";

window.probe = (() => {
  const probe = {
    draws: 0,
    steps: 0,
    /** Skips the last step of drawing, which is slow without a graphics card. Go does all its work as before. */
    blind: false,
    /** milliseconds from navigation until the first picture was finished */
    shown: 0,
    /** whether the loading screen still lay over that picture */
    covered: false,
    /** @type {number[]} the milliseconds that each frame which drew spent in its callback */
    frames: [],
    /** @type {WebAssembly.Memory | null} */
    memory: null,
    /** @type {(() => void) | null} */
    beforeFrame: null,

    /** Starts dragging the map around a circle, a step in each frame. */
    grab() {
      point("pointerdown");
      probe.beforeFrame = () => (probe.steps++, point("pointermove"));
    },

    release() {
      probe.beforeFrame = null;
      point("pointerup");
    },

    /** @param {number} count @returns {Promise<number>} how many frames have drawn, once this many more have */
    after: (count) => new Promise((done) => {
      const goal = probe.frames.length + count;
      afterFrame = () => probe.frames.length >= goal && done(goal);
    }),
  };

  /** @param {string} type */
  const point = (type) => document.querySelector("canvas").dispatchEvent(new PointerEvent(type, {
    bubbles: true, isPrimary: true, pointerType: "mouse", pointerId: 1, button: 0, buttons: 1,
    clientX: 520 + 80 * Math.cos(probe.steps / 6), clientY: 380 + 80 * Math.sin(probe.steps / 6),
  }));

  let gl, afterFrame;
  const { drawElements } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElements = function (...args) {
    probe.draws++;
    gl = this;
    if (!probe.blind) drawElements.apply(this, args);
  };

  const nextFrame = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => nextFrame((time) => {
    probe.beforeFrame?.();
    const [draws, began] = [probe.draws, performance.now()];
    callback(time);
    if (probe.draws === draws) return;
    probe.frames.push(performance.now() - began);
    afterFrame?.();
    if (probe.shown) return;
    // Reading a pixel waits for the graphics process to finish.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    probe.shown = performance.now();
    probe.covered = document.getElementById("loading")?.hidden === false;
  });

  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    probe.memory = instance.exports.mem;
    return instance;
  };
  return probe;
})();
