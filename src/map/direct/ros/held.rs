//! The [`Setting`]s of databases, such as whitelists, whose values may come from the host's own users.
//!
//! The host's rule takes them in with [`held_by`]. A setting's own rule only reports one that no
//! host can take.

use super::order::abandon;
use super::settings::Setting;
use crate::collections::HashSet;
use crate::ir::{Expr, Op, Resource, ResourceId};
use crate::map::Mapper;
use crate::map::direct::{Draft, Functions};
use crate::map::props::Props;
use crate::value::Value;

pub const FUNCTIONS: Functions = &[("ros-held-setting", setting)];

const KINDS: &[Setting] = &[
    Setting {
        type_name: "ALIYUN::RDS::DBInstanceParameterGroup",
        key: "DBInstanceId",
        host_type: "ALIYUN::RDS::DBInstance",
    },
    Setting {
        type_name: "ALIYUN::RDS::DBInstanceSecurityIps",
        key: "DBInstanceId",
        host_type: "ALIYUN::RDS::DBInstance",
    },
    Setting {
        type_name: "ALIYUN::REDIS::Whitelist",
        key: "InstanceId",
        host_type: "ALIYUN::REDIS::Instance",
    },
    Setting {
        type_name: "ALIYUN::Memcache::Whitelist",
        key: "InstanceId",
        host_type: "ALIYUN::Memcache::Instance",
    },
    Setting {
        type_name: "ALIYUN::POLARDB::DBClusterAccessWhiteList",
        key: "DBClusterId",
        host_type: "ALIYUN::POLARDB::DBCluster",
    },
    Setting {
        type_name: "ALIYUN::POLARDB::DBNodes",
        key: "DBClusterId",
        host_type: "ALIYUN::POLARDB::DBCluster",
    },
    Setting {
        type_name: "ALIYUN::ADBLake::ResourceGroupAccountBinding",
        key: "GroupName",
        host_type: "ALIYUN::ADBLake::ResourceGroup",
    },
];

pub(super) struct Held {
    pub id: ResourceId,
    pub props: Props,
    pub condition: Option<Expr>,
}

impl Held {
    /// `value` where the setting exists, else `otherwise`.
    pub fn or_else(&self, value: Expr, otherwise: Expr) -> Expr {
        match &self.condition {
            Some(condition) => condition.clone().choose(value, otherwise),
            None => value,
        }
    }

    /// Appends `items` to a list argument of the host, where the setting exists.
    pub fn extend(&self, host: &mut Resource, argument: &str, items: Expr) {
        let earlier = host.properties.get(argument).cloned();
        let all = earlier.iter().fold(items, |items, earlier| {
            earlier.clone().or_value(Value::List(Vec::new())).with(Op::Append, [items])
        });
        host.set(argument, self.or_else(all, earlier.unwrap_or(Expr::absent(self.props.span))));
    }
}

fn setting(mut draft: Draft, cx: &mut Mapper<'_>) {
    let Some(kind) = kind_of(draft.id, cx) else { return };
    match kind.host(draft.id, cx) {
        None => kind.report_no_host(draft.id, cx),
        Some(host) if makes_cycle(draft.id, host, cx) => {
            abandon(
                &mut draft,
                "the provider sets this on its host, which must exist before the values are known",
                cx,
            );
        }
        Some(_) => {}
    }
    draft.props.discard();
}

/// The settings of type `type_name` that `host` has to take in.
pub(super) fn held_by(host: &mut Draft, type_name: &str, cx: &mut Mapper<'_>) -> Vec<Held> {
    let mut held = Vec::new();
    for kind in KINDS.iter().filter(|kind| kind.type_name == type_name) {
        for id in kind.of(host.id, cx) {
            if !makes_cycle(id, host.id, cx) {
                host.resource.includes.push(id);
                cx.absorb(id);
                held.push(Held {
                    id,
                    props: kind.props(id, cx),
                    condition: cx.sources[&id].condition.clone(),
                });
            }
        }
    }
    held
}

fn kind_of(id: ResourceId, cx: &Mapper<'_>) -> Option<&'static Setting> {
    let type_name = cx.source.canonical(&cx.sources[&id].type_name);
    KINDS.iter().find(|kind| kind.type_name == type_name)
}

/// The host will wait for all that its settings read, and so will every other host.
fn makes_cycle(id: ResourceId, host: ResourceId, cx: &Mapper<'_>) -> bool {
    let (mut pending, mut seen) = (read_by(id, cx), HashSet::default());
    while let Some(next) = pending.pop() {
        if seen.insert(next) {
            pending.extend(cx.env.referenced(&cx.sources[&next]));
            let settings = KINDS.iter().flat_map(|kind| kind.of(next, cx));
            pending.extend(settings.flat_map(|setting| read_by(setting, cx)));
        }
    }
    seen.contains(&host)
}

/// The resources that the values of a setting come from.
fn read_by(id: ResourceId, cx: &Mapper<'_>) -> Vec<ResourceId> {
    let mut values = Resource { depends_on: Vec::new(), ..cx.sources[&id].clone() };
    kind_of(id, cx).iter().for_each(|kind| _ = values.properties.shift_remove(kind.key));
    cx.env.referenced(&values)
}
