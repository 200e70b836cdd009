//! Writes the databases, accounts and grants of an instance, each as a resource of its own.

use std::mem::take;

use super::write::{Owner, Writer};
use super::{Account, Contents, Instance, POSTGRESQL, ROOT};
use crate::collections::HashSet;
use crate::ir::{Dependency, ResourceId};
use crate::map::model::{Attribute, Attributes, Each, LowerContext, ModelPart, find};
use crate::map::services::managed::{Refusal, Written};
use crate::report::Code;
use crate::source::Span;

/// Writes an instance, and the contents that it is created with.
pub fn write_instance(instance: &mut Instance, writer: &dyn Writer, out: &mut LowerContext) -> Written {
    let engine = instance.node.engine.clone();
    let attributes = writer.instance(instance, out)?;
    let owner = Owner { id: find(&attributes, Attribute::Id).ok_or(Refusal::NoType)?, engine };
    let mut parts = Parts { owner, is_next_main: false, attributes: Vec::new() };
    // In the source an instance is not finished before its contents are, and its users count on that.
    let emitted = parts.write_all(&mut instance.contents, writer, out)?;
    out.cx.awaited.extend(emitted);
    Ok(attributes)
}

/// Writes contents that are a source resource of their own.
pub fn write(contents: &mut Contents, writer: &dyn Writer, out: &mut LowerContext) -> Written {
    let id = out.required_id(Some(contents.instance.clone()), "database instance");
    let owner = Owner { id, engine: contents.engine.clone() };
    let mut parts = Parts { owner, is_next_main: true, attributes: Vec::new() };
    let is_root = |account: &Each<Account>| {
        account.item.gives_root_password && account.item.name.as_str() == Some(ROOT)
    };
    if contents.accounts.iter().any(is_root) {
        let message = "the instance has this administrator by itself, and gets its password";
        out.report(Code::Equivalent, out.span(), message);
        out.cx.absorb(out.origin.id);
        parts.attributes.push((Attribute::Name, out.literal(ROOT)));
    } else if parts.write_all(contents, writer, out)?.is_empty() {
        return Err(Refusal::Open("the target has no grant that is as narrow"));
    }
    parts.attributes.push((Attribute::Id, parts.owner.id));
    Ok(parts.attributes)
}

/// The state of writing one [`Contents`].
struct Parts {
    owner: Owner,
    /// Whether the next part is the main resource of its node, which gives `attributes`.
    is_next_main: bool,
    attributes: Attributes,
}

/// The resources that were emitted.
type Emitted = Result<Vec<ResourceId>, Refusal>;

impl Parts {
    fn write_all(&mut self, contents: &mut Contents, writer: &dyn Writer, out: &mut LowerContext) -> Emitted {
        let earlier: HashSet<_> = out.emitted().collect();
        for database in take(&mut contents.databases) {
            let span = database.item.span;
            self.write("database", span, database, |owner, one, out| writer.database(owner, one, out), out)?;
        }
        let databases = emitted_since(&earlier, out);
        for account in take(&mut contents.accounts) {
            if !writer.has_administrators() && account.item.may_administer() {
                report_administrator(&account.item, &self.owner, out);
            }
            let (span, before) = (account.item.span, out.emitted().collect());
            let after = if account.item.databases.is_empty() {
                Vec::new()
            } else {
                [&databases[..], &account.item.after].concat()
            };
            self.write("account", span, account, |owner, one, out| writer.account(owner, one, out), out)?;
            wait(&emitted_since(&before, out), &after, span, out);
        }
        let created = emitted_since(&earlier, out);
        for grant in take(&mut contents.grants) {
            let (span, names) = (grant.item.span, [grant.item.account.span, grant.item.database.span]);
            let (after, before) = ([&created[..], &grant.item.after].concat(), out.emitted().collect());
            self.write("grant", span, grant, |owner, one, out| writer.grant(owner, one, out), out)?;
            let emitted = emitted_since(&before, out);
            for name in names.into_iter().filter(|_| emitted.is_empty()) {
                out.report(Code::NoEffect, name, "the grant that names this is left out");
            }
            wait(&emitted, &after, span, out);
        }
        Ok(emitted_since(&earlier, out))
    }

    /// Fails only if the main part is refused. Any other is reported and left out.
    fn write<T: ModelPart>(
        &mut self,
        role: &str,
        span: Span,
        mut part: Each<T>,
        write: impl FnOnce(&Owner, &mut T, &mut LowerContext) -> Written,
        out: &mut LowerContext,
    ) -> Result<(), Refusal> {
        if out.cx.env.constant(&part.condition(span)) == Some(false.into()) {
            return Ok(());
        }
        let is_main = take(&mut self.is_next_main);
        let mut own = out.item(if is_main { "" } else { role }, &part);
        match write(&self.owner, &mut part.item, &mut own) {
            Ok(attributes) => {
                out.report_unwritten(&part);
                self.attributes.extend(attributes.into_iter().filter(|_| is_main));
            }
            Err(refusal) if is_main => return Err(refusal),
            Err(refusal) => refusal.report(&format!("this {role}"), span, out),
        }
        Ok(())
    }
}

fn wait(emitted: &[ResourceId], earlier: &[ResourceId], span: Span, out: &mut LowerContext) {
    for id in emitted {
        let waits = earlier.iter().map(|&resource| Dependency { resource, copy: None, span });
        out.cx.stack.resources[id].depends_on.extend(waits);
    }
}

/// The resources of the current node that are not among `earlier`.
fn emitted_since(earlier: &HashSet<ResourceId>, out: &LowerContext) -> Vec<ResourceId> {
    out.emitted().filter(|id| !earlier.contains(id)).collect()
}

/// For a target on which only `root` administers MySQL.
fn report_administrator(account: &Account, owner: &Owner, out: &mut LowerContext) {
    if owner.engine.as_str() == Some(POSTGRESQL) || account.name.as_str() == Some(ROOT) {
        return;
    }
    let by_default = out.cx.env.eval_with_defaults(&account.is_administrator) != Some(false.into());
    let (code, rest) = match account.gives_root_password {
        true => (
            Code::ApproximateValue,
            "which gets this account's password; the account itself may use each database of the stack",
        ),
        false if by_default => (Code::Closed, "so this account has no rights"),
        false => (Code::ApproximateValue, "so this account cannot be made one"),
    };
    let message = format!("the only administrator of MySQL on {} is `root`, {rest}", out.cx.target.cloud());
    let finding = out.cx.diagnostics.add(code, account.is_administrator.span, message);
    finding.help("log in as `root` to create databases or accounts, or to grant more");
}
