//! The readers of URL lists and access logs.

use std::io::{Cursor, Read, Write};

use robotscope::Robots;
use robotscope::lists::{ExpectedVerdict, Format, ListError, read_records, read_urls};
use robotscope_tests::data::{find_shared_path, read_list};

const URLS: [&str; 3] = ["https://example.com/", "https://example.com/thé/a,b", "https://example.com/x?y=1;2"];

fn read_valid_urls(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let (urls, report) = read_list(bytes.as_ref(), None).unwrap();
    assert_eq!(report.skipped_rows, [], "{}", bytes.as_ref().escape_ascii());
    urls
}

fn get_error_message(bytes: impl AsRef<[u8]>, column: Option<&str>) -> String {
    read_list(bytes.as_ref(), column).unwrap_err().to_string()
}

fn compress_gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn build_zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn separator_encoding_and_line_ending_do_not_change_the_urls() {
    for separator in [",", ";", "\t", "|"] {
        let rows: String =
            URLS.iter().map(|url| format!("\"Tea, green\"{separator}\"{url}\"{separator}12\n")).collect();
        let header = ["Title", "Page", "Clicks"].join(separator);
        let empty = separator.repeat(2);
        for preamble in [
            String::new(),
            format!("{header}\n"),
            format!("sep={separator}\n{header}\n"),
            format!("Pages, by clicks\n\n{header}\n{empty}\n"),
            format!("Report{empty}\n{empty}\n# made today\n{header}\n"),
        ] {
            for line_end in ["\n", "\r\n", "\r"] {
                let text = format!("{preamble}{rows}\n{empty}\n").replace('\n', line_end);
                let utf16_bytes = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [
                    text.clone().into_bytes(),
                    format!("\u{FEFF}{text}").into_bytes(),
                    utf16_bytes,
                    compress_gzip(text.as_bytes()),
                ] {
                    assert_eq!(read_valid_urls(bytes), URLS, "{text}");
                }
            }
        }
    }
}

#[test]
fn a_separator_inside_a_plain_url_does_not_split_it() {
    for list in ["/a,b", "/a,b\n/c,d", "/?ids=1,2\n/?ids=3,4", "/a,1\n/b", "/a;x=1\n/b;x=2", "/a|b"] {
        for title in ["", "URL\n", "Our pages, all of them\n\n"] {
            assert_eq!(read_valid_urls(format!("{title}{list}")), list.lines().collect::<Vec<_>>(), "{title}{list}");
        }
    }
    assert_eq!(read_valid_urls("URL\n\"/a,\"\"b\"\"\"\n\u{A0}/c\u{200B}\n"), ["/a,\"b\"", "/c"]);
}

#[test]
fn a_rank_is_not_a_comment_and_a_cell_can_span_lines() {
    assert_eq!(read_valid_urls("#,Page,Note\n#1,/a,\"see\n/c\"\n#2,/b,\n# the end\n"), ["/a", "/b"]);
}

#[test]
fn a_headerless_table_can_be_read_as_whole_lines() {
    let (urls, report) = read_list(b"/a,200\n/b,404\n", None).unwrap();
    assert_eq!((urls, report.columns), (vec!["/a".into(), "/b".into()], vec!["1".into(), "whole line".into()]));
    assert_eq!(read_list(b"/a,200\n/b,404\n", Some("whole line")).unwrap().0, ["/a,200", "/b,404"]);
}

#[test]
fn the_page_column_is_the_default_and_can_be_overridden() {
    let table = b"Rating,Source,Destination\n4.5/5,https://example.org/1,https://example.com/a\n";
    let (urls, report) = read_list(table, None).unwrap();
    assert_eq!((&*urls[0], report.origin.as_deref()), ("https://example.com/a", Some("https://example.com")));
    assert_eq!(report.columns, ["Destination", "Source"]);
    for column in ["source", "2"] {
        assert_eq!(read_list(table, Some(column)).unwrap().0, ["https://example.org/1"]);
    }
    assert!(get_error_message(table, Some("Page")).contains("URLs are in Destination and Source"));
}

#[test]
fn rows_without_a_url_are_counted() {
    for (list, skipped) in [
        ("wp-login.php\n/a\nnope\n", &["wp-login.php", "nope"][..]),
        ("Page,Views\n(not set),9\n/a,3\n,12\n", &["(not set)", "12"]),
    ] {
        let (urls, report) = read_list(list.as_bytes(), None).unwrap();
        assert_eq!(urls, ["/a"]);
        assert_eq!(report.skipped_rows.iter().map(|row| &*row.text).collect::<Vec<_>>(), skipped);
    }
}

