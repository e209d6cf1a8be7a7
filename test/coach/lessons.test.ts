import { randomUUID } from "node:crypto";
import { afterAll, describe, expect, test } from "vitest";
import { lessonLimits } from "../../services/engine/teaching/annotation.ts";
import { friday, played, send } from "../games/werewolf/support/friday.ts";
import { table } from "../games/werewolf/support/match.ts";
import { outcomeOf, testApp } from "../support/app.ts";
import { addMatch } from "../support/matches.ts";
import { addChapter, addFriday, addStudy, addTeams, correction, steps } from "./scene.ts";

const site = await testApp({ visibility: "public" });
afterAll(site.close);
const { db, club, owner, judge, member, stranger, otherOwner } = site;
const { owls, larks, coach, owl, lark } = await addTeams(site);

describe("a comment", () => {
  const write = (who, match, fields) => {
    const comment = { id: randomUUID(), step: steps.claim, audience: "club", ...fields };
    return who.post(`/matches/${match}/comments`, comment);
  };
  const read = async (who, match) => (await who.get(`/matches/${match}/comments`)).json().comments;

  test("reaches its audience and nobody else, not even the club's owner", async () => {
    const match = await addFriday(site);
    await write(coach, match, { words: "mine", audience: "private" });
    await write(coach, match, { words: "team", audience: "team", team: owls });
    await write(coach, match, { words: "club" });
    const wordsFor = async (who) => (await read(who, match)).map(({ words }) => words);
    expect(await wordsFor(coach)).toEqual(["mine", "team", "club"]);
    expect(await wordsFor(owl)).toEqual(["team", "club"]);
    // The Lark played for the Owls until a transfer.
    for (const who of [lark, member, owner]) expect(await wordsFor(who)).toEqual(["club"]);
    const spying = await write(coach, match, { words: "x", audience: "team", team: larks });
    expect(outcomeOf(spying)).toBe("403 not-own-team");
  });

  test("is stored once however often it is sent, and changed by its author alone", async () => {
    const match = await addFriday(site);
    const sent = { id: randomUUID(), mark: "bad", arrows: [{ from: 1, to: 9 }] };
    await write(member, match, sent);
    expect((await write(member, match, sent)).json()).toMatchObject({
      ...sent,
      place: { zh: "第1天 · 警上发言" },
    });
    expect(outcomeOf(await write(judge, match, sent))).toBe("409 id-taken");
    const path = `/matches/${match}/comments/${sent.id}`;
    const change = { step: steps.save, words: "Better", audience: "club" };
    expect(outcomeOf(await owner.put(path, change))).toBe("403 not-the-author");
    expect(outcomeOf(await judge.delete(path))).toBe("403 not-the-author");
    await member.put(path, change);
    expect(await read(judge, match)).toMatchObject([{ ...change, mark: null, edited: true }]);
    await owner.delete(path);
    expect(await read(member, match)).toEqual([]);
  });

  test.each([
    [{}, "400 blank-comment"],
    [{ words: "x", step: "nowhere" }, "409 no-such-step"],
    [{ arrows: [{ from: 1, to: 13 }] }, "400 no-such-seat"],
    [{ words: "x", audience: "team" }, "400 team-mismatch"],
  ])("%j is refused: %s", async (fields, outcome) => {
    expect(outcomeOf(await write(member, await addFriday(site), fields))).toBe(outcome);
  });

  test("outlives a correction that removes its step, and returns with an undo", async () => {
    const match = await addFriday(site);
    await write(member, match, { words: "A bold claim" });
    await write(member, match, { words: "A close vote", step: steps.election });
    await send(judge, match, correction(steps.claim));
    expect(await read(member, match)).toMatchObject([
      { words: "A close vote", stranded: false },
      { words: "A bold claim", stranded: true, place: { en: "Day 1 · Election speeches" } },
    ]);
    await send(judge, match, { type: "undo" });
    expect((await read(member, match)).map(({ stranded }) => stranded)).toEqual([false, false]);
  });

  test("is refused past one person's limit", async () => {
    const match = await addFriday(site);
    const { id, ...first } = (await write(member, match, { words: "x" })).json();
    const row = await db.selectFrom("comments").selectAll().where("id", "=", id).execute();
    const copy = () => ({ ...row[0], id: randomUUID(), place: first.place, arrows: {} });
    const copies = Array.from({ length: lessonLimits.commentsByOneOnMatch - 1 }, copy);
    await db.insertInto("comments").values(copies).execute();
    expect(outcomeOf(await write(member, match, { words: "x" }))).toBe("409 too-many-comments");
  });
});

