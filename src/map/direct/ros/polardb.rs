//! A PolarDB cluster with its whitelists and nodes, and the grants of its accounts and databases.

use super::billing::period_in_months;
use crate::map::direct::children::{children_of, merge_children};
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-polardb-cluster", Emit(cluster)),
    ("ros-polardb-account", Emit(account)),
    ("ros-polardb-database", Emit(database)),
    ("ros-polardb-privilege", Adjust(|draft, cx| keep_other_grants(&mut draft.resource, draft.id, cx))),
];

const WHITELIST: &str = "ALIYUN::POLARDB::DBClusterAccessWhiteList";

fn cluster(mut draft: Draft, cx: &mut Mapper<'_>) {
    period_in_months(&mut draft, cx);
    let whitelists = take_whitelists(&mut draft, cx);
    take_nodes(&mut draft, cx);

    let mut settings = draft.props.nested("DBClusterParameters", &cx.env);
    let (span, why) = (settings.span, "the provider sets parameters at once");
    take_supported(&mut settings, "EffectiveTime", &["Auto", "Immediately"], why, cx);
    let block = |value, name| (None, None, Expr::record([("name", name), ("value", value)], span));
    let by_name = |text: Expr| text.apply(Op::JsonDecode).or_value(Value::Map(Default::default()));
    draft.resource.set("parameters", settings.take("Parameters").map(|text| by_name(text).comprehend(block)));

    let (id, mut endpoints) = (draft.id, look_up(draft.id, "data.alicloud_polardb_endpoints", cx));
    let cluster = draft.emit(cx);
    whitelists.into_iter().for_each(|child| cx.publish(child, "DBClusterId", cluster.attribute("id")));
    endpoints.set("db_cluster_id", cluster.attribute("id"));
    let endpoints = cx.shared(endpoints);
    let endpoint = |kind, member| first_where(&endpoints, "endpoints", ("endpoint_type", kind), member);
    cx.publish(id, "ClusterEndpointId", endpoint("Cluster", "db_endpoint_id"));
    cx.publish(id, "PrimaryEndpointId", endpoint("Primary", "db_endpoint_id"));
    let private = endpoint("Primary", "address_items")
        .or_empty_list()
        .filter_items(|item| item.index("net_type").equals("Private"));
    let address = private.map_items(|item| item.index("connection_string")).get(0);
    cx.publish(id, "PrimaryConnectionString", address);
}

/// A whitelist replaces the addresses of its group, and `SecurityIPList` fills the default group.
fn take_whitelists(draft: &mut Draft, cx: &mut Mapper<'_>) -> Vec<ResourceId> {
    let (mut ids, mut groups) = (Vec::new(), Vec::new());
    for mut whitelist in merge_children(draft, WHITELIST, cx) {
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
    let groups = (!groups.is_empty()).then(|| Expr::list(groups, draft.props.span));
    draft.resource.set("db_cluster_ip_array", groups);

    let may_replace_default = |id: &ResourceId| {
        let name =
            cx.sources[id].properties.get("DBClusterIPArrayName").and_then(|name| cx.env.constant(name));
        name.is_none_or(|name| name.is_null() || name == "default".into())
    };
    if children_of(draft.id, WHITELIST, cx).iter().filter(|id| !ids.contains(id)).any(may_replace_default)
        && let Some(addresses) = draft.resource.properties.shift_remove("security_ips")
    {
        let message =
            "these addresses are not admitted, as a whitelist that is dropped would have replaced them";
        cx.diagnostics.add(Code::Closed, addresses.span, message).help("set `security_ips` by hand");
    }
    ids
}

fn take_nodes(draft: &mut Draft, cx: &mut Mapper<'_>) {
    for mut nodes in merge_children(draft, "ALIYUN::POLARDB::DBNodes", cx) {
        let span = nodes.props.span;
        take_supported(&mut nodes.props, "DBNodeType", &["RO"], "the provider adds only read-only nodes", cx);
        let argument = |name: &str| draft.resource.get(name).unwrap_or(Expr::null(span));
        let has_one = argument("creation_category").is_one_of(vec!["Basic", "SENormal"]);
        let by_edition = has_one.choose(Expr::literal(1, span), Expr::literal(2, span));
        let at_first = argument("db_node_num").apply(Op::ToNumber).or_else(by_edition);
        let so_far = argument("db_node_count").or_else(at_first);
        let added = nodes.props.number("Amount").map(|amount| nodes.or_else(amount, Expr::literal(0, span)));
        let count = added.map(|added| cx.env.simplify(so_far.with(Op::Add, [added])));
        draft.resource.set("db_node_count", count);
        draft.resource.set("imci_switch", nodes.props.take("ImciSwitch"));
    }
}

fn account(draft: Draft, cx: &mut Mapper<'_>) {
    let id = draft.id;
    let is_ordinary = draft.resource.get_or_null("account_type").differs_from("Super");
    let (account, mut props) = draft.emit_first(cx);
    if fails(&is_ordinary, cx) {
        let why = "a privileged account may use every database";
        return props.all_inert(&["DBName", "AccountPrivilege"], why);
    }
    let Some(databases) = props.text("DBName") else {
        return props.inert("AccountPrivilege", "there is no `DBName`");
    };
    let mut grant = begin_grant(id, account.attribute("db_cluster_id"), cx);
    require_given(&mut grant, &databases, cx);
    grant.set("account_name", account.attribute("account_name"));
    grant.set("account_privilege", props.take_or("AccountPrivilege", "ReadWrite"));
    grant.set("db_names", databases.with_value(Op::Split, ","));
    await_part(emit_if(grant, is_ordinary, cx), cx);
}

/// Naming an account on the database grants it `ReadWrite`, so any other privilege is granted apart.
fn database(mut draft: Draft, cx: &mut Mapper<'_>) {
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
        await_part(cx.emit(grant), cx);
    }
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
    if cx.sources[&id].count.is_some() || cx.analysis(Grants::of).0 > 1 {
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
            source.type_name.contains("POLARDB") && source.has("AccountName") && source.has("DBName")
        };
        Self(cx.sources.values().filter(grants).count())
    }
}
