//! What the first boot of a server does besides running the scripts of the source.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use stackshift::{Cloud, Options, Target};

use super::machine::Machine;
use super::{all_of, command, decoded};
use crate::values::plan::Plan;
use crate::{AOS_SERVERS, Module, deployed, paths, ros, text, with};

const HUAWEI: &str = "huaweicloud_compute_instance";

fn from_base64(text: &str) -> String {
    String::from_utf8(BASE64_STANDARD.decode(text).unwrap()).unwrap()
}

/// The user data of the first server of a Terraform result.
fn planned(template: &str, cloud: Cloud, inputs: Value) -> String {
    let type_name = if cloud == Cloud::Huawei { HUAWEI } else { "baiducloud_instance" };
    let plan = Plan::new(&Module::of(template, cloud), inputs);
    from_base64(plan.argument(type_name, &["user_data"]).as_str().unwrap())
}

fn with_secret(mut changes: Value) -> String {
    changes["Parameters"] = json!({"Word": {"Type": "String", "NoEcho": true}});
    ros(changes)
}

#[test]
fn any_script_runs_unchanged_and_once() {
    let awkward = "it's \"$x\" `y` \\n %s 中\nEND\nEND_OF_SCRIPT_\n__END_OF_SCRIPT__\nEOT";
    let script = format!("#!/bin/sh\ncat <<'MINE'\n{awkward}\n${{Text}}\nMINE");
    let template = ros(json!({
        "Parameters": {"Text": {"Type": "String", "Default": "END_OF_SCRIPT__"}},
        "Resources": {"Setup": command(json!({"Fn::Sub": script}), json!([{"Ref": "Web"}, {"Ref": "Web"}]))},
    }));
    let user_data = planned(&template, Cloud::Huawei, json!({"text": awkward}));
    assert_eq!(Machine::new().boot(&user_data), format!("{awkward}\n{awkward}\n"));
    let in_aos = decoded(&deployed(&template, Target::Tosca, &[]).0, "web");
    assert_eq!(Machine::new().boot(&in_aos), format!("{awkward}\nEND_OF_SCRIPT__\n"));
}

#[test]
fn a_password_works_beside_user_data_on_huawei() {
    let template = with_secret(with(
        "Web",
        json!({"Password": {"Ref": "Word"}, "UserData": "#!/bin/sh\ncat $FS/shadow"}),
    ));
    assert_eq!(Module::of(&template, Cloud::Huawei).resource(HUAWEI, "web").get("key_pair"), None);
    let in_terraform = planned(&template, Cloud::Huawei, json!({"word": "a'$b-C1"}));
    let mut options = Options::default();
    let in_aos = text(&stackshift::convert(template.as_bytes(), Target::Tosca, &options));
    options.set_parameter("word", "a'$b-C1");
    options.show_secrets = true;
    let in_aos: Value =
        serde_json::from_str(&text(&stackshift::evaluate(in_aos.as_bytes(), &options))).unwrap();
    let in_aos = decoded(&in_aos["resources"], "web");
    for user_data in [in_terraform, in_aos] {
        let machine = Machine::new();
        assert_eq!(machine.boot(&user_data), "root:a'$b-C1\n");
        assert!(machine.file("etc/ssh/sshd_config").starts_with("PasswordAuthentication yes\n"));
        assert!(machine.file("firewall").contains("--uid-owner 0"));
    }
    assert!(!planned(&template, Cloud::Baidu, json!({"word": "a'$b-C1"})).contains("chpasswd"));
}

#[test]
fn a_scaled_server_gets_its_password_too() {
    let template = with_secret(json!({"Resources": {
        "Fleet": {"Type": "ALIYUN::ESS::ScalingGroup", "Properties": {"MinSize": 1, "MaxSize": 2, "VSwitchId": {"Ref": "Sub"}}},
        "Shape": {"Type": "ALIYUN::ESS::ScalingConfiguration", "Properties": {
            "ScalingGroupId": {"Ref": "Fleet"}, "InstanceType": "ecs.g6.large", "ImageId": "centos_7",
            "SecurityGroupId": {"Ref": "Group"}, "Password": {"Ref": "Word"},
        }},
    }}));
    let module = Module::of(&template, Cloud::Huawei);
    assert_eq!(
        module.resource("huaweicloud_as_configuration", "shape")["instance_config"].get("key_name"),
        None
    );
    let plan = Plan::new(&module, json!({"word": "Some-pass1"}));
    let user_data = plan.argument("huaweicloud_as_configuration", &["instance_config", "user_data"]);
    let machine = Machine::new();
    machine.boot(&from_base64(user_data.as_str().unwrap()));
    assert_eq!(machine.file("shadow"), "root:Some-pass1\n");
}

