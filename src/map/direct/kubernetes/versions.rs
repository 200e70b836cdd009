//! Upgrades a manifest to the API version that the provider uses, keeping its meaning.

use super::defaults::default;
use super::tree::{Record, kind_of};
use crate::map::direct::prelude::*;

const EXTENSIONS: &str = "extensions/v1beta1";
const FIRST_APPS: &str = "apps/v1beta1";

/// The API versions that have a kind, the provider's first.
fn versions_of(kind: &str) -> &'static [&'static str] {
    match kind {
        "Deployment" => &["apps/v1", "apps/v1beta2", FIRST_APPS, EXTENSIONS],
        "StatefulSet" => &["apps/v1", "apps/v1beta2", FIRST_APPS],
        "DaemonSet" => &["apps/v1", "apps/v1beta2", EXTENSIONS],
        "Job" => &["batch/v1"],
        "Ingress" => &["networking.k8s.io/v1", "networking.k8s.io/v1beta1", EXTENSIONS],
        "Role" | "RoleBinding" | "ClusterRole" | "ClusterRoleBinding" => {
            &["rbac.authorization.k8s.io/v1", "rbac.authorization.k8s.io/v1beta1"]
        }
        "IngressClass" => &["networking.k8s.io/v1"],
        "StorageClass" => &["storage.k8s.io/v1"],
        "HorizontalPodAutoscaler" => &["autoscaling/v2", "autoscaling/v2beta2"],
        _ => &["v1"],
    }
}

/// Takes `kind` and `apiVersion` out of `object`. Fails if it is not what its node's type holds.
pub fn upgrade(object: &mut Record<'_>, type_name: &str, cx: &mut Mapper<'_>) -> Result<(), Diagnostic> {
    let kind = kind_of(type_name);
    let versions = versions_of(&kind);
    take_one_of(object, "kind", &[&kind], cx)?;
    let version = take_one_of(object, "apiVersion", versions, cx)?;
    match kind.as_str() {
        "Deployment" | "StatefulSet" | "DaemonSet" => controller(object, &kind, version, cx),
        "Ingress" => object.each("spec", &mut |mut spec| ingress(&mut spec, cx)),
        _ => {}
    }
    Ok(())
}

/// Takes `key`, which must be one of `known` and defaults to the first.
fn take_one_of<'k>(
    object: &mut Record<'_>,
    key: &str,
    known: &[&'k str],
    cx: &mut Mapper<'_>,
) -> Result<&'k str, Diagnostic> {
    let Some(value) = object.take(key) else { return Ok(known[0]) };
    let text = cx.env.eval_with_defaults(&value).and_then(|text| text.to_text());
    let Some(found) = known.iter().find(|known| text.as_deref() == Some(known)) else {
        let message = format!("its `{key}` must be {}", known.join(" or "));
        return Err(Diagnostic::new(Code::InvalidValue, value.span, message));
    };
    for id in cx.env.parameters_in(&value) {
        let message =
            format!("`{}` gives the `{key}`, so its value is fixed here", cx.env.parameter(id).name);
        cx.diagnostics.add(Code::FixedParameter, value.span, message).help("choose the value with --param");
    }
    Ok(found)
}

/// Early API versions took the selector and the labels from the pod template, and had other defaults.
fn controller(object: &mut Record<'_>, kind: &str, version: &str, cx: &mut Mapper<'_>) {
    let (span, is_early) = (object.span, [EXTENSIONS, FIRST_APPS].contains(&version));
    if let Some(labels) = object.get("spec.template.metadata.labels").filter(|_| is_early) {
        object.default("metadata", empty_record(span));
        object.each("metadata", &mut |mut metadata| _ = metadata.default("labels", labels.clone()));
    }
    object.each("spec", &mut |mut spec| {
        if let Some(labels) = spec.get("template.metadata.labels")
            && spec.default("selector", Expr::record([("matchLabels", labels)], span))
        {
            let message = "`selector` is not given, so the labels of the pods are used as the selector";
            cx.diagnostics.add(Code::DefaultWritten, spec.span, message);
        }
        match (kind, version) {
            ("Deployment", FIRST_APPS) => default(&mut spec, "revisionHistoryLimit", 2, cx),
            ("Deployment", EXTENSIONS) => {
                // The API spells "no limit" as the largest number.
                default(&mut spec, "revisionHistoryLimit", i64::from(i32::MAX), cx);
                default(&mut spec, "progressDeadlineSeconds", i64::from(i32::MAX), cx);
                spec.default("strategy", empty_record(span));
                spec.each("strategy", &mut |mut strategy| one_at_a_time(&mut strategy, cx));
            }
            _ if is_early => {
                spec.default("updateStrategy", empty_record(span));
                spec.each("updateStrategy", &mut |mut strategy| {
                    default(&mut strategy, "type", "OnDelete", cx)
                });
            }
            _ => {}
        }
    });
}

fn one_at_a_time(strategy: &mut Record<'_>, cx: &mut Mapper<'_>) {
    let span = strategy.span;
    let is_rolling = strategy.get("type").unwrap_or(Expr::null(span)).differs_from("Recreate");
    strategy.default("rollingUpdate", cx.env.simplify(empty_record(span).only_if(is_rolling)));
    strategy.each("rollingUpdate", &mut |mut rolling| {
        default(&mut rolling, "maxSurge", 1, cx);
        default(&mut rolling, "maxUnavailable", 1, cx);
    });
}

/// The keys of the beta versions are in no later one, so they are rewritten whatever the version says.
fn ingress(spec: &mut Record<'_>, cx: &Mapper<'_>) {
    spec.rename("backend", "defaultBackend");
    for path in ["defaultBackend", "rules.http.paths.backend"] {
        spec.each(path, &mut |mut backend| {
            let port = backend.take("servicePort").map(|port| ("port", number_or_name(port, cx)));
            let members: Vec<_> =
                backend.take("serviceName").map(|name| ("name", name)).into_iter().chain(port).collect();
            if !members.is_empty() {
                backend.default("service", Expr::record(members, backend.span));
            }
        });
    }
}

fn number_or_name(port: Expr, cx: &Mapper<'_>) -> Expr {
    let is_number = match cx.env.ty(&port).is_number() {
        true => port.constant(true),
        false => port.clone().apply(Op::ToString).with_value(Op::Matches, "^[0-9]+$"),
    };
    let members = [
        ("number", port.clone().only_if(is_number.clone())),
        ("name", port.clone().only_if(is_number.not())),
    ];
    Expr::record(members, port.span)
}
