import type { Fact } from "../../../../services/games/sanguosha/rules/facts.ts";
import { identityNames, victories } from "../../../../services/games/sanguosha/words/identities.ts";
import type { Moment } from "../../../shared/art/use-moment.ts";
import { emblemOf } from "../emblem.ts";

/** The one thing to be felt of these facts. A death turns its identity up for everyone. */
export function momentOf(facts: readonly Fact[]): Moment | null {
  const ending = facts.find((fact) => fact.type === "ended")?.ending;
  if (ending) return { kind: "win", title: victories[ending.winner], seats: ending.winners };
  const death = facts.findLast((fact) => fact.type === "died");
  if (!death) return null;
  const { zh, en } = identityNames[death.identity];
  const title = { zh: `${zh}阵亡`, en: `${en} falls` };
  return { kind: "death", title, emblem: emblemOf(death.identity), seats: [death.seat] };
}
