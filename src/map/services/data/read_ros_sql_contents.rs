//! The databases, accounts and grants of RDS and PolarDB.

use super::Service;
use super::lift::add_service;
use super::model_sql::{Account, Contents, Database, Grant};
use crate::ir::{Expr, Op};
use crate::map::engine::props::Props;
use crate::map::model::attribute::Cardinality::First;
use crate::map::model::{Attribute, Each, Lifter, Link, Readers};
use crate::report::Code;

pub const READERS: Readers = &[
    ("ALIYUN::RDS::Database", own_database),
    ("ALIYUN::RDS::Account", own_account),
    ("ALIYUN::RDS::AccountPrivilege", own_grant),
    ("ALIYUN::POLARDB::Database", own_database),
    ("ALIYUN::POLARDB::DBInstance", own_database),
    ("ALIYUN::POLARDB::Account", own_account),
    ("ALIYUN::POLARDB::AccountPrivilege", own_grant),
];

pub const ADMINISTRATOR: &[&str] = &["Super"];
pub const ORDINARY: &[&str] = &["Normal"];

fn empty(lifter: &mut Lifter, props: &mut Props) -> Contents {
    let instance = lifter.link(props, "DBInstanceId");
    Contents::of(instance.unwrap_or_else(|| Link(lifter.needed(props, "DBClusterId"))))
}

pub fn database(lifter: &mut Lifter, props: &mut Props) -> Database {
    let mut charset = lifter.text(props, "CharacterSetName");
    let mut locale = ["Collate", "Ctype"].map(|name| lifter.text(props, name));
    // For PostgreSQL, RDS takes all three in one text.
    if let Some(all) = charset.take_if(|charset| is_list_by_default(lifter, charset)) {
        let part = |position| Some(all.clone().with_value(Op::Split, ",").get(position));
        (charset, locale) = (part(0), [part(1), part(2)]);
    }
    Database {
        span: props.span,
        name: lifter.needed(props, "DBName"),
        charset,
        locale,
        description: lifter.text(props, "DBDescription"),
    }
}

fn is_list_by_default(lifter: &Lifter, text: &Expr) -> bool {
    lifter
        .cx
        .env
        .eval_with_defaults(text)
        .is_some_and(|text| text.as_str().is_some_and(|text| text.contains(',')))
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
    add_service(
        lifter,
        Service::Contents(contents.into()),
        &[
            ("Ref", Attribute::Name, First),
            ("DBName", Attribute::Name, First),
            ("DBInstanceId", Attribute::Id, First),
        ],
    );
}

fn own_account(lifter: &mut Lifter, props: &mut Props) {
    let mut contents = empty(lifter, props);
    let account = Account {
        span: props.span,
        name: lifter.needed(props, "AccountName"),
        password: lifter.text(props, "AccountPassword"),
        description: lifter.text(props, "AccountDescription"),
        is_administrator: lifter.is_among(props.take_or("AccountType", "Normal"), ADMINISTRATOR, ORDINARY),
        gives_root_password: false,
    };
    if let Some(databases) = lifter.text(props, "DBName") {
        // ROS documents no default, so it is the least that there is.
        let privilege = props.take_or("AccountPrivilege", "ReadOnly");
        contents.grants = grants(lifter, account.name.clone(), databases, privilege);
    }
    props.inert("AccountPrivilege", "there is no `DBName`");
    contents.accounts.push(Each::one(account));
    add_service(
        lifter,
        Service::Contents(contents.into()),
        &[("Ref", Attribute::Name, First), ("AccountName", Attribute::Name, First)],
    );
}

fn own_grant(lifter: &mut Lifter, props: &mut Props) {
    let mut contents = empty(lifter, props);
    let [account, databases] = ["AccountName", "DBName"].map(|name| lifter.needed(props, name));
    contents.grants = grants(lifter, account, databases, props.take_or("AccountPrivilege", "ReadOnly"));
    add_service(lifter, Service::Contents(contents.into()), &[]);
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
