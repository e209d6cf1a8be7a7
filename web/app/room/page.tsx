"use client";

import { RoomPage } from "../../features/room/room-page.tsx";
import { withMessages } from "../../shared/i18n/with-messages.tsx";

export default withMessages(RoomPage, "judge", "league", "replay", "room");
