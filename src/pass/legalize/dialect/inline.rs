//! Makes every expression self-contained, so that each can be legalized for the place that it is in.

use super::Legalizer;
use crate::collections::{HashMap, HashSet, IndexMap};
use crate::ir::{Expr, Hole, Kind, Local, LocalId, LocalRole, Op};
use crate::pass::Env;
use crate::pass::eval::simplify;
use crate::report::{Code, Diagnostic};
use crate::route::Target;
use crate::value::Value;

/// Locals that each use the one before twice would double in size at every step.
const MAX_NODES: usize = 50_000;

impl Legalizer<'_> {
    pub(super) fn inline_locals(&mut self) {
        let env = Env::new(self.stack);
        self.trace_stand_ins(&env);
        let locals = std::mem::take(&mut self.stack.locals);
        let narrows_tables = self.stack.source_language == Target::Terraform;
        let mut inliner = Inliner { env: &env, locals: &locals, values: HashMap::default(), narrows_tables };
        self.stack.exprs_mut().for_each(|expr| inliner.inline(expr));
        for (id, local) in locals.iter().filter(|(_, local)| local.role != LocalRole::Value) {
            self.named.push(Local { value: inliner.value(*id), ..local.clone() });
        }
        simplify(self.stack);
    }

    /// A loss within a local is reported there; an output that reads the local shares it.
    fn trace_stand_ins(&mut self, env: &Env) {
        for output in &self.stack.outputs {
            for expr in output.exprs() {
                let is_indirect = |id: &_| !expr.any(|node| node.kind == Kind::Parameter(*id));
                let inputs =
                    env.parameters_in(expr).into_iter().filter(is_indirect).map(|id| env.parameter(id));
                for input in inputs.filter(|input| !input.notes.todos.is_empty()) {
                    let message =
                        format!("this output depends on `{}`, which stands in for a loss", input.name);
                    self.diagnostics.add(Code::MissingValue, output.span, message);
                }
            }
        }
    }

    /// No service documents what a resource that was not created gives, so none is asked.
    pub(super) fn guard_references(&mut self) {
        if self.stack.resources.values().all(|resource| resource.condition.is_none()) {
            return;
        }
        let env = Env::new(self.stack);
        for expr in self.stack.exprs_mut() {
            expr.rewrite(&mut |node| {
                let Kind::Attribute(reference) = &node.kind else { return };
                let resource = env.resource(reference.resource);
                if let Some(exists) = resource.condition.clone().filter(|_| !reference.is_guarded) {
                    let is_list = resource.count.is_some() && reference.copy.is_none();
                    let otherwise = if is_list { Expr::list([], node.span) } else { Expr::null(node.span) };
                    *node = exists.choose(node.take(), otherwise);
                }
            });
        }
        simplify(self.stack);
    }
}

struct Inliner<'a> {
    env: &'a Env,
    locals: &'a IndexMap<LocalId, Local>,
    values: HashMap<LocalId, Expr>,
    /// The mappings of a template stay whole, so that they can be written as mappings again.
    narrows_tables: bool,
}

impl Inliner<'_> {
    fn inline(&mut self, expr: &mut Expr) {
        expr.rewrite(&mut |node| match &mut node.kind {
            Kind::Local(id) => node.kind = self.value(*id).kind,
            // The IR finds a key by its text; the services do not convert.
            Kind::Map(entries) => {
                for (key, _) in entries {
                    if let Some(text) = key.as_scalar().and_then(|key| key.to_text()) {
                        *key = key.constant(text);
                    }
                }
            }
            Kind::Call(Op::Index, args) if self.narrows_tables => self.drop_unread_rows(args),
            _ => {}
        });
    }

    /// A table is copied to each of its uses, so each copy keeps only the rows that its key can name.
    fn drop_unread_rows(&self, args: &mut [Expr]) {
        if let [table, key] = args
            && table.is_literal()
            && let Kind::Map(rows) = &mut table.kind
            && let Some(keys) = self.env.possible_values(key)
        {
            let keys: HashSet<_> = keys.iter().filter_map(Value::to_text).collect();
            rows.retain(|(name, _)| name.as_str().is_none_or(|name| keys.contains(name)));
        }
    }

    fn value(&mut self, id: LocalId) -> Expr {
        if let Some(value) = self.values.get(&id) {
            return value.clone();
        }
        let local = &self.locals[&id];
        let mut value = local.value.clone();
        self.inline(&mut value);
        if value.size() > MAX_NODES {
            let message = format!("`{}` is too large to be written out wherever it is used", local.name);
            let hole = Hole::new(Diagnostic::new(Code::TargetLimit, local.span, message), &local.name, "");
            value =
                Hole { ty: self.env.ty(&local.value), is_secret: self.env.is_secret(&local.value), ..hole }
                    .into();
        }
        self.values.insert(id, value.clone());
        value
    }
}
