//! Scaling groups, their configurations and their policies.

use super::lower::LowerScaling;
use super::{Event, Gathered, Group, Load, Removal, Step, Template, Trigger};
use crate::ir::{Dependency, Expr, Op, Parameter, Type};
use crate::map::clouds::huawei::{self, SERVICE_NAME};
use crate::map::clouds::huaweicloud::{Huaweicloud, zone_at};
use crate::map::clouds::passwords::limited_password;
use crate::map::clouds::{disks, images, names, zones};
use crate::map::engine::mapper::EmittedResource;
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Attributes, Choice, Each, Labels, Link, LowerContext, Wanted};
use crate::map::services::accessory::lower::key_pair_by;
use crate::map::services::address::Bandwidth;
use crate::map::services::address::lower::{metering_word, required_megabits};
use crate::map::services::firewall::ids::firewall_ids;
use crate::map::services::server::first_boot::FirstBoot;
use crate::map::services::server::huaweicloud::{flavor, image_like, outside_subnet};
use crate::map::services::server::lower::password_at_boot;
use crate::map::services::server::user_data::{boot_script, encoded_user_data, is_windows};
use crate::report::Code;
use crate::source::Span;

const MOST_SERVERS: i64 = 300;
const MOST_POOLS: usize = 6;

impl LowerScaling for Huaweicloud {
    fn group(&self, group: Group, out: &mut LowerContext) -> Attributes {
        let Group {
            labels,
            network,
            subnets,
            least,
            most,
            desired,
            cooldown_seconds,
            removal,
            balances_zones,
            duties: _,
            gathered,
        } = group;
        let Gathered { template, keeps_data_disks, is_active, awaits, zones, seats } = gathered;
        let (Labels { name, description, tags }, span) = (labels, out.span());
        let subnet = first_subnet(subnets, zones.is_empty(), out);
        let mut group = out.begin("huaweicloud_as_group");
        group.set("scaling_group_name", names::required(name, &SERVICE_NAME, out));
        group.set("description", description);
        group.set("scaling_configuration_id", out.required_id(template, "scaling configuration"));
        group.set("enable", is_active.unwrap_or(out.literal(false)));
        for (key, size) in [("min", Some(least)), ("max", Some(most)), ("desire", desired)] {
            group.set(
                &format!("{key}_instance_number"),
                size.map(|size| out.bounded(size, 0..=MOST_SERVERS, "servers")),
            );
        }
        group.set("cool_down_time", cooldown_seconds);
        group.set("instance_terminate_policy", removal_policy(removal));
        group.set("multi_az_scaling_policy", word(&balances_zones, "EQUILIBRIUM_DISTRIBUTE", "PICK_FIRST"));
        // Left to the cloud, it may be one that lacks the flavor, or the servers that are to join.
        let zones = if zones.is_empty() { vec![Choice::opaque(Expr::absent(span))] } else { zones };
        let mut zones: Vec<_> = zones.into_iter().map(|zone| zones::required(zone, &zone_at, out)).collect();
        zones.dedup();
        group.set("availability_zones", Expr::list(zones, span));
        let subnet = Link(out.required_id(subnet, "subnet"));
        let network = match network {
            Some(network) => out.required_id(Some(network), "VPC"),
            None => {
                out.read(&subnet, Attribute::Network, &|subnet, out| outside_subnet(subnet, "vpc_id", out))
            }
        };
        group.set("vpc_id", network);
        group.set("networks", Expr::list([Expr::record([("id", subnet.0)], span)], span));
        // With a balancer, the default is to replace a server that fails its check.
        group.set_value("health_periodic_audit_method", "NOVA_AUDIT");
        group.set_value("delete_instances", "yes");
        // Otherwise the provider refuses to delete or replace a group whose least size is above zero.
        group.set_value("force_delete", true);
        group.set_value("delete_publicip", true);
        group.set_value("delete_volume", !keeps_data_disks);
        group.set("tags", tags);
        if seats.len() > MOST_POOLS {
            out.report(
                Code::TargetLimit,
                span,
                format!("a group on Huawei Cloud serves at most {MOST_POOLS} listeners"),
            );
        }
        let seats = seats.into_iter().take(MOST_POOLS).map(|each| {
            each.map(|seat| {
                let pool = out.read(&seat.listener, Attribute::Pool, &|_, out| out.required_id(None, "pool"));
                Expr::record([("pool_id", pool), ("protocol_port", seat.port), ("weight", seat.weight)], span)
            })
        });
        group.set("lbaas_listeners", Each::joined(seats));
        group.depends_on.extend(awaits.into_iter().map(|resource| Dependency { resource, copy: None, span }));
        out.emit_with(group, &[(Attribute::Id, "id"), (Attribute::Name, "scaling_group_name")])
    }

