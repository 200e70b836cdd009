//! From each source vocabulary into the model.

mod aos;
mod balancer;
mod classes;
mod cluster;
mod cos;
mod data;
mod mentions;
pub mod names;
mod ros;

use super::engine::mapper::{Mapper, Repeat};
use super::engine::props::{Item, Props};
use super::model::{
    Added, Addition, AddressLink, Amendment, Change, Choice, Concept, DataDisk, Disk, DiskClass, Each,
    Export, Link, Machine, Model, Node, Reading, Rule, Use, Uses, Zone,
};
use crate::ir::{Expr, Kind, Op, ResourceId};
use crate::report::Code;
use crate::route::Vocabulary;
use crate::source::Span;
use crate::value::Value;
use mentions::Mentions;

type Lift = fn(&mut Lifter<'_, '_>, &mut Props);

/// Types that the model has a concept for.
type Lifts = &'static [(&'static str, Lift)];

pub fn of(source: Vocabulary, type_name: &str) -> Option<Lift> {
    let tables = match source {
        Vocabulary::Ros => ros::LIFTS,
        Vocabulary::Aos => aos::LIFTS,
        Vocabulary::Cos => &[cos::LIFTS],
        Vocabulary::Cos2019 => &[cos::LIFTS_2019],
        Vocabulary::Provider(_) => &[],
    };
    let type_name = source.canonical(type_name);
    tables.iter().copied().flatten().find(|(name, _)| *name == type_name).map(|(_, lift)| *lift)
}

pub fn lift(ids: &[ResourceId], cx: &mut Mapper<'_>) -> Model {
    let mut uses = Uses::default();
    ids.iter().flat_map(|id| cx.sources[id].exprs()).for_each(|expr| uses.record(expr, Use::Passed, &cx.env));
    cx.stack.exprs().for_each(|expr| uses.record(expr, Use::Quoted, &cx.env));

    let mut model =
        Model { nodes: Vec::new(), rules: Vec::new(), inclusions: Vec::new(), amendments: Vec::new(), uses };
    let mentions = &mut Mentions::default();
    for &origin in ids {
        if let Some(lift) = of(cx.source, &cx.sources[&origin].type_name) {
            let mut props = cx.props(origin);
            lift(&mut Lifter { origin, span: props.span, model: &mut model, mentions, cx }, &mut props);
        }
    }
    model.nodes.sort_by_key(|node| node.origin);
    model
}

/// Lifts one source resource.
pub struct Lifter<'l, 'm> {
    origin: ResourceId,
    span: Span,
    model: &'l mut Model,
    mentions: &'l mut Mentions,
    cx: &'l mut Mapper<'m>,
}

impl Lifter<'_, '_> {
    fn add(&mut self, concept: Concept, exports: &'static [Export]) {
        self.add_several(concept, None, exports);
    }

    fn add_several(&mut self, concept: Concept, repeat: Option<Repeat>, exports: &'static [Export]) {
        self.model.nodes.push(Node { origin: self.origin, concept, repeat, exports });
    }

    fn add_rule(&mut self, mut rule: Rule) {
        let [first, last] = &mut rule.ports;
        for part in [&mut rule.when, &mut rule.is_ingress, &mut rule.is_deny, &mut rule.protocol, first, last]
        {
            *part = self.fold(part.take());
        }
        // Lowering repeats these, so they get names unless they are short.
        let [first, last] = &mut rule.ports;
        for (name, part) in [("protocol", &mut rule.protocol), ("first_port", first), ("last_port", last)] {
            if part.any(|node| matches!(node.kind, Kind::Call(Op::If | Op::Lookup | Op::Split, _))) {
                *part = self.cx.local(name, part.take());
            }
        }
        if rule.when.as_bool() != Some(false) {
            self.model.rules.push(rule);
        }
    }

    fn amend(&mut self, servers: Option<Expr>, change: Change, helper: Option<ResourceId>) {
        let servers = Link(servers.unwrap_or(Expr::absent(self.span)));
        self.model.amendments.push(Amendment { origin: self.origin, helper, servers, change });
    }

    /// A link to the resource itself, by its attribute `id`.
    fn own_link(&self, id: &str) -> Link {
        let copy = self.cx.sources[&self.origin].count.as_ref().map(|_| Kind::CopyIndex.at(self.span));
        Link(Expr::attribute(self.origin, id, copy, self.span))
    }

    /// A literal if the value is the same in every deployment.
    fn fold(&self, value: Expr) -> Expr {
        match self.cx.env.constant(&value) {
            Some(constant) => value.constant(constant),
            None => self.cx.env.simplify(value),
        }
    }

    fn report(&mut self, code: Code, span: Span, message: impl Into<String>) {
        self.cx.diagnostics.add(code, span, message);
    }

    /// The repetition that a number of instances asks for.
    fn repeat(&self, amount: Option<Expr>) -> Option<Repeat> {
        let amount = self.cx.env.simplify(amount?.or_value(1).apply(Op::ToNumber));
        (amount.as_integer() != Some(1)).then(|| Repeat::times(amount))
    }

