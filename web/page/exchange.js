// Games in and out of the page: files, the clipboard, and links in the address.

import { advise } from "./advice.js";
import { readClipboard, writeClipboard } from "./clipboard.js";
import { element } from "./dom.js";
import { downloaded, fetchData } from "./download.js";
import { followHistory } from "./history.js";

/** @typedef {"file" | "text" | "fetched" | "back" | "copied" | "downloading" | "unreadable" | "no-paste"} Delivery */
/** @typedef {(kind: Delivery, text: string, bytes: Uint8Array) => void} Receiver */

/** @type {Receiver} */
let receive = () => {};
let maxBytes = 0;

/**
 * @param {Delivery} kind
 * @param {string} [text]
 * @param {ArrayBuffer} [bytes]
 */
function deliver(kind, text = "", bytes = new ArrayBuffer(0)) {
  receive(kind, text, new Uint8Array(bytes));
}

/** @param {Iterable<File>} files */
async function deliverFiles(files) {
  for (const file of [...files]) {
    const reading = file.slice(0, maxBytes).arrayBuffer();
    await reading.then(
      (bytes) => deliver("file", file.name, bytes),
      () => deliver("unreadable", file.name),
    );
  }
}

/** @param {DataTransfer | null} transfer */
function deliverTransfer(transfer) {
  const text = transfer?.getData("text/plain");
  if (transfer?.files.length) deliverFiles(transfer.files);
  else if (text) deliver("text", text);
}

/** @returns {string | undefined} The fragment, dropped from the address so that a reload resumes the game. */
function takeLink() {
  const link = location.hash;
  if (!link) return undefined;
  history.replaceState(history.state, "", location.pathname + location.search);
  return location.origin + link;
}

/** @param {string} text */
async function copy(text) {
  if (await writeClipboard(text)) deliver("copied");
}

/**
 * It copies the bytes, which are a view of the game's memory.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function toFile(name, bytes) {
  const picture = name.match(/\.(png|gif)$/)?.[1];
  return new File([bytes], name, { type: picture ? `image/${picture}` : "application/octet-stream" });
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  // Chromium holds back a download from plain HTTP until the player chooses to keep it.
  if (isSecureContext) deliver("downloading", file.name);
  else advise("file-may-be-blocked");
}

export const exchange = {
  takeLink,
  siteAddress: () => location.origin + location.pathname,
  /**
   * @param {Receiver} receiver
   * @param {number} limit No more of a file than this is read.
   */
  onDelivery(receiver, limit) {
    [receive, maxBytes] = [receiver, limit];
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      deliverTransfer(event.dataTransfer);
    });
    addEventListener("paste", (event) => deliverTransfer(event.clipboardData));
    addEventListener("hashchange", () => {
      const link = takeLink();
      if (link) deliver("text", link);
    });
  },
  setDepth: followHistory(() => deliver("back")),
  copy,
  canShare: () => "share" in navigator,
  /** @param {string} url */
  async share(url) {
    await navigator.share({ url }).catch((error) => (error.name === "AbortError" ? undefined : copy(url)));
  },
  async paste() {
    const text = await readClipboard();
    if (text !== undefined) deliver(text ? "text" : "no-paste", text);
  },
  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  saveFile: (name, bytes) => download(toFile(name, bytes)),
  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  shareFile(name, bytes) {
    const files = [toFile(name, bytes)];
    if (!navigator.canShare?.({ files })) return download(files[0]);
    // A second tap finds the sheet open already.
    navigator
      .share({ files })
      .catch((error) => ["AbortError", "InvalidStateError"].includes(error.name) || download(files[0]));
  },
  /** The input is in the page, or WebKit may collect it while its picker is open. */
  openFile() {
    const input = /** @type {HTMLInputElement} */ (element("file"));
    input.value = "";
    input.onchange = () => deliverFiles(input.files ?? []);
    input.click();
  },
  /** @param {string} name If the download fails, the game finds the file missing and says so. */
  async fetch(name) {
    await fetchData(name).catch(console.warn);
    deliver("fetched", name);
  },
  /** @param {string} name */
  downloaded: (name) => downloaded.get(name),
};
