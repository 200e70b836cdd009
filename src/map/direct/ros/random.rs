//! `ALIYUN::RandomString`. ROS does not document it; it has the properties of OpenStack Heat's type.

use crate::map::direct::prelude::*;
use crate::report::is_secret_name;

pub const FUNCTIONS: Functions = &[("ros-random-string", Custom(random_string))];

const CLASSES: [&str; 7] =
    ["lettersdigits", "letters", "lowercase", "uppercase", "digits", "hexdigits", "octdigits"];
const DEFAULT_CLASS: &str = "lettersdigits";

/// For each of the provider's alphabets: its argument, the classes that include it, and the classes whose
/// minimum counts towards it. A minimum of letters is met with lower-case ones.
const ALPHABETS: [(&str, &[&str], &[&str]); 3] = [
    ("lower", &["lettersdigits", "letters", "lowercase"], &["lettersdigits", "letters", "lowercase"]),
    ("upper", &["lettersdigits", "letters", "uppercase"], &["uppercase"]),
    ("numeric", &["lettersdigits", "digits"], &["digits"]),
];

/// The classes that the provider can only be given as characters.
const SPELT_OUT: [(&str, &str); 2] = [("hexdigits", "0123456789ABCDEF"), ("octdigits", "01234567")];

/// Characters to draw from, and how many of them at least.
struct Pool {
    class: Expr,
    characters: Expr,
    min: Expr,
}

fn random_string(mut draft: Draft, cx: &mut Mapper<'_>) {
    if is_password(&draft, cx) {
        draft.resource.type_name = "random_password".into();
    }
    let mut draft = draft.filled(cx);
    let pools = pools(&mut draft, cx);
    let resource = &mut draft.resource;
    let span = resource.span;
    let minimum = |counts: &dyn Fn(&Pool) -> Expr| {
        let each = pools.iter().map(|pool| counts(pool).choose(pool.min.clone(), pool.min.constant(0)));
        total(each.collect()).filter(|sum| cx.env.constant(sum) != Some(0.into()))
    };
    let fold = |value: Expr| cx.env.constant(&value).map_or(value, |known| Expr::literal(known, span));
    for (switch, holders, counted) in ALPHABETS {
        let is_used = pools.iter().map(|pool| pool.class.clone().is_one_of(holders.to_vec()));
        resource.set(switch, fold(Op::Or.call(is_used, span)));
        let least = minimum(&|pool| pool.class.clone().is_one_of(counted.to_vec()));
        resource.set(&format!("min_{switch}"), least.map(fold));
    }
    let is_special = |characters: &Expr| characters.clone().differs_from("");
    let special = fold(Op::Concat.call(pools.iter().map(|pool| pool.characters.clone()), span));
    resource.set("special", is_special(&special));
    resource.set("override_special", special.clone().only_if(is_special(&special)));
    resource.set("min_special", minimum(&|pool| is_special(&pool.characters)).map(fold));
    if pools.iter().filter(|pool| cx.env.constant(&pool.characters) != Some("".into())).count() > 1 {
        let message = "the provider has one set of other characters, so their minimums hold only in sum";
        cx.diagnostics.add(Code::ApproximateValue, span, message);
    }
    draft.emit(cx);
}

/// Whether a property or a member that is named like a secret takes the string, which a plan must then not show.
fn is_password(draft: &Draft, cx: &Mapper<'_>) -> bool {
    let is_secret = |name: &str| name.contains("Password") || name.contains("Secret") || is_secret_name(name);
    let is_string = |node: &Expr| matches!(&node.kind, Kind::Attribute(read) if read.resource == draft.id);
    let takes_it = |(name, value): &(Expr, Expr)| {
        name.as_str().is_some_and(is_secret) && cx.env.any_deep(value, is_string)
    };
    let is_taker = |node: &Expr| matches!(&node.kind, Kind::Map(members) if members.iter().any(takes_it));
    reads_of(draft.id, cx).iter().any(|read| match (read.by, read.property.as_deref()) {
        (Reader::Resource(holder), Some(name)) => {
            is_secret(name) || cx.env.any_deep(&cx.sources[&holder].get_or_null(name), is_taker)
        }
        _ => false,
    })
}

fn pools(Draft { props, resource, .. }: &mut Draft, cx: &mut Mapper<'_>) -> Vec<Pool> {
    let nothing = Expr::literal("", resource.span);
    let of_class = |class: Expr, min, cx: &mut Mapper<'_>| {
        expect_one_of(&class, "class", &CLASSES, cx);
        let spelt = |rest, (name, characters): (&str, &str)| {
            class.clone().equals(name).choose(class.constant(characters), rest)
        };
        Pool { characters: SPELT_OUT.into_iter().fold(nothing.clone(), spelt), class, min }
    };
    let mut pools = Vec::new();
    for (list, key, default) in
        [("character_classes", "class", DEFAULT_CLASS), ("character_sequences", "sequence", "")]
    {
        for mut item in props.items(list, &cx.env) {
            if item.repeat.is_some() {
                let message = format!("`{list}` is not carried over: it is not written out");
                cx.diagnostics.add(Code::UnmappedProperty, item.props.span, message);
                item.props.discard();
                continue;
            }
            let given = item.props.take_or(key, default).apply(Op::ToString);
            let given = item.when.into_iter().fold(given, |given, when| when.choose(given, nothing.clone()));
            let min = item.props.take_or("min", 1).apply(Op::ToNumber);
            pools.push(match key {
                "class" => of_class(given, min, cx),
                _ => Pool { class: nothing.clone(), characters: given, min },
            });
        }
    }
    if pools.is_empty() {
        pools.push(of_class(props.take_or("sequence", DEFAULT_CLASS), nothing.constant(0), cx));
    }
    pools
}