#[test]
fn the_sheet_with_urls_is_selected() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().set_name("Notes").unwrap().write_column(0, 0, ["See", "/about"]).unwrap();
    let sheet = workbook.add_worksheet().set_name("Crawl").unwrap();
    sheet.write(0, 0, "Our crawl").unwrap().write_row(2, 1, ["Hits", "Address"]).unwrap();
    sheet
        .write_column(4, 1, [1, 2, 3])
        .unwrap()
        .write_column(4, 2, URLS)
        .unwrap()
        .write(1_000_000, 16_000, " ")
        .unwrap();
    let bytes = workbook.save_to_buffer().unwrap();
    let (urls, report) = read_list(&bytes, None).unwrap();
    assert_eq!((urls, report.format, report.skipped), (URLS.map(String::from).to_vec(), Format::Xlsx, 0));
    assert_eq!(report.columns, ["Crawl!Address", "Notes!See"]);
    for column in ["Notes!See", "Notes", "see"] {
        assert_eq!(read_list(&bytes, Some(column)).unwrap().0, ["/about"]);
    }
}

#[test]
fn the_archive_file_with_urls_is_selected() {
    let archive = build_zip(&[
        ("__MACOSX/._a", b"/x\n/y\n/z"),
        ("Dates.csv", b"Date,Clicks\n2027-01-01,3"),
        ("list.gz", &compress_gzip(b"/a\n/b")),
    ]);
    assert_eq!(read_valid_urls(archive), ["/a", "/b"]);
}

#[test]
fn sitemaps_yield_page_urls_or_child_sitemaps() {
    let sitemap = "<s:urlset xmlns:s='x'><s:url><s:loc>\n /a?b&amp;c=&#233; </s:loc><i:image><i:loc>/i</i:loc></i:image></s:url>\
                   <s:url><s:loc><![CDATA[/d&e]]></s:loc></s:url></s:urlset>";
    assert_eq!(read_valid_urls(sitemap), ["/a?b&c=é", "/d&e"]);
    let (urls, report) =
        read_list(b"<sitemapindex><sitemap><loc>https://example.com/1.xml</loc></sitemap></sitemapindex>", None)
            .unwrap();
    assert_eq!(
        (urls.len(), report.format, report.sitemaps),
        (0, Format::SitemapIndex, vec!["https://example.com/1.xml".into()])
    );
}

#[test]
fn logs_yield_request_targets() {
    let format_line = |request: &str| {
        format!("192.0.2.1 - - [04/Jan/2027:10:00:00 +0000] \"{request}\" 200 1 \"https://example.org/\" \"TeaBot\"\n")
    };
    let log = ["GET /th\\xc3\\xa9?q=\\\"a\\\" HTTP/2.0", "-", "POST /b HTTP/1.1"].map(format_line).concat();
    let (urls, report) = read_list(log.as_bytes(), None).unwrap();
    assert_eq!((urls, report.skipped), (vec!["/th%C3%A9?q=\"a\"".into(), "/b".into()], 1));
    assert_eq!(
        read_valid_urls("#Fields: date cs-uri-stem cs-uri-query\nx /a -\n#Fields: cs-uri-query cs-uri-stem\nq=1\t/b\n"),
        ["/a", "/b?q=1"]
    );
}

fn format_log_line(request: &str) -> String {
    format!("192.0.2.1 - - [04/Jan/2027:10:00:00 +0000] \"{request}\" 200 1 \"-\" \"TeaBot\"\n")
}

/// The paths that rules are compared with. Panics if a URL is on another host than example.com.
fn get_compared_paths(list: impl AsRef<[u8]>) -> Vec<String> {
    let options = robotscope::Options { url: Some("https://example.com/robots.txt"), ..Default::default() };
    let robots = Robots::parse_with("", &options).unwrap();
    let verdicts = read_valid_urls(list).into_iter().map(|url| robots.check(url, "*").unwrap());
    verdicts.inspect(|verdict| assert_eq!(verdict.allowed, Some(true))).map(|verdict| verdict.path).collect()
}

#[test]
fn cloudfront_targets_are_decoded_exactly_once() {
    for (stem, query, expected) in [
        ("/caf%25C3%25A9/%7Eteam", "-", "/caf%C3%A9/~team"),
        ("/a%252520b", "ids=%5B1%252C2%5D", "/a%2520b?ids=[1%2C2]"),
        ("/caf%C3%A9%20%0A%FF%23x", "-", "/caf%C3%A9%20%0A%FF%23x"),
        // CloudFront never escapes these bytes, so the client did.
        ("/a", "q=%2C%26", "/a?q=%2C%26"),
    ] {
        for log in [
            format!("#Version: 1.0\n#Fields: date cs-uri-stem cs-uri-query\nx\t{stem}\t{query}\n"),
            format!("#Fields: x-edge-location cs-uri-stem cs-uri-query\nFRA {stem} {query}\n"),
        ] {
            assert_eq!(get_compared_paths(&log), [expected], "{log}");
        }
    }
}

