"use client";

import { PlayerPage } from "../../../../../features/statistics/players/player-page.tsx";
import { withMessages } from "../../../../../shared/i18n/with-messages.tsx";

export default withMessages(PlayerPage, "club", "league", "replay", "statistics");
