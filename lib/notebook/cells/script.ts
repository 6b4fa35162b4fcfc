/** Generated JavaScript that remembers where each piece of it came from. */
export class Script {
  text = '';
  private readonly pieces: { start: number; from: number; copied: boolean }[] = [];

  constructor(private readonly original: string) {}

  copy(from: number, to: number): void {
    this.pieces.push({ start: this.text.length, from, copied: true });
    this.text += this.original.slice(from, to);
  }

  /** Adds text that stands for the original at the offset `from`. */
  write(text: string, from: number): void {
    this.pieces.push({ start: this.text.length, from, copied: false });
    this.text += text;
  }

  /** The offset in the original of a place in a stack trace, whose lines and columns count from 1. */
  originalOffset(line: number, column: number): number {
    const offset = this.text.split('\n', line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
    const { start, from, copied } = this.pieces.findLast(({ start }) => start <= offset) ?? this.pieces[0];
    return copied ? from + offset - start : from;
  }
}

/** The line and column of an offset, both counted from 0. */
export function positionOf(text: string, offset: number): [line: number, column: number] {
  const lines = text.slice(0, offset).split('\n');
  return [lines.length - 1, lines[lines.length - 1].length];
}
