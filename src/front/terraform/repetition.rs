//! `count` and `for_each`, on resources and on module calls.
//!
//! A count stays a count, and one that only switches a block on becomes a condition. A `for_each` whose
//! keys are constant is written out, so that the rules see the values of each instance. Any other counts its
//! keys.

use super::module::Module;
use super::names::Address;
use super::scope::{Caller, Group, Lowerer, Member, Names, Scope};
use super::term::Term;
use super::types::{Class, Ty};
use crate::ir::{Expr, Function, Kind, Op, Resource, ResourceId};
use crate::pass::eval::Depth;
use crate::report::{Code, Diagnostic};
use crate::source::Span;
use crate::source::hcl::Block;
use crate::value::Value;

/// The most instances of a resource that are written out.
const MAX_WRITTEN_OUT: usize = 64;
const MAX_MODULE_INSTANCES: usize = 1000;

/// How often a block is instantiated.
#[derive(Default)]
struct Repetition {
    condition: Option<Expr>,
    count: Option<Expr>,
    /// Each that is written out, with its key. A block that has a count has one.
    instances: Vec<(Option<Value>, Names)>,
    /// The positions of all instances, as a list or by their keys. `None` if the block is not repeated.
    all: Option<(Expr, Class)>,
}

fn counted(index: Expr) -> Names {
    let span = index.span;
    vec![("count".into(), Term::object([("index", Term::new(index, Ty::Number))], span))]
}

fn keyed(key: Expr, value: Term) -> Names {
    let span = key.span;
    vec![("each".into(), Term::object([("key", Term::new(key, Ty::String)), ("value", value)], span))]
}

impl<'m> Lowerer<'m> {
    /// Declares the resources or the instances of a module that `block` makes, and gives the value of its name.
    pub fn instantiate(
        &mut self,
        name: &'m str,
        block: &'m Block,
        called: Option<&'m Result<Module, String>>,
    ) -> Term {
        if block.kind == "data"
            && block.labels[0] == "template_file"
            && block.body.get("count").or(block.body.get("for_each")).is_none()
        {
            return self.template_file(block);
        }
        let module = called.and_then(|called| called.as_ref().ok());
        let Repetition { condition, count, instances, all } =
            match (block.body.get("count"), block.body.get("for_each")) {
                (None, None) => Repetition { instances: vec![(None, Names::new())], ..Repetition::default() },
                (Some(count), _) => {
                    let count = self.lower(count).into_number();
                    self.by_count(count, module.is_some())
                }
                (_, Some(over)) => {
                    let over = self.lower(over);
                    self.by_keys(over, block, module.is_some())
                }
            };
        let exists = Op::And.combine(self.scope().condition.iter().chain(&condition).cloned());
        let members = instances.into_iter().map(|(key, names)| {
            let address = self.address(name, block, key);
            let member = match module {
                Some(module) => self.add_scope(module, block, address, exists.clone(), names.clone()),
                None => {
                    let id = self.add_resource(name, block, address, exists.clone(), count.clone());
                    let missing = called.and_then(|called| called.as_ref().err());
                    let reason = |why| {
                        Diagnostic::new(
                            Code::DroppedResource,
                            block.span,
                            format!("`{name}` is dropped: {why}"),
                        )
                    };
                    self.excluded.extend(missing.map(|why| (id, reason(why))));
                    Member::Resource(id)
                }
            };
            (member, names)
        });
        let members = members.collect();

        let (scope, instance) = (self.position.scope, Ty::Instance(self.groups.len()));
        let whole = match all {
            None => Term::new(Expr::literal(0, block.span), instance),
            Some((all, class)) => {
                let none = if class.has_keys() { Kind::Map(Vec::new()) } else { Kind::List(Vec::new()) }
                    .at(block.span);
                Term::new(
                    condition.iter().fold(all, |all, on| on.clone().choose(all, none.clone())),
                    Ty::many(class, instance),
                )
            }
        };
        let whole = Term::new(self.env.simplify(whole.expr), whole.ty);
        self.scopes[scope].groups.insert(name, self.groups.len());
        self.groups.push(Group { block, scope, members, condition, count, whole: whole.clone() });
        whole
    }

