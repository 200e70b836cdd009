//! Buckets and file systems.

use serde_json::{Value, json};
use stackshift::{Cloud, Target};

use super::sql::AOS;
use super::{Module, deployed, paths, ros};

const POLICY: &str = "huaweicloud_obs_bucket_policy";

fn bucket(mut properties: Value) -> String {
    properties["BucketName"] = json!("shop-media");
    let resources = json!({"Media": {"Type": "ALIYUN::OSS::Bucket", "Properties": properties}});
    json!({"ROSTemplateFormatVersion": "2015-09-01", "Resources": resources}).to_string()
}

/// The usual stack with a file system, whose mount target has a group with these rules.
fn shared(rules: &[Value]) -> String {
    let nas =
        |kind: &str, properties| json!({"Type": format!("ALIYUN::NAS::{kind}"), "Properties": properties});
    let mut resources = json!({
        "Files": nas("FileSystem", json!({"ProtocolType": "NFS", "StorageType": "Performance"})),
        "Users": nas("AccessGroup", json!({"AccessGroupName": "users", "AccessGroupType": "Vpc"})),
        "Mount": nas("MountTarget", json!({
            "FileSystemId": {"Ref": "Files"}, "AccessGroupName": "users", "NetworkType": "Vpc",
            "VpcId": {"Ref": "Net"}, "VSwitchId": {"Ref": "Sub"},
        })),
    });
    for (position, mut rule) in rules.iter().cloned().enumerate() {
        rule["AccessGroupName"] = json!({"Ref": "Users"});
        resources[format!("Rule{position}")] = nas("AccessRule", rule);
    }
    ros(json!({"Resources": resources}))
}

#[test]
fn a_public_bucket_lets_anyone_read_objects_and_nobody_list_them() {
    let template = bucket(json!({"AccessControl": "public-read"}));
    let module = Module::of(&template, Cloud::Huawei);
    assert_eq!(module.resource("huaweicloud_obs_bucket", "media")["acl"], "private");
    let policy = module.resource(POLICY, "media_public")["policy"].to_string();
    assert!(
        policy.contains("GetObject") && !policy.contains("PutObject") && policy.contains("/*"),
        "{policy}"
    );

    let (nodes, report) = deployed(&template, Target::Tosca, &[]);
    assert_eq!(nodes["media"]["properties"]["acl"], "private");
    assert_eq!(paths(&report, "closed"), ["/Resources/Media/Properties/AccessControl"]);
    assert_eq!(Module::of(AOS, Cloud::Baidu).resource("baiducloud_bos_bucket", "media")["acl"], "private");
}

#[test]
fn a_restriction_that_is_lost_closes_the_bucket() {
    for restriction in
        [json!({"RefererConfiguration": {"AllowEmptyReferer": false}}), json!({"BlockPublicAccess": true})]
    {
        let mut properties = restriction;
        properties["AccessControl"] = json!("public-read");
        let template = bucket(properties);
        assert!(Module::of(&template, Cloud::Huawei).all(POLICY).is_empty());
        assert_eq!(
            Module::of(&template, Cloud::Baidu).resource("baiducloud_bos_bucket", "media")["acl"],
            "private"
        );
    }
    for (effect, buckets) in [("Allow", 1), ("Deny", 0)] {
        let module =
            Module::of(&bucket(json!({"Policy": {"Statement": [{"Effect": effect}]}})), Cloud::Baidu);
        assert_eq!(module.all("baiducloud_bos_bucket").len(), buckets);
        assert_eq!(paths(&module.report, "closed").len(), 1);
    }
}

#[test]
fn storage_classes_are_translated_by_what_they_are() {
    for (class, redundancy, huawei, baidu) in
        [("Archive", "LRS", "COLD", "ARCHIVE"), ("IA", "ZRS", "WARM", "MAZ_STANDARD_IA")]
    {
        let template = bucket(json!({"StorageClass": class, "RedundancyType": redundancy}));
        let class = |cloud, type_name| {
            Module::of(&template, cloud).resource(type_name, "media")["storage_class"].clone()
        };
        assert_eq!(class(Cloud::Huawei, "huaweicloud_obs_bucket"), huawei);
        assert_eq!(class(Cloud::Baidu, "baiducloud_bos_bucket"), baidu);
    }
}

