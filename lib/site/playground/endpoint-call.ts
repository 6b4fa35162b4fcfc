import { fitsInAddress, queryOf } from '../forms/address.js';
import type { Values } from '../forms/rules-form.js';

/** Where `monopoly serve` listens unless it is told otherwise. */
const LOCAL_SERVER = 'http://127.0.0.1:3000/';

/** The endpoint's address for a game, if it fits in one, and a shell command that gets the game. */
export function endpointCall(spec: Values, pageAddress: string): { address: string | null; command: string } {
  const endpoint = new URL('api/game', pageAddress.startsWith('http') ? pageAddress : LOCAL_SERVER).href;
  const query = queryOf(spec);
  if (!fitsInAddress(query))
    return { address: null, command: `curl ${quoted(endpoint)} -d ${quoted(JSON.stringify(spec))}` };
  const address = `${endpoint}?${query}`;
  return { address, command: `curl ${quoted(address)}` };
}

function quoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}
