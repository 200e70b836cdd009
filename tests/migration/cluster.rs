//! Kubernetes clusters and their nodes.

use serde_json::{Value, json};
use stackshift::{Cloud, Target};

use super::{Module, deployed, paths, ros};

const CLUSTER: &str = "/Resources/Kube";

/// The usual template, with a cluster of three workers that has these properties as well.
fn with_cluster(more: Value) -> Value {
    let mut properties = json!({
        "Name": "Shop", "VpcId": {"Ref": "Net"}, "VSwitchIds": [{"Ref": "Sub"}], "SecurityGroupId": {"Ref": "Group"},
        "KubernetesVersion": "1.29.3-aliyun.1", "WorkerInstanceTypes": ["ecs.g6.xlarge"], "KeyPair": "ops",
    });
    properties.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    json!({"Resources": {
        "Web": {"Properties": {"AllocatePublicIP": false}},
        "Kube": {"Type": "ALIYUN::CS::ManagedKubernetesCluster", "Properties": properties},
    }})
}

fn with_pool() -> Value {
    let mut changes = with_cluster(json!({"NumOfNodes": 0}));
    changes["Resources"]["Batch"] = json!({"Type": "ALIYUN::CS::ClusterNodePool", "Properties": {
        "ClusterId": {"Ref": "Kube"},
        "AutoScaling": {"Enable": true, "MinInstances": 2, "MaxInstances": 9},
        "ScalingGroup": {
            "VSwitchIds": [{"Ref": "Sub"}], "InstanceTypes": ["ecs.g6.xlarge"], "SystemDiskSize": 80,
            "KeyPair": "ops", "InstanceChargeType": "PrePaid", "Period": 12,
        },
        "KubernetesConfig": {
            "Labels": [{"Key": "tier", "Value": "batch"}], "Taints": [{"Key": "only", "Value": "jobs"}],
        },
    }});
    changes
}

const AOS_CLUSTER: &str = "
tosca_definitions_version: huaweicloud_tosca_version_1_0
node_templates:
  net: {type: HuaweiCloud.VPC.VPC, properties: {cidr: 192.168.0.0/16}}
  sub:
    type: HuaweiCloud.VPC.Subnet
    properties: {vpcId: {get_reference: net}, cidr: 192.168.4.0/24, gateway: 192.168.4.1}
  kube:
    type: HuaweiCloud.CCE.Cluster
    properties:
      {vpcId: {get_reference: net}, subnetId: {get_reference: sub}, flavor: cce.s2.small, version: v1.15,
       containerNetworkCIDR: 172.16.0.0/16}
  nodes:
    type: HuaweiCloud.CCE.NodePool
    properties:
      {name: nodes, clusterId: {get_reference: kube}, availabilityZone: cn-north-4b, flavor: s6.xlarge.4,
       instances: 4, sshKeyName: ops, rootVolume: {volumeType: SSD, size: 50},
       dataVolumes: [{volumeType: SAS, size: 100}], labels: [{key: tier, value: web}], postInstall: date}
  app:
    type: HuaweiCloud.CCE.ConfigMap
    properties: {clusterId: {get_reference: kube}, name: app, data: {}}
";

#[test]
fn the_endpoint_is_public_only_where_the_source_asks() {
    for is_public in [None, Some(false), Some(true)] {
        let template = ros(with_cluster(json!({"EndpointPublicAccess": is_public})));
        let huawei = Module::of(&template, Cloud::Huawei);
        let address = json!("${huaweicloud_vpc_eip.kube_endpoint.address}");
        let expected = (is_public == Some(true)).then_some(&address);
        assert_eq!(huawei.resource("huaweicloud_cce_cluster", "kube").get("eip"), expected);
        let baidu = Module::of(&template, Cloud::Baidu);
        let spec = &baidu.resource("baiducloud_ccev2_cluster", "kube")["cluster_spec"];
        assert_eq!(spec["master_config"]["exposed_public"], is_public == Some(true));
    }
}

