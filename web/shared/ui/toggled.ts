/** With `item` added or taken out. Past `most`, the earliest choice gives way. */
export function toggled<Item>(items: readonly Item[], item: Item, most = Infinity): Item[] {
  if (items.includes(item)) return items.filter((chosen) => chosen !== item);
  return [...items, item].slice(-most);
}
