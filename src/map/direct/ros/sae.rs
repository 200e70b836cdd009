//! Serverless App Engine, which ROS configures with JSON text and the provider with blocks.

use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-sae-application", Custom(application)),
    ("ros-sae-balancers", Custom(balancers)),
    ("ros-sae-ingress", Adjust(ingress)),
];

/// An attribute that ROS lacks, which an application publishes for the rules of an ingress.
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
        previous.into_iter().for_each(|earlier| binding.wait_for(earlier));
        let Some(binding) = emit_if(binding, given.clone().is_not_null(), cx) else { continue };
        cx.publish(draft.id, "AppId", binding.attribute("app_id"));
        previous = Some(binding.id);
    }
}

fn ingress(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let mut rules = blocks(draft.props.items("Rules", &cx.env), &super::names("sae_ingress_rule"));
    rules.iter_mut().for_each(|rules| rules.rewrite(&mut |rule| name_application(rule, cx)));
    draft.resource.set("rules", rules);
}

/// The provider wants the application's name beside its id. For an application outside the stack it becomes
/// an input.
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
