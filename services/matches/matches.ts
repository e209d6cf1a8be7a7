import type { Db } from "../../db/connection.ts";
import { Committer } from "../../db/log/committer.ts";
import { startLogs } from "../../db/log/write.ts";
import { retrying } from "../../db/retry.ts";
import type { Submission } from "../engine/history/events.ts";
import { textsIn } from "../engine/text.ts";
import { Rejection } from "../errors/rejection.ts";
import { type Games, gameAmong } from "../games/server-game.ts";
import { KeyedMutex } from "../keyed-mutex.ts";
import { appendMove, type FollowUp } from "./append.ts";
import { MatchCache, type MatchKey } from "./cache.ts";
import { parseSubmission } from "./command-schemas.ts";
import { isResend, type MatchMove } from "./decide.ts";
import type { Match } from "./match.ts";
import { checkedDraft } from "./open.ts";
import { commandIdTaken, matchIdTaken, notTheJudge, tooManyRaces } from "./refusals.ts";
import type { CommandReply, NewMatch } from "./replies.ts";
import { isJudge, permissionFault, type Sender } from "./rights.ts";
import { logOf, makeScreenKey } from "./rows.ts";
import { type Runtime, systemRuntime } from "./runtime.ts";
import { MatchWatcher } from "./watcher.ts";

/** How often one command may lose its place in the log to another process. */
const mostRaces = 100;

function replyOf({ events, texts }: Match, place: number): CommandReply {
  const event = events[place];
  if (!event) throw new Error("There is no such event in the log.");
  return { event, sequence: place + 1, texts: textsIn(event, texts) };
}

/** The matches of one process. Any number of processes may share a database. */
export class Matches {
  readonly watcher: MatchWatcher;
  private readonly cache: MatchCache;
  readonly log: Committer;
  private readonly mutex = new KeyedMutex();

  constructor(
    readonly db: Db,
    readonly games: Games,
    readonly runtime: Runtime = systemRuntime,
  ) {
    this.cache = new MatchCache(db, games);
    this.watcher = new MatchWatcher(db);
    this.log = new Committer(db);
  }

  read(key: MatchKey): Promise<Match> {
    return retrying(() => this.cache.read(key));
  }

  /** Stores all of the submissions, or none. A resend finds the match as it now stands. */
  async open(clubId: string, sender: Sender, sent: NewMatch): Promise<Match> {
    const playable = gameAmong(this.games, sent.game);
    const submissions = sent.submissions.map((each, index) => {
      return parseSubmission(playable, each, `submissions[${index}].command`);
    });
    const request = { ...sent, submissions };
    const { db, runtime } = this;
    await retrying(async () => {
      const draft = await checkedDraft(db, clubId, playable.game, sender, request, runtime);
      await startLogs(db, [logOf(draft)]);
    });
    const match = await this.read({ clubId, id: request.id }).catch((error: unknown) => {
      throw error instanceof Rejection ? matchIdTaken("id") : error;
    });
    const isOwn = submissions.every((submission, index) => {
      return isResend(match.events[index], match.texts, submission, { account: sender.account.id });
    });
    if (!isOwn) throw matchIdTaken("id");
    return match;
  }

  submit(key: MatchKey, sender: Sender, submission: Submission): Promise<CommandReply> {
    const guess = (): Match | undefined => {
      const cached = this.cache.peek(key);
      // A resend writes nothing that could prove the guess wrong.
      return cached?.events.some(({ id }) => id === submission.id) ? undefined : cached;
    };
    return this.withRetries(key, guess, (match) => this.tryOnce(match, sender, submission));
  }

  /**
   * Plays the move that `choose` finds for the match; false if it finds none. The caller has checked
   * the right to it.
   */
  play(
    latest: () => Match,
    choose: (match: Match, isGuess: boolean) => MatchMove | null,
    followUp?: FollowUp,
  ): Promise<boolean> {
    return this.withRetries(latest(), latest, async (match, isGuess) => {
      const move = choose(match, isGuess);
      if (!move) return false;
      return (await this.commit(match, move, followUp)) ? true : null;
    });
  }

  async renewScreenKey(key: MatchKey, sender: Sender): Promise<string> {
    if (!isJudge(await this.read(key), sender)) throw notTheJudge();
    const screen_key = makeScreenKey();
    const renewal = this.db.updateTable("matches").set({ screen_key }).where("id", "=", key.id);
    await retrying(() => renewal.execute());
    this.watcher.wake(key.id);
    return screen_key;
  }

  /**
   * `attempt` gives null if it lost a race, and is then decided again on the new state. A `guess`
   * spares reading the log: if it is out of date, its append fails, and its refusal is not believed.
   */
  private withRetries<Result>(
    key: MatchKey,
    guess: () => Match | undefined,
    attempt: (match: Match, isGuess: boolean) => Promise<Result | null>,
  ): Promise<Result> {
    return this.mutex.run(key.id, async () => {
      let known = guess();
      const tryOnce = async (): Promise<Result | null> => {
        const guessed = known;
        known = undefined;
        try {
          return await attempt(guessed ?? (await this.cache.read(key)), guessed !== undefined);
        } catch (error) {
          if (guessed && error instanceof Rejection) return null;
          throw error;
        }
      };
      for (let race = 0; race < mostRaces; race++) {
        const result = await retrying(tryOnce);
        if (result !== null) return result;
      }
      throw tooManyRaces();
    });
  }

  private async tryOnce(
    match: Match,
    sender: Sender,
    sent: Submission,
  ): Promise<CommandReply | null> {
    const submission = parseSubmission(gameAmong(this.games, match.game.id), sent, "command");
    const actor = { account: sender.account.id };
    const place = match.events.findIndex((event) => event.id === submission.id);
    const earlier = match.events[place];
    if (earlier && isResend(earlier, match.texts, submission, actor)) return replyOf(match, place);
    const forbidden = await permissionFault(this.db, match, sender, submission.command);
    if (forbidden) throw forbidden;
    if (earlier) throw commandIdTaken("id");
    const extended = await this.commit(match, { submission, actor });
    return extended && replyOf(extended, match.events.length);
  }

  /** Null if another process took the next place first. */
  private async commit(match: Match, move: MatchMove, followUp?: FollowUp): Promise<Match | null> {
    const extended = await appendMove(this.log, match, move, this.runtime, followUp);
    if (!extended) return null;
    this.cache.set(extended);
    this.watcher.wake(match.id, extended);
    return extended;
  }
}
