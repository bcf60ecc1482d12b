//! Every check, in the order of the manual.

/// Invokes the macro `$callback` with the list of checks, each as `module::Type`.
macro_rules! with_registry {
    ($callback:ident) => {
        $callback! {
            "The file" {
                server_error::ServerError,
                too_many_redirects::TooManyRedirects,
                access_denied_status::AccessDeniedStatus,
                file_not_served::FileNotServed,
                not_at_root::NotAtRoot,
                wrong_content_type::WrongContentType,
                not_plain_text::NotPlainText,
                utf_16::Utf16,
                html_body::HtmlBody,
                invalid_utf8::InvalidUtf8,
                too_large::TooLarge,
                near_size_limit::NearSizeLimit,
                line_too_long::LineTooLong,
                invisible_character::InvisibleCharacter,
                audit_incomplete::AuditIncomplete,
            }
            "Lines" {
                template_placeholder::TemplatePlaceholder,
                invalid_line::InvalidLine,
                misspelt_directive::MisspeltDirective,
                missing_colon::MissingColon,
                unknown_directive::UnknownDirective,
                unsupported_directive::UnsupportedDirective,
                invalid_extension_value::InvalidExtensionValue,
                several_directives_on_line::SeveralDirectivesOnLine,
                dialects_differ::DialectsDiffer,
                engines_differ::EnginesDiffer,
            }
            "Groups" {
                rule_outside_group::RuleOutsideGroup,
                accidental_group_merge::AccidentalGroupMerge,
                search_and_ai_share_block::SearchAndAiShareBlock,
                named_group_drops_star_rules::NamedGroupDropsStarRules,
                split_group::SplitGroup,
                managed_block::ManagedBlock,
                empty_group::EmptyGroup,
                invalid_agent::InvalidAgent,
                agent_truncated::AgentTruncated,
                agent_typo::AgentTypo,
                retired_agent::RetiredAgent,
            }
            "Rules" {
                blocks_everything::BlocksEverything,
                blocks_most_pages::BlocksMostPages,
                blocks_home_page::BlocksHomePage,
                blocks_search_product::BlocksSearchProduct,
                blocks_assets::BlocksAssets,
                blocks_link_previews::BlocksLinkPreviews,
                exposes_sensitive_path::ExposesSensitivePath,
                path_without_slash::PathWithoutSlash,
                absolute_url_in_rule::AbsoluteUrlInRule,
                hash_in_path::HashInPath,
                space_in_path::SpaceInPath,
                regex_syntax::RegexSyntax,
                route_parameter::RouteParameter,
                misplaced_dollar::MisplacedDollar,
                allow_disallow_tie::AllowDisallowTie,
                duplicate_rule::DuplicateRule,
                redundant_rule::RedundantRule,
                overridden_rule::OverriddenRule,
                broad_prefix::BroadPrefix,
                broad_wildcard::BroadWildcard,
            }
            "Crawl-delay" {
                invalid_crawl_delay::InvalidCrawlDelay,
                long_crawl_delay::LongCrawlDelay,
                crawl_delay_ignored::CrawlDelayIgnored,
            }
            "Sitemaps" {
                sitemap_not_absolute::SitemapNotAbsolute,
                sitemap_blocked::SitemapBlocked,
                sitemap_unreachable::SitemapUnreachable,
                sitemap_not_https::SitemapNotHttps,
                sitemap_double_slash::SitemapDoubleSlash,
                sitemap_staging_host::SitemapStagingHost,
                sitemap_other_host::SitemapOtherHost,
                duplicate_sitemap::DuplicateSitemap,
                no_sitemap::NoSitemap,
            }
            "AI crawlers" {
                ai_training_partly_blocked::AiTrainingPartlyBlocked,
                ai_search_blocked::AiSearchBlocked,
                agent_ignores_robots::AgentIgnoresRobots,
            }
        }
    };
}
