//! A PolarDB cluster with its whitelists and nodes, and the grants of its accounts and databases.

use super::order::filled_in_months;
use super::settings::{held_by, is_taken, naming};
use crate::ir::{Expr, Op, Resource, ResourceId};
use crate::map::direct::parts::{emit_if, look_up, part, require_given};
use crate::map::direct::records::first_where;
use crate::map::direct::values::{fails, take_usual};
use crate::map::direct::{Draft, Functions};
use crate::map::engine::Mapper;
use crate::report::Code;
use crate::value::Value;

pub const FUNCTIONS: Functions = &[
    ("ros-polardb-cluster", cluster),
    ("ros-polardb-account", account),
    ("ros-polardb-database", database),
    ("ros-polardb-privilege", privilege),
];

const WHITELIST: &str = "ALIYUN::POLARDB::DBClusterAccessWhiteList";

fn cluster(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = filled_in_months(draft, cx);
    let whitelists = take_whitelists(&mut draft, cx);
    take_nodes(&mut draft, cx);

    let mut settings = draft.props.nested("DBClusterParameters", &cx.env);
    take_usual(
        &mut settings,
        "EffectiveTime",
        &["Auto", "Immediately"],
        "the provider sets parameters at once",
        cx,
    );
    let parameters = settings.take("Parameters").map(|text| {
        let by_name = text.apply(Op::JsonDecode).or_value(Value::Map(Default::default()));
        by_name.comprehend(|value, name| {
            (None, None, Expr::record([("name", name), ("value", value)], settings.span))
        })
    });
    draft.resource.set("parameters", parameters);

    let (id, mut endpoints) = (draft.id, look_up(draft.id, "data.alicloud_polardb_endpoints", cx));
    let cluster = draft.emit(cx);
    whitelists
        .into_iter()
        .for_each(|whitelist| cx.publish(whitelist, "DBClusterId", cluster.attribute("id")));
    endpoints.set("db_cluster_id", cluster.attribute("id"));
    let endpoints = cx.shared(endpoints);
    let endpoint = |kind, member| first_where(&endpoints, "endpoints", ("endpoint_type", kind), member);
    cx.publish(id, "ClusterEndpointId", endpoint("Cluster", "db_endpoint_id"));
    cx.publish(id, "PrimaryEndpointId", endpoint("Primary", "db_endpoint_id"));
    let private = endpoint("Primary", "address_items")
        .or_value(Value::List(Vec::new()))
        .filter_items(|item| item.index("net_type").equals("Private"));
    cx.publish(
        id,
        "PrimaryConnectionString",
        private.map_items(|item| item.index("connection_string")).get(0),
    );
}

/// A whitelist replaces the addresses of its group, and `SecurityIPList` fills the default group.
fn take_whitelists(draft: &mut Draft, cx: &mut Mapper<'_>) -> Vec<ResourceId> {
    let (mut ids, mut groups) = (Vec::new(), Vec::new());
    for mut whitelist in held_by(draft, WHITELIST, cx) {
        ids.push(whitelist.id);
        let span = whitelist.props.span;
        let name =
            whitelist.props.text("DBClusterIPArrayName").unwrap_or(Expr::null(span)).or_value("default");
        let Some(addresses) = whitelist.props.text("SecurityIps") else { continue };
        let addresses = addresses.with_value(Op::Split, ",");
        let is_default = name.clone().equals("default");
        let earlier =
            draft.resource.properties.get_mut("security_ips").map_or(Expr::absent(span), Expr::take);
        let replaces =
            whitelist.condition.iter().cloned().fold(is_default.clone(), |is, exists| exists.and(is));
        draft.resource.set("security_ips", cx.env.simplify(replaces.choose(addresses.clone(), earlier)));
        let group = Expr::record([("db_cluster_ip_array_name", name), ("security_ips", addresses)], span);
        groups.push(whitelist.or_else(group.only_if(is_default.not()), Expr::absent(span)));
    }
    draft
        .resource
        .set("db_cluster_ip_array", (!groups.is_empty()).then(|| Expr::list(groups, draft.props.span)));

    let may_replace_default = |id: &ResourceId| {
        let name =
            cx.sources[id].properties.get("DBClusterIPArrayName").and_then(|name| cx.env.constant(name));
        name.is_none_or(|name| name.is_null() || name == "default".into())
    };
    if naming(draft.id, WHITELIST, cx).iter().filter(|id| !is_taken(**id, cx)).any(may_replace_default)
        && let Some(addresses) = draft.resource.properties.shift_remove("security_ips")
    {
        let message =
            "these addresses are not admitted, as a whitelist that is dropped would have replaced them";
        cx.diagnostics.add(Code::Closed, addresses.span, message).help("set `security_ips` by hand");
    }
    ids
}

