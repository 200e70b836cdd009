//! Builds import ids from values that are known at plan time.

use std::cell::{Cell, RefCell};

use heck::ToSnakeCase;

use super::is_look_up;
use super::live::Live;
use crate::catalog::{Adoption, Field, Piece, Schema};
use crate::collections::HashMap;
use crate::ir::{Expr, Hole, Kind, Op, Reference, Resource, ResourceId, Stack, Type};
use crate::map::engine::nesting::{Module, Nesting};
use crate::pass::Env;
use crate::pass::infer::Known;
use crate::report::{Code, Diagnostic};
use crate::source::Span;
use crate::value::Value;

/// Locals that each use the one before twice double in size when they are written out.
const MAX_SIZE: usize = 20_000;
/// Resources can each be named after the one before, in a chain of any length.
const MAX_DEPTH: usize = 200;

/// Builds and caches the import id of each resource of the result.
pub struct Ids<'a> {
    stack: &'a Stack,
    env: &'a Env,
    nesting: &'a Nesting,
    /// By source resource: what runs of it, or why nothing does.
    live: &'a HashMap<ResourceId, Result<Live, String>>,
    built: RefCell<HashMap<ResourceId, Result<Expr, String>>>,
    /// How many calls of `resolve` are under way.
    depth: Cell<usize>,
}

/// Why a value is not known at plan time.
pub enum Unresolved {
    /// It comes from this resource, which `apply` creates.
    New(String),
    /// It exists, but only the user knows it.
    NotListed,
}

impl<'a> Ids<'a> {
    pub fn new(
        stack: &'a Stack,
        env: &'a Env,
        nesting: &'a Nesting,
        live: &'a HashMap<ResourceId, Result<Live, String>>,
    ) -> Self {
        Self { stack, env, nesting, live, built: RefCell::default(), depth: Cell::new(0) }
    }

