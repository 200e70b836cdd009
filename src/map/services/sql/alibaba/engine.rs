//! Reads the engine of an instance, which may be one that the model lacks.

use crate::ir::{Constraint, Expr, Kind, Limit, Op};
use crate::map::engine::props::Props;
use crate::map::model::Lifter;
use crate::map::services::sql::{DroppedInstance, ENGINES};
use crate::report::Code;
use crate::value::Value;

/// The engine in the property `name`. An instance with another engine than MySQL or PostgreSQL is dropped,
/// and a parameter loses the values that would choose one.
pub fn read_engine(lifter: &mut Lifter, props: &mut Props, name: &str) -> Option<Expr> {
    let written = lifter.required_text(props, name);
    let engine = lifter.fold(written);
    let engines = restrict_parameter(lifter, &engine).or_else(|| lifter.cx.env.possible_values(&engine));
    let is_refused = match &engines {
        Some(engines) => !engines.iter().any(is_engine),
        None => lifter.cx.env.eval_with_defaults(&engine).is_some_and(|default| !is_engine(&default)),
    };
    if is_refused {
        lifter.drop_resource(props, Code::UnmappedType, "only MySQL and PostgreSQL move to another cloud");
        lifter.model.entries_mut().push(DroppedInstance(lifter.origin));
        return None;
    }
    match engines.filter(|engines| engines.iter().all(is_engine)).as_deref() {
        Some([first, rest @ ..]) if rest.iter().all(|other| other == first) => {
            return Some(engine.constant(first.clone()));
        }
        Some(_) => {}
        None => {
            let message =
                "the engine is passed on as it is; the result is made for MySQL and PostgreSQL alone";
            lifter.report(Code::ApproximateValue, engine.span, message);
        }
    }
    Some(engine)
}

/// Restricts the parameter that decides `engine` to the values that give a known engine. Gives those engines.
fn restrict_parameter(lifter: &mut Lifter, engine: &Expr) -> Option<Vec<Value>> {
    let env = &lifter.cx.env;
    let [id] = env.parameters_in(engine)[..] else { return None };
    let parameter = Kind::Parameter(id).at(engine.span);
    let outcome = |case: &Value| {
        env.constant(&env.inline(engine.clone()).substitute(&parameter.kind, &engine.constant(case.clone())))
    };
    let is_known = |case: &Value| outcome(case).is_some_and(|engine| is_engine(&engine));
    let is_bare = engine.as_call(Op::ToString).map_or(engine, |args| &args[0]).kind == parameter.kind;
    let listed = env.possible_values(&parameter);
    let cases = listed.clone().or_else(|| is_bare.then(|| ENGINES.map(Value::from).to_vec()))?;
    let kept: Vec<_> = cases.into_iter().filter(is_known).collect();
    let engines = kept.iter().filter_map(outcome).collect();
    if kept.is_empty() || listed.is_some_and(|listed| listed == kept) {
        return Some(engines);
    }
    let mut new = env.parameter(id).clone();
    new.default.take_if(|default| !default.to_value().is_some_and(|default| is_known(&default)));
    new.constraints.retain(|constraint| !matches!(constraint.limit, Limit::OneOf(_)));
    new.constraints.push(Constraint { limit: Limit::OneOf(kept), span: new.span });
    let message = format!("`{}` can no longer choose an engine other than MySQL or PostgreSQL", new.name);
    lifter.cx.redefine(id, new);
    lifter.report(Code::UnsupportedFeature, engine.span, message);
    Some(engines)
}

fn is_engine(name: &Value) -> bool {
    name.as_str().is_some_and(|name| ENGINES.contains(&name))
}
