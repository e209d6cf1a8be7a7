import { UserPlus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { FoundPlayer } from "../../../../services/clubs/players/replies.ts";
import { api } from "../../../shared/api/client.ts";
import { useApi } from "../../../shared/api/use-api.ts";
import { Face } from "../../../shared/people/portrait.tsx";
import { Button } from "../../../shared/ui/button.tsx";
import { Notice } from "../../../shared/ui/notice.tsx";
import styles from "../../judge/seating/seating.module.css";
import { isCalled, searchPath } from "../../judge/seating/use-name-queue.ts";
import { useSeason } from "../seasons/season.ts";

type Found = { players: FoundPlayer[] };

const mostShown = 6;

/** The first of these that is nobody's name, but spells somebody's in pinyin. */
export async function firstInPinyin(
  club: string,
  names: readonly string[],
): Promise<string | null> {
  for (const name of names.filter((each) => /[a-z]/i.test(each))) {
    const { players } = await api<Found>(searchPath(`/api/clubs/${club}/players`, name));
    const isKnown = players.some((player) => isCalled(player, name));
    if (!isKnown && players.some(({ pinyin }) => pinyin)) return name;
  }
  return null;
}

interface Props {
  typed: string;
  /** Asks which is meant, and offers what was typed as a new name. */
  asks?: boolean;
  onChoose: (name: string) => void;
}

/** The club's players whom a half-typed name, or its pinyin, may mean. */
export function NameSuggestions({ typed, asks, onChoose }: Props): ReactNode {
  const t = useTranslations("seating");
  const path = `/api/clubs/${useSeason().club}/players`;
  const { data } = useApi<Found>(typed ? searchPath(path, typed) : null, {
    keepPreviousData: true,
  });
  const players = typed ? (data?.players ?? []) : [];
  if (players.length === 0 || players.some((player) => isCalled(player, typed))) return null;
  return (
    <div className={styles.suggestions}>
      {asks && <Notice tone="warning">{t("which", { name: typed })}</Notice>}
      {players.slice(0, mostShown).map((player) => (
        <Button key={player.id} onClick={() => onChoose(player.name)}>
          <Face player={player} />
          {player.name}
        </Button>
      ))}
      {asks && (
        <Button variant="quiet" icon={UserPlus} onClick={() => onChoose(typed)}>
          {t("add", { name: typed })}
        </Button>
      )}
    </div>
  );
}
