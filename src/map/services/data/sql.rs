//! What lowering a database instance and its contents takes on every target.

use super::lower::{LowerData, Lowered, Refusal, emitting, leave_out};
use super::model_sql::{Account, Contents, Database, Grant, Instance, POSTGRESQL, ROOT, Replica};
use crate::ir::{Dependency, Expr, ResourceId};
use crate::map::model::{Attribute, Attributes, Each, LowerContext, find};
use crate::report::Code;
use crate::source::Span;

pub trait LowerSql {
    /// Whether an account can be an administrator. If not, the instance is told a password for `root`.
    fn has_administrators(&self) -> bool {
        true
    }

    /// Whether an instance takes variables of its engine.
    fn takes_variables(&self) -> bool {
        false
    }

    fn instance(&self, instance: Instance, out: &mut LowerContext) -> Lowered;

    fn replica(&self, _: Replica, _: &mut LowerContext) -> Lowered {
        Err(Refusal::NoType)
    }

    fn database(&self, owner: &Owner, database: Database, out: &mut LowerContext) -> Lowered;
    fn account(&self, owner: &Owner, account: Account, out: &mut LowerContext) -> Lowered;
    fn grant(&self, owner: &Owner, grant: Grant, out: &mut LowerContext) -> Lowered;
}

/// The instance that something is in.
pub struct Owner {
    pub id: Expr,
    /// Absent if the instance is from outside the stack.
    pub engine: Expr,
}

pub fn instance(
    instance: Instance,
    contents: Contents,
    target: &dyn LowerData,
    out: &mut LowerContext,
) -> Lowered {
    let engine = instance.node.engine.clone();
    let facts = target.instance(instance, out)?;
    let owner = Owner { id: find(&facts, Attribute::Id).ok_or(Refusal::NoType)?, engine };
    let (filled, parts) = emitting(|out| fill(&owner, contents, false, target, out), out);
    // In the source an instance is not finished before its contents are, and its users count on that.
    out.cx.awaited.extend(parts);
    filled.and(Ok(facts))
}

pub fn contents(contents: Contents, target: &dyn LowerData, out: &mut LowerContext) -> Lowered {
    let id = out.required_id(Some(contents.instance.clone()), "database instance");
    let owner = Owner { id, engine: contents.engine.clone() };
    let is_root = |account: &Each<Account>| {
        account.item.gives_root_password && account.item.name.as_str() == Some(ROOT)
    };
    let mut facts = if contents.accounts.iter().any(is_root) {
        out.report(
            Code::Equivalent,
            out.span(),
            "the instance has this administrator by itself, and gets its password",
        );
        out.cx.absorb(out.origin.id);
        vec![(Attribute::Name, out.literal(ROOT))]
    } else {
        fill(&owner, contents, true, target, out)?
    };
    facts.push((Attribute::Id, owner.id));
    Ok(facts)
}

/// If the contents are a resource of their own, the first of them stands for it, and gives the facts.
fn fill(
    owner: &Owner,
    contents: Contents,
    is_own: bool,
    target: &dyn LowerData,
    out: &mut LowerContext,
) -> Lowered {
    let Contents { instance: _, engine: _, databases, accounts, grants } = contents;
    let mut parts = Parts { is_first_main: is_own, facts: Vec::new() };
    let (done, created) = emitting(
        |out| {
            for part in databases {
                parts.lower(("database", part.item.span), part, out, |database, out| {
                    target.database(owner, database, out)
                })?;
            }
            for part in accounts {
                if !target.has_administrators() && part.item.may_administer() {
                    report_administrator(&part.item, owner, out);
                }
                parts.lower(("account", part.item.span), part, out, |account, out| {
                    target.account(owner, account, out)
                })?;
            }
            Ok(())
        },
        out,
    );
    done?;
    for part in grants {
        let names = [part.item.account.span, part.item.database.span];
        let (span, earlier): (_, Vec<ResourceId>) =
            (part.item.span, created.iter().copied().chain(part.item.after.clone()).collect());
        let (done, made) = emitting(
            |out| parts.lower(("grant", span), part, out, |grant, out| target.grant(owner, grant, out)),
            out,
        );
        done?;
        for name in names.into_iter().filter(|_| made.is_empty()) {
            out.report(Code::NoEffect, name, "the grant that names this is left out");
        }
        for id in made {
            let waits = earlier.iter().map(|resource| Dependency { resource: *resource, copy: None, span });
            out.cx.stack.resources[&id].depends_on.extend(waits);
        }
    }
    if out.emitted().next().is_none() {
        return Err(Refusal::Open("the target has no grant that is as narrow"));
    }
    Ok(parts.facts)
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

struct Parts {
    is_first_main: bool,
    facts: Attributes,
}

impl Parts {
    fn lower<T>(
        &mut self,
        (role, span): (&str, Span),
        part: Each<T>,
        out: &mut LowerContext,
        lower: impl FnOnce(T, &mut LowerContext) -> Lowered,
    ) -> Result<(), Refusal> {
        if out.cx.env.constant(&part.condition(span)) == Some(false.into()) {
            return Ok(());
        }
        let is_main = std::mem::take(&mut self.is_first_main);
        let mut own = out.item(if is_main { "" } else { role }, &part);
        match lower(part.item, &mut own) {
            Ok(facts) if is_main => self.facts = facts,
            Ok(_) => {}
            Err(refusal) if is_main => return Err(refusal),
            Err(refusal) => leave_out(&format!("this {role}"), span, refusal, out),
        }
        Ok(())
    }
}
