//! Python regular expressions as tests that RE2, the engine of Terraform, can run.
//!
//! RE2 has no look-ahead, but one at the start of a pattern is just a second test of the same text:
//! `^(?=.*\d)[a-z\d]+$` becomes "matches `^.*\d` and matches `^[a-z\d]+$`". The evaluator runs the
//! same tests, so both sides agree by construction.

use pest::Parser;
use pest::iterators::Pair;

use crate::memo::Memo;
use crate::source::nests_too_deep;
use crate::value::regex::compiled;

#[derive(pest_derive::Parser)]
#[grammar = "grammar/pattern.pest"]
struct Grammar;

type Outcome<T> = Result<T, String>;

const MAX_REPETITIONS: u64 = 1000;

/// Every string in it is in the syntax that RE2 and Rust share.
#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    Finds(String),
    /// The first group of the first match is the whole text.
    Covers(String),
    Not(Box<Pattern>),
    All(Vec<Pattern>),
    Any(Vec<Pattern>),
}

#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Anywhere,
    Start,
    FirstMatch,
}

impl Pattern {
    pub fn anywhere(python: &str) -> Outcome<Self> {
        thread_local!(static KEPT: Memo<Outcome<Pattern>> = Memo::new());
        KEPT.with(|kept| kept.get(python, |python| Self::translate(python, Reach::Anywhere)))
    }

    /// Holds if the first match at the start covers the whole text, so `a|ab` refuses `ab`.
    pub fn first_match(python: &str) -> Outcome<Self> {
        Self::translate(python, Reach::FirstMatch)
    }

    fn translate(python: &str, reach: Reach) -> Outcome<Self> {
        let unsupported = || "it uses syntax that RE2 lacks".to_owned();
        if nests_too_deep(python) {
            return Err(unsupported());
        }
        let mut pairs = Grammar::parse(Rule::pattern, python).map_err(|_| unsupported())?.peekable();
        let flags = pairs.next_if(|pair| pair.as_rule() == Rule::flags).map_or("", |flags| flags.as_str());
        let body = pairs.next().ok_or_else(unsupported)?;
        if repetitions(body.clone()) > MAX_REPETITIONS {
            return Err(format!(
                "RE2 repeats nothing more than {MAX_REPETITIONS} times, nested counts multiplied"
            ));
        }
        let pattern = test(body, flags, reach)?;
        pattern.accepts("").map(|_| pattern)
    }

    pub fn accepts(&self, text: &str) -> Outcome<bool> {
        let compile = |regex: &str| compiled(regex).map_err(|error| error.to_string());
        let each = |tests: &[Self]| tests.iter().map(|test| test.accepts(text)).collect::<Outcome<Vec<_>>>();
        Ok(match self {
            Self::Finds(regex) => compile(regex)?.is_match(text),
            Self::Covers(regex) => compile(regex)?.find(text).is_some_and(|found| found.len() == text.len()),
            Self::Not(test) => !test.accepts(text)?,
            Self::All(tests) => !each(tests)?.contains(&false),
            Self::Any(tests) => each(tests)?.contains(&true),
        })
    }
}

/// Makes a Python pattern that a whole text must match into one for [`Pattern::anywhere`].
pub fn anchored(python: &str) -> String {
    thread_local!(static KEPT: Memo<String> = Memo::new());
    KEPT.with(|kept| kept.get(python, with_anchors))
}

