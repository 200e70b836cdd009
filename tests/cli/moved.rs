//! Converting into an earlier result writes the `moved` blocks that let its state follow.

use crate::Folder;
use crate::released::released;

const UPGRADE: &str = "convert lists.yml --to terraform -o lists --force";
const AGAIN: &str = "convert in.yml --to terraform -o out --force";
const RENAMED: &str = "\
ROSTemplateFormatVersion: '2015-09-01'
Resources:
  Net: {Type: 'ALIYUN::ECS::VPC', Properties: {CidrBlock: 10.0.0.0/16}}
  Sub: {Type: 'ALIYUN::ECS::VSwitch', Properties: {VpcId: !Ref Net, CidrBlock: 10.0.1.0/24, ZoneId: z}}
";

/// Each block of a file as `from -> to`.
fn moves(folder: &Folder, file: &str) -> Vec<String> {
    let text = folder.read(file);
    let values = |key| text.lines().filter_map(move |line| line.strip_prefix(key));
    values("  from = ").zip(values("  to   = ")).map(|(from, to)| format!("{from} -> {to}")).collect()
}

fn rename(folder: &Folder, old: &str, new: &str) {
    folder.replace("in.yml", &format!("{old}:"), &format!("{new}:"));
    folder.write("in.yml", &folder.read("in.yml").replace(&format!("!Ref {old}"), &format!("!Ref {new}")));
}

