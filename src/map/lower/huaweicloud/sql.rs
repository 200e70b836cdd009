//! Database instances, and what is in them.

use super::standby::Zones;
use super::{Huaweicloud, bill, zone_at};
use crate::ir::{Expr, Op, Resource};
use crate::map::lower::data::{LowerSql, Lowered, Owner, Ports, needs_dedicated_cores, smallest_that_holds};
use crate::map::lower::forms::word;
use crate::map::lower::huawei::{self, SERVICE_NAME, SQL_PASSWORD};
use crate::map::lower::values::{Pick, Spelling};
use crate::map::lower::{Facts, LowerServers, Site, find};
use crate::map::model::data::Placement;
use crate::map::model::sql::{
    Account, Database, ENGINES, Grant, Instance, MYSQL, POSTGRESQL, ROOT, Replica, SqlNode, SqlSize,
};
use crate::map::model::{Address, Bandwidth, Billing, Each, Fact, Labels};
use crate::report::Code;

/// What a flavor must suit.
struct Shape<'a> {
    engine: &'a Expr,
    version: &'a Expr,
    mode: Expr,
    storage: &'a Expr,
    zones: &'a Zones,
}

fn flavor_like(size: SqlSize, shape: &Shape<'_>, site: &Site<'_, '_>) -> Option<Spelling> {
    let size = smallest_that_holds(size, MYSQL, site).map_or(size, |(offered, _)| offered);
    // Naming the group keeps out the flavors for Arm and for local disks.
    let usual = site.literal(if size.is_dedicated { "dedicated" } else { "general" });
    let with_essd = word(&shape.engine.clone().equals(POSTGRESQL), "rapid", "dedicated");
    let group = site.cx.env.tidy(needs_dedicated_cores(shape.storage).choose(with_essd, usual));
    let mut flavors = Resource::new(&site.source().name, "data.huaweicloud_rds_flavors", site.span());
    flavors.set("db_type", site.filter(shape.engine)?);
    flavors.set("db_version", site.filter(shape.version));
    flavors.set("instance_mode", site.filter(&shape.mode)?);
    flavors.set("group_type", site.filter(&group)?);
    flavors.set_value("vcpus", size.cpus);
    flavors.set_value("memory", size.gibibytes);
    let [first, second] = shape.zones.sought(site);
    flavors.set("availability_zone", first);
    // The provider keeps a flavor that is sold out in that zone, with no zones.
    let is_on_sale = move |flavor: Expr| {
        let in_first = flavor.clone().index("availability_zones").apply(Op::Length).equals(0).not();
        let status = |zone: &Expr| {
            flavor.clone().index("az_status").with(Op::Lookup, [zone.clone(), zone.constant("normal")])
        };
        second.iter().map(|zone| status(zone).equals("normal")).fold(in_first, Expr::and)
    };
    Some(Spelling::search(flavors, "flavors", Pick::FirstByName, move |found| {
        found.comprehend(|flavor, _| (Some(is_on_sale(flavor.clone())), None, flavor.index("name")))
    }))
}

/// Begins an instance or a replica. Gives its version too.
fn begin(
    type_name: &str,
    node: SqlNode,
    mode: Expr,
    (zones, port): (&Zones, &Expr),
    site: &mut Site<'_, '_>,
) -> (Resource, Expr) {
    let SqlNode { labels, engine, version, size, storage, gigabytes, placement: _, admission, billing } =
        node;
    let Labels { name, description, tags } = labels;
    let version = site.sql_version(version);
    let is_shared = size.meanings().iter().any(|size| !size.is_dedicated);
    let storage = site.sql_storage(storage);
    if is_shared && site.cx.env.sample(&needs_dedicated_cores(&storage)) == Some(true.into()) {
        let message = "Huawei Cloud sells storage this fast only with dedicated cores, which cost more";
        site.report(Code::ApproximateValue, storage.span, message);
    }
    let shape = Shape { engine: &engine, version: &version, mode, storage: &storage, zones };
    let mut resource = site.begin(type_name);
    resource.set("name", site.service_name(name, "sql", &SERVICE_NAME));
    resource.set("description", description);
    resource.set("tags", tags);
    resource.set("flavor", site.sql_size(size, Vec::new(), &|size, site| flavor_like(*size, &shape, site)));
    let group = site.own_firewall(&Huaweicloud, None, &admission, &[Ports::tcp(port.clone())]);
    resource.set("security_group_id", group);
    let size = huawei::sql_gigabytes(gigabytes, site).unwrap_or_else(|| site.storage_input());
    let volume = [("type", storage), ("size", size)];
    resource.set("volume", Expr::record(volume, site.span()));
    bill(&mut resource, &billing, site);
    (resource, version)
}

