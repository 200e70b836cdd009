//! Network interfaces on Baidu AI Cloud.

use super::Interface;
use super::write::Writer;
use crate::ir::{Expr, Resource};
use crate::map::clouds::baidu::NAME;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::names;
use crate::map::model::Attribute::{Id, MacAddress, PrivateIp};
use crate::map::model::lower::values::block;
use crate::map::model::{Attributes, LowerContext};

impl Writer for Baiducloud {
    fn interface(
        &self,
        interface: &mut Interface,
        subnet: Expr,
        firewalls: Expr,
        out: &mut LowerContext,
    ) -> Attributes {
        let mut eni = out.begin("baiducloud_eni");
        eni.set("name", names::required(interface.labels.name.take(), &NAME, out));
        eni.set("description", interface.labels.description.take());
        eni.set("subnet_id", subnet);
        eni.set("security_group_ids", firewalls);
        eni.set(
            "private_ip",
            block(
                [("primary", Some(out.literal(true))), ("private_ip_address", interface.private_ip.take())],
                out,
            ),
        );
        out.emit_with(
            eni,
            &[(Id, "id"), (PrivateIp, "private_ip.0.private_ip_address"), (MacAddress, "mac_address")],
        )
    }

    fn attachment(&self, interface: Expr, server: Expr, out: &LowerContext) -> Resource {
        let mut attachment = out.begin("baiducloud_eni_attachment");
        attachment.set("eni_id", interface);
        attachment.set("instance_id", server);
        attachment
    }
}
