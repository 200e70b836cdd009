//! Files that exceed a limit are refused, even on the small stack of a test's thread.

use stackshift::{Cloud, Options, Target};

use super::oversized::{self, HEAD, lines};
use super::{convert, refusal};

#[test]
fn a_file_past_a_limit_is_refused_for_that() {
    for (cause, file) in oversized::files() {
        let error = refusal(&file);
        let is_named = error.code == "limit-exceeded" && error.message.contains(cause);
        assert!(is_named, "{}: {}, for {file:.200}", error.code, error.message);
    }
}

#[test]
fn evaluating_limits_all_counts_together() {
    let nets = lines(50, |own, _| format!("N{own}: {{Type: 'ALIYUN::ECS::VPC', Count: 60000}}"));
    let report =
        stackshift::evaluate(format!("{HEAD}Resources:\n{nets}").as_bytes(), &Options::default()).report;
    let found: Vec<_> = report.findings.iter().map(|found| (found.code, found.path.as_str())).collect();
    assert_eq!(found, [("limit-exceeded", "/Resources/N2/Count")]);
}

#[test]
fn a_name_with_many_indices_is_just_undefined() {
    let error = refusal(format!("{HEAD}Outputs:\n  Odd:\n    Value: !Ref A{}", "[0]".repeat(200_000)));
    assert_eq!(error.code, "undefined-name");
}

#[test]
fn a_column_is_counted_in_characters_on_a_line_of_any_length() {
    let start =
        format!(r#"{{"ROSTemplateFormatVersion": "2015-09-01", "Description": "{}", "#, "名x".repeat(3000));
    assert_eq!(refusal(format!(r#"{start}"Resources": 1}}"#)).column, start.chars().count() + 1);
}

fn on_every_route(template: &str, check: impl Fn(stackshift::Outcome)) {
    for (to, cloud) in [
        (Target::Ros, None),
        (Target::Tosca, None),
        (Target::Cos, None),
        (Target::Terraform, None),
        (Target::Terraform, Some(Cloud::Huawei)),
    ] {
        let mut options = Options::default();
        options.cloud = cloud;
        check(stackshift::convert(template.as_bytes(), to, &options));
    }
    check(stackshift::evaluate(template.as_bytes(), &Options::default()));
}

#[test]
fn a_long_chain_of_resources_converts() {
    let chain = lines(2000, |own, earlier| {
        format!("N{own}: {{Type: 'ALIYUN::ECS::VPC', Properties: {{VpcName: !GetAtt N{earlier}.VpcName}}}}")
    });
    let template = format!("{HEAD}Resources:\n  N0: {{Type: 'ALIYUN::ECS::VPC'}}\n{chain}");
    on_every_route(&template, |outcome| assert!(outcome.text.is_some()));
}

#[test]
fn the_longest_chain_of_locals_converts() {
    let locals = lines(90, |own, earlier| format!("L{own}: {{Value: !Join ['-', [!Ref L{earlier}, x]]}}"));
    let template = format!(
        "{HEAD}Parameters:\n  L0: {{Type: String}}\nLocals:\n{locals}Resources:\n  Net: {{Type: 'ALIYUN::ECS::VPC', Properties: {{VpcName: !Ref L90}}}}"
    );
    assert!(convert(&template).text.is_some());
    on_every_route(&template, |outcome| {
        assert!(outcome.report.findings.iter().all(|found| found.code != "internal"))
    });
}

#[test]
fn a_local_that_is_used_twice_at_each_level_is_never_written_out() {
    for seed in ["Parameters:\n  L0: {Type: String, Default: x}\nLocals:\n", "Locals:\n  L0: {Value: x}\n"] {
        for call in
            ["!Join ['', [!Ref L@, !Ref L@]]", "[!Ref L@, !Ref L@]", "!If [!Equals [!Ref L@, a], b, !Ref L@]"]
        {
            let locals = lines(60, |own, earlier| {
                format!("L{own}: {{Value: {}}}", call.replace('@', &earlier.to_string()))
            });
            let template = format!(
                "{HEAD}{seed}{locals}Resources:\n  Ip: {{Type: 'ALIYUN::VPC::EIP', Properties: {{Name: !Ref L60}}}}\nOutputs:\n  Big: {{Value: !Ref L60}}"
            );
            on_every_route(&template, |outcome| match outcome.text {
                Some(text) => assert!(text.len() < 1 << 20, "{call}"),
                None => assert!(
                    outcome.report.findings.iter().any(|found| found.code == "limit-exceeded"),
                    "{call}: {:?}",
                    outcome.report.findings
                ),
            });
        }
    }
}
