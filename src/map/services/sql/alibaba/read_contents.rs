//! Reads the databases, accounts and grants of RDS and PolarDB.

use crate::ir::{Expr, Op};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::{Each, Lifter, Link, Readers};
use crate::map::services::sql::{Account, Contents, Database, Grant};
use crate::report::Code;

pub const CONTENTS: Readers = &[
    ("ALIYUN::RDS::Database", own_database),
    ("ALIYUN::RDS::Account", own_account),
    ("ALIYUN::RDS::AccountPrivilege", own_grant),
    ("ALIYUN::POLARDB::Database", own_database),
    ("ALIYUN::POLARDB::DBInstance", own_database),
    ("ALIYUN::POLARDB::Account", own_account),
    ("ALIYUN::POLARDB::AccountPrivilege", own_grant),
];

const ADMINISTRATOR: &[&str] = &["Super"];
const ORDINARY: &[&str] = &["Normal"];

/// The databases and the account that an instance is created with.
pub fn initial_contents(lifter: &mut Lifter, props: &mut Props) -> Contents {
    let mut contents = Contents::of(lifter.own_link("Ref"));
    contents.databases = lifter.records(props, "DBMappings", database);
    let Some(name) = lifter.text(props, "MasterUsername") else {
        for unused in ["MasterUserPassword", "MasterUserType"] {
            props.inert(unused, "there is no `MasterUsername`");
        }
        return contents;
    };
    let is_given = lifter.cx.env.is_given(&name);
    let is_administrator =
        lifter.is_among(props.take_or("MasterUserType", "Normal"), ADMINISTRATOR, ORDINARY);
    // Templates install applications with an ordinary master account and no grant of their own.
    let has_grants = lifter.is_referenced_by("ALIYUN::RDS::AccountPrivilege");
    if is_administrator.as_bool() != Some(true) && !has_grants && !contents.databases.is_empty() {
        let message = "what an ordinary master account may do in the databases of `DBMappings` is not documented; \
                       it is taken to read and write them";
        lifter.report(Code::Chosen, name.span, message);
        for database in &contents.databases {
            let grant = Grant::full(name.clone(), database.item.name.clone());
            let when = is_given.clone().and(is_administrator.clone().not());
            contents.grants.push(database.with(grant).only_if(when));
        }
    }
    let password = lifter.text(props, "MasterUserPassword");
    let account = Account::new(name.span, name, password, is_administrator);
    contents.accounts.push(Each::one(account).only_if(is_given));
    contents
}

/// Contents of the instance that the resource names, with nothing in them yet.
fn empty(lifter: &mut Lifter, props: &mut Props) -> Contents {
    let instance = lifter.link(props, "DBInstanceId");
    Contents::of(instance.unwrap_or_else(|| Link(lifter.required_text(props, "DBClusterId"))))
}

fn database(lifter: &mut Lifter, props: &mut Props) -> Database {
    let mut charset = lifter.text(props, "CharacterSetName");
    let mut locale = ["Collate", "Ctype"].map(|name| lifter.text(props, name));
    // For PostgreSQL, RDS takes all three in one text.
    if let Some(all) = charset.take_if(|charset| is_list_by_default(lifter, charset)) {
        let part = |position| Some(all.clone().with_value(Op::Split, ",").get(position));
        (charset, locale) = (part(0), [part(1), part(2)]);
    }
    Database {
        span: props.span,
        name: lifter.required_text(props, "DBName"),
        charset,
        locale,
        description: lifter.text(props, "DBDescription"),
    }
}

fn is_list_by_default(lifter: &Lifter, text: &Expr) -> bool {
    let default = lifter.cx.env.eval_with_defaults(text);
    default.is_some_and(|text| text.as_str().is_some_and(|text| text.contains(',')))
}

