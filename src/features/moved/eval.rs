//! Evaluates Terraform as far as it takes to list the copies of a resource and to compare arguments.

use std::cell::RefCell;
use std::collections::BTreeSet;

use hcl::eval::{Context, Evaluate};
use hcl::expr::{BinaryOp, BinaryOperator, ForExpr, FuncCall, Operation, UnaryOp};
use hcl::template::{Element, Template};
use hcl::{Expression, ObjectKey, TraversalOperator, Value};

use super::address::{Address, Key};
use super::functions;
use super::module::{Block, Copies, Module};
use super::value::{Evaluated, NoValue, known, member, placeholder, text};
use crate::collections::HashMap;

/// In bytes of text. Locals that each use the one before twice double at every step.
const MAX_LOCAL: usize = 1 << 18;

/// The variables and resources that an expression reads.
pub type Reads = BTreeSet<String>;

/// The values of `count`, `each` and the loop variables.
pub type Scope = Vec<(String, Value)>;

/// One copy of a block.
pub type Instance = (Option<Key>, Scope);

/// Evaluates the expressions of one module.
pub struct Evaluator<'m> {
    module: &'m Module,
    /// The new address for each one that has changed. A reference evaluates to the new one.
    pub renamed: HashMap<Address, Address>,
    locals: RefCell<HashMap<String, (Evaluated, Reads)>>,
}

/// The evaluation of one expression.
struct Evaluation<'e> {
    evaluator: &'e Evaluator<'e>,
    scope: Scope,
    reads: Reads,
    /// Takes the first branch of each conditional whose other branch is empty.
    assumes_on: bool,
}

impl<'m> Evaluator<'m> {
    pub fn new(module: &'m Module) -> Self {
        Self { module, renamed: HashMap::default(), locals: RefCell::default() }
    }

    pub fn evaluate(&self, expr: &Expression, scope: &Scope) -> (Evaluated, Reads) {
        self.walk(expr, scope, false)
    }

