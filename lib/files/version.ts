/** Filled in from package.json as the library is compiled, since a browser cannot read that file. */
declare const PACKAGE_VERSION: string;

export const VERSION: string = PACKAGE_VERSION;
