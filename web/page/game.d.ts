// What wasm-bindgen writes for the game.
export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
