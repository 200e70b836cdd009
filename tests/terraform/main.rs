//! Our evaluator against real Terraform, on the result of converting.
//!
//! These tests need `terraform` on the path, so they run only on request:
//! `cargo test --test terraform -- --ignored`. No provider is involved.

mod compare;
mod generate;
mod hcl;

use serde_json::{Map, Value, json};

use compare::{compare, evaluate, is_same, setting};
use generate::Generator;

const BATCH: usize = 250;

fn template(head: &Value, expressions: &[Value]) -> Value {
    let outputs = expressions.iter().enumerate().map(|(n, value)| (format!("o{n}"), json!({"Value": value})));
    let mut template = head.clone();
    template["Outputs"] = outputs.collect::<Map<_, _>>().into();
    template
}

/// `STACKSHIFT_CASES` and `STACKSHIFT_SEED` choose another run.
#[test]
#[ignore = "needs Terraform"]
fn random_expressions_mean_the_same() {
    let (wanted, seed) = (setting("STACKSHIFT_CASES", 750) as usize, setting("STACKSHIFT_SEED", 1));
    let mut generator = Generator::new(seed);
    let (mut compared, mut refused, mut differences) = (0, 0, Vec::new());
    while compared < wanted {
        let head = generator.declarations();
        let inputs = [Map::new(), generator.inputs()];
        let mut expressions = Vec::new();
        while expressions.len() < BATCH {
            let expression = generator.expression();
            // ROS refuses some, such as a division by zero.
            let alone = template(&head, std::slice::from_ref(&expression));
            match inputs.iter().all(|given| evaluate(&alone, given).is_some()) {
                true => expressions.push(expression),
                false => refused += 1,
            }
        }
        let verdict = compare(&template(&head, &expressions), &inputs);
        compared += verdict.compared;
        assert!(verdict.compared * 10 >= BATCH * 9, "over a tenth of the results are only approximate");
        differences.extend(verdict.differences);
    }
    println!("seed {seed}: {compared} expressions compared, {refused} refused, {} differ", differences.len());
    assert!(refused < compared / 4, "the generator's expressions are mostly ill-typed");
    differences.sort_by_key(String::len);
    assert!(differences.is_empty(), "{}", differences[..differences.len().min(8)].join("\n\n"));
}

/// Turns each scalar and list of an expression's arguments into a parameter, so that nothing can be
/// folded and Terraform has to do the work.
fn with_live_operands(function: &str, expression: &Value, parameters: &mut Map<String, Value>) -> Value {
    let literal_positions: &[usize] = match function {
        "Fn::Sub" | "Fn::MergeMapToList" => return expression.clone(),
        "Fn::Jq" => &[0, 1],
        "Fn::Calculate" => &[0],
        _ => &[],
    };
    let mut live = |value: &Value| {
        let kind = match value {
            Value::Object(call) if call.contains_key("Ref") => return value.clone(),
            Value::String(_) => "String",
            Value::Number(_) => "Number",
            Value::Bool(_) => "Boolean",
            _ => "Json",
        };
        let name = format!("Live{}", parameters.len());
        parameters.insert(name.clone(), json!({"Type": kind, "Default": value}));
        json!({"Ref": name})
    };
    let takes_one = ["Fn::Length", "Fn::Any", "Fn::Max", "Fn::Min"].contains(&function);
    let argument = match &expression[function] {
        Value::Array(args) if !takes_one => {
            let each = args.iter().enumerate();
            each.map(|(at, arg)| if literal_positions.contains(&at) { arg.clone() } else { live(arg) })
                .collect()
        }
        single => live(single),
    };
    json!({function: argument})
}

/// `STACKSHIFT_FUNCTION_CASES` names a JSON list of `{function, expression, parameters?, expected}`.
#[test]
#[ignore = "needs Terraform and a file of cases"]
fn documented_function_results_hold() {
    let path = std::env::var("STACKSHIFT_FUNCTION_CASES").expect("STACKSHIFT_FUNCTION_CASES names the cases");
    let cases: Vec<Value> = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert!(!cases.is_empty());
    for case in &cases {
        let (mut parameters, mut pseudo) = (Map::new(), Map::new());
        for (name, value) in case["parameters"].as_object().into_iter().flatten() {
            match name.starts_with("ALIYUN::") {
                true => pseudo.insert(name.clone(), value.clone()),
                false => parameters.insert(
                    name.clone(),
                    json!({"Type": if value.is_string() { "String" } else { "Json" }, "Default": value}),
                ),
            };
        }
        let live =
            with_live_operands(case["function"].as_str().unwrap(), &case["expression"], &mut parameters);
        let head = json!({"ROSTemplateFormatVersion": "2015-09-01", "Parameters": parameters});
        let template = template(&head, &[case["expression"].clone(), live]);
        let ours = evaluate(&template, &pseudo).unwrap_or_else(|| panic!("cannot evaluate {case}"));
        let theirs = compare::Module::of(&template, &pseudo).folder.outputs(&Map::new());
        for (evaluator, outputs) in [("eval", ours), ("Terraform", theirs)] {
            for name in ["o0", "o1"] {
                assert!(
                    is_same(&outputs[name], &case["expected"]),
                    "{evaluator} gives {} for {name} of {case}",
                    outputs[name]
                );
            }
        }
    }
}

#[test]
#[ignore = "needs Terraform"]
fn a_text_in_a_file_keeps_its_bytes() {
    let awkward = [
        "", "$", "$$", "${a}", "$${a}", "%", "%{ if }", "%%{", "~}", "\\", "\\n", "\"", "  \n\t", "\n\n",
        "名", "EOT\n",
    ];
    let (mut locals, mut outputs) = (Map::new(), Map::new());
    for (number, [before, after]) in
        awkward.iter().flat_map(|one| awkward.map(|other| [*one, other])).enumerate()
    {
        let lines = format!("{after} 1\n2\n3\n4\n5\n{before}");
        for (kind, middle) in [("plain", json!("")), ("live", json!({"Ref": "Word"}))] {
            let name = format!("{kind}{number}");
            locals.insert(name.clone(), json!({"Value": {"Fn::Join": ["", [lines, middle, after]]}}));
            outputs.insert(name.clone(), json!({"Value": {"Ref": name}}));
        }
    }
    let parameters = json!({"Word": {"Type": "String", "Default": "${w}"}});
    let template = json!({"ROSTemplateFormatVersion": "2015-09-01", "Parameters": parameters, "Locals": locals, "Outputs": outputs});
    let files = stackshift::convert_to_folder(
        template.to_string().as_bytes(),
        &Default::default(),
        &|_| unreachable!(),
    )
    .module;
    assert!(files.iter().filter(|(name, _)| name.ends_with(".tftpl")).count() > 200);
    assert_eq!(
        compare::Folder::with_files(&files).outputs(&Map::new()),
        evaluate(&template, &Map::new()).unwrap()
    );
}
