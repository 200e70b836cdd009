//! Expressions: references, structure and conditionals. Calls are in [`super::functions`].

use crate::back::marks::Origin;
use hcl::edit::expr::Expression;

use super::files::{self, Files};
use super::names::Names;
use super::syntax::{self, Comprehension, call, conditional, ident, index, member, path};
use super::text::scalar;
use crate::ir::{self, Binding, Expr, Kind, Op, Postcondition, Reference, ResourceId, Shape, Stack, Type};
use crate::pass::Env;

pub struct Printer<'a> {
    pub stack: &'a Stack,
    pub env: Env,
    pub names: Names,
    /// Set if long texts go to files.
    pub files: Option<Files>,
    /// The name of the declaration that is being printed.
    pub owner: String,
    /// The item and key of each comprehension or dynamic block that is open.
    bindings: Vec<(Binding, String, String)>,
    /// What the conditionals that are open have found not to be null.
    given: Vec<Expr>,
}

impl<'a> Printer<'a> {
    pub fn new(stack: &'a Stack, names: Names) -> Self {
        Self {
            stack,
            env: Env::new(stack),
            names,
            files: None,
            owner: String::new(),
            bindings: Vec::new(),
            given: Vec::new(),
        }
    }

    pub fn ty(&self, expr: &Expr) -> Type {
        let ty = self.env.ty(expr);
        if self.given.contains(expr.null_source()) { ty.non_null() } else { ty }
    }

    pub fn address(&self, id: ResourceId) -> String {
        [&self.stack.resources[&id].type_name, ".", &self.names.resources[&id]].concat()
    }

    pub fn expr(&mut self, expr: &Expr) -> Expression {
        match &expr.kind {
            _ if self.files.is_some() && files::is_long_text(expr) => self.text_from_file(expr),
            Kind::Scalar(value) => scalar(value),
            Kind::List(items) => self.list(items, Self::expr),
            Kind::Map(entries) => self.map(entries, Self::expr),
            Kind::Parameter(id) => member("var", &self.names.variables[id]),
            Kind::Local(id) => member("local", &self.names.locals[id]),
            Kind::Attribute(reference) => self.attribute(reference),
            Kind::CopyIndex => path("count.index"),
            Kind::Call(op, args) => self.call(*op, args),
            Kind::For(each) => self.comprehension(each),
            Kind::Item(binding) if let Some((item, _)) = self.names_of(*binding) => path(item),
            Kind::Key(binding) if let Some((_, key)) = self.names_of(*binding) => path(key),
            Kind::Absent => Expression::null(),
            // Legalizing leaves none of these, and no variable outside its loop.
            Kind::Context(_) | Kind::Hole(_) | Kind::Verbatim(_) | Kind::Item(_) | Kind::Key(_) => {
                Expression::null()
            }
        }
    }

    fn text_from_file(&mut self, text: &Expr) -> Expression {
        let pieces = files::pieces(text).iter();
        let pieces =
            pieces.map(|piece| (piece, piece.as_str().is_none().then(|| self.loose(piece)))).collect();
        self.files.get_or_insert_default().read(&self.owner, Origin::of(text), pieces)
    }

    fn names_of(&self, binding: Binding) -> Option<(&str, &str)> {
        let (_, item, key) = self.bindings.iter().rfind(|(open, ..)| *open == binding)?;
        Some((item, key))
    }

    fn list(&mut self, items: &[Expr], print: fn(&mut Self, &Expr) -> Expression) -> Expression {
        syntax::tuple(self.each(items, print))
    }

    fn map(&mut self, entries: &[(Expr, Expr)], print: fn(&mut Self, &Expr) -> Expression) -> Expression {
        let mut members = Vec::with_capacity(entries.len());
        for (key, value) in entries {
            members.push((self.key(key), print(self, value)));
        }
        syntax::object(members)
    }

    /// A plain loop, because iterator adapters would add several stack frames to each level of recursion.
    pub fn each(&mut self, exprs: &[Expr], print: fn(&mut Self, &Expr) -> Expression) -> Vec<Expression> {
        let mut printed = Vec::with_capacity(exprs.len());
        for expr in exprs {
            printed.push(print(self, expr));
        }
        printed
    }

    pub fn exprs(&mut self, exprs: &[Expr]) -> Vec<Expression> {
        self.each(exprs, Self::expr)
    }

    /// An expression in a place where Terraform converts between text and numbers by itself.
    pub fn loose(&mut self, expr: &Expr) -> Expression {
        match &expr.kind {
            Kind::Call(Op::ToString | Op::ToNumber, args) => self.loose(&args[0]),
            Kind::Call(Op::Print, args) if self.env.ty(&args[0]).is_number() => self.expr(&args[0]),
            Kind::List(items) => self.list(items, Self::loose),
            Kind::Map(entries) => self.map(entries, Self::loose),
            _ => self.expr(expr),
        }
    }

    pub fn key(&mut self, key: &Expr) -> Expression {
        match key.as_scalar().and_then(|key| key.to_text()) {
            Some(text) => scalar(&text.into()),
            None => self.loose(key),
        }
    }

