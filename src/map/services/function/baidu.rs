//! Functions on Baidu AI Cloud. Its provider takes code only as a file, so the path of that is an input.

use super::write::{Writer, bucket_name, code_input, function_id, take_runtime};
use super::{Event, Function, Trigger, schedule};
use crate::ir::{Expr, Op};
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::names;
use crate::map::clouds::names::NameLimit;
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, LowerContext};

const NAME: NameLimit = NameLimit { punctuation: "_-", length: 64 };
const MEGABYTES_STEP: i64 = 128;

impl Writer for Baiducloud {
    fn function(&self, function: &mut Function, out: &mut LowerContext) -> Attributes {
        let mut resource = out.begin("baiducloud_cfc_function");
        resource.set("function_name", names::required(function.labels.name.take(), &NAME, out));
        resource.set("description", function.labels.description.take());
        resource.set("runtime", take_runtime(function, out));
        resource.set("handler", function.handler.take());
        let steps =
            out.clamp(function.megabytes.take(), 1..=1024, "MB").with_value(Op::Add, MEGABYTES_STEP - 1);
        resource.set(
            "memory_size",
            steps.with_value(Op::Quotient, MEGABYTES_STEP).with_value(Op::Multiply, MEGABYTES_STEP),
        );
        resource.set("time_out", out.clamp(function.seconds.take(), 1..=300, "seconds"));
        resource.set(
            "code_file_name",
            code_input("path of the ZIP file with the code", function.code.span(), out),
        );
        resource.set("environment", function.variables.take());
        if let Some(subnet) = function.settings.subnet.take() {
            let ids = [
                ("subnet_ids", out.id(subnet, "subnet")),
                ("security_group_ids", out.required_id(function.settings.firewall.take(), "security group")),
            ];
            resource.set(
                "vpc_config",
                Expr::record(ids.map(|(name, id)| (name, Expr::list([id], out.span()))), out.span()),
            );
        }
        out.emit_with(resource, &[(Id, "function_brn"), (Name, "function_name")])
    }

    fn trigger(&self, trigger: &mut Trigger, out: &mut LowerContext) -> Option<Attributes> {
        let mut resource = out.begin("baiducloud_cfc_trigger");
        match trigger.event.clone() {
            Event::Timer { schedule, payload } => {
                let spelt = schedule::for_baidu(&out.cx.env.constant(&schedule)?.to_text()?)?;
                resource.set_value("source_type", "crontab");
                resource.set("name", trigger.name.take());
                resource.set("schedule_expression", schedule.constant(spelt));
                resource.set_value("enabled", "Enabled");
                // The input must be JSON. Alibaba Cloud hands the text over as the event's `payload`.
                let event = |text: Expr| Expr::record([("payload", text)], out.span()).apply(Op::JsonEncode);
                resource.set("input", payload.map(|text| text.map_present(event)));
            }
            Event::Http { methods, is_anonymous } => {
                resource.set_value("source_type", "http");
                resource.set("resource_path", out.literal("/").with(Op::Concat, [trigger.name.take()]));
                resource.set("method", methods);
                resource.set("auth_type", word(&is_anonymous, "anonymous", "iam"));
            }
            Event::Bucket { bucket, events, prefix, suffix } => {
                let [prefix, suffix] = [prefix, suffix].map(|part| part.unwrap_or(out.literal("")));
                let bare = |event: Expr| {
                    event.clone().with(Op::ReplaceMatches, [event.constant(".*:"), event.constant("")])
                };
                resource.set_value("source_type", "bos");
                resource.set("name", trigger.name.take());
                resource.set("bucket", bucket_name(bucket, out));
                resource.set_value("status", "enabled");
                resource.set("bos_event_type", events.map_items(bare));
                resource
                    .set("resource", out.literal("/").with(Op::Concat, [prefix, out.literal("*"), suffix]));
            }
        }
        resource.set("target", function_id(trigger, out));
        Some(out.emit_with(resource, &[(Id, "id")]))
    }
}
