//! The directive table, its CSV and the parse errors.

use robotscope::Status::{Error, Ignored, Valid, Warning};
use robotscope::{Dialect, Options, Robots, Status};

fn get_status_and_note(line: impl AsRef<[u8]>, dialect: Dialect) -> (Status, String) {
    let source = [b"User-agent: *\n", line.as_ref(), b"\n"].concat();
    let robots = Robots::parse_with(&source, &Options { dialect, ..Options::default() }).unwrap();
    let row = robots.directives().nth(1).unwrap();
    (row.status, row.note.into_owned())
}

#[test]
fn each_invalid_line_has_its_status_and_cause() {
    for (line, status, cause) in [
        ("just some words", Error, "not a directive"),
        ("two words", Error, "not a directive"),
        ("https://example.com/sitemap.xml", Error, "not a directive"),
        (": /a", Error, "not a directive"),
        ("Disallow: /a\0b", Error, "NUL"),
        ("\0Disallow: /a", Error, "NUL"),
        ("Disallow /a", Warning, "Google accepts"),
        ("Disallow /a:/b", Warning, "\"/b\""),
        ("Sitemap https://example.com/s.xml", Error, "no colon after Sitemap"),
        ("Disalow: /a", Warning, "Google accepts"),
        ("Dsiallow: /a", Warning, "Google does not accept"),
        ("Crawl delay: 4", Warning, "should be Crawl-delay"),
        ("Crawl-rate: 4", Warning, "nearest is Crawl-delay"),
        ("Flavour: mint", Warning, "not a known directive"),
        ("Noindex: /a", Warning, "meta tag"),
        ("Host: example.com", Warning, "ignore"),
        ("Disallow: /a Disallow: /b", Error, "Line breaks"),
        ("Disallow: /aAllow: /b", Error, "Line breaks"),
        ("\u{A0}Disallow: /a", Error, "no-break space"),
        ("Disallow:\u{A0}/a", Error, "no-break space"),
        ("Disallow: /a\u{200B}", Error, "U+200B"),
        ("Disallow：/a", Error, "full-width colon"),
        ("Disallow: “/a”", Error, "curly quote"),
        ("User-agent: *\u{A0}", Error, "no-break space"),
        ("\u{A0}", Valid, "only a no-break space"),
        ("Disallow: /caf\u{FFFD}", Warning, "lost"),
        ("Disallow: admin", Error, "never matches"),
        ("Disallow: https://example.com/a", Error, "scheme and host"),
        ("Disallow: /a b", Warning, "%20"),
        ("Disallow: /.*pdf", Warning, "regular expression"),
        ("Disallow: /p[0-9]", Warning, "\"[0-9]\""),
        ("Disallow: /(a|b)", Warning, "\"(a|b)\""),
        ("Disallow: /a$b", Warning, "literal $"),
        ("Disallow: /#top", Warning, "whole site"),
        ("Disallow: /%7Ea", Valid, "RFC 9309"),
        ("Allow: /a/index.html", Valid, "directory"),
        ("Disallow:", Valid, "matches nothing"),
        ("User-agent: a, b", Warning, "only \"a\""),
        ("User-agent:", Warning, "no crawler"),
        ("Crawl-delay: 5s", Warning, "number of seconds"),
        ("Sitemap: /s.xml", Error, "whole URL"),
        ("Content-Signal: ai-train=never", Warning, "ai-train=no"),
        ("Content-Usage: train-ai=no", Warning, "train-ai=n"),
        ("Request-rate: fast", Warning, "10/1m"),
        ("Visit-time: 0600-2500", Warning, "0600-0845"),
        ("Clean-param: /shop", Warning, "ref&sid"),
        ("License: license.xml", Warning, "https://"),
    ] {
        let (actual_status, note) = get_status_and_note(line, Dialect::Google);
        assert!(actual_status == status && note.contains(cause), "{line}: {actual_status:?} {note}");
    }
    assert!(get_status_and_note("Disalow: /a", Dialect::Rfc9309).1.contains("ignored"));
    assert!(get_status_and_note(b"Disallow: /caf\xE9", Dialect::Google).1.contains("Latin-1"));
}

#[test]
fn valid_lines_have_no_note() {
    for line in [
        "  disallow : /a  # why",
        "Disallow: /a# why",
        "Disallow: *.gif$",
        "Disallow: /*.*",
        "Disallow: /*tag[]=",
        "Disallow: /l’été",
        "Disallow: /wiki/Sitemap:Main",
        "User-agent: MJ12bot/1.4",
        "User-agent: Sogou web spider",
        "User-agent: Googlebot\u{A0}",
        "Sitemap: HTTPS://example.com/s.xml",
        "Content-Signal: /blog search=yes,ai-train=no, use=reference",
        "Content-Usage: train-ai=n",
        "Request-rate: 10/1m 1800-2330",
        "Clean-param: ref&sid /shop/*.php",
        "Agentmap: https://example.com/agents.json",
    ] {
        assert_eq!(get_status_and_note(line, Dialect::Google), (Valid, String::new()), "{line}");
    }
}

