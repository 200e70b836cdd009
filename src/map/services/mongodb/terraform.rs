//! Reads MongoDB from the huaweicloud and baiducloud providers.

use super::ReplicaSet;
use crate::ir::Expr;
use crate::ir::Op;
use crate::map::clouds::encryption::Encryption;
use crate::map::clouds::providers::{
    ID, baidu_billing, first_of, fixed_word, huawei_billing, labels, lost_if,
};
use crate::map::clouds::sizes;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Port};
use crate::map::model::Cardinality::First;
use crate::map::model::{Attribute, Lifter, Readers};
use crate::map::services::access_list::AccessList;
use crate::map::services::access_list::listed_clients;
use crate::map::services::managed::{Backups, Placement, Version};
use crate::report::Code;
use crate::route::Cloud;

pub const HUAWEI: Readers = &[("huaweicloud_dds_instance", huawei)];
pub const BAIDU: Readers = &[("baiducloud_mongodb_instance", baidu)];

fn huawei(lifter: &mut Lifter, props: &mut Props) {
    if fixed_word(lifter, props, "mode").is_none_or(|mode| mode != "ReplicaSet") {
        return lifter.drop_resource(props, Code::UnmappedType, "only a replica set is carried over");
    }
    let has_tls = lifter.switch(props, "ssl", true);
    lost_if(lifter, has_tls, "the result does not demand TLS of its clients");
    let (mut store, mut flavor) =
        (props.block("datastore", &lifter.cx.env), first_of(lifter, props, "flavor"));
    store.all_inert(&["type", "storage_engine"], "the version decides it");
    flavor.inert("type", "a replica set has one kind of node");
    flavor.approximate("storage", "the result has the usual SSD of its new cloud");
    let span = props.span;
    // As in `dds.mongodb.s6.large.2.repset`.
    let parse = |code: &str| {
        sizes::machine(Cloud::Huawei, code.strip_prefix("dds.mongodb.")?.strip_suffix(".repset")?, span)
    };
    let set = ReplicaSet {
        labels: labels(lifter, props),
        version: lifter.choice(store.text("version"), &Version::parse),
        machine: lifter.choice(flavor.take("spec_code"), &parse).or_meaning(&sizes::asked_for),
        gigabytes: flavor.number("size"),
        nodes: lifter
            .fold(Expr::list([flavor.take_or("num", 3), Expr::literal(3, span)], span).apply(Op::Max)),
        placement: Placement::read(lifter, props, ["availability_zone", "vpc_id", "subnet_id"]),
        password: lifter.text(props, "password"),
        access: AccessList { lists: Vec::new(), firewall: lifter.link(props, "security_group_id") },
        backups: Backups::of_huawei(lifter, props),
        encryption: Encryption::by_key(lifter, props, "disk_encryption_id"),
        billing: huawei_billing(lifter, props),
    };
    lifter.add(set, ID);
}

fn baidu(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("storage_type", "the result has the usual SSD of its new cloud");
    let size = props.number("cpu_count").zip(props.number("memory_capacity"));
    let set = ReplicaSet {
        labels: labels(lifter, props),
        version: lifter.choice(props.take_or_default("engine_version"), &Version::parse),
        machine: sizes::read(lifter, size.map(|(cpus, gibibytes)| cpus.with(Op::InstanceType, [gibibytes]))),
        gigabytes: props.number("storage"),
        nodes: props.take_or("voting_member_num", 3),
        placement: Placement::of_baidu(lifter, props),
        password: lifter.text(props, "account_password"),
        access: AccessList::of(listed_clients(lifter, props.list("security_ip"))),
        backups: Backups::default(),
        encryption: None,
        billing: baidu_billing(lifter, props),
    };
    lifter.add(
        set,
        &[("id", Id, First), ("connection_string", Attribute::Endpoint, First), ("port", Port, First)],
    );
}
