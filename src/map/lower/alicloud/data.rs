//! Databases, caches, buckets and file systems.

use super::{Alicloud, zone_at};
use crate::ir::{Expr, Resource};
use crate::map::lower::alibaba::{self, MountNames, PASSWORD};
use crate::map::lower::data::{LowerCaches, LowerMounts, LowerSql, LowerStorage, Lowered, Owner};
use crate::map::lower::forms::word;
use crate::map::lower::{Facts, Site};
use crate::map::model::data::{Cache, Placement};
use crate::map::model::sql::{Account, Database, Grant, Instance, SqlNode};
use crate::map::model::storage::{Bucket, FileSystem, Mount};
use crate::map::model::{Fact, Labels};

/// Sets what databases and caches spell alike, but for `name_key`.
fn place(
    resource: &mut Resource,
    name_key: &str,
    labels: Labels,
    placement: Placement,
    site: &mut Site<'_, '_>,
) {
    let (Labels { name, description, tags }, Placement { zone, network, subnet }) = (labels, placement);
    site.lose(description, "a description");
    site.omit(network.map(|link| link.0), "the subnet decides the VPC");
    match site.is_in_stack(subnet.as_ref()) {
        true => resource.set("zone_id", site.zone(zone, &zone_at)),
        false => site.omit(Some(zone.written), "the subnet decides the zone"),
    }
    resource.set(name_key, name);
    resource.set("tags", tags);
    resource.set("vswitch_id", site.required_id(subnet, "subnet"));
}

impl LowerSql for Alicloud {
    fn instance(&self, instance: Instance, site: &mut Site<'_, '_>) -> Lowered {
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
        site.lose(Some(is_public).filter(|flag| flag.as_bool() != Some(false)), "a public address");
        let mut resource = site.begin("alicloud_db_instance");
        place(&mut resource, "instance_name", labels, placement, site);
        resource.set("engine", engine.clone());
        resource.set("engine_version", site.sql_version(version));
        resource.set("instance_type", alibaba::sql_class(size, &engine, &standby, site));
        resource.set("category", alibaba::category(&standby));
        site.leave_standby_zone(standby);
        resource.set("db_instance_storage_type", site.sql_storage(storage));
        resource.set("instance_storage", alibaba::sql_gigabytes(gigabytes, site));
        resource.set("security_ips", site.ranges(&admission));
        resource.set("security_group_ids", site.member_groups(&admission));
        resource.set("port", port);
        resource.set("db_is_ignore_case", ignores_case);
        resource.set("db_time_zone", time_zone);
        resource.set("instance_charge_type", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        resource.set("period", site.term(&billing));
        let made = site.emit(resource);
        if let Some(days) = backup_days {
            let mut site = site.part("backups", days.constant(true));
            let mut policy = site.begin("alicloud_db_backup_policy");
            policy.set("instance_id", made.attribute("id"));
            policy.set("backup_retention_period", alibaba::backup_days(days, &mut site));
            site.emit(policy);
        }
        Ok(vec![(Fact::Id, made.attribute("id")), (Fact::PrivateIp, made.attribute("private_ip_address"))])
    }

    fn database(&self, owner: &Owner, database: Database, site: &mut Site<'_, '_>) -> Lowered {
        let Database { span: _, name, charset, locale, description } = database;
        locale.into_iter().for_each(|setting| site.lose(setting, "a locale"));
        let mut resource = site.begin("alicloud_db_database");
        resource.set("instance_id", owner.id.clone());
        resource.set("data_base_name", name);
        resource.set("character_set", charset);
        resource.set("description", description);
        Ok(site.emit_with(resource, &[(Fact::Name, "data_base_name")]))
    }

    fn account(&self, owner: &Owner, account: Account, site: &mut Site<'_, '_>) -> Lowered {
        let Account { span: _, name, password, description, is_administrator, gives_root_password: _ } =
            account;
        let mut resource = site.begin("alicloud_rds_account");
        resource.set("db_instance_id", owner.id.clone());
        resource.set("account_name", name);
        resource.set("account_password", site.vital_password(password, &PASSWORD));
        resource.set("account_type", word(&is_administrator, "Super", "Normal"));
        resource.set("account_description", description);
        Ok(site.emit_with(resource, &[(Fact::Name, "account_name")]))
    }

    fn grant(&self, owner: &Owner, grant: Grant, site: &mut Site<'_, '_>) -> Lowered {
        let Grant { span: _, account, database, can_write, after: _ } = grant;
        let mut resource = site.begin("alicloud_db_account_privilege");
        resource.set("instance_id", owner.id.clone());
        resource.set("account_name", account);
        resource.set("db_names", Expr::list([database], site.span()));
        resource.set("privilege", alibaba::privilege(&owner.engine, &can_write));
        Ok(site.emit_with(resource, &[]))
    }
}

impl LowerCaches for Alicloud {
    fn cache(&self, cache: Cache, site: &mut Site<'_, '_>) -> Lowered {
        let Cache { labels, version, size, placement, standby, password, eviction, admission, billing } =
            cache;
        let mut resource = site.begin("alicloud_kvstore_instance");
        place(&mut resource, "db_instance_name", labels, placement, site);
        resource.set("engine_version", site.cache_version(version));
        resource.set("instance_class", alibaba::cache_class(size, standby, site));
        resource.set("password", site.limited_password(password, &PASSWORD));
        resource
            .set("config", eviction.map(|policy| Expr::record([("maxmemory-policy", policy)], site.span())));
        resource.set("security_ips", site.ranges(&admission));
        resource.set("security_group_id", site.member_groups(&admission).map(alibaba::joined));
        resource.set("payment_type", word(&billing.is_prepaid, "PrePaid", "PostPaid"));
        resource.set("period", site.term(&billing));
        Ok(site.emit_with(
            resource,
            &[(Fact::Id, "id"), (Fact::Name, "db_instance_name"), (Fact::PrivateIp, "private_ip")],
        ))
    }
}

impl LowerStorage for Alicloud {
    fn bucket(&self, bucket: Bucket, site: &mut Site<'_, '_>) -> Facts {
        let (name, class) = alibaba::plain_bucket(bucket, site);
        let mut resource = site.begin("alicloud_oss_bucket");
        resource.set("bucket", name);
        resource.set("storage_class", class);
        site.emit_with(resource, &[(Fact::Name, "bucket")])
    }

    fn mounts(&self) -> Option<&dyn LowerMounts> {
        Some(self)
    }

    fn file_system(&self, system: FileSystem, site: &mut Site<'_, '_>) -> Lowered {
        let FileSystem { labels, protocol, class, gigabytes, placement, access: _, billing } = system;
        site.leave_network_to_mounts(placement, gigabytes);
        site.stay_postpaid(billing);
        let (description, tags) = alibaba::file_system_labels(labels, site);
        let mut resource = site.begin("alicloud_nas_file_system");
        resource.set("description", description);
        resource.set("protocol_type", protocol);
        resource.set("storage_type", site.file_system_class(class));
        resource.set("tags", tags);
        Ok(site.emit_with(resource, &[(Fact::Id, "id")]))
    }
}

impl LowerMounts for Alicloud {
    fn mount(&self, mount: Mount, site: &mut Site<'_, '_>) -> Lowered {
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
        Ok(alibaba::mount(mount, &names, site))
    }
}
