//! Gives a server a fixed private address, for a script that needs the address before the server exists.

use crate::ir::{Expr, Hole, Kind, Op, Resource, Type};
use crate::route::Cloud;

/// The argument by which a server is given its address.
pub struct Pin {
    block: Option<&'static str>,
    argument: &'static str,
}

impl Pin {
    /// Returns `None` unless `attribute` is the server's address, and the argument is unset or is `input`
    /// already.
    pub fn of(server: &Resource, attribute: &str, input: &Hole, cloud: Cloud) -> Option<Self> {
        let key = format!("{}.{attribute}", server.type_name);
        let path = cloud.values("fixed_addresses")?.get(&key)?.as_str()?;
        let (block, argument) =
            path.split_once('.').map_or((None, path), |(block, rest)| (Some(block), rest));
        let given = match block {
            Some(block) => {
                let members = server.properties.get(block)?.as_fixed_map()?;
                members.iter().find(|(key, _)| key.as_str() == Some(argument)).map(|(_, value)| value)
            }
            None => server.properties.get(argument),
        };
        let is_open = |given: &Expr| {
            given.any(|node| matches!(&node.kind, Kind::Hole(hole) if hole.name == input.name))
        };
        given.is_none_or(is_open).then_some(Self { block, argument })
    }

    /// Sets the argument to `input`, which becomes a list if the server has a count.
    pub fn set(&self, server: &mut Resource, input: Hole) {
        let address = match &server.count {
            Some(count) => Expr::from(Hole { ty: Type::list(Type::STRING), ..input })
                .with(Op::Index, [Kind::CopyIndex.at(count.span)]),
            None => input.into(),
        };
        let Some(block) = self.block else { return server.set(self.argument, address) };
        if let Some(Expr { kind: Kind::Map(members), .. }) = server.properties.get_mut(block) {
            members.retain(|(key, _)| key.as_str() != Some(self.argument));
            members.push((address.constant(self.argument), address));
        }
    }
}
