// What tools/assemble.js puts before the service worker's code.
declare const BUILD: {
  release: import("../page/release-cache.js").Release;
  pageBytes: number;
  /** By language. `{ $size }` stands for megabytes. */
  updateQuestion: Record<string, string>;
};
