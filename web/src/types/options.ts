import type { Dialect } from "./generated.js";

/** A robots.txt. Prefer bytes: crawlers read bytes, and decoding can hide an encoding error. */
export type Source = string | Uint8Array;

export interface Options {
  /** The file's absolute URL. With it, URLs on other origins get no verdict. */
  url?: string;
  /** The HTTP status of the last response, after redirects. The default is 200. */
  status?: number;
  /** The default is `DEFAULT_DIALECT`. */
  dialect?: Dialect;
}

/** The kinds of fix to apply in addition to the safe ones. */
export interface FixOptions {
  intent?: boolean;
  /** Pass only the findings that the user selected. */
  manual?: boolean;
}

export interface FixAllOptions extends Options {
  /** Also apply the intent fixes. */
  intent?: boolean;
  /** The codes of findings to leave unfixed. */
  ignore?: string[];
}

export interface FindingsCsvOptions extends Options {
  /** The value of the `Source` column. The default is `robots.txt`. */
  name?: string;
}

export interface DiffOptions {
  dialect?: Dialect;
  beforeStatus?: number;
  afterStatus?: number;
}
