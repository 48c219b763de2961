// Queues input for engine/ui, and slows the page's frames while nothing happens.
// It must run before the game, which keeps the requestAnimationFrame that it finds.
"use strict";

window.brinkmanshipInput = (() => {
  /** @typedef {{kind: string, x: number, y: number, wheel: number, key: string, finger: number, time: number}} InputEvent */

  const awakeFor = 1000;
  // Whatever gives the game something to do wakes it. An idle frame is only a net beneath that.
  const idleFrameGap = 2500;
  const pixelsPerWheelUnit = [1, 32, 600];

  /** @type {InputEvent[]} */
  const queue = [];
  // Time awake counts from the next request for a frame, so that one slow frame cannot use it up.
  let [woken, awakeSince] = [true, 0];
  /** @type {Map<number, FrameRequestCallback>} frames put off, by their timers */
  const delayed = new Map();
  const nextFrame = window.requestAnimationFrame.bind(window);

  /** @param {number} timer */
  function release(timer) {
    clearTimeout(timer);
    nextFrame(delayed.get(timer));
    delayed.delete(timer);
  }

  window.requestAnimationFrame = (callback) => {
    if (woken) [woken, awakeSince] = [false, performance.now()];
    if (performance.now() - awakeSince < awakeFor) return nextFrame(callback);
    const timer = setTimeout(() => release(timer), idleFrameGap);
    delayed.set(timer, callback);
    return 0;
  };

  function wake() {
    woken = true;
    [...delayed.keys()].forEach(release);
  }

  // Ebitengine asks for gamepads, which the game does not use, and the browser would then poll for them all the time.
  navigator.getGamepads = () => [];

  /** @param {string} kind @param {Partial<PointerEvent>} source @param {Partial<InputEvent>} [more] */
  function push(kind, { clientX = 0, clientY = 0, pointerType, pointerId, timeStamp = 0 }, more) {
    const finger = pointerType === "touch" ? pointerId + 1 : 0;
    if (kind === "move" && queue.at(-1)?.kind === "move" && queue.at(-1).finger === finger) queue.pop();
    queue.push({ kind, x: clientX, y: clientY, wheel: 0, key: "", finger, time: timeStamp, ...more });
    wake();
  }

  /** Handles an event of the canvas before Ebitengine can. @param {string} type @param {(e: any) => void} handle */
  function onCanvas(type, handle) {
    addEventListener(type, (e) => {
      if (e.target instanceof HTMLCanvasElement) handle(e);
    }, { capture: true, passive: false });
  }

  onCanvas("pointerdown", (e) => {
    if (e.button !== 0) return;
    if (e.isTrusted) e.target.setPointerCapture(e.pointerId);
    push("down", e);
  });
  onCanvas("pointerup", (e) => e.button === 0 && push("up", e));
  onCanvas("pointermove", (e) => push("move", e));
  onCanvas("pointercancel", (e) => push("cancel", e));
  onCanvas("pointerleave", (e) => e.pointerType === "mouse" && push("cancel", e));
  onCanvas("wheel", (e) => {
    e.preventDefault();
    push("wheel", e, { wheel: e.deltaY * pixelsPerWheelUnit[e.deltaMode] });
  });
  // Ebitengine would swallow every key, Tab and the browser's own shortcuts included.
  onCanvas("keyup", (e) => e.stopPropagation());
  onCanvas("keydown", (e) => {
    e.stopPropagation();
    if (e.ctrlKey || e.metaKey || e.altKey) return;
    // The game moves the focus itself, and calls leave when Tab runs off either end.
    const steers = /^(Tab|Arrow.*|Page.*)$/.test(e.key);
    if (steers) e.preventDefault();
    if (steers || !e.repeat) push("key", {}, { key: e.key === "Tab" && e.shiftKey ? "shift+tab" : e.key.toLowerCase() });
  });
  onCanvas("contextmenu", (e) => e.preventDefault());
  for (const type of ["resize", "drop", "change", "close"]) addEventListener(type, wake, true);

  const [coarse, calm] = ["(pointer: coarse)", "(prefers-reduced-motion: reduce)"].map((query) => matchMedia(query));
  coarse.onchange = calm.onchange = wake;

  return {
    wake,
    coarse: () => coarse.matches,
    calm: () => calm.matches,
    /** @param {boolean} forwards */
    leave(forwards) {
      const stops = [...document.querySelectorAll("#reader button:enabled")];
      (forwards && stops[0] || document.getElementById("skip")).focus();
    },
    /** Shows the game's own focus when Tab brings the keyboard back. @param {boolean} forwards */
    enter: (forwards) => push("key", {}, { key: forwards ? "tab" : "shift+tab" }),
    pending: () => queue.length > 0,
    /** @returns {InputEvent[]} the events since the last call */
    take: () => queue.splice(0),
  };
})();
