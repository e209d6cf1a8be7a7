"use client";

import { BroadcastPage } from "../../features/broadcast/broadcast-page.tsx";
import { withMessages } from "../../shared/i18n/with-messages.tsx";

export default withMessages(BroadcastPage, "judge", "league");