#[test]
fn on_alibaba_no_default_adds_an_endpoint_a_gateway_or_workers() {
    let module = Module::of(AOS_CLUSTER, Cloud::Alibaba);
    let cluster = module.resource("alicloud_cs_managed_kubernetes", "kube");
    assert_eq!([&cluster["slb_internet_enabled"], &cluster["new_nat_gateway"]], [false; 2]);
    assert_eq!([&cluster["pod_cidr"], &cluster["service_cidr"]], ["172.16.0.0/16", "10.247.0.0/16"]);
    module.required_input(&cluster["version"]);
    let pool = module.resource("alicloud_cs_kubernetes_node_pool", "nodes");
    assert_eq!(pool["vswitch_ids"], json!(["${alicloud_vswitch.sub.id}"]));
    assert_eq!(pool["instance_charge_type"], "PostPaid");

    let given =
        ["zone", "KubernetesVersion", "KeyPairName", "NodesContainerdVersion"].map(|name| (name, "x"));
    let (resources, report) = deployed(AOS_CLUSTER, Target::Ros, &given);
    let cluster = &resources["kube"]["properties"];
    assert_eq!([&cluster["EndpointPublicAccess"], &cluster["SnatEntry"]], [false; 2]);
    assert_eq!([&cluster["NumOfNodes"], &resources["nodes"]["properties"]["Count"]], [0, 4]);
    let workload = report.findings.iter().find(|found| found.path == "/node_templates/app").unwrap();
    assert!(workload.help.as_ref().unwrap().contains("kubectl"));
}

#[test]
fn nodes_keep_their_group_and_without_one_get_their_own() {
    let module = Module::of(&ros(with_pool()), Cloud::Huawei);
    let group = json!("${huaweicloud_networking_secgroup.group.id}");
    assert_eq!(module.resource("huaweicloud_cce_cluster", "kube")["security_group_id"], group);
    assert_eq!(module.resource("huaweicloud_cce_node_pool", "batch")["security_groups"], json!([group]));
    assert_eq!(paths(&module.report, "closed"), [""; 0]);

    let module = Module::of(&ros(with_cluster(json!({"SecurityGroupId": null}))), Cloud::Huawei);
    let own = &module.resource("huaweicloud_cce_cluster", "kube")["security_group_id"];
    assert_eq!(own, "${huaweicloud_networking_secgroup.kube_nodes.id}");
    let rules = module.all("huaweicloud_networking_secgroup_rule");
    assert!(rules.iter().any(|rule| rule["security_group_id"] == *own && rule["remote_group_id"] == *own));
}

