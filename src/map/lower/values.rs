//! Keeps the source cloud's values out of the result: each is translated, looked up, or asked for.

use std::fmt::Display;

use heck::ToSnakeCase;

use super::Site;
use crate::ir::{Constraint, Expr, Hole, Kind, Limit, Op, Parameter, ParameterId, Resource, Text, Type};
use crate::map::model::{AddressLink, Choice, DiskClass, Fact, Image, Link, Machine, Reading, Use, Zone};
use crate::report::{Code, Diagnostic};
use crate::route::Vocabulary;
use crate::source::Span;
use crate::value::Value;

/// What a user has to supply where a value does not carry over.
#[derive(Clone)]
struct Wanted {
    /// As in "subnet id".
    noun: String,
    /// All that the target takes, if that is little.
    among: Vec<Value>,
    /// A blank would leave the choice to the cloud, and is not acceptable.
    is_vital: bool,
}

impl Wanted {
    fn new(noun: impl Into<String>) -> Self {
        Self { noun: noun.into(), among: Vec::new(), is_vital: false }
    }

    fn vital(noun: impl Into<String>) -> Self {
        Self { is_vital: true, ..Self::new(noun) }
    }

    fn optional(&self) -> Self {
        Self { is_vital: false, ..self.clone() }
    }
}

/// How the target gets a value with a given meaning.
pub enum Spelling {
    Name(Value),
    /// A data source, the attribute that has the answer, and the path into that.
    Lookup(Box<Resource>, &'static str, Vec<Value>),
}

/// `None` leaves the value to the user.
pub type Spell<'a, T> = &'a dyn Fn(&T, &Site<'_, '_>) -> Option<Spelling>;

pub fn by_user<T>(_: &T, _: &Site<'_, '_>) -> Option<Spelling> {
    None
}

/// The type of that size in the target's value table.
pub fn machine_by_table(machine: &Machine, site: &Site<'_, '_>) -> Option<Spelling> {
    let size = format!("{}x{}", machine.cpus.as_integer()?, machine.gibibytes.as_integer()?);
    site.cx.target.cloud().values("machines")?.get(&size).cloned().map(Spelling::Name)
}

/// What a resource gives, or a part of that, is the target's already or becomes an input by itself.
fn is_read_from_resource(value: &Expr) -> bool {
    match &value.kind {
        Kind::Attribute(_) => true,
        Kind::Call(Op::Index | Op::JsonDecode | Op::ToString, args) => is_read_from_resource(&args[0]),
        _ => false,
    }
}

impl Site<'_, '_> {
    /// `link`, with an input in place of each id from outside the stack.
    pub fn id(&mut self, link: Link, kind: &str) -> Expr {
        self.supplied(link.0, &Wanted::new(format!("{kind} id")))
    }

    /// Like [`Self::id`], where the target cannot do without.
    pub fn required_id(&mut self, link: Option<Link>, kind: &str) -> Expr {
        let link = link.map_or(Expr::absent(self.span()), |link| link.0);
        self.supplied(link, &Wanted::vital(format!("{kind} id")))
    }

    /// A list that is never empty, as the target's default group may admit anyone.
    pub fn firewalls(&mut self, link: Option<Link>) -> Expr {
        let wanted = Wanted::vital("security group id");
        let list = link.map_or(Expr::absent(self.span()), |link| link.0);
        list.map_branches(&mut |list| match &list.kind {
            _ if !self.cx.changes_cloud() => list,
            Kind::List(items) if items.iter().any(|item| !item.may_be_absent()) => {
                self.supplied(list, &wanted)
            }
            Kind::List(items) if !items.is_empty() => {
                let items = items.iter().map(|item| self.supplied(item.clone(), &wanted));
                Expr::list(items.collect::<Vec<_>>(), list.span)
            }
            _ if list.is_literal() => {
                Expr::list([self.input(&Expr::absent(list.span), &wanted, None)], list.span)
            }
            _ => self.supplied(list, &wanted),
        })
    }

