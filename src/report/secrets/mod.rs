//! Keeps secret values out of findings, excerpts and comments.

mod lines;

use std::fmt;
use std::sync::OnceLock;

use aho_corasick::{AhoCorasick, MatchKind};
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use crate::collections::{HashSet, IndexSet};
use crate::source::Span;
use crate::value::Value;

pub const MASK: &str = "***";
/// A shorter secret, such as `1`, is masked only where it is quoted: it occurs in too many other texts.
const SHORTEST_UNQUOTED: usize = 4;
/// The clouds take no shorter password. A shorter text may well occur elsewhere by chance.
const SHORTEST_DISTINCTIVE: usize = 8;

/// How the name of a secret ends, without its separators and case.
const NAME_ENDINGS: &[&str] = &[
    "password",
    "passwd",
    "pwd",
    "passphrase",
    "adminpass",
    "dbpass",
    "rootpass",
    "userpass",
    "keysecret",
    "aksecret",
    "apisecret",
    "appsecret",
    "clientsecret",
    "jwtsecret",
    "sharedsecret",
    "signaturesecret",
    "secretdata",
    "secretkey",
    "secretaccesskey",
    "privatekey",
    "apikey",
    "authkey",
    "psk",
    "accesstoken",
    "apitoken",
    "authtoken",
    "servicetoken",
];

/// Whether a property, a parameter or a variable of this name plainly holds a password or a key.
pub fn is_secret_name(name: &str) -> bool {
    // The last letters, in lower case: more than any ending has.
    let (mut tail, letters) = ([0; 24], name.bytes().rev().filter(u8::is_ascii_alphabetic));
    tail.iter_mut().rev().zip(letters).for_each(|(slot, letter)| *slot = letter.to_ascii_lowercase());
    let ends = |ending: &&str| tail.last() == ending.as_bytes().last() && tail.ends_with(ending.as_bytes());
    // An `ImagePullSecret` is only the name of one.
    name.eq_ignore_ascii_case("secret") || NAME_ENDINGS.iter().any(ends)
}

/// Whether a value of this name is not shown. The id of an access key is no secret, but half of a login.
pub fn is_credential_name(name: &str) -> bool {
    let ends_in = |ending: &&str| {
        name.get(name.len().saturating_sub(ending.len())..)
            .is_some_and(|end| end.eq_ignore_ascii_case(ending))
    };
    is_secret_name(name) || ["access_key", "accesskey", "token"].iter().any(ends_in)
}

/// The secret values of one run, and where its template has them.
#[derive(Clone, Default)]
pub struct Secrets {
    pub spans: HashSet<Span>,
    /// The roots of the files that were well-formed enough to be searched. In others any value may be a secret.
    pub searched_files: HashSet<Span>,
    texts: IndexSet<String>,
    finder: OnceLock<Finder>,
}

/// Searches a text for every spelling of every secret at once.
#[derive(Clone)]
struct Finder {
    patterns: Option<AhoCorasick>,
    kinds: Vec<PatternKind>,
}

/// How a secret is written in a text.
#[derive(Clone, Copy, PartialEq)]
enum PatternKind {
    Short,
    Distinctive,
    Quoted,
    Base64,
}

impl PatternKind {
    fn is_distinctive(self) -> bool {
        matches!(self, Self::Distinctive | Self::Base64)
    }
}

impl Secrets {
    pub fn add(&mut self, value: &Value) {
        match value {
            Value::Null | Value::Bool(_) => {}
            Value::List(items) => items.iter().for_each(|item| self.add(item)),
            Value::Map(members) => members.values().for_each(|member| self.add(member)),
            _ => self.extend(value.to_text().filter(|text| !text.trim().is_empty())),
        }
    }

    /// Adds a text that may be a secret, if it is too long to occur elsewhere by chance.
    pub fn add_distinctive(&mut self, value: &Value) {
        self.extend(
            value.as_str().filter(|text| text.trim().len() >= SHORTEST_DISTINCTIVE).map(str::to_owned),
        );
    }

    /// Without the places where they are written.
    pub fn only_values(self) -> Self {
        Self { texts: self.texts, ..Self::default() }
    }

    fn extend(&mut self, texts: impl IntoIterator<Item = String>) {
        self.texts.extend(texts);
        self.finder.take();
    }

    /// Adds those of a nested template, whose spans are to be [rebased](Span::rebased) on `root`.
    pub fn adopt(&mut self, nested: Self, root: Span) {
        self.spans.extend(nested.spans.iter().map(|span| span.rebased(root)));
        self.searched_files.extend(nested.searched_files.iter().map(|span| span.rebased(root)));
        self.extend(nested.texts);
    }

    /// Adds the values of a template that is the text at `span`, and masks that text if it holds one.
    pub fn adopt_text(&mut self, nested: &Self, span: Span) {
        self.spans.extend((!nested.spans.is_empty()).then_some(span));
        self.extend(nested.texts.iter().cloned());
    }

