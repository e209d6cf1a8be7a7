/** @type {import("next").NextConfig} */
const config = {
  output: "export",
  // TypeScript 7 has no JavaScript API for Next to call; `npm run typecheck` checks the pages.
  typescript: { ignoreBuildErrors: true },
};

export default config;
