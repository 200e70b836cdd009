//! Storage classes that no longer provision a volume.

use super::connection::Place;
use crate::map::direct::kubernetes::tree::{Record, kind_of, member};
use crate::map::direct::prelude::*;

/// How a claim named its class and driver before there was `storageClassName`.
const CLASS_ANNOTATION: &str = "volume.beta.kubernetes.io/storage-class";
const DRIVER_ANNOTATION: &str = "volume.beta.kubernetes.io/storage-provisioner";

/// Moves each claim of `object` from a retired class to its successor.
pub fn renew(object: &mut Record<'_>, resource: &mut Resource, place: &Place, cx: &mut Mapper<'_>) {
    // Kubernetes lets no class change, so a claim that exists already would be replaced, and its data deleted.
    let (claims, fixed): (_, &[&str]) = match kind_of(&resource.type_name).as_str() {
        "PersistentVolumeClaim" => ("", &["metadata.0.annotations", "spec.0.storage_class_name"]),
        "StatefulSet" => ("spec.volumeClaimTemplates", &["spec.0.volume_claim_template"]),
        _ => return,
    };
    let mut is_moved = false;
    object.each(claims, &mut |mut claim| match place {
        Place::Cluster(_) => is_moved |= move_to_successor(&mut claim, cx).is_some(),
        Place::Serverless => report_if_sold_out(&claim, cx),
    });
    resource.set_once.extend(fixed.iter().filter(|_| is_moved).map(|path| (*path).to_owned()));
}

/// The class that `claim` asks for, and its name by default. The annotation wins, as in Kubernetes.
fn class_of(claim: &Record<'_>, cx: &Mapper<'_>) -> Option<(Expr, String)> {
    let annotated = claim.get("metadata.annotations").map(|all| member(all, CLASS_ANNOTATION));
    let class =
        annotated.filter(|class| !class.is_nothing()).or_else(|| claim.get("spec.storageClassName"))?;
    let name = cx.env.eval_with_defaults(&class)?.to_text()?;
    Some((class, name))
}

fn move_to_successor(claim: &mut Record<'_>, cx: &mut Mapper<'_>) -> Option<()> {
    let (class, old) = class_of(claim, cx)?;
    let Value::Map(successor) = cx.table("retired_storage_classes")?.get(&old)? else { return None };
    let new = successor.get("class")?.as_str()?;
    // A claim to a volume that exists provisions nothing.
    let volume = claim.get("spec.volumeName").unwrap_or(Expr::null(class.span));
    let moves = cx.env.simplify(class.clone().equals(old.as_str()).and(cx.env.is_given(&volume).not()));
    if moves.as_bool() == Some(false) {
        return None;
    }

    let chosen = moves.clone().choose(class.constant(new), class.clone());
    claim.each("spec", &mut |mut spec| spec.set("storageClassName", chosen.clone()));
    claim.each("metadata", &mut |mut metadata| {
        if let Some(Value::Map(annotations)) = successor.get("annotations") {
            metadata.default("annotations", empty_record(class.span));
            metadata.each("annotations", &mut |mut given| {
                for (key, value) in annotations.iter() {
                    given.default(key, class.constant(value.clone()).only_if(moves.clone()));
                }
            });
        }
        metadata.each("annotations", &mut |mut given| {
            given.take(CLASS_ANNOTATION);
            given.take(DRIVER_ANNOTATION);
        });
    });
    let needs = successor.get("needs").and_then(Value::as_str).map(|what| format!(", which needs {what}"));
    let message =
        format!("CCE no longer provisions `{old}`, so the class is `{new}`{}", needs.unwrap_or_default());
    cx.diagnostics.add(Code::ApproximateValue, class.span, message);
    Some(())
}

fn report_if_sold_out(claim: &Record<'_>, cx: &mut Mapper<'_>) {
    if let Some((class, name)) = class_of(claim, cx).filter(|_| claim.get("spec.volumeName").is_none())
        && let Some(product) =
            cx.table("sold_out_serverless_classes").and_then(|table| table.get(&name)?.as_str())
    {
        let message = format!("a new claim of the class `{name}` is never bound, as {product} is sold out");
        cx.diagnostics.add(Code::InvalidValue, class.span, message).help("name a class that CCI still sells");
    }
}
