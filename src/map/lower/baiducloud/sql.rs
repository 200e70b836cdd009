//! Database instances and their accounts. The provider has no databases and no grants.

use super::{Baiducloud, NAME, report_left_out, zone_at};
use crate::ir::{Expr, Hole, Kind, Op, Resource, Type};
use crate::map::lower::data::{LowerSql, Lowered, Owner, Refusal};
use crate::map::lower::forms::word;
use crate::map::lower::values::{Spelling, by_user};
use crate::map::lower::{Facts, Site};
use crate::map::model::data::{Admission, Placement};
use crate::map::model::sql::{
    Account, Database, Grant, Instance, MYSQL, POSTGRESQL, Replica, SqlNode, SqlSize,
};
use crate::map::model::{Billing, Choice, Fact, Labels};
use crate::report::Code;
use crate::value::Value;

/// A size is two numbers, so a parameter that named a class takes both, as vCPU x GiB.
fn set_size(resource: &mut Resource, size: Choice<SqlSize>, site: &mut Site<'_, '_>) {
    let sizes = [1, 2, 4, 8, 16, 32].into_iter().flat_map(|cpus| {
        [1, 2, 4, 8]
            .map(|ratio| Value::from(SqlSize { cpus, gibibytes: cpus * ratio, is_dedicated: false }.key()))
    });
    if size.meanings().iter().any(|size| size.is_dedicated) {
        site.report(
            Code::Unconfirmed,
            size.written.span,
            "the provider cannot ask for dedicated cores, so they may be shared",
        );
    }
    let both = site.sql_size(size, sizes.collect(), &|size, _| Some(Spelling::Name(size.key().into())));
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

pub fn set_placement(resource: &mut Resource, placement: Placement, site: &mut Site<'_, '_>) {
    let Placement { zone, network, subnet } = placement;
    // Only the user knows the zone of a subnet from outside the stack.
    let zone = match site.is_in_stack(subnet.as_ref()) {
        true => site.required_zone(zone, &zone_at),
        false => site.required_zone(zone, &by_user),
    };
    let subnet = [("subnet_id", site.required_id(subnet, "subnet")), ("zone_name", zone)];
    resource.set("vpc_id", site.required_id(network, "VPC"));
    resource.set("subnets", Expr::record(subnet, site.span()));
}

fn bill(resource: &mut Resource, billing: &Billing, site: &mut Site<'_, '_>) {
    let span = site.span();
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
    resource.set("reservation", site.term(billing).map(|term| term.map_present(reservation)));
}

/// Emits an instance or a replica, of which `resource` has what the other lacks.
fn emit(mut resource: Resource, node: SqlNode, site: &mut Site<'_, '_>) -> Facts {
    let SqlNode { labels, engine: _, version: _, size, storage: _, gigabytes, placement, admission, billing } =
        node;
    let Labels { name, description, tags } = labels;
    site.lose(description, "a description");
    resource.set("instance_name", site.service_name(name, "sql", &NAME));
    resource.set("tags", tags);
    set_size(&mut resource, size, site);
    resource.set("volume_capacity", site.gigabytes(gigabytes, 5).unwrap_or_else(|| site.storage_input()));
    set_placement(&mut resource, placement, site);
    bill(&mut resource, &billing, site);
    let made = site.emit(resource);
    whitelist(made.attribute("id"), &admission, site);
    vec![
        (Fact::Id, made.attribute("id")),
        (Fact::Hostname, made.attribute("address")),
        (Fact::PrivateIp, made.attribute("v_net_ip")),
        (Fact::Port, made.attribute("port").apply(Op::ToString)),
    ]
}

/// It is always written, as a new instance may admit every address.
fn whitelist(instance: Expr, admission: &Admission, site: &mut Site<'_, '_>) {
    site.refuse_members(admission);
    // What waits for the instance must not wait for a list that waits for it in turn.
    let origin = admission.lists.iter().find_map(|list| list.late).unwrap_or(site.origin);
    let mut list = site.cx.begin(site.origin, "baiducloud_rds_security_ip", "");
    list.origin = Some(origin);
    list.set("instance_id", instance);
    list.set("security_ips", site.ranges(admission));
    site.cx.emit(list);
}

impl LowerSql for Baiducloud {
    fn instance(&self, instance: Instance, site: &mut Site<'_, '_>) -> Lowered {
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
        let (engine, span) = (node.engine.clone(), site.span());
        if standby.exists.as_bool() != Some(true) {
            site.report(
                Code::ApproximateValue,
                standby.exists.span,
                "on Baidu AI Cloud an instance always has a standby",
            );
        }

        site.leave_standby_zone(standby);
        site.keep_usual_port(port, &node);
        site.lose(time_zone, "a time zone");
        let ignores_case = ignores_case.unwrap_or_else(|| {
            if engine.as_str().is_none_or(|engine| engine == MYSQL) {
                site.report(
                    Code::DefaultWritten,
                    span,
                    "table names are case-insensitive in the source unless it says otherwise",
                );
            }
            site.literal(true)
        });
        let mut resource = site.begin("baiducloud_rds_instance");
        resource.set("engine", engine.clone());
        resource.set("engine_version", site.sql_version(node.version.clone()));
        resource.set("disk_io_type", site.sql_storage(node.storage.clone()));
        resource.set("public_access", is_public.clone());
        let lower_case = ignores_case.choose(site.literal(1), site.literal(0));
        resource.set("lower_case_table_names", lower_case.only_if(engine.equals(MYSQL)));
        resource.set("expire_in_days", backup_days);
        let mut facts = emit(resource, node, site);
        facts.extend((is_public.as_bool() == Some(false)).then(|| (Fact::PublicIp, site.literal(""))));
        Ok(facts)
    }

    fn replica(&self, Replica { node, primary }: Replica, site: &mut Site<'_, '_>) -> Lowered {
        for inherited in [&node.version.written, &node.storage.written] {
            site.omit(Some(inherited.clone()), "a replica has that of its instance");
        }
        let mut resource = site.begin("baiducloud_rds_readonly_instance");
        resource.set("source_instance_id", site.required_id(Some(primary), "database instance"));
        Ok(emit(resource, node, site))
    }

    fn database(&self, _: &Owner, _: Database, _: &mut Site<'_, '_>) -> Lowered {
        Err(Refusal::NoType)
    }

    fn account(&self, owner: &Owner, account: Account, site: &mut Site<'_, '_>) -> Lowered {
        let Account { span: _, name, password, description, is_administrator, gives_root_password: _ } =
            account;
        // The source is Baidu's manual of the RDS SDKs, on creating an account.
        const WHY: &str =
            "PostgreSQL on Baidu AI Cloud takes only administrators, who create the other accounts";
        let is_postgresql = owner.engine.clone().equals(POSTGRESQL);
        let is_refused = site.cx.env.tidy(is_postgresql.and(is_administrator.clone().not()));
        match is_refused.as_bool() {
            Some(true) => return Err(Refusal::Open(WHY)),
            Some(false) => {}
            None => report_left_out(&is_refused, "an ordinary account of PostgreSQL", WHY, site),
        }
        let site = &mut site.part("", is_refused.not());
        let mut resource = site.begin("baiducloud_rds_account");
        resource.set("instance_id", owner.id.clone());
        resource.set("account_name", name);
        resource.set("password", password);
        resource.set("account_type", word(&is_administrator, "Super", "Common"));
        resource.set("desc", description);
        Ok(site.emit_with(resource, &[(Fact::Name, "account_name")]))
    }

    fn grant(&self, _: &Owner, _: Grant, _: &mut Site<'_, '_>) -> Lowered {
        Err(Refusal::NoType)
    }
}
