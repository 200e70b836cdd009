//! What set-up scripts count on of a database or a file system, and the target does otherwise.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::lower::LowerData;
use super::model_sql::{Account, MYSQL, ROOT};
use super::{Data, Service};
use crate::collections::{HashMap, HashSet};
use crate::ir::{Expr, Kind, Op, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::origin_by_id::exists;
use crate::map::model::{Attribute, Link, Model};
use crate::map::services::server::Server;
use crate::map::services::server::amendment::{Amendment, Change};
use crate::report::Code;

/// A line that has got as far as the user's name in a call of a MySQL client.
static LOGIN: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r#"\bmysql[a-z]*\s(?:[^;|&]*\s)?(?:-u\s*|--user[=\s]\s*)['"]?$"#).ok());
static ADMINISTERS: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r"(?i)\bcreate\s+(?:database|schema|user)\b|\bgrant\s").ok());
static NFS_4: LazyLock<Option<Regex>> = LazyLock::new(|| Regex::new(r"vers=4|\bnfs4\b").ok());

/// The administrator of a MySQL instance, as scripts name it.
struct Administrator {
    name: Expr,
    /// Its own resource, and the attributes of that which give its name.
    attributes: (ResourceId, Vec<&'static str>),
    /// The condition under which `root` has its password.
    when: Expr,
    /// Whether the parameter that names it names a database as well.
    is_name_shared: bool,
}

/// Runs while each script is still a text of its own.
pub fn fit(model: &mut Model, target: &dyn LowerData, cx: &mut Mapper) {
    let administrators =
        if target.has_administrators() { HashMap::default() } else { administrators(model, cx) };
    let mounts: HashSet<_> = (services(model))
        .filter(|(_, service)| !target.has_nfs_4() && matches!(service, Service::Mount(_)))
        .map(|(origin, _)| origin)
        .collect();
    if administrators.is_empty() && mounts.is_empty() {
        return;
    }
    for_each_script(model, |script| {
        let mut read = Link(script.clone()).targets(&cx.env);
        read.sort();
        read.dedup();
        if read.iter().any(|id| mounts.contains(id)) && mentions(script, &NFS_4, cx) {
            let message = format!("this script mounts with NFS version 4, which {} lacks", cx.target.cloud());
            cx.diagnostics
                .add(Code::UnsupportedFeature, script.span, message)
                .help("mount with `vers=3,nolock`");
        }
        for administrator in read.iter().filter_map(|id| administrators.get(id)) {
            log_in_as_root(script, administrator, cx);
        }
    });
}

fn services(model: &Model) -> impl Iterator<Item = (ResourceId, &Service)> {
    model.nodes.iter().filter_map(|node| {
        let data = node.get::<Data>()?;
        Some((node.origin, &data.service))
    })
}

fn for_each_script(model: &mut Model, mut visit: impl FnMut(&mut Expr)) {
    model.all_mut::<Server>().filter_map(|(_, server)| server.user_data.as_mut()).for_each(&mut visit);
    for amendment in model.entries_mut::<Amendment>() {
        if let Change::Run(script) = &mut amendment.change {
            visit(&mut script.text);
        }
    }
}

fn mentions(script: &Expr, pattern: &Option<Regex>, cx: &Mapper) -> bool {
    cx.env.any_deep(script, |node| node.as_str().is_some_and(|text| matches(pattern, text)))
}

fn matches(pattern: &Option<Regex>, text: &str) -> bool {
    pattern.as_ref().is_some_and(|pattern| pattern.is_match(text))
}

/// The first of each instance.
fn administrators(model: &Model, cx: &Mapper) -> HashMap<ResourceId, Administrator> {
    let (env, mut found) = (&cx.env, HashMap::default());
    let mut database_names: HashMap<_, Vec<_>> = HashMap::default();
    for (holder, service) in services(model) {
        let (Service::Instance(_, contents) | Service::Contents(contents)) = service else { continue };
        let Some(host) = super::nodes::sole_target(&contents.instance, holder, cx) else { continue };
        let Some(data) = model.get::<Data>(host) else { continue };
        let Service::Instance(instance, _) = &data.service else { continue };
        let names = contents.databases.iter().flat_map(|database| env.parameters_in(&database.item.name));
        database_names.entry(host).or_default().extend(names);
        let Some(account) = contents.administrator() else { continue };
        let Account { name, is_administrator, span, .. } = &account.item;
        let is_mysql = instance.node.engine.clone().equals(MYSQL);
        let when = [is_mysql, is_administrator.clone(), exists(holder, cx)];
        let exports = model.node(holder).into_iter().flat_map(|node| node.exports);
        let attributes = exports.filter(|(_, fact, _)| *fact == Attribute::Name).map(|(name, ..)| *name);
        found.entry(host).or_insert(Administrator {
            name: name.clone(),
            attributes: (holder, attributes.collect()),
            when: env.simplify(Op::And.call(when, *span)),
            is_name_shared: false,
        });
    }
    for (host, administrator) in &mut found {
        let own = env.parameters_in(&administrator.name);
        administrator.is_name_shared = own.iter().any(|id| database_names[host].contains(id));
    }
    found.retain(|_, administrator| administrator.when.as_bool() != Some(false));
    found
}

/// No account but `root` can be given an administrator's rights, and `root` has the same password.
fn log_in_as_root(script: &mut Expr, administrator: &Administrator, cx: &mut Mapper) {
    let written = cx.env.constant(&administrator.name).and_then(|name| name.to_text());
    let mut renaming =
        Renaming { administrator, written, line: String::new(), is_changed: false, is_left: false };
    let mut text = cx.env.inline(script.clone());
    renaming.visit(&mut text);
    if renaming.is_left && mentions(script, &ADMINISTERS, cx) {
        let message = "this script names the administrator other than to log in, and that account has no rights to what the script creates";
        cx.diagnostics
            .add(Code::UnsupportedFeature, script.span, message)
            .help("let the script grant them as `root`");
    }
    if renaming.is_changed {
        let message = "this script logs in to MySQL as `root`, in place of the source's administrator";
        cx.diagnostics.add(Code::ApproximateValue, script.span, message);
        *script = cx.env.simplify(text);
    }
}

/// Goes through a script in the order of its text.
struct Renaming<'a> {
    administrator: &'a Administrator,
    /// The name, if it is the same in every deployment.
    written: Option<String>,
    /// The current line so far.
    line: String,
    is_changed: bool,
    /// Whether the name also stands where it may mean something else, and stays.
    is_left: bool,
}

