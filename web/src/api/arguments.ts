/** Validates the types of arguments. Core validates their values. */

import type { FileInput } from "../engine/file-input.js";
import type { RobotscopeError } from "../types/errors.js";
import { DEFAULT_DIALECT, DIALECTS } from "../types/generated.js";
import type { Options, Source } from "../types/options.js";

export function createArgumentError(name: string, expected: string, actual: unknown): RobotscopeError {
  const error = new TypeError(`expected ${name} to be ${expected}, got ${describeValue(actual)}`);
  return Object.assign(error, { code: "invalid-argument" as const });
}

function describeValue(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 80));
  return Object(value) === value ? `a value of type ${getTypeName(value)}` : String(value);
}

/** Unlike `instanceof`, this also works for values from another realm, such as an iframe. */
function getTypeName(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

export function validateArray<T>(name: string, expected: string, value: readonly T[]): readonly T[] {
  if (Array.isArray(value)) return value;
  throw createArgumentError(name, expected, value);
}

/** Returns the index of `value` in `choices`. */
export function validateChoice(name: string, choices: readonly unknown[], value: unknown): number {
  const index = choices.indexOf(value);
  if (index >= 0) return index;
  throw createArgumentError(name, choices.map(describeValue).join(" or "), value);
}

export function validateString(name: string, value: unknown): string {
  if (typeof value === "string") return value;
  throw createArgumentError(name, "a string", value);
}

export function validateBoolean(name: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw createArgumentError(name, "true or false", value);
}

export function validateSource(source: Source): Source {
  if (typeof source === "string" || (ArrayBuffer.isView(source) && getTypeName(source) === "Uint8Array")) return source;
  throw createArgumentError("the source", "a string or a Uint8Array", source);
}

/** A misspelt option would silently change verdicts, so unknown names are rejected. */
export function validateOptions<T extends object>(options: T | undefined, knownNames: readonly string[]): Partial<T> {
  if (options === undefined || options === null) return {};
  if (typeof options !== "object") throw createArgumentError("the options", "an object", options);
  for (const name in options) {
    if (!knownNames.includes(name)) throw createArgumentError("each option", `one of ${knownNames.join(", ")}`, name);
  }
  return options;
}

const FILE_OPTION_NAMES = ["url", "status", "dialect"];

export function validateFile(source: Source, options: Options | undefined): FileInput {
  const { url = null, status = 200, dialect = DEFAULT_DIALECT } = validateOptions(options, FILE_OPTION_NAMES);
  if (typeof status !== "number" || status >>> 0 !== status)
    throw createArgumentError("the status", "an HTTP status from 200 to 599", status);
  return {
    source: validateSource(source),
    url: url === null ? null : validateString("the url option", url),
    status,
    dialectIndex: validateChoice("the dialect", DIALECTS, dialect),
  };
}
