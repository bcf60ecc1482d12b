//! Infers what a malformed line was meant to be.

use super::key::{Key, Spelling};
use super::value::split_words;
use crate::catalogue;
use crate::text::bytes::{Span, find_byte, find_ignore_case, is_space, starts_with_ignore_case};
use crate::text::display::display;

/// The known key at the least edit distance from `word`, and that distance, if it is at most half the key's length.
pub(crate) fn find_nearest_key(word: &[u8]) -> Option<(&'static str, usize)> {
    let mut nearest = None;
    for (name, _) in Key::KNOWN {
        let max_distance = nearest.map_or(name.len() / 2, |(_, distance): (_, usize)| distance.saturating_sub(1));
        // Counting the letters that the word lacks is far cheaper, and excludes most keys.
        let missing_letters = name.bytes().filter(|letter| !word.iter().any(|byte| byte.eq_ignore_ascii_case(letter)));
        if word.len().abs_diff(name.len()) <= max_distance && missing_letters.count() <= max_distance {
            let distance =
                strsim::osa_distance(&str::from_utf8(word).ok()?.to_ascii_lowercase(), &name.to_ascii_lowercase());
            nearest = (distance <= max_distance).then_some((name, distance)).or(nearest);
        }
    }
    nearest
}

/// Whether a result of [`find_nearest_key`] is close enough to be a typo of that key.
pub(crate) fn is_key_typo((name, distance): (&str, usize)) -> bool {
    distance <= name.len() / 4
}

/// The offset of a directive within a value. `/wiki/Sitemap:Main` holds none: one needs a space
/// beside it, or a path after it.
pub(crate) fn find_embedded_directive(source: &[u8], value: Span) -> Option<usize> {
    let text = &source[..value.end()];
    let mut colon = value.start();
    loop {
        colon = find_byte(text, colon + 1, |block| block.equals(b':'));
        let after = text.get(colon + 1..)?;
        let start = Key::COMMON.iter().find_map(|(name, _)| {
            let start = colon.checked_sub(name.len()).filter(|&start| start >= value.start())?;
            starts_with_ignore_case(&text[start..], name).then_some(start)
        });
        if let Some(start) = start
            && (is_space(text[start - 1]) || after.first().is_some_and(|&next| is_space(next) || next == b'/'))
        {
            return Some(start);
        }
    }
}

/// For a character that word processors and web pages put in place of ASCII: its name, and that ASCII.
pub(crate) fn look_up_confusable(character: char) -> Option<(&'static str, &'static str)> {
    Some(match character {
        '\u{A0}' | '\u{202F}' => ("no-break space", " "),
        '\u{2000}'..='\u{200A}' | '\u{3000}' => ("wide space", " "),
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' => ("zero-width character", ""),
        '\u{FEFF}' => ("byte-order mark", ""),
        '‘' | '’' | '“' | '”' | '„' => ("curly quote", ""),
        '\u{2010}'..='\u{2014}' => ("typographic dash", "-"),
        '：' => ("full-width colon", ":"),
        '／' => ("full-width slash", "/"),
        '＊' => ("full-width asterisk", "*"),
        _ => return None,
    })
}

/// The trimmed text, with ASCII in place of each confusable.
pub(crate) fn replace_confusables(text: &str) -> String {
    let mut replaced = String::new();
    for character in text.chars() {
        match look_up_confusable(character) {
            Some((_, ascii)) => replaced.push_str(ascii),
            None => replaced.push(character),
        }
    }
    replaced.trim_ascii().to_owned()
}

/// Whether text that does not parse as a User-agent line may have been written as one.
pub(crate) fn resembles_agent_line(content: &[u8]) -> bool {
    let content = replace_confusables(&display(content));
    let (key, value) = content.split_once(':').unwrap_or((&content, ""));
    let first_word = split_words(key.as_bytes()).next().unwrap_or_default();
    let is_crawler_name = |word: &[u8]| {
        let word = word.to_ascii_lowercase();
        word == b"*"
            || catalogue::find(&word).is_some()
            || ["bot", "spider", "crawler"].iter().any(|suffix| word.ends_with(suffix.as_bytes()))
    };
    let iter_words = || split_words(key.as_bytes()).chain(split_words(value.as_bytes()));
    find_ignore_case(key.as_bytes(), "agent").is_some()
        || [key.as_bytes(), first_word].into_iter().filter_map(find_nearest_key).any(|(name, _)| name == "User-agent")
        || (iter_words().count() <= 2 && iter_words().any(is_crawler_name))
}

/// Whether `word` is a misspelling of `name`. Google also accepts longer keys such as
/// `DisallowAITraining`, which mean something else to their author.
pub(crate) fn is_plausible_key(word: &[u8], name: &str) -> bool {
    let stem = word.strip_suffix(b"ed").unwrap_or(word);
    // `Dallow` is closest to Allow, but may have been Disallow.
    let may_be_negated = name == "Allow" && !matches!(word, [b'a' | b'A' | b'l' | b'L', ..]);
    let is_another_word = stem.len() > name.len() + 1 && Key::read(word).1 == Spelling::Nonstandard;
    !may_be_negated && !is_another_word
}
