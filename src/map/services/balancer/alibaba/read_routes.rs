//! Reads the forwarding rules of application and classic load balancers.

use super::read_zonal::{forwarded_pool, sole};
use crate::ir::{Expr, Op};
use crate::map::engine::props::Item;
use crate::map::engine::props::Props;
use crate::map::model::{Lifter, Link, Readers};
use crate::map::services::balancer::routes::{Action, ListenerLink, Redirect, Route, Routes};

pub const ROS_ROUTES: Readers =
    &[("ALIYUN::ALB::Rule", application_rule), ("ALIYUN::SLB::Rule", classic_rules)];

fn add(lifter: &mut Lifter, props: &mut Props, listener: ListenerLink, routes: Option<Vec<Route>>) {
    let routes = routes.filter(|_| props.first_unread().is_none());
    props.discard();
    lifter.add(Routes { listener, routes }, &[]);
}

fn application_rule(lifter: &mut Lifter, props: &mut Props) {
    let listener = ListenerLink::Id(Link(lifter.required_text(props, "ListenerId")));
    let route = application_route(lifter, props);
    add(lifter, props, listener, route.map(|route| vec![route]));
}

fn application_route(lifter: &mut Lifter, props: &mut Props) -> Option<Route> {
    if lifter.may_differ(props, "Direction", "Request") {
        return None;
    }
    let (name, priority) = (lifter.text(props, "RuleName"), props.number("Priority")?);
    let mut written = sole(lifter, props, "RuleActions")?;
    let action = action(lifter, &mut written)?;
    let mut route = Route { name, ..Route::new(&lifter.cx.sources[&lifter.origin].name, priority, action) };
    for item in props.items("RuleConditions", &lifter.cx.env) {
        let Item { mut props, when: None, repeat: None } = item else { return None };
        let kind = props.take("Type")?.as_str()?.to_owned();
        let values = lifter.each(props.nested(&format!("{kind}Config"), &lifter.cx.env).list("Values"));
        let values = values
            .into_iter()
            .map(|value| value.is_certain().then_some(value.item))
            .collect::<Option<Vec<_>>>()?;
        match kind.as_str() {
            "Host" if route.hosts.is_empty() && values.iter().all(is_plain_host) => route.hosts = values,
            "Path" if route.paths.is_empty() => (route.paths, route.by_prefix) = paths(&values)?,
            _ => return None,
        }
    }
    Some(route).filter(|_| written.first_unread().is_none())
}

fn is_plain_host(host: &Expr) -> bool {
    host.as_str().is_none_or(|host| !host.trim_start_matches("*.").contains(['*', '?', '~']))
}

/// The paths without their final `*`, and whether all had one. `None` if they have any other pattern.
fn paths(values: &[Expr]) -> Option<(Vec<Expr>, bool)> {
    let by_prefix = values.first()?.as_str()?.ends_with('*');
    let plain = |value: &Expr| {
        let path = if by_prefix { value.as_str()?.strip_suffix('*')? } else { value.as_str()? };
        (path.starts_with('/') && !path.contains(['*', '?'])).then(|| value.constant(path))
    };
    Some((values.iter().map(plain).collect::<Option<_>>()?, by_prefix))
}

fn action(lifter: &mut Lifter, props: &mut Props) -> Option<Action> {
    props.inert("Order", "it is the only action");
    let kind = props.take("Type")?.as_str()?.to_owned();
    let mut settings = props.nested(&format!("{kind}Config"), &lifter.cx.env);
    let action = match kind.as_str() {
        "ForwardGroup" => Action::Forward(forwarded_pool(lifter, &mut settings)?, Box::default()),
        "Redirect" => {
            let mut part = |name: &str| {
                let same = format!("${{{}}}", name.to_lowercase());
                lifter.text(&mut settings, name).filter(|part| part.as_str() != Some(&same))
            };
            let [protocol, host, port, path, query] =
                ["Protocol", "Host", "Port", "Path", "Query"].map(&mut part);
            let status = settings.take_or("HttpCode", "301").apply(Op::ToString);
            Action::Redirect(Redirect { status, protocol, host, port, path, query }.into())
        }
        "FixedResponse" => {
            let status = settings.text("HttpCode")?;
            let digits = [status.constant("HTTP_"), status.constant("")];
            let [content_type, body] = ["ContentType", "Content"].map(|name| settings.text(name));
            Action::Respond { status: status.with(Op::Replace, digits), content_type, body }
        }
        _ => return None,
    };
    Some(action).filter(|_| settings.first_unread().is_none())
}

fn classic_rules(lifter: &mut Lifter, props: &mut Props) {
    props.inert("ListenerProtocol", "the port names the listener");
    let balancer = Link(lifter.required_text(props, "LoadBalancerId"));
    let port = lifter.fold(props.number("ListenerPort").unwrap_or(Expr::absent(props.span)));
    let routes = props.items("RuleList", &lifter.cx.env).into_iter().map(|item| classic_route(lifter, item));
    let mut routes = routes.collect::<Option<Vec<_>>>();
    routes.iter_mut().for_each(refuse_other_paths);
    add(lifter, props, ListenerLink::Port { balancer, port }, routes);
}

/// A classic balancer has no priorities. The most specific host wins, and then the longest path.
fn classic_priority(host: Option<&str>, path: &str) -> i64 {
    const LONGEST: usize = 1000;
    let rank = host.map_or(2, |host| usize::from(host.starts_with('*')));
    i64::try_from(((rank + 1) * LONGEST - path.len().min(LONGEST - 1)) * 3).unwrap_or(i64::MAX)
}

fn classic_route(lifter: &mut Lifter, item: Item) -> Option<Route> {
    let Item { mut props, when: None, repeat: None } = item else { return None };
    let [name, host, path] = ["RuleName", "Domain", "Url"].map(|name| lifter.text(&mut props, name));
    let pool = lifter.link(&mut props, "VServerGroupId")?;
    let text = path.as_ref().map_or(Some(""), Expr::as_str)?;
    let priority = classic_priority(host.as_ref().map(|host| host.as_str().unwrap_or_default()), text);
    let role = name.as_ref().and_then(Expr::as_str).unwrap_or("rule").to_owned();
    let route = Route::new(&role, Expr::literal(priority, props.span), Action::Forward(pool, Box::default()));
    Some(Route { name, hosts: Vec::from_iter(host), paths: Vec::from_iter(path), ..route })
        .filter(|_| props.first_unread().is_none())
}

/// A classic balancer answers 404 for a host that has rules, none of which matches the path. This adds a
/// route for that, and makes all priorities distinct.
fn refuse_other_paths(routes: &mut Vec<Route>) {
    for route in routes.clone().into_iter().filter(|route| !route.hosts.is_empty()) {
        let covers = |other: &Route| {
            other.hosts == route.hosts && other.paths.iter().all(|path| path.as_str() == Some("/"))
        };
        if !routes.iter().any(covers) {
            let priority = route
                .priority
                .constant(classic_priority(Some(route.hosts[0].as_str().unwrap_or_default()), ""));
            let action = Action::Respond { status: priority.constant("404"), content_type: None, body: None };
            routes.push(Route {
                hosts: route.hosts,
                ..Route::new(&format!("{} others", route.role), priority, action)
            });
        }
    }
    routes.sort_by_key(|route| route.priority.as_integer());
    let mut last = 0;
    for route in routes {
        last = route.priority.as_integer().unwrap_or_default().max(last + 1);
        route.priority = route.priority.constant(last);
    }
}
