//! Writes scaling groups for Alibaba Cloud.

use std::mem::take;

use super::write::Writer;
use super::{Adjustment, Backend, Event, Group, Load, Template, Trigger};
use crate::ir::Expr;
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::alibaba::{LEAST_GIGABYTES, METERING};
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::clouds::images;
use crate::map::clouds::names::NameLimit;
use crate::map::clouds::{disks, names};
use crate::map::engine::EmittedResource;
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::lower::values::word;
use crate::map::model::{Attribute, Attributes, Each, LowerContext, Wanted, find};
use crate::map::services::firewall::firewall_ids;
use crate::map::services::key_pair::key_pair_by;
use crate::map::services::server::alibaba::{
    disk_records, image_like, instance_type, search_zone, user_data,
};

const NAME: NameLimit = NameLimit { punctuation: "_-.", length: 64 };

impl Writer for Alibaba {
    fn names_template(&self) -> bool {
        false
    }

    fn group(&self, group: &mut Group, out: &mut LowerContext) -> Attributes {
        let mut draft = Draft::begin("ALIYUN::ESS::ScalingGroup", out);
        draft.set("ScalingGroupName", names::fit(group.labels.name.take(), &NAME, out));
        draft.set("Tags", group.labels.tags.take());
        out.omit(group.network.take().map(|network| network.0), "the subnets decide the VPC");
        draft.set("VSwitchIds", out.ids(take(&mut group.subnets), "subnet", |id| id));
        draft.set("MinSize", group.least.take());
        draft.set("MaxSize", group.most.take());
        draft.set("DesiredCapacity", group.desired.take());
        draft.set("DefaultCooldown", group.cooldown_seconds.take());
        draft.set("MultiAZPolicy", word(&group.balances_zones.take(), "BALANCE", "PRIORITY"));
        let by_age = word(&group.removes_newest.take(), "NewestInstance", "OldestInstance");
        let [both, one] = [vec![out.literal("OldestScalingConfiguration"), by_age.clone()], vec![by_age]]
            .map(|all| Expr::list(all, out.span()));
        draft.set("RemovalPolicys", group.removes_outdated.take().choose(both, one));
        let resolved = take(&mut group.resolved);
        resolved.depends_on.into_iter().for_each(|earlier| draft.resource.wait_for(earlier));
        let attributes = draft.emit_with(&[(Id, "Ref"), (Name, "ScalingGroupName")], out);
        let id = find(&attributes, Id);
        // For the provider, the configuration switches its group on.
        if let Some((template, is_active)) = resolved.template.zip(resolved.is_active).filter(|_| is_ros(out))
        {
            let out = &mut out.part("activation", is_active);
            let mut activation = out.begin("ALIYUN::ESS::ScalingGroupEnable");
            activation.set("ScalingGroupId", id.clone());
            activation.set("ScalingConfigurationId", out.id(template, "scaling configuration"));
            out.emit(activation);
        }
        join_pools(id, resolved.backends, out);
        attributes
    }

    fn template(&self, template: &mut Template, out: &mut LowerContext) -> EmittedResource {
        let image = images::image_id(template.image.take(), &image_like, out);
        let disk_class = disks::class(template.system_disk.class.take(), out);
        let zone = template.zone.take().and_then(|zone| search_zone(zone, true, out));
        let machine = instance_type(template.machine.take(), zone, Some(&image), &disk_class, out);
        let mut draft = Draft::begin("ALIYUN::ESS::ScalingConfiguration", out);
        draft.set("ScalingGroupId", out.required_id(Some(template.group.take()), "scaling group"));
        draft.set("ScalingConfigurationName", names::fit(template.name.take(), &NAME, out));
        draft.set("InstanceTypes", Expr::list([machine], out.span()));
        draft.set("ImageId", image);
        draft.set("SecurityGroupIds", firewall_ids(template.firewalls.take(), out));
        draft.set("SystemDiskCategory", disk_class);
        draft.set(
            "SystemDiskSize",
            disks::gigabytes(template.system_disk.gigabytes.take(), LEAST_GIGABYTES, out),
        );
        if let Some(encryption) = template.system_disk.encryption.take() {
            draft.set("SystemDiskKMSKeyId", encryption.named_key(out));
            draft.set("SystemDiskEncrypted", encryption.when);
        }
        let lifetime = [("DeleteWithInstance", out.literal(!template.keeps_data_disks))];
        draft.set("DiskMappings", disk_records(&mut template.data_disks, LEAST_GIGABYTES, &lifetime, out));
        if let Some(address) = template.public_address.take() {
            let metering =
                address.bandwidth.is_metered.map(|is_metered| word(&is_metered, METERING[0], METERING[1]));
            draft.set("InternetChargeType", metering.map(|word| word.only_if(address.when.clone())));
            draft.set(
                "InternetMaxBandwidthOut",
                address.bandwidth.megabits.map(|megabits| megabits.only_if(address.when)),
            );
        }
        draft.set("Password", template.password.take());
        draft.set("KeyPairName", key_pair_by(template.key_pair.take(), "name", out));
        draft.set("UserData", user_data(template.user_data.take(), out));
        if let Some(is_active) = template.is_active.take().filter(|_| !is_ros(out)) {
            draft.set_value("active", true);
            draft.set("enable", is_active);
            // Otherwise the provider refuses to delete the last configuration of a group.
            draft.set_value("force_delete", true);
        }
        draft.emit(out)
    }

