//! Image look-ups, evaluated against a stand-in catalogue.

use serde_json::json;

use crate::testing::{Converted, converted_knowing};
use crate::value::regex;

const CATALOGUE: &[&str] = &[
    "centos_7_9_x64_20G_with_gpu_driver_and_cuda_alibase_20251101.vhd",
    "centos_7_06_64_20G_alibase_20190711.vhd",
    "ubuntu_22_04_uefi_x64_20G_alibase_20251201.vhd",
    "centos_7_9_x64_20G_alibase_20240628.vhd",
    "almalinux_8_10_x64_20G_alibase_20240101.vhd",
    "centos_stream_9_x64_20G_alibase_20251201.vhd",
    "ubuntu_24_04_x64_20G_alibase_20250322.vhd",
    "centos_7_8_x64_20G_alibase_20251231.vhd",
    "ubuntu_22_04_x64_100G_with_gpu_driver_and_cuda_alibase_20251215.vhd",
    "almalinux_8_9_x64_20G_alibase_20250101.vhd",
    "centos_7_9_x64_20G_scc_alibase_20251102.vhd",
    "ubuntu_22_04_x64_20G_alibase_20250415.vhd",
    "win2016_1607_x64_dtc_zh-cn_40G_container_alibase_20251001.vhd",
    "centos_7_9_uefi_x64_20G_alibase_20251103.vhd",
    "win2016_1607_x64_dtc_zh-cn_40G_alibase_20250101.vhd",
    "ubuntu_22_04_x64_20G_alibase_20240710.vhd",
    "centos_7_9_x64_20G_alibase_20220727.vhd",
];

/// A server whose image is `name`, written in place or given to a parameter. The look-up answers `found`.
fn server(name: &str, by_parameter: bool, found: &[&str]) -> Converted {
    let (parameters, image) = match by_parameter {
        true => ("Parameters: {Image: {Type: String}}", "!Ref Image".to_owned()),
        false => ("", format!("'{name}'")),
    };
    let template = format!(
        "ROSTemplateFormatVersion: '2015-09-01'\n{parameters}
Resources:
  Web: {{Type: ALIYUN::ECS::Instance, Properties: {{ImageId: {image}, InstanceType: ecs.g7.large}}}}"
    );
    let given = Vec::from_iter(by_parameter.then_some(("Image", name)));
    converted_knowing(&template, &given, &[("data.alicloud_images", &json!(found).to_string())])
}

/// What the provider's `name_regex` leaves of the catalogue.
fn found(name: &str, by_parameter: bool) -> Vec<&'static str> {
    let result = server(name, by_parameter, &[]);
    let pattern = result.arguments("data.alicloud_images.web")["name_regex"].as_str().unwrap();
    let pattern = regex::compiled(pattern).unwrap();
    CATALOGUE.iter().copied().filter(|id| pattern.is_match(id)).collect()
}

#[test]
fn a_partial_name_finds_the_plain_image_of_its_highest_release() {
    for (name, image) in [
        ("centos", "centos_7_9_x64_20G_alibase_20240628.vhd"),
        ("centos_7", "centos_7_9_x64_20G_alibase_20240628.vhd"),
        ("CentOS7_9", "centos_7_9_x64_20G_alibase_20240628.vhd"),
        ("centos_7_9_*", "centos_7_9_x64_20G_alibase_20240628.vhd"),
        ("centos_7_9_x64_20G_alibase_", "centos_7_9_x64_20G_alibase_20240628.vhd"),
        ("centos_7_9_x64_20G_alibase_2022", "centos_7_9_x64_20G_alibase_20220727.vhd"),
        ("CentOS_7.6_64", "centos_7_06_64_20G_alibase_20190711.vhd"),
        ("centos_stream", "centos_stream_9_x64_20G_alibase_20251201.vhd"),
        ("almalinux_8", "almalinux_8_10_x64_20G_alibase_20240101.vhd"),
        ("ubuntu_22_04", "ubuntu_22_04_x64_20G_alibase_20250415.vhd"),
        ("ubuntu*22", "ubuntu_22_04_x64_20G_alibase_20250415.vhd"),
        ("ubuntu*22*64", "ubuntu_22_04_x64_20G_alibase_20250415.vhd"),
        ("ubuntu*22*x64", "ubuntu_22_04_x64_20G_alibase_20250415.vhd"),
        ("ubuntu*22*gpu", "ubuntu_22_04_x64_100G_with_gpu_driver_and_cuda_alibase_20251215.vhd"),
        ("centos_7_9_uefi", "centos_7_9_uefi_x64_20G_alibase_20251103.vhd"),
        ("win2016", "win2016_1607_x64_dtc_zh-cn_40G_alibase_20250101.vhd"),
    ] {
        for by_parameter in [false, true] {
            let mut answer = found(name, by_parameter);
            for _ in 0..2 {
                let result = server(name, by_parameter, &answer);
                assert_eq!(result.arguments("alicloud_instance.web")["image_id"], image, "{name}");
                answer.reverse();
            }
        }
    }
}

