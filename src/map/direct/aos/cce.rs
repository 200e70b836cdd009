//! The CCE types that Huawei's own provider manages: clusters, node pools and Helm releases. Also the
//! namespaces of CCI.

use super::kubernetes::connection::{Cluster, credentials};
use super::names::with_name;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("aos-cluster", Custom(cluster)),
    ("aos-node-pool", Custom(node_pool)),
    ("aos-serverless-namespace", Custom(serverless_namespace)),
    ("aos-helm-release", Custom(helm_release)),
];

fn cluster(draft: Draft, cx: &mut Mapper<'_>) {
    let id = draft.id;
    let (emitted, mut props) = with_name(draft, cx).emit_first(cx);
    let (server, user) =
        (emitted.attribute("certificate_clusters.0"), emitted.attribute("certificate_users.0"));
    credentials(server, user).into_iter().for_each(|(argument, value)| cx.publish(id, argument, value));
    if let Some(names) = props.list("namespaces") {
        namespaces(cx.begin(id, "huaweicloud_cce_namespace", "namespace"), names, &emitted, cx);
    }
}

fn namespaces(mut namespace: Resource, names: Expr, cluster: &EmittedResource, cx: &mut Mapper<'_>) {
    if !cx.env.ty(&names).element().is_scalar() {
        let message = "`namespaces` is not carried over: only a list of names is understood";
        cx.diagnostics.add(Code::UnmappedProperty, names.span, message);
        return;
    }
    let message = "the format of `namespaces` is not documented; it is read as a list of names";
    cx.diagnostics.add(Code::Unconfirmed, names.span, message);
    let all = Repeat::over(names);
    let is_new = all.item().is_one_of(vec!["", "default", "kube-public", "kube-system"]).not();
    let new = all.filtered(is_new);
    namespace.set("cluster_id", cluster.attribute("id"));
    namespace.set("name", new.item());
    cx.emit_repeated(namespace, &new);
}

fn node_pool(mut draft: Draft, cx: &mut Mapper<'_>) {
    let span = draft.resource.span;
    let cluster = Cluster::of(&mut draft).id(span, cx);
    draft.resource.set("cluster_id", cluster);
    let mut draft = with_name(draft, cx);
    // The provider's schema has it as optional, but its manual requires it without an image.
    let system = draft.props.text("os").unwrap_or_else(|| {
        let name = &draft.resource.name;
        let reason =
            Diagnostic::new(Code::NewInput, span, format!("CCE needs the operating system of `{name}`"));
        let description = format!("The operating system of the nodes of `{name}`, such as \"EulerOS 2.9\".");
        Hole::new(reason, format!("{name}_os"), description).of_type(Type::STRING)
    });
    draft.resource.set("os", system);
    draft.emit(cx);
}

/// Nothing can run in the namespace before it has its network.
fn serverless_namespace(draft: Draft, cx: &mut Mapper<'_>) {
    let (namespace, mut props) = with_name(draft, cx).emit_first(cx);
    let mut given = props.nested("network", &cx.env);
    let mut network = part(given.owner, "huaweicloud_cci_network", "network", cx);
    network.set("namespace", namespace.attribute("name"));
    network.set("name", namespace.attribute("name").with_value(Op::Concat, "-default-network"));
    let names = [
        ("subnetId", "network_id"),
        ("securityGroupId", "security_group_id"),
        ("availableZone", "availability_zone"),
    ];
    rename(&mut given, &mut network, &names);
    given.inert("vpcId", "the provider takes the VPC from the subnet");
    given.inert("networkType", "there is only one");
    await_part(cx.emit(network), cx);
}

fn helm_release(mut draft: Draft, cx: &mut Mapper<'_>) {
    let (id, span) = (draft.id, draft.resource.span);
    let cluster = Cluster::of(&mut draft);
    cluster.wait_until_usable(&mut draft.resource, cx);
    draft.resource.set("cluster_id", cluster.id(span, cx));
    let mut chart = draft.props.nested("chart", &cx.env);
    let (name, version) = (chart.text("name"), chart.text("version"));
    let chart_id = name.zip(version.clone()).map(|(name, version)| chart_id(name, version, cx));
    draft.resource.set("chart_id", chart_id);
    draft.resource.set("version", version);
    with_name(draft, cx).emit(cx);
    cluster.publish(id, span, cx);
}

/// Blank if the store has no such chart, which CCE refuses when the release is created.
fn chart_id(name: Expr, version: Expr, cx: &mut Mapper<'_>) -> Expr {
    let span = name.span;
    let message = "the chart is looked up in CCE's chart store on every plan";
    let help = "if the store has no chart of this name and version, creating the release fails";
    cx.diagnostics.add(Code::Lookup, span, message).help(help);
    let charts = cx.shared(Resource::new("store", "data.huaweicloud_cce_charts", span)).attribute("charts");
    let ids = charts.comprehend(|chart, _| {
        let has = |key: &str, wanted: Expr| chart.clone().index(key).with(Op::Equals, [wanted]);
        (Some(has("name", name).and(has("version", version))), None, chart.index("id"))
    });
    ids.with(Op::Lookup, [Expr::literal(0, span), Expr::literal("", span)])
}