    fn template(&self, template: Template, out: &mut LowerContext) -> EmittedResource {
        let Template {
            name,
            group: _,
            zone,
            machine,
            image,
            firewalls,
            public_access,
            system_disk,
            data_disks,
            keeps_data_disks: _,
            password,
            key_pair,
            user_data,
            weight,
        } = template;
        let span = out.span();
        out.omit(weight, "the group tells the weight of its servers to each pool");
        let login = login([password, user_data], key_pair, is_windows(&image, out), out);
        let least = huawei::LEAST_SYSTEM_GIGABYTES;
        let system_disk = [
            ("disk_type", out.literal("SYS")),
            ("volume_type", disks::class(system_disk.class, out)),
            (
                "size",
                disks::gigabytes(system_disk.gigabytes, least, out)
                    .unwrap_or(Expr::absent(span))
                    .or_value(least),
            ),
        ];
        let kind = [("disk_type", out.literal("DATA"))];
        let data_disks =
            disks::records(data_disks, ["volume_type", "size"], huawei::LEAST_DATA_GIGABYTES, &kind, out);
        let disks = Expr::list([Expr::record(system_disk, span)], span).with(Op::Append, data_disks);
        let zone = zone.map_or(Expr::absent(span), |zone| zones::required(zone, &zone_at, out));
        let mut settings = vec![
            ("flavor", flavor(machine, &zone, out)),
            ("image", images::image_id(image, &image_like, out)),
            ("security_group_ids", firewall_ids(firewalls, out)),
            ("disk", disks),
        ];
        settings.extend(login);
        settings.extend(
            public_access.map(|(when, bandwidth)| ("public_ip", public_ip(bandwidth, out).only_if(when))),
        );
        let mut configuration = out.begin("huaweicloud_as_configuration");
        configuration.set("scaling_configuration_name", names::required(name, &SERVICE_NAME, out));
        configuration.set("instance_config", Expr::record(settings, span));
        out.emit(configuration)
    }

    fn recruit(&self, group: Expr, server: Expr, out: &mut LowerContext) {
        let mut attachment = out.begin("huaweicloud_as_instance_attach");
        attachment.set("scaling_group_id", group);
        attachment.set("instance_id", server);
        out.emit(attachment);
    }

    fn trigger(&self, trigger: Trigger, out: &mut LowerContext) -> Attributes {
        let Trigger { name, mut description, is_enabled, event, named: _, steps } = trigger;
        let name = names::required(name, &SERVICE_NAME, out);
        let (kind, key, cause) = match event {
            Event::Once(time) => {
                ("SCHEDULED", "scheduled_policy", Expr::record([("launch_time", time)], out.span()))
            }
            Event::Daily { first, until } => ("RECURRENCE", "scheduled_policy", daily(first, until, out)),
            Event::Load(load) => ("ALARM", "alarm_id", alarm(*load, name.clone(), description.take(), out)),
        };
        out.lose(description, "a description");
        let mut ids = Vec::new();
        for Step { name: own_name, group, amount, is_total, is_percentage, cooldown_seconds } in steps {
            out.omit(own_name, "a policy has the name of its task");
            let mut policy = out.begin("huaweicloud_as_policy");
            policy.set("scaling_policy_name", name.clone());
            policy.set("scaling_group_id", out.required_id(Some(group), "scaling group"));
            policy.set_value("scaling_policy_type", kind);
            policy.set(key, cause.clone());
            policy.set("action", word(&is_enabled, "resume", "pause"));
            policy.set("cool_down_time", cooldown_seconds);
            policy.set("scaling_policy_action", action(amount, is_total, is_percentage));
            ids.push(out.emit(policy).attribute("id"));
        }
        let id = if kind == "ALARM" { Some(cause) } else { ids.into_iter().next() };
        Vec::from_iter(id.map(|id| (Attribute::Id, id)))
    }
}

