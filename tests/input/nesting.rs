//! Calls that need an operand more than once, nested deeper than the 20 levels that ROS allows.

use stackshift::{Options, Severity, Target};

use super::oversized::HEAD;

/// Each has `@` in the place of the call within it.
pub const CALLS: &[&str] = &[
    "{'Fn::GetJsonValue': [k, @]}",
    "{'Fn::GetJsonValue': [@, {Ref: Data}]}",
    "{'Fn::Select': [a, @]}",
    "{'Fn::Select': [-1, @]}",
    "{'Fn::Select': ['1:3', @]}",
    "{'Fn::Select': [@, {Ref: Data}]}",
    "{'Fn::Select': [a, @, x, missing]}",
    "{'Fn::Select': [a, {Ref: Data}, @]}",
    "{'Fn::MergeMap': [@, {Ref: Data}]}",
    "{'Fn::MergeMap': [{Ref: Data}, @]}",
    "{'Fn::Add': [@, {Ref: Data}]}",
    "{'Fn::ListMerge': [@, {Ref: Data}]}",
    "{'Fn::EachMemberIn': [[@], {Ref: Data}]}",
    "{'Fn::SelectMapList': [k, @]}",
    "{'Fn::MergeMapToList': [{k: @}]}",
    "{'Fn::Str': {'Fn::MemberListToMap': [k, v, [@]]}}",
    "{'Fn::Jq': [First, '.a // .b', @]}",
    "{'Fn::Calculate': ['{0} / {0} % {0}', 0, [@]]}",
    "{'Fn::Avg': [1, [@, {Ref: Data}]]}",
    "{'Fn::Sub': ['${a}${a}', {a: @}]}",
    "{'Fn::Indent': [@, 1]}",
    "{'Fn::Length': {'Fn::Select': [@, {Ref: Data}]}}",
    "{'Fn::Str': {'Fn::Select': [a, @]}}",
    "{'Fn::Any': {'Fn::Select': [@, {Ref: Data}]}}",
    "{'Fn::Join': [',', {'Fn::Split': [',', {'Fn::Select': [a, @]}]}]}",
    "{'Fn::Replace': [{a: b}, {'Fn::If': [Set, @, {Ref: 'ALIYUN::NoValue'}]}]}",
    "{'Fn::If': [Set, {'Fn::GetJsonValue': [k, @]}, none]}",
];

pub fn nested(call: &str, depth: usize, innermost: &str) -> String {
    (0..depth / call.matches("Fn::").count()).fold(innermost.to_owned(), |inner, _| call.replace('@', &inner))
}

fn terraform(body: &str) -> String {
    let template = format!(
        "{HEAD}Parameters: {{Data: {{Type: Json, Default: null}}, Text: {{Type: String}}}}\n\
         Conditions: {{Set: {{'Fn::Equals': [{{Ref: Text}}, x]}}}}\n{body}"
    );
    let outcome = stackshift::convert(template.as_bytes(), Target::Terraform, &Options::default());
    let mut errors = outcome.report.findings.iter().filter(|found| found.severity == Severity::Error);
    outcome.text.unwrap_or_else(|| panic!("{body}: {:?}", errors.next().map(|error| &error.message)))
}

fn output(value: &str) -> String {
    terraform(&format!("Outputs: {{Out: {{Value: {value}}}}}"))
}

fn size(text: &str) -> usize {
    text.split_whitespace().map(str::len).sum()
}

#[test]
fn twice_the_depth_gives_about_twice_the_text() {
    for call in CALLS {
        let [half, whole] = [12, 24].map(|depth| size(&output(&nested(call, depth, "{Ref: Data}"))));
        assert!(whole < 3 * half && whole < 40_000, "{call}: {half} and then {whole} characters");
    }
}

#[test]
fn text_also_grows_linearly_where_the_operand_differs_between_copies() {
    for call in CALLS {
        let [half, whole] = [12, 24].map(|depth| {
            let name = nested(call, depth, "{'Fn::Select': [{Ref: 'ALIYUN::Index'}, {Ref: Data}]}");
            let name = format!("{{'Fn::Str': {name}}}");
            size(&terraform(&format!(
                "Resources: {{Net: {{Type: 'ALIYUN::ECS::VPC', Count: 2, Properties: {{VpcName: {name}}}}}}}"
            )))
        });
        assert!(whole < 3 * half && whole < 40_000, "{call}: {half} and then {whole} characters");
    }
}

#[test]
fn each_step_into_a_document_is_written_once() {
    let value = (0..8).fold("{Ref: Text}".to_owned(), |inner, step| {
        format!("{{'Fn::GetJsonValue': [step{step}, {inner}]}}")
    });
    let text = output(&value);
    assert!((0..8).all(|step| text.matches(&format!("step{step}")).count() == 1), "{text}");
    assert!(text.contains("local.out_part_7"), "{text}");
}

#[test]
fn a_sum_of_many_operands_of_unknown_kind_stays_flat() {
    let text = output(&format!("{{'Fn::Add': [{}]}}", ["{Ref: Data}"; 10].join(", ")));
    assert_eq!(text.matches("try(").count(), 1, "{text}");
}

/// Terraform evaluates every local, also one that only a branch that is not taken reads.
#[test]
fn a_named_operand_keeps_the_condition_that_it_stood_under() {
    let key = "{'Fn::Base64Decode': {'Fn::Sub': '${Text}=='}}";
    let length = format!("{{'Fn::Length': {{'Fn::Select': [{key}, {{Ref: Data}}]}}}}");
    let text = output(&format!("{{'Fn::If': [Set, {length}, 0]}}"));
    let body: serde_json::Value = hcl::from_str(&text).unwrap();
    let named: Vec<_> =
        body["locals"].as_object().unwrap().iter().filter(|(name, _)| *name != "set").collect();
    assert!(!named.is_empty());
    for (name, value) in named {
        assert!(
            value.as_str().unwrap().trim_start_matches(['$', '{', '(']).starts_with("local.set ?"),
            "{name} = {value}"
        );
    }
}
