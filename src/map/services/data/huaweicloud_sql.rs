//! Database instances, and what is in them.

use super::Placement;
use super::admission::{Ports, own_firewall};
use super::huawei::{SQL_PASSWORD, replication_mode, sql_gigabytes};
use super::huaweicloud_standby::Zones;
use super::limits::storage_input;
use super::lower::Lowered;
use super::model_sql::{
    Account, Database, ENGINES, Grant, Instance, MYSQL, POSTGRESQL, ROOT, Replica, SqlNode, SqlSize,
};
use super::sql::{LowerSql, Owner};
use super::values::{
    engine_name, needs_dedicated_cores, smallest_that_holds, sql_size, sql_storage, sql_version,
};
use crate::ir::{Expr, Op, Resource};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::huawei::SERVICE_NAME;
use crate::map::clouds::huaweicloud::{Huaweicloud, bill, zone_at};
use crate::map::clouds::names::service_name;
use crate::map::clouds::passwords::limited_password;
use crate::map::clouds::zones;
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Attributes, Each, Labels, LowerContext, Pick, Spelling, find};
use crate::map::services::address::{Address, Bandwidth};
use crate::map::services::server::lower::LowerServers;
use crate::report::Code;

/// What a flavor must suit.
struct Shape<'a> {
    engine: &'a Expr,
    version: &'a Expr,
    mode: Expr,
    storage: &'a Expr,
    zones: &'a Zones,
}

fn flavor_like(size: SqlSize, shape: &Shape<'_>, out: &LowerContext) -> Option<Spelling> {
    let size = smallest_that_holds(size, MYSQL, out).map_or(size, |(offered, _)| offered);
    // Naming the group keeps out the flavors for Arm and for local disks.
    let usual = out.literal(if size.is_dedicated { "dedicated" } else { "general" });
    let with_essd = word(&shape.engine.clone().equals(POSTGRESQL), "rapid", "dedicated");
    let group = out.cx.env.simplify(needs_dedicated_cores(shape.storage).choose(with_essd, usual));
    let mut flavors = Resource::new(&out.origin.name, "data.huaweicloud_rds_flavors", out.span());
    flavors.set("db_type", out.filter(shape.engine)?);
    flavors.set("db_version", out.filter(shape.version));
    flavors.set("instance_mode", out.filter(&shape.mode)?);
    flavors.set("group_type", out.filter(&group)?);
    flavors.set_value("vcpus", size.cpus);
    flavors.set_value("memory", size.gibibytes);
    let [first, second] = shape.zones.sought(out);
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
    out: &mut LowerContext,
) -> (Resource, Expr) {
    let SqlNode { labels, engine, version, size, storage, gigabytes, placement: _, admission, billing } =
        node;
    let Labels { name, description, tags } = labels;
    let version = sql_version(version, out);
    let is_shared = size.meanings().iter().any(|size| !size.is_dedicated);
    let storage = sql_storage(storage, out);
    if is_shared && out.cx.env.eval_with_defaults(&needs_dedicated_cores(&storage)) == Some(true.into()) {
        let message = "Huawei Cloud sells storage this fast only with dedicated cores, which cost more";
        out.report(Code::ApproximateValue, storage.span, message);
    }
    let shape = Shape { engine: &engine, version: &version, mode, storage: &storage, zones };
    let mut resource = out.begin(type_name);
    resource.set("name", service_name(name, "sql", &SERVICE_NAME, out));
    resource.set("description", description);
    resource.set("tags", tags);
    resource.set("flavor", sql_size(size, Vec::new(), &|size, out| flavor_like(*size, &shape, out), out));
    let group = own_firewall(&Huaweicloud, None, &admission, &[Ports::tcp(port.clone())], out);
    resource.set("security_group_id", group);
    let size = sql_gigabytes(gigabytes, out).unwrap_or_else(|| storage_input(out));
    let volume = [("type", storage), ("size", size)];
    resource.set("volume", Expr::record(volume, out.span()));
    bill(&mut resource, &billing, out);
    (resource, version)
}

