//! Translates instance types, images, zones and disk classes by what they mean.

mod search;

use std::fmt::Display;

use super::LowerContext;
use super::inputs::Wanted;
use crate::collections::HashSet;
use crate::ir::{Expr, Kind, Op, ParameterId, Resource};
use crate::map::cloud_values as foreign;
use crate::map::engine::mapper::EmittedResource;
use crate::map::model::{Choice, DiskClass, Image, Machine, Reading, Use, Zone};
use crate::report::Code;
use crate::route::{Target, Vocabulary};
use crate::source::Span;
use crate::value::Value;
pub use search::Pick;
use search::Search;

/// How the target gets a value with a given meaning.
pub enum Spelling {
    Name(Value),
    /// A data source, the attribute that has the answer, and the path into that.
    Lookup(Box<Resource>, &'static str, Vec<Value>),
    Search(Box<Search>),
}

impl Spelling {
    /// `matches` turns `attribute` of `query` into the list of the names that will do.
    pub fn search(
        query: Resource,
        attribute: &'static str,
        pick: Pick,
        matches: impl Fn(Expr) -> Expr + 'static,
    ) -> Self {
        Self::Search(Search { query, attribute, pick, matches: Box::new(matches) }.into())
    }
}

/// `None` leaves the value to the user.
pub type Spell<'a, T> = &'a dyn Fn(&T, &LowerContext<'_, '_>) -> Option<Spelling>;

pub fn by_user<T>(_: &T, _: &LowerContext<'_, '_>) -> Option<Spelling> {
    None
}

/// The type of that size in the target's value table.
pub fn machine_by_table(machine: &Machine, out: &LowerContext<'_, '_>) -> Option<Spelling> {
    let size = format!("{}x{}", machine.cpus.as_integer()?, machine.gibibytes.as_integer()?);
    out.cx.target.cloud().values("machines")?.get(&size).cloned().map(Spelling::Name)
}

impl LowerContext<'_, '_> {
    /// Images are looked up for x86 alone, so an Arm type is always the user's choice.
    pub fn machine(&mut self, choice: Choice<Machine>, spell: Spell<'_, Machine>) -> Expr {
        let spell =
            |machine: &Machine, out: &LowerContext<'_, '_>| spell(machine, out).filter(|_| !machine.is_arm);
        self.settle(choice, &Wanted::vital("instance type"), &spell)
    }

    pub fn image(&mut self, choice: Choice<Image>, spell: Spell<'_, Image>) -> Expr {
        let releases = self.cx.target.cloud().values("last_releases");
        let spell = |image: &Image, out: &LowerContext<'_, '_>| {
            let last = || releases?.get(&format!("{} {}", image.distribution.name(), image.major))?.to_text();
            spell(&Image { minor: image.minor.clone().or_else(last), ..image.clone() }, out)
        };
        self.settle(choice, &Wanted::vital("image id"), &spell)
    }

    /// The n-th zone of the source becomes the one that `spell` gives for position n.
    pub fn zone(&mut self, choice: Choice<Zone>, spell: Spell<'_, i64>) -> Expr {
        self.by_position(choice, &Wanted::new("zone"), spell)
    }

    fn by_position(&mut self, choice: Choice<Zone>, wanted: &Wanted, spell: Spell<'_, i64>) -> Expr {
        self.remember(&choice);
        self.settle(choice, wanted, &|zone, out| {
            spell(&i64::try_from(out.memory.zones.get_index_of(&zone.0)?).ok()?, out)
        })
    }

    /// Like [`Self::zone`], where the target cannot do without.
    pub fn required_zone(&mut self, mut choice: Choice<Zone>, spell: Spell<'_, i64>) -> Expr {
        if let Some(first) = self.memory.zones.first().filter(|_| choice.written.is_nothing()).cloned() {
            if let Some(mapped) =
                self.mapped(&choice.written.constant(first.as_str()), &Wanted::vital("zone"))
            {
                return mapped;
            }
            choice.reading = Reading::Known(Zone(first));
        } else if choice.written.is_nothing() && self.cx.target.language() == Target::Terraform {
            let first =
                Choice { written: choice.written, reading: Reading::Known("the region's first zone") };
            return self.settle(first, &Wanted::vital("zone"), &|_, out| spell(&0, out));
        }
        self.by_position(choice, &Wanted::vital("zone"), spell)
    }

    fn remember(&mut self, choice: &Choice<Zone>) {
        match &choice.reading {
            Reading::Known(zone) | Reading::Parameter(_, zone, _) if !self.memory.zones.contains(&zone.0) => {
                if self.memory.zones.is_empty() {
                    foreign::advise(&zone.0, choice.written.span, self.cx);
                }
                self.memory.zones.insert(zone.0.clone());
            }
            Reading::Either(_, branches) => branches.iter().for_each(|branch| self.remember(branch)),
            _ => {}
        }
    }

