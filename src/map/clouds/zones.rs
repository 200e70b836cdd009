//! Zones, which are translated by their position in the region.

use super::regions;
use crate::ir::{Expr, Kind, Op};

use crate::map::model::lower::choices::Spell;
use crate::map::model::{Choice, Lifter, LowerContext, Reading, Wanted, Zone};
use crate::route::Target;

/// No region has more.
const MOST_ZONES: i64 = 16;

/// The n-th zone of the source becomes the one that `spell` gives for position n.
pub fn optional(choice: Choice<Zone>, spell: Spell<'_, i64>, out: &mut LowerContext) -> Expr {
    by_position(choice, &Wanted::new("zone"), spell, out)
}

fn by_position(choice: Choice<Zone>, wanted: &Wanted, spell: Spell<'_, i64>, out: &mut LowerContext) -> Expr {
    assign_positions(&choice, out);
    out.translate(choice, wanted, &|zone, out| {
        spell(&i64::try_from(out.state.zones.get_index_of(&zone.0)?).ok()?, out)
    })
}

/// Like [`optional`], for a target that requires a zone. If the source names none, it is the stack's first.
pub fn required(mut choice: Choice<Zone>, spell: Spell<'_, i64>, out: &mut LowerContext) -> Expr {
    if let Some(first) = out.state.zones.first().filter(|_| choice.written.is_nothing()).cloned() {
        if let Some(mapped) = out.mapped(&choice.written.constant(first.as_str()), &Wanted::required("zone"))
        {
            return mapped;
        }
        choice.reading = Reading::Known(Zone(first));
    } else if choice.written.is_nothing() && out.cx.target.language() == Target::Terraform {
        let first = Choice { written: choice.written, reading: Reading::Known("the region's first zone") };
        return out.translate(first, &Wanted::required("zone"), &|_, out| spell(&0, out));
    }
    by_position(choice, &Wanted::required("zone"), spell, out)
}

fn assign_positions(choice: &Choice<Zone>, out: &mut LowerContext) {
    match &choice.reading {
        Reading::Known(zone) | Reading::Parameter(_, zone, _) if !out.state.zones.contains(&zone.0) => {
            if out.state.zones.is_empty() {
                regions::choose(&zone.0, choice.written.span, out.cx);
            }
            // Terraform may also pick zones by a count, so a position has to stay what it is.
            let position = (0..MOST_ZONES).find(|position| at_position(*position) == *zone);
            let earlier = position.filter(|_| out.cx.stack.source_language == Target::Terraform).unwrap_or(0);
            out.state
                .zones
                .extend((0..earlier).map(|position| at_position(position).0).chain([zone.0.clone()]));
        }
        Reading::Either(_, branches) => branches.iter().for_each(|branch| assign_positions(branch, out)),
        _ => {}
    }
}

pub fn read(lifter: &Lifter, written: Option<Expr>) -> Choice<Zone> {
    lifter.choice(written, &|name| (!name.is_empty()).then(|| Zone(name.to_owned()))).or_meaning(&|written| {
        let Kind::Call(Op::Index | Op::Lookup, args) = &written.kind else { return None };
        lifter.cx.env.resolve(&args[0]).as_call(Op::Zones)?;
        args[1].as_integer().map(at_position)
    })
}

fn at_position(position: i64) -> Zone {
    Zone(format!("at position {position} of the region"))
}
