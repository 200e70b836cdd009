//! Redis on Huawei Cloud.

use super::write::{Writer, take_version};
use super::{Account, Cache, CacheSize, PORT};
use crate::ir::{Expr, Kind, Op, Resource, Type};
use crate::map::clouds::aos::{Aos, described};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::huawei::SERVICE_NAME;
use crate::map::clouds::huaweicloud::{Huaweicloud, bill};
use crate::map::clouds::names::service_name;
use crate::map::clouds::passwords::{PasswordLimit, limited_password, vital_password};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Hostname, Id, Name, Network, Port, PrivateIp};
use crate::map::model::Cardinality::First;
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Choice, Lifter, LowerContext, Pick, Readers, Reading, Spelling, Wanted};
use crate::map::services::access_list::AccessList;
use crate::map::services::managed::huawei::{Zones, set_network};
use crate::map::services::managed::{Placement, Standby, Version};
use crate::report::Code;
use crate::value::Value;

pub const AOS: Readers = &[("HuaweiCloud.DCS.Redis", cache)];

const PASSWORD: PasswordLimit =
    PasswordLimit { length: 8..=32, symbols: "~!@#$^&*()-_=+|{}:,<.>/?", needs_each_kind: false };
const GIGABYTES: [&str; 10] = ["0.125", "0.25", "0.5", "1", "2", "4", "8", "16", "32", "64"];
const MOST_RANGES_IN_A_LIST: usize = 20;
const MOST_LISTS: usize = 4;

fn cache(lifter: &mut Lifter, props: &mut Props) {
    lifter.report(Code::Chosen, props.span, "AOS names no version of Redis, so the result runs 5.0");
    let firewall = lifter.link(props, "securityGroupId");
    if firewall.is_none() {
        let finding =
            lifter.cx.diagnostics.add(Code::Closed, props.span, "without a group, the cache admits nobody");
        finding.help("add its clients to its whitelist");
    }
    let has_standby = lifter.is_among(props.take_or("instanceMode", "single"), &["HA"], &["single"]);
    let standby = Standby::read(lifter, props, has_standby, "availablityZone2");
    let cache = Cache {
        labels: described(lifter, props),
        version: lifter.choice(Some(Expr::literal("5.0", props.span)), &Version::parse),
        size: lifter.choice(props.text("capacity"), &CacheSize::parse),
        placement: Placement::read(lifter, props, ["availablityZone1", "vpcId", "subnetId"]),
        standby,
        password: lifter.text(props, "password"),
        eviction: None,
        access: AccessList { lists: Vec::new(), firewall },
        billing: Billing::postpaid(props.span),
    };
    lifter.add(cache, &[("refID", Id, First), ("refName", Name, First), ("refIP", PrivateIp, First)]);
}

impl Writer for Aos {
    /// No document shows how a cache is given its subnet and its password.
    fn cache(&self, _: &mut Cache, _: &mut LowerContext) -> Option<Attributes> {
        None
    }
}

impl Writer for Huaweicloud {
    fn cache(&self, cache: &mut Cache, out: &mut LowerContext) -> Option<Attributes> {
        let (version, capacity) = (take_version(cache, out), capacity(cache.size.take(), out));
        let zones = Zones::of(cache.placement.zone.take(), &mut cache.standby, out);
        let mut instance = out.begin("huaweicloud_dcs_instance");
        instance.set("name", service_name(cache.labels.name.take(), "redis", &SERVICE_NAME, out));
        instance.set("description", cache.labels.description.take());
        instance.set("tags", cache.labels.tags.take());
        instance.set_value("engine", "Redis");
        instance.set("flavor", flavor(&capacity, &version, &cache.standby.exists, &zones, out));
        instance.set("engine_version", version);
        instance.set("capacity", capacity);
        // The provider reads a zone back once, and would move the standby at every apply.
        instance.set("availability_zones", zones.distinct(out));
        set_network(&mut instance, &mut cache.placement, out);
        instance.set("password", vital_password(cache.password.take(), &PASSWORD, out));
        bill(&mut instance, &cache.billing.take(), out);
        set_whitelist(&mut instance, &mut cache.access, out);
        let setting = |policy: Expr| {
            let members = [("id", policy.constant("2")), ("name", policy.constant("maxmemory-policy"))];
            let is_given = out.cx.env.is_given(&policy);
            Expr::record(members.into_iter().chain([("value", policy)]), out.span()).only_if(is_given)
        };
        instance.set("parameters", cache.eviction.take().map(setting));
        let mut attributes = out.emit_with(
            instance,
            &[
                (Id, "id"),
                (Name, "name"),
                (Hostname, "domain_name"),
                (PrivateIp, "private_ip"),
                (Network, "vpc_id"),
            ],
        );
        attributes.push((Port, out.literal(PORT)));
        Some(attributes)
    }