fn emit(resource: Resource, port: Expr, out: &mut LowerContext) -> Attributes {
    let address = "private_ips.0";
    let mut facts = out.emit_with(
        resource,
        &[(Attribute::Id, "id"), (Attribute::Hostname, address), (Attribute::PrivateIp, address)],
    );
    facts.push((Attribute::Port, port.apply(Op::ToString)));
    facts
}

/// The public address of an instance, or a blank.
fn public_address(instance: Expr, is_public: Expr, out: &mut LowerContext) -> Option<Expr> {
    if is_public.as_bool() == Some(false) {
        out.omit(Some(is_public).filter(|flag| flag.span != out.span()), "the instance is private");
        return Some(out.literal(""));
    }
    out.report(Code::Chosen, is_public.span, "the public address has 5 Mbit/s, and is paid for by traffic");
    let bandwidth = Bandwidth { megabits: Some(out.literal(5)), is_metered: Some(out.literal(true)) };
    let address = Address { labels: Labels::default(), bandwidth, billing: Billing::postpaid(out.span()) };
    let mut out = out.part("address", is_public.clone());
    let facts = Huaweicloud.address(address, &mut out);
    let mut binding = out.begin("huaweicloud_rds_instance_eip_associate");
    binding.set("instance_id", instance);
    binding.set("public_ip", find(&facts, Attribute::PublicIp));
    binding.set("public_ip_id", find(&facts, Attribute::Id));
    Some(is_public.choose(out.emit(binding).attribute("public_ip"), out.literal("")))
}

/// Each engine has its own `types`, so an engine that is not constant takes one of each.
/// `fill` is told whether the resource is the one for MySQL. Gives the attribute `name`.
fn by_engine(
    owner: &Owner,
    types: [&str; 2],
    name: &str,
    out: &mut LowerContext,
    fill: impl Fn(&mut Resource, bool, &mut LowerContext),
) -> Lowered {
    let (engine, mut names) = (engine_name(&owner.engine, &owner.id, out), Vec::new());
    for (type_name, own) in types.into_iter().zip(ENGINES) {
        let applies = out.cx.env.simplify(engine.clone().equals(own));
        if applies.as_bool() != Some(false) {
            let mut out = out.part("", applies.clone());
            let mut resource = out.begin(type_name);
            resource.set("instance_id", owner.id.clone());
            fill(&mut resource, own == MYSQL, &mut out);
            names.push((applies, out.emit(resource).attribute(name)));
        }
    }
    let name = names.into_iter().reduce(|(applies, one), (rest, other)| (rest, applies.choose(one, other)));
    Ok(name.map(|(_, name)| (Attribute::Name, name)).into_iter().collect())
}

impl LowerSql for Huaweicloud {
    fn has_administrators(&self) -> bool {
        false
    }

    fn takes_variables(&self) -> bool {
        true
    }

