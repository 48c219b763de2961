// Queues input for engine/ui, and slows the page's frames while nothing happens.
// It must run before the game, which keeps the requestAnimationFrame that it finds.
"use strict";

window.brinkmanshipInput = (() => {
  /**
   * @typedef {object} InputEvent as ui.Event describes it
   * @property {string} kind
   * @property {number} x
   * @property {number} y
   * @property {number} wheel
   * @property {string} key
   * @property {string} physical
   * @property {number} finger
   * @property {number} time
   * @property {string} name
   * @property {string} means
   */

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
  const browsersFrame = window.requestAnimationFrame.bind(window);
  /** @param {FrameRequestCallback} callback */
  const nextFrame = (callback) => browsersFrame((time) => (fitCanvas(), callback(time)));
  // Whether the last events taken are still being handled, the canvas may have the wrong size, and it has been blanked.
  let [handling, resized, wiped] = [false, false, false];
  let density = devicePixelRatio || 1;

  /** Gives the canvas a pixel for each of the screen's. Ebitengine sizes it for the density at which the page loaded. */
  function fitCanvas() {
    const canvas = (resized || density !== devicePixelRatio) && document.querySelector("canvas");
    if (!canvas) return;
    [resized, density] = [false, devicePixelRatio || 1];
    const [width, height] = [document.body.clientWidth, document.body.clientHeight].map((length) => Math.floor(length * density));
    if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height, wiped] = [width, height, true];
  }
  addEventListener("resize", () => (resized = true));
  /** A move to another screen changes the density, and nothing else. */
  (function watchDensity() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => (wake(), watchDensity()), { once: true });
  })();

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
  function push(kind, { clientX = 0, clientY = 0, pointerType, pointerId, timeStamp = performance.now() }, more) {
    const finger = pointerType === "touch" ? pointerId + 1 : 0;
    if (kind === "move" && queue.at(-1)?.kind === "move" && queue.at(-1).finger === finger) queue.pop();
    queue.push({ kind, x: clientX, y: clientY, wheel: 0, key: "", physical: "", finger, time: timeStamp, name: "", means: "", ...more });
    wake();
  }

  /** Handles an event of the canvas before Ebitengine can. @param {string} type @param {(e: any) => void} handle */
  function onCanvas(type, handle) {
    addEventListener(type, (e) => {
      if (e.target instanceof HTMLCanvasElement) handle(e);
    }, { capture: true, passive: false });
  }

  // Only a pointer's first button goes down with pointerdown, and its last comes up with pointerup. Others change in a pointermove.
  /** @type {Set<number>} the pointers whose main button is down */
  const held = new Set();
  /** @param {PointerEvent} e @param {boolean} down */
  function mainButton(e, down) {
    if (down === held.has(e.pointerId)) return;
    if (down) held.add(e.pointerId);
    else held.delete(e.pointerId);
    push(down ? "down" : "up", e);
  }
  /** @param {PointerEvent} e */
  const cancel = (e) => (held.delete(e.pointerId), push("cancel", e));
  onCanvas("pointerdown", (e) => {
    if (e.isTrusted) e.target.setPointerCapture(e.pointerId);
    held.delete(e.pointerId);
    mainButton(e, e.button === 0);
  });
  onCanvas("pointerup", (e) => mainButton(e, false));
  onCanvas("pointermove", (e) => {
    push("move", e);
    const changesMain = e.button === 0 && e.pointerType !== "touch" && e.buttons !== 0;
    if (changesMain) mainButton(e, (e.buttons & 1) !== 0);
  });
  onCanvas("pointercancel", cancel);
  onCanvas("pointerleave", (e) => e.pointerType === "mouse" && cancel(e));
  onCanvas("wheel", (e) => {
    e.preventDefault();
    // A trackpad's pinch comes as Ctrl and the wheel, by a hundred times the logarithm of its zoom. A real wheel's notch is no less than that hundred.
    if (e.ctrlKey && e.deltaMode === 0 && Math.abs(e.deltaY) < 100) push("pinch", e, { wheel: Math.exp(-e.deltaY / 100) });
    else push("wheel", e, { wheel: e.deltaY * pixelsPerWheelUnit[e.deltaMode] });
  });
  // Safari has events of its own for that pinch, and also sends them for two fingers on a screen.
  let pinched = 1;
  onCanvas("gesturestart", (e) => (e.preventDefault(), (pinched = 1)));
  onCanvas("gesturechange", (e) => {
    e.preventDefault();
    if (held.size === 0) push("pinch", e, { wheel: e.scale / pinched });
    pinched = e.scale;
  });
  // Ebitengine would swallow every key, Tab and the browser's own shortcuts included.
  onCanvas("keyup", (e) => e.stopPropagation());
  onCanvas("keydown", (e) => {
    e.stopPropagation();
    const key = e.key === "Tab" && e.shiftKey ? "shift+tab" : e.key.toLowerCase();
    const physical = /^(?:Key|Digit)(.)$/.exec(e.code)?.[1].toLowerCase() ?? "";
    const undoes = (e.ctrlKey || e.metaKey) && !e.altKey && !e.shiftKey && (key === "z" || !/^[a-z]$/.test(key) && physical === "z");
    // Many layouts need AltGr or Option for the brackets.
    const bracket = e.altKey && (key === "[" || key === "]");
    if ((e.ctrlKey || e.metaKey || e.altKey) && !undoes && !bracket) return;
    // The game moves the focus itself, and calls leave when Tab runs off either end.
    const steers = /^(Tab|Arrow.*|Page.*)$/.test(e.key);
    if (steers || undoes) e.preventDefault();
    if (steers || !e.repeat) push("key", { timeStamp: e.timeStamp }, { key, physical });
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
    density: () => density,
    wiped: () => wiped && !(wiped = false),
    /** Queues input from outside the canvas. @param {"activate" | "command"} kind @param {string} name @param {string} [means] */
    send: (kind, name, means = "") => push(kind, {}, { name, means }),
    pending: () => handling || queue.length > 0,
    handled: () => void (handling = false),
    /** @returns {InputEvent[]} the events since the last call */
    take: () => ((handling = queue.length > 0), queue.splice(0)),
  };
})();
