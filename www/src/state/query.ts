import { type Inputs, useLayoutEffect, useState } from "preact/hooks";
import { createQueryRunner, type QueryState, type SendRequest } from "./query-runner.ts";

/** Calls `sendRequest` whenever `inputs` change, and returns the result of the latest call. */
export function useQuery<T>(sendRequest: SendRequest<T>, inputs: Inputs): QueryState<T> {
  const [state, setState] = useState<QueryState<T>>({});
  const [scheduleRequest] = useState(() => createQueryRunner<T>(setState));
  useLayoutEffect(() => {
    setState((previous) => (previous.isPending ? previous : { ...previous, isPending: true }));
    scheduleRequest(sendRequest);
  }, inputs);
  return state;
}
