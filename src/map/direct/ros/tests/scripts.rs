use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use serde_json::json;

use crate::testing::{Converted, converted_knowing};

fn resources(resources: &str) -> Converted {
    let template = format!("ROSTemplateFormatVersion: '2015-09-01'\nResources:{resources}");
    converted_knowing(&template, &[], &[("random_uuid", "ID"), ("data.alicloud_oos_parameters", "[]")])
}

fn decoded(result: &Converted, address: &str, argument: &str) -> String {
    String::from_utf8(BASE64.decode(result.arguments(address)[argument].as_str().unwrap()).unwrap()).unwrap()
}

fn script(result: &Converted, name: &str) -> String {
    decoded(result, &format!("alicloud_ecs_command.{name}"), "command_content")
}

/// A command of this type on one server, and a wait for `count` of its signals.
fn signalling(language: &str, content: &str, count: u32) -> Converted {
    resources(&format!(
        "
  Handle: {{Type: ALIYUN::ROS::WaitConditionHandle}}
  Wait: {{Type: ALIYUN::ROS::WaitCondition, Properties: {{Handle: !Ref Handle, Timeout: 1, Count: {count}}}}}
  Run:
    Type: ALIYUN::ECS::RunCommand
    Properties: {{Type: {language}, InstanceIds: [i-1], Sync: true, CommandContent: !Sub {}}}",
        json!(content)
    ))
}

#[test]
fn a_run_is_a_command_and_an_invocation_that_outlasts_it() {
    let result = resources(
        "
  Setup:
    Type: ALIYUN::ECS::RunCommand
    Properties: {Type: RunShellScript, InstanceIds: [i-1], Timeout: '900', Username: app, CommandContent: make}",
    );
    let command = result.arguments("alicloud_ecs_command.setup");
    assert_eq!(
        [&command["name"], &command["type"], &command["timeout"]],
        [&json!("Setup"), &json!("RunShellScript"), &json!(900)]
    );
    assert_eq!(
        result.arguments("alicloud_ecs_invocation.setup"),
        &json!({"command_id": "${alicloud_ecs_command.setup.id}", "instance_id": ["i-1"], "username": "app", "timeouts": [{"create": "1500s"}]})
    );
    assert!(
        script(&result, "setup")
            .contains("\nmake\n__END_OF_SCRIPT__\nmarker=\"$HOME\"/.stackshift/ID/Setup.done\n")
    );
}

