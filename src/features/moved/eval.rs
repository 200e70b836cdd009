//! Evaluates Terraform as far as it takes to list the copies of a resource and to compare arguments.
//!
//! What only a plan or an apply knows is a *placeholder*: text such as `${alicloud_vpc.net.id}`.

use std::cell::RefCell;
use std::collections::BTreeSet;

use hcl::eval::{Context, Evaluate};
use hcl::expr::{BinaryOp, BinaryOperator, ForExpr, FuncCall, Operation, UnaryOp};
use hcl::template::{Element, Template};
use hcl::{Expression, ObjectKey, TraversalOperator, Value};

use super::address::{Address, Key};
use super::functions;
use super::module::{Block, Copies, Module};
use crate::collections::HashMap;

/// In bytes of text. Locals that each use the one before twice double at every step.
const MAX_LOCAL: usize = 1 << 18;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    /// Terraform would fail here, which `try` and `can` catch.
    Fails,
    Unknown,
}

pub type Outcome<T = Value> = Result<T, Stop>;

/// The variables and resources that an expression reads.
pub type Reads = BTreeSet<String>;

/// What `count`, `each` and the variables of loops are.
pub type Scope = Vec<(String, Value)>;

/// One copy of a block.
pub type Instance = (Option<Key>, Scope);

pub struct Evaluator<'m> {
    module: &'m Module,
    /// The addresses that have changed, which references are given in their new form.
    pub renamed: HashMap<Address, Address>,
    locals: RefCell<HashMap<String, (Outcome, Reads)>>,
}

/// The evaluation of one expression.
struct Walk<'e> {
    evaluator: &'e Evaluator<'e>,
    scope: Scope,
    reads: Reads,
    /// Takes the first branch of each conditional whose other branch is empty.
    assumes_on: bool,
}

pub fn has_placeholder(value: &Value) -> bool {
    match value {
        Value::String(text) => text.contains("${"),
        Value::Array(items) => items.iter().any(has_placeholder),
        Value::Object(members) => members.values().any(has_placeholder),
        _ => false,
    }
}

fn placeholder(name: &str) -> Value {
    format!("${{{name}}}").into()
}

/// The value, unless it is a placeholder or text that holds one.
pub fn known(value: &Value) -> Outcome<&Value> {
    if value.is_string() && has_placeholder(value) { Err(Stop::Unknown) } else { Ok(value) }
}

pub fn text(value: &Value) -> Outcome<String> {
    match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(_) | Value::Bool(_) => Ok(value.to_string()),
        _ => Err(Stop::Fails),
    }
}

impl<'m> Evaluator<'m> {
    pub fn new(module: &'m Module) -> Self {
        Self { module, renamed: HashMap::default(), locals: RefCell::default() }
    }

    pub fn evaluate(&self, expr: &Expression, scope: &Scope) -> (Outcome, Reads) {
        self.walk(expr, scope, false)
    }

    fn walk(&self, expr: &Expression, scope: &Scope, assumes_on: bool) -> (Outcome, Reads) {
        let mut walk = Walk { evaluator: self, scope: scope.clone(), reads: Reads::new(), assumes_on };
        (walk.value(expr), walk.reads)
    }

    /// The copies that a block has when its condition holds, and what decides them.
    pub fn copies(&self, block: &Block) -> (Option<Vec<Instance>>, Reads) {
        let (Copies::Count(all) | Copies::ForEach(all)) = &block.copies else {
            return (Some(vec![(None, Scope::new())]), Reads::new());
        };
        let scope =
            |name: &str, members: Vec<(&str, Value)>| vec![(name.to_owned(), members.into_iter().collect())];
        let each = |(key, value): (Value, Value)| {
            let key = text(known(&key).ok()?).ok()?;
            Some((Some(Key::Text(key.clone())), scope("each", vec![("key", key.into()), ("value", value)])))
        };
        let (value, reads) = self.walk(all, &Scope::new(), true);
        let copies = match (&block.copies, value) {
            (Copies::Count(_), Ok(count)) => functions::numbers(&count).ok().map(|numbers| {
                numbers
                    .map(|number| (Some(Key::Number(number)), scope("count", vec![("index", number.into())])))
                    .collect()
            }),
            (_, Ok(Value::Array(keys))) => keys.into_iter().map(|key| each((key.clone(), key))).collect(),
            (_, Ok(Value::Object(members))) => {
                members.into_iter().map(|(key, value)| each((key.into(), value))).collect()
            }
            _ => None,
        };
        (copies, reads)
    }

