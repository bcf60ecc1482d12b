import type { Plan, Preset } from "robotscope";

/** The form fields of one group. List fields contain one value per line. */
export type GroupForm = Record<"userAgents" | "disallow" | "allow" | "crawlDelay", string>;

export const EMPTY_GROUP: GroupForm = { userAgents: "", disallow: "", allow: "", crawlDelay: "" };

function splitNonBlankLines(text: string): string[] {
  return text.split("\n").filter((line) => line.trim() !== "");
}

export function convertPresetToForm({ plan }: Preset): GroupForm[] {
  return plan.groups.map(({ userAgents, disallow, allow }) => ({
    ...EMPTY_GROUP,
    userAgents: userAgents.join("\n"),
    disallow: disallow.join("\n"),
    allow: allow.join("\n"),
  }));
}

function parseDelayField(text: string): number | null {
  if (text === "") return null;
  if (Number.isFinite(Number(text))) return Number(text);
  throw new Error(`expected the delay to be a number of seconds, such as 1.5, got "${text}"`);
}

/** Throws if a delay field is not a number. */
export function convertFormToPlan(groups: GroupForm[], sitemaps: string): Plan {
  return {
    groups: groups.map(({ userAgents, disallow, allow, crawlDelay }) => ({
      userAgents: splitNonBlankLines(userAgents),
      disallow: splitNonBlankLines(disallow),
      allow: splitNonBlankLines(allow),
      crawlDelay: parseDelayField(crawlDelay.trim()),
    })),
    sitemaps: splitNonBlankLines(sitemaps),
  };
}
