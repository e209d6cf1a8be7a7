/** What `scripts/art.ts` cuts from the open sets. No page imports one of these. */
export interface Catalogue {
  /** By each emblem's id, its icon's name at game-icons.net. */
  readonly emblems: Readonly<Record<string, string>>;
  /** All that is ever set in the brush face. Any other character falls back to a serif. */
  readonly brushed: readonly string[];
}

export const catalogue: Catalogue = {
  emblems: {
    custom: "card-random",
    night: "moon",
    dawn: "sunrise",
    death: "claw-slashes",
    exile: "gavel",
    win: "laurel-crown",
  },
  brushed: ["复盘", "胜利", "失败", "冠军", "亚军", "季军", "日榜", "积分榜", "今晚", "背锅"],
};
