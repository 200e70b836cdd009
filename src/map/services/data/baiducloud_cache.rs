//! Redis.

use super::admission::{Ports, own_firewall};
use super::baiducloud_sql::set_placement;
use super::limits::leave_standby_zone;
use super::lower::{LowerCaches, Lowered};
use super::values::{cache_size, cache_version};
use super::{Cache, CacheSize};
use crate::ir::Expr;
use crate::map::clouds::baidu::NAME;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::billing;
use crate::map::clouds::names::service_name;
use crate::map::clouds::passwords::{PasswordLimit, vital_password};
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Labels, LowerContext, Spelling};
use crate::report::Code;

const PASSWORD: PasswordLimit =
    PasswordLimit { length: 8..=16, symbols: "$^*()_+-=", needs_each_kind: false };

/// From a table, as the provider's look-up of node types crashes when it is asked for a size.
fn node_like(size: &CacheSize, out: &LowerContext) -> Option<Spelling> {
    let gibibytes = size.rounded_up(1024)?.mebibytes / 1024;
    out.cx.target.cloud().values("cache_nodes")?.get(&gibibytes.to_string()).cloned().map(Spelling::Name)
}

impl LowerCaches for Baiducloud {
    fn cache(&self, cache: Cache, out: &mut LowerContext) -> Lowered {
        let Cache { labels, version, size, placement, standby, password, eviction, admission, billing } =
            cache;
        let Labels { name, description, tags } = labels;
        out.lose(description, "a description");
        out.lose(eviction, "an eviction policy");
        let message =
            "the provider cannot set the whitelist of a cache, so a security group says who may connect";
        let finding = out.cx.diagnostics.add(Code::Unconfirmed, out.origin.span, message);
        finding.help("if the clients are refused, add them to the whitelist in the console");
        let port = out.literal(Cache::PORT);
        let group =
            own_firewall(self, placement.network.clone(), &admission, &[Ports::tcp(port.clone())], out);
        let mut resource = out.begin("baiducloud_scs");
        resource.set("instance_name", service_name(name, "redis", &NAME, out));
        resource.set("tags", tags);
        resource.set_value("engine", "redis");
        resource.set("engine_version", cache_version(version, out));
        resource.set_value("cluster_type", "master_slave");
        resource.set("node_type", cache_size(size, Vec::new(), &node_like, out));
        resource.set("replication_num", standby.exists.clone().choose(out.literal(2), out.literal(1)));
        leave_standby_zone(standby, out);
        set_placement(&mut resource, placement, out);
        resource.set("security_groups", Expr::list(group, out.span()));
        resource.set("client_auth", vital_password(password, &PASSWORD, out));
        resource.set("payment_timing", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        resource.set("reservation_length", billing::term(&billing, out));
        let mut facts = out.emit_with(
            resource,
            &[
                (Attribute::Id, "id"),
                (Attribute::Name, "instance_name"),
                (Attribute::Hostname, "domain"),
                (Attribute::PrivateIp, "v_net_ip"),
                (Attribute::Network, "vpc_id"),
            ],
        );
        facts.push((Attribute::Port, port));
        Ok(facts)
    }
}