describe("a study", () => {
  test.each([
    ["private", [coach]],
    ["team", [coach, owl]],
    ["club", [coach, owl, lark, owner]],
    ["public", [coach, owl, lark, owner, stranger, otherOwner]],
  ])("that is %s opens to its audience, and does not exist for others", async (audience, some) => {
    const team = audience === "team" ? owls : null;
    const study = await addStudy(coach, { audience, team, title: `For ${audience}` });
    for (const who of [coach, owl, lark, owner, stranger, otherOwner]) {
      const may = some.includes(who);
      expect(outcomeOf(await who.get(study))).toBe(may ? "200" : "404 no-such-study");
      expect((await who.get(`/studies?search=for ${audience}`)).json().total).toBe(Number(may));
    }
  });

  test("of a team may be added to by its coach, who cannot widen its audience", async () => {
    const study = await addStudy(owl, { audience: "team", team: owls });
    await addChapter(coach, study, { match: await addFriday(site), step: steps.save });
    const widened = await coach.put(study, { title: "Potions", audience: "club" });
    expect(outcomeOf(widened)).toBe("403 not-the-author");
    expect((await owl.get(study)).json().chapterCount).toBe(1);
  });

  test("keeps steps of several matches in the order given", async () => {
    const study = await addStudy(member);
    const ids = [];
    for (const title of ["a", "b", "c"]) {
      const fields = { match: await addFriday(site), step: steps.save, title };
      ids.push((await addChapter(member, study, fields)).split("/").at(-1));
    }
    const order = { chapters: [ids[2], ids[0]] };
    expect(outcomeOf(await judge.put(`${study}/order`, order))).toBe("403 not-the-author");
    const { chapters } = (await member.put(`${study}/order`, order)).json();
    expect(chapters.map(({ title }) => title)).toEqual(["c", "a", "b"]);
  });
});

