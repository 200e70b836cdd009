//! What readers use to lift source resources into the model.

pub mod referrers;

use super::attribute::Export;
use super::choice::Choice;
use super::each::Each;
use super::link::Link;
use super::nodes::{Concept, Model, Node};
use crate::ir::{Expr, Op, ResourceId};
use crate::map::engine::props::{Item, Props};
use crate::map::engine::{Mapper, Repeat};
use crate::report::Code;
use crate::source::Span;
use crate::value::Value;
use referrers::Referrers;

/// Takes the properties of one source resource, and adds its concept to the model.
pub type Reader = fn(&mut Lifter, &mut Props);

/// The reader for each source type.
pub type Readers = &'static [(&'static str, Reader)];

/// The context in which one source resource is read. Readers take it as `lifter`.
pub struct Lifter<'l, 'm> {
    pub origin: ResourceId,
    pub span: Span,
    pub model: &'l mut Model,
    pub referrers: &'l mut Referrers,
    pub cx: &'l mut Mapper<'m>,
}

impl Lifter<'_, '_> {
    /// Adds the node for this resource. `exports` says what the attributes of its type mean.
    pub fn add(&mut self, concept: impl Concept, exports: &'static [Export]) {
        self.add_repeated(concept, None, exports);
    }

    /// Like [`Self::add`], for a type that creates several instances.
    pub fn add_repeated(
        &mut self,
        concept: impl Concept,
        repeat: Option<Repeat>,
        exports: &'static [Export],
    ) {
        self.model.nodes.push(Node { origin: self.origin, concept: Box::new(concept), repeat, exports });
    }

    /// A link to the resource itself, by its attribute `id`.
    pub fn own_link(&self, id: &str) -> Link {
        self.model.origins[&self.origin].link(id, self.span)
    }

    /// A literal if the value is the same in every deployment.
    pub fn fold(&self, value: Expr) -> Expr {
        match self.cx.env.constant(&value) {
            Some(constant) => value.constant(constant),
            None => self.cx.env.simplify(value),
        }
    }

    pub fn report(&mut self, code: Code, span: Span, message: impl Into<String>) {
        self.cx.diagnostics.add(code, span, message);
    }

    /// The repetition for `amount` instances; `None` for one.
    pub fn repeat(&self, amount: Option<Expr>) -> Option<Repeat> {
        let amount = self.cx.env.simplify(amount?.or_value(1).apply(Op::ToNumber));
        (amount.as_integer() != Some(1)).then(|| Repeat::times(amount))
    }

    /// A string property. An empty string counts as not given.
    pub fn text(&mut self, props: &mut Props, name: &str) -> Option<Expr> {
        let text = self.cx.env.simplify(props.text(name)?);
        Some(text).filter(|text| text.as_str() != Some(""))
    }

    pub fn link(&mut self, props: &mut Props, name: &str) -> Option<Link> {
        self.text(props, name).map(Link)
    }

    /// A required string property. If the source lacks it anyway, the result is absent.
    pub fn required_text(&mut self, props: &mut Props, name: &str) -> Expr {
        self.text(props, name).unwrap_or(Expr::absent(props.span))
    }

    /// A boolean property with a default.
    pub fn switch(&self, props: &mut Props, name: &str, default: bool) -> Expr {
        self.fold(props.take_or(name, default).apply(Op::ToBool))
    }

    /// A boolean property in which null means false. `None` if the source does not have it.
    pub fn flag(&self, props: &mut Props, name: &str) -> Option<Expr> {
        Some(self.fold(props.flag(name)?.or_value(false)))
    }

    /// A string property, as a list of one.
    pub fn text_as_list(&mut self, props: &mut Props, name: &str) -> Option<Expr> {
        self.text(props, name).map(|id| Expr::list([id.clone()], id.span))
    }

    /// Whether `value` is never null.
    pub fn is_present(&self, value: &Expr) -> bool {
        self.cx.env.constant(&value.clone().is_null()) == Some(false.into())
    }

    /// The items of `list`.
    pub fn each(&self, list: Option<Expr>) -> Vec<Each<Expr>> {
        list.map(|list| Each::of_list(&self.cx.env.simplify(list), &self.cx.env)).unwrap_or_default()
    }

