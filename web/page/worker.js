// The Web Worker: the engine alone, doing one job at a time.

import start, { Searcher } from "./searcher.js";

const REPORT_EVERY_MS = 250;

/** @type {Searcher | undefined} */
let searcher;
let lastReport = 0;

/** @param {string} [reply] Left out for a heartbeat. */
function report(reply) {
  if (reply === undefined && Date.now() - lastReport < REPORT_EVERY_MS) return;
  lastReport = Date.now();
  postMessage({ reply });
}

/** @param {import("./search.js").WorkerRequest} request */
async function runJob({ job, module, tables }) {
  if (!searcher) {
    await start({ module_or_path: module });
    searcher = new Searcher();
  }
  if (tables) searcher.set_tables(tables);
  searcher.run(job, report);
  postMessage({ done: true });
}

addEventListener("message", (event) => runJob(event.data).catch(reportError));
