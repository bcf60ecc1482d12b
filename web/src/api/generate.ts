import * as bindings from "../../generated/analysis.js";
import { withFiles } from "../engine/analysis.js";
import type { Dialect, Preset, PresetName, Purpose } from "../types/generated.js";
import type { Source } from "../types/options.js";
import {
  createArgumentError,
  validateArray,
  validateChoice,
  validateFile,
  validateOptions,
  validateString,
} from "./arguments.js";
import { convertToSourceType } from "./source.js";

export interface PlannedGroup {
  /** Crawlers' names, or `*`. */
  userAgents: string[];
  /** Patterns that start with `/` or `*`. */
  allow?: string[];
  disallow?: string[];
  crawlDelay?: number | null;
}

export interface Plan {
  /** Its groups come first. */
  preset?: PresetName;
  groups?: PlannedGroup[];
  sitemaps?: string[];
}

/** The templates for `Plan.preset`. */
export function presets(): Preset[] {
  return withFiles([], bindings.list_presets);
}

/** Generates a robots.txt. Throws for a value that crawlers would not read as given, such as a line break or two paths. */
export function generate(plan: Plan): string {
  const { preset, groups = [], sitemaps = [] } = validateOptions(plan, ["preset", "groups", "sitemaps"]);
  if (preset !== undefined) {
    const names = presets().map(({ name }) => name);
    if (!names.includes(preset)) throw createArgumentError("the preset", `one of ${names.join(", ")}`, preset);
  }
  validateArray("the groups", "an array", groups);
  for (const group of groups) validateOptions(group, ["userAgents", "allow", "disallow", "crawlDelay"]);
  return withFiles([], () => bindings.generate_file(preset, { groups, sitemaps }));
}

export interface AccessChange {
  /** `block` disallows the whole site. `allow` reverts that, or else overrides a rule that blocks the whole site. */
  access: "allow" | "block";
  crawlers?: string[];
  /** Every known crawler with this purpose. `ai-training` includes the names that only control it. */
  purpose?: Purpose;
  dialect?: Dialect;
}

/** Edits a file so that crawlers are allowed or blocked. Comments are preserved. */
export function setAccess(source: string, change: AccessChange): string;
export function setAccess(source: Uint8Array, change: AccessChange): Uint8Array;
export function setAccess(source: Source, change: AccessChange): Source;
export function setAccess(source: Source, change: AccessChange): Source {
  const {
    access,
    crawlers = [],
    purpose,
    dialect,
  } = validateOptions(change, ["access", "crawlers", "purpose", "dialect"]);
  validateChoice("the access", ["allow", "block"], access);
  validateArray("the crawlers", "an array of names", crawlers);
  const edited = withFiles([validateFile(source, { dialect })], (slot) => {
    const purposeCrawlers =
      purpose === undefined ? [] : bindings.list_crawlers_for_purpose(validateString("the purpose", purpose));
    if (purposeCrawlers === undefined)
      throw createArgumentError("the purpose", 'one that crawlerAccess gives, such as "ai-training"', purpose);
    return bindings.set_access(
      slot,
      [...crawlers.map((name) => validateString("each crawler", name)), ...purposeCrawlers],
      access === "allow",
    );
  });
  return convertToSourceType(source, edited);
}