fn with_anchors(python: &str) -> String {
    let flags_end = ["(?i)", "(?s)", "(?is)", "(?si)"]
        .iter()
        .find(|flags| python.starts_with(**flags))
        .map_or(0, |flags| flags.len());
    let (flags, body) = python.split_at(flags_end);
    let parsed = (!nests_too_deep(body)).then(|| Grammar::parse(Rule::pattern, body).ok()?.next()).flatten();
    let sequences: Vec<_> = parsed.into_iter().flat_map(Pair::into_inner).collect();
    let anchor = |sequence: &Pair<'_, Rule>| {
        let rules: Vec<_> = sequence.clone().into_inner().map(|item| item.as_rule()).collect();
        let start = if rules.first() == Some(&Rule::start) { "" } else { "^" };
        let end = if rules.last() == Some(&Rule::end) { "" } else { "$" };
        format!("{start}{}{end}", sequence.as_str())
    };
    match sequences.is_empty() {
        true => format!("{flags}^(?:{body})$"),
        false => format!("{flags}{}", sequences.iter().map(anchor).collect::<Vec<_>>().join("|")),
    }
}

/// The most that nested counts, as in `(a{3}){5}`, multiply to.
fn repetitions(pair: Pair<'_, Rule>) -> u64 {
    let (mut most, mut last) = (1, 1);
    for part in pair.into_inner() {
        last = match part.as_rule() {
            Rule::repeat => {
                let bounds =
                    part.as_str().split(|c: char| !c.is_ascii_digit()).filter(|bound| !bound.is_empty());
                bounds.map(|bound| bound.parse().unwrap_or(u64::MAX)).fold(1, u64::max).saturating_mul(last)
            }
            _ => repetitions(part),
        };
        most = most.max(last);
    }
    most
}

fn has_lookahead(pair: &Pair<'_, Rule>) -> bool {
    let is_lookahead = |rule| matches!(rule, Rule::ahead | Rule::not_ahead);
    is_lookahead(pair.as_rule())
        || pair.clone().into_inner().flatten().any(|inner| is_lookahead(inner.as_rule()))
}

/// Whether a piece matches without consuming anything.
fn is_assertion(pair: &Pair<'_, Rule>) -> bool {
    match pair.as_rule() {
        Rule::start | Rule::ahead | Rule::not_ahead => true,
        Rule::group | Rule::alternatives | Rule::sequence => {
            pair.clone().into_inner().all(|inner| is_assertion(&inner))
        }
        _ => false,
    }
}

fn test(pair: Pair<'_, Rule>, flags: &str, reach: Reach) -> Outcome<Pattern> {
    let rule = pair.as_rule();
    let is_choice = rule == Rule::alternatives && pair.clone().into_inner().len() > 1;
    if !has_lookahead(&pair) {
        return Ok(leaf(&render(pair)?, is_choice, flags, reach));
    }
    let mut inner = pair.into_inner().peekable();
    if rule == Rule::sequence {
        let (mut tests, mut reach) = (Vec::new(), reach);
        while let Some(assertion) = inner.next_if(is_assertion) {
            match (assertion.as_rule(), reach) {
                (Rule::start, Reach::Anywhere) => reach = Reach::Start,
                (Rule::start, _) => {}
                (_, Reach::Anywhere) => {
                    return Err("it looks ahead from somewhere other than the start".into());
                }
                _ => tests.push(test(assertion, flags, Reach::Start)?),
            }
        }
        let rest = inner.map(render).collect::<Outcome<String>>()?;
        tests.extend(
            (!rest.is_empty() || reach == Reach::FirstMatch).then(|| leaf(&rest, false, flags, reach)),
        );
        return Ok(if tests.len() == 1 { tests.remove(0) } else { Pattern::All(tests) });
    }
    let mut tests = inner.map(|part| test(part, flags, reach)).collect::<Outcome<Vec<_>>>()?;
    let any = if tests.len() == 1 { tests.remove(0) } else { Pattern::Any(tests) };
    Ok(if rule == Rule::not_ahead { Pattern::Not(Box::new(any)) } else { any })
}

fn leaf(regex: &str, is_choice: bool, flags: &str, reach: Reach) -> Pattern {
    match reach {
        Reach::Anywhere => Pattern::Finds(format!("{flags}{regex}")),
        Reach::Start if is_choice => Pattern::Finds(format!("{flags}^(?:{regex})")),
        Reach::Start => Pattern::Finds(format!("{flags}^{regex}")),
        Reach::FirstMatch => Pattern::Covers(format!("{flags}^({regex})")),
    }
}

