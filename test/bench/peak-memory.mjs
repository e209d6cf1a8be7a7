// Loaded into a command under test, to print its peak resident megabytes as its last line.
process.on("exit", () => console.log(Math.round((process.resourceUsage().maxRSS * 1024) / 1e6)));
