import * as bindings from "../../generated/base.js";
import { type BaseEngine, getBaseEngine } from "../engine/base.js";
import type { CacheEntry } from "../engine/file-cache.js";
import type { FileInput } from "../engine/file-input.js";
import type { Directive, Group, RobotsRecord, Verdict } from "../types/generated.js";
import type { Options, Source } from "../types/options.js";
import type { Robots, Verdicts } from "../types/robots.js";
import { validateFile, validateString } from "./arguments.js";
import { checkAll } from "./check-all.js";

/** Exceeds the number of known crawlers, and bounds memory when a server passes each request's User-Agent. */
const MAX_CACHED_AGENTS = 256;

/** Properties that are computed on first access. */
interface LazyProperties {
  parseErrors?: string[];
  groups?: Group[];
  sitemapUrls?: string[];
  crawlDelays?: Record<string, number>;
  directives?: Directive[];
}

/** Owns the source. Wasm stores the parsed file only until `#cacheEntry` is evicted. */
class ParsedRobots implements Robots {
  readonly url: string | null;
  readonly statusCode: number;
  readonly #engine: BaseEngine;
  readonly #file: FileInput;
  #cacheEntry: CacheEntry;
  #properties: LazyProperties | undefined;
  #lastAgent = "";
  #lastAgentId = -1;
  #agentIds: Map<string, number> | undefined;

  constructor(source: Source, options: Options | undefined) {
    this.#file = validateFile(source, options);
    this.url = this.#file.url;
    this.statusCode = this.#file.status;
    this.#engine = getBaseEngine();
    this.#cacheEntry = this.#loadFile();
    // The caller may reuse its buffer. (A Buffer's `slice` would not copy.)
    if (typeof source !== "string") this.#file.source = new Uint8Array(source);
  }

  get parseErrors(): string[] {
    return this.#getProperty("parseErrors", bindings.get_parse_errors);
  }

  get groups(): Group[] {
    return this.#getProperty("groups", bindings.get_groups);
  }

  get sitemapUrls(): string[] {
    return this.#getProperty("sitemapUrls", bindings.get_sitemaps);
  }

  get crawlDelays(): Record<string, number> {
    // `fromEntries`, unlike assignment, makes `__proto__` an ordinary key.
    return this.#getProperty("crawlDelays", (slot) => Object.fromEntries(bindings.get_crawl_delays(slot)));
  }

  get directives(): Directive[] {
    return this.#getProperty("directives", bindings.get_directives);
  }

  get unreadable(): string | null {
    return bindings.get_unreadable_cause(this.#getSlot()) ?? null;
  }

  isAllowed(url: string, agent: string): boolean {
    const slot = this.#getSlot();
    const agentId = this.#getAgentId(agent);
    const urlBytes = this.#engine.buffers.writeShort(validateString("the URL", url));
    const verdict = this.#engine.raw.decide_url(slot, agentId, urlBytes) & 3;
    return verdict < 2 ? verdict === 1 : bindings.is_allowed(slot, agentId, urlBytes);
  }

  check(url: string, agent: string): Verdict {
    return bindings.check_url(
      this.#getSlot(),
      this.#getAgentId(agent),
      this.#engine.buffers.writeShort(validateString("the URL", url)),
    );
  }

  checkAll(urls: readonly string[], agent: string): Verdicts {
    return checkAll(this.#engine, this.#getSlot(), this.#getAgentId(agent), urls);
  }

  crawlDelay(agent: string): number | null {
    return bindings.get_crawl_delay(this.#getSlot(), this.#getAgentId(agent)) ?? null;
  }

  exportCsv(): string {
    return bindings.export_csv_text(this.#getSlot());
  }

  csvBlob(): Blob {
    return bindings.export_csv_blob(this.#getSlot());
  }

  toJSON(): RobotsRecord {
    const { url, statusCode, parseErrors, groups, sitemapUrls, crawlDelays } = this;
    return { url, statusCode, parseErrors, groups, sitemapUrls, crawlDelays };
  }

  free(): void {
    this.#engine.cache.evict(this.#cacheEntry);
  }

  declare [Symbol.dispose]: () => void;

  #getSlot(): number {
    if (!this.#cacheEntry.isLoaded) this.#cacheEntry = this.#loadFile();
    return this.#cacheEntry.slot;
  }

  #loadFile(): CacheEntry {
    const { buffers, cache } = this.#engine;
    const file = this.#file;
    const sourceBytes = buffers.writeLong(file.source);
    const urlBytes = buffers.writeFileUrl(file.url);
    return cache.insert(sourceBytes + urlBytes, (slot) =>
      bindings.load_file(slot, sourceBytes, urlBytes, file.status, file.dialectIndex),
    );
  }

  #getProperty<Name extends keyof LazyProperties>(
    name: Name,
    compute: (slot: number) => Required<LazyProperties>[Name],
  ): Required<LazyProperties>[Name] {
    this.#properties ??= {};
    const value = this.#properties[name] ?? compute(this.#getSlot());
    this.#properties[name] = value;
    return value as Required<LazyProperties>[Name];
  }

  /** A crawler passes the same `agent` repeatedly, so each name is resolved in wasm only once. */
  #getAgentId(agent: string): number {
    return agent === this.#lastAgent && this.#lastAgentId >= 0 ? this.#lastAgentId : this.#switchAgent(agent);
  }

  #switchAgent(agent: string): number {
    if (this.#lastAgentId >= 0) {
      if (this.#agentIds === undefined || this.#agentIds.size >= MAX_CACHED_AGENTS) this.#agentIds = new Map();
      this.#agentIds.set(this.#lastAgent, this.#lastAgentId);
    }
    this.#lastAgentId =
      this.#agentIds?.get(agent) ??
      bindings.resolve_agent_id(this.#getSlot(), this.#engine.buffers.writeShort(validateString("the agent", agent)));
    this.#lastAgent = agent;
    return this.#lastAgentId;
  }
}

/** A computed key in the class would count as a side effect, and keep this wasm in bundles that do not import `parse`. */
function addSymbolMethods(robots: typeof ParsedRobots): typeof ParsedRobots {
  const { free, toJSON } = robots.prototype;
  // Without the inspect method, Node's `console.log` would show none of the lazy properties.
  Object.assign(robots.prototype, { [Symbol.dispose]: free, [Symbol.for("nodejs.util.inspect.custom")]: toJSON });
  return robots;
}

export const DisposableRobots = /* @__PURE__ */ addSymbolMethods(ParsedRobots);
