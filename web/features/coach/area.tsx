import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef } from "react";
import type { MatchReply } from "../../../services/matches/replies.ts";
import { isPublished } from "../../shared/address/host.ts";
import { setQuery, useQuery } from "../../shared/address/query.ts";
import { useWording } from "../../shared/i18n/wording.ts";
import type { Panel } from "../replay/panels/tabs.tsx";
import type { Cursor } from "../replay/timeline/use-cursor.ts";
import { BranchLink } from "./branch/link.tsx";
import styles from "./coach.module.css";
import { StepBar } from "./comments/step-bar.tsx";
import type { CoachPanel, CoachProps } from "./panel.ts";
import { commentsPanel, curvePanel, videoPanel } from "./panel.ts";

const menuId = "coach";
const oneColumn = "(max-width: 759px)";

/** Null until the match is over, and while it is watched unspoiled: any analysis would spoil it. */
function coachPropsOf(match: MatchReply, cursor: Cursor): CoachProps | null {
  if (isPublished) return null;
  return match.over && match.view === "full" && !cursor.unspoiled ? { match, cursor } : null;
}

function Menu(props: { panels: readonly CoachPanel[]; onOpen: (id: string) => void }): ReactNode {
  const { panels, onOpen } = props;
  const say = useWording();
  return (
    <ul className={styles.menu}>
      {panels.map(({ id, icon: Icon, name, about }) => (
        <li key={id}>
          <button type="button" onClick={() => onOpen(id)}>
            <Icon />
            <span>
              <b>{say(name)}</b> <small>{say(about)}</small>
            </span>
            <ChevronRight />
          </button>
        </li>
      ))}
    </ul>
  );
}

function Area({ panels, ...props }: CoachProps & { panels: readonly CoachPanel[] }): ReactNode {
  const t = useTranslations("coach");
  const say = useWording();
  const chosen = useQuery(["panel"]).panel;
  const open = panels.find(({ id }) => id === chosen);
  const heading = useRef<HTMLHeadingElement>(null);
  const tapped = useRef(false);

  // On a phone the panel would open below the table, mostly out of sight.
  useEffect(() => {
    if (!open || !tapped.current) return;
    tapped.current = false;
    if (matchMedia(oneColumn).matches) heading.current?.scrollIntoView();
  }, [open]);

  function openPanel(id: string): void {
    tapped.current = true;
    setQuery({ panel: id });
  }

  if (!open) return <Menu panels={panels} onOpen={openPanel} />;
  return (
    <>
      <h2 ref={heading} className={styles.back} data-analysis="">
        <button type="button" title={t("back")} onClick={() => setQuery({ panel: menuId })}>
          <ChevronLeft role="img" aria-label={t("back")} /> {say(open.name)}
        </button>
      </h2>
      <open.Content key={open.id} {...props} />
    </>
  );
}

/** The replay's tab for the coach's panels. A game that has analyses of its own gives the whole order. */
export function useCoachPanel(match: MatchReply, cursor: Cursor, analyses = [curvePanel]): Panel {
  const t = useTranslations("coach");
  const props = coachPropsOf(match, cursor);
  const panels = [...analyses, commentsPanel, videoPanel];
  return {
    id: menuId,
    name: t("title"),
    holds: panels.map(({ id }) => id),
    content: props && <Area {...props} panels={panels} />,
  };
}

/** Drawn below the caption whichever panel is open, so they load with every replay. */
export function CoachControls({ match, cursor }: { match: MatchReply; cursor: Cursor }): ReactNode {
  const props = coachPropsOf(match, cursor);
  if (!props) return null;
  return (
    <div className={styles.companions}>
      <StepBar {...props} />
      <BranchLink {...props} />
    </div>
  );
}
