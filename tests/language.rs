//! The ROS language through the public API: what calls mean, what `check` finds, and how they read
//! in Terraform. `tests/terraform/` proves that Terraform agrees.

use serde_json::{Value, json};
use stackshift::{Options, Outcome, Severity, Target};

const HEAD: &str = "\
ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  Name: {Type: String, Default: web}
  Size: {Type: Number, Default: 7}
  Public: {Type: Boolean, Default: 'Yes'}
  Optional: {Type: String, Default: null}
  Ports: {Type: CommaDelimitedList, Default: '22, 080'}
  Data: {Type: Json, Default: '{\"a\": {\"b\": [1, 2]}, \"s\": \"x\"}'}
Conditions:
  IsPublic: !Equals [!Ref Public, true]
";

fn with_output(expression: &str) -> String {
    format!("{HEAD}Outputs:\n  It:\n    Value: {expression}\n")
}

fn evaluated(template: &str) -> Value {
    let outcome = stackshift::evaluate(template.as_bytes(), &Options::default());
    serde_json::from_str(&outcome.text.unwrap_or_else(|| panic!("{:#?}", outcome.report.findings))).unwrap()
}

fn terraform(template: &str) -> Outcome {
    stackshift::convert(template.as_bytes(), Target::Terraform, &Options::default())
}

fn codes(outcome: &Outcome) -> Vec<&str> {
    let findings = outcome.report.findings.iter().filter(|finding| finding.severity > Severity::Note);
    findings.map(|finding| finding.code).collect()
}

fn written(expression: &str) -> String {
    let text = terraform(&with_output(expression)).text.unwrap();
    text.rsplit_once("  value = ").unwrap().1.strip_suffix("\n}\n").unwrap().to_owned()
}

