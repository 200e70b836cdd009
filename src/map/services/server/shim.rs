//! SHIM: old paths. Delete this file.

use super::Server;
use crate::ir::ResourceId;
use crate::map::model::Model;

pub use super::{alibaba as read_ros, huawei as huaweicloud}; // SHIM

#[derive(Default)]
pub struct Duties {
    pub forwards: bool,
    pub after: Vec<ResourceId>,
}

pub fn all_servers(model: &Model) -> impl Iterator<Item = &Server> {
    model.all::<Server>().map(|(_, server)| server) // SHIM
}

pub mod amendment {
    pub use super::super::merge_into_server::{Change, Update as Amendment}; // SHIM
}

pub mod first_boot {
    pub use super::super::FirstBoot; // SHIM
}

pub mod lower {
    pub use super::super::password_at_boot; // SHIM
    pub use super::super::write::writer as server_writer; // SHIM
    use crate::ir::Expr;
    use crate::map::model::{Attributes, Concept, LowerContext};
    pub use crate::map::services::address::bound_address; // SHIM
    use crate::map::services::address::{self, Address, AddressLink, PublicAccess};
    use crate::route::Vocabulary;

    pub fn public_address(
        access: PublicAccess,
        _: Vocabulary,
        out: &mut LowerContext,
    ) -> Option<(Expr, AddressLink)> {
        address::public_address(access, out) // SHIM
    }

    pub trait LowerServers {
        fn address(&self, mut address: Address, out: &mut LowerContext) -> Attributes {
            address.write(out).unwrap_or_default() // SHIM
        }
    }

    impl LowerServers for crate::map::clouds::huaweicloud::Huaweicloud {}
}
