//! Reading and writing the three template dialects, through the public API.

use serde_json::{Value, json};
use stackshift::{Format, Options, Outcome, Severity, Target};

fn given(parameters: &[(&str, &str)]) -> Options {
    let mut options = Options::default();
    parameters.iter().for_each(|(name, value)| options.set_parameter(name, value));
    options
}

fn text(outcome: Outcome) -> String {
    outcome.text.unwrap_or_else(|| panic!("{:#?}", outcome.report.findings))
}

fn eval(template: &str, parameters: &[(&str, &str)]) -> Value {
    serde_json::from_str(&text(stackshift::evaluate(template.as_bytes(), &given(parameters)))).unwrap()
}

fn convert(template: &str, to: Target) -> Outcome {
    stackshift::convert(template.as_bytes(), to, &Options::default())
}

fn as_json(template: &str, to: Target) -> Value {
    let mut options = Options::default();
    options.format = Some(Format::Json);
    serde_json::from_str(&text(stackshift::convert(template.as_bytes(), to, &options))).unwrap()
}

/// The code and path of each finding of a severity.
fn findings(report: &stackshift::Report, severity: Severity) -> Vec<String> {
    let found = report.findings.iter().filter(|finding| finding.severity == severity);
    found.map(|finding| format!("{} {}", finding.code, finding.path)).collect()
}

fn check(template: &str, severity: Severity) -> Vec<String> {
    findings(&stackshift::check(template.as_bytes(), &Options::default()), severity)
}

const AOS: &str = r###"
tosca_definitions_version: cloud_tosca_version_1_0
description: 网络##Network
inputs:
  zones: {default: 'a;b;c', label: Placement}
  size: {type: integer, default: 10, constraints: [{in_range: [1, 50]}, {greater_than: 2}]}
  stage: {type: string, default: '10', constraints: {valid_values: ['10', live]}}
  public: {type: boolean, default: true}
mappings:
  plans: {live: {cidr: 10.0.0.0/16}, 10: {cidr: 10.9.0.0/16}}
conditions:
  loose: {cond_eq: [{get_input: stage}, 10]}
  closed: {cond_not: {get_input: public}}
  either: {cond_or: [closed, {cond_and: [loose, {cond_eq: [{get_input: size}, 10]}]}]}
node_templates:
  net:
    type: Cloud.VPC.VPC
    properties: {name: 'no', cidr: {get_in_map: [plans, {get_input: [stage]}, cidr]}}
  part:
    type: Cloud.VPC.Subnet
    condition: either
    properties: {vpcId: {get_reference: net}, name: {get_reference: [net]}, version: 4.50}
    requirements: [{vpcId: {node: net, relationship: Cloud.Relationships.ContainedIn}}]
    metadata: {Designer: {id: x}}
policies:
  guard: {type: Cloud.AntiDDos.Service, targets: [net]}
outputs:
  second: {value: {select: [1, {split: [;, {get_input: zones}]}]}}
  count: {value: {get_list_length: {split: [;, {get_input: zones}]}}}
  label: {value: {concat: [{get_input: stage}, '-', {get_input: size}]}}
  script: {value: {base64_encode: {replace: ['${n} ${HOME}', {n: {get_input: size}}]}}}
  mode: {value: {cond_if: [either, open, shut]}}
  cidr: {value: {get_in_map: [plans, {get_input: stage}, cidr]}}
"###;

const COS: &str = r#"{
  // Baidu's pages have comments, and spell three keys in two ways.
  "parameters": {"spec": {"type": "String", "defaultValue": "bcc.g5.c2m8", "require": true, "Label": "Size"}},
  "resources": {
    "web": {"Type": "BCE::BCC::Instance", "count": 2, "properties": {"spec": {"Ref": "spec"}, "imageId": {"Ref": "image"}}},
    "bind": {
      "type": "BCE::BCC::EipAttachment",
      "count": 2,
      "properties": {"bccInstanceId": {"Ref": "web[BCE::Index].id"}},
      "dependsOn": ["web[BCE::Index]"]
    }
  }
}"#;

const ROS: &str = "
ROSTemplateFormatVersion: '2015-09-01'
Description: {en: Shop, zh-cn: 商店}
Metadata: {ALIYUN::ROS::Interface: {Hidden: [Size]}}
Parameters:
  Size: {Type: Number, Default: 1, AssociationProperty: Slider, MinValue: 1}
  Note: {Type: String, Default: null}
Mappings:
  Ports: {1: {range: '22:22', since: '2020-01-01'}}
Conditions:
  One: {'Fn::Equals': [{Ref: Size}, 1]}
  Many: {'Fn::Not': [One]}
