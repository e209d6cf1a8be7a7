import { Unlink } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { languages } from "../../../services/engine/wording.ts";
import type { Scene } from "../../../services/league/broadcast/replies.ts";
import { pageGame } from "../../games/index.ts";
import { WithGamePart } from "../../games/with-game.tsx";
import { useQuery } from "../../shared/address/query.ts";
import { chooseLanguage } from "../../shared/i18n/language.ts";
import { WithPortraits } from "../../shared/people/portraits.tsx";
import { TabTitle } from "../../shared/ui/page.tsx";
import { Heading } from "./heading.tsx";
import styles from "./overlay.module.css";
import { StandingsStrip } from "./standings-strip.tsx";
import { useScene } from "./use-scene.ts";

/** A dark colour scheme would have the browser paint the canvas. */
const clearCanvas = "html:root { color-scheme: light } html body { background: none }";

function Shown({ scene, at }: { scene: Scene; at: number }): ReactNode {
  const t = useTranslations("broadcast");
  const { match, standings, portraits } = scene;
  const game = pageGame(scene.game);
  const waiting = <Heading scene={scene} title={t("soon")} />;
  return (
    <WithPortraits portraits={portraits}>
      <WithGamePart game={game} part={game.overlay} fallback={waiting}>
        {(Overlay) => (match ? <Overlay key={match.id} {...{ scene, match, at }} /> : waiting)}
      </WithGamePart>
      {standings && <StandingsStrip standings={standings} at={at} />}
    </WithPortraits>
  );
}

/** A stream's overlay. It has only what its key opens, whoever is signed in. */
export function BroadcastPage(): ReactNode {
  const t = useTranslations("broadcast");
  const { key, language } = useQuery(["key", "language"]);
  const showing = useScene(key ?? "");

  // Nobody can reach the switch of a page inside streaming software.
  useEffect(() => {
    const asked = languages.find((each) => each === language);
    if (asked) chooseLanguage(asked);
  }, [language]);

  return (
    <main className={styles.stage} data-theme="dark">
      <TabTitle title={t("title")} />
      <style>{clearCanvas}</style>
      {showing === "ended" ? (
        <h1 className={styles.ended}>
          <Unlink /> {t("ended")}
        </h1>
      ) : (
        showing && <Shown {...showing} />
      )}
    </main>
  );
}