fn own_database(lifter: &mut Lifter, props: &mut Props) {
    let mut contents = empty(lifter, props);
    let database = database(lifter, props);
    if let Some(account) = lifter.text(props, "AccountName") {
        let privilege = props.take_or("AccountPrivilege", "ReadWrite");
        contents.grants = grants(lifter, account, database.name.clone(), privilege);
    }
    props.inert("AccountPrivilege", "there is no `AccountName`");
    contents.databases.push(Each::one(database));
    lifter.add(contents, &[("Ref", Name, First), ("DBName", Name, First), ("DBInstanceId", Id, First)]);
}

fn own_account(lifter: &mut Lifter, props: &mut Props) {
    let mut contents = empty(lifter, props);
    let (name, password) =
        (lifter.required_text(props, "AccountName"), lifter.text(props, "AccountPassword"));
    let description = lifter.text(props, "AccountDescription");
    let is_administrator = lifter.is_among(props.take_or("AccountType", "Normal"), ADMINISTRATOR, ORDINARY);
    let account = Account { description, ..Account::new(props.span, name, password, is_administrator) };
    if let Some(databases) = lifter.text(props, "DBName") {
        // ROS documents no default, so it is the least that there is.
        let privilege = props.take_or("AccountPrivilege", "ReadOnly");
        contents.grants = grants(lifter, account.name.clone(), databases, privilege);
    }
    props.inert("AccountPrivilege", "there is no `DBName`");
    contents.accounts.push(Each::one(account));
    lifter.add(contents, &[("Ref", Name, First), ("AccountName", Name, First)]);
}

fn own_grant(lifter: &mut Lifter, props: &mut Props) {
    let mut contents = empty(lifter, props);
    let [account, databases] = ["AccountName", "DBName"].map(|name| lifter.required_text(props, name));
    contents.grants = grants(lifter, account, databases, props.take_or("AccountPrivilege", "ReadOnly"));
    lifter.add(contents, &[]);
}

/// `databases` may name several, with a privilege for each or one for all.
fn grants(lifter: &mut Lifter, account: Expr, databases: Expr, privileges: Expr) -> Vec<Each<Grant>> {
    let [databases, privileges] = [databases, privileges].map(|text| {
        let text = lifter.fold(text);
        match text.as_str() {
            Some(all) => all.split(',').map(|one| text.constant(one.trim())).collect(),
            None => vec![text],
        }
    });
    let pairs = databases.into_iter().zip(privileges.into_iter().cycle());
    pairs.map(|(database, privilege)| grant(lifter, account.clone(), database, privilege)).collect()
}

fn grant(lifter: &mut Lifter, account: Expr, database: Expr, privilege: Expr) -> Each<Grant> {
    const WRITING: [&str; 2] = ["ReadWrite", "DBOwner"];
    const READING: [&str; 3] = ["ReadOnly", "DMLOnly", "ReadIndex"];
    let env = &lifter.cx.env;
    let is_inexact = |privilege: &str| !["ReadWrite", "ReadOnly"].contains(&privilege);
    let message = "the other clouds only grant reading, or reading and writing: DBOwner becomes the second, \
                   DMLOnly and ReadIndex the first, and anything else no grant";
    let code = match env.eval_with_defaults(&privilege).and_then(|default| default.to_text()) {
        Some(default) if is_inexact(&default) && !WRITING.contains(&default.as_str()) => Some(Code::Closed),
        _ if lifter.is_always(&privilege, |privilege| !is_inexact(privilege)) => None,
        _ => Some(Code::ApproximateValue),
    };
    let (span, are_given) = (privilege.span, env.is_given(&account).and(env.is_given(&database)));
    code.into_iter().for_each(|code| lifter.report(code, span, message));
    let among = |words: Vec<&str>| lifter.fold(Expr { span, ..privilege.clone().is_one_of(words) });
    let grant = Grant { span, can_write: among(WRITING.into()), ..Grant::full(account, database) };
    Each::one(grant).only_if(lifter.fold(among([&WRITING[..], &READING].concat()).and(are_given)))
}
