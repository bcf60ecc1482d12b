#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok((urls, report)) = robotscope_tests::data::read_list(bytes, None) {
        assert_eq!(urls.len(), report.count);
        assert!(urls.iter().all(|url| !url.is_empty() && !url.contains('\n')));
        assert!(report.pathless_request_count <= report.skipped && report.other_origin_count <= report.count);
        assert_eq!(report.first_invalid_row.is_some(), report.skipped > report.pathless_request_count);
        // Expectation columns can make a list invalid, but never change its URLs.
        let mut record_urls = Vec::new();
        let result = robotscope::lists::read_records(bytes, None, |record| {
            _ = record.request.map(|request| request.parse_fields());
            _ = record.cells.map(|cells| cells.iter().count());
            record_urls.push(record.url.to_owned());
            Ok(())
        });
        assert!(result.is_err() || record_urls == urls);
    }
});
