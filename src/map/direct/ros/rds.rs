//! An RDS instance, whose account, databases, public address and backups are resources of their own
//! in the provider.

use super::billing::{is_paid_at_once, period_in_months};
use crate::map::direct::children::{extend, merge_children};
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions =
    &[("ros-rds-instance", Custom(instance)), ("ros-rds-prepaid-instance", Custom(prepaid_instance))];

const PUBLIC_ATTRIBUTES: Names = &[
    ("PublicConnectionString", "connection_string"),
    ("PublicIPAddress", "ip_address"),
    ("PublicPort", "port"),
];
const DAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

fn prepaid_instance(mut draft: Draft, cx: &mut Mapper<'_>) {
    if is_paid_at_once(&mut draft, cx) {
        let props = &mut draft.props;
        take_supported(props, "Quantity", &["1"], "the provider orders one instance", cx);
        take_supported(props, "CommodityCode", &["rds"], "the provider orders a primary instance", cx);
        instance(draft, cx);
    }
}

fn instance(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    period_in_months(&mut draft, cx);
    let why = "the provider creates an instance with a private address";
    take_supported(&mut draft.props, "DBInstanceNetType", &["Intranet"], why, cx);
    standby_zones(&mut draft, cx);
    merge_parameters_and_whitelists(&mut draft, cx);
    let Draft { id, props, resource, .. } = &mut draft;
    let (id, engine) = (*id, resource.get("engine"));

    // The provider refuses SSL for the public address, which does not exist yet.
    let ssl = props.text("SSLSetting").map(|setting| {
        let is_private = setting.clone().equals("EnabledForInnerConnection");
        let action = is_private.choose(setting.constant("Open"), setting.clone());
        action.only_if(setting.differs_from("Disabled"))
    });
    resource.set("ssl_action", ssl);

    let address_kind = props.text("ConnectionStringType").unwrap_or(Expr::null(props.span));
    expect_one_of(&address_kind, "ConnectionStringType", &["Inner", "Public"], cx);
    let is_for_public = address_kind.equals("Public");
    let [prefix, port] = ["ConnectionStringPrefix", "Port"].map(|name| props.text(name));
    for (argument, value) in [("connection_string_prefix", &prefix), ("port", &port)] {
        resource.set(argument, value.clone().map(|value| value.only_if(is_for_public.clone().not())));
    }

    let (instance, mut props) = draft.emit_first(cx);
    let for_public = [prefix, port].map(|value| Some(value?.only_if(is_for_public.clone())));
    let address = public_address(&instance, &mut props, for_public, cx);
    publish_or_null(id, address, PUBLIC_ATTRIBUTES, cx);
    backup_policy(&instance, &mut props, cx);
    let (account, databases) = (account(&instance, &mut props, cx), databases(&instance, &mut props, cx));
    if let (Some(account), Some(databases), Some(engine)) = (account, databases, engine)
        && referring(id, "ALIYUN::RDS::AccountPrivilege", "DBInstanceId", cx).is_empty()
    {
        grant(&instance, account, databases, engine, cx);
    }
}

fn standby_zones(Draft { props, resource, .. }: &mut Draft, cx: &mut Mapper<'_>) {
    let Some(zones) = props.list("SlaveZoneIds") else { return any_standby_zone(props, resource, cx) };
    props.inert("MultiAZ", "`SlaveZoneIds` decides the zones");
    for (position, argument) in [(0, "zone_id_slave_a"), (1, "zone_id_slave_b")] {
        let zone = cx.env.simplify(zones.clone().get(position));
        // The provider reads the chosen zone back, and would replace the instance for the difference.
        if cx.env.eval_with_defaults(&zone) == Some("Auto".into()) {
            resource.set_once.push(argument.to_owned());
        }
        resource.set(argument, zone);
    }
}

/// The provider spans zones only if it is given the standby's, which may be left to the service.
fn any_standby_zone(props: &mut Props, resource: &mut Resource, cx: &mut Mapper<'_>) {
    let Some(spans) = props.flag("MultiAZ").map(|spans| spans.or_value(false)) else { return };
    if cx.env.constant(&spans) == Some(false.into()) {
        cx.diagnostics.add(Code::NoEffect, spans.span, "`MultiAZ` has no effect: one zone is the default");
        return;
    }
    let message = "`MultiAZ` names no zones, so the service chooses the standby's";
    let help = "give `SlaveZoneIds` in the source to choose it yourself";
    cx.diagnostics.add(Code::Chosen, spans.span, message).help(help);
    resource.set("zone_id_slave_a", spans.constant("Auto").only_if(spans));
    resource.set_once.push("zone_id_slave_a".to_owned());
}

fn merge_parameters_and_whitelists(draft: &mut Draft, cx: &mut Mapper<'_>) {
    for mut group in merge_children(draft, "ALIYUN::RDS::DBInstanceParameterGroup", cx) {
        for mut item in group.props.items("Parameters", &cx.env) {
            let members = [("name", "Key"), ("value", "Value")].map(|(to, from)| (to, item.props.text(from)));
            let parameters = group.or_empty(item.as_list(record_of(members, item.props.span)));
            let earlier = draft.resource.properties.get_mut("parameters").map(Expr::take);
            draft.resource.set("parameters", appended(earlier.into_iter().chain([parameters])));
        }
        if let Some(restarts) = group.props.flag("Forcerestart") {
            let restarts = group.or_else(restarts.or_value(false), Expr::literal(false, group.props.span));
            let any = draft.resource.get("force_restart").into_iter().fold(restarts, Expr::or);
            draft.resource.set("force_restart", cx.env.simplify(any));
        }
    }
    let mut whitelists = merge_children(draft, "ALIYUN::RDS::DBInstanceSecurityIps", cx);
    let lists = whitelists.iter_mut().filter_map(|whitelist| {
        if let Some(name) = whitelist.props.take("DBInstanceIPArrayName") {
            let message = "the provider keeps one group of addresses, so these join the default group";
            cx.diagnostics.add(Code::ApproximateValue, name.span, message);
        }
        // Whatever its name says, this property holds the addresses.
        let addresses = whitelist.props.text("DBInstanceIPArrayAttribute")?;
        Some((&*whitelist, addresses.with_value(Op::Split, ",")))
    });
    extend(&mut draft.resource, "security_ips", lists.collect());
}

