//! A dialect to its own cloud's provider, a type at a time.
//!
//! A rule in `catalog/rules/` is rows that rename and translate properties. Where the shape
//! changes, it also names one of the functions here, which works on the same [`Draft`].

mod aos;
mod ros;
mod rows;

use super::mapper::{Made, Repeat};
use super::props::Props;
use super::{Mapper, Way};
use crate::catalog::Rule;
use crate::ir::{Resource, ResourceId};
use crate::route::Vocabulary;

type Function = fn(Draft, &mut Mapper<'_>);

const FUNCTIONS: &[(&str, Function)] = &[
    ("ros-vswitch", ros::network::vswitch),
    ("ros-eip", ros::network::eip),
    ("ros-eip-association", ros::network::eip_association),
    ("ros-security-group", ros::firewall::group),
    ("ros-security-group-rule", ros::firewall::standalone_rule),
    ("ros-instance", ros::server::instance),
    ("ros-instance-group", ros::server::instance_group),
    ("aos-named", aos::named),
    ("aos-subnet", aos::subnet),
    ("aos-security-group-rule", aos::security_group_rule),
    ("aos-eip", aos::eip),
    ("aos-server", aos::server),
];

pub fn function_named(name: &str) -> Option<Function> {
    FUNCTIONS.iter().find(|(known, _)| *known == name).map(|(_, function)| *function)
}

pub struct Direct(pub Vocabulary);

impl Way for Direct {
    fn converts(&self, type_name: &str) -> bool {
        self.0.rule(type_name).is_some_and(|rule| rule.to.is_some())
    }

    fn convert(&self, ids: &[ResourceId], cx: &mut Mapper<'_>) {
        for &id in ids {
            let Some(rule @ Rule { to: Some(to), .. }) = self.0.rule(&cx.sources[&id].type_name) else {
                continue;
            };
            let draft = Draft { id, rule, props: cx.props(id), resource: cx.begin(id, to, "") };
            match rule.code.as_deref().and_then(function_named) {
                Some(function) => function(draft, cx),
                None => _ = draft.filled(cx).emit(cx),
            }
        }
    }
}

/// A source resource on its way to its main target resource.
pub struct Draft {
    id: ResourceId,
    rule: &'static Rule,
    props: Props,
    resource: Resource,
}

impl Draft {
    /// Applies the rule's rows to the properties that are left.
    fn filled(mut self, cx: &mut Mapper<'_>) -> Self {
        rows::apply(self.rule, &mut self.props, &mut self.resource, cx);
        self
    }

    fn emit(self, cx: &mut Mapper<'_>) -> Made {
        let made = cx.emit(self.resource);
        for (attribute, target) in &self.rule.attributes {
            cx.publish(self.id, attribute, made.attribute(target));
        }
        made
    }

    /// Each of the rule's attributes becomes a list.
    fn emit_repeated(self, repeat: &Repeat, cx: &mut Mapper<'_>) -> Made {
        let made = cx.emit_repeated(self.resource, repeat);
        for (attribute, target) in &self.rule.attributes {
            cx.publish(self.id, attribute, repeat.collect(made.attribute(target)));
        }
        made
    }
}
