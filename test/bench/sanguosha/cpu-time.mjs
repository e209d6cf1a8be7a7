// Loaded into a command under test, to print its CPU time over all threads as its last line.
process.on("exit", () => {
  const { user, system } = process.cpuUsage();
  console.log((user + system) / 1e6);
});
