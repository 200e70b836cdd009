//! What lowering a server takes on every target.

use super::Server;
use super::default_firewall::default_firewalls;
use super::first_boot::FirstBoot;
use super::user_data::{boot_script, is_windows};
use crate::ir::{Dependency, Expr};
use crate::map::clouds::alicloud::Alicloud;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baidu::Cos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::billing::Billing;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::ros::Ros;
use crate::map::model::{Attribute, Attributes, Labels, Link, LowerContext, find};
use crate::map::services::address::lower::{address_by, address_facts, address_link};
use crate::map::services::address::{Address, AddressLink, PublicAccess};
use crate::map::services::network::lower::networking_writer;
use crate::route::{Cloud, Target, Vocabulary};

pub fn lower(mut server: Server, target: Vocabulary, out: &mut LowerContext) -> Attributes {
    let (after, span) = (std::mem::take(&mut server.duties.after), out.span());
    let facts = with_address(server, target, out);
    let main = out.emitted().next();
    if let Some(main) = main {
        let waits = after.into_iter().map(|resource| Dependency { resource, copy: None, span });
        out.cx.stack.resources[&main].depends_on.extend(waits);
    }
    facts
}

/// An address of the server's own becomes a resource, as not every cloud has any other kind.
fn with_address(mut server: Server, target: Vocabulary, out: &mut LowerContext) -> Attributes {
    if let (None, Some(network), Some(networking)) =
        (&server.firewalls, &server.network, networking_writer(target))
        && server_writer(target).joins_firewalls()
    {
        server.firewalls = default_firewalls(network, networking, out);
    }
    let public = server.public_access.take().and_then(|access| public_address(access, target, out));
    let binding = server_writer(target).binding();
    if server_writer(target).takes_scripts() {
        let boot = FirstBoot {
            password: password_at_boot(server.password.as_ref(), server.key_pair.as_ref(), out),
            awaits_address: public.as_ref().filter(|_| !binding.at_creation).map(|(when, _)| when.clone()),
            user_data: server.user_data.take(),
            commands: &server.duties.commands,
        };
        let (mut is_windows, has_password) = (is_windows(&server.image, out), boot.password.is_some());
        server.user_data = boot_script(boot, &mut is_windows, out);
        // A dialect has no other way to give a password, and would report it as lost.
        let is_set = has_password
            && !is_windows
            && server.user_data.as_ref().is_some_and(|text| !text.may_be_absent());
        server.password.take_if(|_| is_set && out.cx.target.language() != Target::Terraform);
    }
    let Some((when, address)) = public else {
        let mut facts = server_writer(target).server(server, out);
        facts.push((Attribute::PublicIp, out.literal("")));
        return facts;
    };

    if binding.at_creation {
        server.public_access = Some(PublicAccess::Existing { when: when.clone(), address: address.clone() });
    }
    let mut facts = server_writer(target).server(server, out);
    if let Some(((by, attach), id)) =
        binding.afterwards.filter(|_| !binding.at_creation).zip(find(&facts, Attribute::Id))
    {
        attach(address_by(&address, by, out), id, &mut out.part("binding", when.clone()));
    }
    let or_blank = |(fact, value)| (fact, when.clone().choose(value, when.constant("")));
    facts.extend(address_facts(&address, out).into_iter().map(or_blank));
    facts
}

/// The password, if the target's cloud ignores it on a Linux server that has user data.
/// On Alibaba Cloud a key pair turns the password off.
pub fn password_at_boot(
    password: Option<&Expr>,
    key_pair: Option<&Link>,
    out: &LowerContext,
) -> Option<Expr> {
    out.cx.target.cloud().values("user_data_limits")?.get("voids the password")?;
    let has_key = key_pair.map_or(out.literal(false), |name| out.cx.env.is_given(&name.0));
    Some(out.cx.env.simplify(password?.clone().only_if(has_key.not())))
        .filter(|password| !password.is_nothing())
}

/// The address that `access` is for, made here if it is the node's own, and when it is bound.
pub fn public_address(
    access: PublicAccess,
    target: Vocabulary,
    out: &mut LowerContext,
) -> Option<(Expr, AddressLink)> {
    match access {
        PublicAccess::Existing { when, address } => Some((when, address)),
        PublicAccess::Own { when, bandwidth } => {
            let address =
                Address { labels: Labels::default(), bandwidth, billing: Billing::postpaid(out.span()) };
            let facts = server_writer(target).address(address, &mut out.part("address", when.clone()));
            Some((when, address_link(&facts)?))
        }
    }
}

/// The id of the address that a server binds at its creation.
pub fn bound_address(access: Option<PublicAccess>, out: &mut LowerContext) -> Option<Expr> {
    let PublicAccess::Existing { when, address } = access? else { return None };
    Some(address_by(&address, Attribute::Id, out).only_if(when))
}

pub trait LowerServers {
    fn binding(&self) -> Binding;

    /// If [`Self::binding`] says so, this also binds `server.public_access`, which is then an existing address.
    fn server(&self, server: Server, out: &mut LowerContext) -> Attributes;

    fn address(&self, address: Address, out: &mut LowerContext) -> Attributes;

    fn takes_scripts(&self) -> bool {
        true
    }

    /// Whether a server can be told its groups.
    fn joins_firewalls(&self) -> bool {
        true
    }
}

/// Binds a public address to a server by a resource of its own.
pub type Attach = fn(address: Expr, server: Expr, out: &mut LowerContext);

/// How a vocabulary binds public addresses to servers.
#[derive(Clone, Copy)]
pub struct Binding {
    /// Whether a server can name its address, and so has it at first boot.
    pub at_creation: bool,
    /// With the fact by which the address is named.
    pub afterwards: Option<(Attribute, Attach)>,
}

pub fn server_writer(target: Vocabulary) -> &'static dyn LowerServers {
    match target {
        Vocabulary::Ros => &Ros,
        Vocabulary::Aos => &Aos,
        Vocabulary::Cos | Vocabulary::Cos2019 => &Cos,
        Vocabulary::Provider(Cloud::Alibaba) => &Alicloud,
        Vocabulary::Provider(Cloud::Huawei) => &Huaweicloud,
        Vocabulary::Provider(Cloud::Baidu) => &Baiducloud,
    }
}
