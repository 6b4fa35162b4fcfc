/** Jupyter's messages as ZeroMQ frames. */
import { createHmac, randomUUID, timingSafeEqual } from 'node:crypto';

export interface Header {
  msg_id: string;
  msg_type: string;
}

export interface WireMessage {
  /** Says which client a reply goes to. */
  route: Uint8Array[];
  header: Header;
  parent: Partial<Header>;
  // biome-ignore lint/suspicious/noExplicitAny: its shape depends on the type, as the protocol sets out.
  content: any;
}

const DELIMITER = Buffer.from('<IDS|MSG>');
const SESSION = randomUUID();

export function newHeader(type: string): Header {
  const header = {
    msg_id: randomUUID(),
    msg_type: type,
    session: SESSION,
    username: '',
    version: '5.3',
    date: new Date(),
  };
  return header;
}

export function encode(key: string, { route, header, parent, content }: WireMessage): (Uint8Array | string)[] {
  const parts = [header, parent, {}, content].map((part) => JSON.stringify(part));
  return [...route, DELIMITER, sign(key, parts), ...parts];
}

/** Undefined for frames that are not a message, or that `key` did not sign. */
export function decode(key: string, frames: Uint8Array[]): WireMessage | undefined {
  const start = frames.findIndex((frame) => DELIMITER.equals(frame));
  const [signature, ...parts] = frames.slice(start + 1, start + 6);
  if (start < 0 || parts.length < 4) return undefined;
  const expected = Buffer.from(sign(key, parts));
  if (signature.length !== expected.length || !timingSafeEqual(signature, expected)) return undefined;
  const [header, parent, , content] = parts.map((part) => JSON.parse(new TextDecoder().decode(part)));
  return { route: frames.slice(0, start), header, parent, content };
}

/** An empty key turns signing off. */
function sign(key: string, parts: (Uint8Array | string)[]): string {
  return key && parts.reduce((hmac, part) => hmac.update(part), createHmac('sha256', key)).digest('hex');
}
