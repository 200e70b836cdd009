//! Serverless App Engine, which ROS configures with JSON text and the provider with blocks.

use crate::ir::{Expr, Kind};
use crate::map::direct::parts::{emit_if, wait_for};
use crate::map::direct::records::blocks;
use crate::map::direct::{Draft, Functions};
use crate::map::engine::Mapper;

pub const FUNCTIONS: Functions =
    &[("ros-sae-application", application), ("ros-sae-balancers", balancers), ("ros-sae-ingress", ingress)];

/// An attribute that ROS lacks, which an application offers to the rules of an ingress.
const NAME: &str = "AppName";

const RECORDS_AS_TEXT: [&str; 7] =
    ["Liveness", "Readiness", "PostStart", "PreStop", "TomcatConfig", "KafkaConfigs", "PvtzDiscoverySvc"];

fn application(mut draft: Draft, cx: &mut Mapper<'_>) {
    RECORDS_AS_TEXT.iter().for_each(|name| draft.props.decode(name, &cx.env));
    let (id, application) = (draft.id, draft.filled(cx).emit(cx));
    cx.publish(id, NAME, application.attribute("app_name"));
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
    let (application, mut previous) = (draft.props.take("AppId"), None);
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
        previous.into_iter().for_each(|earlier| wait_for(&mut binding, earlier));
        let Some(binding) = emit_if(binding, given.clone().is_null().not(), cx) else { continue };
        cx.publish(draft.id, "AppId", binding.attribute("app_id"));
        previous = Some(binding.id);
    }
}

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
    let mut rules = blocks(draft.props.items("Rules", &cx.env), &RULE);
    rules.iter_mut().for_each(|rules| rules.rewrite(&mut |rule| name_application(rule, cx)));
    draft.resource.set("rules", rules);
    draft.emit(cx);
}

/// The provider wants the application's name beside its id. That of another stack's becomes an input.
fn name_application(rule: &mut Expr, cx: &Mapper<'_>) {
    let Kind::Map(members) = &mut rule.kind else { return };
    let Some((key, id)) = members.iter().find(|(key, _)| key.as_str() == Some("app_id")) else { return };
    if let Kind::Attribute(application) = &id.kind
        && cx.sources[&application.resource].type_name == "ALIYUN::SAE::Application"
    {
        let name = Expr::attribute(application.resource, NAME, application.copy.clone(), id.span);
        members.push((key.constant("app_name"), name));
    }
}