    fn attach(&self, group: Expr, server: Expr, out: &mut LowerContext) {
        let mut attachment = Draft::begin("ALIYUN::ESS::ScalingGroupEnable", out);
        attachment.set("ScalingGroupId", group);
        attachment.set("InstanceIds", Expr::list([server], out.span()));
        attachment.emit(out);
    }

    fn trigger(&self, trigger: &mut Trigger, out: &mut LowerContext) -> Attributes {
        let rules: Vec<_> = trigger
            .adjustments
            .iter_mut()
            .map(|adjustment| rule(adjustment, &mut out.part("rule", out.literal(true))))
            .collect();
        let (name, is_enabled) =
            (names::fit(trigger.labels.name.take(), &NAME, out), trigger.is_enabled.take());
        let (first, until) = match trigger.event.clone() {
            Event::Once(time) => (time, None),
            Event::Daily { first, until } => (
                first,
                Some(until.unwrap_or_else(|| {
                    out.input(&Expr::absent(out.span()), &Wanted::required("end of the schedule"), None)
                })),
            ),
            Event::Load(load) => {
                return alarm(*load, [name, trigger.labels.description.take()], rules, is_enabled, out);
            }
        };
        let mut task = Draft::begin("ALIYUN::ESS::ScheduledTask", out);
        task.set("ScheduledTaskName", name);
        task.set("Description", trigger.labels.description.take());
        task.set("ScheduledAction", rules.into_iter().next());
        task.set("LaunchTime", first);
        task.set("TaskEnabled", is_enabled);
        if let Some(until) = until {
            task.set_value("RecurrenceType", "Daily");
            task.set_value("RecurrenceValue", "1");
            task.set("RecurrenceEndTime", until);
        }
        task.emit_with(&[(Id, "Ref")], out)
    }
}

/// One resource lists all pools of a group.
fn join_pools(group: Option<Expr>, backends: Vec<Each<Backend>>, out: &mut LowerContext) {
    let (span, out) = (out.span(), &mut out.part("pools", out.literal(true)));
    let (type_name, [id, force, list, balancer, pools], keys) = match is_ros(out) {
        true => (
            "ALIYUN::ESS::VServerGroupAttachment",
            ["ScalingGroupId", "ForceAttach", "VServerGroups", "LoadBalancerId", "VServerGroupAttributes"],
            ["VServerGroupId", "Port", "Weight"],
        ),
        false => (
            "alicloud_ess_scalinggroup_vserver_groups",
            ["scaling_group_id", "force", "vserver_groups", "loadbalancer_id", "vserver_attributes"],
            ["vserver_group_id", "port", "weight"],
        ),
    };
    let mut record = |Backend { listener, port, weight }| {
        let [owner, pool] = [Attribute::Balancer, Attribute::Pool]
            .map(|wanted| out.read(&listener, wanted, &|_, out| out.required_id(None, "pool")));
        Expr::record(
            [
                (balancer, owner),
                (pools, Expr::list([Expr::record(keys.into_iter().zip([pool, port, weight]), span)], span)),
            ],
            span,
        )
    };
    let Some(records) = Each::joined(backends.into_iter().map(|each| each.map(&mut record))) else { return };
    let mut attachment = out.begin(type_name);
    attachment.set(id, group);
    attachment.set_value(force, true);
    attachment.set(list, records);
    out.emit(attachment);
}

/// Emits a rule, and gives the name by which a task runs it.
fn rule(adjustment: &mut Adjustment, out: &mut LowerContext) -> Expr {
    let by_change =
        word(&adjustment.is_percentage.take(), "PercentChangeInCapacity", "QuantityChangeInCapacity");
    let mut rule = Draft::begin("ALIYUN::ESS::ScalingRule", out);
    rule.set("ScalingGroupId", out.required_id(Some(adjustment.group.take()), "scaling group"));
    rule.set("ScalingRuleName", names::fit(adjustment.name.take(), &NAME, out));
    rule.set("AdjustmentType", adjustment.is_total.take().choose(out.literal("TotalCapacity"), by_change));
    rule.set("AdjustmentValue", adjustment.amount.take());
    rule.set("Cooldown", adjustment.cooldown_seconds.take());
    rule.emit_for("ScalingRuleAri", out)
}

fn alarm(
    load: Load,
    [name, description]: [Option<Expr>; 2],
    rules: Vec<Expr>,
    is_enabled: Expr,
    out: &mut LowerContext,
) -> Attributes {
    // ROS cannot create an alarm that is off.
    let out = &mut out.part("", if is_ros(out) { is_enabled.clone() } else { out.literal(true) });
    let extreme = word(&load.statistic.clone().equals("max"), "Maximum", "Minimum");
    let mut alarm = Draft::begin("ALIYUN::ESS::AlarmTask", out);
    alarm.set("Name", name);
    alarm.set("Description", description);
    alarm.set("ScalingGroupId", out.required_id(Some(load.group), "scaling group"));
    alarm.set("AlarmAction", Expr::list(rules, out.span()));
    alarm.set_value("MetricName", "CpuUtilization");
    alarm.set_value("Period", 300);
    alarm.set("Statistics", load.statistic.equals("average").choose(out.literal("Average"), extreme));
    alarm.set("ComparisonOperator", load.comparison);
    alarm.set("Threshold", load.threshold);
    alarm.set("EvaluationCount", load.periods);
    alarm.set("enable", Some(is_enabled).filter(|_| !is_ros(out)));
    alarm.emit_with(&[(Id, "Ref")], out)
}
