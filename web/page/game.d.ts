// What wasm-bindgen writes for the game, as the global that tools/assemble.js makes of it.
declare const fanoronaBindings: { default(options: { module_or_path: WebAssembly.Module }): Promise<unknown> };
