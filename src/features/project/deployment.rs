//! One stack in one environment: the values that it has there.

use super::description::Environment;
use super::links::Link;
use crate::collections::{HashMap, HashSet, IndexMap};
use crate::features::takeover::shared::Running;
use crate::front;
use crate::ir::{Context, Expr, Kind, ParameterId, Stack};
use crate::pass::{self, Env};
use crate::report::Diagnostics;
use crate::route::Dialect;
use crate::value::Value;

pub struct Deployment<'a> {
    pub environment: &'a Environment,
    /// The parameters that it gives. A secret that was saved as a mask has no value.
    pub values: IndexMap<ParameterId, Option<Value>>,
    /// Those among them that differ from the template's default, by their names.
    pub changed: Vec<(ParameterId, String)>,
    /// By [`Context::name`].
    pub context: HashMap<&'static str, String>,
    /// The arguments of each link, as far as they are known.
    pub links: Vec<(ParameterId, Vec<Option<String>>)>,
}

impl<'a> Deployment<'a> {
    pub fn of(
        environment: &'a Environment,
        source: &Stack,
        links: &[Link],
        diagnostics: &mut Diagnostics,
    ) -> Self {
        let dialect = source.vocabulary.language().dialect().unwrap_or(Dialect::Ros);
        let (mut own, mut found) = (
            Stack { parameters: source.parameters.clone(), ..Stack::new(source.vocabulary) },
            Diagnostics::default(),
        );
        let context_named = |name: &str| front::context_named(dialect, name);
        let bound =
            pass::parameters::bind(&mut own, environment.given.given(), context_named, None, &mut found);
        diagnostics.append(found.about(&environment.key));

        let given = own.parameters.iter().filter(|(id, one)| {
            bound.given.contains(*id) || environment.given.parameters.contains_key(&one.name)
        });
        let values: IndexMap<_, _> = given.map(|(id, one)| (*id, one.default_value())).collect();
        let changed = values
            .iter()
            .filter(|(id, value)| value.is_some() && source.parameters[*id].default_value() != **value);
        let changed = changed.map(|(id, _)| (*id, source.parameters[id].name.clone())).collect();

        let pseudo = environment
            .given
            .given()
            .filter_map(|given| Some((context_named(given.name)?.name(), given.value.to_text()?)));
        let mut context: HashMap<_, _> = pseudo.collect();
        context.insert(Context::StackName.name(), environment.name.clone());
        let running = environment.given.inventory.as_ref();
        context
            .extend(running.and_then(|running| Some((Context::StackId.name(), running.stack_id.clone()?))));

        let env = Env::new(&own);
        let text = |argument: &Expr| {
            let mut argument = argument.clone();
            argument.rewrite(&mut |node| {
                if let Kind::Context(which) = node.kind
                    && let Some(known) = context
                        .get(which.name())
                        .or(environment.region.as_ref().filter(|_| which == Context::Region))
                {
                    *node = node.constant(known.as_str());
                }
            });
            env.eval_with_defaults(&argument).filter(|_| !env.is_secret(&argument))?.to_text()
        };
        let links =
            links.iter().map(|link| (link.input, link.arguments.iter().map(text).collect())).collect();
        Self { environment, values, changed, context, links }
    }

    /// `None` unless it is taken over.
    pub fn running(&self) -> Option<Running<'_>> {
        let Environment { key, given, .. } = self.environment;
        Some(Running {
            environment: key,
            inventory: given.inventory.as_ref()?,
            is_applied: given.is_applied,
            values: &self.values,
        })
    }
}

/// The parameters that anything in `stack` reads.
pub fn read_parameters(stack: &Stack) -> HashSet<ParameterId> {
    let read =
        |expr: &Expr| expr.find_all(|node| if let Kind::Parameter(id) = node.kind { Some(id) } else { None });
    stack.exprs().flat_map(read).collect()
}
