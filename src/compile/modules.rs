//! Writes a Terraform result whose resources are in several modules.

use crate::back::{self, TerraformNames, Written};
use crate::ir::{Expr, Resource, Stack};
use crate::pass::modules::{Module, outline, restore_names};
use crate::report::Diagnostics;
use crate::route::Format;

/// Replaces the files and the addresses of `written`.
pub fn write(mut root: Stack, written: &mut Written) {
    // The stack as one module has been written with the same findings.
    let (repeated, mut files) = (&mut Diagnostics::default(), Vec::new());
    written.marks.retain(|mark| mark.file.is_none());
    restore_names(&mut root, true);
    let modules = outline(&mut root);
    let names = TerraformNames::of(&root, repeated).resources;
    for Module { call, mut stack, arguments } in modules {
        stack.is_traced = root.is_traced;
        let (own, name) = (back::write(&stack, Format::Yaml, false, repeated), &names[&call]);
        let call: &mut Resource = &mut root.resources[&call];
        call.set("source", Expr::literal(format!("./modules/{name}"), call.span));
        stack.parameters.keys().zip(arguments).for_each(|(id, value)| call.set(&own.inputs[id], value));
        written
            .addresses
            .extend(own.addresses.into_iter().map(|(id, address)| (id, format!("module.{name}.{address}"))));
        written
            .marks
            .extend(own.marks.into_iter().filter_map(|mark| mark.under(&format!("modules/{name}/"))));
        files.extend(own.module.into_iter().map(|(file, text)| (format!("modules/{name}/{file}"), text)));
    }
    let own = back::write(&root, Format::Yaml, false, repeated);
    written.addresses.extend(own.addresses);
    written.marks.extend(own.marks.into_iter().filter(|mark| mark.file.is_some()));
    written.module = own.module.into_iter().chain(files).collect();
}
