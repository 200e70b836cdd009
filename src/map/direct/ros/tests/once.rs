//! Runs that a marker in the cloud keeps from being repeated.

use serde_json::{Value, json};

use crate::testing::{Converted, converted_knowing};

/// The result as it is evaluated while the parameter store holds these names.
fn with_markers(resources: &str, markers: &[&str]) -> Converted {
    let template = format!("ROSTemplateFormatVersion: '2015-09-01'\nResources:\n  {resources}");
    let markers = json!(markers).to_string();
    converted_knowing(&template, &[], &[("random_uuid", "ID"), ("data.alicloud_oos_parameters", &markers)])
}

fn marker(result: &Converted) -> &str {
    result.arguments("alicloud_oos_parameter.run_marker")["parameter_name"].as_str().unwrap()
}

#[test]
fn an_execution_that_is_started_anew_does_nothing() {
    for (declaration, template) in [
        (
            "Run: {Type: ALIYUN::OOS::Execution, Properties: {TemplateName: wipe, Parameters: {disk: b}}}",
            "wipe",
        ),
        (
            "Run: {Type: MODULE::ACS::OOS::Extension, Properties: {EcsInstanceIds: [i-1], PackageName: p}}",
            "ACS-ECS-BulkyConfigureOOSPackageWithTemporaryURL",
        ),
    ] {
        let first = with_markers(declaration, &["stackshift/other/Run/done"]);
        assert_eq!(first.arguments("alicloud_oos_execution.run")["template_name"], template);
        for part in [
            "depends_on = [alicloud_oos_execution.run]",
            "ignore_changes = [template_name, template_content, parameters",
            r#"!contains(["Failed", "Cancelled"], self.status)"#,
        ] {
            assert!(first.text().contains(part), "{part} in {}", first.text());
        }

        let later = with_markers(declaration, &[marker(&first)]);
        let run = later.arguments("alicloud_oos_execution.run");
        let content: Value = serde_json::from_str(run["template_content"].as_str().unwrap()).unwrap();
        assert_eq!(
            [&run["template_name"], &content["Tasks"][0]["Action"]],
            ["stackshift-idle", "ACS::Sleep"]
        );
        assert_eq!(run.get("parameters"), None);
    }
}

#[test]
fn a_command_from_elsewhere_runs_once_on_the_same_servers() {
    let on = |server: &str, markers: &[&str]| {
        let properties = format!("CommandId: c-1, InstanceIds: [{server}], Parameters: {{disk: b}}");
        with_markers(
            &format!("Run: {{Type: ALIYUN::ECS::Invocation, Properties: {{{properties}}}}}"),
            markers,
        )
    };
    let command = |result: &Converted| result.arguments("alicloud_ecs_invocation.run")["command_id"].clone();
    let first = on("i-1", &[]);
    assert_eq!(command(&first), "c-1");
    assert_eq!(command(&on("i-1", &[marker(&first)])), "${alicloud_ecs_command.run_idle.id}");
    assert_eq!(command(&on("i-2", &[marker(&first)])), "c-1");
}
