// What the game needs to know of the browser's storage, beyond reading and writing it.

/** @typedef {"unasked" | "kept" | "refused"} Persistence */

/** @param {() => void} wake */
export function createStorage(wake) {
  /** @type {Persistence} */
  let persistence = "unasked";
  navigator.storage?.persisted?.().then((isPersisted) => isPersisted && (persistence = "kept"), console.warn);

  // Another tab has saved something.
  addEventListener("storage", wake);
  return {
    /** A full store can still be read, so only reading is tried. */
    storageIsAllowed() {
      try {
        localStorage.getItem("fanorona");
        return true;
      } catch {
        return false;
      }
    },
    /** @param {string} key */
    rawEntry: (key) => localStorage.getItem(key) ?? undefined,
    /** @param {string} prefix Left out of each. */
    storedKeys: (prefix) =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
    persistence: () => persistence,
    /** Without this a browser may clear the site's storage: Safari does after a week with no visit. */
    async keepSaves() {
      persistence = (await navigator.storage?.persist?.().catch(() => false)) ? "kept" : "refused";
      wake();
    },
  };
}
