//! Common mistakes get a message that names them.

use stackshift::{Options, Severity, Target};

use super::{convert, refusal};

const CLEAN: &str = "\
ROSTemplateFormatVersion: '2015-09-01'
Resources:
  Net:
    Type: ALIYUN::ECS::VPC
    Properties:
      CidrBlock: 10.0.0.0/16
  Group:
    Type: ALIYUN::ECS::SecurityGroup
    DependsOn: Net
";

#[test]
fn a_syntax_error_after_a_long_line_of_chinese_is_reported() {
    for length in 130..140 {
        assert_eq!(
            refusal(format!("a: {}\n{}: b: c", "名".repeat(length), "名".repeat(length))).code,
            "syntax"
        );
    }
}

#[test]
fn a_character_that_only_looks_right_is_named_with_its_line() {
    for (right, wrong, line, cause) in [
        ("ROSTemplate", "```yaml\nROSTemplate", 1, "a Markdown code fence"),
        ("    Properties:", "\tProperties:", 5, "a tab"),
        ("      CidrBlock", "    \tCidrBlock", 6, "a tab"),
        ("Type: ALIYUN::ECS::VPC", "Type：ALIYUN::ECS::VPC", 4, "a full-width colon"),
        ("CidrBlock: ", "CidrBlock：", 6, "a full-width colon"),
        ("Resources:", "Resources：", 2, "a full-width colon"),
        ("10.0.0.0/16", "“10.0.0.0/16”", 6, "a full-width quotation mark"),
        ("'2015-09-01'", "‘2015-09-01’", 1, "a full-width quotation mark"),
        ("CidrBlock: ", "CidrBlock:\u{a0}", 6, "a no-break space"),
        ("CidrBlock: ", "CidrBlock: \u{a0}", 6, "a no-break space"),
        ("/16", "/16\u{a0}", 6, "a no-break space"),
        ("    DependsOn", "\u{a0}\u{a0}\u{a0}\u{a0}DependsOn", 9, "a no-break space"),
        ("  Group", "\u{3000}Group", 7, "a full-width space"),
    ] {
        let error = refusal(CLEAN.replace(right, wrong));
        assert!(
            error.line == line && error.message.contains(cause),
            "{wrong:?}: {} {}",
            error.line,
            error.message
        );
    }
    for (json, cause) in [
        ("{\n\"Resources\"：{}}", "a full-width colon"),
        ("{\n“Resources”: {}}", "a full-width quotation mark"),
        ("{\n\"a\": 1，\"b\": 2}", "a full-width punctuation mark"),
    ] {
        let error = refusal(json);
        assert!(error.line == 2 && error.message.contains(cause), "{json}: {} {}", error.line, error.message);
    }
}

#[test]
fn chinese_prose_is_not_a_mistake() {
    for prose in [
        "注意：“生产”网络",
        "VPC：生产网络",
        "\n  ECS：云服务器",
        "“生产”网络",
        "'“quoted”'",
        "|\n  Type：“x”",
    ] {
        assert!(convert(format!("{CLEAN}Description: {prose}\n")).text.is_some(), "{prose}");
    }
}

#[test]
fn a_key_that_is_nearly_right_gets_a_suggestion() {
    for (right, wrong, line) in
        [("DependsOn", "DependOn", 9), ("Resources", "resources", 2), ("Properties", "properties", 5)]
    {
        let findings = convert(CLEAN.replace(right, wrong)).report.findings;
        let found = findings.iter().find(|found| found.line == line && found.code == "unmapped-key");
        assert_eq!(
            found.and_then(|found| found.help.clone()),
            Some(format!("did you mean `{right}`?")),
            "{findings:#?}"
        );
    }
}

#[test]
fn a_file_that_is_not_a_template_is_recognized() {
    for (file, line, cause) in [
        ("", 1, "the file is empty"),
        (" \n# nothing\n", 1, "the file is empty"),
        ("Resources: {}\n---\nResources: {}\n", 3, "a second YAML document"),
        ("AWSTemplateFormatVersion: '2010-09-09'", 1, "looks like a CloudFormation template"),
        ("Resources: {Net: {Type: 'AWS::EC2::VPC'}}", 1, "looks like a CloudFormation template"),
        ("tosca_definitions_version: tosca_simple_yaml_1_3", 1, "looks like OASIS TOSCA"),
    ] {
        let error = refusal(file);
        assert!(
            error.line == line && error.message.contains(cause),
            "{file}: {} {}",
            error.line,
            error.message
        );
    }
}

#[test]
fn a_condition_that_is_written_in_place_cannot_read_a_resource_either() {
    let error = refusal(CLEAN.replace("DependsOn: Net", "Condition: !Equals [!Ref Net, x]"));
    assert_eq!((error.line, &*error.message), (9, "a condition cannot depend on the resource `Net`"));
}

#[test]
fn a_copy_that_no_count_gives_is_a_loss() {
    for copy in ["-1", "1.5", "9223372036854775807"] {
        let template = format!(
            "tosca_definitions_version: cloud_tosca_version_1_0
inputs: {{many: {{type: integer}}}}
node_templates:
  pool:
    type: Cloud.VPC.EIP
    properties: {{instances: {{get_input: many}}, publicIP: {{type: 5_bgp}}, bandwidth: {{size: 2}}}}
outputs:
  one: {{value: {{get_attribute: [pool, ipList, {copy}]}}}}"
        );
        let message = format!(
            "cannot evaluate this: `pool` has no copy {copy}, whatever its count; the output `one` is left out"
        );
        for target in [Target::Terraform, Target::Ros] {
            let outcome = stackshift::convert(template.as_bytes(), target, &Options::default());
            let losses = outcome.report.findings.iter().filter(|found| found.severity == Severity::Loss);
            assert_eq!(losses.map(|loss| (loss.line, &loss.message)).collect::<Vec<_>>(), [(8, &message)]);
            assert!(!outcome.text.unwrap().contains(&format!("[{copy}]")));
        }
    }
}

#[test]
fn a_map_that_holds_a_reference_is_no_single_value_either() {
    let outcome = convert(
        "ROSTemplateFormatVersion: '2015-09-01'
Parameters: {Size: {Type: Number}}
Resources:
  Address: {Type: 'ALIYUN::VPC::EIP', Properties: {Bandwidth: {Value: !Ref Size}}}",
    );
    let losses = outcome.report.findings.iter().filter(|found| found.severity == Severity::Loss);
    let found: Vec<_> = losses.map(|loss| (loss.code, loss.path.as_str())).collect();
    assert_eq!(found, [("invalid-value", "/Resources/Address/Properties/Bandwidth")]);
    assert!(outcome.text.unwrap().contains("= var.address_bandwidth\n"));
}

#[test]
fn a_tag_that_is_no_record_is_left_out_and_named() {
    let tags = "      Tags: [[], {Key: team, Value: shop}]\n  Group:";
    let template = CLEAN.replace("  Group:", tags);
    for target in [Target::Terraform, Target::Tosca] {
        let outcome = stackshift::convert(template.as_bytes(), target, &Options::default());
        let finding = outcome.report.findings.iter().find(|found| found.code == "invalid-value").unwrap();
        assert_eq!((finding.line, finding.severity), (7, Severity::Loss));
        assert!(!outcome.text.unwrap().contains("null"));
    }
}