/// The settings for logging in and for the first boot. Only user data can give a Linux server a password.
fn login(
    [password, user_data]: [Option<Expr>; 2],
    key_pair: Option<Link>,
    mut is_windows: bool,
    out: &mut LowerContext,
) -> Vec<(&'static str, Expr)> {
    let at_boot = password_at_boot(password.as_ref(), key_pair.as_ref(), out);
    let is_sure = |value: &Option<Expr>| value.as_ref().is_some_and(|value| !value.may_be_absent());
    let (has_password, idle) =
        (is_sure(&at_boot), at_boot.iter().filter(|_| !is_windows).map(|_| out.literal("#!/bin/sh\n")));
    let user_data =
        user_data.into_iter().chain(idle).reduce(|own, idle| out.cx.env.is_given(&own).choose(own, idle));
    let user_data = user_data.map(|text| out.cx.env.simplify(text));
    let boot = FirstBoot { password: at_boot, awaits_address: None, user_data, commands: &[] };
    let user_data = boot_script(boot, &mut is_windows, out);
    let mut settings = Vec::from_iter(encoded_user_data(user_data, out).map(|text| ("user_data", text)));
    let key_pair = key_pair_by(key_pair, "name", out);
    match password {
        Some(password) if is_windows => {
            settings.extend(
                limited_password(Some(password), &huawei::SERVER_PASSWORD, out)
                    .map(|text| ("admin_pass", text)),
            );
            settings.extend(key_pair.map(|name| ("key_name", name)));
        }
        Some(_) if has_password || key_pair.is_some() => {
            out.omit(password.filter(|_| !has_password), "a key pair turns the password off");
            settings.extend(key_pair.map(|name| ("key_name", name)));
        }
        _ => settings.push(("key_name", key_pair_or_input(key_pair, out.span(), out))),
    }
    settings
}

fn key_pair_or_input(key_pair: Option<Expr>, span: Span, out: &mut LowerContext) -> Expr {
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

/// Each further network of a group would be another interface of its servers.
fn first_subnet(subnets: Vec<Each<Link>>, zones_are_unknown: bool, out: &mut LowerContext) -> Option<Link> {
    if zones_are_unknown {
        out.report(
            Code::Chosen,
            out.span(),
            "the zones of the group's subnets are not known, so its servers are in the first zone",
        );
    }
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

fn removal_policy(Removal { prefers_outdated, takes_newest }: Removal) -> Expr {
    let outdated = word(&takes_newest, "OLD_CONFIG_NEW_INSTANCE", "OLD_CONFIG_OLD_INSTANCE");
    prefers_outdated.choose(outdated, word(&takes_newest, "NEW_INSTANCE", "OLD_INSTANCE"))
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

fn action(amount: Expr, is_total: Expr, is_percentage: Expr) -> Expr {
    let (span, shrinks) = (amount.span, amount.clone().with_value(Op::Less, 0));
    let size =
        shrinks.clone().choose(amount.constant(0).with(Op::Subtract, [amount.clone()]), amount.clone());
    let settings = [
        ("operation", is_total.choose(amount.constant("SET"), word(&shrinks, "REMOVE", "ADD"))),
        ("instance_number", size.clone().only_if(is_percentage.clone().not())),
        ("instance_percentage", size.only_if(is_percentage)),
    ];
    Expr::record(settings, span)
}

fn daily(first: Expr, until: Option<Expr>, out: &mut LowerContext) -> Expr {
    let time = first
        .clone()
        .with_value(Op::Split, "T")
        .index(1)
        .with(Op::Replace, [out.literal("Z"), out.literal("")]);
    let until =
        until.unwrap_or_else(|| out.input(&Expr::absent(first.span), &Wanted::vital("end time"), None));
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
        ("count", out.bounded(periods, 1..=5, "periods")),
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
