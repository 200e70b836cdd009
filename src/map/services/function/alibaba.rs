//! Functions on Alibaba Cloud. Both generations of its service are read, and the third is written.

use super::write::{Writer, bucket_name, code_input, function_id, take_runtime};
use super::{Event, Function, Runtime, Settings, Source, Trigger};
use crate::ir::{Context, Expr, Kind, Op};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::draft::own_account;
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::clouds::names;
use crate::map::clouds::names::NameLimit;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::lower::values::{block, word};
use crate::map::model::{Attributes, Labels, Lifter, Link, LowerContext, Readers};
use crate::report::Code;

pub const ROS: Readers = &[
    ("ALIYUN::FC::Service", service),
    ("ALIYUN::FC::Function", function),
    ("ALIYUN::FC::Trigger", trigger),
    ("ALIYUN::FC3::Function", function),
    ("ALIYUN::FC3::Trigger", trigger),
];

fn settings(lifter: &mut Lifter, props: &mut Props) -> Settings {
    lifter.no_effect_if(props, "InternetAccess", &["true"]);
    let mut network = props.nested("VpcConfig", &lifter.cx.env);
    network.inert("VpcId", "the subnet decides the VPC");
    Settings {
        role: lifter.link(props, "Role"),
        subnet: network.list("VSwitchIds").map(|subnets| Link(lifter.fold(subnets.index(0)))),
        firewall: lifter.link(&mut network, "SecurityGroupId"),
        name: None,
    }
}

fn service(lifter: &mut Lifter, props: &mut Props) {
    props.all_inert(&["Description", "DeletionForce"], "a service becomes a part of its functions");
    let name = lifter.text(props, "ServiceName");
    name.iter().for_each(|name| {
        lifter.report(Code::NoEffect, name.span, "a service becomes a part of its functions")
    });
    let settings = Settings { name, ..settings(lifter, props) };
    lifter.add(settings, &[]);
}

fn function(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "InstanceConcurrency", &["1"]);
    lifter.no_effect_if(props, "InstanceType", &["e1"]);
    ["Cpu", "DiskSize"]
        .into_iter()
        .for_each(|name| props.approximate(name, "the new cloud derives it from the memory"));
    let mut code = props.nested("Code", &lifter.cx.env);
    let source = lifter.text(&mut code, "SourceCode").map(Source::Text);
    let source = source.or_else(|| lifter.text(&mut code, "ZipFile").map(Source::Archive));
    let function = Function {
        labels: Labels {
            name: lifter.text(props, "FunctionName"),
            description: lifter.text(props, "Description"),
            tags: None,
        },
        runtime: lifter.choice(props.take("Runtime"), &|name| Some(Runtime(name.to_owned()))),
        handler: lifter.required_text(props, "Handler"),
        code: source.unwrap_or(Source::Elsewhere(code.span)),
        megabytes: props.take_or("MemorySize", 128).apply(Op::ToNumber),
        seconds: props.take_or("Timeout", 3).apply(Op::ToNumber),
        variables: props.take("EnvironmentVariables"),
        shared: lifter.link(props, "ServiceName"),
        settings: settings(lifter, props),
    };
    lifter.add(
        function,
        &[("Ref", Name, First), ("FunctionName", Name, First), ("FunctionId", Id, First), ("ARN", Id, First)],
    );
}

fn trigger(lifter: &mut Lifter, props: &mut Props) {
    props.inert("ServiceName", "the function is named by itself");
    props.inert("InvocationRole", "the new cloud lets its own services call a function");
    lifter.no_effect_if(props, "Qualifier", &["LATEST"]);
    let mut config = props.nested("TriggerConfig", &lifter.cx.env);
    let Some(event) = event(lifter, props, &mut config) else {
        config.discard();
        return lifter.drop_resource(
            props,
            Code::DroppedResource,
            "only timers that are on, buckets and HTTP are carried over as triggers",
        );
    };
    let [function, name] = ["FunctionName", "TriggerName"].map(|name| lifter.required_text(props, name));
    lifter.add(
        Trigger { function: Link(function), name, event },
        &[("Ref", Id, First), ("TriggerId", Id, First)],
    );
}

