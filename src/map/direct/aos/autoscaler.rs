//! The autoscaler add-on of CCE. It once had the kinds of node in its own settings; today it scales node pools.

use super::kubernetes::connection::Cluster;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[("aos-autoscaler", Emit(autoscaler))];

/// The least that CCE takes, in GB.
const ROOT_DISK: i64 = 40;
const DATA_DISK: i64 = 100;

fn autoscaler(mut draft: Draft, cx: &mut Mapper<'_>) {
    let (id, span) = (draft.id, draft.resource.span);
    let cluster = Cluster::of(&mut draft);
    cluster.wait_until_usable(&mut draft.resource, cx);
    let cluster = cluster.id(span, cx);
    let version =
        input(&draft.resource, "version", "such as 1.25.21, which has to suit the cluster's", Type::STRING);
    let mut template = look_up(id, "data.huaweicloud_cce_addon_template", cx);
    for (resource, name) in [(&mut template, "name"), (&mut draft.resource, "template_name")] {
        resource.set("cluster_id", cluster.clone());
        resource.set_value(name, "autoscaler");
        resource.set("version", version.clone());
    }
    let spec = cx.emit(template).attribute("spec").apply(Op::JsonDecode);
    // What the template leaves out stays empty, and CCE says if it needs it.
    let defaults = |path: &[&str]| {
        let nothing = Expr::record::<&str>([], span);
        path.iter()
            .fold(spec.clone(), |record, key| record.with(Op::Lookup, [spec.constant(*key), nothing.clone()]))
    };

    let mut custom =
        vec![("cluster_id", cluster.clone()), ("tenant_id", Kind::Context(Context::Project).at(span))];
    for (name, conversion) in [
        ("scaleDownEnabled", Op::ToBool),
        ("scaleDownUnneededTime", Op::ToNumber),
        ("scaleDownUtilizationThreshold", Op::ToNumber),
    ] {
        custom.extend(draft.props.take_or_default(name).map(|value| (name, value.apply(conversion))));
    }
    let values = [
        ("basic_json", defaults(&["basic"])),
        ("custom_json", defaults(&["parameters", "custom"]).with(Op::Merge, [Expr::record(custom, span)])),
        ("flavor_json", defaults(&["parameters", "flavor1"])),
    ];
    draft
        .resource
        .set("values", Expr::record(values.map(|(key, value)| (key, value.apply(Op::JsonEncode))), span));
    let (_, props) = draft.emit_first(cx);
    node_pools(id, props, cluster, cx);
}

fn input(addon: &Resource, what: &str, remark: &str, ty: Type) -> Expr {
    let message = format!("CCE needs the {what} of `{}`, which AOS does not state", addon.name);
    let description = format!("The {what} of the autoscaler `{}`, {remark}.", addon.name);
    let name = format!("{} {what}", addon.name).to_snake_case();
    Hole::new(Diagnostic::new(Code::NewInput, addon.span, message), name, description).of_type(ty)
}

/// An empty pool for each kind of node, which the add-on may grow.
fn node_pools(addon: ResourceId, mut props: Props, cluster: Expr, cx: &mut Mapper<'_>) {
    let mut pattern = cx.begin(addon, "huaweicloud_cce_node_pool", "nodes");
    let span = pattern.span;
    pattern.set("cluster_id", cluster);
    rename(&mut props, &mut pattern, &[("sshKeyName", "key_pair"), ("nodePasswd", "password")]);
    pattern.set_value("scall_enable", true);
    pattern.set_value("initial_node_count", 0);
    pattern.set_value("min_node_count", 0);
    let limit = input(&cx.sources[&addon], "node limit", "for each kind of node", Type::INTEGER);
    pattern.set("max_node_count", limit);
    for (argument, size) in [("root_volume", ROOT_DISK), ("data_volumes", DATA_DISK)] {
        let disk = [("volumetype", Expr::literal("SAS", span)), ("size", Expr::literal(size, span))];
        pattern.set(argument, Expr::record(disk, span));
    }
    let message =
        format!("AOS states no disks for new nodes; they get SAS disks of {ROOT_DISK} and {DATA_DISK} GB");
    cx.diagnostics.add(Code::Chosen, span, message);
    for (number, mut kind) in (1..).zip(props.items("nodes", &cx.env)) {
        let mut pool = pattern.clone();
        let numbers = [Expr::literal(number, span)].into_iter().chain(kind.repeat.iter().map(Repeat::index));
        let suffix = numbers.flat_map(|number| [number.constant("-"), number.apply(Op::ToString)]);
        pool.properties.shift_insert(
            0,
            "name".into(),
            Expr::literal("autoscaled", span).with(Op::Concat, suffix),
        );
        rename(
            &mut kind.props,
            &mut pool,
            &[("flavor", "flavor_id"), ("az", "availability_zone"), ("os", "os")],
        );
        let taints = kind.props.items("taints", &cx.env);
        pool.set("taints", blocks(taints, &[("key", "key"), ("value", "value"), ("effect", "effect")]));
        emit_for(pool, &kind, cx);
    }
}
