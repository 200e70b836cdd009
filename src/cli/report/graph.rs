//! The source's resources as a Mermaid graph, coloured by status.

use std::collections::HashMap;

use stackshift::ResourceReport;

use super::escape::label;

const COLOURS: &str = "  classDef exact fill:#d3f2d9,stroke:#1a7f37,color:#000
  classDef approximate fill:#fff3bf,stroke:#9a6700,color:#000
  classDef incomplete fill:#ffd8b0,stroke:#bc4c00,color:#000
  classDef dropped fill:#ffcecb,stroke:#cf222e,color:#000,stroke-dasharray:4
";
/// What Mermaid draws by default.
const MAX_ARROWS: usize = 500;
const MAX_CHARACTERS: usize = 50_000;

/// `None` if it is too large to be drawn.
pub fn graph(resources: &[ResourceReport]) -> Option<String> {
    let numbers: HashMap<_, _> = resources.iter().map(|resource| &resource.name).zip(0..).collect();
    let (mut nodes, mut arrows) = (String::new(), Vec::new());
    for (number, ResourceReport { name, type_name, status, depends_on, .. }) in resources.iter().enumerate() {
        nodes +=
            &format!("  r{number}[\"{}<br>{}<br>{status}\"]:::{status}\n", label(name), label(type_name));
        let needed = depends_on.iter().filter_map(|name| numbers.get(name));
        arrows.extend(needed.map(|needed: &usize| format!("  r{number} --> r{needed}\n")));
    }
    let graph = format!("flowchart RL\n{nodes}{}{COLOURS}", arrows.concat());
    (arrows.len() <= MAX_ARROWS && graph.len() <= MAX_CHARACTERS).then_some(graph)
}