fn event(lifter: &mut Lifter, props: &mut Props, config: &mut Props) -> Option<Event> {
    // Templates spell the members with a capital or without.
    let spelt = |props: &Props, name: &str| {
        if props.lacks(name) { name[..1].to_lowercase() + &name[1..] } else { name.to_owned() }
    };
    let take = |props: &mut Props, name: &str| props.take(&spelt(props, name));
    match lifter.cx.env.constant(&props.take("TriggerType")?)?.as_str()? {
        "timer" => {
            let is_on = take(config, "Enable")
                .is_none_or(|is_on| lifter.fold(is_on.apply(Op::ToBool)).as_bool() == Some(true));
            Some(Event::Timer {
                schedule: take(config, "CronExpression").filter(|_| is_on)?,
                payload: take(config, "Payload"),
            })
        }
        "oss" => {
            let arn = props.text("SourceArn");
            let named =
                |arn: Expr| arn.clone().with(Op::ReplaceMatches, [arn.constant(".*:"), arn.constant("")]);
            let bucket = Link(take(config, "BucketName").or(arn.map(named))?);
            let events = take(config, "Events")?.map_items(|event| {
                event.clone().with(Op::Replace, [event.constant("oss:"), event.constant("")])
            });
            let mut filter = config.nested(&spelt(config, "Filter"), &lifter.cx.env);
            let mut key = filter.nested(&spelt(&filter, "Key"), &lifter.cx.env);
            Some(Event::Bucket {
                bucket,
                events,
                prefix: take(&mut key, "Prefix"),
                suffix: take(&mut key, "Suffix"),
            })
        }
        "http" => Some(Event::Http {
            methods: take(config, "Methods")?,
            is_anonymous: take(config, "AuthType")?.equals("anonymous"),
        }),
        _ => None,
    }
}

impl Writer for Alibaba {
    fn function(&self, function: &mut Function, out: &mut LowerContext) -> Attributes {
        let mut draft = Draft::begin("ALIYUN::FC3::Function", out);
        draft.set(
            "FunctionName",
            names::required(function.labels.name.take(), &NameLimit { punctuation: "_-", length: 64 }, out),
        );
        draft.set("Description", function.labels.description.take());
        draft.set("Runtime", take_runtime(function, out));
        draft.set("Handler", function.handler.take());
        draft.set("MemorySize", function.megabytes.take());
        draft.set("Timeout", function.seconds.take());
        draft.set("EnvironmentVariables", function.variables.take());
        match &function.code {
            Source::Text(text) if is_ros(out) => draft.set("Code.SourceCode", text.clone()),
            Source::Archive(archive) => draft.set_either(["Code.ZipFile", "code.zip_file"], archive.clone()),
            other => draft.set_either(
                ["Code.ZipFile", "code.zip_file"],
                code_input("code as a ZIP file in Base64", other.span(), out),
            ),
        }
        draft.emit_with(&[(Id, "FunctionName"), (Name, "FunctionName")], out)
    }

    fn trigger(&self, trigger: &mut Trigger, out: &mut LowerContext) -> Option<Attributes> {
        let mut draft = Draft::begin("ALIYUN::FC3::Trigger", out);
        draft.set("FunctionName", function_id(trigger, out));
        draft.set("TriggerName", trigger.name.take());
        draft.set_value("Qualifier", "LATEST");
        let (kind, config) = match trigger.event.clone() {
            Event::Timer { schedule, payload } => (
                "timer",
                block(
                    [
                        ("cronExpression", Some(schedule)),
                        ("enable", Some(out.literal(true))),
                        ("payload", payload),
                    ],
                    out,
                ),
            ),
            Event::Http { methods, is_anonymous } => (
                "http",
                Expr::record(
                    [("methods", methods), ("authType", word(&is_anonymous, "anonymous", "function"))],
                    out.span(),
                ),
            ),
            Event::Bucket { bucket, events, prefix, suffix } => {
                let (region, account) = (Kind::Context(Context::Region).at(out.span()), own_account(out));
                let parts = [out.literal("acs:oss"), region, account, bucket_name(bucket, out)];
                draft.set("SourceArn", Expr::list(parts, out.span()).with_value(Op::Join, ":"));
                draft
                    .set("InvocationRole", code_input("ARN of the role by which OSS calls", out.span(), out));
                let filter =
                    Expr::record([("key", block([("prefix", prefix), ("suffix", suffix)], out))], out.span());
                let events = events.map_items(|event| event.constant("oss:").with(Op::Concat, [event]));
                ("oss", Expr::record([("events", events), ("filter", filter)], out.span()))
            }
        };
        draft.set_value("TriggerType", kind);
        draft.set_either(
            ["TriggerConfig", "trigger_config"],
            if is_ros(out) { config } else { config.apply(Op::JsonEncode) },
        );
        Some(draft.emit_with(&[(Id, "TriggerId")], out))
    }
}