    fn walk(&self, expr: &Expression, scope: &Scope, assumes_on: bool) -> (Evaluated, Reads) {
        let mut walk = Evaluation { evaluator: self, scope: scope.clone(), reads: Reads::new(), assumes_on };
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

    fn local(&self, name: &str) -> (Evaluated, Reads) {
        let unknown = || (Err(NoValue::Unknown), Reads::new());
        if let Some(evaluated) = self.locals.borrow().get(name) {
            return evaluated.clone();
        }
        // This is also what a local that reads itself finds.
        self.locals.borrow_mut().insert(name.into(), unknown());
        let (value, reads) =
            self.module.locals.get(name).map_or_else(unknown, |expr| self.evaluate(expr, &Scope::new()));
        let is_too_large = value.as_ref().is_ok_and(|value| value.to_string().len() > MAX_LOCAL);
        let value = if is_too_large { Err(NoValue::Unknown) } else { value };
        self.locals.borrow_mut().insert(name.into(), (value.clone(), reads.clone()));
        (value, reads)
    }
}

impl Evaluation<'_> {
    /// Evaluates them all, even after an error, to record what they read.
    fn values<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Expression>) -> Evaluated<Vec<Value>> {
        exprs.into_iter().map(|expr| self.value(expr)).collect::<Vec<_>>().into_iter().collect()
    }

    fn value(&mut self, expr: &Expression) -> Evaluated {
        // A condition within the list of a resource decides the positions of its items.
        let assumes_on = self.assumes_on;
        self.assumes_on &= !matches!(expr, Expression::FuncCall(call) if call.name.name.as_str() != "toset");
        let value = self.node(expr);
        self.assumes_on = assumes_on;
        value
    }

    fn node(&mut self, expr: &Expression) -> Evaluated {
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
                Ok(keys.collect::<Evaluated<Vec<_>>>()?.into_iter().zip(values?).collect())
            }
            Expression::TemplateExpr(template) => {
                self.template(&Template::from_expr(template).or(Err(NoValue::Unknown))?)
            }
            Expression::Variable(name) => self.variable(name.as_str()).ok_or(NoValue::Unknown),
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
                _ => {
                    _ = self.values([&choice.true_expr, &choice.false_expr]);
                    Err(NoValue::Unknown)
                }
            },
            Expression::Operation(operation) => self.operation(operation),
            Expression::ForExpr(each) => self.comprehension(each),
            _ => Err(NoValue::Unknown),
        }
    }

    fn variable(&self, name: &str) -> Option<Value> {
        self.scope.iter().rfind(|(bound, _)| bound == name).map(|(_, value)| value.clone())
    }

    fn template(&mut self, template: &Template) -> Evaluated {
        let pieces = template.elements().iter().map(|element| match element {
            Element::Literal(literal) => Ok(literal.clone()),
            Element::Interpolation(inner) => text(&self.value(&inner.expr)?),
            Element::Directive(_) => Err(NoValue::Unknown),
        });
        pieces.collect::<Vec<_>>().into_iter().collect::<Evaluated<String>>().map(Value::from)
    }

    fn traversal(&mut self, root: &Expression, steps: &[TraversalOperator]) -> Evaluated {
        let keys = steps.iter().map(|step| match step {
            TraversalOperator::GetAttr(name) => Ok(name.as_str().into()),
            TraversalOperator::Index(key) => self.value(key),
            TraversalOperator::LegacyIndex(key) => Ok((*key).into()),
            _ => Ok("*".into()),
        });
        let keys: Vec<Evaluated> = keys.collect();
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

    fn input(&mut self, name: &str) -> Evaluated {
        let (reference, given) = (format!("var.{name}"), self.evaluator.module.values.get(name));
        let value = given
            .and_then(|given| given.evaluate(&Context::new()).ok())
            .unwrap_or_else(|| placeholder(&reference));
        self.reads.insert(reference);
        Ok(value)
    }

    /// Reiterations the resource, and how many steps of the traversal name it.
    fn resource(
        &mut self,
        block: String,
        next: Option<(&TraversalOperator, &Evaluated)>,
    ) -> (Evaluated, usize) {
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

    /// A data source has no state, so its filters identify it, and not its name.
    fn look_up(&mut self, name: &str, next: Option<(&TraversalOperator, &Evaluated)>) -> (Evaluated, usize) {
        let (key, evaluator) = (key_of(next), self.evaluator);
        let taken = 2 + usize::from(key.is_some());
        let Some(block) = evaluator.module.data.get(name) else { return (Err(NoValue::Unknown), taken) };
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

    fn call(&mut self, call: &FuncCall) -> Evaluated {
        match call.name.name.as_str() {
            "try" => call
                .args
                .iter()
                .map(|arg| self.value(arg))
                .find(|value| *value != Err(NoValue::Fails))
                .unwrap_or(Err(NoValue::Fails)),
            "can" => match self.values(&call.args) {
                Err(NoValue::Unknown) => Err(NoValue::Unknown),
                outcome => Ok(outcome.is_ok().into()),
            },
            name => self.values(&call.args).and_then(|args| {
                if call.expand_final { Err(NoValue::Unknown) } else { functions::call(name, &args) }
            }),
        }
    }

    fn operation(&mut self, operation: &Operation) -> Evaluated {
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
        constant.evaluate(&Context::new()).or(Err(NoValue::Fails))
    }

    fn comprehension(&mut self, each: &ForExpr) -> Evaluated {
        let entries: Vec<(Value, Value)> = match known(&self.value(&each.collection_expr)?)?.clone() {
            Value::Array(items) => (0u64..).map(Value::from).zip(items).collect(),
            Value::Object(members) => members.into_iter().map(|(key, value)| (key.into(), value)).collect(),
            _ => return Err(NoValue::Fails),
        };
        let (outer, mut keys, mut values) = (self.scope.len(), Vec::new(), Vec::new());
        let iterations = entries.into_iter().try_for_each(|(key, item)| {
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
        iterations?;
        match each.key_expr {
            Some(_) => {
                Ok(keys.iter().map(text).collect::<Evaluated<Vec<_>>>()?.into_iter().zip(values).collect())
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

/// The copy that the step after the name of a resource selects.
fn key_of(step: Option<(&TraversalOperator, &Evaluated)>) -> Option<Key> {
    match step? {
        (TraversalOperator::FullSplat, _) => Some(Key::Text("*".into())),
        (TraversalOperator::Index(_), Ok(Value::Number(number))) => number.as_u64().map(Key::Number),
        (TraversalOperator::Index(_), key) => Some(Key::Text(key.as_ref().ok()?.as_str()?.into())),
        _ => None,
    }
}
