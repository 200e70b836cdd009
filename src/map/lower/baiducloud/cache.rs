//! Redis.

use super::sql::set_placement;
use super::{Baiducloud, NAME};
use crate::ir::Expr;
use crate::map::lower::Site;
use crate::map::lower::data::{LowerCaches, Lowered, PasswordLimit, Ports};
use crate::map::lower::forms::word;
use crate::map::lower::values::Spelling;
use crate::map::model::data::{Cache, CacheSize};
use crate::map::model::{Fact, Labels};
use crate::report::Code;

const PASSWORD: PasswordLimit =
    PasswordLimit { length: 8..=16, symbols: "$^*()_+-=", needs_each_kind: false };

/// From a table, as the provider's look-up of node types crashes when it is asked for a size.
fn node_like(size: &CacheSize, site: &Site<'_, '_>) -> Option<Spelling> {
    let gibibytes = size.rounded_up(1024)?.mebibytes / 1024;
    site.cx.target.cloud().values("cache_nodes")?.get(&gibibytes.to_string()).cloned().map(Spelling::Name)
}

impl LowerCaches for Baiducloud {
    fn cache(&self, cache: Cache, site: &mut Site<'_, '_>) -> Lowered {
        let Cache { labels, version, size, placement, standby, password, eviction, admission, billing } =
            cache;
        let Labels { name, description, tags } = labels;
        site.lose(description, "a description");
        site.lose(eviction, "an eviction policy");
        let message =
            "the provider cannot set the whitelist of a cache, so a security group says who may connect";
        let finding = site.cx.diagnostics.add(Code::Unconfirmed, site.source().span, message);
        finding.help("if the clients are refused, add them to the whitelist in the console");
        let port = site.literal(Cache::PORT);
        let group =
            site.own_firewall(self, placement.network.clone(), &admission, &[Ports::tcp(port.clone())]);
        let mut resource = site.begin("baiducloud_scs");
        resource.set("instance_name", site.service_name(name, "redis", &NAME));
        resource.set("tags", tags);
        resource.set_value("engine", "redis");
        resource.set("engine_version", site.cache_version(version));
        resource.set_value("cluster_type", "master_slave");
        resource.set("node_type", site.cache_size(size, Vec::new(), &node_like));
        resource.set("replication_num", standby.exists.clone().choose(site.literal(2), site.literal(1)));
        site.leave_standby_zone(standby);
        set_placement(&mut resource, placement, site);
        resource.set("security_groups", Expr::list(group, site.span()));
        resource.set("client_auth", site.vital_password(password, &PASSWORD));
        resource.set("payment_timing", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        resource.set("reservation_length", site.term(&billing));
        let mut facts = site.emit_with(
            resource,
            &[
                (Fact::Id, "id"),
                (Fact::Name, "instance_name"),
                (Fact::Hostname, "domain"),
                (Fact::PrivateIp, "v_net_ip"),
                (Fact::Network, "vpc_id"),
            ],
        );
        facts.push((Fact::Port, port));
        Ok(facts)
    }
}
