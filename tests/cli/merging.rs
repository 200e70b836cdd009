//! Converting again merges the user's edits with the new result.

use crate::Folder;

const AGAIN: &str = "convert in.yml --to terraform -o out --force";
const TEMPLATE: &str = "
Resources:
  One: {Type: 'ALIYUN::ECS::VPC', Properties: {CidrBlock: 10.1.0.0/16}}
  Two: {Type: 'ALIYUN::ECS::VPC', Properties: {CidrBlock: 10.2.0.0/16}}
";

fn edited() -> Folder {
    let folder = Folder::with(TEMPLATE);
    folder.run(AGAIN);
    folder.replace("out/main.tf", "10.1.0.0/16", "10.9.0.0/16");
    folder
}

fn ranges(folder: &Folder) -> Vec<String> {
    folder.read("out/main.tf").split('"').filter(|part| part.ends_with("/16")).map(str::to_owned).collect()
}

#[test]
fn an_edit_outlasts_several_changes_of_the_template() {
    let folder = edited();
    folder.write("out/main.tf", &folder.read("out/main.tf").replace('\n', "\r\n"));
    for (old, new) in [("10.2.", "10.3."), ("10.3.", "10.4.")] {
        folder.replace("in.yml", old, new);
        let run = folder.run(AGAIN);
        assert!(run.status == 0 && run.stderr.contains("kept the edits"), "{}", run.stderr);
    }
    assert_eq!(ranges(&folder), ["10.9.0.0/16", "10.4.0.0/16"]);
}

#[test]
fn a_conflict_is_shown_and_nothing_is_written_until_a_side_is_chosen() {
    for (flag, first) in [("--keep-edits", "10.9.0.0/16"), ("--discard-edits", "10.5.0.0/16")] {
        let folder = edited();
        folder.write("in.yml", &TEMPLATE.replace("10.1.", "10.5.").replace("10.2.", "10.6."));
        let (before, run) = (folder.contents("out"), folder.run(AGAIN));
        assert!(
            run.stderr.contains("-  cidr_block = \"10.9.0.0/16\"\n+  cidr_block = \"10.5.0.0/16\"\n"),
            "{}",
            run.stderr
        );
        assert!(run.status == 1 && !run.stderr.contains("10.6.") && folder.contents("out") == before);

        assert_eq!(folder.run(&AGAIN.replace("--force", flag)).status, 0);
        assert_eq!(ranges(&folder), [first, "10.6.0.0/16"]);
        assert_eq!(folder.run(AGAIN).status, 0);
    }
}

#[test]
fn edits_that_would_break_the_code_are_a_conflict() {
    let folder = Folder::with(&TEMPLATE.replace("10.1.0.0/16", "10.1.0.0/16, EnableIpv6: true"));
    folder.run(AGAIN);
    folder.replace("out/main.tf", "\"one\" {\n", "\"one\" {\n  vpc_name = \"mine\"\n");
    folder.replace("in.yml", "EnableIpv6: true", "EnableIpv6: true, VpcName: theirs");
    assert_eq!(folder.run(AGAIN).status, 1);
}

#[test]
fn a_diff_writes_nothing_masks_secrets_and_has_a_status_of_its_own() {
    let folder = edited();
    let diff = AGAIN.replace("--force", "--diff");
    assert_eq!((folder.run(&diff).status, folder.run(&diff).stdout), (0, String::new()));
    folder.append("in.yml", "  User: {Type: 'ALIYUN::RAM::User', Properties: {UserName: a, LoginProfile: {Password: hunter2hunter2}}}");
    let (before, run) = (folder.contents(""), folder.run(&diff));
    assert!(
        run.status == 4
            && run.stdout.contains("+resource \"alicloud_ram_user\"")
            && !run.stdout.contains("hunter2"),
        "{}",
        run.stdout
    );
    assert_eq!(folder.contents(""), before);

    folder.write("batch/a.yml", TEMPLATE);
    assert_eq!(folder.run("convert batch --to terraform -o all --diff").status, 4);
    assert!(!folder.path("all").exists());
}
