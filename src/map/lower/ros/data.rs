//! Databases, caches, buckets and file systems.

use super::Ros;
use crate::ir::Resource;
use crate::map::lower::alibaba::{self, MountNames, PASSWORD, joined};
use crate::map::lower::data::{LowerCaches, LowerMounts, LowerSql, LowerStorage, Lowered, Owner};
use crate::map::lower::forms::word;
use crate::map::lower::values::by_user;
use crate::map::lower::{Facts, Site, find};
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
    site.lose(tags, "tags");
    resource.set(name_key, name);
    resource.set("ZoneId", site.required_zone(zone, &by_user));
    resource.set("VpcId", site.required_id(network, "VPC"));
    resource.set("VSwitchId", site.required_id(subnet, "subnet"));
}

fn within(owner: &Owner, type_name: &str, site: &Site<'_, '_>) -> Resource {
    let mut resource = site.begin(type_name);
    resource.set("DBInstanceId", owner.id.clone());
    resource
}

impl LowerSql for Ros {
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
        let mut resource = site.begin("ALIYUN::RDS::DBInstance");
        place(&mut resource, "DBInstanceDescription", labels, placement, site);
        resource.set("Engine", engine.clone());
        resource.set("EngineVersion", site.sql_version(version));
        resource.set("DBInstanceClass", alibaba::sql_class(size, &engine, &standby, site));
        resource.set("Category", alibaba::category(&standby));
        site.leave_standby_zone(standby);
        resource.set("DBInstanceStorageType", site.sql_storage(storage));
        resource.set("DBInstanceStorage", alibaba::sql_gigabytes(gigabytes, site));
        resource.set("SecurityIPList", joined(site.ranges(&admission)));
        resource.set("SecurityGroupId", site.member_groups(&admission).map(joined));
        resource.set("AllocatePublicConnection", is_public);
        resource.set("Port", port);
        resource.set("DBIsIgnoreCase", ignores_case.map(|flag| word(&flag, "1", "0")));
        resource.set("DBTimeZone", time_zone);
        resource.set("BackupRetentionPeriod", backup_days.map(|days| alibaba::backup_days(days, site)));
        resource.set("PayType", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        resource.set("Period", site.term(&billing));
        Ok(site.emit_with(resource, &[(Fact::Id, "DBInstanceId"), (Fact::PrivateIp, "InnerIPAddress")]))
    }

    fn database(&self, owner: &Owner, database: Database, site: &mut Site<'_, '_>) -> Lowered {
        let Database { span: _, name, charset, locale, description } = database;
        locale.into_iter().for_each(|setting| site.lose(setting, "a locale"));
        let mut resource = within(owner, "ALIYUN::RDS::Database", site);
        resource.set("DBName", name);
        resource.set("CharacterSetName", charset);
        resource.set("DBDescription", description);
        Ok(site.emit_with(resource, &[(Fact::Name, "DBName")]))
    }

    fn account(&self, owner: &Owner, account: Account, site: &mut Site<'_, '_>) -> Lowered {
        let Account { span: _, name, password, description, is_administrator, gives_root_password: _ } =
            account;
        let mut resource = within(owner, "ALIYUN::RDS::Account", site);
        resource.set("AccountName", name);
        resource.set("AccountPassword", site.vital_password(password, &PASSWORD));
        resource.set("AccountType", word(&is_administrator, "Super", "Normal"));
        resource.set("AccountDescription", description);
        Ok(site.emit_with(resource, &[(Fact::Name, "AccountName")]))
    }

    fn grant(&self, owner: &Owner, grant: Grant, site: &mut Site<'_, '_>) -> Lowered {
        let Grant { span: _, account, database, can_write, after: _ } = grant;
        let mut resource = within(owner, "ALIYUN::RDS::AccountPrivilege", site);
        resource.set("AccountName", account);
        resource.set("DBName", database);
        resource.set("AccountPrivilege", alibaba::privilege(&owner.engine, &can_write));
        Ok(site.emit_with(resource, &[]))
    }
}

impl LowerCaches for Ros {
    fn cache(&self, cache: Cache, site: &mut Site<'_, '_>) -> Lowered {
        let Cache { labels, version, size, placement, standby, password, eviction, admission, billing } =
            cache;
        let mut resource = site.begin("ALIYUN::REDIS::Instance");
        place(&mut resource, "InstanceName", labels, placement, site);
        resource.set("EngineVersion", site.cache_version(version));
        resource.set("InstanceClass", alibaba::cache_class(size, standby, site));
        resource.set("Password", site.limited_password(password, &PASSWORD));
        resource.set("EvictionPolicy", eviction);
        resource.set("SecurityGroupId", site.member_groups(&admission).map(joined));
        resource.set("ChargeType", word(&billing.is_prepaid, "PrePaid", "PostPaid"));
        resource.set("Period", site.term(&billing));
        let attributes =
            [(Fact::Id, "InstanceId"), (Fact::Name, "InstanceName"), (Fact::PrivateIp, "PrivateIp")];
        let facts = site.emit_with(resource, &attributes);
        let mut site = site.part("clients", site.literal(true));
        let mut list = site.begin("ALIYUN::REDIS::Whitelist");
        list.set("InstanceId", find(&facts, Fact::Id));
        list.set("SecurityIps", joined(site.ranges(&admission)));
        site.emit(list);
        Ok(facts)
    }
}

impl LowerStorage for Ros {
    fn bucket(&self, bucket: Bucket, site: &mut Site<'_, '_>) -> Facts {
        let (name, class) = alibaba::plain_bucket(bucket, site);
        let mut resource = site.begin("ALIYUN::OSS::Bucket");
        resource.set("BucketName", name);
        resource.set_value("AccessControl", "private");
        resource.set("StorageClass", class);
        site.emit_with(resource, &[(Fact::Name, "Name")])
    }

    fn mounts(&self) -> Option<&dyn LowerMounts> {
        Some(self)
    }

    fn file_system(&self, system: FileSystem, site: &mut Site<'_, '_>) -> Lowered {
        let FileSystem { labels, protocol, class, gigabytes, placement, access: _, billing } = system;
        site.leave_network_to_mounts(placement, gigabytes);
        site.stay_postpaid(billing);
        let (description, tags) = alibaba::file_system_labels(labels, site);
        site.lose(tags, "tags");
        let mut resource = site.begin("ALIYUN::NAS::FileSystem");
        resource.set("Description", description);
        resource.set("ProtocolType", protocol);
        resource.set("StorageType", site.file_system_class(class));
        Ok(site.emit_with(resource, &[(Fact::Id, "FileSystemId")]))
    }
}

impl LowerMounts for Ros {
    fn mount(&self, mount: Mount, site: &mut Site<'_, '_>) -> Lowered {
        let names = MountNames {
            group: ["ALIYUN::NAS::AccessGroup", "group", "AccessGroupType"],
            group_name: "AccessGroupName",
            rule: ["ALIYUN::NAS::AccessRule", "rule", "SourceCidrIp", "RWAccessType"],
            target: [
                "ALIYUN::NAS::MountTarget",
                "FileSystemId",
                "NetworkType",
                "VpcId",
                "VSwitchId",
                "MountTargetDomain",
            ],
        };
        Ok(alibaba::mount(mount, &names, site))
    }
}
