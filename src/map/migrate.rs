//! The way to another cloud: lift into the neutral model, then lower from it.

use super::direct::Direct;
use super::engine::Mapper;
use super::{Way, amend, lift, lower};
use crate::ir::{Resource, ResourceId};
use crate::report::Code;
use crate::route::{Target, Vocabulary};

pub(super) struct Migration {
    pub source: Vocabulary,
    pub target: Vocabulary,
}

impl Migration {
    /// Whether the type's rule gives Terraform that belongs to no cloud, and so serves on any.
    fn is_glue(&self, type_name: &str) -> bool {
        let is_listed = || {
            self.source
                .cloud()
                .values("glue")
                .is_some_and(|glue| glue.contains_key(&*self.source.canonical(type_name)))
        };
        self.target.language() == Target::Terraform && is_listed()
    }
}

/// What to do about a resource that does not move to `target`.
pub(super) fn advice(type_name: &str, source: Vocabulary, target: Vocabulary) -> &'static str {
    let services = source.cloud().values("services");
    let kind = type_name.split([':', '.']).find_map(|word| services?.get(word)?.as_str());
    let provider = Migration { source, target: Vocabulary::Provider(target.cloud()) };
    match kind {
        Some("identity") => {
            "the clouds' policy languages and actions differ, and a guess could grant too much: write the identity and its policies anew"
        }
        Some("functions") => {
            "handlers, events and limits differ between the clouds: port the code, then create the function"
        }
        _ if target != provider.target && provider.converts(type_name) => {
            "write it as Terraform beside the template with `--remainder DIR`, or convert with `--to terraform`"
        }
        Some("workloads") => {
            "apply it to the new cluster with kubectl or Helm, with that cloud's images, storage classes and annotations"
        }
        _ => "create it by hand, or add it to the result",
    }
}

impl Way for Migration {
    fn converts(&self, type_name: &str) -> bool {
        lift::of(self.source, type_name).is_some() || self.is_glue(type_name)
    }

    fn convert(&self, ids: &[ResourceId], cx: &mut Mapper<'_>) {
        let glue: Vec<_> = ids.iter().copied().filter(|id| self.is_glue(&cx.sources[id].type_name)).collect();
        Direct { source: self.source, catalog: cx.catalog }.convert(&glue, cx);

        let mut model = lift::lift(ids, cx);
        lower::fit_scripts(&mut model, cx);
        let folded = amend::fold(&mut model, |change| lower::refusal(change, self.target), cx);
        model.infer_placement(cx);
        model.place_volumes(&cx.env);
        for id in lower::lower(model, cx) {
            let Resource { name, type_name, span, .. } = &cx.sources[&id];
            let message = format!("`{name}` is dropped: no type of {} is known for it", self.target);
            cx.diagnostics.add(Code::UnmappedType, *span, message).help(advice(
                type_name,
                self.source,
                self.target,
            ));
        }
        amend::attach(folded, cx);
    }
}
