//! The state of lowering, and the resolution of names within each instance of a module.

use ecow::EcoString;

use super::files::Files;
use super::module::{Declaration, Module};
use super::names::Address;
use super::term::Term;
use super::types::Ty;
use crate::collections::HashMap;
use crate::ir::{Expr, Kind, Local, LocalId, LocalRole, Output, ResourceId, Stack, Text};
use crate::pass::Env;
use crate::report::{Code, Diagnostic, Diagnostics, Secrets};
use crate::route::Vocabulary;
use crate::source::Span;
use crate::source::hcl::{Block, Expression};

/// Of expressions within one another, through the names that they use.
const MAX_DEPTH: usize = 200;
/// Of expressions in all. Loops within loops multiply them.
const MAX_WORK: usize = 2_000_000;
/// In nodes, of a value that is written out at each of its uses.
const MAX_INLINED: usize = 20_000;

pub struct Lowerer<'m> {
    pub files: &'m dyn Files,
    pub stack: Stack,
    /// Knows all that has been declared so far.
    pub env: Env,
    pub diagnostics: &'m mut Diagnostics,
    pub secrets: Secrets,
    /// The root module comes first.
    pub scopes: Vec<Scope<'m>>,
    /// By the number that [`Ty::Instance`] has.
    pub groups: Vec<Group<'m>>,
    pub addresses: HashMap<ResourceId, Address>,
    pub excluded: Vec<(ResourceId, Diagnostic)>,
    pub position: Position,
    depth: usize,
    work: usize,
}

/// Names that a loop or a repetition has bound, the innermost last.
pub type Names = Vec<(EcoString, Term)>;

/// Where the current expression stands.
#[derive(Default)]
pub struct Position {
    pub scope: usize,
    pub names: Names,
    /// Whether it is within `try` or `can`, where a failure has a meaning.
    pub is_tried: bool,
}

/// One instance of a module.
pub struct Scope<'m> {
    pub module: &'m Module,
    pub caller: Option<Caller<'m>>,
    /// The names of the instances that lead to it.
    pub path: Vec<String>,
    /// `None` for the root module.
    pub address: Option<Address>,
    pub condition: Option<Expr>,
    /// By the names of [`Module::declarations`]. `None` while a value is being worked out.
    pub values: HashMap<&'m str, Option<Term>>,
    pub groups: HashMap<&'m str, usize>,
}

pub struct Caller<'m> {
    pub scope: usize,
    pub block: &'m Block,
    /// `count` or `each`.
    pub names: Names,
}

/// What a resource block or a module call has become.
pub struct Group<'m> {
    pub block: &'m Block,
    pub scope: usize,
    /// Several if the block is written out for each of its keys.
    pub members: Vec<(Member, Names)>,
    /// That of the block's own `count` or `for_each`.
    pub condition: Option<Expr>,
    pub count: Option<Expr>,
    /// The value of the block's name: an instance, or a list or a map of them.
    pub whole: Term,
}

#[derive(Clone, Copy)]
pub enum Member {
    Resource(ResourceId),
    Module(usize),
}

impl<'m> Lowerer<'m> {
    pub fn new(
        root: &'m Module,
        vocabulary: Vocabulary,
        files: &'m dyn Files,
        diagnostics: &'m mut Diagnostics,
    ) -> Self {
        let (path, address, condition, values, groups) = Default::default();
        let scopes = vec![Scope { module: root, caller: None, path, address, condition, values, groups }];
        let (env, secrets, groups, addresses, excluded, position) = Default::default();
        let stack = Stack::new(vocabulary);
        Self {
            files,
            stack,
            env,
            diagnostics,
            secrets,
            scopes,
            groups,
            addresses,
            excluded,
            position,
            depth: 0,
            work: 0,
        }
    }

