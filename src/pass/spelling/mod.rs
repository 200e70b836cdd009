//! Brings enumerated values to the letter case that the catalog has, so that rules meet one spelling.
//!
//! A literal is changed in place, and a mapping in a copy. A parameter's default and allowed values
//! are the user's interface: rules see them corrected, and the result has them as they were, with
//! a translation at each use.

mod parameters;
mod translator;
mod words;

use parameters::Corrected;
use translator::Translator;
use words::{Words, enumerations};

use super::Env;
use super::places::{ByProperty, Path};
use crate::catalog::Catalog;
use crate::collections::{HashMap, IndexMap};
use crate::ir::{Expr, Kind, Local, LocalId, Op, ParameterId, Stack};
use crate::route::{Target, Vocabulary};

pub fn respell(stack: &mut Stack, catalog: &Catalog, target: Vocabulary) -> Corrected {
    let can_change_case = target.language() == Target::Terraform;
    let uses = sweep(stack, catalog, Some(Uses::default()), can_change_case);
    let Some(uses) = uses.filter(|uses| uses.is_any_misspelt) else { return Corrected::default() };
    let corrected = parameters::correct(stack, uses.parameters, can_change_case);
    sweep(stack, catalog, None, can_change_case);
    corrected
}

/// With `uses`, what is only known at deployment is recorded there. Without, it is translated.
fn sweep(stack: &mut Stack, catalog: &Catalog, uses: Option<Uses>, can_change_case: bool) -> Option<Uses> {
    let (source, env) = (stack.vocabulary, Env::new(stack));
    let mut known = ByProperty::new(catalog, source);
    let mut speller = Speller {
        translator: Translator { env: &env, can_change_case },
        uses,
        is_in_local: false,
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
    speller.uses
}

/// The enumerated values that are only known at deployment.
#[derive(Default)]
struct Uses {
    is_any_misspelt: bool,
    /// The words of each place that a parameter stands in.
    parameters: IndexMap<ParameterId, Vec<Words>>,
}

struct Speller<'a> {
    translator: Translator<'a>,
    uses: Option<Uses>,
    /// A local may have other readers too.
    is_in_local: bool,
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
            _ => self.computed(expr, words),
        }
    }

    fn computed(&mut self, expr: &mut Expr, words: &Words) -> bool {
        let translation = self.translator.translate(expr, words);
        let Some(uses) = &mut self.uses else { return translation.map(|new| *expr = new).is_some() };
        uses.is_any_misspelt |= translation.is_some();
        if let Kind::Parameter(id) = expr.kind
            && !self.is_in_local
            && self.translator.env.ty(expr).is_string()
        {
            uses.parameters.entry(id).or_default().push(words.clone());
        }
        false
    }

    fn local(&mut self, id: LocalId, path: &[Option<String>], words: &Words) -> Option<LocalId> {
        let key = (id, path.to_vec(), words.clone());
        if let Some(known) = self.copies.get(&key) {
            return *known;
        }
        let mut local = self.locals[&id].clone();
        let outer = std::mem::replace(&mut self.is_in_local, true);
        let copy = self.respell(&mut local.value, path, words).then(LocalId::fresh);
        self.is_in_local = outer;
        self.locals.extend(copy.map(|copy| (copy, local)));
        *self.copies.entry(key).or_insert(copy)
    }

    fn default(&mut self, id: ParameterId, path: &[Option<String>], words: &Words) {
        let parameter = self.translator.env.parameter(id);
        let written = || Some(parameter.default.as_ref()?.constant(parameter.default_value()?));
        // Allowed values are whole records, which the default has to stay among.
        if let Some(mut default) =
            self.defaults.get(&id).cloned().or_else(written).filter(|_| parameter.constraints.is_empty())
            && self.respell(&mut default, path, words)
        {
            self.defaults.insert(id, default);
        }
    }
}
