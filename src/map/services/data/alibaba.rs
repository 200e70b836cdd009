//! Alibaba Cloud.

use super::limits::{bucket_name, leave_standby_zone, stepped_gigabytes};
use super::model_sql::{POSTGRESQL, SqlSize};
use super::model_storage::{Access, Bucket, Mount};
use super::values::{bucket_class, cache_size, class_by_table, sql_size};
use super::{CacheSize, Standby};
use crate::ir::{Dependency, Expr, Op};
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Attributes, Choice, Labels, LowerContext, Spelling};
use crate::report::Code;
use crate::route::Cloud;

const LEAST_BACKUP_DAYS: i64 = 7;

pub fn sql_class(size: Choice<SqlSize>, engine: &Expr, standby: &Standby, out: &mut LowerContext) -> Expr {
    sql_size(size, Vec::new(), &|size, out| class_by_table(*size, engine, &standby.exists, out), out)
}

pub fn category(standby: &Standby) -> Expr {
    word(&standby.exists, "HighAvailability", "Basic")
}

pub fn sql_gigabytes(size: Option<Expr>, out: &mut LowerContext) -> Option<Expr> {
    stepped_gigabytes(size, 20..=32000, 5, out)
}

pub fn backup_days(days: Expr, out: &mut LowerContext) -> Expr {
    if out
        .cx
        .env
        .eval_with_defaults(&days)
        .and_then(|days| days.to_integer())
        .is_none_or(|days| days >= LEAST_BACKUP_DAYS)
    {
        return days;
    }
    let message = format!("Alibaba Cloud keeps backups for at least {LEAST_BACKUP_DAYS} days");
    out.report(Code::ApproximateValue, days.span, message);
    Expr::list([days.constant(LEAST_BACKUP_DAYS), days.clone()], days.span).apply(Op::Max)
}

/// PostgreSQL has no privilege between none and that of the owner.
pub fn privilege(engine: &Expr, can_write: &Expr) -> Expr {
    let writing = word(&engine.clone().or_value("").equals(POSTGRESQL), "DBOwner", "ReadWrite");
    can_write.clone().choose(writing, can_write.constant("ReadOnly"))
}

/// Each of these classes has a standby.
pub fn cache_class(size: Choice<CacheSize>, standby: Standby, out: &mut LowerContext) -> Expr {
    if standby.exists.as_bool() != Some(true) {
        out.report(Code::ApproximateValue, standby.exists.span, "the cache has a standby in the result");
    }
    leave_standby_zone(standby, out);
    cache_size(
        size,
        Vec::new(),
        &|size, _| {
            let holds = |gibibytes: f64| gibibytes >= size.gibibytes();
            let mut classes = Cloud::Alibaba.values("cache_sizes")?.iter();
            let (class, _) =
                classes.find(|(_, own)| own.as_str().and_then(|own| own.parse().ok()).is_some_and(holds))?;
            Some(Spelling::Name(class.as_str().into()))
        },
        out,
    )
}

/// The name and the class of a private bucket. No source has more to bring here.
pub fn plain_bucket(bucket: Bucket, out: &mut LowerContext) -> (Option<Expr>, Expr) {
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
    let is_public = Some(is_public).filter(|is_public| is_public.as_bool() != Some(false));
    let rules = cors.iter().map(|rule| Some(Expr::literal(true, rule.item.1)));
    let settings =
        [tags, is_public, blocks_public_access, is_zone_redundant, is_versioned, is_encrypted, is_emptied];
    settings.into_iter().chain(rules).for_each(|setting| out.lose(setting, "this setting of a bucket"));
    (bucket_name(name, out), bucket_class(class, out))
}

/// What a vocabulary calls the resources behind a mount target, and their properties.
pub struct MountNames {
    /// The type, the role and the kind of network of an access group.
    pub group: [&'static str; 3],
    pub group_name: &'static str,
    /// The type, the role, the clients and the access of a rule.
    pub rule: [&'static str; 4],
    /// The type, the file system, the kind of network, the network, the subnet and the host name of the target.
    pub target: [&'static str; 6],
}

/// A mount target, with an access group of its own.
pub fn mount(mount: Mount, names: &MountNames, out: &mut LowerContext) -> Attributes {
    let Mount { file_system, network, subnet, group: _, access: Access { admission, is_read_only } } = mount;
    let file_system = out.required_id(Some(file_system), "file system");
    let [type_name, role, kind] = names.group;
    let mut group = out.part(role, out.literal(true)).begin(type_name);
    // Names of access groups are unique in an account.
    group.set(names.group_name, file_system.constant("clients-").with(Op::Concat, [file_system.clone()]));
    group.set_value(kind, "Vpc");
    let group = out.emit(group).attribute(names.group_name);
    let [type_name, file_system_key, kind, network_key, subnet_key, host] = names.target;
    let mut target = out.begin(type_name);
    for client in admission.clients() {
        let ([type_name, role, clients, access], range) = (names.rule, client.item.written());
        let mut out = out.item(role, client);
        let mut rule = out.begin(type_name);
        rule.set(names.group_name, group.clone());
        rule.set(clients, range.clone());
        rule.set(access, word(&is_read_only, "RDONLY", "RDWR"));
        target.depends_on.push(Dependency { resource: out.emit(rule).id, copy: None, span: range.span });
    }
    target.set(file_system_key, file_system);
    target.set(names.group_name, group);
    target.set_value(kind, "Vpc");
    target.set(network_key, out.required_id(network, "VPC"));
    target.set(subnet_key, out.required_id(subnet, "subnet"));
    out.emit_with(target, &[(Attribute::Hostname, host)])
}

/// A file system has a description and no name. Gives that, and the tags.
pub fn file_system_labels(labels: Labels, out: &mut LowerContext) -> (Option<Expr>, Option<Expr>) {
    let Labels { name, description, tags } = labels;
    out.omit(name.clone().filter(|_| description.is_some()), "a file system has only a description");
    (description.or(name), tags)
}

pub fn joined(list: Expr) -> Expr {
    list.with_value(Op::Join, ",")
}
