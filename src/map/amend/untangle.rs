//! Cuts the cycles that come of a server waiting for what its scripts waited for.

use crate::collections::HashSet;
use crate::ir::{Expr, Kind, LocalId, Op, ResourceId, Stack, Type};
use crate::map::Mapper;
use crate::pass::prune::stand_in;
use crate::report::{Code, Diagnostic};

/// An emitted server that took over the dependencies of another resource, and maybe its script.
pub struct Rewired {
    pub server: ResourceId,
    pub script: Option<LocalId>,
}

/// Mere ordering gives way first, as cutting a reference loses a value.
pub fn untangle(cx: &mut Mapper<'_>) {
    let rewired = std::mem::take(&mut cx.rewired);
    rewired.iter().for_each(|one| cut_dependencies(one.server, cx));
    for Rewired { server, script } in rewired {
        script.into_iter().for_each(|script| cut_references(script, server, cx));
    }
}

fn cut_dependencies(server: ResourceId, cx: &mut Mapper<'_>) {
    let own = cx.stack.resources[&server].clone();
    let (cyclic, kept) = own.depends_on.into_iter().partition(|on| needs(on.resource, server, cx.stack));
    cx.stack.resources[&server].depends_on = kept;
    for on in cyclic {
        let other = &cx.stack.resources[&on.resource];
        if other.origin != own.origin {
            let message = format!("`{}` may start before `{}` exists, which needs it", own.name, other.name);
            cx.diagnostics.add(Code::ApproximateValue, on.span, message).help("let its script wait or retry");
        }
    }
}

fn cut_references(script: LocalId, server: ResourceId, cx: &mut Mapper<'_>) {
    let mut text = cx.stack.locals[&script].value.clone();
    text.rewrite(&mut |node| {
        let Kind::Attribute(read) = &node.kind else { return };
        if !needs(read.resource, server, cx.stack) {
            return;
        }
        let (owner, server) = (&cx.stack.resources[&read.resource], &cx.stack.resources[&server].name);
        let value = format!("the `{}` of `{}`", read.attribute, owner.name);
        let message = format!("the first-boot script of `{server}` cannot hold {value}, which is known only once that server exists");
        let mut hole = stand_in(owner, &read.attribute, cx.env.ty(node).non_null(), node.span);
        hole.reason = Diagnostic::new(Code::MissingValue, node.span, message);
        hole.reason.help("let the script find the value out on the server, or fix it beforehand and supply it");
        hole.description = format!("What the first-boot script of `{server}` takes as {value}.");
        *node = match &read.copy {
            Some(copy) => {
                hole.ty = Type::list(hole.ty);
                Expr::from(hole).with(Op::Index, [copy.clone()])
            }
            None => hole.into(),
        };
    });
    cx.stack.locals[&script].value = text;
}

/// Whether `later` is `earlier`, or cannot be created before it.
fn needs(later: ResourceId, earlier: ResourceId, stack: &Stack) -> bool {
    let (mut resources, mut locals) = (HashSet::default(), HashSet::default());
    let (mut pending, mut exprs) = (vec![later], Vec::<&Expr>::new());
    while let Some(id) = pending.pop() {
        if let Some(resource) = stack.resources.get(&id).filter(|_| resources.insert(id)) {
            pending.extend(resource.depends_on.iter().map(|on| on.resource));
            exprs.extend(resource.exprs());
        }
        while let Some(expr) = exprs.pop() {
            expr.walk(&mut |node| match &node.kind {
                Kind::Attribute(read) => pending.push(read.resource),
                Kind::Local(id) if locals.insert(*id) => exprs.push(&stack.locals[id].value),
                _ => {}
            });
        }
    }
    resources.contains(&earlier)
}
