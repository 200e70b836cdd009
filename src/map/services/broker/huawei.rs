//! Message brokers on Huawei Cloud, whose service for them is DMS.

use super::write::Writer;
use super::{Broker, Clients, Engine, Entity, Kind};
use crate::ir::{Expr, Op};
use crate::map::clouds::huawei::SERVICE_NAME;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::huaweicloud::{bill, zone_at};
use crate::map::clouds::passwords::{PasswordLimit, vital_password};
use crate::map::clouds::{names, zones};
use crate::map::model::Attribute::{Cidr, Endpoint, Id, Name};
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Each, Link, LowerContext};
use crate::map::services::access_list::{AccessList, Ports};
use crate::map::services::firewall::Peer;
use crate::map::services::managed::stepped_gigabytes;
use crate::map::services::server::huawei::outside_subnet;
use crate::report::Code;

const PASSWORD: PasswordLimit =
    PasswordLimit { length: 8..=32, symbols: "~!@#$%^&*()-_=+", needs_each_kind: true };
const KAFKA_PORT: i64 = 9092;
const RABBITMQ_PORT: i64 = 5672;
/// The name server, the gRPC proxy and the brokers.
const ROCKETMQ_PORTS: [std::ops::RangeInclusive<i64>; 3] = [8100..=8100, 8080..=8080, 10100..=10199];

impl Writer for Huaweicloud {
    fn broker(&self, broker: &mut Broker, out: &mut LowerContext) -> Attributes {
        let (type_name, prefix, subnet, version, least) = match broker.engine {
            Engine::Kafka => ("huaweicloud_dms_kafka_instance", "kafka", "network_id", "2.7", 300),
            Engine::RocketMq => ("huaweicloud_dms_rocketmq_instance", "rocketmq", "subnet_id", "5.x", 200),
            Engine::RabbitMq => {
                ("huaweicloud_dms_rabbitmq_instance", "rabbitmq", "network_id", "3.8.35", 300)
            }
        };
        let (mut instance, span) = (out.begin(type_name), out.span());
        instance.set("name", names::service_name(broker.labels.name.take(), prefix, &SERVICE_NAME, out));
        instance.set("description", broker.labels.description.take());
        instance.set("tags", broker.labels.tags.take());
        instance.set_value("engine_version", version);
        let zone = zones::required(broker.placement.zone.take(), &zone_at, out);
        instance.set("availability_zones", Expr::list([zone], span));
        instance.set("security_group_id", firewall(broker, out));
        instance
            .set("vpc_id", out.network_of(broker.placement.network.take(), broker.placement.subnet.as_ref()));
        instance.set(subnet, out.required_id(broker.placement.subnet.take(), "subnet"));
        if broker.engine == Engine::RocketMq {
            // The flavor gives the number of brokers.
            instance.set("flavor_id", word(&broker.is_single, "rocketmq.b1.large.1", "rocketmq.b2.large.4"));
        } else {
            instance.set_value("flavor_id", "c6.2u4g.cluster");
            instance.set_value("broker_num", 3);
        }
        let disks = word(&broker.has_ssd, "dms.physical.storage.ultra.v2", "dms.physical.storage.high.v2");
        instance.set("storage_spec_code", disks);
        // Each broker gets an equal share, in steps of 100 GB.
        let gigabytes = stepped_gigabytes(broker.gigabytes.take(), least..=90_000, least, out);
        instance.set("storage_space", gigabytes.unwrap_or(Expr::absent(span)).or_value(least));
        if let Some(encryption) = broker.encryption.take_if(|_| broker.engine != Engine::RocketMq) {
            instance.set("disk_encrypted_enable", encryption.when.clone());
            instance.set("disk_encrypted_key", encryption.huawei_key(out));
        }
        if broker.engine == Engine::RabbitMq {
            instance.set_value("access_user", "admin");
            instance.set("password", vital_password(None, &PASSWORD, out));
        }
        bill(&mut instance, &broker.billing.take(), out);
        let emitted = out.emit(instance);
        let with_port = |port: i64| {
            let addresses = emitted.attribute("connect_address").with_value(Op::Split, ",");
            addresses
                .map_items(|address| address.with_value(Op::Concat, format!(":{port}")))
                .with_value(Op::Join, ",")
        };
        let endpoint = match broker.engine {
            Engine::Kafka => with_port(KAFKA_PORT),
            Engine::RocketMq => emitted.attribute("namesrv_address"),
            Engine::RabbitMq => emitted.attribute("connect_address"),
        };
        vec![(Id, emitted.attribute("id")), (Name, emitted.attribute("name")), (Endpoint, endpoint)]
    }

