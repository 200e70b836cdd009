//! Shortens a name in kebab case by whole words.

/// What engineers write for common words. Longer phrases come first.
const ABBREVIATIONS: &[(&str, &str)] = &[
    ("security-group", "sg"),
    ("load-balancer", "lb"),
    ("availability-zone", "az"),
    ("cidr-block", "cidr"),
    ("ip-address", "ip"),
    ("v-switch", "vswitch"),
    ("address", "addr"),
    ("administrator", "admin"),
    ("application", "app"),
    ("certificate", "cert"),
    ("configuration", "config"),
    ("connection", "conn"),
    ("database", "db"),
    ("description", "desc"),
    ("destination", "dest"),
    ("environment", "env"),
    ("external", "ext"),
    ("identifier", "id"),
    ("instance", "inst"),
    ("internal", "int"),
    ("kubernetes", "k8s"),
    ("maximum", "max"),
    ("minimum", "min"),
    ("network", "net"),
    ("number", "num"),
    ("password", "pwd"),
    ("specification", "spec"),
    ("system", "sys"),
];

/// Forms of `name` that have at most `room` characters, the best first: with abbreviations, and then also
/// without some words. The last word always stays, as it says what the value is.
pub fn by_words(name: &str, room: usize) -> Vec<String> {
    let mut name = name.to_owned();
    for (long, short) in ABBREVIATIONS {
        if name.len() > room {
            name = format!("-{name}-")
                .replace(&format!("-{long}-"), &format!("-{short}-"))
                .trim_matches('-')
                .to_owned();
        }
    }
    let mut words: Vec<_> = name.split('-').collect();
    // No form can have more words than characters.
    words.drain(room.min(words.len() - 1)..words.len() - 1);
    let without = |start: usize, count: usize| [&words[..start], &words[start + count..]].concat().join("-");
    // Fewer words go before more, and the first word goes last.
    let gaps =
        (0..words.len()).flat_map(|count| (0..words.len() - count).rev().map(move |start| (start, count)));
    let mut forms: Vec<_> = gaps.map(|(start, count)| without(start, count)).collect();
    forms.retain(|form| form.len() <= room && form.starts_with(|first: char| first.is_ascii_alphabetic()));
    forms.dedup();
    forms
}

#[cfg(test)]
mod tests {
    use super::by_words;

    #[test]
    fn words_are_abbreviated_or_left_out_and_never_cut() {
        let first = |name| by_words(name, 20).into_iter().next();
        assert_eq!(first("assets-internal-domain").unwrap(), "assets-int-domain");
        assert_eq!(first("web-server-security-group-id").unwrap(), "web-server-sg-id");
        assert_eq!(first("frontend-gateway-listener-port").unwrap(), "frontend-port");
        assert_eq!(first("internationalizationlevel"), None);
    }
}