#[test]
fn a_script_stands_apart_from_its_wrapper() {
    let text = |content| signalling("RunShellScript", content, 1).outcome.text.unwrap();
    let call = r##"replace(replace(local.command_wrapper, "__NAME__", "Run"), "__SCRIPT__", "#!/bin/sh")"##;
    assert!(text("#!/bin/sh").contains(call));

    let replaced = r##"!Replace [{CALL: !GetAtt Handle.CurlCli}, "#!/bin/sh\nmake\nCALL\n"]"##;
    let result = resources(&BOOTING.replace(r##"!Sub "#!/bin/sh\n${Handle.CurlCli}""##, replaced));
    assert!(result.text().lines().any(|line| line.trim() == "make"), "{}", result.text());
}

#[test]
fn a_schedule_has_its_mode_and_no_marker() {
    let result = resources(
        "
  Tick:
    Type: ALIYUN::ECS::RunCommand
    Properties: {Type: RunShellScript, InstanceIds: [i-1], Frequency: rate(5m), ContentEncoding: base64, CommandContent: ZGF0ZQ==}",
    );
    assert_eq!(script(&result, "tick"), "date");
    let invocation = result.arguments("alicloud_ecs_invocation.tick");
    assert_eq!([&invocation["repeat_mode"], &invocation["frequency"]], ["Period", "rate(5m)"]);
    assert_eq!(result.findings(), [""; 0]);
}

#[test]
fn a_command_with_other_users_is_guarded_in_a_copy() {
    let template = "
  Job: {Type: ALIYUN::ECS::Command, Properties: {Type: RunShellScript, Timeout: 100, CommandContent: ZGF0ZQ==}}
  First: {Type: ALIYUN::ECS::Invocation, Properties: {CommandId: !Ref Job, InstanceIds: [i-1], Sync: true}}";
    let result = resources(template);
    assert!(script(&result, "job").contains("\ndate\n__END_OF_SCRIPT__\nmarker="));
    assert_eq!(result.arguments("alicloud_ecs_invocation.first")["timeouts"], json!([{"create": "700s"}]));

    let result = resources(&format!("{template}\nOutputs: {{Id: {{Value: !Ref Job}}}}"));
    assert_eq!(script(&result, "job"), "date");
    assert!(script(&result, "first_command").contains("\ndate\n__END_OF_SCRIPT__\nmarker="));
    assert_eq!(
        result.arguments("alicloud_ecs_invocation.first")["command_id"],
        "${alicloud_ecs_command.first_command.id}"
    );
}

#[test]
fn a_public_command_is_looked_up() {
    let result = resources(
        "
  Mount: {Type: ALIYUN::ECS::Invocation, Properties: {CommandName: ACS-Mount.sh, InstanceIds: [i-1], Parameters: {auto: 1}}}",
    );
    assert_eq!(
        result.arguments("data.alicloud_ecs_commands.mount"),
        &json!({"name": "ACS-Mount.sh", "command_provider": "AlibabaCloud", "name_regex": r"^ACS-Mount\.sh$"})
    );
    assert_eq!(result.arguments("alicloud_ecs_invocation.mount")["parameters"], json!({"auto": "1"}));
    assert!(result.text().contains("length(self.commands) != 0"));
}

const BOOTING: &str = r##"
  Handle: {Type: ALIYUN::ROS::WaitConditionHandle}
  Wait: {Type: ALIYUN::ROS::WaitCondition, Properties: {Handle: !Ref Handle, Timeout: 1, Count: 2}}
  After: {Type: ALIYUN::ECS::VPC, DependsOn: Wait}
  Web:
    Type: ALIYUN::ECS::InstanceGroup
    Properties:
      {MaxAmount: 2, InstanceType: ecs.g7.large, ImageId: m-1, SecurityGroupId: sg-1, UserData: !Sub "#!/bin/sh\n${Handle.CurlCli}"}"##;

#[test]
fn a_wait_runs_on_the_servers_that_signal() {
    let result = resources(BOOTING);
    assert_eq!(
        result.arguments("alicloud_ecs_invocation.wait"),
        &json!({
            "command_id": "${alicloud_ecs_command.wait.id}", "timeouts": [{"create": "631s"}],
            "instance_id": ["${alicloud_instance.web[0].id}", "${alicloud_instance.web[1].id}"],
        })
    );
    assert_eq!(result.findings(), ["approximate-value /Resources/Wait"]);
    assert!(result.outcome.text.unwrap().contains("depends_on = [alicloud_ecs_invocation.wait]"));
}

#[test]
fn what_cannot_be_watched_or_read_is_a_loss() {
    let result = resources(&BOOTING.replace("#!/bin/sh", "#cloud-config"));
    assert_eq!(decoded(&result, "alicloud_instance.web[0]", "user_data"), "#cloud-config\ntrue");
    for place in ["Wait", "Web/Properties/UserData"] {
        assert!(
            result.findings().contains(&format!("unsupported-feature /Resources/{place}")),
            "{:?}",
            result.findings()
        );
    }
    let result = resources(&format!("{BOOTING}\nOutputs: {{Said: {{Value: !GetAtt Wait.ErrorData}}}}"));
    assert!(result.findings().contains(&"unmapped-attribute /Outputs/Said/Value".into()));
}

const SCALING: &str = r##"
  Handle: {Type: ALIYUN::ROS::WaitConditionHandle}
  Wait: {Type: ALIYUN::ROS::WaitCondition, Properties: {Handle: !Ref Handle, Timeout: 1, Count: 2}}
  Pool: {Type: ALIYUN::ESS::ScalingGroup, Properties: {MinSize: 2, MaxSize: 4, VSwitchId: vsw-1}}
  Node:
    Type: ALIYUN::ESS::ScalingConfiguration
    Properties:
      ScalingGroupId: !Ref Pool
      ImageId: m-1
      InstanceType: ecs.g6.large
      SecurityGroupId: sg-1
      UserData: !Sub "#!/bin/sh\n${Handle.CurlCli}"
  Start:
    Type: ALIYUN::ESS::ScalingGroupEnable
    Properties: {ScalingGroupId: !Ref Pool, ScalingConfigurationId: !Ref Node}"##;

#[test]
fn a_wait_watches_the_servers_that_a_scaling_group_launches_first() {
    let result = resources(SCALING);
    assert!(
        decoded(&result, "alicloud_ess_scaling_configuration.node", "user_data")
            .contains("sh /var/lib/stackshift/ID/signal Handle")
    );
    assert_eq!(
        result.arguments("time_sleep.wait_launch")["triggers"],
        json!({"group": "${alicloud_ess_scaling_group.pool.id}"})
    );
    let servers = result.arguments("alicloud_ecs_invocation.wait")["instance_id"].to_string();
    assert!(servers.contains("terraform_data.wait_servers.output"), "{servers}");
    assert_eq!(result.findings(), ["approximate-value /Resources/Wait"; 2]);
    let text = result.text();
    for part in [
        "depends_on = [alicloud_ess_scaling_configuration.node]",
        "length(self.ids) >= 2",
        "ignore_changes = [input]",
    ] {
        assert!(text.contains(part), "{part}\n{text}");
    }
}

#[test]
fn a_scaling_group_that_launches_nothing_cannot_be_waited_for() {
    let disabled = SCALING.split("  Start:").next().unwrap().to_owned();
    for template in [SCALING.replace("MinSize: 2", "MinSize: 0"), disabled] {
        assert!(resources(&template).findings().contains(&"unsupported-feature /Resources/Wait".into()));
    }
}

#[test]
fn a_server_that_follows_a_wait_is_not_waited_for() {
    let late = "
  Late:
    Type: ALIYUN::ECS::RunCommand
    DependsOn: After
    Properties: {Type: RunShellScript, InstanceIds: [i-late], CommandContent: !GetAtt Handle.CurlCli}";
    let result = resources(&format!("{BOOTING}{late}"));
    assert_eq!(result.arguments("alicloud_ecs_invocation.wait")["instance_id"].as_array().unwrap().len(), 2);
}

#[test]
fn root_installs_the_signal_for_another_user() {
    let result = resources(
        "
  Handle: {Type: ALIYUN::ROS::WaitConditionHandle}
  Run:
    Type: ALIYUN::ECS::RunCommand
    Properties: {Type: RunShellScript, InstanceIds: [i-1], Username: app, CommandContent: !GetAtt Handle.CurlCli}",
    );
    let installs = |name| script(&result, name).contains("cat >/var/lib/stackshift/ID/signal ");
    assert!(installs("run_setup") && !installs("run"));
    assert!(script(&result, "run").contains("\nsh /var/lib/stackshift/ID/signal Handle\n"));
    assert_eq!(result.arguments("alicloud_ecs_invocation.run_setup").get("username"), None);
    assert!(result.outcome.text.unwrap().contains("depends_on = [alicloud_ecs_invocation.run_setup]"));
}

#[test]
fn windows_scripts_signal_into_the_file_that_is_watched() {
    let file = r"C:\Windows\ServiceProfiles\LocalService\stackshift-ID-Handle.signals";
    for (language, callback, signal) in [
        ("RunBatScript", "${Handle.WindowsCurlCli}", format!(">>{file} echo signal")),
        ("RunPowerShellScript", "${Handle.PowerShellCurlCli}", format!("& {{ Add-Content {file} ")),
    ] {
        let result = signalling(language, callback, 1);
        let run = script(&result, "run");
        assert!(run.contains(&signal) && run.contains("stackshift-ID-Run.done"), "{run}");
        assert_eq!(result.arguments("alicloud_ecs_command.wait")["type"], "RunPowerShellScript");
        assert!(script(&result, "wait").contains(file));
    }
}

#[test]
fn a_powershell_script_is_a_file_of_its_own() {
    let content = "using namespace System.IO\n$a = @'\nx\n'@\n#'@";
    let run = script(&signalling("RunPowerShellScript", content, 1), "run");
    assert!(run.contains("= @'\nusing namespace System.IO\n$a = @'\nx\n#'@\n##'@\n'@ -replace"), "{run}");
}

/// A script of about this size that prints `ok`. Noise does not compress.
fn long_script(kilobytes: usize, is_noise: bool) -> String {
    let mut state = 1_u64;
    let lines = (0..kilobytes * 1024 / 18).map(|_| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        format!("#{:016x}\n", if is_noise { state } else { 0 })
    });
    format!("#!/bin/sh\n{}echo ok", lines.collect::<String>())
}

#[test]
fn a_script_that_cannot_be_fitted_to_its_limit_is_a_loss() {
    for (properties, script, is_lost) in [
        ("Type: RunShellScript, EnableParameter: true", long_script(17, true), false),
        ("Type: RunShellScript, EnableParameter: true", long_script(19, false), true),
        ("Type: RunBatScript", long_script(19, false), true),
        ("Type: RunPowerShellScript", long_script(19, false), false),
        ("Type: RunShellScript", long_script(40, true), true),
    ] {
        let properties = format!("{properties}, InstanceIds: [i-1], CommandContent: {}", json!(script));
        let result =
            resources(&format!(" {{Run: {{Type: ALIYUN::ECS::RunCommand, Properties: {{{properties}}}}}}}"));
        let size = result.arguments("alicloud_ecs_command.run")["command_content"].as_str().unwrap().len();
        let is_reported = result.findings().iter().any(|finding| finding.starts_with("target-limit"));
        assert_eq!((size > 24 * 1024, is_reported), (is_lost, is_lost), "{properties:.50}");
    }
}

#[cfg(unix)]
mod in_a_shell {
    use std::process::Command;

    use super::*;

    /// A folder that stands in for a server.
    struct Server(tempfile::TempDir);

    impl Server {
        fn new() -> Self {
            Self(tempfile::tempdir().unwrap())
        }

        fn run(&self, script: &str) -> (Option<i32>, String) {
            let script = script.replace("/var/lib/stackshift", self.0.path().to_str().unwrap());
            let mut shell = Command::new("sh");
            let output =
                shell.args(["-c", &script]).env("HOME", self.0.path()).current_dir(&self.0).output().unwrap();
            (output.status.code(), String::from_utf8(output.stdout).unwrap())
        }
    }

    /// A user's command keeps its state in `$HOME`. [`Server::run`] cannot redirect a path that is compressed.
    fn command_of_a_user(content: &str) -> String {
        let properties = format!(
            "Type: RunShellScript, InstanceIds: [i-1], Username: app, CommandContent: {}",
            json!(content)
        );
        script(
            &resources(&format!(" {{Run: {{Type: ALIYUN::ECS::RunCommand, Properties: {{{properties}}}}}}}")),
            "run",
        )
    }

    #[test]
    fn a_script_runs_until_it_has_succeeded_once() {
        let content = "#!/bin/sh\necho '_好 $x \\'\n[ -e tried ] && exit 0\ntouch tried\nexit 7";
        let (server, run) = (Server::new(), script(&signalling("RunShellScript", content, 1), "run"));
        assert_eq!(server.run(&run), (Some(7), "_好 $x \\\n".into()));
        assert_eq!(server.run(&run), (Some(0), "_好 $x \\\n".into()));
        let (status, output) = server.run(&run);
        assert!(status == Some(0) && output.starts_with("Skipped"), "{output}");
    }

    #[test]
    fn any_script_arrives_unchanged() {
        let lines = "__END_OF_SCRIPT__\n__END_OF_SCRIPT__\n_好 $1 \\\n__END_好\nEND\n__SCRIPT__ {{name}}";
        let whole = format!("#!/bin/sh\ncat \"$0\"; exit\n{lines}");
        let written = script(&signalling("RunShellScript", &whole, 1), "run");

        let template = "ROSTemplateFormatVersion: '2015-09-01'
Parameters: {Script: {Type: String}}
Resources:
  Run: {Type: ALIYUN::ECS::RunCommand, Properties: {Type: RunShellScript, InstanceIds: [i-1], CommandContent: !Ref Script}}";
        let given =
            script(&converted_knowing(template, &[("Script", &whole)], &[("random_uuid", "ID")]), "run");

        let with_call = json!(format!("{whole}\n${{Handle.CurlCli}}")).to_string();
        let booting = resources(&BOOTING.replace(r##""#!/bin/sh\n${Handle.CurlCli}""##, &with_call));
        for wrapped in [written, given, decoded(&booting, "alicloud_instance.web[0]", "user_data")] {
            let (status, output) = Server::new().run(&wrapped);
            assert!(status == Some(0) && output.starts_with(&format!("{whole}\n")), "{output}");
        }
    }

    #[test]
    fn only_its_owner_can_read_a_script_and_it_does_not_stay() {
        for padding in [String::new(), long_script(19, false)] {
            let content = format!("#!/bin/sh\nls -l \"$0\"; exit # s3cret\n{padding}");
            let (server, run) = (Server::new(), command_of_a_user(&content));
            assert!(server.run(&run).1.starts_with("-rwx--"));
            assert_eq!(server.run("grep -rl s3cret .").1, "");
        }
    }

    #[test]
    fn each_invocation_of_a_shared_command_runs_once() {
        let result = resources(
            "
  Job: {Type: ALIYUN::ECS::Command, Properties: {Type: RunShellScript, ContentEncoding: PlainText, CommandContent: echo ran}}
  First: &run {Type: ALIYUN::ECS::Invocation, Properties: {CommandId: !Ref Job, InstanceIds: [i-1]}}
  Second: *run",
        );
        let server = Server::new();
        let has_run = |name| server.run(&script(&result, name)).1 == "ran\n";
        let runs = ["first_command", "second_command", "first_command", "second_command"].map(has_run);
        assert_eq!(runs, [true, true, false, false]);
    }

    #[test]
    fn a_long_script_is_compressed_and_runs() {
        let (server, content) = (Server::new(), long_script(40, false));
        let run = command_of_a_user(&content);
        assert!(run.len() < 2000);
        assert_eq!(server.run(&run), (Some(0), "ok\n".into()));
        assert!(server.run(&run).1.starts_with("Skipped"));

        let booting = resources(
            &BOOTING.replace(r##"!Sub "#!/bin/sh\n${Handle.CurlCli}""##, &json!(content).to_string()),
        );
        let user_data = decoded(&booting, "alicloud_instance.web[0]", "user_data");
        assert!(user_data.len() < 2000);
        assert_eq!(server.run(&user_data), (Some(0), "ok\n".into()));
    }

    #[test]
    fn a_wait_ends_as_its_signals_say() {
        for (content, count, outcome) in [
            ("CALL", 1, ""),
            (r#"CALL -d '{"status": "SUCCESS", "data": "no FAILURE"}'"#, 1, ""),
            (r#"notify="CALL"; $notify; cmd="CALL -d '{\"id\": \"a\"}'"; eval $cmd"#, 2, ""),
            (r#"CALL -d '{"id": "a"}'; CALL -d '{"id": "a"}'"#, 2, "Timed out with 1 of 2"),
            ("false && CALL; true", 1, "Timed out with 0 of 1"),
            (
                r#"CALL; CALL --data-binary "{\"Status\" : \"FAILURE\", \"reason\": \"no disk\"}""#,
                1,
                "no disk",
            ),
            (r#"echo '{"status":"FAILURE"}' | CALL -d @-"#, 1, "FAILURE"),
        ] {
            let result = signalling("RunShellScript", &content.replace("CALL", "${Handle.CurlCli}"), count);
            let server = Server::new();
            assert_eq!(server.run(&script(&result, "run")), (Some(0), String::new()), "{content}");
            let (status, output) = server.run(&script(&result, "wait"));
            assert_eq!(status, Some(i32::from(!outcome.is_empty())), "{content}");
            assert!(output.contains(outcome), "{content}: {output}");
        }
    }

    #[test]
    fn the_data_of_signals_comes_back_by_id_or_by_number() {
        let content = r#"#!/bin/sh\n${Handle.CurlCli} -d '{\"Data\": \"a b\"}'\n${Handle.CurlCli} -d '{\"id\": \"key\", \"data\": \"c\"}'"#;
        let template = format!(
            "ROSTemplateFormatVersion: '2015-09-01'
Resources:
  Handle: {{Type: ALIYUN::ROS::WaitConditionHandle}}
  Wait: {{Type: ALIYUN::ROS::WaitCondition, Properties: {{Handle: !Ref Handle, Timeout: 1, Count: 2}}}}
  Run: {{Type: ALIYUN::ECS::RunCommand, Properties: {{Type: RunShellScript, InstanceIds: [i-1], CommandContent: !Sub \"{content}\"}}}}
Outputs: {{Data: {{Value: !GetAtt Wait.Data}}}}"
        );
        let (result, server) = (converted_knowing(&template, &[], &[("random_uuid", "ID")]), Server::new());
        server.run(&script(&result, "run"));
        let (status, output) = server.run(&script(&result, "wait"));
        assert_eq!(status, Some(0));

        let runs = json!([{"invoke_instances": [{"output": output}]}]).to_string();
        let result = converted_knowing(
            &template,
            &[],
            &[("random_uuid", "ID"), ("data.alicloud_ecs_invocations", &runs)],
        );
        assert_eq!(result.arguments("terraform_data.wait_data")["input"], r#"{"1":"a b","key":"c"}"#);
    }

    #[test]
    fn each_server_of_a_group_sends_its_share_from_user_data() {
        let (server, result) = (Server::new(), resources(BOOTING));
        assert_eq!(server.run(&script(&result, "wait")).0, Some(1));
        assert_eq!(server.run(&decoded(&result, "alicloud_instance.web[0]", "user_data")).0, Some(0));
        assert_eq!(server.run(&script(&result, "wait")).0, Some(0));
    }
}
