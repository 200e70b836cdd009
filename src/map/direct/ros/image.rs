//! ROS completes a partial image name such as `centos_7`. The provider needs a look-up for that.

use crate::ir::{Expr, Kind, Op, Resource};
use crate::map::Mapper;
use crate::pass::infer::Known;
use crate::report::Code;

/// A custom image's id, or the file name that is a public image's id.
const COMPLETE_ID: &str = r"^m-|\.(?:vhd|raw|qcow2)$";

pub fn resolve(server: &mut Resource, cx: &mut Mapper<'_>) {
    let Some(image) = server.properties.get("image_id").map(|image| image.clone().apply(Op::ToString)) else {
        return;
    };
    let is_complete = cx.env.tidy(image.clone().or_value("m-").with_value(Op::Matches, COMPLETE_ID));
    let is_complete_id = |id: &crate::value::Value| {
        cx.env.constant(&image.constant(id.clone()).with_value(Op::Matches, COMPLETE_ID)) == Some(true.into())
    };
    let is_always_complete = cx.env.possible_values(&image).is_some_and(|ids| ids.iter().all(is_complete_id));
    if is_always_complete || cx.env.known(&image) == Known::Apply {
        return;
    }
    let varies =
        |expr: &Expr| expr.any(|node| matches!(node.kind, Kind::CopyIndex | Kind::Item(_) | Kind::Key(_)));
    if varies(&image) {
        cx.diagnostics.add(
            Code::ApproximateValue,
            image.span,
            "the image differs from copy to copy, so each has to be a complete id",
        );
        return;
    }

    let is_complete = match cx.env.constant(&is_complete) {
        Some(settled) => image.constant(settled),
        None => {
            let input = cx
                .env
                .parameters_in(&image)
                .first()
                .map_or("image", |id| &cx.env.parameter(*id).name)
                .to_owned();
            cx.local(&format!("{input} is complete"), is_complete)
        }
    };
    let mut lookup = Resource::new(&server.name, "data.alicloud_images", image.span);
    server
        .condition
        .iter()
        .cloned()
        .chain([is_complete.clone().not()])
        .for_each(|condition| lookup.require(condition));
    lookup.set_value("owners", "system");
    let prefix = image.clone().with(Op::Replace, [image.constant("."), image.constant("_")]);
    lookup.set("name_regex", image.constant("(?i)^").with(Op::Concat, [prefix]));
    // Without it the newest match may be for another architecture.
    let first_size =
        server.properties.get("instance_types").map(|sizes| sizes.clone().apply(Op::ToList).get(0));
    let size = server.properties.get("instance_type").cloned().or(first_size);
    lookup.set("instance_type", size.filter(|size| !varies(size)));
    lookup.set_value("most_recent", true);
    let newest = cx.shared(lookup).attribute("ids").index(0);

    let message = "a partial image name is completed to the newest public image that starts with it";
    cx.diagnostics.add(Code::Lookup, image.span, message).help(
        "`ignore_changes` keeps a server on its first image, as a new one would wipe its system disk; \
         remove it to change the image on purpose",
    );
    server.set("image_id", is_complete.choose(image, newest));
    server.set_once.push("image_id".into());
}
