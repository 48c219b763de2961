// Starts the game, and says why if it cannot start or stops.
"use strict";

(async () => {
  // The program's last words, which say why it stopped. Go writes them to the console.
  const output = [];
  const write = fs.writeSync;
  fs.writeSync = function (file, bytes) {
    output.push(new TextDecoder().decode(bytes));
    return write.call(this, file, bytes);
  };

  try {
    if (!document.createElement("canvas").getContext("webgl2")) throw new Error("this browser has no WebGL 2, or it is switched off");
    const response = await fetch("brinkmanship.wasm");
    if (!response.ok) throw new Error(`brinkmanship.wasm: HTTP ${response.status}`);
    const go = new Go();
    // Streaming compilation refuses any other type, and not every host knows this one.
    const typed = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
    const { instance } = await WebAssembly.instantiateStreaming(typed, go.importObject);
    await go.run(instance);
    throw new Error(output.join("").split("\n")[0] || "the program ended");
  } catch (error) {
    const advice = location.protocol === "file:"
      ? "It has to be served: run “make run” and open the address that it prints."
      : "Saved games are safe. Reload the page to try again.";
    document.getElementById("loading-text").textContent = `The game cannot run: ${error.message}. ${advice}`;
    document.getElementById("loading").hidden = false;
  }
})();
