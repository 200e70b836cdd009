//! What writing a server takes on every target.

use super::Script;
use super::Server;
use super::Spot;
use super::default_firewall::default_firewalls;
use super::user_data::{FirstBoot, boot_script, is_windows, password_at_boot};
use crate::ir::Resource;
use crate::ir::{Dependency, Expr};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::cos::Cos;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::Each;
use crate::map::model::{Attribute, Attributes, LowerContext, find};
use crate::map::services::address::{PublicAccess, address_attributes, address_by, public_address};
use crate::report::Code;
use crate::route::{Cloud, Target, Vocabulary};

/// What is known of a server that exists.
pub struct FoundServer {
    pub id: Expr,
    pub name: Expr,
    pub zone: Expr,
    pub network: Expr,
    pub subnet: Expr,
    /// A list.
    pub firewalls: Expr,
    pub private_ip: Expr,
    /// Blank if it has none.
    pub public_ip: Expr,
}

pub trait Writer {
    fn server(&self, server: &mut Server, out: &mut LowerContext) -> Attributes;

    /// Whether a server can name its public address, and so has it at first boot. If so,
    /// [`Self::server`] gets an existing address in `public_access`.
    fn binds_at_creation(&self) -> bool {
        false
    }

    /// Whether the server's resource can make a public address itself. If so, [`Self::server`] gets
    /// [`PublicAccess::Own`] as it is, and gives the attributes of that address.
    fn makes_address(&self) -> bool {
        false
    }

    fn binder(&self) -> Option<Binder>;

    /// Emits a look-up of the server that has this id on the target's cloud.
    fn look_up(&self, _id: Expr, _: &mut LowerContext) -> Option<FoundServer> {
        None
    }

    /// How a script is run on a server that the stack does not create, if it can be.
    fn run_on_existing(&self) -> Option<RemoteRunner> {
        None
    }

    fn spot(&self, _: &mut Spot, _server: &mut Resource, _: &mut LowerContext) {}

    /// If not, the first-boot script sets the host name.
    fn takes_hostname(&self) -> bool {
        true
    }

    fn takes_scripts(&self) -> bool {
        true
    }
}

/// Binds a public address to a running server by a resource of its own. The attribute is the one by
/// which that resource names the address.
pub type Binder = (Attribute, fn(address: Expr, server: Expr, out: &mut LowerContext));

/// The longest script that it takes, and the function that runs one on the servers with these ids.
pub type RemoteRunner = (usize, fn(Script, Vec<Each<Expr>>, &mut LowerContext));

pub fn writer(target: Vocabulary) -> &'static dyn Writer {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => &Alibaba,
        Vocabulary::Aos => &Aos,
        Vocabulary::Provider(Cloud::Huawei) => &Huaweicloud,
        Vocabulary::Cos | Vocabulary::Cos2019 => &Cos,
        Vocabulary::Provider(Cloud::Baidu) => &Baiducloud,
    }
}

/// `None` where only the server itself can name its address.
pub fn binder(target: Vocabulary) -> Option<Binder> {
    writer(target).binder()
}

/// Emits the server. On most targets a public address of its own becomes a resource.
pub fn server(server: &mut Server, out: &mut LowerContext) -> Attributes {
    let writer = writer(out.cx.target);
    if server.firewalls.is_none() {
        server.firewalls = server.network.as_ref().and_then(|network| default_firewalls(network, out));
    }
    let is_inline = writer.makes_address() && matches!(server.public_access, Some(PublicAccess::Own { .. }));
    let public = server.public_access.take_if(|_| !is_inline).and_then(|access| public_address(access, out));
    let bound_later = public.clone().filter(|_| !writer.binds_at_creation());
    if let Some((when, address)) = public.clone().filter(|_| writer.binds_at_creation()) {
        server.public_access = Some(PublicAccess::Existing { when, address });
    }
    let hostname = server.hostname.take_if(|_| !writer.takes_hostname() && !is_windows(&server.image, out));
    if writer.takes_scripts() {
        let at_boot = hostname.clone().filter(|hostname| !name_after_host(server, hostname, out));
        compose_user_data(server, at_boot, bound_later.as_ref().map(|(when, _)| when.clone()), out);
    }

    let mut attributes = writer.server(server, out);
    if let Some(hostname) = hostname {
        let own = find(&attributes, Attribute::Hostname);
        attributes.insert(0, (Attribute::Hostname, own.into_iter().fold(hostname, Expr::or_else)));
    }
    add_dependencies(server, out);
    if let Some((when, address)) = bound_later
        && let Some(((by, bind), id)) = writer.binder().zip(find(&attributes, Attribute::Id))
    {
        bind(address_by(&address, by, out), id, &mut out.part("binding", when));
    }
    match public {
        Some((when, address)) => {
            let or_blank = |(attribute, value)| (attribute, when.clone().choose(value, when.constant("")));
            attributes.extend(address_attributes(&address, out).into_iter().map(or_blank));
        }
        None if is_inline => {}
        None => attributes.push((Attribute::PublicIp, out.literal(""))),
    }
    attributes
}

/// Lets a server that runs nothing at boot have its host name from its name, and tells whether it does.
/// That keeps a password out of its user data.
fn name_after_host(server: &mut Server, hostname: &Expr, out: &mut LowerContext) -> bool {
    let is_free = server.labels.name.as_ref().is_none_or(|name| name == hostname);
    let fits = is_free && server.password.is_some() && server.scripts().next().is_none();
    if fits {
        let message = "the server is named so, and its cloud makes the host name from that, in lower case";
        out.report(Code::ApproximateValue, hostname.span, message);
        server.labels.name = Some(hostname.clone());
    }
    fits
}

/// Puts all that the server does at its first boot into its user data.
fn compose_user_data(
    server: &mut Server,
    hostname: Option<Expr>,
    awaits_address: Option<Expr>,
    out: &mut LowerContext,
) {
    let boot = FirstBoot {
        password: password_at_boot(server.password.as_ref(), server.key_pair.as_ref(), out),
        hostname,
        awaits_address,
        user_data: server.user_data.take(),
        commands: &server.commands,
    };
    let (mut is_windows, has_password) = (is_windows(&server.image, out), boot.password.is_some());
    server.user_data = boot_script(boot, &mut is_windows, out);
    let sets_password =
        has_password && !is_windows && server.user_data.as_ref().is_some_and(|text| !text.may_be_absent());
    // A dialect has no other way to give a password, and would report it as lost.
    server.password.take_if(|_| sets_password && out.cx.target.language() != Target::Terraform);
}

fn add_dependencies(server: &mut Server, out: &mut LowerContext) {
    let (Some(main), span) = (out.emitted().next(), out.span()) else { return };
    let dependencies = server.depends_on.iter().map(|&resource| Dependency { resource, copy: None, span });
    out.cx.stack.resources[&main].depends_on.extend(dependencies);
}
