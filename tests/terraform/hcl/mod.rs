//! Random Terraform expressions: real Terraform on the source, against `eval` and against each result.

mod generate;

use std::fmt::Write;

use serde_json::{Value, json};
use stackshift::{Cloud, Dialect, Options, Outcome, Severity, Target};

use crate::compare::{Folder, Inputs, evaluate_text, is_same, setting};
use generate::{Generator, VARIABLES, literal};

const BATCH: usize = 250;

fn module<'e>(defaults: &Inputs, expressions: impl IntoIterator<Item = &'e String>) -> String {
    let mut text = String::new();
    for (name, ty) in VARIABLES {
        // A default other than null would say that the variable is never null.
        let default = if name == "optional" { &Value::Null } else { &defaults[name] };
        writeln!(text, "variable \"{name}\" {{\n  type = {ty}\n  default = {}\n}}", literal(default))
            .unwrap();
    }
    for (number, expression) in expressions.into_iter().enumerate() {
        writeln!(text, "output \"o{number}\" {{\n  value = {expression}\n}}").unwrap();
    }
    text
}

/// An expression, with its value for each set of inputs.
struct Case {
    expression: String,
    values: Vec<Value>,
}

/// Those of the expressions that Terraform can evaluate.
fn cases(expressions: Vec<String>, inputs: &[Inputs]) -> Vec<Case> {
    let tried: Vec<_> = expressions.iter().map(|expression| format!("try([{expression}], [])")).collect();
    let source = Folder::with(&module(&inputs[0], &tried));
    let outputs: Vec<_> = inputs.iter().map(|given| source.outputs(given)).collect();
    let case = |(number, expression)| {
        let values =
            outputs.iter().map(|all| all[format!("o{number}")].get(0).cloned()).collect::<Option<_>>()?;
        Some(Case { expression, values })
    };
    expressions.into_iter().enumerate().filter_map(case).collect()
}

fn converted(source: &str, to: Target) -> Outcome {
    let mut options = Options::default();
    (options.from, options.cloud) =
        (Some(Dialect::Terraform), (to == Target::Terraform).then_some(Cloud::Huawei));
    stackshift::convert(source.as_bytes(), to, &options)
}

/// The text of a result that reports no difference.
fn exact(outcome: Outcome) -> Option<String> {
    outcome.text.filter(|_| outcome.report.worst() < Some(Severity::Warning))
}

#[derive(Default)]
struct Tally {
    compared: usize,
    in_terraform: usize,
    in_ros: usize,
    differences: Vec<String>,
}

impl Tally {
    fn compare(&mut self, evaluator: &str, case: &Case, inputs: &[Inputs], value: impl Fn(usize) -> Value) {
        let mut results = case.values.iter().enumerate().map(|(at, expected)| (at, expected, value(at)));
        if let Some((at, expected, found)) = results.find(|(_, expected, found)| !is_same(expected, found)) {
            let read = inputs[at].iter().filter(|(name, _)| case.expression.contains(&format!("var.{name}")));
            let read = Value::from_iter(read.map(|(name, value)| (name, value.clone())));
            self.differences.push(format!(
                "{}\nwith {read}\nTerraform: {expected}\n{evaluator}: {found}",
                case.expression
            ));
        }
    }

    fn run(&mut self, cases: &[Case], inputs: &[Inputs]) {
        // A result leaves out the inputs that it does not read.
        let output = |text: &str, at: usize| {
            let mut given = inputs[at].clone();
            given.retain(|name, _| {
                text.contains(&format!("variable \"{name}\""))
                    || text.contains(&format!(
                        "
  {name}:
"
                    ))
            });
            evaluate_text(text, &given).map_or(json!("(fails)"), |all| all["o0"].clone())
        };
        let mut kept = Vec::new();
        for case in cases {
            let source = module(&inputs[0], [&case.expression]);
            self.compare("eval", case, inputs, |at| output(&source, at));
            kept.extend(exact(converted(&source, Target::Terraform)).map(|_| case));
            if let Some(template) = exact(converted(&source, Target::Ros)) {
                self.compare("the ROS result", case, inputs, |at| output(&template, at));
                self.in_ros += 1;
            }
        }
        let source = module(&inputs[0], kept.iter().map(|case| &case.expression));
        let result = Folder::with(&converted(&source, Target::Terraform).text.unwrap());
        let outputs: Vec<_> = inputs.iter().map(|given| result.outputs(given)).collect();
        for (number, case) in kept.iter().enumerate() {
            self.compare("the Terraform result", case, inputs, |at| {
                outputs[at][format!("o{number}")].clone()
            });
        }
        self.compared += cases.len();
        self.in_terraform += kept.len();
    }
}

/// `STACKSHIFT_CASES` and `STACKSHIFT_SEED` choose another run.
#[test]
#[ignore = "needs Terraform"]
fn random_hcl_means_the_same() {
    let (wanted, seed) = (setting("STACKSHIFT_CASES", 750) as usize, setting("STACKSHIFT_SEED", 1));
    let (mut generator, mut tally) = (Generator::new(seed), Tally::default());
    while tally.compared < wanted {
        let inputs = [generator.inputs(), generator.inputs()];
        let cases = cases((0..BATCH).map(|_| generator.expression()).collect(), &inputs);
        assert!(cases.len() * 3 > BATCH * 2, "Terraform refuses a third of the generator's expressions");
        tally.run(&cases, &inputs);
    }
    let Tally { compared, in_terraform, in_ros, mut differences } = tally;
    println!(
        "seed {seed}: {compared} evaluated, {in_terraform} exact in Terraform, {in_ros} in ROS, {} differ",
        differences.len()
    );
    differences.sort_by_key(String::len);
    assert!(differences.is_empty(), "{}", differences[..differences.len().min(30)].join("\n\n"));
    assert!(in_terraform * 100 >= compared * 97, "too few results in Terraform are exact");
}
