import { RotateCw, UserPlus, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { FoundPlayer } from "../../../../services/clubs/players/replies.ts";
import type { Player } from "../../../../services/clubs/replies.ts";
import { textLimits } from "../../../../services/engine/text.ts";
import { useAddress } from "../../../shared/address/address.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { inPlace } from "../../../shared/forms/form.tsx";
import { Face } from "../../../shared/people/portrait.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { dotted } from "../../../shared/ui/dotted.ts";
import { TextField } from "../../../shared/ui/field.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import styles from "./seating.module.css";
import { isCalled, type NameEntry, searchPath, useNameQueue } from "./use-name-queue.ts";

interface Props {
  /** One for each name that is still asked for, in turn. A lone string takes any number of names. */
  title: string | readonly string[];
  /** A word on a player who has a place already. Those are listed last. */
  markOf: (player: Player) => string | null;
  /** A button that answers with nobody. */
  skip?: { label: string; onSkip: () => void };
  /** The word on a button that closes it. */
  done?: string;
  onChoose: (player: Player) => void;
  onClose: () => void;
}

/** One of the club's players, or a new name. Names may be typed faster than they are looked up. */
export function PlayerPicker({ title, markOf, skip, done, onChoose, onClose }: Props): ReactNode {
  const t = useTranslations("seating");
  const path = `/api/clubs/${useAddress().club}/players`;
  const field = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState("");
  const [closing, setClosing] = useState(false);
  const found = useApi<{ players: FoundPlayer[] }>(searchPath(path, typed.trim()), {
    keepPreviousData: true,
  });
  const { entries, stall, add, answer } = useNameQueue(
    path,
    (player) => markOf(player) !== null,
    (player) => (player ? onChoose(player) : skip?.onSkip()),
  );
  const titles = [title].flat();
  const isFull = closing || (typeof title !== "string" && entries.length >= titles.length);
  // While a name waits for an answer, the list is about that name.
  const name = stall?.entry.name ?? typed.trim();
  const players = stall?.candidates ?? found.data?.players ?? [];
  const noTaps = isFull && !stall;

  function enqueue(entry: NameEntry): void {
    setTyped("");
    add(entry);
  }

  function tap(entry: NameEntry): void {
    if (stall) answer(entry);
    else enqueue(entry);
    if (stall || entry.kind === "new") field.current?.focus();
  }

  function submit(): void {
    if (typed.trim() === "") list.current?.querySelector("button")?.focus();
    else if (!isFull) enqueue({ kind: "typed", name: typed.trim() });
  }

  /** The names that are on their way are seen through first, unless the judge insists. */
  function close(): void {
    if (entries.length === 0 || closing) onClose();
    else setClosing(true);
  }

  useEffect(() => field.current?.focus(), []);
  useEffect(() => {
    if (closing && entries.length === 0) onClose();
  });

  const actions = (skip || done) && (
    <>
      {skip && (
        <Button
          disabled={noTaps}
          onClick={() => tap({ kind: "tapped", name: skip.label, player: null })}
        >
          {skip.label}
        </Button>
      )}
      {done && (
        <Button busy={closing && !stall} onClick={close}>
          {done}
        </Button>
      )}
    </>
  );
  const names = dotted(...entries.map((entry) => entry.name));
  return (
    // Escape has shut the element by the time that it is heard, so the key opens it again.
    <Dialog
      key={String(closing)}
      title={titles[stall ? 0 : Math.min(entries.length, titles.length - 1)] ?? ""}
      onClose={close}
      actions={actions}
    >
      <form onSubmit={inPlace(submit)}>
        <TextField
          ref={field}
          label={t("search")}
          placeholder={t("search")}
          hideLabel
          autoComplete="off"
          autoCapitalize="none"
          enterKeyHint="next"
          maxLength={textLimits.name}
          readOnly={isFull}
          hint={names ? t("entering", { names }) : t("hint")}
          error={names ? null : found.error?.message}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </form>
      <div ref={list} className={styles.players}>
        {stall && (
          <Notice tone={stall.error ? "danger" : "warning"}>
            {stall.error ? t("failed", { name, cause: stall.error.message }) : t("which", { name })}
          </Notice>
        )}
        {players
          .toSorted((one, other) =>
            (markOf(one) ?? "").localeCompare(markOf(other) ?? "", "zh", { numeric: true }),
          )
          .map(({ alias, pinyin: _, ...player }) => (
            <Button
              key={player.id}
              disabled={noTaps}
              onClick={() => tap({ kind: "tapped", name: player.name, player })}
            >
              <Face player={player} />
              {player.name}
              {alias && <small>{alias}</small>}
              {markOf(player) && <small>{markOf(player)}</small>}
            </Button>
          ))}
        {stall?.error && (
          <Button variant="primary" icon={RotateCw} onClick={() => tap({ ...stall.entry })}>
            {t("retry")}
          </Button>
        )}
        {name && !stall?.error && !players.some((player) => isCalled(player, name)) && (
          <Button
            variant={players.some(({ pinyin }) => pinyin) ? "quiet" : "primary"}
            icon={UserPlus}
            disabled={noTaps}
            onClick={() => tap({ kind: "new", name })}
          >
            {t("add", { name })}
          </Button>
        )}
        {stall && (
          <Button variant="quiet" icon={X} onClick={() => answer()}>
            {t("drop", { name })}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
