//! An RDS instance, whose account, databases, public address and backups are resources of their own
//! in the provider.

use super::order::{filled_in_months, is_paid_at_once};
use super::settings::{extend, held_by};
use crate::ir::{Expr, Op, Resource, ResourceId};
use crate::map::direct::parts::{emit_for, part_of, require_given, wait_for};
use crate::map::direct::readers::referring;
use crate::map::direct::records::{appended, record_of};
use crate::map::direct::values::{expect_one_of, take_usual};
use crate::map::direct::{Draft, Functions};
use crate::map::engine::mapper::{EmittedResource, Mapper};
use crate::map::engine::props::Props;
use crate::report::Code;

pub const FUNCTIONS: Functions =
    &[("ros-rds-instance", instance), ("ros-rds-prepaid-instance", prepaid_instance)];

const BACKUP_POLICY: &[(&str, &str)] = &[
    ("PreferredBackupPeriod", "preferred_backup_period"),
    ("PreferredBackupTime", "preferred_backup_time"),
    ("BackupRetentionPeriod", "backup_retention_period"),
    ("BackUpCategory", "category"),
    ("CompressType", "compress_type"),
    ("ReleasedKeepPolicy", "released_keep_policy"),
    ("ArchiveBackupKeepCount", "archive_backup_keep_count"),
    ("ArchiveBackupKeepPolicy", "archive_backup_keep_policy"),
    ("ArchiveBackupRetentionPeriod", "archive_backup_retention_period"),
    ("EnableBackupLog", "enable_backup_log"),
    ("LogBackupFrequency", "log_backup_frequency"),
    ("LogBackupRetentionPeriod", "log_backup_retention_period"),
    ("LogBackupLocalRetentionNumber", "log_backup_local_retention_number"),
    ("LocalLogRetentionHours", "local_log_retention_hours"),
    ("LocalLogRetentionSpace", "local_log_retention_space"),
    ("HighSpaceUsageProtection", "high_space_usage_protection"),
];

const DAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

fn prepaid_instance(mut draft: Draft, cx: &mut Mapper<'_>) {
    if is_paid_at_once(&mut draft, cx) {
        take_usual(&mut draft.props, "Quantity", &["1"], "the provider orders one instance", cx);
        take_usual(&mut draft.props, "CommodityCode", &["rds"], "the provider orders a primary instance", cx);
        instance(draft, cx);
    }
}

