//! Corrects a value that is only known at deployment.

use super::words::Words;
use crate::collections::IndexMap;
use crate::ir::{Expr, Op};
use crate::pass::Env;
use crate::value::Value;

/// The most conditionals to nest, each for one value.
const MAX_CHAIN: usize = 100;

pub struct Translator<'a> {
    pub env: &'a Env,
    /// Whether the target has functions for that.
    pub can_change_case: bool,
}

impl Translator<'_> {
    pub fn known_values(&self, value: &Expr) -> Vec<Value> {
        self.env
            .possible_values(value)
            .into_iter()
            .flatten()
            .chain(self.env.eval_with_defaults(value))
            .collect()
    }

    /// A word or a list of words in the right spelling, if one that it is known to take is misspelt.
    pub fn translate(&self, value: &Expr, words: &Words) -> Option<Expr> {
        let known = self.known_values(value);
        if let Some(Value::List(items)) = known.last() {
            let is_misspelt = items.iter().any(|item| words.correct(item).is_some());
            return is_misspelt.then(|| value.clone().map_items(|item| self.open_choice(item, items, words)));
        }
        if known.iter().all(|one| words.correct(one).is_none()) {
            return None;
        }
        let spelled = |one: &Value| value.constant(words.spelled(one));
        Some(match self.env.possible_values(value).as_deref() {
            Some([others @ .., last]) if others.len() < MAX_CHAIN => (others.iter().rev())
                .fold(spelled(last), |rest, one| {
                    value.clone().equals(one.clone()).choose(spelled(one), rest)
                }),
            _ => self.open_choice(value.clone(), &known, words),
        })
    }

    /// `value` may be anything, and is `known` to be these.
    fn open_choice(&self, value: Expr, known: &[Value], words: &Words) -> Expr {
        let lack = |is_case: fn(char) -> bool| {
            self.can_change_case && !words.0.iter().any(|word| word.contains(is_case))
        };
        if lack(char::is_uppercase) {
            return value.apply(Op::ToString).apply(Op::Lower);
        } else if lack(char::is_lowercase) {
            return value.apply(Op::ToString).apply(Op::Upper);
        }
        let misspelt: Vec<_> = known.iter().filter_map(|one| Some((one, words.correct(one)?))).collect();
        if misspelt.len() > MAX_CHAIN {
            let table: IndexMap<_, _> = misspelt
                .iter()
                .filter_map(|(one, word)| Some((one.as_str()?, value.constant(*word))))
                .collect();
            return Expr::record(table, value.span).with(Op::Lookup, [value.clone(), value]);
        }
        misspelt.into_iter().fold(value.clone(), |rest, (one, word)| {
            value.clone().equals(one.clone()).choose(value.constant(word), rest)
        })
    }
}
