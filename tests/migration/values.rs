//! No value of the source's cloud reaches the result.

mod lookups;
pub mod plan;
mod servers;

use serde_json::{Value, json};
use stackshift::Cloud;

use super::{Module, paths, ros, with};

const SERVER: &str = "huaweicloud_compute_instance";

#[test]
fn types_images_and_zones_are_looked_up_and_then_held() {
    let module = Module::of(&ros(json!({})), Cloud::Huawei);
    let flavors = &module.body["data"]["huaweicloud_compute_flavors"]["web"];
    assert_eq!([&flavors["cpu_core_count"], &flavors["memory_size"]], [4, 16]);
    let image = &module.body["data"]["huaweicloud_images_images"]["ubuntu_22_04"];
    assert_eq!(image["name_regex"], r"^Ubuntu 22\.04 server 64bit$");
    let held = json!(["${flavor_id}", "${image_id}", "${availability_zone}"]);
    assert_eq!(module.resource(SERVER, "web")["lifecycle"]["ignore_changes"], held);
}

#[test]
fn different_zones_stay_different() {
    let subnet = |cidr, zone| json!({"Type": "ALIYUN::ECS::VSwitch", "Properties": {"VpcId": {"Ref": "Net"}, "CidrBlock": cidr, "ZoneId": zone}});
    let more = json!({"Resources": {"Far": subnet("10.0.1.0/24", "cn-hangzhou-b"), "Near": subnet("10.0.2.0/24", "cn-hangzhou-i")}});
    let module = Module::of(&ros(more), Cloud::Baidu);
    for (name, position) in [("sub", 0), ("far", 1), ("near", 0)] {
        let zone = format!("${{data.baiducloud_zones.available.zones[{position}].zone_name}}");
        assert_eq!(module.resource("baiducloud_subnet", name)["zone_name"], zone);
    }
}

#[test]
fn values_are_followed_through_parameters_mappings_and_conditions() {
    let mut changes = with(
        "Web",
        json!({
            "InstanceType": {"Fn::FindInMap": ["Sizes", {"Ref": "Stage"}, "Type"]},
            "ImageId": {"Fn::If": ["IsLive", "m-bp1custom", "centos_7_9"]},
            "SystemDiskCategory": {"Ref": "Disk"},
            "VSwitchId": {"Ref": "Subnet"},
            "KeyPairName": "ops-key",
        }),
    );
    changes["Parameters"] = json!({
        "Stage": {"Type": "String", "AllowedValues": ["test", "live"]},
        "Disk": {"Type": "String", "Default": "cloud_ssd", "AllowedValues": ["cloud_ssd", "cloud_essd"]},
        "Subnet": {"Type": "String", "Default": "vsw-bp1abc", "AllowedPattern": "vsw-.*"},
    });
    changes["Mappings"] =
        json!({"Sizes": {"test": {"Type": "ecs.c6.large"}, "live": {"Type": "ecs.r6.2xlarge"}}});
    changes["Conditions"] = json!({"IsLive": {"Fn::Equals": [{"Ref": "Stage"}, "live"]}});
    let module = Module::of(&ros(changes), Cloud::Huawei);

    let sizes = module.body["data"]["huaweicloud_compute_flavors"].as_object().unwrap().values();
    let sizes: Vec<_> = sizes.map(|flavors| [&flavors["cpu_core_count"], &flavors["memory_size"]]).collect();
    assert_eq!(sizes, [[2, 4], [8, 64]]);
    assert_eq!(module.body["variable"]["disk"]["default"], "GPSSD");
    let server = module.resource(SERVER, "web");
    assert_eq!(module.required_input(&server["network"]["uuid"]).get("validation"), None);
    module.required_input(&server["key_pair"]);
    let is_prose =
        |line: &&str| ["#", "description"].iter().any(|start| line.trim_start().starts_with(start));
    for line in module.text.lines().filter(|line| !is_prose(line)) {
        assert!(
            ![
                "ecs.",
                "cloud_ssd",
                "cloud_essd",
                "vsw-",
                "m-bp1",
                "cn-hangzhou",
                "cn-beijing",
                "cn-shanghai",
                "ops-key"
            ]
            .iter()
            .any(|value| line.contains(value)),
            "{line}"
        );
    }
}

