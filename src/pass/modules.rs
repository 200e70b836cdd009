//! Gives the resources that were in a module of the source a module again.
//!
//! Rules need to see a whole stack, so its modules are expanded before it is mapped. Afterwards each gets
//! a variable for what it reads from outside, and an output for what is read of it. Modules that were
//! within one another become siblings.

use ecow::EcoString;

use super::Env;
use super::providers::require_providers;
use crate::collections::{HashMap, IndexMap};
use crate::ir::{
    Declaration, Dependency, Expr, Kind, Op, Output, Parameter, ParameterId, ParameterType, Reference,
    Resource, ResourceId, Stack, reachable,
};
use crate::source::Span;

/// A module, with what its call has to pass.
pub struct Module {
    /// The call in the root module. It has no arguments yet.
    pub call: ResourceId,
    pub stack: Stack,
    /// The value for each of its parameters.
    pub arguments: Vec<Expr>,
}

/// Gives each resource the name that its source had, where that is unique for its type. With
/// `in_modules`, that is the name within its module.
pub fn restore_names(stack: &mut Stack, in_modules: bool) {
    let wanted = |resource: &Resource| {
        let home = resource.home.as_ref()?;
        let (module, rest) = (home.module.as_deref(), resource.name.strip_prefix(home.name.as_str())?);
        let prefix = module.filter(|_| !in_modules).map_or(String::new(), |module| format!("{module}_"));
        Some((
            module.filter(|_| in_modules).map(EcoString::from),
            resource.type_name.clone(),
            format!("{prefix}{}{rest}", home.label),
        ))
    };
    let mut uses: HashMap<_, usize> = HashMap::default();
    stack.resources.values().filter_map(wanted).for_each(|key| *uses.entry(key).or_default() += 1);
    for resource in stack.resources.values_mut() {
        if let Some((.., name)) = wanted(resource).filter(|key| uses[key] == 1) {
            resource.name = name.into();
        }
    }
}

pub fn has_modules(stack: &Stack) -> bool {
    stack.resources.values().any(|resource| module_of(resource).is_some())
}

/// Moves the resources of each module out of `root`.
pub fn outline(root: &mut Stack) -> Vec<Module> {
    wait_by_values(root);
    let whole = root.clone();
    let (env, owners) = (Env::new(&whole), owners(&whole));
    let mut modules: IndexMap<EcoString, Module> = IndexMap::default();
    for (declaration, name) in whole.declarations().filter_map(|one| Some((one, owners.get(&one)?))) {
        let module = modules.entry(name.clone()).or_insert_with(|| {
            let stack = Stack {
                is_module: true,
                has_files: root.has_files,
                source_language: root.source_language,
                ..Stack::new(root.vocabulary)
            };
            Module { call: ResourceId::fresh(), stack, arguments: Vec::new() }
        });
        match declaration {
            Declaration::Local(id) => module.stack.locals.extend(root.locals.shift_remove_entry(&id)),
            Declaration::Resource(id) => {
                module.stack.resources.extend(root.resources.shift_remove_entry(&id))
            }
        }
    }
    let boundary = Boundary { whole: &whole, env: &env, owners: &owners };
    // An output may read what its module has to be given, which may be another's output.
    let mut is_settled = false;
    while !is_settled {
        modules.iter_mut().for_each(|(name, module)| boundary.add_variables(name, module));
        let mut arguments: Vec<_> =
            modules.values_mut().map(|module| std::mem::take(&mut module.arguments)).collect();
        let outputs = |modules: &IndexMap<_, Module>| {
            modules.values().map(|module| module.stack.outputs.len()).sum::<usize>()
        };
        let before = outputs(&modules);
        root.exprs_mut()
            .chain(arguments.iter_mut().flatten())
            .for_each(|expr| boundary.add_outputs(expr, &mut modules));
        modules.values_mut().zip(arguments).for_each(|(module, arguments)| module.arguments = arguments);
        is_settled = outputs(&modules) == before;
    }
    for (name, module) in &mut modules {
        require_providers(&mut module.stack);
        root.resources.insert(module.call, Resource::new(name.clone(), Resource::MODULE, Span::ROOT));
    }
    modules.into_values().collect()
}

fn module_of(resource: &Resource) -> Option<&EcoString> {
    resource.home.as_ref()?.module.as_ref()
}

/// `depends_on` cannot name a resource of another module. It names one here that reads its id.
fn wait_by_values(stack: &mut Stack) {
    let mut markers: IndexMap<(Option<EcoString>, ResourceId), (ResourceId, Resource)> = IndexMap::default();
    let heads: HashMap<_, _> =
        stack.resources.iter().map(|(id, one)| (*id, (module_of(one).cloned(), one.name.clone()))).collect();
    for resource in stack.resources.values_mut() {
        let (module, home) = (module_of(resource).cloned(), resource.home.clone());
        for Dependency { resource: earlier, span, .. } in &mut resource.depends_on {
            let (other, name) = &heads[&*earlier];
            if *other != module {
                let (id, _) = markers.entry((module.clone(), *earlier)).or_insert_with(|| {
                    let name = format!("after {} {name}", other.as_deref().unwrap_or_default());
                    let mut marker =
                        Resource { home: home.clone(), ..Resource::new(name, "terraform_data", *span) };
                    marker.set("input", Expr::attribute(*earlier, "id", None, *span));
                    (ResourceId::fresh(), marker)
                });
                *earlier = *id;
            }
        }
    }
    stack.resources.extend(markers.into_values());
}

