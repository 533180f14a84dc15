/** Which kind of Enter a key is. The one that picks a word in an input method is none, and nor is Shift+Enter. */
export function enterIn({
  key,
  isComposing,
  ctrlKey,
  metaKey,
  shiftKey,
}: KeyboardEvent): "plain" | "control" | undefined {
  if (key !== "Enter" || isComposing || shiftKey) return undefined;
  return ctrlKey || metaKey ? "control" : "plain";
}
