import { isAtLeast } from "../clubs/club.ts";
import { isJudge, type Requester } from "../matches/rights.ts";
import { roleToLead } from "./plan.ts";
import { isLive, type Room, type RoomWithMatch } from "./room.ts";

/** A judge who takes over a match takes its room with it. */
export function isHost({ room, match }: RoomWithMatch, requester: Requester): boolean {
  if (match && isJudge(match, requester)) return true;
  if (isLive(match) && match?.feed.record.judge) return false;
  return requester.role !== null && requester.account?.id === room.hostId;
}

/** Whether they may close a room that is not theirs, or become its host. */
export function mayOverrule({ hostRole, plan }: Room, { role }: Requester): boolean {
  const hostMayLead = isAtLeast(hostRole, roleToLead(plan));
  return isAtLeast(role, hostMayLead ? "owner" : "judge");
}

/** A host who is not this may be playing, and so gets no more than a spectator. */
export function isRoomJudge(current: RoomWithMatch, requester: Requester): boolean {
  const { room, match } = current;
  if (match && isLive(match)) return isJudge(match, requester);
  return (
    room.plan.settings.judged && isAtLeast(requester.role, "judge") && isHost(current, requester)
  );
}
