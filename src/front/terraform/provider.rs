//! Providers and backends. A result is for one region of one account, and takes its credentials from the
//! environment.

use super::scope::{Lowerer, Member, Names};
use crate::collections::{HashMap, HashSet, IndexMap};
use crate::ir::{Expr, Kind, Output, Resource, ResourceId};
use crate::report::{Code, Diagnostic};
use crate::source::hcl::{Block, Body, Expression, Syntax};
use crate::value::Value;

/// The arguments that choose an account, beside credentials.
const ACCOUNT: [&str; 4] = ["profile", "agency_name", "role_arn", "domain_name"];

/// Where a configuration of the cloud's provider creates resources.
#[derive(Clone, Default, PartialEq)]
struct Place {
    region: Option<Expr>,
    account: Vec<Expr>,
}

fn is_credential(argument: &str) -> bool {
    ["key", "token", "password", "secret"].iter().any(|word| argument.contains(word))
}

impl<'m> Lowerer<'m> {
    /// Sets the stack's region to that of most resources. Gives those that are elsewhere, each with its finding.
    pub fn choose_provider(&mut self) -> Vec<(ResourceId, Diagnostic)> {
        let provider = self.stack.vocabulary.cloud().provider();
        let (mut places, mut read) = (HashMap::default(), Vec::new());
        for scope in 0..self.scopes.len() {
            for block in &self.scopes[scope].module.providers {
                let mut place = Place::default();
                self.at(scope, Names::new(), |this| {
                    this.configuration(&block.body, block.labels[0] == provider, &mut place, &mut read)
                });
                places.insert((scope, block.span), place);
                self.diagnostics.add(
                    Code::Cosmetic,
                    block.span,
                    "of a provider's configuration, only the region is carried over",
                );
            }
        }
        let mut uses: IndexMap<_, Vec<_>> = IndexMap::default();
        for group in self
            .groups
            .iter()
            .filter(|group| group.block.kind != "module" && group.block.labels[0].starts_with(provider))
        {
            let name = group.block.body.get("provider").and_then(Expression::as_address);
            let resources = group
                .members
                .iter()
                .filter_map(|(member, _)| if let Member::Resource(id) = member { Some(*id) } else { None });
            let configuration = self.find_configuration(group.scope, name.unwrap_or(provider.into()));
            uses.entry(configuration.map(|(scope, block)| (scope, block.span)))
                .or_default()
                .extend(resources);
        }
        let place_of = |key: &Option<_>| key.and_then(|key| places.get(&key).cloned()).unwrap_or_default();
        let created = |ids: &Vec<ResourceId>| {
            ids.iter()
                .filter(|id| {
                    self.stack
                        .resources
                        .get(*id)
                        .is_some_and(|one| !one.type_name.starts_with(Resource::DATA))
                })
                .count()
        };
        let main = uses
            .iter()
            .rev()
            .max_by_key(|(_, ids)| created(ids))
            .map(|(key, _)| place_of(key))
            .unwrap_or_default();

        let mut elsewhere = Vec::new();
        for (place, ids) in uses.iter().map(|(key, ids)| (place_of(key), ids)) {
            let region =
                |place: &Place| place.region.as_ref().and_then(|region| self.env.eval_with_defaults(region));
            let is_same_region =
                place.region == main.region || region(&place).is_some() && region(&place) == region(&main);
            let what = if !is_same_region {
                "region"
            } else if place.account != main.account {
                "account"
            } else {
                continue;
            };
            for (id, resource) in ids.iter().filter_map(|id| self.stack.resources.get_key_value(id)) {
                let message = format!(
                    "`{}` is dropped: its provider is for another {what} than that of most resources",
                    self.addresses[id].block
                );
                let mut finding = Diagnostic::new(Code::DroppedResource, resource.span, message);
                finding.help(format!("convert the resources of each {what} as a module of their own"));
                elsewhere.push((*id, finding));
            }
        }
        self.stack.region = main
            .region
            .map(|region| self.env.resolve(&region).clone())
            .filter(|region| region.as_str().is_some() || matches!(region.kind, Kind::Parameter(_)));
        self.remove_provider_inputs(&read);
        elsewhere
    }

