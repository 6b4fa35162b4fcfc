/** engine/main.ts with the whole library. From file:// a worker can start only from text. */
declare const source: string;
export default source;
