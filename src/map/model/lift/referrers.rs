//! Reverse references between source resources, indexed on demand for each type.

use crate::collections::{HashMap, HashSet};
use crate::ir::ResourceId;
use crate::map::engine::Mapper;
use crate::map::model::link::Link;
use crate::map::model::link_index::LinkIndex;

#[derive(Default)]
pub struct Referrers {
    anywhere: HashMap<&'static str, HashSet<ResourceId>>,
    in_property: HashMap<[&'static str; 2], Holders>,
}

/// The resources of one type, indexed by the resource that one of their properties refers to.
#[derive(Default)]
pub struct Holders {
    pub by_link: LinkIndex<ResourceId>,
    /// Those that lack the property.
    pub silent: Vec<ResourceId>,
}

impl Referrers {
    /// All resources that the resources of a type refer to or depend on.
    pub fn by_type(&mut self, type_name: &'static str, cx: &Mapper) -> &HashSet<ResourceId> {
        self.anywhere.entry(type_name).or_insert_with(|| {
            cx.sources_of(type_name).iter().flat_map(|id| cx.env.referenced(&cx.sources[id])).collect()
        })
    }

    pub fn by_property(&mut self, type_name: &'static str, property: &'static str, cx: &Mapper) -> &Holders {
        self.in_property.entry([type_name, property]).or_insert_with(|| {
            let mut holders = Holders::default();
            for &id in cx.sources_of(type_name) {
                match cx.sources[&id].properties.get(property) {
                    Some(named) => holders.by_link.insert(Link(named.clone()), id, &cx.env),
                    None => holders.silent.push(id),
                }
            }
            holders
        })
    }
}
