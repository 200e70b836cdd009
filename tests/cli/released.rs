//! Converting into what release 0.1.0 wrote, with its records of version 1 or with none.

use std::fs;

use walkdir::WalkDir;

use crate::Folder;

const TAKEOVER: &str = "convert server.yml --to terraform -o takeover --force";
const SETTINGS: &str = "--import ids.yml --params values.yml -p Disk=80";
const BATCH: &str = "convert templates --to terraform -o batch --force";

pub fn released() -> Folder {
    let (folder, stored) = (Folder::with(""), concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/released"));
    for file in WalkDir::new(stored).into_iter().map(Result::unwrap).filter(|file| file.path().is_file()) {
        let name = file.path().strip_prefix(stored).unwrap().to_str().unwrap();
        folder.write(name, &fs::read_to_string(file.path()).unwrap().replace("\r\n", "\n"));
    }
    folder
}

#[test]
fn a_folder_without_a_record_is_backed_up_once() {
    let folder = released();
    folder.append("single/main.tf", "# mine\n");
    let before = folder.contents("single");
    folder.replace("templates/net.yml", "10.0.0.0/16", "10.1.0.0/16");
    let convert = "convert templates/net.yml --to terraform -o single --force";
    let run = folder.run(convert);
    assert_eq!(run.status, 0, "{}", run.stderr);
    assert!(run.stderr.contains("the default of `Block` in single changes"), "{}", run.stderr);
    for (name, text) in before.iter().filter(|(name, text)| folder.read(&format!("single/{name}")) != *text) {
        assert_eq!(&folder.read(&format!("single/.stackshift-backup/1/{name}")), text);
        assert!(run.stderr.contains(&format!("{name} is kept as")), "{}", run.stderr);
    }
    assert!(folder.read("single/.stackshift-backup/1/main.tf").ends_with("# mine\n"));

    folder.replace("templates/net.yml", "10.1.0.0/16", "10.2.0.0/16");
    assert_eq!(folder.run(convert).stderr, "templates/net.yml: exact\n");
}

#[test]
fn a_takeover_is_known_by_whatever_is_left_of_it() {
    for lost in [&[][..], &["imports.tf"], &[".stackshift-files"], &["imports.tf", ".stackshift-files"]] {
        let folder = released();
        lost.iter().for_each(|name| fs::remove_file(folder.path("takeover").join(name)).unwrap());
        let before = folder.contents("");
        for line in [TAKEOVER, "convert server.yml --to terraform -o takeover.tf --force"] {
            let run = folder.run(line);
            assert!(run.status == 1 && run.stderr.contains("is a takeover"), "{lost:?}: {}", run.stderr);
        }
        assert_eq!(folder.contents(""), before);
    }
}

#[test]
fn a_takeover_keeps_its_values() {
    let folder = released();
    for (flags, omitted) in [("-p Disk=80", "`Size`"), ("--params values.yml", "`Disk`")] {
        let run = folder.run(&format!("{TAKEOVER} --import ids.yml {flags}"));
        assert!(run.status == 1 && run.stderr.contains(omitted), "{}", run.stderr);
    }
    let before = folder.files("takeover");
    let run = folder.run(&format!("{TAKEOVER} {SETTINGS}"));
    assert!(run.status == 0 && !run.stderr.contains("is kept as"), "{}", run.stderr);
    assert!(before.iter().all(|name| folder.path("takeover").join(name).exists()));
    assert!(!folder.read("takeover/main.tf").contains("mailboxes"));
}

#[test]
fn records_of_version_1_tell_of_an_edit() {
    let takeover = format!("{TAKEOVER} {SETTINGS}");
    for (file, line) in [("takeover/main.tf", takeover.as_str()), ("batch/net/main.tf", BATCH)] {
        let folder = released();
        folder.append(file, "# mine\n");
        let run = folder.run(line);
        assert!(run.status == 1 && run.stderr.contains("\n+# mine\n"), "{}", run.stderr);
        assert!(folder.read(file).ends_with("# mine\n"));
    }
}

#[test]
fn a_batch_loses_no_file() {
    let folder = released();
    folder.write("batch/net/terraform.tfstate", "{}");
    fs::remove_dir_all(folder.path("templates/gone")).unwrap();
    folder.replace("templates/net.yml", "10.0.0.0/16", "10.1.0.0/16");
    let before = folder.contents("batch");
    let run = folder.run(BATCH);
    assert!(run.status == 0 && run.stderr.contains("logs is no longer written"), "{}", run.stderr);
    let after = folder.contents("batch");
    assert!(before.iter().all(|(_, text)| after.iter().any(|(_, kept)| kept == text)));
    assert!(folder.read("batch/net/variables.tf").contains("10.1.0.0/16"));
}

#[test]
fn a_report_is_backed_up_unless_a_ticked_box_stops_the_run() {
    let check = "check templates --to terraform --report report.md";
    let folder = released();
    let before = folder.read("report.md");
    assert_eq!(folder.run(check).status, 3);
    assert_eq!(folder.read(".stackshift-backup/1/report.md"), before);

    let folder = released();
    folder.replace("report.md", "- [ ]", "- [x]");
    let run = folder.run(&format!("{check} --force"));
    assert!(run.status == 1 && run.stderr.contains("\n+- [x] Line 3"), "{}", run.stderr);
}
