//! Writes databases for AOS.
//!
//! It has no types for the contents of PostgreSQL, and no way to grant reading alone.

use super::{PASSWORD, needs_dedicated_cores, take_gigabytes};
use crate::ir::Expr;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::huawei::SERVICE_NAME;
use crate::map::clouds::names::service_name;
use crate::map::clouds::passwords::{limited_password, vital_password};
use crate::map::clouds::zones;
use crate::map::model::Attribute::{Id, Name, Port, PublicIp};
use crate::map::model::lower::choices::by_user;
use crate::map::model::lower::values::{block, word};
use crate::map::model::{Each, LowerContext, Wanted};
use crate::map::services::access_list::Ports;
use crate::map::services::managed::{Refusal, Standby, Written};
use crate::map::services::sql::write::{
    Owner, Writer, omit_usual_port, take_class, take_storage, take_version,
};
use crate::map::services::sql::{Account, Database, Instance, POSTGRESQL, SqlNode, SqlSize};
use crate::report::Code;

impl Writer for Aos {
    fn has_administrators(&self) -> bool {
        false
    }

    fn grants_by_account(&self) -> bool {
        true
    }

    fn instance(&self, instance: &mut Instance, out: &mut LowerContext) -> Written {
        let (type_name, port, replication) = match is_postgresql(&instance.node.engine, out) {
            true => ("HuaweiCloud.RDS.PostgreSQL", 5432, "async"),
            false => ("HuaweiCloud.RDS.MySQL", 3306, "semisync"),
        };
        omit_usual_port(instance, out);
        if instance.is_public.as_bool() == Some(false) {
            out.omit(Some(instance.is_public.take()), "it is off");
        }
        let is_on =
            instance.ignores_case.take_if(|flag| out.cx.env.simplify(flag.clone()).as_bool() == Some(true));
        out.omit(is_on, "AOS takes table names in any case");

        let (node, span, has_standby) = (&mut instance.node, out.span(), instance.standby.exists.clone());
        let zone = zones::required(node.placement.zone.take(), &by_user, out);
        let mut resource = out.begin(type_name);
        resource.set("name", service_name(node.labels.name.take(), "sql", &SERVICE_NAME, out));
        let storage = take_storage(node, out);
        resource.set("flavor", take_flavor(node, &storage, &has_standby, out));
        let store = [("dbtype", node.engine.clone()), ("version", take_version(node, out))];
        resource.set("dataStore", Expr::record(store, span));
        let pair =
            [("enable", word(&has_standby, "true", "false")), ("replicationMode", out.literal(replication))];
        resource.set("HA", Expr::record(pair, span));
        resource.set("slaveAvailabilityZone", standby_zone(&mut instance.standby, &zone, out));
        resource.set("availabilityZone", zone);
        resource.set("vpcId", out.required_id(node.placement.network.take(), "VPC"));
        resource.set("subnetId", out.required_id(node.placement.subnet.take(), "subnet"));
        let ports = [Ports::tcp(out.literal(port))];
        resource.set("securityGroupId", node.access.write_firewall(None, &ports, out));
        resource.set("dbRootPassword", vital_password(instance.root_password.take(), &PASSWORD, out));
        let volume = [("volumetype", storage), ("size", take_gigabytes(node, out))];
        resource.set("volume", Expr::record(volume, span));
        let days = instance.backups.days.take().unwrap_or_else(|| {
            let message = "AOS makes no backups by itself, so those of 7 days are kept";
            out.report(Code::DefaultWritten, span, message);
            out.literal(7)
        });
        let times = ["startTime", "endTime"].into_iter().zip(instance.backups.take_window("", span));
        resource.set("backupStrategy", Expr::record([("keepDays", days)].into_iter().chain(times), span));
        let mut attributes = out.emit_with(resource, &[(Id, "refID")]);
        attributes.extend([(Port, out.literal(port.to_string())), (PublicIp, out.literal(""))]);
        Ok(attributes)
    }

    fn database(&self, owner: &Owner, database: &mut Database, out: &mut LowerContext) -> Written {
        require_mysql(&owner.engine, out)?;
        for setting in &mut database.locale {
            out.omit(setting.take(), "only PostgreSQL has a locale");
        }
        let record =
            block([("name", Some(database.name.take())), ("characterSet", database.charset.take())], out);
        emit_within(owner, "HuaweiCloud.RDS.MySQL.DataBase", ("dataBase", record), out)
    }

    fn account(&self, owner: &Owner, account: &mut Account, out: &mut LowerContext) -> Written {
        require_mysql(&owner.engine, out)?;
        let password = limited_password(account.password.take(), &PASSWORD, out);
        let named = |name: Expr| Expr::record([("name", name)], out.span());
        let databases = Each::joined(account.databases.drain(..).map(|each| each.map(named)));
        let record = block(
            [("name", Some(account.name.take())), ("userPassword", password), ("userDatabase", databases)],
            out,
        );
        emit_within(owner, "HuaweiCloud.RDS.MySQL.User", ("dbUser", record), out)
    }
}

/// Each engine is a type of its own, so the default of a parameter decides.
fn is_postgresql(engine: &Expr, out: &LowerContext) -> bool {
    out.cx.env.eval_with_defaults(engine) == Some(POSTGRESQL.into())
}

fn require_mysql(engine: &Expr, out: &LowerContext) -> Result<(), Refusal> {
    if is_postgresql(engine, out) { Err(Refusal::NoType) } else { Ok(()) }
}

/// Emits a node that belongs to `owner`, and has one other property.
fn emit_within(
    owner: &Owner,
    type_name: &str,
    (key, record): (&str, Expr),
    out: &mut LowerContext,
) -> Written {
    let mut node = out.begin(type_name);
    node.set("instanceId", owner.id.clone());
    node.set(key, record);
    Ok(out.emit_with(node, &[(Name, "refName")]))
}

fn take_flavor(node: &mut SqlNode, storage: &Expr, has_standby: &Expr, out: &mut LowerContext) -> Expr {
    let needs_dedicated = out.cx.env.eval_with_defaults(&needs_dedicated_cores(storage)) == Some(true.into());
    let engine = node.engine.clone();
    let spell = |size: &SqlSize, out: &LowerContext| {
        let is_dedicated = size.is_dedicated || needs_dedicated;
        SqlSize { is_dedicated, ..*size }.class_name(&engine, has_standby, out)
    };
    take_class(node, &spell, out)
}

fn standby_zone(standby: &mut Standby, first: &Expr, out: &mut LowerContext) -> Expr {
    standby.omit_unused_zone(out);
    let zone = match (standby.zone.take(), standby.is_apart.take()) {
        (Some(zone), _) => zones::required(zone, &by_user, out),
        (None, None) => first.clone(),
        (None, Some(is_apart)) => {
            let other = out.input(&Expr::absent(is_apart.span), &Wanted::required("standby zone"), None);
            is_apart.choose(other, first.clone())
        }
    };
    zone.only_if(standby.exists.clone())
}