#[test]
fn other_w3c_targets_are_not_decoded() {
    let fields = "#Fields: date cs-uri-stem cs-uri-query";
    let iis = format!("#Software: Microsoft Internet Information Services 10.0\n{fields}\n");
    assert_eq!(
        get_compared_paths(format!("{iis}x /%7Ea q=%2520\nx /c#/50%/é? -\n")),
        ["/%7Ea?q=%2520", "/c%23/50%25/%C3%A9%3F"]
    );
    assert_eq!(read_valid_urls(format!("#Software: Other\n{fields}\nx\t/%7Ea\t-\n")), ["/%7Ea"]);
    assert_eq!(
        read_valid_urls(format!("{iis}x /%7Ea -\n{fields}\nx\t/%7Eb\t-\n{iis}x /%7Ec -\n")),
        ["/%7Ea", "/~b", "/%7Ec"]
    );
}

#[test]
fn a_logged_target_is_never_a_host_and_path() {
    for target in ["//index.php/admin", "//a:80/b?c", "//a/b", "///a.b/c", "//example.com/"] {
        for log in [
            format_log_line(&format!("GET {target} HTTP/1.1")),
            format!("example.com:443 {}", format_log_line(&format!("GET {target} HTTP/2.0"))),
            format!("#Fields: date cs-uri-stem\nx\t{target}\n"),
            format!("#Fields: date cs-uri\nx {target}\n"),
        ] {
            assert_eq!(get_compared_paths(&log), [target], "{log}");
        }
    }
}

