import { useEffect, useState } from "react";
import { useAddress } from "../../../shared/address/address.ts";
import { useQuery, withQuery } from "../../../shared/address/query.ts";
import { emptyFeed, type ScreenFeed, withMessage } from "./feed.ts";
import { listen, type ScreenConnection } from "./listen.ts";

/** Follows the match in the address, with the screen key if there is one. */
export function useScreenFeed(): { feed: ScreenFeed; connection: ScreenConnection } {
  const { club, match } = useAddress();
  const path = withQuery(`/api/clubs/${club}/matches/${match}/socket`, useQuery(["key"]));
  const [feed, setFeed] = useState(emptyFeed);
  const [connection, setConnection] = useState<ScreenConnection>("connecting");

  useEffect(() => {
    return listen(new URL(path, location.origin.replace(/^http/, "ws")), {
      onConnection: setConnection,
      onMessage(message) {
        const heardAt = Date.now();
        setFeed((before) => withMessage(before, message, heardAt));
      },
    });
  }, [path]);

  return { feed, connection };
}
