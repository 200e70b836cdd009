//! Network interfaces on Huawei Cloud, where they are ports.

use super::Interface;
use super::write::Writer;
use crate::ir::{Expr, Resource};
use crate::map::clouds::huawei::NAME;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::names;
use crate::map::model::Attribute::{self, Id, MacAddress, PrivateIp};
use crate::map::model::{Attributes, LowerContext};

impl Writer for Huaweicloud {
    fn interface(
        &self,
        interface: &mut Interface,
        subnet: Expr,
        firewalls: Expr,
        out: &mut LowerContext,
    ) -> Attributes {
        let mut port = out.begin("huaweicloud_vpc_network_interface");
        port.set("name", names::required(interface.labels.name.take(), &NAME, out));
        port.set("tags", interface.labels.tags.take());
        port.set("subnet_id", subnet);
        port.set("security_group_ids", firewalls);
        port.set("fixed_ip_v4", interface.private_ip.take());
        out.emit_with(
            port,
            &[
                (Id, "id"),
                (Attribute::Interface, "id"),
                (PrivateIp, "fixed_ip_v4"),
                (MacAddress, "mac_address"),
            ],
        )
    }

    fn attachment(&self, interface: Expr, server: Expr, out: &LowerContext) -> Resource {
        let mut attachment = out.begin("huaweicloud_compute_interface_attach");
        attachment.set("instance_id", server);
        attachment.set("port_id", interface);
        attachment
    }
}
