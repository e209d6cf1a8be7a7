import { LRUCache } from "lru-cache";
import { foldName } from "../../clubs/names.ts";

// The traditional characters of the words that a table is read by, each before its simple form.
const pairs =
  "賽赛稱称階阶組组號号場场輪轮戰战隊队選选陣阵營营結结勝胜負负為为違违規规積积單单總总鍋锅備备註注將将對对編编" +
  "預预獵猎癡痴衛卫騎骑攝摄夢梦魘魇隱隐烏乌鴉鸦兒儿靈灵師师機机職职賊贼內内贏赢輸输敗败計计類类暱昵" +
  "術术詭诡獄狱長长偵侦盜盗寶宝槓杠惡恶純纯蝕蚀時时覺觉馴驯愛爱侶侣戀恋";
const simple = new Map(pairs.match(/../g)?.map(([from = "", to = ""]) => [from, to]));

/** A head, a role or a side as it is compared: `Team_Name ` and `team name` are one. */
function foldWord(word: string): string {
  const letters = foldName(word).replace(/[\s_\-*:.·]/g, "");
  return [...letters].map((letter) => simple.get(letter) ?? letter).join("");
}

/** No word of a glossary is nearly this long, and a longer text is slow to fold. */
const longestWord = 100;

/** Looks a word up among each id's own spelling and its others, which spaces part. */
export function glossary<Id extends string>(
  spellings: Readonly<Record<Id, string>>,
): (word: string) => Id | undefined {
  const ids = new Map<string, Id>();
  for (const [id, words] of Object.entries<string>(spellings)) {
    for (const word of [id, ...words.split(" ")]) ids.set(foldWord(word), id as Id);
  }
  // A table has few words, and has each many times.
  const recent = new LRUCache<string, { id: Id | undefined }>({ max: 1_000 });
  return (word) => {
    if (word.length > longestWord) return undefined;
    const found = recent.get(word) ?? { id: ids.get(foldWord(word)) };
    recent.set(word, found);
    return found.id;
  };
}
