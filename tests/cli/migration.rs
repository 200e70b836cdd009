//! The files of a move to another cloud.

use super::Folder;

const SERVER: &str = "\
Resources:
  Net:
    Type: ALIYUN::ECS::VPC
    Properties: {CidrBlock: 10.0.0.0/16}
  Web:
    Type: ALIYUN::ECS::Instance
    Properties: {InstanceType: ecs.gn6i-c4g1.xlarge, ImageId: centos_7}
";

#[test]
fn a_starter_is_filled_in_and_given_back() {
    let folder = Folder::with(SERVER);
    folder.run("convert in.yml --to terraform --cloud huawei --emit-map map.yml");
    folder.write(
        "map.yml",
        &folder.read("map.yml").replace("ecs.gn6i-c4g1.xlarge: null", "ecs.gn6i-c4g1.xlarge: pi2.2xlarge.4"),
    );
    assert!(
        folder
            .run("convert in.yml --to terraform --cloud huawei --map map.yml")
            .stdout
            .contains("\"pi2.2xlarge.4\"")
    );

    let again = folder.run("convert in.yml --to terraform --cloud huawei --emit-map map.yml");
    assert_eq!((again.status, again.stdout.as_str()), (1, ""));
    assert!(folder.read("map.yml").contains("pi2.2xlarge.4"));
}

#[test]
fn a_batch_has_one_starter() {
    let folder = Folder::with(SERVER);
    folder.write("other.yml", &SERVER.replace("centos_7", "ubuntu_22_04"));
    folder.run("convert in.yml other.yml --to terraform --cloud baidu -o out --emit-map map.yml");
    let map = folder.read("map.yml");
    assert_eq!(
        ["centos_7: ", "ubuntu_22_04: ", "ecs.gn6i-c4g1.xlarge: "].map(|key| map.matches(key).count()),
        [1; 3]
    );
}

#[test]
fn a_bad_map_is_named_with_its_line() {
    let folder = Folder::with(SERVER);
    folder.write("map.yml", "version: 1\ntypes: 3\n");
    let run = folder.run("convert in.yml --to tosca --map map.yml");
    assert_eq!(run.status, 1);
    assert!(run.stderr.contains("map.yml:2:1: expected a map"), "{}", run.stderr);
}

#[test]
fn the_remainder_is_a_folder_beside_the_template() {
    let subnet = "  Sub: {Type: 'ALIYUN::ECS::VSwitch', Properties: {VpcId: !Ref Net, ZoneId: cn-beijing-h, CidrBlock: 10.0.1.0/24}}";
    let folder = Folder::with(&(SERVER.replace("ImageId", "VSwitchId: !Ref Sub, ImageId") + subnet));
    folder.run("convert in.yml --to cos -o out.json --remainder rest");
    assert!(folder.read("out.json").contains("BCE::BCC::Instance"));
    assert!(folder.read("rest/main.tf").contains("baiducloud_vpc"));
    assert_eq!(folder.run("convert in.yml --to terraform --remainder rest").status, 2);
}

#[test]
fn the_summary_says_what_a_remainder_would_save() {
    let folder = Folder::with(SERVER);
    let run = folder.run("convert in.yml --to cos -o out.json");
    assert!(run.stderr.contains("`--remainder DIR` would keep "), "{}", run.stderr);
    assert!(
        !folder.run("convert in.yml --to cos -o out.json --remainder rest").stderr.contains("would keep")
    );
}

#[test]
fn a_key_of_a_batch_s_map_need_match_only_one_template() {
    let folder = Folder::with(SERVER);
    folder.write("other.yml", &SERVER.replace("centos_7", "m-own"));
    folder.write("map.yml", "version: 1\nimages: {m-own: mine, m-gone: unused}\n");
    for command in ["check", "convert -o out"] {
        let run =
            folder.run(&format!("{command} in.yml other.yml --to terraform --cloud huawei --map map.yml"));
        assert_eq!(
            ["m-own", "m-gone"].map(|key| run.stderr.matches(&format!("`{key}`")).count()),
            [0, 1],
            "{}",
            run.stderr
        );
    }
}