    fn instance(&self, instance: Instance, out: &mut LowerContext) -> Lowered {
        let (effective_port, span) = (instance.port(), out.span());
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
        let zones = Zones::of(zone, standby, out);
        let mode = word(&has_standby, "ha", "single");
        let (mut resource, version) =
            begin("huaweicloud_rds_instance", node, mode, (&zones, &effective_port), out);
        resource.set("availability_zone", zones.list);
        resource.set("ha_replication_mode", replication_mode(&engine).only_if(has_standby));
        resource.set("vpc_id", out.required_id(network, "VPC"));
        resource.set("subnet_id", out.required_id(subnet, "subnet"));
        let password =
            limited_password(root_password, &SQL_PASSWORD, out).map(|password| ("password", password));
        let db = [("type", engine.clone()), ("version", version)].into_iter().chain(password);
        resource.set("db", Expr::record(db.chain(port.map(|port| ("port", port))), span));
        if let Some(ignores_case) = ignores_case {
            out.omit(
                Some(ignores_case.clone()).filter(|_| engine.as_str().is_some_and(|own| own != MYSQL)),
                "it is for MySQL",
            );
            resource
                .set("lower_case_table_names", word(&ignores_case, "1", "0").only_if(engine.equals(MYSQL)));
        }
        if time_zone.is_none() {
            out.report(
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
        let mut facts = emit(resource, effective_port, out);
        let address = find(&facts, Attribute::Id).and_then(|id| public_address(id, is_public, out));
        facts.extend(address.map(|address| (Attribute::PublicIp, address)));
        Ok(facts)
    }

    fn replica(&self, Replica { mut node, primary }: Replica, out: &mut LowerContext) -> Lowered {
        let Placement { zone, network, subnet } = node.placement.clone();
        for link in [network, subnet] {
            out.omit(link.map(|link| link.0), "a replica is in the subnet of its instance");
        }
        let primary = out.required_id(Some(primary), "database instance");
        node.engine = engine_name(&node.engine, &primary, out);
        let (zone, port, mode) =
            (zones::required(zone, &zone_at, out), node.usual_port(), out.literal("replica"));
        out.omit(Some(node.version.written.clone()), "a replica runs the version of its instance");
        let (mut resource, _) = begin(
            "huaweicloud_rds_read_replica_instance",
            node,
            mode,
            (&Zones::one(zone.clone()), &port),
            out,
        );
        resource.set("primary_instance_id", primary);
        resource.set("availability_zone", zone);
        resource.set("db", Expr::record([("port", port.clone())], out.span()));
        Ok(emit(resource, port, out))
    }

    fn database(&self, owner: &Owner, database: Database, out: &mut LowerContext) -> Lowered {
        let Database { span: _, name, charset, locale, description } = database;
        let types = ["huaweicloud_rds_mysql_database", "huaweicloud_rds_pg_database"];
        by_engine(owner, types, "name", out, |resource, is_mysql, out| {
            resource.set("name", name.clone());
            resource.set("description", description.clone());
            // As the engine spells it, since the provider compares it with what it reads back.
            let case = if is_mysql { Op::Lower } else { Op::Upper };
            resource.set("character_set", charset.clone().map(|own| own.apply(case)));
            for (argument, value) in ["lc_collate", "lc_ctype"].into_iter().zip(locale.clone()) {
                match value {
                    Some(_) if is_mysql => out.omit(value, "only PostgreSQL has a locale"),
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

    fn account(&self, owner: &Owner, account: Account, out: &mut LowerContext) -> Lowered {
        let Account { span: _, name, password, description, is_administrator, gives_root_password: _ } =
            account;
        let password = limited_password(password, &SQL_PASSWORD, out);
        let types = ["huaweicloud_rds_mysql_account", "huaweicloud_rds_pg_account"];
        let facts = by_engine(owner, types, "name", out, |resource, is_mysql, out| {
            resource.set("name", name.clone());
            resource.set("password", password.clone());
            match is_mysql {
                true => out.omit(description.clone(), "only MySQL 8.0 keeps the description of an account"),
                false => resource.set("description", description.clone()),
            }
        })?;
        let is_postgresql = engine_name(&owner.engine, &owner.id, out).equals(POSTGRESQL);
        let when = out.cx.env.simplify(is_administrator.and(is_postgresql));
        if when.as_bool() != Some(false) {
            let mut out = out.part("rights", when);
            let mut rights = out.begin("huaweicloud_rds_pg_account_privileges");
            rights.set("instance_id", owner.id.clone());
            rights.set("user_name", find(&facts, Attribute::Name));
            rights.set_value("role_privileges", vec!["CREATEDB", "CREATEROLE", "LOGIN", "REPLICATION"]);
            rights.set_value("system_role_privileges", vec![ROOT]);
            // In the source an account has its rights from the start.
            let rights = out.emit(rights);
            out.cx.awaited.extend([rights.id]);
        }
        Ok(facts)
    }

    fn grant(&self, owner: &Owner, grant: Grant, out: &mut LowerContext) -> Lowered {
        let Grant { span: _, account, database, can_write, after: _ } = grant;
        let types = ["huaweicloud_rds_mysql_database_privilege", "huaweicloud_rds_pg_database_privilege"];
        by_engine(owner, types, "db_name", out, |resource, is_mysql, out| {
            let schema = (!is_mysql).then(|| ("schema_name", out.literal("public")));
            let user =
                [("name", account.clone()), ("readonly", can_write.clone().not())].into_iter().chain(schema);
            resource.set("db_name", database.clone());
            resource.set("users", Expr::record(user, out.span()));
        })
    }
}
