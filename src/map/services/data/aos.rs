//! MySQL, buckets and file systems.
//!
//! No document shows how PostgreSQL is given its size and zone, or Redis its subnet and password.

use super::admission::{Ports, admits_everyone, only_if_open, own_firewall};
use super::huawei::{SQL_PASSWORD, sql_gigabytes};
use super::limits::{bucket_name, keep_usual_port, storage_input, without_idle_zone};
use super::lower::{LowerCaches, LowerMounts, LowerStorage, Lowered, Refusal, lose_switch};
use super::model_sql::{Account, Database, Grant, Instance, POSTGRESQL, SqlNode, SqlSize};
use super::model_storage::{Access, Bucket, FileSystem};
use super::sql::{LowerSql, Owner};
use super::values::{class_by_table, needs_dedicated_cores, sql_size, sql_storage, sql_version};
use super::{Cache, Placement, Standby};
use crate::ir::Expr;
use crate::map::clouds::aos::{Aos, labelled};
use crate::map::clouds::huawei::SERVICE_NAME;
use crate::map::clouds::names::service_name;
use crate::map::clouds::passwords::{limited_password, vital_password};
use crate::map::clouds::{billing, zones};
use crate::map::model::lower::choices::by_user;
use crate::map::model::lower::forms::{block, word};
use crate::map::model::{Attribute, Attributes, Labels, LowerContext, Wanted};
use crate::report::Code;

/// The size of a file system whose source has none.
const CHOSEN_GIGABYTES: i64 = 500;

fn require_mysql(engine: &Expr, out: &LowerContext) -> Result<(), Refusal> {
    if out.cx.env.eval_with_defaults(engine) == Some(POSTGRESQL.into()) {
        Err(Refusal::NoType)
    } else {
        Ok(())
    }
}

/// A node of `type_name` that holds the record `key`, of those `members` that are given.
fn content<const N: usize>(
    owner: &Owner,
    [type_name, key]: [&str; 2],
    members: [(&str, Option<Expr>); N],
    out: &mut LowerContext,
) -> Attributes {
    let mut node = out.begin(type_name);
    node.set("instanceId", owner.id.clone());
    node.set(key, block(members, out));
    out.emit_with(node, &[(Attribute::Name, "refName")])
}

fn standby_zone(standby: Standby, first: &Expr, out: &mut LowerContext) -> Expr {
    let Standby { exists, zone, is_apart } = without_idle_zone(standby, out);
    let zone = match (zone, is_apart) {
        (Some(zone), _) => zones::required(zone, &by_user, out),
        (None, None) => first.clone(),
        (None, Some(is_apart)) => {
            let other = out.input(&Expr::absent(is_apart.span), &Wanted::vital("standby zone"), None);
            is_apart.choose(other, first.clone())
        }
    };
    zone.only_if(exists)
}

impl LowerSql for Aos {
    fn has_administrators(&self) -> bool {
        false
    }

    fn instance(&self, instance: Instance, out: &mut LowerContext) -> Lowered {
        let Instance {
            node,
            standby,
            port,
            is_public,
            ignores_case,
            time_zone,
            backup_days,
            variables: _,
            root_password,
        } = instance;
        require_mysql(&node.engine, out)?;
        keep_usual_port(port, &node, out);
        let (port, span, has_standby) = (out.literal(3306), out.span(), standby.exists.clone());
        let SqlNode { labels, engine, version, size, storage, gigabytes, placement, admission, billing } =
            node;
        let (Labels { name, description, tags }, Placement { zone, network, subnet }) = (labels, placement);
        out.lose(description, "a description");
        out.lose(tags, "tags");
        out.lose(time_zone, "a time zone");
        lose_switch(Some(is_public), "a public address", out);
        lose_switch(
            ignores_case.map(|flag| out.cx.env.simplify(flag.not())),
            "case-sensitive table names",
            out,
        );
        billing::stay_postpaid(billing, out);
        let zone = zones::required(zone, &by_user, out);
        let mut node = out.begin("HuaweiCloud.RDS.MySQL");
        node.set("name", service_name(name, "sql", &SERVICE_NAME, out));
        let storage = sql_storage(storage, out);
        let needs_dedicated =
            out.cx.env.eval_with_defaults(&needs_dedicated_cores(&storage)) == Some(true.into());
        let flavor = sql_size(
            size,
            Vec::new(),
            &|size, out| {
                class_by_table(
                    SqlSize { is_dedicated: size.is_dedicated || needs_dedicated, ..*size },
                    &engine,
                    &has_standby,
                    out,
                )
            },
            out,
        );
        node.set("flavor", flavor);
        node.set(
            "dataStore",
            Expr::record([("dbtype", engine.clone()), ("version", sql_version(version, out))], span),
        );
        let pair =
            [("enable", word(&has_standby, "true", "false")), ("replicationMode", out.literal("semisync"))];
        node.set("HA", Expr::record(pair, span));
        node.set("slaveAvailabilityZone", standby_zone(standby, &zone, out));
        node.set("availabilityZone", zone);
        node.set("vpcId", out.required_id(network, "VPC"));
        node.set("subnetId", out.required_id(subnet, "subnet"));
        node.set("securityGroupId", own_firewall(self, None, &admission, &[Ports::tcp(port.clone())], out));
        node.set("dbRootPassword", vital_password(root_password, &SQL_PASSWORD, out));
        let size = sql_gigabytes(gigabytes, out).unwrap_or_else(|| storage_input(out));
        node.set("volume", Expr::record([("volumetype", storage), ("size", size)], span));
        let days = backup_days.unwrap_or_else(|| {
            out.report(
                Code::DefaultWritten,
                span,
                "AOS makes no backups by itself, so those of 7 days are kept",
            );
            out.literal(7)
        });
        let times = [("startTime", out.literal("18:00")), ("endTime", out.literal("19:00"))];
        node.set("backupStrategy", Expr::record([("keepDays", days)].into_iter().chain(times), span));
        let mut facts = out.emit_with(node, &[(Attribute::Id, "refID")]);
        facts.extend([(Attribute::Port, out.literal("3306")), (Attribute::PublicIp, out.literal(""))]);
        Ok(facts)
    }

