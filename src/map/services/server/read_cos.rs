//! Baidu COS, in both formats.

use super::{Duties, Server};
use crate::ir::Expr;
use crate::map::clouds::billing::Billing;
use crate::map::clouds::sizes::{self, Machine};
use crate::map::clouds::{disks, zones};
use crate::map::engine::props::Props;
use crate::map::model::attribute::Cardinality::First;
use crate::map::model::lower::forms::decoded;
use crate::map::model::{Attribute, Choice, Labels, Lifter, Link, Readers, Reading};
use crate::map::services::address::lift::read_address_link;
use crate::map::services::address::{Address, Attachment, Bandwidth, Bearer, PublicAccess};
use crate::report::Code;

pub const READERS: Readers = &[
    ("BCE::BCC::Instance", server),
    ("BCE::EIP::Instance", address),
    ("BCE::BCC::EipAttachment", attachment),
];
pub const READERS_2019: Readers = &[("BCE::BCC::Instance", server_2019)];

const TAG: [&str; 2] = ["tagKey", "tagValue"];

fn server(lifter: &mut Lifter, props: &mut Props) {
    let mut payment = props.nested("billing", &lifter.cx.env);
    let megabits = props.number("networkCapacityInMbps");
    let server = Server {
        labels: Labels {
            name: lifter.text(props, "name"),
            description: None,
            tags: lifter.tags(props, "tags", TAG),
        },
        hostname: lifter.text(props, "hostname"),
        machine: sizes::read(lifter, props.take("spec")),
        image: lifter.choice(props.take("imageId"), &|_| None),
        zone: zones::read(lifter, props.take("zoneName")),
        network: None,
        subnet: lifter.link(props, "subnetId"),
        firewalls: props.list("securityGroupIds").map(|ids| Link(lifter.cx.env.simplify(ids))),
        private_ip: None,
        public_access: public_access(lifter, megabits),
        system_disk: disks::read(lifter, props.take("rootDiskStorageType"), props.number("rootDiskSizeInGb")),
        data_disks: disks::read_all(lifter, props, "createCdsList", |lifter, props| {
            disks::read(lifter, props.take("storageType"), props.number("cdsSizeInGB"))
        }),
        keeps_data_disks: true,
        password: lifter.text(props, "adminPass"),
        key_pair: lifter.link(props, "keypairId"),
        user_data: lifter.text(props, "userData").map(decoded),
        billing: billing(lifter, &mut payment),
        duties: Duties::default(),
    };
    lifter.add(
        server,
        &[
            ("Ref", Attribute::Id, First),
            ("id", Attribute::Id, First),
            ("bccInstanceId", Attribute::Id, First),
        ],
    );
}

fn server_2019(lifter: &mut Lifter, props: &mut Props) {
    let timing = props.nested("Billing", &lifter.cx.env).take_or("PaymentTiming", "Postpaid");
    let megabits = props.number("NetworkCapacityInMbps");
    let server = Server {
        labels: Labels { name: lifter.text(props, "Name"), ..Labels::default() },
        hostname: None,
        machine: machine_2019(lifter, props),
        image: lifter.choice(props.take("ImageId"), &|_| None),
        zone: zones::read(lifter, props.take("ZoneName")),
        network: None,
        subnet: lifter.link(props, "SubnetId"),
        firewalls: lifter.listed(props, "SecurityGroupId").map(Link),
        private_ip: None,
        public_access: public_access(lifter, megabits),
        system_disk: disks::read(lifter, props.take("RootDiskStorageType"), props.number("RootDiskSizeInGb")),
        data_disks: disks::read_all(lifter, props, "CreateCdsList", |lifter, props| {
            disks::read(lifter, props.take("StorageType"), props.number("CdsSizeInGB"))
        }),
        keeps_data_disks: true,
        password: lifter.text(props, "AdminPass"),
        key_pair: None,
        user_data: None,
        billing: Billing { is_prepaid: is_prepaid(lifter, timing), months: None },
        duties: Duties::default(),
    };
    lifter.add(server, &[("Ref", Attribute::Id, First), ("InstanceId", Attribute::Id, First)]);
}

/// Here the size is in numbers, and `InstanceType` only names a family.
fn machine_2019(lifter: &mut Lifter, props: &mut Props) -> Choice<Machine> {
    let family = props.take("InstanceType");
    let is_ordinary = family.as_ref().is_none_or(|family| {
        lifter
            .cx
            .env
            .eval_with_defaults(family)
            .is_some_and(|name| name.as_str().is_some_and(|name| name.starts_with(['N', 'C'])))
    });
    let size =
        ["CpuCount", "MemoryCapacityInGB"].map(|name| props.number(name).map(|size| lifter.fold(size)));
    let unused = Choice::opaque(Expr::absent(props.span));
    let code = if is_ordinary && size.iter().all(Option::is_some) {
        Code::Equivalent
    } else {
        Code::UnmappedProperty
    };
    for part in size.iter().chain([&family]).flatten() {
        lifter.report(code, part.span, "family, vCPU and memory give way to one named instance type");
    }
    match size {
        [Some(cpus), Some(gibibytes)] if is_ordinary => Choice {
            reading: Reading::Known(Machine { cpus, gibibytes, is_arm: false, shares_cores: false }),
            ..unused
        },
        _ => unused,
    }
}

fn public_access(lifter: &Lifter, megabits: Option<Expr>) -> Option<PublicAccess> {
    let when = lifter.fold(megabits.clone()?.or_value(0).equals(0).not());
    (when.as_bool() != Some(false))
        .then_some(PublicAccess::Own { when, bandwidth: Bandwidth { megabits, is_metered: None } })
}

fn is_prepaid(lifter: &mut Lifter, timing: Expr) -> Expr {
    lifter.is_among(timing, &["Prepaid"], &["Postpaid"])
}

fn billing(lifter: &mut Lifter, props: &mut Props) -> Billing {
    let is_prepaid = is_prepaid(lifter, props.take_or("paymentTiming", "Postpaid"));
    if is_prepaid.as_bool() == Some(false) {
        props.inert("reservation", "nothing is prepaid");
        return Billing::postpaid(is_prepaid.span);
    }
    let mut reservation = props.nested("reservation", &lifter.cx.env);
    lifter.idle_if(&mut reservation, "reservationTimeUnit", &["month"]);
    Billing { is_prepaid, months: reservation.number("reservationLength") }
}

fn address(lifter: &mut Lifter, props: &mut Props) {
    lifter.idle_if(props, "routeType", &["BGP"]);
    let mut payment = props.nested("billing", &lifter.cx.env);
    let method = payment.take("billingMethod");
    let address = Address {
        labels: Labels {
            name: lifter.text(props, "name"),
            description: None,
            tags: lifter.tags(props, "tags", TAG),
        },
        bandwidth: Bandwidth {
            megabits: props.number("bandwidthInMbps"),
            is_metered: method.map(|method| lifter.is_among(method, &["ByTraffic"], &["ByBandwidth"])),
        },
        billing: billing(lifter, &mut payment),
    };
    lifter.add(address, &[("Ref", Attribute::Id, First), ("eip", Attribute::PublicIp, First)]);
}

fn attachment(lifter: &mut Lifter, props: &mut Props) {
    let [address, server] = ["eip", "bccInstanceId"].map(|name| lifter.needed(props, name));
    let attachment = Attachment {
        address: read_address_link(lifter, address, &[["Ref", "eip"]]),
        bearer: Link(server),
        kind: Bearer::Server,
    };
    lifter.add(attachment, &[]);
}
