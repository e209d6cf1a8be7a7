import type { WebSocket } from "@fastify/websocket";
import type { FastifyRequest } from "fastify";
import { coalesced } from "../../coalesced.ts";
import { gameAmong } from "../../games/server-game.ts";
import { Follower, type Pass, standpointOf } from "../../rooms/follow.ts";
import type { Guest, LiveTable } from "../../rooms/live-table.ts";
import { anOnlooker, theHost } from "../../rooms/presence.ts";
import { isHost } from "../../rooms/rights.ts";
import type { Rooms } from "../../rooms/rooms.ts";
import type { Scene } from "../../rooms/scene.ts";
import { identify } from "../caller.ts";
import { requesterAt } from "../club-access.ts";
import { takeAnswers } from "./answers.ts";
import { closeCodes, hangUp, keepAlive, sendTogether } from "./line.ts";

/** One socket in a room: what it is shown, for as long as its pass holds. */
export class RoomLine implements Guest {
  private readonly follower: Follower;
  private scene: Scene | null = null;
  private callOffRelease = (): void => {};
  private readonly showJudge = coalesced(async () => {
    await this.currentPass();
    this.deliver();
  });

  constructor(
    private readonly socket: WebSocket,
    private readonly request: FastifyRequest,
    private readonly rooms: Rooms,
    private pass: Pass,
    cursor: string,
  ) {
    const { game } = gameAmong(rooms.matches.games, request.roomAccess.room.game);
    this.follower = new Follower(game, cursor);
  }

  /** Every handler is attached before the first wait, so that no message or close is missed. */
  open(): void {
    const { socket, rooms, request } = this;
    const entered = rooms.tables.enter(request.roomAccess.room.id, this);
    entered.catch(this.fail);
    socket.on("close", () => {
      this.callOffRelease();
      entered.then(({ leave }) => leave(), this.fail);
    });
    const seated = async (): Promise<{ table: LiveTable; pass: Pass }> => {
      return { table: (await entered).table, pass: await this.currentPass() };
    };
    takeAnswers(socket, request, rooms.matches, seated);
    keepAlive(socket, () => {
      if (this.pass.as === "judge") this.showJudge().catch(this.fail);
    });
  }

  presentAs(scene: Scene): string[] {
    const { as, keyHash, requester } = this.pass;
    if (!standpointOf(scene, this.pass)) return [];
    const own = as === "seat" && keyHash ? keyHash : anOnlooker;
    return isHost(scene, requester) ? [own, theHost] : [own];
  }

  show(scene: Scene): void {
    this.scene = scene;
    if (this.pass.as === "judge") this.showJudge().catch(this.fail);
    else this.deliver();
  }

  /** A judge is looked up again before each secret: they may have been signed out or demoted. */
  private async currentPass(): Promise<Pass> {
    if (this.pass.as !== "judge") return this.pass;
    const { db } = this.rooms;
    const caller = await identify(db, this.request);
    const requester = await requesterAt(db, this.request.roomAccess.room.club.id, caller);
    this.pass = { ...this.pass, requester };
    return this.pass;
  }

  private deliver(): void {
    const { socket, scene, pass, follower } = this;
    if (!scene || socket.readyState !== socket.OPEN) return;
    const standpoint = standpointOf(scene, pass);
    if (scene.room.code === null || !standpoint) {
      hangUp(socket, scene.room.code === null ? closeCodes.missing : closeCodes.forbidden);
      return;
    }
    const { clock } = this.rooms.matches.runtime;
    const messages = follower.follow(scene, pass, standpoint, clock.now());
    sendTogether(socket, this.request.raw.socket, messages);
    this.callOffRelease();
    const { nextRelease } = follower;
    if (nextRelease !== null) this.callOffRelease = clock.at(nextRelease, () => this.deliver());
  }

  private readonly fail = (error: unknown): void => {
    if (this.socket.readyState !== this.socket.OPEN) return;
    this.request.log.error({ err: error, req: this.request }, "socket failed");
    hangUp(this.socket, closeCodes.tryAgainLater);
  };
}
