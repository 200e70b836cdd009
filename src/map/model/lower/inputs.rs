//! Turns values that only the source's cloud understands into inputs. Most are ids from outside the stack.

use crate::naming::terraform_name;
use heck::ToSnakeCase;

use super::LowerContext;
use crate::ir::Function;
use crate::ir::{
    Assertion, Constraint, Expr, Hole, Kind, Limit, Op, Parameter, ParameterId, ParameterType, Text, Type,
};
use crate::map::model::link::Link;
use crate::map::model::uses::Use;
use crate::report::{Code, Diagnostic};
use crate::route::Target;
use crate::route::Vocabulary;
use crate::value::Value;

/// Describes the input that replaces a value which cannot be translated.
#[derive(Clone)]
pub struct Wanted {
    /// As in "subnet id".
    pub noun: String,
    /// The values that the target accepts, if they are few.
    pub among: Vec<Value>,
    /// Whether it must not be blank.
    pub is_required: bool,
}

impl Wanted {
    pub fn new(noun: impl Into<String>) -> Self {
        Self { noun: noun.into(), among: Vec::new(), is_required: false }
    }

    pub fn required(noun: impl Into<String>) -> Self {
        Self { is_required: true, ..Self::new(noun) }
    }

    pub fn optional(&self) -> Self {
        Self { is_required: false, ..self.clone() }
    }
}

impl LowerContext<'_, '_> {
    /// `link`, with an input in place of each id from outside the stack.
    pub fn id(&mut self, link: Link, kind: &str) -> Expr {
        self.supplied(link.0, &Wanted::new(format!("{kind} id")))
    }

    /// Like [`Self::id`], for an argument that the target requires.
    pub fn required_id(&mut self, link: Option<Link>, kind: &str) -> Expr {
        let link = link.map_or(Expr::absent(self.span()), |link| link.0);
        self.supplied(link, &Wanted::required(format!("{kind} id")))
    }

    /// `value`, with an input in place of each part that is specific to the source's cloud.
    pub fn supplied(&mut self, mut value: Expr, wanted: &Wanted) -> Expr {
        if !self.cx.changes_cloud() {
            return value;
        }
        if value.is_nothing() || value.as_str() == Some("") {
            return if wanted.is_required {
                self.input(&Expr::absent(value.span), wanted, None)
            } else {
                value
            };
        }
        if is_read_from_resource(&value) || self.is_from_zones(&value) {
            return value;
        }
        let optional = wanted.optional();
        let mut supply = |part: &mut Expr, wanted| *part = self.supplied(part.take(), wanted);
        match &mut value.kind {
            Kind::Hole(_) => {}
            Kind::List(parts) | Kind::Call(Op::Append, parts) => {
                let several = parts.len() > 1;
                for part in parts {
                    supply(part, if several && part.may_be_absent() { &optional } else { wanted });
                }
            }
            Kind::Call(Op::If, args) => {
                let whens = [args[0].clone(), args[0].clone().not()];
                for (branch, when) in args[1..].iter_mut().zip(whens) {
                    *branch = self.part("", when).supplied(branch.take(), wanted);
                }
            }
            Kind::Call(Op::Coalesce, args) => {
                supply(&mut args[0], &optional);
                supply(&mut args[1], wanted);
            }
            Kind::Call(Op::ToString | Op::ToList | Op::JsonDecode | Op::Only | Op::Split, args) => {
                supply(&mut args[0], wanted)
            }
            Kind::For(each) if each.body.any(|node| matches!(node.kind, Kind::Attribute(_))) => {
                supply(&mut each.body, wanted)
            }
            _ => return self.supplied_whole(value, wanted),
        }
        value
    }