    fn entity(&self, entity: &mut Entity, broker: Expr, out: &mut LowerContext) -> Expr {
        let (span, yes) = (out.span(), out.literal(true));
        let (type_name, settings) = match &entity.kind {
            Kind::KafkaTopic { partitions, is_compacted } => {
                let compact = [("name", out.literal("cleanup.policy")), ("value", out.literal("compact"))];
                let compact =
                    is_compacted.clone().map(|is_on| ("configs", Expr::record(compact, span).only_if(is_on)));
                let settings = [("partitions", partitions.clone()), ("replicas", out.literal(3))]
                    .into_iter()
                    .chain(compact);
                (
                    "huaweicloud_dms_kafka_topic",
                    settings.chain(entity.description.take().map(|text| ("description", text))).collect(),
                )
            }
            Kind::KafkaUser { password } => {
                let message =
                    "a user can be created only once its broker has SASL, which the result does not turn on";
                out.cx
                    .diagnostics
                    .add(Code::ManualStep, span, message)
                    .help("set `port_protocol` of the broker");
                let password = vital_password(Some(password.clone()), &PASSWORD, out);
                ("huaweicloud_dms_kafka_user", vec![("password", password)])
            }
            Kind::RocketTopic { order } => {
                out.omit(entity.description.take(), "a topic has no description");
                ("huaweicloud_dms_rocketmq_topic", vec![("message_type", order.clone())])
            }
            Kind::RocketGroup { is_ordered, retries } => {
                let settings = [
                    ("consume_orderly", is_ordered.clone()),
                    ("retry_max_times", out.clamp(retries.clone(), 1..=16, "retries")),
                ];
                let description = entity.description.take().map(|text| ("description", text));
                ("huaweicloud_dms_rocketmq_consumer_group", settings.into_iter().chain(description).collect())
            }
            Kind::VirtualHost => ("huaweicloud_dms_rabbitmq_vhost", Vec::new()),
            Kind::Exchange { host, routing, is_internal, is_temporary } => {
                let names = ["vhost", "type", "internal", "auto_delete", "durable"];
                let values = [host, routing, is_internal, is_temporary, &yes].map(Expr::clone);
                ("huaweicloud_dms_rabbitmq_exchange", names.into_iter().zip(values).collect())
            }
            Kind::Queue { host, is_temporary } => {
                let values = [host, is_temporary, &yes].map(Expr::clone);
                (
                    "huaweicloud_dms_rabbitmq_queue",
                    ["vhost", "auto_delete", "durable"].into_iter().zip(values).collect(),
                )
            }
            Kind::Binding { host, exchange, destination, is_to_queue } => {
                let names = ["vhost", "exchange", "destination", "destination_type"];
                let values =
                    [host, exchange, destination, &word(is_to_queue, "Queue", "Exchange")].map(Expr::clone);
                ("huaweicloud_dms_rabbitmq_exchange_associate", names.into_iter().zip(values).collect())
            }
        };
        let name = if matches!(entity.kind, Kind::Binding { .. }) { "routing_key" } else { "name" };
        let mut resource = out.begin(type_name);
        resource.set("instance_id", broker);
        resource.set(name, entity.name.take());
        settings.into_iter().for_each(|(argument, value)| resource.set(argument, value));
        out.emit(resource).attribute(name)
    }
}

/// The id of the broker's security group.
fn firewall(broker: &Broker, out: &mut LowerContext) -> Option<Expr> {
    let peer = match &broker.clients {
        Clients::AdmittedBy(group) => {
            let message =
                "the brokers also listen on ports 8100 and 10100 to 10199, which this group may refuse";
            out.report(Code::ApproximateValue, group.0.span, message);
            return Some(out.required_id(Some(group.clone()), "security group"));
        }
        Clients::Network => Peer::everyone(out.span()),
        Clients::OwnSubnet => {
            let subnet = broker.placement.subnet.clone().unwrap_or(Link(Expr::absent(out.span())));
            Peer::Ipv4(out.read(&subnet, Cidr, &|subnet, out| {
                outside_subnet(Link(out.required_id(Some(subnet), "subnet")), "cidr", out)
            }))
        }
    };
    let ports = match broker.engine {
        Engine::Kafka => vec![Ports::tcp(out.literal(KAFKA_PORT))],
        Engine::RabbitMq => vec![Ports::tcp(out.literal(RABBITMQ_PORT))],
        Engine::RocketMq => ROCKETMQ_PORTS.map(|ports| Ports::fixed("tcp", ports, out)).into(),
    };
    AccessList::of(vec![Each::one(peer)]).write_firewall(None, &ports, out)
}
