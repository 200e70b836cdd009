//! What the members' firewalls make of a balancer's traffic, which differs from cloud to cloud.
//!
//! On Alibaba Cloud that of a classic balancer passes them by. On the other clouds they must admit it.

use ipnet::IpNet;

use super::{Listener, Member, Screening};
use crate::ir::{Expr, Op, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::{Each, Link, LinkIndex, Model};
use crate::map::services::firewall::closing::proxies;
use crate::map::services::firewall::{Peer, Rule};
use crate::map::services::server::Server;
use crate::map::services::server::lower::server_writer;
use crate::pass::Env;
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};
use crate::source::Span;

/// The rule that would let traffic from `range` into `firewall`.
fn opening(origin: ResourceId, firewall: Link, range: IpNet, protocol: Expr, port: Option<&Expr>) -> Rule {
    let span = protocol.span;
    let open = Rule::open(origin, firewall, true, span);
    let ports = port.map_or(open.ports.clone(), |port| [port.clone(), port.clone()]);
    Rule { protocol, ports, peer: Peer::Ipv4(Expr::literal(range.to_string(), span)), ..open }
}

fn transport(listener: &Listener, env: &Env) -> Expr {
    let protocol = &listener.protocol;
    env.simplify(protocol.is("UDP").choose(protocol.0.constant("udp"), protocol.0.constant("tcp")))
}

/// The groups of each server that `member` may be, with its resource. `None` if some are not known.
fn firewalls<'a>(member: &Member, model: &'a Model, env: &Env) -> Option<Vec<(ResourceId, &'a Link)>> {
    let groups = |id| {
        let server = model.get::<Server>(id)?;
        Some((id, server.firewalls.as_ref()?))
    };
    member
        .server
        .targets(env)
        .into_iter()
        .map(groups)
        .collect::<Option<Vec<_>>>()
        .filter(|all| !all.is_empty())
}

fn ask_to_admit(span: Span, cx: &mut Mapper) {
    let Some(range) = proxies(cx.target.cloud()) else { return };
    let message = format!("this member serves only if its security groups admit {range}");
    cx.diagnostics
        .add(Code::ManualStep, span, message)
        .help("if its health check fails, allow the balancer on its ports");
}

/// The positions of the model's rules, by their groups.
pub struct Screens(LinkIndex<usize>);

impl Screens {
    pub fn new(model: &Model, env: &Env) -> Self {
        Self(LinkIndex::new(model.entries::<Rule>().iter().map(|rule| rule.firewall.clone()).zip(0..), env))
    }

    /// Whether the groups of `wanted` admit all that it does, in every deployment.
    fn surely_admits(&self, wanted: &Rule, model: &Model, cx: &Mapper) -> bool {
        let env = &cx.env;
        let holds = |test: Expr| env.constant(&test) == Some(true.into());
        let groups: Vec<_> = Each::of_list(&wanted.firewall.0, env)
            .into_iter()
            .filter(Each::is_certain)
            .map(|each| Link(each.item))
            .collect();
        let covers = |rule: &Rule| {
            let ([first, last], port) = (rule.ports.clone(), wanted.ports[0].clone());
            let is_within =
                first.with(Op::LessOrEqual, [port.clone()]).and(port.with(Op::LessOrEqual, [last]));
            rule.obstacle.is_none()
                && (rule.firewall.targets(env).contains(&rule.origin)
                    || cx.sources[&rule.origin].condition.is_none())
                && holds(rule.when.clone().and(rule.is_ingress.clone()).and(rule.is_deny.clone().not()))
                && (rule.protocol.as_str() == Some("all") || rule.protocol == wanted.protocol)
                && (rule.ports == wanted.ports || holds(rule.covers_all_ports()) || holds(is_within))
                && rule
                    .peer
                    .range(env)
                    .zip(wanted.peer.range(env))
                    .is_some_and(|(theirs, ours)| theirs.contains(&ours))
        };
        let own = groups.iter().flat_map(|group| self.0.same(group, env));
        own.map(|position| &model.entries::<Rule>()[*position]).any(covers)
            && !self.touching(wanted, model, env).any(Rule::may_deny)
    }

