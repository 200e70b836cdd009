//! Translates instance types, images, zones and disk classes by their meaning.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::LowerContext;
use super::inputs::Wanted;
use super::search::{Pick, Search};
use crate::collections::HashSet;
use crate::ir::{Expr, Kind, Op, ParameterId, Resource};
use crate::map::engine::EmittedResource;
use crate::map::engine::choices::LookUp;
use crate::map::model::choice::{Choice, Reading};
use crate::map::model::uses::Use;
use crate::report::Code;
use crate::route::Target;
use crate::source::Span;
use crate::value::Value;

/// How the target gets a value with a given meaning.
pub enum Spelling {
    /// A constant.
    Name(Value),
    /// A data source, the attribute that has the answer, and the path into that.
    Lookup(Box<Resource>, &'static str, Vec<Value>),
    /// A data source with several matches, which the user can override.
    Search(Box<Search>),
}

impl Spelling {
    /// `matches` turns `attribute` of `query` into the list of acceptable names.
    pub fn search(
        query: Resource,
        attribute: &'static str,
        pick: Pick,
        matches: impl Fn(Expr) -> Expr + 'static,
    ) -> Self {
        Self::Search(Search { query, attribute, pick, matches: Box::new(matches) }.into())
    }
}

/// Translates a meaning for the target. `None` makes the value an input.
pub type Spell<'a, T> = &'a dyn Fn(&T, &LowerContext) -> Option<Spelling>;

pub fn by_user<T>(_: &T, _: &LowerContext) -> Option<Spelling> {
    None
}

impl LowerContext<'_, '_> {
    /// Clamps `amount` to the target's `range` if its default value lies outside, and reports that.
    pub fn clamp(&mut self, amount: Expr, range: RangeInclusive<i64>, unit: &str) -> Expr {
        if !self.cx.changes_cloud() {
            return amount;
        }
        amount.map_present(|amount| {
            let Some(given) = self.cx.env.eval_with_defaults(&amount).and_then(|given| given.to_integer())
            else {
                return amount;
            };
            let (op, bound) = match given {
                // No bandwidth means no address.
                0 => return amount,
                _ if given < *range.start() => (Op::Max, *range.start()),
                _ if given > *range.end() => (Op::Min, *range.end()),
                _ => return amount,
            };
            let message = format!("{given} {unit} become {bound}, the limit on {}", self.cx.target.cloud());
            self.report(Code::ApproximateValue, amount.span, message);
            Expr::list([amount.clone(), amount.constant(bound)], amount.span).apply(op)
        })
    }

    /// For a class that is a member of a larger input, as Terraform often has it: a look-up of the target's code
    /// by the source's. So the input stays as it is.
    fn by_lookup<T>(&mut self, choice: &Choice<T>, codes: &str) -> Option<Expr> {
        let is_member = choice
            .written
            .any(|node| matches!(node.kind, Kind::Call(Op::Index | Op::Lookup, _) | Kind::Item(_)));
        if !(is_member
            && choice.meanings().is_empty()
            && self.cx.changes_cloud()
            && self.cx.stack.source_language == Target::Terraform)
        {
            return None;
        }
        let classes = self.cx.source.cloud().values(&codes.replace("_codes", "_classes"))?;
        let table = self.cx.target.cloud().values(codes)?;
        let pairs = classes
            .iter()
            .filter_map(|(own, class)| Some((own.clone(), table.get(class.as_str()?)?.clone())));
        self.report(
            Code::Equivalent,
            choice.written.span,
            "each class becomes its counterpart, by a table in the result",
        );
        Some(self.cx.translate(choice.written.clone(), codes, &pairs.collect()))
    }

