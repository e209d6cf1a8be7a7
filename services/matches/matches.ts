import type { Db } from "../../db/connection.ts";
import { seal } from "../../db/log/hash.ts";
import { append } from "../../db/log/write.ts";
import { retrying } from "../../db/retry.ts";
import type { Submission } from "../games/record/events.ts";
import { textsIn } from "../games/text.ts";
import { Rejection } from "../rejection.ts";
import { checkPlayers, decide, isResend } from "./decide.ts";
import { type Games, gameAmong } from "./games.ts";
import { extendMatch, type Match, sizeLimit } from "./match.ts";
import { playersSeatedBy } from "./names.ts";
import { startMatch } from "./open.ts";
import { commandIdTaken, crowded, matchIdTaken, notTheJudge, tooBig } from "./refusals.ts";
import type { CommandReply, NewMatch } from "./replies.ts";
import { forbiddance, isJudge, type Member } from "./rights.ts";
import { derive, entryOf, eventOf, makeScreenKey, textRows } from "./rows.ts";
import { parseSubmission } from "./schema.ts";
import { type MatchKey, Shelf } from "./shelf.ts";
import { Turns } from "./turns.ts";
import { Watch } from "./watch.ts";

/** How often one command may lose its place in the log to another process. */
const mostRaces = 100;

/** The matches of one process. Any number of processes may share a database. */
export class Matches {
  readonly watch: Watch;
  private readonly shelf: Shelf;
  private readonly turns = new Turns();

  constructor(
    readonly db: Db,
    readonly games: Games,
  ) {
    this.shelf = new Shelf(db, games);
    this.watch = new Watch(db);
  }

  read(key: MatchKey): Promise<Match> {
    return retrying(() => this.shelf.read(key));
  }

  /** A resend finds the match that it opened before, as that match now stands. */
  async open(clubId: string, sender: Member, sent: NewMatch): Promise<Match> {
    const playable = gameAmong(this.games, sent.game);
    const submissions = sent.submissions.map((each, index) => {
      return parseSubmission(playable, each, `submissions[${index}].command`);
    });
    const request = { ...sent, submissions };
    await retrying(() => startMatch(this.db, clubId, playable.game, sender, request));
    const match = await this.read({ clubId, id: request.id }).catch((error: unknown) => {
      throw error instanceof Rejection ? matchIdTaken("id") : error;
    });
    const isOwn = submissions.every((submission, index) => {
      return isResend(match.events[index], match.texts, submission, sender.account.id);
    });
    if (!isOwn) throw matchIdTaken("id");
    return match;
  }

  /** The loser of a race is decided again on the new state, and refused only if it is now illegal. */
  submit(key: MatchKey, sender: Member, submission: Submission): Promise<CommandReply> {
    return this.turns.take(key.id, async () => {
      for (let race = 0; race < mostRaces; race++) {
        const reply = await retrying(() => this.tryOnce(key, sender, submission));
        if (!reply) continue;
        this.watch.wake(key.id);
        return reply;
      }
      throw crowded();
    });
  }

  async renewScreenKey(key: MatchKey, sender: Member): Promise<string> {
    if (!isJudge(await this.read(key), sender)) throw notTheJudge();
    const screen_key = makeScreenKey();
    const renewal = this.db.updateTable("matches").set({ screen_key }).where("id", "=", key.id);
    await retrying(() => renewal.execute());
    this.watch.wake(key.id);
    return screen_key;
  }

  /** Null if another process took the next place first. */
  private async tryOnce(
    key: MatchKey,
    sender: Member,
    sent: Submission,
  ): Promise<CommandReply | null> {
    const match = await this.shelf.read(key);
    const { id, game } = match;
    const submission = parseSubmission(gameAmong(this.games, game.id), sent, "command");
    const place = match.events.findIndex((event) => event.id === submission.id);
    const earlier = match.events[place];
    if (earlier && isResend(earlier, match.texts, submission, sender.account.id)) {
      return { event: earlier, sequence: place + 1, texts: textsIn(earlier, match.texts) };
    }
    const forbidden = await forbiddance(this.db, match, sender, submission.command);
    if (forbidden) throw forbidden;
    if (earlier) throw commandIdTaken("id");

    const standing = { game, record: match.feed.record, texts: match.texts };
    const { event, record, texts } = decide(standing, submission, sender.account.id);
    await checkPlayers(this.db, key.clubId, playersSeatedBy(event), "command.players");
    const row = seal(match.head, entryOf(event));
    const extended = extendMatch(match, [{ ...row, texts }]);
    if (extended.size > sizeLimit) throw tooBig();
    const derived = derive(id, game, record, extended.texts);
    const addition = { ...derived, event: row, texts: textRows(id, row.sequence, texts) };
    if (!(await append(this.db, addition))) return null;
    this.shelf.keep(extended);
    return { event: eventOf(row), sequence: row.sequence, texts: textsIn(event, extended.texts) };
  }
}
