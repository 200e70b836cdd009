//! The way to another cloud: lift into the neutral model, then lower from it.

use super::direct::Direct;
use super::{Mapper, Way, amend, lift, lower};
use crate::ir::ResourceId;
use crate::route::{Target, Vocabulary};

pub(super) struct Migration {
    pub source: Vocabulary,
    pub target: Vocabulary,
}

impl Migration {
    /// Whether the type's rule gives Terraform that belongs to no cloud, and so serves on any.
    fn is_glue(&self, type_name: &str) -> bool {
        let to = self.source.rule(type_name).and_then(|rule| rule.to.as_deref());
        self.target.language() == Target::Terraform
            && matches!(to, Some("time_sleep" | "random_string" | "terraform_data"))
            && lift::of(self.source, type_name).is_none()
    }
}

/// What to do about a resource that does not move to `target`.
pub(super) fn advice(type_name: &str, source: Vocabulary, target: Vocabulary) -> &'static str {
    let is_of = |services: &[&str]| type_name.split([':', '.']).any(|word| services.contains(&word));
    let provider = Migration { source, target: Vocabulary::Provider(target.cloud()) };
    if is_of(&["RAM", "IAM"]) {
        "the clouds' policy languages and actions differ, and a guess could grant too much: write the identity and its policies anew"
    } else if is_of(&["FC", "FC3", "FGS", "Serverless"]) {
        "handlers, events and limits differ between the clouds: port the code, then create the function"
    } else if target != provider.target && provider.converts(type_name) {
        "write it as Terraform beside the template with `--remainder DIR`, or convert with `--to terraform`"
    } else if is_of(&["CCE", "CCI", "ClusterApplication", "ClusterHelmApplication", "ClusterAddons"]) {
        "apply it to the new cluster with kubectl or Helm, with that cloud's images, storage classes and annotations"
    } else {
        "create it by hand, or add it to the result"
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
        let folded = amend::fold(&mut model, |change| lower::refusal(change, self.target), cx);
        model.infer_placement(cx);
        model.place_volumes(&cx.env);
        lower::lower(model, cx);
        amend::attach(folded, cx);
    }
}
