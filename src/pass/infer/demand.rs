//! Types that flow backwards, from a use to the input that it reads.

use crate::collections::HashMap;
use crate::ir::{
    Binding, Expr, Function as F, Kind, LocalId, LocalRole, Op, Parameter, ParameterId, ParameterType, Shape,
    Stack, Type,
};
use crate::pass::Env;

/// What an operation needs at one position, where that does not depend on its other arguments.
pub fn argument_type(op: Op, position: usize) -> Option<Type> {
    use Op::*;
    Some(match (op, position) {
        (If, 0) | (Not | And | Or, _) => Type::BOOL,
        (Join | Sort, 0) => Type::list(Type::STRING),
        (Concat | Join | Split | Replace | Lower | Upper | Base64Encode | Base64Decode, _) => Type::STRING,
        (Gzip | Checksum | ReplaceMatches, _) => Type::STRING,
        (Matches | MatchesWhole | Zones | FormatTime, _) | (Subnets | Host, 0) => Type::STRING,
        (Less | LessOrEqual | Add | Subtract | Multiply | Divide | Quotient | Modulo | Floor | Round, _) => {
            Type::NUMBER
        }
        (Subnets | Host | Range, _) => Type::INTEGER,
        (Min | Max, _) => Type::list(Type::NUMBER),
        (Contains | IndexOf, 0) | (Append | Flatten | Only | Sum, _) => Type::list(Type::ANY),
        (Merge | DeepMerge, _) => Type::map(Type::ANY),
        _ => return None,
    })
}

/// Gives each untyped parameter the type that its uses want, or else that of its default,
/// or else what `fallback` makes of its name. A list learns the type of its items likewise.
pub fn type_inputs(stack: &mut Stack, fallback: fn(&str) -> Type) {
    let open_list = ParameterType::Of(Type::list(Type::ANY));
    let is_open = |parameter: &Parameter| parameter.ty == ParameterType::Untyped || parameter.ty == open_list;
    if !stack.parameters.values().any(|parameter| is_open(parameter)) {
        return;
    }
    let env = Env::new(stack);
    let mut demands = Demands {
        env: &env,
        parameters: HashMap::default(),
        locals: HashMap::default(),
        items: HashMap::default(),
    };
    for resource in stack.resources.values() {
        let schema = stack.vocabulary.schema(&resource.type_name);
        for (name, value) in &resource.properties {
            let field = schema.and_then(|schema| schema.properties.get(name.as_str()));
            field.inspect(|field| demands.want(value, &field.ty()));
        }
        resource.count.iter().for_each(|count| demands.want(count, &Type::INTEGER));
    }
    for local in stack.locals.values().filter(|local| local.role == LocalRole::Condition) {
        demands.want(&local.value, &Type::BOOL);
    }
    stack.exprs().for_each(|expr| demands.want(expr, &Type::ANY));

    for (id, parameter) in stack.parameters.iter_mut().filter(|(_, parameter)| is_open(parameter)) {
        let written =
            parameter.default.as_ref().filter(|default| !default.is_nothing()).map(|default| env.ty(default));
        let wanted = demands.parameters.remove(id).filter(|wanted| !wanted.is_any());
        if parameter.ty == open_list {
            let suits = |wanted: &Type| {
                (parameter.is_for_target || wanted.element().is_scalar())
                    && written.iter().all(|written| written.union(wanted) == *wanted)
            };
            wanted
                .filter(|wanted| wanted.is_list() && suits(wanted))
                .into_iter()
                .for_each(|list| parameter.ty = ParameterType::Of(list));
            continue;
        }
        let ty = wanted.or(written.clone()).unwrap_or_else(|| fallback(&parameter.name));
        parameter.ty = ParameterType::Of(ty.non_null());
        // A string where a list is wanted, say: the conversion at the use will bridge the two.
        if let Some(written) = written.filter(|_| parameter.default_value().is_none()) {
            parameter.ty = ParameterType::Of(written);
        }
    }
}

struct Demands<'a> {
    env: &'a Env,
    parameters: HashMap<ParameterId, Type>,
    /// What has been asked of each local, so that none is walked twice for the same.
    locals: HashMap<LocalId, Vec<Type>>,
    /// What the body of each comprehension wants of its item.
    items: HashMap<Binding, Type>,
}

