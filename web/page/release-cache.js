// One release's files in the browser's cache, for the page and the service worker.

/**
 * What `tools/assemble.js` says of a release. Names are relative to its folder. Pages of earlier releases read this
 * too, so fields may be added and never changed.
 * @typedef {{ folder: string, files: Record<string, { hash: string, bytes: number, onDemand?: boolean }> }} Release
 */
/** @typedef {"keep-everything" | "metered"} Flag */

/**
 * @param {Blob} contents
 * @param {string} hash The start of a SHA-256.
 */
async function hasHash(contents, hash) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await contents.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(hash);
}

/**
 * @param {string} folder A release's address, which is also its cache's name.
 * @param {string} name
 */
export const findIn = (folder, name) => caches.match(new URL(name, folder), { cacheName: folder });

export class ReleaseCache {
  /**
   * @param {string} site
   * @param {Release} release
   */
  constructor(site, { folder, files }) {
    this.site = site;
    this.files = files;
    /** Caches are named by address, so that copies of the game in other folders of one host keep apart. */
    this.folder = `${site}${folder}/`;
  }

  /** @param {string} name */
  address(name) {
    return new URL(name, this.folder).href;
  }

  /** @returns {Promise<string[]>} The folders of the other releases that are cached, oldest first. */
  async others() {
    return (await caches.keys()).filter((name) => name.startsWith(`${this.site}release-`) && name !== this.folder);
  }

  /** @returns {Promise<string | undefined>} The folder of the release that a visit opens: the one that has its page. */
  async folderInUse() {
    for (const folder of [this.folder, ...(await this.others()).reverse()]) {
      if (await findIn(folder, this.site)) return folder;
    }
    return undefined;
  }

  /**
   * A file that another release has with the same contents is copied from there.
   * @param {string} name
   * @returns {Promise<Response | undefined>}
   */
  async read(name) {
    const own = await findIn(this.folder, name);
    if (own || !(name in this.files)) return own;
    const { hash, bytes } = this.files[name];
    for (const folder of await this.others()) {
      const contents = await (await findIn(folder, name))?.blob();
      if (contents?.size === bytes && (await hasHash(contents, hash))) {
        await this.put(name, new Response(contents));
        return new Response(contents);
      }
    }
    return undefined;
  }

  /**
   * Refuses what is not the file, such as the page that some hosts give for any address.
   * @param {string} name
   * @param {Blob} contents
   */
  async check(name, contents) {
    // The icons are outside the folder, and a host may compress them again.
    if (name.startsWith("../") || (await hasHash(contents, this.files[name].hash))) return;
    throw new Error(`${name}: the host sent something else`);
  }

  /**
   * @param {string} name
   * @param {Response} response
   */
  async put(name, response) {
    await (await caches.open(this.folder)).put(this.address(name), response);
  }

  /** @returns {Promise<string[]>} The files that are not cached. */
  async missing() {
    const names = Object.keys(this.files);
    const copies = await Promise.all(names.map((name) => this.read(name)));
    return names.filter((_, index) => !copies[index]);
  }

  /**
   * A flag is an empty cache, because a service worker cannot read local storage. It outlasts the release.
   * @param {Flag} flag
   * @param {boolean} isSet
   */
  async setFlag(flag, isSet) {
    await (isSet ? caches.open(this.site + flag) : caches.delete(this.site + flag));
  }

  /** @param {Flag} flag */
  hasFlag(flag) {
    return caches.has(this.site + flag);
  }
}