    /// The `template_file` of the retired template provider is `templatefile` by another spelling.
    fn template_file(&mut self, block: &Block) -> Term {
        let values =
            block.body.get("vars").map_or(Term::object::<&str>([], block.span), |values| self.lower(values));
        let (template, values) =
            (self.required(block, "template"), values.convert(&Ty::many(Class::Map, Ty::String)));
        let text = self.render_constant(template, &values, block.span);
        Term::object([("rendered", self.named_if_large(&block.labels[1], text))], block.span)
    }

    fn address(&self, name: &str, block: &Block, key: Option<Value>) -> Address {
        let (Scope { address: outer, path, .. }, label) =
            (self.scope(), &block.labels[block.labels.len() - 1]);
        let [block, instance] = outer.as_ref().map_or(Default::default(), |outer| {
            [&outer.block, &outer.instance].map(|start| format!("{start}."))
        });
        Address {
            block: block + name,
            instance: instance + name + &key.as_ref().map_or(String::new(), |key| format!("[{key}]")),
            modules: path.clone(),
            label: key.and_then(|key| key.to_text()).map_or(label.into(), |key| format!("{label}_{key}")),
        }
    }

    fn add_resource(
        &mut self,
        name: &str,
        block: &Block,
        address: Address,
        condition: Option<Expr>,
        count: Option<Expr>,
    ) -> ResourceId {
        let type_name = name.rsplit_once('.').map_or(name, |(type_name, _)| type_name);
        let (id, resource) = (
            ResourceId::fresh(),
            Resource { condition, count, ..Resource::new(address.label.as_str(), type_name, block.span) },
        );
        self.env.declare_resource(id, &resource, self.stack.vocabulary);
        self.addresses.insert(id, address);
        id
    }

    fn add_scope(
        &mut self,
        module: &'m Module,
        block: &'m Block,
        address: Address,
        condition: Option<Expr>,
        names: Names,
    ) -> Member {
        let (path, (values, groups)) =
            ([&address.modules[..], std::slice::from_ref(&address.label)].concat(), Default::default());
        let caller = Some(Caller { scope: self.position.scope, block, names });
        self.scopes.push(Scope { module, caller, path, address: Some(address), condition, values, groups });
        Member::Module(self.scopes.len() - 1)
    }

    /// Takes `condition ? value : nothing` apart.
    fn switched(&self, value: Expr, is_nothing: &dyn Fn(&Value) -> bool) -> (Option<Expr>, Expr) {
        let simple = self.env.simplify(self.env.resolve(&value).clone());
        let is_off = |branch: &Expr| self.env.constant(branch).is_some_and(|constant| is_nothing(&constant));
        let (test, value) = match simple.as_call(Op::If) {
            Some([test, on, off]) if is_off(off) => (test.clone(), on),
            Some([test, off, on]) if is_off(off) => (test.clone().not(), on),
            _ => return (None, self.env.simplify(value)),
        };
        let (inner, value) = self.switched(value.clone(), is_nothing);
        (Op::And.combine([test].into_iter().chain(inner)), value)
    }

    fn by_count(&mut self, count: Expr, is_module: bool) -> Repetition {
        let span = count.span;
        let (mut condition, mut count) = self.switched(count, &|count| count.to_integer() == Some(0));
        let mut copies = self.env.constant(&count).and_then(|copies| copies.to_integer());
        if is_module && copies.is_none() {
            copies = self.fixed_repetition(&count).to_integer().or(Some(0));
        }
        if copies == Some(0) && !is_module {
            (condition, copies) = (Some(Expr::literal(false, span)), Some(1));
        }
        copies.inspect(|copies| count = count.constant(*copies));
        let all = Some((count.clone().apply(Op::Range), Class::Tuple));
        match copies.filter(|copies| is_module || *copies == 1) {
            Some(copies) => {
                let instance = |at: i64| ((copies > 1).then(|| at.into()), counted(Expr::literal(at, span)));
                Repetition {
                    condition,
                    count: None,
                    instances: (0..self.within_limit(copies, span)).map(instance).collect(),
                    all,
                }
            }
            None => Repetition {
                condition,
                count: Some(count),
                instances: vec![(None, counted(Kind::CopyIndex.at(span)))],
                all,
            },
        }
    }

