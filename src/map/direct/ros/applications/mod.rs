//! What a template deploys into a cluster, by the kubernetes and helm providers.

mod connection;
mod documents;
mod status;

use crate::map::direct::kubernetes::{arguments, kind_of, normalized, tree};
use crate::map::direct::prelude::*;
use connection::Cluster;

pub const FUNCTIONS: Functions = &[
    ("ros-cluster-application", Custom(application)),
    ("ros-helm-application", Emit(release)),
    ("ros-cluster-objects", Custom(status::look_up)),
];

const CONTENT: &str = "YamlContent";
/// Every cluster has these.
const SYSTEM_NAMESPACES: [&str; 4] = ["default", "kube-node-lease", "kube-public", "kube-system"];
const WITHOUT_NAMESPACE: [&str; 6] =
    ["ClusterRole", "ClusterRoleBinding", "IngressClass", "Namespace", "PersistentVolume", "StorageClass"];
/// Without one of these, the pods beside it could be reached or could do more than the source lets them.
const RESTRICTIONS: [&str; 4] =
    ["AuthorizationPolicy", "NetworkPolicy", "PeerAuthentication", "PodSecurityPolicy"];

fn take_common(props: &mut Props) {
    props.inert("ValidationMode", "it only steers ROS");
    props.inert("RolePolicy", "it is for the identity with which ROS deploys");
    props.lost(
        "WaitUntil",
        "the provider waits for rollouts and for the addresses of balancers, and for nothing else",
    );
}

fn release(mut draft: Draft, cx: &mut Mapper<'_>) {
    let Some(cluster) = Cluster::of(&mut draft, cx) else { return };
    take_common(&mut draft.props);
    let values = draft
        .props
        .take("ChartValues")
        .map(|values| values.map_present(|values| Expr::list([rows::json(values)], draft.resource.span)));
    draft.resource.set("values", values);
    cluster.connect(&mut draft.resource, "helm", cx);
    cluster.publish(draft.id, cx);
    draft.emit(cx);
}

fn application(mut draft: Draft, cx: &mut Mapper<'_>) {
    if draft.props.take("Stage").is_some_and(|stage| !is_always(&stage, "All", cx)) {
        return draft.abandon("Terraform cannot apply manifests only when it destroys", cx);
    }
    let Some(cluster) = Cluster::of(&mut draft, cx) else { return };
    let content = draft.props.take(CONTENT).unwrap_or(Expr::null(draft.resource.span));
    let manifests = match documents::of(&content, &cx.env) {
        Ok(manifests) => manifests,
        Err(why) => return draft.abandon(&why, cx),
    };
    let kind =
        |manifest: &Expr| tree::member(manifest.clone(), "kind").as_str().unwrap_or_default().to_owned();
    if let Some(kind) = manifests.iter().map(kind).find(|kind| RESTRICTIONS.contains(&kind.as_str())) {
        draft.props.discard();
        return cx.report_dropped(
            draft.id,
            Code::Closed,
            &format!("it would be more open without its {kind}, which is not carried over"),
        );
    }
    take_common(&mut draft.props);
    lost_unless(
        &mut draft.props,
        "CreationMode",
        "Normal",
        "the provider fails if an object exists already",
        cx,
    );
    lost_unless(
        &mut draft.props,
        "DefaultNamespaceDeletion",
        false,
        "the provider deletes only what it has created",
        cx,
    );
    let namespace =
        draft.props.take("DefaultNamespace").unwrap_or(Expr::null(content.span)).or_value("default");

    let (namespaces, others): (Vec<_>, Vec<_>) =
        manifests.into_iter().partition(|manifest| kind(manifest) == "Namespace");
    let text = |value: Expr| cx.env.simplify(value.apply(Op::ToString));
    let is_declared = namespaces.iter().any(|manifest| text(name_of(manifest)) == text(namespace.clone()));
    if !is_declared && !holds_by_default(&namespace.clone().is_one_of(SYSTEM_NAMESPACES.into()), cx) {
        let help = "create it, or add a `kubernetes_namespace_v1` if this stack is its only user";
        cx.diagnostics
            .add(Code::ManualStep, namespace.span, "the provider does not create the default namespace")
            .help(help);
    }
    let mut pattern = draft.resource;
    cluster.connect(&mut pattern, "kubernetes", cx);
    for manifest in namespaces.into_iter().chain(others) {
        let (kind, span) = (kind(&manifest), manifest.span);
        match object(manifest, &kind, &namespace, pattern.clone(), cx) {
            Ok(object) if kind == "Namespace" => pattern.wait_for(cx.emit(object).id),
            Ok(object) => await_part(cx.emit(object), cx),
            Err(reason) => {
                let message =
                    format!("the {kind} in `{}` is not carried over: {}", pattern.name, reason.message);
                cx.diagnostics.add(Code::UnmappedProperty, span, message).help("apply it with kubectl");
            }
        }
    }
    cluster.publish(draft.id, cx);
}

fn name_of(manifest: &Expr) -> Expr {
    tree::member(tree::member(manifest.clone(), "metadata"), "name")
}

/// `resource` has what all the objects of the application share.
fn object(
    manifest: Expr,
    kind: &str,
    namespace: &Expr,
    mut resource: Resource,
    cx: &mut Mapper<'_>,
) -> Result<Resource, Diagnostic> {
    let span = manifest.span;
    let mut types =
        ["v1", "v2"].into_iter().map(|version| format!("kubernetes_{}_{version}", kind.to_snake_case()));
    let Some(type_name) = types.find(|name| cx.target.schema(name).is_some() && kind_of(name) == kind) else {
        return Err(Diagnostic::new(
            Code::UnmappedType,
            span,
            "no rule takes that kind to the kubernetes provider",
        ));
    };
    resource.name =
        ecow::eco_format!("{} {}", resource.name, name_of(&manifest).as_str().unwrap_or_default());
    let mut manifest = normalized(manifest, &type_name, cx)?;
    tree::each_record(
        &mut manifest,
        "metadata",
        &mut |mut metadata| match WITHOUT_NAMESPACE.contains(&kind) {
            true => _ = metadata.take("namespace"),
            false => _ = metadata.default("namespace", namespace.clone()),
        },
    );
    if kind == "RoleBinding" {
        // An account without a namespace is in that of its binding. The provider would send `default`.
        let own = tree::member(tree::member(manifest.clone(), "metadata"), "namespace");
        tree::each_record(&mut manifest, "subjects", &mut |mut subject| {
            _ = subject.default("namespace", own.clone())
        });
    }
    resource.properties = arguments::of(&cx.env.simplify(manifest), CONTENT, &type_name, cx)?;
    // As kubectl, it must not wait for what may never happen.
    match kind {
        "PersistentVolumeClaim" => resource.set_value("wait_until_bound", false),
        "Job" => resource.set_value("wait_for_completion", false),
        _ => {}
    }
    Ok(Resource { type_name: type_name.into(), ..resource })
}
