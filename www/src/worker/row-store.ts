import type { RowsRequest, RowWindow, SortOrder } from "../protocol/rows.ts";

/** Stores a table in the worker, and returns filtered and sorted windows of its rows. */
export class RowStore<Row extends object> {
  readonly #indices: number[];
  readonly #getRow: (index: number) => Row;
  #cachedOrder: { key: string; indices: number[] } | undefined;

  /** `getRow` creates rows on demand, so that a million row objects are never in memory at once. */
  constructor(indices: number[], getRow: (index: number) => Row) {
    this.#indices = indices;
    this.#getRow = getRow;
  }

  static fromRows<Row extends object>(rows: Row[]): RowStore<Row> {
    return new RowStore([...rows.keys()], (index) => rows[index] as Row);
  }

  getWindow({ start, end, filter, sort }: RowsRequest<Row>): RowWindow<Row> {
    const key = JSON.stringify([filter, sort]);
    if (this.#cachedOrder?.key !== key) {
      const matchingIndices = this.#filterIndices(filter.toLowerCase());
      this.#cachedOrder = { key, indices: this.#sortIndices(matchingIndices, sort) };
    }
    const { indices } = this.#cachedOrder;
    return { start, rows: indices.slice(start, end).map(this.#getRow), rowCount: indices.length };
  }

  #filterIndices(filter: string): number[] {
    const matchesFilter = (cell: unknown): boolean => typeof cell === "string" && cell.toLowerCase().includes(filter);
    if (filter === "") return this.#indices;
    return this.#indices.filter((index) => Object.values(this.#getRow(index)).some(matchesFilter));
  }

  #sortIndices(indices: number[], sort: SortOrder<Row> | null): number[] {
    if (sort === null) return indices;
    const sign = sort.isDescending ? -1 : 1;
    const sortEntries = indices.map((index) => ({ index, key: this.#getRow(index)[sort.key] }));
    sortEntries.sort((a, b) => (a.key < b.key ? -sign : a.key > b.key ? sign : 0));
    return sortEntries.map(({ index }) => index);
  }
}