    /// Whether it is picked from all zones of the region, which the target then looks up itself.
    pub(super) fn is_from_zones(&self, value: &Expr) -> bool {
        let Kind::Call(op, args) = &self.cx.env.resolve(value).kind else { return false };
        let picks = matches!(op, Op::Index | Op::Lookup | Op::Slice | Op::ToString | Op::ToList | Op::Try)
            || matches!(
                op,
                Op::Function(Function::Element | Function::Slice | Function::Sort | Function::Reverse)
            );
        let has_look_up = matches!(self.cx.target, Vocabulary::Provider(_) | Vocabulary::Ros);
        has_look_up
            && self.cx.stack.source_language == Target::Terraform
            && (*op == Op::Zones || picks && self.is_from_zones(&args[0]))
    }

    fn supplied_whole(&mut self, mut value: Expr, wanted: &Wanted) -> Expr {
        let is_inspected =
            matches!(value.kind, Kind::Parameter(id) if self.state.uses.of(id) == Use::Inspected);
        if !is_inspected && let Some(mapped) = self.mapped(&value, wanted) {
            return mapped;
        }
        self.list_choice(&value, wanted, None, &format!("open: the {}", wanted.noun));
        match &mut value.kind {
            Kind::Call(Op::Index | Op::Lookup, args) if self.is_list_of_values(&args[0]) => {
                args[0] = self.supplied(args[0].take(), wanted);
                if let Some(fallback) = args.get_mut(2) {
                    *fallback = self.supplied(fallback.take(), &wanted.optional());
                }
                value
            }
            Kind::Local(_) => {
                let held = Expr { span: value.span, ..self.cx.env.resolve(&value).clone() };
                self.supplied(held, wanted)
            }
            &mut Kind::Parameter(id) if self.state.uses.of(id) < Use::Inspected => {
                let is_blank = |default: &Value| default.is_null() || default.as_str() == Some("");
                let may_stay_blank = !wanted.is_required || self.state.uses.of(id) == Use::TestedForBlank;
                let blank = self.cx.env.eval_with_defaults(&value).filter(is_blank);
                let default = blank.filter(|_| may_stay_blank || self.require_where_read(id, wanted));
                self.redeclare(id, &value, wanted, default, "");
                value
            }
            _ => self.input(&value, wanted, None),
        }
    }

    /// If this part is switched off by default, adds an assertion that the parameter is given whenever it
    /// is switched on. Returns whether it did.
    fn require_where_read(&mut self, id: ParameterId, wanted: &Wanted) -> bool {
        let env = &self.cx.env;
        let whens = self.origin.condition.iter().chain(&self.when).cloned();
        let is_read = env.simplify(Op::And.call(whens, self.span()));
        if self.cx.target.language() != Target::Terraform
            || env.eval_with_defaults(&is_read) != Some(false.into())
            || env.varies_by_copy(&is_read)
            || env.any_deep(&is_read, |node| matches!(node.kind, Kind::Attribute(_)))
            || env.parameters_in(&is_read).contains(&id)
        {
            return false;
        }
        let Parameter { name, span, .. } = env.parameter(id);
        let holds = env.simplify(is_read.not().or(env.is_given(&Kind::Parameter(id).at(*span))));
        let message = format!("With these inputs, {} must name the {}.", terraform_name(name), wanted.noun);
        let rule = Assertion {
            name: name.to_string(),
            span: *span,
            holds,
            message: Some(Text::Plain(message)),
            validates: None,
        };
        if self.cx.stack.assertions.iter().all(|other| other.holds != rule.holds) {
            self.cx.stack.assertions.push(rule);
        }
        true
    }

    /// Whether every item of `collection` is the same kind of value as the one that is selected.
    fn is_list_of_values(&self, collection: &Expr) -> bool {
        let ty = self.cx.env.ty(collection);
        let is_attribute = collection.any(|node| matches!(node.kind, Kind::Attribute(_)));
        let is_record = ty.is_map() || ty.element().is_map();
        is_attribute && !is_record || ty.is_list() && !is_record && !ty.element().is_list()
    }

