/** No browser runs tslab. */
export function plainTslabHost(): undefined {
  return undefined;
}
