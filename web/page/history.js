// The browser's Back button, and Android's gesture. The history holds an entry for each screen and dialog above Home.
// One entry that is put back after each press would not do: browsers skip those that no gesture has added.

/** @returns {number} */
const currentDepth = () => history.state?.depth ?? 0;

/**
 * @param {() => void} onBack
 * @returns {(depth: number) => void} Takes the game's own depth, whenever that changes.
 */
export function followHistory(onBack) {
  let [wanted, shown] = [currentDepth(), currentDepth()];
  let isRewinding = false;

  function sync() {
    if (isRewinding) return;
    while (shown < wanted) history.pushState({ depth: (shown += 1) }, "");
    isRewinding = shown > wanted;
    if (isRewinding) history.go(wanted - shown);
  }

  addEventListener("popstate", () => {
    // A link that is opened in this tab adds an entry of its own.
    if (location.hash) return history.replaceState({ depth: (shown += 1) }, "");
    shown = currentDepth();
    for (; !isRewinding && wanted > shown; wanted -= 1) onBack();
    isRewinding = false;
    sync();
  });
  return (depth) => {
    wanted = depth;
    sync();
  };
}
