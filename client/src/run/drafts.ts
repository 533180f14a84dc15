// What was entered on each form. It may hold tokens, so it is kept in the editor's secret storage.

import type { Memento, SecretStorage } from "vscode";
import { currentProjectKey } from "../real-path";
import { type Address, entrypointKey, fileOfProject, groupBy } from "../shared";
import type { Move } from "../tree/moves";
import { EMPTY_FORM, type Form } from "./form";

/** Each secret holds the drafts of one executor's file, which follows this in its key. */
const DRAFTS = "drafts.v2 ";
const LAST_ANSWERS = "lastAnswers.v1 ";

export interface DraftAddress extends Address {
  /** The manifest entry, where there is one. */
  readonly entry: string | undefined;
}

interface Draft {
  readonly entry?: string | undefined;
  readonly entrypoint?: string | undefined;
  readonly form: Form;
}

export class Drafts {
  /** A write reads first, so they take turns. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly secrets: Pick<SecretStorage, "get" | "store" | "delete">) {}

  read(address: DraftAddress): Promise<Form> {
    return this.inTurn(async () => {
      const drafts = (await this.load(address)).filter((draft) => isFor(draft, address));
      return (drafts.find(({ entry }) => entry === address.entry) ?? drafts[0])?.form ?? EMPTY_FORM;
    });
  }

  /** With no form, the draft is forgotten. */
  write(address: DraftAddress, form: Form | undefined): Promise<void> {
    return this.inTurn(async () => {
      const others = (await this.load(address)).filter((draft) => !isFor(draft, address));
      const { entry, entrypoint } = address;
      await this.save(address, form ? [...others, { entry, entrypoint, form }] : others);
    });
  }

  /** Drafts stay with an entrypoint whose id changes, and with a file that moves. */
  follow(moves: readonly Move[]): Promise<void> {
    return this.inTurn(async () => {
      const relevant = moves.filter(({ to }) => to.group === undefined);
      for (const ofFile of groupBy(relevant, ({ to }) => secretKey(to)).values()) {
        const { from, to } = ofFile[0] ?? {};
        const drafts = from ? await this.load(from) : [];
        if (!from || !to || drafts.length === 0) continue;
        const renamed = new Map(ofFile.map((move) => [move.from?.entrypoint, move.to.entrypoint]));
        const taken = new Set(renamed.values());
        const kept = drafts.filter(({ entrypoint }) => renamed.has(entrypoint) || !taken.has(entrypoint));
        await this.save(
          to,
          kept.map((draft) => ({ ...draft, entrypoint: renamed.get(draft.entrypoint) ?? draft.entrypoint })),
        );
        if (secretKey(from) !== secretKey(to)) await this.save(from, []);
      }
    });
  }

  /** Moves in the answers that version 0.1 kept unencrypted. Each is deleted only once its secret is stored. */
  async migrate(state: Memento): Promise<void> {
    for (const key of state.keys().filter((name) => name.startsWith(LAST_ANSWERS))) {
      const ids: unknown = JSON.parse(key.slice(LAST_ANSWERS.length));
      const [project = "", entry, id] = Array.isArray(ids)
        ? ids.map((item) => (item === null ? undefined : String(item)))
        : [];
      // There, no values meant that the parameter was not sent.
      const answers = state.get<Form["answers"]>(key, []).filter(([, values]) => values.length > 0);
      await this.write(
        { project: currentProjectKey(project), entry, entrypoint: id === undefined ? undefined : entrypointKey(id) },
        { answers },
      );
      await state.update(key, undefined);
    }
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.queue.then(task, task);
    this.queue = result;
    return result;
  }

  private async load(address: Address): Promise<Draft[]> {
    const drafts: unknown = JSON.parse((await this.secrets.get(secretKey(address))) ?? "[]");
    return Array.isArray(drafts) ? drafts.filter(isDraft) : [];
  }

  private async save(address: Address, drafts: readonly Draft[]): Promise<void> {
    const key = secretKey(address);
    await (drafts.length > 0 ? this.secrets.store(key, JSON.stringify(drafts)) : this.secrets.delete(key));
  }
}

function secretKey({ project }: Address): string {
  return DRAFTS + fileOfProject(project);
}

/** A draft from before the project had a manifest names no entry, and still counts. */
function isFor(draft: Draft, { entry, entrypoint }: DraftAddress): boolean {
  return draft.entrypoint === entrypoint && (draft.entry === undefined || draft.entry === entry);
}

function isDraft(value: unknown): value is Draft {
  return typeof value === "object" && value !== null && "form" in value;
}
