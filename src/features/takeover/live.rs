//! Matches a source resource with the inventory: which of its copies run, and under which ids.

use super::quoted;
use crate::catalog::{Adoption, Catalog};
use crate::collections::IndexSet;
use crate::ir::{Expr, Reference, Resource, ResourceId, Stack};
use crate::pass::Env;
use crate::pass::infer::Known;
use crate::report::{Code, Diagnostics};
use crate::route::Vocabulary;
use crate::source::Span;
use crate::user_file::inventory::{Entry, Inventory};

/// Bounds the work, as each suggestion compares against every name.
const MAX_SUGGESTIONS: usize = 50;

/// The managed resources that one source resource became.
type Targets<'a> = [(ResourceId, &'a Resource)];

/// A source resource that runs, at least in part.
pub struct Live {
    /// The source's condition, which must hold as the resource runs.
    pub condition: Option<Expr>,
    /// For each copy that runs, the id that is listed for it, or the empty text.
    pub copies: Vec<Option<String>>,
    /// The count of the targets that have exactly these copies.
    pub count: Option<Expr>,
    /// The targets that the listed ids identify, each with the attribute that holds the id.
    pub owners: Vec<(ResourceId, &'static str)>,
}

impl Live {
    /// The condition of a target, unless it is that of its source.
    pub fn own_condition<'a>(&self, target: &'a Resource) -> Option<&'a Expr> {
        target.condition.as_ref().filter(|_| target.condition != self.condition)
    }
}

/// Finds source resources in the inventory.
pub struct Matcher<'a> {
    pub catalog: &'a Catalog,
    pub dialect: Vocabulary,
    pub stack: &'a Stack,
    pub env: &'a Env,
    pub inventory: &'a Inventory,
}

/// Reports the entries of the inventory that the template does not declare.
pub fn report_undeclared(source: &Stack, inventory: &Inventory, diagnostics: &mut Diagnostics) {
    let declared: IndexSet<_> = source.resources.values().map(|resource| resource.name.as_str()).collect();
    for (number, name) in
        inventory.entries.keys().filter(|name| !declared.contains(name.as_str())).enumerate()
    {
        let message = format!("the import file lists `{name}`, which the template does not declare");
        let finding = diagnostics.add(Code::ImportMismatch, Span::ROOT, message);
        finding.help("it stays unmanaged; is this the template that the stack runs?");
        if number < MAX_SUGGESTIONS {
            finding.suggest(name, &declared);
        }
    }
}

