//! `import` blocks.

use super::expr::Printer;
use super::layout::{Body, File};
use super::syntax::{call, path, printed};
use crate::ir::{Import, Instance};

impl Printer<'_> {
    pub(super) fn imports(&mut self) -> File {
        let mut file = File::default();
        for import in &self.stack.imports {
            let mut body = Body::default();
            // Terraform refuses a sensitive id, as it shows every id.
            let is_secret = self.env.is_secret(&import.id);
            let shown = |value| if is_secret { call("nonsensitive", [value]) } else { value };
            let mut id = self.loose(&import.id);
            if import.is_list {
                body.attribute("for_each", shown(std::mem::replace(&mut id, path("each.value")))).gap();
            }
            body.attribute("to", printed(self.destination(import))).attribute("id", shown(id));
            file.block("import", &[], body, &[], None);
        }
        file
    }

    fn destination(&self, import: &Import) -> String {
        let outermost = (self.address(import.resource), import.instance);
        let step = |(address, instance): &(String, Instance)| match instance {
            Instance::Only => address.clone(),
            Instance::At(copy) => format!("{address}[{copy}]"),
            Instance::Each => format!("{address}[each.key]"),
        };
        [&outermost].into_iter().chain(&import.inner).map(step).collect::<Vec<_>>().join(".")
    }
}
