import { Shuffle } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { dayLimits } from "../../../../services/league/limits.ts";
import type { RegulationsInForce } from "../../../../services/league/regulations/replies.ts";
import { useCurrentGame, WithGamePart } from "../../../games/with-game.tsx";
import { useAddress } from "../../../shared/address/address.ts";
import { setQuery } from "../../../shared/address/query.ts";
import { useAction } from "../../../shared/api/use-action.ts";
import { useWording } from "../../../shared/i18n/wording.ts";
import { Button } from "../../../shared/ui/button.tsx";
import { Dialog } from "../../../shared/ui/dialog.tsx";
import { Await } from "../../../shared/ui/failure.tsx";
import { Checkbox, SelectField } from "../../../shared/ui/field.tsx";
import { ErrorNotice, Notice } from "../../../shared/ui/notice.tsx";
import { regulationsOf, useRegulations } from "../regulations/use-regulations.ts";
import { useShownDay } from "./day.ts";
import type { DayGame } from "./game.ts";

interface Props {
  /** Of the next game, or of one to be drawn afresh. */
  number: number;
  onClose: () => void;
}

interface DrawProps extends Props {
  game: DayGame;
  inForce: RegulationsInForce;
}

function Draw({ game, inForce, onClose, ...props }: DrawProps): ReactNode {
  const t = useTranslations("matchDay.draw");
  const say = useWording();
  const { day, change } = useShownDay();
  // Kept from the opening, so that trying again after a lost reply cannot add a second game.
  const [number] = useState(props.number);
  const model = day.sittings[number - 1] ?? day.sittings.at(-1);
  const regulations = regulationsOf(inForce, day.fixture?.seasonId);
  const [setUp, setSetUp] = useState(
    model?.setUp ?? game.setUpUnder?.(regulations) ?? game.usualSetUp,
  );
  const [wanted, setWanted] = useState(model?.tables.length ?? dayLimits.tables);
  const [unscored, setUnscored] = useState(day.sittings[number - 1]?.unscored ?? false);

  const present = day.players.filter((player) => player.present).length;
  const seats = game.seatsOf(setUp);
  const most = Math.min(Math.floor(present / Math.max(seats, 1)), dayLimits.tables);
  const tables = Math.min(wanted, most);
  const counts = Array.from({ length: most }, (_, index) => index + 1);
  const ownFault = game.faultOf(setUp);
  const fault = ownFault ? say(ownFault) : most === 0 && t("tooFew", { seats, present });

  const draw = useAction(async () => {
    await change({ type: "draw", sitting: number, setUp, tables, unscored });
    setQuery({ game: number });
    onClose();
  });
  const button = (
    <Button
      variant="primary"
      icon={Shuffle}
      busy={draw.busy}
      disabled={Boolean(fault)}
      onClick={() => draw.run()}
    >
      {t("verb")}
    </Button>
  );
  return (
    <Dialog title={t("title", { number })} onClose={onClose} actions={button}>
      <ErrorNotice error={draw.error} />
      {fault ? (
        <Notice tone="warning">{fault}</Notice>
      ) : (
        <SelectField
          label={t("tables")}
          hint={t("about")}
          value={tables}
          onChange={(event) => setWanted(Number(event.target.value))}
        >
          {counts.map((count) => (
            <option key={count} value={count}>
              {t("tableCount", { count, idle: present - count * seats })}
            </option>
          ))}
        </SelectField>
      )}
      <game.SetUpEditor setUp={setUp} regulations={regulations} onChange={setSetUp} />
      {day.fixture && (
        <Checkbox
          label={t("unscored")}
          checked={unscored}
          onChange={(event) => setUnscored(event.target.checked)}
        />
      )}
    </Dialog>
  );
}

export function DrawDialog(props: Props): ReactNode {
  const game = useCurrentGame();
  const reply = useRegulations(useAddress().club, game.id);
  return (
    <WithGamePart game={game} part={game.matchDay} fallback={null}>
      {(matchDay) => (
        <Await reply={reply}>
          {(inForce) => <Draw {...props} game={matchDay} inForce={inForce} />}
        </Await>
      )}
    </WithGamePart>
  );
}
