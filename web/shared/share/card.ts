import type { Holder } from "../people/leader.ts";

/** A best role with its emblem, or a best player with their face. */
interface CardItem extends Pick<Holder, "player"> {
  readonly name: string;
  readonly note: string;
  readonly emblem?: string;
}

/** A player's card, or with no player a team's. It stands in for its poster's head. */
export interface PosterCard extends Holder {
  readonly date: string;
  /** The first is the largest. A text has each `line`. */
  readonly figures: readonly {
    readonly label: string;
    readonly value: string;
    readonly line: string;
  }[];
  readonly titles: readonly {
    readonly rank: number;
    /** Set in the brush face. */
    readonly place: string;
    readonly where: string;
  }[];
  readonly seals: readonly {
    readonly kind: "first" | "second";
    readonly name: string;
    readonly count: number;
  }[];
  readonly best: { readonly title: string; readonly items: readonly CardItem[] };
  readonly form: {
    readonly title: string;
    readonly results: readonly { readonly mark: string; readonly won: boolean }[];
  };
}

/** For a chat. `head` has `{}` for a title. */
export function cardLines(card: PosterCard, head: string): string[] {
  const { player, team, figures, titles, seals, best, form } = card;
  const listed = (title: string, items: readonly string[], gap: string): string => {
    return items.length > 0 ? `${head.replace("{}", title)} ${items.join(gap)}` : "";
  };
  const items = best.items.map(({ name, note }) => `${name} ${note}`);
  const marks = form.results.map(({ mark }) => mark);
  return [
    (player && team?.name) || "",
    ...titles.map(({ place, where }) => `🏆 ${where} ${place}`),
    ...figures.map(({ line }) => line),
    seals.map(({ name, count }) => `${name} ×${count}`).join(" · "),
    listed(best.title, items, " · "),
    listed(form.title, marks, " "),
    card.date,
  ];
}
