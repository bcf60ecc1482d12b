import type { Coverage, CrawlerAccess } from "robotscope";

export type AccessLevel = "everything" | Coverage | "nothing" | "undecided";

interface AccessDisplay {
  symbol: string;
  /** The CSS class that sets the colour. */
  variant: string;
  /** What the crawler can fetch, for a legend or a table cell. */
  label: string;
  /** The predicate of a sentence whose subject is the crawler. */
  description: string;
}

/** In display order, from the most access to the least. */
export const ACCESS_DISPLAY: Record<AccessLevel, AccessDisplay> = {
  everything: { symbol: "●", variant: "allowed", label: "everything", description: "can fetch everything" },
  "most-pages": { symbol: "◕", variant: "info", label: "most pages", description: "can fetch most pages" },
  "few-pages": { symbol: "◔", variant: "warning", label: "few pages", description: "can fetch few pages" },
  "listed-paths": {
    symbol: "◔",
    variant: "warning",
    label: "listed paths only",
    description: "can fetch only the listed paths",
  },
  "home-page": {
    symbol: "○",
    variant: "warning",
    label: "home page only",
    description: "can fetch only the home page",
  },
  "no-pages": {
    symbol: "⊘",
    variant: "blocked",
    label: "no pages",
    description: "cannot fetch any page, only files such as ads.txt",
  },
  nothing: { symbol: "✕", variant: "blocked", label: "nothing", description: "cannot fetch anything" },
  undecided: {
    symbol: "?",
    variant: "ignored",
    label: "undecided",
    description: "is undecided: the proof exceeded the step limit",
  },
};

export function getAccessLevel({ access, coverage, proved }: CrawlerAccess): AccessLevel {
  if (!proved) return "undecided";
  if (access === "some") return coverage;
  return access === "all" ? "everything" : "nothing";
}
