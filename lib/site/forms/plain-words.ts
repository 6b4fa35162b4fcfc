const PLAIN: Record<string, string> = { '2^53 - 1': 'nine quadrillion', '1e12': 'a trillion', '1e9': 'a billion' };

/** The library's message without its notation for programmers. What the reader typed, after "got", stays as it is. */
export function plainWords(message: string): string {
  const [, answer, reason] = /^choices\[(\d+)\], .* is not legal, because (.*): seat \d+ is asked/.exec(message) ?? [];
  if (reason)
    return `Answer ${Number(answer) + 1} in this link is not allowed: ${reason.replace(/\bseat (?=\d)/g, 'player ')}.`;
  return message
    .replace(/"[^"]*"|(?<=\bto )(2\^53 - 1|1e12|1e9)\b/g, (text) => PLAIN[text] ?? text)
    .replace(/ at index (\d+)(?=\.?$|\. )/, (_, index) => ` as number ${Number(index) + 1} in the list`);
}
