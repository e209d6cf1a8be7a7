import {
  Crosshair,
  Eye,
  FlaskRound,
  HeartPulse,
  type LucideIcon,
  MessageCircle,
  Shield,
  Star,
  Sword,
  Vote,
} from "lucide-react";
import type { ArrowKind } from "./arrows.ts";

export const arrowIcons: Readonly<Record<ArrowKind, LucideIcon>> = {
  knife: Sword,
  guard: Shield,
  antidote: HeartPulse,
  poison: FlaskRound,
  check: Eye,
  shot: Crosshair,
  badge: Star,
  ballot: Vote,
  claim: MessageCircle,
};
