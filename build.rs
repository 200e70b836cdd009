//! Packs `catalog/` into text and a sorted index, so that a run decodes only the entries it uses.

#![allow(clippy::disallowed_methods, reason = "only the library has to do without the system")]

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The sections of a YAML file, and the kind of entry that each holds.
const SECTIONS: [(&str, &str); 5] = [
    ("rules", "rule"),
    ("tables", "table"),
    ("imports", "import"),
    ("arguments", "arguments"),
    ("behaviour", "behaviour"),
];

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=catalog");
    let mut entries = BTreeMap::new();
    let mut derived = Vec::new();
    let mut decisions: BTreeMap<String, Vec<Value>> = BTreeMap::new();
    for file in files_under(Path::new("catalog"))? {
        for (key, json) in entries_of(&file).map_err(|error| format!("{}: {error}", file.display()))? {
            if file.starts_with("catalog/rules/derived") {
                derived.push((key, json));
            } else if key.starts_with("behaviour/") {
                // The decisions on one type may stand in several files.
                decisions.entry(key).or_default().extend(serde_json::from_str::<Vec<Value>>(&json)?);
            } else if entries.insert(key.clone(), json).is_some() {
                return Err(format!("{}: {key} is defined twice", file.display()).into());
            }
        }
    }
    entries.extend(decisions.into_iter().map(|(key, list)| (key, Value::from(list).to_string())));
    // A rule that is written for a type takes effect before the derived ones are generated again.
    for (key, json) in derived {
        entries.entry(key).or_insert(json);
    }

    entries.extend(inverse_index(&entries)?);

    // The keys stand together, so that a search touches few pages.
    let (mut keys, mut text, mut index) = (String::new(), String::new(), Vec::new());
    for (key, json) in &entries {
        for offset in [keys.len(), keys.len() + key.len(), text.len(), text.len() + json.len()] {
            index.extend(u32::try_from(offset)?.to_le_bytes());
        }
        keys += key;
        text += json;
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("catalog.keys"), keys)?;
    fs::write(out.join("catalog.txt"), text)?;
    fs::write(out.join("catalog.index"), index)?;
    Ok(())
}

/// For each type of a provider, the types whose rules write it: those with the fewest letters first.
fn inverse_index(entries: &BTreeMap<String, String>) -> Result<Vec<(String, String)>> {
    let mut sources: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for (key, json) in entries {
        let Some((dialect, name)) = key.strip_prefix("rule/").and_then(|rest| rest.split_once('/')) else {
            continue;
        };
        if let Some(to) = serde_json::from_str::<Value>(json)?["to"].as_str() {
            sources.entry(format!("inverse/{dialect}/{to}")).or_default().push(name);
        }
    }
    sources.values_mut().for_each(|names| names.sort_by_key(|name| name.len()));
    Ok(sources.into_iter().map(|(key, names)| (key, Value::from(names).to_string())).collect())
}

fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        files.extend(if path.is_dir() { files_under(&path)? } else { vec![path] });
    }
    files.sort();
    Ok(files)
}

/// Keys read `kind/vocabulary/name`, where the vocabulary is the file's folder, or empty for what all share.
fn entries_of(file: &Path) -> Result<Vec<(String, String)>> {
    let folder = file.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    let mut entries = Vec::new();
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("jsonl") => {
            for line in fs::read_to_string(file)?.lines() {
                let entry: Value = serde_json::from_str(line)?;
                let key = match ["type", "provider", "record"].map(|kind| entry[kind].as_str()) {
                    [Some(name), ..] => format!("schema/{folder}/{name}"),
                    [_, Some(name), _] => format!("provider//{name}"),
                    [.., Some(name)] => format!("record//{name}"),
                    _ => return Err("a line names no type, provider or record".into()),
                };
                entries.push((key, line.to_owned()));
            }
        }
        Some("yaml") => {
            let mut yaml: serde_yaml::Value = serde_yaml::from_str(&fs::read_to_string(file)?)?;
            yaml.apply_merge()?;
            let document = serde_json::to_value(yaml)?;
            if document["version"] != 1 {
                return Err("the file must start with `version: 1`".into());
            }
            for (section, kind) in SECTIONS {
                for (name, entry) in document[section].as_object().into_iter().flatten() {
                    entries.push((format!("{kind}/{folder}/{name}"), entry.to_string()));
                }
            }
        }
        _ => {}
    }
    Ok(entries)
}