fn emit(resource: Resource, port: Expr, site: &mut Site<'_, '_>) -> Facts {
    let address = "private_ips.0";
    let mut facts =
        site.emit_with(resource, &[(Fact::Id, "id"), (Fact::Hostname, address), (Fact::PrivateIp, address)]);
    facts.push((Fact::Port, port.apply(Op::ToString)));
    facts
}

/// The public address of an instance, or a blank.
fn public_address(instance: Expr, is_public: Expr, site: &mut Site<'_, '_>) -> Option<Expr> {
    if is_public.as_bool() == Some(false) {
        site.omit(Some(is_public).filter(|flag| flag.span != site.span()), "the instance is private");
        return Some(site.literal(""));
    }
    site.report(Code::Chosen, is_public.span, "the public address has 5 Mbit/s, and is paid for by traffic");
    let bandwidth = Bandwidth { megabits: Some(site.literal(5)), is_metered: Some(site.literal(true)) };
    let address = Address { labels: Labels::default(), bandwidth, billing: Billing::postpaid(site.span()) };
    let mut site = site.part("address", is_public.clone());
    let facts = Huaweicloud.address(address, &mut site);
    let mut binding = site.begin("huaweicloud_rds_instance_eip_associate");
    binding.set("instance_id", instance);
    binding.set("public_ip", find(&facts, Fact::PublicIp));
    binding.set("public_ip_id", find(&facts, Fact::Id));
    Some(is_public.choose(site.emit(binding).attribute("public_ip"), site.literal("")))
}

/// Each engine has its own `types`, so an engine that is not constant takes one of each.
/// `fill` is told whether the resource is the one for MySQL. Gives the attribute `name`.
fn by_engine(
    owner: &Owner,
    types: [&str; 2],
    name: &str,
    site: &mut Site<'_, '_>,
    fill: impl Fn(&mut Resource, bool, &mut Site<'_, '_>),
) -> Lowered {
    let (engine, mut names) = (site.engine(&owner.engine, &owner.id), Vec::new());
    for (type_name, own) in types.into_iter().zip(ENGINES) {
        let applies = site.cx.env.tidy(engine.clone().equals(own));
        if applies.as_bool() != Some(false) {
            let mut site = site.part("", applies.clone());
            let mut resource = site.begin(type_name);
            resource.set("instance_id", owner.id.clone());
            fill(&mut resource, own == MYSQL, &mut site);
            names.push((applies, site.emit(resource).attribute(name)));
        }
    }
    let name = names.into_iter().reduce(|(applies, one), (rest, other)| (rest, applies.choose(one, other)));
    Ok(name.map(|(_, name)| (Fact::Name, name)).into_iter().collect())
}

impl LowerSql for Huaweicloud {
    fn has_administrators(&self) -> bool {
        false
    }

    fn takes_variables(&self) -> bool {
        true
    }

    fn instance(&self, instance: Instance, site: &mut Site<'_, '_>) -> Lowered {
        let (effective_port, span) = (instance.port(), site.span());
        let Instance {
            node,
            standby,
            port,
            is_public,
            ignores_case,
            time_zone,
            backup_days,
            variables,
            root_password,
        } = instance;
        let Placement { zone, network, subnet } = node.placement.clone();
        let (engine, has_standby) = (node.engine.clone(), standby.exists.clone());
        let zones = Zones::of(zone, standby, site);
        let mode = word(&has_standby, "ha", "single");
        let (mut resource, version) =
            begin("huaweicloud_rds_instance", node, mode, (&zones, &effective_port), site);
        resource.set("availability_zone", zones.list);
        resource.set("ha_replication_mode", huawei::replication_mode(&engine).only_if(has_standby));
        resource.set("vpc_id", site.required_id(network, "VPC"));
        resource.set("subnet_id", site.required_id(subnet, "subnet"));
        let password =
            site.limited_password(root_password, &SQL_PASSWORD).map(|password| ("password", password));
        let db = [("type", engine.clone()), ("version", version)].into_iter().chain(password);
        resource.set("db", Expr::record(db.chain(port.map(|port| ("port", port))), span));
        if let Some(ignores_case) = ignores_case {
            site.omit(
                Some(ignores_case.clone()).filter(|_| engine.as_str().is_some_and(|own| own != MYSQL)),
                "it is for MySQL",
            );
            resource
                .set("lower_case_table_names", word(&ignores_case, "1", "0").only_if(engine.equals(MYSQL)));
        }
        if time_zone.is_none() {
            site.report(
                Code::Chosen,
                span,
                "the source leaves the time zone to its cloud; the result runs in UTC",
            );
        }
        resource.set("time_zone", time_zone.map(|offset| offset.constant("UTC").with(Op::Concat, [offset])));
        let backups = |days| {
            Expr::record([("keep_days", days), ("start_time", Expr::literal("18:00-19:00", span))], span)
        };
        resource.set("backup_strategy", backup_days.map(backups));
        let record = |pair| Expr::record(["name", "value"].into_iter().zip(pair), span);
        resource.set("parameters", Each::joined(variables.into_iter().map(|variable| variable.map(record))));
        let mut facts = emit(resource, effective_port, site);
        let address = find(&facts, Fact::Id).and_then(|id| public_address(id, is_public, site));
        facts.extend(address.map(|address| (Fact::PublicIp, address)));
        Ok(facts)
    }

