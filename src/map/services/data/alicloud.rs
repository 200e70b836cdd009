//! Databases, caches, buckets and file systems.

use super::admission::{client_ranges, member_groups};
use super::alibaba::{
    MountNames, cache_class, category, file_system_labels, joined, plain_bucket, privilege, sql_class,
    sql_gigabytes,
};
use super::limits::{leave_network_to_mounts, leave_standby_zone};
use super::lower::{LowerCaches, LowerMounts, LowerStorage, Lowered};
use super::model_sql::{Account, Database, Grant, Instance, SqlNode};
use super::model_storage::{Bucket, FileSystem, Mount};
use super::sql::{LowerSql, Owner};
use super::values::{cache_version, file_system_class, sql_storage, sql_version};
use super::{Cache, Placement};
use crate::ir::{Expr, Resource};
use crate::map::clouds::alibaba::{PASSWORD, zone_at};
use crate::map::clouds::alicloud::Alicloud;
use crate::map::clouds::passwords::{limited_password, vital_password};
use crate::map::clouds::{billing, zones};
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Attributes, Labels, LowerContext};

/// Sets what databases and caches spell alike, but for `name_key`.
fn place(
    resource: &mut Resource,
    name_key: &str,
    labels: Labels,
    placement: Placement,
    out: &mut LowerContext,
) {
    let (Labels { name, description, tags }, Placement { zone, network, subnet }) = (labels, placement);
    out.lose(description, "a description");
    out.omit(network.map(|link| link.0), "the subnet decides the VPC");
    match out.is_in_stack(subnet.as_ref()) {
        true => resource.set("zone_id", zones::optional(zone, &zone_at, out)),
        false => out.omit(Some(zone.written), "the subnet decides the zone"),
    }
    resource.set(name_key, name);
    resource.set("tags", tags);
    resource.set("vswitch_id", out.required_id(subnet, "subnet"));
}

impl LowerSql for Alicloud {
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
            root_password: _,
        } = instance;
        let SqlNode { labels, engine, version, size, storage, gigabytes, placement, admission, billing } =
            node;
        out.lose(Some(is_public).filter(|flag| flag.as_bool() != Some(false)), "a public address");
        let mut resource = out.begin("alicloud_db_instance");
        place(&mut resource, "instance_name", labels, placement, out);
        resource.set("engine", engine.clone());
        resource.set("engine_version", sql_version(version, out));
        resource.set("instance_type", sql_class(size, &engine, &standby, out));
        resource.set("category", category(&standby));
        leave_standby_zone(standby, out);
        resource.set("db_instance_storage_type", sql_storage(storage, out));
        resource.set("instance_storage", sql_gigabytes(gigabytes, out));
        resource.set("security_ips", client_ranges(&admission, out));
        resource.set("security_group_ids", member_groups(&admission, out));
        resource.set("port", port);
        resource.set("db_is_ignore_case", ignores_case);
        resource.set("db_time_zone", time_zone);
        resource.set("instance_charge_type", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        resource.set("period", billing::term(&billing, out));
        let made = out.emit(resource);
        if let Some(days) = backup_days {
            let mut out = out.part("backups", days.constant(true));
            let mut policy = out.begin("alicloud_db_backup_policy");
            policy.set("instance_id", made.attribute("id"));
            policy.set("backup_retention_period", super::alibaba::backup_days(days, &mut out));
            out.emit(policy);
        }
        Ok(vec![
            (Attribute::Id, made.attribute("id")),
            (Attribute::PrivateIp, made.attribute("private_ip_address")),
        ])
    }

    fn database(&self, owner: &Owner, database: Database, out: &mut LowerContext) -> Lowered {
        let Database { span: _, name, charset, locale, description } = database;
        locale.into_iter().for_each(|setting| out.lose(setting, "a locale"));
        let mut resource = out.begin("alicloud_db_database");
        resource.set("instance_id", owner.id.clone());
        resource.set("data_base_name", name);
        resource.set("character_set", charset);
        resource.set("description", description);
        Ok(out.emit_with(resource, &[(Attribute::Name, "data_base_name")]))
    }

    fn account(&self, owner: &Owner, account: Account, out: &mut LowerContext) -> Lowered {
        let Account { span: _, name, password, description, is_administrator, gives_root_password: _ } =
            account;
        let mut resource = out.begin("alicloud_rds_account");
        resource.set("db_instance_id", owner.id.clone());
        resource.set("account_name", name);
        resource.set("account_password", vital_password(password, &PASSWORD, out));
        resource.set("account_type", word(&is_administrator, "Super", "Normal"));
        resource.set("account_description", description);
        Ok(out.emit_with(resource, &[(Attribute::Name, "account_name")]))
    }

    fn grant(&self, owner: &Owner, grant: Grant, out: &mut LowerContext) -> Lowered {
        let Grant { span: _, account, database, can_write, after: _ } = grant;
        let mut resource = out.begin("alicloud_db_account_privilege");
        resource.set("instance_id", owner.id.clone());
        resource.set("account_name", account);
        resource.set("db_names", Expr::list([database], out.span()));
        resource.set("privilege", privilege(&owner.engine, &can_write));
        Ok(out.emit_with(resource, &[]))
    }
}

