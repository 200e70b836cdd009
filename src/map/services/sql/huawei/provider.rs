//! Writes RDS for the huaweicloud provider.

use super::{PASSWORD, needs_dedicated_cores, take_gigabytes};
use crate::ir::{Constraint, Expr, Limit, Op, Parameter, Resource, Type};
use crate::map::clouds::huawei::SERVICE_NAME;
use crate::map::clouds::huaweicloud::{Huaweicloud, bill, zone_at};
use crate::map::clouds::names::service_name;
use crate::map::clouds::passwords::limited_password;
use crate::map::clouds::zones;
use crate::map::model::Attribute::{Hostname, Id, Name, Port, PrivateIp, PublicIp};
use crate::map::model::lower::values::{block, word};
use crate::map::model::{Attributes, Each, LowerContext, Pick, Spelling, find};
use crate::map::services::access_list::{Guarded, Ports};
use crate::map::services::address::{Bandwidth, write_address};
use crate::map::services::managed::Written;
use crate::map::services::managed::huawei::{Zones, set_network};
use crate::map::services::sql::write::{Owner, Writer, take_class, take_storage, take_version};
use crate::map::services::sql::{
    Account, Database, ENGINES, Grant, Instance, MYSQL, POSTGRESQL, ROOT, Replica, SqlNode, SqlSize,
};
use crate::report::Code;
use crate::value::Value;

impl Writer for Huaweicloud {
    fn has_administrators(&self) -> bool {
        false
    }

    fn takes_variables(&self) -> bool {
        true
    }

    fn instance(&self, instance: &mut Instance, out: &mut LowerContext) -> Written {
        let (span, port) = (out.span(), instance.port(out.span()));
        let node = &mut instance.node;
        let (engine, has_standby) = (node.engine.clone(), instance.standby.exists.clone());
        let zones = Zones::of(node.placement.zone.take(), &mut instance.standby, out);
        let mode = word(&has_standby, "ha", "single");
        let (mut resource, version) = begin("huaweicloud_rds_instance", node, mode, &zones, &port, out);
        resource.set("availability_zone", zones.list);
        // Semi-synchronous for MySQL, as on Alibaba Cloud. PostgreSQL has no such mode.
        let is_mysql = engine.clone().equals(MYSQL);
        resource.set("ha_replication_mode", word(&is_mysql, "semisync", "async").only_if(has_standby));
        set_network(&mut resource, &mut node.placement, out);
        let db = [
            ("type", Some(engine.clone())),
            ("version", Some(version)),
            ("password", limited_password(instance.root_password.take(), &PASSWORD, out)),
            ("port", instance.port.take()),
        ];
        resource.set("db", block(db, out));
        if let Some(ignores_case) = instance.ignores_case.take() {
            let is_other_engine = engine.as_str().is_some_and(|own| own != MYSQL);
            out.omit(is_other_engine.then(|| ignores_case.clone()), "it is for MySQL");
            resource.set("lower_case_table_names", word(&ignores_case, "1", "0").only_if(is_mysql));
        }
        match instance.time_zone.take() {
            Some(offset) => resource.set("time_zone", offset.constant("UTC").with(Op::Concat, [offset])),
            None => {
                let message = "the source leaves the time zone to its cloud; the result runs in UTC";
                out.report(Code::Chosen, span, message);
            }
        }
        resource.set("backup_strategy", instance.backups.take_huawei_strategy(out));
        if let Some(encryption) = instance.encryption.take() {
            let key = Expr::record([("disk_encryption_id", encryption.huawei_key(out))], span);
            resource.set("volume", resource.get_or_null("volume").with(Op::Merge, [key]));
        }
        let record = |pair| Expr::record(["name", "value"].into_iter().zip(pair), span);
        let variables = instance.variables.drain(..).map(|variable| variable.map(record));
        resource.set("parameters", Each::joined(variables));
        let mut attributes = emit(resource, port, out);
        let address = find(&attributes, Id).and_then(|id| public_address(id, instance.is_public.take(), out));
        attributes.extend(address.map(|address| (PublicIp, address)));
        Ok(attributes)
    }

    fn replicas_inherit(&self) -> bool {
        true
    }

