//! The CCE and CCI types that hold a Kubernetes object, as typed resources of the kubernetes provider.

mod classes;
pub mod connection;
mod storage;

use super::names::{name_or, own_name};
use crate::map::direct::kubernetes::{arguments, kind_of, normalized, tree};
use crate::map::direct::prelude::*;
use connection::Place;

pub const FUNCTIONS: Functions = &[
    ("aos-kubernetes", Custom(workload)),
    ("aos-serverless-ingress", Custom(serverless_ingress)),
    ("aos-config-map", Custom(config_map)),
    ("aos-secret", Custom(secret)),
    ("aos-claim", Custom(storage::claim)),
];

const MANIFEST: &str = "k8sManifest";

fn workload(draft: Draft, cx: &mut Mapper<'_>) {
    Object::begin(draft, cx).emit_given(cx);
}

fn serverless_ingress(draft: Draft, cx: &mut Mapper<'_>) {
    let message = "the provider creates it as networking.k8s.io/v1, where the API reference of CCI lists only \
                   extensions/v1beta1";
    let help = "if CCI refuses it, remove it from the result and create it with kubectl";
    cx.diagnostics.add(Code::UnsupportedFeature, draft.resource.span, message).help(help);
    workload(draft, cx);
}

fn config_map(draft: Draft, cx: &mut Mapper<'_>) {
    let mut object = Object::begin(draft, cx);
    if object.manifest.is_some() {
        return object.emit_given(cx);
    }
    let data = object.draft.props.take("data").map(|data| ("data", data));
    let manifest = Expr::record(data, object.draft.resource.span);
    object.emit(manifest, cx);
}

fn secret(draft: Draft, cx: &mut Mapper<'_>) {
    let mut object = Object::begin(draft, cx);
    if object.manifest.is_some() {
        return object.emit_given(cx);
    }
    let data = object.draft.props.take("data").inspect(|data| {
        let message =
            "the values are read as plain text, not Base64, as Huawei's example gives passwords here";
        cx.diagnostics.add(Code::Unconfirmed, data.span, message);
    });
    let manifest = [("type", object.draft.props.take("type")), ("stringData", data)];
    let manifest = record_of(manifest, object.draft.resource.span);
    object.emit(manifest, cx);
}

/// The external addresses and the node ports of a service.
fn publish_endpoints(service: ResourceId, spec: Expr, cx: &mut Mapper<'_>) {
    let balancer = Expr::list([spec.clone().index("load_balancer_ip")], spec.span);
    let external =
        spec.clone().index("external_ips").or_empty_list().map_items(|address| address.apply(Op::ToString));
    cx.publish(service, "IP", external.with(Op::Append, [balancer]).apply(Op::Compact));
    cx.publish(service, "Port", spec.index("port").map_items(|port| port.index("node_port")));
}

/// A Kubernetes object, while a rule builds it.
struct Object {
    draft: Draft,
    place: Place,
    manifest: Option<Expr>,
}

impl Object {
    fn begin(mut draft: Draft, cx: &mut Mapper<'_>) -> Self {
        // Huawei's examples give an empty one beside the other properties.
        let manifest =
            draft.props.take(MANIFEST).filter(|given| given.as_fixed_map().is_none_or(|all| !all.is_empty()));
        Self { place: Place::of(&mut draft, cx), draft, manifest }
    }

    fn emit_given(mut self, cx: &mut Mapper<'_>) {
        let Some(manifest) = self.manifest.take() else {
            let (span, why) = (self.draft.resource.span, format!("it has no `{MANIFEST}`"));
            return self.refuse(Diagnostic::new(Code::DroppedResource, span, why), cx);
        };
        self.emit(manifest, cx);
    }

    fn refuse(mut self, mut reason: Diagnostic, cx: &mut Mapper<'_>) {
        reason.message = format!("`{}` is dropped: {}", self.draft.resource.name, reason.message);
        cx.diagnostics.push(reason);
        self.draft.props.discard();
    }

    fn emit(mut self, manifest: Expr, cx: &mut Mapper<'_>) {
        if let Err(reason) = self.fill(manifest, cx) {
            return self.refuse(reason, cx);
        }
        let Self { mut draft, place, .. } = self;
        let (id, span) = (draft.id, draft.resource.span);
        for name in cx.sources[&id].properties.keys() {
            if draft.props.field(name).is_some() {
                draft.props.inert(name, &format!("`{MANIFEST}` replaces it"));
            }
        }
        place.connect(&mut draft.resource, cx);
        let is_service = kind_of(&draft.resource.type_name) == "Service";
        let emitted = draft.filled(cx).emit(cx);
        if is_service {
            publish_endpoints(id, emitted.attribute("spec.0"), cx);
        }
        let metadata = emitted.attribute("metadata.0");
        cx.publish(id, "refName", metadata.clone().index("name"));
        cx.publish(id, "refID", metadata.clone().index("uid"));
        let app =
            metadata.index("labels").with(Op::Lookup, ["app", ""].map(|text| Expr::literal(text, span)));
        cx.publish(id, "refLabelsApp", app);
        if let Place::Cluster(cluster) = place {
            cluster.publish(id, span, cx);
        }
    }

    fn fill(&mut self, manifest: Expr, cx: &mut Mapper<'_>) -> Result<(), Diagnostic> {
        let type_name = self.draft.resource.type_name.clone();
        let mut manifest = normalized(manifest, &type_name, cx)?;
        tree::each_record(&mut manifest, "", &mut |mut object| {
            classes::renew(&mut object, &mut self.draft.resource, &self.place, cx)
        });
        self.identify(&mut manifest, cx);
        self.draft.resource.properties = arguments::of(&cx.env.simplify(manifest), MANIFEST, &type_name, cx)?;
        Ok(())
    }

    /// Gives the object its name and its namespace.
    fn identify(&mut self, manifest: &mut Expr, cx: &mut Mapper<'_>) {
        let (Draft { props, resource, .. }, place) = (&mut self.draft, &self.place);
        let (mut name, namespace) = (None, props.text("namespace"));
        tree::each_record(manifest, "metadata", &mut |mut metadata| {
            if metadata.get("name").is_none() && metadata.get("generateName").is_none() {
                let name = name.get_or_insert_with(|| name_or(props.text("name"), own_name(resource), cx));
                metadata.set("name", name.clone());
            }
            let written = metadata.take("namespace");
            if let Some((written, given)) = written.as_ref().zip(namespace.as_ref())
                && *written != cx.env.simplify(given.clone())
            {
                let message =
                    "the node's `namespace` is used instead; which of the two AOS takes is not documented";
                cx.diagnostics.add(Code::Unconfirmed, written.span, message);
            }
            metadata.set("namespace", place.namespace(namespace.clone().or(written), resource, cx));
        });
    }
}

#[cfg(test)]
mod tests;
