//! The macros of Function Compute: a service with its role, functions and events, and a domain.

use super::tree::{Keys, attribute, call, list, literal, map};
use super::{Draft, Expander};
use crate::front::fields::items;
use crate::front::ros::call::as_call;
use crate::report::Code;
use crate::source::Node;

/// What the transform gives every function, so that it finds the dependencies that Funcraft installs.
const ENVIRONMENT: [(&str, &str); 3] = [
    (
        "PATH",
        "/code/.fun/root/usr/local/bin:/code/.fun/root/usr/local/sbin:/code/.fun/root/usr/bin:/code/.fun/root/usr/sbin:\
         /code/.fun/root/sbin:/code/.fun/root/bin:/code/.fun/python/bin:/usr/local/bin:/usr/local/sbin:/usr/bin:/usr/sbin:\
         /sbin:/bin",
    ),
    (
        "LD_LIBRARY_PATH",
        "/code/.fun/root/usr/lib:/code/.fun/root/usr/lib/x86_64-linux-gnu:/code/.fun/root/lib/x86_64-linux-gnu:\
         /code/.fun/root/usr/lib64:/code:/code/lib:/usr/local/lib",
    ),
    ("PYTHONUSERBASE", "/code/.fun/python"),
];

/// Whether it is a map that is written out.
fn is_record(node: &Node) -> bool {
    node.as_map().is_some() && as_call(node).is_none()
}

impl Expander {
    pub(super) fn service(&mut self, mut service: Draft) {
        let functions = service.children("Function");
        service.properties.set("ServiceName", self.generated_name(&service, "service"));
        if let Some(written) = service.properties.get("LogConfig").filter(|config| is_record(config)) {
            let (mut config, span) = (Keys::of(Some(written)), written.span);
            let project = self.link(&mut config, "Project", ["Log", "Name"], None);
            self.link(&mut config, "Logstore", ["Log::Logstore", "LogstoreName"], project.as_ref());
            service.properties.take("LogConfig");
            service.properties.set("LogConfig", config.at(span));
        }
        self.authorize(&mut service);
        let name = service.name.clone();
        self.emit(service, "ALIYUN::FC::Service");
        functions.into_iter().for_each(|(key, function)| self.function(&key, function, &name));
    }

    fn authorize(&mut self, service: &mut Draft) {
        if service.properties.get("Role").is_some() {
            if let Some(policies) = service.properties.take("Policies") {
                self.diagnostics.add(Code::NoEffect, policies.span, "`Policies` has no effect beside `Role`");
            }
            return;
        }
        for key in ["VpcConfig", "LogConfig", "NasConfig"] {
            let Some(config) = service.properties.get(key) else { continue };
            let message = format!(
                "which permissions the transform grants for `{key}` is not documented, so none is granted"
            );
            self.diagnostics
                .add(Code::ManualStep, config.span, message)
                .help("give the service a `Role` that has them");
        }
        // What a call gives may be the name of a policy or its text. It stays, and is reported as lost.
        let is_written = |policy: &Node| policy.as_str().is_some() || is_record(policy);
        if service.properties.get("Policies").is_some_and(|policies| items(policies).iter().all(is_written))
            && let Some(policies) = service.properties.take("Policies")
        {
            self.role(service, &policies);
        }
    }

    fn role(&mut self, service: &mut Draft, policies: &Node) {
        let (name, span) = (self.fresh_name(&format!("{}Role", service.name)), policies.span);
        let text = |text: &str| literal(text, span);
        let mut role = service.part(&name, &map([], span));
        let role_name = self.generated_name(&role, "role");
        let principal = map([("Service", list([text("fc.aliyuncs.com")], span))], span);
        let trust = map(
            [("Action", text("sts:AssumeRole")), ("Effect", text("Allow")), ("Principal", principal)],
            span,
        );
        let own =
            (1..).zip(items(policies).iter().filter(|policy| is_record(policy))).map(|(number, document)| {
                let name = call(
                    "Fn::Join",
                    [text(""), list([role_name.clone(), text(&format!("Policy{number}"))], span)],
                    span,
                );
                map([("PolicyName", name), ("PolicyDocument", document.clone())], document.span)
            });
        role.properties.set("Policies", list(own, span));
        role.properties.set("RoleName", role_name);
        role.properties.set("Description", text("Function Compute default role"));
        role.properties.set(
            "AssumeRolePolicyDocument",
            map([("Version", text("1")), ("Statement", list([trust], span))], span),
        );
        self.emit(role, "ALIYUN::RAM::Role");

        let mut earlier = service.keys.take("DependsOn").as_ref().map(items).unwrap_or_default().to_vec();
        for policy in items(policies) {
            let Some(policy_name) = policy.as_str() else { continue };
            let mut attachment =
                service.part(&self.fresh_name(&[policy_name, &name].concat()), &map([], policy.span));
            attachment.properties.set("PolicyName", policy.clone());
            attachment.properties.set("PolicyType", literal("System", policy.span));
            attachment.properties.set("RoleName", attribute(&name, "RoleName", policy.span));
            earlier.push(text(&attachment.name));
            self.emit(attachment, "ALIYUN::RAM::AttachPolicyToRole");
        }
        service.keys.set("DependsOn", list(earlier, span));
        service.properties.set("Role", attribute(&name, "Arn", span));
    }

