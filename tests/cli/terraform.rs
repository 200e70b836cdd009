//! Terraform as the source: which folders are modules, and which files may be read.

use serde_json::json;

use super::{Folder, NETWORK};

const VPC: &str = "resource \"alicloud_vpc\" \"main\" {\n  cidr_block = \"10.0.0.0/16\"\n}\n";

fn with_module() -> Folder {
    let folder = Folder::with(NETWORK);
    folder.write("app/main.tf", VPC);
    folder.write("app/outputs.tf", "output \"id\" {\n  value = alicloud_vpc.main.id\n}\n");
    folder
}

#[test]
fn a_folder_of_terraform_is_one_module_and_a_file_stands_alone() {
    let folder = with_module();
    let [whole, alone] = ["app", "app/main.tf"]
        .map(|input| folder.run(&format!("convert {input} --to ros --report r.json --force")));
    assert!(
        whole.stdout.contains("ALIYUN::ECS::VPC") && whole.stdout.contains("Outputs:"),
        "{}",
        whole.stderr
    );
    assert!(alone.stdout.contains("ALIYUN::ECS::VPC") && !alone.stdout.contains("Outputs:"));
    assert_eq!(folder.column("from"), json!(["terraform"]));
    assert_eq!(folder.report()["files"][0]["resources"][0]["name"], "alicloud_vpc.main");
}

#[test]
fn a_finding_shows_its_file_line_and_excerpt() {
    let folder = with_module();
    folder.replace("app/outputs.tf", "main.id", "mian.id");
    let run = folder.run("check app");
    assert_eq!(run.status, 1);
    assert!(
        run.stderr.contains("outputs.tf:2:") && run.stderr.contains("value = alicloud_vpc.mian.id"),
        "{}",
        run.stderr
    );
}

#[test]
fn a_result_never_replaces_its_source() {
    let folder = with_module();
    assert_ne!(folder.run("convert app --to terraform --cloud huawei -o app --force").status, 0);
    assert_eq!(folder.read("app/main.tf"), VPC);
}

#[test]
fn a_file_outside_the_project_is_not_read() {
    let folder = with_module();
    folder.write("key.pem", "private words");
    folder.write("app/outputs.tf", "output \"key\" {\n  value = file(\"../key.pem\")\n}\n");
    let run = folder.run("convert app --to ros");
    assert!(
        !run.stdout.contains("private words") && run.stderr.contains("outside the project"),
        "{}",
        run.stderr
    );
    // The whole of a Git work tree is the project.
    folder.write(".git/HEAD", "");
    assert!(folder.run("convert app --to ros").stdout.contains("private words"));
}

#[cfg(unix)]
#[test]
fn a_link_does_not_lead_out_of_the_project() {
    let folder = with_module();
    folder.write("key.pem", "private words");
    std::os::unix::fs::symlink("../key.pem", folder.path("app/key.pem")).unwrap();
    folder.write("app/outputs.tf", "output \"key\" {\n  value = file(\"key.pem\")\n}\n");
    assert!(!folder.run("convert app --to ros").stdout.contains("private words"));
}
