//! Runs both evaluators.

use std::process::Command;

use serde_json::{Map, Value, json};
use stackshift::{Options, Severity, Target};
use tempfile::TempDir;

pub type Inputs = Map<String, Value>;

pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a number"))
}

fn options(given: &Inputs) -> Options {
    let mut options = Options::default();
    options.show_secrets = true;
    options.read_parameters(json!(given).to_string().as_bytes()).unwrap();
    options
}

/// The outputs according to `stackshift eval`.
pub fn evaluate(template: &Value, given: &Inputs) -> Option<Value> {
    evaluate_text(&template.to_string(), given)
}

pub fn evaluate_text(source: &str, given: &Inputs) -> Option<Value> {
    let outcome = stackshift::evaluate(source.as_bytes(), &options(given));
    Some(serde_json::from_str::<Value>(&outcome.text?).unwrap()["outputs"].take())
}

/// Typed equality, except that Terraform has one kind of number.
pub fn is_same(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Number(left), Value::Number(right)) => left.as_f64() == right.as_f64(),
        (Value::Array(left), Value::Array(right)) => {
            left.len() == right.len() && left.iter().zip(right).all(|(left, right)| is_same(left, right))
        }
        (Value::Object(left), Value::Object(right)) => {
            left.len() == right.len()
                && left.iter().all(|(key, left)| right.get(key).is_some_and(|right| is_same(left, right)))
        }
        _ => left == right,
    }
}

/// A root module for real Terraform.
pub struct Folder(TempDir);

impl Folder {
    pub fn with(code: &str) -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::write(folder.path().join("main.tf"), code).unwrap();
        Self(folder)
    }

    pub fn with_files(files: &[(String, String)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            std::fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
            std::fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    fn terraform(&self, args: &[&str]) -> String {
        let mut command = Command::new("terraform");
        command
            .args(args)
            .current_dir(&self.0)
            .env("CHECKPOINT_DISABLE", "1")
            .env("TF_CLI_ARGS", "-no-color");
        let done = command.output().expect("terraform is on the path");
        let [stdout, stderr] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(
            done.status.success(),
            "terraform {args:?}\n{stderr}{}",
            if args[0] == "fmt" { &stdout } else { "" }
        );
        stdout
    }

    /// The names of `given` are single lower-case words once their capital is gone.
    pub fn outputs(&self, given: &Inputs) -> Value {
        let variables: Inputs =
            given.iter().map(|(name, value)| (name.to_lowercase(), value.clone())).collect();
        std::fs::write(self.0.path().join("terraform.tfvars.json"), json!(variables).to_string()).unwrap();
        self.terraform(&["apply", "-auto-approve", "-input=false"]);
        let outputs: Inputs = serde_json::from_str(&self.terraform(&["output", "-json"])).unwrap();
        outputs
            .into_iter()
            .map(|(name, mut output)| (name, output["value"].take()))
            .collect::<Inputs>()
            .into()
    }
}

/// The result of converting a template.
pub struct Module {
    pub folder: Folder,
    text: String,
    /// The outputs that the conversion itself says may differ.
    approximate: Vec<String>,
}

impl Module {
    pub fn of(template: &Value, given: &Inputs) -> Self {
        let outcome =
            stackshift::convert(template.to_string().as_bytes(), Target::Terraform, &options(given));
        let findings = &outcome.report.findings;
        let lost: Vec<_> = findings.iter().filter(|finding| finding.severity >= Severity::Loss).collect();
        assert!(lost.is_empty(), "{lost:#?}");
        let approximate = findings.iter().filter(|finding| finding.code == "approximate-expression");
        let approximate =
            approximate.filter_map(|finding| finding.path.split('/').nth(2)).map(str::to_owned).collect();
        let text = outcome.text.unwrap();
        let folder = Folder::with(&text);
        folder.terraform(&["fmt", "-check", "-diff", "main.tf"]);
        Self { folder, text, approximate }
    }

    fn source_of(&self, output: &str) -> &str {
        let block = self.text.split("\noutput ").find(|block| block.starts_with(&format!("\"{output}\"")));
        block.unwrap_or_default()
    }
}

pub struct Verdict {
    pub compared: usize,
    pub differences: Vec<String>,
}

/// Converts once, then gives both sides each set of inputs.
pub fn compare(template: &Value, inputs: &[Inputs]) -> Verdict {
    let module = Module::of(template, &Inputs::new());
    let outputs = template["Outputs"].as_object().unwrap();
    let exact: Vec<_> = outputs.iter().filter(|(name, _)| !module.approximate.contains(name)).collect();
    let mut differences = Vec::new();
    for given in inputs {
        let (ours, theirs) = (evaluate(template, given).unwrap(), module.folder.outputs(given));
        for (name, source) in exact.iter().filter(|(name, _)| !is_same(&ours[name], &theirs[name])) {
            let (ours, theirs, written) = (&ours[name], &theirs[name], module.source_of(name));
            differences.push(format!("{source}\n{written}eval:      {ours}\nTerraform: {theirs}"));
        }
    }
    Verdict { compared: exact.len(), differences }
}
