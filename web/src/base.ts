export * from "./api/parse.js";
export type * from "./types/errors.js";
export type * from "./types/generated.js";
export { DEFAULT_DIALECT, DIALECTS, URL_FILTERS, URL_OUTCOMES } from "./types/generated.js";
export type * from "./types/options.js";
export type * from "./types/robots.js";
