//! Writes scaling groups for the huaweicloud provider. AOS has no types for them.

use std::mem::take;

use super::write::Writer;
use super::{Adjustment, Backend, Event, Group, Load, Template, Trigger};
use crate::ir::{Dependency, Expr, Op, Parameter, Type};
use crate::map::clouds::huawei::{self, SERVICE_NAME};
use crate::map::clouds::huaweicloud::{Huaweicloud, zone_at};
use crate::map::clouds::passwords::limited_password;
use crate::map::clouds::{disks, images, names, zones};
use crate::map::engine::EmittedResource;
use crate::map::model::Attribute::{Id, Name, Network, Pool};
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Choice, Each, Link, LowerContext, Wanted};
use crate::map::services::address::{Bandwidth, metering_word, required_megabits};
use crate::map::services::firewall::firewall_ids;
use crate::map::services::key_pair::key_pair_by;
use crate::map::services::server::huawei::{flavor, image_like, outside_subnet};
use crate::map::services::server::{FirstBoot, boot_script, encoded_user_data, is_windows, password_at_boot};
use crate::report::Code;

const MOST_SERVERS: i64 = 300;
const MOST_POOLS: usize = 6;

impl Writer for Huaweicloud {
    fn group(&self, group: &mut Group, out: &mut LowerContext) -> Attributes {
        let (resolved, span) = (&mut group.resolved, out.span());
        if resolved.zones.is_empty() {
            let message =
                "the zones of the group's subnets are not known, so its servers are in the first zone";
            out.report(Code::Chosen, span, message);
            // Left to the cloud, it may be one that lacks the flavor, or the servers that are to join.
            resolved.zones.push(Choice::opaque(Expr::absent(span)));
        }
        let subnet = first_subnet(take(&mut group.subnets), out);
        let mut resource = out.begin("huaweicloud_as_group");
        resource.set("scaling_group_name", names::required(group.labels.name.take(), &SERVICE_NAME, out));
        resource.set("description", group.labels.description.take());
        let template = out.required_id(resolved.template.take(), "scaling configuration");
        resource.set("scaling_configuration_id", template);
        resource.set("enable", resolved.is_active.take().unwrap_or(out.literal(false)));
        let mut bounded = |size| out.clamp(size, 0..=MOST_SERVERS, "servers");
        resource.set("min_instance_number", bounded(group.least.take()));
        resource.set("max_instance_number", bounded(group.most.take()));
        resource.set("desire_instance_number", group.desired.take().map(bounded));
        resource.set("cool_down_time", group.cooldown_seconds.take());
        let removal = removal_policy(group.removes_outdated.take(), &group.removes_newest.take());
        resource.set("instance_terminate_policy", removal);
        let spread = word(&group.balances_zones.take(), "EQUILIBRIUM_DISTRIBUTE", "PICK_FIRST");
        resource.set("multi_az_scaling_policy", spread);
        let mut zones: Vec<_> =
            resolved.zones.drain(..).map(|zone| zones::required(zone, &zone_at, out)).collect();
        zones.dedup();
        resource.set("availability_zones", Expr::list(zones, span));
        let subnet = Link(out.required_id(subnet, "subnet"));
        let network = match group.network.take() {
            Some(network) => out.required_id(Some(network), "VPC"),
            None => out.read(&subnet, Network, &|subnet, out| outside_subnet(subnet, "vpc_id", out)),
        };
        resource.set("vpc_id", network);
        resource.set("networks", Expr::list([Expr::record([("id", subnet.0)], span)], span));
        // With a balancer, the default is to replace a server that fails its check.
        resource.set_value("health_periodic_audit_method", "NOVA_AUDIT");
        resource.set_value("delete_instances", "yes");
        // Otherwise the provider refuses to delete or replace a group whose least size is above zero.
        resource.set_value("force_delete", true);
        resource.set_value("delete_publicip", true);
        resource.set_value("delete_volume", !take(&mut resolved.keeps_data_disks));
        resource.set("tags", group.labels.tags.take());
        resource.set("lbaas_listeners", listeners(take(&mut resolved.backends), out));
        let dependency = |resource| Dependency { resource, copy: None, span };
        resource.depends_on.extend(resolved.depends_on.drain(..).map(dependency));
        out.emit_with(resource, &[(Id, "id"), (Name, "scaling_group_name")])
    }

