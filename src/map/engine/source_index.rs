//! Indexes and analyses of the whole source stack, each computed on first use.

use std::any::{Any, TypeId};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use crate::collections::{HashMap, IndexMap};
use crate::ir::{Graph, Resource, ResourceId};
use crate::pass::Env;
use crate::route::Vocabulary;

pub type Sources = IndexMap<ResourceId, Resource>;

#[derive(Default)]
pub struct SourceIndex {
    by_type: OnceCell<HashMap<String, Vec<ResourceId>>>,
    graph: OnceCell<Graph<ResourceId>>,
    /// The results of the analyses that rules define, by their types.
    analyses: RefCell<HashMap<TypeId, Rc<dyn Any>>>,
}

impl SourceIndex {
    pub fn of_type(&self, type_name: &str, sources: &Sources, vocabulary: Vocabulary) -> &[ResourceId] {
        let by_type = self.by_type.get_or_init(|| {
            let mut by_type: HashMap<_, Vec<_>> = HashMap::default();
            for (id, source) in sources {
                by_type.entry(vocabulary.canonical(&source.type_name).into_owned()).or_default().push(*id);
            }
            by_type
        });
        by_type.get(type_name).map_or(&[], Vec::as_slice)
    }

    /// The dependency graph of the source resources.
    pub fn graph(&self, sources: &Sources, env: &Env) -> &Graph<ResourceId> {
        self.graph.get_or_init(|| Graph::new(sources.keys().copied(), |id| env.referenced(&sources[&id])))
    }

    pub fn analysis<T: 'static>(&self, analyse: impl FnOnce() -> T) -> Rc<T> {
        let known = self.analyses.borrow().get(&TypeId::of::<T>()).cloned();
        known.and_then(|known| known.downcast().ok()).unwrap_or_else(|| {
            let result = Rc::new(analyse());
            self.analyses.borrow_mut().insert(TypeId::of::<T>(), result.clone());
            result
        })
    }
}
