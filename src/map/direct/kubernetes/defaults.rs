//! Writes out the defaults of Kubernetes for the keys where the provider would send another value.

use super::tree::{Record, kind_of};
use crate::map::direct::prelude::*;

pub fn write_out(object: &mut Record<'_>, type_name: &str, cx: &mut Mapper<'_>) {
    let kind = kind_of(type_name);
    let pod_spec = if kind == "Pod" { "spec" } else { "spec.template.spec" };
    object.each(pod_spec, &mut |mut spec| pod(&mut spec, cx));
    match kind.as_str() {
        "StorageClass" => default(object, "allowVolumeExpansion", false, cx),
        "RoleBinding" | "ClusterRoleBinding" => {
            object.each("roleRef", &mut |mut role| {
                default(&mut role, "apiGroup", "rbac.authorization.k8s.io", cx)
            });
        }
        _ => {}
    }
    object.each("spec", &mut |mut spec| match kind.as_str() {
        // The provider would send 0, and no earlier revision would be kept.
        "StatefulSet" => default(&mut spec, "revisionHistoryLimit", 10, cx),
        "Job" => job(&spec, cx),
        _ => {}
    });
}

pub fn default(record: &mut Record<'_>, key: &str, value: impl Into<Value>, cx: &mut Mapper<'_>) {
    let value = value.into();
    let message = format!("`{key}` is not given, so its default {value} is written out");
    if record.default(key, Expr::literal(value, record.span)) {
        cx.diagnostics.add(Code::DefaultWritten, record.span, message);
    }
}

fn pod(spec: &mut Record<'_>, cx: &mut Mapper<'_>) {
    const AUTOMOUNT: &str = "automountServiceAccountToken";
    spec.rename("serviceAccount", "serviceAccountName");
    if let Some(account) = spec.get("serviceAccountName").filter(|_| spec.get(AUTOMOUNT).is_none()) {
        let message = "the pod gets this account's token even if the account opts out, \
            as the provider cannot leave that open";
        let help = format!("give `{AUTOMOUNT}` in the manifest");
        cx.diagnostics.add(Code::ApproximateValue, account.span, message).help(help);
    }
    default(spec, AUTOMOUNT, true, cx);
    // With any security context of a container the provider sends `false`, which overrides the pod's.
    if let Some(non_root) = spec.get("securityContext.runAsNonRoot") {
        for path in ["containers.securityContext", "initContainers.securityContext"] {
            spec.each(path, &mut |mut context| _ = context.default("runAsNonRoot", non_root.clone()));
        }
    }
}

fn job(spec: &Record<'_>, cx: &mut Mapper<'_>) {
    if let Some(parallelism) = spec.get("parallelism").filter(|_| spec.get("completions").is_none())
        && cx.env.constant(&parallelism) != Some(1.into())
    {
        let message = "the provider always sends `completions`, by default 1, \
            so the job runs one pod and not a work queue";
        let help = "give `completions` in the manifest";
        cx.diagnostics.add(Code::UnsupportedFeature, parallelism.span, message).help(help);
    }
}
