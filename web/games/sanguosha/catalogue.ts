import { identityNames, victories } from "../../../services/games/sanguosha/words/identities.ts";
import type { Catalogue } from "../../shared/art/catalogue.ts";

const words = [...Object.values(identityNames), ...Object.values(victories)];

export const catalogue: Catalogue = {
  emblems: {
    lord: "imperial-crown",
    minister: "scroll-unfurled",
    outlaw: "fist",
    usurper: "duality-mask",
  },
  brushed: [...words.map(({ zh }) => zh), "三国杀", "阵亡"],
};
