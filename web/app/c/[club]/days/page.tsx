"use client";

import { DayList } from "../../../../features/league/match-days/day-list.tsx";
import { withMessages } from "../../../../shared/i18n/with-messages.tsx";

export default withMessages(DayList, "league");
