// Connects two browsers over WebRTC, for engine/direct. Nothing here runs until a player makes or joins a direct game.
"use strict";

window.brinkmanshipPeers = (() => {
  /** A message goes in pieces that any browser can carry. Each starts with a byte that is 1 on the last. */
  const pieceSize = 16000;
  const mostBuffered = 2 ** 20;
  /** The inviter takes so many channels from one guest at once. */
  const mostChannels = 6;
  /** The milliseconds that servers have in which to give an address. */
  const gatheringTime = 5000;
  /** The milliseconds between a guest's tries at the inviter's addresses, which keep its own router open for the answer. */
  const knockGap = 4000;
  /** The milliseconds that another tab has in which to say that it has taken a reply. */
  const passingTime = 3000;

  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

  /** Something to wait on until it is stirred. */
  function signal() {
    let waiting = [];
    return { wait: () => new Promise((resolve) => waiting.push(resolve)), stir: () => waiting.splice(0).forEach((resolve) => resolve()) };
  }

  /** A data channel that carries whole messages of any size. */
  class Socket {
    /** @type {Uint8Array[]} */
    #pieces = [];
    #unread = 0;
    #changed = signal();
    #channel;
    closed = false;

    /** @param {RTCDataChannel} channel @param {number} mostUnread the bytes that may wait to be read before the other end is cut off */
    constructor(channel, mostUnread) {
      this.#channel = channel;
      channel.binaryType = "arraybuffer";
      channel.onopen = channel.onbufferedamountlow = this.#changed.stir;
      channel.onclose = () => this.close();
      channel.onmessage = ({ data }) => {
        if (this.closed || !data.byteLength || this.#unread > mostUnread) return this.close();
        this.#pieces.push(new Uint8Array(data));
        this.#unread += data.byteLength;
        this.#changed.stir();
      };
    }

    /** @param {number} most @returns {Promise<Uint8Array | null>} a message, or as much of it as shows that it is too long; null once closed */
    async read(most) {
      const parts = [];
      let [size, last] = [0, false];
      while (!last && size <= most) {
        const piece = this.#pieces.shift();
        if (piece) {
          parts.push(piece.subarray(1));
          [size, last, this.#unread] = [size + piece.length - 1, piece[0] === 1 || piece.length === 1, this.#unread - piece.length];
        } else if (this.closed) return null;
        else await this.#changed.wait();
      }
      const message = new Uint8Array(size);
      parts.reduce((at, part) => (message.set(part, at), at + part.length), 0);
      return message;
    }

    /** @param {Uint8Array} message @returns {Promise<boolean>} whether it was sent */
    async write(message) {
      const channel = this.#channel;
      for (let at = 0; at < message.length; at += pieceSize) {
        while (!this.closed && (channel.readyState === "connecting" || channel.bufferedAmount > mostBuffered)) await this.#changed.wait();
        if (this.closed || channel.readyState !== "open") return false;
        const part = message.subarray(at, at + pieceSize);
        const piece = new Uint8Array(1 + part.length);
        piece[0] = at + pieceSize >= message.length ? 1 : 0;
        piece.set(part, 1);
        channel.send(piece);
      }
      return true;
    }

    close() {
      this.closed = true;
      this.#channel.close();
      this.#changed.stir();
    }
  }

  /** One end of a connection to another browser. */
  class Peer {
    #connection;
    /** @type {Socket[]} */
    #sockets = [];
    /** @type {Socket[]} those that the guest has opened, and that have yet to be accepted */
    #arrived = [];
    #changed = signal();
    connected = false;
    closed = false;

    /** @param {RTCIceServer[]} iceServers */
    constructor(iceServers) {
      const connection = (this.#connection = new RTCPeerConnection({ iceServers }));
      // This channel carries nothing. It opens when the browsers have met, and closes as soon as either leaves.
      const lifeline = connection.createDataChannel("lifeline", { negotiated: true, id: 0 });
      lifeline.onopen = () => ((this.connected = true), this.#changed.stir());
      lifeline.onclose = () => this.close();
      connection.onconnectionstatechange = () => {
        // A guest's first tries fail if the reply is slow to reach the inviter, and are made again.
        if (connection.connectionState === "failed" && this.connected) this.close();
        if (connection.connectionState === "disconnected") this.#closeSockets();
      };
      addEventListener("pagehide", () => this.close());
    }

    /** @param {number} mostUnread for each of the guest's sockets @returns {Promise<string>} the inviter's offer, as SDP */
    offer(mostUnread) {
      this.#connection.ondatachannel = ({ channel }) => {
        if (this.#sockets.filter((socket) => !socket.closed).length >= mostChannels) return channel.close();
        this.#arrived.push(this.#keep(new Socket(channel, mostUnread)));
        this.#changed.stir();
      };
      return this.#describe();
    }

    /** @param {string} offer @param {string[]} candidates @returns {Promise<string>} the guest's answer, as SDP */
    async answer(offer, candidates) {
      await this.#connection.setRemoteDescription({ type: "offer", sdp: offer });
      const answer = await this.#describe();
      (async () => {
        for (; !this.connected && !this.closed; await pause(knockGap)) this.#knock(candidates);
      })();
      return answer;
    }

    /** @param {string} answer @param {string[]} candidates */
    async complete(answer, candidates) {
      await this.#connection.setRemoteDescription({ type: "answer", sdp: answer });
      this.#knock(candidates);
    }

    /** @returns {Promise<boolean>} whether the browsers met before this end was closed */
    async meeting() {
      while (!this.connected && !this.closed) await this.#changed.wait();
      return !this.closed;
    }

    /** @param {number} mostUnread @returns {Socket | null} a new socket to the inviter, unless the path is down just now */
    dial(mostUnread) {
      if (this.closed || this.#connection.connectionState !== "connected") return null;
      return this.#keep(new Socket(this.#connection.createDataChannel("play"), mostUnread));
    }

    /** @returns {Promise<Socket | null>} the guest's next socket, or null once this end is closed */
    async accept() {
      while (!this.#arrived.length && !this.closed) await this.#changed.wait();
      return this.closed ? null : this.#arrived.shift();
    }

    close() {
      this.closed = true;
      this.#closeSockets();
      this.#connection.close();
      this.#changed.stir();
    }

    async #describe() {
      const connection = this.#connection;
      const gathered = new Promise((resolve) => (connection.onicecandidate = ({ candidate }) => candidate || resolve()));
      await connection.setLocalDescription();
      await Promise.race([gathered, pause(gatheringTime)]);
      return connection.localDescription.sdp;
    }

    #knock(candidates) {
      for (const candidate of candidates) this.#connection.addIceCandidate({ candidate, sdpMLineIndex: 0 }).catch(() => {});
    }

    #keep(socket) {
      this.#sockets = [...this.#sockets.filter((other) => !other.closed), socket];
      return socket;
    }

    #closeSockets() {
      for (const socket of this.#sockets.splice(0)) socket.close();
    }
  }

  const replies = () => new BroadcastChannel("brinkmanship-replies");
  /** @type {BroadcastChannel | undefined} */
  let listening;

  return {
    /** @param {RTCIceServer[]} servers @returns {Promise<Peer>} */
    open: async (servers) => new Peer(servers),

    /** Takes the replies that are opened as links in other tabs. @param {(reply: string) => boolean} take */
    listen(take) {
      listening = replies();
      listening.onmessage = ({ data }) => typeof data === "string" && take(data) && listening.postMessage({ taken: data });
    },

    /** @param {string} reply @returns {Promise<boolean>} whether another tab took it */
    async pass(reply) {
      const channel = replies();
      const taken = new Promise((resolve) => (channel.onmessage = ({ data }) => data.taken === reply && resolve(true)));
      channel.postMessage(reply);
      return Promise.race([taken, pause(passingTime).then(() => false)]).finally(() => channel.close());
    },

    /** A hidden tab's timers run once a second, which would hold up its guests. A worker's do not. @param {() => void} beat */
    keepTime(beat) {
      const script = "let timer; onmessage = ({ data }) => { clearInterval(timer); if (data) timer = setInterval(postMessage, 50, 0) }";
      const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
      const follow = () => worker.postMessage(document.hidden);
      worker.onmessage = () => beat();
      document.addEventListener("visibilitychange", follow);
      follow();
    },

    /** @param {string} text @returns {Promise<string[]>} the rows of its QR code, with # for each dark square */
    async code(text) {
      const code = (await import(`./${brinkmanshipBuild.folder}lean-qr.js`)).generate(text);
      const across = [...Array(code.size).keys()];
      return across.map((y) => across.map((x) => (code.get(x, y) ? "#" : " ")).join(""));
    },
  };
})();
