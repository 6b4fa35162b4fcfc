import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { writeNewFile } from '../../files/write.js';
import { bundledNotebooks, filesIn } from '../paths.js';

/** Copies the bundled notebooks into `folder`. A file that is already there is never replaced. */
export function copyStarters(folder: string): void {
  let copied = 0;
  for (const path of bundledNotebooks()) {
    if (writeNewFile(join(folder, basename(path)), readFileSync(path))) copied++;
    else console.error(`Kept your ${basename(path)}.`);
  }
  console.error(`Copied ${copied} ${copied === 1 ? 'notebook' : 'notebooks'} into ${folder}.`);
}

/** In a folder with no notebooks, offers the bundled ones: by a question at a terminal, and by a hint elsewhere. */
export async function offerStarters(folder: string): Promise<void> {
  if (filesIn(folder, /\.ipynb$/).length > 0) return;
  if (!process.stdin.isTTY) {
    console.error('There are no notebooks here. "monopoly lab --copy" copies the bundled ones to start from.');
    return;
  }
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const question = `There are no notebooks here. Copy the ${bundledNotebooks().length} bundled ones to start from? [Y/n] `;
  try {
    let answer: string;
    do answer = (await terminal.question(question)).trim().toLowerCase();
    while (!['', 'y', 'yes', 'n', 'no'].includes(answer));
    if (!answer.startsWith('n')) copyStarters(folder);
  } finally {
    terminal.close();
  }
}
