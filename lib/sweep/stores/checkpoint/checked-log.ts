import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';

// One record a line: a checksum, a space, then JSON. A crash can tear only the last line, and the checksum shows it.
const CHECKSUM_LENGTH = 16;
const NEWLINE = 0x0a;

function checksum(json: string): string {
  return createHash('sha256').update(json).digest('hex').slice(0, CHECKSUM_LENGTH);
}

export function logLine(record: unknown): string {
  const json = JSON.stringify(record);
  return `${checksum(json)} ${json}\n`;
}

/** Each whole line in turn, with the offset of its end. `record` is undefined where the line is damaged. */
export async function* readLog(path: string): AsyncGenerator<{ record: unknown; end: number }> {
  let pieces: Buffer[] = [];
  let end = 0;
  for await (let block of createReadStream(path) as AsyncIterable<Buffer>) {
    for (let at = block.indexOf(NEWLINE); at >= 0; at = block.indexOf(NEWLINE)) {
      const bytes = Buffer.concat([...pieces, block.subarray(0, at)]);
      pieces = [];
      block = block.subarray(at + 1);
      end += bytes.length + 1;
      const line = bytes.toString().trim();
      const json = line.slice(CHECKSUM_LENGTH + 1);
      yield { record: line.startsWith(`${checksum(json)} `) ? JSON.parse(json) : undefined, end };
    }
    pieces.push(block);
  }
}
