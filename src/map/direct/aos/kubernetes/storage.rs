//! Builds the manifest that CCE's storage add-on expects, for a volume claim that has properties and no
//! manifest.

use super::connection::Place;
use super::{Object, name_or, own_name};
use crate::map::direct::aos::retired;
use crate::map::direct::prelude::*;

type Members = Vec<(&'static str, Expr)>;

/// The settings of one kind of storage.
#[derive(Default)]
struct Storage {
    class: &'static str,
    access: &'static str,
    driver: &'static str,
    file_system: &'static str,
    labels: Members,
    /// `annotations` go on the claim, and `attributes` on the persistent volume for existing storage.
    annotations: Members,
    attributes: Members,
}

pub fn claim(draft: Draft, cx: &mut Mapper<'_>) {
    let mut object = Object::begin(draft, cx);
    if object.manifest.is_some() {
        return object.emit_given(cx);
    }
    let (span, storage) = (object.draft.resource.span, Storage::of(&mut object, cx));
    let name = name_or(object.draft.props.text("name"), own_name(&object.draft.resource), cx);
    let capacity = Expr::record([("storage", size(&mut object, cx))], span);
    let [class, access] = serverless_disk(&mut object, cx)
        .unwrap_or_else(|| [storage.class, storage.access].map(|text| Expr::literal(text, span)));
    let mut spec = vec![
        ("accessModes", Expr::list([access], span)),
        ("storageClassName", class),
        ("resources", Expr::record([("requests", capacity.clone())], span)),
    ];
    spec.extend(existing_volume(&mut object, &storage, &name, capacity, cx).map(|name| ("volumeName", name)));
    let maps = [("labels", storage.labels), ("annotations", storage.annotations)];
    let maps = maps.into_iter().filter(|(_, members)| !members.is_empty());
    let metadata =
        [("name", name)].into_iter().chain(maps.map(|(key, members)| (key, Expr::record(members, span))));
    let manifest = [("metadata", Expr::record(metadata, span)), ("spec", Expr::record(spec, span))];
    object.emit(Expr::record(manifest, span), cx);
}

/// The class and the access mode of a disk on CCI, where each type of disk is a class.
fn serverless_disk(object: &mut Object, cx: &mut Mapper<'_>) -> Option<[Expr; 2]> {
    let props = &mut object.draft.props;
    let access = props.take_or_default("accessMode")?;
    let class = match props.text("diskType") {
        Some(kind) => {
            props.inert("storageClass", "`diskType` replaces it");
            kind
        }
        None => props.take_or_default("storageClass")?,
    };
    Some([cx.env.simplify(class.apply(Op::Lower)), access])
}

impl Storage {
    fn of(object: &mut Object, cx: &mut Mapper<'_>) -> Self {
        let Draft { id, props, resource, .. } = &mut object.draft;
        let span = resource.span;
        let (text, region) =
            (|text: &str| Expr::literal(text, span), Kind::Context(Context::Region).at(span));
        let shared = Self { access: "ReadWriteMany", ..Self::default() };
        match cx.sources[&*id].type_name.rsplit('.').next() {
            _ if matches!(object.place, Place::Serverless) => Self { class: "nfs-rw", ..shared },
            Some("EVS") => {
                let mut required = |name, example| {
                    props.text(name).unwrap_or_else(|| input(Code::MissingValue, name, example, resource))
                };
                let (kind, zone) = (required("diskType", "SAS"), required("availabilityZone", "cn-north-4a"));
                let is_new = props.lacks("volumeId");
                let target = (resource, "metadata.0.annotations");
                let kind =
                    if is_new { retired::substitute(kind, "retired_disk_types", target, cx) } else { kind };
                let kind = ("everest.io/disk-volume-type", kind);
                Self {
                    class: "csi-disk",
                    access: "ReadWriteOnce",
                    driver: "disk.csi.everest.io",
                    file_system: "ext4",
                    labels: vec![
                        ("failure-domain.beta.kubernetes.io/region", region),
                        ("failure-domain.beta.kubernetes.io/zone", zone),
                    ],
                    annotations: vec![kind.clone()],
                    attributes: vec![kind, ("everest.io/disk-mode", text("SCSI"))],
                }
            }
            Some("OBS") => {
                let kind = ("everest.io/obs-volume-type", text("STANDARD"));
                Self {
                    class: "csi-obs",
                    driver: "obs.csi.everest.io",
                    file_system: "s3fs",
                    annotations: vec![kind.clone(), ("csi.storage.k8s.io/fstype", text("s3fs"))],
                    attributes: vec![kind, ("everest.io/region", region)],
                    ..shared
                }
            }
            _ => {
                let location = input(Code::NewInput, "export location", "HOST:/share-ID", resource);
                let attributes = vec![("everest.io/share-export-location", location)];
                Self {
                    class: "csi-nas",
                    driver: "nas.csi.everest.io",
                    file_system: "nfs",
                    attributes,
                    ..shared
                }
            }
        }
    }
}

fn input(code: Code, what: &str, example: &str, claim: &Resource) -> Expr {
    let message = format!("`{}` needs its {what}, which the source does not give", claim.name);
    let name = format!("{} {what}", claim.name).to_snake_case();
    let description = format!("The {what} of `{}`, such as {example}.", claim.name);
    Hole::new(Diagnostic::new(code, claim.span, message), name, description).of_type(Type::STRING)
}

fn size(object: &mut Object, cx: &mut Mapper<'_>) -> Expr {
    let Draft { id, props, resource, .. } = &mut object.draft;
    // A bucket has no size, but every claim must ask for one.
    if cx.sources[&*id].type_name.ends_with(".OBS") {
        return Expr::literal("1Gi", resource.span);
    }
    let gigabytes = props.text("size").unwrap_or_else(|| {
        let message =
            "`size` is not given; 10 GB is chosen, where Huawei's manual names both 10 and 80 as the default";
        let help = "give `size` in the source to choose otherwise";
        cx.diagnostics.add(Code::Chosen, resource.span, message).help(help);
        Expr::literal("10", resource.span)
    });
    gigabytes.with_value(Op::Concat, "Gi")
}

/// Emits the persistent volume for a `volumeId`, and returns its name.
fn existing_volume(
    object: &mut Object,
    storage: &Storage,
    claim: &Expr,
    capacity: Expr,
    cx: &mut Mapper<'_>,
) -> Option<Expr> {
    let Object { draft, place: place @ Place::Cluster(_), .. } = object else { return None };
    let handle = draft.props.text("volumeId");
    let Some(handle) = handle.filter(|handle| cx.env.constant(handle) != Some("".into())) else {
        draft.props.inert("deleteVolume", "it is for a volume that `volumeId` names");
        return None;
    };
    let (span, text) = (handle.span, |text: &str| handle.constant(text));
    let mut volume = cx.begin(draft.id, "kubernetes_persistent_volume_v1", "volume");
    if is_blank_by_default(&handle, cx) {
        volume.require(cx.env.is_given(&handle));
    }
    let provisioner = text("everest-csi-provisioner");
    let mut metadata = vec![
        // Volumes have no namespace, so the claim's name alone may not be unique.
        ("name", claim.clone().with(Op::Concat, [text("-"), handle.clone()])),
        ("annotations", Expr::record([("pv.kubernetes.io/provisioned-by", provisioner.clone())], span)),
    ];
    metadata
        .extend((!storage.labels.is_empty()).then(|| ("labels", Expr::record(storage.labels.clone(), span))));
    let identity = ("storage.kubernetes.io/csiProvisionerIdentity", provisioner);
    let csi = [
        ("driver", text(storage.driver)),
        ("fs_type", text(storage.file_system)),
        ("volume_handle", handle.clone()),
        ("volume_attributes", Expr::record(storage.attributes.iter().cloned().chain([identity]), span)),
    ];
    let is_deleted = draft.props.take_or("deleteVolume", false).apply(Op::ToBool);
    let spec = [
        ("access_modes", handle.constant(vec![storage.access])),
        ("capacity", capacity),
        ("storage_class_name", text(storage.class)),
        ("persistent_volume_reclaim_policy", is_deleted.choose(text("Delete"), text("Retain"))),
        ("persistent_volume_source", Expr::record([("csi", Expr::record(csi, span))], span)),
    ];
    volume.set("metadata", Expr::record(metadata, span));
    volume.set("spec", Expr::record(spec, span));
    place.connect(&mut volume, cx);
    let exists = volume.condition.clone();
    let name = cx.emit(volume).attribute("metadata.0.name");
    Some(exists.into_iter().fold(name, Expr::only_if))
}
