//! Function Compute 2.0.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::zip;
use crate::ir::{Expr, Hole, Kind, Op, Resource, Type};
use crate::map::Mapper;
use crate::map::direct::parts::{emit_if, part};
use crate::map::direct::records::{block, record_of, rename};
use crate::map::direct::{Draft, Functions, rows};
use crate::report::{Code, Diagnostic};

pub const FUNCTIONS: Functions =
    &[("ros-fc-function", function), ("ros-fc-trigger", trigger), ("ros-fc-alias", alias)];

const SOURCE_FILES: [(&str, &str); 3] =
    [("python", "index.py"), ("nodejs", "index.js"), ("php", "index.php")];

fn function(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let mut code = draft.props.nested("Code", &cx.env);
    let zipped = code.take("ZipFile");
    let source = code
        .take_written("SourceCode")
        .map(|source| source.map_present(|source| packed(&source, &draft.resource, cx)));
    let package =
        zipped.into_iter().chain(source).reduce(|zipped, source| zipped.with(Op::Coalesce, [source]));
    let stored = [("OssBucketName", "oss_bucket_name"), ("OssObjectName", "oss_object_name")];
    let members = stored.map(|(property, member)| (member, code.take(property))).into_iter();
    let members = members.chain([("zip_file", package)]);
    draft.resource.set("code", record_of(members, code.span).only_if(code.presence(&cx.env)));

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
            let is_given = target.clone().is_null().not();
            *target = Expr::record([("destination", target.clone())], target.span).only_if(is_given);
        }
    }
    config.set("destination_config", outcomes.only_if(destinations.presence(&cx.env)));
    emit_if(config, calls.presence(&cx.env), cx);
}

/// ROS packs inline code itself. Terraform cannot, so only code that is known now can be packed.
fn packed(source: &Expr, function: &Resource, cx: &mut Mapper<'_>) -> Expr {
    let package = || {
        let runtime = cx.env.constant(function.properties.get("runtime")?)?.to_text()?;
        let (_, file) = SOURCE_FILES.iter().find(|(language, _)| runtime.starts_with(language))?;
        Some((file, zip::archive(file, cx.env.constant(source)?.as_str()?.as_bytes())?))
    };
    if let Some((file, package)) = package() {
        let message =
            format!("the provider takes no inline code, so it is packed as `{file}` in a ZIP archive");
        cx.diagnostics.add(Code::ApproximateValue, source.span, message);
        return source.constant(BASE64_STANDARD.encode(package));
    }
    let message = "the provider takes code only as a ZIP archive, and this code or its runtime is not known in time to pack it";
    let mut reason = Diagnostic::new(Code::UnsupportedFeature, source.span, message);
    reason.help("pack the code yourself; environment variables can bring it the values that vary");
    let name = heck::AsSnakeCase(format!("{} zip file", function.name)).to_string();
    let hole =
        Hole::new(reason, name, format!("The code of `{}`, as a ZIP archive in Base64.", function.name));
    Hole { ty: Type::STRING, is_secret: cx.env.is_secret(source), ..hole }.into()
}

fn trigger(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    if let Some(config) = draft.props.take("TriggerConfig") {
        let config = config.map_present(|config| {
            if !matches!(cx.env.resolve(&config).kind, Kind::Map(_)) {
                let message = "`TriggerConfig` is not written out, so its keys must be spelt as the service's API has them";
                cx.diagnostics.add(Code::ApproximateValue, config.span, message);
            }
            let mut config = cx.env.resolve(&config).clone();
            if let Kind::Map(members) = &mut config.kind {
                for (key, _) in members.extract_if(.., |(key, _)| key.as_str() == Some("BucketName")) {
                    cx.diagnostics.add(Code::NoEffect, key.span, "`BucketName` has no effect: `SourceArn` names the bucket");
                }
            }
            spell_for_api(&mut config);
            rows::json(config)
        });
        let kind = draft.resource.properties.get("type").cloned().unwrap_or(Expr::null(config.span));
        let is_topic = kind.equals("mns_topic");
        draft.resource.set("config", config.clone().only_if(is_topic.clone().not()));
        draft.resource.set("config_mns", config.only_if(is_topic));
    }
    draft.emit(cx);
}

/// ROS capitalises the keys that the service starts in lower case; what goes to the function is the user's own.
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

fn alias(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    if let Some(version) = draft.props.text("AdditionalVersion") {
        // A percentage in ROS, a fraction in the provider.
        let weight =
            draft.props.take_or("AdditionalWeight", 0).apply(Op::ToNumber).with_value(Op::Divide, 100);
        let (span, is_given) = (version.span, version.clone().is_null().not());
        let weights = [("additional_version_weights", Kind::Map(vec![(version, weight)]).at(span))];
        draft.resource.set("routing_config", Expr::record(weights, span).only_if(is_given));
    }
    draft.emit(cx);
}
