import { table } from "./match.ts";

const rules = { sheriff: false };

export const treasureLayout =
  "WW wolf-king treasure-master VVVV psychic poisoner hunter dreamer | W V masked-man";

/** The seven boards that the leagues play most, dealt, with no sheriff. The gods are 9 to 12. */
export const leagueTables = {
  masquerade: table("WWW masquerader VVVV seer witch dancer idiot", rules),
  treasure: table(treasureLayout, { ...rules, firstNightKnife: false }),
  trickery: table("WWW trickster VVVV seer witch magician prince", rules),
  warden: table("WWW warden VVVV seer witch hunter dreamer", rules),
  puppet: table("WW wolf-king VVVVV seer witch hunter guard", { ...rules, puppet: true }),
  bloodMoon: table("WWW blood-moon VVVV seer witch demon-hunter idiot", rules),
  detective: table("WWW phantom-king VVVV detective witch police-dog guard", rules),
};
