import type { ReactNode } from "react";
import { currentCall } from "../../../../../services/games/werewolf/rules/night/calls.ts";
import { daySkillOf } from "../../../../../services/games/werewolf/rules/skills/index.ts";
import { current } from "../../../../../services/games/werewolf/rules/stage.ts";
import { Aftermath, Badge } from "./after-death.tsx";
import { Declare, ShownBallots } from "./day-skills.tsx";
import { Deal } from "./deal.tsx";
import { Debate, DebateVote } from "./debate.tsx";
import { Dawn } from "./night/dawn.tsx";
import { NightCall } from "./night/night-call.tsx";
import { Nightfall } from "./night/nightfall.tsx";
import { Over } from "./over.tsx";
import { useQuestion } from "./question-context.tsx";
import { Identify } from "./roles.tsx";
import { Speeches } from "./speeches.tsx";
import { Stand } from "./stand.tsx";
import { Vote } from "./vote.tsx";

/** The screen for whatever the game prompts. The choices on it are the prompt's own. */
export function Question(): ReactNode {
  const { state, prompts } = useQuestion();
  const now = current(state);
  if (now.name === "speeches")
    return now.topic === "debate" ? <Debate /> : <Speeches speeches={now} />;
  if (now.name === "debate-vote") return <DebateVote debate={now} />;
  if (now.name === "ballots") return <ShownBallots />;
  if (now.name === "aftermath") return <Aftermath dead={now.seats} />;
  if (state.ending) return <Over />;

  const [prompt] = prompts;
  const call = currentCall(state);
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
    case "declare":
      return <Declare use={{ skill: daySkillOf(prompt.skill), seat: prompt.seat }} />;
    default:
      return call && <NightCall call={call} />;
  }
}
