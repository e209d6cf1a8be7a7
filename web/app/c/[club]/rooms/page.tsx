"use client";

import { RoomsPage } from "../../../../features/room/opening/rooms-page.tsx";
import { withMessages } from "../../../../shared/i18n/with-messages.tsx";

export default withMessages(RoomsPage, "judge", "league", "replay", "room");
