//! Opens the members' security groups to the balancer, and finds the listeners that rely on those
//! groups to filter their clients.
//!
//! The traffic of a classic balancer on Alibaba Cloud bypasses the groups. On the other clouds they
//! must allow it.

use ipnet::IpNet;

use super::Proxies;
use super::{Listener, Member, TrafficSource};
use crate::ir::{Expr, Op, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::{Each, Link, LinkIndex, Model};
use crate::map::services::firewall::{Peer, Rule, proxies};
use crate::map::services::server::Server;
use crate::pass::Env;
use crate::report::Code;
use crate::route::Cloud;
use crate::source::Span;

/// The positions of the model's firewall rules, by their groups.
pub struct RuleIndex(LinkIndex<usize>);

impl RuleIndex {
    pub fn new(model: &Model, env: &Env) -> Self {
        Self(LinkIndex::new(model.entries::<Rule>().iter().map(|rule| rule.firewall.clone()).zip(0..), env))
    }

    /// Whether in the source the members' groups may refuse some of the listener's traffic. In the
    /// result they would not, as they see only the balancer and are opened to it.
    pub(super) fn may_filter(&self, listener: &Listener, model: &Model, env: &Env) -> bool {
        let Some(source) = listener.pool.traffic_source else { return false };
        let is_own = |each: &Each<Expr>| Link(each.item.clone()).reference(env).is_some();
        let is_open = |member: &Member| {
            let Some(servers) = groups_of(member, model, env) else {
                return matches!(source, TrafficSource::Proxy(_));
            };
            servers.into_iter().all(|(id, groups)| {
                let from = |range| allow(id, &groups, range, transport(listener, env), Some(&member.port));
                match source {
                    TrafficSource::Client => self.always_allows(&from(IpNet::default()), model, env),
                    TrafficSource::Proxy(range) => {
                        !Each::of_list(&groups.0, env).iter().all(is_own)
                            || self.overlapping(&from(range), model, env).any(Rule::may_allow)
                    }
                }
            })
        };
        !listener.pool.members.iter().all(|member| is_open(&member.item))
    }

    /// Adds the rules that let the balancer reach each member of `listener`.
    pub(super) fn open_members(
        &mut self,
        origin: ResourceId,
        listener: &Listener,
        model: &mut Model,
        cx: &mut Mapper,
    ) {
        for member in &listener.pool.members {
            let span = member.item.server.0.span;
            let Some(servers) = groups_of(&member.item, model, &cx.env) else {
                report_manual_rule(listener, span, cx);
                continue;
            };
            for (server, groups) in servers {
                let when = member.when.iter().chain(&model.origins[&server].condition).cloned();
                let when = Op::And.call(when, span);
                self.open((origin, listener), &groups, &member.item.port, when, model, cx);
            }
        }
    }

    /// Adds rules to the first of `groups` that let the balancer reach and check a member on `port`.
    /// They exist only `when` that member does.
    pub fn open(
        &mut self,
        (origin, listener): (ResourceId, &Listener),
        groups: &Link,
        port: &Expr,
        when: Expr,
        model: &mut Model,
        cx: &mut Mapper,
    ) {
        let (env, cloud) = (&cx.env, cx.target.cloud());
        let range = match (&listener.proxies, proxies(cloud)) {
            (Proxies::Subnet(Some(range)), _) => range.clone(),
            (Proxies::Shared, Some(range)) => when.constant(range.to_string()),
            _ => return report_manual_rule(listener, when.span, cx),
        };
        let first = Each::of_list(&groups.0, env).into_iter().find(|each| each.when.is_none());
        let first =
            first.map(|each| if each.repeat.is_none() { each.item } else { groups.0.clone().index(0) });
        let is_one_rule = |first: &Expr| {
            model.origins[&origin].count.is_none()
                && ![first, port, &when].into_iter().any(|value| env.varies_by_copy(value))
        };
        let Some(first) = first.filter(is_one_rule).map(Link) else {
            return report_manual_rule(listener, when.span, cx);
        };
        let everyone = allow(origin, groups, IpNet::default(), transport(listener, env), Some(port));
        if cloud == Cloud::Baidu
            && env.constant(&listener.protocol.is_web()) != Some(true.into())
            && !self.always_allows(&everyone, model, env)
        {
            let message = "the members of a TCP or UDP listener see the client's address, and serve only those whom their groups admit";
            (cx.diagnostics.add(Code::ManualStep, port.span, message))
                .help("allow the clients on this port; that also admits them to any address of the members");
        }
        for (protocol, port, when) in traffic(listener, port, when, cloud, env) {
            let peer = Peer::Ipv4(Expr { span: protocol.span, ..range.clone() });
            let wanted = allow(
                origin,
                groups,
                IpNet::default(),
                protocol,
                port.map(|port| env.simplify(port)).as_ref(),
            );
            let wanted = Rule { peer, ..wanted };
            let mut rule = Rule { firewall: first.clone(), ..wanted.clone() };
            rule.when = self.unless_duplicate(&rule, when, model, env);
            if rule.when.as_bool() == Some(false) || self.always_allows(&wanted, model, env) {
                continue;
            }
            let range = origin_of(listener, cloud).unwrap_or_default();
            let message = format!(
                "{cloud}'s balancers come from {range}, so a member's group admits that on this port"
            );
            cx.diagnostics.add(Code::ApproximateValue, rule.ports[0].span, message);
            self.0.insert(first.clone(), model.entries::<Rule>().len(), env);
            model.entries_mut().push(rule);
        }
    }

    /// `when`, but not in deployments where the group has `rule` already: the cloud refuses a duplicate.
    fn unless_duplicate(&self, rule: &Rule, when: Expr, model: &Model, env: &Env) -> Expr {
        let exists = |other: &Rule| {
            let condition =
                model.origins[&other.origin].condition.iter().filter(|_| other.origin != rule.origin);
            condition.cloned().fold(other.when.clone(), Expr::and)
        };
        let own = self.0.same(&rule.firewall, env).map(|position| &model.entries::<Rule>()[*position]);
        let duplicates = own.filter(|other| other.is_like(rule, env));
        env.simplify(duplicates.fold(when, |when, other| when.and(exists(other).not())))
    }

    /// Whether the groups of `wanted` allow all of its traffic, in every deployment.
    fn always_allows(&self, wanted: &Rule, model: &Model, env: &Env) -> bool {
        let holds = |test: Expr| env.constant(&test) == Some(true.into());
        let covers = |rule: &Rule| {
            let ([first, last], port) = (rule.ports.clone(), wanted.ports[0].clone());
            let is_within =
                first.with(Op::LessOrEqual, [port.clone()]).and(port.with(Op::LessOrEqual, [last]));
            let ranges = rule.peer.range(env).zip(wanted.peer.range(env));
            rule.obstacle.is_none()
                && (rule.firewall.targets(env).contains(&rule.origin)
                    || model.origins[&rule.origin].condition.is_none())
                && holds(rule.when.clone().and(rule.is_ingress.clone()).and(rule.is_deny.clone().not()))
                && (rule.protocol.as_str() == Some("all") || rule.protocol == wanted.protocol)
                && (rule.ports == wanted.ports || holds(rule.covers_all_ports()) || holds(is_within))
                && ranges.is_some_and(|(theirs, ours)| theirs.contains(&ours))
        };
        let mut groups = Each::of_list(&wanted.firewall.0, env).into_iter().filter(Each::is_certain);
        let rules = model.entries::<Rule>();
        groups.any(|group| self.0.same(&Link(group.item), env).any(|position| covers(&rules[*position])))
            && !self.overlapping(wanted, model, env).any(Rule::may_deny)
    }

    /// The rules that may have a packet in common with `wanted`.
    fn overlapping<'a>(
        &'a self,
        wanted: &'a Rule,
        model: &'a Model,
        env: &'a Env,
    ) -> impl Iterator<Item = &'a Rule> {
        let rules = self.0.meeting(&wanted.firewall, env).map(|position| &model.entries::<Rule>()[*position]);
        rules.filter(move |rule| {
            let ports = wanted.certain_ports().zip(rule.certain_ports());
            let ranges = wanted.peer.range(env).zip(rule.peer.range(env));
            let protocols = wanted.protocol.as_str().zip(rule.protocol.as_str());
            !matches!(rule.peer, Peer::Members(_))
                && rule.is_ingress.as_bool() != Some(false)
                && protocols.is_none_or(|(ours, theirs)| theirs == ours || theirs == "all")
                && ports.is_none_or(|(ours, theirs)| theirs.contains(ours.start()))
                && ranges.is_none_or(|(ours, theirs)| ours.contains(&theirs) || theirs.contains(&ours))
        })
    }
}

