//! Look-ups of servers on Alibaba Cloud.

use crate::catalog::Results;
use crate::ir::Expr;
use crate::map::clouds::draft::is_ros;
use crate::map::direct::publish_results;
use crate::map::engine::props::Props;
use crate::map::model::Cardinality::First;
use crate::map::model::{Attribute, Lifter, LowerContext};
use crate::map::services::server::lookup::Lookup;
use crate::map::services::server::write::FoundServer;
use crate::report::Code;
use crate::route::Target;

/// The attribute that the source's own ones are made from.
const FOUND: &str = "Found";

/// The members of a record of `Instances`, with the model's.
const MEMBERS: [(&str, &str); 9] = [
    ("InstanceId", "id"),
    ("InstanceName", "name"),
    ("ZoneId", "zone"),
    ("VpcId", "network"),
    ("VswitchId", "subnet"),
    ("SecurityGroupIds", "firewalls"),
    ("PrivateIpAddress[]", "private_ip"),
    ("PublicIpAddress[]", "public_ip"),
    ("EipAddress.IpAddress", "public_ip"),
];

pub fn instances(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("RefreshOptions", "Terraform looks the servers up on every plan");
    let ids = props.list("InstanceIds").or_else(|| lifter.text_as_list(props, "InstanceId"));
    let ids = ids.filter(|ids| !lifter.each(Some(ids.clone())).is_empty());
    let Some(ids) = ids.filter(|_| props.first_unread().is_none()) else {
        return lifter.drop_resource(props, Code::DroppedResource, "only a look-up by id is carried over");
    };
    let named = |rows: &[(&str, &str)]| {
        rows.iter().map(|(name, member)| ((*name).to_owned(), (*member).to_owned())).collect()
    };
    let results = Results {
        columns: named(&[("Ref", "id"), ("InstanceIds", "id")]),
        records: Some("Instances".to_owned()),
        members: named(&MEMBERS),
        ..Results::default()
    };
    if lifter.cx.target.language() == Target::Terraform {
        let found = lifter.own_link(FOUND).0;
        publish_results(lifter.origin, &results, found, |_| None, lifter.cx);
    }
    lifter.add(Lookup::of(ids), &[(FOUND, Attribute::Found, First)]);
}

pub fn write(id: Expr, out: &mut LowerContext) -> Option<FoundServer> {
    if is_ros(out) {
        return None;
    }
    let mut query = out.begin("data.alicloud_instances");
    query.set("ids", Expr::list([id], out.span()));
    let found = out.emit(query);
    out.cx.ensure(&found, "instances", "No server has this id.".into(), |found| found.is_empty().not());
    let member = |name| found.attribute("instances.0").index(name);
    Some(FoundServer {
        id: member("id"),
        name: member("name"),
        zone: member("availability_zone"),
        network: member("vpc_id"),
        subnet: member("vswitch_id"),
        firewalls: member("security_groups"),
        private_ip: member("private_ip"),
        public_ip: member("eip").equals("").choose(member("public_ip"), member("eip")),
    })
}
