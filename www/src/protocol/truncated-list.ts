/**
 * The first `items` of a list of `totalCount` elements. Truncation bounds rendering time; downloads are not
 * truncated.
 */
export interface TruncatedList<T> {
  items: T[];
  totalCount: number;
}

export function truncateList<T>(list: T[], maxCount = 100): TruncatedList<T> {
  return { items: list.slice(0, maxCount), totalCount: list.length };
}
