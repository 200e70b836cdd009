//! What the readers of the huaweicloud and baiducloud providers share.

use crate::ir::ResourceId;
use crate::ir::{Expr, Kind, Op};
use crate::map::clouds::billing::Billing;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::Id;
use crate::map::model::Cardinality::First;
use crate::map::model::Export;
use crate::map::model::{Labels, Lifter, Link};
use crate::report::Code;

/// The only attribute that most types add to their arguments.
pub const ID: &[Export] = &[("id", Id, First)];

pub fn labels(lifter: &mut Lifter, props: &mut Props) -> Labels {
    Labels {
        name: lifter.text(props, "name"),
        description: lifter.text(props, "description"),
        tags: props.take("tags"),
    }
}

pub fn huawei_billing(lifter: &mut Lifter, props: &mut Props) -> Billing {
    let is_prepaid =
        lifter.is_among(props.take_or("charging_mode", "postPaid"), &["prePaid"], &["postPaid", "spot"]);
    if is_prepaid.as_bool() == Some(false) {
        props.all_inert(&["period", "period_unit", "auto_renew"], "nothing is prepaid");
        return Billing::postpaid(is_prepaid.span);
    }
    let is_yearly = lifter.is_among(props.take_or("period_unit", "month"), &["year"], &["month"]);
    let period = props.take_or("period", 1).apply(Op::ToNumber);
    Billing {
        is_prepaid,
        months: Some(lifter.fold(is_yearly.choose(period.clone().with_value(Op::Multiply, 12), period))),
    }
}

/// Some types have these arguments at the top, and others within the maps `billing` and `reservation`.
pub fn baidu_billing(lifter: &mut Lifter, props: &mut Props) -> Billing {
    let timing = props
        .take("payment_timing")
        .or_else(|| props.nested("billing", &lifter.cx.env).take("payment_timing"));
    let is_prepaid = lifter.is_among(
        timing.unwrap_or(Expr::null(props.span)).or_value("Postpaid"),
        &["Prepaid"],
        &["Postpaid"],
    );
    props.inert("reservation_time_unit", "a term is always in months");
    if is_prepaid.as_bool() == Some(false) {
        props.all_inert(
            &["reservation", "reservation_length", "auto_renew_time_length", "auto_renew_time_unit"],
            "nothing is prepaid",
        );
        return Billing::postpaid(is_prepaid.span);
    }
    let mut term = props.nested("reservation", &lifter.cx.env);
    term.inert("reservation_time_unit", "a term is always in months");
    Billing {
        is_prepaid,
        months: props.number("reservation_length").or_else(|| term.number("reservation_length")),
    }
}

/// Reports what is not carried over while `condition` holds.
pub fn lost_if(lifter: &mut Lifter, condition: Expr, message: &str) {
    if lifter.fold(condition.clone()).as_bool() != Some(false)
        && !lifter.cx.insist_on(condition.clone().not(), lifter.origin, message)
    {
        lifter.report(Code::UnmappedProperty, condition.span, message);
    }
}

/// The first of a list of blocks, of which the model has room for one.
pub fn first_of(lifter: &mut Lifter, props: &mut Props, name: &str) -> Props {
    if let Some(all) = props.written(name).cloned() {
        let has_more = all.constant(1).with(Op::Less, [all.or_empty_list().apply(Op::Length)]);
        lost_if(lifter, has_more, &format!("only the first `{name}` is carried over"));
    }
    props.block(name, &lifter.cx.env)
}

/// A link by the id of what `written` names by one of the attributes `aliases`.
pub fn by_id(lifter: &Lifter, written: Expr, aliases: &[&str]) -> Link {
    let mut link = lifter.cx.env.inline(written);
    link.rewrite(&mut |node| {
        if let Kind::Attribute(read) = &mut node.kind
            && aliases.contains(&read.attribute.as_str())
        {
            read.attribute = "id".into();
        }
    });
    Link(link)
}

/// A word that the model needs as a constant, as it is with the default inputs. If they do not decide it,
/// it is one that no reader knows.
pub fn fixed_word(lifter: &mut Lifter, props: &mut Props, name: &str) -> Option<String> {
    let given = props.take(name)?;
    let Some(default) = lifter.cx.env.eval_with_defaults(&given) else {
        lifter.report(Code::UnmappedProperty, given.span, format!("`{name}` must be known at conversion"));
        return Some("?".to_owned());
    };
    let word = default.to_text();
    let shown = word.as_ref().map_or("not given".to_owned(), |word| format!("\"{word}\""));
    let stays = given.clone().apply(Op::ToString).or_value("").equals(word.as_deref().unwrap_or_default());
    if lifter.cx.env.constant(&given).is_some() {
        lifter.report(Code::NoEffect, given.span, format!("`{name}` is taken as {shown}"));
    } else if !lifter.cx.insist_on(
        stays,
        lifter.origin,
        &format!("another `{name}` than {shown} is not carried over"),
    ) {
        lifter.report(Code::FixedParameter, given.span, format!("`{name}` is taken as {shown}"));
    }
    word
}

/// The only resource of a type whose `argument` names the one that is being read, if that is always there and has
/// as many copies. Fails if there are others.
pub fn sole_referrer(
    lifter: &mut Lifter,
    type_name: &'static str,
    argument: &'static str,
) -> Result<Option<ResourceId>, ()> {
    let own = &lifter.model.origins[&lifter.origin];
    let shape = (own.count.clone(), own.condition.clone());
    match lifter.referrers(type_name, argument)[..] {
        [] => Ok(None),
        [one]
            if (lifter.model.origins[&one].count.clone(), lifter.model.origins[&one].condition.clone())
                == shape =>
        {
            Ok(Some(one))
        }
        _ => Err(()),
    }
}
