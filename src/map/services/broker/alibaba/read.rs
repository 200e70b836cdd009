//! Reads the brokers of Alibaba Cloud.

use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::order;
use crate::map::clouds::billing::Billing;
use crate::map::clouds::encryption::Encryption;
use crate::map::clouds::zones;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Endpoint, Id, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::Export;
use crate::map::model::{Labels, Lifter, Link, Readers};
use crate::map::services::broker::{Broker, Clients, Engine, Entity, Kind};
use crate::map::services::managed::Placement;
use crate::report::Code;
use crate::source::Span;

pub const ROS: Readers = &[
    ("ALIYUN::KAFKA::Instance", kafka),
    ("ALIYUN::KAFKA::Topic", kafka_topic),
    ("ALIYUN::KAFKA::SaslUser", kafka_user),
    ("ALIYUN::ROCKETMQ5::Instance", rocketmq),
    ("ALIYUN::ROCKETMQ5::Topic", rocketmq_topic),
    ("ALIYUN::ROCKETMQ5::ConsumerGroup", rocketmq_group),
    ("ALIYUN::AMQP::Instance", rabbitmq),
    ("ALIYUN::AMQP::VirtualHost", |lifter, props| entity(lifter, props, "VirtualHost", Kind::VirtualHost)),
    ("ALIYUN::AMQP::Exchange", exchange),
    ("ALIYUN::AMQP::Queue", queue),
    ("ALIYUN::AMQP::Binding", binding),
];

const BROKER: &[Export] = &[
    ("Ref", Id, First),
    ("InstanceId", Id, First),
    ("Name", Name, First),
    ("InstanceName", Name, First),
    ("Endpoint", Endpoint, First),
    ("DomainEndpoint", Endpoint, First),
    ("VpcEndpoint", Endpoint, First),
    ("PrivateEndpoint", Endpoint, First),
];
const ENTITY: &[Export] = &[
    ("Ref", Name, First),
    ("InstanceId", Id, First),
    ("Topic", Name, First),
    ("TopicName", Name, First),
    ("Username", Name, First),
    ("ConsumerGroupId", Name, First),
    ("ExchangeName", Name, First),
    ("QueueName", Name, First),
];
const SIZED: &str =
    "the brokers have the smallest size for production on the new cloud; check it against your load";

fn broker(engine: Engine, labels: Labels, placement: Placement, billing: Billing, span: Span) -> Broker {
    let (is_single, has_ssd) = (Expr::literal(false, span), Expr::literal(true, span));
    Broker {
        engine,
        labels,
        placement,
        clients: Clients::Network,
        is_single,
        gigabytes: None,
        has_ssd,
        encryption: None,
        billing,
    }
}

fn kafka(lifter: &mut Lifter, props: &mut Props) {
    for name in ["IoMaxSpec", "IoMax", "PartitionNum", "TopicQuota", "SpecType", "ServerlessConfig"] {
        props.approximate(name, SIZED);
    }
    lifter.no_effect_if(props, "DeployType", &["5"]);
    lifter.no_effect_if(props, "OpenConnector", &["false"]);
    props.inert("DeletionForce", "the topics are deleted before it");
    let mut options = props.nested("DeployOption", &lifter.cx.env);
    lifter.no_effect_if(&mut options, "DeployModule", &["vpc"]);
    options.approximate("SecurityGroup", "its whitelist, and not this group, decides who may connect");
    options.approximate("ServiceVersion", "the result runs the version that its new cloud recommends");
    let labels = Labels {
        name: lifter.text(&mut options, "Name"),
        description: None,
        tags: lifter.tags(props, "Tags", ["Key", "Value"]),
    };
    let placement = Placement::read(lifter, &mut options, ["ZoneId", "VpcId", "VSwitchId"]);
    let is_prepaid = lifter.is_among(
        props.take_or("PayType", "Hour"),
        &["Month", "PrePaid"],
        &["Hour", "PostPaid", "Serverless"],
    );
    let message =
        "only the broker's own subnet may connect, as by the whitelist that Alibaba Cloud starts with";
    lifter
        .cx
        .diagnostics
        .add(Code::ApproximateValue, props.span, message)
        .help("allow other clients in its security group");
    let broker = Broker {
        clients: Clients::OwnSubnet,
        gigabytes: props.number("DiskSize"),
        has_ssd: lifter.is_among(props.take_or("DiskType", "1").apply(Op::ToString), &["1"], &["0"]),
        encryption: Encryption::read(lifter, &mut options, ["", "KMSKeyId"]),
        ..broker(Engine::Kafka, labels, placement, Billing { is_prepaid, months: None }, props.span)
    };
    lifter.add(broker, BROKER);
}

