import { roleOf } from "../../roles/index.ts";
import type { Board, State } from "../../rules/state.ts";
import { awakenedGargoyle } from "./awakened-gargoyle.ts";
import { bear } from "./bear.ts";
import { bloodMoon } from "./blood-moon.ts";
import { crow } from "./crow.ts";
import { cupid } from "./cupid.ts";
import { dancer } from "./dancer.ts";
import { debater } from "./debater.ts";
import { demonHunter } from "./demon-hunter.ts";
import { detective } from "./detective.ts";
import { dreamer } from "./dreamer.ts";
import { eclipseQueen } from "./eclipse-queen.ts";
import { ghostBride } from "./ghost-bride.ts";
import { guard } from "./guard.ts";
import { halfBlood } from "./half-blood.ts";
import { hunter } from "./hunter.ts";
import { idiot } from "./idiot.ts";
import { knight } from "./knight.ts";
import { magician } from "./magician.ts";
import { maskedMan } from "./masked-man.ts";
import { masquerader } from "./masquerader.ts";
import { phantomKing } from "./phantom-king.ts";
import { piper } from "./piper.ts";
import { policeDog } from "./police-dog.ts";
import { prince } from "./prince.ts";
import { pureMaiden } from "./pure-maiden.ts";
import type { RoleTactics } from "./role-tactics.ts";
import { treasureMaster } from "./treasure-master.ts";
import { trickster } from "./trickster.ts";
import { warden } from "./warden.ts";
import { werewolf } from "./werewolf.ts";
import { whiteWolfKing } from "./white-wolf-king.ts";
import { wildChild } from "./wild-child.ts";
import { witch } from "./witch.ts";
import { wolfBeauty } from "./wolf-beauty.ts";
import { wolfKing } from "./wolf-king.ts";
import { wolfSorcerer } from "./wolf-sorcerer.ts";
import { wolfWitch } from "./wolf-witch.ts";

const roleTactics: readonly RoleTactics[] = [
  awakenedGargoyle,
  bear,
  bloodMoon,
  crow,
  cupid,
  dancer,
  debater,
  demonHunter,
  detective,
  dreamer,
  eclipseQueen,
  ghostBride,
  guard,
  halfBlood,
  hunter,
  idiot,
  knight,
  magician,
  maskedMan,
  masquerader,
  phantomKing,
  piper,
  policeDog,
  prince,
  pureMaiden,
  treasureMaster,
  trickster,
  warden,
  werewolf,
  whiteWolfKing,
  wildChild,
  witch,
  wolfBeauty,
  wolfKing,
  wolfSorcerer,
  wolfWitch,
];

const byBoard = new WeakMap<Board, readonly RoleTactics[]>();

/** Those of the board's roles, and of the roles at whose calls they wake. */
export function tacticsOnBoard({ board }: State): readonly RoleTactics[] {
  const known = byBoard.get(board);
  if (known) return known;
  const ids = board.map(roleOf).flatMap(({ id, wakesWith, inherits }) => [id, wakesWith, inherits]);
  const found = roleTactics.filter(({ role }) => ids.includes(role));
  byBoard.set(board, found);
  return found;
}
