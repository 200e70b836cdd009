//! The schema of a property, and of the members of a record.

use std::net::{IpAddr, Ipv4Addr};
use std::ops::Deref;
use std::sync::OnceLock;

use ipnet::IpNet;
use serde::{Deserialize, Deserializer, de};
use serde_untagged::UntaggedEnumVisitor;

use super::blob;
use crate::collections::{HashMap, HashSet, IndexMap};
use crate::ir::{Limit, Type};
use crate::value::Value;
use crate::value::regex::compiled;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FieldKind {
    #[default]
    Any,
    String,
    Integer,
    Number,
    Bool,
    List,
    Map,
    Record,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Json,
    Regex,
    Cidr,
    Ip,
    Ipv4,
}

/// The type, constraints and flags of a property or an attribute.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Field {
    #[serde(rename = "is")]
    pub kind: FieldKind,
    /// Each item of a list or member of a map.
    pub of: Option<Box<Field>>,
    /// The members of a record.
    #[serde(deserialize_with = "members")]
    pub fields: Fields,
    pub partial: bool,

    pub required: bool,
    pub read_only: bool,
    /// Terraform writes this list as nested blocks.
    pub block: bool,
    pub unordered: bool,
    /// A change to it replaces the resource.
    pub replaces: bool,
    pub sensitive: bool,
    pub deprecated: bool,
    /// No document of the vendor shows it: it may be read, but never written.
    pub unattested: bool,
    pub default: Option<Value>,
    /// The default comes from the vendor's prose and not its schema. It is mostly that of the API.
    pub described: bool,
    /// The siblings that decide whether the provider ignores it.
    pub suppressed_by: Vec<String>,

    pub one_of: Vec<Value>,
    none_of: Vec<Value>,
    ignore_case: bool,
    min: Option<Value>,
    max: Option<Value>,
    min_length: Option<i64>,
    pub max_length: Option<i64>,
    pattern: Option<String>,
    not_pattern: Option<String>,
    format: Option<Format>,
    any_of: Vec<Field>,
    all_of: Vec<Field>,

    /// These four name paths from the top of the type, such as `bandwidth.0.size`.
    pub conflicts_with: Vec<String>,
    pub exactly_one_of: Vec<String>,
    pub at_least_one_of: Vec<String>,
    pub required_with: Vec<String>,

    /// Cached, as a look-up's records are large and their type is asked for at each use.
    #[serde(skip)]
    ty: OnceLock<Type>,
    #[serde(skip)]
    refuses_blank: OnceLock<bool>,
}

/// A record that several fields have, stored once under a name.
#[derive(Deserialize)]
struct SharedRecord {
    fields: Fields,
}

/// Written out, or as the name of a [`SharedRecord`].
fn members<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Fields, D::Error> {
    let shared =
        |name: &str| blob::get::<SharedRecord>(["record", "", name]).map(|record| record.fields.clone());
    UntaggedEnumVisitor::new()
        .string(|name| shared(name).ok_or_else(|| de::Error::custom(format!("there is no record {name}"))))
        .map(|members| members.deserialize())
        .deserialize(deserializer)
}

