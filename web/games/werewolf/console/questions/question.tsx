import type { ReactNode } from "react";
import { current } from "../../../../../services/games/werewolf/rules/stage.ts";
import { Aftermath, Badge } from "./after-death.tsx";
import { Dawn } from "./dawn.tsx";
import { NightCall } from "./night-call.tsx";
import { Nightfall } from "./nightfall.tsx";
import { Over } from "./over.tsx";
import { useQuestion } from "./question-context.tsx";
import { Deal, Identify } from "./roles.tsx";
import { Speeches } from "./speeches.tsx";
import { Stand } from "./stand.tsx";
import { Vote } from "./vote.tsx";

/** The screen for whatever the game prompts. The choices on it are the prompt's own. */
export function Question(): ReactNode {
  const { state, prompts } = useQuestion();
  const now = current(state);
  if (now.name === "speeches") return <Speeches speeches={now} />;
  if (now.name === "aftermath") return <Aftermath dead={now.seats} />;
  if (state.ending) return <Over ending={state.ending} />;

  const [prompt] = prompts;
  switch (prompt?.type) {
    case "deal":
      return <Deal />;
    case "nightfall":
      return <Nightfall />;
    case "identify":
      return <Identify prompt={prompt} />;
    case "dawn":
      return <Dawn prompt={prompt} />;
    case "stand":
      return <Stand seats={prompt.seats} />;
    case "vote":
      return <Vote prompt={prompt} />;
    case "pass-badge":
      return <Badge heirs={prompt.heirs} />;
    default:
      return <NightCall />;
  }
}