#[test]
fn the_csv_omits_only_blank_and_comment_lines() {
    let source = "# top\nAllow: /early\nuser-agent: a\n\nUser-agent: b\nDisallow: /é,\"x\" # why\nSitemap: https://example.com/s.xml\n";
    let expected = "User-Agent Group,Directive Type,Path Pattern,Specificity Length,Validation Status,Line,Note\r\n\
        ,Allow,/early,,error,2,\"No User-agent line stands above this rule, so no crawler obeys it.\"\r\n\
        \"a, b\",User-agent,a,,valid,3,\r\n\
        \"a, b\",User-agent,b,,valid,5,\r\n\
        \"a, b\",Disallow,\"/é,\"\"x\"\"\",11,valid,6,\r\n\
        ,Sitemap,https://example.com/s.xml,,valid,7,\r\n";
    assert_eq!(Robots::parse(source).unwrap().to_csv(), expected);
}

#[test]
fn no_cell_starts_a_formula() {
    let csv = Robots::parse("User-agent: =1+1\nDisallow: @SUM(A1)\n-x: +2\n").unwrap().to_csv();
    assert!(csv.contains("'=1+1,Disallow,'@SUM(A1),") && csv.contains("'=1+1,'-x,'+2,"), "{csv}");
}

#[test]
fn a_long_agent_list_is_truncated() {
    let source: String = (1000..1500).map(|index| format!("User-agent: bot{index}\n")).collect();
    let group = Robots::parse(&source).unwrap().directives().next().unwrap().group;
    assert!(group.ends_with("bot1110 (+389 more)"), "{group}");
}

#[test]
fn invalid_and_control_bytes_are_percent_escaped() {
    let robots = Robots::parse(b"User-agent: *\nDisallow: /caf\xE9\x1B\n").unwrap();
    assert_eq!(robots.groups().next().unwrap().disallow, ["/caf%E9%1B"]);
}

#[test]
fn an_error_page_is_ignored_without_parse_errors() {
    let robots = Robots::parse_with("<html>\nDisallow: /\n", &Options { status: 404, ..Options::default() }).unwrap();
    assert_eq!(robots.directives().map(|row| row.status).collect::<Vec<_>>(), [Ignored, Ignored]);
    assert_eq!((robots.parse_errors().len(), robots.unreadable()), (0, None));
}

#[test]
fn parse_errors_list_only_invalid_lines() {
    let robots =
        Robots::parse("User-agent: *\nDisalow: /a\nDsiallow: /b\nnonsense\nDisallow: c\nNoindex: /d\n").unwrap();
    let lines: Vec<_> = robots.parse_errors().iter().map(|error| error[..7].to_owned()).collect();
    assert_eq!(lines, ["line 3:", "line 4:", "line 5:"]);
}

#[test]
fn an_unreadable_file_has_one_error_that_names_the_cause() {
    let text = "User-agent: *\r\nDisallow: /\r\n";
    let encode_utf16 = |to_bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(to_bytes).collect::<Vec<_>>();
    for (source, cause) in [
        ([&[0xFF, 0xFE], &encode_utf16(u16::to_le_bytes)[..]].concat(), "UTF-16"),
        (encode_utf16(u16::to_le_bytes), "UTF-16"),
        (encode_utf16(u16::to_be_bytes), "UTF-16"),
        (b"\x1F\x8B\x08\0\0\0\nabc".to_vec(), "gzip"),
        (b"{\\rtf1\\ansi\nUser-agent\\\n}".to_vec(), "RTF"),
        (b"\xEF\xBB\xBF\n <!DOCTYPE html>\n<title>Oops</title>\ncolor: red;".to_vec(), "HTML"),
    ] {
        let robots = Robots::parse(&source).unwrap();
        assert!(robots.unreadable().is_some_and(|message| message.contains(cause)), "{cause}");
        assert!(matches!(&robots.parse_errors()[..], [error] if error.contains(cause)), "{cause}");
    }
    for readable in ["", "# see <html>\n", "<br />\nUser-agent: *\nDisallow:\n", "User-agent: *\n\0\0\0\0\0\0\0\0\0\0"]
    {
        assert_eq!(Robots::parse(readable).unwrap().unreadable(), None, "{readable}");
    }
}
