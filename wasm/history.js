// Keeps the address in step with the game, and gives Back something to close: there is an entry
// in the browser's history for each screen or dialog that lies over the title screen.
"use strict";

window.brinkmanshipHistory = (() => {
  // Safari refuses more than a hundred changes of the address in ten seconds, which a replay's scrubber would make.
  const changeGap = 150;
  const depth = () => history.state?.depth ?? 0;
  /** @type {{query: string, depth: number} | undefined} where the game is */
  let wanted;
  // A step of ours that arrives later than this would be taken for the player's Back.
  const longestTravel = 10_000;
  // The timers that run while we are going back ourselves, and while the next change is held back.
  let [travelling, resting] = [0, 0];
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
      // Nothing happens if the browser has dropped those entries.
      travelling = setTimeout(() => (travelling = 0), longestTravel);
      history.go(wanted.depth - depth());
    }
  }

  addEventListener("popstate", () => {
    const steps = travelling ? 0 : reached - depth();
    clearTimeout(travelling);
    [travelling, reached] = [0, depth()];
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
