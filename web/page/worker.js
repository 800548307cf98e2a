// The Web Worker: the engine alone, doing one job at a time.

import start, { Searcher } from "./searcher.js";

const REPORT_EVERY_MS = 250;

/** @type {Searcher | undefined} */
let searcher;
let lastReport = 0;

/** @param {string} [reply] Left out when the engine is only showing that it is alive. */
function report(reply) {
  if (reply === undefined && Date.now() - lastReport < REPORT_EVERY_MS) return;
  lastReport = Date.now();
  postMessage({ reply });
}

/** @param {import("./search.js").Order} order */
async function work({ job, program, tables }) {
  if (!searcher) {
    await start({ module_or_path: program });
    searcher = new Searcher();
  }
  if (tables) searcher.set_tables(tables);
  searcher.run(job, report);
  postMessage({ done: true });
}

addEventListener("message", (event) => work(event.data).catch(reportError));
