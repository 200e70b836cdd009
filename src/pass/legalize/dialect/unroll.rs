//! Writes each copy of a counted resource out as a resource of its own.

use super::Legalizer;
use crate::collections::HashMap;
use crate::ir::{Dependency, Expr, Kind, Op, Resource, ResourceId};
use crate::pass::eval::simplify;
use crate::report::Code;

impl Legalizer<'_> {
    pub(super) fn unroll(&mut self, counts: &HashMap<ResourceId, i64>) {
        let env = self.env();
        let mut copies = HashMap::<_, Vec<_>>::default();
        for (id, resource) in std::mem::take(&mut self.stack.resources) {
            let Some(&count) = counts.get(&id) else {
                self.stack.resources.insert(id, resource);
                continue;
            };
            if count == 0 {
                let message = format!("the count of `{}` is 0, so it is left out", resource.name);
                self.diagnostics.add(Code::NoEffect, resource.span, message);
            }
            let ids = copies.entry(id).or_default();
            for number in 0..count {
                let name = if count == 1 {
                    resource.name.clone()
                } else {
                    format!("{}_{number}", resource.name).into()
                };
                let mut copy = Resource { name, count: None, ..resource.clone() };
                for expr in copy.exprs_mut() {
                    let number = expr.constant(number);
                    *expr = expr.take().substitute(&Kind::CopyIndex, &number);
                }
                copy.depends_on
                    .iter_mut()
                    .flat_map(|on| &mut on.copy)
                    .for_each(|copy| *copy = env.simplify(copy.take()));
                self.stack.resources.insert(*ids.push_mut(ResourceId::fresh()), copy);
            }
        }
        for resource in self.stack.resources.values_mut() {
            resource.depends_on = resource.depends_on.iter().flat_map(|on| awaited(on, &copies)).collect();
        }
        self.stack.exprs_mut().for_each(|expr| expr.rewrite(&mut |node| redirect(node, &copies)));
        simplify(self.stack);
    }
}

/// Waiting for every copy, where the one to wait for is computed, changes nothing but the order.
fn awaited(dependency: &Dependency, copies: &HashMap<ResourceId, Vec<ResourceId>>) -> Vec<Dependency> {
    let Some(copies) = copies.get(&dependency.resource) else { return vec![dependency.clone()] };
    let chosen = dependency.copy.as_ref().and_then(Expr::as_integer);
    let awaited = copies.iter().zip(0..).filter(|(_, number)| chosen.is_none_or(|chosen| chosen == *number));
    awaited.map(|(id, _)| Dependency { resource: *id, copy: None, span: dependency.span }).collect()
}

fn redirect(node: &mut Expr, copies: &HashMap<ResourceId, Vec<ResourceId>>) {
    let Kind::Attribute(reference) = &mut node.kind else { return };
    let Some(copies) = copies.get(&reference.resource) else { return };
    let all = copies.iter().map(|id| Expr::attribute(*id, &reference.attribute, None, node.span));
    let all = Expr::list(all, node.span);
    *node = reference.copy.take().into_iter().fold(all, |all, copy| all.with(Op::Index, [copy]));
}
