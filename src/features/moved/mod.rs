//! Matches the resources of an earlier result with those of a new one, and writes `moved` blocks for them.
//!
//! Both are read as Terraform. Nothing here knows how either was named, so it handles names that a new
//! release of stackshift has changed as well as those that the template has.

mod address;
mod eval;
mod functions;
mod module;
mod pairing;
mod similarity;
mod value;

use crate::collections::IndexSet;
use crate::naming::letters;
use address::Address;
use module::Module;
use pairing::Pairing;

/// Names of files, by their path from the result's folder, with their texts.
type Files = [(String, String)];

/// What converting again means for the resources that an earlier result created.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Succession {
    /// Addresses that the new result gives to another resource than the earlier one did. Terraform cannot
    /// move a resource away from such an address, so the rest of this is not to be used: add them to
    /// [`Options::taken_addresses`](crate::Options::taken_addresses), convert again, and compare that.
    pub taken: Vec<String>,
    /// Variables and outputs that only the earlier result has. The new one may spell them otherwise, or not use them:
    /// add them to [`Options::earlier_names`](crate::Options::earlier_names), and convert again.
    pub missing_names: Vec<String>,
    /// For each module that needs one, its `stackshift.moved.tf`: the earlier `moved` blocks, and then the new ones.
    pub files: Vec<(String, String)>,
    /// How many of those blocks are new.
    pub moves: usize,
    /// The addresses that the new result has no resource for. `apply` destroys them.
    pub gone: Vec<String>,
    /// Resources whose copies change their addresses, where the values of variables decide how.
    /// Their `moved` blocks hold for the values in the folder's `.tfvars` files and the defaults.
    pub assumed: Vec<String>,
    /// The same, where a variable has no such value. They get no blocks, so `apply` replaces their copies.
    pub unknown: Vec<String>,
}

/// Compares the `.tf` files of a new result with those of the one that it replaces. `.tfvars` files
/// among the `earlier` ones give the values that were applied; a later one overrides an earlier one.
///
/// # Errors
///
/// An earlier file is not valid Terraform. The error names it.
pub fn succession(earlier: &Files, new: &Files) -> Result<Succession, String> {
    let mut succession = Succession::default();
    let is_moved_file = |name: &str| name.rsplit('/').next() == Some(MOVED_FILE);
    let code = |files: &'_ Files| -> Vec<_> {
        let mut code: Vec<_> =
            files.iter().filter(|(name, _)| name.ends_with(".tf") && !is_moved_file(name)).cloned().collect();
        code.sort();
        code
    };
    match code(earlier) {
        before if before.is_empty() => {}
        before if before == code(new) => {
            succession.files.extend(earlier.iter().filter(|(name, _)| is_moved_file(name)).cloned())
        }
        _ => compare_modules([(earlier, ""), (new, "")], "", &mut succession)?,
    }
    Ok(succession)
}

/// The name `moved.tf` is left for the user's own blocks.
const MOVED_FILE: &str = "stackshift.moved.tf";
const HEADING: &str = "# These keep the resources that an earlier result created under other addresses.\n";

/// Compares an earlier module with a new one, each given by its files and its folder.
/// `prefix` starts the addresses within it.
fn compare_modules(
    modules: [(&Files, &str); 2],
    prefix: &str,
    succession: &mut Succession,
) -> Result<(), String> {
    let [(earlier, earlier_folder), (new, folder)] = modules;
    let (mut before, mut after) = (Module::read(earlier, earlier_folder)?, Module::read(new, folder)?);
    if prefix.is_empty() {
        succession.missing_names = before.interface.difference(&after.interface).cloned().collect();
    }
    Module::share_values(&mut before, &mut after);
    let pairing = Pairing::of(&before, &after);

    let named = |addresses: &[Address]| {
        addresses.iter().map(|address| format!("{prefix}{address}")).collect::<Vec<_>>()
    };
    succession.taken.extend(pairing.taken(&before));
    let (left, gone): (Vec<_>, Vec<_>) =
        pairing.gone.iter().cloned().partition(|address| is_shared_role(address, &after));
    succession.gone.extend(named(&gone));
    succession.assumed.extend(named(&pairing.assumed));
    succession.unknown.extend(named(&pairing.unknown));
    succession.moves += pairing.moves.len();
    let kept = before.moves.iter().filter(|(from, to)| pairing.allows(from, to));
    let left =
        left.iter().map(|address| address.to_string().split('[').next().unwrap_or_default().to_owned());
    let left: IndexSet<_> = before
        .forgotten
        .iter()
        .cloned()
        .chain(left)
        .filter(|name| !after.blocks.contains_key(name))
        .collect();
    let removals = left.iter().map(|name| {
        format!("\nremoved {{\n  from = {name}\n\n  lifecycle {{\n    destroy = false\n  }}\n}}\n")
    });
    let blocks: String = kept
        .chain(&pairing.moves)
        .map(|(from, to)| format!("\nmoved {{\n  from = {from}\n  to   = {to}\n}}\n"))
        .chain(removals)
        .collect();
    // Several calls may share a module.
    let file = format!("{folder}{MOVED_FILE}");
    if !blocks.is_empty() && succession.files.iter().all(|(other, _)| *other != file) {
        succession.files.push((file, format!("{HEADING}{blocks}")));
    }

    for (name, call) in &before.blocks {
        let (name, folders) = (pairing.name_now(name), [earlier_folder, folder]);
        if let (Some(from), Some(to)) =
            (call.local_source(), after.blocks.get(name).and_then(module::Block::local_source))
        {
            let [from, to] = [format!("{}{from}/", folders[0]), format!("{}{to}/", folders[1])];
            compare_modules([(earlier, &from), (new, &to)], &format!("{prefix}{name}."), succession)?;
        }
    }
    Ok(())
}

/// Whether a role, or one of its policies, is now in a ROS stack of the same name. It must not be destroyed.
fn is_shared_role(address: &Address, new: &Module) -> bool {
    let address = address.to_string();
    let Some((_, name)) = address.split_once('.').filter(|(kind, _)| kind.starts_with("alicloud_ram_"))
    else {
        return false;
    };
    let mut stacks = new.blocks.keys().filter_map(|block| block.strip_prefix("alicloud_ros_stack."));
    stacks.any(|stack| letters(name).starts_with(&letters(stack)))
}
