//! Message brokers, queues and topics, and the namespaces of a service registry.

use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-rocketmq-instance", Emit(rocketmq_instance)),
    ("ros-kafka-instance", Adjust(kafka_instance)),
    ("ros-mse-namespace", Adjust(registry_namespace)),
    ("ros-mns-subscription", Adjust(subscription)),
    ("ros-mns-topic", Custom(|draft, cx| with_arn(draft, "topic", cx))),
    ("ros-mns-queue", Custom(|draft, cx| with_arn(draft, "queue", cx))),
];

fn rocketmq_instance(mut draft: Draft, cx: &mut Mapper<'_>) {
    let Draft { props, resource, .. } = &mut draft;
    let span = props.span;
    let text = |text: &str| Expr::literal(text, span);

    let mut vpc = props.nested("VpcInfo", &cx.env);
    let vswitches = [vpc.list("VSwitchIds"), vpc.list("VSwitchId")].into_iter().flatten();
    let blocks = |ids: Expr| ids.or_empty_list().map_items(|id| Expr::record([("vswitch_id", id)], span));
    let vswitches = vswitches.reduce(|several, one| rows::prefer(several, one, cx));
    let vpc_info = [
        ("vpc_id", vpc.take("VpcId")),
        ("vswitches", vswitches.map(|ids| cx.env.simplify(blocks(ids)))),
        ("security_group_ids", vpc.take("SecurityGroupId")),
    ];

    let mut internet = props.nested("InternetInfo", &cx.env);
    let access = internet.text("InternetSpec");
    let usual = |access: Expr| access.equals("enable").choose(text("payByBandwidth"), text("uninvolved"));
    let billing = internet.text("FlowOutType").into_iter().chain(access.clone().map(usual));
    let internet_info = [
        ("internet_spec", access),
        ("flow_out_type", billing.reduce(Expr::or_else)),
        ("flow_out_bandwidth", internet.take("FlowOutBandwidth")),
    ];
    let network =
        [("vpc_info", record_of(vpc_info, span)), ("internet_info", record_of(internet_info, span))];
    resource.set("network_info", Expr::record(network, span));
    resource.set("ip_whitelists", internet.take("IpWhitelist"));

    let series = resource.get("sub_series_code");
    let commodity = |series: Expr| text("ons_rmqsrvlesspost_public_cn").only_if(series.equals("serverless"));
    resource.set("commodity_code", series.map(commodity));

    let (id, instance) = (draft.id, draft.emit(cx));
    for (attribute, kind) in [("VpcEndpoint", "TCP_VPC"), ("InternetEndpoint", "TCP_INTERNET")] {
        let url = first_where(&instance, "network_info.0.endpoints", ("endpoint_type", kind), "endpoint_url");
        cx.publish(id, attribute, url);
    }
}

/// Serverless is a way to pay in ROS, and a type of instance in the provider.
fn kafka_instance(Draft { props, resource, .. }: &mut Draft, cx: &mut Mapper<'_>) {
    if let Some(pay) = props.text("PayType") {
        expect_one_of(&pay, "PayType", &["Hour", "Month", "PrePaid", "PostPaid", "Serverless"], cx);
        let is_prepaid = pay.clone().is_one_of(vec!["Month", "PrePaid"]);
        resource.set("paid_type", is_prepaid.choose_value("PrePaid", "PostPaid"));
        resource.set("instance_type", pay.constant("alikafka_serverless").only_if(pay.equals("Serverless")));
    }
    take_supported(props, "OpenConnector", &["false"], "the provider cannot turn on connectors", cx);
}

/// The provider never learns an id that the service chooses, and would manage the public namespace instead.
fn registry_namespace(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let given = draft.resource.get_or_null("namespace_id");
    if cx.env.ty(&given).nullable || is_blank_by_default(&given, cx) {
        let random = cx.emit(part(draft.id, "random_uuid", "id", cx)).attribute("result");
        draft.resource.set("namespace_id", cx.env.is_given(&given).choose(given, random));
    }
}

/// The provider requires the type of push, which follows from the endpoint.
fn subscription(draft: &mut Draft, _: &mut Mapper<'_>) {
    let Some(endpoint) = draft.resource.get("endpoint") else { return };
    let mut implied = endpoint.constant("http");
    for (start, kind) in super::names("mns_push_types") {
        let is_kind = endpoint.clone().apply(Op::ToString).with_value(Op::Matches, start);
        implied = is_kind.choose(endpoint.constant(kind), implied);
    }
    let given = draft.resource.get("push_type").unwrap_or(Expr::null(endpoint.span));
    draft.resource.set("push_type", given.or_else(implied));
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
