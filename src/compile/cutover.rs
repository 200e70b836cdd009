//! The cutover list: what is left to do between applying a stack on another cloud and retiring the old one.

use super::stages::Compiled;
use super::unit::Declarations;
use crate::report::{Code, CutoverKind, CutoverTask, Report};
use crate::value::Value;

/// The tasks that the resources of `parts` bring with them.
pub fn for_resources<'a>(
    declared: &Declarations,
    parts: impl Iterator<Item = &'a Compiled>,
) -> Vec<CutoverTask> {
    let mut tasks = Vec::new();
    for Compiled { stack, written, .. } in parts {
        let table = stack.vocabulary.cloud().values("cutover");
        for (id, resource) in &stack.resources {
            let words = table.and_then(|table| table.get(resource.type_name.as_str())?.as_list());
            let source = resource.origin.and_then(|origin| declared.resources.get(&origin));
            let address = written.as_ref().and_then(|written| written.addresses.get(id));
            let (Some(words), Some(source), Some(address)) = (words, source, address) else { continue };
            tasks.extend(words.iter().filter_map(meaning).map(|(kind, what)| CutoverTask {
                kind,
                resource: Some(source.name.as_str().into()),
                message: format!("`{address}` {what}"),
            }));
        }
    }
    tasks
}

/// Adds the tasks that follow from the report's inputs and findings, and groups all by their kind.
pub fn complete(mut tasks: Vec<CutoverTask>, report: &Report) -> Vec<CutoverTask> {
    tasks.extend(report.inputs.iter().filter(|input| input.secret).map(|input| CutoverTask {
        kind: CutoverKind::Secret,
        resource: None,
        message: format!("the input `{}` needs its secret value", input.name),
    }));
    let names_old_cloud = |code| [Code::SourceAddress.name(), Code::SourceHost.name()].contains(&code);
    tasks.extend(report.findings.iter().filter(|found| names_old_cloud(found.code)).map(|found| {
        CutoverTask {
            kind: CutoverKind::Script,
            resource: found.resource.clone(),
            message: format!("line {}: {}", found.line, found.message),
        }
    }));
    tasks.sort_by_key(|task| task.kind);
    tasks
}

/// What a word of the catalog's `cutover` table says of a resource.
fn meaning(word: &Value) -> Option<(CutoverKind, &'static str)> {
    use CutoverKind::{Address, Data, Dns, Secret};
    Some(match word.as_str()? {
        "data" => (Data, "has none of the old data"),
        "endpoint" => (Address, "has a new address or host name; change it in clients outside the stack"),
        "address" => {
            (Address, "is a new public address; change it in DNS records and in others' allow lists")
        }
        "zone" => (
            Dns,
            "has only the records of the template; add the others, and if it is public, switch its name servers",
        ),
        "tunnel" => (Address, "has a new public address; change it in the devices at the other end"),
        "alias" => (Dns, "has a new CNAME; point the domain to it once the origin serves"),
        "credentials" => (Secret, "is a new access key; give it to the programs that use the old one"),
        "key" => (Secret, "is a new key; decrypt what the old one protects while you still have it"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::meaning;
    use crate::route::{Cloud, Vocabulary};

    #[test]
    fn the_tables_have_only_known_types_and_words() {
        for (cloud, dialect) in [
            (Cloud::Alibaba, Vocabulary::Ros),
            (Cloud::Huawei, Vocabulary::Aos),
            (Cloud::Baidu, Vocabulary::Cos),
        ] {
            for (type_name, words) in cloud.values("cutover").unwrap() {
                let vocabularies = [dialect, Vocabulary::Provider(cloud)];
                assert!(vocabularies.iter().any(|one| one.schema(type_name).is_some()), "{type_name}");
                assert!(words.as_list().unwrap().iter().all(|word| meaning(word).is_some()), "{type_name}");
            }
        }
    }
}