    fn local(&self, name: &str) -> (Outcome, Reads) {
        let unknown = || (Err(Stop::Unknown), Reads::new());
        if let Some(evaluated) = self.locals.borrow().get(name) {
            return evaluated.clone();
        }
        // This is also what a local that reads itself finds.
        self.locals.borrow_mut().insert(name.into(), unknown());
        let (value, reads) =
            self.module.locals.get(name).map_or_else(unknown, |expr| self.evaluate(expr, &Scope::new()));
        let value =
            value.and_then(
                |value| if value.to_string().len() > MAX_LOCAL { Err(Stop::Unknown) } else { Ok(value) },
            );
        self.locals.borrow_mut().insert(name.into(), (value.clone(), reads.clone()));
        (value, reads)
    }
}

impl Walk<'_> {
    /// Evaluates them all, even after one has stopped, for what they read.
    fn values<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Expression>) -> Outcome<Vec<Value>> {
        exprs.into_iter().map(|expr| self.value(expr)).collect::<Vec<_>>().into_iter().collect()
    }

    fn value(&mut self, expr: &Expression) -> Outcome {
        // A condition within the list of a resource decides the positions of its items.
        let assumes_on = self.assumes_on;
        self.assumes_on &= !matches!(expr, Expression::FuncCall(call) if call.name.name.as_str() != "toset");
        let value = self.node(expr);
        self.assumes_on = assumes_on;
        value
    }

    fn node(&mut self, expr: &Expression) -> Outcome {
        match expr {
            Expression::Null | Expression::Bool(_) | Expression::Number(_) | Expression::String(_) => {
                Ok(expr.clone().into())
            }
            Expression::Array(items) => self.values(items).map(Value::Array),
            Expression::Object(members) => {
                let values = self.values(members.values());
                let keys = members.keys().map(|key| match key {
                    ObjectKey::Expression(key) => text(&self.value(key)?),
                    name => Ok(name.to_string()),
                });
                Ok(keys.collect::<Outcome<Vec<_>>>()?.into_iter().zip(values?).collect())
            }
            Expression::TemplateExpr(template) => {
                self.template(&Template::from_expr(template).or(Err(Stop::Unknown))?)
            }
            Expression::Variable(name) => self.variable(name.as_str()).ok_or(Stop::Unknown),
            Expression::Traversal(path) => self.traversal(&path.expr, &path.operators),
            Expression::FuncCall(call) => self.call(call),
            Expression::Parenthesis(inner) => self.value(inner),
            Expression::Conditional(choice) if self.assumes_on && is_empty(&choice.false_expr) => {
                self.value(&choice.true_expr)
            }
            Expression::Conditional(choice) => match self.value(&choice.cond_expr) {
                Ok(Value::Bool(holds)) => {
                    self.value(if holds { &choice.true_expr } else { &choice.false_expr })
                }
                _ => self
                    .values([&choice.true_expr, &choice.false_expr])
                    .and(Err(Stop::Unknown))
                    .or(Err(Stop::Unknown)),
            },
            Expression::Operation(operation) => self.operation(operation),
            Expression::ForExpr(each) => self.comprehension(each),
            _ => Err(Stop::Unknown),
        }
    }

    fn variable(&self, name: &str) -> Option<Value> {
        self.scope.iter().rfind(|(bound, _)| bound == name).map(|(_, value)| value.clone())
    }

    fn template(&mut self, template: &Template) -> Outcome {
        let pieces = template.elements().iter().map(|element| match element {
            Element::Literal(literal) => Ok(literal.clone()),
            Element::Interpolation(inner) => text(&self.value(&inner.expr)?),
            Element::Directive(_) => Err(Stop::Unknown),
        });
        pieces.collect::<Vec<_>>().into_iter().collect::<Outcome<String>>().map(Value::from)
    }

    fn traversal(&mut self, root: &Expression, steps: &[TraversalOperator]) -> Outcome {
        let keys = steps.iter().map(|step| match step {
            TraversalOperator::GetAttr(name) => Ok(name.as_str().into()),
            TraversalOperator::Index(key) => self.value(key),
            TraversalOperator::LegacyIndex(key) => Ok((*key).into()),
            _ => Ok("*".into()),
        });
        let keys: Vec<Outcome> = keys.collect();
        let name = |at: usize| keys.get(at).and_then(|key| key.as_ref().ok()?.as_str()).unwrap_or_default();
        let (owner, taken) = match root {
            Expression::Variable(root) if self.variable(root.as_str()).is_none() => match root.as_str() {
                "var" => (self.input(name(0)), 1),
                "local" => {
                    let (value, reads) = self.evaluator.local(name(0));
                    self.reads.extend(reads);
                    (value, 1)
                }
                "count" | "each" => (Ok(placeholder(root.as_str())), 0),
                "data" => self.look_up(&format!("{}.{}", name(0), name(1)), steps.get(2).zip(keys.get(2))),
                type_name => self.resource(format!("{type_name}.{}", name(0)), steps.get(1).zip(keys.get(1))),
            },
            other => (self.value(other), 0),
        };
        keys.into_iter().skip(taken).try_fold(owner?, |owner, key| member(&owner, &key?))
    }

    fn input(&mut self, name: &str) -> Outcome {
        let (reference, given) = (format!("var.{name}"), self.evaluator.module.values.get(name));
        let value = given
            .and_then(|given| given.evaluate(&Context::new()).ok())
            .unwrap_or_else(|| placeholder(&reference));
        self.reads.insert(reference);
        Ok(value)
    }

    /// Gives the resource, and how many steps name it.
    fn resource(&mut self, block: String, next: Option<(&TraversalOperator, &Outcome)>) -> (Outcome, usize) {
        let (key, renamed) = (key_of(next), &self.evaluator.renamed);
        let taken = 1 + usize::from(key.is_some());
        let block = renamed
            .get(&Address::of_block(&block))
            .filter(|new| new.key.is_none())
            .map_or(block, |new| new.block.clone());
        let address = Address { block, key };
        let mut address = renamed.get(&address).cloned().unwrap_or(address);
        // A resource is the same with a condition and without.
        address.key.take_if(|key| *key == Key::Number(0));
        self.reads.insert(address.block.clone());
        (Ok(placeholder(&address.to_string())), taken)
    }

    /// A data source has no state, so it goes by what it asks for and not by its name.
    fn look_up(&mut self, name: &str, next: Option<(&TraversalOperator, &Outcome)>) -> (Outcome, usize) {
        let (key, evaluator) = (key_of(next), self.evaluator);
        let taken = 2 + usize::from(key.is_some());
        let Some(block) = evaluator.module.data.get(name) else { return (Err(Stop::Unknown), taken) };
        let mut copies = evaluator.copies(block).0.into_iter().flatten();
        let scope = copies.find(|(own, _)| *own == key).map(|(_, scope)| scope).unwrap_or_default();
        let mut query = name.split('.').next().unwrap_or_default().to_owned();
        for (_, filter) in &block.arguments {
            let (value, reads) = evaluator.evaluate(filter, &scope);
            query.extend(value.iter().map(|value| format!(" {value}")));
            self.reads.extend(reads);
        }
        (Ok(placeholder(&query)), taken)
    }

    fn call(&mut self, call: &FuncCall) -> Outcome {
        match call.name.name.as_str() {
            "try" => call
                .args
                .iter()
                .map(|arg| self.value(arg))
                .find(|value| *value != Err(Stop::Fails))
                .unwrap_or(Err(Stop::Fails)),
            "can" => match self.values(&call.args) {
                Err(Stop::Unknown) => Err(Stop::Unknown),
                outcome => Ok(outcome.is_ok().into()),
            },
            name => self.values(&call.args).and_then(|args| {
                if call.expand_final { Err(Stop::Unknown) } else { functions::call(name, &args) }
            }),
        }
    }

    fn operation(&mut self, operation: &Operation) -> Outcome {
        let operand = |value: &Value| known(value).cloned().map(Expression::from);
        let constant: Expression = match operation {
            Operation::Unary(unary) => {
                UnaryOp::new(unary.operator, operand(&self.value(&unary.expr)?)?).into()
            }
            Operation::Binary(binary) => {
                let operands = self.values([&binary.lhs_expr, &binary.rhs_expr])?;
                // A placeholder stands for a value that is there.
                let is_test_for_null = operands[1].is_null()
                    && matches!(binary.operator, BinaryOperator::Eq | BinaryOperator::NotEq);
                let left = if is_test_for_null { operands[0].clone().into() } else { operand(&operands[0])? };
                BinaryOp::new(left, binary.operator, operand(&operands[1])?).into()
            }
        };
        constant.evaluate(&Context::new()).or(Err(Stop::Fails))
    }

    fn comprehension(&mut self, each: &ForExpr) -> Outcome {
        let entries: Vec<(Value, Value)> = match known(&self.value(&each.collection_expr)?)?.clone() {
            Value::Array(items) => (0u64..).map(Value::from).zip(items).collect(),
            Value::Object(members) => members.into_iter().map(|(key, value)| (key.into(), value)).collect(),
            _ => return Err(Stop::Fails),
        };
        let (outer, mut keys, mut values) = (self.scope.len(), Vec::new(), Vec::new());
        let turns = entries.into_iter().try_for_each(|(key, item)| {
            self.scope.truncate(outer);
            self.scope.extend(each.key_var.iter().map(|name| (name.to_string(), key.clone())));
            self.scope.push((each.value_var.to_string(), item));
            if self.values(&each.cond_expr)?.iter().all(|holds| *holds == Value::Bool(true)) {
                keys.extend(self.values(&each.key_expr)?);
                values.push(self.value(&each.value_expr)?);
            }
            Ok(())
        });
        self.scope.truncate(outer);
        turns?;
        match each.key_expr {
            Some(_) => {
                Ok(keys.iter().map(text).collect::<Outcome<Vec<_>>>()?.into_iter().zip(values).collect())
            }
            None => Ok(Value::Array(values)),
        }
    }
}

