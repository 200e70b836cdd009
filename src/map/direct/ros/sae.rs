//! Serverless App Engine, which ROS configures with JSON text and the provider with blocks.

use super::parts::{blocks, emit_if};
use crate::ir::{Dependency, Expr};
use crate::map::Mapper;
use crate::map::direct::{Draft, Functions};
use crate::report::Code;

pub const FUNCTIONS: Functions =
    &[("ros-sae-application", application), ("ros-sae-balancers", balancers), ("ros-sae-ingress", ingress)];

const RECORDS_AS_TEXT: [&str; 7] =
    ["Liveness", "Readiness", "PostStart", "PreStop", "TomcatConfig", "KafkaConfigs", "PvtzDiscoverySvc"];

fn application(mut draft: Draft, cx: &mut Mapper<'_>) {
    RECORDS_AS_TEXT.iter().for_each(|name| draft.props.decode(name, &cx.env));
    // Text that is put together at deployment does not show its members to the rows.
    let discovery = cx.sources[&draft.id].properties.get("PvtzDiscoverySvc");
    let maps_ports = |node: &Expr| node.as_str().is_some_and(|text| text.contains("portAndProtocol"));
    if let Some(text) =
        discovery.filter(|text| cx.env.constant(text).is_none() && cx.env.any_deep(text, maps_ports))
    {
        let message =
            "`PvtzDiscoverySvc.portAndProtocol` is not carried over: the provider has only `portProtocols`";
        cx.diagnostics.add(Code::UnmappedProperty, text.span, message);
    }
    draft.filled(cx).emit(cx);
}

fn balancers(mut draft: Draft, cx: &mut Mapper<'_>) {
    const LISTENER: [(&str, &str); 4] = [
        ("port", "port"),
        ("targetPort", "target_port"),
        ("protocol", "protocol"),
        ("httpsCertId", "https_cert_id"),
    ];
    let sides = [
        ("Internet", "internet", "alicloud_sae_load_balancer_internet"),
        ("Intranet", "intranet", "alicloud_sae_load_balancer_intranet"),
    ];
    let (application, span, mut previous) = (draft.props.take("AppId"), draft.resource.span, None);
    cx.absorb(draft.id);
    for (property, side, type_name) in sides {
        let (balancer, given) = (format!("{property}SlbId"), cx.sources[&draft.id].properties.get(property));
        draft.props.decode(property, &cx.env);
        let Some((listeners, given)) = blocks(draft.props.items(property, &cx.env), &LISTENER).zip(given)
        else {
            draft.props.inert(&balancer, &format!("`{property}` gives it no listener"));
            continue;
        };
        let mut binding = cx.begin(draft.id, type_name, "");
        binding.set("app_id", application.clone());
        binding.set(&format!("{side}_slb_id"), draft.props.take(&balancer));
        binding.set(side, listeners);
        // An application takes one change at a time.
        binding.depends_on.extend(previous.map(|resource| Dependency { resource, copy: None, span }));
        let Some(binding) = emit_if(binding, given.clone().is_null().not(), cx) else { continue };
        cx.publish(draft.id, "AppId", binding.attribute("app_id"));
        previous = Some(binding.id);
    }
}

/// The provider also wants each application's name, which becomes an input.
fn ingress(draft: Draft, cx: &mut Mapper<'_>) {
    const RULE: [(&str, &str); 6] = [
        ("AppId", "app_id"),
        ("ContainerPort", "container_port"),
        ("Domain", "domain"),
        ("Path", "path"),
        ("RewritePath", "rewrite_path"),
        ("BackendProtocol", "backend_protocol"),
    ];
    let mut draft = draft.filled(cx);
    draft.resource.set("rules", blocks(draft.props.items("Rules", &cx.env), &RULE));
    draft.emit(cx);
}
