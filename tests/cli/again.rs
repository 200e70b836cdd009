//! Converting again keeps the user's files, edits and settings.

use std::fs;

use crate::{Folder, clean, exact, workspace};

const FORCED: &str = "convert in.yml --to terraform -o out --force";
const SERVER: &str = include_str!("released/server.yml");

#[test]
fn files_without_a_record_are_never_removed() {
    let folder = Folder::with(&workspace(&[]).replace("main.tf", "net.tf"));
    let names = ["out/main.tf", "out/outputs.tf", "out/variables.tf", "out/versions.tf"];
    names.iter().for_each(|name| folder.write(name, "# mine"));
    assert_eq!(folder.run(FORCED).status, 0);
    assert_eq!(names.map(|name| folder.read(name)), ["# mine"; 4]);
}

#[test]
fn a_file_of_unknown_origin_is_backed_up_and_named() {
    for (flags, name, backup) in [
        ("--to terraform -o out", "out/main.tf", "out/.stackshift-backup/1/main.tf"),
        ("--to ros -o a.yml", "a.yml", ".stackshift-backup/1/a.yml"),
        ("--to tosca --emit-map m.yml", "m.yml", ".stackshift-backup/1/m.yml"),
        ("--to ros --report r.md", "r.md", ".stackshift-backup/1/r.md"),
        ("--to ros --report r.json", "r.json", ".stackshift-backup/1/r.json"),
    ] {
        let folder = Folder::with(&clean());
        folder.write(name, "# mine");
        let run = folder.run(&format!("convert in.yml {flags} --force"));
        assert!(run.stderr.replace('\\', "/").contains(backup), "{}", run.stderr);
        assert!(folder.read(backup) == "# mine" && folder.read(name) != "# mine");
    }
}

#[test]
fn an_unedited_result_is_replaced_without_a_word() {
    for flags in ["--to terraform -o out", "--to terraform -o a.tf", "--to ros -o a.json --report r.md"] {
        let folder = Folder::with(&exact());
        folder.run(&format!("convert in.yml {flags}"));
        for (name, text) in folder.contents("") {
            folder.write(&name, &text.replace('\n', "\r\n"));
        }
        folder.write("in.yml", &exact().replace("10.0.0.0", "10.1.0.0"));
        assert_eq!(folder.run(&format!("convert in.yml {flags} --force")).stderr, "in.yml: exact\n");
        assert!(folder.contents("").iter().all(|(_, text)| !text.contains("10.0.0.0")));
    }
}

#[test]
fn an_edit_that_conflicts_is_shown_apart_from_what_else_the_template_changes() {
    for (output, file) in [("out", "out/main.tf"), ("a.tf", "a.tf")] {
        let (folder, convert) =
            (Folder::with(&clean()), format!("convert in.yml --to terraform -o {output}"));
        folder.run(&convert);
        folder.replace(file, "var.block\n", "\"10.9.0.0/16\"\n");
        folder.replace("in.yml", "!Ref Block", "10.8.0.0/16");
        folder.append("in.yml", "  Other: {Type: 'ALIYUN::ECS::VPC'}\n");
        let before = folder.contents("");
        let run = folder.run(&format!("{convert} --force -q"));
        assert!(run.status == 1 && run.stderr.contains("--discard-edits"), "{}", run.stderr);
        let edit = " @@\n-  cidr_block = \"10.9.0.0/16\"\n+  cidr_block = \"10.8.0.0/16\"\n";
        assert!(run.stderr.ends_with(edit) && run.stderr.matches("@@ line").count() == 1, "{}", run.stderr);
        assert_eq!(folder.contents(""), before);
    }
}

#[test]
fn an_edit_that_is_discarded_is_backed_up() {
    let folder = Folder::with(&clean());
    folder.run(FORCED);
    for number in 1..=2 {
        folder.append("out/main.tf", &format!("# edit {number}"));
        assert_eq!(folder.run("convert in.yml --to terraform -o out --discard-edits").status, 0);
    }
    let kept = |number| folder.read(&format!("out/.stackshift-backup/{number}/main.tf"));
    assert!(kept(1).ends_with("# edit 1") && kept(2).ends_with("# edit 2"));
    assert!(!folder.read("out/main.tf").contains("# edit"));
}

#[test]
fn neither_a_record_nor_an_edit_shows_a_secret() {
    for (flags, file) in [("--to terraform -o out", "out/variables.tf"), ("--to ros -o a.yml", "a.yml")] {
        let folder = Folder::with(&clean());
        let convert = format!("convert in.yml {flags} --force");
        folder.run(&convert);
        folder.append(file, "db_password = \"typed-in\"\n");
        folder.replace(
            "in.yml",
            "Resources:",
            "  Word: {Type: String, NoEcho: true, Default: first-secret}\nResources:",
        );
        folder.append("in.yml", "Outputs: {Word: {Value: !Ref Word}}");
        let run = folder.run(&convert);
        assert!(run.stderr.contains("-db_password = ***"), "{}", run.stderr);
        assert!(!run.stderr.contains("typed-in") && !run.stderr.contains("first-secret"), "{}", run.stderr);
    }
    let folder = Folder::with(&clean());
    folder.run(&format!("{FORCED} -p Key=second-secret"));
    assert!(!folder.read("out/.stackshift-files").contains("-secret"));
}

