import { createContext } from "preact";
import { useContext } from "preact/hooks";

export const Toggles = createContext<{ toggled: readonly string[]; toggle: (key: string) => void }>({
  toggled: [],
  toggle: () => undefined,
});

/** Whether the frame or section with this key is open, and how to change that. */
export function useOpen(key: string, atFirst: boolean): [isOpen: boolean, toggle: () => void] {
  const { toggled, toggle } = useContext(Toggles);
  return [toggled.includes(key) !== atFirst, () => toggle(key)];
}
