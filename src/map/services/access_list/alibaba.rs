//! Reads the whitelists of ROS, which are texts with commas, and splits them into their entries.
//!
//! A firewall needs a rule for each entry, and their number must be known before the addresses are.

use std::marker::PhantomData;

use ipnet::IpNet;

use super::{AccessList, Guarded, Whitelist, WhitelistChange};
use crate::ir::{Expr, Kind, Op};
use crate::map::blanks::{ADDRESSES, may_be_filled};
use crate::map::engine::Repeat;
use crate::map::engine::props::Props;
use crate::map::model::{Each, Lifter, Link};
use crate::map::services::firewall::Peer;
use crate::pass::infer::Known;
use crate::report::Code;
use crate::value::Value;

/// The list that a service is created with, and that a whitelist without a name replaces.
const DEFAULT_LIST: &str = "default";

/// `addresses` is the default list, and `groups` names security groups whose members may connect.
pub fn read_access_list(lifter: &mut Lifter, addresses: Option<Expr>, groups: Option<Expr>) -> AccessList {
    let addresses = addresses.map(|text| named(lifter, None, text));
    let members = groups.map(|groups| Whitelist::unnamed(members(lifter, groups)));
    AccessList { lists: addresses.into_iter().chain(members).collect(), firewall: None }
}