#[test]
fn a_file_system_admits_only_the_clients_that_no_rule_limits() {
    let template = shared(&[
        json!({"SourceCidrIp": "10.0.8.0/24", "Priority": 1}),
        json!({"SourceCidrIp": "10.0.0.0/16", "Priority": 5, "RWAccessType": "RDONLY"}),
        json!({"SourceCidrIp": "10.0.9.0/24", "Priority": 9}),
        json!({"SourceCidrIp": "10.1.0.0/24", "UserAccessType": "root_squash"}),
    ]);
    let module = Module::of(&template, Cloud::Huawei);
    let system = module.resource("huaweicloud_sfs_turbo", "files");
    assert_eq!(
        [&system["share_type"], &system["auto_create_security_group_rules"]],
        ["PERFORMANCE", "false"]
    );
    assert_eq!(system["subnet_id"], "${huaweicloud_vpc_subnet.sub.id}");
    let mut rules = module.all("huaweicloud_networking_secgroup_rule");
    rules.retain(|rule| rule["security_group_id"] == system["security_group_id"]);
    assert!(rules.len() == 6 && rules.iter().all(|rule| rule["remote_ip_prefix"] == "10.0.8.0/24"));
    assert_eq!(paths(&module.report, "closed"), ["/Resources/Rule1", "/Resources/Rule2", "/Resources/Rule3"]);
}

#[test]
fn without_access_rules_only_what_is_open_anyway_is_built() {
    for (range, is_built) in [("0.0.0.0/0", true), ("10.0.8.0/24", false)] {
        let template = shared(&[json!({"SourceCidrIp": range})]);
        let module = Module::of(&template, Cloud::Baidu);
        assert_eq!(module.all("baiducloud_cfs_mount_target").len(), usize::from(is_built));
        let (nodes, report) = deployed(&template, Target::Tosca, &[]);
        assert_eq!(nodes.get("files").is_some(), is_built);
        assert_eq!(paths(&report, "closed").contains(&"/Resources/Files"), !is_built);
    }
}

#[test]
fn a_read_only_file_system_stays_so() {
    let module = Module::of(AOS, Cloud::Alibaba);
    assert_eq!(
        module.resource("alicloud_nas_access_rule", "manuals_mount_anywhere")["rw_access_type"],
        "RDONLY"
    );
    assert!(Module::of(AOS, Cloud::Baidu).all("baiducloud_cfs_mount_target").is_empty());
}

#[test]
fn a_mount_target_with_a_security_group_places_its_file_system_and_admits_nobody() {
    let mut template: Value = serde_json::from_str(&shared(&[json!({"SourceCidrIp": "0.0.0.0/0"})])).unwrap();
    template["Resources"]["Mount"]["Properties"]["SecurityGroupId"] = json!({"Ref": "Group"});
    let module = Module::of(&template.to_string(), Cloud::Huawei);
    let system = module.resource("huaweicloud_sfs_turbo", "files");
    assert_eq!(system["subnet_id"], "${huaweicloud_vpc_subnet.sub.id}");
    let rules = module.all("huaweicloud_networking_secgroup_rule");
    assert!(rules.iter().all(|rule| rule["security_group_id"] != system["security_group_id"]));
    assert_eq!(paths(&module.report, "closed"), ["/Resources/Mount/Properties/SecurityGroupId"]);
}

#[test]
fn a_script_that_mounts_with_nfs_4_is_a_loss_where_there_is_only_3() {
    let mut template: Value = serde_json::from_str(&shared(&[json!({"SourceCidrIp": "0.0.0.0/0"})])).unwrap();
    let script = "#!/bin/sh\nmount -t nfs -o vers=4.0 ${Mount.MountTargetDomain}:/ /mnt";
    template["Resources"]["Web"]["Properties"]["UserData"] = json!({"Fn::Sub": script});
    for (cloud, is_lost) in [(Cloud::Huawei, true), (Cloud::Baidu, false)] {
        let report = Module::of(&template.to_string(), cloud).report;
        assert_eq!(report.findings.iter().any(|found| found.message.contains("NFS version 4")), is_lost);
    }
}
