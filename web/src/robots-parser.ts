/** The documented API of npm's `robots-parser`, on this engine. `docs/robots-parser.md` lists the differences. */

import { parse, type Robots } from "./base.js";

/** A verdict is `undefined` for a URL that the file does not govern. */
export interface Robot {
  isAllowed(url: string, ua?: string): boolean | undefined;
  /** The negation of `isAllowed`, so it is `true` for a URL that the file does not govern. */
  isDisallowed(url: string, ua?: string): boolean | undefined;
  /** Like `isDisallowed`, but `false` if `ua` only follows the `*` group. */
  isExplicitlyDisallowed(url: string, ua: string): boolean | undefined;
  /** -1 if no rule decides. */
  getMatchingLineNumber(url: string, ua?: string): number;
  getCrawlDelay(ua?: string): number | undefined;
  getSitemaps(): string[];
  getPreferredHost(): string | null;
}

/** The origin substituted for a relative file URL. Such a file governs only relative URLs. */
const PLACEHOLDER_ORIGIN = "https://robots-parser.invalid/";

export default function robotsParser(url: string, robotstxt: string): Robot {
  const fileUrl = String(url ?? "");
  const { robots, hasValidUrl } = parseFile(fileUrl, robotstxt || "");

  function hasNamedGroup(agent: string): boolean {
    return (robots.check("/", agent).agent ?? "*") !== "*";
  }

  /** robots-parser reads `TeaBot nightly` as `TeaBot`. A group for the whole name takes precedence here. */
  function normalizeAgent(ua: string | undefined): string {
    const agent = ua?.trim() || "*";
    const firstWord = agent.includes(" ") ? /^([\w-]+) [^/(]*$/.exec(agent)?.[1] : undefined;
    return firstWord !== undefined && !hasNamedGroup(agent) && hasNamedGroup(firstWord) ? firstWord : agent;
  }

  function isAllowed(target: string, ua?: string): boolean | undefined {
    const targetUrl = String(target);
    if (!hasValidUrl || isRelativeUrl(targetUrl) !== isRelativeUrl(fileUrl)) return undefined;
    const agent = normalizeAgent(ua);
    try {
      return robots.isAllowed(targetUrl, agent);
    } catch {
      // This throws again unless the error was caused by the URL.
      robots.checkAll([targetUrl], agent);
      return undefined;
    }
  }

  return {
    isAllowed,
    isDisallowed: (target, ua) => !isAllowed(target, ua),
    isExplicitlyDisallowed(target, ua) {
      const allowed = isAllowed(target, ua);
      if (allowed === undefined) return undefined;
      const agent = normalizeAgent(ua);
      return !allowed && (agent === "*" || hasNamedGroup(agent));
    },
    getMatchingLineNumber: (target, ua) =>
      (isAllowed(target, ua) !== undefined && robots.checkAll([String(target)], normalizeAgent(ua)).lines[0]) || -1,
    getCrawlDelay: (ua) => robots.crawlDelay(normalizeAgent(ua)) ?? undefined,
    getSitemaps: () => [...robots.sitemapUrls],
    getPreferredHost: () =>
      robots.directives
        .findLast(({ type, status, pattern }) => type === "Host" && status !== "ignored" && pattern)
        ?.pattern.toLowerCase() ?? null,
  };
}

/** A file with an invalid `fileUrl` governs no URL, but still has sitemaps, delays and a preferred host. */
function parseFile(fileUrl: string, source: string): { robots: Robots; hasValidUrl: boolean } {
  try {
    return { robots: parse(source, { url: isRelativeUrl(fileUrl) ? PLACEHOLDER_ORIGIN : fileUrl }), hasValidUrl: true };
  } catch (error) {
    if ((error as { code?: string }).code !== "invalid-file-url") throw error;
    return { robots: parse(source), hasValidUrl: false };
  }
}

function isRelativeUrl(url: string): boolean {
  return !/^\s*[a-z]+:\/\//i.test(url);
}
