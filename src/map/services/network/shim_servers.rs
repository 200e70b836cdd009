//! SHIM: this pass belongs to `server`.

use crate::map::engine::Mapper;
use crate::map::model::Model;
use crate::map::services::server::Server;

pub fn check(model: &mut Model, cx: &mut Mapper) {
    for origin in model.ids::<Server>() {
        if let Some(Server { private_ip: Some(ip), subnet, .. }) = model.get(origin)
            && let Some(input) = super::replace_reserved_address(ip, subnet.as_ref(), origin, model, cx)
            && let Some(server) = model.get_mut::<Server>(origin)
        {
            server.private_ip = Some(input);
        }
    }
}