    pub fn live(&self, target: ResourceId) -> Result<&'a Live, String> {
        let live = self.stack.resources[&target].origin.and_then(|origin| self.live.get(&origin));
        live.ok_or("the template does not declare it")?.as_ref().map_err(String::clone)
    }

    /// The import id of the current copy of `target`, or why it cannot be imported.
    pub fn of(&self, target: ResourceId) -> Result<Expr, String> {
        let known = self.built.borrow().get(&target).cloned();
        known.unwrap_or_else(|| {
            let id = self.build(target);
            self.built.borrow_mut().insert(target, id.clone());
            id
        })
    }

    fn build(&self, target: ResourceId) -> Result<Expr, String> {
        let (resource, live) = (&self.stack.resources[&target], self.live(target)?);
        let adoption = match self.stack.vocabulary.adoption(&resource.type_name) {
            Some(adoption @ Adoption { id: Some(_), .. }) => adoption,
            Some(Adoption { none: Some(why), .. }) => return Err(why.clone()),
            _ => return Err("the format of its import id is not known".into()),
        };
        if live.copies.contains(&None) && resource.count != live.count {
            return Err("not all copies of what it belongs to are running".into());
        }
        let piece = |piece| match piece {
            Piece::Text(text) => Ok(Expr::literal(text, resource.span)),
            Piece::Part(names) => match self.part(target, adoption, &names) {
                Ok(value) => Ok(value.apply(Op::ToString)),
                Err(Unresolved::NotListed) => {
                    Ok(required_input(resource, names[0], self.env.resource(target).schema())
                        .apply(Op::ToString))
                }
                Err(Unresolved::New(name)) => Err(format!("it refers to `{name}`, which is not imported")),
            },
        };
        let pieces: Result<Vec<_>, _> = adoption.pieces().into_iter().map(piece).collect();
        Ok(self.env.simplify(Op::Concat.call(pieces?, resource.span)))
    }

    fn part(&self, target: ResourceId, adoption: &Adoption, names: &[&str]) -> Result<Expr, Unresolved> {
        let resource = &self.stack.resources[&target];
        if let Some(listed) = names.iter().find_map(|name| self.listed(target, name)) {
            return Ok(listed);
        }
        let mut choices = Vec::new();
        for name in names {
            let is_among = |list: &[String]| list.iter().any(|listed| listed == name);
            let field = self.env.resource(target).schema().and_then(|schema| schema.attribute(name));
            let default = field.and_then(|field| field.default.clone());
            let default = default.or(is_among(&adoption.blank).then(|| "".into()));
            let mut value = match (resource.properties.get(*name), default) {
                (Some(given), Some(default)) => self.resolve(given)?.or_value(default),
                (Some(given), None) => self.resolve(given)?,
                (None, Some(default)) => Expr::literal(default, resource.span),
                (None, None) => continue,
            };
            if is_among(&adoption.underscored) {
                let marks = [":", "_"].map(|mark| value.constant(mark));
                value = value.with(Op::Replace, marks);
            }
            choices.push(value);
        }
        let either = |later, first: Expr| first.clone().or_value("").equals("").choose(later, first);
        choices.into_iter().rev().reduce(either).ok_or(Unresolved::NotListed)
    }

    /// The id that the inventory has for the current copy, if that is this attribute.
    fn listed(&self, target: ResourceId, attribute: &str) -> Option<Expr> {
        let (resource, live) = (&self.stack.resources[&target], self.live(target).ok()?);
        live.owners.iter().find(|owner| **owner == (target, attribute))?;
        let ids: Vec<Value> =
            live.copies.iter().map(|id| id.clone().map_or(Value::Null, Value::from)).collect();
        let ids = Expr::literal(ids, resource.span);
        Some(match resource.count {
            Some(_) => ids.with(Op::Index, [Kind::CopyIndex.at(resource.span)]),
            None => ids.index(0),
        })
    }

    /// `expr`, with the attributes of imported resources replaced by their values.
    pub fn resolve(&self, expr: &Expr) -> Result<Expr, Unresolved> {
        let depth = self.depth.replace(self.depth.get() + 1);
        let resolved = match &expr.kind {
            _ if self.env.known(expr) < Known::Apply => Ok(expr.clone()),
            _ if depth == MAX_DEPTH => Err(Unresolved::NotListed),
            Kind::Local(_) => self.resolve(self.env.resolve(expr)),
            Kind::Attribute(reference) => self.attribute(reference, expr.span),
            _ => {
                let (mut resolved, mut unresolved) = (expr.clone(), None);
                resolved.each_child_mut(|child| match unresolved {
                    Some(_) => {}
                    None => unresolved = self.resolve(child).map(|known| *child = known).err(),
                });
                unresolved.map_or(Ok(resolved), Err)
            }
        };
        self.depth.set(depth);
        Some(resolved?).filter(|resolved| resolved.size() <= MAX_SIZE).ok_or(Unresolved::NotListed)
    }

    fn attribute(&self, reference: &Reference, span: Span) -> Result<Expr, Unresolved> {
        let (id, name) = (reference.resource, reference.attribute.as_str());
        let resource = &self.stack.resources[&id];
        let adoption = self.stack.vocabulary.adoption(&resource.type_name);
        if is_look_up(resource) || adoption.is_some_and(|adoption| adoption.state_only) {
            return Err(Unresolved::NotListed);
        }
        let is_of_all = resource.count.is_some() && reference.copy.is_none();
        let nothing = if is_of_all { Expr::list([], span) } else { Expr::null(span) };
        let live = match self.live(id) {
            Ok(live) if resource.type_name == Resource::MODULE || self.of(id).is_ok() => live,
            Err(_) if exists(resource, self.env) != Some(true) => return Ok(nothing),
            _ => return Err(Unresolved::New(resource.name.to_string())),
        };
        let is_whole_id = name == "id" && adoption.is_some_and(|adoption| adoption.parts().len() == 1);
        let argument = resource.properties.get(name).filter(|value| !self.env.ty(value).nullable);
        let value = match (self.module(resource), self.listed(id, name), argument) {
            (Some(module), ..) => {
                let output = module.outputs.iter().find(|output| output.attribute == name);
                let known = output.and_then(|output| module.running.outputs.get(&output.name));
                known
                    .map(|value| self.at_call(value, module, resource).map_err(Unresolved::New))
                    .transpose()?
            }
            _ if is_whole_id => self.of(id).ok(),
            (_, None, Some(argument)) => Some(self.resolve(argument)?),
            (_, listed, _) => listed,
        };
        // The provider would know it after the import, but only as long as it plans no replacement.
        let value = value.unwrap_or_else(|| required_input(resource, name, self.env.resource(id).schema()));
        let value = match (&reference.copy, &resource.count) {
            (Some(copy), _) => value.substitute(&Kind::CopyIndex, &self.resolve(copy)?),
            (None, Some(_)) if resource.count == live.count => {
                Expr::list((0..live.copies.len()).map(|copy| of_copy(copy, &value)), span)
            }
            (None, Some(count)) => for_all(count, value),
            (None, None) => value,
        };
        Ok(match live.own_condition(resource).filter(|_| !reference.is_guarded) {
            Some(condition) => condition.clone().choose(value, nothing),
            None => value,
        })
    }

    /// `expr` of a module, with the call's arguments in place of its parameters. The error names a resource that
    /// an argument reads, and that is not imported.
    pub fn at_call(&self, expr: &Expr, module: &Module, call: &Resource) -> Result<Expr, String> {
        let (mut expr, mut new) = (expr.clone(), None);
        expr.rewrite(&mut |node| {
            // Its spans are those of another document.
            node.span = call.span;
            match &mut node.kind {
                Kind::Hole(hole) => {
                    hole.reason.span = call.span;
                    hole.name = format!("{} {}", call.name, hole.name).to_snake_case();
                }
                Kind::Parameter(parameter) => {
                    let (variable, default) = &module.running.variables[parameter];
                    match call.properties.get(variable.as_str()).map(|argument| self.resolve(argument)) {
                        None => *node = node.constant(default.clone().unwrap_or(Value::Null)),
                        Some(Ok(argument)) => *node = argument,
                        Some(Err(Unresolved::NotListed)) => *node = required_input(call, variable, None),
                        Some(Err(Unresolved::New(name))) => new = Some(name),
                    }
                }
                _ => {}
            }
        });
        new.map_or(Ok(expr), Err)
    }

    pub fn module(&self, call: &Resource) -> Option<&'a Module> {
        self.nesting.modules.get(&call.origin?)?.as_ref().ok()
    }
}

