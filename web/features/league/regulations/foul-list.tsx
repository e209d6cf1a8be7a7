import { Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { Fragment, type ReactNode, useState } from "react";
import { mostListedFouls } from "../../../../services/engine/history/fouls.ts";
import type { ListedFoul, Regulations } from "../../../../services/league/regulations/replies.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { useCostName } from "../../judge/console/fouls/words.ts";
import { FoulFields, kindOf } from "./foul-fields.tsx";
import type { EditorProps, SummaryProps } from "./game.ts";
import styles from "./regulations.module.css";

function usePenaltyName(): (foul: ListedFoul) => string {
  const t = useTranslations("fouls.list");
  const costName = useCostName();
  return (foul) => {
    const cost = costName({ points: foul.points, ifLost: foul.ifLost });
    return t(`penalties.${kindOf(foul)}`, { cost });
  };
}

function Summary({ regulations: { fouls = [] } }: SummaryProps): ReactNode {
  const t = useTranslations("fouls.list");
  const say = useWording();
  const penaltyName = usePenaltyName();
  if (fouls.length === 0) return <p className={styles.note}>{t("none")}</p>;
  const namesOf = (penalty: string): string[] => {
    return fouls.filter((foul) => penaltyName(foul) === penalty).map(({ name }) => say(name));
  };
  return (
    <dl className={styles.fouls}>
      {[...new Set(fouls.map(penaltyName))].map((penalty) => (
        <Fragment key={penalty}>
          <dt>{penalty}</dt>
          <dd>{namesOf(penalty).join(t("separator"))}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

function Editor({ regulations, onChange }: EditorProps): ReactNode {
  const t = useTranslations("fouls.list");
  const say = useWording();
  const penaltyName = usePenaltyName();
  const [open, setOpen] = useState<number | null>(null);
  const { fouls = [] } = regulations;
  const change = (changed: readonly ListedFoul[], opened: number | null): void => {
    onChange({ ...regulations, fouls: changed });
    setOpen(opened);
  };
  const blank = { name: { zh: "", en: "" }, points: -1 };
  return (
    <>
      <p className={styles.note}>{t("hint")}</p>
      <ul className={styles.foulRows}>
        {fouls.map((foul, index) => (
          <li key={index}>
            <button
              type="button"
              aria-expanded={index === open}
              onClick={() => setOpen(index === open ? null : index)}
            >
              {say(foul.name) || t("unnamed")} <b>{penaltyName(foul)}</b>
            </button>
            <IconButton
              icon={Trash2}
              label={t("remove", { name: say(foul.name) })}
              onClick={() => change(fouls.toSpliced(index, 1), null)}
            />
            {index === open && (
              <FoulFields foul={foul} set={(to) => change(fouls.with(index, to), index)} />
            )}
          </li>
        ))}
      </ul>
      <Button
        icon={Plus}
        disabled={fouls.length >= mostListedFouls}
        onClick={() => change([...fouls, blank], fouls.length)}
      >
        {t("add")}
      </Button>
    </>
  );
}

export const foulListPart = { Summary, Editor };

/** As it is saved: a row with no name is dropped, and a name in one language serves for both. */
export function withNamedFouls(regulations: Regulations): Regulations {
  const fouls = regulations.fouls?.flatMap((foul) => {
    const [zh, en] = [foul.name.zh.trim(), foul.name.en.trim()];
    return zh || en ? [{ ...foul, name: { zh: zh || en, en: en || zh } }] : [];
  });
  return { ...regulations, fouls };
}