/// Reads a resource that sets a whitelist of a `T`, from the three properties named.
pub fn read_whitelist<T: Guarded>(
    lifter: &mut Lifter,
    props: &mut Props,
    [parent, addresses, name]: [&str; 3],
    mut pass_through: Vec<(&'static str, Expr)>,
) {
    let (addresses, name) = (lifter.required_text(props, addresses), lifter.text(props, name));
    if let Some(name) = &name {
        lifter.report(Code::NoEffect, name.span, "all whitelists of a service become one");
    }
    let list = named(lifter, name, addresses.clone());
    pass_through.push(("SecurityIps", addresses));
    pass_through.extend(list.name.clone().map(|name| ("SecurityIpGroupName", name)));
    let parent = Link(lifter.required_text(props, parent));
    lifter.add(WhitelistChange::<T> { parent, list, pass_through, parent_type: PhantomData }, &[]);
}

fn named(lifter: &mut Lifter, name: Option<Expr>, addresses: Expr) -> Whitelist {
    let name = name.map_or(addresses.constant(DEFAULT_LIST), |name| name.or_value(DEFAULT_LIST));
    Whitelist { name: Some(lifter.fold(name)), clients: entries(lifter, &addresses, false), late: None }
}

fn members(lifter: &mut Lifter, groups: Expr) -> Vec<Each<Peer>> {
    let groups = lifter.fold(groups);
    let ids = match (&groups.kind, groups.as_str()) {
        (_, Some(ids)) => ids.split(',').map(|id| groups.constant(id.trim())).collect(),
        (Kind::List(ids), _) => ids.clone(),
        (Kind::Call(Op::Join, args), _) => return members(lifter, args[0].clone()),
        _ if lifter.cx.env.ty(&groups).is_list() => {
            let message = "the members of these groups are not admitted, as the list is not written out";
            lifter.report(Code::Closed, groups.span, message);
            Vec::new()
        }
        _ => vec![groups.clone()],
    };
    let mut clients = Vec::new();
    for id in ids {
        let when = may_be_filled(&id, &lifter.cx.env).and(exists(lifter, &id));
        clients.push(Each::one(Peer::Members(Link(id))).only_if(lifter.fold(when)));
    }
    clients
}

/// Whether the resources that `value` is read from exist.
fn exists(lifter: &Lifter, value: &Expr) -> Expr {
    let value = lifter.cx.env.resolve(value).clone();
    value.map_branches(&mut |branch| {
        let read = Link(branch.clone()).targets(&lifter.cx.env).into_iter();
        let conditions = read.filter_map(|id| lifter.model.origins.get(&id)?.condition.clone());
        conditions.fold(branch.constant(true), Expr::and)
    })
}

/// `written` is a text, or a list if `is_list` or its type says so.
fn entries(lifter: &mut Lifter, written: &Expr, is_list: bool) -> Vec<Each<Peer>> {
    let text = lifter.fold(Expr { span: written.span, ..lifter.cx.env.resolve(written).clone() });
    match &text.kind {
        _ if text.is_nothing() => Vec::new(),
        Kind::Scalar(value) => {
            let all = value.to_text().unwrap_or_default();
            all.split(',').filter_map(|entry| literal(lifter, text.constant(entry.trim()))).collect()
        }
        Kind::List(parts) | Kind::Call(Op::Append, parts) => {
            parts.iter().flat_map(|part| entries(lifter, part, text.as_call(Op::Append).is_some())).collect()
        }
        Kind::Call(Op::Join, args) if args[1].as_str() == Some(",") => entries(lifter, &args[0], true),
        Kind::Call(Op::ToString | Op::ToList | Op::Print, args) => entries(lifter, &args[0], is_list),
        Kind::Call(Op::Coalesce, args) if args[1].as_fixed_list().is_some_and(<[_]>::is_empty) => {
            entries(lifter, &args[0], true)
        }
        Kind::For(each) if is_item_as_text(&each.body) && each.filter.is_none() => {
            entries(lifter, &each.over, true)
        }
        Kind::Call(Op::If, args) => {
            let branches = args[1..].iter().zip([args[0].clone(), args[0].clone().not()]);
            let only_if = |(branch, when): (&Expr, Expr)| {
                entries(lifter, branch, is_list).into_iter().map(move |entry| entry.only_if(when.clone()))
            };
            branches.flat_map(only_if).collect()
        }
        Kind::Call(Op::Concat, pieces) if pieces.iter().any(has_comma) => {
            between_commas(pieces).iter().flat_map(|entry| entries(lifter, entry, false)).collect()
        }
        _ => vec![computed(lifter, text, is_list)],
    }
}

fn is_item_as_text(body: &Expr) -> bool {
    matches!(&body.kind, Kind::Call(Op::Print | Op::ToString, args) if matches!(args[0].kind, Kind::Item(_)))
}

fn has_comma(piece: &Expr) -> bool {
    piece.as_str().is_some_and(|text| text.contains(','))
}

fn between_commas(pieces: &[Expr]) -> Vec<Expr> {
    let (mut entries, mut entry) = (Vec::new(), Vec::new());
    for piece in pieces {
        let Some(text) = piece.as_str() else {
            entry.push(piece.clone());
            continue;
        };
        for (position, text) in text.split(',').map(str::trim).enumerate() {
            if position > 0 {
                entries.push(std::mem::take(&mut entry));
            }
            entry.extend((!text.is_empty()).then(|| piece.constant(text)));
        }
    }
    let joined = |pieces: Vec<Expr>| Op::Concat.combine(pieces);
    entries.into_iter().chain([entry]).filter_map(joined).collect()
}

fn literal(lifter: &mut Lifter, entry: Expr) -> Option<Each<Peer>> {
    let span = entry.span;
    let (code, message) = match Peer::Ipv4(entry.clone()).range(&lifter.cx.env) {
        _ if matches!(entry.as_str(), Some("" | Whitelist::NOBODY)) => {
            (Code::NoEffect, "this entry admits nobody".to_owned())
        }
        Some(IpNet::V4(_)) => return Some(Each::one(Peer::Ipv4(entry))),
        Some(IpNet::V6(_)) => (Code::Closed, "an IPv6 entry is left out: the network has no IPv6".to_owned()),
        None => (Code::Closed, format!("{:?} is no address range, and is left out", entry.as_str()?)),
    };
    lifter.report(code, span, message);
    None
}

/// One entry, or a repetition of them, that only a deployment knows.
fn computed(lifter: &Lifter, value: Expr, is_list: bool) -> Each<Peer> {
    let (env, span) = (&lifter.cx.env, value.span);
    let is_read = env.known(&value) == Known::Apply;
    let reference = Link(value.clone()).reference(env).cloned();
    let is_address = reference.as_ref().is_some_and(|read| ADDRESSES.contains(&read.attribute.as_str()));
    let names_several = reference.as_ref().is_some_and(|read| read.attribute == "PrivateIps");
    let is_one = |entry: &Value| entry.as_str().is_some_and(|entry| !entry.contains(','));
    let when = exists(lifter, &value);
    let (entry, repeat, when) = if is_list || names_several || env.ty(&value).is_list() {
        let source = reference.and_then(|read| lifter.cx.sources.get(&read.resource));
        let amount = source.and_then(|source| {
            let amount = source.properties.get("MaxAmount");
            match (&source.count, amount) {
                (Some(_), Some(_)) => None,
                (count, amount) => count.as_ref().or(amount).filter(|_| is_address),
            }
        });
        match amount {
            Some(amount) => {
                let repeat = Repeat::times(amount.clone().or_value(1));
                (value.with(Op::Index, [repeat.index()]), Some(repeat), when)
            }
            None => each_filled(value.or_value(Value::List(Vec::new())), when),
        }
    } else if is_address {
        (value, None, when)
    } else if is_read || env.varies_by_copy(&value) {
        let is_blank = value.clone().or_value("").equals("");
        (is_blank.choose(value.constant(Whitelist::NOBODY), value), None, Expr::literal(true, span))
    } else if env.possible_values(&value).is_some_and(|all| all.iter().all(is_one)) {
        (value.clone(), None, env.is_given(&value))
    } else {
        let unspaced = value.or_value("").with(Op::Replace, [" ", ""].map(|text| Expr::literal(text, span)));
        each_filled(unspaced.with_value(Op::Split, ","), when)
    };
    Each { repeat, ..Each::one(Peer::Ipv4(Expr { span, ..entry })) }.only_if(lifter.fold(when))
}

/// Repeats over the items of `list` that are not blank.
fn each_filled(list: Expr, when: Expr) -> (Expr, Option<Repeat>, Expr) {
    let all = Repeat::over(list);
    let is_filled = all.item().or_value("").equals("").not();
    (all.item(), Some(all.filtered(is_filled)), when)
}
