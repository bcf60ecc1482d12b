import type { CrawlerAccess } from "robotscope";

export type Category = CrawlerAccess["category"];

/** Display labels, in display order. */
export const CATEGORY_LABELS: Record<Category, string> = {
  search: "Search",
  "ai-training": "AI training",
  "ai-search": "AI search",
  "ai-user": "Fetches for an AI’s user",
  "social-preview": "Link previews",
  ads: "Ads",
  seo: "SEO tools",
  archive: "Archives",
  other: "Other",
};
