//! Three linked stacks in three environments, of which one is taken over.

use serde_json::json;

use crate::{Folder, Run};

const CONVERT: &str = "project estate/project.yml -o out --force --report r.json";

fn estate() -> Folder {
    let folder = Folder::with("");
    folder.copy("fixtures/project", "estate");
    folder
}

/// A file of the result, with single spaces for all white space.
fn code(folder: &Folder, name: &str) -> String {
    folder.read(&format!("out/{name}")).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn converted(folder: &Folder) -> Run {
    let run = folder.run(CONVERT);
    assert_eq!(run.status, 0, "{}", run.stderr);
    run
}

#[test]
fn each_root_has_its_values_its_links_and_its_imports() {
    let folder = estate();
    converted(&folder);
    let prod = code(&folder, "live/prod/app/main.tf");
    for part in [
        r#"region = "cn-beijing""#,
        r#"size = "ecs.g6.xlarge" password = var.password"#,
        r#"path = "../../prod/net/terraform.tfstate""#,
        "net_vswitch_id = data.terraform_remote_state.net.outputs.vswitch_id",
        r#"already_run = ["Setup"]"#,
    ] {
        assert!(prod.contains(part), "no {part} in {prod}");
    }
    assert_eq!(
        code(&folder, "live/prod/app/imports.tf"),
        r#"import { to = module.app.alicloud_instance.web id = "i-2ze4" }"#
    );
    assert!(code(&folder, "live/prod/data/main.tf").contains("suffix = var.suffix"));
    assert!(code(&folder, "live/test/net/main.tf").contains(r#"stack_name = "net-test""#));
    let test = code(&folder, "live/test/app/main.tf");
    assert!(test.contains("../../test/data/") && !test.contains("already_run"));
    assert!(code(&folder, "modules/app/main.tf").contains("security_groups = [var.data_group]"));
    assert!(folder.contents("out").iter().all(|(_, text)| !text.contains("only-for-this-example")));
    let order = folder.report()["order"].as_array().unwrap().clone();
    assert_eq!(order[6..], [json!("live/prod/net"), json!("live/prod/data"), json!("live/prod/app")]);
}

#[test]
fn converting_again_keeps_an_edit_and_every_address() {
    let folder = estate();
    converted(&folder);
    let (edited, own) = ("out/modules/net/main.tf", "resource \"alicloud_eip_address\" \"mine\" {}\n");
    folder.replace(edited, "  vpc_name ", "  description = \"by hand\"\n  vpc_name ");
    folder.append(edited, own);
    folder.replace("estate/templates/net.yml", "Subnet", "Servers");
    folder.replace("estate/prod/net-resources.yml", "Subnet", "Servers");

    let before = folder.contents("out");
    let run = folder.run("project estate/project.yml -o out --diff");
    assert!(
        run.status == 4 && run.stdout.contains("+resource \"alicloud_vswitch\" \"servers\""),
        "{}",
        run.stdout
    );
    assert_eq!(folder.contents("out"), before);

    assert!(!converted(&folder).stderr.contains("is gone"));
    let module = folder.read(edited);
    assert!(module.contains("by hand") && module.contains(own) && module.contains("\"servers\""), "{module}");
    assert!(
        code(&folder, "modules/net/stackshift.moved.tf")
            .contains("from = alicloud_vswitch.subnet to = alicloud_vswitch.servers")
    );
    assert_eq!(folder.run("project estate/project.yml -o out --diff").status, 0);
}

#[test]
fn after_a_takeover_is_applied_what_is_added_is_new() {
    let folder = estate();
    converted(&folder);
    let more = "  More: {Type: 'ALIYUN::ECS::RunCommand', Properties: {Type: RunShellScript, InstanceIds: [!Ref Web], CommandContent: x}}\n";
    folder.append("estate/templates/app.yml", &format!("{more}  Spare: {{Type: 'ALIYUN::VPC::EIP'}}\n"));
    assert!(folder.run(CONVERT).stderr.contains("loss[would-create]: in `prod`"));

    folder.replace("estate/project.yml", "app-resources.yml}", "app-resources.yml, applied: true}");
    converted(&folder);
    assert!(code(&folder, "live/prod/app/main.tf").contains(r#"already_run = ["Setup"]"#));
    assert!(!folder.path("out/live/prod/app/imports.tf").exists());

    let alone =
        "convert estate/templates/app.yml --to terraform --import estate/prod/app-resources.yml --applied";
    let run = folder.run(alone);
    assert!(!run.stderr.contains("would-create") && !run.stdout.contains("import {"), "{}", run.stderr);
    assert!(
        run.stdout.contains("\"more\"")
            && !run.stdout.contains("\"setup\"")
            && run.stdout.contains("user_data,")
    );

    folder.replace("estate/project.yml", ", import: prod/app-resources.yml, applied: true", "");
    assert!(folder.run(CONVERT).stderr.contains("is a takeover"));
}

#[test]
fn a_backend_is_that_of_every_root_and_of_every_read() {
    let folder = estate();
    folder
        .append("estate/project.yml", "backend: {oss: {bucket: states, prefix: '{environment}/{stack}'}}\n");
    converted(&folder);
    assert_eq!(
        code(&folder, "live/test/app/backend.tf"),
        r#"terraform { backend "oss" { bucket = "states" prefix = "test/app" } }"#
    );
    assert!(
        code(&folder, "live/test/app/main.tf")
            .contains(r#"backend = "oss" config = { bucket = "states" prefix = "test/net" }"#)
    );
}

#[test]
fn a_value_for_the_old_cloud_is_never_passed_to_the_new_one() {
    let folder = estate();
    let stack =
        "{template: templates/app.yml, environments: {prod: {region: cn-east-3, params: prod/app.yml}}}";
    folder.write("estate/project.yml", &format!("version: 1\ncloud: huawei\nstacks: {{app: {stack}}}"));
    let run = folder.run(CONVERT);
    assert!(
        run.status == 3 && run.stderr.contains("loss[environment-value]: in `prod`: the value of `Size`"),
        "{}",
        run.stderr
    );
    assert!(run.stderr.contains("`net-prod` is not one stack of the project"));
    let root = code(&folder, "live/prod/app/main.tf");
    assert!(
        root.contains(r#"provider "huaweicloud" { region = "cn-east-3" }"#)
            && root.contains("size = var.size"),
        "{root}"
    );
}

#[test]
fn a_mistake_is_located_and_nothing_is_written() {
    let cases = [
        (
            "project.yml",
            "params: test/app.yml",
            "parms: x",
            "project.yml:7:30: `parms` is not a key here; did you mean `params`?",
        ),
        ("project.yml", "test/app.yml", "test/none.yml", "project.yml:7:30: cannot read"),
        ("project.yml", "  data:", "  ../data:", "project.yml:9:3: this names a folder"),
        ("project.yml", "version: 1", "version: 2", "project.yml:1:1: this release reads version 1"),
        ("project.yml", "stacks:", "backend: {oss: {key: '{stack}'}}\nstacks:", "must have `{environment}`"),
        ("project.yml", "stacks:", "backend: {oss: {secret_key: x}}\nstacks:", "credentials"),
        (
            "templates/net.yml",
            "  VpcId: {Value",
            "  Vpc: {Value",
            "live/dev/data reads the output `VpcId` of `net`",
        ),
        (
            "templates/net.yml",
            "!Ref ALIYUN::StackName",
            "!GetStackOutput [data-dev, Bucket]",
            "no root can be applied first",
        ),
    ];
    for (name, old, new, message) in cases {
        let folder = estate();
        folder.replace(&format!("estate/{name}"), old, new);
        let run = folder.run(CONVERT);
        assert!(
            run.status == 1 && run.stderr.contains(message) && !folder.path("out").exists(),
            "{message}: {}",
            run.stderr
        );
    }
    let folder = estate();
    folder.write("estate/test/app.yml", "Stge: test");
    assert!(
        folder.run(CONVERT).stderr.contains("error[bad-parameter]: in `test`: a value is given for `Stge`")
    );
}

#[test]
fn outside_a_project_equal_calls_share_an_input() {
    let call = |output| {
        format!(
            "{{Type: 'ALIYUN::ECS::SecurityGroup', Properties: {{VpcId: !GetStackOutput [net, {output}]}}}}"
        )
    };
    let folder = Folder::with(&format!(
        "Resources: {{A: {}, B: {}, C: {}}}",
        call("VpcId"),
        call("VpcId"),
        call("Other")
    ));
    let text = folder.run("convert in.yml --to terraform").stdout;
    assert_eq!(
        ["var.net_vpc_id\n", "var.net_other\n", "variable \""].map(|part| text.matches(part).count()),
        [2, 1, 2]
    );
}

#[cfg(unix)]
#[test]
#[ignore = "needs jq"]
fn the_script_saves_what_a_project_needs() {
    let folder = estate();
    let body = json!({"TemplateBody": folder.read("estate/templates/net.yml")});
    folder.write("replies/GetTemplate", &body.to_string());
    let stacks = json!({"TotalCount": 2, "Stacks": [{"StackName": "net", "StackId": "s-1"}, {"StackName": "a/b", "StackId": "s-2"}]});
    folder.write("replies/ListStacks", &stacks.to_string());
    folder.write(
        "replies/GetStack",
        r#"{"Parameters": [{"ParameterKey": "Block", "ParameterValue": "10.7.0.0/16"}]}"#,
    );
    let resource =
        |name, kind, id| json!({"LogicalResourceId": name, "ResourceType": kind, "PhysicalResourceId": id});
    let resources = [
        resource("Network", "ALIYUN::ECS::VPC", "vpc-1"),
        resource("Subnet", "ALIYUN::ECS::VSwitch", "vsw-1"),
    ];
    folder
        .write("replies/ListStackResources", &json!({"RequestId": "1", "Resources": resources}).to_string());
    let run = folder.shell(
        "set -e; mkdir bin saved; printf '#!/bin/sh\\ncat ../replies/$2' > bin/aliyun; chmod +x bin/aliyun
         stackshift save-script > save.sh; cd saved; PATH=../bin:$PATH sh ../save.sh cn-beijing cn-shanghai
         stackshift project project.yml -o ../out",
    );
    assert!(run.status == 0 && run.stderr.contains("skipped s-2"), "{}", run.stderr);
    assert!(
        code(&folder, "live/cn-shanghai/net-cn-shanghai/main.tf")
            .contains(r#"block = "10.7.0.0/16" stack_name = "net""#)
    );
    assert!(code(&folder, "live/cn-beijing/net/imports.tf").contains("vsw-1"));
}
