"use client";

import { PlayerList } from "../../../../features/statistics/players/player-list.tsx";
import { withMessages } from "../../../../shared/i18n/with-messages.tsx";

export default withMessages(PlayerList, "club", "statistics");
