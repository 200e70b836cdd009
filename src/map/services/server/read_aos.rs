//! AOS servers and public addresses.

use super::{Duties, Server};
use crate::ir::{Expr, Op};
use crate::map::clouds::aos::{ADDRESS_TWINS, labels};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::disks::{self, Disk};
use crate::map::clouds::{sizes, zones};
use crate::map::engine::props::Props;
use crate::map::model::attribute::Cardinality::{All, First, OneOrAll};
use crate::map::model::lift::like_for_like;
use crate::map::model::lower::forms::decoded;
use crate::map::model::{Attribute, Labels, Lifter, Link, Readers};
use crate::map::services::address::lift::read_address_link;
use crate::map::services::address::{Address, Bandwidth, PublicAccess};
use crate::report::Code;

pub const READERS: Readers = &[("HuaweiCloud.ECS.CloudServer", server), ("HuaweiCloud.VPC.EIP", address)];

fn address(lifter: &mut Lifter, props: &mut Props) {
    let mut public = props.nested("publicIP", &lifter.cx.env);
    line_type(lifter, &mut public, "type");
    let mut given = props.nested("bandwidth", &lifter.cx.env);
    let address = Address {
        labels: labels(lifter, &mut given),
        bandwidth: bandwidth(lifter, &mut given),
        billing: Billing::postpaid(props.span),
    };
    lifter.add_several(
        address,
        lifter.repeat(props.take("instances")),
        &[
            ("refID", Attribute::Id, First),
            ("refIP", Attribute::PublicIp, First),
            ("idList", Attribute::Id, All),
            ("ipList", Attribute::PublicIp, All),
        ],
    );
}

fn line_type(lifter: &mut Lifter, props: &mut Props, name: &str) {
    like_for_like(lifter, props, name, "the address is on the standard line of its new cloud");
}

fn bandwidth(lifter: &mut Lifter, props: &mut Props) -> Bandwidth {
    lifter.idle_if(props, "shareType", &["PER"]);
    Bandwidth {
        megabits: props.number("size"),
        is_metered: props.take("chargeMode").map(|mode| lifter.is_among(mode, &["traffic"], &["bandwidth"])),
    }
}

fn server(lifter: &mut Lifter, props: &mut Props) {
    let (subnet, private_ip) = interface(lifter, props);
    let mut groups = Vec::new();
    for mut item in props.items("securityGroups", &lifter.cx.env) {
        groups.extend(item.props.text("id").map(|id| item.as_list(id)));
    }
    let mut root_volume = props.nested("rootVolume", &lifter.cx.env);
    let server = Server {
        labels: Labels { tags: lifter.tags(props, "serverTags", ["key", "value"]), ..labels(lifter, props) },
        hostname: None,
        machine: sizes::read(lifter, props.take("flavor")),
        image: lifter.choice(props.take("imageId"), &|_| None),
        zone: zones::read(lifter, props.take("availabilityZone")),
        network: lifter.link(props, "vpcId"),
        subnet,
        firewalls: Op::Append.combine(groups).map(|all| Link(lifter.cx.env.simplify(all))),
        private_ip,
        public_access: public_access(lifter, props),
        system_disk: disk(lifter, &mut root_volume),
        data_disks: disks::read_all(lifter, props, "dataVolumes", disk),
        keeps_data_disks: true,
        password: None,
        key_pair: lifter.link(props, "sshKeyName"),
        user_data: lifter.text(props, "userData").map(decoded),
        billing: Billing::postpaid(props.span),
        duties: Duties::default(),
    };
    lifter.add_several(
        server,
        lifter.repeat(props.take("instances")),
        &[
            ("refID", Attribute::Id, OneOrAll),
            ("refName", Attribute::Name, OneOrAll),
            ("privateIps", Attribute::PrivateIp, All),
            ("publicIps", Attribute::PublicIp, All),
            ("floatingIpId", Attribute::PublicIpId, First),
        ],
    );
}

/// The subnet and the fixed address of the first interface.
fn interface(lifter: &mut Lifter, props: &mut Props) -> (Option<Link>, Option<Expr>) {
    let mut first = None;
    for mut item in props.items("nics", &lifter.cx.env) {
        if first.is_none() && item.repeat.is_none() && item.when.is_none() {
            first =
                Some((lifter.link(&mut item.props, "subnetId"), lifter.text(&mut item.props, "ipAddress")));
        } else {
            let message =
                "only one interface is carried over, and only if it is written out without a condition";
            lifter.report(Code::UnmappedProperty, item.props.span, message);
            item.props.discard();
        }
    }
    first.unwrap_or_default()
}

fn public_access(lifter: &mut Lifter, props: &mut Props) -> Option<PublicAccess> {
    let mut public = props.nested("publicIP", &lifter.cx.env);
    let mut own = public.nested("eip", &lifter.cx.env);
    let when = own.presence(&lifter.cx.env);
    if when.as_bool() == Some(false) {
        let id = lifter.text(&mut public, "id")?;
        let when = lifter.cx.env.is_given(&id);
        let address = read_address_link(lifter, id, ADDRESS_TWINS);
        return Some(PublicAccess::Existing { when, address });
    }
    line_type(lifter, &mut own, "ipType");
    let mut given = own.nested("bandwidth", &lifter.cx.env);
    Some(PublicAccess::Own { when, bandwidth: bandwidth(lifter, &mut given) })
}

pub fn disk(lifter: &mut Lifter, props: &mut Props) -> Disk {
    disks::read(lifter, props.take("volumeType"), props.number("size"))
}