impl LowerCaches for Alicloud {
    fn cache(&self, cache: Cache, out: &mut LowerContext) -> Lowered {
        let Cache { labels, version, size, placement, standby, password, eviction, admission, billing } =
            cache;
        let mut resource = out.begin("alicloud_kvstore_instance");
        place(&mut resource, "db_instance_name", labels, placement, out);
        resource.set("engine_version", cache_version(version, out));
        resource.set("instance_class", cache_class(size, standby, out));
        resource.set("password", limited_password(password, &PASSWORD, out));
        resource
            .set("config", eviction.map(|policy| Expr::record([("maxmemory-policy", policy)], out.span())));
        resource.set("security_ips", client_ranges(&admission, out));
        resource.set("security_group_id", member_groups(&admission, out).map(joined));
        resource.set("payment_type", word(&billing.is_prepaid, "PrePaid", "PostPaid"));
        resource.set("period", billing::term(&billing, out));
        Ok(out.emit_with(
            resource,
            &[
                (Attribute::Id, "id"),
                (Attribute::Name, "db_instance_name"),
                (Attribute::PrivateIp, "private_ip"),
            ],
        ))
    }
}

impl LowerStorage for Alicloud {
    fn bucket(&self, bucket: Bucket, out: &mut LowerContext) -> Attributes {
        let (name, class) = plain_bucket(bucket, out);
        let mut resource = out.begin("alicloud_oss_bucket");
        resource.set("bucket", name);
        resource.set("storage_class", class);
        out.emit_with(resource, &[(Attribute::Name, "bucket")])
    }

    fn mounts(&self) -> Option<&dyn LowerMounts> {
        Some(self)
    }

    fn file_system(&self, system: FileSystem, out: &mut LowerContext) -> Lowered {
        let FileSystem { labels, protocol, class, gigabytes, placement, access: _, billing } = system;
        leave_network_to_mounts(placement, gigabytes, out);
        billing::stay_postpaid(billing, out);
        let (description, tags) = file_system_labels(labels, out);
        let mut resource = out.begin("alicloud_nas_file_system");
        resource.set("description", description);
        resource.set("protocol_type", protocol);
        resource.set("storage_type", file_system_class(class, out));
        resource.set("tags", tags);
        Ok(out.emit_with(resource, &[(Attribute::Id, "id")]))
    }
}

impl LowerMounts for Alicloud {
    fn mount(&self, mount: Mount, out: &mut LowerContext) -> Lowered {
        let names = MountNames {
            group: ["alicloud_nas_access_group", "", "access_group_type"],
            group_name: "access_group_name",
            rule: ["alicloud_nas_access_rule", "", "source_cidr_ip", "rw_access_type"],
            target: [
                "alicloud_nas_mount_target",
                "file_system_id",
                "network_type",
                "vpc_id",
                "vswitch_id",
                "mount_target_domain",
            ],
        };
        Ok(super::alibaba::mount(mount, &names, out))
    }
}
