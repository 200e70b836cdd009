//! Nothing is overwritten without `--force`, left half-written or left stale.

use std::fs;

use crate::{Folder, clean, workspace};

const FORCED: &str = "convert in.yml --to terraform -o out --force";

#[test]
fn nothing_that_the_run_reads_is_a_destination() {
    let folder = Folder::with(&clean());
    folder.write("values.json", "{}");
    folder.write("t/a.yaml", &clean());
    folder.write("t/b.json", &clean());
    let before = folder.contents("");
    for line in [
        "in.yml -o values.json --params values.json",
        "in.yml --report values.json --params values.json",
        "t/a.yaml t/../t/a.yaml -o t",
        "t -o out --report t/b.json",
    ] {
        let run = folder.run(&format!("convert {line} --to ros --force"));
        assert!(run.status == 1 && run.stderr.contains("is an input"), "{line}: {}", run.stderr);
    }
    assert_eq!(folder.contents(""), before);
}

#[cfg(unix)]
#[test]
fn an_input_is_known_by_any_of_its_names() {
    let folder = Folder::with(&clean());
    assert_eq!(folder.shell("ln -s in.yml link.yml && ln -s . here").status, 0);
    for line in ["in.yml -o link.yml", "link.yml -o in.yml", "in.yml -o here/in.yml", "- -o in.yml <link.yml"]
    {
        let run = folder.shell(&format!("stackshift convert --to cos --force {line}"));
        assert!(run.status == 1 && run.stderr.contains("is an input"), "{line}: {}", run.stderr);
    }
    assert_eq!(folder.read("in.yml"), clean());
}

#[cfg(unix)]
#[test]
fn a_link_that_the_user_names_stays_and_its_file_is_replaced() {
    let folder = Folder::with(&clean());
    assert_eq!(folder.shell("touch real.tf && ln -s real.tf link.tf && ln -s nothing loose.tf").status, 0);
    for link in ["link.tf", "loose.tf"] {
        assert!(
            folder.run(&format!("convert in.yml --to terraform -o {link}")).stderr.contains("pass --force")
        );
    }
    assert_eq!(folder.run("convert in.yml --to terraform -o link.tf --force").status, 0);
    assert!(folder.path("link.tf").is_symlink() && folder.read("real.tf").contains("alicloud_vpc"));
}

#[test]
fn no_file_serves_two_options() {
    let folder = Folder::with(&clean());
    for flags in
        ["-o a.json --report ./a.json", "-o a.json --emit-map a.json", "--emit-map a.json --report a.json"]
    {
        assert_eq!(folder.run(&format!("convert in.yml --to cos --force {flags}")).status, 2, "{flags}");
    }
    let run = folder.run("convert in.yml --to cos -o rest/main.tf --remainder rest");
    assert!(run.stderr.contains("would be written twice"), "{}", run.stderr);
    assert_eq!(folder.files(""), ["in.yml"]);
}

#[test]
fn a_stale_result_that_the_run_reads_stays() {
    let folder = Folder::with(&clean());
    ["t/a.yml", "t/b.yml"].into_iter().for_each(|name| folder.write(name, &clean()));
    folder.run("convert t --to ros -o out");
    fs::remove_file(folder.path("t/b.yml")).unwrap();
    assert!(
        folder
            .run("convert t out/b.yaml --to ros -o out --force")
            .stderr
            .contains("b.yaml is no longer written")
    );
    assert!(folder.path("out/b.yaml").exists());
}

#[test]
fn a_report_replaces_only_an_earlier_report() {
    for name in ["r.json", "r.md", "r.sarif"] {
        let folder = Folder::with(&clean());
        folder.write(name, "mine");
        assert_eq!(folder.run(&format!("convert in.yml --to terraform -o out --report {name}")).status, 1);
        assert!(folder.read(name) == "mine" && !folder.path("out").exists());
        assert_eq!(folder.run(&format!("check in.yml --report {name} --force")).status, 0);
        assert_eq!(folder.run(&format!("check in.yml --report {name}")).status, 0);
    }
}