    /// `by` is the fact by which the target names an address.
    pub fn address(&mut self, address: &AddressLink, by: Fact) -> Expr {
        match by {
            Fact::Id => self.id(address.id.clone(), "public address"),
            _ => self.supplied(address.ip.0.clone(), &Wanted::new("public IP address")),
        }
    }

    /// `by` says whether the target names key pairs by "name" or by "id".
    pub fn key_pair(&mut self, link: Option<Link>, by: &str) -> Option<Expr> {
        Some(self.supplied(link?.0, &Wanted::new(format!("key pair {by}"))))
    }

    /// Images are looked up for x86 alone, so an Arm type is always the user's choice.
    pub fn machine(&mut self, choice: Choice<Machine>, spell: Spell<'_, Machine>) -> Expr {
        let spell = |machine: &Machine, site: &Site<'_, '_>| spell(machine, site).filter(|_| !machine.is_arm);
        self.settle(choice, &Wanted::vital("instance type"), &spell)
    }

    pub fn image(&mut self, choice: Choice<Image>, spell: Spell<'_, Image>) -> Expr {
        self.settle(choice, &Wanted::vital("image id"), spell)
    }

    /// The n-th zone of the source becomes the one that `spell` gives for position n.
    pub fn zone(&mut self, choice: Choice<Zone>, spell: Spell<'_, i64>) -> Expr {
        self.by_position(choice, &Wanted::new("zone"), spell)
    }

    fn by_position(&mut self, choice: Choice<Zone>, wanted: &Wanted, spell: Spell<'_, i64>) -> Expr {
        self.remember(&choice);
        self.settle(choice, wanted, &|zone, site| {
            spell(&i64::try_from(site.memory.zones.iter().position(|known| known == zone)?).ok()?, site)
        })
    }

    /// Like [`Self::zone`], where the target cannot do without.
    pub fn required_zone(&mut self, mut choice: Choice<Zone>, spell: Spell<'_, i64>) -> Expr {
        if let Some(first) = self.memory.zones.first().filter(|_| choice.written.is_nothing()) {
            choice.reading = Reading::Known(first.clone());
        }
        self.by_position(choice, &Wanted::vital("zone"), spell)
    }

    fn remember(&mut self, choice: &Choice<Zone>) {
        match &choice.reading {
            Reading::Known(zone) | Reading::Parameter(_, zone) if !self.memory.zones.contains(zone) => {
                self.memory.zones.push(zone.clone());
            }
            Reading::Either(_, branches) => branches.iter().for_each(|branch| self.remember(branch)),
            _ => {}
        }
    }

    pub fn disk_class(&mut self, choice: Choice<DiskClass>) -> Expr {
        let table = if self.cx.target == Vocabulary::Aos { "aos_disk_codes" } else { "disk_codes" };
        let codes = self.cx.target.cloud().values(table);
        let mut among: Vec<_> = codes.into_iter().flat_map(|codes| codes.values().cloned()).collect();
        among.dedup();
        let spell = |class: &DiskClass, _: &Site<'_, '_>| codes?.get(class.0).cloned().map(Spelling::Name);
        self.settle(choice, &Wanted { among, ..Wanted::new("disk type") }, &spell)
    }

    /// `value` as an argument of a look-up, which stands outside any count and must be made before planning.
    pub fn filter(&self, value: &Expr) -> Option<Expr> {
        let waits = |node: &Expr| matches!(&node.kind, Kind::Attribute(on) if !self.memory.lookups.contains(&on.resource));
        Some(value.clone())
            .filter(|value| !self.cx.env.varies_by_copy(value) && !self.cx.env.any_deep(value, waits))
    }

