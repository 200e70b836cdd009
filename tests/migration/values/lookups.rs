//! Look-ups against small catalogues, in every rotation of their order.

use regex_lite::Regex;
use serde_json::{Value, json};
use stackshift::Cloud;

use super::plan::Plan;
use crate::{AOS_SERVERS, Module, paths, ros, with};

/// A data source, with what its provider does to a catalogue.
struct Provider {
    type_name: &'static str,
    attribute: &'static str,
    /// The answer's item for an entry of the catalogue, if the query admits that.
    answer: fn(query: &Value, entry: &Value) -> Option<Value>,
}

fn matches(pattern: &Value, value: &Value) -> bool {
    let text = value.as_str().map_or(value.to_string(), str::to_owned);
    Regex::new(pattern.as_str().unwrap()).unwrap().is_match(&text)
}

fn by_filters(query: &Value, entry: &Value) -> Option<Value> {
    let passes = |filter: &Value| matches(&filter["values"][0], &entry[filter["name"].as_str().unwrap()]);
    query["filter"].as_array().unwrap().iter().all(passes).then(|| entry.clone())
}

const HUAWEI_FLAVORS: Provider = Provider {
    type_name: "huaweicloud_compute_flavors",
    attribute: "ids",
    answer: |query, entry| {
        let wanted = json!([query["cpu_core_count"], query["memory_size"], query["performance_type"]]);
        let is_in_zone = query.get("availability_zone").is_none() || entry[2] == "sold here";
        (entry[1] == wanted && is_in_zone).then(|| entry[0].clone())
    },
};
const HUAWEI_IMAGES: Provider = Provider {
    type_name: "huaweicloud_images_images",
    attribute: "images",
    answer: |query, name| matches(&query["name_regex"], name).then(|| json!({"id": name})),
};
const BAIDU_SPECS: Provider =
    Provider { type_name: "baiducloud_specs", attribute: "specs", answer: by_filters };
const BAIDU_IMAGES: Provider =
    Provider { type_name: "baiducloud_images", attribute: "images", answer: by_filters };
const ALIBABA_TYPES: Provider =
    Provider { type_name: "alicloud_instance_types", attribute: "ids", answer: |_, id| Some(id.clone()) };

/// The value of `argument`, which must not depend on the order of `catalogue`, or else why the plan fails.
fn pick(
    module: &Module,
    provider: &Provider,
    catalogue: &Value,
    argument: [&str; 2],
) -> Result<Value, String> {
    let Provider { type_name, attribute, answer } = provider;
    let (name, query) = module.body["data"][type_name].as_object().unwrap().iter().next().unwrap();
    let mut found: Vec<_> =
        catalogue.as_array().unwrap().iter().filter_map(|entry| answer(query, entry)).collect();
    let mut plan = Plan::new(module, json!({}));
    plan.set("self", json!({*attribute: found}));
    if plan.argument(type_name, &["lifecycle", "postcondition", "condition"]) == false {
        return Err(query["lifecycle"]["postcondition"]["error_message"].as_str().unwrap().to_owned());
    }
    let mut picks = Vec::new();
    for _ in 0..found.len() {
        found.rotate_left(1);
        plan.set("data", json!({*type_name: {name: [{*attribute: found}]}}));
        picks.push(plan.argument(argument[0], &[argument[1]]));
    }
    picks.dedup();
    assert_eq!(picks.len(), 1, "{picks:?}");
    Ok(picks.remove(0))
}

fn server(property: &str, value: &str, cloud: Cloud) -> Module {
    Module::of(&ros(with("Web", json!({property: value}))), cloud)
}

