//! Pairs what is gone from a module with what is new in it: first whole blocks, then single copies.

use super::address::{Address, Key};
use super::eval::{Evaluator, Scope};
use super::module::{Block, Copies, Module};
use super::similarity::Description;
use crate::collections::{HashMap, HashSet};
use crate::naming::letters;

/// The moves from an earlier module to a new one.
pub struct Pairing<'m> {
    after: &'m Module,
    earlier: Evaluator<'m>,
    new: Evaluator<'m>,
    pub moves: Vec<(Address, Address)>,
    pub gone: Vec<Address>,
    /// See [`Succession`](super::Succession) for these two.
    pub assumed: Vec<Address>,
    pub unknown: Vec<Address>,
}

/// A block, or one of its copies, that only one of the two modules has.
struct Unpaired<'m> {
    address: Address,
    block: &'m Block,
    scope: Scope,
}

impl<'m> Pairing<'m> {
    pub fn of(before: &'m Module, after: &'m Module) -> Self {
        let (moves, gone, assumed, unknown) = Default::default();
        let (earlier, new) = (Evaluator::new(before), Evaluator::new(after));
        let mut pairing = Self { after, earlier, new, moves, gone, assumed, unknown };
        let is_unchanged = |name: &String| {
            let describe =
                |block, evaluator| Description::of(Address::of_block(name), block, &Scope::new(), evaluator);
            before.blocks.get(name).zip(after.blocks.get(name)).is_some_and(|(earlier, new)| {
                earlier.arguments == new.arguments
                    || !earlier.repeats_like(new)
                    || describe(earlier, &pairing.earlier).similarity(&describe(new, &pairing.new)).is_some()
            })
        };
        let unchanged: HashSet<_> = before.blocks.keys().filter(|name| is_unchanged(name)).collect();
        let [gone, added] = [before, after].map(|module| {
            let blocks = module.blocks.iter().filter(|(name, _)| !unchanged.contains(name));
            let whole =
                |name, block| Unpaired { address: Address::of_block(name), block, scope: Scope::new() };
            blocks.map(|(name, block)| whole(name, block)).collect()
        });
        pairing.pair(gone, added, Block::repeats_like);
        pairing.pair_copies(before);
        pairing
    }

    /// The addresses in the new module that belong to another resource in the state, or may
    /// do so until an earlier move is applied.
    pub fn taken(&self, before: &Module) -> Vec<String> {
        let changes_block = |(from, to): &&(Address, Address)| from.block != to.block;
        let ends = self.moves.iter().filter(changes_block).flat_map(|(from, to)| [&from.block, &to.block]);
        let reused = ends.filter(|block| before.blocks.contains_key(*block));
        // An earlier move may not be applied yet. Its address is free only for the same resource.
        let returned: HashSet<_> = self.moves.iter().map(|(from, to)| (&to.block, &from.block)).collect();
        let left = before
            .moves
            .iter()
            .filter(changes_block)
            .filter(|(from, to)| !returned.contains(&(&from.block, &to.block)));
        let taken = reused.chain(left.map(|(from, _)| &from.block));
        taken.filter(|block| self.after.blocks.contains_key(*block)).cloned().collect()
    }

    /// The address that an earlier block has now.
    pub fn name_now<'a>(&'a self, block: &'a str) -> &'a str {
        self.earlier.renamed.get(&Address::of_block(block)).map_or(block, |new| &new.block)
    }

    /// Whether an earlier `moved` block can stay. Terraform refuses one that starts at a declared
    /// address, and two that end at the same.
    pub fn allows(&self, from: &Address, to: &Address) -> bool {
        let is_declared =
            self.after.blocks.get(&from.block).is_some_and(|block| match (&from.key, &block.copies) {
                (None, Copies::One) | (Some(Key::Number(_)), Copies::Count(_)) => true,
                (None, _) => to.key.is_none(),
                (key, _) => {
                    self.new.copies(block).0.is_some_and(|copies| copies.iter().any(|(own, _)| own == key))
                }
            });
        !is_declared && self.moves.iter().all(|(_, new)| new != to)
    }

