import type { WebSocket } from "@fastify/websocket";
import type { FastifyRequest } from "fastify";
import { coalesced } from "../../coalesced.ts";
import { gameAmong } from "../../games/server-game.ts";
import { RoomFollower, roomViewerOf, type SocketCredentials } from "../../rooms/follow.ts";
import type { Subscriber } from "../../rooms/live-table.ts";
import { anOnlooker, theHost } from "../../rooms/presence.ts";
import { isHost } from "../../rooms/rights.ts";
import type { TableSnapshot } from "../../rooms/snapshot.ts";
import { identify } from "../caller.ts";
import { requesterAt } from "../club-access.ts";
import { closeCodes, closeSocket, keepAlive, sendTogether } from "./connection.ts";
import { takeAnswers } from "./room-answers.ts";

/** One socket in a room: what it is shown, for as long as its credentials hold. */
export class RoomSubscriber implements Subscriber {
  private readonly follower: RoomFollower;
  private snapshot: TableSnapshot | null = null;
  private cancelRelease = (): void => {};
  private readonly showJudge = coalesced(async () => {
    await this.currentCredentials();
    this.deliver();
  });

  constructor(
    private readonly socket: WebSocket,
    private readonly request: FastifyRequest,
    private credentials: SocketCredentials,
    cursor: string,
  ) {
    const { rooms, room } = request.roomAccess;
    this.follower = new RoomFollower(gameAmong(rooms.matches.games, room.game).game, cursor);
  }

  /** Every handler is attached before the first wait, so that no message or close is missed. */
  open(): void {
    const { socket, request } = this;
    const { rooms, room } = request.roomAccess;
    const subscribed = rooms.tables.subscribe(room.id, this);
    subscribed.catch(this.fail);
    socket.on("close", () => {
      this.cancelRelease();
      subscribed.then(({ unsubscribe }) => unsubscribe(), this.fail);
    });
    takeAnswers(socket, request, async () => {
      const { table } = await subscribed;
      return { matches: rooms.matches, table, credentials: await this.currentCredentials() };
    });
    keepAlive(socket, () => {
      if (this.credentials.as === "judge") this.showJudge().catch(this.fail);
    });
  }

  presentAs(snapshot: TableSnapshot): string[] {
    const { as, keyHash, requester } = this.credentials;
    if (!roomViewerOf(snapshot, this.credentials)) return [];
    const own = as === "seat" && keyHash ? keyHash : anOnlooker;
    return isHost(snapshot, requester) ? [own, theHost] : [own];
  }

  show(snapshot: TableSnapshot): void {
    this.snapshot = snapshot;
    if (this.credentials.as === "judge") this.showJudge().catch(this.fail);
    else this.deliver();
  }

  /** A judge is looked up again before each secret: they may have been signed out or demoted. */
  private async currentCredentials(): Promise<SocketCredentials> {
    if (this.credentials.as !== "judge") return this.credentials;
    const { rooms, room } = this.request.roomAccess;
    const caller = await identify(rooms.db, this.request);
    const requester = await requesterAt(rooms.db, room.club.id, caller);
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
    const { clock } = this.request.roomAccess.rooms.matches.runtime;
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
