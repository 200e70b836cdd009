//! What writing NAT takes on every target.

use super::{Clients, Dnat, NatGateway, Snat};
use crate::ir::{Dependency, Expr, Op, Resource, ResourceId};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::engine::EmittedResource;
use crate::map::model::{Attribute, Attributes, Each, Link, LowerContext};
use crate::map::services::address::{AddressLink, address_by};
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    fn gateway(&self, gateway: &mut NatGateway, out: &mut LowerContext) -> Attributes;

    /// `None` where a rule binds an address by naming it.
    fn binder(&self) -> Option<Bind> {
        None
    }

    /// Gives the rule of `snat` for some of its clients, with the attribute that is its id. `None` if
    /// there is no rule for such clients. `bindings` must exist before the gateway is of use.
    fn snat(
        &self,
        snat: &mut Snat,
        clients: &Clients,
        bindings: &[Dependency],
        out: &mut LowerContext,
    ) -> Option<(Resource, &'static str)>;

    fn dnat(&self, _: &mut Dnat, _: &mut LowerContext) -> Option<Attributes> {
        None
    }
}

/// Binds a public address to a gateway by a resource of its own.
pub type Bind = fn(address: &AddressLink, gateway: Expr, out: &mut LowerContext) -> EmittedResource;

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Aos => Some(&Aos),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        Vocabulary::Cos | Vocabulary::Cos2019 => None,
    }
}

/// Emits a rule for each subnet or range.
pub fn snat(snat: &mut Snat, writer: &dyn Writer, out: &mut LowerContext) -> Option<Attributes> {
    let mut bindings = bind_addresses(snat.bound_by, &snat.gateway, &snat.addresses, writer, out);
    let attachments = snat.attachments.iter().filter(|_| writer.binder().is_some());
    bindings.extend(attachments.map(|id| Dependency { resource: *id, copy: None, span: out.span() }));
    let name = snat.name.clone();
    let (is_alone, mut ids) = (snat.clients.len() == 1, Vec::new());
    for each in std::mem::take(&mut snat.clients) {
        let role = match &each.item {
            Clients::Subnet(subnet) if !is_alone => out.role_for(subnet),
            _ => String::new(),
        };
        let mut out = out.item(&role, &each);
        snat.name.clone_from(&name);
        let Some((mut resource, id)) = writer.snat(snat, &each.item, &bindings, &mut out) else {
            let message = format!("{} has SNAT rules only for one address and a whole subnet", out.cx.target);
            out.report(Code::TargetLimit, out.span(), message);
            continue;
        };
        resource.depends_on.extend(bindings.iter().cloned());
        ids.push(each.map(|_| out.emit(resource).attribute(id)));
    }
    let first = ids.first().filter(|first| first.is_certain()).map(|first| first.item.clone());
    let all = Each::joined(ids)?;
    Some(vec![(Attribute::Id, first.unwrap_or(all.clone().get(0))), (Attribute::Ids, all)])
}

/// Gives what binds the addresses to the gateway, and emits it if this is the first rule to use them.
pub fn bind_addresses(
    bound_by: Option<ResourceId>,
    gateway: &Link,
    addresses: &[AddressLink],
    writer: &dyn Writer,
    out: &mut LowerContext,
) -> Vec<Dependency> {
    let Some(bind) = writer.binder() else { return Vec::new() };
    let mut bindings = Vec::from_iter(bound_by);
    if bound_by == Some(out.origin.id) {
        let gateway = out.required_id(Some(gateway.clone()), "NAT gateway");
        let mut out = out.part("binding", out.literal(true));
        bindings = addresses.iter().map(|address| bind(address, gateway.clone(), &mut out).id).collect();
    }
    bindings.into_iter().map(|resource| Dependency { resource, copy: None, span: out.span() }).collect()
}

pub fn gateway_id(snat: &Snat, out: &mut LowerContext) -> Expr {
    out.required_id(Some(snat.gateway.clone()), "NAT gateway")
}

/// The addresses of a rule, each named by the attribute `by`.
pub fn addresses(snat: &Snat, by: Attribute, out: &mut LowerContext) -> Vec<Expr> {
    snat.addresses.iter().map(|address| address_by(address, by, out)).collect()
}

/// The same with commas between them.
pub fn address_text(snat: &Snat, by: Attribute, out: &mut LowerContext) -> Option<Expr> {
    let join = |some: Expr, more: Expr| some.with(Op::Concat, [more.constant(","), more]);
    addresses(snat, by, out).into_iter().reduce(join)
}

/// The size of a gateway on a target that wants one.
pub fn report_least_size(out: &mut LowerContext) {
    let message = format!("the gateway has the least capacity that {} offers", out.cx.target.cloud());
    out.cx.diagnostics.add(Code::Chosen, out.origin.span, message).help("raise it for heavy traffic");
}
