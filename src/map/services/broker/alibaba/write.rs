//! Writes brokers for Alibaba Cloud. It sells them by throughput, which the model lacks, so that is an input.

use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::model::Attribute::{Endpoint, Id};
use crate::map::model::lower::values::{block, word};
use crate::map::model::{Attributes, LowerContext, Wanted};
use crate::map::services::broker::write::Writer;
use crate::map::services::broker::{Broker, Clients, Engine, Entity, Kind};
use crate::report::Code;

impl Writer for Alibaba {
    fn broker(&self, broker: &mut Broker, out: &mut LowerContext) -> Attributes {
        out.omit(Some(broker.placement.zone.take().written), "the subnet decides the zone");
        let is_prepaid = broker.billing.is_prepaid.take();
        let size = out.input(&Expr::absent(out.span()), &Wanted::required("throughput class"), None);
        let (mut draft, endpoint) = match broker.engine {
            Engine::Kafka => (kafka(broker, size, &is_prepaid, out), "DomainEndpoint"),
            Engine::RocketMq => (rocketmq(broker, size, out), "VpcEndpoint"),
            Engine::RabbitMq => (rabbitmq(broker, size, out), "PrivateEndpoint"),
        };
        if broker.engine != Engine::Kafka {
            let property = if broker.engine == Engine::RocketMq { "PaymentType" } else { "PayType" };
            draft.set_either([property, "payment_type"], word(&is_prepaid, "Subscription", "PayAsYouGo"));
            draft.set_either(["Period", "period"], broker.billing.months.take());
        }
        let has_endpoint = is_ros(out) || broker.engine == Engine::Kafka;
        draft.emit_with(&[(Id, "InstanceId"), (Endpoint, endpoint)][..1 + usize::from(has_endpoint)], out)
    }

    fn entity(&self, entity: &mut Entity, broker: Expr, out: &mut LowerContext) -> Expr {
        let (type_name, name, settings) = match &entity.kind {
            Kind::KafkaTopic { partitions, is_compacted } => {
                entity.description.get_or_insert(entity.name.clone());
                let settings = [("PartitionNum", partitions.clone())].into_iter();
                (
                    "KAFKA::Topic",
                    "Topic",
                    settings.chain(is_compacted.clone().map(|is_on| ("CompactTopic", is_on))).collect(),
                )
            }
            Kind::KafkaUser { password } => {
                ("KAFKA::SaslUser", "Username", vec![("Password", password.clone())])
            }
            Kind::RocketTopic { order } => {
                ("ROCKETMQ5::Topic", "TopicName", vec![("MessageType", order.clone())])
            }
            Kind::RocketGroup { is_ordered, retries } => {
                let settings = vec![
                    ("DeliveryOrderType", word(is_ordered, "Orderly", "Concurrently")),
                    (
                        "ConsumeRetryPolicy.RetryPolicy",
                        word(is_ordered, "FixedRetryPolicy", "DefaultRetryPolicy"),
                    ),
                    ("ConsumeRetryPolicy.MaxRetryTimes", retries.clone()),
                ];
                ("ROCKETMQ5::ConsumerGroup", "ConsumerGroupId", settings)
            }
            Kind::VirtualHost => ("AMQP::VirtualHost", "VirtualHost", Vec::new()),
            Kind::Exchange { host, routing, is_internal, is_temporary } => {
                let names = ["VirtualHost", "ExchangeType", "Internal", "AutoDeleteState"];
                let values = [
                    host.clone(),
                    routing.clone().apply(Op::Upper),
                    is_internal.clone(),
                    is_temporary.clone(),
                ];
                ("AMQP::Exchange", "ExchangeName", names.into_iter().zip(values).collect())
            }
            Kind::Queue { host, is_temporary } => (
                "AMQP::Queue",
                "QueueName",
                vec![("VirtualHost", host.clone()), ("AutoDeleteState", is_temporary.clone())],
            ),
            Kind::Binding { host, exchange, destination, is_to_queue } => {
                let names = ["VirtualHost", "SourceExchange", "DestinationName", "BindingType", "Argument"];
                let kind = word(is_to_queue, "QUEUE", "EXCHANGE");
                let values =
                    [host.clone(), exchange.clone(), destination.clone(), kind, out.literal("x-match:all")];
                ("AMQP::Binding", "BindingKey", names.into_iter().zip(values).collect())
            }
        };
        let mut draft = Draft::begin(&format!("ALIYUN::{type_name}"), out);
        draft.set("InstanceId", broker);
        draft.set(name, entity.name.clone());
        draft.set("Remark", entity.description.take());
        settings.into_iter().for_each(|(property, value)| draft.set(property, value));
        draft.emit_for("Ref", out)
    }
}

