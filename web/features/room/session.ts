import type { Seat } from "../../../services/engine/contract.ts";
import type { RoomView } from "../../../services/rooms/replies.ts";
import { requiredContext } from "../../shared/ui/required-context.ts";
import type { RoomConnection, RoomSnapshot } from "./connection/room-connection.ts";
import type { RoomGame } from "./game.ts";
import type { Voice } from "./play/use-voice.ts";

/** What every part of a room's page shares. */
export interface RoomSession extends RoomSnapshot {
  readonly connection: RoomConnection;
  readonly game: RoomGame;
  readonly room: RoomView;
  readonly seat: Seat | null;
  readonly host: boolean;
  readonly judge: boolean;
  /** This device only watches, even if its owner has a seat or hosts. */
  readonly watching: boolean;
  /** The key that this device held no longer opens a seat. */
  readonly unseated: boolean;
  /** Where the host's requests go, and everyone else's. */
  readonly hostPath: string;
  readonly guestPath: string;
  readonly voice: Voice;
  setKey(key: string | null): void;
}

export const [RoomContext, useRoom] = requiredContext<RoomSession>("a room");