    /// The target's code for a class, by the row of `table` that `name` gives.
    pub fn by_code<T: Display>(
        &mut self,
        choice: Choice<T>,
        table: &str,
        wanted: Wanted,
        name: fn(&T) -> &'static str,
    ) -> Expr {
        let codes = self.cx.target.cloud().values(table);
        if let Some(value) = self.by_lookup(&choice, table) {
            return value;
        }
        let mut among: Vec<_> = codes.into_iter().flat_map(|codes| codes.values().cloned()).collect();
        among.dedup();
        let spell = |class: &T, _: &LowerContext| codes?.get(name(class)).cloned().map(Spelling::Name);
        self.translate(choice, &Wanted { among, ..wanted }, &spell)
    }

    /// `value`, if a look-up can take it: it is known before planning, and the same for all copies.
    pub fn filter(&self, value: &Expr) -> Option<Expr> {
        let (mut bound, mut is_free) = (HashSet::default(), true);
        self.cx.env.walk_deep(value, &mut |node| match &node.kind {
            Kind::For(each) => _ = bound.insert(each.binding),
            Kind::Item(binding) | Kind::Key(binding) => is_free &= bound.contains(binding),
            Kind::Attribute(on) => is_free &= self.state.lookups.contains(&on.resource),
            Kind::CopyIndex => is_free = false,
            _ => {}
        });
        is_free.then(|| value.clone())
    }

    /// The target's equivalent of `choice`: from the `--map` file, else by `spell`, else an input.
    pub fn translate<T: Display>(&mut self, choice: Choice<T>, wanted: &Wanted, spell: Spell<'_, T>) -> Expr {
        let place = self.declaration_of(&choice.written);
        let value = self.translated(choice, wanted, spell);
        if self.state.is_looked_up(&value)
            && self.when.is_none()
            && self.filter(&value).is_some()
            && !value.any(|node| matches!(node.kind, Kind::Hole(_)))
        {
            let is_guarded = value.as_call(Op::If).is_some();
            let exists = self.origin.condition.clone().filter(|_| is_guarded);
            let answer = exists
                .into_iter()
                .fold(value.clone(), |value, exists| exists.choose(value, self.literal("")));
            self.cx.choices.looked_up.push(LookUp { span: place, noun: wanted.noun.clone(), answer });
        }
        value
    }

    fn translated<T: Display>(&mut self, choice: Choice<T>, wanted: &Wanted, spell: Spell<'_, T>) -> Expr {
        let Choice { written, reading } = choice;
        let (meaning, parameter, allowed) = match reading {
            Reading::Opaque => return self.supplied(written, wanted),
            Reading::Either(condition, branches) => {
                let [then, otherwise] = *branches;
                let then = self.part("", condition.clone()).translate(then, wanted, spell);
                let otherwise = self.part("", condition.clone().not()).translate(otherwise, wanted, spell);
                return condition.choose(then, otherwise);
            }
            _ if let Some(mapped) = self.mapped(&written, wanted) => return mapped,
            Reading::Known(meaning) => (meaning, None, Vec::new()),
            Reading::Parameter(id, meaning, allowed) => (meaning, Some(id), allowed),
        };
        let spelling = spell(&meaning, self);
        let (name, how) = match &spelling {
            Some(Spelling::Name(name)) => (Some(name), "chosen as"),
            Some(Spelling::Lookup(..) | Spelling::Search(_)) => (None, "looked up as"),
            None => (None, "open:"),
        };
        self.list_choice(&written, wanted, name, &format!("{how} {meaning}"));
        match (spelling, parameter) {
            (Some(Spelling::Name(name)), _) => {
                if self.cx.env.eval_with_defaults(&written).as_ref() != Some(&name) {
                    self.report(Code::Equivalent, written.span, format!("{name} is chosen as {meaning}"));
                }
                let Some(id) = parameter else { return written.constant(name) };
                let among = self.names_of(&allowed, spell).unwrap_or_else(|| wanted.among.clone());
                self.redeclare(id, &written, &Wanted { among, ..wanted.clone() }, Some(name), "");
                written
            }
            (Some(Spelling::Lookup(query, attribute, path)), None) => {
                self.look_up(*query, attribute, path, &written, &meaning)
            }
            (Some(Spelling::Search(search)), None) => {
                self.report_lookup(written.span, &meaning);
                let input = self.override_input(&search, wanted, written.span);
                self.search(*search, input, &meaning.to_string())
            }
            // A blank can stand for "look it up" only where nothing else reads the parameter.
            (Some(Spelling::Lookup(query, attribute, path)), Some(id))
                if self.state.uses.of(id) == Use::Passed =>
            {
                self.leave_blank(id, &written, wanted, &meaning);
                let is_blank = written.clone().equals("");
                let found =
                    self.part("", is_blank.clone()).look_up(*query, attribute, path, &written, &meaning);
                is_blank.choose(found, written)
            }
            (Some(Spelling::Search(search)), Some(id)) if self.state.uses.of(id) == Use::Passed => {
                self.report_lookup(written.span, &meaning);
                self.leave_blank(id, &written, wanted, &meaning);
                self.search(*search, written, &meaning.to_string())
            }
            (_, Some(id)) => {
                self.redeclare(id, &written, wanted, None, &format!(" Choose a match for {meaning}."));
                written
            }
            (_, None) => self.input(&written, wanted, Some(meaning.to_string())),
        }
    }