#[test]
fn the_group_of_the_nodes_admits_the_control_plane_and_the_pods() {
    let admitted = |changes: Value| {
        let module = Module::of(&ros(with_cluster(changes)), Cloud::Huawei);
        let rules = module.all("huaweicloud_networking_secgroup_rule").into_iter();
        let inbound =
            rules.filter(|rule| rule["direction"] == "ingress" && rule.get("remote_group_id").is_none());
        let mut all: Vec<_> =
            inbound.map(|rule| json!([rule["remote_ip_prefix"], rule["ports"]]).to_string()).collect();
        all.sort();
        all
    };
    let pods = r#"["172.30.0.0/16",null]"#;
    let within = json!({"ContainerCidr": "172.30.0.0/16", "VSwitchIds": [{"Ref": "Sub"}]});
    assert_eq!(admitted(within), [r#"["10.0.8.0/24","10250"]"#, pods]);
    let outside = json!({"ContainerCidr": "172.30.0.0/16", "VSwitchIds": ["vsw-1"]});
    let outside = admitted(outside);
    assert!(
        outside[0].contains("data.huaweicloud_vpc_subnet.kube.cidr") && outside[1] == pods,
        "{outside:?}"
    );
}

#[test]
fn the_flavor_of_a_cluster_manages_all_its_nodes() {
    let module = Module::of(&ros(with_cluster(json!({"NumOfNodes": 80}))), Cloud::Huawei);
    let flavor = module.resource("huaweicloud_cce_cluster", "kube")["flavor_id"].as_str().unwrap();
    assert!(flavor.ends_with(".medium"), "{flavor}");
}

#[test]
fn aos_leaves_a_cluster_to_the_remainder() {
    let outcome = stackshift::convert(ros(with_pool()).as_bytes(), Target::Tosca, &Default::default());
    assert_eq!(paths(&outcome.report, "unmapped-type"), [CLUSTER, "/Resources/Batch"]);
    let mut dropped = outcome.report.findings.iter().filter(|found| found.code == "unmapped-type");
    assert!(dropped.all(|found| found.help.as_ref().unwrap().contains("--remainder")));
}

#[test]
fn the_nat_that_a_cluster_implies_is_written_out() {
    let module = Module::of(&ros(with_cluster(json!({}))), Cloud::Baidu);
    let route = module.resource("baiducloud_route_rule", "kube_outbound_route_sub");
    assert_eq!(route["route_table_id"], "${baiducloud_vpc.net.route_table_id}");
    assert_eq!(route["next_hop_id"], "${baiducloud_nat_gateway.kube_gateway.id}");
    let rule = module.resource("baiducloud_nat_snat_rule", "kube_outbound_sub");
    assert_eq!(rule["source_cidr"], "${baiducloud_subnet.sub.cidr}");
    let pool = module.resource("baiducloud_ccev2_instance_group", "kube_pool");
    assert_eq!(pool["depends_on"], json!(["${baiducloud_nat_snat_rule.kube_outbound_sub}"]));

    let module = Module::of(&ros(with_cluster(json!({"SnatEntry": false}))), Cloud::Baidu);
    assert!(module.all("baiducloud_nat_gateway").is_empty() && module.all("baiducloud_eip").is_empty());
}

#[test]
fn a_gateway_and_rules_of_the_stack_are_not_made_twice() {
    let mut changes = super::nat::for_both_subnets();
    changes["Resources"]["Kube"] = with_cluster(json!({}))["Resources"]["Kube"].take();
    for clients in [json!([{"Ref": "Sub"}, {"Ref": "Back"}]), json!([{"Ref": "Back"}])] {
        changes["Resources"]["Out"]["Properties"]["SourceVSwitchIds"] = clients;
        let module = Module::of(&ros(changes.clone()), Cloud::Huawei);
        let counts = ["huaweicloud_nat_gateway", "huaweicloud_nat_snat_rule"].map(|of| module.all(of).len());
        assert_eq!(counts, [1, 2]);
    }
}

#[test]
fn in_a_network_from_outside_the_missing_nat_is_a_loss() {
    let outside = json!({"VpcId": "vpc-1", "VSwitchIds": ["vsw-1"], "SnatEntry": true});
    let module = Module::of(&ros(with_cluster(outside)), Cloud::Huawei);
    assert!(module.all("huaweicloud_nat_gateway").is_empty());
    assert_eq!(paths(&module.report, "unmapped-property"), [format!("{CLUSTER}/Properties/SnatEntry")]);
}

#[test]
fn a_pool_keeps_its_bounds_order_labels_and_taints() {
    let module = Module::of(&ros(with_pool()), Cloud::Huawei);
    assert_eq!(module.all("huaweicloud_cce_node_pool").len(), 1);
    let pool = module.resource("huaweicloud_cce_node_pool", "batch");
    assert_eq!([&pool["initial_node_count"], &pool["min_node_count"], &pool["max_node_count"]], [2, 2, 9]);
    assert_eq!([&pool["charging_mode"], &pool["period_unit"]], ["prePaid", "year"]);
    assert_eq!(pool["labels"], json!({"tier": "batch"}));
    assert_eq!(pool["taints"], json!({"key": "only", "value": "jobs", "effect": "NoSchedule"}));
    assert_eq!([&pool["root_volume"]["size"], &pool["data_volumes"]["size"]], [80, 100]);
    assert_eq!(module.resource("huaweicloud_cce_cluster", "kube")["charging_mode"], "postPaid");
}

#[test]
fn later_add_ons_are_a_loss_unless_every_cluster_has_them() {
    let mut template = with_cluster(json!({}));
    let properties =
        json!({"ClusterId": {"Ref": "Kube"}, "Addons": [{"Name": "coredns"}, {"Name": "arms-prometheus"}]});
    template["Resources"]["More"] = json!({"Type": "ALIYUN::CS::ClusterAddons", "Properties": properties});
    let report = Module::of(&ros(template), Cloud::Huawei).report;
    assert_eq!(paths(&report, "unmapped-property"), ["/Resources/More/Properties/Addons/1"]);
}

#[test]
fn versions_and_add_ons_do_not_move_by_name() {
    let add_ons = json!({"Addons": [{"Name": "flannel"}, {"Name": "logtail-ds"}]});
    let module = Module::of(&ros(with_cluster(add_ons)), Cloud::Huawei);
    let cluster = module.resource("huaweicloud_cce_cluster", "kube");
    assert_eq!([&cluster["cluster_version"], &cluster["name"]], ["v1.29", "shop"]);
    assert_eq!(paths(&module.report, "unmapped-property"), [format!("{CLUSTER}/Properties/Addons/1")]);

    let module = Module::of(&ros(with_cluster(json!({}))), Cloud::Baidu);
    assert_eq!(module.resource("baiducloud_ccev2_cluster", "kube")["cluster_spec"]["k8s_version"], "1.30.1");
}

#[test]
fn a_record_that_a_parameter_gives_leaves_no_old_value_behind() {
    let mut changes = with_pool();
    let group = &mut changes["Resources"]["Batch"]["Properties"]["ScalingGroup"];
    let mut default = std::mem::replace(group, json!({"Ref": "Nodes"}));
    default["VSwitchIds"] = json!(["vsw-1"]);
    changes["Parameters"] = json!({"Nodes": {"Type": "Json", "Default": default}});
    let module = Module::of(&ros(changes), Cloud::Huawei);
    assert_eq!(module.resource("huaweicloud_cce_node_pool", "batch")["root_volume"]["size"], 80);
    assert!(!module.text.contains("ecs.g6"), "{}", module.text);
}
