//! A whole stack: two zones, NAT, a balancer, counted servers, MySQL, Redis and a bucket.

use serde_json::{Value, json};
use stackshift::{Cloud, Options, Status, Target};

use super::{Module, deployed, text};

const ROS: &str = include_str!("../../fixtures/ros/three-tier.yml");
const AOS: &str = include_str!("../../fixtures/tosca/three-tier-aos.yml");

#[test]
fn no_resource_is_dropped_on_another_provider() {
    for (template, cloud) in
        [(ROS, Cloud::Huawei), (ROS, Cloud::Baidu), (AOS, Cloud::Alibaba), (AOS, Cloud::Baidu)]
    {
        let report = Module::of(template, cloud).report;
        let dropped: Vec<_> = report.resources.iter().filter(|one| one.status == Status::Dropped).collect();
        assert!(dropped.is_empty(), "{cloud}: {dropped:?}");
    }
}

#[test]
fn no_value_of_the_old_cloud_is_left() {
    for (template, cloud, values) in [
        (
            ROS,
            Cloud::Huawei,
            ["\"ecs.", "\"cn-shanghai", "_alibase_", "\"mysql.n", "\"redis.master", "\"cloud_essd"],
        ),
        (AOS, Cloud::Baidu, ["\"s6.", "\"cn-east", "\"3a64bd37", "\"rds.mysql", "\"ULTRAHIGH", "\"5_bgp"]),
    ] {
        let text = Module::of(template, cloud).text;
        assert_eq!(values.iter().find(|value| text.contains(**value)), None);
    }
}

#[test]
fn ros_to_aos_and_back_keeps_topology_ranges_ports_sizes_and_counts() {
    let there = text(&stackshift::convert(ROS.as_bytes(), Target::Tosca, &Options::default()));
    let (resources, _) = deployed(&there, Target::Ros, &[]);
    let all = |type_name: &str, property: &str| -> Value {
        let of_type = resources
            .as_object()
            .unwrap()
            .values()
            .filter(|one| one["type"] == format!("ALIYUN::{type_name}"));
        of_type.map(|one| one["properties"][property].clone()).collect()
    };
    let id_of = |name: &str| json!({"$unknown": format!("${{{name}}}")});
    for (type_name, property, expected) in [
        ("ECS::VPC", "CidrBlock", json!(["10.20.0.0/16"])),
        ("ECS::VSwitch", "CidrBlock", json!(["10.20.1.0/24", "10.20.2.0/24"])),
        ("ECS::VSwitch", "VpcId", json!([id_of("net"), id_of("net")])),
        // The second for 8080 lets in Huawei's balancer.
        ("ECS::SecurityGroupIngress", "PortRange", json!(["8080/8080", "22/22", "8080/8080", "3306/3306"])),
        ("ECS::Instance", "InstanceType", json!(vec!["ecs.g6.large"; 3])),
        ("ECS::Instance", "SystemDiskSize", json!(vec![60; 3])),
        ("ECS::Instance", "VSwitchId", json!(vec![id_of("WebSubnet"); 3])),
        ("VPC::NatGateway", "VSwitchId", json!([id_of("WebSubnet")])),
        ("SLB::Listener", "ListenerPort", json!([80])),
        ("RDS::DBInstance", "DBInstanceStorage", json!([100])),
        ("RDS::DBInstance", "VSwitchId", json!([id_of("DataSubnet")])),
        ("OSS::Bucket", "BucketName", json!(["shop-assets-example"])),
    ] {
        assert_eq!(all(type_name, property), expected, "{type_name} {property}");
    }
}