#[test]
fn a_parameter_that_decides_something_keeps_its_meaning() {
    let mut changes = with(
        "Web",
        json!({"InstanceType": {"Ref": "Size"}, "SystemDiskSize": {"Fn::If": ["IsBig", 200, 50]}}),
    );
    changes["Parameters"] = json!({"Size": {"Type": "String", "Default": "ecs.g6.4xlarge"}});
    changes["Conditions"] = json!({"IsBig": {"Fn::Equals": [{"Ref": "Size"}, "ecs.g6.4xlarge"]}});
    let module = Module::of(&ros(changes), Cloud::Huawei);
    assert_eq!(module.body["variable"]["size"]["default"], "16c64g");
    assert_eq!(module.body["locals"]["is_big"], r#"${var.size == "16c64g"}"#);
    assert_eq!(module.body["data"]["huaweicloud_compute_flavors"]["web"]["cpu_core_count"], 16);
}

#[test]
fn what_has_no_twin_is_asked_for() {
    for (machine, image) in
        [("ecs.i3.xlarge", "freebsd_13_x64_30G_alibase_"), ("ecs.f3-c4f1.xlarge", "m-bp1own")]
    {
        let module =
            Module::of(&ros(with("Web", json!({"InstanceType": machine, "ImageId": image}))), Cloud::Baidu);
        let server = module.resource("baiducloud_instance", "web");
        module.required_input(&server["instance_spec"]);
        assert!(module.required_input(&server["image_id"])["description"].as_str().unwrap().contains(image));
    }
}

#[test]
fn a_ros_server_has_a_public_address_unless_it_declines() {
    let addresses = |properties| {
        Module::of(&ros(with("Web", properties)), Cloud::Huawei).all("huaweicloud_vpc_eip").len()
    };
    assert_eq!(addresses(json!({})), 1);
    assert_eq!(addresses(json!({"AllocatePublicIP": "false", "InternetMaxBandwidthOut": 5})), 0);
    assert_eq!(addresses(json!({"InternetMaxBandwidthOut": 0})), 0);
}

#[test]
fn only_what_the_source_prepays_is_prepaid() {
    for (properties, billing) in [
        (json!({}), json!(["postPaid", null, null])),
        (json!({"Period": 12}), json!(["postPaid", null, null])),
        (json!({"InstanceChargeType": "Reserved"}), json!(["postPaid", null, null])),
        (json!({"InstanceChargeType": "PrePaid", "PeriodUnit": "Week"}), json!(["postPaid", null, null])),
        (json!({"InstanceChargeType": "Subscription", "Period": 3}), json!(["prePaid", 3, "month"])),
        (json!({"InstanceChargeType": "PrePaid", "Period": 24}), json!(["prePaid", 2, "year"])),
    ] {
        let module = Module::of(&ros(with("Web", properties.clone())), Cloud::Huawei);
        let server = module.resource(SERVER, "web");
        assert_eq!(
            json!([server["charging_mode"], server["period"], server["period_unit"]]),
            billing,
            "{properties}"
        );
    }
}

#[test]
fn a_term_that_huawei_cannot_sell_is_not_shortened_in_silence() {
    for (months, is_shortened) in [(18, true), (12, false)] {
        let template = ros(with("Web", json!({"InstanceChargeType": "PrePaid", "Period": months})));
        let module = Module::of(&template, Cloud::Huawei);
        let server = module.resource(SERVER, "web");
        assert_eq!(json!([server["period"], server["period_unit"]]), json!([1, "year"]));
        let warned = paths(&module.report, "approximate-value");
        assert_eq!(warned.contains(&"/Resources/Web/Properties/Period"), is_shortened);
    }
}

#[test]
fn the_limits_of_the_target_are_applied_and_named() {
    let script = "curl http://100.100.100.200/latest/meta-data/";
    let properties =
        json!({"InstanceName": "my web", "SystemDiskSize": 20, "Password": "Some-pass1", "UserData": script});
    let module = Module::of(&ros(with("Web", properties)), Cloud::Huawei);
    let server = module.resource(SERVER, "web");
    assert_eq!(json!([server["name"], server["system_disk_size"]]), json!(["my-web", 40]));
    let warned = paths(&module.report, "approximate-value");
    assert_eq!(paths(&module.report, "source-address"), ["/Resources/Web/Properties/UserData"]);
    for property in ["InstanceName", "SystemDiskSize"] {
        assert!(warned.contains(&format!("/Resources/Web/Properties/{property}").as_str()), "{property}");
    }
}

#[test]
fn disks_beyond_the_most_that_a_server_takes_are_a_loss() {
    let disks: Vec<_> = (50..56).map(|size| json!({"Size": size})).collect();
    let module = Module::of(&ros(with("Web", json!({"DiskMappings": disks}))), Cloud::Baidu);
    assert_eq!(module.resource("baiducloud_instance", "web")["cds_disks"].as_array().unwrap().len(), 5);
    assert!(paths(&module.report, "target-limit").contains(&"/Resources/Web/Properties/DiskMappings/5/Size"));
}

#[test]
fn a_word_is_known_in_any_letter_case() {
    let rule = json!({"IpProtocol": "Tcp", "PortRange": "22/22", "SourceCidrIp": "10.0.0.0/8", "Policy": {"Ref": "Policy"}});
    let mut changes = with("Group", json!({"SecurityGroupIngress": [rule]}));
    changes["Parameters"] = json!({"Policy": {"Type": "String", "Default": "Accept"}});
    let module = Module::of(&ros(changes), Cloud::Huawei);
    let rules = module.all("huaweicloud_networking_secgroup_rule");
    let rule = rules.iter().find(|rule| rule["protocol"] == "tcp").unwrap();
    assert!(rule["action"].as_str().unwrap().contains(r#"lower(var.policy) != "accept""#), "{rule}");
}

#[test]
fn long_lists_do_not_nest() {
    let many = |item: fn(usize) -> Value| (0..3000).map(item).collect::<Vec<_>>();
    let words: serde_json::Map<_, _> = (0..3000).map(|n| (format!("k{n}"), json!("v"))).collect();
    let template = ros(json!({"Resources": {
        "Net": {"Properties": {"Tags": many(|n| json!({"Key": format!("k{n}"), "Value": "v"}))}},
        "Files": {"Type": "ALIYUN::OSS::Bucket", "Properties": {"BucketName": "files", "CORSConfiguration": {
            "CORSRule": many(|_| json!({"AllowedOrigin": ["*"], "AllowedMethod": ["GET"]})),
        }}},
        "Run": {"Type": "ALIYUN::ECS::RunCommand", "Properties": {
            "Type": "RunShellScript", "CommandContent": "true", "InstanceIds": [{"Ref": "Web"}], "Parameters": words,
        }},
    }}));
    let module = Module::of(&template, Cloud::Huawei);
    assert!(module.text.contains("k2999"));
    assert!(
        paths(&module.report, "unmapped-property").contains(&"/Resources/Run/Properties/Parameters/k100")
    );
}
