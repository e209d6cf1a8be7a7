import { useEffect } from "react";
import type { Seat } from "../../../../services/engine/contract.ts";
import type { RoomInfo, SeatReply } from "../../../../services/rooms/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { useRoom } from "../session.ts";

interface Joining extends Pick<RoomInfo, "names" | "readings" | "ownName" | "ownSeat"> {
  sit(name: string, seat?: Seat): Promise<void>;
  /** Null leaves the table. */
  move(seat: Seat | null): Promise<void>;
}

export function useJoining(): Joining {
  const { room, guestPath, connection, setKey } = useRoom();
  const { data, mutate } = useApi<RoomInfo>(guestPath);
  const { key } = connection.credentials;
  const status = room.match?.status;
  // The server gives no names while a match is live.
  useEffect(() => void (status && mutate()), [status, mutate]);

  const seated = room.seats.flatMap(({ holder, name }) => (holder === "phone" && name) || []);
  return {
    names: data?.names.filter((name) => !seated.includes(name)) ?? [],
    readings: data?.readings ?? {},
    ownName: data?.ownName ?? null,
    ownSeat: data?.ownSeat ?? null,
    async sit(name, seat) {
      const body = { name, seat };
      setKey((await api<SeatReply>(`${guestPath}/seats`, { method: "POST", body })).key);
    },
    async move(seat) {
      await api(`${guestPath}/seat`, { method: "PUT", body: { seat }, key });
      if (seat === null) setKey(null);
    },
  };
}
