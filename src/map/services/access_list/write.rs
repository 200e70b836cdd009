//! Writes an access list as address ranges, or as a security group of the service's own.

use std::ops::RangeInclusive;

use super::{AccessList, Whitelist};
use crate::collections::HashMap;
use crate::ir::{Expr, Op, fingerprint};
use crate::map::model::{Concept, Each, Link, LowerContext};
use crate::map::services::firewall::{Peer, Rule, close_blanks, write_group};
use crate::pass::infer::Known;
use crate::report::Code;

/// A protocol, and the first and the last port.
pub struct Ports(&'static str, [Expr; 2]);

impl Ports {
    pub fn tcp(port: Expr) -> Self {
        Self("tcp", [port.clone(), port])
    }

    pub fn fixed(protocol: &'static str, ports: RangeInclusive<i64>, out: &LowerContext) -> Self {
        Self(protocol, [*ports.start(), *ports.end()].map(|port| out.literal(port)))
    }
}

/// `clients` without duplicates, and without those whose condition is never true.
fn distinct_clients<'c>(
    clients: impl Iterator<Item = &'c Each<Peer>>,
    out: &mut LowerContext,
) -> Vec<Each<Peer>> {
    let mut kept: Vec<Each<Peer>> = Vec::new();
    let mut alike: HashMap<_, Vec<usize>> = HashMap::default();
    for client in clients {
        let when = Some(out.cx.env.simplify(client.condition(out.span())))
            .filter(|when| when.as_bool() != Some(true));
        let covers =
            |other: &Each<Peer>| other.item == client.item && (other.when == when || other.when.is_none());
        let alike = alike.entry(key(client)).or_default();
        if alike.iter().map(|position| &kept[*position]).any(covers) {
            out.report(Code::NoEffect, client.item.written().span, "this client is admitted already");
        } else if when.as_ref().and_then(Expr::as_bool) != Some(false) {
            alike.push(kept.len());
            kept.push(Each { when, ..client.clone() });
        }
    }
    kept
}

impl AccessList {
    /// Emits a security group that admits the clients to `ports` and nothing else. Gives its id.
    pub fn write_firewall(
        &self,
        network: Option<Link>,
        ports: &[Ports],
        out: &mut LowerContext,
    ) -> Option<Expr> {
        let id = write_group(network, &mut out.part("clients", out.literal(true)))?;
        // What waits for the service must not wait for a rule that waits for it in turn.
        let late: HashMap<_, _> = (self.lists.iter().rev())
            .flat_map(|list| list.clients.iter().map(|client| (key(client), list.late)))
            .collect();
        for client in distinct_clients(self.clients(), out) {
            let origin = late.get(&key(&client)).copied().flatten().unwrap_or(out.origin.id);
            let origins = out.state.origins.clone();
            let mut out = LowerContext::new(&origins[&origin], client.repeat.clone(), out.state, out.cx);
            for Ports(protocol, ports) in ports {
                let mut rule = Rule {
                    when: client.condition(out.span()),
                    protocol: out.literal(*protocol),
                    ports: ports.clone().map(|port| out.cx.env.simplify(port)),
                    peer: client.item.clone(),
                    ..Rule::open(origin, Link(id.clone()), true, client.item.written().span)
                };
                // The reader has already removed the blanks of a repeated entry.
                if client.repeat.is_none() {
                    close_blanks(&mut rule, out.origin, out.cx);
                }
                match &rule.obstacle {
                    Some(why) => {
                        out.report(Code::Closed, rule.span, format!("this client is left out: it {why}"))
                    }
                    None => _ = rule.write(&mut out),
                }
            }
        }
        Some(id)
    }

    /// The address ranges, as a list that is never empty, since an empty one may mean anyone.
    pub fn ranges(&self, out: &mut LowerContext) -> Expr {
        let ranges = distinct_clients(self.clients().filter(|client| !is_group(client)), out);
        let has_certain = ranges.iter().any(Each::is_certain);
        let nobody = (!has_certain).then(|| Each::one(out.literal(Whitelist::NOBODY)));
        let all = ranges.into_iter().map(|client| client.map(|peer| peer.written().clone())).chain(nobody);
        out.cx.env.simplify(Each::joined(all).unwrap_or(out.literal(vec![Whitelist::NOBODY])))
    }

    /// The ids of the groups whose members are admitted, as a list.
    pub fn member_groups(&self, out: &mut LowerContext) -> Option<Expr> {
        let groups = distinct_clients(self.clients().filter(|client| is_group(client)), out);
        Each::joined(
            groups
                .into_iter()
                .map(|client| client.map(|peer| out.id(Link(peer.written().clone()), "security group"))),
        )
    }

    /// Reports the security groups among the clients, for a target whose whitelists take only addresses.
    pub fn refuse_members(&self, out: &mut LowerContext) {
        for client in distinct_clients(self.clients().filter(|client| is_group(client)), out) {
            let message =
                format!("the members of this group are not admitted: {} takes only addresses", out.cx.target);
            out.cx
                .diagnostics
                .add(Code::Closed, client.item.written().span, message)
                .help("add their addresses by hand");
        }
    }

    /// The condition under which anyone who can reach the service may connect.
    pub fn admits_everyone(&self, out: &LowerContext) -> Expr {
        let env = &out.cx.env;
        let ranges = self.clients().filter(|client| !is_group(client));
        let tests =
            ranges.filter(|client| env.known(client.item.written()) < Known::Apply).filter_map(|client| {
                let range = client.item.written().clone();
                let is_everyone = match &client.repeat {
                    Some(repeat) if env.known(&repeat.length()) == Known::Apply => return None,
                    Some(repeat) => repeat.collect(range).with_value(Op::Contains, Whitelist::EVERYONE),
                    None => range.equals(Whitelist::EVERYONE),
                };
                Some(client.condition(out.span()).and(is_everyone))
            });
        env.simplify(Op::Or.call(tests, out.span()))
    }

    /// For a target on which a service is always open to its whole network. Gives the condition for
    /// creating it, or `None` if it must never be created.
    pub fn only_if_open(&self, is_open: Expr, out: &mut LowerContext) -> Option<Expr> {
        let is_open = out.cx.env.simplify(is_open);
        if is_open.as_bool().is_none() {
            let by_default = out.cx.env.eval_with_defaults(&is_open) == Some(true.into());
            let code = if by_default { Code::ApproximateValue } else { Code::Closed };
            let message = format!(
                "{} cannot limit who uses this, so it is created only while the source admits its whole network",
                out.cx.target
            );
            out.report(code, out.span(), message);
        }
        for client in self.clients().filter(|_| is_open.as_bool() == Some(true)) {
            out.report(Code::NoEffect, client.item.written().span, "the whole network is admitted");
        }
        (is_open.as_bool() != Some(false)).then_some(is_open)
    }
}

fn key(client: &Each<Peer>) -> u64 {
    fingerprint("", [client.item.written()])
}

fn is_group(client: &Each<Peer>) -> bool {
    matches!(client.item, Peer::Members(_))
}
