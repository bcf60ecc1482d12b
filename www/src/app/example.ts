export const EXAMPLE_ROBOTS_TXT = `# A small shop
User-agent: *
Disallow: /cart
Disallow: /search
Disallow: /*?sort=
Allow: /search/help

# No AI training
User-agent: GPTBot
User-agent: ClaudeBot
Disallow: /

Sitemap: https://example.com/sitemap.xml
`;