impl Matcher<'_> {
    /// The error says why no copy counts as running.
    pub fn live(
        &self,
        resource: &Resource,
        targets: &Targets<'_>,
        diagnostics: &mut Diagnostics,
    ) -> Result<Live, String> {
        let entries =
            self.inventory.entries.get(resource.name.as_str()).ok_or("the import file does not list it")?;
        let mut report = |code, problem: String| {
            _ = diagnostics.add(code, resource.span, format!("`{}` {problem}", resource.name))
        };
        let (mut usable, mut reason) = (Vec::new(), String::new());
        for (copy, entry) in entries {
            match self.why_not_running(resource, entry) {
                Some(why) => reason = why,
                None => usable.push((*copy, entry)),
            }
        }
        if usable.is_empty() {
            return Err(reason);
        }
        for status in usable.iter().filter_map(|(_, entry)| entry.status.as_ref()) {
            if !status.ends_with("_COMPLETE") {
                report(
                    Code::ImportMismatch,
                    format!("has the status {status}, so it may differ from the template"),
                );
            }
        }

        let is_from_reply = usable.iter().any(|(_, entry)| entry.type_name.is_some());
        let mut owners = self.owners(resource, targets, is_from_reply);
        let owner = owners.first().map(|(id, _)| &self.stack.resources[id]);
        let mut copies = ids_by_copy(&usable, owner.is_some());
        let problem = owner.and_then(|owner| self.mismatch(owner, &copies));
        let count = match owner.filter(|_| problem.is_none() && !copies.contains(&Some(String::new()))) {
            Some(owner) => owner.count.clone(),
            None => {
                problem.into_iter().for_each(|problem| report(Code::ImportMismatch, problem));
                owners.clear();
                // An entry without a number then means all copies.
                let is_numbered = usable.iter().all(|(copy, _)| copy.is_some());
                copies = ids_by_copy(&usable, false);
                let is_counted =
                    |count: &Expr| targets.iter().any(|(_, target)| target.count.as_ref() == Some(count));
                resource.count.clone().filter(|count| is_numbered && is_counted(count))
            }
        };
        if let Some(count) = &count {
            self.resize_to_count(&mut copies, count)
                .into_iter()
                .for_each(|(code, problem)| report(code, problem));
        }
        Ok(Live { condition: resource.condition.clone(), copies, count, owners })
    }

    fn why_not_running(&self, resource: &Resource, entry: &Entry) -> Option<String> {
        // Some types have two names.
        let target =
            |type_name: &str| self.catalog.rule(self.dialect, type_name).map(|rule| (&rule.to, &rule.code));
        let is_other = |listed: &&String| {
            **listed != resource.type_name && target(listed) != target(&resource.type_name)
        };
        if let Some(listed) = entry.type_name.as_ref().filter(is_other) {
            return Some(format!("the running resource of this name has the type {listed}"));
        }
        let status = entry.status.as_deref()?;
        let is_absent = matches!(
            status,
            "INIT_COMPLETE"
                | "CREATE_IN_PROGRESS"
                | "CREATE_FAILED"
                | "DELETE_IN_PROGRESS"
                | "DELETE_COMPLETE"
        );
        is_absent.then(|| format!("its status is {status}"))
    }

    /// See [`Live::owners`]. The main target has the name of its source; there are several where a condition
    /// chooses the type.
    fn owners(
        &self,
        source: &Resource,
        targets: &Targets<'_>,
        is_from_reply: bool,
    ) -> Vec<(ResourceId, &'static str)> {
        let rule = self.catalog.rule(self.dialect, &source.type_name);
        let identity = rule.and_then(|rule| rule.attributes.get(Reference::IDENTITY)).map(String::as_str);
        let mut mains: Vec<_> =
            targets.iter().copied().filter(|(_, target)| target.name == source.name).collect();
        let is_usual =
            |target: &Resource| rule.is_some_and(|rule| rule.to.as_deref() == Some(&target.type_name));
        if mains.iter().any(|(_, target)| is_usual(target) && target.condition == source.condition) {
            mains.retain(|(_, target)| is_usual(target));
        }
        let is_sole = |target: &Resource| {
            mains.iter().filter(|(_, other)| other.type_name == target.type_name).count() == 1
        };
        let own_part = |(id, target): &(ResourceId, &Resource)| {
            let adoption = self.stack.vocabulary.adoption(&target.type_name).filter(|_| is_sole(target))?;
            Some((*id, self.listed_part(target, adoption, identity, is_from_reply)?))
        };
        mains.iter().filter_map(own_part).collect()
    }

    /// Which part of the import id the inventory lists. ROS lists the attribute that `Ref` gives, the `identity`.
    fn listed_part(
        &self,
        target: &Resource,
        adoption: &'static Adoption,
        identity: Option<&str>,
        is_from_reply: bool,
    ) -> Option<&'static str> {
        let parts = adoption.parts();
        let may_be_unset =
            |part: &str| target.properties.get(part).is_none_or(|value| self.env.ty(value).nullable);
        let schema = self.stack.vocabulary.schema(&target.type_name)?;
        let is_assigned =
            |part: &&str| *part == "id" || schema.attribute(part).is_some_and(|field| field.read_only);
        let is_from_other = |part: &str| {
            target.properties.get(part).is_some_and(|value| self.env.known(value) == Known::Apply)
        };
        match (identity, &parts[..]) {
            // Its import id is that of what it is attached to, whatever the service lists for it.
            (_, [part]) if is_from_other(part) => None,
            (Some(identity), [part]) if identity == "id" || identity == *part => Some(part),
            (None, [part]) if !is_from_reply || may_be_unset(part) => Some(part),
            (None | Some("id"), _) => parts.into_iter().rfind(is_assigned),
            (Some(identity), _) => parts.into_iter().find(|part| *part == identity && may_be_unset(part)),
        }
    }

    /// Why the listed ids cannot be those of `owner`.
    fn mismatch(&self, owner: &Resource, copies: &[Option<String>]) -> Option<String> {
        if owner.count.is_none() && copies.len() > 1 {
            return Some(format!("is one resource, but is listed with {} copies", copies.len()));
        }
        let prefix = self.stack.vocabulary.adoption(&owner.type_name)?.prefix.as_ref()?;
        let wrong: Vec<_> =
            copies.iter().flatten().filter(|id| !id.is_empty() && !id.starts_with(prefix)).collect();
        (!wrong.is_empty()).then(|| {
            format!(
                "is listed as {}, but the id of an {} begins with `{prefix}`",
                quoted(wrong),
                owner.type_name
            )
        })
    }

    /// Pads `copies` to `count`, or truncates it if the count is constant. Returns the finding on a mismatch.
    fn resize_to_count(&self, copies: &mut Vec<Option<String>>, count: &Expr) -> Option<(Code, String)> {
        const MAX_COUNT: i64 = 10_000;
        let listed = copies.len();
        let expected = self.env.eval_with_defaults(count).and_then(|count| count.to_integer());
        match expected.map(|count| count.clamp(0, MAX_COUNT) as usize) {
            Some(expected) if expected >= listed => {
                copies.resize(expected, None);
                None
            }
            Some(expected) if self.env.constant(count).is_some() => {
                copies.truncate(expected);
                let problem =
                    format!("has {expected} copies, so the rest of the {listed} that run stay unmanaged");
                Some((Code::ImportConflict, problem))
            }
            Some(expected) => Some((
                Code::ImportConflict,
                format!(
                    "has {listed} copies running, but {expected} by the defaults; the plan fails until the variables agree"
                ),
            )),
            None => Some((
                Code::ImportMismatch,
                format!("has {listed} copies running; `apply` creates more if the variables ask for them"),
            )),
        }
    }
}

/// One list over all copies. With `by_id`, each member of a group is a copy, as it is in the result.
fn ids_by_copy(entries: &[(Option<usize>, &Entry)], by_id: bool) -> Vec<Option<String>> {
    let members =
        |entry: &Entry| if by_id && !entry.ids.is_empty() { entry.ids.clone() } else { vec![String::new()] };
    let numbered = entries.iter().filter(|(copy, _)| copy.is_some());
    let width = numbered.map(|(_, entry)| members(entry).len()).max().unwrap_or(1);
    let mut copies = Vec::new();
    for (copy, entry) in entries {
        for (position, id) in (copy.unwrap_or(0) * width..).zip(members(entry)) {
            copies.resize(copies.len().max(position + 1), None);
            copies[position] = Some(id);
        }
    }
    copies
}