    fn replica(&self, Replica { node, primary }: &mut Replica, out: &mut LowerContext) -> Option<Attributes> {
        node.placement.omit_network("a replica is in the subnet of its instance", out);
        let primary = out.required_id(Some(primary.take()), "database instance");
        node.engine = engine_or_input(&node.engine, &primary, out);
        let zones = Zones::one(zones::required(node.placement.zone.take(), &zone_at, out));
        let (port, mode) = (node.usual_port(), out.literal("replica"));
        out.omit(Some(node.version.written.clone()), "a replica runs the version of its instance");
        let (mut resource, _) =
            begin("huaweicloud_rds_read_replica_instance", node, mode, &zones, &port, out);
        resource.set("primary_instance_id", primary);
        resource.set("availability_zone", zones.list);
        resource.set("db", Expr::record([("port", port.clone())], out.span()));
        Some(emit(resource, port, out))
    }

    fn database(&self, owner: &Owner, database: &mut Database, out: &mut LowerContext) -> Written {
        let (charset, description) = (database.charset.take(), database.description.take());
        let locale = std::mem::take(&mut database.locale);
        let types = ["huaweicloud_rds_mysql_database", "huaweicloud_rds_pg_database"];
        by_engine(owner, types, "name", out, |resource, is_mysql, out| {
            resource.set("name", database.name.clone());
            resource.set("description", description.clone());
            // As the engine spells it, since the provider compares it with what it reads back.
            let case = if is_mysql { Op::Lower } else { Op::Upper };
            resource.set("character_set", charset.clone().map(|own| own.apply(case)));
            for (argument, value) in ["lc_collate", "lc_ctype"].into_iter().zip(locale.clone()) {
                match value {
                    Some(_) if is_mysql => out.omit(value, "only PostgreSQL has a locale"),
                    Some(_) => {
                        // Only a copy of `template0` can have a locale of its own.
                        resource.set_value("template", "template0");
                        resource.set(argument, value);
                    }
                    None => {}
                }
            }
        })
    }

    fn account(&self, owner: &Owner, account: &mut Account, out: &mut LowerContext) -> Written {
        let description = account.description.take();
        let password = limited_password(account.password.take(), &PASSWORD, out);
        let types = ["huaweicloud_rds_mysql_account", "huaweicloud_rds_pg_account"];
        let attributes = by_engine(owner, types, "name", out, |resource, is_mysql, out| {
            resource.set("name", account.name.clone());
            resource.set("password", password.clone());
            match is_mysql {
                true => out.omit(description.clone(), "only MySQL 8.0 keeps the description of an account"),
                false => resource.set("description", description.clone()),
            }
        })?;
        let is_postgresql = engine_or_input(&owner.engine, &owner.id, out).equals(POSTGRESQL);
        let when = out.cx.env.simplify(account.is_administrator.take().and(is_postgresql));
        if when.as_bool() != Some(false) {
            let mut out = out.part("rights", when);
            let mut rights = out.begin("huaweicloud_rds_pg_account_privileges");
            rights.set("instance_id", owner.id.clone());
            rights.set("user_name", find(&attributes, Name));
            rights.set_value("role_privileges", vec!["CREATEDB", "CREATEROLE", "LOGIN", "REPLICATION"]);
            rights.set_value("system_role_privileges", vec![ROOT]);
            // In the source an account has its rights from the start.
            let rights = out.emit(rights);
            out.cx.awaited.extend([rights.id]);
        }
        Ok(attributes)
    }

    fn grant(&self, owner: &Owner, grant: &mut Grant, out: &mut LowerContext) -> Written {
        let types = ["huaweicloud_rds_mysql_database_privilege", "huaweicloud_rds_pg_database_privilege"];
        by_engine(owner, types, "db_name", out, |resource, is_mysql, out| {
            let user = [
                ("name", Some(grant.account.clone())),
                ("readonly", Some(grant.can_write.clone().not())),
                ("schema_name", (!is_mysql).then(|| out.literal("public"))),
            ];
            resource.set("db_name", grant.database.clone());
            resource.set("users", block(user, out));
        })
    }
}