    /// Text of which a blank means that there is none.
    fn text(&mut self, props: &mut Props, name: &str) -> Option<Expr> {
        let text = self.cx.env.simplify(props.text(name)?);
        Some(text).filter(|text| text.as_str() != Some(""))
    }

    fn link(&mut self, props: &mut Props, name: &str) -> Option<Link> {
        self.text(props, name).map(Link)
    }

    /// Text that the source requires; absent if it is missing all the same.
    fn needed(&mut self, props: &mut Props, name: &str) -> Expr {
        self.text(props, name).unwrap_or(Expr::absent(props.span))
    }

    /// A switch, which is `default` wherever it is not given.
    fn switch(&self, props: &mut Props, name: &str, default: bool) -> Expr {
        self.fold(props.take_or(name, default).apply(Op::ToBool))
    }

    /// A switch that is off unless it is given, if it ever is.
    fn flag(&self, props: &mut Props, name: &str) -> Option<Expr> {
        Some(self.fold(props.flag(name)?.or_value(false)))
    }

    /// One id, as a list.
    fn listed(&mut self, props: &mut Props, name: &str) -> Option<Expr> {
        self.text(props, name).map(|id| Expr::list([id.clone()], id.span))
    }

    /// Whether `value` is null in no deployment.
    fn is_present(&self, value: &Expr) -> bool {
        self.cx.env.constant(&value.clone().is_null()) == Some(false.into())
    }

    fn each(&self, list: Option<Expr>) -> Vec<Each<Expr>> {
        list.map(|list| Each::of_list(&self.cx.env.simplify(list), &self.cx.env)).unwrap_or_default()
    }

    /// The records of a list, each as `read` takes it apart.
    fn parts<T>(
        &mut self,
        props: &mut Props,
        name: &str,
        read: impl Fn(&mut Self, &mut Props) -> T,
    ) -> Vec<Each<T>> {
        let items = props.items(name, &self.cx.env).into_iter();
        let part = |Item { mut props, when, repeat }| Each { item: read(self, &mut props), when, repeat };
        items.map(part).collect()
    }

    /// Whether a resource of this type refers to the one that is being lifted.
    fn is_named_by(&mut self, type_name: &'static str) -> bool {
        self.mentions.by_type(type_name, self.cx).contains(&self.origin)
    }

    /// The resources of a type whose `property` may name the one that is being lifted.
    fn namers(&mut self, type_name: &'static str, property: &'static str) -> Vec<ResourceId> {
        self.mentions.by_property(type_name, property, self.cx).by_link.naming(self.origin).copied().collect()
    }

    fn add_to(&mut self, to: Expr, added: Added, items: Vec<Each<Expr>>, exports: &'static [Export]) {
        self.add(Concept::Addition(Addition { to: Link(to), added, items }.into()), exports);
    }

    /// Leaves the resource out of the model. `why` completes "it is dropped: ...".
    fn give_up(&mut self, props: &mut Props, code: Code, why: &str) {
        props.discard();
        self.cx.report_dropped(self.origin, code, why);
    }

    /// Takes a property, and tells whether it can be anything but `usual`.
    fn may_differ(&mut self, props: &mut Props, name: &str, usual: &str) -> bool {
        props.take_written(name).is_some_and(|value| !self.is_idle(name, &value, &[usual]))
    }

    /// Takes a property that the model lacks, but that changes nothing with one of the values `idle`.
    fn idle_if(&mut self, props: &mut Props, name: &str, idle: &[&str]) {
        if let Some(value) = props.take_written(name).filter(|value| !self.is_idle(name, value, idle)) {
            let message = format!("`{name}` is not carried over: the result behaves as with {}", idle[0]);
            self.report(Code::UnmappedProperty, value.span, message);
        }
    }

    /// Whether the property `name` can have no `value` but one of `idle`, which is noted.
    fn is_idle(&mut self, name: &str, value: &Expr, idle: &[&str]) -> bool {
        let is_idle = self.is_always(value, |text| idle.iter().any(|word| word.eq_ignore_ascii_case(text)));
        if is_idle {
            self.report(Code::NoEffect, value.span, format!("`{name}` has no effect with this value"));
        }
        is_idle
    }

    /// Whether `value` passes `test` in every deployment that gives it.
    fn is_always(&self, value: &Expr, test: impl Fn(&str) -> bool) -> bool {
        let passes = |value: &Value| value.is_null() || value.to_text().is_some_and(|text| test(&text));
        self.cx.env.possible_values(value).is_some_and(|values| values.iter().all(passes))
    }

