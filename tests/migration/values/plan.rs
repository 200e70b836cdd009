//! Evaluates the expressions of a Terraform result, given what its inputs and look-ups are.

use base64::prelude::{BASE64_STANDARD, Engine};
use hcl::eval::{Context, Evaluate, FuncDef, ParamType};
use hcl::{Body, Expression, Value};
use regex_lite::Regex;

use crate::Module;

pub struct Plan {
    body: Body,
    context: Context<'static>,
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

impl Plan {
    /// Variables that are not among `inputs` have their defaults.
    pub fn new(module: &Module, inputs: serde_json::Value) -> Self {
        let mut context = Context::new();
        let mut declare = |name: &str, function: hcl::eval::Func| {
            context.declare_func(name, FuncDef::builder().variadic_param(ParamType::Any).build(function));
        };
        // `regex` is only used within `can`.
        declare("regex", |args| Ok(Regex::new(text(&args[0])).unwrap().is_match(text(&args[1])).into()));
        declare("can", |args| Ok(args[0].clone()));
        declare("tostring", |args| Ok(args[0].clone()));
        declare("chomp", |args| Ok(text(&args[0]).trim_end_matches('\n').into()));
        declare("lower", |args| Ok(text(&args[0]).to_lowercase().into()));
        declare("length", |args| Ok(args[0].as_array().unwrap().len().into()));
        declare("base64encode", |args| Ok(BASE64_STANDARD.encode(text(&args[0])).into()));
        declare("split", |args| Ok(text(&args[1]).split(text(&args[0])).collect()));
        declare("join", |args| {
            Ok(args[1].as_array().unwrap().iter().map(text).collect::<Vec<_>>().join(text(&args[0])).into())
        });
        declare("reverse", |args| Ok(args[0].as_array().unwrap().iter().rev().cloned().collect()));
        declare("sort", |args| {
            let mut items: Vec<_> = args[0].as_array().unwrap().iter().map(text).collect();
            items.sort_unstable();
            Ok(items.into_iter().collect())
        });
        declare("replace", |args| {
            let [whole, old, new] = [0, 1, 2].map(|position| text(&args[position]));
            Ok(match old.strip_prefix('/').and_then(|rest| rest.strip_suffix('/')) {
                Some(pattern) => Regex::new(pattern).unwrap().replace_all(whole, new).into_owned().into(),
                None => whole.replace(old, new).into(),
            })
        });

        let declared = module.body["variable"].as_object().into_iter().flatten();
        let variables: serde_json::Map<_, _> = declared
            .map(|(name, variable)| (name.clone(), inputs.get(name).unwrap_or(&variable["default"]).clone()))
            .collect();
        let mut plan = Self { body: hcl::parse(&module.text).unwrap(), context };
        plan.set("var", variables.into());
        plan
    }

    /// Gives a name such as `data` or `self` its value.
    pub fn set(&mut self, name: &str, value: serde_json::Value) {
        self.context.declare_var(name, hcl::to_value(value).unwrap());
        let locals = self.body.blocks().filter(|block| block.identifier() == "locals");
        let locals: Vec<_> = locals.flat_map(|block| block.body.attributes()).collect();
        // A local may read the others.
        for _ in &locals {
            let known = locals
                .iter()
                .filter_map(|local| Some((local.key().to_owned(), local.expr.evaluate(&self.context).ok()?)));
            let known: Value = known.collect();
            self.context.declare_var("local", known);
        }
    }

    /// The argument at `path` of the first resource or look-up of a type.
    pub fn argument(&self, type_name: &str, path: &[&str]) -> serde_json::Value {
        let is_it =
            |block: &&hcl::Block| block.labels.first().is_some_and(|label| label.as_str() == type_name);
        let (key, blocks) = path.split_last().unwrap();
        let body = blocks.iter().fold(&self.body.blocks().find(is_it).unwrap().body, |body, name| {
            &body.blocks().find(|block| block.identifier() == *name).unwrap().body
        });
        let expression: &Expression =
            &body.attributes().find(|argument| argument.key() == *key).unwrap().expr;
        serde_json::to_value(expression.evaluate(&self.context).unwrap()).unwrap()
    }
}
