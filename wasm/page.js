// The page's real elements, which tell the game in words.
// scenes/page is the other half.
"use strict";

window.brinkmanshipPage = (() => {
  /** @typedef {{x: number, y: number, plays: boolean}} Spot a point of the canvas in CSS pixels */
  /** @typedef {{screen: string, kind: string, seat: string, played: number, running: boolean, focus: string}} Status */
  /** @typedef {{role: string, key?: string, means?: string, words: string, note?: string, selected?: boolean, disabled?: boolean}} Passage */
  /**
   * @typedef {object} Game
   * @property {(move: string) => {key: string, plays: boolean} | null} next
   * @property {(key: string) => {box: object, window: object} | null} extent
   * @property {() => Status} status
   * @property {(move: string) => Spot | null} aim
   * @property {(key: string) => Spot | null} locate
   */

  const [prompt, moves, log, loading] = ["prompt", "moves", "log", "loading"].map((id) => document.getElementById(id));

  /** @param {string} tag @param {string} text */
  const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

  /** @param {string} tag @param {string} id @param {Record<string, string>} attributes */
  function landmark(tag, id, attributes) {
    const made = Object.assign(document.createElement(tag), { id });
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    return made;
  }

  const reader = document.getElementById("reader");
  const controls = landmark("section", "controls", { "aria-label": "Controls", tabindex: "-1" });
  const board = landmark("section", "board", { "aria-label": "The board", tabindex: "-1" });
  const focus = landmark("p", "focus", { "aria-live": "polite" });
  const skip = Object.assign(landmark("button", "skip", {}), { textContent: "Play with the page's own buttons" });
  moves.after(controls, board, focus);
  const tags = { text: "p", heading: "h2", button: "button" };

  /** @param {Element} on @param {string} name @param {string | false | undefined} value */
  const setAttribute = (on, name, value) => value ? on.setAttribute(name, value) : on.removeAttribute(name);

  /**
   * Brings a section up to date. It changes only what differs, so that a reader keeps its place.
   * @param {HTMLElement} section @param {Passage[]} passages
   */
  function show(section, passages) {
    const focused = section.contains(document.activeElement);
    const idOf = ({ role, key, words }) => `${role} ${key || words}`;
    const wanted = new Set(passages.map(idOf));
    const kept = new Map();
    for (const old of [...section.children]) {
      if (wanted.has(old.dataset.id) && !kept.has(old.dataset.id)) kept.set(old.dataset.id, old);
      else old.remove();
    }
    let place = section.firstElementChild;
    for (const passage of passages) {
      const id = idOf(passage);
      const item = kept.get(id) ?? element(tags[passage.role], "");
      kept.delete(id);
      item.dataset.id = id;
      if (item.textContent !== passage.words) item.textContent = passage.words;
      if (passage.role === "button") {
        item.dataset.key = passage.key;
        item.dataset.means = passage.means ?? "";
        setAttribute(item, "title", passage.note);
        setAttribute(item, "aria-pressed", passage.selected && "true");
        setAttribute(item, "aria-disabled", passage.disabled && "true");
      }
      if (item === place) place = place.nextElementSibling;
      else section.insertBefore(item, place);
    }
    section.hidden = passages.length === 0;
    if (focused && !section.contains(document.activeElement)) (reader.querySelector("#moves button, #controls button") ?? moves).focus();
  }

  /** Replaces the buttons, keeping the keyboard's focus among them. @param {HTMLElement[]} buttons */
  function showMoves(buttons) {
    const focused = moves.contains(document.activeElement);
    moves.replaceChildren(...buttons);
    if (focused) (buttons[0] ?? moves).focus();
  }

  // As on the canvas (engine/ui/gesture.go), the second half of a double click or a double Enter counts only for the same thing again.
  const [repeatClick, repeatKey, repeatReach] = [450, 300, 32];
  /** @type {{meaning: string, time: number, x: number, y: number, byKey: boolean} | undefined} */
  let gesture;
  let refill = 0;

  /** Reports whether a click on one of the page's buttons is what the player meant. A script's always is. @param {MouseEvent} e */
  function meant(e) {
    if (!e.isTrusted) return true;
    const { move, key, means } = e.target.dataset;
    const now = { meaning: `${move ?? key} ${means}`, time: e.timeStamp, x: e.clientX, y: e.clientY, byKey: e.detail === 0 };
    const gap = now.time - gesture?.time;
    const repeats = gesture?.byKey === now.byKey &&
      (now.byKey ? gap < repeatKey : gap < repeatClick && Math.hypot(now.x - gesture.x, now.y - gesture.y) <= repeatReach);
    gesture = { ...now, meaning: repeats ? gesture.meaning : now.meaning };
    return gesture.meaning === now.meaning;
  }

  return {
    /** @param {Game} game */
    connect(game) {
      reader.addEventListener("keydown", (e) => {
        if (e.key !== "Enter" && e.key !== " ") gesture = undefined;
        else if (e.repeat || e.altKey || e.ctrlKey || e.metaKey) e.preventDefault();
      });
      reader.addEventListener("click", (e) => {
        const { move, question, key, means } = e.target.dataset;
        if (!(move || key) || !meant(e)) return;
        if (key) return brinkmanshipInput.send("activate", key, means);
        showMoves([]);
        brinkmanshipInput.send("command", "play", `${question} ${move}`);
      });
      // For scripts that play with real clicks: see docs/playing.md.
      window.brinkmanship = Object.freeze({
        status: () => (brinkmanshipInput.pending() || refill || !brinkmanshipHistory.settled() ? null : game.status()),
        aim: game.aim,
        locate: game.locate,
        next: game.next,
        extent: game.extent,
      });
      const canvas = document.querySelector("canvas");
      canvas.tabIndex = 0;
      canvas.setAttribute("role", "application");
      canvas.setAttribute("aria-label", "The game's screen. Tab and the arrows move about. The same game follows as text and buttons.");
      canvas.before(skip);
      canvas.after(reader);
      canvas.addEventListener("focus", ({ relatedTarget }) => {
        if (relatedTarget && canvas.matches(":focus-visible")) brinkmanshipInput.enter(relatedTarget === skip);
      });
      skip.addEventListener("click", () => (reader.querySelector("button") ?? moves).focus());
    },

    /** @param {HTMLInputElement} picker */
    showPicker(picker) {
      try {
        picker.showPicker();
      } catch {
        // A frame of another site may not call it.
        picker.click();
      }
    },

    /** @param {string} json the screen in words */
    setScreen(json) {
      /** @type {{controls: Passage[]?, board: Passage[]?, focus: string}} */
      const screen = JSON.parse(json);
      show(controls, screen.controls ?? []);
      show(board, screen.board ?? []);
      if (focus.textContent !== screen.focus) focus.textContent = screen.focus;
    },

    /** @param {string} text */
    setPrompt(text) {
      prompt.textContent = text;
      loading.hidden = true;
    },

    /** @param {{move: string, label: string, question: number, means: string}[]} list */
    setMoves(list) {
      const buttons = list.map(({ label, ...data }) => {
        const button = element("button", label);
        Object.assign(button.dataset, data);
        return button;
      });
      // After a key the list stays empty for as long as a second key would be taken for a repeat.
      const wait = gesture?.byKey ? gesture.time + repeatKey - performance.now() : 0;
      clearTimeout(refill);
      refill = wait > 0 ? setTimeout(() => ((refill = 0), showMoves(buttons)), wait) : 0;
      showMoves(refill ? [] : buttons);
    },

    /** @param {number} kept how many entries stay @param {string[]} added */
    setLog(kept, added) {
      for (let n = log.childElementCount; n > kept; n--) log.lastElementChild.remove();
      for (const text of added) log.append(element("p", text));
    },
  };
})();
