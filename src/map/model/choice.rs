//! Cloud-specific values, with their cloud-neutral meaning.

use super::fields::{ModelPart, Unwritten};
use super::uses::{Use, Uses};
use crate::ir::{Expr, Kind, Op, ParameterId};
use crate::map::blanks::unconverted;
use crate::pass::Env;

/// A value from a cloud's own range, such as the instance type `ecs.g6.large`, with its meaning `T`
/// (2 vCPU, 8 GiB) where that is known.
#[derive(Clone, Debug)]
pub struct Choice<T> {
    pub written: Expr,
    pub reading: Reading<T>,
}

/// What is known of the meaning of a [`Choice`].
#[derive(Clone, Debug)]
pub enum Reading<T> {
    Opaque,
    Known(T),
    /// A parameter, the meaning of its default, and that of each allowed value if all have one.
    Parameter(ParameterId, T, Vec<T>),
    /// A condition, and the choices for true and for false.
    Either(Expr, Box<[Choice<T>; 2]>),
}

impl<T> Choice<T> {
    pub fn opaque(written: Expr) -> Self {
        Self { written, reading: Reading::Opaque }
    }

    pub fn take(&mut self) -> Self {
        Self { written: self.written.take(), reading: std::mem::replace(&mut self.reading, Reading::Opaque) }
    }

    /// Its known meanings, over all branches.
    pub fn meanings(&self) -> Vec<&T> {
        match &self.reading {
            Reading::Opaque => Vec::new(),
            Reading::Known(meaning) | Reading::Parameter(_, meaning, _) => vec![meaning],
            Reading::Either(_, branches) => branches.iter().flat_map(Self::meanings).collect(),
        }
    }

    /// Changes its known meanings, over all branches.
    pub fn edit_meanings(&mut self, edit: &mut impl FnMut(&mut T)) {
        match &mut self.reading {
            Reading::Opaque => {}
            Reading::Known(meaning) | Reading::Parameter(_, meaning, _) => edit(meaning),
            Reading::Either(_, branches) => branches.iter_mut().for_each(|branch| branch.edit_meanings(edit)),
        }
    }

    /// Gives a meaning to each branch that has none, if `meaning` knows one for its expression.
    pub fn or_meaning(mut self, meaning: &dyn Fn(&Expr) -> Option<T>) -> Self {
        self.reading = match self.reading {
            Reading::Opaque => meaning(&self.written).map_or(Reading::Opaque, Reading::Known),
            Reading::Either(test, branches) => {
                Reading::Either(test, Box::new(branches.map(|branch| branch.or_meaning(meaning))))
            }
            known => known,
        };
        self
    }

    /// Follows `written` through conditions, mappings and parameters to the names that `parse` knows.
    pub fn read(written: &Expr, parse: &dyn Fn(&str) -> Option<T>, env: &Env, uses: &Uses) -> Self {
        let value = Expr { span: written.span, ..unconverted(written, env).clone() };
        let either = |condition: Expr, branches: [&Expr; 2]| {
            Reading::Either(condition, Box::new(branches.map(|branch| Self::read(branch, parse, env, uses))))
        };
        let reading = match &value.kind {
            _ if let Some(constant) = env.constant(&value) => {
                let known = constant.to_text().and_then(|text| parse(&text));
                return Self {
                    written: value.constant(constant),
                    reading: known.map_or(Reading::Opaque, Reading::Known),
                };
            }
            Kind::Call(Op::If, args) => either(args[0].clone(), [&args[1], &args[2]]),
            Kind::Call(Op::Coalesce, args) => either(args[0].clone().is_null(), [&args[1], &args[0]]),
            Kind::Parameter(id) if uses.of(*id) < Use::Inspected => {
                let default = env.eval_with_defaults(&value).and_then(|default| parse(&default.to_text()?));
                let allowed = env.possible_values(&value).into_iter().flatten();
                let allowed: Option<_> = allowed.map(|value| parse(&value.to_text()?)).collect();
                default.map_or(Reading::Opaque, |default| {
                    Reading::Parameter(*id, default, allowed.unwrap_or_default())
                })
            }
            _ if let Some(cases) = by_cases(&value, env) => return Self::read(&cases, parse, env, uses),
            _ => Reading::Opaque,
        };
        Self { written: value, reading }
    }
}

/// `value` as a chain of conditionals over constants, if one parameter with few values decides it.
fn by_cases(value: &Expr, env: &Env) -> Option<Expr> {
    const MOST_CASES: usize = 16;
    let [id] = env.parameters_in(value)[..] else { return None };
    let parameter = Kind::Parameter(id).at(value.span);
    let mut cases = env.possible_values(&parameter).filter(|cases| cases.len() <= MOST_CASES)?;
    let inlined = env.inline(value.clone());
    let outcome = |case| {
        let bound = inlined.clone().substitute(&parameter.kind, &value.constant(case));
        Some(value.constant(env.constant(&bound)?))
    };
    let last = outcome(cases.pop()?)?;
    cases.into_iter().rev().try_fold(last, |rest, case| {
        Some(parameter.clone().equals(case.clone()).choose(outcome(case)?, rest))
    })
}

impl<T> ModelPart for Choice<T> {
    fn find_unwritten(&self, what: &'static str, unwritten: &mut Unwritten<'_>) {
        self.written.find_unwritten(what, unwritten);
    }
}