impl Demands<'_> {
    fn want(&mut self, expr: &Expr, wanted: &Type) {
        match &expr.kind {
            Kind::Parameter(id) => {
                let so_far = self.parameters.entry(*id).or_insert(Type::ANY);
                *so_far = both(so_far, wanted);
            }
            Kind::Local(id) => {
                let asked = self.locals.entry(*id).or_default();
                if !wanted.is_any() && !asked.contains(wanted) {
                    asked.push(wanted.clone());
                    self.want(&self.env.locals[id], wanted);
                }
            }
            Kind::List(items) => items.iter().for_each(|item| self.want(item, &wanted.element())),
            Kind::Map(entries) => {
                for (key, value) in entries {
                    self.want(key, &Type::STRING);
                    match (&wanted.shape, key.as_str()) {
                        (Shape::Record(members), Some(key)) => {
                            self.want(value, members.get(key).unwrap_or(&Type::ANY))
                        }
                        _ => self.want(value, &wanted.element()),
                    }
                }
            }
            Kind::Call(op, args) => {
                for (position, arg) in args.iter().enumerate() {
                    // These pass on what is wanted of the items, too.
                    let ty = argument_type(*op, position)
                        .filter(|_| !matches!(op, Op::Append | Op::Only))
                        .unwrap_or_else(|| self.passed_on(*op, args, position, wanted));
                    self.want(arg, &ty);
                }
            }
            Kind::Item(binding) => {
                let so_far = self.items.entry(*binding).or_insert(Type::ANY);
                *so_far = both(so_far, wanted);
            }
            Kind::For(each) => {
                self.want(&each.body, &wanted.element());
                each.filter.iter().for_each(|filter| self.want(filter, &Type::BOOL));
                each.key.iter().for_each(|key| self.want(key, &Type::STRING));
                // A record type drops the members that it lacks, which the source's own inputs may have.
                let is_added = |id: &ParameterId| self.env.parameter(*id).is_for_target;
                let item = self.items.remove(&each.binding);
                let item = item.filter(|item| {
                    item.is_scalar() || self.env.parameters_in(&each.over).iter().all(is_added)
                });
                self.want(&each.over, &Type::list(item.unwrap_or(Type::ANY)));
            }
            Kind::Attribute(reference) => {
                reference.copy.iter().for_each(|copy| self.want(copy, &Type::INTEGER))
            }
            Kind::Verbatim(verbatim) => self.want(&verbatim.meaning, wanted),
            _ => {}
        }
    }

    /// What an operation needs at one position, given what is wanted of its result.
    fn passed_on(&self, op: Op, args: &[Expr], position: usize, wanted: &Type) -> Type {
        use Op::*;
        match (op, position) {
            (If | Coalesce | JsonDecode | Plus | Try | Function(F::Coalesce), _)
            | (Slice, 0)
            | (Lookup, 2) => wanted.clone(),
            (ToString | Print, _) => Type::STRING,
            (ToNumber, _) if wanted.is_number() => wanted.clone(),
            (ToNumber, _) => Type::NUMBER,
            (ToBool | Function(F::ToBool), _) => Type::BOOL,
            (Function(F::ToString), _) => Type::STRING,
            (Function(F::ToNumber), _) => Type::NUMBER,
            (Function(F::Concat | F::CoalesceList), _) | (Function(F::ToSet | F::Distinct | F::Slice), 0) => {
                Type::list(wanted.element())
            }
            (Function(F::Element | F::One), 0) => Type::list(wanted.clone()),
            (Function(F::Compact | F::Sort), 0) | (Function(F::Join), 1) => Type::list(Type::STRING),
            (Function(F::Contains | F::Index), 0) => Type::list(Type::ANY),
            (Function(F::Merge), _) | (Function(F::Keys | F::Values | F::Lookup), 0) => Type::map(Type::ANY),
            (ToList, _) => Type::list(wanted.element()),
            (Blocks, _) if is_repeated(&args[position]) => wanted.clone(),
            (Blocks, _) => wanted.element(),
            (Only, _) => Type::list(wanted.clone()),
            (Append, _) => Type::list(wanted.element()),
            (Equals, _) => Some(self.env.ty(&args[1 - position]))
                .filter(|other| *other != Type::NULL)
                .unwrap_or(Type::ANY),
            (Index | Lookup, 0) => match args[1].as_str() {
                Some(key) if args[1].as_integer().is_none() => {
                    Type::record([(key.to_owned(), wanted.clone())])
                }
                _ if args[1].as_integer().is_some() || self.env.ty(&args[1]).is_number() => {
                    Type::list(wanted.clone())
                }
                _ => Type::ANY,
            },
            (Index | Lookup, _) if self.env.ty(&args[0]).is_list() => Type::INTEGER,
            (Index | Lookup, _) if self.env.ty(&args[0]).is_map() => Type::STRING,
            _ => Type::ANY,
        }
    }
}

/// Whether a part of [`Op::Blocks`] is a list of blocks, and not one.
fn is_repeated(part: &Expr) -> bool {
    matches!(part.as_call(Op::If).and_then(|args| args.get(1)).unwrap_or(part).kind, Kind::For(_))
}

/// The type that serves two uses. Text can be made of any scalar, so it yields to the others.
fn both(left: &Type, right: &Type) -> Type {
    match (&left.shape, &right.shape) {
        (_, Shape::Any | Shape::Never) => left.clone(),
        (Shape::Any | Shape::Never, _) | (Shape::String, Shape::Bool | Shape::Integer | Shape::Number) => {
            right.clone().non_null()
        }
        (Shape::Number, Shape::Integer) => Type::INTEGER,
        (Shape::List(left), Shape::List(right)) => Type::list(both(left, right)),
        (Shape::Record(left), Shape::Record(right)) => {
            let mut members = (**left).clone();
            for (key, member) in right.iter() {
                let so_far = members.entry(key.clone()).or_insert(Type::ANY);
                *so_far = both(so_far, member);
            }
            Type::record(members)
        }
        _ => left.clone(),
    }
}
