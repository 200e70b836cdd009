//! CDN domains on Baidu AI Cloud. Its provider has another type for domains outside mainland China.

use super::write::Writer;
use super::{Domain, Origin};
use crate::ir::Expr;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::model::Attribute::{Hostname, Name};
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Each, LowerContext};
use crate::report::Code;

impl Writer for Baiducloud {
    fn domain(&self, domain: &mut Domain, out: &mut LowerContext) -> Attributes {
        let [_, abroad] = &domain.areas;
        if out.cx.env.constant(abroad) != Some(false.into()) {
            let is_abroad = out.cx.env.eval_with_defaults(abroad) != Some(false.into());
            let code = if is_abroad { Code::UnmappedProperty } else { Code::ApproximateValue };
            out.report(code, abroad.span, "the domain is served from mainland China only");
        }
        let mut resource = out.begin("baiducloud_cdn_domain");
        resource.set("domain", domain.name.take());
        resource.set("tags", domain.tags.take());
        let content = domain.content.take();
        resource.set(
            "form",
            content
                .clone()
                .equals("video")
                .choose(out.literal("media"), word(&content.equals("download"), "download", "default")),
        );
        let record = |origin: Origin| {
            let by_https = origin.port.clone().equals(443);
            let members = [
                ("addr", origin.address),
                ("type", origin.is_bucket.choose(out.literal("BUCKET"), word(&origin.is_ip, "IP", "DOMAIN"))),
                ("backup", origin.is_standby),
                ("upstream_protocol", word(&by_https, "https", "http")),
                ("http_port", origin.port.only_if(by_https.not())),
            ];
            Expr::record(members, out.span())
        };
        resource.set("origin", Each::joined(domain.origins.drain(..).map(|origin| origin.map(record))));
        out.emit_with(resource, &[(Name, "domain"), (Hostname, "cname")])
    }
}