    fn template(&self, template: &mut Template, out: &mut LowerContext) -> EmittedResource {
        let span = out.span();
        out.omit(template.weight.take(), "the group gives each pool the weight of its servers");
        let (login, disks) = (login(template, out), all_disks(template, out));
        let zone =
            template.zone.take().map_or(Expr::absent(span), |zone| zones::required(zone, &zone_at, out));
        let mut settings = vec![
            ("flavor", flavor(template.machine.take(), &zone, out)),
            ("image", images::image_id(template.image.take(), &image_like, out)),
            ("security_group_ids", firewall_ids(template.firewalls.take(), out)),
            ("disk", disks),
        ];
        settings.extend(login);
        if let Some(address) = template.public_address.take() {
            settings.push(("public_ip", public_ip(address.bandwidth, out).only_if(address.when)));
        }
        let mut configuration = out.begin("huaweicloud_as_configuration");
        configuration
            .set("scaling_configuration_name", names::required(template.name.take(), &SERVICE_NAME, out));
        configuration.set("instance_config", Expr::record(settings, span));
        out.emit(configuration)
    }

    fn attach(&self, group: Expr, server: Expr, out: &mut LowerContext) {
        let mut attachment = out.begin("huaweicloud_as_instance_attach");
        attachment.set("scaling_group_id", group);
        attachment.set("instance_id", server);
        out.emit(attachment);
    }

    fn trigger(&self, trigger: &mut Trigger, out: &mut LowerContext) -> Attributes {
        let name = names::required(trigger.labels.name.take(), &SERVICE_NAME, out);
        let (kind, key, cause) = match trigger.event.clone() {
            Event::Once(time) => {
                ("SCHEDULED", "scheduled_policy", Expr::record([("launch_time", time)], out.span()))
            }
            Event::Daily { first, until } => ("RECURRENCE", "scheduled_policy", daily(first, until, out)),
            Event::Load(load) => {
                ("ALARM", "alarm_id", alarm(*load, name.clone(), trigger.labels.description.take(), out))
            }
        };
        let (is_enabled, mut ids) = (trigger.is_enabled.take(), Vec::new());
        for adjustment in &mut trigger.adjustments {
            out.omit(adjustment.name.take(), "a policy has the name of its task");
            let mut policy = out.begin("huaweicloud_as_policy");
            policy.set("scaling_policy_name", name.clone());
            policy.set("scaling_group_id", out.required_id(Some(adjustment.group.take()), "scaling group"));
            policy.set_value("scaling_policy_type", kind);
            policy.set(key, cause.clone());
            policy.set("action", word(&is_enabled, "resume", "pause"));
            policy.set("cool_down_time", adjustment.cooldown_seconds.take());
            policy.set("scaling_policy_action", action(adjustment));
            ids.push(out.emit(policy).attribute("id"));
        }
        let id = if kind == "ALARM" { Some(cause) } else { ids.into_iter().next() };
        Vec::from_iter(id.map(|id| (Id, id)))
    }
}

fn listeners(backends: Vec<Each<Backend>>, out: &mut LowerContext) -> Option<Expr> {
    let span = out.span();
    if backends.len() > MOST_POOLS {
        let message = format!("a group on Huawei Cloud serves at most {MOST_POOLS} listeners");
        out.report(Code::TargetLimit, span, message);
    }
    let mut record = |Backend { listener, port, weight }| {
        let pool = out.read(&listener, Pool, &|_, out| out.required_id(None, "pool"));
        Expr::record([("pool_id", pool), ("protocol_port", port), ("weight", weight)], span)
    };
    Each::joined(backends.into_iter().take(MOST_POOLS).map(|each| each.map(&mut record)))
}

