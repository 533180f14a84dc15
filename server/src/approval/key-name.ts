import { distance } from "fastest-levenshtein";
import { cached } from "../base/collections";

/** The `same` letters; a `slip` of one letter, a swap or a plural; or `near`, which is two letters off. */
type Likeness = "same" | "slip" | "near" | "none";

/** The subjects that can stop a record that is otherwise sound. */
const STOP_WORDS = ["approval", "escalation", "escalate", "execution", "execute", "exec"];
/** The same, where no case or separator marks off the word: `humanapproval`, `autoexec`. */
const RUN_TOGETHER = /approval|escalat(?:ion|e)|execut(?:ion|e)|^exec(?!ut)|exec$/;
/** The same in Chinese, except where the key names a person or the date of an approval. */
const CHINESE = /(?:[审審]批|[批核]准)(?![人者员員]|[时時][间間]|日期)|(?:升[级級]|上[报報]|[执執]行)(?![人者员員])/;

/** Words in their own right, which are a letter or two from a stop word or from a key that a gate reads. */
const ORDINARY =
  /^(?:approver|executor|evaluator|operator|request[eo]r|(?:approved|requested)(?:by|at|on)|executive|exemption|election|score|stat|season)$/;

/** The records of a batch share their keys, so each is looked into once. The limit keeps a server's memory in bounds. */
const names = new Map<string, KeyName>();
const MOST_REMEMBERED = 1000;

export function keyName(text: string): KeyName {
  if (names.size === MOST_REMEMBERED) names.clear();
  return cached(names, text, () => new KeyName(text));
}

/** A key as a person would take it, whatever its case, separators, accents or invisible characters. */
class KeyName {
  readonly hasStopWord: boolean;
  private readonly lastWord: string;
  private readonly letters: string;
  private readonly likenesses = new Map<string, Likeness>();

  constructor(text: string) {
    const plain = text.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "");
    const words = plain.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g)?.map((word) => word.toLowerCase()) ?? [];
    this.lastWord = words.at(-1) ?? "";
    this.letters = plain.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
    this.hasStopWord =
      RUN_TOGETHER.test(this.letters) ||
      CHINESE.test(this.letters) ||
      isStopWord(this.letters) ||
      words.some((word, index) => isStopWord(word) && !ORDINARY.test(word + (words[index + 1] ?? "")));
  }

  likenessTo(key: string): Likeness {
    return cached(this.likenesses, key, () => likeness(this.letters, key.toLowerCase()));
  }

  /** `evidence_status` and `isRequested` do, in `status` and `requested`. */
  endsIn(key: string): boolean {
    return isAtMostSlip(this.likenessTo(key)) || isAtMostSlip(keyName(this.lastWord).likenessTo(key));
  }

  /** `approver` and `esca` do, like `approval` and `escalation`. */
  startsLike(key: string): boolean {
    return this.letters.startsWith(key.slice(0, 4));
  }
}

function isAtMostSlip(found: Likeness): boolean {
  return found === "same" || found === "slip";
}

function isStopWord(word: string): boolean {
  return STOP_WORDS.some((stop) => likeness(word, stop) !== "none");
}

function likeness(typed: string, known: string): Likeness {
  if (typed === known) return "same";
  // A word as short as `id` is one letter from too many others.
  if (known.length < 4 || Math.abs(typed.length - known.length) > 3) return "none";
  const singular = typed.replace(/(?<=s)es$|s$/, "");
  const edits = Math.min(distance(typed, known), distance(singular, known));
  if (edits > 2 || ORDINARY.test(singular)) return "none";
  if (edits < 2 || sorted(typed) === sorted(known)) return "slip";
  return known.length > 4 ? "near" : "none";
}

function sorted(word: string): string {
  return word.split("").toSorted().join("");
}
