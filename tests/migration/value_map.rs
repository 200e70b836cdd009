//! The user's equivalents, regions, and parameters whose values decide something.

use serde_json::{Value, json};
use stackshift::{Cloud, Options, Status, Target, ValueMap};

use super::{Module, deployed, paths, ros, with};

const SERVER: &str = "huaweicloud_compute_instance";

fn mapping(file: &str) -> Options {
    let mut options = Options::default();
    options.map = ValueMap::parse(file.as_bytes()).unwrap();
    options
}

fn starter(template: &str, mut options: Options) -> String {
    options.cloud = Some(Cloud::Huawei);
    stackshift::convert(template.as_bytes(), Target::Terraform, &options).choices.to_string()
}

fn foreign_stack() -> String {
    ros(json!({
        "Parameters": {
            "Size": {"Type": "String", "Default": "ecs.g6.large"},
            "Subnet": {"Type": "String"},
        },
        "Resources": {"Web": {"Properties": {
            "InstanceType": {"Ref": "Size"},
            "ImageId": "m-bp1custom0001",
            "SecurityGroupId": "sg-bp1abcdef001",
            "VSwitchId": {"Ref": "Subnet"},
        }}},
    }))
}

#[test]
fn the_starter_lists_each_choice_and_each_open_value() {
    let expected = "\
# For `stackshift convert --map`. A null leaves the value to a look-up or an input.
version: 1
from: alibaba
to: huawei
types:
  ecs.g6.large: null  # looked up as an x86 type with 2 dedicated vCPU and 8 GiB
images:
  m-bp1custom0001: null  # open: the image id
zones:
  cn-hangzhou-i: null  # looked up as the zone cn-hangzhou-i
regions:
  cn-hangzhou: cn-east-3  # the nearest to Hangzhou
ids:
  sg-bp1abcdef001: null  # open: the security group id
inputs:
  Subnet: null  # open: The subnet id on Huawei Cloud.
other:
  disk type:
    cloud_efficiency: SAS  # chosen as a disk of the economy class
";
    assert_eq!(starter(&foreign_stack(), Options::default()), expected);
    let unchanged = Module::with(&foreign_stack(), Cloud::Huawei, mapping(expected));
    assert_eq!(unchanged.text, Module::of(&foreign_stack(), Cloud::Huawei).text);
}

#[test]
fn the_users_equivalents_override_ours_and_close_what_was_open() {
    let options = mapping(
        "
version: 1
types: {ecs.g6.large: c7.large.4}
images: {m-bp1custom0001: image-1}
zones: {cn-hangzhou-i: cn-east-3c}
ids: {sg-bp1abcdef001: group-1}
inputs: {Subnet: subnet-1}
other: {disk type: {cloud_efficiency: GPSSD}}
",
    );
    let module = Module::with(&foreign_stack(), Cloud::Huawei, options.clone());
    let server = module.resource(SERVER, "web");
    assert_eq!(
        json!([
            server["image_id"],
            server["security_group_ids"],
            server["system_disk_type"],
            server["flavor_id"]
        ]),
        json!(["image-1", ["group-1"], "GPSSD", "${var.size}"])
    );
    assert_eq!(module.resource("huaweicloud_vpc_subnet", "sub")["availability_zone"], "cn-east-3c");
    assert_eq!(
        ["size", "subnet"].map(|name| &module.body["variable"][name]["default"]),
        ["c7.large.4", "subnet-1"]
    );
    assert_eq!((module.body.get("data"), module.report.status), (None, Status::Approximate));
    assert!(starter(&foreign_stack(), options).contains("ecs.g6.large: c7.large.4  # yours"));
}

#[test]
fn a_bad_map_is_refused_with_its_place() {
    for (file, error) in [
        ("types: {}", "1:1: expected `version: 1`"),
        ("version: 2", "1:1: expected `version: 1`"),
        ("version: 1\nto: aws", "2:1: expected alibaba, huawei or baidu"),
        ("version: 1\nzones: [a]", "2:1: expected a map, not a list"),
        ("version: 1\nids:\n  a: {b: c}", "3:3: expected the equivalent of `a`, or null"),
        ("version: 1\nids: {a: b, a: c}", "2:13: this key is given twice"),
        (
            "version: 1\nzone: {}",
            "2:1: `zone` is no section; they are types, images, zones, regions, ids, inputs and other",
        ),
    ] {
        assert_eq!(ValueMap::parse(file.as_bytes()).unwrap_err().to_string(), error);
    }
    let for_baidu =
        stackshift::convert(foreign_stack().as_bytes(), Target::Tosca, &mapping("version: 1\nto: baidu"));
    assert_eq!((for_baidu.text, paths(&for_baidu.report, "bad-parameter")), (None, vec![""]));
}

