//! Function Compute.

use super::scripts::deployment;
use crate::map::direct::prelude::*;
use crate::map::engine::script::{fill, word};

pub const FUNCTIONS: Functions = &[
    ("ros-fc-function", Custom(function)),
    ("ros-fc3-function", Custom(|draft, cx| _ = with_code(draft, cx).emit(cx))),
    ("ros-fc-trigger", Adjust(trigger)),
    ("ros-fc-alias", Adjust(alias)),
];

const SOURCE_FILES: [(&str, &str); 3] =
    [("python", "index.py"), ("nodejs", "index.js"), ("php", "index.php")];

fn with_code(draft: Draft, cx: &mut Mapper<'_>) -> Draft {
    let mut draft = draft.filled(cx);
    let mut code = draft.props.nested("Code", &cx.env);
    let zipped = code.take("ZipFile");
    let source = code.take_written("SourceCode");
    let source = source.map(|source| source.map_present(|source| packed(&source, &draft, cx)));
    let package = zipped.into_iter().chain(source).reduce(Expr::or_else);
    let stored = [("OssBucketName", "oss_bucket_name"), ("OssObjectName", "oss_object_name")];
    let members = stored.map(|(property, member)| (member, code.take(property))).into_iter();
    let members = members.chain([("zip_file", package)]);
    draft.resource.set("code", record_of(members, code.span).only_if(code.presence(&cx.env)));
    draft
}

fn function(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = with_code(draft, cx);
    let (id, mut calls) = (draft.id, draft.props.nested("AsyncConfiguration", &cx.env));
    let function = draft.emit(cx);
    let mut config = part(id, "alicloud_fc_function_async_invoke_config", "", cx);
    ["service_name", "function_name"].iter().for_each(|name| config.set(name, function.attribute(name)));
    let limits = [
        ("MaxAsyncEventAgeInSeconds", "maximum_event_age_in_seconds"),
        ("MaxAsyncRetryAttempts", "maximum_retry_attempts"),
        ("StatefulInvocation", "stateful_invocation"),
    ];
    rename(&mut calls, &mut config, &limits);
    let mut destinations = calls.nested("Destination", &cx.env);
    let outcomes = [("OnSuccess", "on_success"), ("OnFailure", "on_failure")];
    let mut outcomes = block(&mut destinations, &outcomes);
    if let Kind::Map(members) = &mut outcomes.kind {
        for (_, target) in members {
            let is_given = target.clone().is_not_null();
            *target = Expr::record([("destination", target.clone())], target.span).only_if(is_given);
        }
    }
    config.set("destination_config", outcomes.only_if(destinations.presence(&cx.env)));
    emit_if(config, calls.presence(&cx.env), cx);
}

/// ROS packs inline code itself. The provider takes only a ZIP archive, in Base64.
fn packed(source: &Expr, draft: &Draft, cx: &mut Mapper<'_>) -> Expr {
    let function = &draft.resource;
    let runtime = function.get_or_null("runtime");
    let runtime = runtime.apply(Op::ToString).or_value("");
    let file = SOURCE_FILES.iter().rfold(Expr::null(source.span), |other, (language, file)| {
        runtime.clone().with_value(Op::Matches, format!("^{language}")).choose(source.constant(*file), other)
    });
    let known = cx.env.constant(&file);
    if known == Some(Value::Null) {
        let message =
            "the provider takes code only as a ZIP archive, and which file this runtime reads is not known";
        let reason = Diagnostic::new(Code::UnsupportedFeature, source.span, message);
        let name = format!("{} zip file", function.name).to_snake_case();
        let description =
            format!("The `SourceCode` of `{}`, packed as a ZIP archive, in Base64.", function.name);
        let hole = Hole::new(reason, name, description);
        return Hole { is_secret: cx.env.is_secret(source), ..hole }.of_type(Type::STRING);
    }
    let message = "the provider takes no inline code, so it is packed in a ZIP archive";
    cx.diagnostics.add(Code::Equivalent, source.span, message);
    let file = known.map_or(file.or_value("index"), |name| source.constant(name));
    archived(source.clone().apply(Op::ToString), file, draft.id, cx)
}

