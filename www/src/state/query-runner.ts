import { getErrorMessage } from "../format/errors.ts";

export interface QueryState<T> {
  value?: T;
  error?: string;
  /** A newer request is in flight; `value` and `error` belong to the previous one. */
  isPending?: boolean;
}

export type SendRequest<T> = () => Promise<T> | undefined;

/**
 * Returns a function that schedules a request. At most one request is in flight and only the latest is queued,
 * so rapid input creates no backlog. `onResult` is not called for a request that a later one has superseded.
 */
export function createQueryRunner<T>(onResult: (result: QueryState<T>) => void): (request: SendRequest<T>) => void {
  let isRunning = false;
  let queuedRequest: SendRequest<T> | undefined;

  async function drainQueue(): Promise<void> {
    isRunning = true;
    while (queuedRequest) {
      const sendRequest = queuedRequest;
      queuedRequest = undefined;
      const result = await Promise.resolve(sendRequest()).then(
        (value) => ({ value }),
        (error: unknown) => ({ error: getErrorMessage(error) }),
      );
      if (!queuedRequest) onResult(result);
    }
    isRunning = false;
  }

  return (request) => {
    queuedRequest = request;
    if (!isRunning) void drainQueue();
  };
}
