//! Searches the set-up scripts of servers for their use of a service.

use regex_lite::Regex;

use crate::ir::Expr;
use crate::map::model::Model;
use crate::map::services::server::Server;
use crate::map::services::server::amendment::{Amendment, Change};
use crate::pass::Env;

/// For [`Phase::Scripts`](crate::map::model::Phase::Scripts), when each script is still a text of its own.
pub fn for_each_script(model: &mut Model, mut visit: impl FnMut(&mut Expr)) {
    model.all_mut::<Server>().filter_map(|(_, server)| server.user_data.as_mut()).for_each(&mut visit);
    for amendment in model.entries_mut::<Amendment>() {
        if let Change::Run(script) = &mut amendment.change {
            visit(&mut script.text);
        }
    }
}

/// Whether any fixed text of `script` matches `pattern`.
pub fn mentions(script: &Expr, pattern: &Option<Regex>, env: &Env) -> bool {
    env.any_deep(script, |node| {
        node.as_str().zip(pattern.as_ref()).is_some_and(|(text, it)| it.is_match(text))
    })
}
