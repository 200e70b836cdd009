//! One writer for both of Alibaba Cloud's vocabularies.
//!
//! A writer names types, properties and attributes as ROS does. For the alicloud provider, the
//! catalog's built-in rule for that ROS type supplies the other spelling. Only the rule's names and
//! words are used. Its code is not run, as that imitates ROS's defaults, which the source never had.

use crate::catalog::{Encoding, Row, Rule};
use crate::ir::{Context, Expr, Kind, Op, Resource};
use crate::map::engine::EmittedResource;
use crate::map::model::lower::values::pairs;
use crate::map::model::{Attribute, Attributes, Labels, Link, LowerContext};
use crate::route::Vocabulary;
use crate::source::Span;
use crate::value::Value;

/// A resource for Alibaba Cloud that is being written.
pub struct Draft {
    pub resource: Resource,
    rule: Option<&'static Rule>,
    is_ros: bool,
}

pub fn is_ros(out: &LowerContext) -> bool {
    out.cx.target == Vocabulary::Ros
}

/// The id of the account that deploys the result.
pub fn own_account(out: &mut LowerContext) -> Expr {
    match is_ros(out) {
        true => Kind::Context(Context::Account).at(out.span()),
        false => out.cx.shared(Resource::new("current", "data.alicloud_account", Span::ROOT)).attribute("id"),
    }
}

impl Draft {
    pub fn begin(ros_type: &str, out: &LowerContext) -> Self {
        let (rule, is_ros) = (Vocabulary::Ros.rule(ros_type).map(|rule| &**rule), is_ros(out));
        let provider_type = rule.and_then(|rule| rule.to.as_deref()).filter(|_| !is_ros);
        Self { resource: out.begin(provider_type.unwrap_or(ros_type)), rule, is_ros }
    }

    /// Begins a resource with all three labels. `name` is the property for its name.
    pub fn labelled(ros_type: &str, name: &str, labels: &mut Labels, out: &LowerContext) -> Self {
        let mut draft = Self::begin(ros_type, out);
        draft.set(name, labels.name.take());
        draft.set("Description", labels.description.take());
        draft.set("Tags", labels.tags.take());
        draft
    }

    /// Sets the ROS property at `path`, as in `HealthCheck.Interval`, or the provider's argument for it.
    /// Tags are given as a map, and what ROS writes with commas as a list.
    pub fn set(&mut self, path: &str, value: impl Into<Option<Expr>>) {
        let Some(value) = value.into() else { return };
        let row = self.rule.and_then(|rule| rule.properties.get(path));
        match row {
            Some(row @ Row { to: Some(argument), .. }) if !self.is_ros => {
                self.set_at(argument, respelled(value, row))
            }
            _ => self.set_at(path, encoded(value, row.and_then(|row| row.encoding.as_ref()))),
        }
    }

    pub fn set_value(&mut self, path: &str, value: impl Into<Value>) {
        self.set(path, Expr::literal(value, self.resource.span));
    }

    /// For a property that the rule leaves to its code, and so has no row for.
    pub fn set_either(&mut self, [ros, provider]: [&str; 2], value: impl Into<Option<Expr>>) {
        value
            .into()
            .into_iter()
            .for_each(|value| self.set_at(if self.is_ros { ros } else { provider }, value));
    }

    /// Sets the VPC beside a subnet. Only ROS asks for it.
    pub fn set_network(&mut self, network: Option<Link>, subnet: Option<&Link>, out: &mut LowerContext) {
        match self.is_ros {
            true => self.set("VpcId", out.network_of(network, subnet)),
            false => out.omit(network.map(|link| link.0), "the subnet decides the VPC"),
        }
    }

    fn set_at(&mut self, path: &str, value: Expr) {
        let Some((property, member)) = path.split_once('.') else { return self.resource.set(path, value) };
        let record = self.resource.properties.entry(property.into());
        if let Kind::Map(members) = &mut record.or_insert(Kind::Map(Vec::new()).at(self.resource.span)).kind {
            members.push((value.constant(member), value));
        }
    }

    pub fn emit(self, out: &mut LowerContext) -> EmittedResource {
        out.emit(self.resource)
    }

    /// Emits it, and gives one of its ROS attributes.
    pub fn emit_for(self, name: &'static str, out: &mut LowerContext) -> Expr {
        let name = self.attribute(name);
        out.emit(self.resource).attribute(name)
    }

    /// Emits it, with the ROS attributes that give the model's.
    pub fn emit_with(self, names: &[(Attribute, &'static str)], out: &mut LowerContext) -> Attributes {
        let names: Vec<_> =
            names.iter().map(|(attribute, name)| (*attribute, self.attribute(name))).collect();
        out.emit_with(self.resource, &names)
    }

    /// The target's name for a ROS attribute.
    pub fn attribute(&self, name: &'static str) -> &'static str {
        let rule = self.rule.filter(|_| !self.is_ros);
        rule.and_then(|rule| rule.attributes.get(name)).map_or(name, String::as_str)
    }
}

/// `value` as ROS takes it.
fn encoded(value: Expr, encoding: Option<&Encoding>) -> Expr {
    match encoding {
        Some(Encoding::Pairs([key, item])) => pairs(value, [key, item]),
        Some(Encoding::Split) => value.with_value(Op::Join, ","),
        _ => value,
    }
}

/// `value` with the provider's words, and its names for the members of records.
fn respelled(mut value: Expr, row: &Row) -> Expr {
    if let Some(words) = row.values.as_ref().and_then(|table| Vocabulary::Ros.table(table)) {
        return value.map_branches(&mut |word| match word.as_str().and_then(|word| words.get(word)) {
            Some(new) => word.constant(new.clone()),
            None => word,
        });
    }
    rename_members(&mut value, row);
    value
}

/// Renames the members of the records that `value` consists of, but not of any that it only reads.
fn rename_members(value: &mut Expr, row: &Row) {
    match &mut value.kind {
        Kind::Map(members) => {
            for (key, _) in members {
                if let Some(name) = key.as_str().and_then(|key| row.properties.get(key)?.to.as_deref()) {
                    *key = key.constant(name);
                }
            }
        }
        Kind::List(parts) | Kind::Call(Op::Append, parts) => {
            parts.iter_mut().for_each(|part| rename_members(part, row))
        }
        Kind::Call(Op::If, args) => args[1..].iter_mut().for_each(|branch| rename_members(branch, row)),
        Kind::For(each) => rename_members(&mut each.body, row),
        _ => {}
    }
}
