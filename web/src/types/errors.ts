import type { ErrorCode } from "./generated.js";

/** Every error that this package creates. `code` is stable between releases, and `message` is not. */
export interface RobotscopeError extends Error {
  code: ErrorCode;
}