    fn replica(&self, Replica { mut node, primary }: Replica, site: &mut Site<'_, '_>) -> Lowered {
        let Placement { zone, network, subnet } = node.placement.clone();
        for link in [network, subnet] {
            site.omit(link.map(|link| link.0), "a replica is in the subnet of its instance");
        }
        let primary = site.required_id(Some(primary), "database instance");
        node.engine = site.engine(&node.engine, &primary);
        let (zone, port, mode) =
            (site.required_zone(zone, &zone_at), node.usual_port(), site.literal("replica"));
        site.omit(Some(node.version.written.clone()), "a replica runs the version of its instance");
        let (mut resource, _) = begin(
            "huaweicloud_rds_read_replica_instance",
            node,
            mode,
            (&Zones::one(zone.clone()), &port),
            site,
        );
        resource.set("primary_instance_id", primary);
        resource.set("availability_zone", zone);
        resource.set("db", Expr::record([("port", port.clone())], site.span()));
        Ok(emit(resource, port, site))
    }

    fn database(&self, owner: &Owner, database: Database, site: &mut Site<'_, '_>) -> Lowered {
        let Database { span: _, name, charset, locale, description } = database;
        let types = ["huaweicloud_rds_mysql_database", "huaweicloud_rds_pg_database"];
        by_engine(owner, types, "name", site, |resource, is_mysql, site| {
            resource.set("name", name.clone());
            resource.set("description", description.clone());
            // As the engine spells it, since the provider compares it with what it reads back.
            let case = if is_mysql { Op::Lower } else { Op::Upper };
            resource.set("character_set", charset.clone().map(|own| own.apply(case)));
            for (argument, value) in ["lc_collate", "lc_ctype"].into_iter().zip(locale.clone()) {
                match value {
                    Some(_) if is_mysql => site.omit(value, "only PostgreSQL has a locale"),
                    Some(_) => {
                        // A copy of the other template must have that one's locale.
                        resource.set_value("template", "template0");
                        resource.set(argument, value);
                    }
                    None => {}
                }
            }
        })
    }

    fn account(&self, owner: &Owner, account: Account, site: &mut Site<'_, '_>) -> Lowered {
        let Account { span: _, name, password, description, is_administrator, gives_root_password: _ } =
            account;
        let password = site.limited_password(password, &SQL_PASSWORD);
        let types = ["huaweicloud_rds_mysql_account", "huaweicloud_rds_pg_account"];
        let facts = by_engine(owner, types, "name", site, |resource, is_mysql, site| {
            resource.set("name", name.clone());
            resource.set("password", password.clone());
            match is_mysql {
                true => site.omit(description.clone(), "only MySQL 8.0 keeps the description of an account"),
                false => resource.set("description", description.clone()),
            }
        })?;
        let is_postgresql = site.engine(&owner.engine, &owner.id).equals(POSTGRESQL);
        let when = site.cx.env.tidy(is_administrator.and(is_postgresql));
        if when.as_bool() != Some(false) {
            let mut site = site.part("rights", when);
            let mut rights = site.begin("huaweicloud_rds_pg_account_privileges");
            rights.set("instance_id", owner.id.clone());
            rights.set("user_name", find(&facts, Fact::Name));
            rights.set_value("role_privileges", vec!["CREATEDB", "CREATEROLE", "LOGIN", "REPLICATION"]);
            rights.set_value("system_role_privileges", vec![ROOT]);
            // In the source an account has its rights from the start.
            let rights = site.emit(rights);
            site.cx.awaited.extend([rights.id]);
        }
        Ok(facts)
    }

    fn grant(&self, owner: &Owner, grant: Grant, site: &mut Site<'_, '_>) -> Lowered {
        let Grant { span: _, account, database, can_write, after: _ } = grant;
        let types = ["huaweicloud_rds_mysql_database_privilege", "huaweicloud_rds_pg_database_privilege"];
        by_engine(owner, types, "db_name", site, |resource, is_mysql, site| {
            let schema = (!is_mysql).then(|| ("schema_name", site.literal("public")));
            let user =
                [("name", account.clone()), ("readonly", can_write.clone().not())].into_iter().chain(schema);
            resource.set("db_name", database.clone());
            resource.set("users", Expr::record(user, site.span()));
        })
    }
}
