// Keeps one Web Worker searching for the game: cancels it by ending it, and replaces it if it dies.

import { compile, fetchData, OutdatedError, watchDownloads } from "./download.js";
import { moveToLatestRelease } from "./updates.js";

/** A searching worker reports several times a second, so this much silence means that it is gone. */
const HEARTBEAT_TIMEOUT_MS = 6000;
/** On a slow connection the engine starts without the tables, and is given them for a later job. */
const TABLES_TIMEOUT_MS = 5000;
const RETRY_MS = 500;
const FAILURES_BEFORE_NOTICE = 3;
/** The player is told after this much silence. A download that has stalled takes far longer to fail. */
const DOWNLOAD_NOTICE_MS = 15_000;

/** @typedef {{ id: number, text: string, wantsTables: boolean }} Job */
/** @typedef {{ reply?: string, done?: boolean }} Report A report with neither is a heartbeat. */
/** @typedef {{ job: string, module: WebAssembly.Module, tables?: Uint8Array }} WorkerRequest */

export class Search {
  /** @type {Worker | undefined} */ #worker;
  /** @type {Job | undefined} */ #job;
  /** @type {Promise<WebAssembly.Module> | undefined} */ #module;
  /** @type {(id: number, reply: string | undefined) => void} */ #deliver = () => {};
  #workerHasTables = false;
  #timer = 0;
  #downloadTimer = 0;
  #failures = 0;
  #failureToReport = false;
  #wake;

  /** @param {() => void} wake */
  constructor(wake) {
    this.#wake = wake;
    watchDownloads((name, bytes) => name === "searcher.wasm.xz" && bytes && this.#expectDownload());
  }

  /** Fetches the engine before its first job. A failure is left for that job to meet. */
  prepareSearch() {
    this.#compile().catch(console.warn);
  }

  /** @param {(id: number, reply: string | undefined) => void} deliver Gets each reply, then `undefined`. */
  listen(deliver) {
    this.#deliver = deliver;
  }

  /**
   * @param {number} id
   * @param {string} text
   * @param {boolean} wantsTables
   */
  start(id, text, wantsTables) {
    this.#job = { id, text, wantsTables };
    this.#send(this.#job);
  }

  stop() {
    this.#job = undefined;
    this.#failures = 0;
    this.#endWorker();
  }

  /** @returns {boolean} Whether the player should now be told that the worker will not start. */
  takeFailure() {
    const failed = this.#failureToReport;
    this.#failureToReport = false;
    return failed;
  }

  /** @returns {Promise<Uint8Array | undefined>} With no network the engine does without them, and asks again later. */
  #fetchTables() {
    const tables = fetchData("endings.bin").catch(() => undefined);
    return Promise.race([tables, new Promise((resolve) => setTimeout(resolve, TABLES_TIMEOUT_MS))]);
  }

  /** @returns {Promise<WebAssembly.Module>} */
  async #compile() {
    this.#expectDownload();
    try {
      return await (this.#module ??= compile("searcher.wasm"));
    } catch (error) {
      this.#module = undefined;
      throw error;
    } finally {
      clearTimeout(this.#downloadTimer);
    }
  }

  #expectDownload() {
    clearTimeout(this.#downloadTimer);
    const isWaitedFor = () => this.#job && this.#failures === 0;
    this.#downloadTimer = setTimeout(() => isWaitedFor() && this.#reportFailure(), DOWNLOAD_NOTICE_MS);
  }

  #reportFailure() {
    this.#failureToReport = true;
    this.#wake();
  }

  /** @param {Job} job */
  async #send(job) {
    try {
      const module = await this.#compile();
      const tables = job.wantsTables && !this.#workerHasTables ? await this.#fetchTables() : undefined;
      if (this.#job !== job) return;
      this.#worker ??= this.#newWorker();
      this.#worker.postMessage(/** @satisfies {WorkerRequest} */ ({ job: job.text, module, tables }));
      this.#workerHasTables ||= tables !== undefined;
      this.#expectReport();
    } catch (error) {
      if (this.#job !== job) return;
      // Another release's engine may not understand this one's jobs.
      if (error instanceof OutdatedError) moveToLatestRelease().catch(console.warn);
      this.#restart(error);
    }
  }

  #newWorker() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = (event) => this.#receive(event.data);
    worker.onerror = (event) => {
      // Or it would reach the page as an error of its own.
      event.preventDefault();
      this.#restart(event.message);
    };
    return worker;
  }

  /** @param {Report} report */
  #receive({ reply, done }) {
    const job = this.#job;
    if (!job) return;
    this.#expectReport();
    if (done) {
      clearTimeout(this.#timer);
      this.#job = undefined;
      this.#failures = 0;
    }
    if (done || reply !== undefined) this.#deliver(job.id, reply);
  }

  #expectReport() {
    clearTimeout(this.#timer);
    // A page that was itself asleep gets a moment to receive the reports that queued up meanwhile.
    const gracePeriod = () => (this.#timer = setTimeout(() => this.#restart("no heartbeat"), RETRY_MS));
    this.#timer = setTimeout(gracePeriod, HEARTBEAT_TIMEOUT_MS * (1 + this.#failures));
  }

  /** @param {unknown} cause */
  #restart(cause) {
    console.warn("The search worker is being restarted.", cause);
    this.#endWorker();
    this.#failures += 1;
    if (this.#failures === FAILURES_BEFORE_NOTICE) this.#reportFailure();
    const job = this.#job;
    if (job) this.#timer = setTimeout(() => this.#send(job), RETRY_MS * Math.min(this.#failures, 10));
  }

  #endWorker() {
    clearTimeout(this.#timer);
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#workerHasTables = false;
  }
}
