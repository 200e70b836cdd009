//! Redis on Baidu AI Cloud.

use super::write::{Writer, take_class, take_version};
use super::{Cache, CacheSize, PORT};
use crate::ir::Expr;
use crate::map::clouds::baidu::NAME;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::billing;
use crate::map::clouds::names::service_name;
use crate::map::clouds::passwords::{PasswordLimit, vital_password};
use crate::map::model::Attribute::{Hostname, Id, Name, Network, Port, PrivateIp};
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, LowerContext, Spelling};
use crate::map::services::access_list::Ports;
use crate::map::services::managed::baidu::set_placement;
use crate::report::Code;

const PASSWORD: PasswordLimit =
    PasswordLimit { length: 8..=16, symbols: "$^*()_+-=", needs_each_kind: false };

/// From a table, as the provider's look-up of node types crashes when it is asked for a size.
fn node_like(size: &CacheSize, out: &LowerContext) -> Option<Spelling> {
    let gibibytes = size.rounded_up(1024)?.mebibytes / 1024;
    out.cx.target.cloud().values("cache_nodes")?.get(&gibibytes.to_string()).cloned().map(Spelling::Name)
}

impl Writer for Baiducloud {
    fn cache(&self, cache: &mut Cache, out: &mut LowerContext) -> Option<Attributes> {
        let message =
            "the provider cannot set the whitelist of a cache, so a security group says who may connect";
        let finding = out.cx.diagnostics.add(Code::Unconfirmed, out.origin.span, message);
        finding.help("if the clients are refused, add them to the whitelist in the console");
        let port = out.literal(PORT);
        let group =
            cache.access.write_firewall(cache.placement.network.clone(), &[Ports::tcp(port.clone())], out);
        let mut resource = out.begin("baiducloud_scs");
        resource.set("instance_name", service_name(cache.labels.name.take(), "redis", &NAME, out));
        resource.set("tags", cache.labels.tags.take());
        resource.set_value("engine", "redis");
        resource.set("engine_version", take_version(cache, out));
        resource.set_value("cluster_type", "master_slave");
        resource.set("node_type", take_class(cache, &node_like, out));
        resource.set("replication_num", cache.standby.exists.clone().choose(out.literal(2), out.literal(1)));
        cache.standby.omit_unused_zone(out);
        set_placement(&mut resource, &mut cache.placement, out);
        resource.set("security_groups", Expr::list(group, out.span()));
        resource.set("client_auth", vital_password(cache.password.take(), &PASSWORD, out));
        let billing = cache.billing.take();
        resource.set("payment_timing", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        resource.set("reservation_length", billing::term(&billing, out));
        let mut attributes = out.emit_with(
            resource,
            &[
                (Id, "id"),
                (Name, "instance_name"),
                (Hostname, "domain"),
                (PrivateIp, "v_net_ip"),
                (Network, "vpc_id"),
            ],
        );
        attributes.push((Port, port));
        Some(attributes)
    }
}
