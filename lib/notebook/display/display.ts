/** One output in several forms, by MIME type. A viewer shows the richest that it knows. */
export type MimeBundle = Record<string, unknown>;

/** Shows a bundle under a cell. With an `id`, later calls with `update` replace it in place. */
export type Display = (data: MimeBundle, place?: { id: string; update: boolean }) => void;