/// The system disk and the data disks, as one list.
fn all_disks(template: &mut Template, out: &mut LowerContext) -> Expr {
    let (least, span) = (huawei::LEAST_SYSTEM_GIGABYTES, out.span());
    let class = disks::class(template.system_disk.class.take(), out);
    let size = disks::gigabytes(template.system_disk.gigabytes.take(), least, out);
    let size = size.unwrap_or(Expr::absent(span)).or_value(least);
    let system =
        Expr::record([("disk_type", out.literal("SYS")), ("volume_type", class), ("size", size)], span);
    let (data, kind) = (take(&mut template.data_disks), [("disk_type", out.literal("DATA"))]);
    let data = disks::records(data, ["volume_type", "size"], huawei::LEAST_DATA_GIGABYTES, &kind, out);
    Expr::list([system], span).with(Op::Append, data)
}

/// The settings for logging in and for the first boot. Only user data can give a Linux server a password.
fn login(template: &mut Template, out: &mut LowerContext) -> Vec<(&'static str, Expr)> {
    let (password, key_pair) = (template.password.take(), template.key_pair.take());
    let mut is_windows = is_windows(&template.image, out);
    let at_boot = password_at_boot(password.as_ref(), key_pair.as_ref(), out);
    let has_password = at_boot.as_ref().is_some_and(|password| !password.may_be_absent());
    let empty = at_boot.iter().filter(|_| !is_windows).map(|_| out.literal("#!/bin/sh\n"));
    let scripts = template.user_data.take().into_iter().chain(empty);
    let user_data = scripts.reduce(|own, empty| out.cx.env.is_given(&own).choose(own, empty));
    let user_data = user_data.map(|text| out.cx.env.simplify(text));
    let boot =
        FirstBoot { password: at_boot, hostname: None, awaits_address: None, user_data, commands: &[] };
    let user_data = boot_script(boot, &mut is_windows, out);
    let mut settings = Vec::from_iter(encoded_user_data(user_data, out).map(|text| ("user_data", text)));
    let key_pair = key_pair_by(key_pair, "name", out);
    match password {
        Some(password) if is_windows => {
            let password = limited_password(Some(password), &huawei::SERVER_PASSWORD, out);
            settings.extend(password.map(|text| ("admin_pass", text)));
            settings.extend(key_pair.map(|name| ("key_name", name)));
        }
        Some(_) if has_password || key_pair.is_some() => {
            out.omit(password.filter(|_| !has_password), "a key pair turns the password off");
            settings.extend(key_pair.map(|name| ("key_name", name)));
        }
        _ => settings.push(("key_name", key_pair_or_input(key_pair, out))),
    }
    settings
}

fn key_pair_or_input(key_pair: Option<Expr>, out: &mut LowerContext) -> Expr {
    let span = out.span();
    let is_given = key_pair.as_ref().map_or(out.literal(false), |name| out.cx.env.is_given(name));
    let key_pair = key_pair.unwrap_or(Expr::absent(span));
    if is_given.as_bool() == Some(true) {
        return key_pair;
    }
    let description =
        "The name of a key pair on Huawei Cloud, to log in to the servers that have no password there.";
    let input = Parameter::input("login_key_pair", Type::STRING, description, span);
    out.report(Code::NewInput, span, "the key pair is the input `login_key_pair`");
    is_given.choose(key_pair, out.cx.input(input))
}

/// Only the first subnet is used, as each further one would give every server another interface.
fn first_subnet(subnets: Vec<Each<Link>>, out: &mut LowerContext) -> Option<Link> {
    let is_alone = matches!(&subnets[..], [only] if only.is_certain());
    for each in subnets.iter().filter(|_| !is_alone) {
        let message = "all servers of the group are in its first subnet, whatever their zone";
        out.report(Code::ApproximateValue, each.item.0.span, message);
    }
    match subnets.first()? {
        Each { item, when: None, repeat: None } => Some(item.clone()),
        Each { item, when: None, repeat: Some(repeat) } => {
            Some(Link(item.0.clone().substitute(&repeat.index().kind, &out.literal(0))))
        }
        _ => Each::joined(subnets.into_iter().map(|each| each.map(|subnet| subnet.0)))
            .map(|all| Link(all.index(0))),
    }
}

