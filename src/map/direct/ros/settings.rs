//! Where ROS has a resource, such as a whitelist, for what the provider sets on another, its host.
//!
//! The host's rule takes its settings in. A setting's own rule runs after all others, and only
//! reports one that no host took.

use super::cycles::components;
use crate::collections::HashMap;
use crate::ir::{Expr, Op, Resource, ResourceId};
use crate::map::direct::readers::{named, referring};
use crate::map::direct::records::appended;
use crate::map::direct::{Draft, Functions, restriction};
use crate::map::engine::Mapper;
use crate::map::engine::props::Props;
use crate::report::Code;
use crate::value::Value;

/// The `code` of the rule for a setting that becomes nothing by itself.
pub const CODE: &str = "ros-setting";

pub const FUNCTIONS: Functions = &[(CODE, report_unless_taken)];

/// Its host takes in only whether it exists. Its values go to a resource of its own.
pub const ENABLING: &str = "ALIYUN::ESS::ScalingGroupEnable";

/// A type of setting, its property that names the host, and the types of host.
type Setting = (&'static str, &'static str, &'static [&'static str]);

const INTERFACES: &[&str] = &["ALIYUN::ECS::NetworkInterface", "ALIYUN::ECS::Instance"];
const DATABASES: &[&str] = &["ALIYUN::RDS::DBInstance", "ALIYUN::RDS::PrepayDBInstance"];

const SETTINGS: &[Setting] = &[
    ("ALIYUN::ADBLake::ResourceGroupAccountBinding", "GroupName", &["ALIYUN::ADBLake::ResourceGroup"]),
    ("ALIYUN::ALB::BackendServerAttachment", "ServerGroupId", &["ALIYUN::ALB::ServerGroup"]),
    ("ALIYUN::ApiGateway::Deployment", "ApiId", &["ALIYUN::ApiGateway::Api"]),
    ("ALIYUN::CMS::EventRuleTargets", "RuleName", &["ALIYUN::CMS::EventRule"]),
    ("ALIYUN::CMS::MetricRuleTargets", "RuleId", &["ALIYUN::CMS::GroupMetricRule"]),
    ("ALIYUN::CloudSSO::SAMLIdentityProvider", "DirectoryId", &["ALIYUN::CloudSSO::Directory"]),
    ("ALIYUN::CloudSSO::SCIMSynchronization", "DirectoryId", &["ALIYUN::CloudSSO::Directory"]),
    (
        "ALIYUN::CloudSSO::PermissionPolicyToAccessConfigurationAddition",
        "AccessConfigurationId",
        &["ALIYUN::CloudSSO::AccessConfiguration"],
    ),
    ("ALIYUN::ECS::AssignIpv6Addresses", "NetworkInterfaceId", INTERFACES),
    ("ALIYUN::ECS::AssignPrivateIpAddresses", "NetworkInterfaceId", INTERFACES),
    ("ALIYUN::ESS::AlarmTaskEnable", "AlarmTaskId", &["ALIYUN::ESS::AlarmTask"]),
    (
        ENABLING,
        "ScalingConfigurationId",
        &["ALIYUN::ESS::ScalingConfiguration", "ALIYUN::ESS::EciScalingConfiguration"],
    ),
    ("ALIYUN::Memcache::Whitelist", "InstanceId", &["ALIYUN::Memcache::Instance"]),
    ("ALIYUN::POLARDB::DBClusterAccessWhiteList", "DBClusterId", &["ALIYUN::POLARDB::DBCluster"]),
    ("ALIYUN::POLARDB::DBNodes", "DBClusterId", &["ALIYUN::POLARDB::DBCluster"]),
    ("ALIYUN::RDS::DBInstanceParameterGroup", "DBInstanceId", DATABASES),
    ("ALIYUN::RDS::DBInstanceSecurityIps", "DBInstanceId", DATABASES),
    ("ALIYUN::REDIS::Whitelist", "InstanceId", &["ALIYUN::REDIS::Instance", "ALIYUN::REDIS::PrepayInstance"]),
];

fn setting(type_name: &str) -> Option<&'static Setting> {
    SETTINGS.iter().find(|(known, ..)| *known == type_name)
}

