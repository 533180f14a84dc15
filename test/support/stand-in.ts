// Reads arguments as SteamHarness does. test/client/stand-in.test.ts holds it to what the real parser was recorded to do.

import mime from "mime";

export interface DeclaredParam {
  name?: string;
  flag?: string;
  shortFlag?: string;
  type?: string;
  control?: string;
  multiple?: boolean;
  defaultValue?: string;
  fixedValue?: string;
  fields?: DeclaredParam[];
}

export function paramValuesOf(params: DeclaredParam[], args: readonly string[]) {
  const fields = params.flatMap((param) => param.fields ?? [param]);
  const positionals = fields.filter(({ type }) => type === "positional");
  const flagged = fields.filter(({ type }) => type !== "positional");
  const given = new Map<DeclaredParam | undefined, string | undefined>();
  for (const rest = [...args]; rest.length > 0;) {
    const argument = rest.shift();
    const field = flagged.find(({ flag, shortFlag }) => argument === flag || argument === shortFlag);
    if (!field) given.set(positionals.shift(), argument);
    else if (field.type === "boolean" && rest[0] !== "true" && rest[0] !== "false") given.set(field, "true");
    else given.set(field, rest.shift());
  }
  return Object.fromEntries(
    fields.map((field) => {
      const text = field.fixedValue ?? given.get(field) ?? field.defaultValue ?? "";
      const several = field.type !== "file" && (field.multiple === true || field.control === "checkboxes");
      return [field.name, several ? listIn(text) : text];
    }),
  );
}

function listIn(text: string) {
  try {
    const list = JSON.parse(text);
    return Array.isArray(list) ? list.map(String) : [text];
  } catch {
    return text === "" ? [] : [text];
  }
}

export function filesIn(value: string): { id: string; name: string; mimeType: string }[] {
  const unknown = "application/octet-stream";
  if (value === "") return [];
  if (!value.startsWith("["))
    return [{ id: value, name: value.split("/").at(-1) ?? "", mimeType: mime.getType(value) ?? unknown }];
  return JSON.parse(value).map(({ id, name = id, mimeType = unknown }: Record<string, string>) => {
    if (id === undefined) throw new Error("A file has no id.");
    return { id, name, mimeType };
  });
}
