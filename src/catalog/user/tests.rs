use crate::{Options, Outcome, Target};

fn options(files: &[(&str, &str)]) -> Result<Options, String> {
    let mut options = Options::default();
    options.read_catalog(files).map(|()| options).map_err(|error| error.to_string())
}

fn convert(template: &str, options: &Options) -> Outcome {
    crate::convert(template.as_bytes(), Target::Terraform, options)
}

fn faults(path: &str, text: &str) -> Vec<String> {
    let error = options(&[(path, text)]).unwrap_err();
    error.lines().map(|line| line.strip_prefix(path).unwrap()[1..].to_owned()).collect()
}

#[test]
fn a_rule_replaces_the_built_in_one_for_its_own_options_only() {
    let template = "
tosca_definitions_version: cloud_tosca_version_1_0
node_templates: {net: {type: Cloud.VPC.VPC, properties: {name: shop, cidr: 10.0.0.0/8}}}";
    let rule = "
version: 1
rules:
  HuaweiCloud.VPC.VPC: {to: huaweicloud_vpc, properties: {name: name, cidr: cidr}, set: {description: off}}";
    let own = options(&[("aos/vpc.yaml", rule)]).unwrap();
    assert!(convert(template, &own).text.unwrap().contains(r#"description = "off""#));
    assert!(!convert(template, &Options::default()).text.unwrap().contains("off"));
}

#[test]
fn a_table_of_one_file_serves_the_rules_of_all() {
    let template = "
ROSTemplateFormatVersion: '2015-09-01'
Resources: {Net: {Type: 'Custom::Network', Properties: {Size: small}}}
Outputs: {Id: {Value: !Ref Net}}";
    let rule = "
version: 1
rules:
  Custom::Network:
    to: alicloud_vpc
    properties: {Size: {to: cidr_block, values: blocks}}
    attributes: {Ref: id}";
    let table = "{version: 1, tables: {blocks: {small: 10.0.0.0/24}}}";
    let text =
        convert(template, &options(&[("ros/a.yaml", rule), ("ros/b.yaml", table)]).unwrap()).text.unwrap();
    assert!(text.contains(r#"cidr_block = "10.0.0.0/24""#) && text.contains("alicloud_vpc.net.id"), "{text}");
    assert_eq!(
        options(&[("ros/b.yaml", table), ("ros/c.yaml", table)]).unwrap_err(),
        "ros/c.yaml:1:23: the table `blocks` is defined twice"
    );
}

#[test]
fn a_list_becomes_parts_that_are_checked_against_their_own_type() {
    let template = "
ROSTemplateFormatVersion: '2015-09-01'
Resources: {Net: {Type: 'Custom::Network', Properties: {More: [10.1.0.0/16]}}}";
    let rule = |part: &str| {
        let part = format!("{{to: alicloud_vpc_ipv4_cidr_block, role: more, {part}}}");
        let rule = format!("{{to: alicloud_vpc, parts: {{More: {part}}}}}");
        options(&[("ros/a.yaml", &format!("version: 1\nrules:\n  Custom::Network: {rule}"))])
    };
    let text = convert(template, &rule("parent: vpc_id, item: secondary_cidr_block").unwrap()).text.unwrap();
    assert!(text.contains(r#""alicloud_vpc_ipv4_cidr_block" "net_more""#), "{text}");
    assert!(text.contains("alicloud_vpc.net.id") && text.contains("10.1.0.0/16"), "{text}");
    let faults = rule("parent: vpc").unwrap_err();
    for fault in ["no argument `vpc`", "nothing sets `vpc_id`", "either `item` or `properties`"] {
        assert!(faults.contains(fault), "{faults}");
    }
}

#[test]
fn each_fault_against_the_schemas_is_located() {
    let rule = "version: 1
rules:
  ALIYUN::ECS::SecurityGroupIngress:
    to: alicloud_security_group_rule
    code: aos-named
    set: {type: in, id: x, description: [a]}
    properties:
      Policy: polcy
      Priorty: priority
      PortRange: {to: cidr_ip, as: split}
      NicType: {to: nic_type, values: nics}
      Description: {warn: nothing}
    attributes: {Ref: idd}
  ALIYUN::ECS::VPC: {to: alicloud_vcp}
  ALIYUN::ECS::VSwitch: {}
";
    let expected = [
        "3:3: nothing sets `ip_protocol`, which is required",
        "3:3: nothing sets `security_group_id`, which is required",
        "5:5: `code` may only be kept from the built-in rule for this type, together with its `to`",
        r#"6:11: "in" must be one of "ingress", "egress""#,
        "6:21: the target has no argument `id`",
        r#"6:28: ["a"] must be a string"#,
        "8:7: the target has no argument `polcy`; did you mean `policy`?",
        "9:7: the source has no property `Priorty`; did you mean `Priority`?",
        "10:7: the property does not fit the argument, which takes a string",
        "11:31: there is no table `nics`",
        "12:7: a row needs one of `to`, `inert`, `lost` and `closes`",
        "13:18: the target has no attribute `idd`; did you mean `id`?",
        "14:22: the alicloud provider has no type `alicloud_vcp`; did you mean `alicloud_vpc`?",
        "15:3: a rule needs either `to` or `none`",
    ];
    assert_eq!(faults("rules/ros/a.yaml", rule), expected);
}

#[test]
fn a_key_that_would_do_nothing_is_refused() {
    let rule = "version: 1
rules:
  Custom::A: {to: alicloud_vpc, each: {Names: {to: vpc_name, as: lower}}}
  Custom::B: {to: alicloud_vpc, properties: {Tags: {to: tags, as: {pairs: [K, V]}, times: 2}}}";
    let expected = [
        "3:40: it takes only `to` or `properties`",
        "4:46: the value is a list of records, and cannot be translated as a whole",
    ];
    assert_eq!(faults("ros/a.yaml", rule), expected);
}

#[test]
fn each_fault_of_a_file_is_located() {
    for (text, expected) in [
        ("", "1:1: the file is empty"),
        ("rules: {}\nversion: 2", "2:1: this release reads rules that state `version: 1`"),
        ("version: 1\nrule: {}", "2:1: unknown field `rule`"),
        ("version: 1\nrules: [a", "2:"),
        ("version: 1\nrules: {}\nrules: {}", "3:1: this key is repeated"),
        ("version: 1\ntables: {a: 1}", "2:10: invalid type"),
        ("version: 1\nrules:\n  A:\n    properties:\n      b: {too: c}", "5:11: unknown field `too`"),
        ("version: 1\nrules:\n  A:\n    properties:\n      b: {times: x}", "5:11: invalid type"),
    ] {
        let found = faults("cos/a.yaml", text);
        assert!(found.len() == 1 && found[0].starts_with(expected), "{text}: {found:?}");
    }
    assert!(faults("a.yaml", "version: 1")[0].starts_with("1:1: its folder must name its dialect"));
}