    /// A property that is a list of records, each read by `read`.
    pub fn records<T>(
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
    pub fn is_referenced_by(&mut self, type_name: &'static str) -> bool {
        self.referrers.by_type(type_name, self.cx).contains(&self.origin)
    }

    /// The resources of a type whose `property` may refer to the one that is being lifted.
    pub fn referrers(&mut self, type_name: &'static str, property: &'static str) -> Vec<ResourceId> {
        self.referrers
            .by_property(type_name, property, self.cx)
            .by_link
            .naming(self.origin)
            .copied()
            .collect()
    }

    /// Leaves the resource out of the model. `why` completes "it is dropped: ...".
    pub fn drop_resource(&mut self, props: &mut Props, code: Code, why: &str) {
        props.discard();
        self.cx.report_dropped(self.origin, code, why);
    }

    /// Takes a property, and returns whether it can have a value other than `usual`.
    pub fn may_differ(&mut self, props: &mut Props, name: &str, usual: &str) -> bool {
        props.take_written(name).is_some_and(|value| !self.stays(name, &value, &[usual]))
    }

    /// Like [`Self::has_no_effect`], and also true if the result can refuse the inputs that give another value.
    fn stays(&mut self, name: &str, value: &Expr, neutral: &[&str]) -> bool {
        let is_neutral = || {
            value
                .clone()
                .is_null()
                .choose(value.constant(true), value.clone().apply(Op::ToString).is_one_of(neutral.to_vec()))
        };
        self.has_no_effect(name, value, neutral)
            || self.cx.insist_on(is_neutral(), self.origin, &format!("`{name}` is not carried over"))
    }

    /// Takes a property that the model lacks. It is a loss, unless its value is always one of `neutral`.
    pub fn no_effect_if(&mut self, props: &mut Props, name: &str, neutral: &[&str]) {
        if let Some(value) = props.take_written(name).filter(|value| !self.stays(name, value, neutral)) {
            let message = format!("`{name}` is not carried over: the result behaves as with {}", neutral[0]);
            self.report(Code::UnmappedProperty, value.span, message);
        }
    }

    /// Whether the `value` of the property `name` is always one of `neutral`. If so, adds a note.
    pub fn has_no_effect(&mut self, name: &str, value: &Expr, neutral: &[&str]) -> bool {
        let has_no_effect =
            self.is_always(value, |text| neutral.iter().any(|word| word.eq_ignore_ascii_case(text)));
        if has_no_effect {
            self.report(Code::NoEffect, value.span, format!("`{name}` has no effect with this value"));
        }
        has_no_effect
    }

    /// Whether `value` passes `test` in every deployment that gives it.
    pub fn is_always(&self, value: &Expr, test: impl Fn(&str) -> bool) -> bool {
        let passes = |value: &Value| value.is_null() || value.to_text().is_some_and(|text| test(&text));
        self.cx.env.possible_values(value).is_some_and(|values| values.iter().all(passes))
    }

    /// Whether `word` is among `yes`. A word that is in neither list is reported.
    pub fn is_among(&mut self, word: Expr, yes: &[&str], no: &[&str]) -> Expr {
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

    /// A cloud-specific value, whose meaning `parse` gives. If the cloud does not change, it is kept as it is.
    pub fn choice<T>(&self, written: Option<Expr>, parse: &dyn Fn(&str) -> Option<T>) -> Choice<T> {
        let written = self.cx.env.simplify(written.unwrap_or(Expr::absent(self.span)));
        match self.cx.changes_cloud() {
            true => Choice::read(&written, parse, &self.cx.env, &self.model.uses),
            false => Choice::opaque(written),
        }
    }

    /// A list of records with the members `key` and `value`, as a map.
    pub fn tags(&mut self, props: &mut Props, name: &str, [key, value]: [&str; 2]) -> Option<Expr> {
        props.pairs(name, key, value, &self.cx.env)
    }
}

/// Takes a property for which the target uses its own equivalent, and adds a note. `instead` describes that.
pub fn like_for_like(lifter: &mut Lifter, props: &mut Props, name: &str, instead: &str) {
    if let Some(value) = props.take_written(name) {
        lifter.report(Code::Equivalent, value.span, format!("`{name}` is not kept: {instead}"));
    }
}
