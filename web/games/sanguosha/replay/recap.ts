import { foldRecord } from "../../../../services/engine/history/record.ts";
import type { Wording } from "../../../../services/engine/wording.ts";
import type { Command } from "../../../../services/games/sanguosha/rules/commands.ts";
import type { Fact } from "../../../../services/games/sanguosha/rules/facts.ts";
import { sanguosha } from "../../../../services/games/sanguosha/rules/game.ts";
import type { Identity } from "../../../../services/games/sanguosha/rules/options.ts";
import type { GeneralId, State } from "../../../../services/games/sanguosha/rules/state.ts";
import { identityNames } from "../../../../services/games/sanguosha/words/identities.ts";
import { generalName } from "../../../../services/games/sanguosha/words/names.ts";
import { narrate } from "../../../../services/games/sanguosha/words/narration.ts";
import { roundName } from "../../../../services/games/sanguosha/words/position-name.ts";
import type { FullMatch } from "../../../../services/matches/replies.ts";
import {
  bareRecap,
  type Recap,
  type RecapRole,
  type Say,
} from "../../../features/replay/share/recap.ts";
import type { PosterLine } from "../../../shared/share/poster.ts";
import { emblemOf } from "../emblem.ts";

const dead: Wording = { zh: "阵亡", en: "dead" };

function roleOfSeat(identity: Identity | null, general: GeneralId | null, say: Say): RecapRole {
  return {
    tone: identity ?? "plain",
    role: identity ? say(identityNames[identity]) : "",
    emblem: identity ? emblemOf(identity) : undefined,
    notes: general ? [say(generalName(general))] : [],
  };
}

/** A table with physical cards keeps no count of rounds. */
function whenOf(fact: Fact, { deaths, physical }: State, say: Say): string {
  if (fact.type !== "died") return "";
  const order = deaths.findIndex(({ seat }) => seat === fact.seat);
  return physical ? `${order + 1}. ` : `${say(roundName(deaths[order]?.round ?? 0))} · `;
}

export function recapOf(match: FullMatch, say: Say): Recap | null {
  const { events, texts } = match as FullMatch<Command, Fact>;
  const { state, steps, bareResult } = foldRecord(sanguosha, events);
  if (bareResult) {
    return bareRecap(bareResult, ({ role, figures }) => {
      return roleOfSeat(
        role as Identity,
        (figures as { general?: GeneralId }).general ?? null,
        say,
      );
    });
  }
  if (!state.ending) return null;
  const { winner, winners } = state.ending;

  const seats = state.players.map(({ seat, identity, general, alive }) => {
    const hand = roleOfSeat(identity, general, say);
    const notes = alive ? hand.notes : [...hand.notes, say(dead)];
    return { ...hand, seat, notes, won: winners.includes(seat) };
  });
  const lines = steps
    .flatMap(({ facts }) => facts)
    .filter(({ type }) => type === "died" || type === "ended")
    .flatMap((fact): PosterLine[] => {
      const sentence = narrate(fact, state, texts);
      return sentence ? [{ text: whenOf(fact, state, say) + say(sentence) }] : [];
    });
  const title = say({ zh: "战况", en: "How it went" });
  return { winner, seats, chapters: [{ kind: "chapter", title, night: false, lines }] };
}
