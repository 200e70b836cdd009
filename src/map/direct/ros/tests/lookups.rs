use serde_json::json;

use super::ros;
use crate::route::Vocabulary;
use crate::testing::Converted;

const SERVERS: &str = "data.alicloud_instances.found.instances";

fn servers(declaration: &str, value: &str) -> Converted {
    let sections = format!(
        "
Parameters: {{Id: {{Type: String, Default: i-1}}, Ids: {{Type: CommaDelimitedList, Default: ''}}}}
Conditions: {{Wanted: !Equals [!Ref Id, i-1]}}
Resources:
  Found: {{Type: DATASOURCE::ECS::Instances, {declaration}}}
Outputs:
  Read: {{Value: {value}}}"
    );
    ros(&sections, &[])
}

fn jq(script: &str) -> String {
    format!("{{Fn::Jq: [First, '{script}', !GetAtt Found.Instances]}}")
}

fn printed_output(result: &Converted) -> &str {
    result.outcome.text.as_ref().unwrap().rsplit_once("value = ").unwrap().1.trim_end_matches(['}', '\n'])
}

#[test]
fn servers_are_looked_up_on_every_plan() {
    let properties = "InstanceIds: [!Ref Id], ZoneId: z, Tags: [{Key: tier, Value: web}]";
    let result = servers(&format!("Properties: {{{properties}}}"), "!Ref Found");
    assert_eq!(
        result.arguments("data.alicloud_instances.found"),
        &json!({"enable_details": false, "ids": ["i-1"], "availability_zone": "z", "tags": {"tier": "web"}})
    );
    assert_eq!(result.findings(), ["lookup /Resources/Found"]);
    assert_eq!(printed_output(&result), format!("[for item in {SERVERS} : item.id]"));

    let always = servers("Properties: {InstanceId: i-2, RefreshOptions: Always}", "1");
    assert_eq!(always.arguments("data.alicloud_instances.found")["ids"], json!(["i-2"]));
    assert_eq!(always.findings(), [""; 0]);
}

#[test]
fn paths_into_the_answer_become_the_providers() {
    let either =
        "if .[0].PublicIpAddress != [] then .[0].PublicIpAddress[0] else .[0].EipAddress.IpAddress end";
    for (value, path) in [
        (jq(".[0].SecurityGroupIds[0]"), "[0].security_groups[0], null"),
        (jq(".[] | .VswitchId"), "[0].vswitch_id, null"),
        (jq(".[1].PrivateIpAddress[0]"), "[1].private_ip, null"),
        (jq(either), "[0].public_ip, null"),
        (format!("!Sub ['${{Ip}}', {{Ip: {}}}]", jq(either)), "[0].public_ip, \"\""),
        (format!("!Sub ['${{Id}}', {{Id: {}}}]", jq(".[0].VpcId")), "[0].vpc_id, \"\""),
        ("!Select [VpcId, !Select [0, !GetAtt Found.Instances]]".into(), "[0].vpc_id, \"\""),
    ] {
        let result = servers("Properties: {}", &value);
        assert_eq!(printed_output(&result), format!("try({SERVERS}{path})"));
        assert_eq!(result.findings(), ["lookup /Resources/Found"]);
    }
    assert_eq!(
        printed_output(&servers("Condition: Wanted", &jq(".[0].VpcId"))),
        "local.wanted ? try(data.alicloud_instances.found[0].instances[0].vpc_id, null) : null"
    );
}

#[test]
fn an_elastic_address_is_not_the_public_one() {
    let result = servers("Properties: {}", &jq(".[0].PublicIpAddress[0]"));
    assert!(printed_output(&result).contains("item.public_ip == item.eip ? null : item.public_ip"));
}

#[test]
fn what_the_provider_does_not_tell_is_a_loss() {
    let whole = "!GetAtt Found.Instances".to_owned();
    for value in [jq(".[0].Cpu"), jq(".[] | .EipAddress.Bandwidth"), jq(".[0]"), whole] {
        let findings = servers("Properties: {}", &value).findings();
        assert!(
            findings.iter().any(|found| found.starts_with("unmapped-attribute /Outputs/Read")),
            "{value}"
        );
    }
}

