import { randomUUID } from "node:crypto";
import { openDatabase } from "../../../db/connection.ts";
import { createClub } from "../../../services/clubs/clubs.ts";
import { evolveAll } from "../../../services/engine/contract.ts";
import type { Submission } from "../../../services/engine/history/events.ts";
import { inlineTexts } from "../../../services/engine/text.ts";
import { games } from "../../../services/games/index.ts";
import { simulatedSeason } from "../../../services/games/werewolf/demo.ts";
import { werewolf } from "../../../services/games/werewolf/rules/game.ts";
import { contextOf } from "../../../services/matches/decide.ts";
import { Matches } from "../../../services/matches/matches.ts";
import { systemRuntime } from "../../../services/matches/runtime.ts";
import type { Contender } from "./contender.ts";

const atOnce = 64;

/** Bots' matches as a judge would enter them. The first command of each opens it. */
function judgedMatches(): Submission[][] {
  const plan = { matches: atOnce, language: "zh", until: new Date(0), account: "" } as const;
  return Array.from(simulatedSeason(plan), ({ events, texts }) =>
    events.map(({ id, command, facts }) => ({
      id,
      command: inlineTexts(werewolf.withDraws(command, facts), texts),
    })),
  );
}

type Handler = (match: string, submission: Submission) => Promise<unknown>;

/** Each of the judges enters one match after another, waiting for every command. */
function judging(handle: Handler): Contender["run"] {
  const scripts = judgedMatches();
  const judges = scripts.map((script) => ({ script, match: "", next: 0 }));
  return async (seconds) => {
    const start = performance.now();
    let commands = 0;
    await Promise.all(
      judges.map(async (judge) => {
        for (; performance.now() < start + seconds * 1000; commands++) {
          if (judge.next === 0) judge.match = randomUUID();
          await handle(judge.match, judge.script[judge.next]);
          judge.next = (judge.next + 1) % judge.script.length;
        }
      }),
    );
    return (commands * 1000) / (performance.now() - start);
  };
}

/** What the route for commands calls: schema, permissions, rules, hash chain and derived rows. */
export async function fupanCommands(url: string): Promise<Contender> {
  const { db, close } = await openDatabase({ url });
  const account = { id: randomUUID(), name: "Judge" };
  await db.insertInto("accounts").values(account).execute();
  const club = await createClub(db, account.id, {
    slug: "bench",
    name: "Bench",
    visibility: "private",
  });
  const judge = { account, role: "owner", playerId: null } as const;
  const matches = new Matches(db, games);
  const run = judging((id, submission) => {
    if (submission.command.type !== "open") {
      return matches.submit({ clubId: club.id, id }, judge, submission);
    }
    return matches.open(club.id, judge, { id, game: werewolf.id, submissions: [submission] });
  });
  return { run, stop: close };
}

/** The same rules and nothing else, with one event for a command as ours has. */
export async function emmett(url: string): Promise<Contender> {
  const { CommandHandler, getPostgreSQLEventStore } = await import("../peers/emmett.js");
  const store = getPostgreSQLEventStore(url);
  await store.schema.migrate();
  const handle = CommandHandler({
    initialState: () => werewolf.initialState,
    evolve: (state, { data }) => evolveAll(werewolf, state, data.facts),
  });
  const run = judging((id, submission) =>
    handle(store, id, (state) => {
      const command = submission.command.setUp ?? submission.command;
      const decision = werewolf.decide(state, command, contextOf(systemRuntime));
      if (!decision.ok) throw new Error(decision.refusal.message.en);
      return { type: command.type, data: { command, facts: decision.facts } };
    }),
  );
  return { run, stop: () => store.close() };
}
