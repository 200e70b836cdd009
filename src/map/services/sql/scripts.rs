//! Makes set-up scripts log in to MySQL as `root`, on a target that has no other administrator.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::write::writer;
use super::{Account, Contents, Instance, MYSQL, ROOT};
use crate::collections::HashMap;
use crate::ir::{Expr, Kind, Op, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::{Attribute, Model};
use crate::map::services::managed::{mentions, sole_parent};
use crate::map::services::server::for_each_script;
use crate::pass::Env;
use crate::report::Code;

/// A line that has got as far as the user's name in a call of a MySQL client.
static LOGIN: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r#"\bmysql[a-z]*\s(?:[^;|&]*\s)?(?:-u\s*|--user[=\s]\s*)['"]?$"#).ok());
static ADMINISTERS: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r"(?i)\bcreate\s+(?:database|schema|user)\b|\bgrant\s").ok());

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

pub fn log_in_as_root(model: &mut Model, cx: &mut Mapper) {
    if writer(cx.target).is_none_or(|writer| writer.has_administrators()) {
        return;
    }
    let administrators = administrators(model, &cx.env);
    if administrators.is_empty() {
        return;
    }
    for_each_script(model, |script| {
        let mut read = cx.env.resources_in(script);
        read.sort();
        read.dedup();
        for administrator in read.iter().filter_map(|id| administrators.get(id)) {
            rename(script, administrator, cx);
        }
    });
}

/// The first administrator of each instance.
fn administrators(model: &Model, env: &Env) -> HashMap<ResourceId, Administrator> {
    let mut found = HashMap::default();
    let mut database_names: HashMap<_, Vec<_>> = HashMap::default();
    for node in &model.nodes {
        let (holder, own) = (node.origin, node.get::<Instance>().map(|instance| &instance.contents));
        let Some(contents) = own.or(node.get::<Contents>()) else { continue };
        let Some(id) = sole_parent(holder, &contents.instance, model, env) else { continue };
        let Some(instance) = model.get::<Instance>(id) else { continue };
        let names = contents.databases.iter().flat_map(|database| env.parameters_in(&database.item.name));
        database_names.entry(id).or_default().extend(names);
        let Some(account) = contents.administrator() else { continue };
        let Account { name, is_administrator, span, .. } = &account.item;
        let is_mysql = instance.node.engine.clone().equals(MYSQL);
        let when = [is_mysql, is_administrator.clone(), model.origins[&holder].exists()];
        let attributes =
            node.exports.iter().filter(|export| export.1 == Attribute::Name).map(|export| export.0);
        found.entry(id).or_insert(Administrator {
            name: name.clone(),
            attributes: (holder, attributes.collect()),
            when: env.simplify(Op::And.call(when, *span)),
            is_name_shared: false,
        });
    }
    for (id, administrator) in &mut found {
        let own = env.parameters_in(&administrator.name);
        administrator.is_name_shared = own.iter().any(|parameter| database_names[id].contains(parameter));
    }
    found.retain(|_, administrator| administrator.when.as_bool() != Some(false));
    found
}

/// No account but `root` can be given an administrator's rights, and `root` has the same password.
fn rename(script: &mut Expr, administrator: &Administrator, cx: &mut Mapper) {
    let written = cx.env.constant(&administrator.name).and_then(|name| name.to_text());
    let mut renaming =
        Renaming { administrator, written, line: String::new(), is_changed: false, is_left: false };
    let mut text = cx.env.inline(script.clone());
    renaming.visit(&mut text);
    if renaming.is_left && mentions(script, &ADMINISTERS, &cx.env) {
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

/// Replaces the administrator's name in a script, in the order of its text.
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
                match !is_name_shared || self.is_at_login() {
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
            self.advance(&text[seen..start]);
            seen = start;
            if text[start + name.len()..].starts_with(is_word) {
                continue;
            }
            if self.is_at_login() {
                pieces.extend([node.constant(&text[kept..start]), self.root_or(node.constant(name))]);
                kept = start + name.len();
            } else {
                self.is_left |= !self.line.ends_with(is_word);
            }
        }
        self.advance(&text[seen..]);
        if !pieces.is_empty() {
            pieces.push(node.constant(&text[kept..]));
            *node = Op::Concat.call(pieces, node.span);
        }
    }

    fn is_at_login(&self) -> bool {
        LOGIN.as_ref().is_some_and(|login| login.is_match(&self.line))
    }

    fn advance(&mut self, text: &str) {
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
