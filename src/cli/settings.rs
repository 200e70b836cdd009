//! Keeps an omitted flag from undoing what a result was made with: a takeover, a map, a parameter's value.

use std::collections::{BTreeMap, HashMap, HashSet};

use hcl::edit::Span;
use hcl::edit::structure::{Attribute, Body};

use super::disk::{Output, Remark, Settings};

const IMPORTS_FILE: &str = "imports.tf";
const VALUES_FILE: &str = "stackshift.auto.tfvars";
const JSON_VALUES_FILE: &str = "stackshift.auto.tfvars.json";
/// Before results had settings, only a takeover ignored the changes of these arguments.
const IGNORED_BY_TAKEOVER: [&str; 3] = ["user_data", "password", "period"];

/// Tells the `given` names of parameters apart by those that the template has `declared`.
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
    let (earlier, doubtful) = match &output.earlier.settings {
        Some(settings) => (settings.clone(), Vec::new()),
        None => infer(output, declared),
    };
    let now = &output.settings;
    let given: HashSet<_> = now.parameters.iter().chain(&now.undeclared_parameters).collect();
    let declared: HashSet<_> = declared.iter().collect();
    let needed = earlier.parameters.iter().filter(|name| declared.contains(name));
    let omitted = needed.chain(&earlier.undeclared_parameters).filter(|name| !given.contains(name));
    let omitted: Vec<_> = omitted.map(|name| format!("`{name}`")).collect();

    let mut lacks = Vec::new();
    if earlier.import && !now.import {
        lacks.push(
            "--import, without which `apply` would run its scripts again and may replace what runs".into(),
        );
    }
    if earlier.map && !now.map {
        lacks.push("--map".into());
    }
    if !omitted.is_empty() {
        lacks.push(format!("a value for {}, by --params or -p", omitted.join(", ")));
    }
    let path = output.path().display();
    if !lacks.is_empty() {
        let what = if earlier.import { "is a takeover, and was made" } else { "was made" };
        return Err(format!(
            "{path} {what} with {}; give the same again, or pass --forget to do without",
            lacks.join(", and with ")
        ));
    }
    let remark = |name| {
        Remark::Warning(format!(
            "the default of `{name}` in {path} changes; if -p gave the earlier one, give it again"
        ))
    };
    Ok(doubtful.iter().filter(|name| !given.contains(name)).map(remark).collect())
}

/// The settings that show in a result without a record of them, and the parameters whose defaults
/// differ, which may come of `-p` or of a change to the template.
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

    let by_variable: HashMap<_, _> = declared.iter().map(|name| (plain(name), name)).collect();
    let parameter = |variable: &str| {
        let stem = variable.strip_suffix("_input").unwrap_or(variable);
        [variable, stem].iter().find_map(|name| by_variable.get(&plain(name))).map(|name| name.to_string())
    };
    let is_changed =
        |(name, default): &(&String, &String)| after.defaults.get(*name).is_some_and(|new| new != *default);
    let mut doubtful: Vec<_> =
        before.defaults.iter().filter(is_changed).filter_map(|(name, _)| parameter(name)).collect();
    let mut settings = Settings { import, ..Settings::default() };
    if import {
        settings.parameters.append(&mut doubtful);
    }
    if output.is_folder() {
        let values = output.read(VALUES_FILE).and_then(|text| text.parse::<Body>().ok()).unwrap_or_default();
        settings.parameters.extend(values.attributes().filter_map(|value| parameter(value.key.as_str())));
        let values = output.read(JSON_VALUES_FILE).and_then(|text| serde_json::from_str(&text).ok());
        let values: serde_json::Map<_, _> = values.unwrap_or_default();
        settings.undeclared_parameters.extend(values.into_iter().map(|(name, _)| name));
    }
    (settings, doubtful)
}

/// What a parameter's name and its variable's have in common.
fn plain(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// What settings leave behind in Terraform.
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