fn removal_policy(outdated: Expr, newest: &Expr) -> Expr {
    let among_outdated = word(newest, "OLD_CONFIG_NEW_INSTANCE", "OLD_CONFIG_OLD_INSTANCE");
    outdated.choose(among_outdated, word(newest, "NEW_INSTANCE", "OLD_INSTANCE"))
}

fn public_ip(Bandwidth { megabits, is_metered }: Bandwidth, out: &mut LowerContext) -> Expr {
    let span = out.span();
    let bandwidth = [
        ("share_type", out.literal("PER")),
        ("size", required_megabits(megabits, huawei::MOST_MEGABITS, out)),
        ("charging_mode", metering_word(is_metered, huawei::METERING, out)),
    ];
    let address = [("ip_type", out.literal(huawei::LINE)), ("bandwidth", Expr::record(bandwidth, span))];
    Expr::record([("eip", Expr::record(address, span))], span)
}

fn action(adjustment: &mut Adjustment) -> Expr {
    let (amount, is_percentage) = (adjustment.amount.take(), adjustment.is_percentage.take());
    let (span, shrinks) = (amount.span, amount.clone().with_value(Op::Less, 0));
    let size =
        shrinks.clone().choose(amount.constant(0).with(Op::Subtract, [amount.clone()]), amount.clone());
    let settings = [
        (
            "operation",
            adjustment.is_total.take().choose(amount.constant("SET"), word(&shrinks, "REMOVE", "ADD")),
        ),
        ("instance_number", size.clone().only_if(is_percentage.clone().not())),
        ("instance_percentage", size.only_if(is_percentage)),
    ];
    Expr::record(settings, span)
}

fn daily(first: Expr, until: Option<Expr>, out: &mut LowerContext) -> Expr {
    let time = first.clone().with_value(Op::Split, "T").index(1);
    let time = time.with(Op::Replace, [out.literal("Z"), out.literal("")]);
    let until =
        until.unwrap_or_else(|| out.input(&Expr::absent(first.span), &Wanted::required("end time"), None));
    let settings = [
        ("recurrence_type", out.literal("Daily")),
        ("launch_time", time),
        ("start_time", first),
        ("end_time", until),
    ];
    Expr::record(settings, out.span())
}

/// Gives the id of the alarm.
fn alarm(load: Load, name: Expr, description: Option<Expr>, out: &mut LowerContext) -> Expr {
    let Load { group, statistic, comparison, threshold, periods } = load;
    let mut out = out.part("alarm", out.literal(true));
    let span = out.span();
    let group =
        [("name", out.literal("AutoScalingGroup")), ("value", out.required_id(Some(group), "scaling group"))];
    let condition = [
        ("metric_name", out.literal("cpu_util")),
        ("period", out.literal(300)),
        ("filter", statistic),
        ("comparison_operator", comparison),
        ("value", threshold),
        ("unit", out.literal("%")),
        ("count", out.clamp(periods, 1..=5, "periods")),
    ];
    let action = [("type", out.literal("autoscaling")), ("notification_list", Expr::list([], span))];
    let mut rule = out.begin("huaweicloud_ces_alarmrule");
    rule.set("alarm_name", name);
    rule.set("alarm_description", description);
    rule.set("metric", Expr::record([("namespace", out.literal("SYS.AS"))], span));
    rule.set("resources", Expr::record([("dimensions", Expr::record(group, span))], span));
    rule.set("condition", Expr::record(condition, span));
    rule.set("alarm_actions", Expr::record(action, span));
    out.emit(rule).attribute("id")
}