/// Has Terraform pack the code. A data source reads the archive, as
/// `filebase64` would not wait for it.
fn archived(code: Expr, file: Expr, id: ResourceId, cx: &mut Mapper<'_>) -> Expr {
    let (function, span) = (&cx.sources[&id], code.span);
    let reader = if cx.env.is_secret(&code) { "data.local_sensitive_file" } else { "data.local_file" };
    let [mut archive, mut package] =
        ["data.archive_file", reader].map(|type_name| look_up(id, type_name, cx));
    // Each module has an id of its own, so that none overwrites the archive of another.
    let copy = function.count.as_ref().map_or(code.constant(0), |_| Kind::CopyIndex.at(span));
    let values = [("deployment", &deployment(span, cx)), ("name", &word(function)), ("copy", &copy)];
    archive.set_value("type", "zip");
    archive.set("source_content", code.or_value(""));
    archive.set("source_content_filename", file);
    archive.set_value("output_file_mode", "0644");
    archive.set("output_path", fill(".terraform/code/{{deployment}}-{{name}}-{{copy}}.zip", &values, span));
    package.set("filename", cx.shared(archive).attribute("output_path"));
    cx.shared(package).attribute("content_base64")
}

fn trigger(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let Some(config) = draft.props.take("TriggerConfig") else { return };
    let kind = draft.resource.get("type").unwrap_or(Expr::null(config.span));
    let is_http = is_always(&kind, "http", cx);
    let config = config.map_present(|config| trigger_config(&config, is_http, cx));
    let is_topic = kind.equals("mns_topic");
    draft.resource.set("config", config.clone().only_if(is_topic.clone().not()));
    draft.resource.set("config_mns", config.only_if(is_topic));
}

/// The configuration as the service's API takes it, in JSON.
fn trigger_config(given: &Expr, is_http: bool, cx: &mut Mapper<'_>) -> Expr {
    let mut config = cx.env.resolve(given).clone();
    if let Kind::Map(members) = &mut config.kind {
        for (key, _) in members.extract_if(.., |(key, _)| key.as_str() == Some("BucketName")) {
            let message = "`BucketName` has no effect: `SourceArn` names the bucket";
            cx.diagnostics.add(Code::NoEffect, key.span, message);
        }
    } else {
        let message =
            "`TriggerConfig` is not written out, so its keys must be spelt as the service's API has them";
        let is_capitalised = |key: &String| key.starts_with(char::is_uppercase);
        let code = match cx.env.eval_with_defaults(&given.clone().apply(Op::JsonDecode)) {
            Some(Value::Map(members)) if members.keys().any(is_capitalised) => Code::UnsupportedFeature,
            _ => Code::ApproximateValue,
        };
        cx.diagnostics.add(code, given.span, message);
    }
    spell_for_api(&mut config);
    if is_http {
        complete_http_config(&mut config);
    }
    rows::json(config)
}

/// The provider compares the whole configuration with the service's, which has this default filled in.
fn complete_http_config(config: &mut Expr) {
    const KEY: &str = "disableURLInternet";
    let member = (config.constant(KEY), config.constant(false));
    if let Kind::Map(members) = &mut config.kind
        && !members.iter().any(|(key, _)| key.as_str().is_none_or(|key| key.eq_ignore_ascii_case(KEY)))
    {
        members.push(member);
    }
}

/// ROS capitalises the keys that the service starts in lower case. The function's payload stays as it is.
fn spell_for_api(config: &mut Expr) {
    let Kind::Map(members) = &mut config.kind else { return config.each_child_mut(spell_for_api) };
    for (key, value) in members {
        let Some(mut name) = key.as_str().map(str::to_owned) else { continue };
        name.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
        if !["functionParameter", "payload"].contains(&name.as_str()) {
            spell_for_api(value);
        }
        *key = key.constant(name);
    }
}

fn alias(draft: &mut Draft, _: &mut Mapper<'_>) {
    if let Some(version) = draft.props.text("AdditionalVersion") {
        // A percentage in ROS, a fraction in the provider.
        let weight =
            draft.props.take_or("AdditionalWeight", 0).apply(Op::ToNumber).with_value(Op::Divide, 100);
        let (span, is_given) = (version.span, version.clone().is_not_null());
        let weights = [("additional_version_weights", Kind::Map(vec![(version, weight)]).at(span))];
        draft.resource.set("routing_config", Expr::record(weights, span).only_if(is_given));
    }
}
