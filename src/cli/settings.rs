//! Refuses to replace a result if `--import`, `--map` or a parameter value that it had is omitted.

use std::collections::{BTreeMap, HashMap, HashSet};

use hcl::edit::Span;
use hcl::edit::structure::{Attribute, Body};

use super::disk::{Output, Remark, Settings};

const IMPORTS_FILE: &str = "imports.tf";
const VALUES_FILE: &str = "stackshift.auto.tfvars";
const JSON_VALUES_FILE: &str = "stackshift.auto.tfvars.json";
/// In a result without recorded settings, only a takeover has these in `ignore_changes`.
const IGNORED_BY_TAKEOVER: [&str; 3] = ["user_data", "password", "period"];

/// `flags` plus the `given` parameter names, split by whether the template has `declared` them.
pub fn with_parameters<'a>(
    flags: &Settings,
    given: impl Iterator<Item = &'a str>,
    declared: &[String],
) -> Settings {
    let declared: HashSet<_> = declared.iter().collect();
    let (parameters, undeclared_parameters) =
        given.map(str::to_owned).partition(|name| declared.contains(name));
    Settings { parameters, undeclared_parameters, ..flags.clone() }
}

/// Refuses a result that lacks a setting of the earlier one. A parameter that is no longer `declared`
/// needs no value.
pub fn require_same(output: &Output, declared: &[String]) -> Result<Vec<Remark>, String> {
    let (earlier, changed_defaults) = match &output.earlier.settings {
        Some(settings) => (settings.clone(), Vec::new()),
        None => infer(output, declared),
    };
    let now = &output.settings;
    let given: HashSet<_> = now.parameters.iter().chain(&now.undeclared_parameters).collect();
    let declared: HashSet<_> = declared.iter().collect();
    let needed = earlier.parameters.iter().filter(|name| declared.contains(name));
    let omitted = needed.chain(&earlier.undeclared_parameters).filter(|name| !given.contains(name));
    let omitted: Vec<_> = omitted.map(|name| format!("`{name}`")).collect();

    let mut missing = Vec::new();
    if earlier.import && !now.import {
        missing.push(
            "--import, without which `apply` would run its scripts again and may replace what runs".into(),
        );
    }
    if earlier.map && !now.map {
        missing.push("--map".into());
    }
    if earlier.templates && !now.templates {
        missing.push("--template".into());
    }
    if !omitted.is_empty() {
        missing.push(format!("a value for {}, by --params or -p", omitted.join(", ")));
    }
    let path = output.path().display();
    if !missing.is_empty() {
        let what = if earlier.import { "is a takeover, and was made" } else { "was made" };
        return Err(format!(
            "{path} {what} with {}; give the same again, or pass --forget to do without",
            missing.join(", and with ")
        ));
    }
    let remark = |name| {
        Remark::Warning(format!(
            "the default of `{name}` in {path} changes; if -p gave the earlier one, give it again"
        ))
    };
    Ok(changed_defaults.iter().filter(|name| !given.contains(name)).map(remark).collect())
}

/// Infers the settings of a result whose record has none. Also returns the parameters whose defaults
/// differ, either because of `-p` or because the template changed.
fn infer(output: &Output, declared: &[String]) -> (Settings, Vec<String>) {
    let mut files = output.earlier_files();
    if files.is_empty() && output.earlier.files.is_empty() {
        return Default::default();
    }
    if output.is_folder() && files.iter().all(|(name, _)| name != IMPORTS_FILE) {
        files.extend(output.read(IMPORTS_FILE).map(|text| (IMPORTS_FILE.to_owned(), text)));
    }
    let [before, after] = [&files, &output.files].map(|files| Traces::of(files));
    let had_imports = output.earlier.files.contains_key(IMPORTS_FILE) || before.has_imports;
    let import = match output.settings.import {
        true => had_imports || before.ignored > 0,
        // Terraform code that a template wraps may have the same traces.
        false => had_imports && !after.has_imports || before.ignored > after.ignored,
    };

    let by_variable: HashMap<_, _> = declared.iter().map(|name| (normalized(name), name)).collect();
    let parameter = |variable: &str| {
        let stem = variable.strip_suffix("_input").unwrap_or(variable);
        [variable, stem]
            .iter()
            .find_map(|name| by_variable.get(&normalized(name)))
            .map(|name| name.to_string())
    };
    let is_changed =
        |(name, default): &(&String, &String)| after.defaults.get(*name).is_some_and(|new| new != *default);
    let mut changed_defaults: Vec<_> =
        before.defaults.iter().filter(is_changed).filter_map(|(name, _)| parameter(name)).collect();
    let mut settings = Settings { import, ..Settings::default() };
    if import {
        settings.parameters.append(&mut changed_defaults);
    }
    if output.is_folder() {
        let values = output.read(VALUES_FILE).and_then(|text| text.parse::<Body>().ok()).unwrap_or_default();
        settings.parameters.extend(values.attributes().filter_map(|value| parameter(value.key.as_str())));
        let values = output.read(JSON_VALUES_FILE).and_then(|text| serde_json::from_str(&text).ok());
        let values: serde_json::Map<_, _> = values.unwrap_or_default();
        settings.undeclared_parameters.extend(values.into_iter().map(|(name, _)| name));
    }
    (settings, changed_defaults)
}

/// Equal for the name of a parameter and that of its Terraform variable.
fn normalized(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The traces that settings leave in Terraform code.
#[derive(Default)]
struct Traces {
    has_imports: bool,
    /// How many resources ignore one of [`IGNORED_BY_TAKEOVER`].
    ignored: usize,
    /// The root module's variables, with the text of their defaults.
    defaults: BTreeMap<String, String>,
}

impl Traces {
    fn of(files: &[(String, String)]) -> Self {
        let mut traces = Self::default();
        for (name, text) in files.iter().filter(|(name, _)| name.ends_with(".tf")) {
            traces.has_imports |= text.lines().any(|line| line == "import {");
            let lists = text.split("ignore_changes").skip(1).filter_map(|rest| rest.split(']').next());
            traces.ignored +=
                lists.filter(|list| IGNORED_BY_TAKEOVER.iter().any(|name| list.contains(name))).count();
            let body = Some(text).filter(|_| !name.contains('/') && text.contains("variable \""));
            let body = body.and_then(|text| text.parse::<Body>().ok()).unwrap_or_default();
            for variable in body.get_blocks("variable") {
                let source = |default: &Attribute| Some(text.get(default.value.span()?)?.to_owned());
                let default = variable.body.get_attribute("default").and_then(source);
                traces
                    .defaults
                    .extend(variable.labels.first().map(|name| name.as_str().to_owned()).zip(default));
            }
        }
        traces
    }
}
