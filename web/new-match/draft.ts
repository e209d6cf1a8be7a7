import type { MatchKind } from "../../services/games/record/events.ts";
import { seatsOf } from "../../services/games/werewolf/board.ts";
import type { Command } from "../../services/games/werewolf/commands.ts";
import type { Fact } from "../../services/games/werewolf/facts.ts";
import { type Preset, presets, standardPreset } from "../../services/games/werewolf/presets.ts";
import { defaultRules, type Rules, withDefaults } from "../../services/games/werewolf/rules.ts";
import type { Board } from "../../services/games/werewolf/state.ts";
import type { LastTable, NewMatch } from "../../services/matches/replies.ts";
import { type Lineup, lineupOf, seatingOf } from "../seating/lineup.ts";

/** The form of a new match. */
export interface Draft {
  readonly board: Board;
  readonly rules: Rules;
  /** May be longer than the board, so that trying a smaller one loses no name. */
  readonly lineup: Lineup;
  readonly title: string;
  readonly playedOn: string;
  readonly kind: MatchKind;
}

/** On this device's calendar: in UTC, an evening match may be tomorrow's or yesterday's. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function blankDraft(): Draft {
  const { board } = standardPreset;
  return { board, rules: defaultRules, lineup: [], title: "", playedOn: today(), kind: "official" };
}

export function lineupAtBoard({ board, lineup }: Draft): Lineup {
  return Array.from({ length: seatsOf(board) }, (_, index) => lineup[index] ?? null);
}

/** The switches that go with a board follow it. The club's other house rules stay. */
export function withPreset(draft: Draft, preset: Preset): Draft {
  const boardBound = presets.flatMap(({ rules }) => Object.keys(rules));
  const kept = Object.entries(draft.rules).filter(([name]) => !boardBound.includes(name));
  const rules = withDefaults({ ...Object.fromEntries(kept), ...preset.rules });
  return { ...draft, board: preset.board, rules };
}

export function withLastTable(draft: Draft, table: LastTable<Fact>): Draft {
  const { board, rules } = table.setUp.find((fact) => fact.type === "board-set") ?? draft;
  const lineup = lineupOf(seatsOf(board), table.players, table.names);
  return { ...draft, board, rules, lineup, kind: table.kind === "void" ? draft.kind : table.kind };
}

export function requestOf(draft: Draft, id: string): NewMatch<Command> {
  const title = draft.title.trim();
  const command = {
    type: "open",
    setUp: { type: "set-up", board: draft.board, rules: draft.rules },
    title: title ? { text: title } : null,
    playedOn: draft.playedOn || null,
    kind: draft.kind,
    players: seatingOf(lineupAtBoard(draft)).filter(({ player }) => player !== null),
  } as const;
  return { id, game: "werewolf", submissions: [{ id, command }] };
}
