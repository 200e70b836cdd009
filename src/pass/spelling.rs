//! Brings enumerated values to the letter case that the catalog has, so that rules meet one spelling.
//!
//! A literal is changed in place, and a mapping in a copy. A parameter keeps its default and its
//! allowed values, which are the user's interface, and is translated where it is used.

use super::Env;
use super::places::{ByProperty, Path, Place, Places, steps_within};
use crate::catalog::{Catalog, Field};
use crate::collections::{HashMap, IndexMap};
use crate::ir::{Expr, Kind, Local, LocalId, Op, ParameterId, Stack};
use crate::route::{Target, Vocabulary};
use crate::value::Value;

/// The table of a dialect that has the words which its schema does not list.
const TABLE: &str = "spellings";

/// The words that one place takes.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Words(Vec<String>);

impl Words {
    /// Adds the words that are not among these in any case.
    fn extend(&mut self, mut more: Vec<String>) {
        more.retain(|new| !self.0.iter().any(|word| word.eq_ignore_ascii_case(new)));
        self.0.append(&mut more);
    }

    /// The right spelling of a text that is one of the words in another case.
    fn correct(&self, value: &Value) -> Option<&str> {
        let text = value.as_str().filter(|text| !self.0.iter().any(|word| word == text))?;
        self.0.iter().find(|word| word.eq_ignore_ascii_case(text)).map(String::as_str)
    }
}

pub fn respell(stack: &mut Stack, catalog: &Catalog, target: Vocabulary) {
    let (source, env) = (stack.vocabulary, Env::new(stack));
    let mut known = ByProperty::new(catalog, source);
    let mut speller = Speller {
        env: &env,
        can_change_case: target.language() == Target::Terraform,
        copies: HashMap::default(),
        locals: &mut stack.locals,
        defaults: IndexMap::default(),
    };
    for resource in stack.resources.values_mut() {
        for (name, value) in &mut resource.properties {
            let words = |places| enumerations(places, &resource.type_name, source, catalog);
            for (path, words) in known.get(&resource.type_name, name, words) {
                speller.respell(value, path, words);
            }
        }
    }
    for (id, default) in speller.defaults {
        stack.parameters[&id].default = Some(default);
    }
}

/// The enumerated places within a property. The words are those of the schema, then those of
/// [`TABLE`], and then those that the rule translates or the provider takes.
fn enumerations(
    places: Places<'_>,
    type_name: &str,
    source: Vocabulary,
    catalog: &Catalog,
) -> Vec<(Path, Words)> {
    let listed = |field: &Field| texts(&field.of.as_deref().unwrap_or(field).one_of);
    let enumeration = |(path, Place { field, row, argument }): (String, Place<'_>)| {
        let table = row.and_then(|row| catalog.table(source, row.values.as_ref()?));
        let passed_to = argument.filter(|_| row.is_some_and(|row| row.encoding.is_none()));
        let translated = table.into_iter().flat_map(|table| table.keys().cloned());
        let of_rule = translated.chain(passed_to.into_iter().flat_map(listed)).collect();
        let mut words = Words(field.map(listed).unwrap_or_default());
        words.extend(own_words(type_name, &path, source).unwrap_or_default());
        words.extend(of_rule);
        (!words.0.is_empty()).then(|| (steps_within(&path), words))
    };
    places.into_iter().filter_map(enumeration).collect()
}

/// The entry of [`TABLE`] for the longest end of `Type.path` that has one.
fn own_words(type_name: &str, path: &str, source: Vocabulary) -> Option<Vec<String>> {
    let (table, whole) = (source.table(TABLE)?, format!("{}.{path}", source.canonical(type_name)));
    let mut ends = std::iter::successors(Some(whole.as_str()), |end| Some(end.split_once('.')?.1));
    ends.find_map(|end| table.get(end)?.as_list()).map(texts)
}

fn texts(values: &[Value]) -> Vec<String> {
    values.iter().filter_map(Value::as_str).map(str::to_owned).collect()
}

struct Speller<'a> {
    env: &'a Env,
    /// Whether the target has functions for that.
    can_change_case: bool,
    locals: &'a mut IndexMap<LocalId, Local>,
    /// The corrected copy of a local, if it needs one.
    copies: HashMap<(LocalId, Path, Words), Option<LocalId>>,
    /// The corrected defaults of parameters that hold records.
    defaults: IndexMap<ParameterId, Expr>,
}

