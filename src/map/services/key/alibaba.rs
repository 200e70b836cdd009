//! Keys on Alibaba Cloud.

use super::Key;
use super::write::Writer;
use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::Id;
use crate::map::model::Cardinality::First;
use crate::map::model::lower::values::word;
use crate::map::model::{Addition, Attributes, Each, Labels, Lifter, LowerContext, Readers};
use crate::report::Code;

pub const ROS: Readers = &[("ALIYUN::KMS::Key", key), ("ALIYUN::KMS::Alias", alias)];

const ALIAS_PREFIX: &str = "alias/";

fn key(lifter: &mut Lifter, props: &mut Props) {
    let is_usual = |name, usual: &str, props: &mut Props| {
        let given = props.written(name).and_then(|value| lifter.cx.env.eval_with_defaults(value)?.to_text());
        given.is_none_or(|given| given == usual)
    };
    if !(is_usual("KeyUsage", "ENCRYPT/DECRYPT", props) && is_usual("KeySpec", "Aliyun_AES_256", props)) {
        return lifter.drop_resource(props, Code::DroppedResource, "only a key for AES-256 is carried over");
    }
    for (name, usual) in
        [("KeyUsage", "ENCRYPT/DECRYPT"), ("KeySpec", "Aliyun_AES_256"), ("ProtectionLevel", "SOFTWARE")]
    {
        lifter.no_effect_if(props, name, &[usual]);
    }
    lifter.report(
        Code::Equivalent,
        props.span,
        "the key is a new one, and cannot decrypt what the old one has encrypted",
    );
    let key = Key {
        labels: Labels {
            name: None,
            description: lifter.text(props, "Description"),
            tags: lifter.tags(props, "Tags", ["Key", "Value"]),
        },
        aliases: Vec::new(),
        is_enabled: lifter.switch(props, "Enable", true),
        rotation_days: rotation_days(lifter, props),
        pending_days: props.take_or("PendingWindowInDays", 30).apply(Op::ToNumber),
    };
    lifter.add(key, &[("Ref", Id, First), ("KeyId", Id, First)]);
}

fn rotation_days(lifter: &mut Lifter, props: &mut Props) -> Option<Expr> {
    let Some(rotates) =
        lifter.flag(props, "EnableAutomaticRotation").filter(|rotates| rotates.as_bool() != Some(false))
    else {
        props.inert("RotationInterval", "the key is not rotated");
        return None;
    };
    let interval = props.take_or("RotationInterval", "365d").apply(Op::ToString);
    let part = |pattern: &str| {
        interval.clone().with(Op::ReplaceMatches, [interval.constant(pattern), interval.constant("")])
    };
    let per_day = [("h", 24), ("m", 24 * 60), ("s", 24 * 60 * 60)]
        .into_iter()
        .fold(interval.constant(1), |other, (unit, number)| {
            part("[0-9]").equals(unit).choose(interval.constant(number), other)
        });
    Some(lifter.fold(part("[a-z]").apply(Op::ToNumber).with(Op::Quotient, [per_day]).only_if(rotates)))
}

fn alias(lifter: &mut Lifter, props: &mut Props) {
    let [key, name] = ["KeyId", "AliasName"].map(|name| lifter.required_text(props, name));
    let rest = [name.constant(format!("^{ALIAS_PREFIX}")), name.constant("")];
    let name = lifter.fold(name.with(Op::ReplaceMatches, rest));
    lifter.add(Addition::<Key>::new(key, vec![Each::one(name)]), &[]);
}

impl Writer for Alibaba {
    fn key(&self, key: &mut Key, out: &mut LowerContext) -> Attributes {
        let mut draft = Draft::begin("ALIYUN::KMS::Key", out);
        draft.set("Description", key.labels.description.take());
        draft.set("Tags", key.labels.tags.take());
        let switch = |is_on: Expr| if is_ros(out) { is_on } else { word(&is_on, "Enabled", "Disabled") };
        draft.set_either(["Enable", "status"], switch(key.is_enabled.take()));
        if let Some(days) = key.rotation_days.take() {
            draft.set_either(
                ["EnableAutomaticRotation", "automatic_rotation"],
                switch(days.clone().is_not_null()),
            );
            draft.set(
                "RotationInterval",
                days.map_present(|days| days.apply(Op::ToString).with_value(Op::Concat, "d")),
            );
        }
        draft.set("PendingWindowInDays", key.pending_days.take());
        let id = draft.emit_for("KeyId", out);
        for alias in key.aliases.drain(..).chain(key.labels.name.take().map(Each::one)) {
            let out = &mut out.item("alias", &alias);
            let mut draft = Draft::begin("ALIYUN::KMS::Alias", out);
            draft.set("KeyId", id.clone());
            draft.set("AliasName", out.literal(ALIAS_PREFIX).with(Op::Concat, [alias.item]));
            draft.emit(out);
        }
        vec![(Id, id)]
    }
}
