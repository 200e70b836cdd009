//! Writes RDS, for ROS and the alicloud provider alike.

use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::{Alibaba, PASSWORD};
use crate::map::clouds::billing;
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::clouds::passwords::vital_password;
use crate::map::engine::EmittedResource;
use crate::map::model::Attribute::{Hostname, Port};
use crate::map::model::Attribute::{Id, Name, PrivateIp};
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, LowerContext};
use crate::map::services::managed::alibaba::set_placement;
use crate::map::services::managed::{Standby, Written, stepped_gigabytes};
use crate::map::services::sql::write::{Owner, Writer, take_class, take_storage, take_version};
use crate::map::services::sql::{Account, Database, Grant, Instance, POSTGRESQL, Replica};
use crate::report::Code;

const LEAST_BACKUP_DAYS: i64 = 7;
const STANDBY_ZONE: &str = "zone_id_slave_a";
const WEEK: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

impl Writer for Alibaba {
    fn instance(&self, instance: &mut Instance, out: &mut LowerContext) -> Written {
        let (node, has_standby) = (&mut instance.node, instance.standby.exists.clone());
        let engine = node.engine.clone();
        let mut draft = Draft::begin("ALIYUN::RDS::DBInstance", out);
        draft.set("DBInstanceDescription", node.labels.name.take());
        draft.set("Tags", node.labels.tags.take());
        instance.standby.omit_unused_zone(out);
        set_standby_zone(&mut draft, &mut instance.standby, out);
        set_placement(&mut draft, &mut node.placement, out);
        draft.set("Engine", engine.clone());
        draft.set("EngineVersion", take_version(node, out));
        let class = take_class(node, &|size, out| size.class_name(&engine, &has_standby, out), out);
        draft.set("DBInstanceClass", class);
        draft.set("Category", word(&has_standby, "HighAvailability", "Basic"));
        draft.set("DBInstanceStorageType", take_storage(node, out));
        draft.set("DBInstanceStorage", stepped_gigabytes(node.gigabytes.take(), 20..=32000, 5, out));
        draft.set("SecurityIPList", node.access.ranges(out));
        draft.set("SecurityGroupId", node.access.member_groups(out));
        // For the provider, these two are resources of their own.
        let mut is_public = Some(instance.is_public.take());
        let mut backup_days = instance.backups.days.take().map(|days| limited_backup_days(days, out));
        draft.set("AllocatePublicConnection", is_public.take_if(|_| is_ros(out)));
        draft.set_either(["Port", "port"], instance.port.take());
        draft.set("DBIsIgnoreCase", instance.ignores_case.take().map(|flag| word(&flag, "1", "0")));
        draft.set("DBTimeZone", instance.time_zone.take());
        if let Some(encryption) = instance.encryption.take_if(|encryption| encryption.key.is_some()) {
            draft.set("EncryptionKey", encryption.named_key(out));
        }
        draft.set("BackupRetentionPeriod", backup_days.take_if(|_| is_ros(out)));
        let [mut window, mut weekdays] =
            [instance.backups.take_alibaba_window(), instance.backups.take_weekday_names()];
        draft.set("PreferredBackupTime", window.take_if(|_| is_ros(out)));
        draft.set("PreferredBackupPeriod", weekdays.take_if(|_| is_ros(out)));
        let billing = node.billing.take();
        draft.set("PayType", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        draft.set_either(["Period", "period"], billing::term(&billing, out));

        let [id, address, host, port] =
            ["DBInstanceId", "InnerIPAddress", "InnerConnectionString", "InnerPort"]
                .map(|name| draft.attribute(name));
        // The provider reads back the zone that was chosen.
        let chosen = draft.resource.properties.contains_key(STANDBY_ZONE).then(|| STANDBY_ZONE.to_owned());
        let emitted = draft.emit(out);
        out.cx.stack.resources[&emitted.id].set_once.extend(chosen);
        if let Some(is_public) = is_public.filter(|flag| flag.as_bool() != Some(false)) {
            public_address(&emitted, is_public, out);
        }
        if backup_days.is_some() || window.is_some() {
            backup_policy(&emitted, [backup_days, window, weekdays], out);
        }
        Ok([(Id, id), (PrivateIp, address), (Hostname, host), (Port, port)]
            .map(|(attribute, name)| (attribute, emitted.attribute(name)))
            .into())
    }

    fn replica(&self, Replica { node, primary }: &mut Replica, out: &mut LowerContext) -> Option<Attributes> {
        let mut draft = Draft::begin("ALIYUN::RDS::ReadOnlyDBInstance", out);
        draft.set("DBInstanceId", out.required_id(Some(primary.take()), "database instance"));
        draft.set("DBInstanceDescription", node.labels.name.take());
        draft.set("Tags", node.labels.tags.take());
        set_placement(&mut draft, &mut node.placement, out);
        // Only this type spells it so.
        let network = draft.resource.properties.shift_remove("VpcId");
        draft.set("VPCId", network);
        draft.set("EngineVersion", take_version(node, out));
        // Replicas have classes of their own, which the catalog does not list.
        draft.set("DBInstanceClass", take_class(node, &|_, _| None, out));
        draft.set("DBInstanceStorageType", take_storage(node, out));
        draft.set("DBInstanceStorage", stepped_gigabytes(node.gigabytes.take(), 20..=32000, 5, out));
        // ROS has no property for it: a new replica copies the whitelist of its instance.
        if !is_ros(out) {
            draft.set("security_ips", node.access.ranges(out));
        }
        node.access.refuse_members(out);
        let billing = node.billing.take();
        draft.set("PayType", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        draft.set_either(["Period", "period"], billing::term(&billing, out));
        Some(draft.emit_with(&[(Id, "DBInstanceId"), (Hostname, "ConnectionString"), (Port, "Port")], out))
    }

    fn database(&self, owner: &Owner, database: &mut Database, out: &mut LowerContext) -> Written {
        let mut draft = within(owner, "ALIYUN::RDS::Database", out);
        draft.set("DBName", database.name.take());
        draft.set("CharacterSetName", database.charset.take());
        draft.set("DBDescription", database.description.take());
        Ok(draft.emit_with(&[(Name, "DBName")], out))
    }

    fn account(&self, owner: &Owner, account: &mut Account, out: &mut LowerContext) -> Written {
        let mut draft = within(owner, "ALIYUN::RDS::Account", out);
        draft.set("AccountName", account.name.take());
        draft.set("AccountPassword", vital_password(account.password.take(), &PASSWORD, out));
        draft.set("AccountType", word(&account.is_administrator, "Super", "Normal"));
        draft.set("AccountDescription", account.description.take());
        Ok(draft.emit_with(&[(Name, "AccountName")], out))
    }

    fn grant(&self, owner: &Owner, grant: &mut Grant, out: &mut LowerContext) -> Written {
        let mut draft = within(owner, "ALIYUN::RDS::AccountPrivilege", out);
        draft.set("AccountName", grant.account.take());
        let name = grant.database.take();
        let names = if is_ros(out) { name } else { Expr::list([name], out.span()) };
        draft.set_either(["DBName", "db_names"], names);
        // PostgreSQL has no privilege between none and that of the owner.
        let writing = word(&owner.engine.clone().or_value("").equals(POSTGRESQL), "DBOwner", "ReadWrite");
        let reading = grant.can_write.constant("ReadOnly");
        draft.set("AccountPrivilege", grant.can_write.take().choose(writing, reading));
        Ok(draft.emit_with(&[], out))
    }
}

/// A zone that is named needs a subnet of its own, so the service is left to choose one.
fn set_standby_zone(draft: &mut Draft, standby: &mut Standby, out: &mut LowerContext) {
    let named = standby.zone.take().map(|zone| zone.written).filter(|zone| !zone.is_nothing());
    if let Some(zone) = &named {
        let message = "the standby is in another zone than the instance, which Alibaba Cloud chooses";
        out.report(Code::ApproximateValue, zone.span, message);
    }
    let is_apart = standby.is_apart.take().into_iter().chain(named.map(|zone| zone.constant(true)));
    let Some(is_apart) = Op::Or.combine(is_apart).map(|flag| standby.exists.clone().and(flag)) else {
        return;
    };
    if is_ros(out) {
        return draft.set("MultiAZ", is_apart);
    }
    draft.set(STANDBY_ZONE, out.literal("Auto").only_if(is_apart));
}

fn within(owner: &Owner, ros_type: &str, out: &LowerContext) -> Draft {
    let mut draft = Draft::begin(ros_type, out);
    draft.set("DBInstanceId", owner.id.clone());
    draft
}

fn limited_backup_days(days: Expr, out: &mut LowerContext) -> Expr {
    let default = out.cx.env.eval_with_defaults(&days).and_then(|days| days.to_integer());
    if default.is_none_or(|days| days >= LEAST_BACKUP_DAYS) {
        return days;
    }
    let message = format!("Alibaba Cloud keeps backups for at least {LEAST_BACKUP_DAYS} days");
    out.report(Code::ApproximateValue, days.span, message);
    Expr::list([days.constant(LEAST_BACKUP_DAYS), days.clone()], days.span).apply(Op::Max)
}

fn public_address(instance: &EmittedResource, when: Expr, out: &mut LowerContext) {
    let mut out = out.part("public", when);
    let mut connection = out.begin("alicloud_db_connection");
    connection.set("instance_id", instance.attribute("id"));
    // The provider's default is the port of MySQL, whatever the engine.
    connection.set("port", instance.attribute("port"));
    out.emit(connection);
}

fn backup_policy(
    instance: &EmittedResource,
    [days, window, weekdays]: [Option<Expr>; 3],
    out: &mut LowerContext,
) {
    let mut out = out.part("backups", out.literal(true));
    let mut policy = out.begin("alicloud_db_backup_policy");
    policy.set("instance_id", instance.attribute("id"));
    policy.set("backup_retention_period", days);
    // Without this the provider sends an empty list of weekdays.
    policy
        .set("preferred_backup_period", weekdays.unwrap_or(Expr::absent(out.span())).or_value(WEEK.to_vec()));
    policy.set("preferred_backup_time", window);
    out.emit(policy);
}
