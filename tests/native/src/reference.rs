//! Naive versions of the crate's optimized algorithms. They share no code with it.

use std::cmp::Reverse;

use robotscope::Dialect;

/// Whether a pattern matches, by tracking every offset that its prefix could have reached.
pub fn matches_pattern(pattern: &[u8], path: &[u8]) -> bool {
    let (pattern, is_anchored) = pattern.strip_suffix(b"$").map_or((pattern, false), |rest| (rest, true));
    let mut is_reached: Vec<bool> = (0..=path.len()).map(|offset| offset == 0).collect();
    for &symbol in pattern {
        let first_offset = is_reached.iter().position(|&reached| reached);
        let advance = |offset: usize| match symbol {
            b'*' => first_offset.is_some_and(|first_offset| first_offset <= offset),
            _ => offset > 0 && is_reached[offset - 1] && path[offset - 1] == symbol,
        };
        is_reached = (0..=path.len()).map(advance).collect();
    }
    if is_anchored { is_reached[path.len()] } else { is_reached.contains(&true) }
}

/// The compared form of a pattern or, with `is_url`, of a URL's text.
pub fn escape_text(text: &[u8], is_url: bool, dialect: Dialect) -> Vec<u8> {
    let is_strict = dialect == Dialect::Rfc9309;
    let (mut escaped, mut offset) = (Vec::new(), 0);
    while let Some(&byte) = text.get(offset) {
        let hex = text.get(offset + 1..offset + 3).filter(|hex| byte == b'%' && hex.iter().all(u8::is_ascii_hexdigit));
        let (byte, needs_escape) = match hex {
            Some(hex) => {
                let decoded = u8::from_str_radix(str::from_utf8(hex).unwrap(), 16).unwrap();
                (decoded, !(is_strict && (decoded.is_ascii_alphanumeric() || b"-._~".contains(&decoded))))
            }
            None if !byte.is_ascii() => (byte, is_url || dialect != Dialect::Yandex),
            None if !byte.is_ascii_graphic() => (byte, is_url),
            None if byte == b'*' => (byte, is_strict && is_url),
            None if byte == b'$' => (byte, is_strict && (is_url || offset + 1 < text.len())),
            None => (byte, is_strict && b":/".contains(&byte) && text[..offset].contains(&b'?')),
        };
        escaped.extend(if needs_escape { format!("%{byte:02X}").into_bytes() } else { vec![byte] });
        offset += if hex.is_some() { 3 } else { 1 };
    }
    escaped
}

/// What a crawler requests for the part of a URL after its host.
pub fn get_request_path(text: &[u8], dialect: Dialect) -> String {
    let text = text.trim_ascii_end().split(|&byte| byte == b'#').next().unwrap();
    let text = String::from_utf8(escape_text(text, true, dialect)).unwrap();
    let (path, query) = text.split_at(text.find('?').unwrap_or(text.len()));
    let mut segments = Vec::new();
    for segment in path.split('/').skip(1) {
        match segment {
            "." => {}
            ".." => _ = segments.pop(),
            _ => segments.push(segment),
        }
    }
    if path.ends_with("/.") || path.ends_with("/..") {
        segments.push("");
    }
    format!("/{}{query}", segments.join("/"))
}

/// One rule of a generated file.
#[derive(Debug, Clone)]
pub struct Rule {
    pub allow: bool,
    pub pattern: Vec<u8>,
}

/// One group for `*`. Rule `i` is on line `i + 2`.
pub fn format_file(rules: &[Rule]) -> Vec<u8> {
    let mut file = b"User-agent: *\n".to_vec();
    for rule in rules {
        file.extend([if rule.allow { &b"Allow: "[..] } else { b"Disallow: " }, &rule.pattern, b"\n"].concat());
    }
    file
}

/// Each line of [`format_file`] that matches `path`, with whether it allows, best first.
pub fn find_matching_lines(rules: &[Rule], path: &[u8], dialect: Dialect) -> Vec<(u32, bool)> {
    let is_yandex = dialect == Dialect::Yandex;
    let mut matches = Vec::new();
    for (rule, line) in rules.iter().zip(2..) {
        let (mut allow, mut pattern) = (rule.allow, escape_text(&rule.pattern, false, dialect));
        if is_yandex && !allow && pattern.is_empty() {
            (allow, pattern) = (true, b"/".to_vec());
        }
        if allow
            && !is_yandex
            && dialect != Dialect::Rfc9309
            && !matches_pattern(&pattern, path)
            && let Some(slash_index) = pattern.iter().rposition(|&byte| byte == b'/')
            && pattern[slash_index..].starts_with(b"/index.htm")
        {
            pattern = [&pattern[..=slash_index], b"$"].concat();
        }
        let operator_count =
            pattern.iter().filter(|&&byte| byte == b'*').count() + usize::from(pattern.ends_with(b"$"));
        if !pattern.is_empty() && matches_pattern(&pattern, path) {
            matches.push((Reverse(pattern.len() - if is_yandex { operator_count } else { 0 }), !allow, line));
        }
    }
    matches.sort();
    matches.into_iter().map(|(_, disallow, line)| (line, !disallow)).collect()
}