fn is_empty(expr: &Expression) -> bool {
    match expr {
        Expression::Number(number) => number.as_u64() == Some(0),
        Expression::Array(items) => items.is_empty(),
        Expression::Object(members) => members.is_empty(),
        _ => false,
    }
}

/// The copy that a step after the name of a resource picks.
fn key_of(step: Option<(&TraversalOperator, &Outcome)>) -> Option<Key> {
    match step? {
        (TraversalOperator::FullSplat, _) => Some(Key::Text("*".into())),
        (TraversalOperator::Index(_), Ok(Value::Number(number))) => number.as_u64().map(Key::Number),
        (TraversalOperator::Index(_), key) => Some(Key::Text(key.as_ref().ok()?.as_str()?.into())),
        _ => None,
    }
}

pub fn member(owner: &Value, key: &Value) -> Outcome {
    let key = text(key)?;
    let found = match owner {
        Value::String(name) if let Some(path) = name.strip_suffix('}').filter(|_| name.starts_with("${")) => {
            return Ok(format!("{path}.{key}}}").into());
        }
        _ if key.contains("${") || key == "*" => return Err(Stop::Unknown),
        Value::Array(items) => key.parse().ok().and_then(|position: usize| items.get(position)),
        Value::Object(members) => members.get(&key),
        _ => None,
    };
    found.cloned().ok_or(Stop::Fails)
}
