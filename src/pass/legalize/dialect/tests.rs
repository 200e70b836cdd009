//! Each test writes its stack in the ROS language, which can say the most, and skips mapping: the
//! resources are taken to be in the target's vocabulary already.

use serde_json::{Value as Json, json};

use crate::front::{self, Reading};
use crate::report::{Code, Diagnostics};
use crate::route::{Dialect, Format, Vocabulary};
use crate::{back, pass, source};

struct Legalized {
    result: Json,
    findings: Vec<(Code, String)>,
}

impl Legalized {
    fn new(template: &str, vocabulary: Vocabulary) -> Self {
        let document = source::load(template.as_bytes());
        let diagnostics = &mut Diagnostics::default();
        let reading = Reading { is_verbatim: false, cloud: None, given: &Default::default() };
        let mut stack = front::read(document.root.as_ref().unwrap(), Dialect::Ros, reading, diagnostics);
        stack.vocabulary = vocabulary;
        stack.resources.iter_mut().for_each(|(id, resource)| resource.origin = Some(*id));
        pass::detach::detach(&mut stack, diagnostics);
        pass::legalize::legalize(&mut stack, diagnostics);
        pass::prune::prune(&mut stack, diagnostics);
        let text = back::write(&stack, Format::Json, false, diagnostics).text;
        assert!(!diagnostics.has_errors(), "{diagnostics:?}");
        let findings =
            diagnostics.iter().map(|found| (found.code, document.map.pointer(found.span))).collect();
        Self { result: serde_json::from_str(&text).unwrap(), findings }
    }

    fn paths(&self, code: Code) -> Vec<&str> {
        self.findings.iter().filter(|(found, _)| *found == code).map(|(_, path)| path.as_str()).collect()
    }
}

const PAIRS: &str = "
Parameters:
  Copies: {Type: Number, Default: 2}
Resources:
  Server: {Type: S, Count: !Ref Copies}
  Link:
    Type: L
    Count: !Ref Copies
    Properties: {serverId: !Select [!Ref 'ALIYUN::Index', !GetAtt Server.id]}
  Last: {Type: T, DependsOn: Link, Properties: {all: !GetAtt Server.id}}
";

#[test]
fn aos_gets_a_node_for_each_copy_and_a_requirement_for_each_reference() {
    let aos = Legalized::new(PAIRS, Vocabulary::Aos);
    let nodes = &aos.result["node_templates"];
    let link = json!({
        "type": "L",
        "properties": {"serverId": {"get_attribute": ["server-1", "id"]}},
        "requirements": [{"serverId": {"node": "server-1"}}],
    });
    assert_eq!(nodes["link-1"], link);
    let after = json!([
        {"all": {"node": "server-0"}}, {"all": {"node": "server-1"}},
        {"dependency": {"node": "link-0"}}, {"dependency": {"node": "link-1"}},
    ]);
    assert_eq!(nodes["last"]["requirements"], after);
    assert_eq!(aos.paths(Code::FixedParameter), ["/Parameters/Copies"]);
}

#[test]
fn cos_keeps_a_count_and_pairs_copies_by_index() {
    let resources = json!({
        "server": {"type": "S", "count": 2},
        "link": {"type": "L", "count": 2, "properties": {"serverId": {"Ref": "server[BCE::Index].id"}}},
        "last": {
            "type": "T",
            "properties": {"all": [{"Ref": "server[0].id"}, {"Ref": "server[1].id"}]},
            "dependsOn": ["link[0]", "link[1]"],
        },
    });
    assert_eq!(Legalized::new(PAIRS, Vocabulary::Cos).result, json!({"resources": resources}));
}

#[test]
fn cos_unrolls_a_resource_that_computes_with_its_index_and_those_paired_with_it() {
    let template = PAIRS.replace("Type: S,", "Type: S, Properties: {name: !Sub 'web-${ALIYUN::Index}'},");
    let resources = &Legalized::new(&template, Vocabulary::Cos).result["resources"];
    assert_eq!(resources["server_1"], json!({"type": "S", "properties": {"name": "web-1"}}));
    assert_eq!(resources["link_1"], json!({"type": "L", "properties": {"serverId": {"Ref": "server_1.id"}}}));
}

#[test]
fn a_count_that_nothing_decides_creates_nothing() {
    for vocabulary in [Vocabulary::Aos, Vocabulary::Cos] {
        let legalized = Legalized::new(&PAIRS.replace(", Default: 2", ""), vocabulary);
        let resources = legalized.result.get("resources").unwrap_or(&legalized.result["node_templates"]);
        assert_eq!(resources.as_object().unwrap().keys().collect::<Vec<_>>(), ["last"]);
        assert_eq!(
            legalized.paths(Code::DroppedResource),
            ["/Resources/Server/Count", "/Resources/Link/Count"]
        );
    }
}

