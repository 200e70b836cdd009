//! The deepest inputs that the limits allow convert on a small stack: the 1 MB of a browser in a release
//! build, and three times that in a debug build, whose frames are larger. An overflow aborts the test binary.

use stackshift::{Cloud, Options, Outcome, Target};

use super::nesting::{CALLS, nested};
use super::oversized::{HEAD, lines};

const STACK_SIZE: usize = if cfg!(debug_assertions) { 3 << 20 } else { 1 << 20 };
const PARAMETERS: &str = "Parameters: {Data: {Type: Json, Default: null}, Text: {Type: String}}
Conditions: {Set: {'Fn::Equals': [{Ref: Text}, x]}}\n";
const PER_COPY: &str = "{'Fn::Select': [{Ref: 'ALIYUN::Index'}, {Ref: Data}]}";

fn on_small_stack(work: impl FnOnce() + Send + 'static) {
    let name = std::thread::current().name().unwrap_or_default().to_owned();
    std::thread::Builder::new().name(name).stack_size(STACK_SIZE).spawn(work).unwrap().join().unwrap();
}

fn convert(template: &str, to: Target, cloud: Option<Cloud>) -> Outcome {
    let mut options = Options::default();
    options.cloud = cloud;
    stackshift::convert(template.as_bytes(), to, &options)
}

fn has(outcome: &Outcome, code: &str, words: &str) -> bool {
    outcome.report.findings.iter().any(|found| found.code == code && found.message.contains(words))
}

fn assert_converts(template: &str) {
    let routes = [
        (Target::Terraform, None),
        (Target::Terraform, Some(Cloud::Huawei)),
        (Target::Ros, None),
        (Target::Tosca, None),
    ];
    for (to, cloud) in routes {
        let outcome = convert(template, to, cloud);
        assert!(outcome.text.is_some(), "to {to}: {:?} for {template:.400}", outcome.report.findings);
    }
    stackshift::evaluate(template.as_bytes(), &Options::default());
}

/// A template whose one property is `value`.
fn template(locals: &str, value: &str) -> String {
    let properties = format!("{{VpcName: {{'Fn::Str': {value}}}}}");
    let net = format!("{{Type: 'ALIYUN::ECS::VPC', Count: 2, Properties: {properties}}}");
    format!("{HEAD}{PARAMETERS}Locals:\n{locals}Resources: {{Net: {net}}}")
}

/// Each of `length` locals applies `call` to the one before it.
fn chain(call: &str, length: usize, first: &str) -> String {
    let local =
        |own, earlier| format!("L{own}: {{Value: {}}}", call.replace('@', &format!("{{Ref: L{earlier}}}")));
    template(&format!("  L0: {{Value: {first}}}\n{}", lines(length, local)), &format!("{{Ref: L{length}}}"))
}

#[test]
fn the_longest_chains_of_locals_convert_and_longer_ones_are_refused() {
    on_small_stack(|| {
        // A local that differs between copies is written out, which gives the deepest expressions.
        for (call, length) in [
            ("@", 620),
            ("[@]", 310),
            ("{k: @}", 310),
            ("{'Fn::Select': [a, @]}", 205),
            ("{'Fn::Join': [',', {'Fn::Split': [',', {'Fn::Select': [a, @]}]}]}", 56),
        ] {
            assert_converts(&chain(call, length, PER_COPY));
            let refused = convert(&chain(call, length + length / 10, PER_COPY), Target::Terraform, None);
            assert!(has(&refused, "limit-exceeded", "more than 640 levels"), "{call}");
        }
    });
}

#[test]
fn the_20_levels_of_calls_that_ros_allows_convert() {
    on_small_stack(|| {
        for call in CALLS.iter().filter(|call| !call.contains("MergeMap'")) {
            let outcome = convert(&template("", &nested(call, 20, PER_COPY)), Target::Terraform, None);
            assert!(outcome.text.is_some() && !has(&outcome, "unsupported-expression", "nests"), "{call}");
        }
    });
}

#[test]
fn chains_of_operands_convert_up_to_a_limit_and_are_a_loss_beyond_it() {
    on_small_stack(|| {
        let pairs: String = (0..98).map(|pair| format!("a{pair}z: b, ")).collect();
        let formula = "{0}".to_owned() + &" - 1".repeat(90);
        for call in [
            format!("{{'Fn::Replace': [{{{pairs}}}, @]}}"),
            format!("{{'Fn::Calculate': ['{formula}', 0, [@]]}}"),
        ] {
            for (levels, is_lost) in [(5, false), (20, true)] {
                let template = template("", &nested(&call, levels, PER_COPY));
                assert_converts(&template);
                let outcome = convert(&template, Target::Terraform, None);
                assert_eq!(
                    has(&outcome, "unsupported-expression", "more than 500"),
                    is_lost,
                    "{levels} of {call}"
                );
            }
        }
    });
}

#[test]
fn the_deepest_data_and_scripts_convert() {
    on_small_stack(|| {
        let wrap = |around: &str, times, inner: &str| {
            (0..times).fold(inner.to_owned(), |inner, _| around.replace('@', &inner))
        };
        assert_converts(&template("", &wrap("{k: @}", 90, PER_COPY)));
        for script in
            [wrap("[@]", 32, &wrap("if .a then @ else 1 end", 16, ".")), "if ".repeat(333), ".a".repeat(490)]
        {
            assert_converts(&template("", &format!("{{'Fn::Jq': [First, '{script}', {{Ref: Data}}]}}")));
        }
    });
}

#[test]
fn terraform_code_is_read_up_to_the_limit_of_its_parser() {
    on_small_stack(|| {
        for around in
            ["(@)", "[@]", "{a = @}", "f(@)", "\"${@}\"", "a[@]", "a ? b : @", "{for a in b : a => @}"]
        {
            for (levels, is_read) in [(31, true), (64, true), (2000, false)] {
                let value = (0..levels).fold("1".to_owned(), |inner, _| around.replace('@', &inner));
                let code = format!("password = {value}");
                let template = format!(
                    "{HEAD}Transform: Aliyun::Terraform-v1.5\nWorkspace:\n  main.tf: |\n    {code}\n"
                );
                let outcome = convert(&template, Target::Terraform, None);
                let is_refused =
                    outcome.report.findings.iter().any(|found| found.message.contains("at most 64 nested"));
                assert_eq!((outcome.text.is_some(), is_refused), (is_read, !is_read), "{levels} of {around}");
            }
        }
    });
}
