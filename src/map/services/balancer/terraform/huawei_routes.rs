//! Reads the forwarding policies of the huaweicloud provider, with the rules that are their conditions.

use crate::ir::{Expr, Op};
use crate::map::clouds::providers::fixed_word;
use crate::map::engine::props::Props;
use crate::map::model::{Lifter, Link, Merge};
use crate::map::services::balancer::routes::{Action, ListenerLink, Redirect, Route, Routes};
use crate::report::Code;

pub const POLICY: &str = "huaweicloud_elb_l7policy";
pub const RULE: &str = "huaweicloud_elb_l7rule";

pub fn policy(lifter: &mut Lifter, props: &mut Props) {
    let listener = ListenerLink::Id(Link(lifter.required_text(props, "listener_id")));
    props.approximate("description", "a rule has no description");
    let routes = route(lifter, props).filter(|_| props.first_unread().is_none()).map(|route| vec![route]);
    props.discard();
    lifter.add(Routes { listener, routes }, &[]);
}

/// Its policy reads it.
pub fn rule(lifter: &mut Lifter, props: &mut Props) {
    let policy = lifter.link(props, "l7policy_id").and_then(|policy| policy.targets(&lifter.cx.env).pop());
    props.discard();
    match policy {
        Some(policy) => lifter.model.merge(Merge::new(lifter.origin, policy)),
        None => lifter.drop_resource(props, Code::DroppedResource, "its policy is not in the stack"),
    }
}

fn route(lifter: &mut Lifter, props: &mut Props) -> Option<Route> {
    let (name, priority, action) =
        (lifter.text(props, "name"), props.number("priority"), action(lifter, props)?);
    let mut route =
        Route { name, ..Route::new(&lifter.cx.sources[&lifter.origin].name, Expr::null(props.span), action) };
    for id in lifter.referrers(RULE, "l7policy_id") {
        let rule = Some(&lifter.cx.sources[&id])
            .filter(|rule| lifter.model.origins[&id].is_certain() && !rule.has("conditions"))?;
        let [kind, comparison] =
            ["type", "compare_type"].map(|name| lifter.cx.env.constant(&rule.get(name)?)?.to_text());
        match (kind?.as_str(), comparison?.as_str()) {
            ("HOST_NAME", "EQUAL_TO") if route.hosts.is_empty() => route.hosts.push(rule.get("value")?),
            ("PATH", comparison @ ("EQUAL_TO" | "STARTS_WITH")) if route.paths.is_empty() => {
                route.paths.push(rule.get("value")?);
                route.by_prefix = comparison == "STARTS_WITH";
            }
            _ => return None,
        }
    }
    // Only a redirect to another listener takes effect without a rule.
    if route.hosts.is_empty() && route.paths.is_empty() && route.https_port().is_none() {
        return None;
    }
    let by_specificity = Expr::literal(usual_priority(&route, lifter), props.span);
    route.priority =
        lifter.fold(priority.map_or(by_specificity.clone(), |priority| priority.or_else(by_specificity)));
    Some(route)
}

/// Without priorities a host comes first, then an exact path, then the longest prefix.
fn usual_priority(route: &Route, lifter: &Lifter) -> i64 {
    let depth = |path: &Expr| {
        path.as_str().map_or(0, |path| path.split('/').filter(|part| !part.is_empty()).count().min(8) as i64)
    };
    let by_path = route.paths.first().map_or(10, |path| if route.by_prefix { 9 - depth(path) } else { 0 });
    let policies = lifter.cx.sources.iter().filter(|(_, other)| other.type_name == POLICY);
    let position = policies.take_while(|(id, _)| **id != lifter.origin).count() as i64;
    1 + (i64::from(route.hosts.is_empty()) * 11 + by_path) * 100 + position
}

fn action(lifter: &mut Lifter, props: &mut Props) -> Option<Action> {
    let kind = fixed_word(lifter, props, "action");
    let (action, settings) = match kind.as_deref().unwrap_or("REDIRECT_TO_POOL") {
        "REDIRECT_TO_POOL" => {
            return Some(Action::Forward(lifter.link(props, "redirect_pool_id")?, Box::default()));
        }
        "REDIRECT_TO_LISTENER" => {
            let other = lifter.link(props, "redirect_listener_id")?.reference(&lifter.cx.env)?.resource;
            let port = lifter.cx.sources[&other].get("protocol_port")?.apply(Op::ToString);
            let (status, protocol) = (port.constant("301"), Some(port.constant("HTTPS")));
            return Some(Action::Redirect(
                Redirect { status, protocol, host: None, port: Some(port), path: None, query: None }.into(),
            ));
        }
        "REDIRECT_TO_URL" => {
            let mut settings = props.block("redirect_url_config", &lifter.cx.env);
            let part = |name: &str| {
                lifter.text(&mut settings, name).filter(|part| part.as_str() != Some(&format!("${{{name}}}")))
            };
            let [protocol, host, port, path, query] = ["protocol", "host", "port", "path", "query"].map(part);
            let status = settings.text("status_code")?;
            (Action::Redirect(Redirect { status, protocol, host, port, path, query }.into()), settings)
        }
        "FIXED_RESPONSE" => {
            let mut settings = props.block("fixed_response_config", &lifter.cx.env);
            let [status, content_type, body] =
                ["status_code", "content_type", "message_body"].map(|name| settings.text(name));
            (Action::Respond { status: status?, content_type, body }, settings)
        }
        _ => return None,
    };
    Some(action).filter(|_| settings.first_unread().is_none())
}
