import type { Language } from "../../../services/engine/wording.ts";
import { cardLines } from "./card.ts";
import type { Poster, PosterBlock, PosterFrame, PosterHonour } from "./poster.ts";

const punctuation = {
  zh: { gap: "", comma: "，", aside: (text: string) => `（${text}）`, head: "【{}】" },
  en: { gap: " ", comma: ", ", aside: (text: string) => ` (${text})`, head: "[{}]" },
};

function linesOf(block: PosterBlock, language: Language): string[] {
  const { gap, comma, aside, head } = punctuation[language];
  const scored = (points: string): string => (language === "zh" ? `${points}分` : `${points} pts`);
  const headed = (title: string): string => head.replace("{}", () => title);
  switch (block.kind) {
    case "seats": {
      const seats = block.seats.map(({ seat, name, role, notes, won, team, points, penalty }) => {
        const who = [`${seat}.`, name, role].filter(Boolean).join(" ");
        const asides = [team?.name, ...notes, penalty].filter(Boolean);
        const noted = asides.length > 0 ? who + aside(asides.join(comma)) : who;
        const score = points && scored(points);
        return [noted, score, won && "🏆"].filter(Boolean).join(" ");
      });
      return block.title ? [headed(block.title), ...seats] : seats;
    }
    case "chapter": {
      const sentences = block.lines.map(({ text }) => text);
      return [headed(block.title), ...(block.night ? [sentences.join(gap)] : sentences)];
    }
    case "ranking": {
      const rows = block.rows.map(({ rank, name, note, figures }) => {
        const named = figures.map((figure, index) => `${block.heads[index] ?? ""} ${figure}`);
        const who = `${rank === null ? "–" : `${rank}.`} ${name}${note ? aside(note) : ""}`;
        return `${who} ${[...named.slice(-1), ...named.slice(0, -1)].join(comma)}`;
      });
      return block.title ? [headed(block.title), ...rows] : rows;
    }
  }
}

function honourLine({ seal, player, about, reason }: PosterHonour, language: Language): string {
  const { gap, aside, head } = punctuation[language];
  const who = head.replace("{}", () => seal.text) + gap + player.name;
  return [about ? who + aside(about) : who, reason].filter(Boolean).join(gap);
}

/** For a chat, whose type has no fixed width: so no columns, and every figure is named. */
export function textOf(poster: Poster, frame: PosterFrame, language: Language): string {
  const paragraphs = [
    [`${frame.club} · ${poster.title}`, poster.subtitle, poster.verdict?.text],
    (poster.honours ?? []).map((honour) => honourLine(honour, language)),
    poster.card ? cardLines(poster.card, punctuation[language].head) : [],
    ...poster.blocks.map((block) => linesOf(block, language)),
    [...frame.notes, frame.link],
  ];
  return paragraphs
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}
