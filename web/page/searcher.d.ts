// What wasm-bindgen writes for crates/worker.
export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export class Searcher {
  set_tables(bytes: Uint8Array): void;
  run(job: string, report: (reply?: string) => void): void;
}
