//! The crawlers, one to a line. Unless its line says otherwise, a crawler obeys robots.txt, falls
//! back to `*`, and its operator says nothing of Crawl-delay.

use super::crawler::Claim::{No, Partly, Unknown, Yes};
use super::crawler::Purpose::*;
use super::crawler::{Crawler, define_crawler};

const GOOGLE_COMMON: &str = "https://developers.google.com/crawling/docs/crawlers-fetchers/google-common-crawlers";
const GOOGLE_SPECIAL: &str =
    "https://developers.google.com/crawling/docs/crawlers-fetchers/google-special-case-crawlers";
const GOOGLE_FETCHERS: &str =
    "https://developers.google.com/crawling/docs/crawlers-fetchers/google-user-triggered-fetchers";
const OPENAI: &str = "https://developers.openai.com/api/docs/bots";
const ANTHROPIC: &str = "https://support.claude.com/en/articles/8896518-does-anthropic-crawl-data-from-the-web-and-how-can-site-owners-block-the-crawler";
const META: &str = "https://developers.facebook.com/docs/sharing/webmasters/web-crawlers";
const AMAZON: &str = "https://developer.amazon.com/amazonbot";
const MISTRAL: &str = "https://docs.mistral.ai/robots";
const APPLE: &str = "https://support.apple.com/en-us/119829";
const PERPLEXITY: &str = "https://docs.perplexity.ai/guides/bots";
const YANDEX_AGENTS: &str = "https://yandex.com/support/webmaster/en/robot-workings/user-agent";
const YANDEX_ROBOTS: &str = "https://yandex.ru/support/webmaster/robot-workings/check-yandex-robots.html?lang=en";
const YANDEX_PARSER: &str = "https://github.com/ydb-platform/ydb/blob/22f8ae0e3f5d68b92aecccdf96c1d841a0334311/library/cpp/robots_txt/robotstxtcfg/user_agents.h";
const BAIDU: &str = "https://www.baidu.com/search/spider.html";
const AI_ROBOTS_LIST: &str = "https://github.com/ai-robots-txt/ai.robots.txt";
const AHREFS: &str = "https://ahrefs.com/robot";

