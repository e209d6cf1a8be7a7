"use client";

import { DayPage } from "../../../../../features/league/match-days/day-page.tsx";
import { withMessages } from "../../../../../shared/i18n/with-messages.tsx";

export default withMessages(DayPage, "judge", "league", "replay");
