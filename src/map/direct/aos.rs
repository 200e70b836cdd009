//! The AOS rules that change shape.

use super::{Draft, Functions};
use crate::ir::{Expr, Op, Resource};
use crate::map::Mapper;
use crate::map::mapper::{Made, Repeat};
use crate::map::props::Props;
use crate::report::Code;

pub const FUNCTIONS: Functions = &[
    ("aos-named", named),
    ("aos-subnet", subnet),
    ("aos-security-group-rule", security_group_rule),
    ("aos-eip", eip),
    ("aos-server", server),
];

/// AOS makes up a name where none is given. The provider requires one.
fn name_or_own(given: Option<Expr>, resource: &Resource, cx: &mut Mapper<'_>) -> Expr {
    let own = Expr::literal(resource.name.replace(' ', "-"), resource.span);
    let given = given.unwrap_or_else(|| own.constant(""));
    match cx.env.sample(&given) {
        Some(name) if name == "".into() => {
            let message = format!(
                "AOS makes up a name where it is empty; here it is {}",
                own.to_value().unwrap_or_default()
            );
            cx.diagnostics.add(Code::Chosen, given.span, message);
            given.clone().equals("").choose(own, given)
        }
        _ => given,
    }
}

fn with_name(mut draft: Draft, cx: &mut Mapper<'_>) -> Draft {
    let name = name_or_own(draft.props.text("name"), &draft.resource, cx);
    let mut draft = draft.filled(cx);
    draft.resource.properties.shift_insert(0, "name".into(), name);
    draft
}

fn named(draft: Draft, cx: &mut Mapper<'_>) {
    with_name(draft, cx).emit(cx);
}

fn subnet(draft: Draft, cx: &mut Mapper<'_>) {
    let draft = with_name(draft, cx);
    if !["dns_list", "primary_dns"].iter().any(|argument| draft.resource.properties.contains_key(*argument)) {
        let message =
            "the subnet names no DNS server; AOS gives it none, the provider gives it those of the region";
        cx.diagnostics.add(Code::ApproximateValue, draft.resource.span, message);
    }
    draft.emit(cx);
}

fn security_group_rule(mut draft: Draft, cx: &mut Mapper<'_>) {
    let as_range = |peer: Expr| {
        peer.clone().with_value(Op::Matches, "/").choose(peer.clone(), peer.with_value(Op::Concat, "/32"))
    };
    let peer = draft.props.text("remoteIpPrefix").map(|peer| cx.env.tidy(peer).map_present(as_range));
    draft.resource.set("remote_ip_prefix", peer);
    draft.filled(cx).emit(cx);
}

fn instances(props: &mut Props) -> Expr {
    props.number("instances").unwrap_or(Expr::literal(1, props.span))
}

/// AOS gives one value for one instance, and a list for several.
fn one_or_all(count: &Expr, all: Expr) -> Expr {
    count.clone().equals(1).choose(all.clone().index(0), all)
}

fn set_bandwidth(address: &mut Resource, mut bandwidth: Props, cx: &mut Mapper<'_>) {
    let mut members = vec![("share_type", bandwidth.take_or("shareType", "PER"))];
    match bandwidth.take("id") {
        Some(id) => members.push(("id", id)),
        None => {
            let name = bandwidth.text("name").unwrap_or_else(|| name_or_own(None, address, cx));
            members.push(("name", name));
            members.extend(
                [("size", "size"), ("chargeMode", "charge_mode")]
                    .into_iter()
                    .filter_map(|(from, to)| Some((to, bandwidth.take(from)?))),
            );
        }
    }
    address.set("bandwidth", Expr::record(members, bandwidth.span));
}

fn eip(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let (id, count) = (draft.id, instances(&mut draft.props));
    set_bandwidth(&mut draft.resource, draft.props.nested("bandwidth", &cx.env), cx);
    let repeat = Repeat::times(count.clone());
    let made = draft.emit_repeated(&repeat, cx);
    for (attribute, target) in [("refID", "id"), ("refIP", "address")] {
        cx.publish(id, attribute, one_or_all(&count, repeat.collect(made.attribute(target))));
    }
}

fn server(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = with_name(draft, cx);
    let (id, count) = (draft.id, instances(&mut draft.props));
    let repeat = Repeat::times(count.clone());
    if cx.env.constant(&count) != Some(1.into()) {
        cx.diagnostics.add(
            Code::ApproximateValue,
            count.span,
            "the servers all get the same name, where AOS may number them",
        );
    }

    let groups = draft.props.items("securityGroups", &cx.env).into_iter().filter_map(|mut group| {
        let id = group.props.take("id")?;
        Some(group.as_list(id))
    });
    draft.resource.set("security_group_ids", groups.reduce(|some, more| some.with(Op::Append, [more])));

    let mut public = draft.props.nested("publicIP", &cx.env);
    let (existing, own) =
        (public.take("id"), own_address(&draft, public.nested("eip", &cx.env), &repeat, cx));
    // An address of its own is released by its own resource, and one that was given is not ours to release.
    draft.resource.set(
        "delete_eip_on_termination",
        (existing.is_some() || own.is_some()).then(|| count.constant(false)),
    );
    let addresses = own.iter().map(|address| address.attribute("id")).chain(existing);
    draft.resource.set("eip_id", addresses.reduce(|own, existing| own.with(Op::Coalesce, [existing])));

    let made = draft.emit_repeated(&repeat, cx);
    let attributes = [
        ("refID", Some(&made), "id"),
        ("refName", Some(&made), "name"),
        ("floatingIpId", own.as_ref(), "id"),
    ];
    for (attribute, owner, target) in attributes {
        owner.into_iter().for_each(|owner| {
            cx.publish(id, attribute, one_or_all(&count, repeat.collect(owner.attribute(target))))
        });
    }
}

/// The provider can make the address with the server too, but then does not tell its id.
fn own_address(server: &Draft, mut eip: Props, repeat: &Repeat, cx: &mut Mapper<'_>) -> Option<Made> {
    let is_wanted = eip.presence(&cx.env);
    let mut address = cx.begin(server.id, "huaweicloud_vpc_eip", "ip");
    match is_wanted.as_bool() {
        Some(false) => return None,
        Some(true) => {}
        None => address.require(is_wanted),
    }
    address.set("publicip", Expr::record(eip.take("ipType").map(|line| ("type", line)), eip.span));
    set_bandwidth(&mut address, eip.nested("bandwidth", &cx.env), cx);
    Some(cx.emit_repeated(address, repeat))
}
