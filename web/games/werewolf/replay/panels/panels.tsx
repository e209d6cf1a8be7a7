import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCoachPanel } from "../../../../features/coach/area.tsx";
import { curvePanel } from "../../../../features/coach/panel.ts";
import { useHistoryPanel } from "../../../../features/replay/history/history.tsx";
import { Tabs } from "../../../../features/replay/panels/tabs.tsx";
import { claimsPanel } from "../../coach/claims/panel.ts";
import { oddsPanel } from "../../coach/odds/panel.ts";
import { describer } from "../timeline/describer.ts";
import { About } from "./about.tsx";
import { BallotGrid } from "./ballot-grid.tsx";
import { Claims } from "./claims.tsx";
import type { PanelProps } from "./panel.ts";
import { Summary } from "./summary.tsx";

export function Panels(props: PanelProps): ReactNode {
  const t = useTranslations("replay.panels");
  const { timeline, known } = props.cursor;
  const claimed = known.at(-1)?.state.claims.length ?? 0;
  const panels = [
    { id: "rounds", name: t("rounds"), content: <Summary {...props} /> },
    { id: "ballots", name: t("ballots"), content: <BallotGrid {...props} /> },
    { id: "claims", name: t("claims"), content: claimed > 0 && <Claims {...props} /> },
    useCoachPanel(props.match, props.cursor, [oddsPanel, curvePanel, claimsPanel]),
    useHistoryPanel(describer, props.match, timeline),
    { id: "about", name: t("about"), content: <About {...props} /> },
  ];
  return <Tabs panels={panels} />;
}
