"use client";

import { SeasonList } from "../../../../features/league/seasons/season-list.tsx";
import { withMessages } from "../../../../shared/i18n/with-messages.tsx";

export default withMessages(SeasonList, "club", "league");
