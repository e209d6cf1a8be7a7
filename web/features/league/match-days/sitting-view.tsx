import { Shuffle, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type {
  DayPlayer,
  DaySitting,
  DayTable,
} from "../../../../services/league/match-days/replies.ts";
import { useCurrentGame } from "../../../games/with-game.tsx";
import { Confirm } from "../../../shared/forms/confirm.tsx";
import { useWording } from "../../../shared/i18n/wording.ts";
import { PlayerName } from "../../../shared/people/names.tsx";
import { Face } from "../../../shared/people/portrait.tsx";
import { Button, IconButton } from "../../../shared/ui/button.tsx";
import { Card } from "../../../shared/ui/page.tsx";
import { Tag } from "../../../shared/ui/tag.tsx";
import { LeftOutTag } from "../seasons/left-out-tag.tsx";
import { playerAt, teamAt, useShownDay } from "./day.ts";
import { DrawDialog } from "./draw-dialog.tsx";
import { LineUpFaults } from "./line-ups/line-up-faults.tsx";
import styles from "./match-day.module.css";
import { ShareSeating } from "./share-seating.tsx";
import { TableCard } from "./table-card.tsx";
import { teamMatesAt } from "./team-mates.ts";
import { type Swap, useSwap } from "./use-swap.ts";

function Bench({ idle, swap }: { idle: readonly DayPlayer[]; swap: Swap | null }): ReactNode {
  const t = useTranslations("matchDay");
  const { day } = useShownDay();
  if (idle.length === 0) return null;
  return (
    <Card title={t("bench")} className={styles.table}>
      <div className={styles.people}>
        {idle.map((player) => {
          if (!swap) return <PlayerName key={player.id} player={player} size={28} />;
          const spot = { at: null, player: player.id };
          return (
            <button
              key={player.id}
              type="button"
              aria-pressed={swap.isHeld(spot)}
              onClick={() => swap.pick(spot)}
            >
              <Face player={player} size={28} />
              <span>{player.name}</span>
              <small>{teamAt(day, player.team)?.name}</small>
            </button>
          );
        })}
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
  const { day, organises } = useShownDay();
  const { number, board, sent, unscored, tables } = sitting;
  const swapping = useSwap(number);
  const waiting = tables.filter(({ match }) => !match);
  const swap = organises && waiting.length > 0 ? swapping : null;
  const seated = tables.flatMap(({ seats }) => seats);
  // While a seat can still be had, the bench is everyone present who has none.
  const idle = day.players.filter(({ id, present }) => {
    return !seated.includes(id) && (swap ? present : sitting.bench.includes(id));
  });
  const sittersAt = ({ seats }: DayTable): (DayPlayer | undefined)[] =>
    seats.map((id) => playerAt(day, id));
  const mates = tables.map((table) => {
    return swap && !table.match ? teamMatesAt(sittersAt(table), waiting.map(sittersAt), idle) : [];
  });
  const isCrowded = mates.flat().some(({ isAvoidable }) => !isAvoidable);
  return (
    <>
      <div className={styles.bar}>
        <h2>
          {say(boardName(board))} {!sent && <Tag tone="warning">{t("unsent")}</Tag>}{" "}
          {unscored && waiting.length > 0 && <LeftOutTag reason="unscored" />}
        </h2>
        {swap && (
          <p className={styles.soft} aria-live="polite">
            {t(swap.held ? "swap.second" : "swap.first")}
          </p>
        )}
      </div>
      <LineUpFaults sitting={sitting} />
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
              mates={mates[at.table - 1] ?? []}
            />
          ))}
        <Bench idle={idle} swap={swap} />
      </div>
      {isCrowded && !sent && <p className={styles.soft}>{t("mates.unavoidable")}</p>}
      <div className={styles.choices}>
        {sent && tables.some(({ match }) => !match?.over) && <ShareSeating sitting={sitting} />}
        {organises && waiting.length === tables.length && <Redo sitting={sitting} />}
      </div>
    </>
  );
}
