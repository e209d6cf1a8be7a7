/** Set by `npm run dev`. */
const server = process.env.FUPAN_DEV_SERVER;

/** @type {import("next").NextConfig} */
const developing = {
  rewrites: async () => [{ source: "/api/:path*", destination: `${server}/api/:path*` }],
  // Its badge would cover the console's Undo.
  devIndicators: false,
  // Next would write files of its own into the checkout.
  agentRules: false,
  experimental: { agentUpgrade: false },
};

/** @type {import("next").NextConfig} */
const config = {
  ...(server ? developing : { output: "export" }),
  // TypeScript 7 has no JavaScript API for Next to call; `npm run typecheck` checks the pages.
  typescript: { ignoreBuildErrors: true },
};

export default config;