    /// Makes a parameter take a value of the target's cloud.
    pub fn redeclare(
        &mut self,
        id: ParameterId,
        usage: &Expr,
        wanted: &Wanted,
        default: Option<Value>,
        advice: &str,
    ) {
        let old = self.cx.env.parameter(id);
        let (cloud, noun, span) = (self.cx.target.cloud(), &wanted.noun, old.span);
        let is_list = !old.value_type().is_scalar();
        let limit = match &default {
            None if wanted.is_required && is_list => Some(Limit::MinLength(1)),
            Some(default) if !wanted.among.contains(default) => None,
            _ => (!wanted.among.is_empty()).then(|| Limit::OneOf(wanted.among.clone())),
        };
        let message =
            format!("`{}` now takes the {noun} on {cloud}, without its former default and limits", old.name);
        let subject = if is_list { format!("Each {noun}") } else { format!("The {noun}") };
        let former = self.former_default(id);
        // Only a lost default asks more of the user than the template did.
        let code = if former.is_some() && default.is_none() { Code::NewInput } else { Code::Equivalent };
        let former = former.filter(|_| default.is_none() && !old.is_secret);
        let former = former.map_or(String::new(), |former| format!(" The template's default is `{former}`."));
        let parameter = Parameter {
            default: default.map(|default| Expr::literal(default, span)),
            constraints: limit.into_iter().map(|limit| Constraint { limit, span }).collect(),
            violation: None,
            // The target may take a name where the source took a number, as for the size of a cache.
            ty: if old.value_type().is_number() { ParameterType::Of(Type::STRING) } else { old.ty.clone() },
            is_for_target: true,
            description: Some(Text::Plain(format!("{subject} on {cloud}.{advice}{former}"))),
            ..old.clone()
        };
        self.cx.redefine(id, parameter);
        self.report(code, usage.span, message);
    }

    /// The default that a parameter has in the source, as text, unless that is blank.
    fn former_default(&self, id: ParameterId) -> Option<String> {
        let default = self.state.defaults.get(&id)?;
        let items = default.as_list().unwrap_or(std::slice::from_ref(default));
        Some(items.iter().filter_map(Value::to_text).collect::<Vec<_>>().join(","))
            .filter(|text| !text.is_empty())
    }

    /// A new input in place of `written`. Equal constants share one.
    pub fn input(&self, written: &Expr, wanted: &Wanted, meaning: Option<String>) -> Expr {
        let (env, cloud, noun) = (&self.cx.env, self.cx.target.cloud(), &wanted.noun);
        let owner = &self.origin.name;
        let former = meaning.or_else(|| match written.kind {
            Kind::Parameter(id) => {
                let default = self.former_default(id).filter(|_| !env.is_secret(written));
                let default = default.map_or(String::new(), |default| format!(" (by default `{default}`)"));
                Some(format!("the parameter `{}`{default}", env.parameter(id).name))
            }
            _ if env.is_secret(written) => None,
            _ => env.constant(written)?.to_text().map(|text| format!("`{text}`")),
        });
        let (name, description) = match &former {
            Some(former) => {
                (noun.clone(), format!("The {noun} on {cloud} that takes the place of {former}."))
            }
            None => (format!("{owner} {noun}"), format!("The {noun} on {cloud} for `{owner}`.")),
        };
        let message = match former {
            Some(former) => format!("no {noun} on {cloud} is known for {former}"),
            None if written.is_nothing() => {
                format!("the source may leave the {noun} to its cloud; on {cloud} it must be given")
            }
            None => format!("this {noun} cannot be translated to {cloud}"),
        };
        let hole = Hole::new(
            Diagnostic::new(Code::MissingValue, written.span, message),
            name.to_snake_case(),
            description,
        );
        let ty = if env.ty(written).is_list() { Type::list(Type::STRING) } else { Type::STRING };
        Hole { ty, ..hole }.into()
    }
}

/// An attribute needs no input here: its resource is either converted, or replaced by an input later.
fn is_read_from_resource(value: &Expr) -> bool {
    match &value.kind {
        Kind::Attribute(_) => true,
        Kind::Call(Op::Index | Op::JsonDecode | Op::ToString, args) => is_read_from_resource(&args[0]),
        _ => false,
    }
}
