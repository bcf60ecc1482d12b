use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::robots::file::Robots;
use crate::text::bytes::{find_ignore_case, starts_with_ignore_case};
use crate::text::signatures::skip_leading_space;

const PAGE_PREFIXES: [&str; 5] = ["<!doctype", "<html", "<head", "<body", "<?xml"];

pub(super) struct HtmlBody;

impl Check for HtmlBody {
    const METADATA: Metadata = Metadata {
        name: "html-body",
        title: "The file is a web page",
        severity: Severity::Error,
        reason: "The body is a web page. Crawlers find no rules in it, and fetch everything.",
        example: || Example::from_text("<!doctype html><title>Not found</title>"),
        corrected_example: || Example::from_text("User-agent: *\nAllow: /"),
    };

    fn check_format(robots: &Robots, start: &[u8]) -> Option<Finding> {
        let text = skip_leading_space(start);
        let starts_page = PAGE_PREFIXES.iter().any(|prefix| starts_with_ignore_case(text, prefix));
        let starts_tag = matches!(text, [b'<', b'!' | b'a'..=b'z' | b'A'..=b'Z', ..]);
        let has_html_tag = || !text.starts_with(b"#") && find_ignore_case(text, "<html").is_some();
        // A tag above real groups, such as a PHP warning, does not make the file a page.
        let is_markup = starts_page || (robots.get_document().groups.is_empty() && (starts_tag || has_html_tag()));
        let message =
            "This is an HTML or XML page, not a robots.txt. Crawlers skip every line that is not a directive.";
        is_markup.then(|| Finding::new_on_file(Code::HtmlBody, message.into()))
    }
}
