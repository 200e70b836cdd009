//! Stacks that move to another cloud, through the public API.

mod acls;
mod addressing;
mod applied_baidu;
mod applied_huawei;
mod balancers;
mod cluster;
mod dns;
mod firewalls;
mod flavors;
mod nat;
mod packets;
mod placement;
mod production;
mod remainder;
mod routes;
mod scaling;
mod scripts;
mod snapshots;
mod sql;
mod storage;
mod three_tier;
mod value_map;
mod values;
mod vpn;
mod whitelists;

use serde_json::{Value, json};
use stackshift::{Cloud, Options, Outcome, Report, Severity, Target};

/// A Terraform result as JSON, in which an expression reads `${...}`.
struct Module {
    body: Value,
    text: String,
    report: Report,
}

impl Module {
    fn of(template: &str, cloud: Cloud) -> Self {
        Self::with(template, cloud, Options::default())
    }

    fn with(template: &str, cloud: Cloud, mut options: Options) -> Self {
        options.cloud = Some(cloud);
        let outcome = stackshift::convert(template.as_bytes(), Target::Terraform, &options);
        let text = text(&outcome);
        Self { body: hcl::from_str(&text).unwrap(), text, report: outcome.report }
    }

    fn resource(&self, type_name: &str, name: &str) -> &Value {
        let found = &self.body["resource"][type_name][name];
        assert!(found.is_object(), "no {type_name}.{name} in\n{}", self.text);
        found
    }

    fn all(&self, type_name: &str) -> Vec<&Value> {
        self.body["resource"][type_name].as_object().into_iter().flat_map(|named| named.values()).collect()
    }

    /// The variable that an argument is, which must have no default.
    fn required_input(&self, argument: &Value) -> &Value {
        let name = argument.as_str().and_then(|text| text.strip_prefix("${var.")?.strip_suffix('}'));
        let variable = &self.body["variable"][name.unwrap_or_else(|| panic!("{argument} is no variable"))];
        assert!(variable.is_object() && variable.get("default").is_none(), "{variable}");
        variable
    }
}

fn text(outcome: &Outcome) -> String {
    outcome.text.clone().unwrap_or_else(|| {
        let errors = outcome.report.findings.iter().filter(|found| found.severity == Severity::Error);
        panic!("{:#?}", errors.map(|error| [&error.path, &error.message]).collect::<Vec<_>>())
    })
}

/// The paths of the findings with a code.
fn paths<'a>(report: &'a Report, code: &str) -> Vec<&'a str> {
    report.findings.iter().filter(|found| found.code == code).map(|found| found.path.as_str()).collect()
}

/// What a result in another dialect deploys with the given parameters.
fn deployed(template: &str, to: Target, parameters: &[(&str, &str)]) -> (Value, Report) {
    let outcome = stackshift::convert(template.as_bytes(), to, &Options::default());
    let mut options = Options::default();
    parameters.iter().for_each(|(name, value)| options.set_parameter(name, value));
    let evaluated: Value =
        serde_json::from_str(&text(&stackshift::evaluate(text(&outcome).as_bytes(), &options))).unwrap();
    (evaluated["resources"].clone(), outcome.report)
}

/// A ROS template with a network, a subnet, a group and a server, with `changes` merged in.
fn ros(changes: Value) -> String {
    fn merge(base: &mut Value, changes: Value) {
        match changes {
            Value::Object(members)
                if base.is_object() && !members.keys().any(|key| key == "Ref" || key.starts_with("Fn::")) =>
            {
                members.into_iter().for_each(|(key, change)| merge(&mut base[key], change));
            }
            whole => *base = whole,
        }
    }
    let mut template = json!({
        "ROSTemplateFormatVersion": "2015-09-01",
        "Resources": {
            "Net": {"Type": "ALIYUN::ECS::VPC", "Properties": {"CidrBlock": "10.0.0.0/16"}},
            "Sub": {
                "Type": "ALIYUN::ECS::VSwitch",
                "Properties": {"VpcId": {"Ref": "Net"}, "CidrBlock": "10.0.8.0/24", "ZoneId": "cn-hangzhou-i"},
            },
            "Group": {"Type": "ALIYUN::ECS::SecurityGroup", "Properties": {"VpcId": {"Ref": "Net"}}},
            "Web": {
                "Type": "ALIYUN::ECS::InstanceGroup",
                "Properties": {
                    "MaxAmount": 1,
                    "InstanceType": "ecs.g6.xlarge",
                    "ImageId": "ubuntu_22_04",
                    "VpcId": {"Ref": "Net"},
                    "VSwitchId": {"Ref": "Sub"},
                    "SecurityGroupId": {"Ref": "Group"},
                },
            },
        },
    });
    merge(&mut template, changes);
    template.to_string()
}

