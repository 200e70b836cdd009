//! What the fuzz targets check: nothing panics, and what is written parses again.

mod mutate;

pub use mutate::mutated;
use serde_json::{Value, json};
use stackshift::{Cloud, Dialect, Options, Target};

const ROUTES: [(Target, Option<Cloud>); 6] = [
    (Target::Terraform, Some(Cloud::Alibaba)),
    (Target::Terraform, Some(Cloud::Huawei)),
    (Target::Terraform, Some(Cloud::Baidu)),
    (Target::Ros, None),
    (Target::Tosca, None),
    (Target::Cos, None),
];

pub fn load(file: &[u8]) {
    stackshift::check(file, &Options::default());
}

pub fn every_route(file: &[u8]) {
    if stackshift::evaluate(file, &Options::default()).report.from.is_some() {
        ROUTES.into_iter().for_each(|route| convert(file, None, route));
    }
}

/// Any bytes as the one file of a module, in the syntax that they look like.
pub fn terraform(file: &[u8]) {
    let mut options = Options::default();
    options.from = Some(Dialect::Terraform);
    if stackshift::evaluate(file, &options).report.from_cloud.is_some() {
        ROUTES.into_iter().for_each(|route| convert(file, options.from, route));
    }
}

fn convert(file: &[u8], from: Option<Dialect>, (to, cloud): (Target, Option<Cloud>)) {
    let mut options = Options::default();
    (options.from, options.cloud) = (from, cloud);
    let outcome = stackshift::convert(file, to, &options);
    let internal = outcome.report.findings.iter().find(|finding| finding.code == "internal");
    assert!(internal.is_none(), "{to} on {cloud:?}: {internal:?}");
    let Some(text) = outcome.text else { return };
    if to == Target::Terraform {
        hcl::edit::parser::parse_body(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    } else {
        options.from = to.dialect();
        let findings = stackshift::check(text.as_bytes(), &options).findings;
        let is_unreadable =
            |code| ["syntax", "malformed", "undefined-name", "unknown-function"].contains(&code);
        // A template that stays in its dialect keeps its macros as they are, with any fault within them.
        let has_macros = text.contains("Transform");
        let is_inherited = |code| {
            has_macros && stackshift::check(file, &options).findings.iter().any(|own| own.code == code)
        };
        let fault =
            findings.iter().find(|finding| is_unreadable(finding.code) && !is_inherited(finding.code));
        assert!(fault.is_none(), "{to}: {fault:?}\n{text}");
    }
}

/// Each grammar is reached through the call that holds its text.
fn within(text: &[u8], template: impl Fn(&str) -> Value) {
    if let Ok(text) = str::from_utf8(text) {
        every_route(template(text).to_string().as_bytes());
    }
}

fn ros(value: Value) -> Value {
    json!({
        "Parameters": {"A": {"Type": "String"}, "N": {"Type": "Number"}, "J": {"Type": "Json"}},
        "Resources": {"R": {"Type": "ALIYUN::ECS::VPC"}},
        "Outputs": {"Given": {"Value": value}},
    })
}

pub fn sub(text: &[u8]) {
    within(text, |text| ros(json!({"Fn::Sub": [text, {"V": 1}]})));
}

pub fn calculate(text: &[u8]) {
    within(text, |text| ros(json!({"Fn::Calculate": [text, 2, [7, {"Ref": "N"}, 0.5]]})));
}

pub fn jq(text: &[u8]) {
    let inputs = [json!({"Ref": "J"}), json!({"a": [1, {"b": "c"}], "d": null})];
    within(text, |text| ros(inputs.iter().map(|input| json!({"Fn::Jq": ["First", text, input]})).collect()));
}

pub fn cos_ref(text: &[u8]) {
    within(text, |text| {
        json!({
            "parameters": {"p": {"type": "string"}},
            "resources": {
                "a": {"type": "BCE::EIP::Instance", "count": 2, "properties": {"bandwidthInMbps": 1}},
                "b": {"type": "BCE::BCC::EipAttachment", "count": 2, "properties": {"eip": {"Ref": text}}},
            },
        })
    });
}

pub fn pattern(text: &[u8]) {
    within(text, |text| {
        let mut template = ros(json!({"Ref": "A"}));
        template["Parameters"]["A"] = json!({"Type": "String", "Default": "ab-1", "AllowedPattern": text});
        template
    });
}