#[test]
fn a_result_that_cannot_be_written_whole_changes_nothing() {
    let folder = Folder::with(&workspace(&["scripts/run.sh"]));
    folder.write("out/main.tf", "# earlier");
    folder.write("out/scripts", "a file where a folder is needed");
    assert_eq!(folder.run(FORCED).status, 1);
    assert_eq!(folder.files("out"), ["main.tf", "scripts"]);
    assert_eq!(folder.read("out/main.tf"), "# earlier");
}

#[cfg(unix)]
#[test]
fn a_file_is_replaced_in_one_step_and_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;

    let folder = Folder::with(&clean());
    folder.write("out/main.tf", "# earlier");
    fs::set_permissions(folder.path("out/main.tf"), fs::Permissions::from_mode(0o600)).unwrap();
    let open_before = fs::File::open(folder.path("out/main.tf")).unwrap();
    assert_eq!(folder.run(FORCED).status, 0);
    assert_eq!(std::io::read_to_string(open_before).unwrap(), "# earlier");
    assert!(folder.read("out/main.tf").contains("alicloud_vpc"));
    assert_eq!(folder.path("out/main.tf").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn force_removes_our_stale_files_and_none_of_the_users() {
    let folder = Folder::with(&workspace(&["modules/old/main.tf", "old.tf", "edited.tf"]));
    folder.run(FORCED);
    folder.write("out/backend.tf", "# mine");
    folder.write("out/edited.tf", "# mine by now");
    folder.write("in.yml", &clean());
    let run = folder.run(FORCED);
    assert!(run.status == 0 && run.stderr.contains("edited.tf is no longer written"), "{}", run.stderr);
    assert_eq!(
        folder.files("out"),
        [
            "README.md",
            "backend.tf",
            "edited.tf",
            "main.tf",
            "outputs.tf",
            "terraform.tfvars.example",
            "variables.tf",
            "versions.tf"
        ]
    );
    assert!(!folder.path("out/modules").exists());

    folder.write("in.yml", &workspace(&[]));
    folder.run(FORCED);
    folder.write("out/outputs.tf", "# mine");
    folder.run(FORCED);
    assert_eq!(folder.files("out"), ["backend.tf", "edited.tf", "main.tf", "outputs.tf"]);
}

#[test]
fn a_record_removes_nothing_outside_its_folder() {
    let folder = Folder::with(&workspace(&["old.tf"]));
    folder.run(FORCED);
    fs::rename(folder.path("out/old.tf"), folder.path("old.tf")).unwrap();
    let record = "out/.stackshift-files";
    folder.write(record, &folder.read(record).replace("old.tf", "../old.tf"));
    assert_eq!(folder.run(FORCED).status, 0);
    assert!(folder.path("old.tf").exists());
    folder.write(record, "damaged");
    assert!(folder.run(FORCED).stderr.contains("delete it to go on"));
}

#[test]
fn force_removes_the_untouched_result_of_a_template_that_is_gone() {
    let folder = Folder::with(&clean());
    for name in ["t/stays", "t/sub/gone", "t/applied", "t/breaks", "other/beside"] {
        folder.write(&format!("{name}.yml"), &clean());
    }
    folder.run("convert t --to terraform -o out");
    folder.run("convert other --to terraform -o out");
    folder.write("out/applied/terraform.tfstate", "{}");
    folder.write("t/breaks.yml", "Resources: [");
    ["t/sub/gone.yml", "t/applied.yml"]
        .into_iter()
        .for_each(|name| fs::remove_file(folder.path(name)).unwrap());
    let modules =
        || folder.files("out").into_iter().filter_map(|name| Some(name.strip_suffix("/main.tf")?.to_owned()));

    assert!(folder.run("convert t --to terraform -o out").stderr.contains("pass --force"));
    assert_eq!(modules().count(), 5);
    let run = folder.run("convert t --to terraform -o out --force");
    assert!(run.stderr.contains("applied is no longer written"), "{}", run.stderr);
    assert_eq!(modules().collect::<Vec<_>>(), ["applied", "beside", "breaks", "stays"]);
    assert!(!folder.path("out/sub").exists());
}