fn rocketmq(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("SeriesCode", SIZED);
    props.nested("ProductInfo", &lifter.cx.env).approximate("MsgProcessSpec", SIZED);
    let mut internet = props.nested("InternetInfo", &lifter.cx.env);
    lifter.no_effect_if(&mut internet, "InternetSpec", &["disable"]);
    internet.inert("FlowOutType", "the result has no public address");
    let mut network = props.nested("VpcInfo", &lifter.cx.env);
    let mut placement = Placement::read(lifter, &mut network, ["", "VpcId", "VSwitchId"]);
    placement.subnet =
        placement.subnet.or_else(|| Some(Link(lifter.fold(network.list("VSwitchIds")?.index(0)))));
    let labels = Labels {
        name: lifter.text(props, "InstanceName"),
        description: lifter.text(props, "Remark"),
        tags: None,
    };
    let charge = props.take_or("PaymentType", "PayAsYouGo");
    let billing = order(lifter, props, charge, "PeriodUnit");
    let series = lifter.required_text(props, "SubSeriesCode");
    let broker = Broker {
        clients: lifter.link(&mut network, "SecurityGroupId").map_or(Clients::Network, Clients::AdmittedBy),
        is_single: lifter.is_among(series, &["single_node"], &["cluster_ha", "serverless"]),
        ..broker(Engine::RocketMq, labels, placement, billing, props.span)
    };
    lifter.add(broker, BROKER);
}

fn rabbitmq(lifter: &mut Lifter, props: &mut Props) {
    for name in ["InstanceType", "MaxTps", "QueueCapacity"] {
        props.approximate(name, SIZED);
    }
    ["SupportEip", "SupportTracing"]
        .into_iter()
        .for_each(|name| lifter.no_effect_if(props, name, &["false"]));
    let labels = Labels { name: lifter.text(props, "InstanceName"), ..Labels::default() };
    // It is in no network of the account.
    let placement = Placement { zone: zones::read(lifter, None), network: None, subnet: None };
    let charge = props.take_or("PayType", "Subscription");
    let billing = order(lifter, props, charge, "PeriodUnit");
    lifter.add(
        Broker {
            gigabytes: props.number("StorageSize"),
            ..broker(Engine::RabbitMq, labels, placement, billing, props.span)
        },
        BROKER,
    );
}

fn entity(lifter: &mut Lifter, props: &mut Props, name: &str, kind: Kind) {
    let [broker, name] = ["InstanceId", name].map(|name| lifter.required_text(props, name));
    let description = lifter.text(props, "Remark");
    lifter.add(Entity { broker: Link(broker), name, description, kind }, ENTITY);
}

fn kafka_topic(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "LocalTopic", &["false"]);
    let partitions = props.take_or("PartitionNum", 12).apply(Op::ToNumber);
    let kind = Kind::KafkaTopic { partitions, is_compacted: lifter.flag(props, "CompactTopic") };
    entity(lifter, props, "Topic", kind);
}

fn kafka_user(lifter: &mut Lifter, props: &mut Props) {
    ["Type", "Mechanism"]
        .into_iter()
        .for_each(|name| props.approximate(name, "the broker decides how users log in"));
    let password = lifter.required_text(props, "Password");
    entity(lifter, props, "Username", Kind::KafkaUser { password });
}

fn rocketmq_topic(lifter: &mut Lifter, props: &mut Props) {
    let order = lifter.required_text(props, "MessageType");
    entity(lifter, props, "TopicName", Kind::RocketTopic { order });
}

fn rocketmq_group(lifter: &mut Lifter, props: &mut Props) {
    let mut retry = props.nested("ConsumeRetryPolicy", &lifter.cx.env);
    retry.inert("RetryPolicy", "it follows from the order of delivery");
    let order = lifter.required_text(props, "DeliveryOrderType");
    let is_ordered = lifter.is_among(order, &["Orderly"], &["Concurrently"]);
    let retries = retry.take_or("MaxRetryTimes", 16).apply(Op::ToNumber);
    entity(lifter, props, "ConsumerGroupId", Kind::RocketGroup { is_ordered, retries });
}

fn exchange(lifter: &mut Lifter, props: &mut Props) {
    let [host, routing] = ["VirtualHost", "ExchangeType"].map(|name| lifter.required_text(props, name));
    let [is_internal, is_temporary] =
        ["Internal", "AutoDeleteState"].map(|name| lifter.switch(props, name, false));
    entity(
        lifter,
        props,
        "ExchangeName",
        Kind::Exchange { host, routing: routing.apply(Op::Lower), is_internal, is_temporary },
    );
}

fn queue(lifter: &mut Lifter, props: &mut Props) {
    let kind = Kind::Queue {
        host: lifter.required_text(props, "VirtualHost"),
        is_temporary: lifter.switch(props, "AutoDeleteState", false),
    };
    entity(lifter, props, "QueueName", kind);
}

fn binding(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "Argument", &["x-match:all"]);
    let [host, exchange, destination, kind] =
        ["VirtualHost", "SourceExchange", "DestinationName", "BindingType"]
            .map(|name| lifter.required_text(props, name));
    let is_to_queue = lifter.is_among(kind, &["0", "QUEUE"], &["1", "EXCHANGE"]);
    entity(lifter, props, "BindingKey", Kind::Binding { host, exchange, destination, is_to_queue });
}
