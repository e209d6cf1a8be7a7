"use client";

import { Home } from "../features/club/home/home.tsx";
import { withMessages } from "../shared/i18n/with-messages.tsx";

export default withMessages(Home, "club", "room");