/// Every known crawler, by purpose.
#[rustfmt::skip]
pub const CRAWLERS: &[Crawler] = &[
    define_crawler("Googlebot", "Google", Search).with_crawl_delay(No).with_verified_source(GOOGLE_COMMON),
    define_crawler("Googlebot-Image", "Google", Search).with_fallbacks(&["Googlebot"]).with_crawl_delay(No).with_verified_source(GOOGLE_COMMON),
    define_crawler("Googlebot-Video", "Google", Search).with_fallbacks(&["Googlebot"]).with_crawl_delay(No).with_verified_source(GOOGLE_COMMON),
    define_crawler("Googlebot-News", "Google", Search).with_fallbacks(&["Googlebot"]).with_crawl_delay(No).with_verified_source(GOOGLE_COMMON),
    define_crawler("Storebot-Google", "Google", Search).with_obedience(Partly).with_crawl_delay(No).with_verified_source("https://developers.google.com/crawling/docs/changelog"),
    define_crawler("bingbot", "Microsoft", Search).with_fallbacks(&["msnbot"]).with_crawl_delay(Yes).with_reported_source("https://blogs.bing.com/webmaster/2012/05/03/to-crawl-or-not-to-crawl-that-is-bingbots-question"),
    define_crawler("YandexBot", "Yandex", Search).with_fallbacks(&["Yandex"]).with_crawl_delay(No).with_verified_source(YANDEX_AGENTS),
    define_crawler("Baiduspider", "Baidu", Search).with_verified_source("https://www.baidu.com/search/robots_english.html"),
    define_crawler("DuckDuckBot", "DuckDuckGo", Search).with_verified_source("https://duckduckgo.com/duckduckgo-help-pages/results/duckduckbot"),
    define_crawler("Applebot", "Apple", Search).with_fallbacks(&["Googlebot"]).with_crawl_delay(No).with_verified_source(APPLE),
    define_crawler("Slurp", "Yahoo", Search).with_crawl_delay(Yes).with_verified_source("http://help.yahoo.com/l/us/yahoo/search/webcrawler/slurp-03.html"),
    define_crawler("Yeti", "Naver", Search).with_reported_source("https://searchadvisor.naver.com/guide/seo-basic-robots"),
    define_crawler("SeznamBot", "Seznam", Search).with_verified_source("https://o-seznam.cz/napoveda/vyhledavani/en/crawling-control"),
    define_crawler("PetalBot", "Huawei", Search).with_verified_source("https://aspiegel.com/petalbot"),
    define_crawler("MojeekBot", "Mojeek", Search).with_crawl_delay(No).with_verified_source("https://www.mojeek.com/bot.html"),
    define_crawler("Kagibot", "Kagi", Search).with_fallbacks(&["Googlebot"]).with_verified_source("https://kagi.com/bot"),
    define_crawler("YandexImages", "Yandex", Search).with_fallbacks(&["Yandex"]).with_crawl_delay(No).with_verified_source(YANDEX_AGENTS),
    define_crawler("YandexVideo", "Yandex", Search).with_fallbacks(&["Yandex"]).with_crawl_delay(No).with_verified_source(YANDEX_AGENTS),
    define_crawler("YandexMedia", "Yandex", Search).with_fallbacks(&["Yandex"]).with_crawl_delay(No).with_verified_source(YANDEX_AGENTS),
    define_crawler("YandexBlogs", "Yandex", Search).with_fallbacks(&["Yandex"]).with_crawl_delay(No).with_verified_source(YANDEX_AGENTS),
    define_crawler("YandexMobileBot", "Yandex", Search).without_wildcard_fallback().with_crawl_delay(No).with_verified_source(YANDEX_ROBOTS),
    define_crawler("YandexFavicons", "Yandex", Search).without_wildcard_fallback().with_crawl_delay(No).with_verified_source(YANDEX_PARSER),
    define_crawler("YandexVideoParser", "Yandex", Search).without_wildcard_fallback().with_crawl_delay(No).with_verified_source(YANDEX_PARSER),
    define_crawler("Baiduspider-image", "Baidu", Search).with_fallbacks(&["Baiduspider"]).with_reported_source(BAIDU),
    define_crawler("Baiduspider-video", "Baidu", Search).with_fallbacks(&["Baiduspider"]).with_reported_source(BAIDU),
    define_crawler("Baiduspider-news", "Baidu", Search).with_fallbacks(&["Baiduspider"]).with_reported_source(BAIDU),

    define_crawler("GPTBot", "OpenAI", AiTraining).with_verified_source(OPENAI),
    define_crawler("ClaudeBot", "Anthropic", AiTraining).with_crawl_delay(Yes).with_verified_source(ANTHROPIC),
    define_crawler("meta-externalagent", "Meta", AiTraining).with_verified_source(META),
    define_crawler("Amazonbot", "Amazon", AiTraining).with_crawl_delay(No).with_verified_source(AMAZON),
    define_crawler("MistralAI-Training", "Mistral AI", AiTraining).with_reported_source(MISTRAL),
    define_crawler("Bytespider", "ByteDance", AiTraining).with_obedience(Unknown).with_reported_source("https://github.com/ai-robots-txt/ai.robots.txt"),
    define_crawler("AI2Bot", "Allen Institute for AI", AiTraining).with_obedience(Unknown).with_reported_source("https://allenai.org/crawler"),
    define_crawler("CCBot", "Common Crawl", AiTraining).with_crawl_delay(Yes).with_verified_source("https://commoncrawl.org/faq"),
    define_crawler("anthropic-ai", "Anthropic (legacy token)", AiTraining).with_obedience(Unknown).without_opt_out_requirement().with_reported_source(AI_ROBOTS_LIST),
    define_crawler("omgili", "Webz.io (legacy token)", AiTraining).without_opt_out_requirement().with_reported_source("https://webz.io/blog/web-data/what-is-the-omgili-bot-and-why-is-it-crawling-your-website/"),
    define_crawler("FacebookBot", "Meta", AiTraining).without_opt_out_requirement().with_reported_source("https://developers.facebook.com/docs/sharing/bot/"),
    define_crawler("omgilibot", "Webz.io (legacy token)", AiTraining).without_opt_out_requirement().with_reported_source("https://webz.io/blog/web-data/what-is-the-omgili-bot-and-why-is-it-crawling-your-website/"),
    define_crawler("Timpibot", "Timpi", AiTraining).with_obedience(Unknown).without_opt_out_requirement().with_reported_source(AI_ROBOTS_LIST),
    define_crawler("FriendlyCrawler", "Unknown", AiTraining).with_obedience(Unknown).without_opt_out_requirement().with_reported_source(AI_ROBOTS_LIST),
    define_crawler("img2dataset", "Open-source tool", AiTraining).with_obedience(Unknown).without_opt_out_requirement().with_reported_source("https://github.com/rom1504/img2dataset"),
    define_crawler("VelenPublicWebCrawler", "Velen", AiTraining).without_opt_out_requirement().with_reported_source("https://velen.io"),
    define_crawler("cohere-training-data-crawler", "Cohere (token not documented)", AiTraining).with_obedience(Unknown).without_opt_out_requirement().with_reported_source("https://docs.cohere.com/docs/cohere-web-crawlers"),
    define_crawler("Webzio-Extended", "Webz.io", AiTraining).with_obedience(Unknown).without_opt_out_requirement().with_reported_source("https://webz.io/blog/company/from-omgilibot-to-the-webzbot-duo-a-powerful-leap-for-ethical-and-comprehensive-data-collection/"),
    define_crawler("Ai2Bot-Dolma", "Allen Institute for AI", AiTraining).with_obedience(Unknown).without_opt_out_requirement().with_reported_source("https://allenai.org/crawler"),
    define_crawler("ICC-Crawler", "NICT", AiTraining).without_opt_out_requirement().with_reported_source("http://ucri.nict.go.jp/en/icccrawler.html"),
    define_crawler("PanguBot", "Huawei", AiTraining).with_obedience(Unknown).without_opt_out_requirement().with_reported_source(AI_ROBOTS_LIST),
    define_crawler("aiHitBot", "aiHit", AiTraining).without_opt_out_requirement().with_reported_source("https://www.aihitdata.com/about"),
    define_crawler("Cotoyogi", "ROIS", AiTraining).without_opt_out_requirement().with_reported_source("https://ds.rois.ac.jp/en_center8/en_crawler/"),
    define_crawler("DeepSeekBot", "DeepSeek", AiTraining).with_obedience(Unknown).without_opt_out_requirement().with_reported_source(AI_ROBOTS_LIST),
    define_crawler("TikTokSpider", "ByteDance", AiTraining).with_obedience(Unknown).without_opt_out_requirement().with_reported_source(AI_ROBOTS_LIST),
    define_crawler("SBIntuitionsBot", "SB Intuitions", AiTraining).without_opt_out_requirement().with_reported_source("https://www.sbintuitions.co.jp/en/bot/"),

    define_crawler("OAI-SearchBot", "OpenAI", AiSearch).with_verified_source(OPENAI),
    define_crawler("Claude-SearchBot", "Anthropic", AiSearch).with_crawl_delay(Yes).with_verified_source(ANTHROPIC),
    define_crawler("PerplexityBot", "Perplexity", AiSearch).with_verified_source(PERPLEXITY),
    define_crawler("meta-webindexer", "Meta", AiSearch).with_verified_source(META),
    define_crawler("Amzn-SearchBot", "Amazon", AiSearch).with_crawl_delay(No).with_reported_source(AMAZON),
    define_crawler("DuckAssistBot", "DuckDuckGo", AiSearch).with_verified_source("https://duckduckgo.com/duckduckgo-help-pages/results/duckassistbot"),
    define_crawler("MistralAI-Index", "Mistral AI", AiSearch).with_reported_source(MISTRAL),
    define_crawler("YouBot", "You.com", AiSearch).with_crawl_delay(Yes).with_reported_source("https://docs.you.com/youbot"),
    define_crawler("YandexAdditionalBot", "Yandex", AiSearch).without_wildcard_fallback().with_crawl_delay(No).with_reported_source("https://yandex.com/support/webmaster/en/yandex-ai"),
    define_crawler("Google-CloudVertexBot", "Google", AiSearch).with_fallbacks(&["Googlebot"]).with_crawl_delay(No).with_verified_source(GOOGLE_COMMON),
    define_crawler("YandexAdditional", "Yandex", AiSearch).without_wildcard_fallback().with_crawl_delay(No).with_reported_source("https://yandex.com/support/webmaster/en/yandex-ai"),
    define_crawler("bedrockbot", "Amazon", AiSearch).with_reported_source("https://docs.aws.amazon.com/bedrock/latest/userguide/webcrawl-data-source-connector.html"),

    define_crawler("ChatGPT-User", "OpenAI", AiUser).with_obedience(Partly).with_verified_source(OPENAI),
    define_crawler("Claude-User", "Anthropic", AiUser).with_crawl_delay(Yes).with_verified_source(ANTHROPIC),
    define_crawler("Perplexity-User", "Perplexity", AiUser).without_wildcard_fallback().with_obedience(No).with_verified_source(PERPLEXITY),
    define_crawler("meta-externalfetcher", "Meta", AiUser).with_obedience(Partly).with_verified_source(META),
    define_crawler("Amzn-User", "Amazon", AiUser).with_obedience(Partly).with_crawl_delay(No).with_reported_source(AMAZON),
    define_crawler("MistralAI-User", "Mistral AI", AiUser).with_reported_source(MISTRAL),
    define_crawler("Google-Agent", "Google", AiUser).without_wildcard_fallback().with_obedience(No).with_crawl_delay(No).with_verified_source(GOOGLE_FETCHERS),
    define_crawler("Google-GeminiNotebook", "Google", AiUser).without_wildcard_fallback().with_obedience(No).with_crawl_delay(No).with_reported_source(GOOGLE_FETCHERS),
    define_crawler("Claude-Web", "Anthropic (legacy token)", AiUser).with_obedience(Unknown).with_reported_source(AI_ROBOTS_LIST),
    define_crawler("cohere-ai", "Cohere (token not documented)", AiUser).with_obedience(Unknown).with_reported_source("https://docs.cohere.com/docs/cohere-web-crawlers"),

    define_crawler("Google-Extended", "Google", ControlOnly).with_crawl_delay(No).with_verified_source(GOOGLE_COMMON),
    define_crawler("Applebot-Extended", "Apple", ControlOnly).with_crawl_delay(No).with_verified_source(APPLE),

    define_crawler("AdsBot-Google", "Google", Ads).without_wildcard_fallback().with_crawl_delay(No).with_verified_source(GOOGLE_SPECIAL),
    define_crawler("AdsBot-Google-Mobile", "Google", Ads).without_wildcard_fallback().with_crawl_delay(No).with_verified_source(GOOGLE_SPECIAL),
    define_crawler("Mediapartners-Google", "Google", Ads).without_wildcard_fallback().with_crawl_delay(No).with_reported_source(GOOGLE_SPECIAL),
    define_crawler("AdIdxBot", "Microsoft", Ads).without_wildcard_fallback().with_reported_source("https://github.com/bart-turczynski/robotstxtr"),
    define_crawler("OAI-AdsBot", "OpenAI", Ads).with_obedience(Unknown).with_verified_source(OPENAI),
    define_crawler("meta-externalads", "Meta", Ads).with_verified_source(META),
    define_crawler("YandexDirect", "Yandex", Ads).without_wildcard_fallback().with_crawl_delay(No).with_reported_source(YANDEX_PARSER),
    define_crawler("YaDirectFetcher", "Yandex", Ads).without_wildcard_fallback().with_obedience(No).with_crawl_delay(No).with_reported_source(YANDEX_ROBOTS),
    define_crawler("Baiduspider-ads", "Baidu", Ads).without_wildcard_fallback().with_obedience(No).with_reported_source(BAIDU),
    define_crawler("Baiduspider-cpro", "Baidu", Ads).without_wildcard_fallback().with_obedience(No).with_reported_source(BAIDU),
    define_crawler("AmazonAdBot", "Amazon", Ads).with_obedience(Partly).with_crawl_delay(Yes).with_verified_source("https://adbot.amazon.com"),

    define_crawler("AhrefsBot", "Ahrefs", Seo).with_crawl_delay(Yes).with_verified_source(AHREFS),
    define_crawler("AhrefsSiteAudit", "Ahrefs", Seo).with_obedience(Partly).with_crawl_delay(Yes).with_verified_source(AHREFS),
    define_crawler("SemrushBot", "Semrush", Seo).with_crawl_delay(Yes).with_reported_source("https://www.semrush.com/bot/"),
    define_crawler("MJ12bot", "Majestic", Seo).with_crawl_delay(Yes).with_verified_source("https://mj12bot.com"),
    define_crawler("dotbot", "Moz", Seo).with_verified_source("https://moz.com/help/guides/moz-procedures/what-is-rogerbot"),
    define_crawler("rogerbot", "Moz", Seo).with_verified_source("https://moz.com/help/moz-procedures/crawlers/rogerbot"),
    define_crawler("DataForSeoBot", "DataForSEO", Seo).with_obedience(Unknown).with_reported_source("https://dataforseo.com/dataforseo-bot"),

    define_crawler("facebookexternalhit", "Meta", SocialPreview).with_obedience(Partly).with_verified_source(META),
    define_crawler("Twitterbot", "X", SocialPreview).with_reported_source("https://developer.x.com/en/docs/x-for-websites/cards/guides/troubleshooting-cards"),
    define_crawler("LinkedInBot", "LinkedIn", SocialPreview).with_obedience(Unknown),
    define_crawler("Pinterestbot", "Pinterest", SocialPreview).with_verified_source("https://help.pinterest.com/en/business/article/pinterest-crawler"),
    define_crawler("Slackbot-LinkExpanding", "Slack", SocialPreview).without_wildcard_fallback().with_obedience(No).with_crawl_delay(No).with_reported_source("https://api.slack.com/robots"),

    define_crawler("archive.org_bot", "Internet Archive", Archive).with_obedience(Unknown),
    define_crawler("ia_archiver", "Internet Archive (legacy token)", Archive).with_obedience(Unknown),

    define_crawler("Google-InspectionTool", "Google", Other).with_fallbacks(&["Googlebot"]).with_crawl_delay(No).with_verified_source(GOOGLE_COMMON),
    define_crawler("GoogleOther", "Google", Other).with_crawl_delay(No).with_verified_source(GOOGLE_COMMON),
    define_crawler("APIs-Google", "Google", Other).without_wildcard_fallback().with_crawl_delay(No).with_verified_source(GOOGLE_SPECIAL),
    define_crawler("FeedFetcher-Google", "Google", Other).without_wildcard_fallback().with_obedience(No).with_crawl_delay(No).with_verified_source(GOOGLE_FETCHERS),
    define_crawler("Diffbot", "Diffbot", Other).with_obedience(Partly).with_crawl_delay(Yes).with_reported_source("https://www.diffbot.com/docs/crawl/faq/robots-txt"),
    define_crawler("ImagesiftBot", "ImageSift (Hive)", Other).with_fallbacks(&["Googlebot"]).with_crawl_delay(Yes).with_verified_source("https://imagesift.com/about"),
    define_crawler("GoogleOther-Image", "Google", Other).with_fallbacks(&["GoogleOther"]).with_crawl_delay(No).with_verified_source(GOOGLE_COMMON),
    define_crawler("GoogleOther-Video", "Google", Other).with_fallbacks(&["GoogleOther"]).with_crawl_delay(No).with_verified_source(GOOGLE_COMMON),
    define_crawler("Google-Safety", "Google", Other).without_wildcard_fallback().with_obedience(No).with_crawl_delay(No).with_reported_source(GOOGLE_SPECIAL),
    define_crawler("YandexWebmaster", "Yandex", Other).with_fallbacks(&["Yandex"]).with_crawl_delay(No).with_verified_source(YANDEX_AGENTS),
    define_crawler("YandexPagechecker", "Yandex", Other).with_fallbacks(&["Yandex"]).with_crawl_delay(No).with_verified_source(YANDEX_AGENTS),
    define_crawler("YandexCalendar", "Yandex", Other).without_wildcard_fallback().with_crawl_delay(No).with_verified_source(YANDEX_ROBOTS),
    define_crawler("YandexAccessibilityBot", "Yandex", Other).without_wildcard_fallback().with_crawl_delay(No).with_verified_source(YANDEX_PARSER),
    define_crawler("YandexScreenshotBot", "Yandex", Other).without_wildcard_fallback().with_crawl_delay(No).with_verified_source(YANDEX_PARSER),
    define_crawler("YandexMetrika", "Yandex", Other).without_wildcard_fallback().with_obedience(Partly).with_crawl_delay(No).with_reported_source(YANDEX_ROBOTS),
    define_crawler("iTMS", "Apple", Other).without_wildcard_fallback().with_obedience(No).with_crawl_delay(No).with_reported_source(APPLE),
    define_crawler("AwarioSmartBot", "Awario", Other).with_obedience(Unknown).with_reported_source("https://awario.com/bots.html"),
    define_crawler("AwarioRssBot", "Awario", Other).with_obedience(Unknown).with_reported_source("https://awario.com/bots.html"),
];