fn kafka(broker: &mut Broker, size: Expr, is_prepaid: &Expr, out: &mut LowerContext) -> Draft {
    let mut draft = Draft::begin("ALIYUN::KAFKA::Instance", out);
    let network = out.network_of(broker.placement.network.take(), broker.placement.subnet.as_ref());
    draft.set_value("DeployType", 5);
    draft.set("IoMaxSpec", size);
    draft.set("DiskSize", broker.gigabytes.take());
    draft.set("DiskType", word(&broker.has_ssd, "1", "0"));
    draft.set("Tags", broker.labels.tags.take());
    draft.set_either(["PayType", "paid_type"], word(is_prepaid, "PrePaid", "PostPaid"));
    draft.set_either(["DeployOption.Name", "name"], broker.labels.name.take());
    draft.set_either(["DeployOption.VpcId", "vpc_id"], network);
    draft.set_either(
        ["DeployOption.VSwitchId", "vswitch_id"],
        out.required_id(broker.placement.subnet.take(), "subnet"),
    );
    let key = broker
        .encryption
        .take_if(|encryption| encryption.key.is_some())
        .and_then(|encryption| encryption.named_key(out));
    draft.set_either(["DeployOption.KMSKeyId", "kms_key_id"], key);
    if let Some(group) = group_id(broker, out) {
        let message =
            "Alibaba Cloud also admits the whole subnet of the brokers, which this group may refuse";
        out.cx
            .diagnostics
            .add(Code::UnsupportedFeature, group.span, message)
            .help("remove the subnet from the whitelist");
        draft.set_either(["DeployOption.SecurityGroup", "security_group"], group);
    }
    draft
}

fn rocketmq(broker: &mut Broker, size: Expr, out: &mut LowerContext) -> Draft {
    let (mut draft, span) = (Draft::begin("ALIYUN::ROCKETMQ5::Instance", out), out.span());
    let network = out.network_of(broker.placement.network.take(), broker.placement.subnet.as_ref());
    let subnet = out.required_id(broker.placement.subnet.take(), "subnet");
    let group = group_id(broker, out);
    draft.set("InstanceName", broker.labels.name.take());
    draft.set("Remark", broker.labels.description.take());
    draft.set_value("SeriesCode", "standard");
    draft.set("SubSeriesCode", word(&broker.is_single, "single_node", "cluster_ha"));
    draft.set_either(["ProductInfo.MsgProcessSpec", "product_info.msg_process_spec"], size);
    if is_ros(out) {
        draft.set(
            "VpcInfo",
            block([("VpcId", Some(network)), ("VSwitchId", Some(subnet)), ("SecurityGroupId", group)], out),
        );
        draft.set("InternetInfo", Expr::record([("InternetSpec", out.literal("disable"))], span));
    } else {
        let subnets = Expr::record([("vswitch_id", subnet)], span);
        let private = block(
            [("vpc_id", Some(network)), ("vswitches", Some(subnets)), ("security_group_ids", group)],
            out,
        );
        let public = Expr::record(
            [("internet_spec", out.literal("disable")), ("flow_out_type", out.literal("uninvolved"))],
            span,
        );
        draft.set("network_info", Expr::record([("vpc_info", private), ("internet_info", public)], span));
        draft.set_value("service_code", "rmq");
    }
    draft
}

fn rabbitmq(broker: &mut Broker, size: Expr, out: &mut LowerContext) -> Draft {
    let mut draft = Draft::begin("ALIYUN::AMQP::Instance", out);
    draft.set("InstanceName", broker.labels.name.take());
    draft.set("MaxTps", size);
    if is_ros(out) {
        broker.placement.omit_network("the service is in no network of the account", out);
        let message =
            "ROS puts no security group before the brokers: whoever has their credentials may connect";
        out.report(Code::UnsupportedFeature, out.span(), message);
        return draft;
    }
    draft.set("vpc_id", out.network_of(broker.placement.network.take(), broker.placement.subnet.as_ref()));
    draft.set(
        "vswitch_ids",
        Expr::list([out.required_id(broker.placement.subnet.take(), "subnet")], out.span()),
    );
    draft.set("security_group_id", group_id(broker, out));
    draft
}

fn group_id(broker: &Broker, out: &mut LowerContext) -> Option<Expr> {
    let Clients::AdmittedBy(group) = &broker.clients else { return None };
    Some(Expr { span: group.0.span, ..out.id(group.clone(), "security group") })
}
