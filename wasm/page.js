// The page's real elements, which tell the game in words, and its address.
// scenes/page_js.go is the other half.
"use strict";

window.brinkmanshipPage = (() => {
  /** @typedef {{x: number, y: number, plays: boolean}} Spot a point of the canvas in CSS pixels */
  /** @typedef {{screen: string, kind: string, seat: string, played: number, running: boolean}} Status */
  /**
   * @typedef {object} Game
   * @property {(move: string) => void} play
   * @property {() => Status} status
   * @property {(move: string) => Spot | null} aim
   * @property {(key: string) => Spot | null} locate
   */

  const [prompt, moves, log, loading] = ["prompt", "moves", "log", "loading"].map((id) => document.getElementById(id));

  /** @param {string} tag @param {string} text */
  const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

  /** Replaces the buttons, keeping the keyboard's focus among them. @param {HTMLElement[]} buttons */
  function showMoves(buttons) {
    const focused = moves.contains(document.activeElement);
    moves.replaceChildren(...buttons);
    if (focused) (buttons[0] ?? moves).focus();
  }

  return {
    /** @param {Game} game */
    connect(game) {
      moves.addEventListener("click", ({ target }) => {
        if (!target.dataset.move) return;
        showMoves([]);
        game.play(target.dataset.move);
        brinkmanshipInput.wake();
      });
      // For scripts that play with real clicks: see docs/playing.md.
      window.brinkmanship = Object.freeze({
        status: () => (brinkmanshipInput.pending() ? null : game.status()),
        aim: game.aim,
        locate: game.locate,
      });
      document.querySelector("canvas").setAttribute("aria-label", "The table. Press Tab for the moves as buttons.");
    },

    /** @param {string} id a save, or "" for none */
    setAddress: (id) => history.replaceState(null, "", id ? `?save=${encodeURIComponent(id)}` : location.pathname),

    /** @param {string} text */
    setPrompt(text) {
      prompt.textContent = text;
      loading.hidden = true;
    },

    /** @param {{move: string, label: string, odds: string}[]} list */
    setMoves(list) {
      showMoves(list.map(({ move, label, odds }) => {
        const button = element("button", odds ? `${label} (${odds})` : label);
        button.dataset.move = move;
        return button;
      }));
    },

    /** @param {number} kept how many entries stay @param {string[]} added */
    setLog(kept, added) {
      for (let n = log.childElementCount; n > kept; n--) log.lastElementChild.remove();
      for (const text of added) log.append(element("p", text));
    },
  };
})();