/// The module of each declaration that is in one. A local or a look-up is in the module that alone reads it.
fn owners(stack: &Stack) -> HashMap<Declaration, EcoString> {
    let is_shared = |declaration: &Declaration| match declaration {
        Declaration::Local(_) => true,
        Declaration::Resource(id) => {
            stack.resources[id].origin.is_none() && stack.resources[id].type_name.starts_with(Resource::DATA)
        }
    };
    let mut readers: IndexMap<Option<&EcoString>, Vec<Declaration>> = IndexMap::default();
    for (id, resource) in stack.resources.iter().filter(|(id, _)| !is_shared(&(**id).into())) {
        readers.entry(module_of(resource)).or_default().push((*id).into());
    }
    let outside =
        stack.outputs.iter().flat_map(Output::exprs).chain(stack.assertions.iter().map(|rule| &rule.holds));
    readers
        .entry(None)
        .or_default()
        .extend(outside.flat_map(|expr| expr.find_all(Declaration::read_by)).filter(is_shared));
    let mut owners: HashMap<_, Option<&EcoString>> = HashMap::default();
    for (module, own) in readers {
        for declaration in reachable(own, |one| stack.needs(one).into_iter().filter(is_shared)) {
            owners.entry(declaration).and_modify(|other| *other = None).or_insert(module);
        }
    }
    owners.into_iter().filter_map(|(declaration, module)| Some((declaration, module?.clone()))).collect()
}

/// The values that pass between modules. `whole` is the stack before it was split.
struct Boundary<'a> {
    whole: &'a Stack,
    env: &'a Env,
    owners: &'a HashMap<Declaration, EcoString>,
}

impl Boundary<'_> {
    fn add_variables(&self, name: &EcoString, module: &mut Module) {
        let mut parameters = std::mem::take(&mut module.stack.parameters);
        for expr in module.stack.exprs_mut() {
            expr.rewrite(&mut |node| {
                let is_foreign = match node.kind {
                    Kind::Parameter(id) => self.whole.parameters.contains_key(&id),
                    _ => Declaration::read_by(node).is_some_and(|read| self.owners.get(&read) != Some(name)),
                };
                if is_foreign {
                    *node = self.through(node, |value, hint| {
                        let position =
                            module.arguments.iter().position(|known| *known == value).unwrap_or_else(|| {
                                parameters.insert(ParameterId::fresh(), self.variable(&value, hint).into());
                                module.arguments.push(value);
                                module.arguments.len() - 1
                            });
                        Kind::Parameter(parameters.keys()[position]).at(Span::ROOT)
                    });
                }
            });
        }
        module.stack.parameters = parameters;
    }

    fn variable(&self, value: &Expr, name: String) -> Parameter {
        let ty = self.env.ty(value);
        let (description, is_secret) = match value.kind {
            Kind::Parameter(id) => {
                (self.whole.parameters[&id].description.clone(), self.whole.parameters[&id].is_secret)
            }
            _ => (None, false),
        };
        Parameter {
            description,
            is_secret,
            takes_null: ty.nullable,
            ..Parameter::new(name, ParameterType::Of(ty.non_null()), Span::ROOT)
        }
    }

    fn add_outputs(&self, expr: &mut Expr, modules: &mut IndexMap<EcoString, Module>) {
        expr.rewrite(&mut |node| {
            let Some(name) = Declaration::read_by(node).and_then(|read| self.owners.get(&read)) else {
                return;
            };
            let Module { call, stack, .. } = &mut modules[name];
            *node = self.through(node, |value, hint| {
                let name = heck::AsSnakeCase(hint).to_string();
                if stack.outputs.iter().all(|output| output.name != name) {
                    stack.outputs.push(Output::handover(&name, value));
                }
                Expr::attribute(*call, &name, None, Span::ROOT)
            });
        });
    }

    /// `reference` by way of `pass`, which is given what does not depend on the reader, and a name for it.
    fn through(&self, reference: &Expr, pass: impl FnOnce(Expr, String) -> Expr) -> Expr {
        let (read, span) = match &reference.kind {
            Kind::Attribute(read) => (read, reference.span),
            Kind::Parameter(id) => return pass(reference.clone(), self.whole.parameters[id].name.clone()),
            _ => {
                return pass(
                    reference.clone(),
                    Declaration::read_by(reference).map_or("", |local| self.whole.name_of(local)).to_owned(),
                );
            }
        };
        let resource = &self.whole.resources[&read.resource];
        let noun = resource.type_name.split_once('_').map_or("", |(_, noun)| noun);
        let of = |copy, is_guarded| {
            Kind::Attribute(Box::new(Reference { copy, is_guarded, ..(**read).clone() })).at(span)
        };
        let all = match &resource.for_each {
            Some(each) => {
                each.keys.clone().comprehend(|key, _| (None, Some(key.clone()), of(Some(key), true)))
            }
            None => of(None, false),
        };
        let passed = pass(all, format!("{noun} {} {}", resource.name, read.attribute));
        match read.copy.clone() {
            Some(copy) if resource.condition.is_some() && !read.is_guarded => {
                passed.with(Op::Lookup, [copy, Expr::null(span)])
            }
            copy => copy.into_iter().fold(passed, |all, copy| all.with(Op::Index, [copy])),
        }
    }
}
