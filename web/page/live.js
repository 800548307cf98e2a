// Live games: their sockets, the tab's title, and whether this site has a server.

/** @typedef {"opened" | "text" | "closed" | "tick" | "woke"} SocketEvent */
/** @typedef {(event: SocketEvent, socket: number, text: string) => void} Listener */

const TITLE = document.title;
const HEALTH_TIMEOUT_MS = 8000;

function createSockets() {
  /** @type {Map<number, WebSocket>} */
  const sockets = new Map();
  /** @type {Listener} */
  let emit = () => {};
  let startTicking = () => {};

  return {
    /**
     * @param {Listener} listener
     * @param {number} tickMs
     */
    onSocket(listener, tickMs) {
      emit = listener;
      startTicking = () => {
        startTicking = () => {};
        setInterval(() => emit("tick", 0, ""), tickMs);
        addEventListener("online", () => emit("woke", 0, ""));
        document.addEventListener("visibilitychange", () => document.hidden || emit("woke", 0, ""));
      };
    },
    /**
     * @param {number} id
     * @param {string} url
     */
    openSocket(id, url) {
      startTicking();
      try {
        const socket = new WebSocket(url);
        socket.onopen = () => emit("opened", id, "");
        socket.onmessage = ({ data }) => typeof data === "string" && emit("text", id, data);
        socket.onclose = () => emit("closed", id, "");
        sockets.set(id, socket);
      } catch (error) {
        // The browser forbids that address. The game must not be called while it is calling.
        console.warn(error);
        setTimeout(() => emit("closed", id, ""));
      }
    },
    /**
     * @param {number} id
     * @param {string} text
     */
    sendOnSocket(id, text) {
      const socket = sockets.get(id);
      if (socket?.readyState === WebSocket.OPEN) socket.send(text);
    },
    /** @param {number} id */
    closeSocket(id) {
      sockets.get(id)?.close();
      sockets.delete(id);
    },
  };
}

function createTitle() {
  let [label, count] = ["", 0];
  const show = () => (document.title = count && label ? `(${count}) ${label} · ${TITLE}` : TITLE);
  return {
    /** @param {string} text "Your turn", in the player's language. */
    setTurnWords(text) {
      label = text;
      show();
    },
    /** @param {number} games */
    setOwnTurns(games) {
      count = games;
      show();
    },
  };
}

/** @param {() => void} wake */
export function createLive(wake) {
  /** @type {"unknown" | "yes" | "no"} */
  let hasServer = "unknown";
  return {
    ...createSockets(),
    ...createTitle(),
    hasServer: () => hasServer,
    async findServer() {
      // Our server names itself whatever the status. A static host may answer with anything, or not at all.
      const health = await fetch("health", { signal: AbortSignal.timeout(HEALTH_TIMEOUT_MS) })
        .then((response) => response.json())
        .catch(() => undefined);
      hasServer = health?.server === "fanorona" ? "yes" : "no";
      wake();
    },
  };
}