    /// The IR has no sets, which cannot be indexed.
    fn attribute(&mut self, reference: &Reference) -> Expression {
        let resource = self.env.resource(reference.resource);
        let is_set = resource
            .schema()
            .and_then(|schema| schema.attribute(&reference.attribute))
            .is_some_and(|field| field.unordered);
        let is_of_all_copies = resource.count.is_some() && reference.copy.is_none();
        let value = self.access(reference);
        match (is_set, is_of_all_copies) {
            (false, _) => value,
            (true, false) => call("tolist", [value]),
            (true, true) => Comprehension::of("set", value, call("tolist", [path("set")])).into(),
        }
    }

    fn access(&mut self, reference: &Reference) -> Expression {
        let resource = &self.stack.resources[&reference.resource];
        let (address, name) =
            (path(&self.address(reference.resource)), Expression::from(reference.attribute.as_str()));
        let of_all = || index(syntax::splat(address.clone()), name.clone());
        let of_copy = |copy| index(syntax::subscript(address.clone(), copy), name.clone());
        match (
            &resource.count,
            &reference.copy,
            resource.condition.as_ref().filter(|_| !reference.is_guarded),
        ) {
            (Some(_), None, _) => of_all(),
            (Some(_), Some(copy), None) => of_copy(self.loose(copy)),
            (Some(_), Some(copy), Some(condition)) => {
                conditional(self.expr(condition), of_copy(self.loose(copy)), Expression::null())
            }
            (None, _, Some(_)) => call("one", [of_all()]),
            (None, _, None) if resource.condition.is_some() => of_copy(0.into()),
            (None, _, None) => index(address, name),
        }
    }

    /// Prints what `print` does with the item and key of a collection under these names.
    pub fn bound<T>(
        &mut self,
        (binding, over): (Binding, &Expr),
        item: String,
        key: String,
        print: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.env.range_over(binding, self.env.ty(over));
        self.bindings.push((binding, item, key));
        let printed = print(self);
        self.bindings.pop();
        printed
    }

    pub fn postcondition(&mut self, check: &Postcondition) -> Expression {
        self.bindings.push((check.binding, format!("self.{}", check.attribute), String::new()));
        let printed = self.expr(&check.holds);
        self.bindings.pop();
        printed
    }

    fn comprehension(&mut self, each: &ir::Comprehension) -> Expression {
        // `each.value` and its like cannot be shadowed.
        let open = self.bindings.iter().filter(|(_, item, _)| !item.contains('.')).count();
        let number = if open == 0 { String::new() } else { (open + 1).to_string() };
        let item = format!("{}{number}", if each.over.as_call(Op::Range).is_some() { "n" } else { "item" });
        let key = format!("{}{number}", if self.env.ty(&each.over).is_list() { "i" } else { "key" });
        let uses_key = each.parts().any(|part| part.any(|node| node.kind == Kind::Key(each.binding)));
        let over = self.expr(&each.over);
        let parts = self.bound((each.binding, &each.over), item.clone(), key.clone(), |this| {
            let mut parts = Vec::new();
            each.parts().for_each(|part| parts.push(this.expr(part)));
            parts
        });
        assemble(each, uses_key.then_some(&key), &item, over, parts)
    }

    pub fn conditional(&mut self, test: &Expr, then: &Expr, otherwise: &Expr) -> Expression {
        let ty = [then, otherwise].map(|branch| self.env.ty(branch));
        let (printed, then, outer) = (self.expr(test), self.expr(then), self.given.len());
        if let Some([value, null]) = test.as_call(Op::Equals)
            && null.is_nothing()
        {
            self.given.push(value.clone());
        }
        let otherwise = self.expr(otherwise);
        self.given.truncate(outer);
        choice(printed, [then, otherwise], ty)
    }
}

/// `parts` are the printed [`ir::Comprehension::parts`]. This is apart from the recursion that prints
/// them, as its temporaries are large.
fn assemble(
    each: &ir::Comprehension,
    key: Option<&str>,
    item: &str,
    over: Expression,
    parts: Vec<Expression>,
) -> Expression {
    let mut parts = parts.into_iter();
    let mut next = || parts.next().unwrap_or_else(Expression::null);
    let (filter, name) = (each.filter.is_some().then(&mut next), each.key.is_some().then(&mut next));
    Comprehension { key: key.map(ident), name, filter, ..Comprehension::of(item, over, next()) }.into()
}

/// Terraform gives both branches one type, which would make `"1"` of `1`. Where that could
/// happen they pass through JSON, which also keeps the branch that is not taken unevaluated.
pub fn choice(
    test: Expression,
    [then, otherwise]: [Expression; 2],
    [first, second]: [Type; 2],
) -> Expression {
    if first.shape == Shape::Never || second.shape == Shape::Never || is_uniform(&first.union(&second)) {
        return conditional(test, then, otherwise);
    }
    call("jsondecode", [conditional(test, call("jsonencode", [then]), call("jsonencode", [otherwise]))])
}

/// Whether Terraform finds one type for any two values of `ty` without changing either.
pub fn is_uniform(ty: &Type) -> bool {
    match &ty.shape {
        Shape::Any => false,
        Shape::List(item) => is_uniform(item) && !matches!(item.shape, Shape::Map(_)),
        Shape::Map(member) => member.is_scalar(),
        Shape::Record(members) => members.values().all(is_uniform),
        _ => true,
    }
}
