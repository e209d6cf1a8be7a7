import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useClub } from "../shared/api/use-club.ts";
import { useWording } from "../shared/i18n/wording.ts";
import { readStored } from "../shared/storage.ts";
import { Button } from "../shared/ui/button.tsx";
import { Segmented } from "../shared/ui/segmented.tsx";
import styles from "./club-games.module.css";
import type { PageGame } from "./game.ts";
import { pageGames } from "./index.ts";

/** The games that the club plays, or every game until it has played one. */
export function useClubGames(): readonly [PageGame, ...PageGame[]] {
  const played = useClub().data?.games;
  const [first, ...others] = pageGames.filter(({ id }) => played?.includes(id));
  return first ? [first, ...others] : pageGames;
}

/** Of the club's games, the one last chosen on this device, or else the first. */
export function useUsualGame(): PageGame {
  const games = useClubGames();
  return games.find(({ id }) => id === readStored("game")) ?? games[0];
}

interface Props {
  value: string;
  onChange: (id: string) => void;
  /** For a form that starts something: this is how a club takes up another game. */
  offersOthers?: boolean;
}

/** A club that plays one game is not asked which. */
export function GameChooser({ value, onChange, offersOthers }: Props): ReactNode {
  const t = useTranslations("ui");
  const say = useWording();
  const played = useClubGames();
  const [widened, setWidened] = useState(false);
  const isPlayed = played.some(({ id }) => id === value);
  const games = widened || !isPlayed ? pageGames : played;
  const others = offersOthers && games.length < pageGames.length && (
    <Button variant="quiet" className={styles.others} onClick={() => setWidened(true)}>
      {t("otherGames")}
    </Button>
  );

  function choose(id: string): void {
    setWidened(games === pageGames);
    onChange(id);
  }

  const options = games.map(({ id, name }) => ({ value: id, label: say(name) }));
  return (
    <>
      {games.length > 1 && (
        <Segmented label={t("game")} options={options} value={value} onChange={choose} />
      )}
      {others}
    </>
  );
}