    /// The rules that may have a packet in common with `wanted`.
    fn touching<'a>(
        &'a self,
        wanted: &'a Rule,
        model: &'a Model,
        env: &'a Env,
    ) -> impl Iterator<Item = &'a Rule> {
        self.0.meeting(&wanted.firewall, env).map(|position| &model.entries::<Rule>()[*position]).filter(
            move |rule| {
                let ports = wanted.certain_ports().zip(rule.certain_ports());
                let ranges = wanted.peer.range(env).zip(rule.peer.range(env));
                let protocols = wanted.protocol.as_str().zip(rule.protocol.as_str());
                !matches!(rule.peer, Peer::Members(_))
                    && rule.is_ingress.as_bool() != Some(false)
                    && protocols.is_none_or(|(ours, theirs)| theirs == ours || theirs == "all")
                    && ports.is_none_or(|(ours, theirs)| theirs.contains(ours.start()))
                    && ranges.is_none_or(|(ours, theirs)| ours.contains(&theirs) || theirs.contains(&ours))
            },
        )
    }

    /// In the result no group judges a client, so a listener that relies on them is closed. The error says why.
    pub fn vet(&self, listener: &Listener, model: &Model, cx: &Mapper) -> Result<(), &'static str> {
        let Some(screening) = listener.pool.screening else { return Ok(()) };
        let env = &cx.env;
        let passes = |Each { item: member, .. }: &Each<Member>| {
            let wanted = |(id, groups): (ResourceId, &Link), range| {
                opening(id, groups.clone(), range, transport(listener, env), Some(&member.port))
            };
            match (screening, firewalls(member, model, env)) {
                (Screening::Client, None) => false,
                (Screening::Client, Some(all)) => {
                    all.into_iter().all(|one| self.surely_admits(&wanted(one, IpNet::default()), model, cx))
                }
                (Screening::Proxy(range), all) => all.into_iter().flatten().all(|one| {
                    let is_own = |each: &Each<Expr>| Link(each.item.clone()).reference(env).is_some();
                    !Each::of_list(&one.1.0, env).iter().all(is_own)
                        || self.touching(&wanted(one, range), model, env).any(Rule::may_allow)
                }),
            }
        };
        let why =
            "the security groups of its members may refuse some of its traffic, and would not in the result";
        listener.pool.members.iter().all(passes).then_some(()).ok_or(why)
    }

    pub fn admit(
        &mut self,
        origin: ResourceId,
        listener: &Listener,
        target: Vocabulary,
        model: &mut Model,
        cx: &mut Mapper,
    ) {
        for member in &listener.pool.members {
            let span = member.item.server.0.span;
            let Some(all) =
                firewalls(&member.item, model, &cx.env).filter(|_| server_writer(target).joins_firewalls())
            else {
                ask_to_admit(span, cx);
                continue;
            };
            for (server, groups) in
                all.into_iter().map(|(id, groups)| (id, groups.clone())).collect::<Vec<_>>()
            {
                let when = member.when.iter().chain(&cx.sources[&server].condition).cloned();
                self.admit_to(
                    origin,
                    listener,
                    &groups,
                    (&member.item.port, Op::And.call(when, span)),
                    model,
                    cx,
                );
            }
        }
    }

    /// Opens the ports that `listener` uses, `when` it does, in the first of `groups`.
    pub fn admit_to(
        &mut self,
        origin: ResourceId,
        listener: &Listener,
        groups: &Link,
        (port, when): (&Expr, Expr),
        model: &mut Model,
        cx: &mut Mapper,
    ) {
        let (env, cloud) = (&cx.env, cx.target.cloud());
        let Some(range) = proxies(cloud) else { return };
        let is_free = |value: &Expr| !env.varies_by_copy(value);
        let needs_one_rule = cx.sources[&origin].count.is_none();
        let first = match Each::of_list(&groups.0, env).into_iter().find(|each| each.when.is_none()) {
            Some(each) if each.repeat.is_none() => Some(each.item),
            each => each.map(|_| groups.0.clone().index(0)),
        };
        let Some(first) =
            first.filter(|first| needs_one_rule && [first, port, &when].into_iter().all(is_free))
        else {
            return ask_to_admit(when.span, cx);
        };
        let (protocol, check) = (transport(listener, env), listener.pool.check.as_ref());
        let mut wanted = vec![(protocol.clone(), Some(port.clone()), when.clone())];
        if let Some(check) = check {
            let is_checked = when.clone().and(check.when.clone());
            let is_apart =
                |own: &Expr| own.clone().is_null().or(own.clone().with(Op::Equals, [port.clone()])).not();
            let own = check.port.iter().filter(|own| *own != port);
            wanted.extend(
                own.map(|own| (protocol.clone(), Some(own.clone()), is_checked.clone().and(is_apart(own)))),
            );
            // Huawei's check by UDP begins with a ping.
            if cloud == Cloud::Huawei {
                wanted.push((protocol.constant("icmp"), None, is_checked.and(listener.protocol.is("UDP"))));
            }
        }
        let everyone = opening(origin, groups.clone(), IpNet::default(), protocol, Some(port));
        if cloud == Cloud::Baidu
            && env.constant(&listener.protocol.is_web()) != Some(true.into())
            && !self.surely_admits(&everyone, model, cx)
        {
            let message = "the members of a TCP or UDP listener see the client's address, and serve only those whom their groups admit";
            (cx.diagnostics.add(Code::ManualStep, port.span, message))
                .help("allow the clients on this port; that also admits them to any address of the members");
        }
        for (protocol, port, when) in wanted {
            let port = port.map(|port| cx.env.simplify(port));
            let rule = opening(origin, groups.clone(), range, protocol, port.as_ref());
            // The cloud refuses a rule that the group has already.
            let written = Rule { firewall: Link(first.clone()), ..rule.clone() };
            let earlier = self
                .0
                .same(&written.firewall, &cx.env)
                .map(|position| &model.entries::<Rule>()[*position])
                .filter(|earlier| earlier.is_like(&written, &cx.env));
            let exists = |rule: &Rule| {
                let condition = cx.sources[&rule.origin].condition.iter().filter(|_| rule.origin != origin);
                condition.cloned().fold(rule.when.clone(), Expr::and)
            };
            let when = cx.env.simplify(earlier.fold(when, |when, earlier| when.and(exists(earlier).not())));
            if when.as_bool() == Some(false) || self.surely_admits(&rule, model, cx) {
                continue;
            }
            let message = format!(
                "{cloud}'s balancers come from {range}, so a member's group admits that on this port"
            );
            cx.diagnostics.add(Code::ApproximateValue, rule.ports[0].span, message);
            self.0.insert(written.firewall.clone(), model.entries::<Rule>().len(), &cx.env);
            model.entries_mut::<Rule>().push(Rule { when, ..written });
        }
    }
}
