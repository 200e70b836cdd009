//! ROS completes a partial image name such as `centos_7`, and takes the latest image of a family.
//! The provider needs a look-up for both.

use crate::map::direct::prelude::*;
use crate::naming::terraform_name;

/// No name at all, a custom image's id, or the file name that is a public image's id.
const COMPLETE_ID: &str = r"^$|^m-|\.(?:vhd|raw|qcow2)$";

const RANKING: &str =
    "Of the images that match, the one with the highest release, and then the latest build.";

/// Makes the `image_id` of a server, or of a template for servers, a complete id.
pub fn resolve(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let server = &mut draft.resource;
    fix_case(server, cx);
    let given = server.get("image_id").map(|image| image.apply(Op::ToString));
    let mut image = given.as_ref().and_then(|name| completed(name, server, cx));
    if let Some(family) = draft.props.text("ImageFamily") {
        let given = given.unwrap_or(Expr::absent(family.span));
        let is_wanted = cx.env.simplify(cx.env.is_given(&given).not().and(cx.env.is_given(&family)));
        if fails(&is_wanted, cx) {
            let message = "`ImageFamily` has no effect: `ImageId` names the image";
            cx.diagnostics.add(Code::NoEffect, family.span, message);
        } else {
            let latest = latest_of_family(family, &is_wanted, server, cx);
            image = Some(is_wanted.choose(latest, image.unwrap_or(given)));
        }
    }
    if let Some(image) = image {
        server.set("image_id", image);
        server.set_once.push("image_id".into());
    }
}

/// ROS ignores the case of a public image's id. The cloud reports the size in it as in `20G`, and
/// the provider would replace the system disk for any other spelling.
fn fix_case(server: &mut Resource, cx: &Mapper<'_>) {
    update(server, "image_id", |image| match constant_text(&image, cx) {
        Some(id) if id.contains("0g_alibase") => image.constant(id.replace("0g_alibase", "0G_alibase")),
        _ => image,
    });
}

/// The image id for a `name` that may be partial, or `None` if it is always a complete id.
fn completed(name: &Expr, server: &Resource, cx: &mut Mapper<'_>) -> Option<Expr> {
    let is_complete = |name: Expr| name.or_value("").with_value(Op::Matches, COMPLETE_ID);
    let is_complete_id = |id: Value| cx.env.constant(&is_complete(name.constant(id))) == Some(true.into());
    let is_always_complete =
        cx.env.possible_values(name).is_some_and(|ids| ids.into_iter().all(is_complete_id));
    if is_always_complete || cx.env.known(name) == Known::Apply {
        return None;
    }
    // The user must be able to give an id through an input, in case no image matches.
    let (input, id, is_partial) = match parameter_of(name, cx) {
        Some(input) => {
            let is_complete = as_local(&format!("{input} is complete"), is_complete(name.clone()), cx);
            (input, name.clone(), is_complete.not())
        }
        None => {
            let (input, id) = overriding_input(name, server, cx);
            let is_partial = id.clone().is_null().and(is_complete(name.clone()).not());
            (input, id.or_else(name.clone()), is_partial)
        }
    };
    let mut lookup = begin_lookup(server, name, cx);
    lookup.set_value("owners", "system");
    lookup.set("name_regex", pattern(name, &input, cx));
    // Without it the newest match may be for another architecture.
    let first_size = server.get("instance_types").map(|sizes| sizes.apply(Op::ToList).get(0));
    let size = server.get("instance_type").or(first_size);
    lookup.set("instance_type", size.filter(|size| lookup.count.is_some() || !cx.env.varies_by_copy(size)));
    let message = format!(
        "No public image fits this name and instance type. Set the input {input} to the id of an image."
    );
    let found = ids_found(lookup, &is_partial, message, cx);
    let message =
        "a partial image name is completed to the plain public image of the highest release that fits";
    report(message, name, cx);
    // Terraform computes a local even where the server, and so the look-up, does not exist.
    let is_looked_up = server.condition.iter().fold(is_partial, |test, exists| exists.clone().and(test));
    let is_shared = !cx.env.varies_by_copy(&is_looked_up) && !cx.env.varies_by_copy(name);
    let image = is_looked_up.choose(highest_release(found), id);
    let image = if is_shared { cx.local(&format!("resolved {input}"), image) } else { image };
    if let Kind::Local(id) = image.kind {
        cx.stack.locals[&id].notes.comments = vec![(None, RANKING.into())];
    }
    Some(image)
}

fn latest_of_family(family: Expr, is_wanted: &Expr, server: &Resource, cx: &mut Mapper<'_>) -> Expr {
    let mut lookup = begin_lookup(server, &is_wanted.clone().choose(family.clone(), family.constant("")), cx);
    let (input, id) = match parameter_of(&family, cx) {
        Some(input) => (format!("{input} to a family that has one"), Expr::null(family.span)),
        None => {
            let (input, id) = overriding_input(&family, server, cx);
            (format!("{input} to the id of an image"), id)
        }
    };
    report("the image is the latest of its family", &family, cx);
    lookup.set("image_family", family);
    lookup.set_value("most_recent", true);
    // The provider wants a pattern or an owner.
    lookup.set_value("name_regex", ".*");
    let message = format!("The family has no image. Set the input {input}.");
    let found = ids_found(lookup, &is_wanted.clone().and(id.clone().is_null()), message, cx);
    id.clone().is_null().choose(found.index(0), id)
}

/// The name that the first parameter in `value` has in the result.
fn parameter_of(value: &Expr, cx: &Mapper<'_>) -> Option<String> {
    cx.env.parameters_in(value).first().map(|id| terraform_name(&cx.env.parameter(*id).name))
}