#[test]
fn a_parameter_is_fixed_everywhere_and_no_other_with_it() {
    let template = "
Parameters:
  Stage: {Type: String, Default: test}
  Small: {Type: String, Default: s1}
Conditions:
  Live: !Equals [!Ref Stage, live]
Resources:
  Backup: {Type: B, Condition: Live}
  Server:
    Type: S
    DependsOn: Backup
    Properties: {name: !Ref Stage, spec: !If [Live, large, !Ref Small], backup: !GetAtt Backup.id}
";
    let expected = json!({
        "parameters": {"Small": {"type": "String", "defaultValue": "s1", "required": true}},
        "resources": {"server": {"type": "S", "properties": {"name": "test", "spec": {"Ref": "Small"}}}},
    });
    assert_eq!(Legalized::new(template, Vocabulary::Cos).result, expected);
}

#[test]
fn a_secret_is_never_fixed() {
    let template = "
Parameters:
  Key: {Type: String, NoEcho: true, Default: hunter2}
Resources:
  Server: {Type: S, Properties: {login: !Sub 'root:${Key}'}}
";
    let cos = Legalized::new(template, Vocabulary::Cos);
    assert!(!cos.result.to_string().contains("hunter2"));
    assert_eq!(cos.result["resources"]["server"]["properties"]["login"], json!({"Ref": "serverLogin"}));
    assert_eq!(cos.paths(Code::UnsupportedExpression), ["/Resources/Server/Properties/login"]);
}

#[test]
fn cos_reports_all_that_it_has_no_place_for() {
    let template = "
Parameters:
  Key: {Type: String, NoEcho: true, MinLength: 8}
Rules:
  Sane: {Assertions: [{Assert: !Equals [!Ref Key, x]}]}
Resources:
  Disk: {Type: D, DeletionPolicy: Retain, Properties: {key: !Ref Key}}
Outputs:
  Id: {Value: !GetAtt Disk.id}
";
    let cos = Legalized::new(template, Vocabulary::Cos);
    let lost = ["/Rules/Sane/Assertions/0", "/Resources/Disk/DeletionPolicy", "/Outputs/Id"];
    assert_eq!(cos.paths(Code::UnsupportedFeature), lost);
    assert_eq!(cos.paths(Code::ConstraintDropped), ["/Parameters/Key/MinLength"]);
    assert_eq!(cos.paths(Code::SecretExposure), ["/Parameters/Key"]);
}

#[test]
fn aos_joins_an_attribute_into_text_in_outputs_alone() {
    let template = "
Resources:
  Db: {Type: D}
  App: {Type: A, Properties: {url: !Sub 'db://${Db.ip}'}}
Outputs:
  Url: {Value: !Sub 'db://${Db.ip}'}
";
    let aos = Legalized::new(template, Vocabulary::Aos);
    assert_eq!(
        aos.result["node_templates"]["app"]["properties"]["url"],
        json!({"concat": ["db://", {"get_input": "app-url"}]})
    );
    assert_eq!(
        aos.result["outputs"]["url"]["value"],
        json!({"concat": ["db://", {"get_attribute": ["db", "ip"]}]})
    );
}

#[test]
fn aos_chooses_between_whole_lists_where_an_item_may_be_absent() {
    let template = "
Parameters:
  Big: {Type: Boolean, Default: false}
Resources:
  Server: {Type: S, Properties: {disks: [a, !If [!Ref Big, b, !Ref 'ALIYUN::NoValue']]}}
";
    let aos = Legalized::new(template, Vocabulary::Aos).result;
    assert_eq!(aos["conditions"], json!({"big-is-true": {"cond_eq": [{"get_input": "big"}, true]}}));
    let disks = json!({"cond_if": ["big-is-true", ["a", "b"], ["a"]]});
    assert_eq!(aos["node_templates"]["server"]["properties"]["disks"], disks);
}

#[test]
fn aos_fixes_the_last_inputs_beyond_sixty() {
    let each = |line: fn(usize) -> String| (0..62).map(line).collect::<String>();
    let parameters = each(|n| format!("  P{n}: {{Type: String, Default: v}}\n"));
    let outputs = each(|n| format!("  O{n}: {{Value: !Ref P{n}}}\n"));
    let aos = Legalized::new(&format!("Parameters:\n{parameters}Outputs:\n{outputs}"), Vocabulary::Aos);
    assert_eq!(aos.result["inputs"].as_object().unwrap().len(), 60);
    assert_eq!(aos.paths(Code::FixedParameter), ["/Parameters/P61", "/Parameters/P60"]);
}

#[test]
fn ros_gets_formulas_named_conditions_and_guarded_references() {
    let template = "
Parameters:
  Size: {Type: Number, Default: 3}
Resources:
  Disk: {Type: D, Condition: !Equals [!Ref Size, 3]}
  Server:
    Type: S
    Properties: {Mb: !Calculate ['({0} + 1) * 1024', 0, [!Ref Size]], Disk: !Ref Disk}
";
    let ros = Legalized::new(template, Vocabulary::Ros).result;
    assert_eq!(ros["Conditions"], json!({"SizeIs3": {"Fn::Equals": [{"Ref": "Size"}, 3]}}));
    let properties = json!({
        "Mb": {"Fn::Calculate": ["({0} + 1) * 1024", 0, [{"Ref": "Size"}]]},
        "Disk": {"Fn::If": ["SizeIs3", {"Ref": "Disk"}, null]},
    });
    assert_eq!(ros["Resources"]["Server"]["Properties"], properties);
}
