//! Terraform for what a dialect cannot hold.

use serde_json::{Value, json};
use stackshift::{Cloud, Options, Outcome, Severity, Status, Target};

use super::{Module, paths, ros, text, with};

fn split(template: &str, to: Target) -> Outcome {
    let mut options = Options::default();
    options.remainder = true;
    stackshift::convert(template.as_bytes(), to, &options)
}

/// The files of one folder of the remainder, as one body.
fn part(outcome: &Outcome, folder: &str) -> Value {
    let own = outcome.remainder.iter().filter(|(name, _)| {
        name.strip_prefix(folder).is_some_and(|rest| rest.ends_with(".tf") && !rest.contains('/'))
    });
    hcl::from_str(&own.map(|(_, text)| text.as_str()).collect::<String>()).unwrap()
}

fn names(section: &Value) -> Vec<&str> {
    section.as_object().into_iter().flat_map(|named| named.keys().map(String::as_str)).collect()
}

/// The usual template with a server that both dialects hold whole, and with `changes`.
fn plain(mut changes: Value) -> String {
    changes["Resources"]["Web"]["Properties"]["AllocatePublicIP"] = false.into();
    ros(changes)
}

fn losses(outcome: &Outcome) -> Vec<&str> {
    let lost = outcome.report.findings.iter().filter(|found| found.severity == Severity::Loss);
    lost.map(|found| found.message.as_str()).collect()
}

#[test]
fn the_remainder_has_an_output_for_each_new_input_of_the_template() {
    let outcome = split(&plain(json!({})), Target::Cos);
    let template: Value = serde_json::from_str(&text(&outcome)).unwrap();
    let first = part(&outcome, "");
    let (mut inputs, mut outputs) = (names(&template["parameters"]), names(&first["output"]));
    inputs.sort_unstable();
    outputs.sort_unstable();
    assert_eq!(inputs, ["groupId", "imageId", "instanceType", "subId", "zone"]);
    assert_eq!(outputs, inputs);
    assert_eq!(first["output"]["subId"]["value"], "${baiducloud_subnet.sub.id}");
    assert_eq!(first["output"]["zone"]["value"], first["resource"]["baiducloud_subnet"]["sub"]["zone_name"]);
    assert_eq!(first["resource"].get("baiducloud_instance"), None);

    assert_eq!(paths(&outcome.report, "unmapped-type"), [""; 0]);
    assert_eq!(paths(&outcome.report, "missing-value"), [""; 0]);
    let net = &outcome.report.resources[0];
    assert_eq!((net.status, net.targets.join(" ")), (Status::Exact, "baiducloud_vpc.net".into()));
}

#[test]
fn a_server_moves_only_where_the_dialect_would_lose_its_script() {
    let template = plain(with("Web", json!({"UserData": "#!/bin/sh\necho hello"})));
    let cos = split(&template, Target::Cos);
    assert_eq!(losses(&cos), [""; 0]);
    assert!(part(&cos, "")["resource"]["baiducloud_instance"]["web"]["user_data"].is_string());
    assert!(!text(&cos).contains("BCE::BCC::Instance"));

    let aos = split(&template, Target::Tosca);
    assert_eq!(part(&aos, "").get("resource"), None);
    assert!(text(&aos).contains("userData"));
}

#[test]
fn an_output_that_the_dialect_cannot_hold_is_one_of_the_remainder() {
    let outcome = split(&plain(json!({"Outputs": {"Network": {"Value": {"Ref": "Net"}}}})), Target::Cos);
    assert_eq!(losses(&outcome), [""; 0]);
    assert_eq!(part(&outcome, "")["output"]["network"]["value"], "${baiducloud_vpc.net.id}");
}

#[test]
fn a_template_with_outputs_supplies_what_comes_after_it() {
    let route = json!({"Type": "ALIYUN::ECS::Route", "Properties": {
        "RouteTableId": {"Fn::GetAtt": ["Net", "RouteTableId"]}, "DestinationCidrBlock": "192.0.2.0/24",
        "NextHopType": "Instance", "NextHopId": {"Fn::Select": [0, {"Fn::GetAtt": ["Web", "InstanceIds"]}]},
    }});
    let outcome = split(&plain(json!({"Resources": {"Way": route}})), Target::Tosca);
    let template: Value = serde_yaml::from_str(&text(&outcome)).unwrap();
    let last = part(&outcome, "after/");
    assert_eq!(names(&last["resource"]), ["huaweicloud_vpc_route"]);
    assert_eq!(part(&outcome, "").get("resource"), None);
    let outputs: Vec<_> = names(&template["outputs"]).iter().map(|name| name.replace('-', "_")).collect();
    assert_eq!([outputs, vec!["region".into()]].concat(), names(&last["variable"]));
}

