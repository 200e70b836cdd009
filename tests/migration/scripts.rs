//! Commands, waits, key pairs and volumes.

mod first_boot;
mod machine;

use machine::Machine;
use serde_json::{Value, json};
use stackshift::{Cloud, Status, Target};

use super::{Module, deployed, paths, ros};

fn command(script: impl Into<Value>, servers: Value) -> Value {
    json!({"Type": "ALIYUN::ECS::RunCommand", "Properties": {
        "Type": "RunShellScript", "Sync": true, "InstanceIds": servers, "CommandContent": script.into(),
    }})
}

fn all_of(group: &str) -> Value {
    json!({"Fn::GetAtt": [group, "InstanceIds"]})
}

/// The first-boot script of a server of an AOS result.
fn user_data(template: &str, server: &str) -> String {
    decoded(&deployed(template, Target::Tosca, &[]).0, server)
}

fn decoded(nodes: &Value, server: &str) -> String {
    use base64::Engine;
    let encoded = nodes[server]["properties"]["userData"].as_str().unwrap_or_else(|| panic!("{nodes:#}"));
    String::from_utf8(base64::prelude::BASE64_STANDARD.decode(encoded).unwrap()).unwrap()
}

fn boot(user_data: &str) -> String {
    Machine::new().boot(user_data)
}

#[test]
fn commands_run_after_the_user_data_in_the_order_of_their_dependencies() {
    let mut second = command("echo \"second $((1 + 1))\"", all_of("Web"));
    second["DependsOn"] = json!("First");
    let template = ros(json!({"Resources": {
        "Web": {"Properties": {"UserData": "#!/bin/sh\necho own\nexit 1"}},
        "Second": second,
        "First": command("#!/bin/sh\necho 'first $x'\nexit 0", json!([{"Ref": "Web"}])),
    }}));
    assert_eq!(boot(&user_data(&template, "web")), "own\nfirst $x\nsecond 2\n");

    let report = Module::of(&template, Cloud::Baidu).report;
    let first = report.resources.iter().find(|resource| resource.name == "First").unwrap();
    assert_eq!(
        (first.status, &first.targets[..]),
        (Status::Approximate, &["baiducloud_instance.web".into()][..])
    );
}

#[test]
fn nothing_runs_after_a_command_that_fails_the_source() {
    let template = ros(json!({"Resources": {
        "First": command("echo first; exit 3", all_of("Web")),
        "Second": command("echo second", all_of("Web")),
    }}));
    assert_eq!(boot(&user_data(&template, "web")), "first\n");
}

#[test]
fn a_command_for_one_server_of_a_group_runs_there_alone() {
    let template = ros(json!({"Resources": {
        "Web": {"Properties": {"MaxAmount": 2}},
        "All": command("echo all", all_of("Web")),
        "One": command("echo one", json!([{"Fn::Select": [1, all_of("Web")]}])),
    }}));
    assert_eq!(["web-0", "web-1"].map(|server| boot(&user_data(&template, server))), ["all\n", "all\none\n"]);
}

#[test]
fn a_server_finds_its_own_address_at_boot() {
    let address = json!({"Fn::Select": [0, {"Fn::GetAtt": ["Web", "PrivateIps"]}]});
    let script = json!({"Fn::Sub": ["echo 'bind ${Ip}'", {"Ip": address}]});
    let template = ros(json!({"Resources": {"Setup": command(script, all_of("Web"))}}));
    assert_eq!(boot(&user_data(&template, "web")), "bind 10.0.8.7\n");
    assert_eq!(Module::of(&template, Cloud::Huawei).report.status, Status::Approximate);
}

#[test]
fn any_other_reference_to_its_own_server_is_a_loss() {
    let script = json!({"Fn::Sub": "echo ${Web} ${Sub}"});
    let module =
        Module::of(&ros(json!({"Resources": {"Setup": command(script, all_of("Web"))}})), Cloud::Huawei);
    assert_eq!(module.body["locals"]["setup_script"], "echo ${var.web_id} ${huaweicloud_vpc_subnet.sub.id}");
    assert_eq!(
        paths(&module.report, "missing-value"),
        ["/Resources/Setup/Properties/CommandContent/Fn::Sub"]
    );
}

#[test]
fn a_server_waits_for_what_its_command_waited_for_unless_that_needs_the_server() {
    let mut setup = command("true", all_of("Web"));
    setup["DependsOn"] = json!(["Early", "Late"]);
    let template = ros(json!({"Resources": {
        "Early": {"Type": "ALIYUN::VPC::EIP"},
        "Late": {"Type": "ALIYUN::VPC::EIP", "DependsOn": "Web"},
        "Setup": setup,
    }}));
    let module = Module::of(&template, Cloud::Huawei);
    let server = module.resource("huaweicloud_compute_instance", "web");
    assert_eq!(server["depends_on"], json!(["${huaweicloud_vpc_eip.early}"]));
    assert!(paths(&module.report, "unsupported-feature").contains(&"/Resources/Setup/DependsOn/1"));
}

