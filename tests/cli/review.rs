//! What a reviewer of a result sees: comments, files, names and variables.

use crate::Folder;

const CONVERT: &str = "convert in.yml --to terraform -o out --force";
const COMMENTED: &str = r"# Owned by the platform team.
ROSTemplateFormatVersion: '2015-09-01'
Parameters:
  # One for each office.
  VSwitchCidr: {Type: String, Default: 10.0.1.0/24, Description: 'The range,<br><b>not a host</b>'}
Resources:
  # The only network.
  Net:
    Type: ALIYUN::ECS::VPC
    Properties:
      CidrBlock: 10.0.0.0/16 # Do not change: peered with the office
      Description: |
        # no comment
      # Password: hunter2hunter2
  VSwitch:
    Type: ALIYUN::ECS::VSwitch
    Properties: {VpcId: !Ref Net, CidrBlock: !Ref VSwitchCidr, ZoneId: cn-beijing-h}
  Wall:
    Type: ALIYUN::ECS::SecurityGroup
    Properties:
      VpcId: !Ref Net
      SecurityGroupIngress:
        - {IpProtocol: tcp, PortRange: 443/443, SourceCidrIp: 0.0.0.0/0}
        # For the monitor.
        - {IpProtocol: icmp, PortRange: -1/-1, SourceCidrIp: 10.9.0.0/24}
  # Goes with its resource.
  Odd: {Type: 'ALIYUN::Odd::Thing'}
";

