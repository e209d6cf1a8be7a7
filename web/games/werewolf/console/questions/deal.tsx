import { Dices, Moon, PencilLine } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { plainRole } from "../../../../../services/games/werewolf/roles/index.ts";
import type { RoleId } from "../../../../../services/games/werewolf/roles/role.ts";
import { deckOf, spareCount } from "../../../../../services/games/werewolf/rules/board.ts";
import { allSeats } from "../../../../../services/games/werewolf/rules/seats.ts";
import { without } from "../../../../../services/games/werewolf/rules/spare.ts";
import type { Holding } from "../../../../../services/games/werewolf/rules/state.ts";
import { Button } from "../../../../shared/ui/button.tsx";
import { useSession } from "../session.ts";
import { useQuestion } from "./question-context.tsx";
import { QuestionScreen } from "./question-screen.tsx";
import { Cards } from "./roles.tsx";
import { SpareEntry } from "./spare-entry.tsx";

/** Every seat at once, after any spare cards. Those left over are the villagers. */
function Assign({ onLeave }: { onLeave?: () => void }): ReactNode {
  const t = useTranslations("console");
  const { state, previous, answer } = useQuestion();
  const { board } = state;
  const given = previous?.type === "assign" ? previous.roles : [];
  const [spare, setSpare] = useState<readonly RoleId[]>(
    given.length > 0 ? without(deckOf(board), given) : state.spare,
  );
  if (spare.length < spareCount(board)) return <SpareEntry onDone={setSpare} onLeave={onLeave} />;

  const dealt = without(deckOf(board), spare).filter((role) => role !== plainRole.id);
  const cards = board.flatMap((card) => {
    const count = dealt.filter((role) => role === card.role).length;
    return count > 0 ? { ...card, count } : [];
  });
  // Other spare cards may have left too few of a role for the seats that had it.
  const start = cards.flatMap(({ role, count }) => {
    const seats = allSeats(state).filter((seat) => given[seat - 1] === role);
    return seats.slice(0, count).map((seat) => ({ seat, role }));
  });

  function onDone(holdings: readonly Holding[]): void {
    const roles = allSeats(state).map((seat) => {
      return holdings.find((held) => held.seat === seat)?.role ?? plainRole.id;
    });
    answer({ type: "assign", roles });
  }

  return (
    <Cards cards={cards} seats={allSeats(state)} start={start} onDone={onDone}>
      {spare.length > 0 ? (
        <Button onClick={() => setSpare([])}>{t("spare.change")}</Button>
      ) : (
        onLeave && <Button onClick={onLeave}>{t("back")}</Button>
      )}
    </Cards>
  );
}

export function Deal(): ReactNode {
  const t = useTranslations("console.deal");
  const { offline } = useSession();
  const { state, offered, answer, previous, live } = useQuestion();
  const [way, setWay] = useState(previous?.type);
  const leave = live ? () => setWay(undefined) : undefined;
  if (way === "assign") return <Assign onLeave={leave} />;
  if (way === "set-aside") {
    return <SpareEntry onDone={(cards) => answer({ type: "set-aside", cards })} onLeave={leave} />;
  }

  // The server would draw other spare cards than those on the table.
  const mayDeal = live && !offline && state.spare.length === 0;
  const tools = (
    <>
      <Button icon={Dices} disabled={!mayDeal} onClick={() => answer({ type: "deal" })}>
        {t("byServer")}
      </Button>
      <Button icon={PencilLine} onClick={() => setWay("assign")}>
        {t("now")}
      </Button>
    </>
  );
  const atNight = (): void =>
    offered("set-aside") ? setWay("set-aside") : answer({ type: "nightfall" });
  return (
    <QuestionScreen question={t(state.spare.length > 0 ? "spareKnown" : "question")} tools={tools}>
      <Button variant="primary" icon={Moon} onClick={atNight}>
        {t(state.spare.length > 0 ? "nightfall" : "atNight")}
      </Button>
    </QuestionScreen>
  );
}