/// An optional input for an id to use in place of looking `name` up, and what the input is called.
fn overriding_input(name: &Expr, server: &Resource, cx: &mut Mapper<'_>) -> (String, Expr) {
    let text = constant_text(name, cx);
    let (subject, what) =
        match text.filter(|text| text.starts_with(|first: char| first.is_ascii_alphabetic())) {
            Some(text) => (text.clone(), format!("`{text}`")),
            None => (server.name.to_string(), format!("`{}`", server.name)),
        };
    let input = terraform_name(&format!("{subject} image id"));
    let description = format!("The id of the image for {what}. It is looked up if this is null.");
    let parameter = Parameter::input(&input, Type::STRING, description, name.span);
    (input, cx.input(Parameter { default: Some(Expr::null(name.span)), ..parameter }))
}

/// A local for `value`, unless it is constant or differs between copies.
fn as_local(name: &str, value: Expr, cx: &mut Mapper<'_>) -> Expr {
    match cx.env.constant(&value) {
        Some(constant) => value.constant(constant),
        None if cx.env.varies_by_copy(&value) => value,
        None => cx.local(name, value),
    }
}

/// The look-up has copies if what it searches `by` differs between those of the server.
fn begin_lookup(server: &Resource, by: &Expr, cx: &Mapper<'_>) -> Resource {
    Resource {
        condition: server.condition.clone(),
        count: server.count.clone().filter(|_| cx.env.varies_by_copy(by)),
        ..Resource::new(&server.name, "data.alicloud_images", by.span)
    }
}

/// The ids that `lookup` finds. Where it `is_wanted`, the plan fails with `message` if there are none.
fn ids_found(mut lookup: Resource, is_wanted: &Expr, message: String, cx: &mut Mapper<'_>) -> Expr {
    let is_unused = match cx.env.varies_by_copy(is_wanted) {
        true => is_wanted.clone().not(),
        false => {
            lookup.require(cx.env.simplify(is_wanted.clone()));
            is_wanted.constant(false)
        }
    };
    let holds = |ids: Expr| is_unused.or(ids.is_empty().not());
    lookup.postconditions.push(Postcondition::new("ids", message, lookup.span, holds));
    cx.shared(lookup).attribute("ids")
}

fn report(message: &str, name: &Expr, cx: &mut Mapper<'_>) {
    let help = "`ignore_changes` keeps a server on its first image, as a new one would wipe its system disk; \
         remove it to change the image on purpose";
    cx.diagnostics.add(Code::Lookup, name.span, message).help(help);
}

fn replace_matches(text: Expr, pattern: &str, new: &str) -> Expr {
    let operands = [text.constant(pattern), text.constant(new)];
    text.with(Op::ReplaceMatches, operands)
}

/// The regular expression for the images that `name` may mean. Words match whole, whatever their case and
/// separators, and `*` is a wildcard. Any further words in an id must be those of a plain image, unless the
/// name asks for a variant.
fn pattern(name: &Expr, input: &str, cx: &mut Mapper<'_>) -> Expr {
    let words = |kind: &str| {
        let listed = cx.table("image_words").and_then(|table| table.get(kind)?.as_list()).unwrap_or_default();
        listed.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("|")
    };
    let (plain, variants) = (format!("(?:[_.](?:{}))*", words("plain")), format!("(?i){}", words("variant")));
    let plain = cx.local("plain_image_words", name.constant(plain));
    let name = name.clone().or_value("");
    let asks_for_variant = name.clone().with_value(Op::Matches, variants);
    let rest = match cx.env.constant(&asks_for_variant) {
        Some(Value::Bool(false)) => plain,
        _ => {
            let words = asks_for_variant.choose(name.constant("(?:[_.].*)?"), plain);
            as_local(&format!("{input} words"), words, cx)
        }
    };

    let apart = replace_matches(name.clone(), r"(?i)([a-z])(\d)", "${1}_${2}");
    // A name that ends in a letter, a year or a date is open-ended.
    let open = replace_matches(apart, r"(?i)[^a-z\d]*\*[^a-z\d]*|([a-z]|\d{4})[^a-z\d]*$", "${1}*");
    // Older ids spell `7_6_x64` as `7_06_64`.
    let joined = replace_matches(open, r"(?i)[^a-z\d*]+(?:0(\d))?", "[_.-]?x?0?${1}");
    let wildcard = [name.constant(r"(?:[a-z\d]*"), rest.clone(), name.constant("(?:[_.]x?|$))?")];
    let middle = match constant_text(&joined, cx) {
        Some(joined) => {
            let pieces: Vec<_> = joined.split('*').map(|piece| vec![name.constant(piece)]).collect();
            Op::Concat.call(pieces.join(&wildcard[..]), name.span)
        }
        None => joined.with(Op::Replace, [name.constant("*"), Op::Concat.call(wildcard, name.span)]),
    };
    let whole = name.constant("(?i)^").with(Op::Concat, [middle, rest, name.constant("$")]);
    let is_fixed = cx.env.parameters_in(&name).is_empty();
    if is_fixed { whole } else { as_local(&format!("{input} pattern"), whole, cx) }
}

/// The id with the highest numbers: the release first, and then the date of the build. The provider's
/// `most_recent` compares only the date, and old releases are rebuilt too.
fn highest_release(ids: Expr) -> Expr {
    let ranked = ids.map_items(|id| {
        let words = replace(id.clone(), "_", " ");
        replace_matches(words, r"\b\d\b", "0${0}").with(Op::Concat, [id.constant(" "), id])
    });
    // Keep only the last word.
    replace_matches(ranked.apply(Op::Sort).with_value(Op::Join, " "), ".* ", "")
}
