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
use crate::ir::Resource;
use crate::map::clouds::alibaba::PASSWORD;
use crate::map::clouds::passwords::{limited_password, vital_password};
use crate::map::clouds::ros::Ros;
use crate::map::clouds::{billing, zones};
use crate::map::model::lower::choices::by_user;
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Attributes, Labels, LowerContext, find};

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
    out.lose(tags, "tags");
    resource.set(name_key, name);
    resource.set("ZoneId", zones::required(zone, &by_user, out));
    resource.set("VpcId", out.required_id(network, "VPC"));
    resource.set("VSwitchId", out.required_id(subnet, "subnet"));
}

fn within(owner: &Owner, type_name: &str, out: &LowerContext) -> Resource {
    let mut resource = out.begin(type_name);
    resource.set("DBInstanceId", owner.id.clone());
    resource
}

impl LowerSql for Ros {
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
        let mut resource = out.begin("ALIYUN::RDS::DBInstance");
        place(&mut resource, "DBInstanceDescription", labels, placement, out);
        resource.set("Engine", engine.clone());
        resource.set("EngineVersion", sql_version(version, out));
        resource.set("DBInstanceClass", sql_class(size, &engine, &standby, out));
        resource.set("Category", category(&standby));
        leave_standby_zone(standby, out);
        resource.set("DBInstanceStorageType", sql_storage(storage, out));
        resource.set("DBInstanceStorage", sql_gigabytes(gigabytes, out));
        resource.set("SecurityIPList", joined(client_ranges(&admission, out)));
        resource.set("SecurityGroupId", member_groups(&admission, out).map(joined));
        resource.set("AllocatePublicConnection", is_public);
        resource.set("Port", port);
        resource.set("DBIsIgnoreCase", ignores_case.map(|flag| word(&flag, "1", "0")));
        resource.set("DBTimeZone", time_zone);
        resource.set("BackupRetentionPeriod", backup_days.map(|days| super::alibaba::backup_days(days, out)));
        resource.set("PayType", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        resource.set("Period", billing::term(&billing, out));
        Ok(out.emit_with(
            resource,
            &[(Attribute::Id, "DBInstanceId"), (Attribute::PrivateIp, "InnerIPAddress")],
        ))
    }

    fn database(&self, owner: &Owner, database: Database, out: &mut LowerContext) -> Lowered {
        let Database { span: _, name, charset, locale, description } = database;
        locale.into_iter().for_each(|setting| out.lose(setting, "a locale"));
        let mut resource = within(owner, "ALIYUN::RDS::Database", out);
        resource.set("DBName", name);
        resource.set("CharacterSetName", charset);
        resource.set("DBDescription", description);
        Ok(out.emit_with(resource, &[(Attribute::Name, "DBName")]))
    }

    fn account(&self, owner: &Owner, account: Account, out: &mut LowerContext) -> Lowered {
        let Account { span: _, name, password, description, is_administrator, gives_root_password: _ } =
            account;
        let mut resource = within(owner, "ALIYUN::RDS::Account", out);
        resource.set("AccountName", name);
        resource.set("AccountPassword", vital_password(password, &PASSWORD, out));
        resource.set("AccountType", word(&is_administrator, "Super", "Normal"));
        resource.set("AccountDescription", description);
        Ok(out.emit_with(resource, &[(Attribute::Name, "AccountName")]))
    }

    fn grant(&self, owner: &Owner, grant: Grant, out: &mut LowerContext) -> Lowered {
        let Grant { span: _, account, database, can_write, after: _ } = grant;
        let mut resource = within(owner, "ALIYUN::RDS::AccountPrivilege", out);
        resource.set("AccountName", account);
        resource.set("DBName", database);
        resource.set("AccountPrivilege", privilege(&owner.engine, &can_write));
        Ok(out.emit_with(resource, &[]))
    }
}

impl LowerCaches for Ros {
    fn cache(&self, cache: Cache, out: &mut LowerContext) -> Lowered {
        let Cache { labels, version, size, placement, standby, password, eviction, admission, billing } =
            cache;
        let mut resource = out.begin("ALIYUN::REDIS::Instance");
        place(&mut resource, "InstanceName", labels, placement, out);
        resource.set("EngineVersion", cache_version(version, out));
        resource.set("InstanceClass", cache_class(size, standby, out));
        resource.set("Password", limited_password(password, &PASSWORD, out));
        resource.set("EvictionPolicy", eviction);
        resource.set("SecurityGroupId", member_groups(&admission, out).map(joined));
        resource.set("ChargeType", word(&billing.is_prepaid, "PrePaid", "PostPaid"));
        resource.set("Period", billing::term(&billing, out));
        let attributes = [
            (Attribute::Id, "InstanceId"),
            (Attribute::Name, "InstanceName"),
            (Attribute::PrivateIp, "PrivateIp"),
        ];
        let facts = out.emit_with(resource, &attributes);
        let mut out = out.part("clients", out.literal(true));
        let mut list = out.begin("ALIYUN::REDIS::Whitelist");
        list.set("InstanceId", find(&facts, Attribute::Id));
        list.set("SecurityIps", joined(client_ranges(&admission, &mut out)));
        out.emit(list);
        Ok(facts)
    }
}

impl LowerStorage for Ros {
    fn bucket(&self, bucket: Bucket, out: &mut LowerContext) -> Attributes {
        let (name, class) = plain_bucket(bucket, out);
        let mut resource = out.begin("ALIYUN::OSS::Bucket");
        resource.set("BucketName", name);
        resource.set_value("AccessControl", "private");
        resource.set("StorageClass", class);
        out.emit_with(resource, &[(Attribute::Name, "Name")])
    }

    fn mounts(&self) -> Option<&dyn LowerMounts> {
        Some(self)
    }

    fn file_system(&self, system: FileSystem, out: &mut LowerContext) -> Lowered {
        let FileSystem { labels, protocol, class, gigabytes, placement, access: _, billing } = system;
        leave_network_to_mounts(placement, gigabytes, out);
        billing::stay_postpaid(billing, out);
        let (description, tags) = file_system_labels(labels, out);
        out.lose(tags, "tags");
        let mut resource = out.begin("ALIYUN::NAS::FileSystem");
        resource.set("Description", description);
        resource.set("ProtocolType", protocol);
        resource.set("StorageType", file_system_class(class, out));
        Ok(out.emit_with(resource, &[(Attribute::Id, "FileSystemId")]))
    }
}

impl LowerMounts for Ros {
    fn mount(&self, mount: Mount, out: &mut LowerContext) -> Lowered {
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
        Ok(super::alibaba::mount(mount, &names, out))
    }
}
