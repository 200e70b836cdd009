//! Types of which only a property or two is known. Each becomes a minimal resource, in
//! which whatever the provider requires and the source does not give becomes an input.

use super::names::with_name;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions =
    &[("aos-mapreduce", Custom(mapreduce)), ("aos-endpoint-service", Adjust(endpoint_service))];

fn mapreduce(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = with_name(draft, cx);
    draft.resource.set("analysis_core_nodes", empty_record(draft.resource.span));
    draft.emit(cx);
}

fn endpoint_service(draft: &mut Draft, _: &mut Mapper<'_>) {
    let (node, span) = (&draft.resource.name, draft.resource.span);
    let input = |(port, role)| {
        let reason =
            Diagnostic::new(Code::MissingValue, span, format!("no known property gives the `{port}`"));
        let description = format!("For `{node}`, the port that {role}.");
        let name = format!("{node} {port}").to_snake_case();
        (port, Hole::new(reason, name, description).of_type(Type::INTEGER))
    };
    let ports =
        [("service_port", "its backend listens on"), ("terminal_port", "its endpoints offer")].map(input);
    draft.resource.set("port_mapping", Expr::record(ports, span));
}