impl Speller<'_> {
    /// Corrects the part of `expr` at `path`. Gives whether `expr` has changed.
    fn respell(&mut self, expr: &mut Expr, path: &[Option<String>], words: &Words) -> bool {
        let mut each = |parts: &mut dyn Iterator<Item = &mut Expr>, path: &[Option<String>]| {
            parts.map(|part| usize::from(self.respell(part, path, words))).sum::<usize>() > 0
        };
        match (&mut expr.kind, path) {
            (Kind::Scalar(value), []) => words.correct(value).map(|word| *value = word.into()).is_some(),
            (Kind::List(items), [None, rest @ ..] | rest) => each(&mut items.iter_mut(), rest),
            (Kind::Map(entries), [step, rest @ ..]) => {
                let is_meant = |key: &Expr| step.is_none() || key.as_str() == step.as_deref();
                each(&mut entries.iter_mut().filter(|(key, _)| is_meant(key)).map(|(_, value)| value), rest)
            }
            (Kind::Call(Op::If, args), _) => each(&mut args[1..].iter_mut(), path),
            (
                Kind::Call(
                    Op::Coalesce | Op::Append | Op::Merge | Op::DeepMerge | Op::ToList | Op::JsonDecode,
                    args,
                ),
                _,
            ) => each(&mut args.iter_mut(), path),
            (Kind::Call(Op::Index | Op::Lookup, args), _) => {
                let key = args[1].as_str().filter(|_| args[1].as_integer().is_none()).map(str::to_owned);
                each(&mut args[..1].iter_mut(), &[&[key], path].concat())
                    | each(&mut args[2..].iter_mut(), path)
            }
            (Kind::For(comprehension), [_, ..]) if comprehension.key.is_none() => {
                let path = path.strip_prefix(&[None]).unwrap_or(path);
                let is_filter = comprehension.body.kind == Kind::Item(comprehension.binding);
                self.respell(
                    if is_filter { &mut comprehension.over } else { &mut comprehension.body },
                    path,
                    words,
                )
            }
            (Kind::Local(id), _) => self.local(*id, path, words).map(|copy| *id = copy).is_some(),
            (Kind::Parameter(id), _) if path.iter().any(Option::is_some) => {
                self.default(*id, path, words);
                false
            }
            _ if path.iter().any(Option::is_some) => false,
            _ => self.translated(expr, words).map(|translated| *expr = translated).is_some(),
        }
    }

    fn local(&mut self, id: LocalId, path: &[Option<String>], words: &Words) -> Option<LocalId> {
        let key = (id, path.to_vec(), words.clone());
        if let Some(known) = self.copies.get(&key) {
            return *known;
        }
        let mut local = self.locals[&id].clone();
        let copy = self.respell(&mut local.value, path, words).then(LocalId::fresh);
        self.locals.extend(copy.map(|copy| (copy, local)));
        *self.copies.entry(key).or_insert(copy)
    }

    fn default(&mut self, id: ParameterId, path: &[Option<String>], words: &Words) {
        let parameter = self.env.parameter(id);
        let written = || Some(parameter.default.as_ref()?.constant(parameter.default_value()?));
        // Allowed values are whole records, which the default has to stay among.
        if let Some(mut default) =
            self.defaults.get(&id).cloned().or_else(written).filter(|_| parameter.constraints.is_empty())
            && self.respell(&mut default, path, words)
        {
            self.defaults.insert(id, default);
        }
    }

    /// A word or a list of words that only a deployment settles, if one that it is known to take is misspelt.
    fn translated(&self, value: &Expr, words: &Words) -> Option<Expr> {
        let (choices, sample) = (self.env.possible_values(value), self.env.sample(value));
        if let Some(Value::List(items)) = &sample {
            let is_misspelt = items.iter().any(|item| words.correct(item).is_some());
            return is_misspelt.then(|| value.clone().map_items(|item| self.open_choice(item, items, words)));
        }
        let known: Vec<_> = choices.iter().flatten().chain(&sample).cloned().collect();
        if known.iter().all(|one| words.correct(one).is_none()) {
            return None;
        }
        let spelled = |one: &Value| value.constant(words.correct(one).map_or(one.clone(), Value::from));
        Some(match choices.as_deref() {
            Some([others @ .., last]) => (others.iter().rev()).fold(spelled(last), |rest, one| {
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
        let misspelt = known.iter().filter_map(|one| Some((one, words.correct(one)?)));
        misspelt.fold(value.clone(), |rest, (one, word)| {
            value.clone().equals(one.clone()).choose(value.constant(word), rest)
        })
    }
}
