//! Message brokers: Kafka, RocketMQ and RabbitMQ, with what is created in them. Baidu's provider has none.

mod alibaba;
mod huawei;
mod terraform;
mod write;

use super::managed::Placement;
use crate::ir::Expr;
use crate::map::clouds::billing::Billing;
use crate::map::clouds::encryption::Encryption;
use crate::map::model::{
    Attribute, Attributes, Concept, Labels, Link, Location, LowerContext, Service, fields,
};
use crate::route::{Cloud, Vocabulary};
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[(Vocabulary::Ros, alibaba::ROS), (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI)],
    passes: &[],
};

/// A private cluster of brokers.
struct Broker {
    engine: Engine,
    labels: Labels,
    placement: Placement,
    clients: Clients,
    is_single: Expr,
    /// Of all brokers together.
    gigabytes: Option<Expr>,
    has_ssd: Expr,
    encryption: Option<Encryption>,
    billing: Billing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Engine {
    Kafka,
    RocketMq,
    RabbitMq,
}

/// Who may connect.
enum Clients {
    OwnSubnet,
    /// Whoever can reach its private address.
    Network,
    /// Whoever this security group admits.
    AdmittedBy(Link),
}

fields!(Broker {
    labels,
    placement,
    gigabytes: "a storage size",
    encryption: "the encryption of messages",
    billing,
} except { engine, clients, is_single, has_ssd });

impl Concept for Broker {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.broker(self, out))
    }

    fn location(&mut self) -> Option<Location<'_>> {
        Some(self.placement.location())
    }
}

/// Something that is created in a broker.
struct Entity {
    broker: Link,
    name: Expr,
    description: Option<Expr>,
    kind: Kind,
}

enum Kind {
    KafkaTopic {
        partitions: Expr,
        is_compacted: Option<Expr>,
    },
    KafkaUser {
        password: Expr,
    },
    /// `order` is `NORMAL`, `FIFO`, `DELAY` or `TRANSACTION`.
    RocketTopic {
        order: Expr,
    },
    RocketGroup {
        is_ordered: Expr,
        retries: Expr,
    },
    VirtualHost,
    /// `routing` is `direct`, `fanout`, `topic` or `headers`.
    Exchange {
        host: Expr,
        routing: Expr,
        is_internal: Expr,
        is_temporary: Expr,
    },
    Queue {
        host: Expr,
        is_temporary: Expr,
    },
    /// Its name is the routing key.
    Binding {
        host: Expr,
        exchange: Expr,
        destination: Expr,
        is_to_queue: Expr,
    },
}

fields!(Entity { description: "a description" } except { broker, name, kind });

impl Concept for Entity {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        let writer = writer(out.cx.target)?;
        let broker = out.required_id(Some(self.broker.take()), "message broker");
        let name = writer.entity(self, broker.clone(), out);
        Some(vec![(Attribute::Name, name), (Attribute::Id, broker)])
    }
}