    fn function(&mut self, key: &str, mut function: Draft, service: &str) {
        let span = function.span;
        function.properties.set("ServiceName", attribute(service, "ServiceName", span));
        function.properties.set("FunctionName", literal(key, span));
        // A local path stays, and is reported as lost.
        if let Some(code) = function.properties.get("CodeUri").and_then(stored_code) {
            function.properties.take("CodeUri");
            function.properties.set("Code", code);
        }
        // Another cloud's runtime has search paths of its own.
        if !self.is_moving {
            let variables = self.environment(function.properties.take("EnvironmentVariables"), &function);
            function.properties.set("EnvironmentVariables", variables);
        }
        let events = function.keys.take_where(|key, events| key == "Events" && is_record(events));
        let events = events.iter().flat_map(|(_, events)| events.as_map()).flatten();
        let triggers: Vec<_> =
            events.filter_map(|(key, event)| self.trigger(key, event, &function)).collect();
        self.emit(function, "ALIYUN::FC::Function");
        triggers.into_iter().for_each(|trigger| self.emit(trigger, "ALIYUN::FC::Trigger"));
    }

    fn environment(&mut self, given: Option<Node>, function: &Draft) -> Node {
        let usual =
            map(ENVIRONMENT.map(|(name, value)| (name, literal(value, function.span))), function.span);
        let Some(given) = given else { return usual };
        let span = given.span;
        if !is_record(&given) {
            return call("Fn::MergeMap", [usual, given], span);
        }
        let mut variables = Keys::of(Some(&given));
        for (name, value) in ENVIRONMENT {
            match given.get(name) {
                Some(own) => {
                    let message =
                        format!("the transform sets `{name}` too, and this value is taken to replace that");
                    self.diagnostics.add(Code::Unconfirmed, own.span, message);
                }
                None => variables.set(name, literal(value, function.span)),
            }
        }
        variables.at(span)
    }

    fn trigger(&mut self, key: &str, event: &Node, function: &Draft) -> Option<Draft> {
        let (kind, span) = (event.get("Type").and_then(Node::as_str).unwrap_or_default(), event.span);
        if !["HTTP", "Timer"].contains(&kind) || !event.get("Properties").is_some_and(is_record) {
            let message = format!(
                "the event `{key}` is left out: only an `HTTP` or a `Timer` event with its properties is expanded"
            );
            self.diagnostics
                .add(Code::UnmappedKey, span, message)
                .help("write it as an `ALIYUN::FC::Trigger`, with its role");
            return None;
        }
        let mut trigger = function.part(&self.fresh_name(&[&function.name, key].concat()), event);
        let mut config = std::mem::take(&mut trigger.properties);
        for outer in ["InvocationRole", "Qualifier"] {
            trigger.properties.set(outer, config.take(outer));
        }
        // The service's API takes it in lower case.
        let access =
            config.get("AuthType").and_then(|own| Some(literal(own.as_str()?.to_lowercase(), own.span)));
        config.set("AuthType", access);
        for name in ["ServiceName", "FunctionName"] {
            trigger.properties.set(name, attribute(&function.name, name, span));
        }
        trigger.properties.set("TriggerName", literal(key, span));
        trigger.properties.set("TriggerType", literal(kind.to_lowercase(), span));
        trigger.properties.set("TriggerConfig", config.at(span));
        Some(trigger)
    }

    pub(super) fn domain(&mut self, mut domain: Draft) {
        if domain.properties.get("DomainName").is_none() {
            domain.properties.set("DomainName", literal(domain.name.as_str(), domain.span));
        }
        if let Some(written) = domain.properties.get("RouteConfig").filter(|config| is_record(config)) {
            let (mut config, span) = (Keys::of(Some(written)), written.span);
            for (_, routes) in
                config.take_where(|key, routes| key.eq_ignore_ascii_case("routes") && is_record(routes))
            {
                let each = routes.as_map().into_iter().flatten().map(|(path, route)| self.route(path, route));
                config.set("Routes", list(each, routes.span));
            }
            domain.properties.set("RouteConfig", config.at(span));
        }
        self.emit(domain, "ALIYUN::FC::CustomDomain");
    }

    fn route(&self, path: &str, written: &Node) -> Node {
        let mut route = Keys::of(Some(written));
        route.set("Path", literal(path, written.span));
        let service = self.link(&mut route, "ServiceName", ["Service", "ServiceName"], None);
        self.link(&mut route, "FunctionName", ["Function", "FunctionName"], service.as_ref());
        route.at(written.span)
    }
}

/// The bucket and the object of `oss://bucket/object`.
fn stored_code(uri: &Node) -> Option<Node> {
    let text = |text: &str| literal(text, uri.span);
    let [bucket, object] = match uri.as_str() {
        Some(written) => <[&str; 2]>::from(written.strip_prefix("oss://")?.split_once('/')?).map(text),
        None => {
            let steps = |which| {
                call(
                    "Fn::Select",
                    [text(which), call("Fn::Split", [text("/"), uri.clone()], uri.span)],
                    uri.span,
                )
            };
            [steps("2"), call("Fn::Join", [text("/"), steps("3:")], uri.span)]
        }
    };
    Some(map([("OssBucketName", bucket), ("OssObjectName", object)], uri.span))
}
