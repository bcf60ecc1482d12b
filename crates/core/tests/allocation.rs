//! Once a crawler's rules are indexed, a check allocates nothing.

use robotscope::{Options, Robots};

#[test]
fn a_check_does_not_allocate() {
    let source = "User-agent: *\nDisallow: /a\nDisallow: /*.pdf$\nAllow: /a/b\nDisallow: /é\nDisallow: /c*d\n";
    let robots =
        Robots::parse_with(source, &Options { url: Some("https://example.com/"), ..Options::default() }).unwrap();
    let urls = ["https://example.com/a/b", "/x/../é?q=%2f", "example.com/menu.pdf", "https://EXAMPLE.com?a", "/cd"];
    let count_blocked_urls = || urls.iter().filter(|url| !robots.is_allowed(url, "Googlebot").unwrap()).count();
    assert_eq!(count_blocked_urls(), 3);
    assert_eq!(allocation_counter::measure(|| assert_eq!(count_blocked_urls(), 3)).count_total, 0);
}