#[test]
fn no_address_of_the_released_version_is_lost() {
    let folder = released();
    // The lists have changed since, too.
    folder.replace(
        "lists.yml",
        "[AliyunOSSFullAccess, AliyunECSFullAccess]",
        "[AliyunECSFullAccess, AliyunOSSFullAccess]",
    );
    folder.replace(
        "lists.yml",
        "      DBMappings:\n",
        "      DBMappings:\n        - {DBName: news, CharacterSetName: utf8}\n",
    );
    let run = folder.run(UPGRADE);
    assert!(run.status == 0 && !run.stderr.contains("is gone"), "{}", run.stderr);
    let (rule, database) =
        ("alicloud_security_group_rule.group_ingress_22", "alicloud_db_database.db_database");
    let (policy, team) = (
        "alicloud_ram_user_policy_attachment.deployer_system",
        "alicloud_ram_user_group_attachment.deployer_groups",
    );
    let mut expected = [
        format!("{rule} -> {rule}_tcp_10_1_0_0_16"),
        format!("{rule}_2 -> {rule}_tcp_10_2_0_0_16"),
        format!("{database} -> {database}_shop"),
        format!("{database}_2 -> {database}_blog"),
        format!(r#"{team}[0] -> {team}["ops"]"#),
        format!(r#"{team}[1] -> {team}["dev"]"#),
        format!(r#"{policy}[0] -> {policy}["AliyunOSSFullAccess"]"#),
        format!(r#"{policy}[1] -> {policy}["AliyunECSFullAccess"]"#),
        r#"alicloud_snat_entry.outbound -> alicloud_snat_entry.outbound["sub"]"#.into(),
    ];
    let mut written = moves(&folder, "lists/stackshift.moved.tf");
    expected.sort();
    written.sort();
    assert_eq!(written, expected);
    // Terraform cannot move one resource away from an address that another one has.
    assert!(folder.read("lists/main.tf").contains(r#""alicloud_db_database" "db_database_3""#));
    assert!(
        run.stderr.contains(&format!("the `moved` blocks of {team} hold for the defaults")),
        "{}",
        run.stderr
    );

    let upgraded = folder.contents("lists");
    assert!(!folder.run(UPGRADE).stderr.contains("moved"));
    assert_eq!(folder.contents("lists"), upgraded);
}

/// Avoiding an address that is taken converts the template twice.
#[test]
fn a_template_from_standard_input_is_followed_too() {
    let (named, piped) = (released(), released());
    named.run(UPGRADE);
    piped.write("in.yml", &piped.read("lists.yml"));
    let run = piped.run("convert - --to terraform -o lists --force");
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert_eq!(piped.contents("lists"), named.contents("lists"));
}

#[test]
fn the_values_that_were_applied_decide_where_a_copy_goes() {
    let folder = released();
    folder.write("lists/terraform.tfvars", "teams = [\"audit\"]\n");
    folder.run(UPGRADE);
    let team = "alicloud_ram_user_group_attachment.deployer_groups";
    let mut written = moves(&folder, "lists/stackshift.moved.tf");
    written.retain(|one| one.starts_with(team));
    assert_eq!(written, [format!(r#"{team}[0] -> {team}["audit"]"#)]);
}

#[test]
fn without_those_values_nothing_is_written() {
    let folder = released();
    folder.replace("lists.yml", ", Default: 'ops,dev'", "");
    folder.replace("lists/variables.tf", "  default = [\"ops\", \"dev\"]\n", "");
    let (before, upgrade) = (folder.contents("lists"), format!("{UPGRADE} --discard-edits"));
    let run = folder.run(&upgrade);
    assert!(
        run.status == 1 && run.stderr.contains("deployer_groups in lists get new addresses"),
        "{}",
        run.stderr
    );
    assert_eq!(folder.contents("lists"), before);
    let run = folder.run(&format!("{upgrade} --forget"));
    assert!(run.status == 0 && run.stderr.contains("so `apply` replaces them"), "{}", run.stderr);
}

#[test]
fn what_is_gone_is_named() {
    let folder = released();
    folder.replace("lists.yml", "DBName: blog", "DBName: forum");
    folder.replace("lists.yml", "AliyunOSSFullAccess, ", "");
    let run = folder.run(UPGRADE);
    let gone: Vec<_> = run
        .stderr
        .lines()
        .filter_map(|line| line.split_once(" is gone from lists")?.0.rsplit(' ').next())
        .collect();
    assert_eq!(
        gone,
        ["alicloud_db_database.db_database_2", "alicloud_ram_user_policy_attachment.deployer_system[0]"]
    );
}

#[test]
fn a_renamed_resource_is_followed_and_earlier_blocks_stay() {
    let folder = Folder::with(RENAMED);
    folder.run(AGAIN);
    assert!(!folder.path("out/stackshift.moved.tf").exists());
    rename(&folder, "Net", "Core");
    rename(&folder, "Sub", "Web");
    folder.run(AGAIN);
    rename(&folder, "Core", "Main");
    folder.run(AGAIN);
    let [first, second] = ["alicloud_vpc.net -> alicloud_vpc.core", "alicloud_vpc.core -> alicloud_vpc.main"];
    assert_eq!(
        moves(&folder, "out/stackshift.moved.tf"),
        [first, "alicloud_vswitch.sub -> alicloud_vswitch.web", second]
    );

    // Terraform refuses a cycle of moves.
    rename(&folder, "Web", "Sub");
    folder.run(AGAIN);
    assert_eq!(
        moves(&folder, "out/stackshift.moved.tf"),
        [first, second, "alicloud_vswitch.web -> alicloud_vswitch.sub"]
    );
}

#[test]
fn another_resource_under_another_name_is_no_move() {
    let folder = Folder::with(RENAMED);
    folder.run(AGAIN);
    rename(&folder, "Sub", "Web");
    folder.replace("in.yml", "10.0.1.0/24", "10.0.2.0/24");
    let run = folder.run(AGAIN);
    assert!(run.stderr.contains("alicloud_vswitch.sub is gone from out"), "{}", run.stderr);
    assert!(!folder.path("out/stackshift.moved.tf").exists());
}

#[test]
fn a_single_file_holds_its_own_blocks() {
    let (folder, convert) = (Folder::with(RENAMED), "convert in.yml --to terraform -o net.tf --force");
    folder.run(convert);
    rename(&folder, "Sub", "Web");
    for _ in 0..2 {
        folder.run(convert);
        assert_eq!(moves(&folder, "net.tf"), ["alicloud_vswitch.sub -> alicloud_vswitch.web"]);
    }
}

#[test]
fn a_module_has_its_own_blocks() {
    let parent = "ROSTemplateFormatVersion: '2015-09-01'\n\
        Resources: {Base: {Type: 'ALIYUN::ROS::Stack', Properties: {TemplateURL: in.yml}}}";
    let (folder, convert) = (Folder::with(RENAMED), "convert parent.yml --to terraform -o out --force");
    folder.write("parent.yml", parent);
    folder.run(convert);
    rename(&folder, "Sub", "Web");
    folder.replace("parent.yml", "Base", "Network");
    let run = folder.run(convert);
    assert!(!run.stderr.contains("is gone"), "{}", run.stderr);
    assert_eq!(moves(&folder, "out/stackshift.moved.tf"), ["module.base -> module.network"]);
    assert_eq!(
        moves(&folder, "out/modules/network/stackshift.moved.tf"),
        ["alicloud_vswitch.sub -> alicloud_vswitch.web"]
    );
}

#[test]
fn a_name_with_other_underscores_is_moved_even_if_its_arguments_change() {
    let module = |name: &str, class: &str| {
        let text = format!(
            "resource \"alicloud_polardb_cluster\" \"{name}\" {{\n  db_node_class = \"{class}\"\n}}\n"
        );
        vec![("main.tf".to_owned(), text)]
    };
    let earlier = module("polar_db", "small");
    let respelled = stackshift::succession(&earlier, &module("polardb", "large")).unwrap();
    assert!(
        respelled.gone.is_empty()
            && respelled.files[0].1.contains("to   = alicloud_polardb_cluster.polardb\n")
    );
    let other = stackshift::succession(&earlier, &module("orders", "large")).unwrap();
    assert_eq!(other.gone, ["alicloud_polardb_cluster.polar_db"]);
}