#[test]
fn a_region_goes_by_its_place() {
    let template = ros(json!({
        "Parameters": {"Home": {
            "Type": "String", "Default": "ap-southeast-1", "AllowedValues": ["ap-southeast-1", "cn-hongkong", "eu-central-1"],
        }},
        "Mappings": {"Ranges": {"ap-southeast-1": {"Net": "10.1.0.0/16"}, "cn-hongkong": {"Net": "10.2.0.0/16"}}},
        "Conditions": {"InSingapore": {"Fn::Equals": [{"Ref": "ALIYUN::Region"}, "ap-southeast-1"]}},
        "Resources": {
            "Net": {"Properties": {"CidrBlock": {"Fn::FindInMap": ["Ranges", {"Ref": "Home"}, "Net"]}}},
            "Ip": {"Type": "ALIYUN::VPC::EIP", "Condition": "InSingapore"},
        },
    }));
    let module = Module::of(&template, Cloud::Huawei);
    let home = &module.body["variable"]["home"];
    assert_eq!(home["default"], "ap-southeast-3");
    assert_eq!(
        home["validation"]["condition"],
        r#"${contains(["ap-southeast-3", "ap-southeast-1"], var.home)}"#
    );
    assert_eq!(
        module.body["locals"]["ranges"],
        json!({"ap-southeast-3": {"Net": "10.1.0.0/16"}, "ap-southeast-1": {"Net": "10.2.0.0/16"}})
    );
    assert_eq!(module.body["locals"]["in_singapore"], r#"${var.region == "ap-southeast-3"}"#);
}

/// A size that is also a key of a mapping, and is compared.
fn deciding_size() -> String {
    let mut changes = with(
        "Web",
        json!({
            "InstanceType": {"Ref": "Size"},
            "SystemDiskSize": {"Fn::FindInMap": ["Disks", {"Ref": "Size"}, "Size"]},
            "MaxAmount": {"Fn::If": ["IsSmall", 3, 2]},
        }),
    );
    changes["Parameters"] = json!({"Size": {"Type": "String", "Default": "ecs.g6.large", "AllowedValues": ["ecs.g6.large", "ecs.c6.xlarge"]}});
    changes["Mappings"] = json!({"Disks": {"ecs.g6.large": {"Size": 50}, "ecs.c6.xlarge": {"Size": 90}}});
    changes["Conditions"] = json!({"IsSmall": {"Fn::Equals": ["ecs.g6.large", {"Ref": "Size"}]}});
    ros(changes)
}

#[test]
fn a_size_that_decides_something_gets_neutral_labels_and_still_decides() {
    for (label, expected) in [("2c8g", json!(["s6.large.4", 50, 3])), ("4c8g", json!(["s6.xlarge.2", 90, 2]))]
    {
        let (nodes, _) = deployed(&deciding_size(), Target::Tosca, &[("size", label)]);
        let server = &nodes["web"]["properties"];
        assert_eq!(json!([server["flavor"], server["rootVolume"]["size"], server["instances"]]), expected);
    }
    for cloud in [Cloud::Huawei, Cloud::Baidu] {
        let module = Module::of(&deciding_size(), cloud);
        assert!(!module.text.contains("\"ecs."), "{}", module.text);
    }
}

#[test]
fn allowed_values_are_translated_with_the_default() {
    let mut changes = with("Web", json!({"SystemDiskCategory": {"Ref": "Disk"}}));
    changes["Parameters"] = json!({"Disk": {"Type": "String", "Default": "cloud_ssd", "AllowedValues": ["cloud_ssd", "cloud_essd"]}});
    let module = Module::of(&ros(changes), Cloud::Huawei);
    let disk = &module.body["variable"]["disk"];
    assert_eq!(
        [&disk["default"], &disk["validation"]["condition"]],
        ["GPSSD", r#"${contains(["GPSSD", "SSD"], var.disk)}"#]
    );
}

#[test]
fn no_other_parameter_keeps_a_value_of_the_old_cloud() {
    let template = ros(json!({
        "Parameters": {
            "Unused": {"Type": "String", "Default": "cn-beijing-h"},
            "Shown": {"Type": "String", "Default": "vpc-2zeabcdef123456"},
        },
        "Outputs": {"Peer": {"Value": {"Fn::Sub": "peer ${Shown}"}}},
    }));
    let module = Module::of(&template, Cloud::Baidu);
    assert_eq!(module.body["variable"]["unused"], Value::Null);
    assert_eq!(module.required_input(&json!("${var.shown}"))["type"], "${string}");
}

#[test]
fn the_help_for_a_dropped_type_names_the_nearest_resource_or_says_that_there_is_none() {
    let help = |type_name: &str, cloud| {
        let report = Module::of(&ros(json!({"Resources": {"Other": {"Type": type_name}}})), cloud).report;
        report.findings.into_iter().find(|found| found.code == "unmapped-type").unwrap().help.unwrap()
    };
    assert!(help("ALIYUN::EMR::Cluster", Cloud::Huawei).contains("`huaweicloud_mapreduce_cluster`"));
    assert!(help("ALIYUN::ESS::LifecycleHook", Cloud::Huawei).contains("`huaweicloud_as_lifecycle_hook`"));
    assert!(help("ALIYUN::EMR::Cluster", Cloud::Baidu).contains("has no known counterpart"));
    assert!(help("ALIYUN::RAM::SAMLProvider", Cloud::Huawei).contains("policies anew"));
}

#[test]
fn a_parameter_that_chooses_the_billing_takes_neutral_words() {
    for declaration in [
        json!({"Type": "String", "Default": "PostPaid"}),
        json!({"Type": "String", "Default": "PayAsYouGo", "AllowedValues": ["PayAsYouGo", "Subscription"]}),
    ] {
        let mut changes = with("Web", json!({"InstanceChargeType": {"Ref": "Pay"}}));
        changes["Parameters"] = json!({"Pay": declaration});
        let module = Module::of(&ros(changes), Cloud::Huawei);
        let pay = &module.body["variable"]["pay"];
        assert_eq!(
            [&pay["default"], &pay["validation"]["condition"]],
            ["postpaid", r#"${contains(["postpaid", "prepaid"], var.pay)}"#]
        );
        assert_eq!(
            module.resource(SERVER, "web")["charging_mode"],
            r#"${var.pay == "prepaid" ? "prePaid" : "postPaid"}"#
        );
    }
}

/// Whether a ROS condition holds in a region of Huawei Cloud.
fn condition(test: Value, region: &str) -> Value {
    let template = ros(json!({
        "Parameters": {"Home": {"Type": "String", "Default": "ap-southeast-1"}},
        "Locals": {"Where": {"Value": {"Ref": "Home"}}},
        "Conditions": {"Holds": test},
        "Resources": {"Ip": {"Type": "ALIYUN::VPC::EIP", "Condition": "Holds"}},
    }));
    evaluated(
        &Module::of(&template, Cloud::Huawei),
        "${local.holds}",
        &[("home", region), ("region", region)],
    )
}

/// An expression of the module, whose variables have these values.
fn evaluated(module: &Module, expression: &str, variables: &[(&str, &str)]) -> Value {
    use hcl::eval::{Context, Evaluate};
    let evaluate = |expression: &str, context: &Context<'_>| {
        let inner = expression.strip_prefix("${")?.strip_suffix('}')?;
        hcl::parse(&format!("x = {inner}")).ok()?.attributes().next()?.expr.evaluate(context).ok()
    };
    let mut context = Context::new();
    context.declare_var("var", variables.iter().copied().collect::<hcl::Value>());
    let locals = module.body["locals"].as_object().cloned().unwrap_or_default();
    // Each round evaluates the locals that read only those of the round before.
    for _ in 0..locals.len() {
        let known = locals
            .iter()
            .filter_map(|(name, value)| Some((name.clone(), evaluate(value.as_str()?, &context)?)));
        context.declare_var("local", known.collect::<hcl::Value>());
    }
    json!(evaluate(expression, &context).unwrap_or_else(|| panic!("{expression} in\n{}", module.text)))
}

#[test]
fn a_region_decides_as_before_however_it_reaches_the_test() {
    for test in [
        json!({"Fn::Equals": [{"Ref": "Where"}, "ap-southeast-1"]}),
        json!({"Fn::Equals": [{"Fn::Sub": "${Home}a"}, "ap-southeast-1a"]}),
    ] {
        // Singapore, and then Hong Kong, which Huawei spells as Alibaba does Singapore.
        assert_eq!(condition(test.clone(), "ap-southeast-3"), true, "{test}");
        assert_eq!(condition(test.clone(), "ap-southeast-1"), false, "{test}");
    }
    assert_eq!(
        condition(json!({"Fn::Equals": [{"Ref": "Home"}, {"Ref": "ALIYUN::Region"}]}), "ap-southeast-3"),
        true
    );
}

#[test]
fn the_billing_decides_as_before_however_it_reaches_the_property() {
    let by_stage = json!({"Fn::If": ["IsLive", {"Ref": "Pay"}, "PostPaid"]});
    for (default, charge) in [(json!("PrePaid"), by_stage), (Value::Null, json!({"Ref": "Pay"}))] {
        let mut changes = with("Web", json!({"InstanceChargeType": charge}));
        changes["Parameters"] = json!({
            "Pay": {"Type": "String", "Default": default, "AllowedValues": ["PrePaid", "PostPaid"]},
            "Stage": {"Type": "String"},
        });
        changes["Conditions"] = json!({"IsLive": {"Fn::Equals": [{"Ref": "Stage"}, "live"]}});
        let module = Module::of(&ros(changes), Cloud::Huawei);
        let mode = module.resource(SERVER, "web")["charging_mode"].as_str().unwrap();
        for (pay, expected) in [("prepaid", "prePaid"), ("postpaid", "postPaid")] {
            assert_eq!(evaluated(&module, mode, &[("pay", pay), ("stage", "live")]), expected, "{mode}");
        }
    }
}