#[test]
fn calls_have_their_documented_values() {
    let cases = [
        ("[!Ref Public, !Ref Ports, !Ref Optional]", json!([true, ["22", " 080"], null])),
        (
            "!Sub '${Name}:${ Size }:${Public}:${Optional}:${!HOME}:$x:${Ports}'",
            json!(r#"web:7:True::${HOME}:$x:["22", " 080"]"#),
        ),
        ("!Sub ['${Name}', {Name: other}]", json!("other")),
        ("!Join ['-', [a, 1, false, null, !If [IsPublic, !Ref 'ALIYUN::NoValue', b]]]", json!("a-1-False-")),
        ("[!Split [',', ''], !Split [',', !Ref Optional]]", json!([[""], []])),
        ("[!Str {Ref: Optional}, !Str {Ref: Data}]", json!(["None", r#"{"a": {"b": [1, 2]}, "s": "x"}"#])),
        (
            "[!Base64Encode {Ref: Optional}, !Base64 abc, !Base64Decode \"YQ==\\n\"]",
            json!([null, "abc", "a"]),
        ),
        ("!Indent [\"a\\nb\\n\", 1, 3, false]", json!("a\n   b\n")),
        ("[!MatchPattern ['a|ab', ab], !MatchPattern ['ab|a', ab]]", json!([false, true])),
        (
            "[!Select [-1, !Ref Ports], !Select [2, !Ref Ports], !Select [z, !Ref Data, 0], !Select [0, '[5]']]",
            json!([" 080", "", 0, 5]),
        ),
        (
            "[!Select ['::-1', [1, 2, 3]], !Select ['-2:', [1, 2, 3]], !Select ['5:', [1]]]",
            json!([[3, 2, 1], [2, 3], []]),
        ),
        (
            "[!Index [b, [a, b]], !Index [c, [a]], !Length 🚀é, !Length {Ref: Optional}]",
            json!([1, null, 2, 0]),
        ),
        ("[!Any [0, '', []], !Any ['false'], !EachMemberIn [[], [a]]]", json!([false, true, true])),
        ("!Join [., !Select ['1:', !Split [e, !Ref Name]]]", json!("b")),
        ("!ListMerge [[1], null, [2]]", json!([1, 2])),
        ("!MergeMap [!Ref Data, {a: {c: 3}, s: [y]}]", json!({"a": {"b": [1, 2], "c": 3}, "s": ["y"]})),
        (
            "[!MergeMapToList [{a: [1, 2]}, {b: null}, {c: []}], !MergeMapToList [{a: []}]]",
            json!([[{"a": 1, "b": ""}, {"a": 2, "b": ""}], null]),
        ),
        ("!MemberListToMap [Name, Value, [.member.0.Name=k, .member.0.Value=v=w]]", json!({"k": "v=w"})),
        (
            "[!GetJsonValue [s, !Ref Data], !GetJsonValue [n, '{\"n\": 1}'], !GetJsonValue [n, '']]",
            json!(["x", "1", null]),
        ),
        (
            "!Jq [All, '.a.b[] | if . > 1 then {n: .} elif . == 0 then 0 else \"one\" end', !Ref Data]",
            json!(["one", {"n": 2}]),
        ),
        ("[!Jq [First, '.\"s\"[:1]', !Ref Data], !Jq [All, '.[]', !Ref Optional]]", json!(["x", null])),
        (
            "[!Add [1, 2.5], !Add [[1], [2]], !Add [1, null], !Add {Fn::Select: [b, !Select [a, !Ref Data]]}]",
            json!([3.5, [1, 2], null, 3]),
        ),
        ("[!Max [], !Min [2, null], !Avg [0, [2, '3']]]", json!([null, null, 2])),
        ("[!Calculate ['-{0}/2', 0, [!Ref Size]], !Calculate ['-7 % 3 + 1.0/8', 2]]", json!([-4, 2.12])),
        ("{Ref: !If [IsPublic, Name, Size]}", json!("web")),
        ("!TransformNamespace [DependsOn, m., [a, b]]", json!(["m.a", "m.b"])),
    ];
    for (expression, expected) in cases {
        assert_eq!(evaluated(&with_output(expression))["outputs"]["It"], expected, "{expression}");
    }
}

#[test]
fn eval_expands_counts_and_shows_what_is_not_known() {
    let template = format!(
        "{HEAD}Resources:
  Off: {{Type: X, Condition: {{Fn::Not: IsPublic}}}}
  Ip: {{Type: X, Count: 2, DependsOn: 'Off'}}
  Use:
    Type: X
    Count: 2
    DependsOn: Ip
    Properties:
      Url: !Sub ['http://${{ip}}/', {{ip: !Select [!Ref 'ALIYUN::Index', !GetAtt Ip.Address]}}]
      Gone: !Ref ALIYUN::NoValue"
    );
    let resources = &evaluated(&template)["resources"];
    assert_eq!(
        resources.as_object().unwrap().keys().collect::<Vec<_>>(),
        ["Ip[0]", "Ip[1]", "Use[0]", "Use[1]"]
    );
    let second = json!({"type": "X", "properties": {"Url": {"$unknown": "http://${Ip[1].Address}/"}}, "depends_on": ["Ip[0]", "Ip[1]"]});
    assert_eq!(resources["Use[1]"], second);
}

#[test]
fn check_finds_all_problems_in_one_run() {
    let template = format!(
        "{HEAD}Resources:
  Net:
    Type: ALIYUN::ECS::VCP
    DependOn: Sub
  Sub:
    Type: ALIYUN::ECS::VSwitch
    Condition: IsPubic
    Properties:
      VpcId: !Ref Nett
      CidrBlok: !Jion [a, b]
      ZoneId: !Join ['', !Ref Size]
      Description: !Select [1]
      VSwitchName: !Ref ALIYUN::Index
Outputs:
  A: {{Value: !GetAtt Sub.VSwichId}}
  B: {{Value: !Cidr [10.0.0.0/24, 3, 7]}}"
    );
    let report = stackshift::check(template.as_bytes(), &Options::default());
    let found: Vec<_> = report
        .findings
        .iter()
        .map(|found| (found.line, found.code, found.help.as_deref().unwrap_or("")))
        .collect();
    let expected = [
        (12, "unknown-type", "did you mean `ALIYUN::ECS::VPC`?"),
        (14, "unknown-key", "did you mean `DependsOn`?"),
        (15, "missing-property", ""),
        (17, "undefined-name", "did you mean `IsPublic`?"),
        (19, "undefined-name", "did you mean `Net`?"),
        (20, "unknown-property", "did you mean `CidrBlock`?"),
        (20, "unknown-function", "did you mean `Fn::Join`?"),
        (21, "wrong-arguments", ""),
        (22, "wrong-arguments", ""),
        (23, "undefined-name", ""),
        (25, "unknown-attribute", "did you mean `VSwitchId`?"),
        (26, "wrong-arguments", ""),
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_cycle_is_shown_as_a_path_beside_the_other_problems() {
    let template = format!(
        "{HEAD}Locals:\n  L: {{Value: !Ref B}}\nResources:\n  A: {{Type: 'ALIYUN::ECS::VPC', Properties: {{Vpcname: !Ref L}}}}\n  B: {{Type: 'ALIYUN::ECS::VPC', DependsOn: A}}"
    );
    let report = stackshift::check(template.as_bytes(), &Options::default());
    let messages: Vec<_> = report.findings.iter().map(|finding| finding.message.as_str()).collect();
    assert!(messages.contains(&"these depend on one another: L -> B -> A -> L"), "{messages:?}");
    assert!(messages.contains(&"`ALIYUN::ECS::VPC` has no known property `Vpcname`"), "{messages:?}");
}

#[test]
fn terraform_is_written_as_a_person_would() {
    let cases = [
        ("!Join ['-', [!Ref Name, !Ref Size]]", r#""${var.name}-${var.size}""#),
        ("!Join [',', !Ref Ports]", r#"join(",", var.ports)"#),
        ("!Select [0, !Split ['-', !Ref Name]]", r#"split("-", var.name)[0]"#),
        ("!Select [3, !Ref Ports]", r#"try(var.ports[3], "")"#),
        ("!Jq [First, '.a.b[0]', !Ref Data]", "try(var.data.a.b[0], null)"),
        ("!If [IsPublic, !Ref Name, none]", r#"local.is_public ? var.name : "none""#),
        (
            "!If [IsPublic, !Ref Size, none]",
            r#"jsondecode(local.is_public ? jsonencode(var.size) : jsonencode("none"))"#,
        ),
        (
            "!ListMerge [!If [IsPublic, [1], []], !Ref Ports]",
            "concat([], local.is_public ? [1] : [], var.ports)",
        ),
        ("!Replace [{/a/: b}, !Ref Name]", r#"join("b", split("/a/", var.name))"#),
        ("!Sub '$${Name} $${!x} %{y}'", r#""${"$"}${var.name} ${"$"}$${x} %%{y}""#),
        (
            "!Sub \"#!/bin/sh\\n\\n  echo ${Name}\\nEOT\\n\"",
            "<<-EOT2\n    #!/bin/sh\n\n      echo ${var.name}\n    EOT\n  EOT2",
        ),
        ("\"a\\nb\\n \"", "chomp(<<-EOT\n    a\n    b\n \n  EOT\n  )"),
    ];
    for (expression, expected) in cases {
        assert_eq!(written(expression), expected);
    }
}

#[test]
fn what_may_differ_or_is_lost_is_reported() {
    let cases = [
        ("!Calculate ['{0}/2', 0, [!Ref Size]]", vec!["unconfirmed"]),
        ("!Sub '${Data}'", vec!["approximate-expression"]),
        ("\"e\\u0301\"", vec!["approximate-expression"]),
        ("!MatchPattern [!Ref Name, a]", vec!["fixed-parameter"]),
        ("!MatchPattern ['(a)\\1', !Ref Name]", vec!["unsupported-expression"]),
        ("!Jq [First, 'to_entries', !Ref Data]", vec!["unsupported-expression"]),
        ("!FormatTime ['%Y', Europe/Berlin]", vec!["unsupported-expression"]),
        ("!GetStackOutput [net, VpcId]", vec!["unsupported-expression"]),
        ("!MarketplaceImage cmjj000001", vec!["unsupported-expression"]),
        ("!ResourceFacade Metadata", vec!["unsupported-expression"]),
        ("!GetAZs {Ref: 'ALIYUN::Region'}", vec!["lookup"]),
        ("!Ref ALIYUN::StackName", vec!["new-input"]),
        ("!Ref ALIYUN::Region", vec![]),
        (
            "!MergeMap [!Ref Data, {a: !If [IsPublic, {b: x}, !Ref 'ALIYUN::NoValue']}]",
            vec!["approximate-expression"],
        ),
    ];
    for (expression, expected) in cases {
        assert_eq!(codes(&terraform(&with_output(expression))), expected, "{expression}");
    }
}

#[test]
fn a_misuse_that_only_the_provider_s_types_show_is_a_loss() {
    let resources = "Resources: {Net: {Type: 'ALIYUN::ECS::VPC'}}\n";
    let outcome = terraform(&(with_output("!Join [',', !GetAtt Net.VpcName]") + resources));
    assert_eq!(codes(&outcome), ["unsupported-expression"]);
    assert!(outcome.text.unwrap().contains("the output `It` is left out"));
}

#[test]
fn the_stack_id_and_the_time_are_never_constants() {
    let text =
        terraform(&with_output("[!Ref 'ALIYUN::StackId', !FormatTime ['%Y', Asia/Shanghai]]")).text.unwrap();
    assert!(
        text.contains("stack_id = var.stack_id != null ? var.stack_id : random_uuid.stack.result"),
        "{text}"
    );
    assert!(
        text.contains(r#"formatdate("YYYY", timeadd(time_static.deployment.rfc3339, "480m"))"#),
        "{text}"
    );
}

#[test]
fn a_secret_from_the_parameter_store_stays_sensitive() {
    let template = "ROSTemplateFormatVersion: '2015-09-01'
Parameters: {Entry: {Type: 'ALIYUN::OOS::SecretParameter::Value'}}
Outputs: {It: {Value: !Ref Entry}}";
    let text = terraform(template).text.unwrap();
    assert!(
        text.contains("secret_parameter_name = var.entry") && text.contains("sensitive = true"),
        "{text}"
    );
}

#[test]
fn a_policy_by_parameter_prevents_destruction() {
    let outcome = terraform(&format!(
        "{HEAD}Resources:\n  Net: {{Type: 'ALIYUN::ECS::VPC', DeletionPolicy: !Ref Name}}"
    ));
    assert_eq!(codes(&outcome), ["retained"]);
    assert!(
        outcome
            .report
            .findings
            .iter()
            .any(|finding| finding.help.as_ref().is_some_and(|help| help.contains("removed {")))
    );
    assert!(outcome.text.unwrap().contains("prevent_destroy = true"));
}

#[test]
fn a_constraint_is_rewritten_or_reported() {
    let with = |constraint| {
        terraform(&(HEAD.replace("Default: web", constraint) + "Outputs: {Name: {Value: !Ref Name}}"))
    };
    let text = with("AllowedPattern: '(?!root$)[a-z]+'").text.unwrap();
    assert!(
        text.contains(r#"!can(regex("^root$", var.name)) && can(regex("^[a-z]+$", var.name))"#),
        "{text}"
    );
    assert_eq!(codes(&with("AllowedPattern: '(?<=a)b'")), ["constraint-dropped"]);
    assert_eq!(codes(&with("Default: a, MinLength: 2")), ["unusable-default"]);
}

#[test]
fn a_lost_network_acl_takes_its_subnet_along() {
    let template = format!(
        "{HEAD}Resources:
  Sub: {{Type: 'ALIYUN::ECS::VSwitch', Properties: {{VpcId: v, ZoneId: z, CidrBlock: 10.0.0.0/24}}}}
  Acl: {{Type: 'ALIYUN::VPC::NetworkAclAssociation', Properties: {{NetworkAclId: a, Resources: [{{ResourceId: !Ref Sub}}]}}}}"
    );
    let outcome = stackshift::convert(template.as_bytes(), Target::Tosca, &Options::default());
    assert!(
        codes(&outcome).contains(&"closed")
            && !outcome.text.unwrap().contains("type: HuaweiCloud.VPC.Subnet")
    );
}

#[test]
fn a_parameter_whose_default_puts_null_in_a_list_argument_is_required() {
    let outcome = terraform(&format!(
        "{HEAD}Resources:
  Attach:
    Type: ALIYUN::ECS::SSHKeyPairAttachment
    Properties: {{KeyPairName: ops, InstanceIds: [i-1, !Ref Optional]}}"
    ));
    assert_eq!(codes(&outcome), ["unusable-default"]);
    assert!(outcome.text.unwrap().contains("variable \"optional\" {\n  type = string\n}"));
}

#[test]
fn an_undocumented_format_version_is_a_warning() {
    let outcome = terraform(&with_output("x").replace("2015-09-01", "2025-01-01"));
    assert_eq!(codes(&outcome), ["unconfirmed"]);

    let code = "ROSTemplateFormatVersion: '2025-01-01'
Transform: Aliyun::Terraform-v1.5
Workspace: {main.tf: 'locals {}'}";
    let findings = stackshift::check(code.as_bytes(), &Options::default()).findings;
    assert!(findings.iter().any(|finding| finding.path == "/ROSTemplateFormatVersion"), "{findings:#?}");
}
