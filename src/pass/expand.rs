//! A stack as it would be deployed: parameters applied, conditions decided and counts expanded.

use super::Env;
use super::eval::{Depth, MAX_COPIES};
use crate::collections::IndexMap;
use crate::ir::{Expr, Kind, Op, Reference, Resource, Stack};
use crate::report::{Code, Diagnostics, MASK, Secrets};
use crate::value::Value;

/// The key of the object that stands for a value which only a deployment knows.
const UNKNOWN: &str = "$unknown";

/// `{"resources": {...}, "outputs": {...}}`
pub fn expand(stack: &Stack, diagnostics: &mut Diagnostics) -> Value {
    let mut expander = Expander { stack, env: Env::new(stack), diagnostics };
    for assertion in &stack.assertions {
        if expander.env.eval_with_defaults(&assertion.holds) == Some(false.into()) {
            let why =
                assertion.message.as_ref().map_or(String::new(), |text| format!(": {}", text.preferred()));
            expander.diagnostics.add(
                Code::RuleViolated,
                assertion.span,
                format!("the rule `{}` fails{why}", assertion.name),
            );
        }
    }
    let mut counts = stack.resources.values().filter_map(|resource| resource.count.as_ref());
    let mut copies = 0i64;
    let is_past_limit = |count: &&Expr| {
        let own = expander.env.eval_with_defaults(count).and_then(|own| own.to_integer());
        copies = copies.saturating_add(own.unwrap_or(0).max(0));
        copies > MAX_COPIES
    };
    if let Some(count) = counts.find(is_past_limit) {
        let message = format!("the counts up to this one make more than {MAX_COPIES} copies");
        expander.diagnostics.add(Code::LimitExceeded, count.span, message);
        return Value::Null;
    }
    let resources = stack.resources.values().flat_map(|resource| expander.copies(resource)).collect();
    let outputs = stack.outputs.iter().filter_map(|output| {
        let value = output
            .condition
            .iter()
            .fold(output.value.clone(), |value, condition| value.only_if(condition.clone()));
        Some((output.name.clone(), expander.value(&value)?))
    });
    object([("resources", resources), ("outputs", outputs.collect())])
}

/// Like [`expand`], with [`MASK`] in the place of each secret and of what is computed from one.
pub fn expand_masked(mut stack: Stack, secrets: &Secrets, diagnostics: &mut Diagnostics) -> Value {
    super::secrets::for_evaluation(&mut stack, secrets);
    let mut expanded = expand(&stack, diagnostics);
    mask_texts(&mut expanded, secrets);
    expanded
}

/// For a secret that is written out a second time, as in a script.
fn mask_texts(value: &mut Value, secrets: &Secrets) {
    match value {
        Value::String(text) => *text = secrets.mask_copies(text).into(),
        Value::List(items) => items.iter_mut().for_each(|item| mask_texts(item, secrets)),
        Value::Map(members) => members.values_mut().for_each(|member| mask_texts(member, secrets)),
        _ => {}
    }
}

fn object<'a>(members: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
    members.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

struct Expander<'a> {
    stack: &'a Stack,
    env: Env,
    diagnostics: &'a mut Diagnostics,
}