/// The changes that set properties of one resource.
fn with(resource: &str, properties: Value) -> Value {
    json!({"Resources": {resource: {"Properties": properties}}})
}

const COS_PAIRS: &str = r#"{"resources": {
  "app": {"type": "BCE::BCC::Instance", "count": 3, "properties": {"imageId": "m-1", "spec": "bcc.g5.c2m8"}},
  "ip": {"type": "BCE::EIP::Instance", "count": 3, "properties": {"bandwidthInMbps": 7}},
  "bind": {"type": "BCE::BCC::EipAttachment", "count": 3, "properties": {
    "bccInstanceId": {"Ref": "app[BCE::Index].bccInstanceId"}, "eip": {"Ref": "ip[BCE::Index].eip"}}}
}}"#;

const AOS_SERVERS: &str = "
tosca_definitions_version: huaweicloud_tosca_version_1_0
inputs:
  servers: {type: integer, default: 2}
node_templates:
  net: {type: HuaweiCloud.VPC.VPC, properties: {cidr: 172.16.0.0/16}}
  sub:
    type: HuaweiCloud.VPC.Subnet
    properties: {vpcId: {get_reference: net}, cidr: 172.16.4.0/24, gateway: 172.16.4.1}
  app:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      instances: {get_input: servers}
      flavor: s6.large.4
      imageId: 0f0f0f0f-aaaa-bbbb-cccc-000000000000
      availabilityZone: cn-north-4b
      vpcId: {get_reference: net}
      nics: [{subnetId: {get_reference: sub}}]
      rootVolume: {volumeType: SSD, size: 60}
      dataVolumes: [{volumeType: SATA, size: 10}]
      userData: ZWNobyBoaQ==
      publicIP: {eip: {ipType: 5_bgp, bandwidth: {shareType: PER, size: 3, chargeMode: bandwidth}}}
";

#[test]
fn each_counted_server_is_bound_to_its_own_address() {
    let alibaba = Module::of(COS_PAIRS, Cloud::Alibaba);
    let bound = json!({
        "count": 3,
        "allocation_id": "${alicloud_eip_address.ip[count.index].id}",
        "instance_id": "${alicloud_instance.app[count.index].id}",
    });
    assert_eq!(alibaba.resource("alicloud_eip_association", "bind"), &bound);

    let huawei = Module::of(COS_PAIRS, Cloud::Huawei);
    let bind = huawei.resource("huaweicloud_compute_eip_associate", "bind");
    assert_eq!(bind["public_ip"], "${huaweicloud_vpc_eip.ip[count.index].address}");
    assert_eq!(huawei.resource("huaweicloud_vpc_eip", "ip")["bandwidth"]["size"], 7);
}

#[test]
fn in_aos_the_server_names_its_address() {
    let (nodes, _) = deployed(COS_PAIRS, Target::Tosca, &[]);
    for copy in 0..3 {
        let address = &nodes[format!("app-{copy}")]["properties"]["publicIP"]["id"];
        assert_eq!(address["$unknown"], format!("${{ip-{copy}.refID}}"));
    }
}

#[test]
fn in_aos_only_the_named_server_of_a_group_gets_the_address() {
    let mut changes = with("Web", json!({"MaxAmount": 2, "AllocatePublicIP": false}));
    changes["Resources"]["Ip"] = json!({"Type": "ALIYUN::VPC::EIP"});
    changes["Resources"]["Bind"] = json!({"Type": "ALIYUN::VPC::EIPAssociation", "Properties": {
        "AllocationId": {"Ref": "Ip"}, "InstanceId": {"Fn::Select": [1, {"Fn::GetAtt": ["Web", "InstanceIds"]}]},
    }});
    let (nodes, _) = deployed(&ros(changes), Target::Tosca, &[]);
    let addresses = ["web-0", "web-1"].map(|name| nodes[name]["properties"]["publicIP"].clone());
    assert_eq!(addresses, [json!(null), json!({"id": {"$unknown": "${ip.refID}"}})]);
}