impl Field {
    /// The field at a dotted path, which steps through lists without an index.
    pub fn at<'a>(fields: &'a Fields, path: &str) -> Option<&'a Self> {
        let mut steps = path.split('.');
        let first = fields.get(steps.next()?)?;
        steps.try_fold(first, |field, step| match field.kind {
            FieldKind::Map => field.of.as_deref(),
            _ => field.members().get(step),
        })
    }

    /// The members of this record, or of each record in this list.
    pub fn members(&self) -> &Fields {
        self.of.as_ref().map_or(&self.fields, |item| &item.fields)
    }

    /// Whether a template has to give it.
    pub fn is_mandatory(&self) -> bool {
        self.required && self.default.is_none()
    }

    pub fn ty(&self) -> Type {
        self.ty.get_or_init(|| self.derive_type()).clone()
    }

    fn derive_type(&self) -> Type {
        let element = || self.of.as_deref().map_or(Type::ANY, Self::ty);
        match self.kind {
            FieldKind::Any => Type::ANY,
            FieldKind::String => Type::STRING,
            FieldKind::Integer => Type::INTEGER,
            FieldKind::Number => Type::NUMBER,
            FieldKind::Bool => Type::BOOL,
            FieldKind::List => Type::list(element()),
            FieldKind::Map => Type::map(element()),
            FieldKind::Record => {
                Type::record(self.fields.iter().map(|(name, field)| (name.clone(), field.ty())))
            }
        }
    }

    /// Whether it or its items have a constraint that [`Self::violation`] checks.
    pub fn restricts(&self) -> bool {
        let has_list = !(self.one_of.is_empty() && self.none_of.is_empty());
        let has_rules = !(self.any_of.is_empty() && self.all_of.is_empty());
        let has_bound =
            self.min.is_some() || self.max.is_some() || self.min_length.or(self.max_length).is_some();
        let has_pattern = self.pattern.is_some() || self.not_pattern.is_some() || self.format.is_some();
        has_list
            || has_rules
            || has_bound
            || has_pattern
            || self.of.as_ref().is_some_and(|item| item.restricts())
    }

    pub fn refuses_blank(&self) -> bool {
        *self.refuses_blank.get_or_init(|| self.violation(&"".into()).is_some())
    }

    /// The constraint that `value` breaks, worded to complete "it must ...". The items of a collection are
    /// not checked.
    pub fn violation(&self, value: &Value) -> Option<String> {
        let text = value.as_text();
        let is_among = |values: &[Value]| {
            let is_same = |other: &Value| match (&text, other.as_text()) {
                (Some(text), Some(other)) if self.ignore_case => text.eq_ignore_ascii_case(&other),
                (text, other_text) => other == value || (text.is_some() && *text == other_text),
            };
            values.iter().any(is_same)
        };
        let number = value.to_number();
        let bound = |bound: &Option<Value>| bound.as_ref()?.to_number().filter(|_| number.is_some());
        let length =
            value.as_list().map(<[Value]>::len).or(value.as_str().map(str::len)).map(|len| len as i64);
        let broken = [
            (text.is_some() && !self.one_of.is_empty() && !is_among(&self.one_of))
                .then(|| Limit::OneOf(self.one_of.clone())),
            is_among(&self.none_of).then(|| Limit::NoneOf(self.none_of.clone())),
            bound(&self.min).filter(|min| number.as_ref() < Some(min)).map(Limit::AtLeast),
            bound(&self.max).filter(|max| number.as_ref() > Some(max)).map(Limit::AtMost),
            self.min_length.filter(|min| length.is_some_and(|length| length < *min)).map(Limit::MinLength),
            self.max_length.filter(|max| length.is_some_and(|length| length > *max)).map(Limit::MaxLength),
        ];
        let alternatives =
            || self.any_of.iter().map(|rule| rule.violation(value)).collect::<Option<Vec<_>>>();
        (broken.into_iter().flatten().next().map(|limit| limit.to_string()))
            .or_else(|| self.text_violation(value.as_str()?))
            .or_else(|| self.all_of.iter().find_map(|rule| rule.violation(value)))
            .or_else(|| alternatives().filter(|all| !all.is_empty()).map(|all| all.join(", or ")))
    }

    fn text_violation(&self, text: &str) -> Option<String> {
        let matches = |pattern: &String| compiled(pattern).ok().map(|regex| regex.is_match(text));
        if let Some(pattern) = self.pattern.as_ref().filter(|pattern| matches(pattern) == Some(false)) {
            return Some(format!("match {pattern}"));
        }
        if let Some(pattern) = self.not_pattern.as_ref().filter(|pattern| matches(pattern) == Some(true)) {
            return Some(format!("not match {pattern}"));
        }
        let (is_valid, wanted) = match self.format? {
            Format::Json => (serde_json::from_str::<Value>(text).is_ok(), "be JSON"),
            Format::Regex => (true, "be a regular expression"),
            Format::Cidr => {
                (text.parse::<IpNet>().is_ok_and(|net| net == net.trunc()), "be a network in CIDR form")
            }
            Format::Ip => (text.parse::<IpAddr>().is_ok(), "be an IP address"),
            Format::Ipv4 => (text.parse::<Ipv4Addr>().is_ok(), "be an IPv4 address"),
        };
        (!is_valid).then(|| wanted.to_owned())
    }
}

/// The members of a record. There may be hundreds, so the few that matter even when unset are indexed.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "IndexMap<String, Field>")]
pub struct Fields {
    all: IndexMap<String, Field>,
    bound: Vec<usize>,
    defaults: HashMap<String, Value>,
    unattested: HashSet<String>,
}

impl Fields {
    /// The members to check even when unset: required ones, and those with a rule such as `conflicts_with`.
    /// Deprecated ones are left out.
    pub fn bound(&self) -> impl Iterator<Item = (&String, &Field)> {
        self.bound.iter().filter_map(|position| self.all.get_index(*position))
    }

    pub fn default_of(&self, name: &str) -> Option<&Value> {
        self.defaults.get(name)
    }

    pub fn is_unattested(&self, name: &str) -> bool {
        self.unattested.contains(name)
    }

    /// Those that a template has to give.
    pub fn mandatory(&self) -> impl Iterator<Item = (&String, &Field)> {
        self.bound().filter(|(_, field)| field.is_mandatory())
    }
}

impl From<IndexMap<String, Field>> for Fields {
    fn from(all: IndexMap<String, Field>) -> Self {
        let companions: Vec<_> =
            all.values().flat_map(|field| &field.required_with).map(|path| sibling(path)).collect();
        let is_bound = |(name, field): (&String, &Field)| {
            let relations = [&field.exactly_one_of, &field.at_least_one_of, &field.conflicts_with];
            let is_related =
                relations.iter().any(|others| !others.is_empty()) || companions.contains(&name.as_str());
            !field.deprecated && (field.is_mandatory() || is_related)
        };
        let bound = all.iter().enumerate().filter_map(|(at, entry)| is_bound(entry).then_some(at)).collect();
        let defaults =
            all.iter().filter_map(|(name, field)| Some((name.clone(), field.default.clone()?))).collect();
        let unattested =
            all.iter().filter(|(_, field)| field.unattested).map(|(name, _)| name.clone()).collect();
        Self { all, bound, defaults, unattested }
    }
}

impl Deref for Fields {
    type Target = IndexMap<String, Field>;

    fn deref(&self) -> &Self::Target {
        &self.all
    }
}

/// The last step of a path such as `bandwidth.0.size`.
pub fn sibling(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or(path)
}
