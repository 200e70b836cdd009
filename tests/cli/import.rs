//! `--import`: taking over a running stack.

use std::fs;

use serde_json::{Value, json};

use crate::{Folder, Run};

const SHOP: &str = include_str!("import/shop.yml");
const SHOP_REPLY: &str = include_str!("import/shop.json");
const NET: &str = "Resources:\n  Net: {Type: 'ALIYUN::ECS::VPC'}\n";

struct Takeover {
    folder: Folder,
    run: Run,
}

/// Converts `template` into `out/`, with an import file of each of these texts.
fn take_over(template: &str, files: &[&str], flags: &str) -> Takeover {
    let folder = Folder::with(template);
    let mut line = format!("convert in.yml --to terraform -o out --report r.json{flags}");
    for (number, text) in files.iter().enumerate() {
        fs::write(folder.path(&format!("ids{number}")), text).unwrap();
        line += &format!(" --import ids{number}");
    }
    Takeover { run: folder.run(&line), folder }
}

/// The reply for the stack `stack`: name, type, id and status of each resource.
fn reply(stack: &str, resources: &[[&str; 4]]) -> String {
    let item = |[name, type_name, id, status]: &[&str; 4]| {
        json!({"LogicalResourceId": name, "ResourceType": format!("ALIYUN::{type_name}"),
               "PhysicalResourceId": id, "Status": status, "StackId": stack})
    };
    json!({"RequestId": "1", "Resources": resources.iter().map(item).collect::<Vec<_>>()}).to_string()
}

