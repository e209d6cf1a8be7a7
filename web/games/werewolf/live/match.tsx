import type { ReactNode } from "react";
import { useRoom } from "../../../features/room/session.ts";
import { JudgeScreen } from "./judge/judge-screen.tsx";
import { SeatScreen } from "./seat/seat-screen.tsx";
import { CasterScreen, SpectatorScreen } from "./spectator-screens.tsx";

export function Match(): ReactNode {
  const { seat, judge, connection } = useRoom();
  if (judge) return <JudgeScreen />;
  if (connection.credentials.as === "caster") return <CasterScreen />;
  return seat === null ? <SpectatorScreen /> : <SeatScreen seat={seat} />;
}
