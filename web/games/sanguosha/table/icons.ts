import {
  Axe,
  Ban,
  BowArrow,
  ChessKnight,
  ChevronsDown,
  Flame,
  Flower2,
  Grab,
  HandHeart,
  Handshake,
  type LucideIcon,
  Octagon,
  Shield,
  Slash,
  Snowflake,
  Sparkles,
  Sword,
  Swords,
  Unlink,
  Wheat,
  Wind,
  Wine,
  Zap,
} from "lucide-react";
import { ruleOf } from "../../../../services/games/sanguosha/packs/standard/cards/index.ts";
import type { CardName } from "../../../../services/games/sanguosha/rules/deck.ts";

const icons: Partial<Record<CardName, LucideIcon>> = {
  slash: Slash,
  dodge: Wind,
  peach: HandHeart,
  sabotage: Unlink,
  stealing: Grab,
  duel: Swords,
  "borrowed-weapon": Handshake,
  "something-from-nothing": Sparkles,
  "cancel-all": Ban,
  "south-invasion": Flame,
  "arrow-rain": ChevronsDown,
  "peach-garden": Flower2,
  harvest: Wheat,
  lightning: Zap,
  indulgence: Wine,
  crossbow: BowArrow,
  "qilin-bow": BowArrow,
  "ice-sword": Snowflake,
  "stone-axe": Axe,
  "eight-trigrams": Octagon,
  "renwang-shield": Shield,
};

export function iconOf(name: CardName): LucideIcon {
  return icons[name] ?? (ruleOf(name).slot === "weapon" ? Sword : ChessKnight);
}

/** A weapon's range, or what a mount does to a distance. */
export function figureOf(name: CardName): string | null {
  const { range, distanceIn, distanceOut } = ruleOf(name).ability ?? {};
  if (distanceIn) return `+${distanceIn}`;
  if (distanceOut) return `−${-distanceOut}`;
  return range ? String(range) : null;
}