    pub fn disk_class(&mut self, choice: Choice<DiskClass>) -> Expr {
        let table = if self.cx.target == Vocabulary::Aos { "aos_disk_codes" } else { "disk_codes" };
        self.by_code(choice, table, Wanted::new("disk type"), |class| class.0)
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
        let mut among: Vec<_> = codes.into_iter().flat_map(|codes| codes.values().cloned()).collect();
        among.dedup();
        let spell =
            |class: &T, _: &LowerContext<'_, '_>| codes?.get(name(class)).cloned().map(Spelling::Name);
        self.settle(choice, &Wanted { among, ..wanted }, &spell)
    }

    /// `value` as an argument of a look-up, which stands outside any count and must be made before planning.
    pub fn filter(&self, value: &Expr) -> Option<Expr> {
        let (mut bound, mut is_free) = (HashSet::default(), true);
        self.cx.env.walk_deep(value, &mut |node| match &node.kind {
            Kind::For(each) => _ = bound.insert(each.binding),
            Kind::Item(binding) | Kind::Key(binding) => is_free &= bound.contains(binding),
            Kind::Attribute(on) => is_free &= self.memory.lookups.contains(&on.resource),
            Kind::CopyIndex => is_free = false,
            _ => {}
        });
        is_free.then(|| value.clone())
    }

    pub fn settle<T: Display>(&mut self, choice: Choice<T>, wanted: &Wanted, spell: Spell<'_, T>) -> Expr {
        let place = self.declaration_of(&choice.written);
        let value = self.translated(choice, wanted, spell);
        if self.memory.is_looked_up(&value)
            && self.when.is_none()
            && self.filter(&value).is_some()
            && !value.any(|node| matches!(node.kind, Kind::Hole(_)))
        {
            let is_guarded = value.as_call(Op::If).is_some();
            let exists = self.source().condition.clone().filter(|_| is_guarded);
            let answer = exists
                .into_iter()
                .fold(value.clone(), |value, exists| exists.choose(value, self.literal("")));
            self.cx.choices.looked_up.push((place, answer));
        }
        value
    }

    fn translated<T: Display>(&mut self, choice: Choice<T>, wanted: &Wanted, spell: Spell<'_, T>) -> Expr {
        let Choice { written, reading } = choice;
        let (meaning, parameter, allowed) = match reading {
            Reading::Opaque => return self.supplied(written, wanted),
            Reading::Either(condition, branches) => {
                let [then, otherwise] = *branches;
                let then = self.part("", condition.clone()).settle(then, wanted, spell);
                let otherwise = self.part("", condition.clone().not()).settle(otherwise, wanted, spell);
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
                self.repurpose(id, &written, &Wanted { among, ..wanted.clone() }, Some(name), "");
                written
            }
            (Some(Spelling::Lookup(query, attribute, path)), None) => {
                self.look_up(*query, attribute, path, &written, &meaning)
            }
            (Some(Spelling::Search(search)), None) => {
                self.report_lookup(written.span, &meaning);
                let input = self.input_over(&search, wanted, written.span);
                self.search(*search, input, &meaning.to_string())
            }
            // A blank can stand for "look it up" only where nothing else reads the parameter.
            (Some(Spelling::Lookup(query, attribute, path)), Some(id))
                if self.memory.uses.of(id) == Use::Passed =>
            {
                self.leave_blank(id, &written, wanted, &meaning);
                let is_blank = written.clone().equals("");
                let found =
                    self.part("", is_blank.clone()).look_up(*query, attribute, path, &written, &meaning);
                is_blank.choose(found, written)
            }
            (Some(Spelling::Search(search)), Some(id)) if self.memory.uses.of(id) == Use::Passed => {
                self.report_lookup(written.span, &meaning);
                self.leave_blank(id, &written, wanted, &meaning);
                self.search(*search, written, &meaning.to_string())
            }
            (_, Some(id)) => {
                self.repurpose(id, &written, wanted, None, &format!(" Choose a match for {meaning}."));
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
        self.repurpose(id, usage, wanted, Some("".into()), &advice);
    }

    fn report_lookup(&mut self, span: Span, meaning: &dyn Display) {
        let message = format!("{} looks up a match for {meaning}", self.cx.target);
        (self.cx.diagnostics.add(Code::Equivalent, span, message))
            .help("the first plan shows the answer; `ignore_changes` holds on to it afterwards");
    }

    /// One that finds nothing fails the plan, so it is made only where it `is_needed`.
    pub fn shared_lookup(&mut self, query: Resource, is_needed: Option<Expr>) -> EmittedResource {
        // It may serve several resources, so it takes the findings of none.
        let made = self.cx.shared(Resource { span: Span::ROOT, condition: is_needed, ..query });
        self.memory.lookups.insert(made.id);
        made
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
        let made = self.shared_lookup(query, self.when.as_ref().and_then(|when| self.filter(when)));
        // Every region has a first zone.
        if let Some(position) = path.first().and_then(Value::to_integer).filter(|position| *position > 0) {
            let message = format!("This region has no zone left for {meaning}. {}", self.remedy_for(written));
            let is_enough =
                |zones: Expr| written.constant(position).with(Op::Less, [zones.apply(Op::Length)]);
            self.cx.ensure(&made, attribute, message, is_enough);
        }
        Expr { span: written.span, ..path.into_iter().fold(made.attribute(attribute), Expr::index) }
    }
}
