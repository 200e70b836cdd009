use super::{Expr, ResourceId};

/// Says that a resource exists already, and under which id its provider finds it.
#[derive(Clone, Debug)]
pub struct Import {
    pub resource: ResourceId,
    pub instance: Instance,
    /// Where `resource` calls a module: the address at each further level.
    pub inner: Vec<(String, Instance)>,
    /// A string that is known by the plan. With `is_list`, one for each time that this applies.
    pub id: Expr,
    pub is_list: bool,
}

/// Which copy of a resource is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instance {
    /// It has neither a count nor a condition.
    Only,
    At(usize),
    /// The one with the position of the id in its list, or with its key in a map.
    Each,
}
