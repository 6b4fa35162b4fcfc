/**
 * The caller asked for something that is not allowed. The command exits 2 on it, and the endpoint answers 400.
 *
 * @example await sweep({ games: 0 }).catch((error) => error instanceof InputError && error.field) // 'games'
 */
export class InputError extends Error {
  override readonly name: string = 'InputError';
  /** The option, key or file at fault. */
  readonly field: string;

  constructor(field: string, message: string) {
    super(message);
    this.field = field;
  }
}