#[test]
fn a_look_up_finds_no_more_than_in_ros() {
    let filtered = servers("Properties: {InstanceType: big, SecurityGroupId: sg-1}", "!Ref Found");
    let text = printed_output(&filtered);
    assert!(text.contains(r#"contains(item.security_groups, "sg-1")"#) && text.contains("\"big\""), "{text}");

    let both = servers("Properties: {InstanceId: i-2, InstanceIds: [i-2, i-3]}", "!Ref Found");
    assert_eq!(both.arguments("data.alicloud_instances.found")["ids"], json!(["i-2", "i-3"]));
    assert!(printed_output(&both).contains("\"i-2\""));

    let null_id = servers("Properties: {InstanceIds: [null]}", "1");
    assert_eq!(null_id.arguments("data.alicloud_instances.found")["ids"], json!(["no-such-id"]));

    let unfilterable = servers("Properties: {HpcClusterId: hpc-1}", "1");
    assert_eq!(unfilterable.findings(), ["closed /Resources/Found"]);
}

#[test]
fn a_blank_id_or_filter_finds_nothing() {
    for (type_name, properties, address) in [
        ("ECS::Instances", "InstanceIds: [!Ref Text]", "instances"),
        ("ECS::Instances", "InstanceId: !Ref Text", "instances"),
        ("ECS::Instances", "InstanceIds: !Ref List", "instances"),
        ("ECS::Instances", "ZoneId: z, VpcId: !Ref Text", "instances"),
        ("ECS::Instances", "SecurityGroupId: !Ref Text", "instances"),
        ("ECS::Disks", "InstanceId: !Ref Text", "ecs_disks"),
        ("SLB::LoadBalancers", "LoadBalancerId: !Ref Text", "slb_load_balancers"),
        ("ECS::Images", "ImageId: !Ref Text", "images"),
        ("RAM::Roles", "RoleName: !Ref Text", "ram_roles"),
        ("VPC::Vpc", "VpcId: !Ref Text", "vpcs"),
        ("VPC::VSwitches", "VpcId: !Ref Text", "vswitches"),
    ] {
        let template = format!(
            "Parameters: {{Text: {{Type: String}}, List: {{Type: CommaDelimitedList}}}}
Resources: {{Found: {{Type: DATASOURCE::{type_name}, Properties: {{{properties}}}}}}}"
        );
        for (value, finds_nothing) in [("", true), ("x", false)] {
            let result = ros(&template, &[("Text", value), ("List", value)]);
            let arguments = result.arguments(&format!("data.alicloud_{address}.found")).to_string();
            assert_eq!(arguments.contains("no-such-id"), finds_nothing, "{properties}: {arguments}");
        }
    }
}

#[test]
fn every_look_up_with_a_filter_has_an_argument_that_can_match_nothing() {
    let provider = Vocabulary::Provider(Vocabulary::Ros.cloud());
    for name in Vocabulary::Ros.rule_names().filter(|name| name.starts_with("DATASOURCE::")) {
        let to =
            Vocabulary::Ros.rule(name).unwrap().to.as_deref().filter(|to| to.starts_with("data.alicloud_"));
        let Some(schema) = to.map(|to| provider.schema(to).unwrap()) else { continue };
        let takes = |argument: &str| schema.properties.get(argument).is_some_and(|field| !field.read_only);
        let rule = Vocabulary::Ros.rule(name).unwrap();
        let has_filter = rule.code.is_some() || rule.properties.values().any(|row| row.to.is_some());
        assert!(!has_filter || takes("ids") || takes("name_regex"), "{name}");
    }
}

#[test]
fn a_look_up_of_one_thing_names_the_input_if_it_finds_none() {
    let template = "
Parameters: {NetworkId: {Type: String}}
Resources: {Net: {Type: DATASOURCE::VPC::Vpc, Properties: {VpcId: !Ref NetworkId}}}
Outputs: {Range: {Value: !GetAtt Net.CidrBlock}}";
    let result = ros(template, &[("NetworkId", "vpc-1")]);
    for part in ["length(self.vpcs) != 0", "Set the input network_id to"] {
        assert!(result.text().contains(part), "{}", result.text());
    }
}

#[test]
fn a_role_is_found_by_its_whole_name() {
    let result =
        ros("Resources: {Found: {Type: DATASOURCE::RAM::Roles, Properties: {RoleName: a.b-*}}}", &[]);
    assert_eq!(result.arguments("data.alicloud_ram_roles.found"), &json!({"name_regex": r"^a\.b-.*$"}));
}

#[test]
fn an_hpc_node_has_the_members_that_alibaba_documents() {
    let template = "
Parameters: {ClusterId: {Type: String}}
Resources: {Found: {Type: DATASOURCE::EHPC::Nodes, Properties: {ClusterId: !Ref ClusterId}}}
Outputs: {NodeIds: {Value: !GetAtt Found.NodeIds}, Nodes: {Value: !GetAtt Found.Nodes}}";
    let result = ros(template, &[]);
    assert_eq!(result.findings(), ["approximate-value /Resources/Found", "lookup /Resources/Found"]);
    let members = "NodeId ImageOwnerAlias StateInSched ZoneId VSwitchId Expired AddTime PublicIpAddress IpAddress \
        VpcId CreateMode Version UsedResources TotalResources ImageId HtEnabled RegionId LockReason InstanceType \
        HostName SpotStrategy Location Roles";
    for member in members.split(' ') {
        assert!(result.text().contains(&format!(" {member} ")), "no {member} in {}", result.text());
    }
}

#[cfg(all(unix, feature = "cli"))]
mod hpc_nodes {
    use std::os::unix::fs::PermissionsExt;
    use std::process::{Command, Output};
    use std::{env, fs};

    use base64::prelude::*;
    use serde_json::Value;

    use super::*;

    /// Runs the data source's program with `stand_in` as the CLI, and gives the arguments that it got.
    fn run(stand_in: &str) -> (Output, String) {
        let template = "
Resources:
  Nodes:
    Type: DATASOURCE::EHPC::Nodes
    Properties: {ClusterId: c-1, Role: Login, HostName: '-a $(b) \"c\"', HostNamePrefix: p, PrivateIpAddress: 10.0.0.1}";
        let result = ros(template, &[]);
        assert_eq!(result.findings(), ["approximate-value /Resources/Nodes", "lookup /Resources/Nodes"]);
        let program: Vec<String> =
            serde_json::from_value(result.arguments("data.external.nodes")["program"].clone()).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let (cli, log) = (folder.path().join("aliyun"), folder.path().join("log"));
        fs::write(&cli, format!("#!/bin/sh\nprintf '%s|' \"$@\" >> log; echo >> log\n{stand_in}\n")).unwrap();
        fs::set_permissions(&cli, fs::Permissions::from_mode(0o755)).unwrap();
        let path = format!("{}:{}", folder.path().display(), env::var("PATH").unwrap());
        let output =
            Command::new(&program[0]).args(&program[1..]).env("PATH", path).current_dir(&folder).output();
        (output.unwrap(), fs::read_to_string(log).unwrap())
    }

    #[test]
    fn every_page_is_read_and_values_stay_arguments() {
        let (output, calls) = run(
            r#"for page; do :; done; printf '{\n\t"Nodes": {"NodeInfo": [{"Id": "i-%s"}]},\n\t"TotalCount": 101\n}\n' $page"#,
        );
        let reply: Value = serde_json::from_slice(&output.stdout).unwrap();
        let pages = reply["pages"].as_str().unwrap().split(',');
        let pages = pages
            .map(|page| serde_json::from_slice::<Value>(&BASE64_STANDARD.decode(page).unwrap()).unwrap());
        let ids: Vec<_> = pages.map(|page| page["Nodes"]["NodeInfo"][0]["Id"].clone()).collect();
        assert_eq!(ids, ["i-1", "i-2", "i-3"]);
        assert_eq!(
            calls.lines().last().unwrap(),
            "ehpc|ListNodes|--version|2018-04-12|--force|--method|GET|\
             --region=${index(data.alicloud_regions.current.ids, 0)}|--ClusterId=c-1|--Role=Login|\
             --HostName=-a $(b) \"c\"|--HostNamePrefix=p|--PrivateIpAddress=10.0.0.1|--PageSize|50|--PageNumber|3|"
        );
    }

    #[test]
    fn a_failing_or_strange_reply_fails_the_plan() {
        for stand_in in ["exit 3", "echo '{}'"] {
            let (output, _) = run(stand_in);
            assert!(!output.status.success() && output.stdout.is_empty());
        }
    }
}
