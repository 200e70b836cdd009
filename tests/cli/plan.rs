//! `check-plan`, on plans that are written here and on those of real Terraform.

use serde_json::{Value, json};

use crate::{Folder, Run};

fn check(changes: Value, flags: &str) -> Run {
    let plan = json!({"format_version": "1.2", "planned_values": {}, "resource_changes": changes});
    Folder::with(&plan.to_string()).run(&format!("check-plan -{flags}"))
}

fn change(address: &str, change: Value) -> Value {
    json!({"address": address, "type": address.split('.').next(), "change": change})
}

#[test]
fn updates_that_restart_or_narrow_are_listed_and_pass() {
    let update = |before, after| json!({"actions": ["update"], "before": before, "after": after});
    let changes = json!([
        change(
            "alicloud_instance.web",
            update(
                json!({"instance_type": "a", "user_data": "one"}),
                json!({"instance_type": "b", "user_data": "two"})
            )
        ),
        change(
            "alicloud_db_instance.shop",
            update(json!({"security_ips": ["a", "b"]}), json!({"security_ips": ["a"]}))
        ),
        change(
            "alicloud_db_instance.blog",
            update(json!({"security_ips": ["a"]}), json!({"security_ips": ["a", "b"]}))
        ),
    ]);
    let run = check(changes, "");
    assert_eq!(run.status, 0);
    assert!(run.stdout.contains("review: alicloud_instance.web would be restarted\n  instance_type: \"a\" -> \"b\"\n  user_data: *** -> ***\n"));
    assert!(
        run.stdout.contains("alicloud_db_instance.shop may shut out") && !run.stdout.contains("blog"),
        "{}",
        run.stdout
    );
}

#[test]
fn a_creation_stops_only_a_takeover() {
    let created = |address| change(address, json!({"actions": ["create"]}));
    assert_eq!(check(json!([created("alicloud_vpc.a")]), "").status, 0);
    let imported = change("alicloud_vpc.b", json!({"actions": ["no-op"], "importing": {"id": "vpc-1"}}));
    let changes = json!([
        imported,
        created("alicloud_vpc.a[0]"),
        created("random_uuid.stack"),
        created("random_string.name")
    ]);
    let run = check(changes.clone(), "");
    assert!(run.status == 3 && run.stdout.ends_with("1 change to stop for, 0 to review\n"), "{}", run.stdout);
    assert_eq!(check(changes.clone(), " --allow alicloud_vpc.a").status, 0);
    assert_eq!(check(changes, " --allow alicloud_vp").status, 3);
}

#[test]
fn what_is_no_whole_plan_is_refused() {
    let failed = r#"{"format_version": "1.2", "planned_values": {}, "errored": true}"#;
    for (text, message) in [
        ("PK\u{3}", "not a plan"),
        (r#"{"format_version": "1.0", "values": {}}"#, "a state"),
        (failed, "has failed"),
    ] {
        let run = Folder::with(text).run("check-plan in.yml");
        assert!(run.status == 1 && run.stderr.contains(message), "{}", run.stderr);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs Terraform"]
fn the_plans_of_real_terraform_are_understood() {
    let folder = Folder::with("");
    let code = r#"
variable "word" { sensitive = true }
resource "terraform_data" "sized" { triggers_replace = "small" }
resource "terraform_data" "secret" { triggers_replace = var.word }
resource "terraform_data" "follower" { triggers_replace = terraform_data.sized.id }
resource "terraform_data" "copies" { count = 2 }
"#;
    let check = |word: &str, first: &str| {
        folder.shell(&format!(
            "export CHECKPOINT_DISABLE=1 TF_VAR_word={word}; {{ {first} && terraform plan -out plan; }} >&2 &&
             terraform show -json plan | stackshift check-plan -"
        ))
    };
    folder.write("main.tf", code);
    let run = check("first-word", "terraform apply -auto-approve");
    assert_eq!(
        (run.status, run.stdout.as_str()),
        (0, "0 changes to stop for, 0 to review\n"),
        "{}",
        run.stderr
    );

    folder.write("main.tf", &code.replace("small", "large").replace("count = 2", "count = 1"));
    let run = check("second-word", "true");
    assert!(run.status == 3 && !run.stdout.contains("-word"), "{}", run.stdout);
    for part in [
        "stop: terraform_data.copies[1] would be destroyed\n  help: the variables no longer ask",
        "stop: terraform_data.sized would be replaced\n  triggers_replace: \"small\" -> \"large\"\n",
        "stop: terraform_data.secret would be replaced\n  triggers_replace: *** -> ***\n",
        "-> (known after apply)\n  help: this comes from a resource that would be new",
    ] {
        assert!(run.stdout.contains(part), "no {part} in {}", run.stdout);
    }
}
