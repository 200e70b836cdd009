//! References, and the steps that follow them: members, indexes and splats.

use super::scope::{Lowerer, Member};
use super::term::Term;
use super::types::{Class, Ty};
use crate::ir::{Expr, Kind, Op, Parameter, Type};
use crate::pass::eval::is_failure;
use crate::report::Code;
use crate::source::Span;
use crate::source::hcl::{Expression, Step, Syntax};
use crate::value::Value;

/// The conditions under which a path that `try` follows has a value. A step that has none is a
/// [`Op::Lookup`], which gives null for a miss.
type Guards<'g> = Option<&'g mut Vec<Expr>>;

impl Lowerer<'_> {
    pub fn path(&mut self, root: &Expression, steps: &[Step], span: Span) -> Term {
        let (start, steps) = self.start(root, steps, span);
        self.follow(start, steps, span)
    }

    /// `try(expression, fallback)` without a `try`, if the expression is a path whose keys cannot fail.
    pub fn path_or(&mut self, expression: &Expression, fallback: &Term) -> Option<Term> {
        let (Syntax::Path(root, steps), span) = (&expression.syntax, expression.span) else { return None };
        let is_plain = |step: &Step| match step {
            Step::Member(_) => true,
            Step::Index(key) => {
                matches!(&key.syntax, Syntax::Literal(value) if value.as_str().is_none_or(|text| !text.contains(':')))
                    || matches!(&key.syntax, Syntax::Path(_, steps) if steps.len() == 1)
                        && key.as_address().is_some_and(|name| ["count.index", "each.key"].contains(&&*name))
            }
            Step::Splat(_) => false,
        };
        if !matches!(root.syntax, Syntax::Name(_)) || !steps.iter().all(is_plain) {
            return None;
        }
        let ((mut value, steps), mut guards, mut may_miss) =
            (self.start(root, steps, span), Vec::new(), false);
        for step in steps {
            let key = self.key(step, span);
            let (owner, known) = (value.expr.clone(), guards.len());
            value = self.member(value, key, span, Some(&mut guards));
            may_miss =
                guards.len() == known && value.expr.as_call(Op::Lookup).is_some_and(|args| args[0] == owner);
        }
        if is_failure(&value.expr) {
            return Some(fallback.clone());
        }
        if let (true, Kind::Call(_, args)) = (may_miss, &mut value.expr.kind) {
            args[2] = fallback.expr.clone();
        }
        let test = Op::And.combine(guards).unwrap_or(Expr::literal(true, span));
        Some(Term::either(self.env.simplify(test), [value, fallback.clone()]))
    }

    /// What the names at the start of a path refer to, and the steps that are left.
    fn start<'s>(&mut self, root: &Expression, steps: &'s [Step], span: Span) -> (Term, &'s [Step]) {
        let Syntax::Name(first) = &root.syntax else { return (self.lower(root), steps) };
        if let Some((_, bound)) = self.position.names.iter().rfind(|(name, _)| name == first) {
            return (self.copied(bound.clone(), span), steps);
        }
        let length = if matches!(first.as_str(), "data" | "ephemeral" | "resource") { 2 } else { 1 };
        let names = steps.iter().take(length).map_while(|step| match step {
            Step::Member(name) => Some(name.as_str()),
            Step::Index(key) => key.as_str(),
            Step::Splat(_) => None,
        });
        let name = names.fold(first.to_string(), |name, step| name + "." + step);
        let term = match name.as_str() {
            "path.module" if !self.scope().module.folder.is_empty() => {
                Term::literal(self.scope().module.folder.as_str(), span)
            }
            "path.module" | "path.root" | "path.cwd" => Term::literal(".", span),
            "terraform.workspace" | "terraform.env" => self.workspace(span),
            _ if matches!(first.as_str(), "count" | "each" | "self" | "output") => {
                self.error(Code::UndefinedName, span, format!("there is no `{first}` here"))
            }
            _ => self.declared(self.position.scope, name.strip_prefix("resource.").unwrap_or(&name), span),
        };
        (term, steps.get(length..).unwrap_or_default())
    }

    /// The result is deployed to a workspace of its own, so the name of the source's is an input.
    fn workspace(&mut self, span: Span) -> Term {
        if let Some(Some(known)) = self.scopes[0].values.get("terraform.workspace") {
            return known.clone().at(span);
        }
        self.diagnostics.add(Code::NewInput, span, "the name of the workspace becomes the input `workspace`");
        let input =
            Parameter::input("workspace", Type::STRING, "The name of the Terraform workspace.", Span::ROOT);
        let term = Term::new(
            self.add_parameter(Parameter { default: Some(Expr::literal("default", span)), ..input }),
            Ty::String,
        );
        self.scopes[0].values.insert("terraform.workspace", Some(term.clone()));
        term
    }

    fn key(&mut self, step: &Step, span: Span) -> Term {
        match step {
            Step::Member(name) => Term::literal(name.clone(), span),
            Step::Index(key) => self.lower(key),
            Step::Splat(_) => Term::literal(Value::Null, span),
        }
    }

    fn follow(&mut self, mut value: Term, steps: &[Step], span: Span) -> Term {
        for step in steps {
            value = self.bounded(span, |this| match step {
                Step::Splat(steps) => this.splat(value, steps, span),
                _ => {
                    let key = this.key(step, span);
                    this.member(value, key, span, None)
                }
            });
        }
        value
    }

    /// Anything but a list is first made a list of one, and null a list of none.
    fn splat(&mut self, value: Term, steps: &[Step], span: Span) -> Term {
        let list = match value.ty.class() {
            Some(class) if !class.has_keys() => Term::new(
                if value.ty.has_instances() { value.expr } else { value.expr.or_empty_list() },
                value.ty,
            ),
            _ if value.ty == Ty::Dynamic => {
                Term::new(value.expr.apply(Op::ToList).or_empty_list(), Ty::many(Class::Tuple, Ty::Dynamic))
            }
            _ => {
                let is_null = self.env.simplify(value.expr.clone().is_null());
                Term::either(is_null, [Term::tuple([], span), Term::tuple([value], span)])
            }
        };
        let list = Term::new(self.env.simplify(list.expr), list.ty);
        let is_list = matches!(list.ty.class(), Some(Class::List | Class::Set));
        let items =
            self.for_each(list, false, span, &mut |this, _, item| this.follow(item, steps, span).into());
        // Terraform checks the steps against the type of a list, even if it has no items.
        if let (true, Kind::For(each)) = (is_list, &items.expr.kind)
            && is_failure(&each.body)
        {
            return Term::new(each.body.clone(), Ty::Null);
        }
        let items = Term::new(self.of_all_copies(items.expr), items.ty);
        if is_list { Term::new(items.expr, Ty::list(items.ty.element())) } else { items }
    }

    /// A loop that reads one attribute of every copy of a resource, as one reference.
    fn of_all_copies(&self, list: Expr) -> Expr {
        list.map_branches(&mut |branch| match &branch.kind {
            Kind::For(each)
                if let (Kind::Attribute(read), Some([count])) =
                    (&each.body.kind, each.over.as_call(Op::Range))
                    && read.copy.as_ref().is_some_and(|copy| copy.kind == Kind::Item(each.binding))
                    && self.env.resource(read.resource).count.as_ref() == Some(count) =>
            {
                Expr::attribute(read.resource, &read.attribute, None, branch.span)
            }
            _ => branch,
        })
    }

    pub fn member(&mut self, owner: Term, key: Term, span: Span, mut guards: Guards<'_>) -> Term {
        let constant = self.env.constant(&key.expr);
        let ty = match (&owner.ty, &constant) {
            _ if is_failure(&owner.expr) => return owner,
            (Ty::Either(_), _)
                if guards.is_none()
                    && let Some((test, branches)) = owner.branches() =>
            {
                return Term::either(
                    test,
                    branches.map(|branch| self.member(branch, key.clone(), span, None)),
                );
            }
            (Ty::Instance(group), Some(Value::String(name))) => {
                guards.iter_mut().for_each(|guards| guards.push(owner.expr.clone().is_not_null()));
                return self.attribute(*group, owner.expr, name, span);
            }
            (Ty::Instance(_) | Ty::Either(_) | Ty::Mixed, _) => {
                return Term::lost(
                    Code::UnsupportedExpression,
                    "it cannot be told which attribute of which resource this reads".into(),
                    span,
                );
            }
            (Ty::Null | Ty::Bool | Ty::Number | Ty::String, _) => None,
            (_, Some(key)) => owner.member_type(key),
            (ty, None) => Some(ty.element()),
        };
        let Some(ty) = ty else {
            return Term::failure(
                &format!("{} has no member {}", owner.ty.to_ir(), constant.unwrap_or_default()),
                span,
            );
        };
        let key = match (owner.ty.class(), constant) {
            (Some(class), constant) => {
                let key = constant.map_or(key, |constant| Term::literal(constant, span));
                if class.has_keys() { key.into_string() } else { key.into_number() }
            }
            (None, _) => key.export(),
        };
        let expr = match (self.written_member(&owner, &key), guards) {
            (Some(member), _) => member,
            (None, Some(guards)) if ty.has_instances() => {
                guards.push(self.has(&owner, &key));
                self.position_of(owner, key)
            }
            (None, None) if ty.has_instances() => self.position_of(owner, key),
            (None, Some(_)) => Op::Lookup.call([owner.expr, key, Expr::null(span)], span),
            (None, None) => Op::Index.call([owner.expr, key], span),
        };
        Term::new(expr, ty)
    }

    /// The member itself, if `owner` is written out. Behind the name of a local that is only done for a
    /// reference to a resource, which the rules must see.
    fn written_member(&self, owner: &Term, key: &Expr) -> Option<Expr> {
        let written = self.env.resolve(&owner.expr);
        let member = match written.as_fixed_list() {
            Some(items) => items.get(usize::try_from(key.as_integer()?).ok()?)?,
            None => &written.as_fixed_map()?.iter().rfind(|(own, _)| own == key)?.1,
        };
        // Under `try`, the failure of another member counts too.
        let is_in_place = !matches!(owner.expr.kind, Kind::Local(_))
            && (!self.position.is_tried || !crate::pass::eval::may_fail(written) || owner.ty.has_instances());
        (is_in_place
            || matches!(owner.expr.kind, Kind::Local(_)) && !self.env.resources_in(member).is_empty())
        .then(|| member.clone())
    }

    /// The group whose name has this value.
    fn group_of(&self, instances: &Term) -> Option<usize> {
        let Ty::Instance(group) = instances.ty.element() else { return None };
        (self.groups[group].whole.expr == instances.expr).then_some(group)
    }

    /// An item of a collection of instances. Among all of a block, the position is all that is needed.
    fn position_of(&self, instances: Term, key: Expr) -> Expr {
        let Some(group) = self.group_of(&instances) else { return instances.expr.with(Op::Index, [key]) };
        let all = instances.expr.as_call(Op::If).map_or(&instances.expr, |args| &args[1]);
        match &all.kind {
            Kind::For(each) if self.groups[group].count.is_some() => match key.as_call(Op::Index) {
                Some([keys, position]) if *keys == each.over => position.clone(),
                _ => each.over.clone().with(Op::IndexOf, [key]),
            },
            Kind::Map(_) => self.env.simplify(all.clone().with(Op::Index, [key])),
            _ => key,
        }
    }

    fn has(&self, instances: &Term, key: &Expr) -> Expr {
        let is_map = instances.ty.class().is_some_and(Class::has_keys);
        instances.expr.clone().map_branches(&mut |all| match &all.kind {
            Kind::For(each)
                if each.key.as_ref().is_some_and(|own| own.kind == Kind::Item(each.binding))
                    && each.filter.is_none() =>
            {
                each.over.clone().with(Op::Contains, [key.clone()])
            }
            _ if is_map => all.with(Op::Has, [key.clone()]),
            _ => key.clone().with(Op::Less, [all.apply(Op::Length)]),
        })
    }

    /// An attribute of a resource, or an output of a module, for the instance at `position`.
    fn attribute(&mut self, group: usize, position: Expr, name: &str, span: Span) -> Term {
        let position = self.env.simplify(position);
        let mut members: Vec<_> = self.groups[group].members.iter().map(|(member, _)| *member).collect();
        let is_counted = self.groups[group].count.is_some();
        if let Some(at) = position.as_integer().filter(|_| !is_counted) {
            members = Vec::from_iter(usize::try_from(at).ok().and_then(|at| members.get(at).copied()));
        }
        let values = members.into_iter().map(|member| match member {
            Member::Module(scope) => self.declared(scope, &format!("output.{name}"), span),
            Member::Resource(id) => {
                let field = self.env.resource(id).schema().and_then(|schema| schema.attribute(name));
                let copy = Some(position.clone()).filter(|_| is_counted);
                Term::new(Expr::attribute(id, name, copy, span), field.map_or(Ty::Dynamic, Ty::of_field))
            }
        });
        let mut values: Vec<_> = values.collect();
        let missing = || Term::failure("there is no such instance", span);
        let value = match values.len() {
            0 => missing(),
            1 => values.remove(0),
            _ => {
                let all = Term::tuple(values, span);
                Term::new(all.expr.with(Op::Index, [position]), all.ty.element())
            }
        };
        // To the IR, the attribute of what is switched off is null.
        match self.groups[group].condition.clone().filter(|_| self.position.is_tried) {
            Some(exists) => Term::either(exists, [value, missing()]),
            None => value,
        }
    }
}
