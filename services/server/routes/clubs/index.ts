import type { Db } from "../../../../db/connection.ts";
import type { App } from "../../api.ts";
import { accountRoutes } from "./account.ts";
import { claimRoutes } from "./claims.ts";
import { clubRoutes } from "./clubs.ts";
import { invitationRoutes } from "./invitations.ts";
import { linkRoutes } from "./links.ts";
import { memberRoutes } from "./members.ts";
import { playerRoutes } from "./players.ts";
import { profileRoutes } from "./profiles.ts";
import { tokenRoutes } from "./tokens.ts";

export function clubsRoutes(app: App, db: Db): void {
  accountRoutes(app, db);
  linkRoutes(app, db);
  clubRoutes(app, db);
  memberRoutes(app, db);
  invitationRoutes(app, db);
  tokenRoutes(app, db);
  playerRoutes(app, db);
  profileRoutes(app, db);
  claimRoutes(app, db);
}
