//! The bodies of resource blocks and of module calls.

use super::scope::{Lowerer, Member};
use super::term::Term;
use super::types::Ty;
use crate::catalog::Field;
use crate::collections::IndexMap;
use crate::ir::{Dependency, Expr, Kind, Op, Properties, Resource, ResourceId};
use crate::report::Code;
use crate::source::Span;
use crate::source::hcl::{Block, Body, Expression};

const META_ARGUMENTS: [&str; 4] = ["count", "for_each", "depends_on", "provider"];
const CALL_ARGUMENTS: [&str; 6] = ["source", "version", "count", "for_each", "depends_on", "providers"];
const META_BLOCKS: [&str; 4] = ["lifecycle", "provisioner", "connection", "timeouts"];

impl Lowerer<'_> {
    /// Lowers each instance of the block that `scope` declares as `name`.
    pub fn lower_group(&mut self, scope: usize, name: &str) {
        let Some(&group) = self.scopes[scope].groups.get(name) else { return };
        let block = self.groups[group].block;
        for (member, names) in self.groups[group].members.clone() {
            match member {
                Member::Resource(id) => self.at(scope, names, |this| this.resource(id, name, block)),
                Member::Module(inner) => {
                    self.check_arguments(block, inner);
                    self.lower_module(inner);
                }
            }
        }
    }

    fn check_arguments(&mut self, call: &Block, scope: usize) {
        let declarations = &self.scopes[scope].module.declarations;
        for given in
            call.body.attributes.iter().filter(|given| !CALL_ARGUMENTS.contains(&given.name.as_str()))
        {
            if !declarations.contains_key(&format!("var.{}", given.name)) {
                let known = declarations.keys().filter_map(|name| name.strip_prefix("var."));
                let message = format!("the module has no variable `{}`", given.name);
                self.diagnostics
                    .add(Code::UndefinedName, given.value.span, message)
                    .suggest(&given.name, known);
            }
        }
    }

    fn resource(&mut self, id: ResourceId, name: &str, block: &Block) {
        let (head, type_name) =
            (self.env.resource(id), name.rsplit_once('.').map_or(name, |(type_name, _)| type_name));
        let (condition, count) = (head.condition.clone(), head.count.clone());
        let mut resource =
            Resource { condition, count, ..Resource::new(head.name.clone(), type_name, block.span) };
        // Of a module that cannot be read, nothing is known.
        if block.kind != "module" {
            resource.properties = self.arguments(&block.body, true);
        }
        if let Some(schema) = self.stack.vocabulary.schema(type_name) {
            for (name, value) in &mut resource.properties {
                list_blocks(value, schema.properties.get(name.as_str()));
            }
        }
        resource.depends_on = self.dependencies(block);
        for inner in &block.body.blocks {
            match inner.kind.as_str() {
                "lifecycle" => self.lifecycle(inner, &mut resource),
                "provisioner" => {
                    let message = format!("the `{}` provisioner is not carried over", inner.labels.concat());
                    self.diagnostics
                        .add(Code::UnmappedKey, inner.span, message)
                        .help("add it to the result, or move its commands into user data");
                }
                "timeouts" => {
                    _ = self.diagnostics.add(
                        Code::NoEffect,
                        inner.span,
                        "the result has time limits of its own",
                    )
                }
                _ => {}
            }
        }
        self.stack.resources.insert(id, resource);
    }

    /// The arguments of a body. Its blocks of one kind are a list of records.
    fn arguments(&mut self, body: &Body, has_meta: bool) -> Properties {
        let mut properties = Properties::default();
        for attribute in
            body.attributes.iter().filter(|one| !(has_meta && META_ARGUMENTS.contains(&one.name.as_str())))
        {
            let value = self.lower(&attribute.value).export();
            // What a module was given is reported where it is used.
            properties.insert(attribute.name.clone(), Expr { span: attribute.value.span, ..value });
        }
        let mut lists: IndexMap<_, Vec<_>> = IndexMap::default();
        for block in body.blocks.iter().filter(|one| !(has_meta && META_BLOCKS.contains(&one.kind.as_str())))
        {
            let (name, list) = match (block.kind.as_str(), &block.labels[..]) {
                ("dynamic", [name]) if has_meta && META_BLOCKS.contains(&name.as_str()) => continue,
                ("dynamic", [name]) => (name, self.dynamic(block)),
                _ => (&block.kind, Expr::list([self.record(block)], block.span)),
            };
            lists.entry(name.clone()).or_default().push(list);
        }
        properties
            .extend(lists.into_iter().filter_map(|(name, lists)| Some((name, Op::Append.combine(lists)?))));
        properties
    }

    fn record(&mut self, block: &Block) -> Expr {
        let members = self.arguments(&block.body, false);
        Expr::record(members, block.span)
    }

    fn dynamic(&mut self, block: &Block) -> Expr {
        let (over, span) = (self.required(block, "for_each"), block.span);
        let Some(content) = block.body.blocks_of("content").next() else {
            return self.required(block, "content").expr;
        };
        let name = block
            .body
            .get("iterator")
            .and_then(Expression::as_address)
            .map_or(block.labels[0].clone(), Into::into);
        self.blocks(over, span, &mut |this, key, value| {
            let iterator = Term::object([("key", key), ("value", value)], span);
            this.with_names([(name.clone(), iterator)], |this| this.record(content))
        })
    }

    /// A record for each item of `over`. A conditional stays outside, where the rules can see it.
    fn blocks(
        &mut self,
        over: Term,
        span: Span,
        record: &mut dyn FnMut(&mut Self, Term, Term) -> Expr,
    ) -> Expr {
        if let Some((test, branches)) = over.branches() {
            let [then, otherwise] = branches.map(|branch| self.blocks(branch, span, record));
            return Op::If.call([test, then, otherwise], span);
        }
        if over.expr.is_nothing() || over.members().is_some_and(|members| members.is_empty()) {
            return Expr::list([], span);
        }
        self.for_each(over, false, span, &mut |this, key, value| {
            Term::new(record(this, key, value), Ty::Dynamic).into()
        })
        .expr
    }

    /// What `block` waits for, and what the calls of the modules that it is in do.
    fn dependencies(&mut self, block: &Block) -> Vec<Dependency> {
        let (mut found, mut holder) = (Vec::new(), Some((self.position.scope, block)));
        while let Some((scope, block)) = holder {
            for item in block.body.get("depends_on").map_or(&[][..], Expression::items) {
                let mut resources = Vec::new();
                match item.as_address() {
                    Some(address) => self.resources_at(scope, &address, item.span, &mut resources),
                    None => {
                        _ = self.error(
                            Code::Malformed,
                            item.span,
                            "`depends_on` takes the names of resources and modules".into(),
                        )
                    }
                }
                found.extend(resources.into_iter().map(|resource| Dependency {
                    resource,
                    copy: None,
                    span: item.span,
                }));
            }
            holder = self.scopes[scope].caller.as_ref().map(|caller| (caller.scope, caller.block));
        }
        found
    }

    fn resources_at(&mut self, scope: usize, address: &str, span: Span, found: &mut Vec<ResourceId>) {
        let address = address.strip_prefix("resource.").unwrap_or(address);
        let name = address
            .split('.')
            .take(if address.starts_with("data.") { 3 } else { 2 })
            .collect::<Vec<_>>()
            .join(".");
        let value = self.declared(scope, &name, span);
        let Some(&group) = self.scopes[scope].groups.get(name.as_str()) else {
            return found.extend(self.env.resources_in(&value.expr));
        };
        for member in self.groups[group].members.iter().map(|(member, _)| *member).collect::<Vec<_>>() {
            match member {
                Member::Resource(id) => found.push(id),
                Member::Module(inner) => {
                    let is_block = |name: &&String| {
                        !["var.", "local.", "output."].iter().any(|start| name.starts_with(start))
                    };
                    for name in self.scopes[inner].module.declarations.keys().filter(is_block) {
                        self.resources_at(inner, name, span, found);
                    }
                }
            }
        }
    }

    fn lifecycle(&mut self, block: &Block, resource: &mut Resource) {
        if self.flag(block, "prevent_destroy") == Some(true) {
            resource.retain = block.body.get("prevent_destroy").map(|flag| Expr::literal(true, flag.span));
        }
        resource.is_created_first = self.flag(block, "create_before_destroy") == Some(true);
        for ignored in block.body.get("ignore_changes").map_or(&[][..], Expression::items) {
            match ignored.as_address().unwrap_or_default().as_str() {
                "all" | "*" => resource.set_once.extend(resource.properties.keys().map(Into::into)),
                path => resource
                    .set_once
                    .extend(path.split('.').next().filter(|name| !name.is_empty()).map(Into::into)),
            }
        }
        self.conditions(block);
        self.report_others(
            block,
            &["prevent_destroy", "create_before_destroy", "ignore_changes", "precondition", "postcondition"],
        );
    }
}

/// Makes a list of each block within `value` that is a lone object, as the JSON syntax may write one.
fn list_blocks(value: &mut Expr, field: Option<&Field>) {
    let Some(field) = field.filter(|field| field.block) else { return };
    if matches!(value.kind, Kind::Map(_)) {
        let span = value.span;
        *value = Expr::list([value.take()], span);
    }
    let Kind::List(records) = &mut value.kind else { return };
    for record in records {
        let Kind::Map(members) = &mut record.kind else { continue };
        for (name, member) in members {
            list_blocks(member, name.as_str().and_then(|name| field.members().get(name)));
        }
    }
}