    /// The target's names for some meanings, if it has one for each.
    fn names_of<T>(&self, meanings: &[T], spell: Spell<'_, T>) -> Option<Vec<Value>> {
        let mut names = Vec::new();
        for meaning in meanings {
            let Spelling::Name(name) = spell(meaning, self)? else { return None };
            names.extend(Some(name).filter(|name| !names.contains(name)));
        }
        Some(names).filter(|names| !names.is_empty())
    }

    fn leave_blank(&mut self, id: ParameterId, usage: &Expr, wanted: &Wanted, meaning: &dyn Display) {
        let advice = format!(" If it is blank, a look-up finds a match for {meaning}.");
        self.redeclare(id, usage, wanted, Some("".into()), &advice);
    }

    fn report_lookup(&mut self, span: Span, meaning: &dyn Display) {
        let message = format!("{} looks up a match for {meaning}", self.cx.target);
        (self.cx.diagnostics.add(Code::Equivalent, span, message))
            .help("the first plan shows the answer; `ignore_changes` keeps it afterwards");
    }

    /// Emits a look-up. One that finds nothing fails the plan, so it exists only where it `is_needed`.
    pub fn shared_lookup(&mut self, query: Resource, is_needed: Option<Expr>) -> EmittedResource {
        // Several resources may share it, so it has the span of none.
        let lookup = self.cx.shared(Resource { span: Span::ROOT, condition: is_needed, ..query });
        self.state.lookups.insert(lookup.id);
        lookup
    }

    fn look_up(
        &mut self,
        query: Resource,
        attribute: &str,
        path: Vec<Value>,
        written: &Expr,
        meaning: &dyn Display,
    ) -> Expr {
        self.report_lookup(written.span, meaning);
        // Every region has a first zone, so one look-up that always runs serves all positions.
        let lookup = self.shared_lookup(query, None);
        if let Some(position) = path.first().and_then(Value::to_integer).filter(|position| *position > 0) {
            let message = format!("This region has no zone left for {meaning}. {}", self.remedy_for(written));
            let is_unused = self.when.as_ref().and_then(|when| self.filter(when)).map(Expr::not);
            let is_enough = |zones: Expr| {
                let has_it = written.constant(position).with(Op::Less, [zones.apply(Op::Length)]);
                Op::Or.call(is_unused.into_iter().chain([has_it]), written.span)
            };
            self.cx.ensure(&lookup, attribute, message, is_enough);
        }
        Expr { span: written.span, ..path.into_iter().fold(lookup.attribute(attribute), Expr::index) }
    }
}
