//! Network interfaces on Alibaba Cloud.

use super::write::Writer;
use super::{Attachment, Interface};
use crate::ir::{Expr, Resource};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::alibaba::labels;
use crate::map::clouds::draft::Draft;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{self, Id, MacAddress, PrivateIp};
use crate::map::model::Cardinality::First;
use crate::map::model::{Attributes, Lifter, Link, LowerContext, Readers};
use crate::map::services::server::alibaba::firewalls;

pub const ROS: Readers =
    &[("ALIYUN::ECS::NetworkInterface", interface), ("ALIYUN::ECS::NetworkInterfaceAttachment", attachment)];

fn interface(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "NetworkInterfaceTrafficMode", &["Standard"]);
    let interface = Interface {
        labels: labels(lifter, props, "NetworkInterfaceName"),
        subnet: lifter.link(props, "VSwitchId"),
        firewalls: firewalls(lifter, props),
        private_ip: lifter.text(props, "PrimaryIpAddress"),
    };
    let exports = &[
        ("Ref", Id, First),
        ("NetworkInterfaceId", Id, First),
        ("PrivateIpAddress", PrivateIp, First),
        ("MacAddress", MacAddress, First),
    ];
    lifter.add(interface, exports);
}

fn attachment(lifter: &mut Lifter, props: &mut Props) {
    props.inert("EcsRestartOption", "the server goes on running");
    let [interface, server] =
        ["NetworkInterfaceId", "InstanceId"].map(|name| Link(lifter.required_text(props, name)));
    let exports =
        &[("Ref", Attribute::Interface, First), ("NetworkInterfaceId", Attribute::Interface, First)];
    lifter.add(Attachment { interface, server }, exports);
}

impl Writer for Alibaba {
    fn interface(
        &self,
        interface: &mut Interface,
        subnet: Expr,
        firewalls: Expr,
        out: &mut LowerContext,
    ) -> Attributes {
        let mut draft = Draft::labelled(
            "ALIYUN::ECS::NetworkInterface",
            "NetworkInterfaceName",
            &mut interface.labels,
            out,
        );
        draft.set("VSwitchId", subnet);
        draft.set_either(["SecurityGroupIds", "security_group_ids"], firewalls);
        draft.set("PrimaryIpAddress", interface.private_ip.take());
        draft.emit_with(
            &[(Id, "NetworkInterfaceId"), (PrivateIp, "PrivateIpAddress"), (MacAddress, "MacAddress")],
            out,
        )
    }

    fn attachment(&self, interface: Expr, server: Expr, out: &LowerContext) -> Resource {
        let mut draft = Draft::begin("ALIYUN::ECS::NetworkInterfaceAttachment", out);
        draft.set("NetworkInterfaceId", interface);
        draft.set("InstanceId", server);
        draft.resource
    }
}