    /// Whether `word` is among `yes`. A word that is in neither list is reported.
    fn is_among(&mut self, word: Expr, yes: &[&str], no: &[&str]) -> Expr {
        let among = |words: &[&str], value: &Value| {
            value.as_str().is_some_and(|text| words.iter().any(|word| word.eq_ignore_ascii_case(text)))
        };
        let word = self.fold(word);
        let (possible, default) = (self.cx.env.possible_values(&word), self.cx.env.eval_with_defaults(&word));
        let is_unknown = |value: &&Value| !value.is_null() && !among(yes, value) && !among(no, value);
        if let Some(unknown) = possible.iter().flatten().chain(&default).find(is_unknown) {
            let message = format!("{unknown} has no known meaning here, and is taken as \"{}\"", no[0]);
            self.report(Code::InvalidValue, word.span, message);
        }
        let words = match possible {
            Some(values) => values.into_iter().filter(|value| among(yes, value)).collect(),
            None => {
                let respelled = default.filter(|word| {
                    among(yes, word) && !word.as_str().is_some_and(|word| yes.contains(&word))
                });
                yes.iter().map(|word| Value::from(*word)).chain(respelled).collect::<Vec<_>>()
            }
        };
        self.fold(Expr { span: word.span, ..word.is_one_of(words) })
    }

    /// On its own cloud a value needs no meaning: it stays as it is.
    fn choice<T>(&self, written: Option<Expr>, parse: &dyn Fn(&str) -> Option<T>) -> Choice<T> {
        let written = self.cx.env.simplify(written.unwrap_or(Expr::absent(self.span)));
        match self.cx.changes_cloud() {
            true => Choice::read(&written, parse, &self.cx.env, &self.model.uses),
            false => Choice::opaque(written),
        }
    }

    fn machine(&self, written: Option<Expr>) -> Choice<Machine> {
        self.choice(written, &|name| names::machine(self.cx.source.cloud(), name, self.span))
    }

    fn zone(&self, written: Option<Expr>) -> Choice<Zone> {
        let mut zone = self.choice(written, &|name| (!name.is_empty()).then(|| Zone(name.to_owned())));
        if let Kind::Call(Op::Index | Op::Lookup, args) = &zone.written.kind
            && self.cx.env.resolve(&args[0]).as_call(Op::Zones).is_some()
            && let Some(position) = args[1].as_integer()
        {
            zone.reading = Reading::Known(Zone(format!("at position {position} of the region")));
        }
        zone
    }

    fn disk(&self, class: Option<Expr>, gigabytes: Option<Expr>) -> Disk {
        let classes = self.cx.source.cloud().values("disk_classes");
        Disk { class: self.choice(class, &|code| classes?.get(code)?.as_str().map(DiskClass)), gigabytes }
    }

    fn data_disks(
        &mut self,
        props: &mut Props,
        name: &str,
        disk: fn(&mut Self, &mut Props) -> Disk,
    ) -> Vec<DataDisk> {
        let disks = self.parts(props, name, disk).into_iter();
        disks.map(|Each { item, when, repeat }| DataDisk { disk: item, when, repeat }).collect()
    }

    /// A list of records with the members `key` and `value`, as a map.
    fn tags(&mut self, props: &mut Props, name: &str, [key, value]: [&str; 2]) -> Option<Expr> {
        props.pairs(name, key, value, &self.cx.env)
    }

    /// Both names of the address that `written` gives one of. `twins` pairs the attributes for id and address.
    fn address_link(&self, written: Expr, twins: &[[&str; 2]]) -> AddressLink {
        let [id, ip] = [0, 1].map(|side| {
            let mut link = self.cx.env.inline(written.clone());
            link.rewrite(&mut |node| {
                if let Kind::Attribute(reference) = &mut node.kind
                    && let Some(twin) = twins.iter().find(|twin| twin.contains(&reference.attribute.as_str()))
                {
                    reference.attribute = twin[side].into();
                }
            });
            Link(link)
        });
        AddressLink { id, ip }
    }

    /// The model's name for a protocol, which sources spell in any case.
    fn protocol(&mut self, written: Expr) -> Expr {
        let env = &self.cx.env;
        let known =
            env.possible_values(&written).into_iter().flatten().chain(env.eval_with_defaults(&written));
        let mixed = known
            .filter_map(|name| name.to_text())
            .filter(|name| Rule::PROTOCOLS.contains(&&*name.to_lowercase()));
        let spellings = Rule::PROTOCOLS.iter().map(|name| name.to_uppercase()).chain(mixed);
        let table = spellings.map(|name| (name.clone(), name.to_lowercase().into())).collect();
        self.cx.translate(written, "protocols", &table)
    }
}

/// A key that no rule knows may narrow a rule of a firewall.
fn unread_obstacle(props: &Props) -> Option<String> {
    props.first_unread().map(|name| format!("has `{name}`, which is not carried over"))
}

/// The text that `encoded` holds in Base64.
fn decoded(encoded: Expr) -> Expr {
    encoded.map_present(|encoded| match encoded.as_call(Op::Base64Encode) {
        Some([text]) => text.clone(),
        _ => encoded.apply(Op::Base64Decode),
    })
}
