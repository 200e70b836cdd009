//! Message brokers, queues and topics, and the namespaces of a service registry.

use crate::ir::{Context, Expr, Kind, Op};
use crate::map::direct::parts::part;
use crate::map::direct::records::{first_where, record_of};
use crate::map::direct::values::{expect_one_of, take_usual};
use crate::map::direct::{Draft, Functions, rows};
use crate::map::engine::Mapper;
use crate::value::Value;

pub const FUNCTIONS: Functions = &[
    ("ros-rocketmq-instance", rocketmq_instance),
    ("ros-kafka-instance", kafka_instance),
    ("ros-mse-namespace", registry_namespace),
    ("ros-mns-subscription", subscription),
    ("ros-mns-topic", |draft, cx| with_arn(draft, "topic", cx)),
    ("ros-mns-queue", |draft, cx| with_arn(draft, "queue", cx)),
];

fn rocketmq_instance(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let Draft { props, resource, .. } = &mut draft;
    let span = props.span;
    let text = |text: &str| Expr::literal(text, span);

    let mut vpc = props.nested("VpcInfo", &cx.env);
    let vswitches = [vpc.list("VSwitchIds"), vpc.list("VSwitchId")].into_iter().flatten();
    let vswitches = vswitches.reduce(|several, one| rows::prefer(several, one, cx)).map(|ids| {
        cx.env.simplify(
            ids.or_value(Value::List(Vec::new())).map_items(|id| Expr::record([("vswitch_id", id)], span)),
        )
    });
    let vpc_info = record_of(
        [
            ("vpc_id", vpc.take("VpcId")),
            ("vswitches", vswitches),
            ("security_group_ids", vpc.take("SecurityGroupId")),
        ],
        span,
    );

    let mut internet = props.nested("InternetInfo", &cx.env);
    let access = internet.text("InternetSpec");
    let usual_billing = access
        .clone()
        .map(|access| access.equals("enable").choose(text("payByBandwidth"), text("uninvolved")));
    let billing = internet.text("FlowOutType").into_iter().chain(usual_billing);
    let internet_info = record_of(
        [
            ("internet_spec", access),
            ("flow_out_type", billing.reduce(|given, usual| given.with(Op::Coalesce, [usual]))),
            ("flow_out_bandwidth", internet.take("FlowOutBandwidth")),
        ],
        span,
    );
    resource
        .set("network_info", Expr::record([("vpc_info", vpc_info), ("internet_info", internet_info)], span));
    resource.set("ip_whitelists", internet.take("IpWhitelist"));

    let series = resource.properties.get("sub_series_code").cloned();
    let commodity = |series: Expr| text("ons_rmqsrvlesspost_public_cn").only_if(series.equals("serverless"));
    resource.set("commodity_code", series.map(commodity));

    let (id, instance) = (draft.id, draft.emit(cx));
    for (attribute, kind) in [("VpcEndpoint", "TCP_VPC"), ("InternetEndpoint", "TCP_INTERNET")] {
        let url = first_where(&instance, "network_info.0.endpoints", ("endpoint_type", kind), "endpoint_url");
        cx.publish(id, attribute, url);
    }
}

/// The provider has a type of instance, where ROS has one more way to pay.
fn kafka_instance(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let Draft { props, resource, .. } = &mut draft;
    if let Some(pay) = props.text("PayType") {
        expect_one_of(&pay, "PayType", &["Hour", "Month", "PrePaid", "PostPaid", "Serverless"], cx);
        let is_prepaid = pay.clone().is_one_of(vec!["Month", "PrePaid"]);
        resource.set("paid_type", is_prepaid.choose(pay.constant("PrePaid"), pay.constant("PostPaid")));
        resource.set("instance_type", pay.constant("alikafka_serverless").only_if(pay.equals("Serverless")));
    }
    take_usual(props, "OpenConnector", &["false"], "the provider cannot turn on connectors", cx);
    draft.emit(cx);
}

/// The provider never learns an id that the service picks, and would manage the public namespace instead.
fn registry_namespace(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let given = draft.resource.properties.get("namespace_id").cloned();
    let given = given.unwrap_or(Expr::null(draft.resource.span));
    if cx.env.ty(&given).nullable || cx.env.eval_with_defaults(&given) == Some("".into()) {
        let random = cx.emit(part(draft.id, "random_uuid", "id", cx)).attribute("result");
        draft.resource.set("namespace_id", cx.env.is_given(&given).choose(given, random));
    }
    draft.emit(cx);
}

/// How each kind of endpoint begins, other than a URL. Source: ROS's description of `Endpoint`.
const PUSH_TYPES: &[(&str, &str)] = &[
    ("^acs:mns:", "queue"),
    ("^acs:fc:", "fc"),
    ("^acs:eventbridge:", "eventbus"),
    ("^smq-ep:dm:", "dm"),
    ("^smq-ep:dysms:", "dysms"),
];

/// The provider requires the type of push, which the endpoint tells.
fn subscription(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let arguments = &draft.resource.properties;
    if let Some(endpoint) = arguments.get("endpoint") {
        let implied = PUSH_TYPES.iter().fold(endpoint.constant("http"), |otherwise, (start, kind)| {
            let is_kind = endpoint.clone().apply(Op::ToString).with_value(Op::Matches, *start);
            is_kind.choose(endpoint.constant(*kind), otherwise)
        });
        let given = arguments.get("push_type").cloned().unwrap_or(Expr::null(endpoint.span));
        draft.resource.set("push_type", given.with(Op::Coalesce, [implied]));
    }
    draft.emit(cx);
}

fn with_arn(draft: Draft, kind: &str, cx: &mut Mapper<'_>) {
    let (id, span) = (draft.id, draft.props.span);
    let name = draft.filled(cx).emit(cx).attribute(&format!("{kind}_name"));
    let [region, account] =
        [Context::Region, Context::Account].map(|context| Kind::Context(context).at(span));
    let [service, colon, path] =
        ["acs:mns:", ":", &format!(":/{kind}s/")].map(|text| Expr::literal(text, span));
    cx.publish(id, "ARN.WithSlash", Op::Concat.call([service, region, colon, account, path, name], span));
}
