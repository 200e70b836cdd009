//! SHIM: no node is one of these. Delete this file.

pub enum Routing {
    Route(super::Route), // SHIM
    Other,
}

impl crate::map::model::ModelPart for Routing {}
impl crate::map::model::Concept for Routing {}