Rules:
  Small: {Assertions: [{Assert: One}]}
Locals:
  Name: {Type: Eval, Value: {'Fn::Sub': 'shop-${Size}'}}
  Zones: {Type: 'DATASOURCE::ECS::Zones'}
Resources:
  my.thing:
    Type: Custom::Thing
    Count: 2
    DeletionPolicy: Retain
    Properties: {Name: {Ref: Name}, Range: {'Fn::FindInMap': [Ports, {Ref: Size}, range]}}
Outputs:
  Console@Url: {Condition: One, Value: {'Fn::GetAtt': ['my.thing[1]', Url]}}
";

#[test]
fn aos_functions_have_their_values() {
    let stack = eval(AOS, &[]);
    let outputs = json!({
        "second": "b", "count": 3, "label": "10-10", "script": "MTAgJHtIT01FfQ==", "mode": "open", "cidr": "10.9.0.0/16",
    });
    assert_eq!(stack["outputs"], outputs);
    assert_eq!(stack["resources"]["part"]["properties"]["vpcId"], json!({"$unknown": "${net.refID}"}));
    assert_eq!(stack["resources"]["part"]["depends_on"], json!(["net"]));
    assert_eq!(stack["resources"]["guard"]["depends_on"], json!(["net"]));
    assert_eq!(eval(AOS, &[("stage", "live")])["resources"].get("part"), None);
}

#[test]
fn aos_constraints_hold_in_both_forms() {
    for (name, value) in [("size", "2"), ("size", "51"), ("stage", "dev")] {
        let report = stackshift::evaluate(AOS.as_bytes(), &given(&[(name, value)])).report;
        assert_eq!(findings(&report, Severity::Error), [format!("bad-parameter /inputs/{name}")]);
    }
}

#[test]
fn aos_doubts_are_raised_only_when_the_template_leaves_aos() {
    let doubts = |to| findings(&convert(AOS, to).report, Severity::Warning);
    assert_eq!(doubts(Target::Tosca), [""; 0]);
    for path in ["/conditions/loose/cond_eq", "/outputs/script/value/base64_encode/replace/0"] {
        assert!(doubts(Target::Ros).contains(&format!("unconfirmed {path}")), "{path}");
    }
}

#[test]
fn aos_mistakes_are_all_found_in_one_run() {
    let template = "
node_templates:
  a: {type: T, condition: none, properties: {x: {get_inputs: y}, z: {split: [',']}}, requirements: [{on: {node: b}}]}
";
    let mut errors = check(template, Severity::Error);
    errors.sort();
    let expected = [
        "undefined-name /node_templates/a/condition",
        "undefined-name /node_templates/a/requirements/0/on/node",
        "unknown-function /node_templates/a/properties/x/get_inputs",
        "wrong-arguments /node_templates/a/properties/z/split",
    ];
    assert_eq!(errors, expected);
}

#[test]
fn a_cos_count_equals_its_expansion() {
    let web = json!({"type": "BCE::BCC::Instance", "properties": {"spec": "bcc.g5.c2m8", "imageId": {"Ref": "image"}}});
    let bind = |copy: &str| {
        let properties = json!({"bccInstanceId": {"Ref": format!("{copy}.id")}});
        json!({"type": "BCE::BCC::EipAttachment", "properties": properties, "dependsOn": [copy]})
    };
    let expanded = json!({"resources": {"web[0]": web, "web[1]": web, "bind[0]": bind("web[0]"), "bind[1]": bind("web[1]")}});
    assert_eq!(eval(COS, &[]), eval(&expanded.to_string(), &[]));
}

#[test]
fn an_undeclared_cos_name_is_an_input_but_an_unknown_resource_is_an_error() {
    let warning = "undeclared-parameter /resources/web/properties/imageId/Ref".to_owned();
    assert!(check(COS, Severity::Warning).contains(&warning));
    assert_eq!(eval(COS, &[("image", "m-1")])["resources"]["web[1]"]["properties"]["imageId"], "m-1");
    let errors = check(&COS.replace("web[BCE::Index].id", "wbe.id"), Severity::Error);
    assert_eq!(errors, ["undefined-name /resources/bind/properties/bccInstanceId/Ref"]);
}

#[test]
fn the_cos_of_2019_is_read_as_an_early_ros() {
    let template =
        r#"{"COSTemplateFormatVersion": "2019-08-07", "Outputs": {"A": {"Value": {"Fn::Base64": "hi"}}}}"#;
    assert_eq!(eval(template, &[])["outputs"], json!({"A": "aGk="}));
}