    pub fn scope(&self) -> &Scope<'m> {
        &self.scopes[self.position.scope]
    }

    /// Runs `lower` at the top of an expression of `scope`.
    pub fn at<T>(&mut self, scope: usize, names: Names, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.position, Position { scope, names, is_tried: false });
        let lowered = lower(self);
        self.position = outer;
        lowered
    }

    /// Runs `lower` with further names.
    pub fn with_names<T>(
        &mut self,
        names: impl IntoIterator<Item = (EcoString, Term)>,
        lower: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = self.position.names.len();
        self.position.names.extend(names);
        let lowered = lower(self);
        self.position.names.truncate(outer);
        lowered
    }

    /// Runs `lower` one level deeper, unless a limit is reached.
    pub fn bounded(&mut self, span: Span, lower: impl FnOnce(&mut Self) -> Term) -> Term {
        self.work += 1;
        if self.depth == MAX_DEPTH {
            return self
                .past_limit(span, &format!("expressions and names nest more than {MAX_DEPTH} levels deep"));
        }
        if self.work > MAX_WORK {
            return self.past_limit(span, &format!("the loops make more than {MAX_WORK} expressions"));
        }
        self.depth += 1;
        let term = lower(self);
        self.depth -= 1;
        term
    }

    /// A copy of a value that has no name in the result.
    pub fn copied(&mut self, term: Term, span: Span) -> Term {
        self.work += term.expr.size();
        match term.expr.size() > MAX_INLINED {
            true => self.past_limit(span, "the value of this is too large to be worked out"),
            false => term,
        }
    }

    /// Reports the first limit that is reached, and ends all further work.
    fn past_limit(&mut self, span: Span, message: &str) -> Term {
        if self.work < usize::MAX / 2 {
            self.diagnostics.add(Code::LimitExceeded, span, message);
        }
        self.work = usize::MAX / 2;
        Term::new(Expr::null(span), Ty::Dynamic)
    }

    /// Reports an error, and gives a value with which lowering can go on.
    pub fn error(&mut self, code: Code, span: Span, message: String) -> Term {
        self.diagnostics.add(code, span, &message);
        Term::lost(Code::MissingValue, message, span)
    }

    /// The value of what a module declares under `name`, such as `local.x`.
    pub fn declared(&mut self, scope: usize, name: &str, span: Span) -> Term {
        let declarations = &self.scopes[scope].module.declarations;
        let Some((name, declaration)) = declarations.get_key_value(name) else {
            let message = format!("`{name}` is not declared");
            self.diagnostics.add(Code::UndefinedName, span, &message).suggest(name, declarations.keys());
            return Term::lost(Code::MissingValue, message, span);
        };
        let term = match self.scopes[scope].values.get(name.as_str()) {
            Some(Some(known)) => known.clone(),
            Some(None) => return self.error(Code::Cycle, span, format!("`{name}` depends on itself")),
            None => {
                self.scopes[scope].values.insert(name, None);
                let term = self.bounded(span, |this| {
                    this.at(scope, Names::new(), |this| this.define(name, declaration))
                });
                self.scopes[scope].values.insert(name, Some(term.clone()));
                term
            }
        };
        // A literal keeps its place, where it may be marked as a secret.
        let term = self.copied(term, span);
        if term.expr.is_literal() { term } else { term.at(span) }
    }

    fn define(&mut self, name: &'m str, declaration: &'m Declaration) -> Term {
        let own = name.split_once('.').map_or(name, |(_, own)| own);
        match declaration {
            Declaration::Variable(block) => self.argument(block),
            Declaration::Local(value) => {
                let value = self.lower(value);
                if self.position.scope == 0 {
                    self.named(own, value)
                } else {
                    self.named_if_large(own, value)
                }
            }
            Declaration::Output(block) => {
                let value = self.required(block, "value");
                self.named_if_large(own, value)
            }
            Declaration::Resource(block) => self.instantiate(name, block, None),
            Declaration::Call(block, called) => self.instantiate(name, block, Some(called)),
        }
    }

    pub fn required(&mut self, block: &Block, name: &str) -> Term {
        match block.body.get(name) {
            Some(value) => self.lower(value),
            None => {
                self.error(Code::Malformed, block.span, format!("this `{}` block needs `{name}`", block.kind))
            }
        }
    }

    /// A reference to a new local. What holds instances stays in place, and so does what is within a module
    /// that may be switched off: Terraform evaluates every local.
    pub fn named(&mut self, name: &str, value: Term) -> Term {
        let is_bound = |node: &Expr| matches!(node.kind, Kind::Item(_) | Kind::Key(_));
        let is_in_loop = self.position.names.iter().any(|(_, term)| term.expr.any(is_bound));
        if value.ty.has_instances()
            || self.scope().condition.is_some()
            || is_in_loop
            || value.expr.reads_copy_index()
        {
            return value;
        }
        let (id, span) = (LocalId::fresh(), value.expr.span);
        let name = self.scope().path.iter().map(String::as_str).chain([name]).collect::<Vec<_>>().join("_");
        self.env.declare_local(id, &value.expr);
        let local = Local::new(name, LocalRole::Value, value.expr);
        // Only what the user has declared for the whole stack is missed if nothing uses it.
        let is_declared = self.position.scope == 0
            && self.scope().module.declarations.contains_key(&format!("local.{}", local.name));
        self.stack.locals.insert(id, Local { span: if is_declared { span } else { Span::ROOT }, ..local });
        Term::new(Kind::Local(id).at(span), value.ty)
    }

    pub fn named_if_large(&mut self, name: &str, value: Term) -> Term {
        const LARGEST_IN_PLACE: usize = 12;
        let value = Term::new(self.env.simplify(value.expr), value.ty);
        if value.expr.size() > LARGEST_IN_PLACE { self.named(name, value) } else { value }
    }

    /// Lowers all that an instance of a module declares, in its order.
    pub fn lower_module(&mut self, scope: usize) {
        let module = self.scopes[scope].module;
        for (name, declaration) in &module.declarations {
            if let (0, Declaration::Output(block)) = (scope, declaration) {
                self.output(block);
                continue;
            }
            let value = self.declared(scope, name, declaration.span());
            match declaration {
                Declaration::Variable(block) => {
                    self.at(scope, Names::new(), |this| this.validations(block, &value))
                }
                Declaration::Resource(_) | Declaration::Call(..) => self.lower_group(scope, name),
                Declaration::Local(_) | Declaration::Output(_) => {}
            }
        }
        module.settings.iter().for_each(|block| self.setting(block));
    }

    fn output(&mut self, block: &Block) {
        let value = self.required(block, "value").export();
        let description =
            block.body.get("description").and_then(Expression::as_str).map(|text| Text::Plain(text.into()));
        let is_secret = self.flag(block, "sensitive") == Some(true);
        self.stack.outputs.push(Output {
            is_secret,
            description,
            ..Output::new(block.labels[0].as_str(), value, block.span)
        });
        self.conditions(block);
        self.report_others(
            block,
            &["value", "description", "sensitive", "depends_on", "type", "precondition"],
        );
    }

    /// An argument that has to be a constant.
    pub fn flag(&mut self, block: &Block, name: &str) -> Option<bool> {
        let value = self.lower(block.body.get(name)?).expr;
        self.env.constant(&value)?.to_bool()
    }

    /// Reports the arguments and blocks within `block` that are not among `known`.
    pub fn report_others(&mut self, block: &Block, known: &[&'static str]) {
        let arguments = block.body.attributes.iter().map(|attribute| (&attribute.name, attribute.value.span));
        for (name, span) in arguments.chain(block.body.blocks.iter().map(|inner| (&inner.kind, inner.span))) {
            if !known.contains(&name.as_str()) {
                self.diagnostics
                    .add(Code::UnmappedKey, span, format!("`{name}` has no counterpart in the result"))
                    .suggest(name, known);
            }
        }
    }
}