#[test]
fn a_huawei_flavor_has_the_kind_of_cores_and_is_sold_in_the_zone() {
    let catalogue = json!([
        ["s3.large.4", [2, 8, "normal"], "sold here"],
        ["s6.large.4", [2, 8, "normal"], "sold here"],
        ["t6.large.4", [2, 8, "normal"], "sold here"],
        ["c3.large.4", [2, 8, "computingv3"], "sold here"],
        ["c7.large.4", [2, 8, "computingv3"], "sold here"],
        ["c7t.large.4", [2, 8, "computingv3"], "sold here"],
        ["kc1.large.4", [2, 8, "computingv3"], "sold here"],
        ["c9.large.4", [2, 8, "computingv3"], "elsewhere"],
        ["c7.large.2", [2, 4, "computingv3"], "sold here"],
        ["c7.16xlarge.2", [64, 128, "computingv3"], "sold here"],
        ["m7.large.8", [2, 16, "highmem"], "sold here"],
    ]);
    let flavor = |source| {
        let module = server("InstanceType", source, Cloud::Huawei);
        pick(&module, &HUAWEI_FLAVORS, &catalogue, ["huaweicloud_compute_instance", "flavor_id"])
    };
    for (source, like) in [
        ("ecs.g6.large", "c7.large.4"),
        ("ecs.e-c1m4.large", "s6.large.4"),
        ("ecs.c7.16xlarge", "c7.16xlarge.2"),
        ("ecs.r6.large", "m7.large.8"),
        ("ecs.ic5.large", "c7.large.2"),
    ] {
        assert_eq!(flavor(source), Ok(json!(like)), "{source}");
    }
    assert!(flavor("ecs.g6.4xlarge").unwrap_err().ends_with("Set the variable web_instance_type."));
}

#[test]
fn the_input_that_a_failed_look_up_names_turns_it_off() {
    let module = server("InstanceType", "ecs.g6.large", Cloud::Huawei);
    let plan = Plan::new(&module, json!({"web_instance_type": "c6.large.4"}));
    assert_eq!(plan.argument("huaweicloud_compute_flavors", &["count"]), 0);
    assert_eq!(plan.argument("huaweicloud_compute_instance", &["flavor_id"]), "c6.large.4");
}

#[test]
fn a_huawei_image_is_the_plain_one_of_the_last_release() {
    let catalogue = json!([
        "CentOS 7.2 64bit",
        "CentOS 7.9 64bit",
        "CentOS 7.9 64bit with Tesla Driver 470.182.03 and Cuda 11.4",
        "CentOS 7.6 64bit",
        "Ubuntu 22.04 server 64bit",
        "Ubuntu 22.04 server 64bit for BareMetal",
    ]);
    let image = |source| {
        let module = server("ImageId", source, Cloud::Huawei);
        pick(&module, &HUAWEI_IMAGES, &catalogue, ["huaweicloud_compute_instance", "image_id"])
    };
    assert_eq!(image("centos_7"), Ok(json!("CentOS 7.9 64bit")));
    assert_eq!(image("centos_7_06_64_20G_alibase_20190711.vhd"), Ok(json!("CentOS 7.6 64bit")));
    assert_eq!(image("ubuntu_22"), Ok(json!("Ubuntu 22.04 server 64bit")));
    assert!(image("centos_7_8").unwrap_err().ends_with("Set the variable centos_7_8_image_id."));
}

#[test]
fn baidu_gives_no_gpu_image_and_no_special_type() {
    let module = server("ImageId", "centos_7", Cloud::Baidu);
    let image = |id, name, version, arch, status| json!({"id": id, "name": name, "os_name": "CentOS", "os_version": version, "os_arch": arch, "status": status});
    let images = json!([
        image("m-a", "7.9 x86_64 CUDA 11", "7.9", "x86_64 (64bit)", "Available"),
        image("m-b", "7.9 aarch64", "7.9", "aarch64 (64bit)", "Available"),
        image("m-c", "7.6 x86_64", "7.6", "x86_64 (64bit)", "Available"),
        image("m-d", "7.9 x86_64", "7.9", "x86_64 (64bit)", "NotAvailable"),
        image("m-e", "7.9 x86_64", "7.9", "x86_64 (64bit)", "Available"),
        image("m-f", "7.9 x86_64", "7.9", "x86_64 (64bit)", "Available"),
    ]);
    assert_eq!(pick(&module, &BAIDU_IMAGES, &images, ["baiducloud_instance", "image_id"]), Ok(json!("m-e")));

    let spec = |name, cpus| json!({"spec": name, "cpu_count": cpus, "memory_capacity_in_gb": 16});
    let specs = json!([
        spec("bcc.g4.c4m16", 4),
        spec("bcc.g5.c4m16", 4),
        spec("bcc.gn3.c4m16.1t4", 4),
        spec("bcc.gr1.c4m16", 4),
        spec("bcc.m5.c24m16", 24),
    ]);
    let found = pick(&module, &BAIDU_SPECS, &specs, ["baiducloud_instance", "instance_spec"]);
    assert_eq!(found, Ok(json!("bcc.g5.c4m16")));
}