    fn database(&self, owner: &Owner, database: Database, out: &mut LowerContext) -> Lowered {
        let Database { span: _, name, charset, locale, description } = database;
        require_mysql(&owner.engine, out)?;
        out.lose(description, "a description");
        locale.into_iter().for_each(|setting| out.omit(setting, "only PostgreSQL has a locale"));
        let members = [("name", Some(name)), ("characterSet", charset)];
        Ok(content(owner, ["HuaweiCloud.RDS.MySQL.DataBase", "dataBase"], members, out))
    }

    fn account(&self, owner: &Owner, account: Account, out: &mut LowerContext) -> Lowered {
        let Account { span: _, name, password, description, is_administrator: _, gives_root_password: _ } =
            account;
        require_mysql(&owner.engine, out)?;
        out.lose(description, "a description");
        let members =
            [("name", Some(name)), ("userPassword", limited_password(password, &SQL_PASSWORD, out))];
        Ok(content(owner, ["HuaweiCloud.RDS.MySQL.User", "dbUser"], members, out))
    }

    /// No document says what `userDatabase` grants.
    fn grant(&self, _: &Owner, _: Grant, _: &mut LowerContext) -> Lowered {
        Err(Refusal::NoType)
    }
}

impl LowerCaches for Aos {
    fn cache(&self, _: Cache, _: &mut LowerContext) -> Lowered {
        Err(Refusal::NoType)
    }
}

impl LowerStorage for Aos {
    fn bucket(&self, bucket: Bucket, out: &mut LowerContext) -> Attributes {
        let Bucket {
            name,
            tags,
            is_public,
            is_writable: _,
            blocks_public_access,
            class,
            is_zone_redundant,
            is_versioned,
            is_encrypted,
            is_emptied,
            cors,
        } = bucket;
        if is_public.as_bool() != Some(false) {
            let message =
                "the bucket is private: a public ACL on Huawei Cloud would let anyone list the objects";
            let finding = out.cx.diagnostics.add(Code::Closed, is_public.span, message);
            finding.help("allow `GetObject` by a bucket policy, or convert with `--to terraform`");
        }
        match class.meanings()[..] {
            [tier] if tier.0 == "standard" && out.cx.env.constant(&class.written).is_some() => {
                out.omit(Some(class.written), "it is the usual class");
            }
            _ => out.lose(Some(class.written), "a storage class"),
        }
        out.lose(tags, "tags");
        for (switch, what) in [
            (blocks_public_access, "a block on public access"),
            (is_zone_redundant, "redundancy across zones"),
            (is_versioned, "versioning"),
            (is_encrypted, "encryption"),
            (is_emptied, "deleting the objects with their bucket"),
        ] {
            lose_switch(switch, what, out);
        }
        cors.iter().for_each(|rule| out.lose(Some(Expr::literal(true, rule.item.1)), "a CORS rule"));
        let mut node = out.begin("HuaweiCloud.OBS.Bucket");
        node.set("name", bucket_name(name, out));
        node.set_value("acl", "private");
        out.emit_with(node, &[(Attribute::Name, "refName")])
    }

    fn mounts(&self) -> Option<&dyn LowerMounts> {
        None
    }

    fn has_nfs_4(&self) -> bool {
        false
    }

    fn file_system(&self, system: FileSystem, out: &mut LowerContext) -> Lowered {
        let FileSystem { mut labels, protocol, class, gigabytes, placement, access, billing } = system;
        let Placement { zone, network, subnet } = placement;
        let Access { admission, is_read_only } = access.unwrap_or(Access::nobody(out.span()));
        if protocol.as_str() == Some("SMB") {
            return Err(Refusal::NoType);
        }
        let is_open = admits_everyone(&admission, out).and(protocol.equals("NFS"));
        let is_open = only_if_open(is_open, &admission, out);
        let why = "AOS lets a whole VPC use a file system, and the source does not";
        let mut out = out.part("", is_open.ok_or(Refusal::Open(why))?);
        out.omit(subnet.map(|link| link.0), "the file system is for the whole VPC");
        out.report(
            Code::ApproximateValue,
            class.written.span,
            "AOS has one class of file system, made for capacity",
        );
        billing::stay_postpaid(billing, &mut out);
        let size = gigabytes.unwrap_or_else(|| {
            let message = format!("the file system no longer grows by itself: it has {CHOSEN_GIGABYTES} GB");
            out.report(Code::Chosen, out.span(), message);
            out.literal(CHOSEN_GIGABYTES)
        });
        let description = labels.description.take().unwrap_or(out.literal(""));
        let mut node = labelled("HuaweiCloud.SFS.FileSystem", labels, &SERVICE_NAME, &mut out);
        node.set("description", description);
        node.set("size", size);
        node.set("availabilityZone", zones::required(zone, &by_user, &mut out));
        node.set("vpcId", out.required_id(network, "VPC"));
        node.set("accessLevel", word(&is_read_only, "ro", "rw"));
        Ok(out.emit_with(node, &[(Attribute::Id, "refID"), (Attribute::MountPath, "export_location")]))
    }
}