#[test]
fn an_address_is_named_as_the_target_names_it() {
    let template = ros(json!({"Resources": {
        "Ip": {"Type": "ALIYUN::VPC::EIP"},
        "Bind": {"Type": "ALIYUN::VPC::EIPAssociation", "Properties": {
            "AllocationId": {"Ref": "Ip"},
            "InstanceId": {"Fn::Select": [0, {"Fn::GetAtt": ["Web", "InstanceIds"]}]},
        }},
    }}));
    let module = Module::of(&template, Cloud::Baidu);
    let bind = module.resource("baiducloud_eip_association", "bind");
    assert_eq!(bind["eip"], "${baiducloud_eip.ip.eip}");
    assert_eq!(bind["instance_id"], "${baiducloud_instance.web.id}");
    let address = module.resource("baiducloud_eip", "ip");
    assert_eq!(
        [&address["bandwidth_in_mbps"], &address["billing_method"]],
        [&json!(5), &json!("ByBandwidth")]
    );
}

#[test]
fn aos_servers_keep_their_number_size_and_script_in_ros() {
    let (resources, report) = deployed(AOS_SERVERS, Target::Ros, &[("servers", "3")]);
    let of_type =
        |name: &str| resources.as_object().unwrap().values().filter(|one| one["type"] == name).count();
    assert_eq!(
        ["ALIYUN::ECS::Instance", "ALIYUN::VPC::EIP", "ALIYUN::VPC::EIPAssociation"].map(of_type),
        [3; 3]
    );
    let server = &resources["app[2]"]["properties"];
    assert_eq!(server["InstanceType"], "ecs.g6.large");
    assert_eq!(server["SystemDiskCategory"], "cloud_essd");
    assert_eq!(server["DiskMappings"], json!([{"Category": "cloud_efficiency", "Size": "20"}]));
    assert_eq!(server["UserData"], "echo hi");
    assert_eq!(server["AllocatePublicIP"], false);
    assert_eq!(paths(&report, "unsupported-feature"), ["/node_templates/app/properties/dataVolumes/0/size"]);
}

#[test]
fn a_subnet_takes_the_zone_of_its_server_and_disks_stay_kept() {
    let module = Module::of(AOS_SERVERS, Cloud::Alibaba);
    assert_eq!(
        module.resource("alicloud_vswitch", "sub")["zone_id"],
        "${data.alicloud_zones.available.ids[0]}"
    );
    let server = module.resource("alicloud_instance", "app");
    assert_eq!(server["count"], "${var.servers}");
    assert_eq!(server["data_disks"]["delete_with_instance"], false);
}

#[test]
fn the_number_of_servers_stays_live_in_aos() {
    let mut changes = with("Web", json!({"MaxAmount": {"Ref": "Amount"}}));
    changes["Parameters"] = json!({"Amount": {"Type": "Number", "Default": 2}});
    let (nodes, _) = deployed(&ros(changes), Target::Tosca, &[("amount", "5")]);
    assert_eq!(nodes["web"]["properties"]["instances"], 5);
    assert_eq!(nodes["sub"]["properties"]["gateway"], "10.0.8.1");
}

#[test]
fn cos_takes_as_inputs_what_it_has_no_types_for() {
    let given = [("subId", "sbn-1"), ("groupId", "g-1")];
    let (resources, report) = deployed(&ros(json!({})), Target::Cos, &given);
    assert_eq!(paths(&report, "unmapped-type"), ["/Resources/Net", "/Resources/Sub", "/Resources/Group"]);
    assert_eq!(resources["web"]["properties"]["subnetId"], "sbn-1");
    assert_eq!(resources["web"]["properties"]["securityGroupIds"], json!(["g-1"]));
}

#[test]
fn the_2019_format_keeps_its_ids_in_v3() {
    let template = r#"{"COSTemplateFormatVersion": "2019-08-07", "Resources": {"app": {
        "Type": "BCE::BCC::Instance",
        "Properties": {"ImageId": "m-1", "ZoneName": "cn-bj-a", "Billing": {"PaymentTiming": "Prepaid"}}}}}"#;
    let (resources, _) = deployed(template, Target::Cos, &[]);
    let server = &resources["app"]["properties"];
    assert_eq!([&server["imageId"], &server["zoneName"]], ["m-1", "cn-bj-a"]);
    assert_eq!(server["billing"], json!({"paymentTiming": "Prepaid"}));
    assert_eq!(server.get("securityGroupIds"), None);
}
