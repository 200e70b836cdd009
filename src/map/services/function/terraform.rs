//! Reads functions and their timers from the huaweicloud and baiducloud providers.

use super::{Event, Function, Runtime, Settings, Source, Trigger};
use crate::ir::{Expr, Op};
use crate::map::clouds::providers::{ID, fixed_word, labels};
use crate::map::engine::json_text::decoded;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::Id;
use crate::map::model::Cardinality::First;
use crate::map::model::{Choice, Labels, Lifter, Link, Readers};
use crate::map::services::server::user_data;
use crate::report::Code;

pub const HUAWEI: Readers =
    &[("huaweicloud_fgs_function", huawei), ("huaweicloud_fgs_function_trigger", huawei_trigger)];
pub const BAIDU: Readers = &[("baiducloud_cfc_function", baidu), ("baiducloud_cfc_trigger", baidu_trigger)];

fn runtime(lifter: &Lifter, props: &mut Props) -> Choice<Runtime> {
    let names = lifter.cx.source.cloud().values("function_runtimes");
    lifter.choice(props.take("runtime"), &|own| {
        Some(Runtime(names?.iter().find(|(_, name)| name.as_str() == Some(own))?.0.clone()))
    })
}

fn huawei(lifter: &mut Lifter, props: &mut Props) {
    props.all_inert(
        &["app", "functiongraph_version", "code_filename"],
        "it only files the function in the console",
    );
    props.inert("vpc_id", "the subnet decides the VPC");
    let code = match fixed_word(lifter, props, "code_type").as_deref() {
        Some("inline") => user_data(lifter, props, "func_code").map(Source::Text),
        Some("zip" | "jar") => lifter.text(props, "func_code").map(Source::Archive),
        _ => None,
    };
    let settings = Settings {
        role: lifter.link(props, "agency"),
        subnet: lifter.link(props, "network_id"),
        firewall: None,
        name: None,
    };
    let function = Function {
        labels: labels(lifter, props),
        runtime: runtime(lifter, props),
        handler: lifter.required_text(props, "handler"),
        code: code.unwrap_or(Source::Elsewhere(props.span)),
        megabytes: props.take_or("memory_size", 128),
        seconds: props.take_or("timeout", 3),
        variables: lifter.text(props, "user_data").map(|text| decoded(text, &lifter.cx.env)),
        shared: None,
        settings,
    };
    lifter.add(function, &[("id", Id, First), ("urn", Id, First)]);
}

fn huawei_trigger(lifter: &mut Lifter, props: &mut Props) {
    if fixed_word(lifter, props, "type").is_none_or(|kind| kind != "TIMER")
        || fixed_word(lifter, props, "status").is_some_and(|status| status != "ACTIVE")
    {
        return lifter.drop_resource(
            props,
            Code::DroppedResource,
            "only a timer that is on is carried over as a trigger",
        );
    }
    props.decode("event_data", &lifter.cx.env);
    let mut timer = props.nested("event_data", &lifter.cx.env);
    let [name, kind, schedule] =
        ["name", "schedule_type", "schedule"].map(|name| lifter.required_text(&mut timer, name));
    let has_zone = schedule.clone().with_value(Op::Matches, "^(@|CRON_TZ=)");
    if lifter.fold(kind.clone().equals("Rate").or(has_zone.clone())).as_bool() != Some(true) {
        lifter.report(
            Code::ApproximateValue,
            schedule.span,
            "a schedule without a time zone is taken to be in Beijing's",
        );
    }
    let start = kind
        .equals("Rate")
        .choose(schedule.constant("@every "), has_zone.choose_value("", "CRON_TZ=Asia/Shanghai "));
    let event = Event::Timer {
        schedule: lifter.fold(start.with(Op::Concat, [schedule])),
        payload: lifter.text(&mut timer, "user_event"),
    };
    let function = Link(lifter.required_text(props, "function_urn"));
    lifter.add(Trigger { function, name, event }, ID);
}

fn baidu(lifter: &mut Lifter, props: &mut Props) {
    let mut network = props.block("vpc_config", &lifter.cx.env);
    let [subnet, firewall] = ["subnet_ids", "security_group_ids"]
        .map(|name| network.list(name).map(|ids| Link(lifter.fold(ids.get(0)))));
    props.all_inert(
        &["code_file_name", "code_file_dir", "code_bos_bucket", "code_bos_object"],
        "the code is given anew",
    );
    lifter.no_effect_if(props, "log_type", &["none", ""]);
    let function = Function {
        labels: Labels { name: lifter.text(props, "function_name"), ..labels(lifter, props) },
        runtime: runtime(lifter, props),
        handler: lifter.required_text(props, "handler"),
        code: Source::Elsewhere(props.span),
        megabytes: props.take_or("memory_size", 128),
        seconds: props.take_or("time_out", 3),
        variables: props.take("environment"),
        shared: None,
        settings: Settings { role: None, subnet, firewall, name: None },
    };
    lifter.add(function, &[("id", Id, First), ("function_brn", Id, First), ("function_arn", Id, First)]);
}

fn baidu_trigger(lifter: &mut Lifter, props: &mut Props) {
    if fixed_word(lifter, props, "source_type").is_none_or(|kind| kind != "http") {
        return lifter.drop_resource(props, Code::DroppedResource, "only HTTP is carried over as a trigger");
    }
    props.approximate("resource_path", "the function gets a URL of its own, and answers on every path");
    let is_anonymous = lifter.is_among(props.take_or("auth_type", "iam"), &["anonymous"], &["iam"]);
    let event = Event::Http { methods: props.take_or("method", vec!["GET"]), is_anonymous };
    let function = Link(lifter.required_text(props, "target"));
    lifter.add(Trigger { function, name: Expr::literal("http", props.span), event }, ID);
}