/// The names of the inputs that have no default, and of the outputs, of each step in its order.
fn steps(outcome: &Outcome) -> Vec<[Vec<String>; 2]> {
    let template: Value = serde_yaml::from_str(&text(outcome)).unwrap();
    let section =
        |body: &Value, keys: &[&str]| keys.iter().find_map(|key| body.get(key)?.as_object().cloned());
    let interface = |body: Value| {
        let mut inputs = section(&body, &["variable", "inputs", "parameters"]).unwrap_or_default();
        inputs.retain(|_, input| input.get("default").or(input.get("defaultValue")).is_none());
        let outputs = section(&body, &["output", "outputs"]).unwrap_or_default();
        [inputs, outputs].map(|named| named.keys().cloned().collect())
    };
    [part(outcome, ""), template, part(outcome, "after/")].map(interface).into()
}

#[test]
fn each_step_of_the_three_tier_stack_has_its_inputs_from_the_source_or_an_earlier_step() {
    let source = include_str!("../../fixtures/ros/three-tier.yml");
    let declared: Value = serde_yaml::from_str::<serde_yaml::Value>(source)
        .map(|template| serde_json::to_value(&template["Parameters"]).unwrap())
        .unwrap();
    let bare = |name: &str| name.to_lowercase().replace(['-', '_'], "");
    for to in [Target::Tosca, Target::Cos] {
        let outcome = split(source, to);
        assert_eq!(losses(&outcome), [""; 0]);
        let readme = &outcome.remainder.iter().find(|(name, _)| name == "README.md").unwrap().1;
        let mut known: Vec<_> = names(&declared).into_iter().map(bare).collect();
        let mut from_console = Vec::new();
        for [inputs, outputs] in steps(&outcome) {
            for input in inputs {
                let row = readme.lines().find(|line| line.starts_with(&format!("| `{input}` |")));
                let row = row.unwrap_or_else(|| panic!("the README lacks {input}:\n{readme}"));
                if !known.contains(&bare(&input)) {
                    from_console.push(row);
                }
            }
            known.extend(outputs.iter().map(|output| bare(output)));
        }
        // A COS template has no outputs.
        let address =
            "| `nat_address_eip_address` | the eip address of `nat_address`, from the COS console |";
        assert_eq!(from_console, Vec::from_iter((to == Target::Cos).then_some(address)));
    }
}

#[test]
fn without_it_the_loss_names_the_ways_out() {
    let report = stackshift::convert(ros(json!({})).as_bytes(), Target::Cos, &Options::default()).report;
    let loss = report.findings.iter().find(|found| found.code == "unmapped-type").unwrap();
    assert!(
        loss.help
            .as_ref()
            .is_some_and(|help| help.contains("--remainder") && help.contains("--to terraform"))
    );
}

#[test]
fn a_subnet_moves_into_the_remainder_together_with_its_acl() {
    let template = plain(json!({
        "Parameters": {"Entries": {"Type": "Json"}},
        "Resources": {
            "Acl": {"Type": "ALIYUN::VPC::NetworkAcl", "Properties": {
                "VpcId": {"Ref": "Net"}, "IngressAclEntries": {"Ref": "Entries"},
            }},
            "Guard": {"Type": "ALIYUN::VPC::NetworkAclAssociation", "Properties": {
                "NetworkAclId": {"Ref": "Acl"},
                "Resources": [{"ResourceId": {"Ref": "Sub"}, "ResourceType": "VSwitch"}],
            }},
        },
    }));
    let outcome = split(&template, Target::Tosca);
    let first = part(&outcome, "");
    assert_eq!(
        names(&first["resource"]),
        ["huaweicloud_vpc", "huaweicloud_vpc_subnet", "huaweicloud_vpc_network_acl"]
    );
    assert!(!text(&outcome).contains("type: HuaweiCloud.VPC.Subnet\n"));
}

#[test]
fn what_the_source_leaves_open_is_still_a_loss() {
    let template = plain(with("Web", json!({"VSwitchId": null, "VpcId": null})));
    let whole = Module::of(&template, Cloud::Huawei).report;
    assert_eq!(paths(&whole, "missing-value"), ["/Resources/Web"]);
    assert!(paths(&split(&template, Target::Tosca).report, "missing-value").contains(&"/Resources/Web"));
}

#[test]
fn each_resource_of_a_nested_stack_is_in_one_part() {
    let template = "
ROSTemplateFormatVersion: '2015-09-01'
Resources:
  Base:
    Type: ALIYUN::ROS::Stack
    Properties:
      TemplateBody:
        ROSTemplateFormatVersion: '2015-09-01'
        Resources:
          Net: {Type: ALIYUN::ECS::VPC, Properties: {CidrBlock: 10.0.0.0/16}}
          Key: {Type: ALIYUN::KMS::Key}
        Outputs:
          VpcId: {Value: !Ref Net}
  Sub:
    Type: ALIYUN::ECS::VSwitch
    Properties: {VpcId: !GetAtt [Base, Outputs.VpcId], CidrBlock: 10.0.1.0/24, ZoneId: cn-beijing-h}";
    let outcome = split(template, Target::Tosca);
    assert_eq!(names(&part(&outcome, "")["resource"]), ["huaweicloud_kms_key", "random_uuid"]);
    assert_eq!(text(&outcome).matches("HuaweiCloud.VPC.VPC").count(), 1);
    let base = outcome.report.resources.iter().find(|resource| resource.name == "Base").unwrap();
    assert_eq!(base.targets.len(), 2, "{base:?}");
}
