import { recordOutput, tidyOutputs } from '../../dist/notebook/running/outputs.js';

/** Runs a cell, and gives its status, the kernel's messages, the outputs as they would be saved, and their text. */
export async function execute(kernel, code, onMessage = () => {}) {
  const [messages, raw, displays] = [[], [], new Map()];
  const reply = await kernel.request('execute_request', { code, stop_on_error: false }, (message) => {
    messages.push(message);
    recordOutput(raw, displays, message);
    onMessage(message);
  });
  const outputs = tidyOutputs(raw);
  const textOf = (output) => output.text ?? output.traceback?.join('\n') ?? output.data['text/plain'];
  return { status: reply.status, reply, messages, outputs, text: outputs.map(textOf).join('') };
}
