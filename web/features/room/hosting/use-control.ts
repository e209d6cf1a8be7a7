import type { Control } from "../../../../services/rooms/requests.ts";
import { api } from "../../../shared/api/client.ts";
import type { ApiError } from "../../../shared/api/error.ts";
import { type Action, useAction } from "../../../shared/api/use-action.ts";
import { randomUuid } from "../../../shared/api/uuid.ts";
import { useRoom } from "../session.ts";

/** In milliseconds. The table is waiting. */
const timeout = 4_000;

/** One that gets no reply is sent once more, under the same id. */
export async function sendControl(hostPath: string, control: Control): Promise<void> {
  const body = { id: randomUuid(), ...control };
  const post = (): Promise<void> => api(`${hostPath}/controls`, { method: "POST", body, timeout });
  await post().catch((error: ApiError) => (error.passing ? post() : Promise.reject(error)));
}

export function useControl(): Action<[Control]> {
  const { hostPath } = useRoom();
  return useAction((control: Control) => sendControl(hostPath, control));
}
