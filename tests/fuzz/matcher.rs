#![no_main]

use robotscope_tests::invariants::assert_matchers_agree;
use robotscope_tests::reference::Rule;

// Each line's first byte, modulo 3, selects a path (0), an Allow rule (1) or a Disallow rule (2).
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (mut rules, mut paths) = (Vec::new(), Vec::new());
    for (kind, text) in input.split(|&byte| byte == b'\n').filter_map(<[u8]>::split_first) {
        let pattern = text.iter().copied().filter(|&byte| byte > b' ' && byte != b'#').collect();
        match kind % 3 {
            0 => paths.push([b"/", text].concat()),
            kind => rules.push(Rule { allow: kind == 1, pattern }),
        }
    }
    assert_matchers_agree(&rules, &paths);
});
