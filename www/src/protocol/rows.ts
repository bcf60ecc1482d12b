export interface SortOrder<Row> {
  key: keyof Row;
  isDescending: boolean;
}

export interface RowsRequest<Row> {
  start: number;
  end: number;
  filter: string;
  sort: SortOrder<Row> | null;
}

export interface RowWindow<Row> {
  start: number;
  rows: Row[];
  /** The number of rows that match `filter`. */
  rowCount: number;
}
