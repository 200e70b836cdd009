//! Database instances and their accounts. The provider has no databases and no grants.

use super::admission::{client_ranges, refuse_members};
use super::limits::{keep_usual_port, leave_standby_zone, storage_input};
use super::lower::{Lowered, Refusal};
use super::model_sql::{Account, Database, Grant, Instance, MYSQL, POSTGRESQL, Replica, SqlNode, SqlSize};
use super::sql::{LowerSql, Owner};
use super::values::{sql_size, sql_storage, sql_version};
use super::{AccessList, Placement};
use crate::ir::{Expr, Hole, Kind, Op, Resource, Type};
use crate::map::clouds::baidu::NAME;
use crate::map::clouds::baiducloud::{Baiducloud, report_left_out, zone_at};
use crate::map::clouds::billing::{self, Billing};
use crate::map::clouds::names::service_name;
use crate::map::clouds::{disks, zones};
use crate::map::model::lower::choices::by_user;
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Attributes, Choice, Labels, LowerContext, Spelling};
use crate::report::Code;
use crate::value::Value;

/// A size is two numbers, so a parameter that named a class takes both, as vCPU x GiB.
fn set_size(resource: &mut Resource, size: Choice<SqlSize>, out: &mut LowerContext) {
    let sizes = [1, 2, 4, 8, 16, 32].into_iter().flat_map(|cpus| {
        [1, 2, 4, 8]
            .map(|ratio| Value::from(SqlSize { cpus, gibibytes: cpus * ratio, is_dedicated: false }.key()))
    });
    if size.meanings().iter().any(|size| size.is_dedicated) {
        out.report(
            Code::Unconfirmed,
            size.written.span,
            "the provider cannot ask for dedicated cores, so they may be shared",
        );
    }
    let both = sql_size(size, sizes.collect(), &|size, _| Some(Spelling::Name(size.key().into())), out);
    for (position, argument, noun) in
        [(0, "cpu_count", "number of vCPU"), (1, "memory_capacity", "memory in GiB")]
    {
        let number = both.clone().map_branches(&mut |both| match both.kind {
            Kind::Hole(hole) => {
                let description = format!("{} Give its {noun}.", hole.description);
                Hole { name: format!("{}_{argument}", hole.name), description, ty: Type::INTEGER, ..*hole }
                    .into()
            }
            _ => both.with_value(Op::Split, "x").index(position).apply(Op::ToNumber),
        });
        resource.set(argument, number);
    }
}

pub fn set_placement(resource: &mut Resource, placement: Placement, out: &mut LowerContext) {
    let Placement { zone, network, subnet } = placement;
    // Only the user knows the zone of a subnet from outside the stack.
    let zone = match out.is_in_stack(subnet.as_ref()) {
        true => zones::required(zone, &zone_at, out),
        false => zones::required(zone, &by_user, out),
    };
    let subnet = [("subnet_id", out.required_id(subnet, "subnet")), ("zone_name", zone)];
    resource.set("vpc_id", out.required_id(network, "VPC"));
    resource.set("subnets", Expr::record(subnet, out.span()));
}

fn bill(resource: &mut Resource, billing: &Billing, out: &mut LowerContext) {
    let span = out.span();
    resource.set(
        "billing",
        Expr::record([("payment_timing", word(&billing.is_prepaid, "Prepaid", "Postpaid"))], span),
    );
    let reservation = |months| {
        Expr::record(
            [("reservation_length", months), ("reservation_time_unit", Expr::literal("Month", span))],
            span,
        )
    };
    resource.set("reservation", billing::term(billing, out).map(|term| term.map_present(reservation)));
}

/// Emits an instance or a replica, of which `resource` has what the other lacks.
fn emit(mut resource: Resource, node: SqlNode, out: &mut LowerContext) -> Attributes {
    let SqlNode { labels, engine: _, version: _, size, storage: _, gigabytes, placement, admission, billing } =
        node;
    let Labels { name, description, tags } = labels;
    out.lose(description, "a description");
    resource.set("instance_name", service_name(name, "sql", &NAME, out));
    resource.set("tags", tags);
    set_size(&mut resource, size, out);
    resource
        .set("volume_capacity", disks::gigabytes(gigabytes, 5, out).unwrap_or_else(|| storage_input(out)));
    set_placement(&mut resource, placement, out);
    bill(&mut resource, &billing, out);
    let made = out.emit(resource);
    whitelist(made.attribute("id"), &admission, out);
    vec![
        (Attribute::Id, made.attribute("id")),
        (Attribute::Hostname, made.attribute("address")),
        (Attribute::PrivateIp, made.attribute("v_net_ip")),
        (Attribute::Port, made.attribute("port").apply(Op::ToString)),
    ]
}

