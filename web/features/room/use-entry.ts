import { useEffect, useState } from "react";
import type { Pass, RoomLink, Snapshot } from "./link/room-link.ts";
import { useLink } from "./link/use-link.ts";
import { useSeatKey } from "./use-seat-key.ts";

interface Entry {
  readonly link: RoomLink;
  readonly snapshot: Snapshot;
  /** The pass is about to be changed for another. */
  readonly switching: boolean;
  /** The key that this device held no longer opens a seat. */
  readonly unseated: boolean;
  setKey(key: string | null): void;
}

/** Comes in as the address says, or else as the room's judge, a seat or a spectator, in that order. */
export function useEntry(code: string, asked: "spectator" | "caster" | null): Entry {
  const [seatKey, setSeatKey] = useSeatKey(code, asked === null);
  const [judging, setJudging] = useState<"no" | "yes" | "refused">("no");
  const [unseated, setUnseated] = useState(false);

  function passOf(): Pass {
    if (asked) return { code, as: asked, key: asked === "caster" ? location.hash.slice(1) : null };
    if (judging === "yes") return { code, as: "judge", key: null };
    return { code, as: seatKey ? "seat" : "spectator", key: seatKey };
  }

  const [link, snapshot] = useLink(passOf());
  const { about, line } = snapshot;
  const mayJudge = asked === null && about ? about.you.host && about.room.settings.judged : null;
  const shutOut = asked === null && line === "shut-out";
  const { as } = link.pass;

  useEffect(() => {
    if (shutOut && as === "judge") setJudging("refused");
    else if (mayJudge === false) setJudging("no");
    else if (mayJudge && judging === "no") setJudging("yes");
  }, [shutOut, as, mayJudge, judging]);

  useEffect(() => {
    if (!shutOut || as !== "seat") return;
    setSeatKey(null);
    setUnseated(true);
  }, [shutOut, as, setSeatKey]);

  return {
    link,
    snapshot,
    switching: shutOut || (mayJudge === true && judging === "no"),
    unseated,
    setKey(key) {
      setSeatKey(key);
      setUnseated(false);
    },
  };
}
