//! RDS on Baidu AI Cloud. The provider has no databases and no grants.

use super::write::{Owner, Writer, omit_usual_port, storage_input, take_storage, take_version};
use super::{Account, Instance, MYSQL, POSTGRESQL, Replica, SqlNode, SqlSize};
use crate::ir::{Expr, Hole, Kind, Op, Resource, Type};
use crate::map::clouds::baidu::NAME;
use crate::map::clouds::baiducloud::{Baiducloud, report_left_out};
use crate::map::clouds::billing::{self, Billing};
use crate::map::clouds::disks;
use crate::map::clouds::names::service_name;
use crate::map::model::Attribute::{Hostname, Id, Name, Port, PrivateIp, PublicIp};
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Choice, LowerContext, Spelling, Wanted};
use crate::map::services::access_list::AccessList;
use crate::map::services::managed::baidu::set_placement;
use crate::map::services::managed::{Refusal, Written};
use crate::report::Code;
use crate::value::Value;

impl Writer for Baiducloud {
    fn instance(&self, instance: &mut Instance, out: &mut LowerContext) -> Written {
        if instance.standby.exists.as_bool() != Some(true) {
            let message = "on Baidu AI Cloud an instance always has a standby";
            out.report(Code::ApproximateValue, instance.standby.exists.span, message);
        }
        instance.standby.omit_unused_zone(out);
        omit_usual_port(instance, out);
        let (engine, is_public) = (instance.node.engine.clone(), instance.is_public.take());
        let ignores_case = instance.ignores_case.take().unwrap_or_else(|| {
            if engine.as_str().is_none_or(|engine| engine == MYSQL) {
                let message = "table names are case-insensitive in the source unless it says otherwise";
                out.report(Code::DefaultWritten, out.span(), message);
            }
            out.literal(true)
        });
        let mut resource = out.begin("baiducloud_rds_instance");
        resource.set("engine", engine.clone());
        resource.set("engine_version", take_version(&mut instance.node, out));
        resource.set("disk_io_type", take_storage(&mut instance.node, out));
        resource.set("public_access", is_public.clone());
        let lower_case = ignores_case.choose(out.literal(1), out.literal(0));
        resource.set("lower_case_table_names", lower_case.only_if(engine.equals(MYSQL)));
        instance.backups.write_baidu_policy(&mut resource, out);
        let mut attributes = emit(resource, &mut instance.node, out);
        attributes.extend((is_public.as_bool() == Some(false)).then(|| (PublicIp, out.literal(""))));
        Ok(attributes)
    }

    fn replica(&self, Replica { node, primary }: &mut Replica, out: &mut LowerContext) -> Option<Attributes> {
        for inherited in [node.version.take().written, node.storage.take().written] {
            out.omit(Some(inherited), "a replica has that of its instance");
        }
        let mut resource = out.begin("baiducloud_rds_readonly_instance");
        resource.set("source_instance_id", out.required_id(Some(primary.take()), "database instance"));
        Some(emit(resource, node, out))
    }

    fn account(&self, owner: &Owner, account: &mut Account, out: &mut LowerContext) -> Written {
        // The source is Baidu's manual of the RDS SDKs, on creating an account.
        const WHY: &str =
            "PostgreSQL on Baidu AI Cloud takes only administrators, who create the other accounts";
        let is_postgresql = owner.engine.clone().equals(POSTGRESQL);
        let is_refused = out.cx.env.simplify(is_postgresql.and(account.is_administrator.clone().not()));
        match is_refused.as_bool() {
            Some(true) => return Err(Refusal::Open(WHY)),
            Some(false) => {}
            None => report_left_out(&is_refused, "an ordinary account of PostgreSQL", WHY, out),
        }
        let out = &mut out.part("", is_refused.not());
        let mut resource = out.begin("baiducloud_rds_account");
        resource.set("instance_id", owner.id.clone());
        resource.set("account_name", account.name.take());
        resource.set("password", account.password.take());
        resource.set("account_type", word(&account.is_administrator, "Super", "Common"));
        resource.set("desc", account.description.take());
        Ok(out.emit_with(resource, &[(Name, "account_name")]))
    }
}

/// Adds what an instance and a replica have in common to `resource`, and emits it with its whitelist.
fn emit(mut resource: Resource, node: &mut SqlNode, out: &mut LowerContext) -> Attributes {
    resource.set("instance_name", service_name(node.labels.name.take(), "sql", &NAME, out));
    resource.set("tags", node.labels.tags.take());
    set_size(&mut resource, node.size.take(), out);
    let gigabytes = disks::gigabytes(node.gigabytes.take(), 5, out).unwrap_or_else(|| storage_input(out));
    resource.set("volume_capacity", gigabytes);
    set_placement(&mut resource, &mut node.placement, out);
    bill(&mut resource, &node.billing.take(), out);
    let emitted = out.emit(resource);
    whitelist(emitted.attribute("id"), &node.access, out);
    vec![
        (Id, emitted.attribute("id")),
        (Hostname, emitted.attribute("address")),
        (PrivateIp, emitted.attribute("v_net_ip")),
        (Port, emitted.attribute("port").apply(Op::ToString)),
    ]
}

/// It is always written, as a new instance may admit every address.
fn whitelist(instance: Expr, access: &AccessList, out: &mut LowerContext) {
    access.refuse_members(out);
    // What waits for the instance must not wait for a list that waits for it in turn.
    let origin = access.lists.iter().find_map(|list| list.late).unwrap_or(out.origin.id);
    let mut list = out.cx.begin(out.origin.id, "baiducloud_rds_security_ip", "");
    list.origin = Some(origin);
    list.set("instance_id", instance);
    list.set("security_ips", access.ranges(out));
    out.cx.emit(list);
}

/// A size is two numbers, so a parameter that named a class takes both, as vCPU x GiB.
fn set_size(resource: &mut Resource, size: Choice<SqlSize>, out: &mut LowerContext) {
    let sizes = [1, 2, 4, 8, 16, 32].into_iter().flat_map(|cpus| {
        [1, 2, 4, 8]
            .map(|ratio| Value::from(SqlSize { cpus, gibibytes: cpus * ratio, is_dedicated: false }.key()))
    });
    if size.meanings().iter().any(|size| size.is_dedicated) {
        let message = "the provider cannot ask for dedicated cores, so they may be shared";
        out.report(Code::Unconfirmed, size.written.span, message);
    }
    let wanted = Wanted { among: sizes.collect(), ..Wanted::required("database class") };
    let both = out.translate(size, &wanted, &|size, _| Some(Spelling::Name(size.key().into())));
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

fn bill(resource: &mut Resource, billing: &Billing, out: &mut LowerContext) {
    let (span, timing) = (out.span(), word(&billing.is_prepaid, "Prepaid", "Postpaid"));
    resource.set("billing", Expr::record([("payment_timing", timing)], span));
    let unit = ("reservation_time_unit", out.literal("Month"));
    let reservation = |months| Expr::record([("reservation_length", months), unit.clone()], span);
    resource.set("reservation", billing::term(billing, out).map(|term| term.map_present(reservation)));
}
