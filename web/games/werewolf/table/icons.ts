import {
  ArrowLeftRight,
  Ban,
  Bird,
  Bomb,
  CircleDot,
  CloudMoon,
  Copy,
  Crosshair,
  Eye,
  FlaskRound,
  Ghost,
  Handshake,
  Heart,
  HeartPulse,
  Link,
  type LucideIcon,
  Megaphone,
  MessageCircle,
  Music,
  Pointer,
  ScanEye,
  Shield,
  ShieldPlus,
  Star,
  Sword,
  Swords,
  VenetianMask,
  Vote,
  Zap,
} from "lucide-react";
import { type SkillKind, skillKinds } from "../../../../services/games/werewolf/roles/skill.ts";
import { findSkill } from "../../../../services/games/werewolf/rules/skills/index.ts";
import type { Board } from "../../../../services/games/werewolf/rules/state.ts";
import { type ArrowKind, isOpenKind, type OpenKind } from "./arrows.ts";

/** What sets the colour of an arrow, as `data-ink`. */
export type Ink = SkillKind | OpenKind;

export const arrowIcons: Readonly<Record<Ink, LucideIcon>> = {
  knife: Sword,
  antidote: HeartPulse,
  poison: FlaskRound,
  guard: Shield,
  check: Eye,
  dream: CloudMoon,
  kill: Zap,
  shield: ShieldPlus,
  block: Ban,
  swap: ArrowLeftRight,
  bond: Link,
  mark: CircleDot,
  choice: Pointer,
  shot: Crosshair,
  duelled: Swords,
  took: Bomb,
  declared: Megaphone,
  badge: Star,
  ballot: Vote,
  claim: MessageCircle,
};

/** A skill that is not here has the icon of its kind. */
const ownIcons: Readonly<Partial<Record<ArrowKind, LucideIcon>>> = {
  charm: Heart,
  inspect: ScanEye,
  fear: Ghost,
  curse: Bird,
  learn: Copy,
  dance: Music,
  mask: VenetianMask,
  trade: Handshake,
  lovers: Heart,
  groom: Heart,
};

/** The board tells the kind of a custom role's skill. */
export function inkOf(kind: ArrowKind, board: Board): Ink {
  if (isOpenKind(kind)) return kind;
  return findSkill(kind, board)?.kind ?? skillKinds.find((each) => each === kind) ?? "mark";
}

export function iconOf(kind: ArrowKind, board: Board): LucideIcon {
  return ownIcons[kind] ?? arrowIcons[inkOf(kind, board)];
}