    fn settle<T: Display>(&mut self, choice: Choice<T>, wanted: &Wanted, spell: Spell<'_, T>) -> Expr {
        let Choice { written, reading } = choice;
        let (meaning, parameter) = match reading {
            Reading::Opaque => return self.supplied(written, wanted),
            Reading::Either(condition, branches) => {
                let [then, otherwise] = branches.map(|branch| self.settle(branch, wanted, spell));
                return condition.choose(then, otherwise);
            }
            Reading::Known(meaning) => (meaning, None),
            Reading::Parameter(id, meaning) => (meaning, Some(id)),
        };
        match (spell(&meaning, self), parameter) {
            (Some(Spelling::Name(name)), _) => {
                self.report(Code::ApproximateValue, written.span, format!("{name} is chosen as {meaning}"));
                let Some(id) = parameter else { return written.constant(name) };
                self.repurpose(id, &written, wanted, Some(name), "");
                written
            }
            (Some(Spelling::Lookup(query, attribute, path)), None) => {
                self.look_up(*query, attribute, path, &written, &meaning)
            }
            // A blank can stand for "look it up" only where nothing else reads the parameter.
            (Some(Spelling::Lookup(mut query, attribute, path)), Some(id))
                if self.memory.uses.of(id) == Use::Passed =>
            {
                let advice = format!(" If it is blank, a look-up finds a match for {meaning}.");
                self.repurpose(id, &written, wanted, Some("".into()), &advice);
                let is_blank = written.clone().equals("");
                query.require(is_blank.clone());
                is_blank.choose(self.look_up(*query, attribute, path, &written, &meaning), written)
            }
            (_, Some(id)) => {
                self.repurpose(
                    id,
                    &written,
                    wanted,
                    None,
                    &format!(" The template's default was {meaning}."),
                );
                written
            }
            (_, None) => self.input(&written, wanted, Some(meaning.to_string())),
        }
    }

    fn look_up(
        &mut self,
        query: Resource,
        attribute: &str,
        path: Vec<Value>,
        written: &Expr,
        meaning: &dyn Display,
    ) -> Expr {
        let message = format!("{} looks up a match for {meaning}", self.cx.target);
        self.cx
            .diagnostics
            .add(Code::Lookup, written.span, message)
            .help("check the answer in the first plan; `ignore_changes` holds on to it afterwards");
        // It may serve several resources, so it takes the findings of none.
        let made = self.cx.shared(Resource { span: Span::ROOT, ..query });
        self.memory.lookups.push(made.id);
        Expr { span: written.span, ..path.into_iter().fold(made.attribute(attribute), Expr::index) }
    }

    /// `value`, with everything in it that the source's cloud defines left to the user.
    fn supplied(&mut self, mut value: Expr, wanted: &Wanted) -> Expr {
        if !self.cx.changes_cloud() {
            return value;
        }
        if value.is_nothing() || value.as_str() == Some("") {
            return if wanted.is_vital { self.input(&Expr::absent(value.span), wanted, None) } else { value };
        }
        if is_read_from_resource(&value) {
            return value;
        }
        let optional = wanted.optional();
        let mut supply = |part: &mut Expr, wanted| *part = self.supplied(part.take(), wanted);
        match &mut value.kind {
            Kind::Hole(_) => {}
            Kind::List(parts) | Kind::Call(Op::Append, parts) => {
                let several = parts.len() > 1;
                for part in parts {
                    supply(part, if several && part.may_be_absent() { &optional } else { wanted });
                }
            }
            Kind::Call(Op::If, args) => args[1..].iter_mut().for_each(|branch| supply(branch, wanted)),
            Kind::Call(Op::Coalesce, args) => {
                supply(&mut args[0], &optional);
                supply(&mut args[1], wanted);
            }
            Kind::Call(Op::ToString | Op::ToList | Op::JsonDecode | Op::Only | Op::Split, args) => {
                supply(&mut args[0], wanted)
            }
            Kind::For(each) if each.body.any(|node| matches!(node.kind, Kind::Attribute(_))) => {
                supply(&mut each.body, wanted)
            }
            _ => return self.supplied_whole(value, wanted),
        }
        value
    }