fn take_nodes(draft: &mut Draft, cx: &mut Mapper<'_>) {
    for mut nodes in held_by(draft, "ALIYUN::POLARDB::DBNodes", cx) {
        let span = nodes.props.span;
        take_usual(&mut nodes.props, "DBNodeType", &["RO"], "the provider adds only read-only nodes", cx);
        let argument = |name: &str| draft.resource.properties.get(name).cloned().unwrap_or(Expr::null(span));
        let has_one = argument("creation_category").is_one_of(vec!["Basic", "SENormal"]);
        let by_edition = has_one.choose(Expr::literal(1, span), Expr::literal(2, span));
        let at_first = argument("db_node_num").apply(Op::ToNumber).with(Op::Coalesce, [by_edition]);
        let so_far = argument("db_node_count").with(Op::Coalesce, [at_first]);
        let added = nodes.props.number("Amount").map(|amount| nodes.or_else(amount, Expr::literal(0, span)));
        draft
            .resource
            .set("db_node_count", added.map(|added| cx.env.simplify(so_far.with(Op::Add, [added]))));
        draft.resource.set("imci_switch", nodes.props.take("ImciSwitch"));
    }
}

fn account(draft: Draft, cx: &mut Mapper<'_>) {
    let (id, draft) = (draft.id, draft.filled(cx));
    let kind = draft.resource.properties.get("account_type").cloned();
    let is_ordinary = kind.unwrap_or(Expr::null(draft.resource.span)).equals("Super").not();
    let (account, mut props) = draft.emit_first(cx);
    if fails(&is_ordinary, cx) {
        let why = "a privileged account may use every database";
        return ["DBName", "AccountPrivilege"].iter().for_each(|name| props.inert(name, why));
    }
    let Some(databases) = props.text("DBName") else {
        return props.inert("AccountPrivilege", "there is no `DBName`");
    };
    let mut grant = begin_grant(id, account.attribute("db_cluster_id"), cx);
    require_given(&mut grant, &databases, cx);
    grant.set("account_name", account.attribute("account_name"));
    grant.set("account_privilege", props.take_or("AccountPrivilege", "ReadWrite"));
    grant.set("db_names", databases.with_value(Op::Split, ","));
    let grant = emit_if(grant, is_ordinary, cx);
    cx.awaited.extend(grant.map(|made| made.id));
}

/// Naming an account on the database grants it `ReadWrite`, so any other privilege is granted apart.
fn database(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let Some(account) = draft.props.text("AccountName") else {
        draft.props.inert("AccountPrivilege", "there is no `AccountName`");
        draft.emit(cx);
        return;
    };
    let privilege = draft.props.take_or("AccountPrivilege", "ReadWrite");
    let is_full = privilege.clone().equals("ReadWrite");
    draft.resource.set("account_name", account.clone().only_if(is_full.clone()));
    let (id, database) = (draft.id, draft.emit(cx));
    if cx.env.constant(&is_full) != Some(true.into()) {
        let mut grant = begin_grant(id, database.attribute("db_cluster_id"), cx);
        grant.require(is_full.not());
        require_given(&mut grant, &account, cx);
        grant.set("account_name", account);
        grant.set("account_privilege", privilege);
        grant.set("db_names", database.attribute("db_name"));
        let grant = cx.emit(grant);
        cx.awaited.push(grant.id);
    }
}

fn privilege(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    keep_other_grants(&mut draft.resource, draft.id, cx);
    draft.emit(cx);
}

fn begin_grant(id: ResourceId, cluster: Expr, cx: &mut Mapper<'_>) -> Resource {
    let mut grant = part(id, "alicloud_polardb_account_privilege", "privilege", cx);
    grant.set("db_cluster_id", cluster);
    keep_other_grants(&mut grant, id, cx);
    grant
}

/// The provider reads back every database on which the account has the privilege, and revokes those
/// that the resource does not name. Several grants would so undo one another.
fn keep_other_grants(grant: &mut Resource, id: ResourceId, cx: &mut Mapper<'_>) {
    if cx.sources[&id].count.is_some() || cx.survey(Grants::of).0 > 1 {
        grant.set_once.push("db_names".to_owned());
        let message = "later changes to the databases of this grant are ignored, as the provider would revoke the account's other grants";
        cx.diagnostics.add(Code::ApproximateValue, grant.span, message);
    }
}

/// How many source resources let an account into a database.
struct Grants(usize);

impl Grants {
    fn of(cx: &Mapper<'_>) -> Self {
        let grants = |source: &&Resource| {
            source.type_name.contains("POLARDB")
                && ["AccountName", "DBName"].iter().all(|name| source.properties.contains_key(*name))
        };
        Self(cx.sources.values().filter(grants).count())
    }
}
