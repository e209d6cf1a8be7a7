// The one script of `index.html`. A browser may keep that page long after the site was replaced, so it
// names no other file but `site.json`, which does.
{
  const say = (id) => document.getElementById(id).removeAttribute("hidden");

  const add = (tag, properties) =>
    new Promise((onload, onerror) => {
      const element = Object.assign(document.createElement(tag), properties, { onload, onerror });
      document.head.append(element);
    });

  const start = async () => {
    const reply = await fetch(`fupan/site.json?at=${Date.now()}`, { cache: "no-store" });
    window.fupanSite = await reply.json();
    const { scripts, styles } = window.fupanSite.viewer;
    for (const href of scripts) add("link", { rel: "modulepreload", href }).catch(() => {});
    await add("link", { rel: "stylesheet", href: styles });
    for (const src of scripts) await add("script", { type: "module", src });
  };

  if (location.protocol === "file:") say("from-disk");
  else start().catch(() => say("not-loaded"));
}
