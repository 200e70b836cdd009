//! `bind WASM FOLDER` writes the JavaScript bindings. Unlike an installed `wasm-bindgen`, it shares the
//! lock file of the library, whose version it has to match.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, wasm, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        bail!("usage: bind WASM FOLDER")
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("library").web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_name_section(true).generate(folder)
}
