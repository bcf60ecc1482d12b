import { needsShared, readCorpus } from "../support/data.js";

/** Generates synthetic files from a fixed seed, to detect optimisations that overfit the corpus. */
function generateFiles(fileCount, ruleCount, urlCount, generatePattern) {
  let randomState = 9309;
  const getRandomInteger = (upperBound) => {
    randomState = (Math.imul(randomState, 1664525) + 1013904223) >>> 0;
    return Math.floor((randomState / 2 ** 32) * upperBound);
  };
  const generateSegment = () =>
    ["docs", "de", "produkte", "api", "v2", "größe", "News", "archive", "user_", "tag"][getRandomInteger(10)] +
    (getRandomInteger(3) ? "" : getRandomInteger(500));
  const generatePath = () => Array.from({ length: 1 + getRandomInteger(5) }, () => `/${generateSegment()}`).join("");
  const generateRule = () =>
    `${getRandomInteger(5) ? "Disallow" : "Allow"}: ${generatePattern(generatePath, generateSegment, getRandomInteger)}\r\n`;
  const generateQuery = () => (getRandomInteger(3) ? "" : `?${generateSegment()}=${getRandomInteger(99)}`);
  const generateUrl = () => `https://example.com${generatePath()}${generateQuery()}`;
  return Array.from({ length: fileCount }, () => ({
    robotsUrl: "https://example.com/robots.txt",
    robots: `User-agent: *\r\n${Array.from({ length: ruleCount }, generateRule).join("")}`,
    // The JSON round trip flattens V8 rope strings, so they match strings read from a file.
    urls: JSON.parse(JSON.stringify(Array.from({ length: urlCount }, generateUrl))),
  }));
}

function loadCorpusFiles(name, maxUrlCount = Number.POSITIVE_INFINITY) {
  return readCorpus(name).map((site) => ({
    robotsUrl: new URL("/robots.txt", site.urls[0]).href,
    robots: site.robots,
    urls: site.urls.slice(0, maxUrlCount),
  }));
}

export function createWorkloads() {
  const generatedWorkloads = {
    "generated: small files": generateFiles(300, 20, 50, (generatePath, generateSegment, getRandomInteger) =>
      getRandomInteger(4) ? generatePath() : `/*?${generateSegment()}=`,
    ),
    "generated: 500 rules that start `/*`": generateFiles(
      1,
      500,
      5000,
      (_generatePath, generateSegment) => `/*${generateSegment()}/*${generateSegment()}=`,
    ),
    "generated: 10,000 deep paths": generateFiles(
      1,
      10_000,
      2000,
      (generatePath) => `${generatePath()}${generatePath()}/`,
    ),
  };
  if (needsShared.skip) {
    console.log(`Skipped the corpus: ${needsShared.skip}`);
    return generatedWorkloads;
  }
  return {
    "`sites`, one URL a file": loadCorpusFiles("sites", 1),
    "`sites`, all URLs": loadCorpusFiles("sites"),
    "`wildcards`": loadCorpusFiles("wildcards"),
    "`large`": loadCorpusFiles("large"),
    ...generatedWorkloads,
  };
}

/** Returns one million distinct URLs of about 60 bytes, one per line. */
export function generateMillionUrls() {
  const sections = ["shop", "blog", "search", "cart", "help"];
  return Array.from(
    { length: 1e6 },
    (_, index) =>
      `https://example.com/${sections[index % 5]}/article-number-${index}${index % 3 ? ".html" : "?sort=price"}\n`,
  ).join("");
}

export const SHOP_ROBOTS_TXT =
  "User-agent: *\nDisallow: /cart\nDisallow: /search\nAllow: /search/help\nDisallow: /*?sort=\nDisallow: /*.pdf$\n";