impl Expander<'_> {
    fn copies(&mut self, resource: &Resource) -> Vec<(String, Value)> {
        match self.names(resource) {
            Some(names) => names
                .into_iter()
                .zip(0..)
                .map(|(name, copy)| (name, self.copy(resource, Some(copy))))
                .collect(),
            None => vec![(resource.name.to_string(), self.copy(resource, None))],
        }
    }

    /// The names of the copies that exist, unless a parameter without a value decides how many.
    fn names(&mut self, resource: &Resource) -> Option<Vec<String>> {
        if resource.condition.as_ref().and_then(|condition| self.env.eval_with_defaults(condition))
            == Some(false.into())
        {
            return Some(Vec::new());
        }
        let Some(count) = &resource.count else { return Some(vec![resource.name.to_string()]) };
        let copies = self
            .env
            .eval_with_defaults(count)?
            .to_integer()
            .filter(|copies| (0..=MAX_COPIES).contains(copies));
        if copies.is_none() {
            self.diagnostics.add(
                Code::WrongArguments,
                count.span,
                format!("a count is a whole number from 0 to {MAX_COPIES}"),
            );
        }
        Some((0..copies.unwrap_or(0)).map(|copy| format!("{}[{copy}]", resource.name)).collect())
    }

    fn copy(&mut self, resource: &Resource, index: Option<i64>) -> Value {
        let bind = |expr: &Expr, env: &Env| match index {
            Some(index) => env.simplify(expr.clone()).substitute(&Kind::CopyIndex, &expr.constant(index)),
            None => expr.clone(),
        };
        let mut properties = IndexMap::default();
        for (name, value) in &resource.properties {
            properties.extend(self.value(&bind(value, &self.env)).map(|value| (name.to_string(), value)));
        }
        let mut after = Vec::new();
        for dependency in &resource.depends_on {
            let other = &self.stack.resources[&dependency.resource];
            match dependency
                .copy
                .as_ref()
                .and_then(|copy| self.env.eval_with_defaults(&bind(copy, &self.env)))
            {
                Some(copy) => after.push(format!("{}[{copy}]", other.name)),
                None => after.extend(self.names(other).unwrap_or_else(|| vec![other.name.to_string()])),
            }
        }
        after.sort();
        after.dedup();

        let mut members =
            vec![("type", resource.type_name.as_str().into()), ("properties", Value::from(properties))];
        members.extend((!after.is_empty()).then(|| ("depends_on", after.into())));
        let undecided_count = resource.count.as_ref().filter(|_| index.is_none());
        for (key, expr, usual) in [
            ("count", undecided_count, false),
            ("condition", resource.condition.as_ref(), true),
            ("retain", resource.retain.as_ref(), false),
        ] {
            members.extend(
                expr.and_then(|expr| self.value(expr))
                    .filter(|value| *value != usual.into())
                    .map(|value| (key, value)),
            );
        }
        object(members)
    }

    /// `None` for what is absent.
    fn value(&mut self, expr: &Expr) -> Option<Value> {
        let reduced = self.reduce(expr.clone());
        (reduced.kind != Kind::Absent).then(|| self.shown(&reduced))
    }

    /// Reduces until no local and no attribute that merely repeats a property is left to look into.
    fn reduce(&mut self, mut expr: Expr) -> Expr {
        const MAX_NODES: usize = 100_000;
        loop {
            expr = self.env.evaluator(Depth::Defaults).reduce(expr);
            let (mut is_settled, mut nodes) = (true, 0);
            expr.rewrite(&mut |node| {
                nodes += 1;
                let inner = match &node.kind {
                    _ if nodes > MAX_NODES => None,
                    Kind::Local(_) => Some(self.env.resolve(node).clone()),
                    Kind::Attribute(reference) => self.echoed(reference),
                    _ => None,
                };
                if let Some(inner) = inner {
                    (*node, is_settled) = (inner, false);
                }
            });
            if is_settled || nodes > MAX_NODES {
                return expr;
            }
        }
    }

    fn echoed(&self, reference: &Reference) -> Option<Expr> {
        let resource = &self.stack.resources[&reference.resource];
        let property =
            self.stack.vocabulary.rule(&resource.type_name)?.echoed_property(&reference.attribute)?;
        let is_one = reference.is_guarded && reference.copy.is_some() == resource.count.is_some();
        let value = self.env.simplify(resource.properties.get(property).filter(|_| is_one)?.clone());
        let value = reference.copy.iter().fold(value, |value, copy| value.substitute(&Kind::CopyIndex, copy));
        // Where a name is left blank, the service makes one up.
        self.env
            .eval_with_defaults(&value)
            .filter(|name| name.as_str().is_some_and(|name| !name.is_empty()))
            .map(|name| value.constant(name))
    }

    fn shown(&mut self, expr: &Expr) -> Value {
        match &expr.kind {
            Kind::Scalar(value) => value.clone(),
            Kind::List(items) => Value::List(items.iter().map(|item| self.shown(item)).collect()),
            Kind::Call(Op::Blocks, parts) => {
                let lists =
                    parts.iter().filter(|part| part.kind != Kind::Absent).map(|part| self.shown(part));
                Value::List(
                    lists
                        .flat_map(|part| part.as_list().map_or(vec![part.clone()], <[Value]>::to_vec))
                        .collect(),
                )
            }
            Kind::Map(entries) => {
                entries.iter().map(|(key, value)| (self.sketch(key), self.shown(value))).collect()
            }
            _ if self.is_only_masked(expr) => self.sketch(expr).into(),
            _ => object([(UNKNOWN, self.sketch(expr).into())]),
        }
    }

    fn is_masked(&self, expr: &Expr) -> bool {
        expr.any(|node| matches!(node.kind, Kind::Parameter(id) if self.env.parameter(id).name == MASK))
    }

    /// Whether nothing but secrets keep a text from being known.
    fn is_only_masked(&self, expr: &Expr) -> bool {
        let is_known = |piece: &Expr| piece.is_literal() || self.is_only_masked(piece);
        self.is_masked(expr) && expr.as_call(Op::Concat).is_none_or(|pieces| pieces.iter().all(is_known))
    }

    /// Text with `${...}` around each part that is not known.
    fn sketch(&mut self, expr: &Expr) -> String {
        match &expr.kind {
            Kind::Scalar(value) => value.to_text().unwrap_or_default(),
            Kind::Call(Op::Concat | Op::Print | Op::ToString, pieces) => {
                pieces.iter().map(|piece| self.sketch(piece)).collect()
            }
            _ if self.is_masked(expr) => MASK.to_owned(),
            _ => format!("${{{}}}", self.term(expr)),
        }
    }

    fn term(&mut self, expr: &Expr) -> String {
        let (name, is_call) = match &expr.kind {
            _ if let Some(value) = expr.to_value() => return value.to_string(),
            Kind::Parameter(id) => return self.env.parameter(*id).name.clone(),
            Kind::Local(id) => return self.stack.locals[id].name.clone(),
            Kind::Context(context) => return context.name().to_owned(),
            Kind::Attribute(reference) => {
                let copy =
                    reference.copy.as_ref().map_or(String::new(), |copy| format!("[{}]", self.term(copy)));
                let name = &self.stack.resources[&reference.resource].name;
                return match reference.attribute.as_str() {
                    Reference::IDENTITY => format!("{name}{copy}"),
                    attribute => format!("{name}{copy}.{attribute}"),
                };
            }
            Kind::Hole(hole) => {
                self.diagnostics.push(hole.reason.clone());
                ("unsupported".to_owned(), false)
            }
            Kind::Call(Op::JsonDecode | Op::Print | Op::ToString, args) => return self.term(&args[0]),
            Kind::Call(op, _) => (op.to_string().replace(' ', "_"), true),
            Kind::List(_) => ("list".to_owned(), true),
            Kind::Map(_) => ("map".to_owned(), true),
            Kind::For(_) => ("for".to_owned(), true),
            Kind::Item(_) => ("item".to_owned(), false),
            _ => ("index".to_owned(), false),
        };
        let mut operands = Vec::new();
        expr.each_child(|child| operands.push(self.term(child)));
        if is_call { format!("{name}({})", operands.join(", ")) } else { name }
    }
}