#[test]
fn only_root_can_fetch_user_data_that_holds_the_secret_of_a_command() {
    let setup = command(json!({"Fn::Sub": ": ${Word}; cat $FS/firewall $FS/routes"}), all_of("Web"));
    let template = with_secret(json!({"Resources": {"Setup": setup}}));
    for cloud in [Cloud::Huawei, Cloud::Baidu] {
        let (user_data, machine) = (planned(&template, cloud, json!({"word": "s3cret"})), Machine::new());
        let rest = "-d 169.254.169.254 -p tcp --syn -j DROP";
        let rules = format!(
            "-w -t mangle -I OUTPUT -m owner ! --uid-owner 0 {rest}\n-w -t mangle -I FORWARD {rest}\n"
        );
        assert_eq!(machine.boot(&user_data), rules);
        assert_eq!(machine.file("units"), "enable guard-metadata.service\n");

        machine.install("iptables", "false");
        assert!(machine.boot(&user_data).ends_with("route replace prohibit 169.254.169.254\n"));
        machine.install("ip", "false");
        assert_eq!(machine.boot(&user_data), "");
    }
    let plain = ros(json!({"Resources": {"Setup": command("true", all_of("Web"))}}));
    assert!(!planned(&plain, Cloud::Huawei, json!({})).contains("iptables"));
}

#[test]
fn a_command_waits_for_the_disk_and_the_address_that_it_waited_for() {
    let mut setup = command("echo $(cat $FS/disk $FS/net | wc -l) tries", all_of("Web"));
    setup["DependsOn"] = json!(["Mount", "Bind"]);
    let template = ros(json!({"Resources": {
        "Web": {"Properties": {"AllocatePublicIP": false}},
        "Ip": {"Type": "ALIYUN::VPC::EIP"},
        "Bind": {"Type": "ALIYUN::VPC::EIPAssociation", "Properties": {"AllocationId": {"Ref": "Ip"}, "InstanceId": {"Ref": "Web"}}},
        "Data": {"Type": "ALIYUN::ECS::Disk", "Properties": {"Size": 50, "ZoneId": "cn-hangzhou-i"}},
        "Mount": {"Type": "ALIYUN::ECS::DiskAttachment", "Properties": {"DiskId": {"Ref": "Data"}, "InstanceId": {"Ref": "Web"}}},
        "Setup": setup,
    }}));
    for cloud in [Cloud::Huawei, Cloud::Baidu] {
        let user_data = planned(&template, cloud, json!({}));
        assert_eq!(Machine::new().boot(&user_data), "6 tries\n");
        assert_eq!(paths(&Module::of(&template, cloud).report, "unsupported-feature"), [""; 0]);
        let without_disk = Machine::new();
        without_disk.install("lsblk", "echo vda");
        assert_eq!(without_disk.boot(&user_data), "");
    }
}

#[test]
fn user_data_waits_for_an_address_that_is_bound_late() {
    let script = "#!/bin/sh\necho $(cat $FS/net | wc -l) tries";
    let template = ros(with("Web", json!({"UserData": script})));
    assert_eq!(Machine::new().boot(&planned(&template, Cloud::Baidu, json!({}))), "3 tries\n");
    assert_eq!(planned(&template, Cloud::Huawei, json!({})), script);

    let from_aos = AOS_SERVERS.replace("ZWNobyBoaQ==", &BASE64_STANDARD.encode(script));
    let (resources, _) = deployed(&from_aos, Target::Ros, &[]);
    assert_eq!(
        Machine::new().boot(resources["app[0]"]["properties"]["UserData"].as_str().unwrap()),
        "3 tries\n"
    );
}

#[test]
fn a_cloud_config_stays_a_part_of_its_own() {
    let config = "#cloud-config\npackages: [nginx]\n";
    let template = ros(json!({"Resources": {
        "Web": {"Properties": {"UserData": config}},
        "Setup": command("echo after", all_of("Web")),
    }}));
    let archive = planned(&template, Cloud::Huawei, json!({}));
    let parts = archive.split("--stackshift-part").filter_map(|part| part.split_once("base64\n\n"));
    let parts: Vec<_> = parts.map(|(_, body)| from_base64(body.trim())).collect();
    assert_eq!((parts.len(), parts[0].as_str()), (2, config));
    assert_eq!(Machine::new().boot(&parts[1]), "after\n");
}

