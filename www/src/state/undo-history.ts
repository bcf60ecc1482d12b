/** Undo and redo of whole-value replacements. Both swap `current` with a stored value, so neither discards one. */

export interface HistoryEntry<T> {
  /** The action that made the replacement, such as "Open robots.txt". */
  title: string;
  value: T;
  /** `value` has edits that were made after the replacement that produced it. */
  isEdited: boolean;
}

export interface UndoHistory<T> {
  current: T;
  /** `current` has edits that were made after the replacement that produced it. */
  isEdited: boolean;
  undoStack: HistoryEntry<T>[];
  redoStack: HistoryEntry<T>[];
}

export function createHistory<T>(current: T): UndoHistory<T> {
  return { current, isEdited: false, undoStack: [], redoStack: [] };
}

export function editValue<T>(history: UndoHistory<T>, current: T): UndoHistory<T> {
  return { ...history, current, isEdited: true };
}

export function replaceValue<T>(history: UndoHistory<T>, title: string, current: T): UndoHistory<T> {
  const entry = { title, value: history.current, isEdited: history.isEdited };
  return { ...createHistory(current), undoStack: [...history.undoStack, entry] };
}

export function undoReplacement<T>(history: UndoHistory<T>): UndoHistory<T> {
  const { current, isEdited, undoStack, redoStack } = history;
  const entry = undoStack.at(-1);
  if (entry === undefined) return history;
  return {
    current: entry.value,
    isEdited: entry.isEdited,
    undoStack: undoStack.slice(0, -1),
    redoStack: [...redoStack, { title: entry.title, value: current, isEdited }],
  };
}

export function redoReplacement<T>(history: UndoHistory<T>): UndoHistory<T> {
  const { current, isEdited, undoStack, redoStack } = history;
  const entry = redoStack.at(-1);
  if (entry === undefined) return history;
  return {
    current: entry.value,
    isEdited: entry.isEdited,
    undoStack: [...undoStack, { title: entry.title, value: current, isEdited }],
    redoStack: redoStack.slice(0, -1),
  };
}

export function isHistoryEmpty({ undoStack, redoStack }: UndoHistory<unknown>): boolean {
  return undoStack.length === 0 && redoStack.length === 0;
}
