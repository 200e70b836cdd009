//! What a file or a folder is called changes nothing in a result.

use serde_json::{Value, json};

use crate::{Folder, clean};

const YAML: &str = include_str!("../../fixtures/ros/web-servers.yml");
const TARGETS: [(&str, &str); 2] = [("terraform", ""), ("tosca", ".yaml")];
/// Each input, with the name of its result in a batch.
const NAMES: [(&str, &str); 8] = [
    ("bare", "bare"),
    ("a.template", "a"),
    ("b.txt", "b"),
    ("c.YML", "c"),
    ("d.json", "d"),
    ("json.yml", "json"),
    ("my web.v2.yml", "my web.v2"),
    ("生产 环境/网站 模板", "生产 环境/网站 模板"),
];

/// The same template as `in.yml`, and under each of `NAMES` in `我的 模板/`.
fn furnished() -> Folder {
    let folder = Folder::with(YAML);
    let json = folder.run("convert in.yml --to ros --format json").stdout;
    for (name, _) in NAMES {
        folder.write(&format!("我的 模板/{name}"), if name == "json.yml" { &json } else { YAML });
    }
    folder
}

/// The text of each file of the result at `name`.
fn result(folder: &Folder, name: &str) -> Vec<(String, String)> {
    if folder.path(name).is_dir() { folder.contents(name) } else { vec![(String::new(), folder.read(name))] }
}

#[test]
fn one_input_may_have_any_name_and_so_may_its_result() {
    for (to, ending) in TARGETS {
        let folder = furnished();
        let status = folder.run(&format!("convert in.yml --to {to} -o clean")).status;
        for (name, _) in NAMES {
            let (input, output) = (format!("我的 模板/{name}"), format!("输出 目录/{name}{ending}"));
            let run = folder.run_words(&["convert", &input, "--to", to, "-o", &output, "--report", "r.json"]);
            assert_eq!(run.status, status, "{}", run.stderr);
            assert_eq!(result(&folder, &output), result(&folder, "clean"), "{name}");
            assert_eq!([folder.column("input"), folder.column("output")], [json!([input]), json!([output])]);
        }
    }
}

#[test]
fn so_may_the_files_and_folders_of_a_batch() {
    for (to, ending) in TARGETS {
        let folder = furnished();
        let status = folder.run(&format!("convert in.yml --to {to} -o clean")).status;
        let batch = ["convert", "我的 模板", "--to", to, "-o", "输出 目录", "--report", "r.json", "--force"];
        for flags in [&[][..], &["--from", "ros"]] {
            let run = folder.run_words(&[&batch, flags].concat());
            assert_eq!((run.status, &folder.report()["skipped"]), (status, &json!([])), "{}", run.stderr);
            for (_, name) in NAMES {
                assert_eq!(
                    result(&folder, &format!("输出 目录/{name}{ending}")),
                    result(&folder, "clean"),
                    "{name}"
                );
            }
        }
        std::fs::remove_dir_all(folder.path("我的 模板/生产 环境")).unwrap();
        folder.run_words(&batch);
        assert!(!folder.path("输出 目录/生产 环境").exists());
    }
}

#[test]
fn a_nested_template_may_have_any_name() {
    let folder = furnished();
    for (parent, url, output) in [("parent", "in.yml", "0"), ("我的 模板/parent", "生产 环境/网站 模板", "1")]
    {
        let stack = json!({"Type": "ALIYUN::ROS::Stack", "Properties": {"TemplateURL": url}});
        folder.write(parent, &json!({"Resources": {"Web": stack}}).to_string());
        folder.run_words(&["convert", parent, "--to", "terraform", "-o", output]);
    }
    assert!(folder.path("0/modules/web/main.tf").exists());
    assert_eq!(folder.contents("1"), folder.contents("0"));
}

fn outputs(files: &[(&str, &str)], inputs: &str) -> Value {
    let folder = Folder::with("");
    files.iter().for_each(|(name, text)| folder.write(name, text));
    assert_eq!(folder.run(&format!("convert {inputs} --to terraform -o out --report r.json")).status, 0);
    folder.column("output")
}

#[test]
fn no_result_lands_within_another_or_outside_the_output() {
    let template = &clean();
    for inner in ["t/b/c.yml", "t/b/c.template", "t/b/c"] {
        assert_eq!(
            outputs(&[("t/b.yml", template), (inner, template)], "t"),
            json!(["out/b/c", "out/b.yml"])
        );
    }
    assert_eq!(outputs(&[("t/b.yml", template), ("t/b/notes.txt", "nothing")], "t"), json!(["out/b"]));
    assert_eq!(
        outputs(&[("..yml", template), ("...yml", template)], "..yml ...yml"),
        json!(["out/..yml", "out/...yml"])
    );
}

#[cfg(unix)]
#[test]
fn a_folder_may_be_named_by_a_link() {
    let folder = Folder::with("");
    folder.write("t/a.yml", &clean());
    assert_eq!(
        folder.shell("ln -s t link && stackshift convert link --to ros -o out --report r.json").status,
        0
    );
    assert_eq!((folder.column("output"), &folder.report()["skipped"]), (json!(["out/a.yaml"]), &json!([])));
}