    fn pair_copies(&mut self, before: &'m Module) {
        let (mut gone, mut added, mut followed) = (Vec::new(), Vec::new(), HashSet::default());
        let mut by_variables = HashSet::default();
        for (name, earlier) in &before.blocks {
            let name = self.name_now(name).to_owned();
            let new = self.after.blocks.get(&name);
            followed.insert(name.clone());
            let is_reshaped = new.is_none_or(|new| !earlier.repeats_like(new));
            let (old_copies, reads) = copies(&name, earlier, &self.earlier);
            match (old_copies, new.map_or(Some(Vec::new()), |new| copies(&name, new, &self.new).0)) {
                (Some(mut old_copies), Some(mut new_copies)) => {
                    let [old, new] = [&old_copies, &new_copies]
                        .map(|all| all.iter().map(|copy| copy.address.clone()).collect::<HashSet<_>>());
                    old_copies.retain(|copy| !new.contains(&copy.address));
                    new_copies.retain(|copy| !old.contains(&copy.address));
                    by_variables.extend((is_reshaped && reads).then_some(name));
                    gone.extend(old_copies);
                    added.extend(new_copies);
                }
                _ if new.is_none() && !self.has_successor(&name, earlier, before) => {
                    self.gone.push(Address::of_block(&name))
                }
                _ if is_reshaped => self.unknown.push(Address::of_block(&name)),
                _ => {}
            }
        }
        for (name, block) in self.after.blocks.iter().filter(|(name, _)| !followed.contains(*name)) {
            added.extend(copies(name, block, &self.new).0.into_iter().flatten());
        }
        let first = self.moves.len();
        let left = self.pair(gone, added, |_, _| true);
        self.gone.extend(left);
        let moved = self.moves[first..].iter().filter(|(from, _)| by_variables.remove(&from.block));
        self.assumed = moved.map(|(_, to)| Address::of_block(&to.block)).collect();
    }

    /// Whether a new block of the same type iterates over the same list.
    fn has_successor(&self, name: &str, earlier: &Block, before: &Module) -> bool {
        let (address, list) = (Address::of_block(name), self.earlier.copies(earlier).1);
        let is_new = |other: &str| {
            !before.blocks.contains_key(other) && Address::of_block(other).type_name() == address.type_name()
        };
        self.after
            .blocks
            .iter()
            .any(|(other, block)| is_new(other) && !self.new.copies(block).1.is_disjoint(&list))
    }

    /// Returns what is left of `gone`. It repeats, as one pair can make the arguments of another agree.
    /// Last, a name that only has other underscores is the same resource, however its arguments have changed.
    fn pair(
        &mut self,
        mut gone: Vec<Unpaired<'m>>,
        added: Vec<Unpaired<'m>>,
        may_pair: fn(&Block, &Block) -> bool,
    ) -> Vec<Address> {
        let mut by_type: HashMap<String, Vec<_>> = HashMap::default();
        for Unpaired { address, block, scope } in added.into_iter().filter(|_| !gone.is_empty()) {
            by_type
                .entry(address.type_name().into())
                .or_default()
                .push((Description::of(address, block, &scope, &self.new), block));
        }
        let mut is_by_name = false;
        loop {
            let before = gone.len();
            gone.retain(|old| {
                let Some(candidates) = by_type.get_mut(old.address.type_name()) else { return true };
                let earlier = Description::of(old.address.clone(), old.block, &old.scope, &self.earlier);
                let mut suitable =
                    candidates.iter().enumerate().filter(|(_, (_, block))| may_pair(old.block, block));
                // Of equals, the first is taken.
                let best = if is_by_name {
                    let name = letters(&old.address.to_string());
                    suitable
                        .find(|(_, (new, _))| {
                            new.address.block != old.address.block
                                && letters(&new.address.to_string()) == name
                        })
                        .map(|(at, _)| at)
                } else {
                    let alike =
                        suitable.rev().filter_map(|(at, (new, _))| Some((at, earlier.similarity(new)?)));
                    alike.max_by(|one, other| one.1.cmp(&other.1)).map(|(at, _)| at)
                };
                let Some(position) = best else { return true };
                let new = candidates.remove(position).0.address;
                self.earlier.renamed.insert(old.address.clone(), new.clone());
                self.moves.extend((old.address != new).then(|| (old.address.clone(), new)));
                false
            });
            if gone.len() == before && is_by_name {
                return gone.into_iter().map(|old| old.address).collect();
            }
            is_by_name = gone.len() == before;
        }
    }
}

/// The copies of a block if they are known, and whether variables decide them.
fn copies<'m>(name: &str, block: &'m Block, evaluator: &Evaluator<'_>) -> (Option<Vec<Unpaired<'m>>>, bool) {
    let (copies, reads) = evaluator.copies(block);
    let unpaired = |(key, scope)| Unpaired { address: Address { block: name.into(), key }, block, scope };
    (copies.map(|copies| copies.into_iter().map(unpaired).collect()), !reads.is_empty())
}
