import useSWR, { mutate, type SWRConfiguration, type SWRResponse } from "swr";
import { api } from "./client.ts";
import type { ApiError } from "./error.ts";

export type Loaded<Reply> = SWRResponse<Reply, ApiError>;

/** Reads `path`, or nothing while it is null, and keeps the reply fresh. */
export function useApi<Reply>(
  path: string | null,
  options: SWRConfiguration<Reply, ApiError> = {},
): Loaded<Reply> {
  const reply = useSWR<Reply, ApiError>(path, (url: string) => api<Reply>(url), {
    shouldRetryOnError: (error) => error.passing,
    ...options,
  });
  // SWR re-renders only for fields that were read, and an inner `Await` reads them too late.
  void [reply.data, reply.error];
  return reply;
}

/** Reads again everything whose path starts with `prefix`. */
export async function refresh(prefix = "/api"): Promise<void> {
  await mutate((path) => typeof path === "string" && path.startsWith(prefix));
}
