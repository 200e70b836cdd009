//! Redis.

use super::admission::{admits_everyone, client_ranges, refuse_members};
use super::huaweicloud_standby::Zones;
use super::lower::{LowerCaches, Lowered};
use super::values::{cache_size, cache_version};
use super::{AccessList, Cache, CacheAccount, Placement};
use crate::ir::{Expr, Kind, Op, Resource, Type};
use crate::map::clouds::huawei::SERVICE_NAME;
use crate::map::clouds::huaweicloud::{Huaweicloud, bill};
use crate::map::clouds::names::service_name;
use crate::map::clouds::passwords::{PasswordLimit, limited_password, vital_password};
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Choice, Labels, LowerContext, Pick, Reading, Spelling, Wanted};
use crate::report::Code;
use crate::value::Value;

const PASSWORD: PasswordLimit =
    PasswordLimit { length: 8..=32, symbols: "~!@#$^&*()-_=+|{}:,<.>/?", needs_each_kind: false };
const GIGABYTES: [&str; 10] = ["0.125", "0.25", "0.5", "1", "2", "4", "8", "16", "32", "64"];
const MOST_RANGES_IN_A_LIST: usize = 20;
const MOST_LISTS: usize = 4;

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
        let zones = zones.sought(out);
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
    out.translate(choice, &Wanted::vital("cache class"), &like)
}

/// Without a whitelist the whole VPC may connect, which is also the only way to say so.
fn set_whitelist(instance: &mut Resource, mut admission: AccessList, out: &mut LowerContext) {
    for list in admission.lists.extract_if(.., |list| list.late.is_some()).collect::<Vec<_>>() {
        for client in list.clients {
            let message =
                "these clients are not admitted: they need the cache, which is created with its whitelist";
            out.cx
                .diagnostics
                .add(Code::Closed, client.item.written().span, message)
                .help("add their addresses by hand");
        }
    }
    refuse_members(&admission, out);
    let is_limited = out.cx.env.simplify(admits_everyone(&admission, out).not());
    instance.set("whitelist_enable", is_limited.clone());
    if is_limited.as_bool() == Some(false) {
        return admission
            .clients()
            .for_each(|client| out.omit(Some(client.item.written().clone()), "the whole VPC is admitted"));
    }
    let (ranges, span) = (client_ranges(&admission, out), out.span());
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

impl LowerCaches for Huaweicloud {
    fn cache(&self, cache: Cache, out: &mut LowerContext) -> Lowered {
        let Cache { labels, version, size, placement, standby, password, eviction, admission, billing } =
            cache;
        let (Labels { name, description, tags }, Placement { zone, network, subnet }) = (labels, placement);
        let version = cache_version(version, out);
        let mut capacity = cache_size(
            size,
            GIGABYTES.map(Value::from).to_vec(),
            &|size, _| {
                let size = size.rounded_up(128)?.gibibytes().to_string();
                GIGABYTES.contains(&size.as_str()).then(|| Spelling::Name(size.into()))
            },
            out,
        );
        capacity.rewrite(&mut |node| {
            if let Kind::Hole(input) = &mut node.kind {
                input.ty = Type::NUMBER;
                input.description += &format!(" One of {}.", GIGABYTES.join(", "));
            }
        });
        let has_standby = standby.exists.clone();
        let zones = Zones::of(zone, standby, out);
        let mut instance = out.begin("huaweicloud_dcs_instance");
        instance.set("name", service_name(name, "redis", &SERVICE_NAME, out));
        instance.set("description", description);
        instance.set("tags", tags);
        instance.set_value("engine", "Redis");
        instance.set("flavor", flavor(&capacity, &version, &has_standby, &zones, out));
        instance.set("engine_version", version);
        instance.set("capacity", capacity);
        // The provider reads a zone back once, and would move the standby at every apply.
        instance.set("availability_zones", zones.distinct(out));
        instance.set("vpc_id", out.required_id(network, "VPC"));
        instance.set("subnet_id", out.required_id(subnet, "subnet"));
        instance.set("password", vital_password(password, &PASSWORD, out));
        bill(&mut instance, &billing, out);
        set_whitelist(&mut instance, admission, out);
        let setting = |policy: Expr| {
            let members = [("id", policy.constant("2")), ("name", policy.constant("maxmemory-policy"))];
            let is_given = out.cx.env.is_given(&policy);
            Expr::record(members.into_iter().chain([("value", policy)]), out.span()).only_if(is_given)
        };
        instance.set("parameters", eviction.map(setting));
        let mut facts = out.emit_with(
            instance,
            &[
                (Attribute::Id, "id"),
                (Attribute::Name, "name"),
                (Attribute::Hostname, "domain_name"),
                (Attribute::PrivateIp, "private_ip"),
                (Attribute::Network, "vpc_id"),
            ],
        );
        facts.push((Attribute::Port, out.literal(Cache::PORT)));
        Ok(facts)
    }

    fn cache_account(&self, account: CacheAccount, out: &mut LowerContext) -> Lowered {
        let CacheAccount { cache, name, password, description, can_write } = account;
        let mut resource = out.begin("huaweicloud_dcs_account");
        resource.set("instance_id", out.required_id(cache, "cache"));
        resource.set("account_name", name);
        resource.set("account_password", limited_password(password, &PASSWORD, out));
        resource.set("account_role", word(&can_write, "write", "read"));
        resource.set("description", description);
        Ok(out.emit_with(resource, &[(Attribute::Id, "instance_id"), (Attribute::Name, "account_name")]))
    }
}
