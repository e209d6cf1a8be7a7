import type { WebSocket } from "@fastify/websocket";
import type { FastifyRequest } from "fastify";
import { coalesced } from "../../coalesced.ts";
import { gameAmong } from "../../games/server-game.ts";
import { type RoomCredentials, RoomFollower, roomViewerOf } from "../../rooms/follow.ts";
import type { LiveTable, Subscriber } from "../../rooms/live-table.ts";
import { anOnlooker, theHost } from "../../rooms/presence.ts";
import { isHost } from "../../rooms/rights.ts";
import type { Rooms } from "../../rooms/rooms.ts";
import type { RoomSnapshot } from "../../rooms/snapshot.ts";
import { identify } from "../caller.ts";
import { requesterAt } from "../club-access.ts";
import { closeCodes, closeSocket, keepAlive, sendTogether } from "./connection.ts";
import { takeAnswers } from "./room-answers.ts";

/** One socket in a room: what it is shown, for as long as its credentials hold. */
export class RoomConnection implements Subscriber {
  private readonly follower: RoomFollower;
  private snapshot: RoomSnapshot | null = null;
  private cancelRelease = (): void => {};
  private readonly showJudge = coalesced(async () => {
    await this.currentCredentials();
    this.deliver();
  });

  constructor(
    private readonly socket: WebSocket,
    private readonly request: FastifyRequest,
    private readonly rooms: Rooms,
    private credentials: RoomCredentials,
    cursor: string,
  ) {
    const { game } = gameAmong(rooms.matches.games, request.roomAccess.room.game);
    this.follower = new RoomFollower(game, cursor);
  }

  /** Every handler is attached before the first wait, so that no message or close is missed. */
  open(): void {
    const { socket, rooms, request } = this;
    const subscribed = rooms.tables.subscribe(request.roomAccess.room.id, this);
    subscribed.catch(this.fail);
    socket.on("close", () => {
      this.cancelRelease();
      subscribed.then(({ unsubscribe }) => unsubscribe(), this.fail);
    });
    const seated = async (): Promise<{ table: LiveTable; credentials: RoomCredentials }> => {
      return { table: (await subscribed).table, credentials: await this.currentCredentials() };
    };
    takeAnswers(socket, request, rooms.matches, seated);
    keepAlive(socket, () => {
      if (this.credentials.as === "judge") this.showJudge().catch(this.fail);
    });
  }

  presentAs(snapshot: RoomSnapshot): string[] {
    const { as, keyHash, requester } = this.credentials;
    if (!roomViewerOf(snapshot, this.credentials)) return [];
    const own = as === "seat" && keyHash ? keyHash : anOnlooker;
    return isHost(snapshot, requester) ? [own, theHost] : [own];
  }

  show(snapshot: RoomSnapshot): void {
    this.snapshot = snapshot;
    if (this.credentials.as === "judge") this.showJudge().catch(this.fail);
    else this.deliver();
  }

  /** A judge is looked up again before each secret: they may have been signed out or demoted. */
  private async currentCredentials(): Promise<RoomCredentials> {
    if (this.credentials.as !== "judge") return this.credentials;
    const { db } = this.rooms;
    const caller = await identify(db, this.request);
    const requester = await requesterAt(db, this.request.roomAccess.room.club.id, caller);
    this.credentials = { ...this.credentials, requester };
    return this.credentials;
  }

  private deliver(): void {
    const { socket, snapshot, credentials, follower } = this;
    if (!snapshot || socket.readyState !== socket.OPEN) return;
    const viewer = roomViewerOf(snapshot, credentials);
    if (snapshot.room.code === null || !viewer) {
      closeSocket(socket, snapshot.room.code === null ? closeCodes.missing : closeCodes.forbidden);
      return;
    }
    const { clock } = this.rooms.matches.runtime;
    const messages = follower.follow(snapshot, credentials, viewer, clock.now());
    sendTogether(socket, this.request.raw.socket, messages);
    this.cancelRelease();
    const { nextRelease } = follower;
    if (nextRelease !== null) this.cancelRelease = clock.at(nextRelease, () => this.deliver());
  }

  private readonly fail = (error: unknown): void => {
    if (this.socket.readyState !== this.socket.OPEN) return;
    this.request.log.error({ err: error, req: this.request }, "socket failed");
    closeSocket(this.socket, closeCodes.tryAgainLater);
  };
}
