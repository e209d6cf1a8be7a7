import { useEffect, useState } from "react";
import { useAddress } from "../../../shared/address/address.ts";
import { useQuery, withQuery } from "../../../shared/address/query.ts";
import { type Line, listen } from "./listen.ts";
import { emptyRoom, hear, type Room } from "./room.ts";

/** Follows the match in the address, with the screen key if there is one. */
export function useRoom(): { room: Room; line: Line } {
  const { club, match } = useAddress();
  const path = withQuery(`/api/clubs/${club}/matches/${match}/socket`, useQuery(["key"]));
  const [room, setRoom] = useState(emptyRoom);
  const [line, setLine] = useState<Line>("connecting");

  useEffect(() => {
    return listen(new URL(path, location.origin.replace(/^http/, "ws")), {
      onLine: setLine,
      onMessage(message) {
        const heardAt = Date.now();
        setRoom((before) => hear(before, message, heardAt));
      },
    });
  }, [path]);

  return { room, line };
}
