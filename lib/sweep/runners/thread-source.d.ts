/** thread-worker.browser.ts with all that it imports. As text it needs nothing from a bundler, and starts from file://. */
declare const source: string;
export default source;