    /// Where each secret occurs in `text`, from left to right.
    fn find<'a>(&'a self, text: &'a str) -> impl Iterator<Item = (usize, usize, PatternKind)> {
        let finder = self.finder.get_or_init(|| Finder::of(&self.texts));
        let is_base64 = |c: char| c.is_ascii_alphanumeric() || "+/=".contains(c);
        let mut done = 0;
        finder.patterns.iter().flat_map(move |patterns| patterns.find_iter(text)).filter_map(move |found| {
            let (start, end, kind) = (found.start().max(done), found.end(), finder.kinds[found.pattern()]);
            let (start, end) = match kind {
                _ if end <= done => return None,
                PatternKind::Quoted => (start + 1, end - 1),
                PatternKind::Base64 => (
                    done + text[done..start].trim_end_matches(is_base64).len(),
                    text.len() - text[end..].trim_start_matches(is_base64).len(),
                ),
                PatternKind::Short | PatternKind::Distinctive => (start, end),
            };
            done = end;
            Some((start, end, kind))
        })
    }

    pub fn mask(&self, text: &str) -> String {
        self.mask_where(text, |_| true)
    }

    /// Masks only the secrets that are too long to be in `text` by chance.
    pub fn mask_copies(&self, text: &str) -> String {
        self.mask_where(text, PatternKind::is_distinctive)
    }

    fn mask_where(&self, text: &str, counts: fn(PatternKind) -> bool) -> String {
        let (mut masked, mut done) = (String::with_capacity(text.len()), 0);
        for (start, end, _) in self.find(text).filter(|(.., kind)| counts(*kind)) {
            masked.extend([&text[done..start], MASK]);
            done = end;
        }
        masked + &text[done..]
    }

    /// A line of a file, without its first secret and all that follows.
    pub fn mask_line(&self, line: &str) -> String {
        self.start_in(line).map_or(line.to_owned(), |start| [&line[..start], MASK].concat())
    }

    fn start_in(&self, line: &str) -> Option<usize> {
        let known = self.find(line).next().map(|(start, ..)| start);
        known.into_iter().chain(value_start(line)).min()
    }

    pub fn contains(&self, value: &Value) -> bool {
        value.as_text().is_some_and(|text| self.texts.contains(&*text))
    }

    pub fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }

    /// Whether `text` holds a secret that is too long to be there by chance.
    pub fn are_surely_in(&self, text: &str) -> bool {
        self.find(text).any(|(.., kind)| kind.is_distinctive())
    }
}

impl fmt::Debug for Secrets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(MASK)
    }
}

impl Finder {
    fn of(texts: &IndexSet<String>) -> Self {
        let (patterns, kinds): (Vec<_>, Vec<_>) = texts.iter().flat_map(|text| patterns_of(text)).unzip();
        let build = || AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(&patterns).ok();
        Self { patterns: (!patterns.is_empty()).then(build).flatten(), kinds }
    }
}

fn patterns_of(text: &str) -> Vec<(String, PatternKind)> {
    let quoted = Value::from(text).to_string();
    let spellings = [text, &quoted[1..quoted.len() - 1]].map(str::to_owned).into_iter();
    match text.chars().count() {
        ..SHORTEST_UNQUOTED => {
            vec![(quoted, PatternKind::Quoted), (format!("`{text}`"), PatternKind::Quoted)]
        }
        SHORTEST_UNQUOTED..SHORTEST_DISTINCTIVE => spellings.map(|text| (text, PatternKind::Short)).collect(),
        _ => {
            // Base64 encodes three bytes at a time, so within a script a text has one of three encodings.
            let encoded = (0..3).map(|skipped| {
                let bytes = &text.as_bytes()[skipped..];
                (STANDARD_NO_PAD.encode(&bytes[..bytes.len() / 3 * 3]), PatternKind::Base64)
            });
            spellings.map(|text| (text, PatternKind::Distinctive)).chain(encoded).collect()
        }
    }
}

fn is_name_part(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '-'
}

/// Where the value starts in the first `name: value` or `name=value` whose name is that of a secret.
/// That also finds the passwords in comments, in scripts, and under keys that nothing reads.
fn value_start(line: &str) -> Option<usize> {
    line.match_indices([':', '=', '：']).find_map(|(at, separator)| {
        let before = line[..at].trim_end_matches([' ', '"', '\'', '\\']);
        let name = &before[before.trim_end_matches(is_name_part).len()..];
        let value = line[at + separator.len()..].trim_start();
        (is_credential_name(name) && !value.is_empty() && !is_reference(value))
            .then_some(line.len() - value.len())
    })
}

/// Whether a value is written as a call, as `${name}`, or as a variable within any calls.
fn is_reference(value: &str) -> bool {
    let innermost = value.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '(');
    let is_variable = ["var", "local"]
        .contains(&value[..value.len() - innermost.len()].rsplit('(').next().unwrap_or_default())
        && innermost.starts_with('.');
    is_variable
        || is_placeholder(value)
        || ["{", "!Ref ", "!GetAtt ", ":"].iter().any(|opening| value.starts_with(opening))
}

fn is_placeholder(value: &str) -> bool {
    let word = value.split(' ').next().unwrap_or_default().trim_matches(['"', '\'', '\\']);
    let name = word.strip_prefix("${").and_then(|rest| rest.strip_suffix('}'));
    name.is_some_and(|name| name.chars().all(|c| is_name_part(c) || c == '.'))
}
