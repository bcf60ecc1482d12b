/** Returns `lineCount` newline-terminated lines, each from `formatLine(index)`. */
export function generateLines(lineCount, formatLine) {
  return Array.from({ length: lineCount }, (_, index) => `${formatLine(index)}\n`).join("");
}

const LONG_PATH = `/${"a".repeat(1999)}`;

/** Pathological files, each with a 2,000-byte URL and the expected verdict for `bot7`. */
export const worstCases = {
  "10,000 agents sharing 10,000 rules": {
    source:
      generateLines(10_000, (index) => `User-agent: bot${index}`) +
      generateLines(10_000, (index) => `Disallow: /${index}/`),
    url: `/9999${LONG_PATH}`.slice(0, 2000),
    allowed: false,
  },
  "18,000 rules like `/*aaaa*aaaa*17`": {
    source: `User-agent: *\n${generateLines(18_000, (index) => `Disallow: /*aaaa*aaaa*${index}`)}`,
    url: LONG_PATH,
    allowed: true,
  },
  "18,000 rules that nearly match at every byte": {
    source: `User-agent: *\n${generateLines(18_000, (index) => `Disallow:/*aaaaaaaaa${index.toString(36)}za`)}`,
    url: LONG_PATH,
    allowed: true,
  },
  "one rule with 500 wildcards": {
    source: `User-agent: *\nDisallow: /${"*a".repeat(500)}$\n`,
    url: LONG_PATH,
    allowed: false,
  },
  "one 500 KB line": { source: `User-agent: *\nDisallow: /${"*a".repeat(250_000)}\n`, url: LONG_PATH, allowed: true },
  "70,000 misspelt lines": { source: `User-agent: *\n${"Dsalw:\n".repeat(70_000)}`, url: LONG_PATH, allowed: true },
};
