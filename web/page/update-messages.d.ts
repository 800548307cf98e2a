// Between a page and the service worker, which may be of any later release: add to these, and change nothing.

export type UpdateRequest = "report" | "accept";

export interface UpdateReport {
  /** The service worker's release. */
  folder: string;
  state: "none" | "offered" | "fetching" | "failed" | "ready";
  /** What agreeing would fetch. */
  bytes: number;
}