#[test]
fn a_name_that_fits_nothing_fails_the_plan_and_names_an_input() {
    for name in ["almalinux_8_1", "centos_6", "centos(6"] {
        assert_eq!(found(name, true), [""; 0], "{name}");
    }
    for (by_parameter, input) in [(true, "image"), (false, "centos_6_image_id")] {
        let result = server("centos_6", by_parameter, &[]);
        for part in
            ["length(self.ids) != 0", &format!("Set the input {input} to"), &format!("variable \"{input}\"")]
        {
            assert!(result.text().contains(part), "{part} in {}", result.text());
        }
    }
}

#[test]
fn a_complete_or_blank_id_is_not_looked_up() {
    for id in ["m-1", "centos_7_9_x64_20G_alibase_20220727.vhd", ""] {
        assert_eq!(server(id, true, &[]).addresses(), ["alicloud_instance.web"]);
    }
}

#[test]
fn each_copy_looks_its_own_image_up() {
    let template = "
Resources:
  Web:
    Type: ALIYUN::ECS::Instance
    Count: 2
    Properties: {ImageId: !Select [!Ref ALIYUN::Index, [m-1, debian_12]], InstanceType: ecs.g7.large}";
    let result = super::ros(template, &[]);
    assert_eq!(result.arguments("alicloud_instance.web[0]")["image_id"], "m-1");
    let second = result.arguments("alicloud_instance.web[1]")["image_id"].as_str().unwrap();
    assert!(second.contains("data.alicloud_images.web[1].ids"), "{second}");
    assert!(
        result.arguments("data.alicloud_images.web[1]")["name_regex"]
            .as_str()
            .unwrap()
            .starts_with("(?i)^debian")
    );
}

#[test]
fn a_family_gives_its_latest_image() {
    let template = "ROSTemplateFormatVersion: '2015-09-01'
Resources:
  Shape: {Type: ALIYUN::ESS::ScalingConfiguration, Properties: {ScalingGroupId: asg-1, ImageFamily: golden}}";
    let result = converted_knowing(template, &[], &[("data.alicloud_images", r#"["m-9"]"#)]);
    assert_eq!(
        result.arguments("data.alicloud_images.shape"),
        &json!({"image_family": "golden", "most_recent": true, "name_regex": ".*"})
    );
    assert_eq!(result.arguments("alicloud_ess_scaling_configuration.shape")["image_id"], "m-9");
}

#[test]
fn servers_with_one_image_share_the_local_that_picks_it() {
    let server =
        "{Type: 'ALIYUN::ECS::Instance', Properties: {InstanceType: ecs.g6.large, ImageId: centos_7}}";
    let template = format!("Resources:\n  One: {server}\n  Other: {server}\n");
    let text =
        crate::convert(template.as_bytes(), crate::Target::Terraform, &Default::default()).text.unwrap();
    assert_eq!(
        (text.matches("sort(").count(), text.matches("= local.resolved_centos_7_image_id\n").count()),
        (1, 2),
        "{text}"
    );
}
