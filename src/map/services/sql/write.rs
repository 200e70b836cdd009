//! What writing a database server takes on every target.

use heck::ToSnakeCase;

use super::{Account, Database, Grant, Instance, Replica, SqlNode, SqlSize};
use crate::ir::{Expr, Hole, Op, Type};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::lower::choices::Spell;
use crate::map::model::{Attributes, LowerContext, Wanted};
use crate::map::services::managed::{Refusal, StorageClass, Version, Written};
use crate::report::{Code, Diagnostic};
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    /// Whether an account can be an administrator. If not, the instance is told a password for `root`.
    fn has_administrators(&self) -> bool {
        true
    }

    /// Whether an account lists the databases that it may use, in place of separate grants.
    fn grants_by_account(&self) -> bool {
        false
    }

    /// Whether an instance takes variables of its engine.
    fn takes_variables(&self) -> bool {
        false
    }

    /// Whether a replica has the subnet, version and size of its instance without being told.
    fn replicas_inherit(&self) -> bool {
        false
    }

    /// Writes the instance without its contents.
    fn instance(&self, instance: &mut Instance, out: &mut LowerContext) -> Written;

    fn replica(&self, _: &mut Replica, _: &mut LowerContext) -> Option<Attributes> {
        None
    }

    fn account(&self, owner: &Owner, account: &mut Account, out: &mut LowerContext) -> Written;

    fn database(&self, _: &Owner, _: &mut Database, _: &mut LowerContext) -> Written {
        Err(Refusal::NoType)
    }

    fn grant(&self, _: &Owner, _: &mut Grant, _: &mut LowerContext) -> Written {
        Err(Refusal::NoType)
    }
}

/// The instance that a database, an account or a grant is in.
pub struct Owner {
    pub id: Expr,
    /// Absent if the instance is from outside the stack.
    pub engine: Expr,
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Aos => Some(&Aos),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        Vocabulary::Cos | Vocabulary::Cos2019 => None,
    }
}

pub fn take_version(node: &mut SqlNode, out: &mut LowerContext) -> Expr {
    Version::write(node.version.take(), "sql_versions", "database version", out)
}

pub fn take_storage(node: &mut SqlNode, out: &mut LowerContext) -> Expr {
    StorageClass::write(node.storage.take(), "sql_storage_codes", "database storage type", out)
}

/// The size, for a target that sells it as a named class.
pub fn take_class(node: &mut SqlNode, spell: Spell<'_, SqlSize>, out: &mut LowerContext) -> Expr {
    out.translate(node.size.take(), &Wanted::required("database class"), spell)
}

/// A new input for the size of a database that grows by itself in the source.
pub fn storage_input(out: &LowerContext) -> Expr {
    let (owner, cloud) = (&out.origin.name, out.cx.target.cloud());
    let why = format!("the source's storage grows by itself; on {cloud} it has a size");
    let hole = Hole::new(
        Diagnostic::new(Code::MissingValue, out.span(), why),
        format!("{owner} volume size").to_snake_case(),
        format!("The storage of `{owner}` in GB: room for its data, 40 or more, in steps of 10."),
    );
    Hole { ty: Type::INTEGER, ..hole }.into()
}

/// Takes the port if it is the engine's usual one, for a target that cannot be told another.
pub fn omit_usual_port(instance: &mut Instance, out: &mut LowerContext) {
    let usual = instance.node.usual_port();
    let is_usual = |port: &mut Expr| out.cx.env.constant(&port.clone().with(Op::Equals, [usual]));
    let port = instance.port.take_if(|port| is_usual(port) == Some(true.into()));
    out.omit(port, "it is the usual port");
}
