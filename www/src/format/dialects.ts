import type { Dialect, Verdict } from "robotscope";

export const DIALECT_LABELS: Record<Dialect, string> = {
  auto: "Each crawler’s operator",
  google: "Google",
  bing: "Bing",
  yandex: "Yandex",
  rfc9309: "The standard (RFC 9309)",
};

const DIALECT_DESCRIPTIONS: Record<Dialect, string> = {
  auto: "Read as each crawler’s operator reads it.",
  google: "Read as Google reads it.",
  bing: "Read as Bing reads it.",
  yandex: "Read as Yandex reads it.",
  rfc9309: "Read as the standard (RFC 9309) specifies.",
};

export function describeDialect(dialect: Dialect): string {
  return DIALECT_DESCRIPTIONS[dialect];
}

/** Returns the caveat for a result with `unverifiedFallback`, and null for any other result. */
export function describeFallback({
  agent,
  unverifiedFallback,
}: Pick<Verdict, "agent" | "unverifiedFallback">): string | null {
  return unverifiedFallback
    ? `Unverified fallback: the crawler’s operator has not confirmed that it follows the rules for ${agent}.`
    : null;
}
