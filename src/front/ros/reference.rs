//! The functions that name something: parameters, resources, locals and mappings.

use super::{Flavor, Named, Reader};
use crate::front::fields;
use crate::front::function::{undeclared, unsupported};
use crate::ir::{Context, Expr, Kind, Op, ParameterId, Reference, ResourceId};
use crate::report::Code;
use crate::source::{Node, Span};

const CONTEXTS: [(&str, Context); 6] = [
    ("ALIYUN::Region", Context::Region),
    ("ALIYUN::StackName", Context::StackName),
    ("ALIYUN::StackId", Context::StackId),
    ("ALIYUN::TenantId", Context::Account),
    ("ALIYUN::AccountId", Context::Caller),
    ("ALIYUN::ResourceGroupId", Context::ResourceGroup),
];
const NO_VALUE: &str = "ALIYUN::NoValue";
const INDEX: &str = "ALIYUN::Index";

pub fn context_named(name: &str) -> Option<Context> {
    CONTEXTS.iter().find(|(known, _)| *known == name).map(|(_, context)| *context)
}

impl Reader<'_> {
    pub(super) fn reference(&mut self, name: &Node, span: Span) -> Expr {
        if let Some(name) = name.to_text() {
            return self.named(&name, span);
        }
        if super::call::as_call(name).is_none() {
            return self.wrong(name, format!("`Ref` takes a name, not {}", name.kind()));
        }
        let parameters = self.names.iter().filter_map(|(name, named)| match named {
            Named::Parameter(id) => Some((name.to_owned(), self.parameter_value(id, span))),
            _ => None,
        });
        Expr::record(parameters.collect::<Vec<_>>(), span).with(Op::Index, [self.text(name)])
    }

    pub(super) fn named(&mut self, name: &str, span: Span) -> Expr {
        let kind = match (self.names.get(name), context_named(name)) {
            (Some(Named::Parameter(id)), _) => return self.parameter_value(id, span),
            (Some(Named::Local(id)), _) => Kind::Local(id),
            (None, Some(context)) => Kind::Context(context),
            (None, _) if name == NO_VALUE => Kind::Absent,
            (None, _) if name == INDEX => Kind::CopyIndex,
            (None, _) if name.starts_with("ALIYUN::") => {
                let known = CONTEXTS.iter().map(|(known, _)| *known).chain([NO_VALUE, INDEX]);
                let message = format!("there is no pseudo parameter `{name}`");
                self.diagnostics.add(Code::UndefinedName, span, message).suggest(name, known);
                return unsupported("it is undefined", span);
            }
            (None, _) if self.flavor == Flavor::Cos2019 => return self.undeclared(name, span),
            _ => return self.attribute(name, Reference::IDENTITY, span),
        };
        kind.at(span)
    }

    fn parameter_value(&self, id: ParameterId, span: Span) -> Expr {
        let given = Kind::Parameter(id).at(span);
        self.stored
            .get(&id)
            .into_iter()
            .fold(given, |name, is_secret| name.with_value(Op::StoredValue, *is_secret))
    }

    fn undeclared(&mut self, name: &str, span: Span) -> Expr {
        let (id, parameter) =
            (ParameterId::fresh(), undeclared(name, self.names.names(), span, self.diagnostics));
        self.names.declare(name, Named::Parameter(id), span, self.diagnostics);
        self.stack.parameters.insert(id, parameter.into());
        Kind::Parameter(id).at(span)
    }

    /// A resource by its name, or one copy of a counted resource by a name such as `Web[0]`.
    pub(super) fn find_resource(&self, name: &str, span: Span) -> Option<(ResourceId, Option<Expr>)> {
        let resource = |name| if let Named::Resource(id) = self.names.get(name)? { Some(id) } else { None };
        if let Some(id) = resource(name) {
            return Some((id, None));
        }
        let (base, copy) = name.strip_suffix(']')?.rsplit_once('[')?;
        let id = resource(base).filter(|id| self.counted.contains(id))?;
        Some((id, Some(Expr::literal(i64::from(copy.parse::<u32>().ok()?), span))))
    }

    pub(super) fn resource_named(&mut self, name: &str, span: Span) -> Option<(ResourceId, Option<Expr>)> {
        let found = self.find_resource(name, span);
        if found.is_none() && self.names.resolve(name, span, self.diagnostics).is_some() {
            self.diagnostics.add(Code::UndefinedName, span, format!("`{name}` is not a resource"));
        }
        found
    }

    pub(super) fn attribute(&mut self, resource: &str, attribute: &str, span: Span) -> Expr {
        match self.resource_named(resource, span) {
            Some((id, copy)) => Expr::attribute(id, attribute, copy, span),
            None => unsupported("it is undefined", span),
        }
    }

    pub(super) fn get_att(&mut self, argument: &Node, span: Span) -> Expr {
        let (resource, attribute) =
            match (argument.as_list(), argument.as_str().and_then(|path| path.rsplit_once('.'))) {
                (Some([resource, attribute]), _) => (self.meaning_of(resource), self.meaning_of(attribute)),
                (_, Some((resource, attribute))) => return self.attribute(resource, attribute, span),
                _ => return self.wrong(argument, "`Fn::GetAtt` takes a list of a resource and an attribute"),
            };
        resource.map_branches(&mut |resource| {
            attribute.clone().map_branches(&mut |attribute| match (resource.as_str(), attribute.as_str()) {
                (Some(resource), Some(attribute)) => self.attribute(resource, attribute, span),
                _ => unsupported("its resource or attribute is computed by more than a condition", span),
            })
        })
    }

    pub(super) fn find_in_map(&mut self, args: &[Node], span: Span) -> Expr {
        let mapping = match args[0].to_text() {
            Some(name) => match self.mappings.resolve(&name, args[0].span, self.diagnostics) {
                Some(id) => Kind::Local(id).at(span),
                None => unsupported("its mapping is undefined", span),
            },
            None => {
                let all = self.mappings.iter().map(|(name, id)| (name.to_owned(), Kind::Local(id).at(span)));
                Expr::record(all.collect::<Vec<_>>(), span).with(Op::Index, [self.expr(&args[0])])
            }
        };
        self.exprs(&args[1..]).into_iter().fold(mapping, |table, key| table.with(Op::Index, [key]))
    }

    pub(super) fn transform_namespace(&mut self, args: &[Node], span: Span) -> Expr {
        self.caveat(
            span,
            "`Fn::TransformNamespace` is undocumented; it is read as putting its prefix before each name",
        );
        let prefixed = |name: &Node| Some(Expr::literal(args[1].to_text()? + name.as_str()?, name.span));
        let names = match args[2].as_list() {
            Some(_) => fields::items(&args[2])
                .iter()
                .map(prefixed)
                .collect::<Option<Vec<_>>>()
                .map(|names| Expr::list(names, span)),
            None => prefixed(&args[2]),
        };
        names.unwrap_or_else(|| unsupported("its names are computed", span))
    }
}
