//! How the names of a source are spelled in Terraform.

use std::borrow::Cow;
use std::fmt::Write;

use heck::AsSnakeCase;

/// Chinese is kept: Terraform takes it, and it is all that some names have.
pub fn snake_case(hint: &str) -> String {
    let is_foreign = |c: char| !c.is_ascii() && !('\u{4e00}'..='\u{9fa5}').contains(&c);
    let mut name = String::with_capacity(hint.len() + 8);
    let words: Cow<'_, str> =
        if hint.is_ascii() { hint.into() } else { hint.replace(is_foreign, " ").into() };
    _ = write!(name, "{}", AsSnakeCase(words));
    name
}

/// What all spellings of a name have in common.
pub fn letters(name: &str) -> String {
    snake_case(name).replace('_', "")
}

/// The names of the trade that a change of case cuts in two, as it leaves them.
const TRADE_WORDS: &[&str] = &[
    "analytic_db",
    "cent_os",
    "click_house",
    "d_nat",
    "e_ip",
    "ei_ps",
    "git_lab",
    "i_ds",
    "i_ps",
    "i_pv",
    "k8_s",
    "maria_db",
    "mongo_db",
    "my_sql",
    "polar_db",
    "postgre_sql",
    "power_shell",
    "rabbit_mq",
    "rocket_mq",
    "s_lb",
    "s_nat",
    "select_db",
    "v_route",
    "v_server",
    "v_sw",
    "word_press",
];
/// What may follow one of them within its word, besides a number.
const ENDINGS: &[&str] = &["", "s", "r", "itch", "itches"];

/// Snake case that keeps the words of the trade whole: `vswitch_id` for `VSwitchId`.
pub fn terraform_name(hint: &str) -> String {
    let mut name = snake_case(hint);
    for word in TRADE_WORDS {
        let is_whole = |(at, _): &(usize, &str)| {
            let rest = name[at + word.len()..].split('_').next().unwrap_or_default();
            (*at == 0 || name[..*at].ends_with('_'))
                && ENDINGS.contains(&rest.trim_end_matches(|c: char| c.is_ascii_digit()))
        };
        let found: Vec<_> = name.match_indices(word).filter(is_whole).map(|(at, _)| at).collect();
        found
            .into_iter()
            .rev()
            .for_each(|at| name.replace_range(at..at + word.len(), &word.replace('_', "")));
    }
    name
}

#[cfg(test)]
mod tests {
    use super::terraform_name;

    #[test]
    fn only_whole_words_are_joined() {
        let names = ["VSwitch2Id", "SNatEntry", "IPv6Address", "PolarDB", "DevSwitch", "VSwap", "AsNat"]
            .map(terraform_name);
        assert_eq!(
            names,
            ["vswitch2_id", "snat_entry", "ipv6_address", "polardb", "dev_switch", "v_swap", "as_nat"]
        );
    }
}
