// npm runs this for `npm pack` and for an install from git, which need a build. It also runs it
// after a plain `npm install` in the checkout, which does not.
import { resolve } from "node:path";
import { refresh, root } from "./steps.mjs";

const { INIT_CWD = "", npm_command = "", npm_config_global } = process.env;
const inCheckout = resolve(INIT_CWD) === resolve(root) && npm_config_global !== "true";
const needsBuild = !inCheckout || ["pack", "publish", "link"].includes(npm_command);

if (needsBuild) refresh(["packages", "server", "pages", "viewer"]);
