//! Keeps a run from being repeated, where no wrapper on the server can.
//!
//! The cloud drops its record of a run after a while, and the provider then starts the run again. So a
//! successful run leaves a marker in the cloud's parameter store, and once that exists the run is a no-op.

use crate::map::direct::prelude::*;
use crate::map::engine::script::{fill, word};

/// An entry in the parameter store that says that a run has succeeded.
pub struct Marker {
    source: ResourceId,
    name: Expr,
    /// Whether the marker exists.
    is_set: Expr,
}

impl Marker {
    /// The marker of the run that the source resource `id` starts. A different `subject` gives a different
    /// marker.
    pub fn new(id: ResourceId, subject: Option<Expr>, cx: &mut Mapper<'_>) -> Self {
        let (source, span) = (&cx.sources[&id], cx.sources[&id].span);
        let copy = source.count.as_ref().map(|_| Kind::CopyIndex.at(span).apply(Op::ToString));
        let checksum = subject.map(|subject| subject.apply(Op::JsonEncode).apply(Op::Checksum));
        let steps = [super::text::deployment(span, cx), word(source)].into_iter().chain(copy).chain(checksum);
        let path = Op::Concat.call(steps.flat_map(|step| [step.constant("/"), step]), span);
        let name = cx.env.simplify(fill("stackshift{{path}}/done", &[("path", &path)], span));
        let is_shareable = source.count.is_none() && source.condition.is_none();
        let name = if is_shareable { cx.local(&format!("{} marker", source.name), name) } else { name };

        let mut lookup = look_up(id, "data.alicloud_oos_parameters", cx);
        lookup.name = format!("{} marker", source.name).into();
        lookup.set("parameter_name", name.clone());
        let is_set = cx.shared(lookup).attribute("ids").with(Op::Contains, [name.clone()]);
        let is_set =
            if is_shareable { cx.local(&format!("{} has run", source.name), is_set) } else { is_set };
        Self { source: id, name, is_set }
    }

    /// Makes the marker count only where `condition` holds.
    pub fn only_if(self, condition: Expr) -> Self {
        Self { is_set: condition.and(self.is_set), ..self }
    }

    /// Sets `argument` of `run` to `no_op` once the marker exists. A run that the cloud still has is not changed.
    pub fn replace(&self, run: &mut Resource, argument: &str, no_op: Option<Expr>) {
        let given = run.get(argument);
        if given.is_some() || no_op.is_some() {
            let [no_op, given] = [no_op, given].map(|value| value.unwrap_or(Expr::absent(run.span)));
            run.set(argument, self.is_set.clone().choose(no_op, given));
            run.set_once.retain(|ignored| ignored != argument);
            run.set_once.push(argument.into());
        }
    }

    /// Sets the marker once `run` has succeeded.
    pub fn set_after(self, run: &EmittedResource, cx: &mut Mapper<'_>) {
        let mut marker =
            Resource { retain: None, ..part(self.source, "alicloud_oos_parameter", "marker", cx) };
        let message = format!(
            "the provider starts `{}` anew once the cloud has dropped its record, so a marker in the parameter \
             store makes that run do nothing; a change of what it runs is not applied",
            cx.sources[&self.source].name
        );
        let help = "to run it again, destroy it by `-target`, which takes the marker with it, and apply";
        cx.diagnostics.add(Code::ApproximateValue, marker.span, message).help(help);
        marker.set("parameter_name", self.name);
        marker.set_value("type", "String");
        marker.set_value("value", "done");
        marker.wait_for(run.id);
        cx.emit(marker);
    }
}