/// The types of setting that a host of this type has.
pub fn types_for(host_type: &str) -> impl Iterator<Item = &'static str> {
    SETTINGS.iter().filter(move |(.., hosts)| hosts.contains(&host_type)).map(|(type_name, ..)| *type_name)
}

/// The host of the setting `id`, if it is in the template and neither has copies.
pub fn host_of(id: ResourceId, cx: &Mapper<'_>) -> Option<ResourceId> {
    let source = &cx.sources[&id];
    let (_, key, hosts) = setting(&source.type_name)?;
    let host = hosts.iter().find_map(|host| named(source.properties.get(*key)?, host, cx))?;
    (source.count.is_none() && cx.sources[&host].count.is_none()).then_some(host)
}

/// The settings of a type that name `host` in any way, whether or not it can take them in.
pub fn naming(host: ResourceId, type_name: &str, cx: &Mapper<'_>) -> Vec<ResourceId> {
    setting(type_name).map_or_else(Vec::new, |(_, key, _)| referring(host, type_name, key, cx).to_vec())
}

pub fn can_take(host: ResourceId, id: ResourceId, cx: &Mapper<'_>) -> bool {
    let source = &cx.sources[&id];
    // A user's rule may have made it a resource of its own.
    let rule = cx.rule(&source.type_name).filter(|rule| rule.code.is_some());
    host_of(id, cx) == Some(host)
        && rule.is_some_and(|rule| restriction(rule, source, cx).is_none())
        && !makes_cycle(id, host, cx)
}

pub fn is_taken(id: ResourceId, cx: &Mapper<'_>) -> bool {
    cx.published.contains_key(&id)
}

/// Takes in each setting of a type that `host` can take.
pub fn held_by(host: &mut Draft, type_name: &str, cx: &mut Mapper<'_>) -> Vec<Held> {
    let mut ids = naming(host.id, type_name, cx);
    ids.retain(|id| can_take(host.id, *id, cx));
    ids.into_iter().map(|id| Held::take(id, host, cx)).collect()
}

/// A setting that has become part of its host.
pub struct Held {
    pub id: ResourceId,
    /// Without the one that names the host.
    pub props: Props,
    pub condition: Option<Expr>,
}

impl Held {
    pub fn take(id: ResourceId, host: &mut Draft, cx: &mut Mapper<'_>) -> Self {
        let (source, mut props) = (&cx.sources[&id], cx.props(id));
        setting(&source.type_name).and_then(|(_, key, _)| props.take(key));
        host.resource.includes.push(id);
        inherit_order(id, host, cx);
        cx.absorb(id);
        Self { id, props, condition: source.condition.clone() }
    }

    /// `value` where the setting exists, else `otherwise`.
    pub fn or_else(&self, value: Expr, otherwise: Expr) -> Expr {
        match &self.condition {
            Some(condition) => condition.clone().choose(value, otherwise),
            None => value,
        }
    }

    /// `list` where the setting exists, else an empty one.
    pub fn or_empty(&self, list: Expr) -> Expr {
        self.or_else(list, Expr::list([], self.props.span))
    }
}

/// Appends to a list argument of the host the list of each setting that exists. Where none does, the
/// argument stays as it is.
pub fn extend(host: &mut Resource, argument: &str, lists: Vec<(&Held, Expr)>) {
    let (earlier, span, count) = (host.properties.get(argument).cloned(), host.span, lists.len());
    let conditions: Option<Vec<_>> = lists.iter().map(|(held, _)| held.condition.clone()).collect();
    let certain = |list: Expr| list.or_value(Value::List(Vec::new()));
    let lists =
        lists.into_iter().map(|(held, list)| if count == 1 { list } else { held.or_empty(certain(list)) });
    let all = appended(earlier.clone().map(certain).into_iter().chain(lists)).filter(|_| count > 0);
    let Some(all) = all else { return };
    let value = match conditions {
        Some(any) => Op::Or.call(any, span).choose(all, earlier.unwrap_or(Expr::absent(span))),
        None => all,
    };
    host.set(argument, value);
}