fn instance(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = filled_in_months(draft, cx);
    let why = "the provider creates an instance with a private address";
    take_usual(&mut draft.props, "DBInstanceNetType", &["Intranet"], why, cx);
    standby_zones(&mut draft, cx);
    take_settings(&mut draft, cx);
    let Draft { id, props, resource, .. } = &mut draft;
    let (id, engine) = (*id, resource.properties.get("engine").cloned());

    // The provider refuses the value for a public address, which it cannot name yet.
    let ssl = props.text("SSLSetting").map(|setting| {
        let action = setting
            .clone()
            .equals("EnabledForInnerConnection")
            .choose(setting.constant("Open"), setting.clone());
        action.only_if(setting.equals("Disabled").not())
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
    let mut parts = Parts { id, instance, cx };
    parts.public_address(&mut props, [prefix, port].map(|value| Some(value?.only_if(is_for_public.clone()))));
    parts.backup_policy(&mut props);
    let account = parts.account(&mut props);
    let databases = parts.databases(&mut props);
    if let (Some(account), Some(databases), Some(engine)) = (account, databases, engine) {
        parts.grant(account, databases, engine);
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
    cx.diagnostics
        .add(Code::Chosen, spans.span, message)
        .help("give `SlaveZoneIds` in the source to choose it yourself");
    resource.set("zone_id_slave_a", spans.constant("Auto").only_if(spans));
    resource.set_once.push("zone_id_slave_a".to_owned());
}

fn take_settings(draft: &mut Draft, cx: &mut Mapper<'_>) {
    for mut group in held_by(draft, "ALIYUN::RDS::DBInstanceParameterGroup", cx) {
        for mut item in group.props.items("Parameters", &cx.env) {
            let members = [("name", "Key"), ("value", "Value")].map(|(to, from)| (to, item.props.text(from)));
            let parameters = group.or_empty(item.as_list(record_of(members, item.props.span)));
            let earlier = draft.resource.properties.get_mut("parameters").map(Expr::take);
            draft.resource.set("parameters", appended(earlier.into_iter().chain([parameters])));
        }
        if let Some(restarts) = group.props.flag("Forcerestart") {
            let restarts = group.or_else(restarts.or_value(false), Expr::literal(false, group.props.span));
            let earlier = draft.resource.properties.get("force_restart").cloned();
            draft
                .resource
                .set("force_restart", cx.env.simplify(earlier.into_iter().fold(restarts, Expr::or)));
        }
    }
    let mut whitelists = held_by(draft, "ALIYUN::RDS::DBInstanceSecurityIps", cx);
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

struct Parts<'a, 'b> {
    id: ResourceId,
    instance: EmittedResource,
    cx: &'a mut Mapper<'b>,
}

struct Account {
    made: EmittedResource,
    name: Expr,
    kind: Expr,
}

struct Databases {
    made: Vec<EmittedResource>,
    names: Expr,
}

impl Parts<'_, '_> {
    fn begin(&self, type_name: &str, role: &str, link: &str) -> Resource {
        part_of((self.id, &self.instance), type_name, role, link, self.cx)
    }

    /// In ROS an instance is not finished before its parts are, and its users count on that.
    fn awaited(&mut self, part: EmittedResource) -> EmittedResource {
        self.cx.awaited.push(part.id);
        part
    }

    fn public_address(&mut self, props: &mut Props, [prefix, port]: [Option<Expr>; 2]) {
        let is_public = props.flag("AllocatePublicConnection").map(|flag| flag.or_value(false));
        let made =
            is_public.filter(|flag| self.cx.env.constant(flag) != Some(false.into())).map(|is_public| {
                let mut address = self.begin("alicloud_db_connection", "public", "instance_id");
                address.require(is_public);
                address.set("connection_prefix", prefix);
                // The provider's default is the port of MySQL, whatever the engine.
                let private_port = self.instance.attribute("port");
                address.set(
                    "port",
                    port.into_iter().fold(private_port, |other, port| port.with(Op::Coalesce, [other])),
                );
                self.cx.emit(address)
            });
        let attributes = [
            ("PublicConnectionString", "connection_string"),
            ("PublicIPAddress", "ip_address"),
            ("PublicPort", "port"),
        ];
        for (attribute, target) in attributes {
            let value = made.as_ref().map_or(Expr::null(props.span), |made| made.attribute(target));
            self.cx.publish(self.id, attribute, value);
        }
    }

    fn backup_policy(&mut self, props: &mut Props) {
        let given: Vec<_> =
            BACKUP_POLICY.iter().filter_map(|(from, to)| Some((to, props.take(from)?))).collect();
        if given.is_empty() {
            return;
        }
        let mut policy = self.begin("alicloud_db_backup_policy", "backup", "instance_id");
        given.into_iter().for_each(|(argument, value)| policy.set(argument, value));
        // The provider would send no days at all, where ROS leaves those of the instance.
        let days = policy.properties.get("preferred_backup_period").cloned();
        policy.set(
            "preferred_backup_period",
            days.clone().unwrap_or(Expr::null(policy.span)).or_value(DAYS.to_vec()),
        );
        if days.is_none() {
            let message = "`PreferredBackupPeriod` is not given, and the provider cannot leave the days to the service; \
                           every day is chosen";
            self.cx.diagnostics.add(Code::Chosen, policy.span, message);
        }
        self.cx.emit(policy);
    }

    fn account(&mut self, props: &mut Props) -> Option<Account> {
        let Some(name) = props.text("MasterUsername") else {
            for unused in ["MasterUserPassword", "MasterUserType"] {
                props.inert(unused, "there is no `MasterUsername`");
            }
            return None;
        };
        let kind = props.take_or("MasterUserType", "Normal");
        let mut account = self.begin("alicloud_rds_account", "account", "db_instance_id");
        require_given(&mut account, &name, self.cx);
        account.set("account_name", name.clone());
        account.set("account_password", props.take("MasterUserPassword"));
        account.set("account_type", kind.clone());
        let made = self.cx.emit(account);
        Some(Account { made: self.awaited(made), name, kind })
    }

    fn databases(&mut self, props: &mut Props) -> Option<Databases> {
        let (mut made, mut names) = (Vec::new(), Vec::new());
        for mut item in props.items("DBMappings", &self.cx.env) {
            let mut database = self.begin("alicloud_db_database", "database", "instance_id");
            let name = item.props.text("DBName");
            names.extend(name.clone().map(|name| item.as_list(name)));
            database.set("data_base_name", name);
            database.set("character_set", item.props.take("CharacterSetName"));
            database.set("description", item.props.take("DBDescription"));
            let database = emit_for(database, &item, self.cx);
            made.push(self.awaited(database));
        }
        (!names.is_empty())
            .then(|| Databases { made, names: self.cx.env.simplify(Op::Append.call(names, props.span)) })
    }

    /// Templates install applications with an ordinary master account and no grant of their own.
    fn grant(&mut self, account: Account, databases: Databases, engine: Expr) {
        let is_ordinary = account.kind.equals("Normal");
        if self.cx.env.constant(&is_ordinary) == Some(false.into())
            || !referring(self.id, "ALIYUN::RDS::AccountPrivilege", "DBInstanceId", self.cx).is_empty()
        {
            return;
        }
        let message = "what an ordinary master account may do in the databases of `DBMappings` is not documented; \
                       it is allowed to read and write them";
        self.cx
            .diagnostics
            .add(Code::Chosen, account.name.span, message)
            .help("remove the privilege if it needs none");

        let mut grant = self.begin("alicloud_db_account_privilege", "privilege", "instance_id");
        require_given(&mut grant, &account.name, self.cx);
        grant.require(is_ordinary.and(databases.names.clone().apply(Op::Length).equals(0).not()));
        let privilege = engine
            .clone()
            .equals("PostgreSQL")
            .choose(engine.constant("DBOwner"), engine.constant("ReadWrite"));
        grant.set("account_name", account.made.attribute("account_name"));
        grant.set("privilege", privilege);
        grant.set("db_names", databases.names);
        databases.made.iter().for_each(|database| wait_for(&mut grant, database.id));
        let grant = self.cx.emit(grant);
        self.awaited(grant);
    }
}
