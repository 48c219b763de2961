// Keeps the address in step with the game, and gives Back something to close: there is an entry
// in the browser's history for each screen or dialog that lies over the title screen.
"use strict";

window.brinkmanshipHistory = (() => {
  // Safari refuses more than a hundred changes of the address in ten seconds, which a replay's scrubber would make.
  const changeGap = 150;
  const depth = () => history.state?.depth ?? 0;
  /** @type {{query: string, depth: number} | undefined} where the game is */
  let wanted;
  // Whether we are going back ourselves, and the timer that holds back the next change.
  let [travelling, resting] = [false, 0];
  let reached = depth();
  const address = () => location.pathname + wanted.query;

  function follow() {
    if (travelling || !wanted) return;
    try {
      if (depth() === 0 && wanted.depth > 0) history.replaceState({ depth: 0 }, "", location.pathname);
      while (depth() < wanted.depth) history.pushState({ depth: depth() + 1 }, "", address());
      if (location.search !== wanted.query) history.replaceState({ depth: depth() }, "", address());
    } catch {
      // A browser that refuses keeps the last address, and the game goes on.
    }
    reached = depth();
    if (depth() > wanted.depth) {
      travelling = true;
      history.go(wanted.depth - depth());
      // Nothing happens if the browser has dropped those entries.
      setTimeout(() => (travelling = false), 1000);
    }
  }

  addEventListener("popstate", () => {
    const steps = travelling ? 0 : reached - depth();
    [travelling, reached] = [false, depth()];
    for (let n = steps; n > 0; n--) brinkmanshipInput.send("command", "back");
    if (steps <= 0) follow();
  });

  return {
    /** @param {string} query the address after its path @param {number} levels how many times Back has something to close */
    go(query, levels) {
      const scrubbing = wanted?.depth === levels && query.includes("replay=") && wanted.query.includes("replay=");
      wanted = { query, depth: levels };
      if (!scrubbing) follow();
      else resting ||= setTimeout(() => ((resting = 0), follow()), changeGap);
    },
    settled: () => !travelling && !resting,
  };
})();
