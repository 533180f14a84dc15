import { expect, test } from "vitest";
import { Drafts } from "../../client/src/run/drafts";
import type { Form } from "../../client/src/run/form";
import { memento, secretStorage } from "./storage";

const project = "/work/billing/index.ts#0";
const at = (entrypoint: string | undefined, entry?: string) => ({ project, entry, entrypoint });
const form = (token: string): Form => ({ answers: [["token", [token]]] });

/** As version 0.1.0 stored it. */
const RELEASED = {
  [`lastAnswers.v1 ["${project}","billing","send"]`]: [
    ["token", ["secret-1"]],
    ["skipped", []],
    ["tags", ["a", "b"]],
  ],
  [`lastAnswers.v1 ["${project}","other","send"]`]: [["token", ["secret-2"]]],
  [`lastAnswers.v1 ["${project}",null,null]`]: [["token", ["secret-3"]]],
  "expansion.v1": {},
};

test("the released version's answers move to the secret storage, and the old copy goes", async () => {
  const [state, secrets] = [memento(RELEASED), secretStorage()];
  await new Drafts(secrets).migrate(state);
  expect(state.keys()).toEqual(["expansion.v1"]);

  const drafts = new Drafts(secrets);
  expect((await drafts.read(at("0:send", "billing"))).answers).toEqual([
    ["token", ["secret-1"]],
    ["tags", ["a", "b"]],
  ]);
  expect(await drafts.read(at("0:send", "other"))).toEqual(form("secret-2"));
  expect(await drafts.read(at(undefined))).toEqual(form("secret-3"));
});

test("the old copy stays if the secret cannot be stored", async () => {
  const state = memento(RELEASED);
  const locked = { ...secretStorage(), store: () => Promise.reject(new Error("locked")) };
  await expect(new Drafts(locked).migrate(state)).rejects.toThrow("locked");
  expect(state.keys()).toEqual(Object.keys(RELEASED));
});

test("a draft outlives the making of a manifest, and forgetting it leaves no secret", async () => {
  const secrets = secretStorage();
  const drafts = new Drafts(secrets);
  await drafts.write(at("0:send"), form("a"));
  expect(await drafts.read(at("0:send", "billing"))).toEqual(form("a"));
  await drafts.write(at("0:send", "billing"), undefined);
  expect(secrets.values.size).toBe(0);
});

test("drafts follow ids that are swapped, and a file that moves", async () => {
  const secrets = secretStorage();
  const drafts = new Drafts(secrets);
  await Promise.all([drafts.write(at("0:a"), form("a")), drafts.write(at("0:b"), form("b"))]);
  await drafts.follow([
    { from: at("0:a"), to: at("0:b") },
    { from: at("0:b"), to: at("0:a") },
  ]);
  await drafts.follow([{ from: { project }, to: { project: "/moved.ts#0" } }]);
  expect(await drafts.read({ ...at("0:b"), project: "/moved.ts#0" })).toEqual(form("a"));
  expect(secrets.values.size).toBe(1);
});
