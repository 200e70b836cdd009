//! Which dialect a document is written in, going by its content alone.

use crate::report::{Code, Diagnostic};
use crate::route::{Cloud, Dialect, Vocabulary};
use crate::source::{Document, Node, Span};

const MARKERS: [(&str, Dialect); 4] = [
    ("ROSTemplateFormatVersion", Dialect::Ros),
    ("COSTemplateFormatVersion", Dialect::Cos),
    ("tosca_definitions_version", Dialect::Tosca),
    ("node_templates", Dialect::Tosca),
];

const TYPE_PREFIXES: [(&str, Dialect); 4] = [
    ("ALIYUN::", Dialect::Ros),
    ("DATASOURCE::", Dialect::Ros),
    ("MODULE::", Dialect::Ros),
    ("BCE::", Dialect::Cos),
];

pub fn detect(root: &Node) -> Result<Dialect, Diagnostic> {
    let refusal = |message: String| Diagnostic::new(Code::NotATemplate, root.span, message);
    if let Some(other) = other_format(root) {
        return Err(not_ours(other));
    }
    let by_marker = MARKERS.iter().find(|(key, _)| root.get(key).is_some()).map(|(_, dialect)| *dialect);
    by_marker
        .or_else(|| by_types(root))
        .or_else(|| is_cos_without_resources(root).then_some(Dialect::Cos))
        .ok_or_else(|| {
            let mut refusal = refusal("this is not a ROS, AOS or COS template".into());
            refusal.help(
                "a template has a version key such as `ROSTemplateFormatVersion`, or resources of its \
             dialect's types; for a fragment, name the dialect with --from",
            );
            refusal
        })
}

fn not_ours(format: &str) -> Diagnostic {
    Diagnostic::new(
        Code::NotATemplate,
        Span::ROOT,
        format!("this looks like {format}, not a ROS, AOS or COS template"),
    )
}

/// Whether a file is Terraform code: JSON with its sections, or a text in which a line opens one of its blocks.
pub fn is_terraform(file: &Document) -> bool {
    const BLOCKS: [&str; 8] =
        ["resource", "data", "variable", "output", "module", "provider", "terraform", "locals"];
    let opens = |line: &str| {
        line.split_once(' ').is_some_and(|(word, rest)| {
            BLOCKS.contains(&word) && rest.starts_with(['"', '{']) && rest.contains('{')
        })
    };
    match file.root.as_ref().ok().filter(|root| root.as_map().is_some()) {
        Some(root) => {
            let has = |key| root.get(key).is_some();
            (has("resource") || has("terraform"))
                && root.as_map().is_some_and(|top| top.keys().all(|key| BLOCKS.contains(&key) || key == "//"))
        }
        None => file.map.text().lines().any(opens),
    }
}

/// The template in a saved reply of the ROS call `GetTemplate`.
pub fn template_in_reply(root: &Node) -> Option<&str> {
    root.get("TemplateBody")?
        .as_str()
        .filter(|_| root.get("Resources").is_none() && root.get(MARKERS[0].0).is_none())
}

/// The resource types that a template speaks. The COS of 2019 capitalizes its sections, and V3 does not.
pub fn vocabulary(root: &Node, dialect: Dialect) -> Vocabulary {
    let has = |key| root.get(key).is_some();
    let is_capitalized =
        ["Resources", "Parameters", "Conditions", "Mappings", "Outputs"].into_iter().any(has);
    match dialect {
        Dialect::Ros => Vocabulary::Ros,
        Dialect::Tosca => Vocabulary::Aos,
        Dialect::Cos if has("COSTemplateFormatVersion") || (is_capitalized && !has("resources")) => {
            Vocabulary::Cos2019
        }
        Dialect::Cos => Vocabulary::Cos,
        Dialect::Terraform => Vocabulary::Provider(Cloud::Alibaba),
    }
}

fn types(root: &Node) -> impl Iterator<Item = &str> {
    let resources = root.get("Resources").or(root.get("resources")).and_then(Node::as_map);
    resources.into_iter().flatten().filter_map(|(_, body)| body.get("Type").or(body.get("type"))?.as_str())
}

fn by_types(root: &Node) -> Option<Dialect> {
    let known = |name: &str| TYPE_PREFIXES.iter().find(|(prefix, _)| name.starts_with(prefix));
    types(root).find_map(known).map(|(_, dialect)| *dialect)
}

/// COS V3 has no version key, but no other dialect spells these two sections in lower case.
fn is_cos_without_resources(root: &Node) -> bool {
    let section = |name| root.get(name).and_then(Node::as_map);
    let has_none = section("resources").is_some_and(|resources| resources.is_empty());
    // A file of parameter values has no declarations.
    let only_declares = root.get("resources").is_none()
        && section("parameters")
            .is_some_and(|all| all.iter().any(|(_, one)| one.get("defaultValue").is_some()));
    (has_none || only_declares)
        && root.as_map().is_some_and(|top| top.keys().all(|key| key == "resources" || key == "parameters"))
}

fn other_format(root: &Node) -> Option<&'static str> {
    let has = |key| root.get(key).is_some();
    let version = root.get("tosca_definitions_version").and_then(Node::as_str).unwrap_or_default();
    if has("AWSTemplateFormatVersion")
        || !has(MARKERS[0].0) && types(root).any(|name| name.starts_with("AWS::"))
    {
        Some("a CloudFormation template")
    } else if has("topology_template") || version.starts_with("tosca_") {
        Some("OASIS TOSCA")
    } else if has("heat_template_version") {
        Some("an OpenStack Heat template")
    } else {
        None
    }
}
