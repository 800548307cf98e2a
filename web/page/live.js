// Live games: their sockets, the tab's title, and whether this site has a server.

/** @typedef {"opened" | "text" | "closed" | "tick" | "woke"} SocketEvent */
/** @typedef {(event: SocketEvent, socket: number, text: string) => void} Listener */

const TITLE = document.title;
const HEALTH_TIMEOUT_MS = 8000;
/** In case a proxy passes sockets and nothing else. */
const HEALTH_CHECKS_PER_BLIND_TRY = 15;

/**
 * Our server names itself whatever the status. A static host or a proxy may answer with anything, or not at all.
 * @param {string} address
 * @returns {Promise<boolean>}
 */
async function isOurServer(address) {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), HEALTH_TIMEOUT_MS);
  const health = await fetch(address, { signal: request.signal })
    .then((response) => response.json())
    .catch(() => undefined);
  clearTimeout(timer);
  return health?.server === "fanorona";
}

function createSockets() {
  /** @type {Map<number, WebSocket | undefined>} Empty while its server's health is being asked. */
  const sockets = new Map();
  /** @type {Map<string, number>} The tries at each address since one last opened. */
  const tries = new Map();
  /** @type {Listener} */
  let emit = () => {};
  let startTicking = () => {};

  /**
   * @param {number} id
   * @param {string} url
   */
  function open(id, url) {
    try {
      const socket = new WebSocket(url);
      socket.onopen = () => {
        tries.set(url, 0);
        emit("opened", id, "");
      };
      socket.onmessage = ({ data }) => typeof data === "string" && emit("text", id, data);
      socket.onclose = () => emit("closed", id, "");
      sockets.set(id, socket);
    } catch (error) {
      // The browser forbids that address. The game must not be called while it is calling.
      console.warn(error);
      setTimeout(() => emit("closed", id, ""));
    }
  }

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
     * Firefox delays each socket that follows a failed one, by up to a minute. So after a failure, none is tried until
     * the server's health says that it is back.
     * @param {number} id
     * @param {string} url
     */
    async openSocket(id, url) {
      startTicking();
      const failures = tries.get(url) ?? 0;
      tries.set(url, failures + 1);
      if (failures % HEALTH_CHECKS_PER_BLIND_TRY === 0) return open(id, url);
      sockets.set(id, undefined);
      const isBack = await isOurServer(url.replace(/^ws/, "http").replace(/v1\/socket$/, "health"));
      if (!sockets.has(id)) return;
      if (isBack) open(id, url);
      else emit("closed", id, "");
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
      hasServer = (await isOurServer("health")) ? "yes" : "no";
      wake();
    },
  };
}