#[test]
fn a_windows_script_gets_the_header_of_its_new_cloud_and_keeps_its_password() {
    for (old, new) in [("[powershell]", "#ps1"), ("[bat]", "rem cmd")] {
        let properties = json!({"Password": {"Ref": "Word"}, "UserData": format!("{old}\r\necho {old}\r\n")});
        let template = with_secret(with("Web", properties));
        assert_eq!(planned(&template, Cloud::Huawei, json!({})), format!("{new}\r\necho {old}\r\n"));
        let module = Module::of(&template, Cloud::Huawei);
        let server = module.resource(HUAWEI, "web");
        assert_eq!((&server["admin_pass"], server.get("key_pair")), (&json!("${var.word}"), None));
    }
    let from_aos = AOS_SERVERS.replace("ZWNobyBoaQ==", &BASE64_STANDARD.encode("#ps1_sysnative\nGet-Date"));
    assert_eq!(
        deployed(&from_aos, Target::Ros, &[]).0["app[0]"]["properties"]["UserData"],
        "[powershell]\nGet-Date"
    );
}

#[test]
fn long_scripts_are_compressed_before_they_are_given_up() {
    let three = |script: &dyn Fn(u64) -> String| {
        let commands = (0..3).map(|n| (format!("Step{n}"), command(script(n), all_of("Web"))));
        ros(json!({"Resources": commands.collect::<serde_json::Map<_, _>>()}))
    };
    let wordy = three(&|n| format!("{}echo {n}", "# a line that says little\n".repeat(600)));
    let module = Module::of(&wordy, Cloud::Huawei);
    assert!(module.resource(HUAWEI, "web")["user_data"].as_str().unwrap().starts_with("${base64gzip("));
    let (nodes, _) = deployed(&wordy, Target::Tosca, &[]);
    let packed = BASE64_STANDARD.decode(nodes["web"]["properties"]["userData"].as_str().unwrap()).unwrap();
    let mut script = String::new();
    flate2::read::GzDecoder::new(&packed[..]).read_to_string(&mut script).unwrap();
    assert_eq!(Machine::new().boot(&script), "0\n1\n2\n");

    let noise = |seed: u64| {
        let next = |state: &u64| Some(state.wrapping_mul(6364136223846793005).wrapping_add(1));
        let bytes = std::iter::successors(Some(seed), next).map(|state| (state >> 56) as u8);
        format!(": {}", BASE64_STANDARD.encode(bytes.take(13_000).collect::<Vec<_>>()))
    };
    let module = Module::of(&three(&|n| noise(7 * n + 3)), Cloud::Huawei);
    assert_eq!(paths(&module.report, "target-limit").len(), 1);
    assert_eq!(module.resource(HUAWEI, "web")["user_data"], "${base64encode(var.web_user_data)}");
}

#[test]
fn a_script_that_followed_the_set_up_of_another_server_is_a_loss() {
    let mut join = command("join", json!([{"Ref": "Worker"}]));
    join["DependsOn"] = json!("Lead");
    let mut check = command("check", all_of("Web"));
    check["DependsOn"] = json!("Lead");
    let template = ros(json!({"Resources": {
        "Worker": {"Type": "ALIYUN::ECS::Instance", "Properties": {
            "InstanceType": "ecs.g6.large", "ImageId": "centos_7", "VSwitchId": {"Ref": "Sub"}, "SecurityGroupId": {"Ref": "Group"},
        }},
        "Lead": command("lead", all_of("Web")), "Join": join, "Check": check,
    }}));
    assert_eq!(
        paths(&Module::of(&template, Cloud::Huawei).report, "unsupported-feature"),
        ["/Resources/Join"]
    );
}

#[test]
fn a_restart_before_the_last_command_is_a_loss() {
    let losses = |first: &str, second: &str| {
        let commands =
            json!({"First": command(first, all_of("Web")), "Second": command(second, all_of("Web"))});
        paths(&Module::of(&ros(json!({"Resources": commands})), Cloud::Huawei).report, "unsupported-feature")
            .len()
    };
    assert_eq!([losses("yum update\nsudo reboot", "true"), losses("# reboot later", "reboot")], [1, 0]);
}
