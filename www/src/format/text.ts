export function formatNumber(value: number): string {
  return value.toLocaleString("en");
}

export function formatCount(value: number, noun: string): string {
  return `${formatNumber(value)} ${noun}${value === 1 ? "" : "s"}`;
}

export function capitalizeText(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Appends a full stop, unless `message` already ends in `.`, `?` or `!`. */
export function terminateSentence(message: string): string {
  return /[.?!]$/.test(message) ? message : `${message}.`;
}

export function formatSentence(message: string): string {
  return terminateSentence(capitalizeText(message));
}