#[test]
fn alibaba_gives_dedicated_cores_for_dedicated_cores() {
    let instance_type = |flavor, catalogue| {
        let module = Module::of(&AOS_SERVERS.replace("s6.large.4", flavor), Cloud::Alibaba);
        pick(&module, &ALIBABA_TYPES, &catalogue, ["alicloud_instance", "instance_type"])
    };
    let odd = ["ecs.gn6i-c4g1.large", "ecs.g8y.large", "ecs.i4.large", "ecs.ebmg5.large"];
    let among = |more: &[&str]| json!([&odd[..], more].concat());
    let shared_and_not = among(&["ecs.t6-c1m4.large", "ecs.e-c1m4.large", "ecs.g7.large"]);
    assert_eq!(instance_type("c6.large.4", shared_and_not), Ok(json!("ecs.g7.large")));
    assert_eq!(instance_type("s6.large.4", among(&["ecs.e-c1m4.large"])), Ok(json!("ecs.e-c1m4.large")));
    assert!(instance_type("c6.large.4", among(&["ecs.e-c1m4.large"])).is_err());
}

#[test]
fn a_server_in_a_subnet_from_outside_has_a_zone() {
    let mut changes = with("Web", json!({"VSwitchId": {"Ref": "Subnet"}}));
    changes["Parameters"] = json!({"Subnet": {"Type": "String"}});
    changes["Resources"]["Data"] = json!({"Type": "ALIYUN::ECS::Disk", "Properties": {
        "InstanceId": {"Ref": "Web"}, "Size": 50, "ZoneId": "cn-hangzhou-k",
    }});
    let template = ros(changes);
    let baidu = Module::of(&template, Cloud::Baidu);
    let zone = &baidu.resource("baiducloud_instance", "web")["availability_zone"];
    assert_eq!(zone, "${data.baiducloud_subnets.web.subnets[0].zone_name}");
    assert_eq!(&baidu.resource("baiducloud_cds", "data")["zone_name"], zone);
    // To the provider a blank id means every subnet.
    let sought = |id| Plan::new(&baidu, json!({"subnet": id})).argument("baiducloud_subnets", &["subnet_id"]);
    assert_eq!([sought("sbn-1"), sought("")], ["sbn-1", "none"]);

    let huawei = Module::of(&template, Cloud::Huawei);
    let zone = &huawei.resource("huaweicloud_compute_instance", "web")["availability_zone"];
    assert_eq!(zone, "${data.huaweicloud_availability_zones.available.names[1]}");
    assert_eq!(&huawei.resource("huaweicloud_evs_volume", "data")["availability_zone"], zone);
}

#[test]
fn like_for_like_choices_are_notes() {
    let report = Module::of(&ros(json!({})), Cloud::Huawei).report;
    for property in ["InstanceType", "ImageId"] {
        let path = format!("/Resources/Web/Properties/{property}");
        assert!(paths(&report, "equivalent").contains(&path.as_str()), "{property}");
    }
    assert_eq!(paths(&report, "lookup"), [""; 0]);
}

#[test]
fn an_arm_type_gets_an_arm_flavor_and_alibabas_linux_a_compatible_image() {
    let module = server("InstanceType", "ecs.g8y.xlarge", Cloud::Huawei);
    let flavors = json!([
        ["c7.xlarge.4", [4, 16, "computingv3"], "sold here"],
        ["kc1.xlarge.4", [4, 16, "kunpeng_computing"], "sold here"],
    ]);
    let flavor = pick(&module, &HUAWEI_FLAVORS, &flavors, ["huaweicloud_compute_instance", "flavor_id"]);
    assert_eq!(flavor, Ok(json!("kc1.xlarge.4")));

    let module = server("ImageId", "aliyun_3_x64_20G_alibase_", Cloud::Huawei);
    let images = json!(["CentOS 7.9 64bit", "Rocky Linux 8.8 64bit", "Rocky Linux 9.0 64bit"]);
    let image = pick(&module, &HUAWEI_IMAGES, &images, ["huaweicloud_compute_instance", "image_id"]);
    assert_eq!(image, Ok(json!("Rocky Linux 8.8 64bit")));
}