#[test]
fn a_dialect_to_itself_is_the_same_tree_and_a_fixed_point() {
    for (template, to) in [(AOS, Target::Tosca), (ROS, Target::Ros)] {
        let written = text(convert(template, to));
        let tree = |yaml: &str| serde_yaml::from_str::<serde_yaml::Value>(yaml).unwrap();
        assert_eq!(tree(&written), tree(template));
        assert_eq!(text(convert(&written, to)), written);
    }
    assert!(text(convert(AOS, Target::Tosca)).contains("version: 4.50\n"));
}

#[test]
fn cos_to_itself_takes_the_usual_spellings_and_declares_nothing_new() {
    let written = as_json(COS, Target::Cos);
    let spec = json!({"type": "String", "label": "Size", "defaultValue": "bcc.g5.c2m8", "required": true});
    assert_eq!(written["parameters"], json!({"spec": spec}));
    assert_eq!(written["resources"]["web"]["type"], "BCE::BCC::Instance");
    assert_eq!(eval(&written.to_string(), &[]), eval(COS, &[]));
}

#[test]
fn aos_to_ros_keeps_every_input_live() {
    let ros = text(convert(AOS, Target::Ros));
    for values in [&[][..], &[("zones", "x;y"), ("size", "7"), ("stage", "live"), ("public", "false")]] {
        assert_eq!(eval(&ros, values)["outputs"], eval(AOS, values)["outputs"]);
    }
    let report = stackshift::evaluate(ros.as_bytes(), &given(&[("size", "2")])).report;
    assert_eq!(findings(&report, Severity::Error), ["rule-violated /Rules/SizeIsValid/Assertions/0"]);
}

#[test]
fn ros_to_aos_keeps_inputs_live_where_an_equivalent_exists() {
    let ros = "
ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  hosts: {Type: CommaDelimitedList, Default: 'a,b'}
  tier: {Type: Number, Default: 1, AllowedValues: [1, 2, 3]}
  code: {Type: String, Default: '1'}
Conditions:
  Never: !Equals [!Ref code, 1]
Outputs:
  third: {Value: !Select [2, !Ref hosts, none]}
  many: {Value: !Length {Ref: hosts}}
  doubled: {Value: !Calculate ['{0} * 2', 0, [!Ref tier]]}
  named: {Value: !Select [!Ref code, {'1': one, 'x.y': two}, other]}
  strict: {Value: !If [Never, equal, unequal]}
";
    let aos = text(convert(ros, Target::Tosca));
    for values in
        [&[][..], &[("hosts", ""), ("tier", "3"), ("code", "x.y")], &[("hosts", "p,q,r"), ("code", "z")]]
    {
        assert_eq!(eval(&aos, values)["outputs"], eval(ros, values)["outputs"]);
    }
}

#[test]
fn tables_beyond_the_tenth_share_a_mapping() {
    let each = |line: fn(usize) -> String| (0..13).map(line).collect::<String>();
    let mappings = each(|n| format!("  M{n}: {{a: {{x: a{n}}}, b{n}: {{x: b{n}}}}}\n"));
    let outputs = each(|n| format!("  o{n}: {{Value: !FindInMap [M{n}, !Ref key, x]}}\n"));
    let head = "ROSTemplateFormatVersion: '2015-09-01'\nParameters:\n  key: {Type: String, Default: a}\n";
    let ros = format!("{head}Mappings:\n{mappings}Outputs:\n{outputs}");
    let aos = as_json(&ros, Target::Tosca);
    assert_eq!(aos["mappings"].as_object().unwrap().len(), 10);
    assert_eq!(eval(&aos.to_string(), &[])["outputs"], eval(&ros, &[])["outputs"]);
}

#[test]
fn an_output_that_may_differ_in_aos_carries_a_loss() {
    let ros = "
ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Text: {Type: String}
Conditions:
  Given: !Not {'Fn::Equals': [!Ref Text, '']}
Outputs:
  Plain: {Value: !Ref Text}
  Decoded: {Value: !Base64Decode {Ref: Text}}
  Sometimes: {Condition: Given, Value: here}
  ANameOfMoreThanTwentyLetters: {Value: 1}
";
    let outcome = convert(ros, Target::Tosca);
    let expected = [
        "unsupported-expression /Outputs/Decoded",
        "unsupported-feature /Outputs/Sometimes",
        "target-limit /Outputs/ANameOfMoreThanTwentyLetters",
    ];
    assert_eq!(findings(&outcome.report, Severity::Loss), expected);
    assert!(text(outcome).contains("# TODO(stackshift) unsupported-feature: AOS cannot leave `Sometimes`"));
}