impl Takeover {
    /// With single spaces for all white space.
    fn file(&self, name: &str) -> String {
        self.folder.read(&format!("out/{name}")).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The body of each `import` block.
    fn imports(&self) -> Vec<String> {
        let text = self.file("imports.tf");
        text.split("import { ")
            .skip(1)
            .map(|body| body.trim_end().trim_end_matches(" }").to_owned())
            .collect()
    }

    fn messages(&self, code: &str) -> Vec<String> {
        let report = self.folder.report();
        let findings = report["files"][0]["findings"].as_array().unwrap().iter();
        let message = |finding: &Value| finding["message"].as_str().unwrap().to_owned();
        findings.filter(|finding| finding["code"] == code).map(message).collect()
    }

    /// The arguments whose changes the resource at `address` ignores.
    fn ignored(&self, address: &str) -> Vec<String> {
        let (type_name, name) = address.split_once('.').unwrap();
        let main: Value = hcl::from_str(&self.folder.read("out/main.tf")).unwrap();
        let names = main["resource"][type_name][name]["lifecycle"]["ignore_changes"].as_array().cloned();
        let plain = |name: &Value| name.as_str().unwrap().replace(['$', '{', '}'], "");
        names.unwrap_or_default().iter().map(plain).collect()
    }

    #[track_caller]
    fn assert_ignores(&self, address: &str, arguments: &[&str]) {
        let ignored = self.ignored(address);
        assert!(arguments.iter().all(|name| ignored.iter().any(|own| own == name)), "{address}: {ignored:?}");
    }

    #[track_caller]
    fn assert_holds(&self, name: &str, part: &str) {
        assert!(self.file(name).contains(part), "no `{part}` in `{}`", self.file(name));
    }
}

#[test]
fn a_reply_imports_every_resource_of_its_stack() {
    let shop = take_over(SHOP, &[SHOP_REPLY], "");
    assert_eq!(shop.run.status, 0, "{}", shop.run.stderr);
    assert_eq!(
        shop.imports(),
        [
            r#"to = alicloud_vpc.net id = "vpc-1""#,
            r#"to = alicloud_vswitch.subnet id = "vsw-1""#,
            r#"to = alicloud_security_group.group id = "sg-1""#,
            r#"to = alicloud_security_group_rule.group_ingress_22_tcp_admin id = "sg-1:ingress:tcp:22/22:intranet:${var.admin}:accept:1""#,
            r#"to = alicloud_security_group_rule.group_ingress_443_tcp_2001_db8_32 id = "sg-1:ingress:tcp:443/443:intranet:2001_db8__/32:accept:5""#,
            r#"to = alicloud_security_group_rule.peers id = "sg-1:ingress:all:-1/-1:intranet:sg-1:accept:1""#,
            r#"to = alicloud_instance.web[0] id = "i-1""#,
            r#"to = alicloud_instance.web[1] id = "i-2""#,
            r#"to = alicloud_ecs_disk.data[0] id = "d-1""#,
            r#"to = alicloud_ecs_disk.data[1] id = "d-2""#,
            r#"to = alicloud_ecs_disk_attachment.mount[0] id = "d-1:i-1""#,
            r#"to = alicloud_ecs_disk_attachment.mount[1] id = "d-2:i-2""#,
            r#"to = alicloud_eip_address.address[0] id = "eip-1""#,
            r#"to = alicloud_nat_gateway.nat id = "ngw-1""#,
            r#"to = alicloud_snat_entry.outbound id = "${var.nat_snat_table_ids}:snat-1""#,
            r#"to = alicloud_rds_account.login id = nonsensitive("rm-1:${var.account}")"#,
            r#"to = alicloud_oss_bucket.files id = "shop-4a6c""#,
            r#"to = alicloud_oss_bucket_acl.files id = "shop-4a6c""#,
        ]
    );
    assert_eq!(shop.messages("import-mismatch"), [""; 0]);
    assert!(
        shop.messages("secret-exposure").iter().any(|message| message.starts_with("an import id of `Login`"))
    );
}

#[test]
fn one_file_has_the_same_blocks() {
    let shop = take_over(SHOP, &[SHOP_REPLY], "");
    let single = shop.folder.run("convert in.yml --to terraform --import ids0").stdout;
    assert!(single.ends_with(&shop.folder.read("out/imports.tf")));
}

#[test]
fn no_script_runs_again_whether_it_is_listed_or_not() {
    for ids in [SHOP_REPLY, "Web: [i-1, i-2]"] {
        let shop = take_over(SHOP, &[ids], "");
        let main = shop.file("main.tf");
        assert!(
            !["alicloud_ecs_invocation", "alicloud_ecs_command", "mkfs"]
                .iter()
                .any(|word| main.contains(word))
        );
        assert_eq!(shop.messages("not-repeated").len(), 2);
        shop.assert_ignores("alicloud_instance.web", &["data_disks", "image_id", "password", "user_data"]);
        // It waited for the script, and so for the servers.
        shop.assert_holds("main.tf", "depends_on = [alicloud_instance.web]");
    }
}

#[test]
fn a_saved_command_is_imported_but_not_invoked() {
    let template = "
Resources:
  Job:
    Type: ALIYUN::ECS::Command
    Properties: {Type: RunShellScript, CommandContent: reboot, ContentEncoding: PlainText}
  Call: {Type: 'ALIYUN::ECS::Invocation', Properties: {CommandId: !Ref Job, InstanceIds: [i-1]}}
  Plan: {Type: 'ALIYUN::OOS::Execution', Properties: {TemplateName: ACS-ECS-BulkyRunCommand}}";
    let done = take_over(template, &["{Job: c-1, Call: t-1, Plan: exec-1}"], "");
    assert_eq!(done.imports(), [r#"to = alicloud_ecs_command.job id = "c-1""#]);
    done.assert_ignores("alicloud_ecs_command.job", &["command_content"]);
    assert!(!done.file("main.tf").contains("invocation") && !done.file("main.tf").contains("execution"));
}

#[test]
fn what_was_drawn_once_is_asked_for() {
    let shop = take_over(SHOP, &[SHOP_REPLY], "");
    shop.assert_holds("variables.tf", r#"The import file has 4a6c." type = string }"#);
    shop.assert_holds(
        "variables.tf",
        r#"`Secret` has in the running stack." type = string sensitive = true }"#,
    );
    shop.assert_holds("main.tf", "password = var.secret");
    shop.assert_holds("main.tf", "stack_id = var.stack_id");
    assert!(!shop.file("main.tf").contains("random_password"));

    let dated =
        "Resources: {Net: {Type: 'ALIYUN::ECS::VPC', Properties: {VpcName: {'Fn::FormatTime': 'n%Y'}}}}";
    let dated = take_over(dated, &["Net: vpc-1"], "");
    dated.assert_holds("main.tf", "var.deployment");
    assert!(!dated.file("main.tf").contains("time_static"));

    let keyed = "
Resources: {Key: {Type: 'ALIYUN::ECS::SSHKeyPair', Properties: {KeyPairName: ci}}}
Outputs: {Private: {Value: !GetAtt Key.PrivateKeyBody}}";
    let keyed = take_over(keyed, &["Key: ci"], "");
    assert_eq!(keyed.imports(), [r#"to = alicloud_ecs_key_pair.key id = "ci""#]);
    keyed.assert_holds("outputs.tf", "value = var.key_private_key_pem sensitive = true");
}

#[test]
fn what_only_a_script_read_is_not_asked_for() {
    let template = "
Resources:
  Token: {Type: 'ALIYUN::RandomString'}
  Setup:
    Type: ALIYUN::ECS::RunCommand
    Properties:
      {Type: RunShellScript, CommandContent: !Sub 'join ${ALIYUN::StackId} ${Token}', InstanceIds: [i-1]}";
    let done = take_over(template, &["Setup: c-1"], "");
    assert_eq!((done.file("variables.tf"), done.messages("new-input")), (String::new(), Vec::new()));
}

#[test]
fn failed_deleted_foreign_and_missing_resources_would_be_created() {
    let names = ["Failed", "Deleted", "Other", "Missing", "Stale"];
    let template: String =
        names.iter().map(|name| format!("  {name}: {{Type: 'ALIYUN::ECS::VPC'}}\n")).collect();
    let listed = [
        ["Failed", "ECS::VPC", "", "CREATE_FAILED"],
        ["Deleted", "ECS::VPC", "vpc-2", "DELETE_COMPLETE"],
        ["Other", "ECS::VSwitch", "vsw-1", "CREATE_COMPLETE"],
        ["Mising", "ECS::VPC", "vpc-4", "CREATE_COMPLETE"],
        ["Stale", "ECS::VPC", "vpc-5", "UPDATE_FAILED"],
    ];
    let done = take_over(&format!("Resources:\n{template}"), &[&reply("s", &listed)], "");
    assert_eq!(done.run.status, 3);
    assert_eq!(done.imports(), [r#"to = alicloud_vpc.stale id = "vpc-5""#]);
    assert_eq!(
        done.messages("would-create"),
        [
            "`apply` would create `Failed` (alicloud_vpc): its status is CREATE_FAILED",
            "`apply` would create `Deleted` (alicloud_vpc): its status is DELETE_COMPLETE",
            "`apply` would create `Other` (alicloud_vpc): the running resource of this name has the type ALIYUN::ECS::VSwitch",
            "`apply` would create `Missing` (alicloud_vpc): the import file does not list it",
        ]
    );
    assert_eq!(
        done.messages("import-mismatch"),
        [
            "the import file lists `Mising`, which the template does not declare",
            "`Stale` has the status UPDATE_FAILED, so it may differ from the template",
        ]
    );
    assert!(done.run.stderr.contains("did you mean `Missing`?"));
    done.assert_holds("main.tf", "# TODO(stackshift) would-create: `apply` would create `Missing`");
}

#[test]
fn what_reads_a_new_resource_would_be_replaced() {
    let done =
        take_over(SHOP, &["{Subnet: vsw-1, Nat: ngw-1, Peers: null, Files: other}"], " -p ALIYUN::StackId=1");
    assert_eq!(
        done.messages("would-replace"),
        [
            "`apply` would replace `Subnet` (alicloud_vswitch): its `vpc_id` comes from `Net`, which would be new",
            "`apply` would replace `Nat` (alicloud_nat_gateway): its `vpc_id` comes from `Net`, which would be new",
            "`apply` would rename or replace `Files`: it runs as `other`, not `shop-1`",
        ]
    );
    let rule = "`apply` would create `Peers` (alicloud_security_group_rule): it refers to `Group`, which is not imported";
    assert!(done.messages("would-create").contains(&rule.to_owned()));
}

#[test]
fn counts_and_conditions_are_compared_with_the_parameters() {
    let more = take_over(SHOP, &[SHOP_REPLY], " -p Servers=3 -p Spare=true");
    assert_eq!(
        more.messages("would-create"),
        [
            "`apply` would create `Web[2]` (alicloud_instance): the import file has no such running copy",
            "`apply` would create `SpareAddress` (alicloud_eip_address): the import file does not list it",
        ]
    );
    let fewer = take_over(SHOP, &[SHOP_REPLY], " -p Servers=1 -p Public=false");
    assert_eq!(
        fewer.messages("import-conflict"),
        [
            "`Web` has 2 copies running, but 1 by the defaults; the plan fails until the variables agree",
            "`Address` is running, but its condition is false by the defaults",
        ]
    );
    fewer.assert_holds("imports.tf", r#"to = alicloud_instance.web[1] id = "i-2""#);
}

#[test]
fn parts_follow_the_variables() {
    let template = "
Parameters:
  Blocks: {Type: CommaDelimitedList, Default: '10.1.0.0/16'}
  Web: {Type: Boolean, Default: true}
Conditions: {HasWeb: !Equals [!Ref Web, true]}
Resources:
  Net: {Type: 'ALIYUN::ECS::VPC', Properties: {SecondaryCidrBlocks: !Ref Blocks}}
  Group:
    Type: ALIYUN::ECS::SecurityGroup
    Properties:
      SecurityGroupIngress:
        - !If [HasWeb, {IpProtocol: tcp, PortRange: 80/80, SourceCidrIp: 0.0.0.0/0}, !Ref ALIYUN::NoValue]";
    assert_eq!(
        take_over(template, &["{Net: vpc-1, Group: sg-1}"], "").imports(),
        [
            r#"to = alicloud_vpc.net id = "vpc-1""#,
            r#"for_each = { for i, item in [for n in range(length(var.blocks)) : "vpc-1:${var.blocks[n]}"] : var.blocks[i] => item } to = alicloud_vpc_ipv4_cidr_block.net_secondary[each.key] id = each.value"#,
            r#"to = alicloud_security_group.group id = "sg-1""#,
            r#"for_each = local.has_web ? ["sg-1:ingress:tcp:80/80:intranet:0.0.0.0/0:accept:1"] : [] to = alicloud_security_group_rule.group_ingress_80_tcp_anywhere[0] id = each.value"#,
        ]
    );
}

#[test]
fn an_id_is_never_guessed() {
    let template = "
Resources:
  Net: {Type: 'ALIYUN::ECS::VPC'}
  Twin: {Type: 'ALIYUN::ECS::VPC'}
  Swapped: {Type: 'ALIYUN::ECS::VPC'}
  Key: {Type: 'ALIYUN::RAM::AccessKey', Properties: {UserName: ci}}
  Alias: {Type: 'ALIYUN::RAM::RamAccountAlias', Properties: {AccountAlias: shop}}";
    let done =
        take_over(template, &["{Net: vpc-1, Twin: vpc-1, Swapped: vsw-1, Key: LTAI, Alias: shop}"], "");
    assert_eq!(done.imports()[2..], ["to = alicloud_vpc.swapped id = var.swapped_id"]);
    assert_eq!(
        done.messages("would-create"),
        [
            "`apply` would create `Key` (alicloud_ram_access_key): the provider cannot import a key",
            "`apply` would create `Alias` (alicloud_ram_account_alias): the format of its import id is not known",
        ]
    );
    assert_eq!(
        done.messages("import-conflict"),
        ["`Twin` is imported as `vpc-1`, and so is another alicloud_vpc"]
    );
    assert_eq!(
        done.messages("import-mismatch"),
        ["`Swapped` is listed as `vsw-1`, but the id of an alicloud_vpc begins with `vpc-`",]
    );
}

#[test]
fn a_later_file_corrects_an_earlier_one() {
    let done = take_over(SHOP, &[SHOP_REPLY, "Web: [i-8, i-9]\nData[1]: d-7"], "");
    done.assert_holds("imports.tf", r#"mount[0] id = "d-1:i-8""#);
    done.assert_holds("imports.tf", r#"mount[1] id = "d-7:i-9""#);
    let again = take_over(SHOP, &["Data: [d-1, d-2]", "Data[1]: d-7", "Data: [d-3, d-4]"], "");
    again.assert_holds("imports.tf", r#"data[1] id = "d-4""#);
}

#[test]
fn the_order_holds_across_several_scripts() {
    let script = "Type: 'ALIYUN::ECS::RunCommand', Properties: {Type: RunShellScript, CommandContent: x, InstanceIds: [i-1]}";
    let template = format!(
        "{NET}  Last: {{Type: 'ALIYUN::ECS::VPC', DependsOn: Second}}
  Second: {{{script}, DependsOn: First}}
  First: {{{script}, DependsOn: Net}}"
    );
    take_over(&template, &["{Net: vpc-1, Last: vpc-2}"], "")
        .assert_holds("main.tf", "depends_on = [alicloud_vpc.net]");
}

#[test]
fn a_long_chain_of_names_or_stacks_ends() {
    let bucket = |n: usize| {
        format!(
            "  U{n}: {{Type: 'ALIYUN::OSS::Bucket', Properties: {{BucketName: !GetAtt U{}.Name}}}}\n",
            n + 1
        )
    };
    let template = format!(
        "Resources:\n{}  U3000: {{Type: 'ALIYUN::OSS::Bucket', Properties: {{BucketName: first}}}}",
        (0..3000).map(bucket).collect::<String>()
    );
    let ids: String = (0..=3000).map(|n| format!("U{n}: null\n")).collect();
    let done = take_over(&template, &[&ids], "");
    assert_eq!(done.imports().iter().filter(|import| import.contains("alicloud_oss_bucket.")).count(), 3001);

    let item = |n: usize| {
        json!({"LogicalResourceId": "Inner", "ResourceType": "ALIYUN::ROS::Stack",
                                 "StackId": format!("s{n}"), "PhysicalResourceId": format!("s{}", n + 1)})
    };
    let endless = json!({"Resources": (0..100).map(item).collect::<Vec<_>>()}).to_string();
    assert_eq!(take_over(NET, &[&endless], "").run.status, 1);
}

#[test]
fn nested_stacks_are_imported_from_the_root() {
    let done = |files: &[&str]| take_over(include_str!("import/nested.yml"), files, "");
    let ok = "CREATE_COMPLETE";
    let parent = reply("a", &[["Base", "ROS::Stack", "b", ok], ["Rules", "ROS::Stack", "c", ok]]);
    let base = reply("b", &[["Group", "ECS::SecurityGroup", "sg-1", ok]]);
    let rules = reply("c", &[["Open", "ECS::SecurityGroupIngress", "", ok]]);
    for done in [done(&[&parent, &base, &rules]), done(&["{Base: {Group: sg-1}, Rules: {Open: null}}"])] {
        assert_eq!(done.run.status, 0, "{}", done.run.stderr);
        assert_eq!(
            done.imports(),
            [
                r#"to = module.base.alicloud_security_group.group id = "sg-1""#,
                r#"to = module.rules[0].alicloud_security_group_rule.open id = "sg-1:ingress:tcp:${var.port}/${var.port}:intranet:10.0.0.0/8:accept:1""#,
            ]
        );
        assert!(!done.folder.path("out/modules/base/imports.tf").exists());
    }
    let alone = done(&[&parent]);
    assert_eq!(alone.messages("would-create").len(), 2);
    assert!(!alone.file("modules/rules/main.tf").contains("invocation"));
    assert!(done(&[&base, &parent]).run.stderr.contains("the stack a is not nested in an earlier one"));
}

#[test]
fn a_map_serves_aos_without_adding_firewall_rules() {
    let template = "
tosca_definitions_version: huaweicloud_tosca_version_1_0
node_templates:
  group: {type: HuaweiCloud.VPC.SecurityGroup, properties: {name: web}}
  web:
    type: HuaweiCloud.ECS.CloudServer
    properties:
      {name: web, flavor: s6.small.1, imageId: img, instances: 2, availabilityZone: az1, vpcId: v,
       nics: [{subnetId: s}], dataVolumes: [{volumeType: SSD, size: 10}]}";
    let done = take_over(template, &["{group: 38c1, web: [b11b, b12b]}"], "");
    assert_eq!(
        done.imports(),
        [
            r#"to = huaweicloud_networking_secgroup.group id = "38c1""#,
            r#"to = huaweicloud_compute_instance.web[0] id = "b11b""#,
            r#"to = huaweicloud_compute_instance.web[1] id = "b12b""#,
        ]
    );
    done.assert_ignores("huaweicloud_compute_instance.web", &["data_disks", "image_id", "user_data"]);
    assert!(!done.file("main.tf").contains("secgroup_rule"));
}

#[test]
fn a_kubernetes_job_does_not_run_again() {
    let template = include_str!("../../fixtures/tosca/types/shop.yml");
    let done = take_over(template, &["{cluster: 4779, web: default/web, migration: default/migration}"], "");
    done.assert_holds("imports.tf", r#"to = kubernetes_deployment_v1.web id = "default/web""#);
    assert_eq!(done.messages("not-repeated"), ["`migration` is left out, as it runs a job"]);
    assert!(!done.file("main.tf").contains("kubernetes_job"));
    assert!(!done.messages("would-create").concat().contains("provider."));
    assert_eq!(done.folder.run("convert in.yml --to terraform --rfs --import ids0").status, 2);
}

#[test]
fn a_map_serves_cos_and_no_assumed_value_replaces_a_server() {
    let done = take_over(include_str!("import/server.cos.json"), &["{server: i-a1, address: 192.0.2.7}"], "");
    assert_eq!(
        done.imports(),
        [r#"to = baiducloud_instance.server id = "i-a1""#, r#"to = baiducloud_eip.address id = "192.0.2.7""#]
    );
    done.assert_ignores(
        "baiducloud_instance.server",
        &["root_disk_size_in_gb", "root_disk_storage_type", "user_data"],
    );
}

#[test]
fn a_bad_file_is_an_error_at_its_place() {
    for (text, error) in [
        ("Net: [", "ids0:"),
        ("[{id: net}]", "ids0:1:1: expected a map of logical names to ids"),
        ("Net: vpc-1\nNet: vpc-2", "ids0:2:1: this name is given twice"),
        ("Web: [i-1, [i-2]]", "ids0:1:12: expected text, found a list"),
        ("Web[-1]: i-1", "ids0:1:1: the number of a copy must be"),
        (
            "Resources:\n  - {PhysicalResourceId: vpc-1}",
            "ids0:2:5: expected a resource with a `LogicalResourceId`",
        ),
        (r#"{"RequestId": "1", "Code": "StackNotFound"}"#, "ids0:1:1: this reply has no list of `Resources`"),
    ] {
        let done = take_over(NET, &[text], "");
        assert_eq!(done.run.status, 1, "{text}");
        assert!(done.run.stderr.contains(error), "{}", done.run.stderr);
        assert!(!done.folder.path("out").exists());
    }
}

#[test]
fn any_other_route_is_wrong_usage() {
    let folder = take_over(NET, &["Net: vpc-1"], "").folder;
    fs::create_dir(folder.path("many")).unwrap();
    fs::write(folder.path("many/a.yml"), NET).unwrap();
    for rest in [
        "in.yml --to ros",
        "in.yml --to terraform --cloud huawei",
        "in.yml --to terraform --keep-in-ros",
        "in.yml many/a.yml --to terraform",
        "many --to terraform",
    ] {
        let run = folder.run(&format!("convert {rest} --import ids0 -o other"));
        assert_eq!(run.status, 2, "{rest}: {}", run.stderr);
        assert!(!folder.path("other").exists());
    }
}

#[test]
fn the_import_file_is_never_overwritten() {
    let folder = take_over(NET, &["Net: vpc-1"], "").folder;
    fs::rename(folder.path("ids0"), folder.path("ids.json")).unwrap();
    assert_ne!(
        folder.run("convert in.yml --to terraform --import ids.json --report ids.json --force").status,
        0
    );
    assert_eq!(folder.read("ids.json"), "Net: vpc-1");
}

#[test]
fn what_the_template_leaves_unstated_replaces_nothing() {
    let template = "
Parameters:
  Mode: {Type: String, Default: null}
  Services: {Type: String}
Resources:
  Pods:
    Type: ALIYUN::CS::ManagedKubernetesCluster
    Properties:
      Name: pods
      VpcId: vpc-1
      VSwitchIds: [vsw-1]
      ContainerCidr: 10.8.0.0/16
      ServiceCidr: !Ref Services
      ProxyMode: !Ref Mode
  Plain: &server
    Type: ALIYUN::ECS::Instance
    Properties: {InstanceType: ecs.g7.large, ImageId: m-1, VSwitchId: vsw-1, SecurityGroupId: sg-1}
  Fast:
    Type: ALIYUN::ECS::Instance
    Properties: {InstanceType: ecs.g7.large, ImageId: m-1, VSwitchId: vsw-1, SecurityGroupId: sg-1,
                 SystemDiskCategory: cloud_essd}
  New: *server
";
    let done = take_over(template, &["{Pods: c1, Plain: i-1, Fast: i-2}"], "");
    for (address, argument, is_ignored) in [
        ("alicloud_cs_managed_kubernetes.pods", "node_cidr_mask", true),
        ("alicloud_cs_managed_kubernetes.pods", "proxy_mode", true),
        ("alicloud_cs_managed_kubernetes.pods", "pod_cidr", false),
        ("alicloud_cs_managed_kubernetes.pods", "service_cidr", false),
        ("alicloud_instance.plain", "system_disk_category", true),
        ("alicloud_instance.plain", "dedicated_host_id", true),
        ("alicloud_instance.fast", "system_disk_category", false),
        ("alicloud_instance.new", "system_disk_category", false),
    ] {
        assert_eq!(done.ignored(address).contains(&argument.into()), is_ignored, "{address}.{argument}");
    }
}

#[test]
fn the_term_of_a_prepaid_order_is_ignored() {
    let template = "
Resources:
  Web:
    Type: ALIYUN::ECS::Instance
    Properties: {InstanceType: ecs.g7.large, ImageId: m-1, VSwitchId: vsw-1, SecurityGroupId: sg-1,
                 InstanceChargeType: PrePaid, Period: 6, PeriodUnit: Month}
  Db:
    Type: ALIYUN::RDS::DBInstance
    Properties: {Engine: MySQL, EngineVersion: '8.0', DBInstanceClass: mysql.n2.medium.1, DBInstanceStorage: 20,
                 SecurityIPList: 10.0.0.0/8, PayType: Prepaid, Period: 6, PeriodType: Month}
";
    let done = take_over(template, &["{Web: i-1, Db: rm-1}"], "");
    for address in ["alicloud_instance.web", "alicloud_db_instance.db"] {
        done.assert_ignores(address, &["period"]);
    }
}

#[test]
fn an_ignored_argument_is_looked_up_only_for_a_copy_that_is_created() {
    let template = "
Resources:
  Web:
    Type: ALIYUN::ECS::InstanceGroup
    Properties: {InstanceType: ecs.g7.large, ImageId: centos_6, VSwitchId: vsw-1, SecurityGroupId: sg-1, MaxAmount: 2}
";
    let done = take_over(template, &["Web: [i-1, i-2]"], "");
    assert!(!done.file("main.tf").contains("alicloud_images"), "{}", done.file("main.tf"));
    done.assert_holds("main.tf", "image_id = var.web_image_id");
    assert_eq!(done.file("variables.tf").matches("variable \"").count(), 1);
    assert_eq!(done.folder.report()["files"][0]["inputs"], json!([]));
    assert_eq!(done.messages("lookup"), [""; 0]);

    take_over(template, &["Web: [i-1]"], "").assert_holds("main.tf", "data \"alicloud_images\"");
}
