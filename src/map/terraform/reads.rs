//! What the stack reads of its resources.
//!
//! Terraform lets any argument be read back. Such a read becomes the argument's own expression, and the
//! reader still waits for the resource. What is left are the attributes that only the cloud knows. A path
//! into a block becomes one name, such as `db.0.port`.

use ecow::EcoString;

use crate::collections::{HashMap, HashSet};
use crate::ir::{Declaration, Expr, Function, Kind, Op, Properties, Reference, Resource, ResourceId, Stack};
use crate::pass::Env;
use crate::pass::eval::simplify;
use crate::route::Vocabulary;
use crate::source::Span;
use crate::value::Value;

/// In nodes. A chain of reads may double an expression at each step.
const MAX_COPIED: usize = 2_000;

pub fn resolve(stack: &mut Stack, target: Vocabulary) {
    let (env, graph) = (Env::new(stack), stack.graph());
    let before: HashMap<_, _> =
        stack.resources.iter().map(|(id, resource)| (*id, env.referenced(resource))).collect();
    let mut reader = Reader {
        env: &env,
        vocabulary: stack.vocabulary,
        arguments: HashMap::default(),
        types: HashMap::default(),
    };
    let mut order = Vec::from_iter(stack.declarations());
    order.sort_by_cached_key(|declaration| graph.rank(*declaration));
    for declaration in order {
        match declaration {
            Declaration::Local(id) => reader.visit(&mut stack.locals[&id].value),
            Declaration::Resource(id) => {
                let resource = &mut stack.resources[&id];
                resource.exprs_mut().for_each(|expr| reader.visit(expr));
                resource.properties.values_mut().for_each(without_order);
                if !super::is_neutral(&resource.type_name, target) {
                    reader.arguments.insert(id, resource.properties.clone());
                    reader.types.insert(id, resource.type_name.clone());
                }
            }
        }
    }
    stack.outputs.iter_mut().for_each(|output| reader.visit(&mut output.value));
    simplify(stack);

    let env = Env::without_resources(stack);
    let is_created: HashSet<_> = stack
        .resources
        .iter()
        .filter(|(_, one)| !one.type_name.starts_with(Resource::DATA))
        .map(|(id, _)| *id)
        .collect();
    for (id, resource) in &mut stack.resources {
        let mut still: HashSet<_> = env.referenced(resource).into_iter().collect();
        before[id]
            .iter()
            .filter(|earlier| is_created.contains(*earlier) && still.insert(**earlier))
            .for_each(|earlier| resource.wait_for(*earlier));
    }
}

/// Whether an argument is a set is up to its type, so `toset` around references only hides them.
fn without_order(argument: &mut Expr) {
    if let Kind::Call(Op::Function(Function::ToSet), args) = &mut argument.kind
        && args[0].any(|node| matches!(node.kind, Kind::Attribute(_)))
    {
        *argument = args[0].take();
    }
}

struct Reader<'e> {
    env: &'e Env,
    vocabulary: Vocabulary,
    /// Of the resources that have been visited.
    arguments: HashMap<ResourceId, Properties>,
    types: HashMap<ResourceId, EcoString>,
}

impl Reader<'_> {
    fn visit(&self, expr: &mut Expr) {
        let Some((mut read, path)) = self.path_of(expr) else {
            return expr.each_child_mut(|child| self.visit(child));
        };
        read.copy.iter_mut().for_each(|copy| self.visit(copy));
        let (span, head) = (expr.span, self.env.resource(read.resource));
        let name = path
            .iter()
            .filter_map(Value::to_text)
            .fold(read.attribute.to_string(), |name, step| name + "." + &step);
        let one = |copy: Option<Expr>| {
            let attribute = Expr::attribute(read.resource, &name, copy.clone(), span);
            let Some(argument) = self.argument(&read, &path) else { return attribute };
            let value = copy.iter().fold(argument, |value, copy| value.substitute(&Kind::CopyIndex, copy));
            // The cloud fills in what is left blank.
            let is_text = self.env.ty(&value).is_string();
            match self.env.eval_with_defaults(&value) {
                Some(blank) if is_text && blank.as_str() == Some("") => {
                    value.clone().differs_from("").choose(value, attribute)
                }
                _ => value.or_else(attribute),
            }
        };
        let value = match (&head.count, &read.copy) {
            (Some(count), None) if self.argument(&read, &path).is_some() => {
                let all = count.clone().apply(Op::Range).map_items(|copy| one(Some(copy)));
                head.condition.iter().fold(all, |all, on| on.clone().choose(all, Expr::list([], span)))
            }
            _ => one(read.copy.clone()),
        };
        *expr = Expr { span, ..value };
    }

    /// The reference that `expr` is, with the steps that lead from there into a block.
    fn path_of(&self, expr: &Expr) -> Option<(Reference, Vec<Value>)> {
        let (mut owner, mut path) = (expr, Vec::new());
        while let Kind::Call(Op::Index | Op::Lookup, args) = &owner.kind {
            path.insert(0, args[1].as_scalar()?.clone());
            owner = &args[0];
        }
        let Kind::Attribute(read) = &owner.kind else { return None };
        let field = self
            .vocabulary
            .schema(self.types.get(&read.resource)?)
            .and_then(|schema| schema.attribute(&read.attribute));
        let is_of_one = read.copy.is_some() || self.env.resource(read.resource).count.is_none();
        let is_in_block =
            path.len() == 2 && is_of_one && field.is_some_and(|field| !field.members().is_empty());
        (path.is_empty() || is_in_block).then(|| ((**read).clone(), path))
    }

    /// The expression that the source gives for what is read. A name by which others refer to the
    /// resource stays a reference, as the target may have another.
    fn argument(&self, read: &Reference, path: &[Value]) -> Option<Expr> {
        let names = self
            .vocabulary
            .cloud()
            .values("references")
            .and_then(|names| names.get(self.types[&read.resource].as_str())?.as_list());
        if names.is_some_and(|names| names.contains(&read.attribute.as_str().into())) {
            return None;
        }
        let constants = self.vocabulary.cloud().values("constant_attributes");
        if let Some(constant) =
            constants.and_then(|all| all.get(&format!("{}.{}", self.types[&read.resource], read.attribute)))
        {
            return Some(Expr::literal(constant.clone(), Span::ROOT));
        }
        let member = |owner: &Expr, step: &Value| match owner.as_fixed_list() {
            Some(items) => items.get(usize::try_from(step.to_integer()?).ok()?).cloned(),
            None => owner
                .as_fixed_map()?
                .iter()
                .find(|(key, _)| key.as_scalar() == Some(step))
                .map(|(_, value)| value.clone()),
        };
        let argument = self.arguments[&read.resource].get(&read.attribute)?.clone();
        let value = path.iter().try_fold(argument, |owner, step| member(&owner, step))?;
        let field = self
            .vocabulary
            .schema(&self.types[&read.resource])
            .and_then(|schema| schema.attribute(&read.attribute));
        let is_block = path.is_empty() && field.is_some_and(|field| !field.members().is_empty());
        let conversion = field.filter(|_| path.is_empty()).map(|field| field.ty()).and_then(|ty| {
            if ty.is_string() { Some(Op::ToString) } else { ty.is_number().then_some(Op::ToNumber) }
        });
        Some(conversion.into_iter().fold(value, Expr::apply))
            .filter(|value| !is_block && value.size() <= MAX_COPIED)
    }
}
