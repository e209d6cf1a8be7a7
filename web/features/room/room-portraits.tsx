import type { ReactNode } from "react";
import useSWR from "swr";
import type { Portraits } from "../../../services/clubs/portraits/replies.ts";
import { api } from "../../shared/api/client.ts";
import { WithPortraits } from "../../shared/people/portraits.tsx";
import { SeatingContext } from "../../shared/people/seating.tsx";
import { useRoom } from "./session.ts";

/** The faces of those who sit here. They are read again whenever someone else does. */
export function RoomPortraits({ children }: { children: ReactNode }): ReactNode {
  const { room, guestPath, connection } = useRoom();
  const path = `${guestPath}/portraits`;
  const seated = room.seats.flatMap(({ player }) => player ?? []).toSorted();
  const read = (): Promise<Portraits> => api(path, { key: connection.credentials.key });
  const { data } = useSWR(seated.length > 0 && `${path}#${seated}`, read, {
    keepPreviousData: true,
  });
  return (
    <WithPortraits portraits={data}>
      <SeatingContext value={room.seats}>{children}</SeatingContext>
    </WithPortraits>
  );
}
