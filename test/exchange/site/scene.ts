import { randomUUID } from "node:crypto";
import sharp from "sharp";
import { setFace } from "../../../services/clubs/portraits/faces.ts";
import { siteFiles } from "../../../services/exchange/site/files.ts";
import { planSite } from "../../../services/exchange/site/plan.ts";
import { setCrest } from "../../../services/league/teams/looks.ts";
import { table } from "../../games/werewolf/support/match.ts";
import type { TestApp } from "../../support/app.ts";
import { addLeague, wonBy } from "../../support/league.ts";

export const speech = "I am the only seer";

/** Words that a site must not hold. Each is typed into the club where its name says. */
export const markers = Object.fromEntries(
  [
    ...["note", "undoneSpeech", "replacedSpeech", "correction", "ruling", "whisper", "foulReason"],
    ...["entryReason", "penaltyReason", "withdrawnEntry", "comment", "study", "video"],
    ...["resultNote", "resultCorrection", "earlierTitle", "unseatedPlayer", "checkedIn"],
    ...[
      "runningTitle",
      "voidTitle",
      "otherSeasonTitle",
      "otherSeasonPlayer",
      "ownerName",
      "judgeName",
    ],
  ].map((name) => [name, `MARK${name}`]),
);

const marked = (name: string) => ({ text: markers[name] });

function picture(background: string): Promise<Buffer> {
  return sharp({ create: { width: 8, height: 8, channels: 3, background } })
    .webp()
    .toBuffer();
}

/** A match with every kind of private words in its log. */
function markedMatch() {
  const night = table("WW VV seer witch", { sheriff: false })
    .until("call werewolf")
    .do({ type: "whisper", seat: 1, words: marked("whisper") })
    .night()
    .until("speeches");
  const say = (words: object) => ({ type: "speak", seat: 5, speech: words });
  const spoken = `c${night.commands.length + 2}`;
  const commands = [
    ...night.commands,
    say(marked("undoneSpeech")),
    { type: "undo" },
    say(marked("replacedSpeech")),
    { type: "annotate", step: "c1", note: marked("note") },
    { type: "give-foul", seat: 2, name: null, points: -1, reason: marked("foulReason") },
    { type: "call-result", winner: "good", reason: marked("ruling") },
    {
      type: "correct",
      edits: [{ step: spoken, commands: [say({ text: speech })] }],
      dropping: 0,
      reason: marked("correction"),
    },
  ];
  return { commands, undone: `c${night.commands.length}` };
}

async function addResultOnly({ club, judge }: TestApp, league): Promise<string> {
  const id = randomUUID();
  const seats = ["werewolf", "werewolf", "villager", "villager", "seer", "witch"].map((role) => ({
    role,
  }));
  const result = { winner: "wolves", seats, note: marked("resultNote") };
  const players = [{ seat: 1, player: await league.idOf("Ann") }];
  const open = {
    type: "open-result",
    result,
    title: null,
    playedOn: "2026-03-05",
    kind: "official",
    players,
  };
  const body = { id, game: "werewolf", submissions: [{ id: "open", command: open }] };
  await league.send("POST", `/api/clubs/${club.slug}/matches`, body, judge);
  const corrected = { ...result, winner: "good" };
  await league.command(id, {
    type: "correct-result",
    result: corrected,
    reason: marked("resultCorrection"),
  });
  await league.send("PUT", `/matches/${id}/season`, { seasonId: league.id }, judge);
  await league.confirm(id);
  return id;
}

async function addUnpublished(app: TestApp, league) {
  const title = (match: string, name: string, on = league) => {
    return on.command(match, { type: "describe", title: marked(name), playedOn: "2026-03-06" });
  };
  const running = await league.play(table("WW VV seer witch"), { draft: true });
  await title(running, "runningTitle");
  const voided = await league.play(wonBy("good"));
  await title(voided, "voidTitle");
  await league.command(voided, { type: "classify", kind: "void" });
  const other = await addLeague(app, { name: "Another" });
  const elsewhere = await other.play(wonBy("good"), {
    players: ["Ann", markers.otherSeasonPlayer],
  });
  await title(elsewhere, "otherSeasonTitle", other);
  return { running, voided, elsewhere, otherSeason: other.id };
}

async function addLessonsAndEntries(league, matchId: string): Promise<void> {
  const id = randomUUID;
  const comment = { id: id(), step: "c1", words: markers.comment, audience: "club" };
  await league.send("POST", `/matches/${matchId}/comments`, comment);
  await league.send("POST", "/studies", { id: id(), title: markers.study, audience: "public" });
  const video = { url: `https://videos.test/${markers.video}`, timed: true };
  await league.send("PUT", `/matches/${matchId}/video`, video);
  await league.enter({
    kind: "award",
    award: "mvp",
    matchId,
    seat: 5,
    reason: markers.entryReason,
  });
  const penalty = { kind: "penalty", stageId: league.stageId, on: "player", points: -2 };
  await league.enter({ ...penalty, whoId: await league.idOf("Bo"), reason: markers.penaltyReason });
  const entryId = await league.enter({ kind: "foul", matchId, seat: 3, points: -1 });
  await league.enter({ kind: "withdrawal", entryId, reason: markers.withdrawnEntry });
}

/** A season with three finished matches, two teams and two match days, among all that is private. */
export async function addScene(app: TestApp) {
  const { db, club, owner, judge } = app;
  for (const [{ account }, name] of [
    [owner, markers.ownerName],
    [judge, markers.judgeName],
  ] as const) {
    await db.updateTable("accounts").set({ name }).where("id", "=", account.id).execute();
  }
  const league = await addLeague(app, { name: "Spring" });
  const red = await league.addTeam("Red", "Ann", "Cy", "Ed");
  await league.addTeam("Blue", "Bo", "Di");
  const pictures = { face: await picture("tan"), crest: await picture("red") };
  await setFace(db, club.id, await league.idOf("Ann"), pictures.face);
  await setCrest(db, red, pictures.crest);

  const { commands, undone } = markedMatch();
  const players = ["Ann", "Bo", "Cy", "Di", "Ed", markers.unseatedPlayer];
  const match = await league.play({ commands }, { players });
  await league.command(match, {
    type: "reseat",
    players: [{ seat: 6, player: await league.idOf("Flo") }],
  });
  for (const title of [marked("earlierTitle"), { text: "The final" }]) {
    await league.command(match, { type: "describe", title, playedOn: "2026-03-06" });
  }
  await addLessonsAndEntries(league, match);
  await league.confirm(match);
  const draft = await league.play(wonBy("wolves"), { draft: true, playedOn: "2026-03-04" });
  const resultOnly = await addResultOnly(app, league);

  const day = randomUUID();
  const fixture = { seasonId: league.id, stageId: league.stageId, groupId: null };
  const outing = { game: "werewolf", playedOn: "2026-03-06", fixture, place: "The tea house" };
  await league.send("POST", "/match-days", { id: day, ...outing });
  await league.send("POST", "/match-days", { ...outing, id: randomUUID(), playedOn: "2099-01-01" });
  const checkIn = { type: "check-in", players: [await league.idOf(markers.checkedIn)] };
  await league.send("POST", `/match-days/${day}/changes`, checkIn);

  const unpublished = await addUnpublished(app, league);
  return { league, red, day, match, undone, draft, resultOnly, pictures, unpublished };
}

export async function filesOf({ db, club }: TestApp, season: string, withFaces = false) {
  return siteFiles(db, await planSite(db, club, season), { withFaces });
}
