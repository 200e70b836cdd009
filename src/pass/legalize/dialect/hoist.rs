//! Gives tests and tables the names that the dialects need them to have.

use super::Legalizer;
use super::express::Expresser;
use super::language::{Conditions, Language, Place, as_cell, cell, is_test};
use crate::collections::IndexMap;
use crate::ir::{Expr, Kind, Local, LocalId, LocalRole, Op};
use crate::pass::Env;

impl Legalizer<'_> {
    pub(super) fn hoist(&mut self) {
        let env = self.env();
        // They have to go the same way as their uses to be recognized in them.
        let expresser = Expresser::new(&env, self.language);
        let named = std::mem::take(&mut self.named).into_iter().filter_map(|local| match local.role {
            LocalRole::Condition => {
                Some(Local { value: expresser.attempt(env.simplify(local.value), Place::TEST)?, ..local })
            }
            _ => Some(local),
        });
        let mut hoister = Hoister {
            env: &env,
            language: self.language,
            named: named.collect(),
            locals: IndexMap::default(),
        };
        let assertions = self.stack.assertions.len();
        for (position, expr) in self.stack.exprs_mut().enumerate() {
            // A rule holds its test in place.
            if position < assertions { hoister.within_condition(expr) } else { hoister.value(expr) }
        }
        self.stack.locals = hoister.locals;
    }
}

struct Hoister<'a> {
    env: &'a Env,
    language: &'a Language,
    named: Vec<Local>,
    locals: IndexMap<LocalId, Local>,
}

impl Hoister<'_> {
    fn value(&mut self, expr: &mut Expr) {
        if is_test(expr) {
            let mut condition = self.declaration(expr, LocalRole::Condition, self.describe(expr));
            self.within_condition(&mut condition.value);
            expr.kind = Kind::Local(self.intern(condition));
        } else {
            self.table(expr);
            expr.each_child_mut(|child| self.value(child));
        }
    }

    fn within_condition(&mut self, expr: &mut Expr) {
        self.table(expr);
        let (may_name, is_choice) =
            (self.language.conditions == Conditions::Nested, expr.as_call(Op::If).is_some());
        let is_connective = is_test(expr) && expr.as_call(Op::Equals).is_none();
        expr.each_child_mut(|child| {
            let has_name = is_connective && self.named.iter().any(|local| local.value == *child);
            if may_name && (is_choice || has_name) { self.value(child) } else { self.within_condition(child) }
        });
    }

    fn table(&mut self, read: &mut Expr) {
        let Some([table, row_key, column_key]) = as_cell(read).map(|parts| parts.map(Expr::clone)) else {
            return;
        };
        let mapping = self.declaration(&table, LocalRole::Mapping, format!("by {}", self.describe(&row_key)));
        let mappings: Vec<_> =
            self.locals.iter().filter(|(_, local)| local.role == LocalRole::Mapping).collect();
        let is_known = mappings.iter().any(|(_, known)| known.value == table);
        let last = mappings.get(self.language.max_mappings.saturating_sub(1)).map(|(id, _)| **id);
        let (id, column_key) = match last {
            Some(last) if !is_known => (last, self.annex(last, &table, column_key)),
            _ => (self.intern(mapping), column_key),
        };
        read.kind = cell([Kind::Local(id).at(table.span), row_key, column_key]).kind;
    }

    /// With no room for another mapping, its columns join the last one under a prefix. Gives the new key.
    fn annex(&mut self, host: LocalId, table: &Expr, column_key: Expr) -> Expr {
        let Kind::Map(rows) = &mut self.locals[&host].value.kind else { return column_key };
        let columns: usize = rows.iter().filter_map(|(_, row)| row.as_fixed_map()).map(<[_]>::len).sum();
        let prefixed = |key: Expr| match key.as_str() {
            Some(text) => key.constant(format!("at{columns}-{text}")),
            None => key.constant(format!("at{columns}-")).with(Op::Concat, [key]),
        };
        for (row_key, row) in table.as_fixed_map().unwrap_or_default() {
            if rows.iter().all(|(key, _)| key != row_key) {
                rows.push((row_key.clone(), Kind::Map(Vec::new()).at(row.span)));
            }
            if let Some((_, Expr { kind: Kind::Map(cells), .. })) =
                rows.iter_mut().find(|(key, _)| key == row_key)
            {
                let added = row.as_fixed_map().unwrap_or_default().iter().cloned();
                cells.extend(added.map(|(key, cell)| (prefixed(key), cell)));
            }
        }
        prefixed(column_key)
    }

    /// Under the source's name for `value`, if it had one.
    fn declaration(&self, value: &Expr, role: LocalRole, name: String) -> Local {
        let named = self.named.iter().find(|local| local.value == *value).cloned();
        named.unwrap_or_else(|| Local::new(name, role, value.clone()))
    }

    fn intern(&mut self, local: Local) -> LocalId {
        let known = self.locals.iter().find(|(_, known)| known.value == local.value).map(|(id, _)| *id);
        let id = known.unwrap_or_else(LocalId::fresh);
        self.locals.entry(id).or_insert(local);
        id
    }

    /// A few words for a name, as in `stage is live`.
    fn describe(&self, expr: &Expr) -> String {
        if let Some(local) = self.named.iter().find(|local| local.value == *expr) {
            return local.name.clone();
        }
        let inputs = self.env.parameters_in(expr);
        let subject = inputs.first().map_or("value", |id| &self.env.parameter(*id).name);
        match (&expr.kind, expr.as_call(Op::Equals).and_then(|args| args[1].as_scalar())) {
            (Kind::Call(Op::Not, args), _) => format!("not {}", self.describe(&args[0])),
            (Kind::Call(Op::And | Op::Or, _), _) => format!("{subject} applies"),
            // Names are shown where values are masked.
            (_, Some(_)) if self.env.is_secret(expr) => format!("{subject} matches"),
            (_, Some(value)) => match value.to_text().filter(|text| !text.is_empty()) {
                Some(text) => format!("{subject} is {}", text.chars().take(20).collect::<String>()),
                None => format!("{subject} is empty"),
            },
            _ => subject.to_owned(),
        }
    }
}
