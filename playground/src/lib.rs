//! The library for the playground's worker.

use std::collections::BTreeMap;
use std::io;

use serde_json::json;
use stackshift::{Cloud, Files, Options, Outcome, RootModule, Target};
use wasm_bindgen::prelude::wasm_bindgen;

/// The files that the user has opened, by their paths.
#[wasm_bindgen]
#[derive(Default)]
pub struct Workspace(BTreeMap<String, Vec<u8>>);

/// A workspace as seen from one of its folders.
struct Folder<'a> {
    workspace: &'a Workspace,
    steps: Vec<&'a str>,
}

/// The explanation of each finding code, as JSON.
#[wasm_bindgen]
pub fn explanations() -> String {
    json!(stackshift::explanations()).to_string()
}

/// The text of a file, for the editor.
#[wasm_bindgen]
pub fn decode(file: &[u8]) -> String {
    stackshift::text_of(file)
}

#[wasm_bindgen]
impl Workspace {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, path: String, content: Vec<u8>) {
        self.0.insert(path, content);
    }

    /// Converts the template `input`, or the Terraform module in that folder if it ends in a slash.
    /// `target` is a dialect, or the cloud to write Terraform for. Gives JSON.
    pub fn convert(&self, input: &str, target: &str) -> Result<String, String> {
        let mut options = Options::default();
        (options.source_map, options.listing) = (true, true);
        let to;
        (to, options.cloud) = match target {
            "terraform" => (Target::Terraform, None),
            "alibaba" => (Target::Terraform, Some(Cloud::Alibaba)),
            "huawei" => (Target::Terraform, Some(Cloud::Huawei)),
            "baidu" => (Target::Terraform, Some(Cloud::Baidu)),
            "ros" => (Target::Ros, None),
            "tosca" => (Target::Tosca, None),
            "cos" => (Target::Cos, None),
            _ => return Err(format!("there is no target `{target}`")),
        };
        let (folder, name) = input.rsplit_once('/').unwrap_or(("", input));
        let folder =
            Folder { workspace: self, steps: folder.split('/').filter(|step| !step.is_empty()).collect() };
        options.parent_folders = folder.steps.len();
        let Outcome { text, module, report, .. } = folder.convert(name, to, &options)?;
        let stack =
            json!({"input": input, "report": report, "links": report.source_map, "listing": report.listing});
        Ok(json!({"stack": stack, "text": text, "module": module}).to_string())
    }
}

impl Folder<'_> {
    /// Without a `name`, the folder is the input.
    fn convert(&self, name: &str, to: Target, options: &Options) -> Result<Outcome, String> {
        let read = |path: &str| {
            self.read(path).map_err(|_| format!("{path} is not among the files that were opened"))
        };
        Ok(match (name, to) {
            ("", Target::Terraform) => RootModule::new(self).convert_to_folder(options),
            ("", _) => RootModule::new(self).convert(to, options),
            (_, Target::Terraform) => stackshift::convert_to_folder(&read(name)?, options, &read),
            _ => stackshift::convert(&read(name)?, to, options),
        })
    }

    /// The path from the top of the workspace.
    fn resolve(&self, path: &str) -> io::Result<String> {
        let mut steps = self.steps.clone();
        for step in path.split('/') {
            match step {
                "" | "." => {}
                ".." => _ = steps.pop().ok_or(io::ErrorKind::NotFound)?,
                _ => steps.push(step),
            }
        }
        Ok(steps.join("/"))
    }
}

impl Files for Folder<'_> {
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.workspace.0.list(&self.resolve(folder)?)
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.workspace.0.read(&self.resolve(path)?)
    }
}
