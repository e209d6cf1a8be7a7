import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { findGeneral } from "../../../../services/games/sanguosha/packs/standard/generals/index.ts";
import type { ChoosePrompt } from "../../../../services/games/sanguosha/rules/prompts.ts";
import { generalName, kingdomNames } from "../../../../services/games/sanguosha/words/names.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { HitPoints } from "../table/emblems.tsx";
import { Skills } from "../table/explain.tsx";
import kingdoms from "../table/kingdom.module.css";
import { type AnswerDraft, answerOf, blank, isWay } from "./answer-draft.ts";
import { useSend } from "./buttons.tsx";
import styles from "./generals.module.css";

interface Props {
  prompt: ChoosePrompt;
  draft: AnswerDraft;
}

export function Generals(props: Props & { onChange: (draft: AnswerDraft) => void }): ReactNode {
  const { prompt, draft, onChange } = props;
  const t = useTranslations("cardPlay");
  const say = useWording();
  return (
    <section aria-label={t("generals")} className={styles.generals}>
      {prompt.choices.map((way) => {
        const { kingdom, hp = 0 } = findGeneral(way.as) ?? {};
        return (
          <button
            key={way.as}
            type="button"
            aria-pressed={isWay(way, draft.way)}
            onClick={() => onChange({ ...blank, way })}
          >
            <span className={kingdoms.band} data-kingdom={kingdom}>
              <b>{say(generalName(way.as))}</b>
              {kingdom && <small>{say(kingdomNames[kingdom])}</small>}
            </span>
            <span>
              <HitPoints hp={hp} maxHp={hp} />
              <Skills general={way.as} />
            </span>
          </button>
        );
      })}
    </section>
  );
}

export function ConfirmGeneral({ prompt, draft }: Props): ReactNode {
  const t = useTranslations("cardPlay");
  const say = useWording();
  const send = useSend(prompt);
  const chosen = answerOf(prompt, draft);
  return (
    <Button
      variant="primary"
      data-answer="confirm"
      disabled={!send || !chosen}
      onClick={() => send?.(chosen)}
    >
      {chosen ? t("takeGeneral", { general: say(generalName(chosen.as)) }) : t("confirm")}
    </Button>
  );
}
