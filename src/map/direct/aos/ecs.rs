//! Servers, with the addresses and disks that they make or attach, and key pairs.

use super::groups::Group;
use super::names::with_name;
use super::vpc::set_bandwidth;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[("aos-server", Custom(server)), ("aos-key-pair", Adjust(key_pair))];

fn server(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = with_name(draft, cx);
    let (id, group) = (draft.id, Group::instances(&mut draft.props));
    if cx.env.constant(&group.size) != Some(1.into()) {
        let message = "the servers all get the same name, where AOS may number them";
        cx.diagnostics.add(Code::ApproximateValue, group.size.span, message);
    }

    set_security_groups(&mut draft, cx);
    let shareable = set_data_disks(&mut draft, cx);
    let mounted = draft.props.items("mountedVolumes", &cx.env);
    if let Some(address) = set_address(&mut draft, &group, cx) {
        cx.publish(id, "floatingIpIds", group.repeat.collect(address.clone()));
        group.publish(id, "floatingIpId", address, cx);
    }

    let emitted = draft.emit_repeated(&group.repeat, cx);
    group.publish(id, "refID", emitted.attribute("id"), cx);
    group.publish(id, "refName", emitted.attribute("name"), cx);
    let servers = Servers { id, group, emitted };
    shareable.into_iter().for_each(|(disk, is_shared)| servers.add_disk(disk, is_shared, cx));
    for mut volume in mounted {
        let mut attachment = servers.attachment("mount", cx);
        rename(&mut volume.props, &mut attachment, &[("volumeId", "volume_id"), ("mountPath", "device")]);
        emit_for(attachment, &volume, cx);
    }
}

/// The type's table of properties is known only in part. A server that names its groups in another way
/// must not fall back on the default group, which may admit more.
fn set_security_groups(draft: &mut Draft, cx: &Mapper<'_>) {
    let ids = column(draft.props.items("securityGroups", &cx.env), |group| group.take("id")).or_else(|| {
        let server = &cx.sources[&draft.id];
        let is_given = |value: &Expr| !value.is_nothing() && value.as_fixed_list() != Some(&[]);
        let mut given = server.properties.iter().filter(|(_, value)| is_given(value));
        let (name, value) = given.find(|(name, _)| name.to_lowercase().contains("security"))?;
        let message = format!("`{name}` cannot be read, and the default security group may admit more");
        let description = format!("The ids of the security groups of `{}`.", server.name);
        let input = format!("{} security group ids", server.name).to_snake_case();
        Some(Hole::new(Diagnostic::new(Code::Closed, value.span, message), input, description).into())
    });
    draft.resource.set("security_group_ids", ids);
}

/// Returns the disks that may be shareable, which the provider cannot make with a server.
fn set_data_disks(draft: &mut Draft, cx: &Mapper<'_>) -> Vec<(Item, Expr)> {
    let (mut blocks, mut shareable) = (Vec::new(), Vec::new());
    for mut disk in draft.props.items("dataVolumes", &cx.env) {
        let is_shared = disk.props.flag("multiAttach").map(|flag| flag.or_value(false));
        match is_shared.filter(|is_shared| !fails(is_shared, cx)) {
            Some(is_shared) => shareable.push((disk, is_shared)),
            None => {
                let names = [("volumeType", "type"), ("size", "size"), ("hw:passthrough", "pass_through")];
                let record = block(&mut disk.props, &names);
                blocks.push(disk.as_list(record));
            }
        }
    }
    draft.resource.set("data_disks", appended(blocks));
    shareable
}

/// Returns the id of each server's public address.
fn set_address(server: &mut Draft, group: &Group, cx: &mut Mapper<'_>) -> Option<Expr> {
    let mut public = server.props.nested("publicIP", &cx.env);
    let existing = public.take("id");
    let own = own_address(server.id, public.nested("eip", &cx.env), group, cx);
    let addresses = own.iter().map(|address| address.attribute("id")).chain(existing);
    let address = addresses.reduce(Expr::or_else)?;
    // The server never releases its address: a new one has its own resource, and an existing one is not the
    // stack's.
    server.resource.set("delete_eip_on_termination", address.constant(false));
    server.resource.set("eip_id", address.clone());
    Some(address)
}

/// Emits a new address for each server. The provider could create it with the server, but then does not
/// export its id.
fn own_address(
    server: ResourceId,
    mut eip: Props,
    group: &Group,
    cx: &mut Mapper<'_>,
) -> Option<EmittedResource> {
    let is_wanted = eip.presence(&cx.env);
    let mut address = cx.begin(server, "huaweicloud_vpc_eip", "ip");
    if !restrict(&mut address, is_wanted, cx) {
        return None;
    }
    eip.inert("ipProductId", "the provider orders an address by its line");
    address.set("publicip", Expr::record(eip.take("ipType").map(|line| ("type", line)), eip.span));
    set_bandwidth(&mut address, eip.nested("bandwidth", &cx.env), cx);
    Some(cx.emit_repeated(address, &group.repeat))
}

/// The servers of one node, once they are emitted.
struct Servers {
    id: ResourceId,
    group: Group,
    emitted: EmittedResource,
}

impl Servers {
    /// Begins a resource with a copy for each server, whose `argument` is that server's `attribute`.
    fn each(&self, type_name: &str, role: &str, link: [&str; 2], cx: &Mapper<'_>) -> Resource {
        let [argument, attribute] = link;
        let mut resource = part(self.id, type_name, role, cx);
        let copy = Kind::CopyIndex.at(resource.span);
        resource.count =
            Some(cx.env.simplify(self.group.size.clone())).filter(|size| size.as_integer() != Some(1));
        let of_server = self.emitted.attribute(attribute).substitute(&self.group.repeat.index().kind, &copy);
        resource.set(argument, of_server);
        resource
    }

    fn attachment(&self, role: &str, cx: &Mapper<'_>) -> Resource {
        self.each("huaweicloud_compute_volume_attach", role, ["instance_id", "id"], cx)
    }

    fn add_disk(&self, mut disk: Item, is_shared: Expr, cx: &mut Mapper<'_>) {
        let mut volume = self.each("huaweicloud_evs_volume", "disk", ["availability_zone"; 2], cx);
        rename(&mut disk.props, &mut volume, &[("volumeType", "volume_type"), ("size", "size")]);
        let is_scsi = disk.props.flag("hw:passthrough").map(|flag| flag.or_value(false));
        let [scsi, block] = ["SCSI", "VBD"].map(|kind| is_shared.constant(kind));
        volume.set("device_type", is_scsi.map(|is_scsi| is_scsi.choose(scsi, block)));
        volume.set("multiattach", is_shared);
        let mut attachment = self.attachment("disk", cx);
        attachment.set("volume_id", emit_for(volume, &disk, cx).attribute("id"));
        emit_for(attachment, &disk, cx);
    }
}

fn key_pair(draft: &mut Draft, _: &mut Mapper<'_>) {
    let instead = "the provider writes the private key to `<name>.pem` in the folder where Terraform runs";
    draft.props.approximate("bucketName", instead);
}
