// The browser's Back button, and Android's gesture. The history holds an entry for each screen and dialog above Home.
// One entry that is put back after each press would not do: browsers skip those that no gesture has added.

/** @returns {number} */
const currentDepth = () => history.state?.depth ?? 0;

/**
 * @param {() => void} onBack
 * @returns {(depth: number, fragment: string) => void} Takes the game's own depth, and any link that is on show.
 */
export function followHistory(onBack) {
  let [wanted, shown] = [currentDepth(), currentDepth()];
  let isRewinding = false;
  /** Only the entry on top has it, or going back to another would open the link again. */
  let link = "";

  /** @param {string} hash */
  const showHash = (hash) => history.replaceState(history.state, "", location.pathname + location.search + hash);

  function sync() {
    if (isRewinding) return;
    while (shown < wanted) history.pushState({ depth: (shown += 1) }, "");
    isRewinding = shown > wanted;
    if (isRewinding) history.go(wanted - shown);
    else if (link && !location.hash) showHash(link);
  }

  addEventListener("popstate", () => {
    // A link that is opened in this tab adds an entry of its own.
    if (location.hash) return history.replaceState({ depth: (shown += 1) }, "");
    shown = currentDepth();
    if (!isRewinding) link = "";
    for (; !isRewinding && wanted > shown; wanted -= 1) onBack();
    isRewinding = false;
    sync();
  });
  return (depth, fragment) => {
    if (link && location.hash === link) showHash("");
    [wanted, link] = [depth, fragment && `#${fragment}`];
    sync();
  };
}
