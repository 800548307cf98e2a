// What the player has to do where the browser will not, as over plain HTTP. The game shows each as a notice.

/** @typedef {"screen-may-sleep" | "file-may-be-blocked"} Advice */

/** @type {Advice[]} */
const waiting = [];
let wakeGame = () => {};

/** @param {Advice} advice */
export function advise(advice) {
  waiting.push(advice);
  wakeGame();
}

/** @param {() => void} wake */
export function createAdvice(wake) {
  wakeGame = wake;
  return { takeAdvice: () => waiting.shift() };
}
