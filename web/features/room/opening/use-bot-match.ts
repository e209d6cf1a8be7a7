import type { Typed } from "../../../../services/engine/contract.ts";
import type { Clocks } from "../../../../services/engine/live/rules.ts";
import type { RoomInfo, SeatReply } from "../../../../services/rooms/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { asApiError } from "../../../shared/api/error.ts";
import { type Action, useAction } from "../../../shared/api/use-action.ts";
import { useMe } from "../../../shared/api/use-me.ts";
import { readStored, writeStored } from "../../../shared/storage.ts";
import { dateOfPlay } from "../../judge/new-match/draft.ts";
import { roomAddress } from "../address.ts";

/** The room of the last such match, if it is open and still this player's alone. */
async function ownRoom(code: string | null): Promise<RoomInfo | null> {
  if (!code) return null;
  try {
    const info = await api<RoomInfo>(`/api/rooms/${code}`);
    const { seats, settings } = info.room;
    const shared = seats.some(({ seat, holder }) => holder === "phone" && seat !== info.ownSeat);
    return info.host && !shared && !settings.judged ? info : null;
  } catch (error) {
    if (asApiError(error).passing) throw error;
    return null;
  }
}

/** Opens a room, sits down and starts against bots. One room serves for all of a device's matches. */
export function useBotMatch(club: string, game: string, setUp: Typed, clocks: Clocks): Action<[]> {
  const accountName = useMe().data?.account?.name;
  const rooms = `/api/clubs/${club}/rooms`;
  const memory = `bot-room.${club}.${game}`;
  const plan = { setUp, settings: { clocks, standIns: false } };

  async function readyRoom(): Promise<RoomInfo> {
    const info = await ownRoom(readStored(memory));
    if (info?.room.match?.status === "live") return info;
    if (info)
      return api(`${rooms}/${info.room.code}`, { method: "PUT", body: plan }).then(() => info);
    const { code } = await api<{ code: string }>(rooms, {
      method: "POST",
      body: { game, ...plan },
    });
    writeStored(memory, code);
    return api<RoomInfo>(`/api/rooms/${code}`);
  }

  return useAction(async () => {
    const { room, ownName } = await readyRoom();
    const { code } = room;
    const body = { name: ownName ?? accountName };
    const { key } = await api<SeatReply>(`/api/rooms/${code}/seats`, { method: "POST", body });
    await api(`${rooms}/${code}/matches`, {
      method: "POST",
      body: { bots: true, playedOn: dateOfPlay() },
    });
    // The room reads its key from the address as it first renders, before the router has set it.
    location.assign(roomAddress(code, undefined, key ?? undefined));
  });
}