    /// The block that configures the provider `name`, such as `alicloud.beijing`, for a module.
    fn find_configuration(&self, scope: usize, name: String) -> Option<(usize, &'m Block)> {
        let own_name = |block: &Block| match block.body.get("alias").and_then(Expression::as_address) {
            Some(alias) => format!("{}.{alias}", block.labels[0]),
            None => block.labels[0].to_string(),
        };
        // A block that has no more than an alias only says what the caller has to pass.
        let is_proxy = |block: &Block| {
            scope > 0
                && block.body.blocks.is_empty()
                && block.body.attributes.iter().all(|one| one.name == "alias")
        };
        if let Some(block) = self.scopes[scope]
            .module
            .providers
            .iter()
            .find(|block| own_name(block) == name && !is_proxy(block))
        {
            return Some((scope, block));
        }
        let caller = self.scopes[scope].caller.as_ref()?;
        let passed = match caller.block.body.get("providers").map(|passed| &passed.syntax) {
            Some(Syntax::Object(passed)) => {
                passed.iter().find(|(own, _)| own.as_address().as_ref() == Some(&name))
            }
            _ => None,
        };
        self.find_configuration(
            caller.scope,
            passed.and_then(|(_, outer)| outer.as_address()).unwrap_or(name),
        )
    }

    /// Hides the credentials in a provider's block, and adds each of its values to `read`.
    fn configuration(&mut self, body: &Body, is_of_cloud: bool, place: &mut Place, read: &mut Vec<Expr>) {
        for argument in
            body.attributes.iter().filter(|one| !["alias", "version"].contains(&one.name.as_str()))
        {
            let (name, value) = (argument.name.as_str(), self.lower(&argument.value).expr);
            if is_credential(name) {
                self.hide(&value);
                for id in self.env.parameters_in(&value) {
                    let parameter = &mut self.stack.parameters[&id];
                    parameter
                        .default
                        .take_if(|default| !default.is_nothing())
                        .iter()
                        .chain(&self.env.parameter(id).default)
                        .for_each(|secret| {
                            self.secrets.spans.insert(secret.span);
                            self.secrets.add(&secret.to_value().unwrap_or(Value::Null));
                        });
                    parameter.is_secret = true;
                }
            }
            match name {
                "region" => place.region = Some(value.clone()),
                "default_tags" | "enterprise_project_id" if is_of_cloud => {
                    self.diagnostics.add(
                        Code::UnmappedKey,
                        value.span,
                        format!("the provider's `{name}` is not carried over"),
                    );
                }
                _ if name == "access_key" || ACCOUNT.contains(&name) => place.account.push(value.clone()),
                _ => {}
            }
            read.push(value);
        }
        body.blocks.iter().for_each(|inner| self.configuration(&inner.body, is_of_cloud, place, read));
    }

    /// Removes the variables and the locals that only providers read.
    fn remove_provider_inputs(&mut self, read: &[Expr]) {
        let mut unused: HashSet<_> = read.iter().flat_map(|value| self.env.parameters_in(value)).collect();
        let resources = self.stack.resources.values().flat_map(Resource::exprs);
        for expr in
            resources.chain(self.stack.outputs.iter().flat_map(Output::exprs)).chain(&self.stack.region)
        {
            if unused.is_empty() {
                return;
            }
            self.env.parameters_in(expr).iter().for_each(|id| _ = unused.remove(id));
        }
        let reads_none = |expr: &Expr| self.env.parameters_in(expr).iter().all(|id| !unused.contains(id));
        self.stack.locals.retain(|_, local| reads_none(&local.value));
        self.stack.assertions.retain(|assertion| reads_none(&assertion.holds));
        self.stack.parameters.retain(|id, _| !unused.contains(id));
    }

    /// A block that says nothing of what is deployed.
    pub fn setting(&mut self, block: &Block) {
        let (code, message) = match block.kind.as_str() {
            "check" => (Code::ConstraintDropped, "this check is not made in the result"),
            "terraform" => {
                for backend in block.body.blocks_of("backend").chain(block.body.blocks_of("cloud")) {
                    let credentials = backend
                        .body
                        .attributes
                        .iter()
                        .filter(|one| is_credential(&one.name) && one.name != "key");
                    credentials
                        .filter_map(|one| one.value.as_str())
                        .for_each(|text| self.secrets.add(&text.into()));
                    self.diagnostics.add(
                        Code::Cosmetic,
                        backend.span,
                        "the backend is not copied, as the result has a state of its own",
                    );
                }
                return;
            }
            _ => (Code::NoEffect, "this is about the source's state, which the result does not share"),
        };
        self.diagnostics.add(code, block.span, message);
    }
}
