import { isProgressBar } from '../display/progress-bar.js';
import type { Output } from './ipynb-types.js';
import type { Message } from './kernel-client.js';

/** Outputs that can be updated in place, by display id. An update may come from any later cell. */
export type Displays = Map<string, Output[]>;

/** Applies one of the kernel's messages to a cell's outputs. */
export function recordOutput(outputs: Output[], displays: Displays, { type, content }: Message): void {
  const id = content.transient?.display_id;
  if (type === 'stream') {
    outputs.push({ output_type: 'stream', name: content.name, text: content.text });
  } else if (type === 'display_data' || type === 'update_display_data') {
    const shown = { data: content.data, metadata: content.metadata ?? {} };
    const sharing = displays.get(id) ?? [];
    // As in Jupyter, a new output with a known id also updates the earlier ones.
    for (const output of sharing) Object.assign(output, shown);
    if (type === 'update_display_data') return;
    const output: Output = { output_type: 'display_data', ...shown };
    outputs.push(output);
    if (id) displays.set(id, [...sharing, output]);
  } else if (type === 'execute_result' || type === 'error') {
    outputs.push({ output_type: type, ...content });
  }
}

/** Outputs free of the accidents of timing: no progress bars, emptied or not, and neighbouring pieces of text joined. */
export function tidyOutputs(outputs: Output[]): Output[] {
  const tidy: Output[] = [];
  for (const output of outputs) {
    if ('data' in output && (Object.keys(output.data).length === 0 || isProgressBar(output.data))) continue;
    const last = tidy.at(-1);
    if (output.output_type === 'stream' && last?.output_type === 'stream' && last.name === output.name) {
      last.text += output.text;
    } else {
      tidy.push({ ...output });
    }
  }
  return tidy;
}
