/** worker.ts, bundled. From file:// a worker can start only from text. */
declare const source: string;
export default source;