    fn by_keys(&mut self, over: Term, block: &Block, is_module: bool) -> Repetition {
        let (span, element) = (over.expr.span, over.ty.element());
        let is_empty = |all: &Value| {
            all.as_list().is_some_and(<[Value]>::is_empty) || *all == Value::Map(Default::default())
        };
        let (condition, items) = self.switched(over.expr, &is_empty);
        let is_set = over.ty.class().map_or_else(|| self.env.ty(&items).is_list(), |class| !class.has_keys());
        let name = format!("{}_items", block.labels[block.labels.len() - 1]);
        let mut items = self.named_if_large(&name, Term::new(items, over.ty));
        // Each `each.value` would compute the keys anew.
        if let Kind::For(each) = &items.expr.kind
            && each.key.as_ref().is_some_and(|key| key.kind != Kind::Item(each.binding))
        {
            items = self.named(&name, items);
        }
        let keys = match &items.expr.kind {
            _ if is_set => {
                Term::new(items.expr.clone(), Ty::many(Class::Set, element.clone()))
                    .convert(&Ty::many(Class::Set, Ty::String))
                    .expr
            }
            Kind::For(each)
                if each.filter.is_none()
                    && each.key.as_ref().is_some_and(|key| key.kind == Kind::Item(each.binding))
                    && element.has_instances() =>
            {
                each.over.clone()
            }
            _ => items.expr.clone().apply(Op::Function(Function::Keys)),
        };
        let written = self.env.evaluator(Depth::Constants).reduce(self.env.resolve(&items.expr).clone());
        let written = Term::new(written, items.ty.clone());
        let known = match written.members().filter(|_| !is_set) {
            Some(members) => Some(members.into_iter().map(|(key, _)| key).collect::<Vec<_>>().into()),
            None => self.env.constant(&keys),
        };
        let known = known.or_else(|| is_module.then(|| self.fixed_repetition(&keys)));
        let value_of = |this: &mut Self, key: &Expr| match is_set {
            true => Term::new(key.clone(), Ty::String),
            false => {
                let owner =
                    if written.expr.as_fixed_map().is_some() && key.is_literal() { &written } else { &items };
                this.member(owner.clone(), Term::new(key.clone(), Ty::String), span, None)
            }
        };
        match known
            .as_ref()
            .map(|keys| keys.as_list().unwrap_or_default())
            .filter(|keys| is_module || keys.len() <= MAX_WRITTEN_OUT)
        {
            Some(keys) => {
                let mut keys: Vec<_> = keys.iter().filter_map(Value::to_text).collect();
                keys.sort();
                keys.truncate(self.within_limit(keys.len() as i64, span) as usize);
                let all = Expr::record(
                    keys.iter().zip(0i64..).map(|(key, at)| (key, Expr::literal(at, span))),
                    span,
                );
                let instances = keys.into_iter().map(|key| {
                    let text = Expr::literal(key.as_str(), span);
                    (Some(key.into()), keyed(text.clone(), value_of(self, &text)))
                });
                Repetition {
                    condition,
                    count: None,
                    instances: instances.collect(),
                    all: Some((all, Class::Object)),
                }
            }
            None => {
                let key = keys.clone().with(Op::Index, [Kind::CopyIndex.at(span)]);
                let instances = vec![(None, keyed(key.clone(), value_of(self, &key)))];
                let all = keys.clone().comprehend(|key, position| (None, Some(key), position));
                Repetition {
                    condition,
                    count: Some(keys.apply(Op::Function(Function::Length))),
                    instances,
                    all: Some((all, Class::Object)),
                }
            }
        }
    }

    /// A module is expanded once for each instance, so their number has to be known now.
    fn fixed_repetition(&mut self, value: &Expr) -> Value {
        let fixed = self.env.eval_with_defaults(value);
        match fixed {
            Some(_) => self.report_fixed(value, "the instances of a module"),
            None => {
                let message = "the module is left out, as its instances are not known before deployment";
                self.diagnostics
                    .add(Code::UnsupportedExpression, value.span, message)
                    .help("give its variables values with --param");
            }
        }
        fixed.unwrap_or_default()
    }

    fn within_limit(&mut self, instances: i64, span: Span) -> i64 {
        if instances.saturating_add(self.scopes.len() as i64)
            <= MAX_MODULE_INSTANCES as i64 + MAX_WRITTEN_OUT as i64
        {
            return instances;
        }
        self.diagnostics.add(
            Code::LimitExceeded,
            span,
            format!("there are more than {MAX_MODULE_INSTANCES} instances of modules"),
        );
        0
    }
}