fn render(pair: Pair<'_, Rule>) -> Outcome<String> {
    let (rule, text) = (pair.as_rule(), pair.as_str());
    let parts = |pair: Pair<'_, Rule>| pair.into_inner().map(render).collect::<Outcome<Vec<_>>>();
    Ok(match rule {
        Rule::alternatives => parts(pair)?.join("|"),
        Rule::sequence => parts(pair)?.concat(),
        // Terraform refuses named and unnamed groups in one pattern.
        Rule::group => {
            format!("({}{})", if text.starts_with("(?:") { "?:" } else { "" }, parts(pair)?.concat())
        }
        Rule::class => format!("[{}]", pair.into_inner().map(class_member).collect::<String>()),
        Rule::start => "^".into(),
        Rule::end => "$".into(),
        Rule::ahead | Rule::not_ahead => {
            return Err("it looks ahead from somewhere other than the start".into());
        }
        Rule::repeat => text.replace("{,", "{0,"),
        Rule::escape | Rule::plain => literal(text, r"\.+*?()|[]{}^$"),
        _ => text.into(),
    })
}

fn class_member(pair: Pair<'_, Rule>) -> String {
    match pair.as_rule() {
        Rule::range => pair.into_inner().map(class_member).collect::<Vec<_>>().join("-"),
        Rule::escape | Rule::plain => literal(pair.as_str(), r"\[]^-&~"),
        _ => pair.as_str().into(),
    }
}

/// One character, given plain or escaped, written so that it means itself.
fn literal(written: &str, special: &str) -> String {
    let escaped = written.strip_prefix('\\').unwrap_or(written);
    match escaped.split_at_checked(1).filter(|_| escaped != written) {
        Some(("x" | "u", code)) => format!(r"\x{{{code}}}"),
        Some(("n" | "r" | "t" | "f" | "v", _)) => written.into(),
        _ if special.contains(escaped) => format!(r"\{escaped}"),
        _ => escaped.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn accepts(python: &str, text: &str) -> bool {
        Pattern::anywhere(&anchored(python)).unwrap().accepts(text).unwrap()
    }

    #[test]
    fn escapes_become_those_of_re2() {
        let translated = Pattern::anywhere(r"[0-9-\(\<\‘\u4e00-\u9fa5]\_{,3}(?P<n>a)").unwrap();
        assert_eq!(translated, Pattern::Finds(r"[0-9\-(<‘\x{4e00}-\x{9fa5}]_{0,3}(a)".into()));
    }

    #[test]
    fn the_whole_text_must_match_each_alternative() {
        assert!(accepts("ab|cd", "cd"));
        assert!(!accepts("ab|cd", "abd"));
        assert!(!accepts("[a-z]+$", "1a"));
        assert!(accepts("(?i)ab", "AB"));
    }

    #[test]
    fn lookaheads_at_the_start_become_separate_tests() {
        let password = r"^(?:(?=.*[a-z])(?=.*\d)|(?=.*[A-Z])(?=.*\d))(?!root\b|sa\b)[\w ]{4,8}$";
        assert!(accepts(password, "abc1") && accepts(password, "ABC1"));
        assert!(!accepts(password, "abcd") && !accepts(password, "root 1") && !accepts(password, "a1"));
    }

    #[test]
    fn the_first_match_decides() {
        assert!(!Pattern::first_match("a|ab").unwrap().accepts("ab").unwrap());
        assert!(Pattern::first_match("ab|a").unwrap().accepts("ab").unwrap());
    }

    #[test]
    fn what_re2_cannot_do_is_refused() {
        for python in [r"(a)\1", "(?<=a)b", "a(?=b)b", "(?=a)a", "a{1001}", "(a{3}b){0,999}", "(", "[z-a]"] {
            assert!(Pattern::anywhere(python).is_err(), "{python}");
        }
    }
}
