import { createHash } from 'node:crypto';
import { LimitError } from '../game/play.js';
import { InputError } from '../input/input-error.js';

export type Handler = (request: Request) => Promise<Response>;

export interface Content {
  type: string;
  body: string | Uint8Array<ArrayBuffer>;
}

export const JSON_TYPE = 'application/json';
export const PROBLEM_TYPE = 'application/problem+json';

const PROBLEM_TITLES = {
  400: 'Bad Request',
  404: 'Not Found',
  405: 'Method Not Allowed',
  413: 'Content Too Large',
  422: 'Unprocessable Content',
  500: 'Internal Server Error',
};
type ProblemStatus = keyof typeof PROBLEM_TITLES;

/** Bad input that has a status of its own. */
export class Refusal extends InputError {
  readonly status: ProblemStatus;

  constructor(status: ProblemStatus, field: string, message: string) {
    super(field, message);
    this.status = status;
  }
}

/**
 * Browsers ask again each time, with the ETag. Vercel's CDN keeps its copy, but only for the deployment that made it.
 * So no cache outlives a correction.
 */
const CACHEABLE = 'public, max-age=0, s-maxage=86400';

export const ALWAYS = {
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Expose-Headers': 'ETag',
  'X-Content-Type-Options': 'nosniff',
};

/** Puts HTTP around `produce`: the methods allowed, CORS, HEAD, ETags, and errors as RFC 9457 problems. */
export function handlerFor(methods: string[], produce: (request: Request) => Content | Promise<Content>): Handler {
  const allowed = [...methods, 'HEAD', 'OPTIONS'];
  const Allow = allowed.join(', ');
  return async (request) => {
    const { method } = request;
    if (method === 'OPTIONS') return preflight(Allow);
    if (!allowed.includes(method)) {
      return problem(method, new Refusal(405, 'method', `method must be one of ${Allow}, got ${method}.`), { Allow });
    }
    try {
      const content = await produce(request);
      return method === 'POST' ? send(method, 200, content, { 'Cache-Control': 'no-store' }) : tagged(request, content);
    } catch (error) {
      return problem(method, error);
    }
  };
}

function preflight(methods: string): Response {
  const headers = {
    ...ALWAYS,
    Allow: methods,
    'Access-Control-Allow-Methods': methods,
    'Access-Control-Allow-Headers': '*',
    'Access-Control-Max-Age': '86400',
  };
  return new Response(null, { status: 204, headers });
}

/** The ETag is a hash of the answer, not of the question, so it changes whenever the answer does. */
function tagged(request: Request, content: Content): Response {
  const ETag = `"${createHash('sha256').update(content.body).digest('base64url')}"`;
  const headers = { ETag, 'Cache-Control': CACHEABLE };
  const held = request.headers.get('if-none-match')?.split(',') ?? [];
  const unchanged = held.some((tag) => ['*', ETag, `W/${ETag}`].includes(tag.trim()));
  if (unchanged) return new Response(null, { status: 304, headers: { ...ALWAYS, ...headers } });
  return send(request.method, 200, content, headers);
}

export function problem(method: string, error: unknown, headers: Record<string, string> = {}): Response {
  const status = statusOf(error);
  if (status === 500) console.error(error);
  const cause =
    error instanceof InputError
      ? { detail: error.message, field: error.field }
      : { detail: 'The server failed. Its log has the cause.' };
  const body = JSON.stringify({ type: 'about:blank', title: PROBLEM_TITLES[status], status, ...cause }, shortened);
  return send(method, status, { type: PROBLEM_TYPE, body }, { 'Cache-Control': 'no-store', ...headers });
}

/** An unknown key is named as the field, and may be as long as the request. */
function shortened(key: string, value: unknown): unknown {
  return key === 'field' ? String(value).slice(0, 200) : value;
}

function statusOf(error: unknown): ProblemStatus {
  if (error instanceof Refusal) return error.status;
  if (error instanceof LimitError) return 422;
  return error instanceof InputError ? 400 : 500;
}

function send(method: string, status: number, { type, body }: Content, headers: Record<string, string>): Response {
  return new Response(method === 'HEAD' ? null : body, {
    status,
    headers: { ...ALWAYS, 'Content-Type': type, 'Content-Length': String(Buffer.byteLength(body)), ...headers },
  });
}