    fn account(&self, account: &mut Account, out: &mut LowerContext) -> Option<Attributes> {
        let mut resource = out.begin("huaweicloud_dcs_account");
        resource.set("instance_id", out.required_id(account.cache.take(), "cache"));
        resource.set("account_name", account.name.take());
        resource.set("account_password", limited_password(account.password.take(), &PASSWORD, out));
        resource.set("account_role", word(&account.can_write, "write", "read"));
        resource.set("description", account.description.take());
        Some(out.emit_with(resource, &[(Id, "instance_id"), (Name, "account_name")]))
    }
}

/// The size in GB.
fn capacity(size: Choice<CacheSize>, out: &mut LowerContext) -> Expr {
    let wanted =
        Wanted { among: GIGABYTES.map(Value::from).to_vec(), ..Wanted::required("cache size in GB") };
    let mut capacity = out.translate(size, &wanted, &|size, _| {
        let size = size.rounded_up(128)?.gibibytes().to_string();
        GIGABYTES.contains(&size.as_str()).then(|| Spelling::Name(size.into()))
    });
    capacity.rewrite(&mut |node| {
        if let Kind::Hole(input) = &mut node.kind {
            input.ty = Type::NUMBER;
            input.description += &format!(" One of {}.", GIGABYTES.join(", "));
        }
    });
    capacity
}

/// Looks up a flavor that is on sale in all of `zones`.
fn flavor(
    capacity: &Expr,
    version: &Expr,
    has_standby: &Expr,
    zones: &Zones,
    out: &mut LowerContext,
) -> Expr {
    let like = |_: &&str, out: &LowerContext| {
        let mut flavors = Resource::new(&out.origin.name, "data.huaweicloud_dcs_flavors", out.span());
        flavors.set("capacity", out.filter(capacity)?);
        flavors.set("engine_version", out.filter(version)?);
        flavors.set("cache_mode", out.filter(&word(has_standby, "ha", "single"))?);
        flavors.set_value("cpu_architecture", "x86_64");
        let zones = zones.filters(out);
        let is_on_sale = move |flavor: Expr| {
            let is_enterprise = flavor.clone().index("name").with_value(Op::Matches, r"\.ent");
            let offered = flavor.index("available_zones");
            let tests = zones.iter().flatten().map(|zone| offered.clone().with(Op::Contains, [zone.clone()]));
            tests.fold(is_enterprise.not(), Expr::and)
        };
        // By name, the flavor with the fewest replicas comes first.
        Some(Spelling::search(flavors, "flavors", Pick::FirstByName, move |found| {
            found.comprehend(|flavor, _| (Some(is_on_sale(flavor.clone())), None, flavor.index("name")))
        }))
    };
    let choice =
        Choice { written: Expr::absent(capacity.span), reading: Reading::Known("a cache of this size") };
    out.translate(choice, &Wanted::required("cache class"), &like)
}

/// Without a whitelist the whole VPC may connect, which is also the only way to say so.
fn set_whitelist(instance: &mut Resource, access: &mut AccessList, out: &mut LowerContext) {
    for list in access.lists.extract_if(.., |list| list.late.is_some()) {
        for client in list.clients {
            let message =
                "these clients are not admitted: they need the cache, which is created with its whitelist";
            out.cx
                .diagnostics
                .add(Code::Closed, client.item.written().span, message)
                .help("add their addresses by hand");
        }
    }
    access.refuse_members(out);
    let is_limited = out.cx.env.simplify(access.admits_everyone(out).not());
    instance.set("whitelist_enable", is_limited.clone());
    if is_limited.as_bool() == Some(false) {
        return access
            .clients()
            .for_each(|client| out.omit(Some(client.item.written().clone()), "the whole VPC is admitted"));
    }
    let (ranges, span) = (access.ranges(out), out.span());
    let mut lists = match ranges.as_fixed_list() {
        Some(all) => all.chunks(MOST_RANGES_IN_A_LIST).map(|some| Expr::list(some.to_vec(), span)).collect(),
        None => vec![ranges],
    };
    if let Some(beyond) = lists.get(MOST_LISTS).and_then(|list| list.as_fixed_list()?.first()) {
        let most = MOST_LISTS * MOST_RANGES_IN_A_LIST;
        let message = format!("only the first {most} clients are admitted, as a cache takes no more");
        out.cx.diagnostics.add(Code::Closed, beyond.span, message).help("join them into wider ranges");
        lists.truncate(MOST_LISTS);
    }
    let named = lists.into_iter().enumerate().map(|(position, list)| {
        let name = out.literal(format!("clients{}", position + 1));
        Expr::record([("group_name", name), ("ip_address", list)], span)
    });
    instance.set("whitelists", Expr::list(named, span).only_if(is_limited));
}
