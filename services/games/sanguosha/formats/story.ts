import { evolveAll, type Viewer } from "../../../engine/contract.ts";
import type { Language } from "../../../engine/wording.ts";
import { headingOf, seenBy, unfinished } from "../../../exchange/story.ts";
import type { Fact } from "../rules/facts.ts";
import { sanguosha } from "../rules/game.ts";
import type { State } from "../rules/state.ts";
import { narrate } from "../words/narration.ts";
import type { RecordedSanguosha } from "./recorder.ts";
import { tableLines, tableOf } from "./table.ts";

function knowledgeOf(recorded: RecordedSanguosha, viewer: Viewer): State {
  return evolveAll(sanguosha, sanguosha.initialState, seenBy(recorded, viewer));
}

/** A played match is long, so it has a line for each turn. The others have one for each sentence. */
function storyLines(recorded: RecordedSanguosha, viewer: Viewer, language: Language): string[] {
  const { state } = recorded.record;
  const { ending } = state;
  const isLong = !recorded.imagined && !state.physical;
  const facts = seenBy(recorded, viewer);
  if (ending) facts.push({ type: "ended", ending, holdings: [] });

  const opensLine = ({ type }: Fact): boolean =>
    !isLong || type === "turn-began" || type === "ended";
  const lines: string[][] = [];
  for (const fact of facts) {
    const sentence = narrate(fact, state, recorded.texts)?.[language];
    if (!sentence) continue;
    if (opensLine(fact) || lines.length === 0) lines.push([]);
    lines.at(-1)?.push(sentence);
  }
  const told = lines.map((sentences) => sentences.join(language === "zh" ? "" : " "));
  return ending || recorded.imagined ? told : [...told, unfinished[language]];
}

export function tellStory(
  recorded: RecordedSanguosha,
  viewer: Viewer,
  language: Language,
): string[] {
  const table = recorded.record.state.physical ? [] : tableLines(knowledgeOf(recorded, viewer));
  const story = storyLines(recorded, viewer, language);
  return [headingOf(recorded), ...story, ...table.map((line) => line[language])].filter(Boolean);
}

export function outcomeOf(recorded: RecordedSanguosha, viewer: Viewer, language: Language): object {
  const { ending, deaths, physical } = recorded.record.state;
  return {
    game: sanguosha.id,
    winner: ending?.winner ?? null,
    winners: ending?.winners ?? [],
    out: deaths.map(({ seat, killer, round }) => ({
      seat,
      killer,
      round: physical ? null : round,
    })),
    ...(recorded.imagined && { story: storyLines(recorded, viewer, language) }),
    ...(!physical && { table: tableOf(knowledgeOf(recorded, viewer)) }),
  };
}