#[test]
fn in_a_chain_of_commands_a_server_names_only_what_no_other_implies() {
    let after = |earlier: &str, mut resource: Value| {
        resource["DependsOn"] = earlier.into();
        resource
    };
    let server = json!({"Type": "ALIYUN::ECS::Instance", "Properties": {
        "InstanceType": "ecs.g6.large", "ImageId": "centos_7", "VSwitchId": {"Ref": "Sub"},
        "SecurityGroupId": {"Ref": "Group"}, "AllocatePublicIP": false,
    }});
    let requirements_of_last = |address: Value| {
        let template = ros(json!({"Resources": {
            "Address": address, "Middle": server, "Last": server,
            "First": after("Address", command("true", json!([{"Ref": "Middle"}]))),
            "Second": after("First", command("true", json!([{"Ref": "Last"}]))),
        }}));
        deployed(&template, Target::Tosca, &[]).0["last"]["depends_on"].clone()
    };
    let address = json!({"Type": "ALIYUN::VPC::EIP"});
    assert_eq!(requirements_of_last(address.clone()), json!(["group", "middle", "sub"]));
    // Here `Middle` cannot wait for the address, so `Last` has to.
    assert_eq!(requirements_of_last(after("Middle", address)), json!(["address", "group", "middle", "sub"]));
}

#[test]
fn a_wait_is_approximate_and_its_data_is_lost() {
    let script = json!({"Fn::Sub": "${Handle.CurlCli} -d '{\"status\": \"SUCCESS\"}' && echo sent"});
    let mut changes = json!({"Resources": {
        "Handle": {"Type": "ALIYUN::ROS::WaitConditionHandle"},
        "Wait": {"Type": "ALIYUN::ROS::WaitCondition", "Properties": {"Handle": {"Ref": "Handle"}, "Timeout": 9}},
        "Setup": command(script, all_of("Web")),
    }});
    assert_eq!(boot(&user_data(&ros(changes.clone()), "web")), "sent\n");
    changes["Outputs"] = json!({"Data": {"Value": {"Fn::GetAtt": ["Wait", "Data"]}}});
    let report = Module::of(&ros(changes), Cloud::Huawei).report;
    assert_eq!(report.resources.iter().find(|one| one.name == "Wait").unwrap().status, Status::Approximate);
    assert_eq!(paths(&report, "unmapped-attribute"), ["/Outputs/Data/Value"]);
}

#[test]
fn a_command_that_cannot_be_a_first_boot_script_is_dropped() {
    for (property, value) in [
        ("Type", json!("RunPowerShellScript")),
        ("Frequency", json!("0 */20 * * * ?")),
        ("Username", json!("app")),
    ] {
        let mut setup = command("true", all_of("Web"));
        setup["Properties"][property] = value;
        let module = Module::of(&ros(json!({"Resources": {"Setup": setup}})), Cloud::Huawei);
        assert_eq!(paths(&module.report, "dropped-resource"), ["/Resources/Setup"], "{property}");
        assert!(module.resource("huaweicloud_compute_instance", "web").get("user_data").is_none());
    }
}

#[test]
fn addresses_of_the_old_cloud_are_reported_with_their_lines() {
    let template = "\
Resources:
  Web:
    Type: ALIYUN::ECS::Instance
    Properties:
      UserData: |
        #!/bin/sh
        curl http://100.100.100.200/latest/meta-data/eipv4
        wget https://b.oss-cn-beijing-internal.aliyuncs.com/x https://mirrors.aliyun.com/
        curl 100.100.100.200/latest/meta-data/region-id
";
    let module = Module::of(template, Cloud::Baidu);
    let found = module.report.findings.iter().filter(|found| found.code == "source-address");
    assert_eq!(
        found.map(|found| (found.line, found.column)).collect::<Vec<_>>(),
        [(7, 21), (8, 22), (9, 14)]
    );
    assert!(module.text.contains("curl http://100.100.100.200/latest/meta-data/eipv4"));
}

#[test]
fn a_generated_key_pair_is_given_to_its_servers_at_their_creation() {
    let template = ros(json!({
        "Resources": {
            "Key": {"Type": "ALIYUN::ECS::SSHKeyPair", "Properties": {"KeyPairName": "ops"}},
            "Use": {"Type": "ALIYUN::ECS::SSHKeyPairAttachment", "Properties": {
                "KeyPairName": {"Ref": "Key"}, "InstanceIds": all_of("Web"),
            }},
        },
        "Outputs": {"Private": {"Value": {"Fn::GetAtt": ["Key", "PrivateKeyBody"]}}},
    }));
    let module = Module::of(&template, Cloud::Baidu);
    assert_eq!(
        module.resource("baiducloud_instance", "web")["keypair_id"],
        "${baiducloud_bcc_key_pair.key.id}"
    );
    assert_eq!(
        module.body["output"]["private"],
        json!({"value": "${tls_private_key.key.private_key_pem}", "sensitive": true})
    );
}