#[test]
fn a_quote_in_a_target_does_not_end_the_request() {
    for (target, expected) in [(r#"/a?q="b""#, r#"/a?q="b""#), (r#"/a?q=\"b\" c"#, r#"/a?q="b" c"#)] {
        assert_eq!(read_valid_urls(format_log_line(&format!("GET {target} HTTP/1.1"))), [expected]);
    }
}

#[test]
fn shared_logs_yield_the_expected_records() {
    let Some(directory) = find_shared_path("logs") else { return };
    let read_file = |name| std::fs::read(directory.join(name)).unwrap();
    let expected: serde_json::Value = serde_json::from_slice(&read_file("expected.json")).unwrap();
    let reference_requests = read_requests(read_file("combined.log"));
    for (token, totals) in expected["crawlers"].as_object().unwrap() {
        let is_from_crawler = |request: &&Request| request.0.as_ref().unwrap().contains(token);
        let byte_counts: Vec<_> =
            reference_requests.iter().filter(is_from_crawler).map(|request| request.2.unwrap()).collect();
        assert_eq!(totals["requestCount"], byte_counts.len(), "{token}");
        assert_eq!(totals["byteCount"], byte_counts.iter().sum::<u64>(), "{token}");
    }
    assert_eq!((reference_requests[1].1, reference_requests[1].3), (Some(200), Some(1_796_119_260)));
    for name in [
        "combined.log",
        "vhost-combined.log",
        "cloudfront.log",
        "alb.log",
        "proxy-manager.log",
        "caddy.jsonl",
        "cloudflare.jsonl",
        "google-cloud.jsonl",
        "nginx.jsonl",
        "vercel.jsonl",
    ] {
        assert_eq!(read_requests(read_file(name)), reference_requests, "{name}");
        assert_eq!(serde_json::json!(get_compared_paths(read_file(name))), expected["targets"], "{name}");
    }
}

#[test]
fn pathless_requests_are_counted_separately_from_invalid_rows() {
    let pathless =
        ["OPTIONS * HTTP/1.0", "CONNECT a.example:443 HTTP/1.1", "PRI * HTTP/2.0", "-", "", "\\x16\\x03 \\x01"];
    let log = pathless.map(format_log_line).concat().repeat(5) + &format_log_line("GET /old");
    let (urls, report) = read_list(log.as_bytes(), None).unwrap();
    assert_eq!((urls, report.pathless_request_count, report.first_invalid_row), (vec!["/old".into()], 30, None));

    let truncated = format!("{log}192.0.2.1 - - [04/Jan/2027:10:00:00 +0000] \"GET /dra");
    let (_, report) = read_list(truncated.as_bytes(), None).unwrap();
    assert_eq!((report.count, report.skipped, report.first_invalid_row.unwrap().row), (1, 31, 32));

    let (urls, report) = read_list(b"#Fields: a cs-uri-stem cs-uri-query\nx * -\nx - -\nx /a -\nx /dra", None).unwrap();
    assert_eq!((urls, report.pathless_request_count, report.first_invalid_row.unwrap().row), (vec!["/a".into()], 2, 5));
}

#[test]
fn an_unclosed_quote_is_an_error_that_names_its_row() {
    for (table, row) in [
        ("URL,T\n/a,\"x\n/drafts,B\n/c,\"C, D\"", 2),
        ("URL,T\n/a,\"x\n/drafts\n/c,\"C\"\n", 2),
        ("URL,T\n/a,A\n/b,\"Tea", 3),
        ("URL,T\n/a,A\n/b,\"Tea\n", 3),
        ("URL,T\n/a,A\n/b,\"", 3),
        ("URL,T\n/a,A\n/b,\"say \"\"hi\"\"", 3),
        ("URL,T,N\n/a,\"x\",\"x", 2),
        ("T,URL\nA,/a\nB,\"/dra", 3),
        ("T,URL\n\"A,/a\nB,/b\n", 2),
        ("URL,\"T\n/a,A\n/b,B\n", 1),
        ("URL,T\n# see,\"notes\n/drafts,B\n", 2),
        ("URL,expect\n\"/a,allowed\n/b,blocked\n", 2),
        ("URL\n/a\n\"/dra", 3),
        // Two unescaped quotes that form a pair.
        ("URL,T\n/a,\"Tea\n/drafts,Pot 5\"\n", 2),
        ("T,URL\nA,/z\n\"Tea,/drafts\nPot 5\",/b\n", 3),
    ] {
        for (separator, line_end) in [(",", "\n"), (";", "\r\n"), ("\t", "\r")] {
            let text = table.replace(',', separator).replace('\n', line_end);
            let result = read_list(text.as_bytes(), None).map_err(|error| error.to_string());
            assert!(
                result.as_ref().is_err_and(|error| error.contains(&format!("quote in row {row} "))),
                "{text:?}: {result:?}"
            );
        }
    }
    let long_table = format!("URL,T\n{}/b,\"x\n/c,\"C\"\n", "/a,\"two\nlines\"\n".repeat(30_000));
    assert!(get_error_message(long_table, None).contains("quote in row 30002 "));
}

#[test]
fn valid_quoted_cells_can_span_lines() {
    for cell in [
        "\"one\r\n\r\ntwo\"",
        "\"\n\"",
        "\"say \"\"hi\"\",\n\"\"bye\"\"\"",
        "\"see\n/x, /y\"",
        "\"a\nb\" ",
        "5\" pot",
        "\"Best\" tea",
    ] {
        assert_eq!(read_valid_urls(format!("URL,T\n/a,{cell}\n/b,{cell}")), ["/a", "/b"], "{cell}");
        assert_eq!(read_valid_urls(format!("T,URL,N\n{cell},/a,{cell}\n{cell},/b,1\n")), ["/a", "/b"], "{cell}");
    }
}

#[test]
fn a_row_of_many_multi_line_cells_takes_linear_time() {
    // A search to the end of the row for each cell would take minutes.
    let start_time = std::time::Instant::now();
    assert_eq!(read_valid_urls(format!("URL,T\n/a{}\n", ",\"a\nb\" ,\"a\nb \"".repeat(250_000))), ["/a"]);
    assert!(start_time.elapsed().as_secs() < 20);
}

fn build_sitemap(path: &str) -> Vec<u8> {
    format!("<urlset><url><loc>{path}</loc></url></urlset>").into_bytes()
}

#[test]
fn every_sitemap_of_an_archive_is_read() {
    let children = ["a.xml", "b.xml", "absent.xml"]
        .map(|name| format!("<sitemap><loc>https://example.com/{name}</loc></sitemap>"));
    let index = format!("<sitemapindex>{}</sitemapindex>", children.concat());
    let archive = build_zip(&[
        ("index.xml", index.as_bytes()),
        ("./a.xml", &build_sitemap("/a")),
        ("maps/b.xml.gz", &compress_gzip(&build_sitemap("/b"))),
        ("more.zip", &build_zip(&[("c.xml", &build_sitemap("/c")), ("d.xml", &build_sitemap("/d"))])),
        ("notes.txt", b"/x"),
        ("error.xml", b"<html></html>"),
        ("logo.png", b"\x89PNG\0\n/\xFF"),
        ("Dates.csv", b"Date,Clicks\n2027-01-01,3"),
    ]);
    let (urls, report) = read_list(&archive, None).unwrap();
    assert_eq!(urls, ["/a", "/b", "/c", "/d"]);
    assert_eq!((report.format, report.column.as_deref()), (Format::Sitemap, Some("*")));
    assert_eq!(report.unread_parts, ["notes.txt", "error.xml", "logo.png"]);
    assert_eq!(report.sitemaps, ["https://example.com/absent.xml"]);
    assert_eq!(read_list(&archive, Some("*")).unwrap().0, urls);
    assert_eq!(read_list(&archive, Some("maps/b.xml.gz")).unwrap().0, ["/b"]);
    assert_eq!(read_list(&build_zip(&[("index.xml", index.as_bytes())]), None).unwrap().1.format, Format::SitemapIndex);
}

#[test]
fn parts_in_one_layout_are_one_list() {
    let [first_log, second_log] = ["GET /a HTTP/1.1", "GET /b HTTP/1.1"].map(format_log_line);
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write_column(0, 0, ["URL", "/a"]).unwrap();
    workbook.add_worksheet().write_column(0, 1, ["url", "/b"]).unwrap();
    let mut chart = rust_xlsxwriter::Chart::new_line();
    chart.add_series().set_values("Sheet1!$A$1:$A$2");
    workbook.add_chartsheet().insert_chart(0, 0, &chart).unwrap();
    for container in [
        build_zip(&[("access.log", first_log.as_bytes()), ("access.log.1.gz", &compress_gzip(second_log.as_bytes()))]),
        build_zip(&[("1.txt", b"/a"), ("2.txt", b"/b")]),
        build_zip(&[("1.csv", b"Page,Clicks\n/a,1"), ("2.tsv", b"Clicks\tPage\n1\t/b")]),
        workbook.save_to_buffer().unwrap(),
    ] {
        let (urls, report) = read_list(&container, None).unwrap();
        assert_eq!((urls, report.parts.len(), report.unread_parts.len()), (vec!["/a".into(), "/b".into()], 2, 0));
        assert_eq!(report.column.as_ref(), report.columns.first());
        assert_eq!(read_list(&container, report.column.as_deref()).unwrap().0, ["/a", "/b"]);
    }
}

#[test]
fn a_corrupt_part_is_an_error_that_names_it() {
    let compressed = compress_gzip(&build_sitemap("/b"));
    for corrupt_file in
        [&b"<urlset><url><loc>/b"[..], b"<urlset><url><loc>/b</loc></url>", &compressed[..compressed.len() - 12]]
    {
        let archive = build_zip(&[("a.xml", &build_sitemap("/a")), ("b.xml", corrupt_file)]);
        assert!(get_error_message(&archive, None).starts_with("in b.xml, "));
        assert_eq!(read_list(&archive, Some("a.xml")).unwrap().0, ["/a"]);
    }
}

type RowExpectation = (u64, Option<String>, Option<ExpectedVerdict>);

fn read_expectations(list: impl AsRef<[u8]>) -> Result<Vec<RowExpectation>, String> {
    let mut rows = Vec::new();
    let result = read_records(list.as_ref(), None, |record| {
        rows.extend(record.expectation.map(|cells| (record.row, cells.agent.map(String::from), cells.verdict)));
        Ok(())
    });
    result.map(|_| rows).map_err(|error| error.to_string())
}

#[test]
fn rows_can_name_a_crawler_and_an_expected_verdict() {
    let expected = vec![
        (2, Some("GPTBot".into()), Some(ExpectedVerdict::Blocked)),
        (3, None, Some(ExpectedVerdict::Allowed)),
        (4, Some("bingbot".into()), None),
    ];
    for header in
        [["URL", "agent", "expect"], ["url", "CRAWLER", " Expected "], ["Page", "User-Agent", "Expected verdict"]]
    {
        let rows = [header, ["/a", " GPTBot", "Blocked "], ["/b", "", "ALLOW"], ["/c", "bingbot", ""]];
        for separator in [",", ";", "\t"] {
            assert_eq!(read_expectations(rows.map(|row| row.join(separator)).join("\n")).unwrap(), expected);
        }
        let mut workbook = rust_xlsxwriter::Workbook::new();
        workbook.add_worksheet().write_row_matrix(0, 0, rows).unwrap();
        assert_eq!(read_expectations(workbook.save_to_buffer().unwrap()).unwrap(), expected);
    }
    // Omitted trailing cells, a space in the header only, and a title that is wider than the header.
    for list in ["URL,expect\n/a\n/b\n/c,blocked", "URL, expect\n/c,blocked", "Site,Tea,2027\nURL,expect\n/c,blocked"] {
        assert_eq!(read_expectations(list).unwrap().last().unwrap().2, Some(ExpectedVerdict::Blocked), "{list}");
    }
    assert_eq!(
        read_expectations("URL,Expect (allowed or blocked)\n/a,blocked").unwrap(),
        [(2, None, Some(ExpectedVerdict::Blocked))]
    );
    assert_eq!(read_expectations("URL,User-Agent,Expected clicks\n/a,curl,3").unwrap(), []);
}

#[test]
fn an_invalid_expectation_is_an_error_that_names_its_row() {
    for (list, cause) in [
        ("URL,expect\n/a,allowed\n/b,blokced", "row 3 is \"blokced\""),
        ("URL,expect\n/a,true", "row 2 is \"true\""),
        ("URL,agent\n/a,\"GPTBot, CCBot\"", "row 2, \"GPTBot, CCBot\", has several names"),
        ("URL,agent\n/a,GPTBot\0", "has a control character"),
        ("URL,agent\n/a,GTPBot", "did you mean GPTBot?"),
        ("URL,agent\n/a,AI-training", "row 2, \"AI-training\", is a purpose"),
        ("URL,agent,expect\n/a,blocked", "row 2, \"blocked\", is a verdict"),
        ("URL,agent\n/a,*\n/b,???", "row 3, \"???\", is not a name"),
        ("URL,Expected status\n/a,allowed\n/b,200", "row 3 is \"200\""),
        ("URL,expect,Expected\n/a,allowed,blocked", "same meaning"),
    ] {
        assert!(read_expectations(list).unwrap_err().contains(cause), "{list}");
        assert_eq!(read_valid_urls(list)[0], "/a", "read_urls does not interpret these columns");
    }
    let archive = build_zip(&[("1.csv", b"URL,expect\n/a,allowed"), ("2.csv", b"URL,expect\n/b,maybe")]);
    assert!(read_expectations(archive).unwrap_err().starts_with("in 2.csv, the expected verdict in row 2"));
}

#[test]
fn the_origin_is_the_most_common_in_the_list() {
    let sorted = "https://blog.example.com/\n".repeat(1500) + &"https://example.com/\n".repeat(1501);
    for (list, origin, other_origin_count) in [
        (&*sorted, Some("https://example.com"), 1500),
        ("/a\n/b", None, 0),
        ("https://b.example/\nhttps://a.example/\n/c", Some("https://b.example"), 1),
        ("https://b.example/\nhttps://a.example:443/\nhttps://A.example/", Some("https://a.example"), 1),
        ("b.example/\na.example/1\n//a.example/2", Some("https://a.example"), 1),
        ("a.example/1\nhttp://a.example/2", Some("http://a.example"), 0),
        ("https://a.example/1\nhttp://a.example/2", Some("https://a.example"), 1),
    ] {
        let (_, report) = read_list(list.as_bytes(), None).unwrap();
        assert_eq!((report.origin.as_deref(), report.other_origin_count), (origin, other_origin_count));
    }
}

#[test]
fn each_error_message_names_its_cause() {
    let compressed = compress_gzip(b"/a\n/b\n");
    for (bytes, cause) in [
        (&b"<!doctype html><html><body>"[..], "HTML"),
        (b"<urlset><url><loc>/a</loc></url>", "truncated"),
        (b"<urlset><url><loc>/a?b&c</loc></url></urlset>", "not valid XML"),
        (b"[\"/a\"]", "JSON"),
        (b"URL\n/th\xE9\n", "not UTF-8"),
        (b"/\0a\0\n\0/\0b\0\n\0", "UTF-16"),
        (b"\xD0\xCF\x11\xE0", "Excel"),
        (b"Query,Clicks\ntea,3\n", "no column contains URLs"),
        (b"URL\tTitle\n/a\t\"Tea\n/b\tMilk\n", "quote in row 2"),
        (b"#Fields: date time\n", "cs-uri-stem"),
        (&compressed[..compressed.len() - 9], "truncated"),
        (b"PK\x03\x04", "archive"),
        (&build_zip(&[("a.txt", b"tea"), ("b.txt", b"milk")]), "a.txt and b.txt"),
        (&compress_gzip(&compress_gzip(&compressed)), "layers"),
    ] {
        assert!(get_error_message(bytes, None).contains(cause), "{cause}: {}", get_error_message(bytes, None));
    }
}

#[test]
fn decompression_stops_at_the_limits() {
    let repeat_gzip_member = |content: &[u8], repeat_count| compress_gzip(content).repeat(repeat_count);
    let comments = format!("/a\n#{}\n", "-".repeat(1 << 20));
    assert!(matches!(read_list(&repeat_gzip_member(comments.as_bytes(), 513), None), Err(ListError::TooManyBytes)));
    let half_limit_file = repeat_gzip_member(comments.as_bytes(), 257);
    assert!(matches!(
        read_list(&build_zip(&[("1.gz", &half_limit_file), ("2.gz", &half_limit_file)]), None),
        Err(ListError::TooManyBytes)
    ));
    let max_urls_list = b"/\n".repeat(5_000_000);
    assert_eq!(read_urls(&max_urls_list[..], None, |_| Ok(())).unwrap().count, 5_000_000);
    assert!(matches!(read_urls(max_urls_list.chain(&b"/"[..]), None, |_| Ok(())), Err(ListError::TooManyUrls)));
}

/// The User-Agent header, status, byte count, Unix time and client address.
type Request = (Option<String>, Option<u16>, Option<u64>, Option<i64>, Option<std::net::IpAddr>);

fn read_requests(log: impl AsRef<[u8]>) -> Vec<Request> {
    let mut requests = Vec::new();
    read_records(log.as_ref(), None, |record| {
        let fields = record.request.unwrap().parse_fields();
        let unix_time = fields.time.map(|time| time.as_second());
        requests.push((
            fields.user_agent.map(String::from),
            fields.status,
            fields.byte_count,
            unix_time,
            fields.client_address,
        ));
        Ok(())
    })
    .unwrap();
    requests
}

#[test]
fn every_log_format_yields_the_same_request() {
    let expected = (Some("Tea \"Bot\"".into()), Some(404), Some(12), Some(1_799_056_800), "192.0.2.1".parse().ok());
    let client = "192.0.2.1";
    let clf_time = "[04/Jan/2027:11:00:00 +0100]";
    let balancer = r#"2027-01-04T10:00:00.5Z web 192.0.2.1:4 - 0 0 0 404 - 9 12 "GET http://example.com:80/a?b HTTP/1.1" "Tea \x22Bot\x22" - -"#;
    let proxy = r#"GET https example.com "/a?b" [Client 192.0.2.1] [Length 12] [Gzip -] "Tea \x22Bot\x22" "https://example.org/""#;
    let w3c_fields = "#Fields: date time c-ip cs-uri-stem cs-uri-query cs(User-Agent) sc-status sc-bytes";
    let caddy = r#"{"ts":1799056800.25,"request":{"remote_addr":"192.0.2.1:4","uri":"/a?b","headers":{"User-Agent":["Tea \"Bot\""]}},"status":404,"size":12.0}"#;
    let mut logs = vec![
        (
            Format::AccessLog,
            format!(r#"{client} - - {clf_time} "GET /a?b HTTP/1.1" 404 12 "/\" x" "Tea \"Bot\"" "extra""#),
        ),
        (
            Format::AccessLog,
            format!(r#"example.com:443 {client} - ann {clf_time} "GET /a?b HTTP/2.0" 404 12 "-" "Tea \x22Bot\x22""#),
        ),
        (Format::LoadBalancerLog, balancer.into()),
        (Format::LoadBalancerLog, format!("h2 {balancer}")),
        (Format::ProxyManagerLog, format!("{clf_time} - 502, 200 404 - {proxy}")),
        (Format::ProxyManagerLog, format!("{clf_time} 404 - {proxy}")),
        (
            Format::W3cLog,
            format!("#Software: Microsoft IIS\n{w3c_fields}\n2027-01-04 10:00:00 {client} /a b Tea+\"Bot\" 404 12"),
        ),
        (Format::W3cLog, format!("{w3c_fields}\n2027-01-04\t10:00:00\t{client}\t/a\tb\tTea%2520%22Bot%22\t404\t12")),
        (Format::JsonLog, format!("{{\"msg\":\"started\"}}\n{caddy}")),
        (Format::JsonLog, format!("2027/01/04 10:00:00\tINFO\thandled request\t{caddy}")),
    ];
    for (keys, time) in [
        ("request_uri http_user_agent status body_bytes_sent time_local remote_addr", "04/Jan/2027:10:00:00 +0000"),
        (
            "RequestPath request_User-Agent DownstreamStatus DownstreamContentSize StartUTC ClientHost",
            "2027-01-04T10:00:00Z",
        ),
        (
            "ClientRequestURI ClientRequestUserAgent EdgeResponseStatus EdgeResponseBytes EdgeStartTimestamp ClientIP",
            "1799056800000000000",
        ),
        ("url request_user_agent response_status response_body_size timestamp client_ip", "2027-01-04T10:00:00+0000"),
    ] {
        let values = ["/a?b", "Tea \"Bot\"", "404", "12", time, client];
        logs.push((Format::JsonLog, serde_json::Value::from_iter(keys.split(' ').zip(values)).to_string()));
    }
    for (format, log) in logs {
        let (urls, report) = read_list(log.as_bytes(), None).unwrap();
        assert_eq!((urls, report.format, report.first_invalid_row), (vec!["/a?b".into()], format, None), "{log}");
        assert_eq!(read_requests(&log), std::slice::from_ref(&expected), "{log}");
        // Truncation must not cause a panic.
        for length in 0..log.len() {
            let truncated = format!("{log}\n{}", &log[..length]);
            _ = read_records(truncated.as_bytes(), None, |record| {
                _ = record.request.map(|request| request.parse_fields());
                Ok(())
            });
        }
    }
    let common_line = format!("- - - [-] \"GET /a HTTP/1.1\" {} -", 304);
    assert_eq!(read_requests(common_line), [(None, Some(304), None, None, None)]);
}

#[test]
fn an_unsupported_log_is_an_error() {
    let agent = "\"Mozilla/5.0 (compatible; TeaBot; https://example.org/)\"";
    for line in [
        format!(
            "Jan 4 10:00:00 haproxy[1]: 192.0.2.1:4 [04/Jan/2027:10:00:00.250] web a/b 0/0 200 12 {{{agent}}} \"GET /a HTTP/1.1\""
        ),
        format!(
            "owner bucket [04/Jan/2027:10:00:00 +0000] 192.0.2.1 - 1 REST.GET.OBJECT a \"GET /bucket/a HTTP/1.1\" 200 - 12 {agent}"
        ),
        "2027-01-04T10:00:00Z heroku[router]: at=info method=GET path=\"/a\" status=200".into(),
        "[GIN] 2027/01/04 - 10:00:00 | 200 | 1ms | 192.0.2.1 | GET \"/a\"".into(),
        format!("192.0.2.1 /a 200 {agent}"),
    ] {
        for line_count in [1, 3] {
            let message = get_error_message(format!("{line}\n").repeat(line_count), None);
            assert!(message.contains("log in an unsupported format"), "{line}: {message}");
        }
    }
    assert!(get_error_message("{\"url\":\"/a\"}\n", None).contains("not a supported access log"));
    for header in ["", "Request,URL,Client\n"] {
        assert_eq!(read_valid_urls(format!("{header}GET,/a,{agent}\nGET,/b,{agent}\n")), ["/a", "/b"]);
    }
    assert_eq!(read_valid_urls("Request,URL\nGET /a HTTP/1.1,/a\nGET /b HTTP/1.1,/b\n"), ["/a", "/b"]);
}

#[test]
fn records_have_their_other_cells_by_header() {
    let rows = [["Clicks", "Page", "CTR", "clicks"], [" 1,200", "/a", "3 %", ""]];
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write_row_matrix(0, 0, rows).unwrap();
    for table in [rows.map(|row| row.join(";")).join("\n").into_bytes(), workbook.save_to_buffer().unwrap()] {
        let report = read_records(&table[..], None, |record| {
            let cells = record.cells.unwrap();
            let expected = [("Clicks", "1,200".into()), ("CTR", "3 %".into()), ("4", "".into())];
            assert_eq!(cells.iter().collect::<Vec<_>>(), expected);
            assert_eq!(
                (cells.get_value("ctr"), cells.get_value("Page"), record.request),
                (Some("3 %".into()), None, None)
            );
            Ok(())
        });
        assert_eq!(report.unwrap().count, 1);
    }
}

#[test]
fn the_crawler_column_is_found_under_any_likely_header() {
    let with_unknown_crawler =
        ["Crawler name", "Agents", "Crawler (optional)", "User agents", "Bot name", "UA", "Target crawler"];
    let cases = with_unknown_crawler.map(|header| (header, "TeaBot"));
    for (header, agent) in cases.into_iter().chain([("Who", "GPTBot"), ("Client", "Mozilla/5.0 (GPTBot/1.0)")]) {
        let rows = read_expectations(format!("URL,{header},Expected result\n/a,{agent},blocked")).unwrap();
        assert_eq!(rows, [(2, Some(agent.into()), Some(ExpectedVerdict::Blocked))], "{header}");
    }
    assert_eq!(read_expectations("URL,Crawler name\n/a,GPTBot").unwrap(), [(2, Some("GPTBot".into()), None)]);
    let rows = read_expectations("URL,Crawler notes,expect\n/a,ask about GPTBot,blocked").unwrap();
    assert_eq!(rows, [(2, None, Some(ExpectedVerdict::Blocked))]);
}

#[test]
fn a_crawler_cell_names_exactly_one_crawler() {
    let read_agent =
        |cell: &str| read_expectations(format!("URL,agent\n/a,\"{cell}\"")).map(|mut rows| rows.remove(0).1.unwrap());
    for cell in [
        "GPTBot ClaudeBot",
        "GPTBot and CCBot",
        "GPTBot/CCBot",
        "GPTBot+CCBot",
        "GPTBot\u{A0}*",
        "TeaBot MilkBot",
        "GPTBot (OpenAI), CCBot",
    ] {
        assert!(read_agent(cell).is_err_and(|error| error.contains("has several names")), "{cell}");
    }
    for cell in ["Sogou web spider", "Screaming Frog SEO Spider", "facebookexternalhit/1.1 Facebot Twitterbot/1.0"] {
        assert_eq!(read_agent(cell).unwrap(), cell);
    }
    for cell in ["Googlebot Smartphone", "Googlebot Desktop"] {
        assert_eq!(read_agent(cell).unwrap(), "Googlebot");
    }
}

#[test]
fn several_urls_in_one_entry_are_an_error_that_names_the_row() {
    for entry in [
        "https://example.com/a https://example.com/drafts",
        "https://example.com/a,https://example.com/drafts",
        "https://example.com/a?b and\u{A0}/drafts",
        "example.com/a example.com/drafts",
        "/a, /drafts",
    ] {
        for list in [format!("/x\n/y\n{entry}\n"), format!("URL,T\n/y,1\n\"{entry}\",2\n")] {
            assert!(get_error_message(&list, None).starts_with("row 3 has several URLs"), "{list}");
        }
    }
    for url in ["/my file.pdf", "/Tea / Coffee", "/my report.final/a", "/go?to=https://a.example/,https://b.example/"] {
        assert_eq!(read_valid_urls(format!("/x\n{url}\n")), ["/x", url]);
    }
}
