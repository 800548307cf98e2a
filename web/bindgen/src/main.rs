//! The part of wasm-bindgen's tool that the site needs. The whole tool takes minutes to install, and its version must
//! match the crate's exactly. As a member of the workspace, this one always does.

mod reorder;

use std::{fs, path::Path};

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder, name] = &arguments[..] else {
        bail!("Usage: fanorona-bindgen WASM-FILE OUTPUT-FOLDER NAME");
    };
    Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .omit_default_module_path(false)
        .generate(folder)?;
    let wasm = Path::new(folder).join(format!("{name}_bg.wasm"));
    Ok(fs::write(&wasm, reorder::reorder_functions(&fs::read(&wasm)?)?)?)
}
