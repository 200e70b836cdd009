//! CDN domains.

mod alibaba;
mod baidu;
mod huawei;
mod terraform;
mod write;

use crate::ir::Expr;
use crate::map::engine::Mapper;
use crate::map::model::{
    Attributes, Concept, Each, Link, LinkIndex, LowerContext, Merge, Model, ModelPart, Phase, Removals,
    Service, Unwritten, fields,
};
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[(Phase::Merge, merge_settings)],
};

struct Domain {
    name: Expr,
    tags: Option<Expr>,
    /// `web`, `download` or `video`.
    content: Expr,
    /// Whether it is served in mainland China, and whether elsewhere.
    areas: [Expr; 2],
    origins: Vec<Each<Origin>>,
    /// Whether it may read a bucket that is private.
    reads_private_bucket: Option<Expr>,
    cache_rules: Vec<CacheRule>,
}

fields!(Domain {
    tags: "tags",
    reads_private_bucket: "reading a private bucket",
    cache_rules: "a cache rule",
} except { name, content, areas, origins });

impl Concept for Domain {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.domain(self, out))
    }
}

struct Origin {
    address: Expr,
    is_ip: Expr,
    is_bucket: Expr,
    is_standby: Expr,
    /// It is reached by HTTPS on port 443, and by HTTP on any other.
    port: Expr,
}

#[derive(Clone)]
struct CacheRule {
    /// A list, without the dots.
    extensions: Expr,
    seconds: Expr,
    /// The highest wins.
    priority: Expr,
}

impl ModelPart for CacheRule {
    fn find_unwritten(&self, what: &'static str, unwritten: &mut Unwritten<'_>) {
        unwritten.add(what, self.seconds.span);
    }
}

/// A source resource that changes a domain. It is merged into that.
struct Settings {
    /// The domain, by a link or by its name.
    domain: Link,
    reads_private_bucket: Option<Expr>,
    cache_rules: Vec<CacheRule>,
    /// Whether it has a setting that is not carried over, and that may refuse some clients.
    may_restrict: bool,
}

fields!(Settings {} except { domain, reads_private_bucket, cache_rules, may_restrict });

impl Concept for Settings {}

fn merge_settings(model: &mut Model, cx: &mut Mapper) {
    let by_name =
        LinkIndex::new(model.all::<Domain>().map(|(id, domain)| (Link(domain.name.clone()), id)), &cx.env);
    let (mut removals, mut closes_all) = (Removals::default(), None);
    for (child, settings, _) in model.extract::<Settings>() {
        let linked = settings.domain.reference(&cx.env).map(|domain| domain.resource);
        let parent = linked.or_else(|| by_name.equal(&settings.domain.0, &cx.env).next().copied());
        let why = format!("it would be more open without `{}`", model.origins[&child].name);
        match parent {
            Some(parent) if settings.may_restrict => removals.lost(parent, Code::Closed, &why, cx),
            None if settings.may_restrict => closes_all = Some(why),
            _ => {}
        }
        let is_certain = model.origins[&child].is_certain();
        let Some((parent, domain)) =
            parent.filter(|_| is_certain).and_then(|id| Some((id, model.get_mut::<Domain>(id)?)))
        else {
            cx.report_dropped(
                child,
                Code::DroppedResource,
                "it can only be a part of one domain of the stack, in every deployment",
            );
            continue;
        };
        domain.reads_private_bucket = domain.reads_private_bucket.take().or(settings.reads_private_bucket);
        domain.cache_rules.extend(settings.cache_rules);
        model.merge(Merge::new(child, parent));
    }
    if let Some(why) = closes_all {
        model.ids::<Domain>().into_iter().for_each(|id| removals.lost(id, Code::Closed, &why, cx));
    }
    removals.apply(model);
}
