import { Send, Shuffle, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { DaySitting } from "../../../../services/league/match-days/replies.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { Confirm } from "../../../shared/forms/confirm.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { teamName, useShownDay } from "./day.ts";
import { DrawDialog } from "./draw-dialog.tsx";
import styles from "./match-day.module.css";
import { ShareSeating } from "./share-seating.tsx";
import { TableCard } from "./table-card.tsx";
import { type Swap, useSwap } from "./use-swap.ts";

/** While a seat can still be had, that is everyone present who has none. */
function Bench({ sitting, swap }: { sitting: DaySitting; swap: Swap | null }): ReactNode {
  const t = useTranslations("matchDay");
  const { day } = useShownDay();
  const seated = sitting.tables.flatMap(({ seats }) => seats);
  const idle = day.players.filter(({ id, present }) => {
    return !seated.includes(id) && (swap ? present : sitting.bench.includes(id));
  });
  if (idle.length === 0) return null;
  return (
    <Card title={t("bench")}>
      <div className={styles.people}>
        {idle.map((player) => (
          <button
            key={player.id}
            type="button"
            disabled={!swap}
            aria-pressed={swap?.isHeld({ at: null, player: player.id })}
            onClick={() => swap?.pick({ at: null, player: player.id })}
          >
            <span>{player.name}</span>
            <small>{teamName(day, player)}</small>
          </button>
        ))}
      </div>
    </Card>
  );
}

function Redo({ sitting: { number } }: { sitting: DaySitting }): ReactNode {
  const t = useTranslations("matchDay");
  const { day, change } = useShownDay();
  const [open, setOpen] = useState<"draw" | "discard" | null>(null);
  const close = (): void => setOpen(null);
  return (
    <>
      <Button icon={Shuffle} onClick={() => setOpen("draw")}>
        {t("draw.again")}
      </Button>
      {number === day.sittings.length && (
        <IconButton icon={Trash2} label={t("discard.title")} onClick={() => setOpen("discard")} />
      )}
      {open === "draw" && <DrawDialog number={number} onClose={close} />}
      {open === "discard" && (
        <Confirm
          title={t("discard.title")}
          verb={t("delete.verb")}
          onConfirm={() => change({ type: "discard", sitting: number })}
          onClose={close}
        >
          {t("discard.about")}
        </Confirm>
      )}
    </>
  );
}

export function SittingView({ sitting }: { sitting: DaySitting }): ReactNode {
  const t = useTranslations("matchDay");
  const say = useWording();
  const { boardName } = useCurrentGame();
  const { organises, tap } = useShownDay();
  const { number, board, sent, tables } = sitting;
  const swapping = useSwap(number);
  const waiting = tables.filter(({ match }) => !match).length;
  const swap = organises && waiting > 0 ? swapping : null;
  return (
    <>
      <div className={styles.bar}>
        <div>
          <h2>
            {say(boardName(board))} {!sent && <Tag tone="warning">{t("unsent")}</Tag>}
          </h2>
          {swap && <p aria-live="polite">{t(swap.held ? "swap.second" : "swap.first")}</p>}
        </div>
        <div className={styles.choices}>
          {!sent && (
            <Button
              variant="primary"
              icon={Send}
              onClick={() => tap({ type: "send", sitting: number })}
            >
              {t("send")}
            </Button>
          )}
          {sent && <ShareSeating sitting={sitting} />}
          {organises && waiting === tables.length && <Redo sitting={sitting} />}
        </div>
      </div>
      <div className={styles.tables}>
        {tables
          .map((table, index) => ({ table, at: { sitting: number, table: index + 1 } }))
          .map(({ table, at }) => (
            <TableCard
              key={at.table}
              at={at}
              table={table}
              sent={sent}
              swap={table.match ? null : swap}
            />
          ))}
      </div>
      <Bench sitting={sitting} swap={swap} />
    </>
  );
}
