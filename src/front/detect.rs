//! Which dialect a document is written in, going by its content alone.

use crate::report::{Code, Diagnostic};
use crate::route::{Dialect, Vocabulary};
use crate::source::Node;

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
        return Err(refusal(format!("this looks like {other}, not a ROS, AOS or COS template")));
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
    }
}

fn by_types(root: &Node) -> Option<Dialect> {
    let resources = root.get("Resources").or(root.get("resources"))?.as_map()?;
    let mut types = resources.values().filter_map(|body| body.get("Type").or(body.get("type"))?.as_str());
    types
        .find_map(|name| TYPE_PREFIXES.iter().find(|(prefix, _)| name.starts_with(prefix)))
        .map(|(_, dialect)| *dialect)
}

/// COS V3 has no version key, but no other dialect spells these two sections in lower case.
fn is_cos_without_resources(root: &Node) -> bool {
    let has_none = root.get("resources").and_then(Node::as_map).is_some_and(|resources| resources.is_empty());
    has_none
        && root.as_map().is_some_and(|top| top.keys().all(|key| key == "resources" || key == "parameters"))
}

fn other_format(root: &Node) -> Option<&'static str> {
    let has = |key| root.get(key).is_some();
    if has("AWSTemplateFormatVersion") {
        Some("a CloudFormation template")
    } else if has("topology_template") {
        Some("OASIS TOSCA")
    } else if has("heat_template_version") {
        Some("an OpenStack Heat template")
    } else {
        None
    }
}