/// Makes the host wait for what the setting waited for, as far as that makes no cycle.
fn inherit_order(id: ResourceId, host: &mut Draft, cx: &mut Mapper<'_>) {
    let sources = cx.sources;
    for on in &sources[&id].depends_on {
        if on.resource == host.id || host_of(on.resource, cx) == Some(host.id) {
            continue;
        }
        let Cycles { with_order, .. } = &*cx.survey(Cycles::of);
        if with_order[&on.resource] != with_order[&host.id] {
            host.resource.depends_on.push(on.clone());
            continue;
        }
        let [setting, host, other] = [id, host.id, on.resource].map(|id| &sources[&id].name);
        let message = format!("`{setting}` becomes part of `{host}`, and so no longer waits for `{other}`");
        cx.diagnostics.add(Code::ApproximateValue, on.span, message);
    }
}

fn report_unless_taken(mut draft: Draft, cx: &mut Mapper<'_>) {
    draft.props.discard();
    if is_taken(draft.id, cx) {
        return;
    }
    match host_of(draft.id, cx).is_some_and(|host| makes_cycle(draft.id, host, cx)) {
        true => draft
            .abandon("the provider sets this on its host, which must exist before the values are known", cx),
        false => report_no_host(draft.id, cx),
    }
}

pub fn report_no_host(id: ResourceId, cx: &mut Mapper<'_>) {
    let Resource { name, type_name, span, .. } = &cx.sources[&id];
    let host_type = setting(type_name).map_or("", |(.., hosts)| hosts[0]);
    let message = format!(
        "`{name}` has to become part of the `{host_type}` that it names, and this template has none that can take it"
    );
    cx.diagnostics.add(Code::DroppedResource, *span, message).help("make this setting by hand");
}

fn makes_cycle(id: ResourceId, host: ResourceId, cx: &Mapper<'_>) -> bool {
    suppliers(id, cx).iter().any(|supplier| {
        let Cycles { with_values, .. } = &*cx.survey(Cycles::of);
        with_values[supplier] == with_values[&host]
    })
}

/// The resources that the values which a host takes from the setting `id` come from.
fn suppliers(id: ResourceId, cx: &Mapper<'_>) -> Vec<ResourceId> {
    let source = &cx.sources[&id];
    let Some((_, key, _)) = setting(&source.type_name).filter(|_| source.type_name != ENABLING) else {
        return Vec::new();
    };
    let mut values = Resource { depends_on: Vec::new(), ..source.clone() };
    values.properties.shift_remove(*key);
    cx.env.referenced(&values)
}

/// A number for each source resource, the same for those that would wait for one another once
/// every host waits for what its settings do.
struct Cycles {
    /// By the values of the settings alone.
    with_values: HashMap<ResourceId, usize>,
    /// By the values and the `DependsOn` of those that make no cycle by their values.
    with_order: HashMap<ResourceId, usize>,
}

impl Cycles {
    fn of(cx: &Mapper<'_>) -> Self {
        let hosted: Vec<_> =
            cx.sources.keys().filter_map(|id| Some((*id, host_of(*id, cx)?, suppliers(*id, cx)))).collect();
        let needs = cx.sources.iter().flat_map(|(id, source)| from(*id, cx.env.referenced(source)));
        let needs: Vec<_> = needs.collect();
        let values = hosted.iter().flat_map(|(_, host, suppliers)| from(*host, suppliers.clone()));
        let with_values = components(needs.iter().copied().chain(values));

        let fitting = hosted
            .into_iter()
            .filter(|(_, host, suppliers)| suppliers.iter().all(|one| with_values[one] != with_values[host]));
        let inherited = fitting.flat_map(|(id, host, mut earlier)| {
            earlier.extend(cx.sources[&id].depends_on.iter().map(|on| on.resource));
            from(host, earlier)
        });
        let with_order = components(needs.into_iter().chain(inherited));
        Self { with_values, with_order }
    }
}

fn from(later: ResourceId, earlier: Vec<ResourceId>) -> impl Iterator<Item = (ResourceId, ResourceId)> {
    earlier.into_iter().map(move |earlier| (later, earlier))
}
