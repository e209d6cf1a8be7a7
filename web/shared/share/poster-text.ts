import type { Language } from "../../../services/engine/wording.ts";
import type { Poster, PosterBlock, PosterFrame } from "./poster.ts";

const punctuation = {
  zh: { gap: "", comma: "，", aside: (text: string) => `（${text}）`, head: "【{}】" },
  en: { gap: " ", comma: ", ", aside: (text: string) => ` (${text})`, head: "[{}]" },
};

function linesOf(block: PosterBlock, language: Language): string[] {
  const { gap, comma, aside, head } = punctuation[language];
  const headed = (title: string): string => head.replace("{}", () => title);
  switch (block.kind) {
    case "seats": {
      const seats = block.seats.map(({ seat, name, role, notes, won }) => {
        const who = [`${seat}.`, name, role].filter(Boolean).join(" ");
        const noted = notes.length > 0 ? who + aside(notes.join(comma)) : who;
        return won ? `${noted} 🏆` : noted;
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

/** For a chat, whose type has no fixed width: so no columns, and every figure is named. */
export function textOf(poster: Poster, frame: PosterFrame, language: Language): string {
  const paragraphs = [
    [`${frame.club} · ${poster.title}`, poster.subtitle, poster.verdict?.text],
    ...poster.blocks.map((block) => linesOf(block, language)),
    [...frame.notes, frame.link],
  ];
  return paragraphs
    .map((lines) => lines.filter(Boolean).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}