describe("a puzzle", () => {
  const witchs = { step: steps.poison, viewer: 10, best: ["poison:3"], words: "3 voted with 1" };

  test("tells the truth only once it is answered, and the first answer stands", async () => {
    const match = await addFriday(site);
    const study = await addStudy(coach);
    const chapter = await addChapter(coach, study, { match, ...witchs });
    const posed = await owl.get(`${chapter}/puzzle`);
    for (const { body } of [posed, await owl.get(study)]) {
      for (const secret of [match, witchs.words, '"best"', "Friday"]) {
        expect(body).not.toContain(secret);
      }
    }
    expect(posed.json().options.at(0)).toMatchObject({ key: "poison:1", target: 1 });

    const answer = (choice) => owl.post(`${chapter}/answer`, { choice });
    expect(outcomeOf(await answer("poison:2"))).toBe("400 no-such-option");
    const solution = { match, choice: "pass", played: ["poison:1"], best: ["poison:3"] };
    expect((await answer("pass")).json()).toMatchObject(solution);
    expect((await answer("poison:3")).json()).toMatchObject(solution);
    expect((await owl.get(`${chapter}/puzzle`)).json()).toMatchObject({ solution, answers: null });
    expect((await owl.get(study)).json().chapters[0]).toMatchObject({ solved: false });
    expect((await lark.get(`${chapter}/puzzle`)).json().solution).toBeNull();
    expect((await coach.get(`${chapter}/puzzle`)).json().answers).toMatchObject([
      { pupil: { name: "Owl" }, choice: "pass" },
    ]);
  });

  test("keeps its answers when it is reworded, and loses them when it asks something else", async () => {
    const fields = { match: await addFriday(site), ...witchs };
    const chapter = await addChapter(coach, await addStudy(coach), fields);
    await owl.post(`${chapter}/answer`, { choice: "pass" });
    const answers = async () => (await coach.get(`${chapter}/puzzle`)).json().answers;
    await coach.put(chapter, { ...fields, words: "Or wait", best: ["pass"] });
    expect(await answers()).toHaveLength(1);
    await coach.put(chapter, { ...fields, step: steps.save, best: ["pass"] });
    expect(await answers()).toEqual([]);
  });

  test("sends the same bytes for two matches that differ only in what its seat cannot know", async () => {
    const study = await addStudy(coach);
    async function posed(layout: string, night: object, viewer: number) {
      const { commands } = table(layout, { sheriff: false }).night(night).vote({ 1: 3, 3: 4 });
      const step = `c${commands.length - 1}`;
      const ended = [...commands, friday.commands.at(-1)];
      const match = await addMatch(db, club, { ...played(judge.account, ended), players: [] });
      const chapter = await addChapter(coach, study, { match, step, viewer, best: ["pass"] });
      return (await owl.get(`${chapter}/puzzle`)).body;
    }
    const worlds = (viewer) => [
      posed("V WW VV seer witch hunter", { kill: 5, save: true, check: 2 }, viewer),
      posed("V seer W hunter witch W VV", {}, viewer),
    ];
    const [one, another] = await Promise.all(worlds(1));
    expect(one).toContain('"vote:2"');
    expect(one).toBe(another);
    const [wolf, otherWolf] = await Promise.all(worlds(3));
    expect(wolf).not.toBe(otherWolf);
  });

  test("needs a seat that had a choice, and says so when a correction has undone it", async () => {
    const match = await addFriday(site);
    const study = await addStudy(coach);
    const tried = (fields) => {
      return coach.post(`${study}/chapters`, { id: randomUUID(), match, ...witchs, ...fields });
    };
    expect(outcomeOf(await tried({ viewer: 9 }))).toBe("409 nothing-to-choose");
    expect(outcomeOf(await tried({ best: ["antidote:9"] }))).toBe("400 no-such-option");

    const short = table("V WW VV seer witch hunter", { sheriff: false }).night().until("speeches");
    const commands = [...short.commands, { type: "explode", seat: 2 }, friday.commands.at(-1)];
    const other = await addMatch(db, club, { ...played(judge.account, commands), players: [] });
    const step = `c${short.commands.length}`;
    const fields = { match: other, step, viewer: 2, best: ["pass"] };
    const chapter = await addChapter(coach, study, fields);
    await send(judge, other, correction(step, { type: "explode", seat: 3 }));
    expect(outcomeOf(await owl.get(`${chapter}/puzzle`))).toBe("409 puzzle-outdated");
  });
});

describe("a video", () => {
  const video = { url: "https://www.bilibili.com/video/BV1xx411c7mD", timed: false };

  test("is set by a judge or a coach, with its anchors in the order of play", async () => {
    const path = `/matches/${await addFriday(site)}/video`;
    expect(outcomeOf(await owl.put(path, video))).toBe("403 coaches-only");
    const anchors = [
      { step: steps.poison, seconds: 900 },
      { step: steps.save, seconds: 60 },
    ];
    await coach.put(path, { ...video, anchors });
    expect((await stranger.get(path)).json()).toEqual({
      video: { ...video, anchors: anchors.toReversed() },
      mayEdit: false,
    });
    const backwards = [...anchors, { step: steps.claim, seconds: 10 }];
    const refused = await coach.put(path, { ...video, anchors: backwards });
    expect(outcomeOf(refused)).toBe("400 anchors-out-of-order");
  });

  test.each(["javascript:alert(1)", "bilibili.com", "https://a:b@videos.test/", "https://"])(
    "cannot be %s",
    async (url) => {
      const reply = await judge.put(`/matches/${randomUUID()}/video`, { ...video, url });
      expect(outcomeOf(reply)).toBe("400 not-a-link");
    },
  );
});

test("a match that is reopened shows none of its lessons until it is over again", async () => {
  const match = await addFriday(site);
  const study = await addStudy(coach);
  const fields = { match, step: steps.save, viewer: 10, words: "She is the witch" };
  await addChapter(coach, study, fields);
  const puzzle = await addChapter(coach, study, { ...fields, best: ["pass"] });
  await send(judge, match, { type: "undo" });
  for (const path of [
    `/matches/${match}/comments`,
    `/matches/${match}/video`,
    `${puzzle}/puzzle`,
  ]) {
    expect(outcomeOf(await coach.get(path))).toBe("409 not-over");
  }
  expect((await coach.get(study)).body).not.toContain("witch");
});