impl Renaming<'_> {
    fn visit(&mut self, node: &mut Expr) {
        let Administrator { name, attributes: (holder, attributes), is_name_shared, .. } = self.administrator;
        match &node.kind {
            Kind::Scalar(_) => self.visit_text(node),
            Kind::Attribute(read)
                if read.resource == *holder && attributes.contains(&read.attribute.as_str()) =>
            {
                *node = self.root_or(node.clone());
            }
            Kind::Parameter(_) if *node == *name.as_call(Op::ToString).map_or(name, |args| &args[0]) => {
                match !is_name_shared || matches(&LOGIN, &self.line) {
                    true => *node = self.root_or(node.clone()),
                    false => self.is_left = true,
                }
            }
            Kind::Call(Op::If, _) => {
                *node = node.take().map_branches(&mut |mut branch| {
                    self.visit(&mut branch);
                    branch
                })
            }
            Kind::Attribute(_) | Kind::Parameter(_) => self.line.push('_'),
            _ => node.each_child_mut(|child| self.visit(child)),
        }
    }

    fn visit_text(&mut self, node: &mut Expr) {
        let Some(text) = node.as_str() else { return };
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let (mut pieces, mut kept, mut seen) = (Vec::new(), 0, 0);
        let name = self.written.clone().filter(|name| !name.is_empty() && name != ROOT);
        for (start, name) in name.iter().flat_map(|name| text.match_indices(name.as_str())) {
            self.pass(&text[seen..start]);
            seen = start;
            if text[start + name.len()..].starts_with(is_word) {
                continue;
            }
            if matches(&LOGIN, &self.line) {
                pieces.extend([node.constant(&text[kept..start]), self.root_or(node.constant(name))]);
                kept = start + name.len();
            } else {
                self.is_left |= !self.line.ends_with(is_word);
            }
        }
        self.pass(&text[seen..]);
        if !pieces.is_empty() {
            pieces.push(node.constant(&text[kept..]));
            *node = Op::Concat.call(pieces, node.span);
        }
    }

    fn pass(&mut self, text: &str) {
        let text = text.replace("\\\n", " ");
        match text.rsplit_once('\n') {
            Some((_, last)) => self.line = last.to_owned(),
            None => self.line += &text,
        }
    }

    fn root_or(&mut self, name: Expr) -> Expr {
        self.is_changed = true;
        self.administrator.when.clone().choose(name.constant(ROOT), name)
    }
}
