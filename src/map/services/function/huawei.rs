//! Functions on Huawei Cloud. An HTTP trigger needs an API gateway there, so none is written.

use super::write::{Writer, bucket_name, code_input, function_id, take_runtime};
use super::{Event, Function, Source, Trigger};
use crate::ir::{Expr, Op};
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::names;
use crate::map::clouds::names::NameLimit;
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::lower::values::{block, word};
use crate::map::model::{Attributes, LowerContext};
use crate::map::services::identity::name_of;
use crate::report::Code;

const NAME: NameLimit = NameLimit { punctuation: "_-", length: 60 };
const MEGABYTES: [i64; 13] = [128, 256, 512, 768, 1024, 1280, 1536, 1792, 2048, 2560, 3072, 3584, 4096];

impl Writer for Huaweicloud {
    fn function(&self, function: &mut Function, out: &mut LowerContext) -> Attributes {
        let mut resource = out.begin("huaweicloud_fgs_function");
        resource.set("name", names::required(function.labels.name.take(), &NAME, out));
        resource.set("description", function.labels.description.take());
        resource.set_value("app", "default");
        resource.set("runtime", take_runtime(function, out));
        resource.set("handler", function.handler.take());
        let wanted = out.clamp(function.megabytes.take(), 1..=4096, "MB");
        let enough =
            out.literal(MEGABYTES.to_vec()).filter_items(|size| wanted.with(Op::LessOrEqual, [size]));
        resource.set("memory_size", enough.apply(Op::Min));
        resource.set("timeout", out.clamp(function.seconds.take(), 3..=259_200, "seconds"));
        let (kind, argument, code) = match &function.code {
            Source::Text(text) => ("inline", "func_code", text.clone().apply(Op::Base64Encode)),
            Source::Archive(archive) => ("zip", "func_code", archive.clone()),
            Source::Elsewhere(span) => ("obs", "code_url", code_input("URL of the code", *span, out)),
        };
        resource.set_value("code_type", kind);
        resource.set(argument, code);
        let as_text = |all: Expr| {
            all.comprehend(|value, key| (None, Some(key), value.apply(Op::ToString))).apply(Op::JsonEncode)
        };
        resource.set("user_data", function.variables.take().map(|all| all.map_present(as_text)));
        resource.set("agency", function.settings.role.take().map(|role| name_of(&role, "role", out)));
        if let Some(subnet) = function.settings.subnet.take() {
            let message = "a function in a VPC needs a role that may administer VPCs, and reaches the Internet only by NAT";
            out.report(Code::ManualStep, subnet.0.span, message);
            resource.set("vpc_id", out.network_of(None, Some(&subnet)));
            resource.set("network_id", out.id(subnet, "subnet"));
        }
        out.emit_with(resource, &[(Id, "urn"), (Name, "name")])
    }

    fn trigger(&self, trigger: &mut Trigger, out: &mut LowerContext) -> Option<Attributes> {
        let name = names::fit(Some(trigger.name.take()), &NAME, out);
        let (kind, event) = match trigger.event.clone() {
            Event::Http { .. } => return None,
            Event::Timer { schedule, payload } => {
                // Without a zone, Huawei reads the fields in the time of its region.
                let is_plain = schedule.clone().with_value(Op::Matches, "^(@|CRON_TZ=)").not();
                let schedule = word(&is_plain, "CRON_TZ=UTC ", "").with(Op::Concat, [schedule]);
                let members = [
                    ("name", name),
                    ("schedule_type", Some(out.literal("Cron"))),
                    ("schedule", Some(schedule)),
                    ("user_event", payload),
                ];
                ("TIMER", block(members, out))
            }
            Event::Bucket { bucket, events, prefix, suffix } => {
                let spelt = |event: Expr| {
                    let short = [event.constant(":(Put|Post|Copy|Delete)Object$"), event.constant(":${1}")];
                    event.constant("s3:").with(Op::Concat, [event.with(Op::ReplaceMatches, short)])
                };
                let members = [
                    ("name", name),
                    ("bucket", Some(bucket_name(bucket, out))),
                    ("events", Some(events.map_items(spelt))),
                    ("prefix", prefix),
                    ("suffix", suffix),
                ];
                ("OBS", block(members, out))
            }
        };
        let mut resource = out.begin("huaweicloud_fgs_function_trigger");
        resource.set_value("type", kind);
        resource.set("function_urn", function_id(trigger, out));
        resource.set("event_data", event.apply(Op::JsonEncode));
        Some(out.emit_with(resource, &[(Id, "id")]))
    }
}