/// It is always written, as a new instance may admit every address.
fn whitelist(instance: Expr, admission: &AccessList, out: &mut LowerContext) {
    refuse_members(admission, out);
    // What waits for the instance must not wait for a list that waits for it in turn.
    let origin = admission.lists.iter().find_map(|list| list.late).unwrap_or(out.origin.id);
    let mut list = out.cx.begin(out.origin.id, "baiducloud_rds_security_ip", "");
    list.origin = Some(origin);
    list.set("instance_id", instance);
    list.set("security_ips", client_ranges(admission, out));
    out.cx.emit(list);
}

impl LowerSql for Baiducloud {
    fn instance(&self, instance: Instance, out: &mut LowerContext) -> Lowered {
        let Instance {
            node,
            standby,
            port,
            is_public,
            ignores_case,
            time_zone,
            backup_days,
            variables: _,
            root_password: _,
        } = instance;
        let (engine, span) = (node.engine.clone(), out.span());
        if standby.exists.as_bool() != Some(true) {
            out.report(
                Code::ApproximateValue,
                standby.exists.span,
                "on Baidu AI Cloud an instance always has a standby",
            );
        }

        leave_standby_zone(standby, out);
        keep_usual_port(port, &node, out);
        out.lose(time_zone, "a time zone");
        let ignores_case = ignores_case.unwrap_or_else(|| {
            if engine.as_str().is_none_or(|engine| engine == MYSQL) {
                out.report(
                    Code::DefaultWritten,
                    span,
                    "table names are case-insensitive in the source unless it says otherwise",
                );
            }
            out.literal(true)
        });
        let mut resource = out.begin("baiducloud_rds_instance");
        resource.set("engine", engine.clone());
        resource.set("engine_version", sql_version(node.version.clone(), out));
        resource.set("disk_io_type", sql_storage(node.storage.clone(), out));
        resource.set("public_access", is_public.clone());
        let lower_case = ignores_case.choose(out.literal(1), out.literal(0));
        resource.set("lower_case_table_names", lower_case.only_if(engine.equals(MYSQL)));
        resource.set("expire_in_days", backup_days);
        let mut facts = emit(resource, node, out);
        facts.extend((is_public.as_bool() == Some(false)).then(|| (Attribute::PublicIp, out.literal(""))));
        Ok(facts)
    }

    fn replica(&self, Replica { node, primary }: Replica, out: &mut LowerContext) -> Lowered {
        for inherited in [&node.version.written, &node.storage.written] {
            out.omit(Some(inherited.clone()), "a replica has that of its instance");
        }
        let mut resource = out.begin("baiducloud_rds_readonly_instance");
        resource.set("source_instance_id", out.required_id(Some(primary), "database instance"));
        Ok(emit(resource, node, out))
    }

    fn database(&self, _: &Owner, _: Database, _: &mut LowerContext) -> Lowered {
        Err(Refusal::NoType)
    }

    fn account(&self, owner: &Owner, account: Account, out: &mut LowerContext) -> Lowered {
        let Account { span: _, name, password, description, is_administrator, gives_root_password: _ } =
            account;
        // The source is Baidu's manual of the RDS SDKs, on creating an account.
        const WHY: &str =
            "PostgreSQL on Baidu AI Cloud takes only administrators, who create the other accounts";
        let is_postgresql = owner.engine.clone().equals(POSTGRESQL);
        let is_refused = out.cx.env.simplify(is_postgresql.and(is_administrator.clone().not()));
        match is_refused.as_bool() {
            Some(true) => return Err(Refusal::Open(WHY)),
            Some(false) => {}
            None => report_left_out(&is_refused, "an ordinary account of PostgreSQL", WHY, out),
        }
        let out = &mut out.part("", is_refused.not());
        let mut resource = out.begin("baiducloud_rds_account");
        resource.set("instance_id", owner.id.clone());
        resource.set("account_name", name);
        resource.set("password", password);
        resource.set("account_type", word(&is_administrator, "Super", "Common"));
        resource.set("desc", description);
        Ok(out.emit_with(resource, &[(Attribute::Name, "account_name")]))
    }

    fn grant(&self, _: &Owner, _: Grant, _: &mut LowerContext) -> Lowered {
        Err(Refusal::NoType)
    }
}
