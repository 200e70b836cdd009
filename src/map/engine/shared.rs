//! The look-ups, locals and inputs that mapping adds. Each is declared once, however many rules ask for it.

use ecow::EcoString;

use crate::collections::{HashMap, HashSet};
use crate::ir::{
    Expr, Local, LocalId, LocalRole, Parameter, ParameterId, Resource, ResourceId, Stack, fingerprint,
};
use crate::pass::Env;
use crate::source::Span;

#[derive(Default)]
pub struct SharedDeclarations {
    /// `resources` and `locals` are indexed by fingerprint.
    resources: HashMap<u64, Vec<ResourceId>>,
    locals: HashMap<u64, Vec<LocalId>>,
    inputs: HashMap<String, ParameterId>,
    /// Interned type names. Most passes read each resource's type, and shared strings stay in the CPU's
    /// cache.
    type_names: HashSet<EcoString>,
}

impl SharedDeclarations {
    /// The id of the shared resource that equals `resource`, or else a new id that is not in `stack` yet.
    pub fn resource(&mut self, resource: &Resource, stack: &Stack) -> ResourceId {
        let is_same = |other: &Resource| {
            (&other.type_name, &other.properties, &other.condition, &other.count)
                == (&resource.type_name, &resource.properties, &resource.condition, &resource.count)
        };
        let exprs = resource.condition.iter().chain(resource.properties.values());
        let alike = self.resources.entry(fingerprint(&resource.type_name, exprs)).or_default();
        let known = alike.iter().copied().find(|id| stack.resources.get(id).is_some_and(is_same));
        known.unwrap_or_else(|| *alike.push_mut(ResourceId::fresh()))
    }

    pub fn local(&mut self, name: &str, value: Expr, stack: &mut Stack, env: &mut Env) -> LocalId {
        let alike = self.locals.entry(fingerprint(name, [&value])).or_default();
        let is_same = |local: &Local| local.name == name && local.value == value;
        alike.iter().copied().find(|id| is_same(&stack.locals[id])).unwrap_or_else(|| {
            let id = *alike.push_mut(LocalId::fresh());
            env.declare_local(id, &value);
            stack.locals.insert(id, Local { span: Span::ROOT, ..Local::new(name, LocalRole::Value, value) });
            id
        })
    }

    pub fn input(&mut self, parameter: Parameter, stack: &mut Stack, env: &mut Env) -> ParameterId {
        *self.inputs.entry(parameter.name.to_string()).or_insert_with(|| {
            let id = ParameterId::fresh();
            env.declare_parameter(id, &parameter);
            stack.parameters.insert(id, parameter.into());
            id
        })
    }

    /// Makes `name` share its text with the equal names before it.
    pub fn intern(&mut self, name: &mut EcoString) {
        match self.type_names.get(name) {
            Some(known) => *name = known.clone(),
            None => _ = self.type_names.insert(name.clone()),
        }
    }
}
