"use client";

import { SignIn } from "../../features/club/account/sign-in.tsx";
import { withMessages } from "../../shared/i18n/with-messages.tsx";

export default withMessages(SignIn, "club");
