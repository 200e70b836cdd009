//! Reads Kafka, RocketMQ and RabbitMQ from the huaweicloud provider.

use super::{Broker, Clients, Engine, Entity, Kind};
use crate::ir::{Expr, Op};
use crate::map::clouds::encryption::Encryption;
use crate::map::clouds::providers::{huawei_billing, labels};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::{Attribute, Lifter, Link, Readers};
use crate::map::services::managed::{Placement, zone_in};
use crate::report::Code;

pub const HUAWEI: Readers = &[
    ("huaweicloud_dms_kafka_instance", |lifter, props| broker(lifter, props, Engine::Kafka, "network_id")),
    ("huaweicloud_dms_kafka_topic", kafka_topic),
    ("huaweicloud_dms_kafka_user", kafka_user),
    ("huaweicloud_dms_rocketmq_instance", |lifter, props| {
        broker(lifter, props, Engine::RocketMq, "subnet_id")
    }),
    ("huaweicloud_dms_rocketmq_topic", rocketmq_topic),
    ("huaweicloud_dms_rocketmq_consumer_group", rocketmq_group),
    ("huaweicloud_dms_rabbitmq_instance", |lifter, props| {
        broker(lifter, props, Engine::RabbitMq, "network_id")
    }),
    ("huaweicloud_dms_rabbitmq_vhost", |lifter, props| entity(lifter, props, "name", Kind::VirtualHost)),
    ("huaweicloud_dms_rabbitmq_exchange", exchange),
    ("huaweicloud_dms_rabbitmq_queue", queue),
    ("huaweicloud_dms_rabbitmq_exchange_associate", binding),
];

fn broker(lifter: &mut Lifter, props: &mut Props, engine: Engine, subnet: &str) {
    let is_single = props
        .written("flavor_id")
        .and_then(|flavor| lifter.cx.env.eval_with_defaults(flavor)?.to_text())
        .is_some_and(|name| name.contains("single"));
    for name in ["flavor_id", "product_id", "broker_num"] {
        props.approximate(name, "the result has the least size that its new cloud sells");
    }
    props.approximate("engine_version", "the result runs the version that its new cloud recommends");
    let zones = props.list("availability_zones");
    let has_ssd = props.take_or("storage_spec_code", "").with_value(Op::Matches, "ultra|extreme|general");
    let broker = Broker {
        engine,
        labels: labels(lifter, props),
        placement: Placement {
            zone: zone_in(lifter, zones.as_ref(), 0),
            ..Placement::read(lifter, props, ["", "vpc_id", subnet])
        },
        clients: Clients::AdmittedBy(Link(lifter.required_text(props, "security_group_id"))),
        is_single: Expr::literal(is_single, props.span),
        gigabytes: props.number("storage_space"),
        has_ssd: lifter.fold(has_ssd),
        encryption: Encryption::read(lifter, props, ["disk_encrypted_enable", "disk_encrypted_key"]),
        billing: huawei_billing(lifter, props),
    };
    lifter.add(
        broker,
        &[
            ("id", Id, First),
            ("connect_address", Attribute::Endpoint, First),
            ("namesrv_address", Attribute::Endpoint, First),
        ],
    );
}

fn entity(lifter: &mut Lifter, props: &mut Props, name: &str, kind: Kind) {
    let [broker, name] = ["instance_id", name].map(|name| lifter.required_text(props, name));
    let description = lifter.text(props, "description");
    lifter.add(
        Entity { broker: Link(broker), name, description, kind },
        &[("id", Id, First), ("name", Name, First)],
    );
}

fn kafka_topic(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("replicas", "the topic is replicated as its new cloud does");
    let partitions = props.take_or("partitions", 3);
    entity(lifter, props, "name", Kind::KafkaTopic { partitions, is_compacted: None });
}

fn kafka_user(lifter: &mut Lifter, props: &mut Props) {
    let password = lifter.required_text(props, "password");
    entity(lifter, props, "name", Kind::KafkaUser { password });
}

fn rocketmq_topic(lifter: &mut Lifter, props: &mut Props) {
    for name in ["brokers", "queues", "queue_num", "total_read_queue_num", "total_write_queue_num"] {
        props.approximate(name, "the new cloud lays out the topic's queues");
    }
    if lifter.may_differ(props, "permission", "all") {
        return lifter.drop_resource(props, Code::Closed, "it would be more open without its `permission`");
    }
    let order = props.take_or("message_type", "NORMAL");
    entity(lifter, props, "name", Kind::RocketTopic { order });
}

fn rocketmq_group(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("brokers", "the group is on all brokers");
    let kind = Kind::RocketGroup {
        is_ordered: lifter.switch(props, "consume_orderly", false),
        retries: props.take_or("retry_max_times", 16),
    };
    entity(lifter, props, "name", kind);
}

fn exchange(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("durable", "it always outlives a restart");
    let [host, routing] = ["vhost", "type"].map(|name| lifter.required_text(props, name));
    let [is_internal, is_temporary] =
        ["internal", "auto_delete"].map(|name| lifter.switch(props, name, false));
    entity(lifter, props, "name", Kind::Exchange { host, routing, is_internal, is_temporary });
}

fn queue(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("durable", "it always outlives a restart");
    let kind = Kind::Queue {
        host: lifter.required_text(props, "vhost"),
        is_temporary: lifter.switch(props, "auto_delete", false),
    };
    entity(lifter, props, "name", kind);
}

fn binding(lifter: &mut Lifter, props: &mut Props) {
    let [host, exchange, destination, kind] = ["vhost", "exchange", "destination", "destination_type"]
        .map(|name| lifter.required_text(props, name));
    let is_to_queue = lifter.is_among(kind, &["Queue"], &["Exchange"]);
    entity(lifter, props, "routing_key", Kind::Binding { host, exchange, destination, is_to_queue });
}