    fn supplied_whole(&mut self, mut value: Expr, wanted: &Wanted) -> Expr {
        match &mut value.kind {
            Kind::Call(Op::Index | Op::Lookup, args) if self.is_list_of_values(&args[0]) => {
                args[0] = self.supplied(args[0].take(), wanted);
                if let Some(fallback) = args.get_mut(2) {
                    *fallback = self.supplied(fallback.take(), &wanted.optional());
                }
                value
            }
            Kind::Local(_) => {
                let held = Expr { span: value.span, ..self.cx.env.resolve(&value).clone() };
                self.supplied(held, wanted)
            }
            &mut Kind::Parameter(id) if self.memory.uses.of(id) < Use::Inspected => {
                let is_blank = |default: &Value| default.is_null() || default.as_str() == Some("");
                let may_stay_blank = !wanted.is_vital || self.memory.uses.of(id) == Use::TestedForBlank;
                let default =
                    self.cx.env.sample(&value).filter(|default| is_blank(default) && may_stay_blank);
                self.repurpose(id, &value, wanted, default, "");
                value
            }
            _ => self.input(&value, wanted, None),
        }
    }

    /// Whether all that `collection` holds is of the kind of the item that is taken from it.
    fn is_list_of_values(&self, collection: &Expr) -> bool {
        let ty = self.cx.env.ty(collection);
        let is_attribute = collection.any(|node| matches!(node.kind, Kind::Attribute(_)));
        is_attribute || ty.is_list() && !ty.element().is_map() && !ty.element().is_list()
    }

    /// Makes a parameter take a value of the target's cloud.
    fn repurpose(
        &mut self,
        id: ParameterId,
        usage: &Expr,
        wanted: &Wanted,
        default: Option<Value>,
        advice: &str,
    ) {
        let old = self.cx.env.parameter(id);
        let (cloud, noun, span) = (self.cx.target.cloud(), &wanted.noun, old.span);
        let is_list = old.value_type().is_list();
        let limit = match &default {
            None if wanted.is_vital && is_list => Some(Limit::MinLength(1)),
            Some(default) if !wanted.among.contains(default) => None,
            _ => (!wanted.among.is_empty()).then(|| Limit::OneOf(wanted.among.clone())),
        };
        let message =
            format!("`{}` now takes the {noun} on {cloud}, without its former default and limits", old.name);
        let subject = if is_list { format!("Each {noun}") } else { format!("The {noun}") };
        let parameter = Parameter {
            default: default.map(|default| Expr::literal(default, span)),
            constraints: limit.into_iter().map(|limit| Constraint { limit, span }).collect(),
            violation: None,
            description: Some(Text::Plain(format!("{subject} on {cloud}.{advice}"))),
            ..old.clone()
        };
        self.cx.redefine(id, parameter);
        self.report(Code::NewInput, usage.span, message);
    }

    /// A new input in place of `written`. Equal constants share one.
    fn input(&self, written: &Expr, wanted: &Wanted, meaning: Option<String>) -> Expr {
        let (env, cloud, noun) = (&self.cx.env, self.cx.target.cloud(), &wanted.noun);
        let owner = &self.source().name;
        let former = meaning.or_else(|| match written.kind {
            Kind::Parameter(id) => Some(format!("the parameter `{}`", env.parameter(id).name)),
            _ => env.constant(written)?.to_text().map(|text| format!("`{text}`")),
        });
        let (name, description) = match &former {
            Some(former) => {
                (noun.clone(), format!("The {noun} on {cloud} that takes the place of {former}."))
            }
            None => (format!("{owner} {noun}"), format!("The {noun} on {cloud} for `{owner}`.")),
        };
        let message = match former {
            Some(former) => format!("no {noun} on {cloud} is known for {former}"),
            None if written.is_nothing() => {
                format!("the source may leave the {noun} to its cloud; on {cloud} it must be given")
            }
            None => format!("this {noun} cannot be translated to {cloud}"),
        };
        let hole = Hole::new(
            Diagnostic::new(Code::MissingValue, written.span, message),
            name.to_snake_case(),
            description,
        );
        let ty = if env.ty(written).is_list() { Type::list(Type::STRING) } else { Type::STRING };
        Hole { ty, ..hole }.into()
    }
}