/// What the balancer sends to a member on `port`, checks included: a protocol, a port and a condition.
fn traffic(
    listener: &Listener,
    port: &Expr,
    when: Expr,
    cloud: Cloud,
    env: &Env,
) -> Vec<(Expr, Option<Expr>, Expr)> {
    let protocol = transport(listener, env);
    let mut traffic = vec![(protocol.clone(), Some(port.clone()), when.clone())];
    let Some(check) = &listener.pool.check else { return traffic };
    let is_checked = when.and(check.when.clone());
    if let Some(own) = check.port.clone().filter(|own| own != port) {
        let differs = own.clone().is_null().or(own.clone().with(Op::Equals, [port.clone()])).not();
        traffic.push((protocol.clone(), Some(own), is_checked.clone().and(differs)));
    }
    // Huawei's check by UDP begins with a ping.
    if cloud == Cloud::Huawei {
        traffic.push((protocol.constant("icmp"), None, is_checked.and(listener.protocol.is("UDP"))));
    }
    traffic
}

fn transport(listener: &Listener, env: &Env) -> Expr {
    env.simplify(listener.protocol.is("UDP").choose_value("udp", "tcp"))
}

/// The rule that would let traffic from `range` into `groups`.
fn allow(origin: ResourceId, groups: &Link, range: IpNet, protocol: Expr, port: Option<&Expr>) -> Rule {
    let span = protocol.span;
    let open = Rule::open(origin, groups.clone(), true, span);
    let ports = port.map_or(open.ports.clone(), |port| [port.clone(), port.clone()]);
    Rule { protocol, ports, peer: Peer::Ipv4(Expr::literal(range.to_string(), span)), ..open }
}

/// Each server that `member` may be, with its groups. `None` if some are not known.
fn groups_of(member: &Member, model: &Model, env: &Env) -> Option<Vec<(ResourceId, Link)>> {
    let servers = Some(member.server.targets(env)).filter(|servers| !servers.is_empty())?;
    servers.into_iter().map(|id| Some((id, model.get::<Server>(id)?.firewalls.clone()?))).collect()
}

/// Where the balancer's traffic comes from, for a message. `None` if the groups need not admit it.
fn origin_of(listener: &Listener, cloud: Cloud) -> Option<String> {
    match listener.proxies {
        Proxies::Shared => proxies(cloud).map(|range| range.to_string()),
        Proxies::Subnet(_) => Some("the balancer's subnet".to_owned()),
    }
}

fn report_manual_rule(listener: &Listener, span: Span, cx: &mut Mapper) {
    let Some(range) = origin_of(listener, cx.target.cloud()) else { return };
    let message = format!("this member serves only if its security groups admit {range}");
    let finding = cx.diagnostics.add(Code::ManualStep, span, message);
    finding.help("if its health check fails, allow the balancer on its ports");
}