#[test]
fn a_volume_lies_in_the_zone_of_its_server() {
    let template = ros(json!({"Resources": {
        "Far": {"Type": "ALIYUN::ECS::VSwitch", "Properties": {
            "VpcId": {"Ref": "Net"}, "CidrBlock": "10.0.9.0/24", "ZoneId": "cn-hangzhou-j",
        }},
        "Web": {"Properties": {"VSwitchId": {"Ref": "Far"}}},
        "Data": {"Type": "ALIYUN::ECS::Disk", "Properties": {
            "InstanceId": {"Ref": "Web"}, "Size": 5, "DiskCategory": "cloud_essd",
        }},
    }}));
    let module = Module::of(&template, Cloud::Huawei);
    let volume = module.resource("huaweicloud_evs_volume", "data");
    assert_eq!(volume["availability_zone"], "${data.huaweicloud_availability_zones.available.names[1]}");
    assert_eq!([&volume["size"], &volume["volume_type"]], [&json!(10), &json!("SSD")]);
    assert_eq!(volume["server_id"], "${huaweicloud_compute_instance.web.id}");
}

#[test]
fn the_script_of_a_conditional_command_is_worked_out_only_where_it_runs() {
    let mut setup = command(json!({"Fn::Sub": "echo ${Word}"}), all_of("Web"));
    setup["Condition"] = json!("IsOn");
    let template = ros(json!({
        "Parameters": {"Word": {"Type": "String"}},
        "Conditions": {"IsOn": {"Fn::Equals": [{"Ref": "Word"}, "on"]}},
        "Resources": {"Setup": setup},
    }));
    let module = Module::of(&template, Cloud::Baidu);
    assert!(module.body["locals"]["setup_script"].as_str().unwrap().starts_with("${local.is_on ?"));
}

#[test]
fn a_command_that_a_fixed_parameter_switches_off_is_not_said_to_run() {
    let findings = |is_wanted: bool| {
        let mut extra = command("echo extra", all_of("Web"));
        extra["Condition"] = json!("Wanted");
        let template = ros(json!({
            "Parameters": {"More": {"Type": "Json", "Default": if is_wanted { json!([1]) } else { json!([]) }}},
            "Conditions": {"Wanted": {"Fn::Equals": [{"Ref": "More"}, [1]]}},
            "Resources": {"Always": command("echo always", all_of("Web")), "Extra": extra},
        }));
        assert_eq!(user_data(&template, "web").contains("echo extra"), is_wanted);
        deployed(&template, Target::Tosca, &[]).1
    };
    let (on, off) = (findings(true), findings(false));
    assert!(paths(&on, "approximate-value").contains(&"/Resources/Extra"));
    assert!(!paths(&off, "approximate-value").contains(&"/Resources/Extra"));
    assert!(!paths(&on, "no-effect").contains(&"/Resources/Extra/Properties/CommandContent"));
    assert!(paths(&off, "no-effect").contains(&"/Resources/Extra/Properties/CommandContent"));
}

#[test]
fn a_script_of_comments_alone_is_pointed_out() {
    let template = ros(json!({"Resources": {
        "Empty": command("#!/bin/bash\n\n  # to do\n", all_of("Web")),
        "Full": command("#!/bin/bash\n# to do\ntrue", all_of("Web")),
    }}));
    let report = Module::of(&template, Cloud::Baidu).report;
    let idle: Vec<_> =
        paths(&report, "no-effect").into_iter().filter(|path| path.ends_with("Content")).collect();
    assert_eq!(idle, ["/Resources/Empty/Properties/CommandContent"]);
}

#[test]
fn in_aos_a_server_names_the_group_that_it_joins() {
    let template = ros(json!({"Resources": {
        "More": {"Type": "ALIYUN::ECS::SecurityGroup", "Properties": {"VpcId": {"Ref": "Net"}}},
        "Join": {"Type": "ALIYUN::ECS::JoinSecurityGroup", "Properties": {
            "SecurityGroupId": {"Ref": "More"}, "InstanceIdList": all_of("Web"),
        }},
    }}));
    let groups = ["${group.refID}", "${more.refID}"].map(|id| json!({"id": {"$unknown": id}}));
    assert_eq!(
        deployed(&template, Target::Tosca, &[]).0["web"]["properties"]["securityGroups"],
        json!(groups)
    );
}

#[test]
fn an_attribute_that_aos_cannot_put_into_a_script_costs_no_other_step() {
    let template = ros(json!({"Resources": {
        "First": command(json!({"Fn::Sub": "echo in ${Net}"}), all_of("Web")),
        "Second": command("echo second", all_of("Web")),
    }}));
    let (nodes, report) = deployed(&template, Target::Tosca, &[("web-user-data", "vpc-1")]);
    assert_eq!(boot(&decoded(&nodes, "web")), "in vpc-1\nsecond\n");
    assert_eq!(
        paths(&report, "unsupported-expression"),
        ["/Resources/First/Properties/CommandContent/Fn::Sub"]
    );
}
