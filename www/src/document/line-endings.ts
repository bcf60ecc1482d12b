/** CodeMirror stores a line break as one position. This module records each line break's original bytes. */

import { type ChangeSet, MapMode, type Range, RangeSet, RangeValue, type Text } from "@codemirror/state";

class LineEndingOverride extends RangeValue {
  readonly ending: string;
  // A point before the line break: it moves with the line break, and is deleted with it.
  override startSide = 1;
  override endSide = 1;
  override mapMode = MapMode.TrackAfter;

  constructor(ending: string) {
    super();
    this.ending = ending;
  }
}

export interface LineEndings {
  /** The file's most frequent line ending, which new line breaks use. */
  defaultEnding: string;
  /** The line breaks that have another ending. */
  overrides: RangeSet<LineEndingOverride>;
}

export function splitLines(text: string): { lines: string[]; lineEndings: LineEndings } {
  const lines = text.split(/\r\n?|\n/);
  const endings = text.match(/\r\n?|\n/g) ?? [];
  const counts = new Map<string, number>();
  for (const ending of endings) counts.set(ending, (counts.get(ending) ?? 0) + 1);
  const [mostFrequent] = [...counts].sort(([, firstCount], [, secondCount]) => secondCount - firstCount);
  const defaultEnding = mostFrequent?.[0] ?? "\n";
  const overrides: Range<LineEndingOverride>[] = [];
  let offset = -1;
  endings.forEach((ending, index) => {
    offset += (lines[index] as string).length + 1;
    if (ending !== defaultEnding) overrides.push(new LineEndingOverride(ending).range(offset));
  });
  return { lines, lineEndings: { defaultEnding, overrides: RangeSet.of(overrides) } };
}

/** The ending of each line of `text`. The last line's is empty. */
export function listLineEndings(text: Text, { defaultEnding, overrides }: LineEndings): string[] {
  const endings = new Array<string>(text.lines).fill(defaultEnding).fill("", -1);
  if (overrides.size === 0) return endings;
  const override = overrides.iter();
  let [index, offset] = [0, -1];
  for (const lines = text.iterLines(); !lines.next().done; index++) {
    offset += lines.value.length + 1;
    if (override.value && override.from === offset) {
      endings[index] = override.value.ending;
      override.next();
    }
    // CR directly followed by LF would be read as one line break, and shift every later line number.
    if (lines.value === "" && endings[index] === "\n" && endings[index - 1] === "\r") endings[index] = "\r\n";
  }
  return endings;
}

export function mapLineEndings(lineEndings: LineEndings, changes: ChangeSet): LineEndings {
  return { ...lineEndings, overrides: lineEndings.overrides.map(changes) };
}

/** As `mapLineEndings`, for `changes` that move text: the inserted line breaks take the deleted ones' endings. */
export function moveLineEndings(lineEndings: LineEndings, changes: ChangeSet, oldText: Text): LineEndings {
  const deletedEndings: string[] = [];
  const insertedOffsets: number[] = [];
  changes.iterChanges((oldFrom, oldTo, newFrom, _newTo, inserted) => {
    for (const { index } of oldText.sliceString(oldFrom, oldTo).matchAll(/\n/g))
      deletedEndings.push(getLineEnding(lineEndings, oldFrom + index));
    for (const { index } of inserted.toString().matchAll(/\n/g)) insertedOffsets.push(newFrom + index);
  }, true);
  const movedOverrides = insertedOffsets.flatMap((offset, index) => {
    const ending = deletedEndings[index] ?? lineEndings.defaultEnding;
    return ending === lineEndings.defaultEnding ? [] : [new LineEndingOverride(ending).range(offset)];
  });
  return { ...lineEndings, overrides: lineEndings.overrides.map(changes).update({ add: movedOverrides }) };
}

/** The ending of the line break at `offset`. */
export function getLineEnding({ defaultEnding, overrides }: LineEndings, offset: number): string {
  const { value, from } = overrides.iter(offset);
  return value && from === offset ? value.ending : defaultEnding;
}
