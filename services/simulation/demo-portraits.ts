import type { Db } from "../../db/connection.ts";
import { teamColours } from "../clubs/portraits/constants.ts";
import { setFace } from "../clubs/portraits/faces.ts";
import { clubPortraits } from "../clubs/portraits/read.ts";
import { setCrest } from "../league/teams/looks.ts";
import { demoCrest, demoFace } from "./demo-drawings.ts";

async function webpOf(svg: string): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  return sharp(Buffer.from(svg)).webp({ effort: 0, quality: 90 }).toBuffer();
}

/** The ids are in the order of the demo's names. */
export async function addDemoPortraits(
  db: Db,
  clubId: string,
  { players, teams }: { players: readonly string[]; teams: readonly string[] },
): Promise<void> {
  for (const [place, player] of players.entries()) {
    const face = demoFace(place);
    if (face) await setFace(db, clubId, player, await webpOf(face));
  }
  const looks = (await clubPortraits(db, clubId)).teams;
  for (const [place, team] of teams.entries()) {
    const crest = demoCrest(place, teamColours[looks[team]?.colour ?? "slate"]);
    if (crest) await setCrest(db, team, await webpOf(crest));
  }
}
