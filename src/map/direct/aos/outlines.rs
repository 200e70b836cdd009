//! Types of which only a property or two is known. Each gets the outline of a working resource, in
//! which whatever the provider requires and the source does not give becomes an input.

use heck::ToSnakeCase;

use super::names::with_name;
use crate::ir::{Expr, Hole, Type};
use crate::map::direct::{Draft, Functions};
use crate::map::engine::Mapper;
use crate::report::{Code, Diagnostic};

pub const FUNCTIONS: Functions = &[("aos-mapreduce", mapreduce), ("aos-endpoint-service", endpoint_service)];

fn mapreduce(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = with_name(draft, cx);
    draft.resource.set("analysis_core_nodes", Expr::record::<String>([], draft.resource.span));
    draft.emit(cx);
}

fn endpoint_service(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let (node, span) = (&draft.resource.name, draft.resource.span);
    let ports = [("service_port", "its backend listens on"), ("terminal_port", "its endpoints offer")].map(
        |(port, role)| {
            let reason =
                Diagnostic::new(Code::MissingValue, span, format!("no known property gives the `{port}`"));
            let hole = Hole::new(
                reason,
                format!("{node} {port}").to_snake_case(),
                format!("For `{node}`, the port that {role}."),
            );
            (port, Hole { ty: Type::INTEGER, ..hole }.into())
        },
    );
    draft.resource.set("port_mapping", Expr::record(ports, span));
    draft.emit(cx);
}