fn public_address(
    instance: &EmittedResource,
    props: &mut Props,
    [prefix, port]: [Option<Expr>; 2],
    cx: &mut Mapper<'_>,
) -> Option<EmittedResource> {
    let is_public = props.flag("AllocatePublicConnection").map(|flag| flag.or_value(false));
    let mut address = part_of(instance, "alicloud_db_connection", "public", "instance_id", cx);
    address.require(is_public.filter(|flag| cx.env.constant(flag) != Some(false.into()))?);
    address.set("connection_prefix", prefix);
    // The provider's default is the port of MySQL, whatever the engine.
    address.set("port", port.into_iter().chain([instance.attribute("port")]).reduce(Expr::or_else));
    Some(cx.emit(address))
}

fn backup_policy(instance: &EmittedResource, props: &mut Props, cx: &mut Mapper<'_>) {
    const PERIOD: &str = "preferred_backup_period";
    let given = renamed(props, &super::names("rds_backup_policy"));
    if given.is_empty() {
        return;
    }
    let mut policy = part_of(instance, "alicloud_db_backup_policy", "backup", "instance_id", cx);
    given.into_iter().for_each(|(argument, value)| policy.set(&argument, value));
    // The provider would send no days at all, where ROS leaves those of the instance.
    if !policy.has(PERIOD) {
        let message = "`PreferredBackupPeriod` is not given, and the provider cannot leave the days to the service; \
                       every day is chosen";
        cx.diagnostics.add(Code::Chosen, policy.span, message);
    }
    policy.set(PERIOD, policy.get_or_null(PERIOD).or_value(DAYS.to_vec()));
    cx.emit(policy);
}

struct Account {
    emitted: EmittedResource,
    name: Expr,
    kind: Expr,
}

fn account(instance: &EmittedResource, props: &mut Props, cx: &mut Mapper<'_>) -> Option<Account> {
    let Some(name) = props.text("MasterUsername") else {
        props.all_inert(&["MasterUserPassword", "MasterUserType"], "there is no `MasterUsername`");
        return None;
    };
    let kind = props.take_or("MasterUserType", "Normal");
    let mut account = part_of(instance, "alicloud_rds_account", "account", "db_instance_id", cx);
    require_given(&mut account, &name, cx);
    account.set("account_name", name.clone());
    account.set("account_password", props.take("MasterUserPassword"));
    account.set("account_type", kind.clone());
    let emitted = cx.emit(account);
    cx.awaited.push(emitted.id);
    Some(Account { emitted, name, kind })
}

struct Databases {
    ids: Vec<ResourceId>,
    names: Expr,
}

fn databases(instance: &EmittedResource, props: &mut Props, cx: &mut Mapper<'_>) -> Option<Databases> {
    let (mut ids, mut names) = (Vec::new(), Vec::new());
    for mut item in props.items("DBMappings", &cx.env) {
        let mut database = part_of(instance, "alicloud_db_database", "database", "instance_id", cx);
        let name = item.props.text("DBName");
        names.extend(name.clone().map(|name| item.as_list(name)));
        database.set("data_base_name", name);
        database.set("character_set", item.props.take("CharacterSetName"));
        database.set("description", item.props.take("DBDescription"));
        ids.push(emit_for(database, &item, cx).id);
    }
    cx.awaited.extend(&ids);
    (!names.is_empty()).then(|| Databases { ids, names: cx.env.simplify(Op::Append.call(names, props.span)) })
}

/// Grants an ordinary master account the databases of `DBMappings`. Templates use it without a grant of their
/// own.
fn grant(
    instance: &EmittedResource,
    account: Account,
    databases: Databases,
    engine: Expr,
    cx: &mut Mapper<'_>,
) {
    let is_ordinary = account.kind.equals("Normal");
    if cx.env.constant(&is_ordinary) == Some(false.into()) {
        return;
    }
    let message = "what an ordinary master account may do in the databases of `DBMappings` is not documented; \
                   it is allowed to read and write them";
    let help = "remove the privilege if it needs none";
    cx.diagnostics.add(Code::Chosen, account.name.span, message).help(help);

    let mut grant = part_of(instance, "alicloud_db_account_privilege", "privilege", "instance_id", cx);
    require_given(&mut grant, &account.name, cx);
    grant.require(is_ordinary.and(databases.names.clone().is_empty().not()));
    grant.set("account_name", account.emitted.attribute("account_name"));
    grant.set("privilege", engine.equals("PostgreSQL").choose_value("DBOwner", "ReadWrite"));
    grant.set("db_names", databases.names);
    databases.ids.into_iter().for_each(|database| grant.wait_for(database));
    await_part(cx.emit(grant), cx);
}