/// `value` for one copy.
pub fn of_copy(copy: usize, value: &Expr) -> Expr {
    value.clone().substitute(&Kind::CopyIndex, &value.constant(copy as i64))
}

/// The list of `value` over all copies.
pub fn for_all(count: &Expr, value: Expr) -> Expr {
    count.clone().apply(Op::Range).map_items(|copy| value.substitute(&Kind::CopyIndex, &copy))
}

/// Whether the variables' defaults give the resource any copy, if they determine that.
pub fn exists(resource: &Resource, env: &Env) -> Option<bool> {
    let is_on = resource
        .condition
        .as_ref()
        .map_or(Some(true), |condition| env.eval_with_defaults(condition)?.to_bool());
    let count = resource.count.as_ref().and_then(|count| env.eval_with_defaults(count)?.to_integer());
    if count == Some(0) { Some(false) } else { is_on }
}

/// A required input for an attribute of the current copy, so that a missing id does not make `apply` create the resource.
pub fn required_input(resource: &Resource, attribute: &str, schema: Option<&Schema>) -> Expr {
    let Resource { name, type_name, span, count, .. } = resource;
    let message =
        format!("an import id takes the `{attribute}` of `{name}`, which the import file does not give");
    let whose = if count.is_some() { "each copy of " } else { "" };
    let mut description =
        format!("The `{attribute}` of {whose}the running {type_name} of `{name}`, for an import id.");
    if type_name.starts_with("alicloud_") {
        description += &format!(
            " Look for it in `aliyun ros GetStackResource --RegionId REGION --StackId STACK --LogicalResourceId {} --ShowResourceAttributes true`.",
            name.split(' ').next().unwrap_or_default()
        );
    }
    let reason = Diagnostic::new(Code::NewInput, *span, message);
    let hole = Hole::new(reason, format!("{name} {attribute}").to_snake_case(), description);
    let ty = schema.and_then(|schema| schema.attribute(attribute)).map_or(Type::ANY, Field::ty);
    match count {
        Some(_) => {
            Expr::from(Hole { ty: Type::list(ty), ..hole }).with(Op::Index, [Kind::CopyIndex.at(*span)])
        }
        None => Hole { ty, ..hole }.into(),
    }
}