#[test]
fn a_filled_in_map_and_a_ticked_report_stop_the_run_before_it_writes() {
    for (flag, file, written, edited) in
        [("--emit-map", "m.yml", "m-mail: null", "m-mail: my-image"), ("--report", "r.md", "- [ ]", "- [x]")]
    {
        let folder = Folder::with(&SERVER.replace("UserData", "Colour"));
        let convert = format!("convert in.yml --to terraform --cloud huawei --force {flag} {file}");
        folder.run(&convert);
        folder.replace(file, written, edited);
        let before = folder.contents("");
        let run = folder.run(&format!("{convert} -o out"));
        assert!(run.status == 1 && run.stderr.contains(edited), "{}", run.stderr);
        assert_eq!(folder.contents(""), before);
        folder.run(&format!("{convert} --discard-edits"));
        assert!(folder.read(file).contains(written));
    }
}

#[test]
fn a_run_says_what_it_removes() {
    let folder = Folder::with(&workspace(&["old.tf"]));
    folder.run(FORCED);
    folder.write("in.yml", &workspace(&[]));
    assert!(folder.run(FORCED).stderr.replace('\\', "/").contains("note: removed out/old.tf"));

    ["t/a.yml", "t/b.yml"].iter().for_each(|name| folder.write(name, &clean()));
    folder.run("convert t --to ros -o ros");
    fs::remove_file(folder.path("t/b.yml")).unwrap();
    let run = folder.run("convert t --to ros -o ros --force");
    assert!(run.stderr.replace('\\', "/").contains("note: removed ros/b.yaml"), "{}", run.stderr);
    assert_eq!(fs::read_dir(folder.path("ros")).unwrap().count(), 3, "a.yaml, its record and the batch's");
}

#[test]
fn batches_from_folders_of_one_name_leave_each_other_alone() {
    let folder = Folder::with("");
    for (name, block) in
        [("shop/t/a", "10.1"), ("shop/t/web", "10.2"), ("mail/t/b", "10.3"), ("mail/t/web", "10.4")]
    {
        folder.write(&format!("{name}.yml"), &clean().replace("10.0.0.0", &format!("{block}.0.0")));
    }
    folder.run("convert shop/t --to terraform -o out");
    let run = folder.run("convert mail/t --to terraform -o out --force");
    assert!(run.status == 1 && run.stderr.contains("holds the result of another template"), "{}", run.stderr);
    assert_eq!(folder.run("convert shop/t --to terraform -o out --force").status, 0);
    for (result, block) in [("a", "10.1"), ("web", "10.2"), ("b", "10.3")] {
        assert!(folder.read(&format!("out/{result}/variables.tf")).contains(block));
    }

    fs::rename(folder.path("shop"), folder.path("store")).unwrap();
    assert_eq!(folder.run("convert store/t --to terraform -o out --force").status, 0);
}

#[test]
fn a_takeover_holds_until_it_is_forgotten() {
    for (output, file) in [("out", "out/main.tf"), ("a.tf", "a.tf")] {
        let folder = Folder::with(SERVER);
        folder.write("ids", "Mail: i-mail");
        let convert = format!("convert in.yml --to terraform -o {output} --force");
        folder.run(&format!("{convert} --import ids"));
        let before = folder.contents("");
        for flags in ["", " --discard-edits"] {
            let run = folder.run(&format!("{convert}{flags}"));
            assert!(run.status == 1 && run.stderr.contains("is a takeover"), "{}", run.stderr);
        }
        assert_eq!(folder.run(&format!("convert in.yml --to terraform -o {file} --force")).status, 1);
        assert_eq!(folder.run(&format!("{convert} --import ids")).status, 0);
        assert_eq!(folder.contents(""), before);

        assert_eq!(folder.run(&format!("{convert} --forget")).status, 0);
        assert!(folder.read(file).contains("mailboxes"));
        assert_eq!(folder.run(&convert).status, 0);
    }
}

#[test]
fn a_value_must_be_given_again_while_the_template_has_its_parameter() {
    for flags in ["-p Size=ecs.c7.large", "--params values", "-p ALIYUN::Region=cn-beijing"] {
        let folder = Folder::with(SERVER);
        folder.write("values", "Size: ecs.c7.large");
        folder.run(&format!("{FORCED} {flags}"));
        let run = folder.run(&format!("{FORCED} -p Disk=80"));
        assert!(run.status == 1 && run.stderr.contains("was made with a value for `"), "{}", run.stderr);
        assert_eq!(folder.run(&format!("{FORCED} {flags}")).status, 0);
    }
    let folder = Folder::with(SERVER);
    folder.run(&format!("{FORCED} -p Size=ecs.c7.large"));
    folder.write("in.yml", &SERVER.replace("Size: {", "Kind: {").replace("!Ref Size", "!Ref Kind"));
    assert_eq!(folder.run(FORCED).status, 0);
}

#[test]
fn so_must_a_map() {
    let folder = Folder::with(SERVER);
    folder.write("map.yml", "version: 1\nimages: {m-mail: my-image}");
    folder.run(&format!("{FORCED} --cloud huawei --map map.yml"));
    let run = folder.run(&format!("{FORCED} --cloud huawei"));
    assert!(run.status == 1 && run.stderr.contains("was made with --map"), "{}", run.stderr);
}