/// Begins an instance or a replica. Gives its version too.
fn begin(
    type_name: &str,
    node: &mut SqlNode,
    mode: Expr,
    zones: &Zones,
    port: &Expr,
    out: &mut LowerContext,
) -> (Resource, Expr) {
    let (engine, version) = (node.engine.clone(), take_version(node, out));
    let is_shared = node.size.meanings().iter().any(|size| !size.is_dedicated);
    let storage = take_storage(node, out);
    if is_shared && out.cx.env.eval_with_defaults(&needs_dedicated_cores(&storage)) == Some(true.into()) {
        let message = "Huawei Cloud sells storage this fast only with dedicated cores, which cost more";
        out.report(Code::ApproximateValue, storage.span, message);
    }
    let query = FlavorQuery { engine: &engine, version: &version, mode, storage: &storage, zones };
    let mut resource = out.begin(type_name);
    resource.set("name", service_name(node.labels.name.take(), "sql", &SERVICE_NAME, out));
    resource.set("description", node.labels.description.take());
    resource.set("tags", node.labels.tags.take());
    resource.set("flavor", take_class(node, &|size, out| flavor_like(*size, &query, out), out));
    let group = node.access.write_firewall(None, &[Ports::tcp(port.clone())], out);
    resource.set("security_group_id", group);
    let volume = [("type", storage), ("size", take_gigabytes(node, out))];
    resource.set("volume", Expr::record(volume, out.span()));
    bill(&mut resource, &node.billing.take(), out);
    (resource, version)
}

fn emit(resource: Resource, port: Expr, out: &mut LowerContext) -> Attributes {
    let address = "private_ips.0";
    let mut attributes = out.emit_with(resource, &[(Id, "id"), (Hostname, address), (PrivateIp, address)]);
    attributes.push((Port, port.apply(Op::ToString)));
    attributes
}

/// The public address of an instance, or a blank.
fn public_address(instance: Expr, is_public: Expr, out: &mut LowerContext) -> Option<Expr> {
    if is_public.as_bool() == Some(false) {
        out.omit(Some(is_public).filter(|flag| flag.span != out.span()), "the instance is private");
        return Some(out.literal(""));
    }
    out.report(Code::Chosen, is_public.span, "the public address has 5 Mbit/s, and is paid for by traffic");
    let bandwidth = Bandwidth { megabits: Some(out.literal(5)), is_metered: Some(out.literal(true)) };
    let mut out = out.part("address", is_public.clone());
    let address = write_address(bandwidth, &mut out)?;
    let mut binding = out.begin("huaweicloud_rds_instance_eip_associate");
    binding.set("instance_id", instance);
    binding.set("public_ip", address.ip.0);
    binding.set("public_ip_id", address.id.0);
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
) -> Written {
    let (engine, mut names) = (engine_or_input(&owner.engine, &owner.id, out), Vec::new());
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
    Ok(name.map(|(_, name)| (Name, name)).into_iter().collect())
}

/// `engine`, or an input if the instance is from outside the stack.
fn engine_or_input(engine: &Expr, instance: &Expr, out: &mut LowerContext) -> Expr {
    if !engine.is_nothing() {
        return engine.clone();
    }
    let env = &out.cx.env;
    let owner =
        env.parameters_in(instance).first().map_or(out.origin.name.as_str(), |id| &env.parameter(*id).name);
    let (name, span) = (heck::AsSnakeCase(format!("{owner} engine")).to_string(), out.span());
    let message =
        format!("{} must be told the engine of this instance, by the input `{name}`", out.cx.target);
    let description = format!("The engine of the database instance that `{owner}` names.");
    out.report(Code::NewInput, span, message);
    out.cx.input(Parameter {
        constraints: vec![Constraint { limit: Limit::OneOf(ENGINES.map(Value::from).to_vec()), span }],
        ..Parameter::input(&name, Type::STRING, description, span)
    })
}

/// What a flavor must match, beside its size.
struct FlavorQuery<'a> {
    engine: &'a Expr,
    version: &'a Expr,
    mode: Expr,
    storage: &'a Expr,
    zones: &'a Zones,
}

fn flavor_like(size: SqlSize, query: &FlavorQuery<'_>, out: &LowerContext) -> Option<Spelling> {
    let size = size.smallest_class(MYSQL, out).map_or(size, |(offered, _)| offered);
    // Naming the group keeps out the flavors for Arm and for local disks.
    let usual = out.literal(if size.is_dedicated { "dedicated" } else { "general" });
    let with_essd = word(&query.engine.clone().equals(POSTGRESQL), "rapid", "dedicated");
    let group = out.cx.env.simplify(needs_dedicated_cores(query.storage).choose(with_essd, usual));
    let mut flavors = Resource::new(&out.origin.name, "data.huaweicloud_rds_flavors", out.span());
    flavors.set("db_type", out.filter(query.engine)?);
    flavors.set("db_version", out.filter(query.version));
    flavors.set("instance_mode", out.filter(&query.mode)?);
    flavors.set("group_type", out.filter(&group)?);
    flavors.set_value("vcpus", size.cpus);
    flavors.set_value("memory", size.gibibytes);
    let [first, second] = query.zones.filters(out);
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
