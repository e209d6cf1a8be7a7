import { randomUUID } from "node:crypto";
import { findOrCreatePlayer } from "../../services/clubs/players/players.ts";
import { plainScheme } from "../../services/league/points/scheme.ts";
import { findOrCreateSeason, findOrCreateTeams } from "../../services/league/seasons/by-name.ts";
import { signNewcomers } from "../../services/league/teams/signings.ts";
import { friday, placeOf, played } from "../games/werewolf/support/friday.ts";
import type { TestApp, TestCaller } from "../support/app.ts";
import { addMatch } from "../support/matches.ts";

const stepOf = (wanted) => `c${placeOf(wanted)}`;

/** The ids of some of the steps of the Friday match. */
export const steps = {
  save: stepOf(({ skill }) => skill === "antidote"),
  poison: stepOf(({ skill }) => skill === "poison"),
  claim: stepOf(({ type }) => type === "claim"),
  election: stepOf(({ type }) => type === "vote"),
  last: `c${friday.commands.length - 1}`,
};

export function addFriday({ db, club, judge }: TestApp): Promise<string> {
  return addMatch(db, club, played(judge.account));
}

export function correction(step: string, ...commands: object[]) {
  return { type: "correct", edits: [{ step, commands }], dropping: 0 };
}

/** The Owls, with a coach and a player, and a player of the Larks. */
export async function addTeams({ db, club, addMember }: TestApp) {
  const naming = { game: "werewolf", competition: null, name: "Spring", scheme: plainScheme };
  const season = await findOrCreateSeason(db, club.id, naming);
  const teams = await findOrCreateTeams(db, season.id, ["Owls", "Larks"]);
  const [owls, larks] = [teams.get("Owls"), teams.get("Larks")];
  const person = async (name: string) => {
    const { id } = await findOrCreatePlayer(db, club.id, name);
    return { ...(await addMember("member", name, id)), playerId: id };
  };
  const [coach, owl, lark] = [await person("Coach"), await person("Owl"), await person("Lark")];
  await db.updateTable("teams").set({ coach_id: coach.playerId }).where("id", "=", owls).execute();
  await signNewcomers(db, season.id, [
    { playerId: owl.playerId, teamId: owls, since: null },
    { playerId: lark.playerId, teamId: owls, since: null },
    { playerId: lark.playerId, teamId: larks, since: "2020-01-01" },
  ]);
  return { owls, larks, coach, owl, lark };
}

/** Gives the study's path. */
export async function addStudy(author: TestCaller, fields: object = {}): Promise<string> {
  const id = randomUUID();
  const reply = await author.post("/studies", {
    id,
    title: "Potions",
    audience: "club",
    ...fields,
  });
  if (reply.statusCode !== 201) throw new Error(reply.body);
  return `/studies/${id}`;
}

/** Gives the chapter's path. */
export async function addChapter(author: TestCaller, study: string, fields: object) {
  const id = randomUUID();
  const reply = await author.post(`${study}/chapters`, { id, ...fields });
  if (reply.statusCode !== 201) throw new Error(reply.body);
  return `${study}/chapters/${id}`;
}
