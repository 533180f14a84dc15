import { distance } from "fastest-levenshtein";

/** The subjects that can stop a record that is otherwise sound. */
const STOP_WORDS = ["approval", "escalation", "escalate", "execution", "execute", "exec"];
/** The same, where no case or separator marks off the word: `humanapproval`, `autoexec`. */
const RUN_TOGETHER = /approval|escalat(?:ion|e)|execut(?:ion|e)|exec$/;
/** The same in Chinese, except where the key names a person or the date of an approval. */
const CHINESE = /(?:[审審]批|[批核]准)(?![人者员員]|[时時][间間]|日期)|(?:升[级級]|上[报報]|[执執]行)(?![人者员員])/;

/** Words in their own right, which are a letter or two from a stop word or from a key that a gate reads. */
const ORDINARY =
  /^(?:approver|executor|evaluator|operator|request[eo]r|(?:approved|requested)(?:by|at|on)|executive|exemption|election|score|stat|season)$/;

/** A key as a person would take it, whatever its case, separators, accents or invisible characters. */
export class KeyName {
  private readonly words: readonly string[];
  private readonly letters: string;

  constructor(readonly text: string) {
    const plain = /^[ -~]*$/.test(text) ? text : text.normalize("NFKD").replace(/[\p{M}\p{Cf}]/gu, "");
    this.words = plain.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g)?.map((word) => word.toLowerCase()) ?? [];
    this.letters = plain.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  }

  /** `Requested` and `evidence_version` are, for `requested` and `evidenceVersion`. */
  isSpellingOf(key: string): boolean {
    return this.letters === key.toLowerCase();
  }

  /** `scopes` and `stauts` are, for `scope` and `status`. So is any other spelling. */
  isSlipFor(key: string): boolean {
    return isWithin(1, this.letters, key.toLowerCase());
  }

  /** Looser than a slip, for a key that is absent and so is likely to be what was meant. */
  isNearMissOf(key: string): boolean {
    return isNearMiss(this.letters, key.toLowerCase());
  }

  /** `evidence_status` and `isRequested` do, in `status` and `requested`. */
  endsIn(key: string): boolean {
    return this.isSlipFor(key) || isWithin(1, this.words.at(-1) ?? "", key);
  }

  /** `approver` and `esca` do, like `approval` and `escalation`. */
  startsLike(key: string): boolean {
    return this.letters.startsWith(key.slice(0, 4));
  }

  get hasStopWord(): boolean {
    const { letters, words } = this;
    if (RUN_TOGETHER.test(letters) || CHINESE.test(letters)) return true;
    const isStopWord = (word: string, next = ""): boolean =>
      STOP_WORDS.some((stop) => isNearMiss(word, stop)) && !ORDINARY.test(word + next);
    return isStopWord(letters) || words.some((word, index) => isStopWord(word, words[index + 1]));
  }
}

function isNearMiss(typed: string, known: string): boolean {
  return isWithin(known.length > 4 ? 2 : 1, typed, known);
}

/** A plural ending is free, and swapping two letters counts as one edit. A word as short as `id` must be exact. */
function isWithin(edits: 1 | 2, typed: string, known: string): boolean {
  if (typed === known) return true;
  if (known.length < 4 || Math.abs(typed.length - known.length) > 3) return false;
  const singular = typed.replace(/(?<=s)es$|s$/, "");
  const gap = Math.min(distance(typed, known), distance(singular, known));
  return (gap <= edits || (gap === 2 && sorted(typed) === sorted(known))) && !ORDINARY.test(singular);
}

function sorted(word: string): string {
  return word.split("").toSorted().join("");
}