/// The line after the comment that starts with `comment`, without its padding.
fn after(text: &str, comment: &str) -> String {
    let mut lines = text.lines().skip_while(|line| !line.trim().starts_with(&format!("# {comment}")));
    let next =
        lines.find(|line| !line.trim().starts_with('#')).unwrap_or_else(|| panic!("no {comment} in {text}"));
    next.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn comments_stand_at_their_block_or_argument() {
    let folder = Folder::with(COMMENTED);
    for (cloud, network, range) in
        [("alibaba", "alicloud_vpc", "cidr_block"), ("huawei", "huaweicloud_vpc", "cidr")]
    {
        let text = folder.run(&format!("convert in.yml --to terraform --cloud {cloud}")).stdout;
        assert!(text.starts_with("# Owned by the platform team.\n"), "{text}");
        assert_eq!(after(&text, "One for each office"), r#"variable "vswitch_cidr" {"#);
        assert_eq!(after(&text, "The only network"), format!(r#"resource "{network}" "net" {{"#));
        assert_eq!(after(&text, "Do not change"), format!(r#"{range} = "10.0.0.0/16""#));
        assert!(after(&text, "For the monitor").contains("wall_ingress_icmp_10_9_0_0_24"), "{text}");
        assert!(text.contains("# Password: ***") && !text.contains("hunter2"));
        assert!(!text.contains("Goes with") && text.matches("no comment").count() == 1);
    }
}

#[test]
fn comments_stay_in_yaml_and_come_from_terraform() {
    let folder = Folder::with(COMMENTED);
    let once = folder.run("convert in.yml --to ros").stdout;
    assert_eq!(after(&once, "Do not change"), "CidrBlock: 10.0.0.0/16");
    assert_eq!(after(&once, "Goes with"), "Odd:");
    assert_eq!(after(&folder.run("convert in.yml --to tosca").stdout, "The only network"), "net:");
    folder.write("in.yml", &once);
    assert_eq!(folder.run("convert in.yml --to ros").stdout, once);

    let code = r#"
# provider "alicloud" {
#   access_key = "LTAI-old"
# }

/* The only
 * network. */
resource "alicloud_vpc" "net" {
  cidr_block = "10.0.0.0/16" // Do not change
}
"#;
    folder.write("main.tf", code);
    let text = folder.run("convert main.tf --to terraform --cloud huawei").stdout;
    assert!(text.contains("# The only\n# network.\nresource") && !text.contains("LTAI"), "{text}");
    assert_eq!(after(&text, "Do not change"), r#"cidr = "10.0.0.0/16""#);
}

#[test]
fn a_description_is_plain_text() {
    let text = Folder::with(COMMENTED).run("convert in.yml --to terraform").stdout;
    assert!(text.contains("    The range,\n    not a host\n"), "{text}");
}

fn commands(scripts: [&str; 2]) -> String {
    let command = |(name, script): (&str, &str)| {
        let properties = serde_json::json!({"Type": "RunShellScript", "InstanceIds": ["i-1"], "CommandContent": {"Fn::Sub": script}});
        format!("  {name}: {{Type: 'ALIYUN::ECS::RunCommand', Properties: {properties}}}\n")
    };
    let resources: String = ["First", "Second"].into_iter().zip(scripts).map(command).collect();
    format!(
        "ROSTemplateFormatVersion: '2015-09-01'\nParameters: {{Port: {{Type: Number}}}}\nResources:\n{resources}"
    )
}

#[test]
fn a_long_script_is_a_file_and_its_wrapper_is_there_once() {
    let folder = Folder::with(&commands([
        "#!/bin/sh\na\nb\nc\necho ${!HOME}\n",
        "#!/bin/sh\na\nb\nc\nserve ${Port} ${!HOME}\n",
    ]));
    folder.run(CONVERT);
    assert_eq!(folder.files("out/files"), ["command_wrapper.sh.tftpl", "first.sh", "second.sh.tftpl"]);
    assert_eq!(folder.read("out/files/first.sh"), "#!/bin/sh\na\nb\nc\necho ${HOME}\n");
    assert_eq!(folder.read("out/files/second.sh.tftpl"), "#!/bin/sh\na\nb\nc\nserve ${port} $${HOME}\n");
    assert!(
        folder
            .read("out/main.tf")
            .contains(r#"templatefile("${path.module}/files/second.sh.tftpl", { port = var.port })"#)
    );
    assert!(folder.read("out/terraform.tfvars.example").contains("need a value.\n# port =\n"));
    assert!(!folder.run("convert in.yml --to terraform").stdout.contains("path.module"));

    folder.write("in.yml", &commands(["short", "short"]));
    folder.run(CONVERT);
    assert_eq!(folder.files("out/files"), ["command_wrapper.sh.tftpl"]);
}

#[test]
fn the_readme_of_the_user_stays() {
    let folder = Folder::with(COMMENTED);
    folder.write("out/README.md", "mine");
    assert_eq!(folder.run(CONVERT).status, 3);
    assert_eq!(folder.read("out/README.md"), "mine");
}

#[test]
fn an_earlier_result_keeps_the_names_of_its_variables_and_moves_its_resources() {
    let folder =
        Folder::with(&COMMENTED.replace("Parameters:", "Parameters:\n  Spare: {Type: String, Default: a}"));
    folder.run(CONVERT);
    assert!(!folder.read("out/variables.tf").contains("spare"));
    // As release 0.1.0 wrote it.
    for name in ["main.tf", "variables.tf"] {
        let text = folder.read(&format!("out/{name}")).replace("vswitch_cidr", "v_switch_cidr");
        folder.write(&format!("old/{name}"), &text.replace(r#""vswitch" {"#, r#""v_switch" {"#));
    }
    folder.append("old/variables.tf", "variable \"spare\" {}\n");
    folder.run(&CONVERT.replace("out", "old"));
    let variables = folder.read("old/variables.tf");
    assert!(variables.contains(r#"variable "v_switch_cidr""#) && variables.contains(r#"variable "spare""#));
    assert!(folder.read("old/stackshift.moved.tf").contains("v_switch\n  to   = alicloud_vswitch.vswitch\n"));
}

#[test]
fn a_template_that_is_nested_twice_is_one_module() {
    let call = |range| {
        format!(
            "{{Type: 'ALIYUN::ROS::Stack', Properties: {{TemplateURL: net.yml, Parameters: {{Range: {range}, Spare: a}}}}}}"
        )
    };
    let head = "ROSTemplateFormatVersion: '2015-09-01'";
    let folder = Folder::with(&format!(
        "{head}\nResources:\n  Blue: {}\n  Green: {}",
        call("10.0.0.0/16"),
        call("10.1.0.0/16")
    ));
    let network = "Resources: {Net: {Type: 'ALIYUN::ECS::VPC', Properties: {CidrBlock: !Ref Range}}}";
    folder.write(
        "net.yml",
        &format!("{head}\nParameters: {{Range: {{Type: String}}, Spare: {{Type: String}}}}\n{network}"),
    );
    assert_eq!(folder.run(CONVERT).status, 0);
    assert_eq!(folder.files("out/modules").len(), 4);
    assert_eq!(folder.read("out/main.tf").matches("./modules/blue").count(), 2);

    folder.replace("net.yml", "Net:", "Network:");
    folder.run(CONVERT);
    assert_eq!(folder.read("out/modules/blue/stackshift.moved.tf").matches("moved {").count(), 1);
}

#[test]
fn a_role_that_becomes_shared_is_forgotten_and_not_destroyed() {
    let role = "{RoleName: r, AssumeRolePolicyDocument: {Version: '1', Statement: []}, PolicyAttachments: {System: [A]}}";
    let folder =
        Folder::with(&format!("Resources: {{Shared: {{Type: 'ALIYUN::RAM::Role', Properties: {role}}}}}"));
    folder.run(CONVERT);
    folder.replace("in.yml", "RoleName: r", "RoleName: r, IgnoreExisting: true");
    for name in ["r", "s"] {
        folder.replace("in.yml", "RoleName: r", &format!("RoleName: {name}"));
        assert!(!folder.run(CONVERT).stderr.contains("is gone"));
        let blocks = folder.read("out/stackshift.moved.tf");
        assert!(
            blocks.contains("from = alicloud_ram_role.shared\n")
                && blocks.matches("destroy = false").count() == 2,
            "{blocks}"
        );
    }
}

#[test]
fn a_nested_template_is_found_in_the_project_by_the_defaults_or_by_the_user() {
    let folder = Folder::with("");
    let child = "Resources: {Net: {Type: 'ALIYUN::ECS::VPC', Properties: {CidrBlock: !Ref Range}}}";
    folder.write(
        "repo/common/net.yml",
        &format!("Parameters: {{Range: {{Type: String}}}}\n{child}\nOutputs: {{Id: {{Value: !Ref Net}}}}"),
    );
    let stack = |url: &str| {
        format!(
            "Type: 'ALIYUN::ROS::Stack', Properties: {{TemplateURL: {url}, Parameters: {{Range: 10.0.0.0/16}}}}"
        )
    };
    let convert = |child: &str, output: &str, flags: &str| {
        let head = "ROSTemplateFormatVersion: '2015-09-01'\nParameters: {Name: {Type: String, Default: net}}";
        folder.write("repo/app/in.yml", &format!("{head}\nResources: {{Child: {{{child}}}}}\nOutputs: {{Id: {{Value: !GetAtt [Child, {output}]}}}}"));
        let run = folder.run(
            format!("convert repo/app/in.yml --to terraform -o out --force --forget {flags}").trim_end(),
        );
        run.status == 0 && folder.read("out/outputs.tf").contains("module.child.id")
    };
    assert!(!convert(&stack("../common/net.yml"), "Outputs.Id", ""));
    folder.write("repo/.git/HEAD", "");
    assert!(convert(&stack("!Sub '../common/${Name}.yml'"), "Outputs.Id", ""));
    folder.write("secret.yml", child);
    assert!(!convert(&stack("../../secret.yml"), "Outputs.Id", ""));
    assert!(convert(
        &stack("'oss://b/net.yml?v=1'"),
        "Outputs.Id",
        "--template oss://b/net.yml?v=1=repo/common/net.yml"
    ));
    let module = "Type: 'MODULE::Team::Net', Version: v1, Properties: {Range: 10.0.0.0/16}";
    assert!(convert(module, "Id", "--template MODULE::Team::Net=repo/common/net.yml"));
    assert!(
        folder
            .run("convert repo/app/in.yml --to terraform -o out --force")
            .stderr
            .contains("was made with --template")
    );
}
